#pragma once

#include "scenes/plan.hpp"
#include "scenes/scene.hpp"

namespace pyramides::scenes {

enum class Mood : std::uint8_t { Asking, Glad, Puzzled, Frightened, Cheering };

/// What the forgetful pharaoh says.
struct Speech {
  std::string line;
  Mood mood = Mood::Asking;
  /// Whom it is for or about. The bubble shows that face, for those who cannot read.
  std::optional<Seat> seat;
};

struct HostPlace {
  Rect bubble;
  /// To the right of the bubble.
  Rect figure;
};

/// At the top of a table, beside or below the corner buttons.
HostPlace host_place(const ui::Screen& screen);

/// A refusal takes the place of the line.
void draw_host(Page& page, const HostPlace& place, Speech speech, const Plan& plan);

}  // namespace pyramides::scenes
