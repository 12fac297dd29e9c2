#include "household/profiles.hpp"

#include "rules/lists.hpp"

namespace pyramides::household {

bool is_line_of(const Member* member, const Result::Line& line, const Roster& roster) {
  if (line.player.bot) return false;
  return member != nullptr ? member->owns(line.player.id) : roster.is_guest(line.player.id);
}

void Profiles::forget_if_stale(const Roster& roster, const History& history) {
  if (revision_ == history.revision() && roster_.members == roster.members &&
      roster_.guests_earlier == roster.guests_earlier)
    return;
  roster_ = roster;
  revision_ = history.revision();
  known_.clear();
  ratings_.reset();
}

const Ratings& Profiles::ratings(const Roster& roster, const History& history) {
  forget_if_stale(roster, history);
  if (!ratings_) ratings_.emplace(roster, history);
  return *ratings_;
}

const Profile& Profiles::of(const Player& player, const Roster& roster, const History& history) {
  forget_if_stale(roster, history);
  const Member* member = roster.find(player.id);
  const auto [place, is_new] = known_.try_emplace(member != nullptr ? member->player.id : "");
  if (is_new) place->second = work_out_profile(member, roster, history);
  return place->second;
}

Profile work_out_profile(const Member* member, const Roster& roster, const History& history,
                         const std::string& left_out) {
  Profile profile;
  if (member != nullptr) profile.player = member->player;
  for (const Totals& totals : member != nullptr ? member->earlier : roster.guests_earlier)
    profile.add(*totals.figures);
  for (const Entry& entry : history.entries()) {
    for (Seat seat = 0; seat < count_of(entry.result.lines) && entry.id != left_out; ++seat) {
      if (is_line_of(member, entry.result.lines[seat], roster)) profile.count(entry.result, seat);
    }
  }
  return profile;
}

}  // namespace pyramides::household
