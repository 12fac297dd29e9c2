#pragma once

#include "scenes/sitting.hpp"

namespace pyramides::scenes {

enum class Mood : std::uint8_t { Asking, Glad, Puzzled, Frightened, Cheering, Teaching };

/// What the forgetful pharaoh says.
struct Speech {
  std::string line;
  Mood mood = Mood::Asking;
  /// Whom it is for or about. The bubble shows that face, for those who cannot read.
  std::optional<Seat> seat;
  /// False for a line that is not worth a wait.
  bool is_voiced = true;
};

struct HostPlace {
  Rect bubble;
  /// To the right of the bubble.
  Rect figure;
};

/// At the top of a table, beside or below the corner buttons.
HostPlace host_place(const ui::Screen& screen);

// In these, a refusal takes the place of the line.
void draw_figure(Page& page, const Rect& rect, const Speech& speech);
/// `suffix` tells the nodes of several bubbles apart.
void draw_bubble(Page& page, const Rect& rect, const Speech& speech, const Plan& plan,
                 const std::string& suffix = "");
/// At the foot of the figure: the number of the deal, or the goal of a stop.
void draw_plate(Page& page, const Rect& figure, const Sitting& sitting);
/// The figure, and the bubble with its tail.
void draw_host(Page& page, const HostPlace& place, const Speech& speech, const Plan& plan);

}  // namespace pyramides::scenes
