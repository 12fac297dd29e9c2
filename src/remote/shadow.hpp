#pragma once

#include <optional>
#include <span>
#include <vector>

#include "referee/update.hpp"
#include "remote/grand/stand_in.hpp"
#include "remote/pyramidsis/stand_in.hpp"
#include "remote/ramses/stand_in.hpp"

namespace pyramides::remote {

/// What one revision did, as far as this device may know. Without actions, it is an undo.
template <Game G>
struct Step {
  std::vector<typename G::Action> actions;
  std::vector<typename G::Event> events;
};

/// A device's own copy of a game, with stand-ins for what is hidden. Since every step goes through
/// the rules, a screen is never given anything that a real game could not give it.
template <Game G>
class Shadow {
 public:
  using State = typename G::State;
  using Event = typename G::Event;

  Shadow(const typename G::Options& options, std::vector<Seat> own_seats, State dealt)
      : options_{options}, own_seats_{std::move(own_seats)}, state_{std::move(dealt)} {}

  /// Throws RuleError if the rules give other events, and is then of no more use.
  referee::Change<G> take(const Step<G>& step) {
    if (step.actions.empty()) return undo();
    referee::Change<G> change = play(step);
    const auto is_as_told = [this](const Event& made, const Event& told) {
      return referee::as_seen_by(made, options_, own_seats_) == told;
    };
    if (!std::equal(change.events.begin(), change.events.end(), step.events.begin(),
                    step.events.end(), is_as_told))
      throw RuleError{"those actions give other events"};
    return change;
  }

  /// The step that those actions will be, if that does not depend on anything hidden.
  [[nodiscard]] std::optional<Step<G>> foresee(
      const std::vector<typename G::Action>& actions) const {
    Step<G> step{actions};
    State trial = state_;
    for (const auto& action : actions) {
      if (!contains(legal(trial), action)) return std::nullopt;
      apply(trial, action,
            [&step](const Event& event, const State& /*after*/) { step.events.push_back(event); });
    }
    return is_foreseen(events_, step.events) ? std::optional{step} : std::nullopt;
  }

  [[nodiscard]] std::vector<Event> events_seen_by(Viewer viewer) const {
    std::vector<Event> seen;
    seen.reserve(events_.size());
    for (const Event& event : events_) seen.push_back(as_seen(event, options_, viewer));
    return seen;
  }

  [[nodiscard]] const typename G::Options& options() const { return options_; }
  [[nodiscard]] const std::vector<Seat>& own_seats() const { return own_seats_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] int moves() const { return moves_; }
  [[nodiscard]] bool can_undo() const { return !undoable_.empty(); }

 private:
  struct Gesture {
    /// Each of its actions.
    std::vector<State> before;
    std::size_t events_before = 0;
  };

  referee::Change<G> play(const Step<G>& step) {
    referee::Change<G> change{referee::Cause::Play};
    Gesture gesture{.events_before = events_.size()};
    const auto play_one = [&](const typename G::Action& action) {
      const std::size_t done = std::min(change.events.size(), step.events.size());
      furnish(state_, action, std::span{step.events}.subspan(done), own_seats_);
      gesture.before.push_back(state_);
      apply(state_, action, [&change](const Event& event, const State& after) {
        change.events.push_back(event);
        change.states.push_back(after);
      });
      ++moves_;
    };
    for (const auto& action : step.actions) {
      if (!reveals_nothing<Event>(change.events)) throw RuleError{"a gesture ends with a reveal"};
      play_one(action);
    }
    while (const auto only_option = forced(view(state_, {}))) play_one(*only_option);

    events_.insert(events_.end(), change.events.begin(), change.events.end());
    undoable_.push_back(std::move(gesture));
    if (!reveals_nothing<Event>(change.events)) undoable_.clear();
    return change;
  }

  referee::Change<G> undo() {
    if (!can_undo()) throw RuleError{"there is nothing to undo in this turn"};
    const Gesture gesture = std::move(undoable_.back());
    undoable_.pop_back();
    state_ = gesture.before.front();
    events_.erase(events_.begin() + gesture.events_before, events_.end());
    moves_ -= count_of(gesture.before);
    return {referee::Cause::Undo, {}, reversed(gesture.before)};
  }

  typename G::Options options_;
  std::vector<Seat> own_seats_;
  State state_;
  std::vector<Event> events_;
  int moves_ = 0;
  std::vector<Gesture> undoable_;
};

}  // namespace pyramides::remote
