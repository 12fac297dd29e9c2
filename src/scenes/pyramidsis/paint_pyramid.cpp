#include "rules/lists.hpp"
#include "scenes/pyramidsis/paint.hpp"
#include "scenes/pyramidsis/pieces.hpp"
#include "ui/effects.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

void paint_plinth(Page& page, const Camera& camera, const Course& base) {
  const double left = camera.rect_of(base.first).x - 26;
  const double width = camera.rect_of(base.last).right() + 26 - left;
  page.sprite("board/plinth",
              page.glide("plinth", Rect{left, camera.origin.y - 2, width,
                                        std::min(width * 70 / 1200, plinth_height)}));
}

/// A wave of light runs down from the capstone.
void paint_shine(Page& page, const Camera& camera, const Now& now) {
  const int top = now.view.options.levels();
  for (const LaidCard& laid : now.view.pyramid) {
    const double wave =
        ui::hump(ui::staggered(ui::part(now.t, 0.05, 0.85), top - laid.place.level, top, 0.45));
    const Rect rect = camera.rect_of(laid.place);
    page.panel(rect, theme::glowing(theme::flat(theme::pale_gold, rect.w * 0.075, 0.6)), wave);
  }
  const Rect capstone = camera.rect_of(now.view.pyramid.back().place);
  sparkles(page, Rect::around(capstone.centre(), 420), ui::part(now.t, 0, 0.5));
  sparkles(page, Rect::around(capstone.centre() + Vec{0, capstone.h * top / 2}, 760),
           ui::part(now.t, 0.35, 0.95));
}

}  // namespace

void paint_pyramid(Page& page, const Camera& camera, const Now& now,
                   const pyramidsis::Table& framed, const Builders& builders, const Plan& plan) {
  const auto levels = courses(framed);
  const bool shines = now.playing<act::Shine>() != nullptr;
  if (shines) {
    const Vec summit = camera.rect_of(now.view.pyramid.back().place).centre();
    rays(page, Rect::around(summit, 760), ui::plateau(now.t, 0.2), 50 * now.t);
  }
  paint_plinth(page, camera, levels.front());
  for (const Course& course : levels) {
    const std::string number = std::to_string(course.first.level);
    const Rect place = level_badge(camera, course);
    const Group gliding{
        page,
        {.alpha =
             page.fade("level-" + number,
                       now.view.over() || now.playing<act::Deal>() != nullptr ? 0.0 : 1.0, 0.0),
         .offset = page.glide("level-" + number, place.centre() - camera.origin) -
                   (place.centre() - camera.origin)}};
    page.panel(place, theme::edged(theme::flat(theme::night), theme::gold, 2));
    page.text(number, place.inset(3), {.size = font::detail, .colour = theme::pale_gold});
  }

  const auto* lay = now.playing<act::Lay>();
  if (lay != nullptr)
    paint_place(page, id_of("place", lay->laid.place), camera.rect_of(lay->laid.place),
                std::nullopt, false);
  const auto* score = now.playing<act::Score>();
  for (const LaidCard& laid : now.view.pyramid) {
    if (now.playing<act::Deal>() != nullptr || (lay != nullptr && lay->laid == laid)) continue;
    Rect rect = camera.rect_of(laid.place);
    if (score != nullptr && score->place == laid.place)
      rect.cut_top(page.lively(rect.h * 0.07 * ui::hump(ui::part(now.t, 0, 0.25))));
    const Group shaking{page, {.offset = page.shake_of(id_of("laid", laid.place))}};
    draw_laid(page, laid, rect, builders, plan);
  }
  if (score != nullptr) sand_puff(page, camera.rect_of(score->place), ui::part(now.t, 0, 0.55));
  if (shines) paint_shine(page, camera, now);
}

void paint_place(Page& page, const std::string& id, const Rect& rect, std::optional<int> points,
                 bool aimed_at) {
  const Rect face = rect.inset(3);
  const double radius = rect.w * 0.08;
  const double lit = page.fade(id + "/lit", points.has_value());
  const Group appearing{page, {.alpha = page.fade(id + "/here", 1.0, 0.0)}};
  if (lit < 1)
    page.panel(face, theme::edged(theme::flat(theme::night, radius, 0.42), theme::mist, 2.5));
  page.panel(
      face,
      theme::glowing(theme::edged(theme::flat(theme::night, radius, 0.72), theme::pale_gold, 5)),
      lit);
  page.panel(face, theme::edged(theme::flat(theme::white, radius, 0.06), theme::white, 7),
             page.fade(id + "/aimed", aimed_at));
  changing_text(page, id + "/points", points ? "+" + std::to_string(*points) : "",
                face.inset(space::hair),
                {.size = std::floor(rect.h * 0.52), .colour = theme::pale_gold});
}

}  // namespace pyramides::scenes::pyramidsis_scenes
