#pragma once

#include "scenes/ramses/acts.hpp"
#include "scenes/ramses/layout.hpp"

namespace pyramides::scenes::ramses_table {

/// What fingers are doing to the pyramid of one cell.
struct Handling {
  ui::Effect effect;
  /// From 0 to 1: picked for the scorpion or the mummy.
  double picked = 0;
  double hold_progress = 0;
};

void paint_board(Page& page, const Layout& layout, const Now& now,
                 const std::array<Handling, cell_count>& handling);
void paint_seats(Page& page, const Layout& layout, const Now& now, const Plan& plan);
/// The card that is turned, and the notes beneath it.
void paint_cards(Page& page, const Layout& layout, const Now& now, const Plan& plan);
/// What passes over everything else: flying cards and the creatures.
void paint_spectacle(Page& page, const Layout& layout, const Now& now, const Plan& plan);

}  // namespace pyramides::scenes::ramses_table
