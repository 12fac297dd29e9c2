#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "household/history.hpp"
#include "household/ratings.hpp"
#include "household/roster.hpp"

namespace pyramides::household {

/// Works out each person's figures from his earlier totals and the history, and remembers them
/// until either changes. They are never stored, so they cannot disagree with the results.
class Profiles {
 public:
  const Profile& of(const Player& player, const Roster& roster, const History& history);
  const Ratings& ratings(const Roster& roster, const History& history);

 private:
  void forget_if_stale(const Roster& roster, const History& history);

  Roster roster_;
  int revision_ = 0;
  std::optional<Ratings> ratings_;
  /// By a member's id. The guests have the empty one.
  std::map<std::string, Profile> known_;
};

/// Of that member or, for null, of the guests, without the entry of that id.
Profile work_out_profile(const Member* member, const Roster& roster, const History& history,
                         const std::string& left_out = "");

/// That line of a result is that member's or, for null, a guest's.
bool is_line_of(const Member* member, const Result::Line& line, const Roster& roster);

}  // namespace pyramides::household
