#pragma once

#include "scenes/sitting.hpp"

namespace pyramides::scenes::pyramidsis_table {

ScenePtr open(Context& context, SittingPtr sitting);

}  // namespace pyramides::scenes::pyramidsis_table
