#include "ai/pyramidsis/solver.hpp"

#include "ai/bots.hpp"
#include "ai/plain_search.hpp"
#include "rules/lists.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {
namespace {

using pyramidsis::Pyramidsis;

int worth_by_brute_force(const pyramidsis::State& state, const pyramidsis::Action& action);

int best_worth(const pyramidsis::State& state) {
  int best = -1000;
  for (const auto& action : legal(state))
    best = std::max(best, worth_by_brute_force(state, action));
  return best;
}

/// Plain minimax on the rules module.
int worth_by_brute_force(const pyramidsis::State& state, const pyramidsis::Action& action) {
  pyramidsis::State next = state;
  apply(next, action, {});
  const int gain = next.scores[state.turn] - state.scores[state.turn];
  if (next.over()) return gain;
  return gain + (next.turn == state.turn ? 1 : -1) * best_worth(next);
}

/// Random play that often ends its turn, until that many cards are left or the game is over.
Match<Pyramidsis> endgame(const pyramidsis::Options& options, Seed seed, int cards_left) {
  Match<Pyramidsis> match{options, seed};
  for (Rng rng{seed, 7};
       !match.state().over() && count_of(match.state().pyramid) < options.cards - cards_left;) {
    const auto actions = legal(match.state());
    match.play(rng.below(2) == 0 ? actions.back() : rng.pick(actions));
  }
  return match;
}

}  // namespace

TEST_CASE("Solver: its quick moves, points and turns are those of the rules") {
  Seed seed = 0;
  for (const auto& options : pyramidsis_configurations()) {
    Rng rng{++seed};
    auto state = start(options, deal(options, seed));
    const ai::World opening{state};
    for (ai::Position carried = opening.start(); !state.over();) {
      const ai::World world{state};
      REQUIRE(opening.key(carried) == world.key(world.start()));
      ai::Moves moves;
      world.list_moves(world.start(), moves);
      const auto listed = legal(state);
      REQUIRE(moves.count == count_of(listed));
      for (int i = 0; i < moves.count; ++i)
        REQUIRE(contains(listed, world.action_of(moves.list[i])));

      const ai::Move move = moves.list[rng.below(moves.count)];
      const pyramidsis::State before = state;
      apply(state, world.action_of(move), {});
      const bool turn_passed = opening.play(carried, move);
      REQUIRE(move.points == state.scores[before.turn] - before.scores[before.turn]);
      REQUIRE((carried.left == 0) == state.over());
      if (!state.over()) REQUIRE(turn_passed == (state.turn != before.turn));
    }
  }
}

TEST_CASE("Solver: it equals brute force on small positions, however its work is sliced") {
  Seed seed = 0;
  for (const auto& options : pyramidsis_configurations()) {
    // A tiny table, shared by several positions, must lose only time.
    ai::Solver solver{{}, seed % 2 == 0 ? 4 : 12};
    for (int game = 0; game < (sanitized ? 1 : 2); ++game) {
      const pyramidsis::State state =
          endgame(options, ++seed, options.symbols && !sanitized ? 5 : 4).state();
      if (state.over()) continue;
      const ai::World world{state};
      ai::Moves moves;
      world.list_moves(world.start(), moves);
      for (int i = 0; i < moves.count; ++i) {
        solver.begin(world, moves.list[i], i - 3);
        std::optional<int> worth;
        while (!worth) worth = solver.advance(1 + i);
        CAPTURE(seed, i);
        CHECK(*worth == worth_by_brute_force(state, world.action_of(moves.list[i])));
      }
    }
    ++seed;
  }
}

TEST_CASE("Solver: from the opening, it equals a search that tries every move") {
  for (Seed seed = 0; seed < (sanitized ? 4 : 24); ++seed) {
    const pyramidsis::Options options{
        .cards = pyramidsis::small_deck,
        .ending = seed % 4 == 3 ? pyramidsis::Ending::EmptyHand : pyramidsis::Ending::Full,
        .symbols = seed % 3 == 2,
        .level_bonus = seed % 2 == 1};
    // Symbols are too dear from the very start.
    const ai::World world{endgame(options, seed, options.symbols ? 7 : options.cards).state()};
    CAPTURE(seed);
    CHECK(solved_worth(world, 14) == PlainSearch{world, 16}.worth(world.start()));
  }
}

TEST_CASE("Solver: a pyramid and its mirror image share a key, and other shapes do not") {
  const auto key_after = [](std::initializer_list<pyramidsis::Place> places) {
    auto state = start(pyramidsis::Options{}, deal(pyramidsis::Options{}, 1));
    for (const auto place : places) state.pyramid.push_back({place});
    const ai::World world{state};
    return world.key(world.start());
  };
  CHECK(key_after({{1, 1}, {1, 2}, {1, 3}, {2, 0}, {2, 1}, {3, 0}}) ==
        key_after({{1, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 2}, {3, 1}}));
  CHECK(key_after({{1, 1}, {1, 2}, {1, 3}, {2, 0}}) != key_after({{1, 1}, {1, 2}, {1, 3}, {2, 1}}));
}

TEST_CASE("Pharaoh: with the pile empty he plays exactly, and prices any other move exactly") {
  int positions = 0;
  Seed seed = 100;
  for (const auto& options : pyramidsis_configurations()) {
    const auto match = endgame(options, ++seed, sanitized ? 4 : 5);
    const auto& state = match.state();
    if (state.over() || !state.pile.empty()) continue;
    const auto rival = legal(state).front();
    const auto advice =
        ai::bots()
            .think(Level::Pharaoh, Question<Pyramidsis>{match.knowledge(state.turn), seed, rival})
            ->finish();
    const int best = best_worth(state);
    CHECK(worth_by_brute_force(state, advice.action) == best);
    CHECK(advice.rival_cost == best - worth_by_brute_force(state, rival));
    ++positions;
  }
  CHECK(positions > 8);
}

TEST_CASE("Pharaoh: he thinks in many slices") {
  const Match<Pyramidsis> match{{}, Seed{1}};
  const auto thought = ai::bots().think(Level::Pharaoh, Question<Pyramidsis>{match.knowledge(0)});
  int slices = 1;
  while (!thought->advance()) ++slices;
  CHECK(slices > 10);
}

}  // namespace pyramides::testing
