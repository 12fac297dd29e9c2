#pragma once

#include <variant>

#include "match/match.hpp"
#include "match/player.hpp"
#include "rules/pyramidsis/game.hpp"
#include "rules/ramses/game.hpp"

namespace pyramides {

enum class GameKind : std::uint8_t { Ramses, Pyramidsis };

inline constexpr std::array all_games{GameKind::Ramses, GameKind::Pyramidsis};
inline constexpr std::array<std::string_view, 2> game_names{"ramses", "pyramidsis"};

inline std::string to_text(GameKind game) {
  return std::string{game_names.at(static_cast<int>(game))};
}

/// In the order of GameKind.
using AnyMatch = std::variant<Match<ramses::Ramses>, Match<pyramidsis::Pyramidsis>>;

/// All that it takes to go on with a game. The computer players' memories follow from it.
struct Record {
  AnyMatch match;
  std::vector<Player> seats;
  /// The computer players'.
  Seed seed = 0;
  int hints = 0;
  /// Two games of Pyramidsis, each player starting one, with the scores added.
  bool return_match = false;
  /// The scores of the first of those games, once it is played.
  std::vector<int> first_leg;
  /// The screen lies flat, and each player has an edge of it.
  bool round_table = false;

  [[nodiscard]] GameKind game() const { return static_cast<GameKind>(match.index()); }
  [[nodiscard]] int moves() const;
  /// Empty until the end.
  [[nodiscard]] std::vector<Seat> winners() const;
  /// Points, or cards held.
  [[nodiscard]] std::vector<int> scores() const;
  /// Nothing has happened that anybody could miss.
  [[nodiscard]] bool untouched() const { return moves() == 0 && first_leg.empty(); }
  [[nodiscard]] bool awaits_second_leg() const { return return_match && first_leg.empty(); }

  bool operator==(const Record&) const = default;
};

}  // namespace pyramides
