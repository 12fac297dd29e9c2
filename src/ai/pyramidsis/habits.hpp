#pragma once

#include "match/bot.hpp"

namespace pyramides::ai {

/// A way of playing Pyramidsis without looking ahead. By default it is thrifty: one card a turn,
/// wasting the least value. The chances are in percent, for each action.
struct Habit {
  /// Of taking the most points now, and of laying one more card for them.
  int greed = 0;
  /// Of any legal action.
  int whim = 0;
};

Habit habit_at(int strength, const pyramidsis::Options& options);
/// Above the priest, a player looks ahead in more and more of his turns, and keeps his habit for
/// the others.
bool looks_ahead(int strength, const Question<pyramidsis::Pyramidsis>& question);

/// For the three levels below the pharaoh.
Habit habit_of(Level level, const pyramidsis::Options& options);

pyramidsis::Action play_by(const Habit& habit, const Question<pyramidsis::Pyramidsis>& question);

}  // namespace pyramides::ai
