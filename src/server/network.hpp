#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "room/hall.hpp"
#include "server/site.hpp"

namespace pyramides::server {

struct Listening {
  std::string host = "0.0.0.0";
  int port = 8047;
  /// So many of the next ports are tried, if that one is taken.
  int spare_ports = 0;
  /// A socket's address is the last of X-Forwarded-For.
  bool is_behind_proxy = false;
};

/// HTTP for the site and WebSockets for the hall, on the calling thread. The hall hears of each
/// socket from within `wait` and `poll`.
class Network {
 public:
  /// The site and the hall must outlive it. Throws std::runtime_error if it cannot listen.
  Network(const Listening& listening, room::Limits limits, const Site& site, room::Hall& hall);
  ~Network();
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  [[nodiscard]] int port() const;
  /// Handles the first thing that happens.
  void wait(std::chrono::milliseconds at_most);
  /// Handles what has happened already.
  void poll();
  void send(room::Letter letter);

  // These two may be called from any thread.
  void post(std::function<void()> work);
  void stop();
  /// By `stop`, or by a signal.
  [[nodiscard]] bool is_stopped() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pyramides::server
