#pragma once

#include "match/bot.hpp"
#include "match/result.hpp"

namespace pyramides {

/// A finished game of Pyramidsis, and the search for the turns that cost points.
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
    /// Every card could be deduced, so the cost is exact.
    bool is_proven = false;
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
  // These give nothing until it has finished.
  /// The turns that cost half a point or more, in their order.
  [[nodiscard]] std::vector<Lapse> lapses() const;
  [[nodiscard]] std::optional<Lapse> costliest() const;
  /// Of a judged seat. His accuracy is the mean of the marks of the turns in which he had a choice:
  /// 100, halved for each point that the turn cost.
  [[nodiscard]] std::optional<Study> study(Seat seat) const;

 private:
  [[nodiscard]] Lapse cost_of(int turn) const;

  Match<pyramidsis::Pyramidsis> replay_;
  std::vector<Seat> judged_;
  Bots bots_;
  ThoughtPtr<pyramidsis::Pyramidsis> thought_;
  std::vector<Advice<pyramidsis::Pyramidsis>> weighed_;
};

/// A game played on from some position: first those actions, then the pharaoh's for every seat.
class PyramidsisLine {
 public:
  PyramidsisLine(Match<pyramidsis::Pyramidsis> position, std::vector<pyramidsis::Action> first,
                 Bots bots);

  /// One slice of thinking, or one more action.
  void advance();
  [[nodiscard]] bool finished() const { return match_.state().over(); }
  [[nodiscard]] const Match<pyramidsis::Pyramidsis>& match() const { return match_; }

 private:
  Match<pyramidsis::Pyramidsis> match_;
  /// The next one last.
  std::vector<pyramidsis::Action> given_;
  Bots bots_;
  ThoughtPtr<pyramidsis::Pyramidsis> thought_;
};

}  // namespace pyramides
