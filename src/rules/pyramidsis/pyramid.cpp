#include "rules/pyramidsis/game.hpp"
#include "rules/pyramidsis/places.hpp"

namespace pyramides::pyramidsis {

std::optional<Card> card_at(const Table& table, Place place) {
  for (const LaidCard& laid : table.pyramid) {
    if (laid.place == place) return laid.card;
  }
  return std::nullopt;
}

std::vector<Place> free_places(const Table& table) {
  std::vector<Place> places;
  for_each_free_place(table, [&places](Place place) { places.push_back(place); });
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
