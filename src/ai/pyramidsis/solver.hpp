#pragma once

#include <optional>
#include <vector>

#include "ai/pyramidsis/world.hpp"

namespace pyramides::ai {

/// Which moves a search tries. By default, all.
struct Breadth {
  /// With more cards than this still to lay, only the most promising `moves` are tried, and
  /// for the other player, only so many `replies`.
  int exact_cards = 99;
  int moves = 99;
  int replies = moves;
};

/// Finds what a move is worth: the points that its player will make from now on, less the other's,
/// when both see every card. It is MTD(f) over a table of bounds, which lasts from one question to
/// the next, and it keeps its own stack so that it can stop anywhere and go on later.
class Solver {
 public:
  static constexpr int no_floor = -100;

  /// All the worlds that it is given must have the same options.
  Solver(Breadth breadth, int table_bits);

  /// A worth that is not above `floor` is only proven to be so. `world` must outlive the search.
  void begin(const World& world, Move move, int guess, int floor = no_floor);
  /// Visits at most that many more positions.
  std::optional<int> advance(long positions);

  [[nodiscard]] long work() const { return work_; }

 private:
  struct Entry {
    std::uint32_t check = 0;
    std::int8_t least = -127;
    std::int8_t most = 127;
    std::uint8_t best_move = 0;
    std::uint8_t left = 0;
  };

  /// Asks whether a position is worth `target` or more.
  struct Frame {
    Position position;
    std::uint64_t key = 0;
    Moves moves;
    int target = 0;
    int best = 0;
    int best_move = 0;
    /// The table's move is tried first, then the others in order.
    int first_move = 0;
    int tried = 0;
    bool is_reply = false;
    bool turn_passed = false;

    [[nodiscard]] int current() const {
      return tried == 0 ? first_move : tried <= first_move ? tried - 1 : tried;
    }
  };

  std::optional<int> enter(const Position& position, int target, bool is_reply);
  std::optional<int> try_move(Frame& frame);
  std::optional<int> take_result(Frame& frame, int result);
  Entry& slot(std::uint64_t key);

  Breadth breadth_;
  std::vector<Entry> table_;
  /// The first frame holds the one move in question.
  std::vector<Frame> stack_;
  int depth_ = 0;
  const World* world_ = nullptr;
  int least_ = 0;
  int most_ = 0;
  int guess_ = 0;
  long work_ = 0;
};

}  // namespace pyramides::ai
