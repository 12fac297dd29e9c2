#pragma once

#include "match/bot.hpp"

namespace pyramides::ai {

/// How a Ramsès player remembers, and how bold he is. The default is perfect.
struct Mind {
  /// With each turn, the chance in a thousand that a sighting fades grows by this much.
  int fading = 0;
  /// With each slide of a pyramid, so does the chance of mistaking it for a neighbour.
  int confusion = 0;
  /// Only so many of the latest sightings are kept.
  int capacity = 8;
  /// The least chance of a card, in percent, for which the scarab is spent.
  int scarab_odds = 100;
  /// Of equally good pyramids, takes the nearest. With a poor memory that would go in circles.
  bool tidy = false;
};

Mind mind_at(int strength);
Mind mind_of(Level level);

/// What a player believes of one pyramid. It travels with the pyramid.
struct Belief {
  std::optional<ramses::Treasure> treasure;
  /// Lifts since the sighting.
  int age = 0;
  int slides = 0;
  /// Not seen, but all the others were.
  bool deduced = false;
  /// Breaks ties, and holds for the whole of a turn.
  int fancy = 0;
};

using Memory = std::array<Belief, ramses::cell_count>;

/// Reads the game's events as that mind lived them. The slides of the turn in progress blur
/// nothing yet, so that a player who has set out for a pyramid goes all the way.
Memory recall(const Mind& mind, const Question<ramses::Ramses>& question);

}  // namespace pyramides::ai
