#pragma once

#include <optional>
#include <set>
#include <vector>

#include "match/record.hpp"

namespace pyramides {

/// What happened to a player in a match, and is worth a piece in his museum.
enum class Feat : std::uint8_t { Duel, Scarab, Sting, Teamwork, Sunset };

inline constexpr std::array<std::string_view, 5> feat_names{"duel", "scarab", "sting", "teamwork",
                                                            "sunset"};

inline std::string to_text(Feat feat) { return std::string{feat_names.at(static_cast<int>(feat))}; }

/// What the coach has found in one player's game.
struct Study {
  /// In percent.
  int accuracy = 0;
  /// The first move of each turn for which a better one can be proven.
  std::set<int> puzzles;
  /// Those of them that he has got right since.
  std::set<int> solved;

  bool operator==(const Study&) const = default;
};

/// How a match ended: all that a profile needs of it, without its moves.
struct Result {
  struct Line {
    Player player;
    /// With the first leg of a return match added.
    int score = 0;
    /// Alone or with others.
    bool won = false;
    /// In a return match, the better of the two scores.
    std::optional<int> best_leg;
    /// Of his lifts for a treasure that had been shown, how many found it.
    int chances = 0;
    int found = 0;
    /// Alone in Grand Ramsès.
    std::optional<int> mistakes;
    std::set<Feat> feats;
    /// It is added after the match, once the coach has had the time.
    std::optional<Study> study;

    bool operator==(const Line&) const = default;
  };

  GameKind game{};
  /// By seat.
  std::vector<Line> lines;
  /// In Grand Ramsès.
  int cards = 0;
  int hints = 0;
  Quest quest;
  /// Of its stop or of its daily puzzle.
  int stars = 0;
  std::optional<CupGame> cup;

  /// Its players were rivals, in a game of their own choosing.
  [[nodiscard]] bool is_a_contest() const;
  /// 1 if that seat did better than the other, 0 if as well, and -1 if worse.
  [[nodiscard]] int outcome(Seat seat, Seat other) const;

  bool operator==(const Result&) const = default;
};

Result result_of(const Record& finished, int stars = 0);

}  // namespace pyramides
