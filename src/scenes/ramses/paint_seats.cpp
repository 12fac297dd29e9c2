#include "rules/lists.hpp"
#include "scenes/ramses/paint.hpp"
#include "scenes/ramses/pieces.hpp"
#include "scenes/ramses/wording.hpp"
#include "ui/effects.hpp"

namespace pyramides::scenes::ramses_scenes {
namespace {

std::string summary(const text::Translator& tr, const View& seen, Seat seat, const Player& player) {
  std::string words = still_to_win(seen, seat, name_of(player, tr), tr);
  if (seen.rules == Rules::Together) words = name_of(player, tr) + ": " + words;
  for (const Treasure treasure : seen.hands[seat]) words += ", " + name_of(treasure, tr);
  if (seen.scarabs[seat]) words += ", " + tr("a scarab");
  return words;
}

void paint_hand(Page& page, const SeatPanel& panel, const Now& now, Seat seat) {
  const auto& hand = cards_on_show(now.view, seat);
  int staked = -1;
  for (const Stake& stake : now.view.stakes) {
    if (stake.seat == seat && !stake.borrowed) staked = index_in(hand, stake.treasure);
  }
  for (const Rect& slot : panel.slots) page.panel(slot.inset(1), theme::socket);
  for (int slot = 0; slot < count_of(hand); ++slot) {
    // Keyed by card, so that the others glide up when one is lost.
    const auto earlier_twins = std::count(hand.begin(), hand.begin() + slot, hand[slot]);
    const std::string key =
        "seat-" + std::to_string(seat) + "/" + to_text(hand[slot]) + std::to_string(earlier_twins);
    draw_treasure(page, hand[slot], page.glide(key, panel.slots[slot]),
                  {.alpha = page.fade(key + "/there", slot == staked ? 0.35 : 1.0)});
  }
  const auto* cheer = now.playing<act::Cheer>();
  if (cheer != nullptr && (cheer->seat == seat || now.view.rules == Rules::Together))
    sparkles(page, panel.slots[hand.size() - 1].scaled(2.6), now.t);
}

void paint_seat(Page& page, const SeatPanel& panel, const Now& now, Seat seat, const Player& player,
                bool shows_scarab, bool shows_cards) {
  const std::string id = "seat-" + std::to_string(seat);
  Rect own = panel.plaque;
  if (!shows_scarab) own.cut_right(page.screen.touch);
  page.describe(id, own, summary(page.tr, now.view, seat, player));

  const auto* cheer = now.playing<act::Cheer>();
  const auto* sting = now.playing<act::Sting>();
  const bool cheers =
      cheer != nullptr && (cheer->seat == seat || now.view.rules == Rules::Together);
  const bool stung = sting != nullptr && sting->seat == seat;
  const Group reacting{page,
                       {.offset = {stung ? page.lively(12 * ui::wobble(now.t, 6)) : 0,
                                   cheers ? page.lively(-10 * ui::hump(now.t)) : 0}}};

  const double active = page.fade(id + "/turn", now.view.turn == seat);
  plaque(page, panel.plaque, active);
  draw_avatar(page, player, panel.avatar, cheers ? Expression::Happy : now.expression_of(seat));
  turn_mark(page, panel.plaque, active);
  if (has_room_for_name(page, player, panel.name.w))
    draw_name(page, player, panel.name, {.size = font::body, .align = Align::Left});
  const double has_scarab = page.fade(id + "/scarab", shows_scarab && now.view.scarabs[seat]);
  page.panel(panel.scarab, theme::edged(theme::flat(theme::cream), theme::ink, 2.5), has_scarab);
  page.sprite("creatures/scarab", panel.scarab.scaled(0.88), {.alpha = has_scarab});
  if (shows_cards) paint_hand(page, panel, now, seat);
}

}  // namespace

void paint_seats(Page& page, const Layout& layout, const Now& now, const Plan& plan,
                 const std::vector<Seat>& with_buttons) {
  if (now.view.daylight) {
    const Page::Turned towards_the_player{page, layout.facing(now.view.turn, layout.sky)};
    paint_sky(page, layout.sky, *now.view.daylight,
              plan.options<Ramses>().daylight.value_or(longest_day));
  }
  if (layout.team) {
    plaque(page, *layout.team, 0);
    paint_hand(page, layout.seats[0], now, 0);
  }
  for (Seat seat = 0; seat < now.view.players(); ++seat) {
    const Page::Turned towards_him{page, layout.facing(seat)};
    paint_seat(page, layout.seats[seat], now, seat, plan.players[seat],
               !contains(with_buttons, seat), !layout.team);
  }
}

}  // namespace pyramides::scenes::ramses_scenes
