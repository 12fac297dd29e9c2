#include "ai/pyramidsis/solver.hpp"

namespace pyramides::ai {
namespace {

/// Each card can be followed by the end of a turn.
constexpr int deepest = 2 * pyramidsis::full_deck + 2;
constexpr int beyond_any_score = 120;

std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32U); }

}  // namespace

Solver::Solver(Breadth breadth, int table_bits)
    : breadth_{breadth}, table_(std::size_t{1} << table_bits), stack_(deepest) {}

void Solver::begin(const World& world, Move move, int guess, int floor) {
  world_ = &world;
  stack_[0].position = world.start();
  stack_[0].moves = {{move}, 1};
  depth_ = 0;
  least_ = floor;
  most_ = beyond_any_score;
  guess_ = std::max(guess, floor);
}

std::optional<int> Solver::advance(long positions) {
  for (const long limit = work_ + positions; work_ < limit;) {
    if (least_ >= most_) return most_;
    if (depth_ == 0) {
      Frame& root = stack_[depth_++];
      root.target = std::max(guess_, least_ + 1);
      root.best = -beyond_any_score;
      root.tried = 0;
    }
    std::optional<int> result = try_move(stack_[depth_ - 1]);
    while (result && depth_ > 0) result = take_result(stack_[depth_ - 1], *result);
    if (!result) continue;
    guess_ = *result;
    (guess_ >= stack_[0].target ? least_ : most_) = guess_;
  }
  return std::nullopt;
}

/// Two slots a position: its own if it is there, else the one that cost less to fill.
Solver::Entry& Solver::slot(std::uint64_t key) {
  Entry& one = table_[key & (table_.size() - 2)];
  Entry& other = table_[(key & (table_.size() - 2)) + 1];
  if (one.check == check_of(key)) return one;
  return other.check == check_of(key) || other.left < one.left ? other : one;
}

/// Gives the position's bound if it is known at once; else opens a frame for it.
std::optional<int> Solver::enter(const Position& position, int target, bool is_reply) {
  ++work_;
  if (position.left == 0) return 0;
  const bool is_narrow = position.left > breadth_.exact_cards;
  const int widest = is_reply ? breadth_.replies : breadth_.moves;
  // The same position is worth something else to a player who tries fewer moves.
  const std::uint64_t key =
      is_narrow && widest != breadth_.moves ? ~world_->key(position) : world_->key(position);
  const Entry& known = slot(key);
  const bool is_known = known.check == check_of(key) && known.left == position.left;
  if (is_known && known.least >= target) return known.least;
  if (is_known && known.most < target) return known.most;

  Frame& frame = stack_[depth_++];
  frame.position = position;
  frame.key = key;
  frame.is_reply = is_reply;
  world_->list_sound_moves(position, frame.moves);
  if (is_narrow) frame.moves.count = std::min(frame.moves.count, widest);
  // With nobody else to play, a card can wait for the next turn at no cost.
  if (position.hands[1] == 0 && position.laid > 0) frame.moves.count = 1;
  frame.target = target;
  frame.best = -beyond_any_score;
  frame.first_move = is_known && known.best_move < frame.moves.count ? known.best_move : 0;
  frame.tried = 0;
  return std::nullopt;
}

std::optional<int> Solver::try_move(Frame& frame) {
  const Move move = frame.moves.list[frame.current()];
  Position next = frame.position;
  frame.turn_passed = world_->play(next, move);
  const int still_needed = frame.target - move.points;
  return enter(next, frame.turn_passed ? 1 - still_needed : still_needed,
               frame.is_reply != frame.turn_passed);
}

/// Gives the frame's own bound, and closes it, once it is decided.
std::optional<int> Solver::take_result(Frame& frame, int result) {
  const int worth =
      frame.moves.list[frame.current()].points + (frame.turn_passed ? -result : result);
  if (worth > frame.best) {
    frame.best = worth;
    frame.best_move = frame.current();
  }
  if (frame.best < frame.target && ++frame.tried < frame.moves.count) return std::nullopt;
  if (--depth_ == 0) return frame.best;

  Entry& entry = slot(frame.key);
  if (entry.check != check_of(frame.key) || entry.left != frame.position.left)
    entry = {.check = check_of(frame.key), .left = frame.position.left};
  if (frame.best >= frame.target) {
    entry.least = static_cast<std::int8_t>(frame.best);
    entry.best_move = static_cast<std::uint8_t>(frame.best_move);
  } else {
    entry.most = static_cast<std::int8_t>(frame.best);
  }
  return frame.best;
}

}  // namespace pyramides::ai
