#pragma once

#include "match/match.hpp"
#include "rules/ramses/game.hpp"
#include "scenes/context.hpp"

namespace pyramides::scenes::ramses_table {

/// The table for a match between the players of `context.plan`.
ScenePtr open(Context& context, Match<ramses::Ramses> match, Seed bot_seed);

}  // namespace pyramides::scenes::ramses_table
