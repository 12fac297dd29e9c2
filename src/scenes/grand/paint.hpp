#pragma once

#include "scenes/grand/acts.hpp"
#include "scenes/grand/layout.hpp"

namespace pyramides::scenes::grand_scenes {

/// What a frame adds to the pyramids.
struct Marks {
  std::array<ui::Effect, cell_count> effects;
  /// Treasures that show on their pyramids, or through them if they are of `glass`.
  Floor pictures;
  bool glass = false;
  std::optional<Cell> lit;
};

struct SeatScore {
  std::string words;
  /// For a plaque that is too small for them.
  std::string figure;
};

void paint_board(Page& page, const Layout& layout, const Now& now, const Marks& marks);
/// The face and the name, above the score.
void paint_seat(Page& page, const Layout& layout, Seat seat, const Player& player, bool acts,
                const SeatScore& score, Expression expression = Expression::Calm);
/// The sought card, with `on_tap` as a control; and any card in the air.
void paint_cards(Page& page, const Layout& layout, const Now& now,
                 const std::function<void()>& on_tap = {});

}  // namespace pyramides::scenes::grand_scenes
