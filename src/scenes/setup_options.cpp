#include "scenes/setup_options.hpp"

#include "rules/ramses/game.hpp"
#include "scenes/cards.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

using Illustration = std::function<void(const Rect&)>;

/// A picture, a title and a few words, ticked when chosen.
void illustrated_tile(Page& page, const Node& node, const std::string& blurb,
                      const Illustration& illustrate) {
  const Group touched{page, tile(page, node)};
  Rect room = node.rect.inset(18, 10);
  const bool is_large = room.h > 190;
  const bool is_upright = is_large && room.w < 2 * room.h;
  illustrate((is_upright ? room.cut_top(room.h - 100, 6)
                         : room.cut_left(is_large || room.h > 130 ? room.h : 92, 16))
                 .fit(1));
  room = room.at_most(room.w, is_large ? 120 : 100);
  const Align align = is_upright ? Align::Centre : Align::Left;
  Rect title = room.cut_top(is_large ? 48 : 38);
  if (!is_large) title.cut_right(22);
  page.text(node.label, title,
            {.size = is_large ? 42.0 : 31.0, .colour = theme::pale_gold, .align = align});
  page.text(blurb, room,
            {.size = is_large && !is_upright ? 28.0 : 23.0, .align = align, .smallest = 18});
  const Rect box = Rect::around(node.rect.at(1, 0) + Vec{-16, 14}, 44);
  page.panel(box.inset(3), theme::edged(theme::socket, theme::mist, 2.5));
  tick(page, box, page.fade(node.id + "/lit", *node.checked));
}

void rules_tile(Page& page, ramses::Options& options, ramses::Rules rules, const Rect& rect) {
  using ramses::Card;
  const bool junior = rules == ramses::Rules::Junior;
  const auto cards = junior ? std::array{Card::Hippo, Card::Lotus, Card::Cat}
                            : std::array{Card::Duel, Card::Scorpion, Card::Mummy};
  illustrated_tile(
      page,
      {.id = to_text(rules),
       .rect = rect,
       .label = junior ? page.tr("Junior") : page.tr("Classic"),
       .on_tap = [&options, rules] { options.rules = rules; },
       .checked = options.rules == rules},
      junior ? page.tr("Find the treasures, and nothing else")
             : page.tr("With duels, scorpions, mummies and scarabs"),
      [&](const Rect& picture) {
        const Rect card = picture.scaled(page.screen.portrait ? 0.74 : 0.92).fit(card_aspect);
        for (int i = 0; i < 3; ++i) {
          const double side = std::array{-1, 1, 0}[i];
          draw_card(
              page, cards[i],
              card.moved(Vec{side * (page.screen.portrait ? 0.2 : 0.52), std::abs(side) * 0.04} *
                         picture.w),
              {.angle = side * 12});
        }
      });
}

void target_stepper(Page& page, ramses::Options& options, const Rect& rect) {
  const int target = options.target.value_or(usual_target(options.rules, options.players));
  const double touch = page.screen.touch;
  plaque(page, rect, 0);
  Rect room = rect.inset(16, 8).at_most(rect.w, 190);
  const Rect title =
      rect.w > 3 * rect.h ? room.cut_left(room.w - 2 * touch - 110, 10) : room.cut_top(52, 6);
  page.label("target-title", page.tr("Cards to win"), title,
             {.size = 32, .colour = theme::pale_gold});

  room = Rect::around(room.centre(), 2 * touch + 100, touch);
  icon_button(page,
              {.id = "target-less",
               .rect = room.cut_left(touch),
               .label = page.tr("Fewer cards"),
               .on_tap = [&options, target] { options.target = target - 1; },
               .refusal = target > 1 ? "" : page.tr("It takes at least one card to win."),
               .value = std::to_string(target)},
              "minus");
  icon_button(page,
              {.id = "target-more",
               .rect = room.cut_right(touch),
               .label = page.tr("More cards"),
               .on_tap = [&options, target] { options.target = target + 1; },
               .refusal = target < ramses::largest_target(options.players)
                              ? ""
                              : page.tr("There are not enough cards for more."),
               .value = std::to_string(target)},
              "plus");
  page.describe("target", room, std::to_string(target));
  changing_text(page, "target", std::to_string(target), room, {.size = 60});
}

}  // namespace

Node switch_node(std::string id, const Rect& rect, std::string label, bool& on) {
  return {.id = std::move(id),
          .rect = rect,
          .label = std::move(label),
          .on_tap = [&on] { on = !on; },
          .checked = on};
}

