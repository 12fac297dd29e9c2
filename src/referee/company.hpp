#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "match/games.hpp"
#include "rules/lists.hpp"

/// A table that several devices share, in the terms of both the server and the screens.
namespace pyramides::referee {

/// The game that such a table plays.
struct Choice {
  OfAnyGame<OptionsOf> options;
  bool return_match = false;

  [[nodiscard]] GameKind game() const { return static_cast<GameKind>(options.index()); }
  [[nodiscard]] int seats() const;
  [[nodiscard]] int fewest_seats() const;
  [[nodiscard]] int seat_limit() const;
  [[nodiscard]] bool hides_hands() const;
  /// Seat 0 then starts.
  void set_seats(int count);
  void let_next_seat_start();

  bool operator==(const Choice&) const = default;
};

/// A spoken picture, in place of chat.
enum class Saying : std::uint8_t { Bravo, Oops, YourTurn, Boo };
inline constexpr std::array all_sayings{Saying::Bravo, Saying::Oops, Saying::YourTurn, Saying::Boo};
inline constexpr std::array<std::string_view, 4> saying_names{"bravo", "oops", "your-turn", "boo"};
inline std::string to_text(Saying saying) {
  return std::string{saying_names.at(static_cast<int>(saying))};
}
/// A device may say so many at once, and then one more after each pause.
inline constexpr int sayings_in_a_row = 3;
inline constexpr int seconds_between_sayings = 10;

inline constexpr int code_digits = 6;
inline bool is_code(std::string_view text) {
  return text.size() == code_digits && text.find_first_not_of("0123456789") == std::string::npos;
}

/// Somebody asks to be let in. Without players, he asks to watch.
struct Knock {
  int id = 0;
  std::vector<Player> players;

  bool operator==(const Knock&) const = default;
};

/// Who is at the table, as one device sees it.
struct Company {
  Choice choice;
  /// Nothing for a free one.
  std::vector<std::optional<Player>> seats;
  /// Those who are connected.
  int watchers = 0;
  bool is_host = false;
  bool host_is_absent = false;
  int revision = 0;
  /// The revision of the latest deal; 0 before the first.
  int dealt = 0;
  /// Nothing unless a game is under way.
  std::optional<Seat> turn;
  /// Only the host has any.
  std::vector<Knock> knocks;

  [[nodiscard]] std::vector<Seat> own_seats() const;
  [[nodiscard]] std::vector<Seat> free_seats() const;

  bool operator==(const Company&) const = default;
};

}  // namespace pyramides::referee
