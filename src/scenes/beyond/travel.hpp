#pragma once

#include "scenes/context.hpp"

/// What the expedition and the daily deals share.
namespace pyramides::scenes {

/// Whoever has the first seat of set-up, in person.
Player traveller(const Context& context);
/// His face and name, which a tap changes.
void traveller_button(Page& page, Context& context, const Rect& rect);

/// The table of that game or, if he has left the same quest unfinished, of that one.
ScenePtr quest_table(Context& context, Record game);

/// The opponent, or a sign for the kind of puzzle.
void draw_stop_emblem(Page& page, const Stop& stop, const Rect& rect);

}  // namespace pyramides::scenes
