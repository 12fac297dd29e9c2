#pragma once

#include <optional>
#include <string>

#include "ui/ports.hpp"
#include "ui/tree.hpp"

namespace pyramides::ui {

/// The one contact that holds a control.
struct Press {
  std::int64_t pointer = 0;
  std::string id;
  /// The control's refusal when the finger landed: a press made too early never becomes a move.
  Refusal refusal;
  Drag drag;
  bool dragging = false;
  bool holdable = false;
  bool traceable = false;
  double seconds = 0;

  /// From 0 to 1, towards a long press.
  [[nodiscard]] double hold_progress() const;
};

struct Gesture {
  enum class Kind : std::uint8_t { Tap, Drop, Trace, Hold, Refused, Drumming, TapOnNothing };

  Kind kind = Kind::TapOnNothing;
  Node node;
  Drag drag;
};

/// Turns contacts into taps, drags and long presses, one at a time.
///
/// A hand resting on the scenery holds nothing. One resting on a control gives way to the next
/// finger, unless it is dragging. Contacts that land together on different controls are a palm.
class Gestures {
 public:
  std::optional<Gesture> handle(const Pointer& pointer, const Tree& tree);
  /// What a key makes of a node. Keys drum as fingers do.
  Gesture press_key(const Node& node, const Tree& tree);
  /// Gives the long press, when its time has come.
  std::optional<Gesture> advance(double seconds, const Tree& tree);
  /// A tap at that point of the window was spent on an animation. Those that follow it closely
  /// are drumming, however long it goes on: they must not play whatever comes next.
  void came_too_early(Vec point);
  [[nodiscard]] bool drumming() const { return drumming_seconds_left_ > 0; }
  void cancel() {
    press_.reset();
    contact_.reset();
  }

  /// The last finger to land, wherever that was, has stayed down for longer than a tap.
  [[nodiscard]] bool is_held() const;
  /// That has been of use, so a control that refused the finger says nothing when it lifts.
  void spend_hold();

  [[nodiscard]] const std::optional<Press>& press() const { return press_; }
  /// Time matters to the press or to a palm, so frames must keep coming.
  [[nodiscard]] bool timing() const;

 private:
  std::optional<Gesture> land(std::int64_t pointer, Vec at, const Tree& tree);
  bool drums_at(Vec at, const Tree& tree);
  void move(Vec to, const Tree& tree);
  std::optional<Gesture> trace(const Tree& tree);
  std::optional<Gesture> lift(const Tree& tree);

  struct Contact {
    std::int64_t pointer = 0;
    double seconds = 0;
  };

  std::optional<Press> press_;
  std::optional<Contact> contact_;
  double palm_seconds_left_ = 0;
  Vec drummed_at_;
  double drumming_seconds_left_ = 0;
};

}  // namespace pyramides::ui
