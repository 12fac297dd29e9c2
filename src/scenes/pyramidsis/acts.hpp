#pragma once

#include <variant>

#include "scenes/table/beat.hpp"
#include "ui/widgets.hpp"

/// What can move on the Pyramidsis table. `beats` writes these, and the `paint` files draw them.
namespace pyramides::scenes::pyramidsis_scenes {

using namespace pyramides::pyramidsis;

namespace act {

/// Nothing moves: time to read.
struct Pause {};
/// Cards fly to each player, and the starter to the base.
struct Deal {};
/// The hand of the seat to act fans out, or folds away.
struct FanOut {};
struct FoldAway {};
struct Lay {
  LaidCard laid;
  /// Its place in the hand, and where the finger had taken it.
  int slot;
  std::optional<Rect> dropped_at;
};
struct Score {
  Place place;
  int points;
};
struct TakeBack {
  LaidCard laid;
  int slot;
};
struct Draw {
  int slot;
};
struct Shine {};

}  // namespace act

using Act = std::variant<act::Pause, act::Deal, act::FanOut, act::FoldAway, act::Lay, act::Score,
                         act::TakeBack, act::Draw, act::Shine>;
using Now = Moment<Act, View>;

/// Whose cards are at the bottom of the screen. The others' stay in their panels.
inline std::optional<Seat> holder(const View& seen, const Plan& plan) {
  const auto people = plan.people();
  if (people.empty()) return std::nullopt;
  return people.size() == 1 ? people.front() : seen.turn;
}

}  // namespace pyramides::scenes::pyramidsis_scenes
