#include "ai/pyramidsis/pharaoh.hpp"

#include "ai/dice.hpp"
#include "ai/pyramidsis/solver.hpp"
#include "rules/lists.hpp"

namespace pyramides::ai {
namespace {

using pyramidsis::Pyramidsis;

// Work is counted in positions, never in time.
constexpr long slice_work = 25'000;
constexpr long work_per_move = 600'000;
constexpr int most_deals = 128;
constexpr int most_candidates = 8;

/// A deal that fits the view, with the unseen cards in a random order.
pyramidsis::State imagine(const pyramidsis::View& seen, Rng& rng) {
  auto unseen = deck(seen.options);
  for (const auto& laid : seen.pyramid) remove_one(unseen, laid.card);
  for (const auto& hand : seen.hands) {
    for (const auto card : hand) {
      if (card) remove_one(unseen, *card);
    }
  }
  for (const auto card : seen.pile) remove_one(unseen, card);
  rng.shuffle(unseen);

  pyramidsis::State state{static_cast<const pyramidsis::Table&>(seen)};
  for (const auto& hand : seen.hands) {
    auto& cards = state.hands.emplace_back();
    for (const auto card : hand) {
      cards.push_back(card ? *card : unseen.back());
      if (!card) unseen.pop_back();
    }
  }
  state.pile = seen.options.open_pile ? seen.pile : unseen;
  return state;
}

/// The deals go to these in turn.
std::vector<Solver> solvers_for(const pyramidsis::View& seen) {
  constexpr int table_bits = 17;
  const pyramidsis::Options& options = seen.options;
  std::vector<Solver> solvers;
  if (seen.pile_size == 0) {
    solvers.emplace_back(Breadth{}, options.symbols ? 20 : table_bits);
  } else if (options.symbols || options.players == 1) {
    // Far more positions differ, so only the ending is exact.
    solvers.emplace_back(Breadth{.exact_cards = options.symbols ? 5 : 8, .moves = 2}, table_bits);
  } else {
    // A perfect rival keeps her safe, and one who takes the obvious move shows her the traps.
    solvers.emplace_back(Breadth{}, table_bits);
    solvers.emplace_back(Breadth{.exact_cards = 4, .replies = 1}, table_bits);
  }
  return solvers;
}

class DealSearch : public Thought<Pyramidsis> {
 public:
  explicit DealSearch(const Question<Pyramidsis>& question)
      : seen_{question.knowledge.view},
        rng_{dice(question.seed, question.knowledge.seat, count_of(question.knowledge.events))},
        world_{imagine(seen_, rng_)},
        solvers_{solvers_for(seen_)} {
    Moves moves;
    world_.list_sound_moves(world_.start(), moves);
    // Going on after a card is rarely right, so fewer ways of doing it are weighed.
    const int wanted = seen_.laid_this_turn > 0 ? most_candidates / 2 : most_candidates;
    for (int i = 0; i < moves.count && (is_exact() || i < wanted); ++i)
      candidates_.push_back({moves.list[i]});
    if (question.rival) add_rival(*question.rival);
    begin_candidate();
  }

  std::optional<Advice<Pyramidsis>> advance() override {
    if (candidates_.size() == 1) return advice();
    for (const long slice_end = work() + slice_work; work() < slice_end;) {
      const auto worth = solver().advance(slice_end - work());
      if (!worth) break;
      candidates_[current_].total += *worth;
      best_in_deal_ = current_ == 0 ? *worth : std::max(best_in_deal_, *worth);
      if (++current_ == count_of(candidates_)) {
        const bool all_had_a_turn = ++deals_ % count_of(solvers_) == 0;
        if (deals_ == most_deals || is_exact() || (all_had_a_turn && work() >= budget()))
          return advice();
        world_ = World{imagine(seen_, rng_)};
        current_ = 0;
      }
      begin_candidate();
    }
    return std::nullopt;
  }

 private:
  struct Candidate {
    Move move;
    /// Over the deals so far.
    int total = 0;
  };

  [[nodiscard]] bool is_exact() const { return seen_.pile_size == 0; }

  Solver& solver() { return solvers_[deals_ % solvers_.size()]; }

  [[nodiscard]] long work() const {
    long positions = 0;
    for (const Solver& each : solvers_) positions += each.work();
    return positions;
  }

  /// With symbols the exact ending is dearer, so the opening leaves it more of the game's time.
  [[nodiscard]] long budget() const {
    return seen_.options.symbols ? work_per_move / 3 : work_per_move;
  }

  void add_rival(const pyramidsis::Action& action) {
    const auto is_it = [&](Move move) { return world_.action_of(move) == action; };
    for (int i = 0; i < count_of(candidates_); ++i) {
      if (is_it(candidates_[i].move)) rival_ = i;
    }
    Moves moves;
    world_.list_moves(world_.start(), moves);
    for (int i = 0; i < moves.count && !rival_; ++i) {
      if (!is_it(moves.list[i])) continue;
      rival_ = count_of(candidates_);
      candidates_.push_back({moves.list[i]});
    }
  }

  void begin_candidate() {
    const bool only_if_better = is_exact() && current_ > 0 && current_ != rival_;
    solver().begin(world_, candidates_[current_].move, best_in_deal_,
                   only_if_better ? best_in_deal_ : Solver::no_floor);
  }

  [[nodiscard]] Advice<Pyramidsis> advice() const {
    const Candidate& best =
        *std::max_element(candidates_.begin(), candidates_.end(),
                          [](const Candidate& a, const Candidate& b) { return a.total < b.total; });
    const int lost = rival_ ? best.total - candidates_[*rival_].total : 0;
    return {world_.action_of(best.move), static_cast<double>(lost) / std::max(deals_, 1)};
  }

  pyramidsis::View seen_;
  Rng rng_;
  World world_;
  std::vector<Solver> solvers_;
  std::vector<Candidate> candidates_;
  std::optional<int> rival_;
  int current_ = 0;
  int deals_ = 0;
  int best_in_deal_ = 0;
};

}  // namespace

ThoughtPtr<Pyramidsis> search_deals(const Question<Pyramidsis>& question) {
  return std::make_unique<DealSearch>(question);
}

}  // namespace pyramides::ai
