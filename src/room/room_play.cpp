// A room's games: deals, moves, computer players, and the updates that tell of them.
#include "room/room.hpp"

namespace pyramides::room {

void Room::on(const Guest& /*guest*/, const wire::Start& /*request*/) {
  require_no_game();
  Heading table = *heading();
  table.deal(ledger_.revision + 1, game_ ? std::optional{game_->record(ledger_)} : std::nullopt,
             desk_);
  change(std::move(table));
  add_step(std::string{deal_step});
  game_.emplace(ledger_, ledger_.revision);
  send_update();
  tell_company();
}

/// The wish of all who play is enough, since a host that is only the table has nobody to tap it.
void Room::on(const Guest& guest, const wire::Ready& /*request*/) {
  const std::vector<Device>& holders = heading()->holders;
  const bool follows_a_game = game_ && !turn();
  if (!follows_a_game || !contains(holders, guest.device) || contains(ready_, guest.device)) return;
  ready_.push_back(guest.device);
  const auto is_ready = [this](Device holder) {
    return holder == no_device || contains(ready_, holder);
  };
  if (std::all_of(holders.begin(), holders.end(), is_ready) &&
      !contains(heading()->seats, std::nullopt))
    return on(guest, wire::Start{});
  const wire::Said call{wire::Saying::YourTurn, index_in(holders, guest.device)};
  for (const Guest& other : guests_) {
    if (contains(holders, other.device) && !is_ready(other.device))
      send(other.socket, wire::write_reply(call));
  }
}

void Room::on(const Guest& /*guest*/, const wire::Abandon& /*request*/) {
  if (!turn()) throw Refusal{Reason::Stale, "no game is under way"};
  Heading table = *heading();
  table.chapters.back().is_abandoned = true;
  table.goes_on = false;
  change(std::move(table));
  tell_company();
}

void Room::on(const Guest& guest, const wire::Play& request) {
  if (request.revision != ledger_.revision) {
    throw Refusal{Reason::Stale, "the table is at revision " + std::to_string(ledger_.revision)};
  }
  if (!game_) throw Refusal{Reason::Illegal, "no game has been dealt yet"};
  if (actions() >= wire::most_actions)
    throw Refusal{Reason::Full,
                  "a game has " + std::to_string(wire::most_actions) + " actions at most"};
  if (heading()->chapters.back().is_abandoned)
    throw Refusal{Reason::Illegal, "the host has stopped this game"};
  play(seats_of(guest.device, heading()->holders), request.actions);
}

void Room::on(const Guest& guest, const wire::CountHint& /*request*/) {
  if (!turn() || heading()->holders[*turn()] != guest.device)
    throw Refusal{Reason::NotYourTurn, "a hint is for the seat that must act"};
  Heading table = *heading();
  int& hints = table.chapters.back().record.hints;
  hints = std::min(hints + 1, wire::most_actions);
  change(std::move(table));
}

void Room::play(const std::vector<Seat>& seats, const std::vector<std::string>& actions) {
  remember();
  add_step(game_->play(seats, actions));
  ticket_.reset();
  send_update();
  if (!turn()) tell_company();
}

void Room::send_update() {
  for (Guest& guest : guests_) {
    if (guest.revision + 1 != ledger_.revision) continue;
    send(guest.socket, game_->update_for(guest.device, ledger_));
    guest.revision = ledger_.revision;
  }
}

std::optional<Thinking> Room::take_thinking() {
  if (!turn() || ticket_ || is_held_up()) return std::nullopt;
  const auto& player = heading()->seats[*turn()];
  if (!player || !player->bot) return std::nullopt;
  ticket_ = std::make_shared<char>();
  const Seed seed = heading()->chapters.back().record.bot_seed;
  return Thinking{id_, ticket_, game_->bout().think(desk_.world.bots, *player, seed)};
}

void Room::take_advice(const Thinking& thinking, const std::string& action) {
  if (ticket_ && thinking.ticket.lock() == ticket_ && turn()) play({*turn()}, {action});
}

void Room::note_drained(Socket socket) {
  for (Guest& guest : guests_) guest.has_mail = guest.has_mail && guest.socket != socket;
}

bool Room::is_catching_up() const {
  return std::any_of(guests_.begin(), guests_.end(), [this](const Guest& guest) {
    return guest.revision < ledger_.revision && !guest.has_mail;
  });
}

void Room::catch_up() {
  for (Guest& guest : guests_) {
    if (guest.revision < ledger_.revision && !guest.has_mail) catch_up(guest);
    if (guest.revision == ledger_.revision) readings_.erase(guest.socket);
  }
}

/// About a millisecond's work, so that no other room waits.
void Room::catch_up(Guest& guest) {
  constexpr int budget = 512;
  constexpr int cost_of_an_update = 8;
  // An undo plays its game again from the deal.
  constexpr int actions_for_one = 64;
  remember();
  guest.revision = std::max(guest.revision, ledger_.first_revision() - 1);
  const auto found = readings_.find(guest.socket);
  if (found != readings_.end() && !found->second.fits(ledger_)) readings_.erase(found);
  Reading& reading = readings_.try_emplace(guest.socket, ledger_, guest.revision + 1).first->second;

  for (int spent = 0; spent < budget && guest.revision < ledger_.revision;) {
    if (reading.revision() <= guest.revision) {
      reading.advance(ledger_);
      spent += 1 + reading.bout().actions() / actions_for_one;
    } else {
      send(guest.socket, reading.update_for(guest.device, ledger_));
      ++guest.revision;
      guest.has_mail = true;
      spent += cost_of_an_update;
    }
  }
}

}  // namespace pyramides::room
