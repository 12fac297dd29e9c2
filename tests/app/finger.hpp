#pragma once

#include "platform/events.hpp"
#include "rules/lists.hpp"
#include "scenes/stage.hpp"

namespace pyramides::testing {

inline platform::Events tap_on(const scenes::Stage& stage, const std::string& id) {
  const ui::Tree& tree = stage.tree();
  if (tree.find(id) == nullptr) throw std::runtime_error{"there is no " + id};
  const ui::Vec at = tree.find(id)->rect.centre() * tree.unit;
  return {{ui::Pointer{ui::Pointer::Phase::Down, at}, ui::Pointer{ui::Pointer::Phase::Up, at}}};
}

/// Leans towards Lift, so that games end.
inline std::string random_move(const scenes::Stage& stage, Rng& rng) {
  std::vector<std::string> moves;
  for (const ui::Node& node : stage.tree().nodes) {
    if (node.role == ui::Role::Move && node.enabled()) moves.push_back(node.id);
  }
  return contains(moves, "lift") && rng.below(2) == 0 ? "lift" : rng.pick(moves);
}

}  // namespace pyramides::testing
