#pragma once

#include "match/pyramidsis_review.hpp"
#include "scenes/results/verdict.hpp"

namespace pyramides::scenes::pyramidsis_scenes {

/// Plays out what was played and what was better, side by side, and offers to try again.
ScenePtr two_ways_dialog(Context& context, VerdictPtr verdict, const PyramidsisReview& review,
                         const PyramidsisReview::Lapse& lapse);

}  // namespace pyramides::scenes::pyramidsis_scenes
