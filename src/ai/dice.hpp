#pragma once

#include "rules/rng.hpp"
#include "rules/seat.hpp"

namespace pyramides::ai {

/// Chance for one seat at one `moment` of a game, apart from the streams that deal and mix.
inline Rng dice(Seed seed, Seat seat, int moment) {
  return Rng{seed,
             16U + static_cast<std::uint32_t>(moment) * 8U + static_cast<std::uint32_t>(seat)};
}

/// The same for a whole turn, apart from the dice of its moments.
inline Rng turn_dice(Seed seed, Seat seat, int turn) { return dice(~seed, seat, turn); }

inline bool happens(Rng& rng, int percent) { return rng.below(100) < percent; }

}  // namespace pyramides::ai
