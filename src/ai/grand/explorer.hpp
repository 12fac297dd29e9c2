#pragma once

#include "match/bot.hpp"

namespace pyramides::ai {

/// How a player of Grand Ramsès remembers the floor. The default is perfect.
struct Explorer {
  /// With each turn, the chance in a thousand that what was seen of a cell is forgotten.
  int fading = 0;
  /// The chance in a thousand of placing a treasure one cell off, once its turn has gone by.
  int confusion = 0;
  /// Knows that each block of four cells holds one treasure.
  bool counts_blocks = true;
  /// The chance in a hundred, for each turn, that he does not think of it.
  int oversight = 0;
};

Explorer explorer_at(int strength);
Explorer explorer_of(Level level);

/// The first step of the safest way to where he believes the treasure to be, or else to the nearest
/// cell where it could be.
Advice<grand::Grand> explore(const Explorer& explorer, const Question<grand::Grand>& question);

}  // namespace pyramides::ai
