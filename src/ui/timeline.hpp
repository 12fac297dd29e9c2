#pragma once

#include <algorithm>
#include <deque>

#include "ui/motion.hpp"

namespace pyramides::ui {

enum class Pace : std::uint8_t {
  /// The player may go on meanwhile. It cannot be skipped: following it is the game.
  Move,
  /// A tap skips it, and plays nothing.
  Flourish,
  /// A reveal or a change of seat: taps are dropped, and `fast` shortens it little.
  Hold,
};

/// Plays beats one after the other. A beat has `seconds` (at normal speed) and a `pace`.
template <class Beat>
class Timeline {
 public:
  void add(Beat beat) { beats_.push_back(std::move(beat)); }

  /// Calls `on_start` with each beat that takes the screen. Unless `may_start`, none does.
  template <class OnStart>
  void advance(double seconds, Motion motion, OnStart on_start, bool may_start = true) {
    while (!beats_.empty()) {
      const Beat& beat = beats_.front();
      // A beat starts at 0 however late the frame is, so none goes by unseen.
      if (!started_) {
        if (!may_start) return;
        started_ = true;
        seconds = 0;
        on_start(beat);
      }
      if (!motion.instant()) {
        progress_ += seconds / (beat.seconds * stretch(motion));
        if (progress_ < 1) return;
      }
      finish_current();
    }
  }

  bool skip() {
    if (beats_.empty() || beats_.front().pace != Pace::Flourish) return false;
    finish_current();
    return true;
  }

  [[nodiscard]] bool idle() const { return beats_.empty(); }
  [[nodiscard]] bool takes_moves() const {
    return std::all_of(beats_.begin(), beats_.end(),
                       [](const Beat& beat) { return beat.pace == Pace::Move; });
  }
  /// Null when idle.
  [[nodiscard]] const Beat* current() const { return idle() ? nullptr : &beats_.front(); }
  [[nodiscard]] double progress() const { return progress_; }

 private:
  [[nodiscard]] double stretch(Motion motion) const {
    if (beats_.front().pace == Pace::Hold) return std::max(motion.stretch(), 0.8);
    const bool behind_the_player = beats_.size() > 2 && takes_moves();
    return behind_the_player ? std::min(motion.stretch(), 0.6) : motion.stretch();
  }

  void finish_current() {
    beats_.pop_front();
    progress_ = 0;
    started_ = false;
  }

  std::deque<Beat> beats_;
  double progress_ = 0;
  bool started_ = false;
};

}  // namespace pyramides::ui
