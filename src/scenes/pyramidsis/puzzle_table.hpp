#pragma once

#include "household/coach.hpp"
#include "scenes/stage/context.hpp"

namespace pyramides::scenes::pyramidsis_scenes {

/// The first of those puzzles that can still be opened, followed by the others; and then the screen
/// of the puzzles.
ScenePtr puzzle_table(Context& context, std::vector<household::Puzzle> puzzles);

}  // namespace pyramides::scenes::pyramidsis_scenes
