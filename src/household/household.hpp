#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "household/history.hpp"
#include "household/outings.hpp"
#include "household/plan.hpp"
#include "household/profiles.hpp"
#include "household/settings.hpp"

namespace pyramides::household {

/// One line about the program itself, such as a file that cannot be read.
struct Notice {
  /// Marked `translatable`. It may have the placeholder `{cause}`.
  std::string_view message;
  std::string cause;

  bool operator==(const Notice&) const = default;
};

/// What a family keeps, and any screen may read or change. Its unfinished games hold secrets, so
/// they lie apart, on a Shelf that only the Dealer and the storage are given.
struct Household {
  Settings settings;
  /// As set-up last had it.
  Plan plan;
  Roster roster;
  History history;
  Outings outings;
  /// What the family has yet to be told. These are not stored.
  std::vector<Notice> notices;
  mutable Profiles profiles;

  /// That member's figures, or else the guests'. It holds until the roster or the history changes.
  [[nodiscard]] const Profile& profile_of(const Player& player) const {
    return profiles.of(player, roster, history);
  }
  [[nodiscard]] const Ratings& ratings() const { return profiles.ratings(roster, history); }
  /// Sets each *My match* of that plan to its people. Without one, it reads no history.
  void match_rivals(Plan& table) const {
    for (Player& player : table.players) {
      if (player.is_my_match) player = with_strength(player, ratings().matching(table));
    }
  }
};

}  // namespace pyramides::household
