#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "match/games.hpp"

/// A device plays each update through the rules itself, on a state whose hidden parts are made up.
/// Each game's folder has these three functions for it. They throw RuleError if no deal could
/// explain what the server has said.
///
/// - `stand_in(options, views)` gives a state at the deal that has those views.
/// - `furnish(state, action, events, own_seats)` rearranges the hidden parts, so that the action
/// gives
///   the first of those events.
/// - `is_foreseen(history, events)` says that those next events owe nothing to a made-up part.
namespace pyramides::remote {

template <class Event>
bool reveals_nothing(std::span<const Event> events) {
  return std::all_of(events.begin(), events.end(),
                     [](const Event& event) { return undoable(event); });
}

}  // namespace pyramides::remote
