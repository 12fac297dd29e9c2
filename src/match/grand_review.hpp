#pragma once

#include "match/ramses_review.hpp"
#include "rules/grand/game.hpp"

namespace pyramides {

/// A finished game of Grand Ramsès, with nothing hidden.
struct GrandReview {
  explicit GrandReview(const Match<grand::Grand>& match);

  struct Step {
    grand::State state;
    /// The first step, the deal, has none.
    std::optional<grand::Event> event;
  };

  std::vector<Step> steps;
  /// Of a seat's turns for a treasure that had been shown, how many reached it.
  std::vector<RamsesReview::Recall> recalls;
};

}  // namespace pyramides
