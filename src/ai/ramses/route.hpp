#pragma once

#include "rules/ramses/game.hpp"

namespace pyramides::ai {

/// The fewest slides that bring the pyramid of `cell` to the centre.
int slides_to_centre(ramses::Cell gap, ramses::Cell cell);

/// The first of those slides or, once it is there, the lift.
ramses::Action step_towards_centre(ramses::Cell gap, ramses::Cell cell);

}  // namespace pyramides::ai
