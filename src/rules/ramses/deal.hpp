#pragma once

#include "rules/ramses/state.hpp"

namespace pyramides::ramses {

/// The eight treasures in a random order, with the gap in the centre.
Board mixed_board(Rng& rng);

}  // namespace pyramides::ramses
