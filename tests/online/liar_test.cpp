// A server can keep to the rules move by move, and still move the treasures between two moves.
#include "ai/bots.hpp"
#include "rules/lists.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

void cheat(ramses::State& state, Rng& dice) {
  const ramses::Cell one = dice.below(ramses::cell_count);
  const ramses::Cell other = dice.below(ramses::cell_count);
  const auto is_hidden = [&state](ramses::Cell cell) {
    return state.board[cell] && !state.open.uncovered[cell];
  };
  if (is_hidden(one) && is_hidden(other)) std::swap(state.board[one], state.board[other]);
  dice.shuffle(state.pile);
}

void cheat(grand::State& state, Rng& dice) {
  // Mostly sand, so that whole blocks are seen to be empty.
  for (auto& cell : state.floor) {
    const int roll = dice.below(40 * grand::treasure_count);
    cell = roll < grand::treasure_count ? std::optional{static_cast<grand::Treasure>(roll)}
                                        : std::nullopt;
  }
}

template <Game G>
void ask_for_hints(const typename G::Options& options, Seed seed) {
  Rng dice{seed};
  auto state = start(options, deal(options, seed));
  std::vector<typename G::Event> events;
  for (int move = 0; move < 300 && !has_ended(state.open); ++move) {
    const Question<G> question{{state.open.turn, state.open, events}, seed};
    const auto hint = ai::bots().think(Level::Pharaoh, question)->finish().action;
    REQUIRE(contains(legal(state), hint));
    cheat(state, dice);
    apply(state, dice.below(2) == 0 ? hint : dice.pick(legal(state)),
          [&events](const auto& event, const auto& /*after*/) { events.push_back(event); });
  }
}

TEST_CASE("A hint is a legal move, whatever a server has shown") {
  for (Seed seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    ask_for_hints<ramses::Ramses>({ramses::Rules::Classic, 2 + static_cast<int>(seed % 3), 4},
                                  seed);
    ask_for_hints<grand::Grand>({.sandstorms = true}, seed);
  }
}

}  // namespace
}  // namespace pyramides::testing
