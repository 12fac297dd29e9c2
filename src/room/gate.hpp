#pragma once

#include <string>
#include <unordered_map>

#include "room/desk.hpp"

namespace pyramides::room {

struct Limits {
  int tables = 10'000;
  /// For one address. Its other limits grow with this one.
  int opens_per_minute = 20;

  // For one address too. However low the flag is, one family at one table is never refused.
  [[nodiscard]] double sockets() const { return std::max(100.0, 20.0 * opens_per_minute); }
  [[nodiscard]] double knocks_per_minute() const { return std::max(100.0, 5.0 * opens_per_minute); }
  [[nodiscard]] double rooms() const { return 10.0 * opens_per_minute; }
};

/// What each address has used. Each of its checks throws a Refusal past a limit.
class Gate {
 public:
  explicit Gate(Limits limits) : limits_{limits} {}

  void add_socket(const std::string& address);
  void remove_socket(const std::string& address) { --usage_[address].sockets; }
  void add_room(const std::string& address, Time now);
  void remove_room(const std::string& address) { --usage_[address].rooms; }
  /// Also refuses a right code after too many wrong ones, or else a guess would still tell.
  void knock(const std::string& address, Time now);
  void note_wrong_code(const std::string& address, Time now);
  /// Forgets the addresses that have nothing to answer for.
  void sweep(Time now);

 private:
  struct Usage {
    int sockets = 0;
    int rooms = 0;
    Allowance opens;
    Allowance knocks;
    Allowance wrong_codes;
    Time last_seen = 0;
  };

  Limits limits_;
  std::unordered_map<std::string, Usage> usage_;
};

}  // namespace pyramides::room
