#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "rules/pyramidsis/state.hpp"

/// The pyramid in bits. The searches' tests hold `points` and `lay` equal to the rules.
namespace pyramides::pyramidsis {

/// Eight bits a level. The leftmost card of the base is always in column 1.
using Places = std::uint64_t;
inline constexpr int row_bits = 8;
inline constexpr Places base_row = 0xff;

constexpr int level_of(int bit) { return bit / row_bits + 1; }
constexpr Place place_of(int bit, int leftmost_x) {
  return {level_of(bit), leftmost_x + bit % row_bits - 1};
}

constexpr int bit_of(Place place, int leftmost_x) {
  return (place.level - 1) * row_bits + place.x - leftmost_x + 1;
}

/// Where the cards are.
struct Stack {
  /// The places taken by any card, then by each symbol.
  std::array<Places, 4> taken{};

  [[nodiscard]] Places free(int levels) const {
    const Places all = taken[0];
    const Places base = all & base_row;
    const Places ends = (base >> levels) == 0 ? base << 1U | base >> 1U : 0;
    return (ends | (all & all >> 1U) << row_bits) & ~all;
  }

  [[nodiscard]] int points(Card card, int bit, bool level_bonus) const {
    const int level = level_of(bit);
    int total = std::min(card.value, level) + (level_bonus && card.value == level ? 1 : 0);
    if (card.symbol == Symbol::None) return total;
    const Places place = Places{1} << bit;
    const Places touching = place << 1U | place >> 1U | place >> row_bits | place >> (row_bits - 1);
    for (Places alike = taken[static_cast<int>(card.symbol)] & touching; alike != 0;
         alike &= alike - 1)
      ++total;
    return total;
  }

  /// Laying on bit 0 moves every card one column to the right.
  void lay(Symbol symbol, int bit) {
    taken[0] |= Places{1} << bit;
    taken[static_cast<int>(symbol)] |= Places{1} << bit;
    if (bit != 0) return;
    for (Places& places : taken) places <<= 1U;
  }

  bool operator==(const Stack&) const = default;
};

/// Calls `visit` with each free place of the table, by level and then x.
template <class Visit>
void for_each_free_place(const Table& table, const Visit& visit) {
  const int leftmost_x = table.pyramid.front().place.x;
  Stack stack;
  for (const LaidCard& laid : table.pyramid)
    stack.taken[0] |= Places{1} << bit_of(laid.place, leftmost_x);
  for (Places free = stack.free(table.options.levels()); free != 0; free &= free - 1)
    visit(place_of(std::countr_zero(free), leftmost_x));
}

}  // namespace pyramides::pyramidsis
