#include "rules/pyramidsis/par.hpp"

#include <map>

#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {
namespace {

/// Tries every legal game without symbols, turns of two and three cards too.
int best_by_brute_force(const pyramidsis::State& state, std::map<std::vector<int>, int>& known) {
  if (state.over()) return 0;
  std::vector<int> key{state.laid_this_turn, static_cast<int>(state.pile.size()), 0};
  for (const auto& laid : state.pyramid)
    key[2] |= 1 << ((laid.place.level - 1) * 5 + laid.place.x - state.pyramid.front().place.x);
  for (const auto card : state.hands[0]) key.push_back(card.value);
  std::sort(key.begin() + 3, key.end());
  if (const auto found = known.find(key); found != known.end()) return found->second;

  int best = 0;
  for (const auto& action : legal(state)) {
    pyramidsis::State next = state;
    apply(next, action, {});
    best = std::max(best, next.scores[0] - state.scores[0] + best_by_brute_force(next, known));
  }
  return known[key] = best;
}

}  // namespace

TEST_CASE("Par: its line is a legal game that reaches its score, in every variant") {
  Seed seed = 0;
  for (const auto& options : pyramidsis_configurations()) {
    if (options.players > 1) continue;
    const auto dealt = deal(options, ++seed);
    const auto best = par(options, dealt, 40);
    auto state = start(options, dealt);
    for (const auto& action : best.line) apply(state, action, {});
    CHECK(state.over());
    CHECK(state.scores[0] == best.score);
  }
}

TEST_CASE("Par: a proven one equals brute force") {
  const pyramidsis::Options options{
      .players = 1, .cards = 15, .level_bonus = GENERATE(false, true)};
  // The high cards come first and clog the hand, so that the order of the deal matters.
  auto dealt = pyramidsis_deal(options, "2", {"5 4 4 3 3 3"});
  std::reverse(dealt.pile.begin(), dealt.pile.end());
  std::map<std::vector<int>, int> known;
  const auto best = par(options, dealt);
  CHECK(best.proven);
  CHECK(best.score == best_by_brute_force(start(options, dealt), known));
}

TEST_CASE("Par: a narrow search never claims a proof that a wide one refutes") {
  const pyramidsis::Options options{.players = 1, .cards = 15, .symbols = true};
  int improved = 0;
  int proven = 0;
  for (Seed seed = 0; seed < 12; ++seed) {
    const int wide = par(options, deal(options, seed), 400).score;
    for (const int effort : {1, 60}) {
      const auto narrow = par(options, deal(options, seed), effort);
      improved += wide > narrow.score ? 1 : 0;
      proven += narrow.proven ? 1 : 0;
      if (wide > narrow.score) CHECK(!narrow.proven);
    }
  }
  CHECK(improved > 0);
  CHECK(proven > 0);
}

}  // namespace pyramides::testing
