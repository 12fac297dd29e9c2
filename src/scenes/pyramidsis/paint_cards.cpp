#include "rules/lists.hpp"
#include "scenes/pyramidsis/paint.hpp"
#include "scenes/pyramidsis/pieces.hpp"
#include "ui/effects.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

using ui::part;

double dealt_share(const Now& now, Seat seat, int index) {
  if (now.playing<act::Deal>() == nullptr) return 1;
  const int players = now.view.options.players;
  return ui::staggered(part(now.t, 0, 0.7), index * players + seat, now.view.options.hand * players,
                       0.4);
}

/// The tilt of a card in a hand that lies in one row.
double fan_angle(const Layout& layout, const Rect& slot) {
  return layout.button_row ? 0 : (slot.centre().x - layout.hand.centre().x) / layout.hand.w * 9;
}

Rect fanned(const Layout& layout, const Rect& slot) {
  const double angle = fan_angle(layout, slot);
  return layout.button_row ? slot : slot.moved({0, angle * angle * 0.7 - 4});
}

/// Where a card of the hand is drawn while its neighbours close up or make room. Empty for the
/// card that is in the air.
std::optional<Rect> shifting_slot(const Layout& layout, const Now& now, int index, int count) {
  const Rect home = layout.hand_slots(count)[index];
  const double t = ui::smooth(now.t);
  if (const auto* lay = now.playing<act::Lay>()) {
    return mix(layout.hand_slots(count + 1)[index < lay->slot ? index : index + 1], home, t);
  }
  const auto* draw = now.playing<act::Draw>();
  const auto* back = now.playing<act::TakeBack>();
  if (draw == nullptr && back == nullptr) return home;
  const int arriving = draw != nullptr ? draw->slot : back->slot;
  if (index == arriving) return std::nullopt;
  return mix(layout.hand_slots(count - 1)[index < arriving ? index : index - 1], home, t);
}

void fly_stone(Page& page, SeenCard card, const Rect& from, const Rect& to, double t,
               bool turns_over = false) {
  const ui::Pose pose = page.flight(from, to, t);
  const Flip turned = turns_over ? flip(page, pose.rect, ui::smooth(t)) : Flip{pose.rect, true};
  draw_stone(page, turned.face_up ? card : std::nullopt, turned.rect, {.alpha = pose.alpha});
}

void fly_points(Page& page, const Rect& card, const Rect& score, int points, double t) {
  const Rect start = Rect::around(card.at(0.5, 0), 72);
  const ui::Pose pose =
      page.flight(start, Rect::around(score.at(0, 0.5) + Vec{50, 0}, 72), part(t, 0.35, 1));
  const Group popping{page,
                      {.alpha = pose.alpha * ui::plateau(t, 0.08),
                       .zoom = 1 - page.lively(1 - ui::overshoot(part(t, 0, 0.25))),
                       .pivot = pose.rect.centre()}};
  page.panel(pose.rect, theme::glowing(theme::gold_button));
  page.text("+" + std::to_string(points), pose.rect.inset(space::snug),
            {.size = font::body, .colour = theme::ink});
}

/// At least `count` places, in full rows that are read from the left.
std::vector<Rect> queue_places(const Rect& area, int count) {
  const double width = best_grid(area, std::max(count, 6), stone_aspect, space::hair)[0].w;
  const int columns = static_cast<int>(std::lround((area.w + space::hair) / (width + space::hair)));
  return grid(area, (std::max(count, 6) + columns - 1) / columns * columns, columns, space::hair);
}

}  // namespace

void paint_seats(Page& page, const Layout& layout, const Now& now, const Plan& plan) {
  const View& seen = now.view;
  for (Seat seat = 0; seat < seen.options.players; ++seat) {
    const SeatPanel& panel = layout.seats[seat];
    const Player& player = plan.players[seat];
    const auto& hand = seen.hands[seat];
    const std::string id = "seat-" + std::to_string(seat);
    std::string summary =
        page.tr("{name}: {total}",
                {{"name", name_of(player, page.tr)},
                 {"total", page.tr.plural("{n} point", "{n} points", seen.scores[seat])}}) +
        ", " + page.tr.plural("{n} card", "{n} cards", count_of(hand));
    for (const SeenCard card : hand)
      summary += seen.options.open_hands ? ", " + name_of(*card, page.tr) : "";
    page.describe(id, panel.plaque, summary);

    const double active = page.fade(id + "/turn", seen.turn == seat && !seen.over());
    plaque(page, panel.plaque, active);
    const bool scores = seen.turn == seat && now.playing<act::Score>() != nullptr;
    draw_avatar(page, player, panel.avatar,
                scores && (!now.deed || !player.bot) ? Expression::Happy : now.expression_of(seat));
    turn_mark(page, panel.plaque, active);
    if (has_room_for_name(page, player, panel.name.w))
      draw_name(page, player, panel.name, {.size = font::detail, .align = Align::Left});
    Rect score = panel.score;
    page.sprite("effects/star", score.cut_left(32, space::tight).fit(1));
    changing_text(page, id + "/score", std::to_string(seen.scores[seat]), score,
                  {.size = font::title, .colour = theme::pale_gold, .align = Align::Left});
    for (int i = 0; i < count_of(panel.cards); ++i) {
      const bool held = i < count_of(hand);
      const double presence = page.fade(id + "/card-" + std::to_string(i), held);
      if (dealt_share(now, seat, i) < 1) continue;
      draw_stone(page, held && seen.options.open_hands ? hand[i] : std::nullopt, panel.cards[i],
                 {.alpha = presence});
    }
  }
}

