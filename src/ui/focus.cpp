#include "ui/focus.hpp"

#include <limits>
#include <utility>

namespace pyramides::ui {
namespace {

constexpr double out_of_reach = std::numeric_limits<double>::infinity();

template <class Cost>
const Node* cheapest(const Tree& tree, Cost cost) {
  const Node* best = nullptr;
  double least = out_of_reach;
  for (const Node& node : tree.nodes) {
    if (cost(node) >= least) continue;
    least = cost(node);
    best = &node;
  }
  return best;
}

/// Straight ahead is better than near. `way` is one unit along an axis.
double effort_towards(Vec way, const Rect& from, const Rect& to) {
  const Vec offset = to.centre() - from.centre();
  const Vec reach = (from.size() + to.size()) * 0.5;
  const Vec gaps{std::abs(offset.x) - reach.x, std::abs(offset.y) - reach.y};
  const bool sideways = way.y == 0;
  const double ahead = sideways ? gaps.x : gaps.y;
  const double aside = std::max(0.0, sideways ? gaps.y : gaps.x);
  if (offset.dot(way) <= 0 || ahead < -4) return out_of_reach;
  return ahead + 4 * aside + 0.1 * std::abs(sideways ? offset.y : offset.x);
}

}  // namespace

const Node* likeliest(const Tree& tree) {
  return cheapest(tree, [&tree](const Node& node) {
    if (!node.enabled()) return out_of_reach;
    return node.id == tree.suggestion.id ? 0.0
           : node.id == tree.primary     ? 1.0
           : node.role == Role::Move     ? 2.0
           : node.rect.y > 40            ? 3.0  // Below the corner buttons.
                                         : 4.0;
  });
}

void Focus::take(const Node* node) {
  if (node == nullptr) return;
  id_ = node->id;
  rect_ = node->rect;
  role_ = node->role;
}

void Focus::follow(const Tree& tree) {
  if (std::exchange(followed_, tree.suggestion) != tree.suggestion && !followed_.id.empty())
    take(tree.find(followed_.id));
  // While a table plays by itself only buttons are enabled, and a key must not press one of those.
  const bool waits_for_a_move =
      std::any_of(tree.nodes.begin(), tree.nodes.end(),
                  [](const Node& node) { return node.role == Role::Move; });
  if (const Node* first = id_.empty() ? likeliest(tree) : nullptr;
      first != nullptr && (first->role == Role::Move || !waits_for_a_move)) {
    take(first);
  }
  if (id_.empty()) return;
  take(node(tree) != nullptr ? node(tree) : cheapest(tree, [this](const Node& node) {
    return node.role == role_ ? (node.rect.centre() - rect_.centre()).length() : out_of_reach;
  }));
}

void Focus::move(Key key, const Tree& tree, bool everything) {
  const Node* current = node(tree);
  const auto count = static_cast<std::ptrdiff_t>(tree.nodes.size());
  const auto steps_to = [&](const Node& other) {
    const auto ahead = &other - (current != nullptr ? current : tree.nodes.data());
    return static_cast<double>(((key == Key::Next ? ahead : -ahead) + count) % count);
  };
  take(cheapest(tree, [&](const Node& other) {
    if (&other == current || !(other.enabled() || everything)) return out_of_reach;
    const auto way = direction_of(key);
    return way && current != nullptr ? effort_towards(*way, rect_, other.rect) : steps_to(other);
  }));
}

}  // namespace pyramides::ui
