#include "scenes/pyramidsis/pieces.hpp"

#include "rules/lists.hpp"
#include "scenes/parts/faces.hpp"

#include <array>

namespace pyramides::scenes {

std::string name_of(pyramidsis::Card card, const text::Translator& tr) {
  using text::translatable;
  constexpr std::array names{translatable("Card {value}"), translatable("Card {value} with a sun"),
                             translatable("Card {value} with a wave"),
                             translatable("Card {value} with a papyrus")};
  return tr(names.at(static_cast<int>(card.symbol)), {{"value", std::to_string(card.value)}});
}

void draw_stone(Page& page, pyramidsis::SeenCard card, const Rect& rect,
                const ui::SpriteStyle& style) {
  page.sprite(card ? "stones/" + std::to_string(card->value) : page.back_of("stones"), rect, style);
  if (!card || card->symbol == pyramidsis::Symbol::None) return;
  constexpr std::array symbols{"", "symbols/sun", "symbols/wave", "symbols/papyrus"};
  const Vec corner = rect.centre() + (rect.at(0.82, 0.24) - rect.centre()).turned(style.angle);
  page.sprite(symbols.at(static_cast<int>(card->symbol)),
              Rect::around(corner, rect.w * 0.29, rect.h * 0.29 * stone_aspect), style);
}

Builders builders_in(const std::vector<pyramidsis::Event>& events) {
  Builders builders;
  for (const pyramidsis::Event& event : events) {
    if (const auto* laid = std::get_if<pyramidsis::Laid>(&event))
      builders[laid->place] = laid->seat;
  }
  return builders;
}

void draw_laid(Page& page, const pyramidsis::LaidCard& laid, const Rect& rect,
               const Builders& builders, const Plan& plan) {
  draw_stone(page, laid.card, rect);
  const auto builder = builders.find(laid.place);
  if (builder != builders.end() && plan.seats() > 1)
    draw_avatar(page, plan.players.at(builder->second),
                Rect::around(rect.at(0.16, 0.2), rect.w * 0.29));
}

void draw_small_pyramid(Page& page, const pyramidsis::Table& table, const Rect& site,
                        const Builders& builders, const Plan& plan,
                        const std::vector<pyramidsis::LaidCard>& old) {
  const Rect whole = site.fit(stone_aspect);
  const Vec size = whole.size() * (1.0 / table.options.levels());
  const auto is_base = [](const pyramidsis::LaidCard& laid) { return laid.place.level == 1; };
  const double middle =
      table.pyramid.front().place.x +
      static_cast<double>(std::count_if(table.pyramid.begin(), table.pyramid.end(), is_base)) / 2;
  for (const pyramidsis::LaidCard& laid : table.pyramid) {
    const auto [level, x] = laid.place;
    const Group dimmed{page, {.alpha = contains(old, laid) ? 0.4 : 1}};
    draw_laid(page, laid,
              {whole.centre().x + (x + (level - 1) / 2.0 - middle) * size.x,
               whole.bottom() - level * size.y, size.x, size.y},
              builders, plan);
  }
}

}  // namespace pyramides::scenes
