#include "ui/gestures.hpp"

#include <utility>

#include "ui/easing.hpp"
#include "ui/theme.hpp"

namespace pyramides::ui {
namespace {

constexpr double palm_seconds = 0.08;
constexpr double drumming_seconds = 0.5;
constexpr double drumming_reach = 60;
/// Longer than the slow, firm tap of a small child.
constexpr double hold_seconds = 1.1;
constexpr double hold_shows_after = 0.3;

/// How far a finger may wander, in design units, and still be tapping: ten points at least.
double slop(const Tree& tree) { return std::max(14.0, theme::in_units(10, tree.unit)); }

bool takes_strokes(const Node* node) { return node != nullptr && node->on_trace; }

}  // namespace

double Press::hold_progress() const {
  return holdable && !dragging ? part(seconds, hold_shows_after, hold_seconds) : 0;
}

void Gestures::came_too_early(Vec point) {
  drummed_at_ = point;
  drumming_seconds_left_ = drumming_seconds;
}

std::optional<Gesture> Gestures::handle(const Pointer& pointer, const Tree& tree) {
  const Vec at = pointer.at * (1 / tree.unit);
  if (pointer.phase == Pointer::Phase::Down) {
    contact_ = {pointer.id};
    return land(pointer.id, at, tree);
  }
  if (pointer.phase == Pointer::Phase::Up && contact_ && contact_->pointer == pointer.id)
    contact_.reset();
  if (!press_ || press_->pointer != pointer.id) return std::nullopt;
  move(at, tree);
  if (press_->traceable && press_->drag.reach > 2 * slop(tree)) {
    auto stroke = trace(tree);
    if (pointer.phase == Pointer::Phase::Up) press_.reset();
    return stroke;
  }
  return pointer.phase == Pointer::Phase::Up ? lift(tree) : std::nullopt;
}

bool Gestures::drums_at(Vec at, const Tree& tree) {
  if (!drumming() || (at - drummed_at_ * (1 / tree.unit)).length() >= drumming_reach) return false;
  came_too_early(at * tree.unit);
  return true;
}

Gesture Gestures::press_key(const Node& node, const Tree& tree) {
  const Vec at = node.rect.centre();
  const auto kind = drums_at(at, tree)   ? Gesture::Kind::Drumming
                    : !node.is_control() ? Gesture::Kind::TapOnNothing
                    : node.enabled()     ? Gesture::Kind::Tap
                                         : Gesture::Kind::Refused;
  return {kind, node, {at, at}};
}

std::optional<Gesture> Gestures::land(std::int64_t pointer, Vec at, const Tree& tree) {
  // The same pointer landing twice means that its release was lost.
  if (press_ && press_->pointer == pointer) press_.reset();
  const Node* node = tree.control_at(at);
  if (drums_at(at, tree)) {
    return Gesture{Gesture::Kind::Drumming, node != nullptr ? *node : Node{.role = Role::Text}};
  }
  if (node == nullptr) return press_ ? std::nullopt : std::optional{Gesture{.drag = {at, at}}};
  if (palm_seconds_left_ > 0) return std::nullopt;
  if (press_ && press_->dragging) return std::nullopt;
  if (press_ && press_->seconds < palm_seconds) {
    if (press_->id == node->id) return std::nullopt;
    press_.reset();
    palm_seconds_left_ = palm_seconds;
    return std::nullopt;
  }
  press_ = Press{pointer, node->id, node->refusal, {at, at}};
  press_->holdable = node->on_hold != nullptr;
  press_->traceable = node->on_trace != nullptr;
  press_->drag.before = at;
  return std::nullopt;
}

void Gestures::move(Vec to, const Tree& tree) {
  Drag& drag = press_->drag;
  drag.to = to;
  drag.reach = std::max(drag.reach, drag.offset().length());
  if (drag.reach <= slop(tree)) return;
  press_->holdable = false;
  const Node* node = tree.find(press_->id);
  if (node != nullptr && node->on_drop && !press_->refusal) press_->dragging = true;
}

std::optional<Gesture> Gestures::trace(const Tree& tree) {
  const Node* node = tree.find(press_->id);
  if (!takes_strokes(node)) {
    press_.reset();
    return std::nullopt;
  }
  press_->dragging = true;
  const Gesture stroke{Gesture::Kind::Trace, *node, press_->drag};
  press_->drag.before = press_->drag.to;
  return stroke;
}

std::optional<Gesture> Gestures::lift(const Tree& tree) {
  const Press press = *std::exchange(press_, std::nullopt);
  const Node* node = tree.find(press.id);
  if (node == nullptr) return std::nullopt;

  Gesture gesture{Gesture::Kind::Tap, *node, press.drag};
  if (press.refusal) gesture.node.refusal = press.refusal;
  if (!gesture.node.enabled()) {
    gesture.kind = Gesture::Kind::Refused;
  } else if (press.dragging && node->on_drop) {
    gesture.kind = Gesture::Kind::Drop;
  } else if (!node->rect.inset(-slop(tree)).contains(press.drag.to)) {
    return std::nullopt;  // Sliding off a button is how people change their mind.
  }
  return gesture;
}

std::optional<Gesture> Gestures::advance(double seconds, const Tree& tree) {
  palm_seconds_left_ = std::max(0.0, palm_seconds_left_ - seconds);
  drumming_seconds_left_ = std::max(0.0, drumming_seconds_left_ - seconds);
  if (contact_) contact_->seconds += seconds;
  if (!press_) return std::nullopt;
  press_->seconds += seconds;
  // A finger whose stroke has ended holds nothing, even if it stays where it is.
  if (press_->traceable && press_->dragging && !takes_strokes(tree.find(press_->id))) {
    press_.reset();
    return std::nullopt;
  }
  if (press_->hold_progress() < 1) return std::nullopt;

  const Node* node = tree.find(std::exchange(press_, std::nullopt)->id);
  if (node == nullptr || !node->on_hold) return std::nullopt;
  return Gesture{Gesture::Kind::Hold, *node};
}

bool Gestures::is_held() const { return contact_ && contact_->seconds > hold_shows_after; }

void Gestures::spend_hold() {
  if (press_ && press_->refusal) press_.reset();
}

bool Gestures::timing() const {
  return palm_seconds_left_ > 0 || drumming() ||
         (press_ && (press_->holdable || press_->seconds < palm_seconds));
}

}  // namespace pyramides::ui
