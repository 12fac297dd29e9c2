#pragma once

#include "match/match.hpp"
#include "rules/pyramidsis/game.hpp"
#include "scenes/context.hpp"

namespace pyramides::scenes::pyramidsis_table {

/// The table for a match between the players of `context.plan`.
ScenePtr open(Context& context, Match<pyramidsis::Pyramidsis> match, Seed bot_seed);

}  // namespace pyramides::scenes::pyramidsis_table
