#pragma once

#include <string>
#include <vector>

#include "scenes/stage/scene.hpp"

namespace pyramides::scenes {

/// A percentage, game after game.
struct PercentChart {
  std::string id;
  std::string title;
  /// What comes before the figures, when they are read aloud.
  std::string listing;
  /// In place of the bars, until there is one.
  std::string invitation;
  /// The oldest first.
  std::vector<int> percents;
};

/// The latest twenty, without a plaque.
void draw_chart(Page& page, const PercentChart& chart, Rect room);

}  // namespace pyramides::scenes
