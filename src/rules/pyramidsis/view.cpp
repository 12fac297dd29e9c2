#include "rules/lists.hpp"
#include "rules/pyramidsis/game.hpp"

namespace pyramides::pyramidsis {
namespace {

bool sees_hand(const Options& options, Viewer viewer, Seat owner) {
  return !has_secrets(options) || viewer == owner;
}

}  // namespace

View view(const State& state, Viewer viewer) {
  View seen{static_cast<const Table&>(state), {}, count_of(state.pile)};
  if (state.options.open_pile) seen.pile = state.pile;
  for (Seat seat = 0; seat < state.options.players; ++seat) {
    const auto& cards = state.hands[seat];
    auto& hand = seen.hands.emplace_back(cards.size());
    if (!sees_hand(state.options, viewer, seat)) continue;
    std::copy(cards.begin(), cards.end(), hand.begin());
    std::sort(hand.begin(), hand.end(), [](SeenCard a, SeenCard b) { return *a < *b; });
  }
  return seen;
}

Event as_seen(const Event& event, const Options& options, Viewer viewer) {
  const auto* drew = std::get_if<Drew>(&event);
  if (drew != nullptr && !options.open_pile && !sees_hand(options, viewer, drew->seat))
    return Drew{drew->seat, {}};
  return event;
}

}  // namespace pyramides::pyramidsis
