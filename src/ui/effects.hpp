#pragma once

#include "ui/page.hpp"

/// Light and dust. Each is a pure function of its progress `t`, gone at 0 and at 1, and those
/// that move are left out under reduced motion.
namespace pyramides::ui {

void glow(Page& page, const Rect& rect, double strength, Colour colour = theme::pale_gold);
void rays(Page& page, const Rect& rect, double strength, double angle);
/// Stars thrown outwards from the middle of `rect` to its edge.
void sparkles(Page& page, const Rect& rect, double t);
/// Sand kicked up along the foot of `rect`.
void sand_puff(Page& page, const Rect& rect, double t);
void confetti(Page& page, double t);

}  // namespace pyramides::ui
