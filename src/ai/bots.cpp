#include "ai/bots.hpp"

#include "ai/grand/explorer.hpp"
#include "ai/pyramidsis/habits.hpp"
#include "ai/pyramidsis/pharaoh.hpp"
#include "ai/ramses/choice.hpp"
#include "rules/notation.hpp"

namespace pyramides::ai {
namespace {

using pyramidsis::Pyramidsis;
using ramses::Ramses;

template <Game G>
int strength_for(Level level, const Question<G>& question) {
  return question.strength.value_or(strength_of(level));
}

ThoughtPtr<Ramses> think_ramses(Level level, const Question<Ramses>& question) {
  return std::make_unique<ReadyThought<Ramses>>(
      choose(mind_at(strength_for(level, question)), question));
}

ThoughtPtr<Pyramidsis> think_pyramidsis(Level level, const Question<Pyramidsis>& question) {
  const int strength = strength_for(level, question);
  if (looks_ahead(strength, question)) return search_deals(question);
  return std::make_unique<ReadyThought<Pyramidsis>>(
      Advice<Pyramidsis>{play_by(habit_at(strength, question.knowledge.view.options), question)});
}

ThoughtPtr<grand::Grand> think_grand(Level level, const Question<grand::Grand>& question) {
  return std::make_unique<ReadyThought<grand::Grand>>(
      explore(explorer_at(strength_for(level, question)), question));
}

template <Game G>
Strategy<G> strategy_at(int strength) {
  return [strength, all = bots()](Question<G> question) {
    question.strength = strength;
    return all.think(level_at(strength), question)->finish().action;
  };
}

template <Game G>
Strategy<G> strategy_named(std::string_view name,
                           const std::vector<std::pair<std::string_view, Strategy<G>>>& baselines) {
  if (const auto strength = strength_in(name)) return strategy_at<G>(*strength);
  std::vector<std::string_view> names{level_names.begin(), level_names.end()};
  for (const auto& baseline : baselines) names.push_back(baseline.first);
  const int index = notation::choice(name, names, "player");
  if (index >= count_of(level_names)) return baselines[index - count_of(level_names)].second;
  return strategy_at<G>(strength_of(static_cast<Level>(index)));
}

}  // namespace

Bots bots() { return {think_ramses, think_pyramidsis, think_grand}; }

Strategy<grand::Grand> grand_strategy(std::string_view name) {
  const auto forgetful = [](const Question<grand::Grand>& question) {
    return explore({.fading = 1000, .counts_blocks = false}, question).action;
  };
  return strategy_named<grand::Grand>(name, {{"no-memory", forgetful}});
}

Strategy<Ramses> ramses_strategy(std::string_view name) {
  const auto with = [](Mind mind) {
    return [mind](const Question<Ramses>& question) { return choose(mind, question).action; };
  };
  return strategy_named<Ramses>(
      name, {{"no-memory", with({.capacity = 0})}, {"last-three", with({.capacity = 3})}});
}

Strategy<Pyramidsis> pyramidsis_strategy(std::string_view name) {
  const auto with = [](Habit habit) {
    return [habit](const Question<Pyramidsis>& question) { return play_by(habit, question); };
  };
  return strategy_named<Pyramidsis>(
      name,
      {{"random", with({.whim = 100})}, {"greedy", with({.greed = 100})}, {"thrifty", with({})}});
}

}  // namespace pyramides::ai
