#pragma once

#include <string>
#include <utility>
#include <vector>

#include "scenes/table/beat.hpp"

namespace pyramides::scenes {

/// Shows a table's beats one after the other, with their sounds and their lines.
template <class Act, class View>
class Playback {
 public:
  explicit Playback(Context& context) : context_{context} {}

  void add(std::vector<Beat<Act, View>> beats) {
    for (auto& beat : beats) beats_.add(std::move(beat));
  }

  /// No move is taken until a double tap would be over, even if no beat lasts as long.
  void guard() { guard_seconds_ = ui::double_tap_seconds; }
  void wear_guard(double seconds) { guard_seconds_ = std::max(0.0, guard_seconds_ - seconds); }
  [[nodiscard]] bool is_guarded() const { return guard_seconds_ > 0; }

  /// Unless `may_start`, the next beat waits on its first picture.
  void advance(double seconds, ui::Motion motion, bool may_start) {
    const bool was_closed = !beats_.takes_moves();
    bool moved_on = false;
    const auto on_start = [&](const auto& beat) {
      moved_on = true;
      voice(beat);
    };
    // A beat stays on screen until its line has been heard.
    const auto may_end = [this](const auto& beat, const auto& next) {
      return beat.pace == ui::Pace::Move || next.speech.line == beat.speech.line ||
             !context_.waits_for_voice();
    };
    beats_.advance(seconds, motion, {on_start, may_start, may_end});
    if (was_closed && (moved_on || idle())) context_.feedback.clear_refusal();
    if (idle() && !last_sound_.empty()) context_.feedback.sound(std::exchange(last_sound_, {}));
  }

  /// The beat on show, if any, may go by faster: nothing would be missed.
  [[nodiscard]] bool can_hurry() const {
    return idle() || !(beats_.current()->reveals || beats_.current()->stands);
  }

  bool skip() { return beats_.skip(); }
  [[nodiscard]] bool idle() const { return beats_.idle(); }
  [[nodiscard]] bool takes_moves() const { return beats_.takes_moves() && !is_guarded(); }

  /// The beat on show or, at rest, the `settled` view.
  [[nodiscard]] Moment<Act, View> moment(const View& settled) const {
    const auto* beat = beats_.current();
    if (beat == nullptr) return {settled, nullptr, 0};
    return {beat->view, &beat->act, beats_.progress(), beat->deed};
  }
  /// It must not be idle.
  [[nodiscard]] const Speech& speech() const { return beats_.current()->speech; }

 private:
  void voice(const Beat<Act, View>& beat) {
    const Settings& settings = context_.household.settings;
    if (!beat.sound.empty()) {
      // At instant speed all of an action's beats fall together, and only the last is heard.
      if (settings.motion.instant() && !beat.stands) {
        last_sound_ = beat.sound;
      } else {
        last_sound_.clear();
        context_.feedback.sound(beat.sound);
      }
    }
    if (settings.read_aloud) context_.narrator.say(beat.aside);
    if (beat.speech.is_voiced) context_.announce(beat.speech.line);
  }

  Context& context_;
  ui::Timeline<Beat<Act, View>> beats_;
  std::string last_sound_;
  double guard_seconds_ = 0;
};

}  // namespace pyramides::scenes
