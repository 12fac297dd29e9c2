#include "match/pyramidsis_review.hpp"

#include "rules/lists.hpp"

namespace pyramides {

PyramidsisReview::PyramidsisReview(const Match<pyramidsis::Pyramidsis>& match,
                                   std::vector<Seat> judged, Bots bots)
    : actions{match.actions()},
      replay_{match.options(), match.dealt()},
      judged_{std::move(judged)},
      bots_{std::move(bots)} {
  states.push_back(replay_.state());
  for (int index = 0; index < count_of(actions); ++index) {
    pyramidsis::State state = states.back();
    if (state.laid_this_turn == 0) turns.push_back({state.turn, index});
    apply(state, actions[index], {});
    turns.back().last = index + 1;
    turns.back().lead = state.scores[0] - (state.scores.size() > 1 ? state.scores[1] : 0);
    states.push_back(state);
  }
}

void PyramidsisReview::advance() {
  if (finished()) return;
  const pyramidsis::Action played = actions[weighed_.size()];
  const Seat seat = replay_.state().turn;
  std::optional advice = Advice<pyramidsis::Pyramidsis>{played};
  if (contains(judged_, seat)) {
    if (!thought_)
      thought_ = bots_.think(Level::Pharaoh,
                             Question<pyramidsis::Pyramidsis>{replay_.knowledge(seat), 0, played});
    advice = thought_->advance();
  }
  if (!advice) return;
  thought_.reset();
  weighed_.push_back(*advice);
  replay_.play(played);
}

std::optional<PyramidsisReview::Lapse> PyramidsisReview::costliest() const {
  constexpr double least_worth_telling = 0.5;
  std::optional<Lapse> worst;
  for (int turn = 0; finished() && turn < count_of(turns); ++turn) {
    Lapse lapse{turn, turns[turn].first};
    for (int action = turns[turn].first; action < turns[turn].last; ++action) {
      lapse.cost += weighed_[action].rival_cost;
      if (weighed_[action].rival_cost > weighed_[lapse.action].rival_cost) lapse.action = action;
    }
    lapse.better = weighed_[lapse.action].action;
    if (lapse.cost >= least_worth_telling && (!worst || lapse.cost > worst->cost)) worst = lapse;
  }
  return worst;
}

}  // namespace pyramides
