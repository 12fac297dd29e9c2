#pragma once

#include "scenes/sitting.hpp"

namespace pyramides::scenes::grand_table {

ScenePtr open(Context& context, SittingPtr sitting);

}  // namespace pyramides::scenes::grand_table
