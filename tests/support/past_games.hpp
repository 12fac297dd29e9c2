#pragma once

#include <string>
#include <vector>

#include "ai/bots.hpp"
#include "support/records.hpp"
#include "support/rig.hpp"

namespace pyramides::testing {

/// Puts a finished game in the rig's history, as if those players had just played it.
inline void enter_game(Rig& rig, Record finished, const std::vector<Player>& seats) {
  finished.seats = seats;
  finished.id = rig.dealer.sources().new_id();
  if (finished.played == 0) finished.played = rig.dealer.sources().now();
  const Shelf::Id id = rig.shelf.add(std::move(finished));
  rig.dealer.take_stock();
  rig.shelf.remove(id);
}

/// The first random game from that seed on that those seats win.
template <Game G>
Record game_won_by(const std::vector<Seat>& winners, const typename G::Options& options,
                   Seed seed = 0) {
  Record record = random_record<G>(options, seed);
  while (record.winners() != winners) record = random_record<G>(options, ++seed);
  return record;
}

/// Seat 0 lays one card a turn, at random, and the other is thrifty. So the pile runs out early.
inline Record careless_game(const pyramidsis::Options& options, Seed seed) {
  Match<pyramidsis::Pyramidsis> match{options, seed};
  for (Rng rng{seed}; !match.state().over();) {
    const bool is_careless = match.state().turn == 0 && match.state().laid_this_turn == 0;
    match.play(is_careless ? rng.pick(legal(match.state()))
                           : ai::pyramidsis_strategy("thrifty")(
                                 {match.knowledge(match.state().turn), seed}));
  }
  return {.match = match, .seats = {usual_player(0), usual_player(1)}, .seed = seed};
}

/// Plays the game on screen to its results with hints alone.
inline void follow_hints(Rig& rig, const std::string& goal = "results") {
  for (rig.settle(); rig.scene() != goal;) {
    const ui::Suggestion& suggestion = rig.tree().suggestion;
    if (!rig.has("hint")) {
      rig.tap(rig.invited().at(0));
    } else {
      rig.tap(suggestion.is_advice ? std::string{suggestion.id} : "hint");
    }
  }
}

}  // namespace pyramides::testing
