#include <bit>

#include "rules/lists.hpp"
#include "rules/pyramidsis/game.hpp"
#include "rules/pyramidsis/places.hpp"

namespace pyramides::pyramidsis {
namespace {

std::vector<Action> actions_with(const Table& table, const std::vector<Card>& hand) {
  if (table.over()) return {};
  // A bit for each kind of card, in their order.
  constexpr int symbols = 4;
  unsigned kinds = 0;
  for (const Card card : hand)
    kinds |= 1U << (card.value * symbols + static_cast<int>(card.symbol));
  // At most the two ends of a base of five, and the four places above it.
  std::array<Place, 6> places;
  int free = 0;
  for_each_free_place(table, [&](Place place) { places.at(free++) = place; });

  std::vector<Action> actions;
  actions.reserve(hand.size() * free + 1);
  for (; kinds != 0; kinds &= kinds - 1) {
    const int kind = std::countr_zero(kinds);
    const Card card{kind / symbols, static_cast<Symbol>(kind % symbols)};
    for (int index = 0; index < free; ++index)
      actions.emplace_back().lay.emplace(LaidCard{places[index], card});
  }
  if (table.laid_this_turn > 0) actions.push_back(Action::end());
  return actions;
}

/// Why the action is not legal, or nothing.
std::string_view objection(const State& state, const Action& action) {
  if (state.over()) return "the game is over";
  if (!action.lay) return state.laid_this_turn > 0 ? "" : "a turn lays at least one card";
  const auto& [place, card] = *action.lay;
  if (!contains(state.hands[state.turn], card)) return "that card is not in the player's hand";
  bool is_free = false;
  for_each_free_place(state, [&](Place free) { is_free |= free == action.lay->place; });
  if (is_free) return "";
  if (card_at(state, place)) return "that place is taken";
  if (place.level < 1 || place.level > state.options.levels()) return "there is no such level";
  return place.level == 1 ? "level 1 grows only at either end of a base that is not full"
                          : "that place needs two cards beneath it";
}

template <class Tell>
void end_turn(State& state, const Tell& tell) {
  const Options& options = state.options;
  auto& hand = state.hands[state.turn];
  if (!state.pile.empty()) {
    hand.push_back(state.pile.front());
    state.pile.erase(state.pile.begin());
    tell(Drew{state.turn, hand.back()});
  }
  state.laid_this_turn = 0;

  const bool complete = count_of(state.pyramid) == options.cards;
  if (complete || (options.ending == Ending::EmptyHand && hand.empty())) {
    state.winners = leaders(state.scores);
    return tell(Ended{complete});
  }
  const Seat next = left_of(state.turn, options.players);
  if (state.hands[next].empty()) {
    tell(Passed{next});
  } else {
    state.turn = next;
  }
  tell(TurnBegan{state.turn});
}

}  // namespace

std::vector<Seat> leaders(const std::vector<int>& scores) {
  const int best = *std::max_element(scores.begin(), scores.end());
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < count_of(scores); ++seat) {
    if (scores[seat] == best) seats.push_back(seat);
  }
  return seats;
}

std::vector<Action> legal(const State& state) {
  return actions_with(state, state.hands[state.turn]);
}

std::vector<Action> legal(const View& seen) {
  std::vector<Card> hand;
  for (const SeenCard card : seen.hands[seen.turn]) {
    if (card) hand.push_back(*card);
  }
  return actions_with(seen, hand);
}

void apply(State& state, const Action& action, const Observer<Event, State>& observer) {
  if (const auto why = objection(state, action); !why.empty()) {
    throw RuleError{"'" + to_text(action) + "' is not legal: " + std::string{why}};
  }
  const auto tell = [&](const Event& event) {
    if (observer) observer(event, state);
  };
  if (!action.lay) return end_turn(state, tell);

  const LaidCard laid = *action.lay;
  const int scored = points(state, laid.card, laid.place);
  auto& hand = state.hands[state.turn];
  remove_one(hand, laid.card);
  state.pyramid.insert(std::upper_bound(state.pyramid.begin(), state.pyramid.end(), laid), laid);
  state.scores[state.turn] += scored;
  ++state.laid_this_turn;
  tell(Laid{state.turn, laid.card, laid.place, scored});
  if (state.laid_this_turn == most_per_turn || hand.empty()) end_turn(state, tell);
}

}  // namespace pyramides::pyramidsis
