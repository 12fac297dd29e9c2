#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/geometry.hpp"

namespace pyramides::ui {

enum class Role : std::uint8_t {
  /// Carries the game on.
  Move,
  Button,
  Text,
};

/// In design units.
struct Drag {
  Vec from;
  Vec to;
  /// The furthest that the finger went from where it landed.
  double reach = 0;

  [[nodiscard]] Vec offset() const { return to - from; }
};

/// One thing on screen, for hit-testing and for `--inspect` alike.
struct Node {
  std::string id;
  Rect rect;
  std::string label;
  Role role = Role::Button;
  std::function<void()> on_tap;
  /// Why it cannot be used now. A node is disabled only by giving the reason.
  std::string refusal;
  std::optional<bool> checked;
  /// Set it to make the node draggable.
  std::function<void(const Drag&)> on_drop;
  /// A long press. It is offered whenever it is set, even if a tap is refused.
  std::function<void()> on_hold;

  [[nodiscard]] bool is_control() const { return role != Role::Text; }
  [[nodiscard]] bool enabled() const { return is_control() && refusal.empty(); }
};

struct Tree {
  /// The size of a design unit in window points.
  double unit = 1;
  std::vector<Node> nodes;

  /// The top-most control at a point in design units, or null.
  [[nodiscard]] const Node* control_at(Vec point) const {
    const auto found = std::find_if(nodes.rbegin(), nodes.rend(), [point](const Node& node) {
      return node.is_control() && node.rect.contains(point);
    });
    return found == nodes.rend() ? nullptr : &*found;
  }

  [[nodiscard]] const Node* find(const std::string& id) const {
    const auto found =
        std::find_if(nodes.begin(), nodes.end(), [&id](const Node& node) { return node.id == id; });
    return found == nodes.end() ? nullptr : &*found;
  }
};

}  // namespace pyramides::ui
