#include "rules/lists.hpp"
#include "rules/pyramidsis/game.hpp"

namespace pyramides::pyramidsis {

std::optional<Card> card_at(const Table& table, Place place) {
  for (const LaidCard& laid : table.pyramid) {
    if (laid.place == place) return laid.card;
  }
  return std::nullopt;
}

std::vector<Place> free_places(const Table& table) {
  const auto& laid = table.pyramid;
  std::vector<Place> places;
  const auto base_width = std::count_if(laid.begin(), laid.end(),
                                        [](const LaidCard& card) { return card.place.level == 1; });
  if (base_width < table.options.levels()) {
    places = {{1, laid.front().place.x - 1}, {1, laid[base_width - 1].place.x + 1}};
  }
  for (int i = 0; i + 1 < count_of(laid); ++i) {
    const auto [level, x] = laid[i].place;
    const Place above{level + 1, x};
    if (laid[i + 1].place == Place{level, x + 1} && !card_at(table, above)) places.push_back(above);
  }
  return places;
}

int points(const Table& table, Card card, Place place) {
  const auto [level, x] = place;
  int total = std::min(card.value, level);
  if (table.options.level_bonus && card.value == level) ++total;
  if (card.symbol == Symbol::None) return total;
  for (const Place touching :
       {Place{level, x - 1}, Place{level, x + 1}, Place{level - 1, x}, Place{level - 1, x + 1}}) {
    const auto neighbour = card_at(table, touching);
    if (neighbour && neighbour->symbol == card.symbol) ++total;
  }
  return total;
}

}  // namespace pyramides::pyramidsis
