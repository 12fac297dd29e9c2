#pragma once

#include <limits>

#include "match/record.hpp"
#include "rules/lists.hpp"

namespace pyramides::testing {

/// A game between guests, played at random up to its end or for so many moves.
template <Game G>
Record random_record(const typename G::Options& options, Seed seed,
                     int moves = std::numeric_limits<int>::max()) {
  Match<G> match{options, seed};
  for (Rng rng{seed, 3}; count_of(match.actions()) < moves && !legal(match.state()).empty();)
    match.play(rng.pick(legal(match.state())));
  Record record{.match = match, .seed = seed};
  for (Seat seat = 0; seat < options.players; ++seat) record.seats.push_back(usual_player(seat));
  return record;
}

}  // namespace pyramides::testing
