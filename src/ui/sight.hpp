#pragma once

namespace pyramides::ui {

/// For those who see less well.
struct Sight {
  bool large_text = false;
  bool high_contrast = false;

  bool operator==(const Sight&) const = default;
};

}  // namespace pyramides::ui
