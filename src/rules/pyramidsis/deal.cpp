#include "rules/notation.hpp"
#include "rules/pyramidsis/game.hpp"

namespace pyramides::pyramidsis {
namespace {

constexpr int symbol_count = 3;

void check_options(const Options& options) {
  notation::require_between(options.players, 1, max_players, "players");
  notation::require_between(options.first, 0, options.players - 1, "first");
  notation::require_between(options.hand, 1, hand_size, "hand");
  if (options.cards != full_deck && options.cards != small_deck) {
    throw RuleError{"cards must be 15 or 21, not " + std::to_string(options.cards)};
  }
}

void check_deal(const Deal& dealt, const Options& options) {
  if (count_of(dealt.hands) != options.players) {
    throw RuleError{"the deal has " + std::to_string(dealt.hands.size()) + " hands and needs " +
                    std::to_string(options.players)};
  }
  for (const auto& hand : dealt.hands) {
    if (count_of(hand) != options.hand) {
      throw RuleError{"a hand has " + std::to_string(hand.size()) + " cards and needs " +
                      std::to_string(options.hand)};
    }
  }
  std::vector<Card> given;
  given.reserve(full_deck);
  given.push_back(dealt.starter);
  for (const auto& hand : dealt.hands) given.insert(given.end(), hand.begin(), hand.end());
  given.insert(given.end(), dealt.pile.begin(), dealt.pile.end());
  notation::require_cards(given, deck(options), "the deal");
}

}  // namespace

std::vector<Card> deck(const Options& options) {
  std::vector<Card> cards;
  cards.reserve(full_deck);
  for (int value = 1; value <= options.levels(); ++value) {
    const int copies = options.levels() + 1 - value;
    const int marked = options.symbols && copies >= symbol_count ? symbol_count : 0;
    for (int copy = 1; copy <= copies; ++copy) {
      cards.push_back({value, copy <= marked ? static_cast<Symbol>(copy) : Symbol::None});
    }
  }
  return cards;
}

Deal deal(const Options& options, Seed seed) { return deal_with(options, Rng{seed}); }

Deal deal_with(const Options& options, Rng rng) {
  check_options(options);
  auto cards = deck(options);
  rng.shuffle(cards);

  Deal dealt;
  dealt.hands.reserve(options.players);
  auto next = cards.begin();
  for (Seat seat = 0; seat < options.players; ++seat, next += options.hand) {
    dealt.hands.emplace_back(next, next + options.hand);
  }
  dealt.starter = *next;
  dealt.pile.assign(next + 1, cards.end());
  return dealt;
}

State start(const Options& options, const Deal& dealt) {
  check_options(options);
  check_deal(dealt, options);
  State state{{.options = options, .turn = options.first}, dealt.hands, dealt.pile};
  state.scores.resize(options.players);
  state.pyramid.reserve(options.cards);
  state.pyramid.push_back({Place{1, 0}, dealt.starter});
  return state;
}

}  // namespace pyramides::pyramidsis
