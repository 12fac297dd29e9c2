#pragma once

#include "scenes/context.hpp"

namespace pyramides::scenes::pyramidsis_table {

ScenePtr open(Context& context, const Shelf::Game& game);

}  // namespace pyramides::scenes::pyramidsis_table
