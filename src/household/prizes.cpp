#include "household/prizes.hpp"

#include "rules/lists.hpp"

namespace pyramides::household {

std::vector<Prize> prizes_of(const Household& home, const std::vector<Player>& seats,
                             const std::string& entry_id) {
  const std::vector<Entry>& entries = home.history.entries();
  const auto entry = std::find_if(entries.rbegin(), entries.rend(),
                                  [&](const Entry& one) { return one.id == entry_id; });
  std::vector<Prize> prizes;
  // Guests share one museum, and each adds to it in turn.
  std::map<const Member*, Profile> profiles;
  for (Seat seat = 0; entry != entries.rend() && seat < count_of(seats); ++seat) {
    if (!seats[seat].is_here()) continue;
    const Member* member = home.roster.find(seats[seat].id);
    const auto [place, is_new] = profiles.try_emplace(member);
    Profile& profile = place->second;
    if (is_new) profile = work_out_profile(member, home.roster, home.history, entry_id);
    const auto before = keepsakes_of(profile);
    profile.count(entry->result, seat);
    for (const Keepsake& keepsake : keepsakes_of(profile)) {
      if (!before.contains(keepsake)) prizes.push_back({seats[seat], keepsake});
    }
  }
  return prizes;
}

}  // namespace pyramides::household
