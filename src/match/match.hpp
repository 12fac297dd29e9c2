#pragma once

#include <utility>
#include <vector>

#include "rules/game.hpp"

namespace pyramides {

/// All that one seat has seen of a game, and all that a bot is given.
template <Game G>
struct Knowledge {
  Seat seat = 0;
  typename G::View view;
  std::vector<typename G::Event> events;
};

/// One game from its deal on: the options, the deal and the actions are its whole record.
template <Game G>
class Match {
 public:
  using Action = typename G::Action;
  using Event = typename G::Event;
  using State = typename G::State;

  Match(const typename G::Options& options, typename G::Deal dealt)
      : options_{options}, deal_{std::move(dealt)}, state_{start(options_, deal_)} {}
  Match(const typename G::Options& options, Seed seed) : Match{options, deal(options, seed)} {}

  /// Throws RuleError on an illegal action, and then changes nothing.
  void play(const Action& action, const Observer<Event, State>& observer = {}) {
    bool reveals_nothing = true;
    apply(state_, action, [&](const Event& event, const State& after) {
      reveals_nothing = reveals_nothing && undoable(event);
      events_.push_back(event);
      if (observer) observer(event, after);
    });
    actions_.push_back(action);
    if (!reveals_nothing) committed_ = actions_.size();
  }

  /// Undo stays within a turn, and never goes back past a lift, a draw or a shuffle.
  [[nodiscard]] bool can_undo() const { return actions_.size() > committed_; }
  [[nodiscard]] int undoable_actions() const {
    return static_cast<int>(actions_.size() - committed_);
  }

  void undo() {
    if (!can_undo()) throw RuleError{"there is nothing to undo in this turn"};
    actions_.pop_back();
    state_ = start(options_, deal_);
    events_.clear();
    for (const Action& action : actions_)
      apply(state_, action,
            [this](const Event& event, const State& /*after*/) { events_.push_back(event); });
  }

  /// The game as it was after so many of its actions.
  [[nodiscard]] Match after(int moves) const {
    Match earlier{options_, deal_};
    for (int move = 0; move < moves; ++move) earlier.play(actions_.at(move));
    return earlier;
  }

  [[nodiscard]] Knowledge<G> knowledge(Seat seat) const {
    return {seat, view(state_, seat), events_seen_by(seat)};
  }

  [[nodiscard]] std::vector<Event> events_seen_by(Viewer viewer) const {
    std::vector<Event> seen;
    seen.reserve(events_.size());
    for (const Event& event : events_) seen.push_back(as_seen(event, options_, viewer));
    return seen;
  }

  [[nodiscard]] const typename G::Options& options() const { return options_; }
  [[nodiscard]] const typename G::Deal& dealt() const { return deal_; }
  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
  [[nodiscard]] const State& state() const { return state_; }

  bool operator==(const Match& other) const {
    return options_ == other.options_ && deal_ == other.deal_ && actions_ == other.actions_;
  }

 private:
  typename G::Options options_;
  typename G::Deal deal_;
  State state_;
  std::vector<Action> actions_;
  std::vector<Event> events_;
  std::size_t committed_ = 0;
};

}  // namespace pyramides
