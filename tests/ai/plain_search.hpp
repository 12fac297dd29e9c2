#pragma once

#include <algorithm>
#include <vector>

#include "ai/pyramidsis/solver.hpp"

namespace pyramides::testing {

/// What the start of that world is worth to the player to move, by the solver.
inline int solved_worth(const ai::World& world, int table_bits) {
  ai::Solver solver{{}, table_bits};
  ai::Moves moves;
  world.list_sound_moves(world.start(), moves);
  int best = ai::Solver::no_floor;
  for (int index = 0; index < moves.count; ++index) {
    solver.begin(world, moves.list[index], index == 0 ? 0 : best, best);
    std::optional<int> worth;
    while (!worth) worth = solver.advance(1'000'000);
    best = std::max(best, *worth);
  }
  return best;
}

/// The solver's baseline: alpha-beta with a table. It has the solver's own positions, keys and
/// order of moves, and tries every legal move.
class PlainSearch {
 public:
  PlainSearch(const ai::World& world, int table_bits)
      : world_{world}, table_(std::size_t{1} << table_bits) {}

  int worth(const ai::Position& position, int alpha = -120, int beta = 120) {
    if (position.left == 0) return 0;
    const std::uint64_t key = world_.key(position);
    Entry& entry = table_[key & (table_.size() - 1)];
    if (entry.key == key) {
      if (entry.least >= beta || entry.least == entry.most) return entry.least;
      if (entry.most <= alpha) return entry.most;
      alpha = std::max<int>(alpha, entry.least);
      beta = std::min<int>(beta, entry.most);
    }

    ai::Moves moves;
    world_.list_moves(position, moves);
    int best = -120;
    for (int index = 0; index < moves.count && best < beta; ++index) {
      const ai::Move move = moves.list[index];
      const int least = std::max(alpha, best) - move.points;
      const int most = beta - move.points;
      ai::Position next = position;
      const int rest =
          world_.play(next, move) ? -worth(next, -most, -least) : worth(next, least, most);
      best = std::max(best, move.points + rest);
    }

    if (entry.key != key) entry = {key};
    if (best > alpha) entry.least = static_cast<std::int16_t>(best);
    if (best < beta) entry.most = static_cast<std::int16_t>(best);
    return best;
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    std::int16_t least = -1000;
    std::int16_t most = 1000;
  };

  const ai::World& world_;
  std::vector<Entry> table_;
};

}  // namespace pyramides::testing
