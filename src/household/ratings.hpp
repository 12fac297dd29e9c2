#pragma once

#include <array>
#include <map>
#include <string>

#include "household/history.hpp"
#include "household/plan.hpp"
#include "household/roster.hpp"
#include "match/rating.hpp"

namespace pyramides::household {

/// Each person's rating in each game, after all the contests of the history. A match is one rating
/// period, in which he has met each of the others.
class Ratings {
 public:
  struct Figure {
    Rating rating;
    int matches = 0;
  };

  Ratings(const Roster& roster, const History& history);

  /// That member's, or else the guests'. Before any match, it is that of the rival for his age.
  [[nodiscard]] Figure of(const Player& player, GameKind game) const;
  /// The strength of *My match* for the people of that table.
  [[nodiscard]] int matching(const Plan& plan) const;

 private:
  void count(const Result& result, const Roster& roster);

  /// By a member's id, which for the guests is empty.
  std::map<std::pair<std::string, GameKind>, Figure> figures_;
};

}  // namespace pyramides::household
