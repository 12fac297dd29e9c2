#include "scenes/learn/pictures.hpp"

#include "rules/lists.hpp"
#include "scenes/cards.hpp"
#include "scenes/player.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes::pictures {
namespace {

using ramses::Treasure;
using Panel = std::function<void(const Rect&)>;

/// Square panels from left to right, with an arrow from each to the next.
void comic(Page& page, const Rect& room, const std::vector<Panel>& panels) {
  constexpr double gap = 52;
  const int count = count_of(panels);
  const auto squares = grid(room.at_most(count * (room.h + gap) - gap, room.h), count, count, gap);
  for (int at = 0; at < count; ++at) {
    panels[at](squares[at].fit(1));
    if (at > 0)
      page.sprite("effects/arrow", Rect::around(squares[at].at(0, 0.5) - Vec{gap / 2, 0}, 44));
  }
}

Rect spot(const Rect& square, double across, double down, double share) {
  return Rect::around(square.at(across, down), square.w * share);
}

Panel picture_of(Page& page, const std::string& sprite, double aspect = 1) {
  return [&page, sprite, aspect](const Rect& square) { page.sprite(sprite, square.fit(aspect)); };
}

Panel card_of(Page& page, std::optional<ramses::Card> card) {
  return [&page, card](const Rect& square) { draw_card(page, card, square.fit(card_aspect)); };
}

Panel revealing(Page& page, Treasure treasure) {
  return [&page, treasure](const Rect& square) {
    glow(page, spot(square, 0.46, 0.68, 1.1), 0.9);
    draw_treasure(page, treasure, spot(square, 0.46, 0.68, 0.6));
    page.sprite("board/pyramid", spot(square, 0.64, 0.24, 0.58), {.angle = 20});
  };
}

/// A player with one of his cards.
void draw_owner(Page& page, const Rect& square, Seat seat, Treasure treasure, bool happy) {
  draw_avatar(page, usual_player(seat), spot(square, 0.42, 0.4, 0.76), happy);
  draw_treasure(page, treasure, spot(square, 0.74, 0.74, 0.5));
}

Panel owning(Page& page, Seat seat, Treasure treasure, bool happy = true) {
  return [=, &page](const Rect& square) { draw_owner(page, square, seat, treasure, happy); };
}

void draw_little_board(Page& page, const Rect& square, ramses::Cell gap) {
  page.sprite("board/frame", square);
  const auto cells = grid(square.inset(square.w * 0.09).moved({0, -square.h * 0.012}), 9, 3, 0);
  for (ramses::Cell cell = 0; cell < ramses::cell_count; ++cell) {
    if (cell != gap) page.sprite("board/pyramid", cells[cell].scaled(0.94));
  }
}

/// Stones `width` wide, with the middle of the base's foot at `foot`.
struct Site {
  Vec foot;
  double width;
  int base;

  [[nodiscard]] Rect place(int level, int x) const {
    const double height = width / stone_aspect;
    return Rect{foot.x + (x + (level - 1 - base) / 2.0) * width, foot.y - level * height, width,
                height}
        .scaled(0.98);
  }
};

void draw_points(Page& page, const Rect& stone, int points) {
  const Rect disc = Rect::around(stone.at(1, 0), 62);
  page.panel(disc, theme::gold_button);
  page.text("+" + std::to_string(points), disc.inset(11), {.size = 30, .colour = theme::ink});
}

/// `card` on level `level`, over as many plain stones as that takes.
void draw_perched(Page& page, const Site& site, pyramidsis::Card card, int points) {
  for (int level = 1; level < site.base; ++level) {
    for (int x = 0; x <= site.base - level; ++x)
      draw_stone(page, std::nullopt, site.place(level, x), {.alpha = 0.7});
  }
  draw_stone(page, card, site.place(site.base, 0));
  draw_points(page, site.place(site.base, 0), points);
}

}  // namespace

