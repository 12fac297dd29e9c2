#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>

#include "remote/ports.hpp"
#include "room/hall.hpp"

namespace pyramides::testing {

/// A server's hall, its disk and the lines to its devices, in memory and under a clock of their
/// own.
class Ether {
 public:
  /// In seconds, and in thousandths of the messages.
  struct Faults {
    double longest_delay = 0;
    int losses = 0;
    int repeats = 0;
    int cuts = 0;
  };
  /// One device's way to the server.
  struct Route {
    /// Nothing gets through, and no new socket either, but nothing closes.
    bool is_stalled = false;
    /// A message for which it is true is lost, either way.
    std::function<bool(const std::string&)> loses;
    std::vector<std::string> sent;
    std::vector<std::string> heard;
    int sockets_opened = 0;
    /// Of a desktop.
    int servers_running = 0;
    std::string address = "192.0.2.1";
  };
  using RoutePtr = std::shared_ptr<Route>;

  explicit Ether(Seed seed = 1, room::Limits limits = {});
  ~Ether();

  /// The ether must outlive them.
  remote::Ports ports(const RoutePtr& route, bool is_a_desktop = false);
  /// Time passes, and the server has as many rounds as it wants.
  void step(double seconds);
  /// All that was in memory is lost, and every socket ends.
  void restart();
  /// Only the device learns of it at once. The server does after `seconds`.
  void cut(const RoutePtr& route, double seconds = 0);
  /// Nothing is on its way on that route, and no computer player is thinking.
  [[nodiscard]] bool is_quiet(const RoutePtr& route) const;
  [[nodiscard]] double now() const { return now_; }
  [[nodiscard]] int tables() const { return hall_->tables(); }

  struct StoredRoom {
    std::string heading;
    int first_revision = 0;
    room::Time time = 0;
    /// By revision, from the first ever.
    std::map<int, std::string> steps;
  };
  std::map<room::RoomId, StoredRoom> disk;
  bool disk_is_full = false;
  /// The next round with a write is stored, but the server dies before it answers.
  bool dies_after_next_write = false;
  /// The computer players get no time.
  bool holds_thinking = false;
  Faults faults;
  /// In place of the seed's.
  Entropy entropy;

 private:
  struct Parcel {
    double due = 0;
    /// Nothing for the socket's end.
    std::optional<std::string> text;
  };
  struct Pipe;
  class End;

  void put(Pipe& pipe, std::deque<Parcel>& queue, const std::string& text);
  void carry(Pipe& pipe);
  bool round();

  Rng chance_;
  Rng secrets_;
  room::Limits limits_;
  double now_ = 0;
  std::unique_ptr<room::Hall> hall_;
  room::Socket last_socket_ = 0;
  std::map<room::Socket, std::shared_ptr<Pipe>> pipes_;
  std::vector<room::Thinking> thinking_;
};

}  // namespace pyramides::testing
