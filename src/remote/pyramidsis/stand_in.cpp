#include "remote/pyramidsis/stand_in.hpp"

#include "rules/lists.hpp"

namespace pyramides::remote {
namespace {

using Stone = pyramidsis::Card;

/// The made-up cards: those of the hidden hands, and of a hidden pile.
std::vector<Stone*> hidden_cards(pyramidsis::State& state, const std::vector<Seat>& own_seats) {
  std::vector<Stone*> cards;
  for (Seat seat = 0; has_secrets(state.options) && seat < state.options.players; ++seat) {
    if (contains(own_seats, seat)) continue;
    for (Stone& card : state.hands[seat]) cards.push_back(&card);
  }
  if (state.options.open_pile) return cards;
  for (Stone& card : state.pile) cards.push_back(&card);
  return cards;
}

}  // namespace

pyramidsis::State stand_in(const pyramidsis::Options& options,
                           const std::vector<pyramidsis::View>& views) {
  std::vector<Stone> rest = deck(options);
  const auto take = [&rest](Stone card) {
    if (!contains(rest, card)) throw RuleError{"the deck has no such card"};
    remove_one(rest, card);
    return card;
  };
  pyramidsis::Deal dealt{std::vector<std::vector<Stone>>(options.players),
                         take(views.front().pyramid.front().card)};
  for (const Stone card : views.front().pile) dealt.pile.push_back(take(card));
  for (const pyramidsis::View& seen : views) {
    if (seen.options != options) throw RuleError{"the view is of another game"};
    for (Seat seat = 0; seat < options.players; ++seat) {
      for (const pyramidsis::SeenCard card : seen.hands[seat]) {
        if (card) dealt.hands[seat].push_back(take(*card));
      }
    }
  }
  for (auto& hand : dealt.hands) {
    while (count_of(hand) < options.hand && !rest.empty()) hand.push_back(take(rest.back()));
  }
  dealt.pile.insert(dealt.pile.end(), rest.begin(), rest.end());
  return start(options, dealt);
}

void furnish(pyramidsis::State& state, const pyramidsis::Action& action,
             std::span<const pyramidsis::Event> events, const std::vector<Seat>& own_seats) {
  const std::vector<Stone*> hidden = hidden_cards(state, own_seats);
  const auto fetch = [&hidden](Stone wanted, Stone& place) {
    const auto found = std::find_if(hidden.begin(), hidden.end(),
                                    [wanted](const Stone* card) { return *card == wanted; });
    if (found != hidden.end() && contains(hidden, &place)) std::swap(**found, place);
  };
  auto& hand = state.hands[state.turn];
  if (action.lay && !hand.empty() && !contains(hand, action.lay->card))
    fetch(action.lay->card, hand.front());
  for (const pyramidsis::Event& event : events) {
    const auto* drew = std::get_if<pyramidsis::Drew>(&event);
    if (drew != nullptr && drew->card && !state.pile.empty())
      fetch(*drew->card, state.pile.front());
  }
}

bool is_foreseen(std::span<const pyramidsis::Event> /*history*/,
                 std::span<const pyramidsis::Event> events) {
  return reveals_nothing(events);
}

}  // namespace pyramides::remote
