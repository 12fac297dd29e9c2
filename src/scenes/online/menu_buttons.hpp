#pragma once

#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

/// The menu's two ways to other devices. The second says when a known table awaits this one.
void online_buttons(Page& page, Context& context, const Rect& host, const Rect& join);

}  // namespace pyramides::scenes