void treasures(Page& page, const Rect& room) {
  const auto all_eight = [&page](const Rect& square) {
    const auto cells = grid(square, 9, 3, 2);
    for (int at = 0; at < count_of(ramses::all_treasures); ++at)
      draw_treasure(page, ramses::all_treasures[at], cells[at < ramses::centre ? at : at + 1]);
  };
  comic(
      page, room,
      {all_eight, [&page](const Rect& square) { draw_little_board(page, square, ramses::centre); },
       picture_of(page, "host/puzzled")});
}

void sliding(Page& page, const Rect& room) {
  const auto before = [&page](const Rect& square) {
    draw_little_board(page, square, ramses::centre);
    page.sprite("effects/arrow", spot(square, 0.42, 0.5, 0.22));
    page.sprite("effects/hand", spot(square, 0.26, 0.68, 0.34));
  };
  comic(page, room, {before, [&page](const Rect& square) { draw_little_board(page, square, 3); }});
}

void finding(Page& page, const Rect& room) {
  comic(page, room,
        {card_of(page, ramses::Card::Cat), revealing(page, Treasure::Cat),
         owning(page, 0, Treasure::Cat)});
}

void action_cards(Page& page, const Rect& room) {
  const Rect card = room.scaled(0.88).fit(card_aspect);
  const double pitch = std::min(card.w * 1.15, (room.w - card.w) / 2.2);
  for (const int side : {-1, 1, 0}) {
    draw_card(page, static_cast<ramses::Card>(static_cast<int>(ramses::Card::Scorpion) + side),
              card.moved({side * pitch, std::abs(side) * 6.0}), {.angle = side * 9.0});
  }
}

void scarab(Page& page, const Rect& room) {
  const auto again = [&page](const Rect& square) {
    draw_avatar(page, usual_player(0), spot(square, 0.44, 0.44, 0.8), true);
    page.panel(spot(square, 0.8, 0.8, 0.42), theme::gold_button);
    page.icon("replay", spot(square, 0.8, 0.8, 0.26), theme::ink);
  };
  comic(page, room, {revealing(page, Treasure::Boat), picture_of(page, "creatures/scarab"), again});
}

void duel(Page& page, const Rect& room) {
  const auto rivals = [&page](const Rect& square) {
    draw_owner(page, spot(square, 0.24, 0.7, 0.58), 0, Treasure::Cat, false);
    draw_owner(page, spot(square, 0.8, 0.7, 0.58), 1, Treasure::Boat, false);
    page.sprite("creatures/duel", spot(square, 0.5, 0.2, 0.54));
  };
  const auto winner = [&page](const Rect& square) {
    draw_owner(page, square, 0, Treasure::Boat, true);
    draw_treasure(page, Treasure::Cat, spot(square, 0.24, 0.8, 0.44));
  };
  comic(page, room, {rivals, revealing(page, Treasure::Boat), winner});
}

void borrowing(Page& page, const Rect& room) {
  comic(page, room,
        {card_of(page, std::nullopt), owning(page, 1, Treasure::Vase, false),
         picture_of(page, "creatures/duel")});
}

void scorpion(Page& page, const Rect& room) {
  const auto guarding = [&page](const Rect& square) {
    draw_treasure(page, Treasure::Cat, spot(square, 0.62, 0.68, 0.6));
    page.sprite("creatures/scorpion-walk-1", spot(square, 0.36, 0.36, 0.78));
  };
  const auto stung = [&page](const Rect& square) {
    revealing(page, Treasure::Cat)(square);
    page.sprite("effects/sting", spot(square, 0.16, 0.42, 0.42));
  };
  const auto giving = [&page](const Rect& square) {
    draw_avatar(page, usual_player(0), spot(square, 0.2, 0.24, 0.48));
    draw_owner(page, spot(square, 0.7, 0.68, 0.68), 1, Treasure::Lotus, true);
    page.sprite("effects/arrow", spot(square, 0.2, 0.66, 0.26), {.angle = 35});
  };
  comic(page, room, {guarding, stung, giving});
}

