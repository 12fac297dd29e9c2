#pragma once

#include <string>
#include <utility>
#include <vector>

namespace pyramides::ui {

struct Utterance {
  std::string text;
  /// It takes the place of what is being said; otherwise it waits its turn.
  bool interrupts = false;

  bool operator==(const Utterance&) const = default;
};

/// What the voice is to say. Lines follow each other, but none makes a person wait: the first after
/// he has acted cuts the others short.
class Narrator {
 public:
  /// A line that stays on screen. It is said once, when it changes; if `hurried`, at once.
  void announce(const std::string& line, bool hurried = false) {
    if (std::exchange(announced_, line) == line) return;
    has_acted_ = has_acted_ || hurried;
    say(line);
  }

  void say(const std::string& line) {
    if (!line.empty()) waiting_.push_back({line, std::exchange(has_acted_, false)});
  }

  void somebody_acted() { has_acted_ = true; }
  /// The platform tells, before each step.
  void set_speaking(bool speaking) { speaking_ = speaking; }
  /// A line is being heard out.
  [[nodiscard]] bool has_the_floor() const {
    return !has_acted_ && (speaking_ || !waiting_.empty());
  }

  std::vector<Utterance> take_utterances() { return std::exchange(waiting_, {}); }

 private:
  std::vector<Utterance> waiting_;
  std::string announced_;
  bool speaking_ = false;
  bool has_acted_ = false;
};

}  // namespace pyramides::ui
