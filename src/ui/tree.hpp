#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ui/ports.hpp"
#include "ui/refusal.hpp"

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
  /// In a trace, where it was when last reported.
  Vec before;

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
  Refusal refusal;
  std::optional<bool> checked;
  /// Set it to make the node draggable.
  std::function<void(const Drag&)> on_drop;
  /// A long press. It is offered whenever it is set, even if a tap is refused.
  std::function<void()> on_hold;
  /// What the control changes, as it now stands, to be read aloud.
  std::string value;
  /// Follows a finger as it moves, even if a tap is refused. It returns false to end the stroke.
  std::function<bool(const Drag&)> on_trace;
  /// For a finger, in place of `on_tap`: it gets the place of the tap.
  std::function<void(Vec)> on_point;

  [[nodiscard]] bool is_control() const { return role != Role::Text; }
  [[nodiscard]] bool enabled() const { return is_control() && !refusal; }
};

/// Where a scene would have the focus go. It goes there again whenever any of this changes.
struct Suggestion {
  std::string id;
  int occasion = 0;
  /// It is a good move, and not only a place to start from.
  bool is_advice = false;

  bool operator==(const Suggestion&) const = default;
};

struct Tree {
  /// The size of a design unit in window points.
  double unit = 1;
  std::vector<Node> nodes;
  /// The id of the gold button.
  std::string primary;
  Suggestion suggestion;
  /// The ids that invite beside the gold button, where a scene does not leave that to `invited`.
  std::vector<std::string> invitations;
  /// These keys act like a tap on their node, wherever the focus is.
  std::map<Key, Node> shortcuts;
  /// What the voice says of this screen.
  std::string announcement;
  /// The id of a text that is read aloud only when it has the focus.
  std::string withheld;

  [[nodiscard]] const Node* shortcut(Key key) const {
    const auto found = shortcuts.find(key);
    return found == shortcuts.end() ? nullptr : &found->second;
  }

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
