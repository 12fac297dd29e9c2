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

constexpr int kind_of(Card card) {
  return card.symbol == Symbol::None
             ? 3 * (card.value - 1)
             : plain_bits + 4 * (static_cast<int>(card.symbol) - 1) + card.value - 1;
}

constexpr Card card_of(int kind) {
  if (kind < plain_bits) return {kind / 3 + 1};
  return {(kind - plain_bits) % 4 + 1, static_cast<Symbol>((kind - plain_bits) / 4 + 1)};
}

constexpr std::uint32_t kinds_in(std::uint32_t hand) {
  constexpr std::uint32_t plain_kinds = 0111111;
  return ((hand | hand >> 1U | hand >> 2U) & plain_kinds) | hand >> plain_bits << plain_bits;
}

constexpr std::uint64_t blend(std::uint64_t hash, std::uint64_t more) {
  hash = (hash ^ more) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 29U;
}

}  // namespace

World::World(const pyramidsis::State& state)
    : options_{state.options}, leftmost_x_{state.pyramid.front().place.x} {
  for (const auto& [place, card] : state.pyramid) {
    start_.stack.lay(card.symbol,
                     (place.level - 1) * pyramidsis::row_bits + place.x - leftmost_x_ + 1);
  }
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

void World::list_moves(const Position& position, Moves& moves) const {
  moves.count = 0;
  const auto insert = [&moves](Move move) {
    int at = moves.count++;
    for (; at > 0 && moves.list[at - 1].promise < move.promise; --at)
      moves.list[at] = moves.list[at - 1];
    moves.list[at] = move;
  };
  if (position.laid > 0) insert({.promise = 127});

  const Places free = position.stack.free(options_.levels());
  for (std::uint32_t kinds = kinds_in(position.hands[0]); kinds != 0; kinds &= kinds - 1) {
    const int kind = std::countr_zero(kinds);
    const Card card = card_of(kind);
    for (Places places = free; places != 0; places &= places - 1) {
      const int bit = std::countr_zero(places);
      const int points = position.stack.points(card, bit, options_.level_bonus);
      // Waste neither the card nor the place; then take the most.
      const int promise =
          8 * (points - card.value) + 3 * (points - pyramidsis::level_of(bit)) + points;
      insert({static_cast<std::uint8_t>(kind), static_cast<std::uint8_t>(bit),
              static_cast<std::int8_t>(points), static_cast<std::int8_t>(promise)});
    }
  }
}

bool World::play(Position& position, Move move) const {
  if (move.kind == Move::end_turn) return end_turn(position);
  position.stack.lay(card_of(move.kind).symbol, move.bit);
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
  std::uint64_t hash = blend(pile_keys_[position.drawn] + position.laid, taken << 8U);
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
