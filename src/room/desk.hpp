#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "match/bot.hpp"
#include "wire/replies.hpp"
#include "wire/requests.hpp"

/// The server's truth, as values with no socket, clock or disk: messages and the time go in, and
/// messages and things to store come out.
namespace pyramides::room {

using wire::Reason;
using wire::Refusal;

/// Names a connection. No number is used twice.
using Socket = std::uint64_t;
/// Outlasts the room's code, which another room may get later.
using RoomId = std::int64_t;
/// In milliseconds since 1970.
using Time = std::int64_t;
inline constexpr Time second = 1000;
inline constexpr Time minute = 60 * second;
inline constexpr Time day = minute * 60 * 24;

struct World {
  Entropy entropy;
  /// One way: all that is stored of a token.
  std::function<std::string(const std::string&)> hash;
  Bots bots;
};

struct Letter {
  Socket to = 0;
  std::string text;
  /// The socket is closed after it.
  bool is_last = false;
  /// It is void if that room's writes fail.
  RoomId from = 0;
};

struct Write {
  enum class Kind : std::uint8_t {
    /// Replaces all that the room is, but for its steps. Those before `revision` are needed no
    /// more.
    Heading,
    Step,
    Deletion,
  };

  Kind kind{};
  RoomId room = 0;
  int revision = 0;
  Time time = 0;
  std::string text;
};

/// One slice of a computer player's thinking, on any thread. It gives the action once it is found.
using Slice = std::function<std::optional<std::string>()>;

struct Thinking {
  RoomId room = 0;
  /// It expires when the answer is no longer wanted.
  std::weak_ptr<const void> ticket;
  Slice slice;
};

/// What a room works with, and where it leaves its results.
struct Desk {
  World world;
  Time now = 0;
  std::vector<Letter> letters;
  std::vector<Write> writes;
};

/// So many things at once, and more as time passes.
class Allowance {
 public:
  struct Rate {
    double at_once;
    double a_minute;
  };

  /// What is left, after it has grown until now.
  double left(Rate rate, Time now) {
    const auto elapsed = static_cast<double>(std::max<Time>(0, now - std::exchange(since_, now)));
    spent_ = std::max(0.0, spent_ - elapsed * rate.a_minute / minute);
    return rate.at_once - spent_;
  }
  void spend(double amount = 1) { spent_ += amount; }
  /// False if none is left.
  bool take(Rate rate, Time now) {
    if (left(rate, now) < 1) return false;
    spend();
    return true;
  }

 private:
  double spent_ = 0;
  Time since_ = 0;
};

}  // namespace pyramides::room
