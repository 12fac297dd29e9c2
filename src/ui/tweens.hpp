#pragma once

#include <map>
#include <optional>
#include <string>

namespace pyramides::ui {

/// Numbers that ease towards whatever target a scene asks for, so that it can describe where
/// things belong and never animate them by hand. A key that a frame does not ask for is forgotten.
class Tweens {
 public:
  /// A new key starts at `from`, or else at its target.
  double value(const std::string& key, double target, double seconds,
               std::optional<double> from = {});

  struct Change {
    std::string former;
    double progress = 1;
  };
  /// The same for a word, to cross-fade: what it was before, and how far the change has come.
  Change change(const std::string& key, const std::string& current, double seconds);

  void advance(double seconds);
  void end_frame();
  /// Makes every value jump to the next target that is asked for.
  void snap() { snapping_ = true; }
  [[nodiscard]] bool moving() const;

 private:
  struct Tween {
    double from = 0;
    double to = 0;
    double seconds = 0;
    double elapsed = 0;
    std::string former;
    std::string current;
    bool asked = true;

    [[nodiscard]] double now() const;
  };

  std::map<std::string, Tween> tweens_;
  bool snapping_ = false;
};

}  // namespace pyramides::ui
