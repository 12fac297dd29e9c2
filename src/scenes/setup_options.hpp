#pragma once

#include "scenes/plan.hpp"
#include "scenes/scene.hpp"

/// The part of set-up that differs between the games. The controls edit the options in place.
namespace pyramides::scenes {

void ramses_options(Page& page, ramses::Options& options, const Rect& area);
void pyramidsis_options(Page& page, Plan& plan, const Rect& area);

}  // namespace pyramides::scenes
