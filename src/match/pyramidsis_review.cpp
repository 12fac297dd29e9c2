#include "match/pyramidsis_review.hpp"

#include <cmath>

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

PyramidsisReview::Lapse PyramidsisReview::cost_of(int turn) const {
  const int first = turns[turn].first;
  Lapse lapse{.turn = turn, .action = first, .is_proven = states[first].pile.empty()};
  for (int action = first; action < turns[turn].last; ++action) {
    lapse.cost += weighed_[action].rival_cost;
    if (weighed_[action].rival_cost > weighed_[lapse.action].rival_cost) lapse.action = action;
  }
  lapse.better = weighed_[lapse.action].action;
  return lapse;
}

std::vector<PyramidsisReview::Lapse> PyramidsisReview::lapses() const {
  constexpr double least_worth_telling = 0.5;
  std::vector<Lapse> found;
  for (int turn = 0; finished() && turn < count_of(turns); ++turn) {
    if (const Lapse lapse = cost_of(turn); lapse.cost >= least_worth_telling)
      found.push_back(lapse);
  }
  return found;
}

std::optional<PyramidsisReview::Lapse> PyramidsisReview::costliest() const {
  std::optional<Lapse> worst;
  for (const Lapse& lapse : lapses()) {
    if (!worst || lapse.cost > worst->cost) worst = lapse;
  }
  return worst;
}

std::optional<Study> PyramidsisReview::study(Seat seat) const {
  if (!finished() || !contains(judged_, seat)) return std::nullopt;
  Study found;
  double marks = 0;
  int choices = 0;
  for (int turn = 0; turn < count_of(turns); ++turn) {
    const int first = turns[turn].first;
    const bool had_a_choice =
        legal(states[first]).size() > 1 || states[first].hands[seat].size() > 1;
    if (turns[turn].seat != seat || !had_a_choice) continue;
    const Lapse lapse = cost_of(turn);
    marks += 100 * std::exp2(-lapse.cost);
    ++choices;
    if (lapse.is_proven && lapse.cost > 0) found.puzzles.insert(first);
  }
  found.accuracy = choices == 0 ? 100 : static_cast<int>(std::lround(marks / choices));
  return found;
}

PyramidsisLine::PyramidsisLine(Match<pyramidsis::Pyramidsis> position,
                               std::vector<pyramidsis::Action> first, Bots bots)
    : match_{std::move(position)}, given_{reversed(std::move(first))}, bots_{std::move(bots)} {}

void PyramidsisLine::advance() {
  if (finished()) return;
  if (!given_.empty()) {
    match_.play(given_.back());
    return given_.pop_back();
  }
  if (!thought_)
    thought_ = bots_.think(Level::Pharaoh,
                           Question<pyramidsis::Pyramidsis>{match_.knowledge(match_.state().turn)});
  if (const auto advice = thought_->advance()) {
    thought_.reset();
    match_.play(advice->action);
  }
}

}  // namespace pyramides
