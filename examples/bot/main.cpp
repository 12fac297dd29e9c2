// A Pyramidsis bot of one's own, in a match against the scribe.

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "ai/bots.hpp"

namespace {

using namespace pyramides;
using pyramidsis::Action;
using pyramidsis::Pyramidsis;

/// Lays one card a turn, as near as it can to the level of its value.
Action choose(const Question<Pyramidsis>& question) {
  const pyramidsis::View& seen = question.knowledge.view;
  if (seen.laid_this_turn > 0) return Action::end();
  const auto misfit = [](const Action& action) {
    return action.lay ? std::abs(action.lay->card.value - action.lay->place.level) : 0;
  };
  return std::ranges::min(legal(seen), {}, misfit);
}

}  // namespace

int main() {
  constexpr Seed games = 100;
  try {
    const ai::Strategy<Pyramidsis> scribe = ai::pyramidsis_strategy("scribe");
    int won = 0;
    for (Seed seed = 0; seed < games; ++seed) {
      const auto our_seat = static_cast<Seat>(seed % 2);
      Match<Pyramidsis> match{pyramidsis::Options{}, seed};
      while (!match.state().over()) {
        const Seat turn = match.state().turn;
        const Question<Pyramidsis> question{match.knowledge(turn), seed};
        match.play(turn == our_seat ? choose(question) : scribe(question));
      }
      if (match.state().winners == std::vector{our_seat}) ++won;
    }
    std::cout << "Won " << won << " of " << games << " games against the scribe\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
