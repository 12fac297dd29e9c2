#include "match/family.hpp"

#include "rules/lists.hpp"

namespace pyramides {
namespace {

/// With fewer, one lucky lift would make a perfect score.
constexpr int chances_for_a_best = 3;

void count_bests(Profile& profile, const Match<ramses::Ramses>& match, Seat seat) {
  const RamsesReview::Recall recall = RamsesReview{match}.recalls[seat];
  if (recall.chances == 0) return;
  const int percent = (100 * recall.found + recall.chances / 2) / recall.chances;
  if (count_of(profile.memory) == memory_scores_kept) profile.memory.erase(profile.memory.begin());
  profile.memory.push_back(percent);
  if (recall.chances >= chances_for_a_best)
    profile.best_memory = std::max(profile.best_memory, percent);
}

void count_bests(Profile& profile, const Match<pyramidsis::Pyramidsis>& match, Seat seat) {
  int& best = match.options().players == 1 ? profile.best_solo : profile.best_duel;
  best = std::max(best, match.state().scores[seat]);
}

void count_bests(Profile& profile, const Match<grand::Grand>& match, Seat seat) {
  if (match.options().players > 1) return;
  const int mistakes = match.state().open.mistakes[seat];
  int& fewest = profile.fewest_mistakes.try_emplace(match.options().cards, mistakes).first->second;
  fewest = std::min(fewest, mistakes);
}

void count_quest(Profile& profile, const Record& record, int stars) {
  const auto& [stop, tries, day] = record.quest;
  if (!stop.empty() && stars > 0) profile.stars[stop] = std::max(profile.stars[stop], stars);
  if (day == 0) return;
  DayResult& result = profile.days[day];
  result.stars = std::max(result.stars, stars);
  if (const auto* match = std::get_if<Match<grand::Grand>>(&record.match)) {
    const int mistakes = match->state().open.mistakes[0];
    result.mistakes = std::min(result.mistakes.value_or(mistakes), mistakes);
  }
  if (count_of(profile.days) > days_kept) profile.days.erase(profile.days.begin());
}

void count_result(Tally& tally, const Record& record, Seat seat) {
  const auto winners = record.winners();
  ++tally.games;
  if (record.seats.size() == 1 || !contains(winners, seat)) return;
  ++tally.wins;
  for (Seat rival = 0; rival < count_of(record.seats); ++rival) {
    if (record.seats[rival].bot && !contains(winners, rival))
      tally.beaten.insert(*record.seats[rival].bot);
  }
}

}  // namespace

Profile* Family::find(const std::string& name) {
  for (Profile& profile : members) {
    if (profile.player.name == name) return &profile;
  }
  return nullptr;
}

bool Family::remember(const Player& player) {
  if (player.name.empty() || player.bot) return true;
  if (Profile* known = find(player.name)) {
    known->player = player;
    return true;
  }
  if (count_of(members) == largest_family) return false;
  members.push_back({player});
  return true;
}

void Family::forget(const std::string& name) {
  std::erase_if(members, [&name](const Profile& profile) { return profile.player.name == name; });
}

Profile& Family::profile_of(const Player& player) {
  Profile* member = find(player.name);
  return member != nullptr ? *member : guests;
}

void Family::count(const Record& record, int stars) {
  for (Seat seat = 0; seat < count_of(record.seats); ++seat) {
    if (record.seats[seat].bot) continue;
    Profile& profile = profile_of(record.seats[seat]);
    count_quest(profile, record, stars);
    if (!record.quest.stop.empty()) continue;
    count_result(profile.tallies.at(record.match.index()), record, seat);
    // A score that the hints made is not the player's.
    if (record.hints > 0) continue;
    std::visit([&](const auto& match) { count_bests(profile, match, seat); }, record.match);
  }
}

}  // namespace pyramides
