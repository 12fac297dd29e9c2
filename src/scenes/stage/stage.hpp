#pragma once

#include <span>

#include "scenes/stage/doorman.hpp"
#include "scenes/stage/notice_board.hpp"
#include "scenes/stage/reading_aloud.hpp"
#include "ui/focus.hpp"
#include "ui/nudge.hpp"

namespace pyramides::scenes {

struct Frame {
  ui::DrawList draws;
  std::vector<std::string> sounds;
  std::string music;
  std::vector<ui::Utterance> utterances;
  /// What a scene that has yet to fade in will show.
  ui::DrawList upcoming;
  /// Time matters: step again soon.
  bool moving = false;
  /// And without sleeping.
  bool thinking = false;
  /// Otherwise, the seconds after which it will have something to do by itself.
  std::optional<double> wake_in;
  /// The screen has just come to rest, and waits for a person.
  bool came_to_rest = false;
};

/// The stack of scenes: it fades them in and out, and gives time and input to the top one.
class Stage {
 public:
  Stage(Context& context, ScenePtr first);

  /// `seconds` have passed since the last step. `window` is in points.
  Frame step(double seconds, Vec window, std::span<const ui::Input> inputs);

  /// Every backdrop, at the size that it would have now.
  [[nodiscard]] ui::DrawList backdrops() const;

  /// The nodes of the top scene, as last drawn.
  [[nodiscard]] const ui::Tree& tree() const { return tree_; }
  /// The screen waits for a person, and will take his next tap.
  [[nodiscard]] bool resting() const {
    return !busy() && !gestures_.press() && !gestures_.drumming();
  }
  /// Null unless the focus is on show.
  [[nodiscard]] const Node* focused() const {
    return shows_focus() ? top().focus.node(tree_) : nullptr;
  }
  [[nodiscard]] const std::string& scene_name() const { return top().scene->traits().name; }
  [[nodiscard]] std::optional<int> moves() const { return screen().scene->moves(); }

 private:
  struct Layer {
    ScenePtr scene;
    /// From 0 to 1. Below 0 it waits for another to leave.
    double presence = 0;
    bool leaving = false;
    ui::Tweens tweens;
    ui::Focus focus;
  };

  [[nodiscard]] const Layer& top() const;
  Layer& top() { return layers_[&std::as_const(*this).top() - layers_.data()]; }
  [[nodiscard]] const Layer& screen() const;
  [[nodiscard]] double wanted_presence(const Layer& layer) const;
  [[nodiscard]] bool settled() const;
  [[nodiscard]] bool busy() const;
  [[nodiscard]] bool shows_focus() const { return context_.uses_keys; }

  void advance(double seconds);
  void follow_requests();
  [[nodiscard]] Frame conclude();

  // In stage_input.cpp.
  void handle(const ui::Input& input);
  bool switch_setting(ui::Key key);
  void handle_key(ui::Key key);
  /// Does what a person has asked for, and brings the scenes up to date.
  void act(const std::function<void()>& deed);
  void carry_out(const ui::Gesture& gesture);
  void deliver(const ui::Gesture& gesture);

  void compose();
  void compose_backdrop();
  void compose_layer(Layer& layer);
  void compose_overlays(Page& page, Layer& layer);

  Context& context_;
  std::vector<Layer> layers_;
  ui::Tweens backdrop_tweens_;
  ui::Gestures gestures_;
  NoticeBoard notices_;
  Doorman doorman_{context_};
  ReadingAloud reading_;
  ui::Nudge nudge_;
  std::optional<ui::Key> last_key_;
  bool was_reading_aloud_ = false;
  Vec window_;
  ui::DrawList draws_;
  ui::DrawList upcoming_;
  ui::Tree tree_;
  bool owes_report_ = true;
};

}  // namespace pyramides::scenes
