#include "room/hall.hpp"

namespace pyramides::room {
namespace {

constexpr Allowance::Rate message_rate{400, 200 * 60};
constexpr Time patience_for_a_greeting = 10 * second;
constexpr std::uint64_t codes = 1'000'000;

/// In messages. Long ones take longer to read, and an undo plays its game again from the deal.
double surcharge(const std::string& text) { return static_cast<double>(text.size()) / 1024; }
double surcharge(const wire::Request& request, const Room& room) {
  const auto* play = std::get_if<wire::Play>(&request);
  return play != nullptr && play->actions.empty() ? room.actions() / 200.0 : 0;
}

}  // namespace

void Hall::load(Stored stored) {
  Ledger ledger{std::make_shared<const Heading>(read_heading(stored.heading)),
                std::move(stored.steps), 0, stored.last_move};
  ledger.revision = ledger.first_revision() - 1 + copies_in(ledger.steps, '\n');
  index(stored.id,
        rooms_.try_emplace(stored.id, stored.id, desk_, std::move(ledger)).first->second);
  stir(stored.id);
}

void Hall::connect(Socket socket, std::string address) {
  Client& client = clients_[socket] = {.address = std::move(address), .idle_since = desk_.now};
  try {
    gate_.add_socket(client.address);
  } catch (const Refusal& refusal) {
    refuse(socket, client, {refusal.reason, refusal.what()}, true);
  }
}

void Hall::disconnect(Socket socket) {
  const auto found = clients_.find(socket);
  if (found == clients_.end()) return;
  if (rooms_.contains(found->second.room)) stir(found->second.room).part_with(socket);
  gate_.remove_socket(found->second.address);
  clients_.erase(found);
}

void Hall::receive(Socket socket, const std::string& text) {
  Client& client = clients_.at(socket);
  if (client.is_dismissed) return;
  const double left = client.messages.left(message_rate, desk_.now);
  client.messages.spend(1 + surcharge(text));
  if (left < 1) {
    return refuse(socket, client, {Reason::TooFast, "a socket may send 200 messages a second"},
                  left < -message_rate.at_once);
  }
  std::string about;
  try {
    const wire::Request request = wire::read_request(text);
    about = type_of(request);
    answer(socket, client, request);
  } catch (const Refusal& refusal) {
    refuse(socket, client, {refusal.reason, refusal.what(), about});
  } catch (const std::invalid_argument& error) {
    refuse(socket, client, {Reason::Malformed, error.what(), about});
  }
}

void Hall::answer(Socket socket, Client& client, const wire::Request& request) {
  if (Room* room = find(client.room); room != nullptr && room->knows(socket)) {
    client.messages.spend(surcharge(request, *room));
    return stir(client.room).handle(socket, request);
  }
  // It may yet be back in the room that it has left in this round, if the disk fails.
  if (client.room != 0) throw Refusal{Reason::Forbidden, "this socket has left its table"};
  if (const auto* opening = std::get_if<wire::Open>(&request))
    return open(socket, client, *opening);
  if (const auto* join = std::get_if<wire::Join>(&request)) {
    gate_.knock(client.address, desk_.now);
    const auto found = by_code_.find(join->code);
    if (found == by_code_.end() || find(found->second) == nullptr) {
      gate_.note_wrong_code(client.address, desk_.now);
      throw Refusal{Reason::NoSuchTable, "no table has that code"};
    }
    stir(found->second).knock(socket, join->players);
    client.room = found->second;
  } else if (const auto* resume = std::get_if<wire::Resume>(&request)) {
    const std::string token_hash = desk_.world.hash(resume->token);
    const auto found = by_token_hash_.find(token_hash);
    if (found == by_token_hash_.end() || find(found->second) == nullptr)
      throw Refusal{Reason::NoSuchTable, "no table knows that token"};
    stir(found->second).resume(socket, *resume, token_hash);
    client.room = found->second;
  } else {
    throw Refusal{Reason::Malformed, "a socket's first message is 'open', 'join' or 'resume'"};
  }
}

void Hall::open(Socket socket, Client& client, const wire::Open& request) {
  // Half of the codes stay free, so that a new one is soon found.
  if (tables() >= std::min<int>(limits_.tables, codes / 2))
    throw Refusal{Reason::Full, "this server has no room for another table"};
  gate_.add_room(client.address, desk_.now);
  std::string code;
  while (code.empty() || by_code_.contains(code))
    code = std::to_string(codes + desk_.world.entropy() % codes).substr(1);
  const auto id = static_cast<RoomId>(desk_.world.entropy() >> 2U) + 1;
  Place& place = rooms_.try_emplace(id, id, desk_).first->second;
  place.opener = client.address;
  stir(id).open(socket, code, request);
  index(id, place);
  client.room = id;
}

void Hall::refuse(Socket socket, Client& client, const wire::Refused& refused, bool is_last) {
  client.is_dismissed = client.is_dismissed || is_last;
  desk_.letters.push_back({socket, wire::write_reply(refused), is_last});
}

void Hall::note_drained(Socket socket) {
  const RoomId id = clients_.at(socket).room;
  if (Room* room = find(id)) {
    room->note_drained(socket);
    if (room->is_catching_up()) stir(id);
  }
}

void Hall::take_advice(const Thinking& thinking, const std::string& action) {
  if (find(thinking.room) != nullptr) stir(thinking.room).take_advice(thinking, action);
}

Room* Hall::find(RoomId id) {
  const auto found = rooms_.find(id);
  return found != rooms_.end() && found->second.room.heading() ? &found->second.room : nullptr;
}

Room& Hall::stir(RoomId id) {
  Place& place = rooms_.at(id);
  if (!std::exchange(place.is_stirred, true)) stirred_.push_back(id);
  return place.room;
}

void Hall::index(RoomId id, Place& place) {
  if (place.indexed == place.room.heading()) return;
  if (place.indexed) {
    by_code_.erase(place.indexed->code);
    for (const auto& [device, token_hash] : place.indexed->devices)
      by_token_hash_.erase(token_hash);
  }
  place.indexed = place.room.heading();
  if (!place.indexed) return;
  by_code_[place.indexed->code] = id;
  for (const auto& [device, token_hash] : place.indexed->devices) by_token_hash_[token_hash] = id;
}

void Hall::age() {
  const auto is_due = [this](Time& last, Time period) {
    if (std::abs(desk_.now - last) < period) return false;
    last = desk_.now;
    return true;
  };
  if (!is_due(sockets_aged_at_, second)) return;
  for (auto& [socket, client] : clients_) {
    if (client.room == 0 && !client.is_dismissed &&
        desk_.now - client.idle_since >= patience_for_a_greeting)
      refuse(socket, client, {Reason::Forbidden, "this socket has come to no table in 10 seconds"},
             true);
  }
  for (const RoomId id : std::exchange(held_up_, {})) {
    if (find(id) != nullptr) stir(id);
  }
  if (!is_due(rooms_aged_at_, minute)) return;
  gate_.sweep(desk_.now);
  for (auto& [id, place] : rooms_) {
    if (place.room.age()) stir(id);
  }
}

const std::vector<Write>& Hall::writes() {
  age();
  for (const RoomId id : stirred_) rooms_.at(id).room.catch_up();
  return desk_.writes;
}

Hall::Outcome Hall::settle(const std::optional<std::string>& failure) {
  Outcome outcome;
  for (const RoomId id : std::exchange(stirred_, {})) {
    Place& place = rooms_.at(id);
    place.is_stirred = false;
    for (const Socket socket : place.room.settle(!failure)) {
      const auto client = clients_.find(socket);
      if (client == clients_.end()) continue;
      refuse(socket, client->second,
             {Reason::Full, "the server cannot store anything: " + *failure},
             !place.room.knows(socket));
    }
    index(id, place);
    if (!place.room.heading()) {
      if (!place.opener.empty()) gate_.remove_room(place.opener);
      rooms_.erase(id);
      continue;
    }
    if (auto thinking = place.room.take_thinking())
      outcome.thinking.push_back(std::move(*thinking));
    if (place.room.is_held_up() && !contains(held_up_, id)) held_up_.push_back(id);
    if (place.room.is_catching_up()) stir(id);
  }
  desk_.writes.clear();
  outcome.letters = std::exchange(desk_.letters, {});
  for (const Letter& letter : outcome.letters) {
    const auto client = letter.is_last ? clients_.find(letter.to) : clients_.end();
    if (client != clients_.end()) client->second.is_dismissed = true;
  }
  return outcome;
}

}  // namespace pyramides::room