void paint_open_pile(Page& page, const Layout& layout, const View& seen) {
  if (layout.queue.w == 0) return;
  std::string words;
  for (const Card card : seen.pile) words += ", " + name_of(card, page.tr);
  page.describe("next-cards", layout.queue, page.tr("Cards to come") + words);
  plaque(page, layout.queue, 0);
  const auto places = queue_places(layout.queue.inset(space::tight, 6), count_of(seen.pile));
  for (int index = 0; index < count_of(seen.pile); ++index) {
    // Keyed from the bottom, so that the others glide up as the first is drawn.
    const Rect place = page.glide("queue-" + std::to_string(count_of(seen.pile) - index),
                                  places[index].fit(stone_aspect));
    if (index == 0) page.panel(place.inset(-3), theme::glowing(theme::flat(theme::pale_gold, 6)));
    draw_stone(page, seen.pile[index], place);
  }
}

void paint_counter(Page& page, const Layout& layout, const View& seen) {
  const std::string words = page.tr.plural("{n} of 3 laid", "{n} of 3 laid", seen.laid_this_turn);
  page.describe("laid", layout.counter, words);
  plaque(page, layout.counter, 0);
  Rect room = layout.counter.inset(space::snug, space::tight);
  const auto marks = grid(room.cut_top(32, space::hair).at_most(138, 32), most_per_turn,
                          most_per_turn, space::tight);
  for (int i = 0; i < most_per_turn; ++i) {
    page.panel(marks[i], theme::rounded(theme::socket, 6));
    page.panel(marks[i], theme::edged(theme::flat(theme::gold, 6), theme::cream, 2.5),
               page.fade("laid-" + std::to_string(i), i < seen.laid_this_turn));
  }
  const bool fits = page.text_width(words, page.least_text()) <= room.w;
  changing_text(
      page, "laid",
      fits ? words : std::to_string(seen.laid_this_turn) + " / " + std::to_string(most_per_turn),
      room, {.size = font::detail});
}

void paint_hand(Page& page, const Layout& layout, const Now& now, Seat seat,
                const std::vector<Handling>& handling) {
  if (now.playing<act::Deal>() != nullptr) return;
  const auto& hand = now.view.hands[seat];
  const int count = count_of(hand);
  const double spread = now.playing<act::FanOut>() != nullptr     ? ui::ease_out(now.t)
                        : now.playing<act::FoldAway>() != nullptr ? 1 - ui::ease_in(now.t)
                                                                  : 1;
  for (const bool on_top : {false, true}) {
    for (int i = 0; i < count; ++i) {
      const Handling hands = handling.empty() ? Handling{} : handling[i];
      const auto slot = seat == now.view.turn ? shifting_slot(layout, now, i, count)
                                              : layout.hand_slots(count)[i];
      if (!hand[i] || !slot || (hands.picked > 0) != on_top) continue;
      const Rect stack = Rect::around(layout.hand.at(0.5, 1), slot->w, slot->h);
      const Rect place = mix(*slot, stack, page.lively(1 - spread));
      const Rect rect = mix(fanned(layout, place), place, hands.picked);
      const Group handled{page, hands.effect};
      page.panel(rect.inset(-4), theme::glowing(theme::flat(theme::pale_gold, rect.w * 0.1)),
                 hands.picked);
      draw_stone(
          page, hand[i], rect,
          {.alpha = part(spread, 0, 0.5), .angle = fan_angle(layout, place) * (1 - hands.picked)});
    }
  }
}

void paint_flights(Page& page, const Layout& layout, const Camera& camera, const Now& now,
                   const Plan& plan) {
  const View& seen = now.view;
  const auto& hand = seen.hands[seen.turn];
  const bool from_panel = holder(seen, plan) != seen.turn;
  const auto slot = [&](int index, int count) {
    return from_panel ? layout.seats[seen.turn].cards.at(count - 1)
                      : fanned(layout, layout.hand_slots(count)[index]);
  };
  if (const auto* lay = now.playing<act::Lay>()) {
    fly_stone(
        page, lay->laid.card,
        lay->dropped_at.value_or(slot(lay->slot, count_of(hand) + 1).moved({0, -picked_rise})),
        camera.rect_of(lay->laid.place), now.t, from_panel && !seen.options.open_hands);
  } else if (const auto* back = now.playing<act::TakeBack>()) {
    fly_stone(page, back->laid.card, camera.rect_of(back->laid.place),
              slot(back->slot, count_of(hand)), now.t);
  } else if (const auto* draw = now.playing<act::Draw>()) {
    fly_stone(page, hand[draw->slot], layout.pile, slot(draw->slot, count_of(hand)), now.t,
              hand[draw->slot].has_value());
  } else if (const auto* score = now.playing<act::Score>()) {
    fly_points(page, camera.rect_of(score->place), layout.seats[seen.turn].score, score->points,
               now.t);
  } else if (now.playing<act::Deal>() != nullptr) {
    const int each = seen.options.hand;
    for (int dealt = 0; dealt < each * seen.options.players; ++dealt) {
      const double t = dealt_share(now, dealt / each, dealt % each);
      if (t > 0 && t < 1)
        fly_stone(page, std::nullopt, layout.pile,
                  layout.seats[dealt / each].cards.at(dealt % each), t);
    }
    const LaidCard& starter = seen.pyramid.front();
    if (now.t > 0.6)
      fly_stone(page, starter.card, layout.pile, camera.rect_of(starter.place),
                part(now.t, 0.6, 0.95), true);
  }
}

}  // namespace pyramides::scenes::pyramidsis_scenes
