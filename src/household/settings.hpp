#pragma once

#include <optional>
#include <string>

#include "match/keepsakes.hpp"
#include "ui/geometry.hpp"
#include "ui/legibility.hpp"
#include "ui/motion.hpp"

namespace pyramides::household {

inline constexpr int loudest = 5;

struct Settings {
  std::string language = "en";
  ui::Motion motion;
  bool fullscreen = false;
  bool muted = false;
  /// From 0 to `loudest`.
  int effects_volume = 4;
  int music_volume = 3;
  int voice_volume = 4;
  ui::Legibility legibility;
  /// The voice also says the focused control, and every event.
  bool read_aloud = false;
  /// In points, when it is neither fullscreen nor maximised. Without it, a usual size.
  std::optional<ui::Vec> window;
  /// Likewise, of its top left corner. Without it, the middle of the screen.
  std::optional<ui::Vec> window_position;
  bool maximised = false;
  // From the museum's gifts.
  std::string scenery{scenery_names.front()};
  std::string card_back{card_back_names.front()};
  /// The last day whose deal has been looked at on this device.
  Day daily_seen = 0;

  bool operator==(const Settings&) const = default;
};

/// "1280x800". Throws std::invalid_argument for a size that no window can have.
ui::Vec parse_window_size(std::string_view word);
std::string window_size_text(ui::Vec size);
/// "120,-80", since a second screen can lie above the first. Throws std::invalid_argument.
ui::Vec parse_window_position(std::string_view word);
std::string window_position_text(ui::Vec position);

}  // namespace pyramides::household
