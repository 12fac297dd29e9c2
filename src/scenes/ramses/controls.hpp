#pragma once

#include "scenes/sitting.hpp"

namespace pyramides::scenes::ramses_table {

ScenePtr open(Context& context, SittingPtr sitting);

}  // namespace pyramides::scenes::ramses_table
