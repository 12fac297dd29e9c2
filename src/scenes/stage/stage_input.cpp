// How the stage takes fingers and keys to the top scene.

#include "rules/lists.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/stage/stage.hpp"

namespace pyramides::scenes {

using ui::Key;

void Stage::handle(const ui::Input& input) {
  // A scene that is still arriving takes nothing: the second half of a double tap is not for it.
  const bool arrived = top().presence >= 1;
  const Cases route{
      [&](const ui::Pointer& pointer) {
        if (pointer.phase == ui::Pointer::Phase::Down) {
          context_.uses_keys = false;
          nudge_.restart();
          if (!arrived) gestures_.came_too_early(pointer.at);
        }
        if (!arrived) return;
        const auto gesture = gestures_.handle(pointer, tree_);
        if (gestures_.press()) owes_report_ = true;
        if (gesture) carry_out(*gesture);
      },
      [&](Key key) {
        if (!switch_setting(key) && arrived) handle_key(key);
      },
      [&](const ui::Typed& typed) {
        Scene& scene = *top().scene;
        if (!arrived || !scene.traits().takes_text) return;
        const bool is_digit = typed.digit && scene.wants_digits();
        act([&] { scene.on_text(is_digit ? std::string{*typed.digit} : typed.text); });
      },
      [&](ui::Interrupted) { gestures_.cancel(); }};
  std::visit(route, input);
}

bool Stage::switch_setting(Key key) {
  Settings& settings = context_.household.settings;
  if (key == Key::Fullscreen) settings.fullscreen = !settings.fullscreen;
  if (key == Key::ReadAloud) act([&] { switch_read_aloud(context_); });
  return key == Key::Fullscreen || key == Key::ReadAloud;
}

void Stage::handle_key(Key key) {
  Scene& scene = *top().scene;
  const bool moves_focus = key == Key::Next || key == Key::Previous || direction_of(key);
  const bool presses = key == Key::Enter || key == Key::Space;
  const bool was_shown = shows_focus();
  if (moves_focus || presses) context_.uses_keys = true;
  const bool is_repeated = std::exchange(last_key_, key) == key;
  gestures_.cancel();

  if (const Node* shortcut = tree_.shortcut(key))
    return carry_out(gestures_.press_key(*shortcut, tree_));
  if (presses) {
    const Node* focused = top().focus.node(tree_);
    // Drumming on a key goes wherever the scene has moved the focus meanwhile.
    if (focused != nullptr && is_repeated && gestures_.drumming())
      gestures_.came_too_early(focused->rect.centre() * tree_.unit);
    return carry_out(focused != nullptr ? gestures_.press_key(*focused, tree_) : ui::Gesture{});
  }
  if (key == Key::Escape || key == Key::Backspace) return act([&] { scene.on_key(key); });
  if (!moves_focus) return;
  // The first of these keys shows where the focus is.
  act([&] {
    if (was_shown) top().focus.move(key, tree_, context_.household.settings.read_aloud);
  });
}

void Stage::act(const std::function<void()>& deed) {
  context_.feedback.clear_refusal();
  context_.narrator.somebody_acted();
  notices_.somebody_acted();
  nudge_.restart();
  deed();
  const bool is_worth_saying = top().scene->activity() < Activity::Playing;
  const ui::Refusal& refusal = context_.feedback.refusal();
  if (is_worth_saying && refusal.kind != ui::Refusal::Kind::TooEarly)
    context_.narrator.say(refusal.words);
  owes_report_ = true;
  advance(0);
  compose();
}

void Stage::carry_out(const ui::Gesture& gesture) {
  using Kind = ui::Gesture::Kind;
  const Scene* scene = top().scene.get();
  const bool was_spent = gesture.kind == Kind::Refused || gesture.kind == Kind::TapOnNothing;
  if (was_spent && scene->activity() == Activity::Playing)
    gestures_.came_too_early(gesture.drag.from * tree_.unit);
  act([&] { deliver(gesture); });

  // The focus is read as it changes; a finger's choice has to be read here.
  const Node* now = top().scene.get() == scene ? tree_.find(gesture.node.id) : nullptr;
  if (now != nullptr && gesture.kind == Kind::Tap && !context_.uses_keys &&
      (now->checked || !now->value.empty())) {
    reading_.read_control(*now);
  }
}

void Stage::deliver(const ui::Gesture& gesture) {
  using Kind = ui::Gesture::Kind;
  Scene& scene = *top().scene;
  const Node& node = gesture.node;
  switch (gesture.kind) {
    case Kind::Tap:
      if (node.role == Role::Button) context_.feedback.sound("tap");
      if (node.on_point && !context_.uses_keys) return node.on_point(gesture.drag.to);
      return node.on_tap();
    case Kind::Drop:
      return node.on_drop(gesture.drag);
    case Kind::Trace:
      if (!node.on_trace(gesture.drag)) gestures_.cancel();
      return;
    case Kind::Hold:
      return node.on_hold();
    case Kind::Refused:
      if (!scene.skip()) context_.feedback.refuse(node.id, node.refusal);
      return;
    case Kind::Drumming:
      if (!scene.skip() && node.is_control())
        context_.feedback.refuse(node.id, ui::too_early(context_.translator()));
      return;
    case Kind::TapOnNothing:
      if (!scene.skip()) scene.on_tap_on_nothing();
      return;
  }
}

}  // namespace pyramides::scenes
