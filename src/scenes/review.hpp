#pragma once

#include "scenes/host.hpp"
#include "scenes/routes.hpp"

namespace pyramides::scenes {

/// The frame of a replay: a place among its steps, the buttons that move it, and the way back.
class Review : public Scene {
 public:
  Review(Context& context, Outcome outcome);

  void on_key(ui::Key key) override;
  [[nodiscard]] std::optional<int> moves() const override { return outcome_.game.record->moves(); }

 protected:
  /// `stops` are the steps that a jump goes to, in order, from the first step to the last.
  void build_frame(Page& page, const Rect& steppers, const Rect& jumpers,
                   const std::vector<int>& stops, const Speech& speech);

  Context& context_;
  const Plan plan_;
  Outcome outcome_;
  int step_ = 0;

 private:
  void leave();
  Node go_to(std::string id, const Rect& rect, std::string label, int step);
};

std::string recall_words(RamsesReview::Recall recall, const text::Translator& tr);

ScenePtr grand_review(Context& context, Outcome outcome);
ScenePtr ramses_review(Context& context, Outcome outcome);
ScenePtr pyramidsis_review(Context& context, Outcome outcome);

}  // namespace pyramides::scenes
