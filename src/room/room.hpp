#pragma once

#include <map>
#include <optional>
#include <vector>

#include "room/ledger.hpp"

namespace pyramides::room {

/// One table, with its games, its devices and those who knock. A request that throws a Refusal has
/// changed nothing.
///
/// Changes are provisional until `settle`. Their letters wait on the desk beside their writes, and
/// if those fail, the room is again as it was.
class Room {
 public:
  /// It is empty until `open`. The desk must outlive it.
  Room(RoomId id, Desk& desk) : id_{id}, desk_{desk} {}
  /// As it was stored. Throws std::invalid_argument if the steps break the rules.
  Room(RoomId id, Desk& desk, Ledger ledger);

  // These bring a socket in.
  void open(Socket socket, const std::string& code, const wire::Open& request);
  void knock(Socket socket, const std::vector<Player>& players);
  void resume(Socket socket, const wire::Resume& request, const std::string& token_hash);

  /// Any other request, from a socket that it knows.
  void handle(Socket socket, const wire::Request& request);
  void part_with(Socket socket);
  /// All that was sent to that socket has left.
  void note_drained(Socket socket);
  void take_advice(const Thinking& thinking, const std::string& action);
  /// Ends the knocks that nobody has answered, and the room itself when its time is up. True if it
  /// has anything to settle.
  bool age();

  /// Sends a few updates to each device that is behind.
  void catch_up();
  [[nodiscard]] bool is_catching_up() const;
  /// Gives the sockets whose requests were undone, since its writes have failed.
  std::vector<Socket> settle(bool is_stored);
  /// After `settle`: a computer player's move, if one is wanted and not yet being thought out.
  std::optional<Thinking> take_thinking();

  [[nodiscard]] bool knows(Socket socket) const;
  /// Null once it is closed.
  [[nodiscard]] const std::shared_ptr<const Heading>& heading() const { return ledger_.heading; }
  /// Of the game on the table.
  [[nodiscard]] int actions() const { return game_ ? game_->bout().actions() : 0; }
  /// A computer player waits for the disk.
  [[nodiscard]] bool is_held_up() const { return thinks_again_at_ > desk_.now; }

 private:
  /// A device that is connected.
  struct Guest {
    Socket socket = 0;
    Device device = no_device;
    /// The last update that it has.
    int revision = 0;
    /// It gets no more of what it has missed until it has read these.
    bool has_mail = false;
  };
  struct Caller {
    Socket socket = 0;
    wire::Knock knock;
    Time since = 0;
  };
  struct Before {
    Ledger ledger;
    std::vector<Guest> guests;
    std::vector<Caller> callers;
    /// Those whose requests came since.
    std::vector<Socket> senders;
    bool has_written = false;
  };

  // In room.cpp.
  void remember(Socket sender = 0);
  void change(Heading heading);
  void add_step(std::string step);
  void close(const std::string& why);
  void read_to_the_end();
  void send(Socket socket, std::string text, bool is_last = false);
  [[nodiscard]] std::optional<Seat> turn() const;
  [[nodiscard]] const Guest* guest_at(Socket socket) const;
  [[nodiscard]] bool is_connected(Device device) const;

  // In room_company.cpp.
  [[nodiscard]] wire::Company company_for(Device device) const;
  void tell_company();
  void welcome(Socket socket, Device device, const std::string& token, int since);
  [[nodiscard]] std::string new_token() const;
  [[nodiscard]] std::vector<Caller>::iterator caller_of(int id);
  void reseat(Heading& table, Seat seat, const std::optional<Player>& player, Device device) const;
  void make_room_to_watch(Heading& table) const;
  void require_no_game() const;
  void on(const Guest& guest, const wire::Admit& request);
  void on(const Guest& guest, const wire::TurnAway& request);
  void on(const Guest& guest, const wire::Reseat& request);
  void on(const Guest& guest, const wire::RemoveSeat& request);
  void on(const Guest& guest, const wire::Choose& request);
  void on(const Guest& guest, const wire::Say& request);
  void on(const Guest& guest, const wire::Leave& request);
  void on(const Guest& guest, const wire::Ping& request);

  // In room_play.cpp.
  void on(const Guest& guest, const wire::Start& request);
  void on(const Guest& guest, const wire::Ready& request);
  void on(const Guest& guest, const wire::Abandon& request);
  void on(const Guest& guest, const wire::Play& request);
  void on(const Guest& guest, const wire::CountHint& request);
  void play(const std::vector<Seat>& seats, const std::vector<std::string>& actions);
  void send_update();
  void catch_up(Guest& guest);

  RoomId id_;
  Desk& desk_;
  Ledger ledger_;
  /// At the latest revision. Nothing before the first deal.
  std::optional<Reading> game_;
  std::vector<Guest> guests_;
  std::vector<Caller> callers_;
  /// As it was at the last `settle`, if anything has happened since.
  std::unique_ptr<Before> before_;
  std::map<Socket, Reading> readings_;
  std::map<Device, Allowance> sayings_;
  int last_knock_ = 0;
  /// Those who have asked for another game, since the table last changed.
  std::vector<Device> ready_;
  std::shared_ptr<const void> ticket_;
  Time thinks_again_at_ = 0;
};

}  // namespace pyramides::room
