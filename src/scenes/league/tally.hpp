#pragma once

#include <optional>
#include <string>
#include <vector>

#include "household/cup.hpp"
#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

std::optional<household::Cup> find_cup(const Context& context, const std::string& id);

/// What the players of one table have added up over several matches.
struct RunningTally {
  bool is_cup = false;
  /// By seat: wins, or the points of the cup.
  std::vector<int> counts;
};

/// Up to the match that ended at that time: of its cup, or else of its evening, from the second
/// match on.
std::optional<RunningTally> running_tally(const Context& context, const Plan& plan,
                                          household::Time time);

void draw_tally(Page& page, const RunningTally& tally, const Plan& plan, const Rect& row);

}  // namespace pyramides::scenes
