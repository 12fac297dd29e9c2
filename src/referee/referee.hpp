#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "match/bot.hpp"
#include "match/record.hpp"
#include "referee/update.hpp"
#include "rules/lists.hpp"

namespace pyramides::referee {

template <Game G>
using Ruling = std::variant<Change<G>, Refusal>;

/// The computer players of one table.
template <Game G>
struct Computers {
  /// By seat; nothing for a person.
  std::vector<std::optional<Level>> levels;
  std::function<ThoughtPtr<G>(Level, const Question<G>&)> think;
  Seed seed = 0;
  /// By seat, where it is not the level's own. It may be empty.
  std::vector<std::optional<int>> strengths;
};

/// A table's authority. It owns the match, checks whose turn it is, and plays the computer players
/// and the choices that have one option. It has no clock, and knows no screen.
template <Game G>
class Referee {
 public:
  using Action = typename G::Action;

  /// `gestures` are those of the match's Bookmark.
  Referee(Match<G> match, Computers<G> computers, std::vector<int> gestures = {})
      : match_{std::move(match)},
        computers_{std::move(computers)},
        gesture_sizes_{std::move(gestures)} {}

  /// One gesture of one of `seats`: all of its actions, or none.
  Ruling<G> play(const std::vector<Seat>& seats, int revision, const std::vector<Action>& actions) {
    if (auto refusal = check_sender(seats, revision)) return *refusal;
    if (auto refusal = check_gesture(actions)) return *refusal;
    return commit(actions);
  }

  /// Takes back the last gesture of this turn or, where none is known, the last action.
  Ruling<G> undo(const std::vector<Seat>& seats, int revision) {
    if (auto refusal = check_sender(seats, revision)) return *refusal;
    if (!match_.can_undo()) return illegal("there is nothing to undo in this turn");
    if (gesture_sizes_.empty()) gesture_sizes_.push_back(1);
    Change<G> change{Cause::Undo};
    for (int action = 0; action < gesture_sizes_.back(); ++action) {
      match_.undo();
      change.states.push_back(match_.state());
    }
    gesture_sizes_.pop_back();
    ++revision_;
    return change;
  }

  /// One slice of a computer player's thinking, if one must act. True while it needs more.
  bool think() {
    if (bot_move_) return false;
    if (!thought_) {
      const auto seen = view(match_.state(), {});
      const auto level = computers_.levels[seen.turn];
      if (!level || has_ended(seen)) return false;
      Question<G> question{match_.knowledge(seen.turn), computers_.seed};
      if (!computers_.strengths.empty()) question.strength = computers_.strengths[seen.turn];
      thought_ = computers_.think(*level, question);
    }
    const auto advice = thought_->advance();
    if (!advice) return true;
    bot_move_ = advice->action;
    thought_.reset();
    return false;
  }

  /// The move that `think` has found, if there is one.
  std::optional<Change<G>> play_bot() {
    if (!bot_move_) return std::nullopt;
    return commit({*std::exchange(bot_move_, std::nullopt)});
  }

  [[nodiscard]] Position<G> position_for(const Viewpoint<G>& screen) const {
    Position<G> position{revision_, count_of(match_.actions()),
                         view(match_.state(), screen.viewer()), match_.can_undo()};
    for (Seat seat = 0; seat < count_of(computers_.levels); ++seat) {
      position.seating.push_back(computers_.levels[seat]           ? Occupant::Computer
                                 : contains(screen.people(), seat) ? Occupant::Here
                                                                   : Occupant::Away);
    }
    position.awaits_handover = screen.awaits_handover(position.view);
    return position;
  }

  /// The latest change as one screen sees it. Its viewpoint then follows the turn.
  Update<G> update_for(Viewpoint<G>& screen, const Change<G>& change) const {
    Update<G> update = seen_by(change, match_.options(), screen.viewer());
    screen.follow(view(match_.state(), {}));
    update.position = position_for(screen);
    return update;
  }

  /// For a Bookmark. Single actions at the start need no mention.
  [[nodiscard]] std::vector<int> gestures() const {
    const auto end = gesture_sizes_.end();
    const auto oldest = end - std::min(count_of(gesture_sizes_), Bookmark::most_gestures);
    return {std::find_if(oldest, end, [](int size) { return size > 1; }), end};
  }

  /// It holds every secret.
  [[nodiscard]] const Match<G>& match() const { return match_; }

 private:
  static Refusal illegal(std::string error) { return {Refusal::Reason::Illegal, std::move(error)}; }

  [[nodiscard]] std::optional<Refusal> check_sender(const std::vector<Seat>& seats,
                                                    int revision) const {
    if (revision != revision_) return Refusal{Refusal::Reason::Stale, "the game has moved on"};
    const auto seen = view(match_.state(), {});
    if (has_ended(seen)) return illegal("the game is over");
    if (computers_.levels[seen.turn] || !contains(seats, seen.turn)) {
      return Refusal{Refusal::Reason::NotYourTurn,
                     "it is the turn of seat " + std::to_string(seen.turn)};
    }
    return std::nullopt;
  }

  /// Only the last action may reveal something. Otherwise the refusal of the next would tell a
  /// secret, at no cost.
  [[nodiscard]] std::optional<Refusal> check_gesture(const std::vector<Action>& actions) const {
    if (actions.empty()) return illegal("a gesture needs an action");
    typename G::State trial = match_.state();
    bool has_revealed = false;
    for (const Action& action : actions) {
      if (has_revealed) return illegal("a gesture ends with the action that reveals something");
      try {
        apply(trial, action, [&has_revealed](const auto& event, const auto& /*after*/) {
          has_revealed = has_revealed || !undoable(event);
        });
      } catch (const RuleError& error) {
        return illegal(error.what());
      }
    }
    return std::nullopt;
  }

  Change<G> commit(const std::vector<Action>& actions) {
    Change<G> change{Cause::Play};
    const auto note = [&change](const auto& event, const auto& after) {
      change.events.push_back(event);
      change.states.push_back(after);
    };
    for (const Action& action : actions) match_.play(action, note);
    while (const auto only_option = forced(view(match_.state(), {})))
      match_.play(*only_option, note);
    gesture_sizes_.push_back(count_of(actions));
    if (!match_.can_undo()) gesture_sizes_.clear();
    ++revision_;
    return change;
  }

  Match<G> match_;
  Computers<G> computers_;
  int revision_ = 0;
  /// How many actions each gesture of this turn played, so that Undo takes back a whole push.
  std::vector<int> gesture_sizes_;
  ThoughtPtr<G> thought_;
  std::optional<Action> bot_move_;
};

}  // namespace pyramides::referee
