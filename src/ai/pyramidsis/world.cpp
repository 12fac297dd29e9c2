#include "ai/pyramidsis/world.hpp"

#include "rules/lists.hpp"

namespace pyramides::ai {
namespace {

using pyramidsis::Card;
using pyramidsis::Places;
using pyramidsis::Symbol;

// A hand has three bits for each plain value, then one for each of the twelve cards with a symbol.
// A card's kind is the lowest of its bits.
constexpr int plain_bits = 18;
constexpr std::uint32_t plain_kinds = 0111111;

constexpr int kind_of(Card card) {
  return card.symbol == Symbol::None
             ? 3 * (card.value - 1)
             : plain_bits + 4 * (static_cast<int>(card.symbol) - 1) + card.value - 1;
}

constexpr Card card_of(int kind) {
  if (kind < plain_bits) return {kind / 3 + 1};
  return {(kind - plain_bits) % 4 + 1, static_cast<Symbol>((kind - plain_bits) / 4 + 1)};
}

constexpr auto cards_by_kind = [] {
  std::array<Card, 32> cards;
  for (int kind = 0; kind < count_of(cards); ++kind) cards[kind] = card_of(kind);
  return cards;
}();

/// Of the cards of one symbol, only the nearest to a level, from above and from below, are worth
/// laying on it. A higher one scores no more, and is worth as much or more later. A lower one gives
/// up now all that it could save for later. The level bonus spoils this, unless a card fits
/// exactly.
constexpr std::uint32_t nearest_cards(std::uint32_t kinds, int exact_kind, bool level_bonus) {
  const std::uint32_t exact = 1U << exact_kind;
  if ((kinds & exact) != 0) return exact;
  if (level_bonus) return kinds;
  const std::uint32_t below = kinds & (exact - 1);
  const std::uint32_t above = kinds & ~below;
  return (above & ~(above - 1)) | (below == 0 ? 0 : 1U << (31 - std::countl_zero(below)));
}

constexpr std::uint32_t kinds_in(std::uint32_t hand) {
  return ((hand | hand >> 1U | hand >> 2U) & plain_kinds) | hand >> plain_bits << plain_bits;
}

/// The same pyramid, seen from behind.
constexpr Places mirrored(Places taken) {
  const int width = 63 - std::countl_zero(taken & pyramidsis::base_row);
  taken = (taken & 0x0f0f0f0f0f0fU) << 4U | (taken >> 4U & 0x0f0f0f0f0f0fU);
  taken = (taken & 0x333333333333U) << 2U | (taken >> 2U & 0x333333333333U);
  taken = (taken & 0x555555555555U) << 1U | (taken >> 1U & 0x555555555555U);
  // Each level is one card narrower than the one beneath.
  taken = (taken & 0x00ff00ff00ffU) | (taken & 0xff00ff00ff00U) >> 1U;
  taken = (taken & 0xffffU) | (taken & 0xffff0000U) >> 2U | (taken & 0xffff00000000U) >> 4U;
  return taken >> (6 - width);
}

constexpr std::uint64_t blend(std::uint64_t hash, std::uint64_t more) {
  hash = (hash ^ more) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 29U;
}

}  // namespace

World::World(const pyramidsis::State& state)
    : options_{state.options}, leftmost_x_{state.pyramid.front().place.x} {
  for (const auto& [place, card] : state.pyramid)
    start_.stack.lay(card.symbol, bit_of(place, leftmost_x_));
  for (Seat seat = 0; seat < options_.players; ++seat) {
    for (const Card card : state.hands[seat])
      start_.hands[seat == state.turn ? 0 : 1] += 1U << kind_of(card);
  }
  start_.laid = static_cast<std::uint8_t>(state.laid_this_turn);
  start_.left =
      static_cast<std::uint8_t>(state.over() ? 0 : options_.cards - count_of(state.pyramid));

  for (const Card card : state.pile) pile_.push_back(1U << kind_of(card));
  pile_keys_.resize(pile_.size() + 1);
  pile_cards_.resize(pile_.size() + 1);
  for (int drawn = count_of(pile_) - 1; drawn >= 0; --drawn) {
    pile_keys_[drawn] = blend(pile_keys_[drawn + 1], pile_[drawn]);
    pile_cards_[drawn] = pile_cards_[drawn + 1] + pile_[drawn];
  }
}

template <class Choose>
void World::list_chosen(const Position& position, Moves& moves, Choose choose) const {
  moves.count = 0;
  const auto insert = [&moves](Move move) {
    int at = moves.count++;
    for (; at > 0 && moves.list[at - 1].promise < move.promise; --at)
      moves.list[at] = moves.list[at - 1];
    moves.list[at] = move;
  };
  if (position.laid > 0) insert({.promise = 127});

  const std::uint32_t held = kinds_in(position.hands[0]);
  for (Places places = position.stack.free(options_.levels()); places != 0; places &= places - 1) {
    const int bit = std::countr_zero(places);
    const int level = pyramidsis::level_of(bit);
    for (std::uint32_t kinds = choose(held, level); kinds != 0; kinds &= kinds - 1) {
      const int kind = std::countr_zero(kinds);
      const Card card = cards_by_kind[kind];
      const int points = position.stack.points(card, bit, options_.level_bonus);
      // Waste neither the card nor the place; then take the most.
      const int promise = 8 * (points - card.value) + 3 * (points - level) + points;
      insert({static_cast<std::uint8_t>(kind), static_cast<std::uint8_t>(bit),
              static_cast<std::int8_t>(points), static_cast<std::int8_t>(promise)});
    }
  }
}

void World::list_moves(const Position& position, Moves& moves) const {
  list_chosen(position, moves, [](std::uint32_t held, int /*level*/) { return held; });
}

void World::list_sound_moves(const Position& position, Moves& moves) const {
  list_chosen(position, moves, [this](std::uint32_t held, int level) {
    std::uint32_t kinds = nearest_cards(held & plain_kinds, kind_of({level}), options_.level_bonus);
    if (held >> plain_bits == 0) return kinds;
    for (const Symbol symbol : {Symbol::Sun, Symbol::Wave, Symbol::Papyrus}) {
      kinds |= nearest_cards(held & 0xfU << kind_of({1, symbol}), kind_of({level, symbol}),
                             options_.level_bonus);
    }
    return kinds;
  });
}

bool World::play(Position& position, Move move) const {
  if (move.kind == Move::end_turn) return end_turn(position);
  position.stack.lay(cards_by_kind[move.kind].symbol, move.bit);
  position.hands[0] -= 1U << move.kind;
  --position.left;
  return (++position.laid == pyramidsis::most_per_turn || position.hands[0] == 0) &&
         end_turn(position);
}

bool World::end_turn(Position& position) const {
  if (position.drawn < pile_.size()) position.hands[0] += pile_[position.drawn++];
  position.laid = 0;
  if (position.hands[0] == 0 && options_.ending == pyramidsis::Ending::EmptyHand) position.left = 0;
  if (position.hands[1] == 0) return false;
  std::swap(position.hands[0], position.hands[1]);
  return true;
}

std::uint64_t World::key(const Position& position) const {
  const Places taken = position.stack.taken[0];
  const Places shape = options_.symbols ? taken : std::min(taken, mirrored(taken));
  std::uint64_t hash = blend(pile_keys_[position.drawn] + position.laid, shape << 8U);
  hash = blend(hash, std::uint64_t{position.hands[0]} << 32U | position.hands[1]);
  if (!options_.symbols) return blend(hash, 0);

  // A symbol matters only while a card can still touch it, and one of its kind is to come.
  using pyramidsis::row_bits;
  constexpr std::array<Places, 2> whole_pyramid{0x02060e1e3eU, 0x02060e1e3e7eU};
  const bool base_is_full = (taken & pyramidsis::base_row) >> options_.levels() != 0;
  const Places empty = ~taken & (base_is_full ? whole_pyramid[options_.levels() - 5] : ~Places{0});
  const Places exposed = empty << 1U | empty >> 1U | empty >> row_bits | empty >> (row_bits - 1);
  const std::uint32_t to_come =
      (position.hands[0] | position.hands[1] | pile_cards_[position.drawn]) >> plain_bits;
  for (unsigned symbol = 0; symbol < 3; ++symbol) {
    hash = blend(
        hash, (to_come >> 4 * symbol & 0xfU) != 0 ? position.stack.taken[symbol + 1] & exposed : 0);
  }
  return blend(hash, 0);
}

pyramidsis::Action World::action_of(Move move) const {
  if (move.kind == Move::end_turn) return pyramidsis::Action::end();
  return pyramidsis::Action::place(card_of(move.kind), pyramidsis::place_of(move.bit, leftmost_x_));
}

}  // namespace pyramides::ai
