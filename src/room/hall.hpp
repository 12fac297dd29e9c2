#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "room/gate.hpp"
#include "room/room.hpp"

namespace pyramides::room {

/// A room as the disk has it.
struct Stored {
  RoomId id = 0;
  std::string heading;
  /// As in a Ledger.
  std::string steps;
  Time last_move = 0;
};

/// All the rooms of a server, and the sockets that lead to them. It works in rounds: things happen,
/// then its `writes` are stored at one go, and only then does `settle` give what may be sent.
class Hall {
 public:
  Hall(World world, Limits limits) : desk_{std::move(world)}, limits_{limits}, gate_{limits} {}
  Hall(const Hall&) = delete;
  Hall& operator=(const Hall&) = delete;

  /// Throws std::invalid_argument, naming the cause.
  void load(Stored stored);

  void set_time(Time now) { desk_.now = now; }
  void connect(Socket socket, std::string address);
  void receive(Socket socket, const std::string& text);
  /// All that was sent to it has left.
  void note_drained(Socket socket);
  void disconnect(Socket socket);
  void take_advice(const Thinking& thinking, const std::string& action);

  /// Ends the round with what time brings, and gives all that it needs stored.
  const std::vector<Write>& writes();
  struct Outcome {
    std::vector<Letter> letters;
    std::vector<Thinking> thinking;
  };
  /// `failure` says why the writes were not stored, if they were not.
  Outcome settle(const std::optional<std::string>& failure = {});

  /// It wants another round, even if nothing happens. Otherwise one a second is enough.
  [[nodiscard]] bool has_work() const { return !stirred_.empty() || !desk_.letters.empty(); }
  [[nodiscard]] int tables() const { return count_of(rooms_); }

 private:
  struct Client {
    std::string address;
    RoomId room = 0;
    Allowance messages;
    /// Since when it has been at no table.
    Time idle_since = 0;
    bool is_dismissed = false;
  };
  struct Place {
    Place(RoomId id, Desk& desk) : room{id, desk} {}
    Place(RoomId id, Desk& desk, Ledger ledger) : room{id, desk, std::move(ledger)} {}

    Room room;
    /// The heading that the two indexes follow.
    std::shared_ptr<const Heading> indexed;
    /// The address that opened it, unless that was before the last start.
    std::string opener;
    bool is_stirred = false;
  };

  void answer(Socket socket, Client& client, const wire::Request& request);
  void open(Socket socket, Client& client, const wire::Open& request);
  void refuse(Socket socket, Client& client, const wire::Refused& refused, bool is_last = false);
  /// Null if there is none, or if it has just been closed.
  Room* find(RoomId id);
  Room& stir(RoomId id);
  void index(RoomId id, Place& place);
  void age();

  Desk desk_;
  Limits limits_;
  Gate gate_;
  std::unordered_map<Socket, Client> clients_;
  std::unordered_map<RoomId, Place> rooms_;
  std::unordered_map<std::string, RoomId> by_code_;
  std::unordered_map<std::string, RoomId> by_token_hash_;
  /// The rooms in which something has happened in this round.
  std::vector<RoomId> stirred_;
  std::vector<RoomId> held_up_;
  Time sockets_aged_at_ = 0;
  Time rooms_aged_at_ = 0;
};

}  // namespace pyramides::room
