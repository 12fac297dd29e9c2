#include "scenes/cards.hpp"

#include "rules/ramses/names.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

std::string name_of(ramses::Treasure treasure, const text::Translator& tr) {
  return name_of(card_of(treasure), tr);
}

std::string name_of(grand::Treasure treasure, const text::Translator& tr) {
  using text::translatable;
  constexpr std::array further{translatable("the falcon"), translatable("the harp"),
                               translatable("the necklace"), translatable("the eye")};
  const int beyond = static_cast<int>(treasure) - static_cast<int>(ramses::all_treasures.size());
  return beyond < 0 ? name_of(static_cast<ramses::Treasure>(treasure), tr) : tr(further.at(beyond));
}

std::string name_of(ramses::Card card, const text::Translator& tr) {
  using text::translatable;
  constexpr std::array names{
      translatable("the mask"),      translatable("the cat"),  translatable("the hippo"),
      translatable("the crocodile"), translatable("the boat"), translatable("the vase"),
      translatable("the lotus"),     translatable("the ankh"), translatable("the duel"),
      translatable("the scorpion"),  translatable("the mummy")};
  return tr(names.at(static_cast<int>(card)));
}

std::string name_of(pyramidsis::Card card, const text::Translator& tr) {
  using text::translatable;
  constexpr std::array names{translatable("Card {value}"), translatable("Card {value} with a sun"),
                             translatable("Card {value} with a wave"),
                             translatable("Card {value} with a papyrus")};
  return tr(names.at(static_cast<int>(card.symbol)), {{"value", std::to_string(card.value)}});
}

void draw_treasure(Page& page, ramses::Treasure treasure, const Rect& rect,
                   const ui::SpriteStyle& style) {
  page.sprite("treasures/" + to_text(treasure), rect, style);
}

Rect medallion_on(const Rect& card) {
  return Rect::around(card.centre(), card.w * 0.86, card.h * 0.86 * card_aspect);
}

void draw_card(Page& page, std::optional<ramses::Card> card, const Rect& rect,
               const ui::SpriteStyle& style) {
  if (!card) return page.sprite("cards/back", rect, style);
  if (!is_treasure(*card)) return page.sprite("cards/" + to_text(*card), rect, style);
  page.sprite("cards/face", rect, style);
  draw_treasure(page, treasure_on(*card), medallion_on(rect), style);
}

void draw_stone(Page& page, pyramidsis::SeenCard card, const Rect& rect,
                const ui::SpriteStyle& style) {
  page.sprite("stones/" + (card ? std::to_string(card->value) : "back"), rect, style);
  if (!card || card->symbol == pyramidsis::Symbol::None) return;
  constexpr std::array symbols{"", "symbols/sun", "symbols/wave", "symbols/papyrus"};
  const Vec corner = rect.centre() + (rect.at(0.82, 0.24) - rect.centre()).turned(style.angle);
  page.sprite(symbols.at(static_cast<int>(card->symbol)),
              Rect::around(corner, rect.w * 0.29, rect.h * 0.29 * stone_aspect), style);
}

Flip flip(const Page& page, const Rect& rect, double t) {
  const double width = page.motion.reduced ? 1 : std::abs(std::cos(t * ui::pi));
  return {Rect::around(rect.centre(), rect.w * width, rect.h), t >= 0.5};
}

void draw_card_place(Page& page, const Rect& rect) {
  page.panel(rect.inset(4), theme::edged(theme::flat(theme::night, 14, 0.85), theme::dusk, 2.5));
  page.icon("help", rect.scaled(0.4), theme::dusk);
}

void draw_pile(Page& page, const std::string& back, const Rect& rect, int cards) {
  page.panel(rect.inset(3), theme::edged(theme::flat(theme::night, 12, 0.85), theme::dusk, 2.5));
  for (int layer = std::min(cards, 3) - 1; layer >= 0; --layer)
    page.sprite(back, rect.moved(Vec{3, 4} * layer));
  badge(page, Rect::around(rect.at(1, 1) - Vec{14, 10}, 44), std::to_string(cards));
}

}  // namespace pyramides::scenes
