#include "rules/pyramidsis/pyramid.hpp"

#include <bit>

#include "rules/pyramidsis/game.hpp"

namespace pyramides::pyramidsis {

std::optional<Card> card_at(const Table& table, Place place) {
  for (const LaidCard& laid : table.pyramid) {
    if (laid.place == place) return laid.card;
  }
  return std::nullopt;
}

FreePlaces::FreePlaces(const Table& table) {
  // A bit for each card, by level. The leftmost card of the base is bit 1.
  std::array<unsigned, 8> rows{};
  const int origin = table.pyramid.front().place.x - 1;
  for (const auto& [place, card] : table.pyramid) rows.at(place.level) |= 1U << (place.x - origin);

  const int levels = table.options.levels();
  for (int level = 1; level <= levels; ++level) {
    const unsigned base_ends = (rows[1] >> levels) == 0 ? rows[1] << 1U | rows[1] >> 1U : 0;
    const unsigned borne = level == 1 ? base_ends : rows[level - 1] & rows[level - 1] >> 1U;
    for (unsigned free = borne & ~rows[level]; free != 0; free &= free - 1)
      places_.at(count_++) = {level, origin + std::countr_zero(free)};
  }
}

std::vector<Place> free_places(const Table& table) {
  const FreePlaces places{table};
  return {places.begin(), places.end()};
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
