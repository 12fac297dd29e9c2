#pragma once

#include <optional>
#include <vector>

#include "scenes/table/sitting.hpp"

namespace pyramides::scenes {

/// A lesson at a table: the gesture that it asks for, its line, and whether the player gets on.
class Tutor {
 public:
  /// All three must outlive it. `revision` is the table's own.
  Tutor(Context& context, const Sitting& sitting, const int& revision)
      : context_{context}, sitting_{sitting}, revision_{revision} {}

  /// Empty if the players are free.
  template <Game G>
  [[nodiscard]] std::vector<typename G::Action> gesture() const {
    return cue() != nullptr ? gesture_of<G>(*cue()) : std::vector<typename G::Action>{};
  }
  /// Nothing if the last one stays.
  [[nodiscard]] std::optional<Speech> line_for(Seat seat) const {
    if (cue() == nullptr || cue()->line.empty()) return std::nullopt;
    return Speech{context_.tr(cue()->line), Mood::Teaching, seat};
  }

  [[nodiscard]] bool is_line_hidden() const {
    return cue() != nullptr && context_.feedback.refusal();
  }
  /// A refusal takes the line's place only until it has been read and heard. True as it gives way.
  bool bring_line_back(double seconds) {
    constexpr double reading_seconds = 2;
    hidden_for_ = is_line_hidden() ? hidden_for_ + seconds : 0;
    if (hidden_for_ < reading_seconds || context_.waits_for_voice()) return false;
    context_.feedback.clear_refusal();
    return true;
  }

  [[nodiscard]] bool sees_a_struggle() const {
    constexpr int too_many_refusals = 3;
    return context_.feedback.refusals() >= refusals_before_ + too_many_refusals;
  }

 private:
  [[nodiscard]] const Cue* cue() const { return sitting_.cue(revision_); }

  Context& context_;
  const Sitting& sitting_;
  const int& revision_;
  double hidden_for_ = 0;
  int refusals_before_ = context_.feedback.refusals();
};

}  // namespace pyramides::scenes
