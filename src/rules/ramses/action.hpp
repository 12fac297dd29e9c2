#pragma once

#include "rules/ramses/state.hpp"

namespace pyramides::ramses {

enum class Verb : std::uint8_t { Draw, Slide, Lift, Scarab, Pass, Stake, Announce, Give, Rob };

struct Action {
  Verb verb = Verb::Draw;
  /// A cell, a treasure or a seat, as the verb requires.
  int object = 0;

  static constexpr Action on(Verb verb, Treasure treasure) {
    return {verb, static_cast<int>(treasure)};
  }
  [[nodiscard]] constexpr Treasure treasure() const { return static_cast<Treasure>(object); }
  bool operator==(const Action&) const = default;
};

/// Why an action is not allowed.
enum class Refusal : std::uint8_t {
  GameOver,
  WrongPhase,
  NoSuchCell,
  NoPyramid,
  NotBesideGap,
  OnlyCentre,
  NotCentre,
  AlreadyLifted,
  NoSuchTreasure,
  CardNotHeld,
  NotAnOwner,
};

}  // namespace pyramides::ramses
