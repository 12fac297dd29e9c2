#include "match/record.hpp"

#include "rules/lists.hpp"

namespace pyramides {

int Record::moves() const {
  return std::visit([](const auto& game) { return count_of(game.actions()); }, match);
}

std::vector<Seat> Record::winners() const {
  return std::visit([](const auto& game) { return view(game.state(), {}).winners; }, match);
}

std::vector<int> Record::scores() const {
  if (const auto* building = std::get_if<Match<pyramidsis::Pyramidsis>>(&match))
    return building->state().scores;
  std::vector<int> cards;
  for (const auto& hand : std::get<Match<ramses::Ramses>>(match).state().open.hands)
    cards.push_back(count_of(hand));
  return cards;
}

}  // namespace pyramides
