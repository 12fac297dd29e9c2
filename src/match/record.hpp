#pragma once

#include <variant>

#include "match/match.hpp"
#include "match/player.hpp"
#include "rules/grand/game.hpp"
#include "rules/pyramidsis/game.hpp"
#include "rules/ramses/game.hpp"

namespace pyramides {

enum class GameKind : std::uint8_t { Ramses, Pyramidsis, Grand };

inline constexpr std::array all_games{GameKind::Ramses, GameKind::Pyramidsis, GameKind::Grand};
/// The games of the protocol and of the menu, to which Grand is a kind of Ramsès.
inline constexpr std::array<std::string_view, 2> game_names{"ramses", "pyramidsis"};

inline std::string to_text(GameKind game) {
  constexpr std::array names{"ramses", "pyramidsis", "grand"};
  static_assert(names.size() == all_games.size());
  return names.at(static_cast<int>(game));
}
constexpr GameKind family_of(GameKind game) {
  return game == GameKind::Grand ? GameKind::Ramses : game;
}

/// In the order of GameKind.
using AnyMatch =
    std::variant<Match<ramses::Ramses>, Match<pyramidsis::Pyramidsis>, Match<grand::Grand>>;

/// What a game is played for, if it is more than itself.
struct Quest {
  /// The id of a stop of the expedition, and how often it has just been failed.
  std::string stop;
  int tries = 0;
  /// The date of a daily deal, as 20261225.
  int day = 0;
  /// It is that day's deal in its form for little ones.
  bool is_small = false;

  bool operator==(const Quest&) const = default;
};

/// The place of a game in a cup.
struct CupGame {
  static constexpr int fewest_games = 3;
  static constexpr int most_games = 5;

  /// The cup's.
  std::string id;
  /// From 1 to `games`.
  int number = 1;
  int games = fewest_games;

  bool operator==(const CupGame&) const = default;
};

/// How a turn stood on the screen, so that it goes on as before a pause.
struct Bookmark {
  /// No more than these are kept.
  static constexpr int most_gestures = 100;

  /// How many actions each of the last gestures played, the latest last. Undo takes back any
  /// earlier action alone.
  std::vector<int> gestures;
  /// A hint is on, and has been counted.
  bool hint = false;
  /// The last move uncovered a treasure, which has not been shown yet.
  bool unseen = false;
  /// The seats whose scarab has been tapped ahead of its offer.
  std::vector<Seat> scarabs;

  bool operator==(const Bookmark&) const = default;
};

/// All that it takes to go on with a game. The computer players' memories follow from it.
struct Record {
  AnyMatch match;
  std::vector<Player> seats;
  /// The number of the deal, unless that was chosen.
  Seed seed = 0;
  int hints = 0;
  /// Two games of Pyramidsis, each player starting one, with the scores added.
  bool return_match = false;
  /// The scores of the first of those games, once it is played.
  std::vector<int> first_leg;
  /// The screen lies flat, and each player has an edge of it.
  bool round_table = false;
  Quest quest;
  /// A new game has taken its place. It can still be found, until the next one is replaced.
  bool replaced = false;
  /// For the computer players and the hints. It is drawn apart from `seed`, which gives the deal.
  Seed bot_seed = 0;
  /// Tells this match from every other, through both legs. A game of format version 1 has none.
  std::string id;
  /// When it was last opened or played, in milliseconds since 1970.
  std::int64_t played = 0;
  /// The players asked for this deal by its number, which is therefore no secret.
  bool seed_is_chosen = false;
  Bookmark bookmark;
  /// Its players have seen these cards before, so it counts for nothing.
  bool is_practice = false;
  std::optional<CupGame> cup;

  [[nodiscard]] GameKind game() const { return static_cast<GameKind>(match.index()); }
  [[nodiscard]] int moves() const;
  [[nodiscard]] bool over() const;
  /// Its players win or lose as one.
  [[nodiscard]] bool is_cooperative() const;
  /// Empty until the end, and after a cooperative game that is lost.
  [[nodiscard]] std::vector<Seat> winners() const;
  /// Points, or cards held.
  [[nodiscard]] std::vector<int> scores() const;
  [[nodiscard]] bool scores_are_cards() const { return game() == GameKind::Ramses; }
  /// With the first leg of a return match added.
  [[nodiscard]] std::vector<int> totals() const;
  /// By those totals.
  [[nodiscard]] std::vector<Seat> overall_winners() const;
  /// Nothing if the deal is not the seed's own.
  [[nodiscard]] std::optional<Seed> deal_number() const;
  /// It is that game, with or without further moves.
  [[nodiscard]] bool continues(const Record& earlier) const;
  /// Nothing has happened that anybody could miss.
  [[nodiscard]] bool untouched() const { return moves() == 0 && first_leg.empty(); }
  [[nodiscard]] bool awaits_second_leg() const { return return_match && first_leg.empty(); }

  bool operator==(const Record&) const = default;
};

}  // namespace pyramides
