#include "household/dealer.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "household/bundle.hpp"
#include "referee/local_link.hpp"
#include "text/fingerprint.hpp"

namespace pyramides::household {
namespace {

bool is_last_leg_over(const Record& record) { return record.over() && !record.awaits_second_leg(); }

std::string entry_id_of(const Record& record) {
  std::string moves;
  std::visit(
      [&moves](const auto& match) {
        for (const auto& action : match.actions()) moves += to_text(action) + ",";
      },
      record.match);
  return record.id + "-" + text::fingerprint(moves).substr(8);
}

/// Nobody sits twice, and nobody has the face of another at his table.
void bring_up_to_date(std::span<Player> seats, const Roster& roster, const Member* gone) {
  for (Player& player : seats) {
    if (gone != nullptr && gone->has_id(player.id)) player = {player.animal, player.colour};
    player = roster.current(player);
  }
  for (Player& player : seats) {
    std::vector<Player> others;
    bool gives_way = false;
    for (const Player& other : seats) {
      if (&other == &player) continue;
      others.push_back(other);
      const bool comes_first = &other < &player;
      if (comes_first && !player.id.empty() && other.id == player.id)
        player = {player.animal, player.colour};
      const bool outranks = other.id.empty() == player.id.empty() ? comes_first : player.id.empty();
      gives_way = gives_way || (outranks && !other.bot && !player.bot && same_face(other, player));
    }
    if (gives_way) player = roster.with_free_face(player, others, false);
  }
}

/// A day's deal has the date for its number.
std::optional<Seed> number_known_to_players(const Record& record) {
  return record.seed_is_chosen || record.quest.day != 0 ? record.deal_number() : std::nullopt;
}

/// Its treasures are shown once, and nobody remembers them after a pause.
void restart_memory_trial(Record& record, const Stop* stop) {
  if (stop == nullptr || stop->kind != Stop::Kind::Memory || record.over()) return;
  record.match = stop->start.match;
  record.bookmark = {};
}

}  // namespace

Record record_for(const Plan& plan, Seed seed) {
  return with_game(plan.game, [&]<Game G>(G /*game*/) {
    const bool has_two_legs = plan.return_match && G::has_return_match && plan.seats() == 2;
    return Record{.match = Match<G>{plan.options<G>(), seed},
                  .seats = told_apart({plan.players.begin(), plan.players.begin() + plan.seats()}),
                  .seed = seed,
                  .return_match = has_two_legs,
                  .first_leg = has_two_legs ? plan.first_leg : std::vector<int>{},
                  .round_table = plan.round_table && G::has_round_table,
                  .cup = plan.cup};
  });
}

Dealer::Dealer(Shelf& shelf, Household& home, std::vector<Stop> stops, Bots bots, Sources sources)
    : shelf_{shelf},
      household_{home},
      atlas_{std::move(stops)},
      bots_{std::move(bots)},
      sources_{std::move(sources)} {}

void Dealer::take_stock() {
  follow_members();
  std::vector<Shelf::Game> games = shelf_.games();
  // A date that has not come is a wrong clock's, and says nothing of which game was the last.
  const Time tomorrow = sources_.now() + Time{24} * 3600 * 1000;
  const auto rank = [tomorrow](const Shelf::Game& game) {
    return std::pair{game.record->played < tomorrow, game.record->played};
  };
  std::stable_sort(games.begin(), games.end(),
                   [&rank](const auto& a, const auto& b) { return rank(a) > rank(b); });
  shelf_.put_in_order(games);
  for (const Shelf::Game& game : games) {
    const Record& record = *game.record;
    const auto is_further = [&](const Shelf::Game& other) {
      return other.id != game.id && other.record->id == record.id &&
             supersedes(*other.record, record);
    };
    if (record.id.empty()) continue;
    if (std::any_of(shelf_.games().begin(), shelf_.games().end(), is_further)) {
      shelf_.remove(game.id);
    } else if (is_last_leg_over(record)) {
      enter(record);
    }
  }
}

void Dealer::follow_members(const Member* gone) {
  bring_up_to_date(household_.plan.players, household_.roster, gone);
  shelf_.change_seats([&](auto& seats) { bring_up_to_date(seats, household_.roster, gone); });
}

void Dealer::hand_quests_to(const Player& member) {
  std::vector<Shelf::Game> games = shelf_.games();
  for (const Shelf::Game& game : games) {
    Record record = *game.record;
    if (record.quest == Quest{} || !record.seats[0].id.empty()) continue;
    record.seats[0] = member;
    shelf_.update(game.id, std::move(record));
  }
  shelf_.put_in_order(games);
}

GameSummary Dealer::summary_of(GameId id, const Record& record) const {
  const int leg = !record.return_match ? 0 : record.first_leg.empty() ? 1 : 2;
  const Day day = sources_.day_of(record.played > 0 ? record.played : sources_.now());
  return {id,           record.game(),      record.seats,    record.totals(),    day,       leg,
          record.quest, record.untouched(), record.replaced, record.is_practice, record.cup};
}

const Record& Dealer::record_of(GameId id) const {
  const Shelf::Game* game = shelf_.find(id);
  if (game == nullptr) throw std::logic_error{"that game is not on the shelf"};
  return *game->record;
}

std::vector<GameSummary> Dealer::games() const {
  std::vector<GameSummary> summaries;
  summaries.reserve(shelf_.games().size());
  for (const Shelf::Game& game : shelf_.games())
    summaries.push_back(summary_of(game.id, *game.record));
  return summaries;
}

GameSummary Dealer::summary(GameId id) const { return summary_of(id, record_of(id)); }

std::optional<GameId> Dealer::game_in_the_way(GameKind game) const {
  const Shelf::Game* waiting = shelf_.latest(game);
  if (waiting == nullptr || waiting->record->untouched()) return std::nullopt;
  return waiting->id;
}

Record Dealer::fresh_record(Plan plan) {
  if (plan.first_leg.empty()) household_.match_rivals(plan);
  Record record = record_for(plan, plan.deal_number ? *plan.deal_number : sources_.deal_seed());
  record.bot_seed = sources_.bot_seed();
  record.seed_is_chosen = plan.deal_number || std::exchange(sources_.next_deal_is_chosen, false);
  return record;
}

GameId Dealer::deal(const Plan& plan) { return adopt(fresh_record(plan)); }

GameId Dealer::deal_next(GameId id, const Record& finished) {
  const Player traveller = household_.roster.current(finished.seats[0]);
  if (const auto trial = Trial::named(finished.quest.stop))
    return visit_trial(trial->kind, traveller);
  if (const StopBrief* stop = atlas_.brief_of(atlas_.stop_of(finished)))
    return visit_stop(*stop, traveller);
  if (finished.quest.day != 0) return visit_daily(finished.game(), finished.quest.day, traveller);
  Plan plan = plan_of(finished);
  plan.first_leg = finished.awaits_second_leg() ? finished.scores() : std::vector<int>{};
  plan.cup.reset();
  plan.let_next_seat_start();
  if (!finished.awaits_second_leg()) return deal(plan);
  // It is the same match, in the same file.
  Record second_leg = fresh_record(plan);
  second_leg.id = finished.id;
  second_leg.hints = finished.hints;
  shelf_.update(id, std::move(second_leg));
  return id;
}

GameId Dealer::restart(GameId id) {
  const Record dropped = record_of(id);
  replace(id);
  if (const Stop* stop = atlas_.stop_of(dropped))
    return adopt(stop->game_for(dropped.seats[0], std::min(dropped.quest.tries + 1, most_tries)));
  if (dropped.quest.day != 0)
    return adopt(daily_game(dropped.game(), dropped.quest.day, dropped.seats[0]));
  Plan plan = plan_of(dropped);
  plan.first_leg.clear();
  return deal(plan);
}

GameId Dealer::practise(const Record& finished, int moves) {
  for (const Shelf::Game& game : std::vector{shelf_.games()}) {
    if (game.record->is_practice) shelf_.remove(game.id);
  }
  const bool keeps_first_leg = !finished.first_leg.empty();
  return adopt(
      {.match = std::visit([moves](const auto& match) -> AnyMatch { return match.after(moves); },
                           finished.match),
       .seats = finished.seats,
       .seed = finished.seed,
       .return_match = keeps_first_leg,
       .first_leg = finished.first_leg,
       .round_table = finished.round_table,
       .bot_seed = finished.bot_seed,
       .is_practice = true});
}

GameId Dealer::adopt(Record record) {
  bring_up_to_date(record.seats, household_.roster, nullptr);
  for (const Shelf::Game& game : std::vector{shelf_.games()}) {
    const Record& waiting = *game.record;
    Record same = record;
    same.played = waiting.played;
    if (same.id.empty()) same.id = waiting.id;
    if (waiting == same) return game.id;
    // An earlier position of a waiting game goes its own way.
    if (waiting.id == record.id) record.id.clear();
    if (waiting.untouched() && waiting.quest.tries == 0 && waiting.game() == record.game())
      shelf_.remove(game.id);
  }
  // A game that comes finished is only looked at.
  if (is_last_leg_over(record)) record.id.clear();
  return shelf_.add(std::move(record));
}

OpenGame Dealer::open(GameId id) {
  Record record = record_of(id);
  record.replaced = false;
  if (!is_last_leg_over(record)) {
    if (record.id.empty()) record.id = sources_.new_id();
    record.played = sources_.now();
  }
  restart_memory_trial(record, atlas_.stop_of(record));
  shelf_.update(id, record);
  const StopBrief* stop = atlas_.brief_of(atlas_.stop_of(record));
  const auto keep_move = [this, id](AnyMatch match, const std::vector<int>& gestures) {
    change_bookmark(id, [&gestures](Bookmark& bookmark) { bookmark.gestures = gestures; });
    keep(id, std::move(match));
  };
  return {plan_of(record),
          referee::local_link(record, bots_, keep_move),
          stop,
          number_known_to_players(record),
          record.bot_seed,
          record.bookmark,
          record.quest.tries,
          record.is_practice,
          DailyJudge::has_par(record)};
}

void Dealer::change_bookmark(GameId id, const std::function<void(Bookmark&)>& change) {
  const Shelf::Game* game = shelf_.find(id);
  if (game == nullptr) return;
  Bookmark bookmark = game->record->bookmark;
  change(bookmark);
  if (bookmark == game->record->bookmark) return;
  Record record = *game->record;
  record.bookmark = std::move(bookmark);
  shelf_.update(id, std::move(record));
}

void Dealer::keep(GameId id, AnyMatch match) {
  Record record = record_of(id);
  record.match = std::move(match);
  record.played = sources_.now();
  if (is_last_leg_over(record)) enter(record);
  shelf_.update(id, std::move(record));
}

void Dealer::enter(const Record& finished) {
  if (finished.is_practice) return;
  const Stop* stop = atlas_.stop_of(finished);
  Result result =
      result_of(finished, stop != nullptr ? stop->stars(finished) : judge_.stars(finished));
  const bool is_alone = plan_of(finished).people().size() == 1;
  if (guest_id_.empty() || !household_.roster.is_guest(guest_id_))
    guest_id_ = std::string{guest_prefix} + sources_.new_id();
  for (Result::Line& line : result.lines) {
    Player& player = line.player;
    player.helps = {};
    player.twin = 0;
    // A guest's age is kept nowhere else, and his rating starts from it.
    if (!player.id.empty()) player.age.reset();
    player.little_path = false;
    player.presence = Presence::Here;
    if (!player.id.empty() && player.id != visitor_id) player.name.clear();
    if (player.id.empty() && !player.bot && is_alone) player.id = guest_id_;
  }
  household_.history.add({{entry_id_of(finished), finished.played, sources_.day_of(finished.played),
                           std::move(result)},
                          std::make_shared<const Record>(finished)});
}

void Dealer::count_hint(GameId id) {
  Record record = record_of(id);
  ++record.hints;
  shelf_.update(id, std::move(record));
}

FinishedGame Dealer::conclude(GameId id, referee::Revealed revealed) {
  Record record = record_of(id);
  if (!revealed || !record.over()) throw std::logic_error{"that game is not over"};
  record.match = std::move(*revealed);
  if (!record.awaits_second_leg()) shelf_.remove(id);
  const Stop* stop = atlas_.stop_of(record);
  const int stars = stop != nullptr ? stop->stars(record) : 0;
  std::string entry_id = entry_id_of(record);
  auto prizes = prizes_of(household_, record.seats, entry_id);
  return {id,    std::move(record), atlas_.brief_of(stop), stars,
          false, std::move(prizes), std::move(entry_id)};
}

FinishedGame Dealer::conclude_shared(Record record) {
  bool concerns_us = false;
  for (Player& player : record.seats) {
    if (player.bot) continue;
    const Member* member = household_.roster.find(player.id);
    concerns_us = concerns_us || member != nullptr || player.is_here();
    if (member != nullptr) player.name = member->player.name;
    if (member == nullptr) player.id = player.is_here() ? "" : visitor_id;
  }
  record.played = sources_.now();
  std::string entry_id = entry_id_of(record);
  if (concerns_us && is_last_leg_over(record)) enter(record);
  auto prizes = prizes_of(household_, record.seats, entry_id);
  return {.record = std::move(record),
          .prizes = std::move(prizes),
          .entry_id = std::move(entry_id),
          .is_shared = true};
}

std::optional<FinishedGame> Dealer::recall(const Entry& entry) const {
  auto record = household_.history.replay(entry);
  if (!record || !is_last_leg_over(*record) || record->seats.size() != entry.result.lines.size())
    return std::nullopt;
  for (Seat seat = 0; seat < count_of(record->seats); ++seat) {
    const Player& then = entry.result.lines[seat].player;
    record->seats[seat] = household_.roster.current(then);
    if (then.id == visitor_id) record->seats[seat].presence = Presence::Away;
  }
  record->seats = told_apart(std::move(record->seats));
  const StopBrief* stop = atlas_.brief_of(atlas_.stop_of(*record));
  return FinishedGame{0, std::move(*record), stop, entry.result.stars, true, {}, entry.id};
}

std::optional<Plan> Dealer::table_of(const Entry& entry) const {
  auto record = household_.history.replay(entry);
  if (!record || record->seats.size() != entry.result.lines.size()) return std::nullopt;
  bring_up_to_date(record->seats, household_.roster, nullptr);
  return plan_of(*record);
}

}  // namespace pyramides::household
