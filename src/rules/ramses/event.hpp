#pragma once

#include <variant>

#include "rules/ramses/state.hpp"

namespace pyramides::ramses {

struct Drew {
  Seat seat;
  Card card;
};
struct Slid {
  Seat seat;
  Cell from;
  Cell to;
};
struct Lifted {
  Seat seat;
  Cell cell;
  Treasure treasure;
  /// The treasure is sought, at stake, guarded by the scorpion, or claimed by the mummy.
  bool decisive;
};
struct Covered {
  Cell cell;
};
/// The sought card joins a hand.
struct Found {
  Seat seat;
  Treasure treasure;
};
struct ScarabUsed {
  Seat seat;
};
struct Staked {
  Stake stake;
};
/// Both stakes were alike: the drawer's went under the pile, and he has another.
struct StakeReplaced {
  Stake stake;
  Treasure former;
};
struct DuelWon {
  Seat winner;
  Stake lost;
};
/// The winner's own stake goes back to his hand or, if borrowed, under the pile.
struct StakeReturned {
  Stake stake;
};
struct Announced {
  Seat seat;
  Treasure treasure;
};
struct Stung {
  Seat seat;
};
/// Seven pyramids are off, and the scorpion was under the last.
struct Spared {};
struct Gave {
  /// Without a seat, the card comes from the pile.
  std::optional<Seat> from;
  Seat to;
  Treasure treasure;
};
struct Mixed {};
struct Discarded {
  Card card;
};
/// The last event of every action but a slide: who must act now, and in which phase.
struct Prompted {
  Seat seat;
  Phase phase;
};
struct Ended {
  Seat winner;
};

using Event =
    std::variant<Drew, Slid, Lifted, Covered, Found, ScarabUsed, Staked, StakeReplaced, DuelWon,
                 StakeReturned, Announced, Stung, Spared, Gave, Mixed, Discarded, Prompted, Ended>;

}  // namespace pyramides::ramses
