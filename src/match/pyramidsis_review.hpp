#pragma once

#include "match/bot.hpp"

namespace pyramides {

/// A finished game of Pyramidsis, and the search for the turn that cost most.
class PyramidsisReview {
 public:
  struct Turn {
    Seat seat = 0;
    /// Its actions are those from `first` up to `last`, which is excluded.
    int first = 0;
    int last = 0;
    /// After it: seat 0's score, less the other's.
    int lead = 0;
  };

  struct Lapse {
    int turn = 0;
    /// The action of that turn that cost most, and what the pharaoh would have played.
    int action = 0;
    pyramidsis::Action better;
    /// Of the whole turn, in points.
    double cost = 0;
  };

  /// Only the turns of the `judged` seats are weighed, each on what its player could know.
  PyramidsisReview(const Match<pyramidsis::Pyramidsis>& match, std::vector<Seat> judged, Bots bots);

  /// The deal, then the state after each action.
  std::vector<pyramidsis::State> states;
  std::vector<pyramidsis::Action> actions;
  std::vector<Turn> turns;

  /// One slice of thinking.
  void advance();
  [[nodiscard]] bool finished() const { return weighed_.size() == actions.size(); }
  [[nodiscard]] double progress() const {
    return static_cast<double>(weighed_.size()) / static_cast<double>(actions.size());
  }
  /// Nothing until it has finished, or if no turn cost half a point.
  [[nodiscard]] std::optional<Lapse> costliest() const;

 private:
  Match<pyramidsis::Pyramidsis> replay_;
  std::vector<Seat> judged_;
  Bots bots_;
  ThoughtPtr<pyramidsis::Pyramidsis> thought_;
  std::vector<Advice<pyramidsis::Pyramidsis>> weighed_;
};

}  // namespace pyramides
