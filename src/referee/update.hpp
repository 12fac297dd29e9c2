#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "match/viewpoint.hpp"

/// All that a screen is ever told of a game in progress.
namespace pyramides::referee {

/// Why a request changed nothing.
struct Refusal {
  enum class Reason : std::uint8_t { Stale, NotYourTurn, Illegal };

  Reason reason;
  /// Names the cause, in English.
  std::string error;
};

/// Who has a seat, as one screen sees it.
enum class Occupant : std::uint8_t { Here, Away, Computer };

/// Where a game stands, for one screen.
template <Game G>
struct Position {
  /// Grows by one with each gesture that is played or undone.
  int revision = 0;
  int moves = 0;
  typename G::View view;
  bool can_undo = false;
  /// By seat.
  std::vector<Occupant> seating;
  /// The person who must act is here, but his secrets are not on the screen yet.
  bool awaits_handover = false;

  [[nodiscard]] bool over() const { return has_ended(view); }
  [[nodiscard]] bool awaits(Occupant occupant) const {
    return !over() && seating[view.turn] == occupant;
  }
};

/// What a screen starts from.
template <Game G>
struct Opening {
  Position<G> position;
  /// Every event that has been shown, as the whole table saw it, and the view that they led to.
  std::vector<typename G::Event> history;
  typename G::View shown;
  /// The rest, if the screen was closed before it could show the last move.
  std::vector<Sight<G>> unseen;
};

/// An event as a device with those seats may know it.
template <class Event, class Options>
Event as_seen_by(const Event& event, const Options& options, const std::vector<Seat>& seats) {
  for (const Seat seat : seats) {
    if (as_seen(event, options, seat) == event) return event;
  }
  return as_seen(event, options, {});
}

enum class Cause : std::uint8_t { Play, Undo, Handover, Refusal };

template <Game G>
struct Update {
  Cause cause;
  Position<G> position;
  /// For Play: each event, with the view after it.
  std::vector<Sight<G>> sights;
  /// For Undo: the view after each action that was taken back.
  std::vector<typename G::View> way_back;
  std::optional<Refusal> refusal;
};

/// What one revision did, with nothing hidden.
template <Game G>
struct Change {
  Cause cause;
  std::vector<typename G::Event> events;
  /// After each event or, for Undo, after each action that was taken back.
  std::vector<typename G::State> states;
};

/// All of an update but its position.
template <Game G>
Update<G> seen_by(const Change<G>& change, const typename G::Options& options, Viewer viewer) {
  Update<G> update{change.cause};
  for (int step = 0; step < count_of(change.states); ++step) {
    if (change.cause == Cause::Undo) {
      update.way_back.push_back(view(change.states[step], viewer));
    } else {
      update.sights.push_back(
          sight_of<G>(change.events[step], change.states[step], options, viewer));
    }
  }
  return update;
}

}  // namespace pyramides::referee
