#pragma once

#include "rules/ramses/game.hpp"

namespace pyramides::ramses {

/// The fewest slides that bring the pyramid of `cell` to the centre.
int slides_to_centre(Cell gap, Cell cell);

/// The first of those slides or, once it is there, the lift.
Action step_towards_centre(Cell gap, Cell cell);

/// All of those slides.
std::vector<Action> journey(Cell gap, Cell cell);

}  // namespace pyramides::ramses
