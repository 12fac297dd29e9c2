#pragma once

#include <string>

#include "ui/motion.hpp"

namespace pyramides::scenes {

inline constexpr int loudest = 5;

struct Settings {
  std::string language = "en";
  ui::Motion motion;
  bool fullscreen = false;
  bool muted = false;
  /// From 0 to `loudest`.
  int effects_volume = 4;
  int music_volume = 3;

  bool operator==(const Settings&) const = default;
};

}  // namespace pyramides::scenes
