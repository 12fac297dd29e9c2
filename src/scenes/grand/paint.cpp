#include "scenes/grand/paint.hpp"

#include "scenes/grand/pieces.hpp"
#include "ui/effects.hpp"

namespace pyramides::scenes::grand_scenes {
namespace {

using ui::part;

void draw_find(Page& page, Treasure treasure, const Rect& rect, const ui::SpriteStyle& style = {}) {
  page.sprite("treasures/" + to_text(treasure), rect, style);
}

/// For a treasure on the board, which faces whoever is to play.
ui::SpriteStyle upright(const Layout& layout, const Now& now, double alpha = 1) {
  return {.alpha = alpha, .angle = layout.angle_for(now.view.turn)};
}

/// Its worth shows as stars, for those who cannot read.
void draw_grand_card(Page& page, Card card, const Rect& rect) {
  page.sprite("cards/face", rect);
  draw_find(page, card.treasure, medallion_on(rect));
  const double side = rect.h * 0.17;
  const Rect row = Rect::around(rect.at(0.5, 0.88), rect.w * 0.24 * card.value, side);
  for (const Rect& star : grid(row, card.value, card.value, 0)) page.sprite("effects/star", star);
}

/// The board as a storm carries it: every place turns about the middle, and the pieces stay
/// upright.
struct Whirl {
  Vec middle;
  double angle = 0;
  double zoom = 1;

  [[nodiscard]] Rect carry(const Rect& rect) const {
    if (angle == 0) return rect;
    return Rect::around(middle + (rect.centre() - middle).turned(angle) * zoom, rect.w * zoom);
  }
};

void paint_floor(Page& page, const Layout& layout, const Now& now, const Whirl& whirl) {
  const auto* slide = now.playing<act::Slide>();
  if (slide != nullptr && slide->covered)
    draw_find(page, *slide->covered, layout.cell(slide->former_gap).scaled(0.9),
              upright(layout, now, 1 - part(now.t, 0.1, 0.6)));
  const Rect gap = whirl.carry(layout.cell(now.view.gap));
  const double opened = slide != nullptr ? part(now.t, 0.15, 0.7) : 1;
  page.panel(gap.inset(3), theme::edged(theme::flat(theme::pale_gold, 12, 0.3), theme::cream, 3),
             opened);
  if (now.view.shown)
    draw_find(page, *now.view.shown, gap.scaled(0.9), upright(layout, now, opened));
}

void paint_pyramids(Page& page, const Layout& layout, const Now& now, const Marks& marks,
                    const Whirl& whirl) {
  const auto* slide = now.playing<act::Slide>();
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (cell == now.view.gap) continue;
    Rect ground = whirl.carry(layout.cell(cell));
    if (slide != nullptr && slide->former_gap == cell)
      ground = mix(layout.cell(now.view.gap), ground, ui::smooth(part(now.t, 0, 0.75)));
    const double landed = now.playing<act::Cover>() == nullptr
                              ? 1
                              : ui::ease_out(ui::staggered(now.t, row_of(cell) + column_of(cell),
                                                           rows + columns - 1, 0.3));
    const Group handled{page, marks.effects[cell]};
    page.panel(
        ground.inset(3),
        theme::glowing(theme::edged(theme::flat(theme::pale_gold, 12, 0.55), theme::white, 4)),
        marks.lit == cell ? page.fade("lit", 1.0, 0.0) : 0);
    const auto picture = marks.pictures[cell];
    if (picture && marks.glass) draw_find(page, *picture, layout.cell(cell).scaled(0.8));
    page.sprite(marks.glass ? "board/glass" : "board/pyramid",
                ground.scaled(0.94).moved({0, page.lively(-40 * (1 - landed))}), {.alpha = landed});
    if (!picture || marks.glass) continue;
    const Rect place = Rect::around(ground.at(0.5, 0.6), ground.w * 0.56);
    const Group appearing{page, {.alpha = page.fade("glimpse/" + to_text(*picture), 1.0, 0.0)}};
    draw_glimpse_window(page, place);
    draw_find(page, *picture, place, upright(layout, now));
  }
}

void paint_weather(Page& page, const Layout& layout, const Now& now) {
  if (const auto* slide = now.playing<act::Slide>())
    sand_puff(page, layout.cell(slide->former_gap), part(now.t, 0.5, 1));
  if (const auto* look = now.playing<act::Look>()) {
    const Rect gap = layout.cell(now.view.gap);
    const double swell = ui::plateau(now.t, 0.2);
    look->lucky ? rays(page, gap.scaled(4), swell, 40 * now.t) : glow(page, gap.scaled(3), swell);
    draw_find(page, *now.view.shown, gap.scaled(0.9 + page.lively(0.8 * swell)),
              upright(layout, now));
    if (look->lucky) sparkles(page, gap.scaled(3.4), part(now.t, 0, 0.8));
  }
  if (now.playing<act::Storm>() == nullptr || page.motion.reduced) return;
  constexpr int clouds = 10;
  for (int cloud = 0; cloud < clouds; ++cloud) {
    const Vec arm = Vec{layout.frame.h * (0.3 + 0.09 * (cloud % 3)), 0}.turned(
        360.0 * cloud / clouds + 620 * now.t);
    page.sprite("effects/puff", Rect::around(layout.frame.centre() + arm, layout.frame.h * 0.26),
                {.alpha = 0.5 * ui::plateau(now.t, 0.25)});
  }
}

}  // namespace

