#pragma once

#include <algorithm>
#include <cmath>

#include "ui/geometry.hpp"

/// Curves over a progress `t` from 0 to 1.
namespace pyramides::ui {

/// How far `t` has come through the part from `begin` to `end`.
constexpr double part(double t, double begin, double end) {
  return std::clamp((t - begin) / (end - begin), 0.0, 1.0);
}

/// The progress of one of `count` things that start one after the other, each taking `share`.
constexpr double staggered(double t, int index, int count, double share) {
  const double begin = count > 1 ? (1 - share) * index / (count - 1) : 0;
  return part(t, begin, begin + share);
}

constexpr double smooth(double t) { return t * t * (3 - 2 * t); }
constexpr double ease_in(double t) { return t * t; }
constexpr double ease_out(double t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

/// Goes a little too far, and comes back.
constexpr double overshoot(double t) {
  const double left = t - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

/// 0 at both ends, 1 in the middle.
constexpr double hump(double t) { return 4 * t * (1 - t); }

/// Rises over the first `edge`, stays at 1, and falls over the last.
constexpr double plateau(double t, double edge) {
  return smooth(part(t, 0, edge)) * smooth(part(1 - t, 0, edge));
}

/// Swings from side to side, less and less.
inline double wobble(double t, double swings) { return std::sin(t * swings * 2 * pi) * (1 - t); }

}  // namespace pyramides::ui
