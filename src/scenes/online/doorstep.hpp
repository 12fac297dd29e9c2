#pragma once

#include "scenes/online/words.hpp"

namespace pyramides::scenes {

/// What the lobby shows before the device is let in, and after the visit's end.
void doorstep(Page& page, Context& context, const Visit& visit, Rect room);

}  // namespace pyramides::scenes
