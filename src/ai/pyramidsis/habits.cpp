#include "ai/pyramidsis/habits.hpp"

#include "ai/dice.hpp"
#include "match/dial.hpp"
#include "rules/lists.hpp"

namespace pyramides::ai {

Habit habit_at(int strength, const pyramidsis::Options& options) {
  // Here the first hand to empty ends the game, and a patient player is caught with his cards.
  if (options.ending == pyramidsis::Ending::EmptyHand && options.players > 1)
    return {.greed = 100, .whim = on_the_dial({100, 85, 70, 46, 25, 12, 0, 0, 0}, strength)};
  // Tuned in the arena: see docs/computer-players.md.
  return {.greed = on_the_dial({100, 100, 100, 68, 35, 18, 2, 1, 0}, strength),
          .whim = on_the_dial({100, 65, 30, 12, 0, 0, 0, 0, 0}, strength)};
}

Habit habit_of(Level level, const pyramidsis::Options& options) {
  return habit_at(strength_of(level), options);
}

bool looks_ahead(int strength, const Question<pyramidsis::Pyramidsis>& question) {
  const pyramidsis::View& seen = question.knowledge.view;
  Rng rng = turn_dice(question.seed, question.knowledge.seat,
                      count_of(seen.pyramid) - seen.laid_this_turn);
  return happens(rng, on_the_dial({0, 0, 0, 0, 0, 0, 0, 50, 100}, strength));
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
