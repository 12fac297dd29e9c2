#pragma once

#include <array>
#include <cstdint>

#include "rules/pyramidsis/game.hpp"
#include "rules/pyramidsis/places.hpp"

namespace pyramides::ai {

/// A position in bits. `tests/ai/solver_test.cpp` holds it equal to the rules.
struct Position {
  pyramidsis::Stack stack;
  /// How many cards of each kind, side by side. The player to move comes first.
  std::array<std::uint32_t, 2> hands{};
  std::uint8_t drawn = 0;
  std::uint8_t laid = 0;
  /// Cards that may still be laid; 0 once the game is over.
  std::uint8_t left = 0;
};

struct Move {
  static constexpr std::uint8_t end_turn = 0xff;

  std::uint8_t kind = end_turn;
  std::uint8_t bit = 0;
  std::int8_t points = 0;
  /// Promising moves are tried first.
  std::int8_t promise = 0;
};

struct Moves {
  /// Six kinds of card on six free places at most, and the end of the turn.
  std::array<Move, 37> list;
  int count = 0;
};

/// One deal with every card known, played quickly.
class World {
 public:
  explicit World(const pyramidsis::State& state);

  [[nodiscard]] const Position& start() const { return start_; }

  /// The most promising first.
  void list_moves(const Position& position, Moves& moves) const;
  /// The same, without those that another move is sure to match or beat.
  void list_sound_moves(const Position& position, Moves& moves) const;
  /// Returns true if the other player is then to move.
  bool play(Position& position, Move move) const;
  /// Equal for positions with the same future, in any deal of the same options.
  [[nodiscard]] std::uint64_t key(const Position& position) const;
  /// For a move of the start position.
  [[nodiscard]] pyramidsis::Action action_of(Move move) const;

 private:
  /// `choose` gives the kinds of card to try on a level, out of those held.
  template <class Choose>
  void list_chosen(const Position& position, Moves& moves, Choose choose) const;
  bool end_turn(Position& position) const;

  pyramidsis::Options options_;
  Position start_;
  int leftmost_x_;
  std::vector<std::uint32_t> pile_;
  /// For each number of cards drawn: a hash of the rest of the pile, and the cards in it.
  std::vector<std::uint64_t> pile_keys_;
  std::vector<std::uint32_t> pile_cards_;
};

}  // namespace pyramides::ai
