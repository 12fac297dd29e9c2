#pragma once

#include <optional>

#include "rules/pyramidsis/game.hpp"

namespace pyramides {

/// What is true of one action of Pyramidsis, from its player's view alone.
struct PyramidsisReasons {
  /// For the seat to act, whose hand must be in `seen`.
  PyramidsisReasons(const pyramidsis::View& seen, const pyramidsis::Action& action);

  // What the card scores.
  int points = 0;
  int bonus = 0;
  /// Of its value, on a level that is lower.
  int wasted = 0;

  /// The highest value left in hand, if no place that is then free pays it in full.
  std::optional<int> kept;

  // What it does to the places. One of these three at most is set, to a level.
  /// It takes the last free place on the highest level that had one.
  std::optional<int> denied;
  /// It frees a place that is higher than any was.
  std::optional<int> opened;
  /// Another card would have done that, and this action does not.
  std::optional<int> left_shut;

  /// A value left in hand that is the opened level's own, if the turn can go on.
  std::optional<int> follower;
  /// For the end of a turn: any other card would have wasted some of its value.
  bool all_would_waste = false;
  /// Likewise: the pile has a card for him.
  bool draws = false;
  /// Somebody else has a card to lay.
  bool has_rival = false;
};

}  // namespace pyramides
