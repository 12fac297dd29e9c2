// Who comes into a room, who sits where, and who leaves.
#include "room/room.hpp"
#include "text/fingerprint.hpp"

namespace pyramides::room {

wire::Company Room::company_for(Device device) const {
  const Heading& table = *heading();
  wire::Company company{.choice = table.choice,
                        .seats = table.seats,
                        .is_host = device == host,
                        .host_is_absent = !is_connected(host),
                        .revision = ledger_.revision,
                        .dealt = table.chapters.empty() ? 0 : table.chapters.back().dealt,
                        .turn = turn()};
  for (Seat seat = 0; seat < count_of(table.seats); ++seat) {
    const Device holder = table.holders[seat];
    if (holder != no_device && holder != device)
      company.seats[seat]->presence = is_connected(holder) ? Presence::Away : Presence::Absent;
  }
  for (const Guest& guest : guests_) company.watchers += table.is_watcher(guest.device) ? 1 : 0;
  for (const Caller& caller : callers_) {
    if (device == host) company.knocks.push_back(caller.knock);
  }
  return company;
}

void Room::tell_company() {
  for (const Guest& guest : guests_)
    send(guest.socket, wire::write_reply(company_for(guest.device)));
}

std::string Room::new_token() const {
  return text::in_hex(desk_.world.entropy()) + text::in_hex(desk_.world.entropy());
}

void Room::welcome(Socket socket, Device device, const std::string& token, int since) {
  since = std::clamp(since, ledger_.first_revision() - 1, ledger_.revision);
  guests_.push_back({socket, device, since});
  send(socket, wire::write_reply(wire::Welcome{heading()->code, token,
                                               seats_of(device, heading()->holders), since}));
  tell_company();
}

void Room::open(Socket socket, const std::string& code, const wire::Open& request) {
  remember(socket);
  const std::size_t seats = request.seats.size();
  Heading table{code, request.choice, wire::Seats(seats), std::vector<Device>(seats)};
  const std::string token = new_token();
  table.add_device(desk_.world.hash(token));
  for (Seat seat = 0; seat < count_of(request.seats); ++seat)
    table.seat(seat, request.seats[seat], host, false);
  ledger_.last_move = desk_.now;
  change(std::move(table));
  welcome(socket, host, token, 0);
}

void Room::knock(Socket socket, const std::vector<Player>& players) {
  if (count_of(callers_) >= wire::most_knocks)
    throw Refusal{Reason::TooFast, "too many people are knocking at this table"};
  remember(socket);
  last_knock_ = last_knock_ % format::largest_count + 1;
  callers_.push_back({socket, {last_knock_, players}, desk_.now});
  for (const Guest& guest : guests_) {
    if (guest.device != host) continue;
    send(guest.socket, wire::write_reply(callers_.back().knock));
    send(guest.socket, wire::write_reply(company_for(host)));
  }
}

void Room::resume(Socket socket, const wire::Resume& request, const std::string& token_hash) {
  const auto& devices = heading()->devices;
  const auto found = std::find_if(devices.begin(), devices.end(),
                                  [&](const auto& entry) { return entry.second == token_hash; });
  if (found == devices.end()) throw Refusal{Reason::NoSuchTable, "no table knows that token"};
  const Device device = found->first;
  remember(socket);
  if (request.glances) return send(socket, wire::write_reply(company_for(device)), true);

  std::erase_if(guests_, [&](const Guest& guest) {
    if (guest.device != device) return false;
    send(guest.socket, wire::write_reply(wire::Replaced{}), true);
    readings_.erase(guest.socket);
    return true;
  });
  welcome(socket, device, request.token, request.since);
  for (const Caller& caller : callers_) {
    if (device == host) send(socket, wire::write_reply(caller.knock));
  }
}

std::vector<Room::Caller>::iterator Room::caller_of(int id) {
  const auto found = std::find_if(callers_.begin(), callers_.end(),
                                  [id](const Caller& caller) { return caller.knock.id == id; });
  if (found == callers_.end()) throw Refusal{Reason::Stale, "nobody is knocking with that id"};
  return found;
}

/// A device that loses its last seat watches on, unless it is gone.
void Room::reseat(Heading& table, Seat seat, const std::optional<Player>& player,
                  Device device) const {
  const Device former = seat < count_of(table.holders) ? table.holders[seat] : no_device;
  table.seat(seat, player, device, turn().has_value());
  if (table.is_watcher(former) && !is_connected(former)) table.devices.erase(former);
}

void Room::make_room_to_watch(Heading& table) const {
  const auto watchers = [&table] {
    return std::count_if(table.devices.begin(), table.devices.end(),
                         [&table](const auto& entry) { return table.is_watcher(entry.first); });
  };
  for (const auto& [device, token_hash] : heading()->devices) {
    if (watchers() > wire::most_watchers && table.is_watcher(device) && !is_connected(device))
      table.devices.erase(device);
  }
  if (watchers() > wire::most_watchers)
    throw Refusal{Reason::Full,
                  "a table has " + std::to_string(wire::most_watchers) + " watchers at most"};
}

void Room::on(const Guest& /*guest*/, const wire::Admit& request) {
  const auto caller = caller_of(request.id);
  const std::vector<Player>& players = caller->knock.players;
  std::vector<Seat> seats = request.seats.value_or(company_for(host).free_seats());
  if (!request.seats && seats.size() < players.size())
    throw Refusal{Reason::Full, "there are not enough free seats"};
  if (!request.seats) seats.resize(players.size());
  if (!seats.empty() && seats.size() != players.size())
    throw Refusal{Reason::Malformed, "seats must have one seat for each player, or none"};

  Heading table = *heading();
  const std::string token = new_token();
  const Device device = table.add_device(desk_.world.hash(token));
  for (int index = 0; index < count_of(seats); ++index) {
    if (copies_in(seats, seats[index]) > 1)
      throw Refusal{Reason::Malformed, "seats has a seat twice"};
    reseat(table, seats[index], players[index], device);
  }
  make_room_to_watch(table);

  const Socket socket = caller->socket;
  callers_.erase(caller);
  if (!seats.empty()) ticket_.reset();
  change(std::move(table));
  welcome(socket, device, token, turn() ? heading()->chapters.back().dealt - 1 : ledger_.revision);
}

void Room::on(const Guest& /*guest*/, const wire::TurnAway& request) {
  const auto caller = caller_of(request.id);
  send(caller->socket,
       wire::write_reply(wire::Refused{Reason::Forbidden, "the host has said no", "join"}), true);
  callers_.erase(caller);
  tell_company();
}

void Room::on(const Guest& guest, const wire::Reseat& request) {
  const bool is_a_person = request.player && !request.player->bot;
  const bool keeps_his_seat =
      is_a_person && contains(seats_of(guest.device, heading()->holders), request.seat);
  if (guest.device != host && !keeps_his_seat)
    throw Refusal{Reason::Forbidden, "only the host may do that"};
  if (turn() && is_a_person && !keeps_his_seat && heading()->choice.hides_hands())
    throw Refusal{Reason::Forbidden, "the host cannot take another's hand in the middle of a game"};
  Heading table = *heading();
  reseat(table, request.seat, request.player, guest.device);
  ticket_.reset();
  change(std::move(table));
  tell_company();
}

void Room::require_no_game() const {
  if (turn()) throw Refusal{Reason::Illegal, "a game is under way"};
}

void Room::on(const Guest& /*guest*/, const wire::RemoveSeat& request) {
  require_no_game();
  Heading table = *heading();
  if (request.seat < count_of(table.seats)) reseat(table, request.seat, {}, no_device);
  table.remove_seat(request.seat);
  change(std::move(table));
  tell_company();
}

void Room::on(const Guest& /*guest*/, const wire::Choose& request) {
  require_no_game();
  Heading table = *heading();
  table.choice = wire::read_choice({request.fields, "a message"}, count_of(table.seats));
  table.goes_on = false;
  change(std::move(table));
  tell_company();
}

void Room::on(const Guest& guest, const wire::Say& request) {
  // One more than a device allows itself, since two clocks never quite agree.
  constexpr Allowance::Rate rate{referee::sayings_in_a_row + 1,
                                 60.0 / referee::seconds_between_sayings};
  if (!sayings_[guest.device].take(rate, desk_.now))
    throw Refusal{Reason::TooFast, "this device has said enough for a moment"};
  const std::vector<Seat> seats = seats_of(guest.device, heading()->holders);
  wire::Said said{request.what};
  if (!seats.empty()) said.seat = seats.front();
  for (const Guest& listener : guests_) send(listener.socket, wire::write_reply(said));
}

void Room::on(const Guest& guest, const wire::Leave& /*request*/) {
  if (guest.device == host) return close("the host has closed the table");
  Heading table = *heading();
  for (const Seat seat : seats_of(guest.device, table.holders)) reseat(table, seat, {}, no_device);
  table.devices.erase(guest.device);
  change(std::move(table));
  send(guest.socket,
       wire::write_reply(wire::Refused{Reason::NoSuchTable, "this device has left", "leave"}),
       true);
  std::erase_if(guests_, [&guest](const Guest& other) { return other.socket == guest.socket; });
  readings_.erase(guest.socket);
  sayings_.erase(guest.device);
  tell_company();
}

void Room::on(const Guest& guest, const wire::Ping& /*request*/) {
  send(guest.socket, wire::write_reply(company_for(guest.device)));
}

}  // namespace pyramides::room
