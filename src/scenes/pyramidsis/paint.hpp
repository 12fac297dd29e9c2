#pragma once

#include "scenes/pyramidsis/acts.hpp"
#include "scenes/pyramidsis/layout.hpp"
#include "scenes/pyramidsis/pieces.hpp"

namespace pyramides::scenes::pyramidsis_scenes {

/// How far a picked card stands out of the hand.
inline constexpr double picked_rise = 18;

/// What fingers are doing to one card of the hand.
struct Handling {
  ui::Effect effect;
  /// From 0 to 1.
  double picked = 0;
};

/// "place-2-0" for level 2 and x 0, "place-1--1" for level 1 and x -1.
inline std::string id_of(const std::string& kind, Place place) {
  return kind + "-" + std::to_string(place.level) + "-" + std::to_string(place.x);
}

/// The camera on its way to `aim`.
inline Camera glide_towards(Page& page, const Camera& aim) {
  return {page.glide("camera", aim.origin, 0.4), page.glide("camera/pitch", aim.pitch, 0.4)};
}

/// The site is laid out for where the camera is going, and zoomed to where it is.
inline ui::Effect zoom_between(const Camera& camera, const Camera& aim) {
  return {
      .offset = camera.origin - aim.origin, .zoom = camera.pitch / aim.pitch, .pivot = aim.origin};
}

/// The plinth, the level numbers and the laid cards. `framed` is the table that the camera fits.
void paint_pyramid(Page& page, const Camera& camera, const Now& now,
                   const pyramidsis::Table& framed, const Builders& builders, const Plan& plan);
/// A free place, lit with the points of the picked card if there is one.
void paint_place(Page& page, const std::string& id, const Rect& rect, std::optional<int> points,
                 bool aimed_at);

void paint_seats(Page& page, const Layout& layout, const Now& now, const Plan& plan);
void paint_open_pile(Page& page, const Layout& layout, const View& seen);
void paint_counter(Page& page, const Layout& layout, const View& seen);
/// `handling` is empty, or has an entry for each card.
void paint_hand(Page& page, const Layout& layout, const Now& now, Seat seat,
                const std::vector<Handling>& handling);
/// The cards and the points that are in the air.
void paint_flights(Page& page, const Layout& layout, const Camera& camera, const Now& now,
                   const Plan& plan);

}  // namespace pyramides::scenes::pyramidsis_scenes
