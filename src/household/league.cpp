#include "household/league.hpp"

#include <algorithm>
#include <map>

#include "rules/lists.hpp"

namespace pyramides::household {
namespace {

/// In milliseconds.
constexpr Time longest_break = Time{3} * 3600 * 1000;

/// What tells each seat from the others, from one match to the next. A guest goes by his face.
std::vector<std::string> identities_of(const std::vector<Player>& seats, const Roster& roster) {
  std::vector<std::string> identities;
  std::map<std::string, int> alike;
  for (const Player& seated : seats) {
    const Player player = roster.current(seated);
    std::string name = player.id;
    if (name.empty()) name = to_text(player.animal) + " " + to_text(player.colour);
    if (player.bot) name = player.is_my_match ? my_match_name : to_text(*player.bot);
    identities.push_back(name + " " + std::to_string(++alike[name]));
  }
  return identities;
}

}  // namespace

std::vector<HeadToHead> head_to_head(const Household& home, const Member& member,
                                     std::optional<GameKind> game) {
  std::vector<HeadToHead> rivals;
  const auto meet = [&rivals](const Player& rival, int outcome) {
    auto known = std::find_if(rivals.begin(), rivals.end(), [&rival](const HeadToHead& one) {
      return one.rival.id == rival.id && one.rival.bot == rival.bot;
    });
    if (known == rivals.end()) known = rivals.insert(known, {rival});
    ++(outcome > 0 ? known->ahead : outcome < 0 ? known->behind : known->level);
  };
  for (const Entry& entry : home.history.entries()) {
    const Result& result = entry.result;
    if (!result.is_a_contest() || (game && result.game != game)) continue;
    const auto is_his = [&member](const Result::Line& line) { return member.owns(line.player.id); };
    const auto seat = static_cast<Seat>(
        std::find_if(result.lines.begin(), result.lines.end(), is_his) - result.lines.begin());
    for (Seat other = 0; seat < count_of(result.lines) && other < count_of(result.lines); ++other) {
      const Player& rival = result.lines[other].player;
      const Member* person = home.roster.owner_of(rival.id);
      if (rival.bot) meet({.colour = rival.colour, .bot = rival.bot}, result.outcome(seat, other));
      if (person != nullptr && person != &member) meet(person->player, result.outcome(seat, other));
    }
  }
  std::stable_sort(rivals.begin(), rivals.end(), [](const HeadToHead& a, const HeadToHead& b) {
    return std::pair{a.rival.bot.has_value(), -a.matches()} <
           std::pair{b.rival.bot.has_value(), -b.matches()};
  });
  return rivals;
}

std::vector<const Entry*> evening_until(const History& history, Time time) {
  std::vector<const Entry*> evening;
  const std::vector<Entry>& entries = history.entries();
  for (int index = count_of(entries) - 1; index >= 0; --index) {
    const Entry& entry = entries[index];
    if (entry.time > time) continue;
    if ((evening.empty() ? time : evening.back()->time) - entry.time > longest_break) break;
    evening.push_back(&entry);
  }
  return evening;
}

EveningTally evening_tally(const Household& home, const std::vector<Player>& seats, Time time) {
  const std::vector<std::string> table = identities_of(seats, home.roster);
  EveningTally tally{.wins = std::vector<int>(seats.size())};
  for (const Entry* entry : evening_until(home.history, time)) {
    const Result& result = entry->result;
    std::vector<Player> players;
    players.reserve(result.lines.size());
    for (const Result::Line& line : result.lines) players.push_back(line.player);
    const std::vector<std::string> met = identities_of(players, home.roster);
    if (!result.is_a_contest() ||
        !std::is_permutation(met.begin(), met.end(), table.begin(), table.end()))
      continue;
    ++tally.matches;
    const auto has_won = [](const Result::Line& line) { return line.won; };
    // A tie beats nobody.
    if (std::all_of(result.lines.begin(), result.lines.end(), has_won)) continue;
    for (Seat seat = 0; seat < count_of(met); ++seat)
      tally.wins[index_in(table, met[seat])] += result.lines[seat].won ? 1 : 0;
  }
  return tally;
}

int streak_of(const Profile& profile, Day today) {
  const auto is_played = [&profile](Day day) {
    return profile.days.contains(day) || profile.small_days.contains(day);
  };
  int days = is_played(today) ? 1 : 0;
  for (Day day = day_before(today); is_played(day) || is_played(day_before(day));
       day = day_before(day))
    days += is_played(day) ? 1 : 0;
  return days;
}

}  // namespace pyramides::household