void mummy(Page& page, const Rect& room) {
  const auto robbed = [&page](const Rect& square) {
    page.sprite("creatures/mummy-1", spot(square, 0.3, 0.4, 0.84));
    draw_owner(page, spot(square, 0.72, 0.7, 0.6), 1, Treasure::Boat, false);
  };
  comic(page, room, {revealing(page, Treasure::Boat), robbed, owning(page, 0, Treasure::Boat)});
}

void whole_pyramid(Page& page, const Rect& room, int levels) {
  const Site site{room.at(0.5, 1), room.h / levels * stone_aspect, levels};
  for (int level = 1; level <= levels; ++level) {
    for (int x = 0; x <= levels - level; ++x)
      draw_stone(page, pyramidsis::Card{level}, site.place(level, x));
  }
  for (const Seat seat : {0, 1})
    draw_avatar(page, usual_player(seat), Rect::around(room.at(0.14 + 0.72 * seat, 0.5), 130),
                true);
}

void places(Page& page, const Rect& room) {
  const Site site{room.at(0.5, 0.96), 136, 4};
  draw_stone(page, pyramidsis::Card{3}, site.place(1, 1));
  draw_stone(page, pyramidsis::Card{1}, site.place(1, 2));
  for (const Rect& free : {site.place(1, 0), site.place(1, 3), site.place(2, 1)}) {
    page.panel(free.inset(3), theme::edged(theme::flat(theme::night, 12), theme::pale_gold, 4));
    tick(page, Rect::around(free.centre(), 52), 1);
  }
}

void turn(Page& page, const Rect& room) {
  const auto three = [&page](const Rect& square) {
    for (int card = 0; card < pyramidsis::most_per_turn; ++card) {
      draw_stone(page, pyramidsis::Card{card + 1},
                 spot(square, 0.26 + 0.24 * card, 0.22 + 0.28 * card, 0.52).fit(stone_aspect));
    }
  };
  const auto one_more = [&page](const Rect& square) {
    const Rect back = square.scaled(0.7).fit(stone_aspect);
    draw_stone(page, std::nullopt, back);
    badge(page, Rect::around(back.at(1, 1), 56), "1");
  };
  comic(page, room, {three, one_more});
}

void scoring(Page& page, const Rect& room) {
  draw_perched(page, {room.at(0.12, 1), 88, 1}, {5}, 1);
  draw_perched(page, {room.at(0.4, 1), 88, 2}, {5}, 2);
  draw_perched(page, {room.at(0.79, 1), 88, 3}, {2}, 2);
}

void symbols(Page& page, const Rect& room) {
  using pyramidsis::Symbol;
  const Site site{room.at(0.5, 1), 136, 2};
  draw_stone(page, pyramidsis::Card{1, Symbol::Sun}, site.place(1, 0));
  draw_stone(page, pyramidsis::Card{3, Symbol::Wave}, site.place(1, 1));
  draw_stone(page, pyramidsis::Card{2, Symbol::Sun}, site.place(2, 0));
  draw_points(page, site.place(2, 0).moved({26, 0}), 3);
}

void level_bonus(Page& page, const Rect& room) {
  draw_perched(page, {room.at(0.25, 1), 88, 2}, {2}, 3);
  draw_perched(page, {room.at(0.7, 1), 88, 3}, {3}, 4);
}

void emblem(Page& page, const Rect& room, std::string_view icon) {
  const Rect disc = room.fit(1).scaled(0.9);
  page.panel(disc, theme::rounded(theme::lit_plaque, theme::round));
  page.icon(icon, disc.scaled(0.56), theme::pale_gold);
  for (const int side : {-1, 1}) {
    draw_stone(page, pyramidsis::Card{3 + side},
               Rect::around(disc.centre() + Vec{side * 220.0, 16}, 160).fit(stone_aspect),
               {.angle = side * 9.0});
  }
}

}  // namespace pyramides::scenes::pictures
