#pragma once

#include "scenes/parts/faces.hpp"
#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

enum class Mood : std::uint8_t { Asking, Glad, Puzzled, Frightened, Cheering, Teaching };

/// What the mascot says: he is the forgetful pharaoh, who talks to the players.
struct Speech {
  std::string line;
  Mood mood = Mood::Asking;
  /// Whom it is for or about. The bubble shows that face, for those who cannot read.
  std::optional<Seat> seat;
  /// False for a line that is not worth a wait.
  bool is_voiced = true;
  /// A computer player says it, and takes the mascot's place meanwhile.
  std::optional<Level> speaker;
};

struct MascotPlace {
  Rect bubble;
  /// To the right of the bubble, or above its right end.
  Rect figure;
  /// For a few words about the game. They take its foot.
  Rect plate;
};

/// At the top of a wide table, beside the corner buttons.
MascotPlace mascot_place(const ui::Screen& screen);
/// Cuts the top of a column, which starts with a row of that many corner buttons.
MascotPlace cut_mascot(const ui::Screen& screen, Rect& column, int buttons);

// In these, a refusal takes the place of the line.
void draw_figure(Page& page, const Rect& rect, const Speech& speech);
/// `suffix` tells the nodes of several bubbles apart.
void draw_bubble(Page& page, const Rect& rect, const Speech& speech, const Plan& plan,
                 const std::string& suffix = "");
/// The figure, and the bubble with its tail.
void draw_mascot(Page& page, const MascotPlace& place, const Speech& speech, const Plan& plan);

}  // namespace pyramides::scenes
