#pragma once

#include "rules/pyramidsis/state.hpp"

namespace pyramides::pyramidsis {

struct Par {
  int score = 0;
  /// False if the search could not rule out a better score.
  bool proven = false;
  /// A game that reaches the score.
  std::vector<Action> line;
};

inline constexpr int usual_par_effort = 1000;

/// The best score that a one-player deal allows. `effort` is the number of positions kept after
/// each card, so the answer is the same on every machine.
Par par(const Options& options, const Deal& dealt, int effort = usual_par_effort);

}  // namespace pyramides::pyramidsis
