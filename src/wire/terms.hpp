#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "format/fields.hpp"
#include "referee/company.hpp"

/// What a device and a server say to each other. docs/online-protocol.md is the contract. Every
/// reader here takes a stranger's bytes, and throws std::invalid_argument, naming the cause.
namespace pyramides::wire {

using format::Fields;
using format::Json;
using referee::Choice;
using referee::Company;
using referee::Knock;
using referee::Saying;

inline constexpr int protocol = 1;
inline constexpr std::size_t longest_request = std::size_t{64} * 1024;
/// In one game. An undone action still counts, and so does its undo.
inline constexpr int most_actions = 10'000;
inline constexpr int longest_gesture = 256;
inline constexpr int most_knocks = 8;
inline constexpr int most_watchers = 16;
inline constexpr int last_revision = 2'000'000'000;
inline constexpr std::size_t token_digits = 32;

enum class Reason : std::uint8_t {
  Malformed,
  Version,
  NoSuchTable,
  Forbidden,
  Full,
  TooFast,
  Stale,
  NotYourTurn,
  Illegal,
};
inline constexpr std::array<std::string_view, 9> reason_names{
    "malformed", "version", "no-such-table", "forbidden", "full",
    "too-fast",  "stale",   "not-your-turn", "illegal"};

/// A request is refused, and has changed nothing.
struct Refusal : std::invalid_argument {
  Refusal(Reason its_reason, const std::string& error)
      : std::invalid_argument{error}, reason{its_reason} {}

  Reason reason;
};

using Seats = std::vector<std::optional<Player>>;

/// From the fields `options` and `return_match`, for so many seats.
Choice read_choice(const Fields& fields, int seats);
void write_choice(const Choice& choice, Json& message);
Seats read_seats(const Json& list);
Json encode_seats(const Seats& seats);
/// People, who may be none.
std::vector<Player> read_people(const Json& list);
Json encode_people(const std::vector<Player>& people);
/// One gesture's, in the protocol's words.
std::vector<std::string> read_actions(const Fields& fields);
std::string read_code(const Fields& fields);
std::string read_token(const Fields& fields);

std::string to_line(const Json& message);

}  // namespace pyramides::wire
