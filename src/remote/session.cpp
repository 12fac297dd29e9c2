#include "remote/session.hpp"

namespace pyramides::remote {
namespace {

using household::KnownTable;
using household::Trouble;
using wire::Reason;

constexpr double seconds_before_a_stall = 1.2;
constexpr double patience_for_an_update = 5;
constexpr double patience_to_leave = 3;
constexpr int most_nonsenses = 3;
/// Each can hold megabytes, and an honest server keeps half as many.
constexpr int most_games = 8;
constexpr int most_sayings = 4;

Trouble trouble_for(const wire::Refused& refused, bool is_seated) {
  switch (refused.reason) {
    case Reason::Version:
    case Reason::Malformed:
      return Trouble::Version;
    case Reason::NoSuchTable:
      return refused.about == "join" ? Trouble::NoSuchTable : Trouble::Closed;
    case Reason::Full:
      return refused.about.empty() && is_seated ? Trouble::NotStored : Trouble::Full;
    case Reason::TooFast:
      return Trouble::TooFast;
    default:
      return is_seated ? Trouble::TooLate : Trouble::TurnedAway;
  }
}

}  // namespace

void note_company(KnownTable& table, const referee::Company& company) {
  table.game = company.choice.game();
  table.is_host = company.is_host;
  table.players.clear();
  for (const auto& player : company.seats) {
    if (player)
      table.players.push_back({.animal = player->animal,
                               .colour = player->colour,
                               .name = player->name,
                               .bot = player->bot});
  }
}

Session::Session(const Ports& ports, household::Outings& outings, KnownTable table,
                 wire::Request greeting)
    : outings_{outings},
      table_{std::move(table)},
      greeting_{std::move(greeting)},
      dialler_{std::make_unique<Dialler>(ports, table_.server)},
      received_{table_.since} {
  const auto send = [this](const wire::Play& play) {
    if (line_ == Line::Up) dialler_->send(play);
  };
  *bond_ = {send, table_.since, table_.shown};
}

bool Session::step(double now) {
  now_ = now;
  if (!dialler_) return false;
  const auto before = std::tuple{line_, is_stalled_};
  const Dialler::News news = dialler_->step(now);
  address_ = dialler_->shared_address();
  has_site_ = dialler_->has_site();
  if (news.is_new) greet();
  has_redialled_ = false;
  for (const std::string& text : news.messages) {
    if (dialler_ && !has_redialled_) hear(text);
  }
  if (dialler_ && news.end) note_end(*news.end);
  if (dialler_ && dialler_->cannot_host()) end(Trouble::CannotHost);
  if (leaves_by_ && now >= *leaves_by_) end(Trouble::Closed);
  if (dialler_) {
    std::erase_if(games_, [this](const auto& game) { return game->dealt() <= bond_->since; });
    watch_progress();
    remember();
  }
  return !news.messages.empty() || before != std::tuple{line_, is_stalled_};
}

std::optional<double> Session::next_step() const {
  if (!dialler_) return std::nullopt;
  double next = std::min(dialler_->next_step(), leaves_by_.value_or(dialler_->next_step()));
  if (!waits_since_) return next;
  if (has_moves_on_their_way() && !is_stalled_)
    next = std::min(next, *waits_since_ + seconds_before_a_stall);
  return line_ == Line::Up ? std::min(next, *waits_since_ + patience_for_an_update) : next;
}

void Session::greet() {
  if (!table_.token.empty()) return dialler_->send(wire::Resume{table_.token, received_});
  dialler_->send(greeting_);
  // A knock has no answer of its own.
  if (std::holds_alternative<wire::Join>(greeting_)) dialler_->send(wire::Ping{});
}

void Session::hear(const std::string& text) {
  try {
    std::visit([this](const auto& reply) { on(reply); }, wire::read_reply(text));
  } catch (const std::invalid_argument&) {
    // An honest server's views stop making sense when this device's seat has changed hands.
    nonsenses_ = received_ > nonsense_at_ ? 1 : nonsenses_ + 1;
    nonsense_at_ = std::max(nonsense_at_, received_);
    nonsenses_ < most_nonsenses && !table_.token.empty() ? start_afresh() : end(Trouble::Nonsense);
  }
}

void Session::note_end(Socket::End end_of_socket) {
  if (end_of_socket == Socket::End::Certificate && !company_) return end(Trouble::Certificate);
  if (line_ == Line::Connecting && table_.token.empty()) return end(Trouble::Unreachable);
  line_ = Line::Mending;
}

bool Session::has_moves_on_their_way() const {
  return !games_.empty() && !games_.back()->moves_on_their_way().empty();
}

void Session::watch_progress() {
  const bool is_due = has_moves_on_their_way() || (company_ && company_->revision > received_);
  waits_since_ = is_due ? waits_since_.value_or(now_) : std::optional<double>{};
  is_stalled_ =
      has_moves_on_their_way() && (is_stalled_ || now_ >= *waits_since_ + seconds_before_a_stall);
  if (is_due && line_ == Line::Up && now_ >= *waits_since_ + patience_for_an_update) redial();
}

void Session::redial() {
  dialler_->redial();
  has_redialled_ = true;
  line_ = Line::Mending;
}

void Session::start_afresh() {
  for (const auto& game : std::exchange(games_, {})) game->make_void();
  received_ = bond_->since;
  redial();
}

void Session::end(Trouble trouble) {
  if (!dialler_) return;
  remember();
  dialler_.reset();
  bond_->send = [](const wire::Play& /*play*/) {};
  line_ = Line::Ended;
  trouble_ = trouble;
}

void Session::remember() {
  if (table_.token.empty()) return;
  table_.since = bond_->since;
  table_.shown = bond_->shown;
  auto& tables = outings_.tables;
  if (!tables.empty() && tables.front() == table_) return;
  std::erase_if(tables, [this](const KnownTable& other) {
    return other.code == table_.code && other.server == table_.server;
  });
  tables.insert(tables.begin(), table_);
  tables.resize(std::min(count_of(tables), household::Outings::most_tables));
}

void Session::forget() {
  std::erase_if(outings_.tables,
                [this](const KnownTable& other) { return other.token == table_.token; });
  table_.token.clear();
}

std::shared_ptr<household::SharedGame> Session::game() const {
  if (!company_ || !dialler_) return nullptr;
  for (const auto& game : games_) {
    if (game->dealt() <= bond_->since || game->is_void()) continue;
    // One that the server has ended is either about to end here too, or was abandoned.
    const bool goes_on = company_->turn && company_->dealt == game->dealt();
    const bool has_its_past =
        game->is_over() || (goes_on && received_ >= std::min(bond_->shown, company_->revision));
    return has_its_past ? game : nullptr;
  }
  return nullptr;
}

void Session::on(const wire::Welcome& welcome) {
  is_newcomer_ = table_.token.empty();
  if (is_newcomer_ || welcome.since != received_) {
    for (const auto& game : std::exchange(games_, {})) game->make_void();
    received_ = bond_->since = welcome.since;
  }
  if (is_newcomer_) table_.token = welcome.token;
  table_.code = welcome.code;
  line_ = Line::Up;
  waits_since_.reset();
  answered_.clear();
  dialler_->note_success();
  if (games_.empty()) return;
  for (const wire::Play& play : games_.back()->moves_on_their_way()) dialler_->send(play);
}

void Session::on(const Company& company) {
  if (line_ != Line::Up) return redial();
  if (!company_) bond_->arrived_at = company.revision;
  // A server that has been put back from a backup may be behind this device.
  if (std::exchange(is_newcomer_, false) || bond_->shown > company.revision)
    bond_->shown = company.revision;
  if (company_ && !company.is_host && !company_->own_seats().empty() && company.own_seats().empty())
    refusal_ = Trouble::Unseated;
  company_ = company;
  std::erase_if(company_->knocks,
                [this](const auto& knock) { return contains(answered_, knock.id); });
  note_company(table_, company);
  if (received_ < company.dealt) return;

  const bool has_the_game = !games_.empty() && games_.back()->dealt() == company.dealt;
  if (has_the_game && !games_.back()->follow(company)) return start_afresh();
  if (company.turn && !has_the_game) {
    bond_->since = std::min(bond_->since, std::max(company.dealt - 1, 0));
    throw format::FormatError{"the game under way is not the one that this device has"};
  }
  // It has been abandoned.
  if (has_the_game && !company.turn && received_ == company.revision && !games_.back()->is_over())
    games_.back()->make_void();
}

void Session::on(const wire::Update& update) {
  if (line_ != Line::Up || update.revision > received_ + 1) return redial();
  if (update.revision <= received_) return;
  if (update.dealt) {
    if (!games_.empty() && !games_.back()->is_over()) games_.back()->make_void();
    games_.push_back(Replica::of(update, bond_));
    if (count_of(games_) > most_games) games_.pop_front();
    if (company_) games_.back()->follow(*company_);
  } else if (!games_.empty()) {
    games_.back()->take(update);
  }
  received_ = update.revision;
  waits_since_.reset();
  is_stalled_ = false;
}

void Session::on(const wire::Refused& refused) {
  const bool is_seated = line_ == Line::Up;
  if (refused.reason == Reason::NoSuchTable) forget();
  const bool must_end = refused.reason == Reason::NoSuchTable || refused.reason == Reason::Version;
  if (must_end || table_.token.empty()) return end(trouble_for(refused, false));
  if (!is_seated) return redial();

  const bool is_a_move = refused.about == "play" || refused.about == "undo";
  // The update that the move has met is on its way. A knock that has gone needs no word either.
  if (refused.reason == Reason::Stale || refused.about == "hint") return;
  if (!games_.empty() && (is_a_move || refused.about.empty())) games_.back()->rebuff();
  // A second tap on Play has found the game dealt.
  if (refused.about == "start" && company_ && company_->turn) return;
  answered_.clear();
  refusal_ = trouble_for(refused, true);
}

void Session::on(const wire::Said& said) {
  if (!company_ || count_of(sayings_) >= most_sayings) return;
  sayings_.push_back({said.what});
  if (said.seat && *said.seat < count_of(company_->seats))
    sayings_.back().speaker = company_->seats[*said.seat];
}

/// It may be by a socket of this very device, given up on a stalled line, whose greeting has come
/// late. Only another window insists, and the later of the two then keeps the place.
void Session::on(const wire::Replaced& /*replaced*/) {
  constexpr int most_in_a_row = 4;
  constexpr double seconds_to_forget = 10;
  replacements_ =
      now_ - std::exchange(replaced_at_, now_) < seconds_to_forget ? replacements_ + 1 : 1;
  replacements_ < most_in_a_row ? redial() : end(Trouble::Replaced);
}

void Session::on(const wire::Pong& /*pong*/) {
  if (!table_.token.empty()) return;
  line_ = Line::Knocking;
  dialler_->note_success();
}

std::optional<household::Visit::Said> Session::take_saying() {
  if (sayings_.empty()) return std::nullopt;
  Said said = std::move(sayings_.front());
  sayings_.pop_front();
  return said;
}

void Session::ask(const wire::Request& request) {
  if (line_ == Line::Up) return dialler_->send(request);
  refusal_ = Trouble::Unreachable;
}

void Session::answer(int knock, const wire::Request& request) {
  ask(request);
  answered_.push_back(knock);
  if (company_)
    std::erase_if(company_->knocks, [knock](const auto& one) { return one.id == knock; });
}

bool Session::say(referee::Saying what) {
  const double until = std::max(silent_until_, now_) + referee::seconds_between_sayings;
  if (until > now_ + referee::sayings_in_a_row * referee::seconds_between_sayings) return false;
  silent_until_ = until;
  ask(wire::Say{what});
  return true;
}

void Session::count_hint() {
  if (line_ == Line::Up) dialler_->send(wire::CountHint{});
}

void Session::give_up() {
  forget();
  if (line_ != Line::Up) return end(Trouble::Closed);
  dialler_->send(wire::Leave{});
  leaves_by_ = now_ + patience_to_leave;
}

}  // namespace pyramides::remote
