#pragma once

#include <span>

#include "scenes/notice_board.hpp"

namespace pyramides::scenes {

struct Frame {
  ui::DrawList draws;
  std::vector<std::string> sounds;
  std::string music;
  /// Time matters: step again soon.
  bool moving = false;
  /// And without sleeping.
  bool thinking = false;
  /// The screen waits for a person; and it has just begun to.
  bool resting = false;
  bool came_to_rest = false;
};

/// The stack of scenes: it fades them in and out, and gives time and input to the top one.
class Stage {
 public:
  Stage(Context& context, ScenePtr first);

  /// `seconds` have passed since the last step. `window` is in points.
  Frame step(double seconds, Vec window, std::span<const ui::Input> inputs);

  /// The nodes of the top scene, as last drawn.
  [[nodiscard]] const ui::Tree& tree() const { return tree_; }
  [[nodiscard]] const std::string& scene_name() const { return top().scene->traits().name; }
  [[nodiscard]] std::optional<int> moves() const { return screen().scene->moves(); }

 private:
  struct Layer {
    ScenePtr scene;
    /// From 0 to 1. Below 0 it waits for another to leave.
    double presence = 0;
    bool leaving = false;
    ui::Tweens tweens;
  };

  [[nodiscard]] const Layer& top() const;
  [[nodiscard]] const Layer& screen() const;
  [[nodiscard]] double wanted_presence(const Layer& layer) const;
  [[nodiscard]] bool settled() const;

  void advance(double seconds);
  void follow_requests();
  void handle(const ui::Input& input);
  void carry_out(const ui::Gesture& gesture);
  void compose();
  void compose_backdrop();
  void compose_layer(Layer& layer);

  Context& context_;
  std::vector<Layer> layers_;
  ui::Tweens backdrop_tweens_;
  ui::Gestures gestures_;
  NoticeBoard notices_;
  Vec window_;
  ui::DrawList draws_;
  ui::Tree tree_;
  bool owes_report_ = true;
};

}  // namespace pyramides::scenes
