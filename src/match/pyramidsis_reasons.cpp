#include "match/pyramidsis_reasons.hpp"

#include <algorithm>

#include "rules/lists.hpp"

namespace pyramides {
namespace {

/// 0 once the pyramid is complete.
int highest_free_level(const pyramidsis::Table& table) {
  const auto places = free_places(table);
  return places.empty() ? 0 : places.back().level;
}

/// The same, with one more card there.
int highest_free_level(pyramidsis::Table table, pyramidsis::Place place) {
  table.pyramid.push_back({place});
  std::sort(table.pyramid.begin(), table.pyramid.end());
  return highest_free_level(table);
}

}  // namespace

PyramidsisReasons::PyramidsisReasons(const pyramidsis::View& seen, const pyramidsis::Action& action)
    : has_rival{seen.options.players > 1 &&
                !seen.hands[left_of(seen.turn, seen.options.players)].empty()} {
  std::vector<int> values;
  for (const pyramidsis::SeenCard card : seen.hands[seen.turn])
    values.push_back(card.value().value);
  std::sort(values.begin(), values.end());

  const int before = highest_free_level(seen);
  int after = before;
  if (action.lay) {
    const auto [place, card] = *action.lay;
    points = pyramidsis::points(seen, card, place);
    bonus = points - std::min(card.value, place.level);
    wasted = std::max(0, card.value - place.level);
    after = highest_free_level(seen, place);
    remove_one(values, card.value);
  } else {
    all_would_waste = values.front() > before;
    draws = seen.pile_size > 0;
  }
  if (after == 0) return;
  if (!values.empty() && values.back() > after) kept = values.back();

  int highest_possible = 0;
  for (const pyramidsis::Place place : free_places(seen))
    highest_possible = std::max(highest_possible, highest_free_level(seen, place));
  if (after > before) {
    opened = after;
    if (contains(values, after) && seen.laid_this_turn + 1 < pyramidsis::most_per_turn)
      follower = after;
  } else if (after < before) {
    denied = before;
  } else if (highest_possible > before) {
    left_shut = highest_possible;
  }
}

}  // namespace pyramides
