#pragma once

#include "rules/ramses/state.hpp"
#include "scenes/scene.hpp"

namespace pyramides::scenes::ramses_table {

using namespace pyramides::ramses;

struct SeatPanel {
  Rect plaque;
  Rect avatar;
  Rect name;
  Rect scarab;
  Rect cards;
  /// Within `cards`, one for each card needed to win.
  std::vector<Rect> slots;
};

struct Layout {
  Layout(const ui::Screen& screen, const View& table);

  /// The carved frame, with its front edge.
  Rect frame;
  /// The nine cells.
  Rect floor;
  std::vector<SeatPanel> seats;
  Rect pile;
  /// The sought card, or the action card.
  Rect card;
  /// The two stakes of a duel. The first also shows what the scorpion guards or the mummy claims.
  std::array<Rect, 2> notes;
  Rect scarab;
  Rect primary;

  [[nodiscard]] Rect cell(Cell index) const;
  [[nodiscard]] Rect note_face(int index) const;
  [[nodiscard]] Rect note_treasure(int index) const;

 private:
  std::vector<Rect> arrange_landscape(const ui::Screen& screen, int players, bool many_slots);
  std::vector<Rect> arrange_portrait(const ui::Screen& screen, int players);
};

}  // namespace pyramides::scenes::ramses_table
