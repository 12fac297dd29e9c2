#pragma once

#include <optional>
#include <string>
#include <vector>

#include "household/household.hpp"

/// The family against each other. All of it is worked out from the history.
namespace pyramides::household {

/// How one player has done against another, in the contests that both were in.
struct HeadToHead {
  Player rival;
  int ahead = 0;
  int level = 0;
  int behind = 0;

  [[nodiscard]] int matches() const { return ahead + level + behind; }
};

/// Against each member that he has met, then each character, the most often met first. Without a
/// game, in all of them.
std::vector<HeadToHead> head_to_head(const Household& home, const Member& member,
                                     std::optional<GameKind> game);

/// The matches up to that time that follow each other with no long break, the latest first.
std::vector<const Entry*> evening_until(const History& history, Time time);

struct EveningTally {
  int matches = 0;
  /// By seat.
  std::vector<int> wins;
};

/// Of that evening's contests between those very players, in any game and any order.
EveningTally evening_tally(const Household& home, const std::vector<Player>& seats, Time time);

/// The days of his present run of daily deals. Today does not count against it, and neither does a
/// single day's rest.
int streak_of(const Profile& profile, Day today);

}  // namespace pyramides::household