void option_tile(Page& page, const Node& node, const std::string& blurb, std::string_view icon) {
  illustrated_tile(page, node, blurb, [&](const Rect& picture) {
    page.icon(icon, picture.scaled(0.66), theme::pale_gold);
  });
}

void ramses_options(Page& page, Plan& plan, const Rect& area) {
  ramses::Options& options = plan.ramses;
  Rect room = area;
  const bool portrait = page.screen.portrait;
  const double touch = page.screen.touch;
  Rect side = portrait ? room.cut_bottom(2 * touch + 82, 18) : room.cut_right(2 * touch + 230, 18);
  option_tile(page,
              switch_node("round-table", side.cut_bottom(portrait ? touch + 40 : 128, 14),
                          page.tr("Round the table"), plan.round_table),
              page.tr("Tablet flat, an edge for each"), "round-table");
  target_stepper(page, options, side);
  const auto places = grid(room, 2, portrait ? 1 : 2, 18);
  rules_tile(page, options, ramses::Rules::Junior, places[0]);
  rules_tile(page, options, ramses::Rules::Classic, places[1]);
}

void grand_options(Page& page, Plan& plan, const Rect& area) {
  grand::Options& options = plan.grand;
  const auto places = grid(area, 4, 2, 16);
  const std::array titles{page.tr("Short"), page.tr("Medium"), page.tr("Long")};
  for (int bands = 1; bands <= 3; ++bands) {
    const int cards = grand::lengths.at(bands - 1);
    illustrated_tile(page,
                     {.id = "cards-" + std::to_string(cards),
                      .rect = places[bands - 1],
                      .label = titles.at(bands - 1),
                      .on_tap = [&options, cards] { options.cards = cards; },
                      .checked = options.cards == cards},
                     page.tr.plural("{n} card", "{n} cards", cards), [&](const Rect& picture) {
                       for (int band = 0; band < bands; ++band)
                         draw_card(page, std::nullopt,
                                   picture.scaled(0.8)
                                       .fit(card_aspect)
                                       .moved({(band - (bands - 1) / 2.0) * picture.w * 0.2, 0}));
                     });
  }
  option_tile(page, switch_node("sandstorms", places[3], page.tr("Sandstorms"), options.sandstorms),
              page.tr("The board turns round after 12 and 18 cards"), "sandstorm");
}

void pyramidsis_options(Page& page, Plan& plan, const Rect& area) {
  using namespace pyramidsis;
  Options& options = plan.pyramidsis;
  const bool portrait = page.screen.portrait;
  const int count = options.players > 1 ? 6 : 3;
  const auto places = grid(
      portrait ? area.at_most(area.w, count * 150) : area.at_most(area.w, count > 3 ? area.h : 150),
      count, portrait ? 1 : 3, 14);

  const bool small = options.cards == small_deck;
  option_tile(page,
              {.id = "small-deck",
               .rect = places[0],
               .label = page.tr("Small pyramid"),
               .on_tap = [&options, small] { options.cards = small ? full_deck : small_deck; },
               .checked = small},
              page.tr("15 cards on five levels"), "pyramid-small");
  illustrated_tile(
      page, switch_node("symbols", places[1], page.tr("Symbols"), options.symbols),
      page.tr("+1 for each matching neighbour"), [&page](const Rect& picture) {
        page.sprite("symbols/sun", Rect::around(picture.at(0.5, 0.28), picture.w * 0.5));
        page.sprite("symbols/wave", Rect::around(picture.at(0.25, 0.72), picture.w * 0.46));
        page.sprite("symbols/papyrus", Rect::around(picture.at(0.75, 0.72), picture.w * 0.46));
      });
  option_tile(page,
              switch_node("level-bonus", places[2], page.tr("Level bonus"), options.level_bonus),
              page.tr("+1 for a card on its own level"), "level-bonus");
  // Alone, a hand is empty only when the pyramid is complete, and there is nobody to hide it from.
  if (options.players == 1) return;

  const bool early = options.ending == Ending::EmptyHand;
  option_tile(
      page,
      {.id = "empty-hand",
       .rect = places[3],
       .label = page.tr("Empty hand"),
       .on_tap = [&options, early] { options.ending = early ? Ending::Full : Ending::EmptyHand; },
       .checked = early},
      page.tr("Ends when a player has no card"), "empty-hand");
  option_tile(page, switch_node("open-hands", places[4], page.tr("Open hands"), options.open_hands),
              page.tr("Everybody sees both hands"), "eye");
  option_tile(page,
              switch_node("return-match", places[5], page.tr("Return match"), plan.return_match),
              page.tr("Two games, scores added"), "replay");
}

}  // namespace pyramides::scenes
