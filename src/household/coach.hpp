#pragma once

#include <optional>
#include <string>
#include <vector>

#include "household/household.hpp"
#include "match/examination.hpp"

namespace pyramides::household {

/// A turn of somebody's own, for which a better one can be proven.
struct Puzzle {
  std::string entry_id;
  Seat seat = 0;
  /// How many moves came before it.
  int move = 0;
};

/// Adds to the history what the coach has found, or solved, for that seat of a match. A match that
/// is not there needs nothing.
void add_study(History& history, const std::string& entry_id, Seat seat, const Study& study);
void mark_as_solved(History& history, const Puzzle& puzzle);

/// Those that he has yet to solve and whose moves are kept, the latest match first.
std::vector<Puzzle> puzzles_for(const Household& home, const Player& player);

/// Studies the latest games of one member, or of the guests, that nobody has reviewed.
class Coach {
 public:
  static constexpr int games_studied = 20;

  /// Both must outlive it.
  Coach(Household& home, const Bots& bots, const Player& player);

  [[nodiscard]] int games_left() const { return static_cast<int>(waiting_.size()); }
  /// One slice. True if that has finished with a game.
  bool work();

 private:
  Household& home_;
  const Bots& bots_;
  /// An entry's id and his seat there, the next one last.
  std::vector<std::pair<std::string, Seat>> waiting_;
  std::optional<Examination> examination_;
};

}  // namespace pyramides::household