void paint_board(Page& page, const Layout& layout, const Now& now, const Marks& marks) {
  const double storm = now.playing<act::Storm>() != nullptr ? ui::smooth(part(now.t, 0.1, 0.9)) : 0;
  const Whirl whirl{layout.frame.centre(), 180 * (page.motion.reduced ? std::round(storm) : storm),
                    1 - page.lively(0.26 * std::sqrt(ui::hump(storm)))};
  {
    const Group fading{page, {.alpha = page.motion.reduced ? std::abs(2 * storm - 1) : 1}};
    page.sprite(
        "board/grand", layout.frame.scaled(whirl.zoom),
        {.angle = 90.0 * layout.board_turn.turns + (now.view.turned ? 180 : 0) + whirl.angle});
    paint_floor(page, layout, now, whirl);
    paint_pyramids(page, layout, now, marks, whirl);
  }
  paint_weather(page, layout, now);
}

void paint_seat(Page& page, const Layout& layout, Seat seat, const Player& player, bool acts,
                const SeatScore& score, Expression expression) {
  const Page::Turned towards_him{page, layout.facing(seat)};
  const Rect& rect = layout.seats[seat];
  const std::string id = "seat-" + std::to_string(seat);
  page.describe(
      id, rect,
      page.tr("{name}: {total}", {{"name", name_of(player, page.tr)}, {"total", score.words}}));
  const double active = page.fade(id + "/turn", acts);
  plaque(page, rect, active, 20);
  Rect room = rect.inset(space::tight, space::tight);
  const bool is_tall = room.h > 90 && room.w < 2.6 * room.h;
  Rect name = is_tall ? room.cut_top(room.h - 60, space::hair) : Rect{};
  draw_avatar(page, player,
              room.cut_left(std::min({room.h, room.w * 0.3, 76.0}), space::hair).fit(1),
              expression);
  if (!is_tall && has_room_for_name(page, player, room.w)) name = room.cut_top(room.h * 0.5);
  if (name.w > 0)
    draw_name(page, player, name,
              {.size = font::detail, .align = is_tall ? Align::Centre : Align::Left});
  const bool fits = page.text_width(score.words, page.least_text()) <= room.w;
  changing_text(page, id + "/score", fits ? score.words : score.figure, room,
                {.size = font::detail,
                 .colour = theme::pale_gold,
                 .align = is_tall ? Align::Centre : Align::Left});
  turn_mark(page, rect, active);
}

void paint_cards(Page& page, const Layout& layout, const Now& now,
                 const std::function<void()>& on_tap) {
  const Seat seat = now.view.turn;
  if (layout.round && now.view.sought) {
    const Page::Turned towards_him{page, layout.facing(seat)};
    draw_find(page, now.view.sought->treasure, layout.round->edge_of(seat).goal,
              {.alpha = page.fade("edge/goal", 1.0, 0.0)});
  }
  const ui::Facing facing = layout.facing(seat, layout.card);
  const Page::Turned towards_the_player{page, facing};
  draw_card_place(page, layout.card);
  if (const auto sought = now.view.sought) {
    const std::string words = name_of(sought->treasure, page.tr) + ", " +
                              page.tr.plural("{n} point", "{n} points", sought->value);
    const Group touched{
        page, page.control({.id = "sought",
                            .rect = layout.card.at_least(page.screen.touch, page.screen.touch),
                            .label = page.tr("To find: {card}", {{"card", words}}),
                            .role = on_tap ? Role::Button : Role::Text,
                            .on_tap = on_tap})};
    draw_grand_card(page, *sought, layout.card);
  } else if (const auto* turning = now.playing<act::TurnCard>()) {
    const ui::Pose pose = page.flight(
        Rect::around(facing.upright(layout.pile).centre(), layout.pile.w, layout.pile.h),
        layout.card, now.t);
    const auto [rect, face_up] = flip(page, pose.rect, ui::smooth(now.t));
    const Group fading{page, {.alpha = pose.alpha}};
    face_up ? draw_grand_card(page, turning->card, rect) : page.sprite(page.back_of("cards"), rect);
  } else if (const auto* flight = now.playing<act::Flight>()) {
    const ui::Pose pose = page.flight(
        layout.card,
        facing.upright(layout.facing(seat).on_screen(layout.seats[seat])).fit(card_aspect), now.t);
    const Group fading{page, {.alpha = pose.alpha * (1 - part(now.t, 0.85, 1))}};
    draw_grand_card(page, flight->card, pose.rect);
  }
}

}  // namespace pyramides::scenes::grand_scenes
