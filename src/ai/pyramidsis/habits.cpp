#include "ai/pyramidsis/habits.hpp"

#include "ai/dice.hpp"
#include "rules/lists.hpp"

namespace pyramides::ai {

Habit habit_of(Level level, const pyramidsis::Options& options) {
  // Tuned in the arena: see docs/computer-players.md.
  constexpr std::array<Habit, 3> habits{{{.greed = 100, .whim = 30}, {.greed = 35}, {.greed = 2}}};
  // Here the first hand to empty ends the game, and a patient player is caught with his cards.
  constexpr std::array<Habit, 3> racing{
      {{.greed = 100, .whim = 70}, {.greed = 100, .whim = 25}, {.greed = 100}}};
  const bool is_a_race = options.ending == pyramidsis::Ending::EmptyHand && options.players > 1;
  return (is_a_race ? racing : habits).at(static_cast<int>(level));
}

pyramidsis::Action play_by(const Habit& habit, const Question<pyramidsis::Pyramidsis>& question) {
  const auto& [seat, seen, events] = question.knowledge;
  Rng rng = dice(question.seed, seat, count_of(events));
  auto actions = legal(seen);
  if (happens(rng, habit.whim)) return rng.pick(actions);
  const bool greedy = happens(rng, habit.greed);
  if (seen.laid_this_turn > 0) {
    if (!greedy) return pyramidsis::Action::end();
    remove_one(actions, pyramidsis::Action::end());
  }

  const auto merit = [greedy, &table = seen](const pyramidsis::Action& action) {
    const int gain = points(table, action.lay->card, action.lay->place);
    const int waste = action.lay->card.value - gain;
    return greedy ? std::pair{gain, -waste} : std::pair{-waste, gain};
  };
  rng.shuffle(actions);
  return *std::max_element(actions.begin(), actions.end(),
                           [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
}

}  // namespace pyramides::ai
