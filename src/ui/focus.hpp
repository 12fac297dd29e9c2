#pragma once

#include "ui/ports.hpp"
#include "ui/tree.hpp"

namespace pyramides::ui {

/// The node that a keyboard or a gamepad acts on, in one scene.
class Focus {
 public:
  /// Takes up each new suggestion of the scene, and leaves a node that is gone for its nearest
  /// fellow. Call it with each frame's tree.
  void follow(const Tree& tree);
  /// By Tab, Shift+Tab or an arrow, among the enabled controls or, to be read, `everything`.
  void move(Key key, const Tree& tree, bool everything);

  /// Null while the scene has nothing fit for it.
  [[nodiscard]] const Node* node(const Tree& tree) const { return tree.find(id_); }

 private:
  void take(const Node* node);

  std::string id_;
  Rect rect_;
  Role role_ = Role::Button;
  Suggestion followed_;
};

/// What a person who has not chosen is most likely to want: the suggestion, the gold button, the
/// first move, or the first control. Null if nothing is enabled.
const Node* likeliest(const Tree& tree);

}  // namespace pyramides::ui
