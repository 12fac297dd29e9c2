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
constexpr int most_deals = 48;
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

/// Symbols make far more positions differ, so their exact ending starts later.
Breadth breadth_for(const pyramidsis::View& seen) {
  if (seen.pile_size == 0) return {};
  return {.exact_cards = seen.options.symbols ? 5 : 8, .moves = 2};
}

class DealSearch : public Thought<Pyramidsis> {
 public:
  explicit DealSearch(const Question<Pyramidsis>& question)
      : seen_{question.knowledge.view},
        rng_{dice(question.seed, question.knowledge.seat, count_of(question.knowledge.events))},
        world_{imagine(seen_, rng_)},
        solver_{breadth_for(seen_), is_exact() && seen_.options.symbols ? 20 : 17} {
    Moves moves;
    world_.list_moves(world_.start(), moves);
    for (int i = 0; i < moves.count; ++i) {
      const bool is_rival = world_.action_of(moves.list[i]) == question.rival;
      // Going on after a card is rarely right, so fewer ways of doing it are weighed.
      const int wanted = seen_.laid_this_turn > 0 ? most_candidates / 2 : most_candidates;
      if (is_rival) rival_ = count_of(candidates_);
      if (is_exact() || is_rival || i < wanted) candidates_.push_back({moves.list[i]});
    }
    begin_candidate();
  }

  std::optional<Advice<Pyramidsis>> advance() override {
    if (candidates_.size() == 1) return advice();
    for (const long slice_end = solver_.work() + slice_work; solver_.work() < slice_end;) {
      const auto worth = solver_.advance(slice_end - solver_.work());
      if (!worth) break;
      candidates_[current_].total += *worth;
      best_in_deal_ = current_ == 0 ? *worth : std::max(best_in_deal_, *worth);
      if (++current_ == count_of(candidates_)) {
        if (++deals_ == most_deals || is_exact() || solver_.work() >= budget()) return advice();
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

  /// With symbols the exact ending is dearer, so the opening leaves it more of the game's time.
  [[nodiscard]] long budget() const {
    return seen_.options.symbols ? work_per_move / 3 : work_per_move;
  }

  void begin_candidate() {
    const bool only_if_better = is_exact() && current_ > 0 && current_ != rival_;
    solver_.begin(world_, candidates_[current_].move, best_in_deal_,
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
  Solver solver_;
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
