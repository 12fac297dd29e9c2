#pragma once

#include "scenes/pyramidsis/acts.hpp"
#include "scenes/pyramidsis/pieces.hpp"

namespace pyramides::scenes::pyramidsis_scenes {

/// Turns events into beats, and says what the mascot asks for in between.
class Script : public ScriptBase<Act, View> {
 public:
  using ScriptBase::ScriptBase;

  Beats opening();
  /// In place of the opening, for a game that has come so far.
  Beats resume(const std::vector<Event>& history);
  Beats follow(const std::vector<Sight<Pyramidsis>>& sights);
  /// The views after each action that was undone.
  Beats take_back(const std::vector<View>& way_back);
  /// The curtain has opened on this view.
  Beats show_hand(const View& seen);
  [[nodiscard]] Speech prompt() const { return prompt_for(settled_); }
  [[nodiscard]] Speech explain(const Advice<Pyramidsis>& advice) const;

  [[nodiscard]] const Builders& builders() const { return builders_; }

  /// Which of the cards in hand is about to be laid, as two may be alike, and where it is.
  void take_card_from(int slot, std::optional<Rect> dropped_at) {
    slot_ = slot;
    dropped_at_ = dropped_at;
  }

 private:
  [[nodiscard]] Speech prompt_for(const View& seen) const;
  void fan_out(const View& seen);

  // Each gets the view after its event. `settled_` is still the view before.
  void on(const Laid& event, View& after);
  void on(const Drew& event, View& after);
  void on(const Passed& event, View& after);
  void on(const TurnBegan& event, View& after);
  void on(const Ended& event, View& after);

  Builders builders_;
  int slot_ = 0;
  std::optional<Rect> dropped_at_;
};

}  // namespace pyramides::scenes::pyramidsis_scenes
