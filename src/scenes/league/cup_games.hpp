#pragma once

#include "household/cup.hpp"
#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

/// The games that seat so many take turns. `number` counts from 1.
GameKind kind_of_cup_game(int number, int seats);

/// The table of that cup's next game: the one that was left unfinished, or else a new deal, which
/// the last placed starts. Null if the cup is over, or too old to go on.
ScenePtr next_cup_table(Context& context, const household::Cup& cup);
bool can_go_on(const Context& context, const household::Cup& cup);

/// Chooses the players and the number of games of a new cup.
ScenePtr cup_setup(Context& context);

}  // namespace pyramides::scenes
