#pragma once

#include "platform/paint/easel.hpp"

namespace pyramides::platform {

/// Holds every pixel that the stamp can change.
SDL_Rect reach_of(const Stamp& stamp);

/// Draws the part of the stamp that lies in `clip`, which must be within its reach and the target.
/// A pixel comes out the same whatever the clip, which is not so with SDL's own blitters.
void blit(const Stamp& stamp, const SDL_Rect& clip, SDL_Surface& target);

}  // namespace pyramides::platform
