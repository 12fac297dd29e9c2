#include "ui/effects.hpp"

namespace pyramides::ui {
namespace {

/// An even scatter from 0 to 1 that is the same in every frame.
double scatter(int index, int salt) {
  const double noise = std::sin(index * 12.9898 + salt * 78.233) * 43758.5453;
  return noise - std::floor(noise);
}

bool shows(const Page& page, double t) { return !page.motion.reduced && t > 0 && t < 1; }

}  // namespace

void glow(Page& page, const Rect& rect, double strength, Colour colour) {
  page.sprite("effects/glow", rect, {.alpha = strength, .tint = colour});
}

void rays(Page& page, const Rect& rect, double strength, double angle) {
  page.sprite("effects/rays", rect, {.alpha = strength, .angle = page.lively(angle)});
}

void sparkles(Page& page, const Rect& rect, double t) {
  if (!shows(page, t)) return;
  constexpr int count = 10;
  for (int i = 0; i < count; ++i) {
    const double own = staggered(t, i * 3 % count, count, 0.7);
    const double distance = rect.w / 2 * mix(0.45, mix(0.75, 1, scatter(i, 1)), ease_out(own));
    const Vec at = rect.centre() + Vec{distance, 0}.turned(360.0 * i / count + 25 * scatter(i, 2));
    const double side = std::min(rect.w * 0.17, 64.0) * mix(0.6, 1, scatter(i, 3)) * hump(own);
    page.sprite("effects/sparkle", Rect::around(at, side),
                {.tint = i % 2 == 0 ? theme::white : theme::pale_gold});
  }
}

void sand_puff(Page& page, const Rect& rect, double t) {
  if (!shows(page, t)) return;
  constexpr int count = 4;
  for (int i = 0; i < count; ++i) {
    const double side = i / (count - 1.0) - 0.5;
    const Vec at =
        rect.at(0.5 + side * mix(0.7, 1.15, ease_out(t)), 0.94 - 0.1 * t * (1 + scatter(i, 4)));
    page.sprite("effects/puff", Rect::around(at, rect.w * mix(0.16, 0.36, ease_out(t))),
                {.alpha = 0.8 * (1 - t) * part(t, 0, 0.1)});
  }
}

void confetti(Page& page, double t) {
  if (!shows(page, t)) return;
  constexpr int count = 70;
  const Rect sky = page.screen.area.inset(0, -40);
  for (int i = 0; i < count; ++i) {
    const double fall = staggered(t, i, count, mix(0.42, 0.6, scatter(i, 5)));
    if (fall <= 0 || fall >= 1) continue;
    const Vec at = sky.at(scatter(i, 6) + 0.03 * std::sin(fall * 9 + i), fall);
    page.sprite("effects/confetti-" + std::to_string(i % 4 + 1),
                Rect::around(at, i % 3 == 0 ? 38 : 28),
                {.angle = (scatter(i, 7) - 0.5) * 1200 * fall});
  }
}

}  // namespace pyramides::ui
