#pragma once

#include <algorithm>
#include <array>

#include "match/level.hpp"

namespace pyramides {

/// A figure's values at nine evenly spaced strengths. The third, fifth, seventh and last are the
/// levels'.
using DialMarks = std::array<int, 9>;

/// Its value at any strength, on the straight line between two marks.
constexpr int on_the_dial(const DialMarks& marks, int strength) {
  constexpr int spans = static_cast<int>(std::tuple_size_v<DialMarks>) - 1;
  const int along = std::clamp(strength, 0, full_strength) * spans;
  const int span = std::min(along / full_strength, spans - 1);
  return marks[span] +
         (marks[span + 1] - marks[span]) * (along - span * full_strength) / full_strength;
}

}  // namespace pyramides
