#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "ui/geometry.hpp"

/// What to draw, in window points, back to front. `platform` carries it out.
namespace pyramides::ui {

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
  }
  bool operator==(const Colour&) const = default;
};

constexpr Colour mix(Colour from, Colour to, double t) {
  const auto channel = [t](int a, int b) { return static_cast<std::uint8_t>(mix(a, b, t)); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)};
}

/// A rounded rectangle with a vertical gradient, an edge, and a soft shadow or glow around it.
struct PanelStyle {
  Colour top;
  Colour bottom;
  double opacity = 1;
  double radius = 0;
  Colour edge;
  double edge_width = 0;
  Colour halo;
  double halo_opacity = 0;
  double halo_blur = 0;
  double halo_drop = 0;

  bool operator==(const PanelStyle&) const = default;
};

struct SpriteDraw {
  /// A file of assets/art, without its ending: "treasures/cat".
  std::string name;
  /// Degrees, about the centre.
  double angle = 0;
  Colour tint;
  bool mirrored = false;

  bool operator==(const SpriteDraw&) const = default;
};

// Panels and text carry their size at rest, so that a zoom stretches one picture of them instead
// of making a new one for each frame.

struct PanelDraw {
  PanelStyle style;
  Vec size;

  bool operator==(const PanelDraw&) const = default;
};

/// One line. Its rectangle is as wide as the line, and one em high.
struct TextDraw {
  std::string text;
  double size = 0;
  Colour colour;
  /// The text did not fit, and lost its end.
  bool clipped = false;
  /// Quarter turns. The rectangle is turned with it.
  int turns = 0;

  bool operator==(const TextDraw&) const = default;
};

struct FillDraw {
  Colour colour;

  bool operator==(const FillDraw&) const = default;
};

struct Draw {
  std::variant<SpriteDraw, PanelDraw, TextDraw, FillDraw> what;
  Rect rect;
  double alpha = 1;

  bool operator==(const Draw&) const = default;
};

using DrawList = std::vector<Draw>;

}  // namespace pyramides::ui
