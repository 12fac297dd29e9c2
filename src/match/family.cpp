#include "match/family.hpp"

#include "rules/lists.hpp"

namespace pyramides {
namespace {

/// With fewer, one lucky lift would make a perfect score.
constexpr int chances_for_a_best = 3;

void count_memory(Profile& profile, RamsesReview::Recall recall) {
  if (recall.chances == 0) return;
  const int percent = (100 * recall.found + recall.chances / 2) / recall.chances;
  if (count_of(profile.memory) == memory_scores_kept) profile.memory.erase(profile.memory.begin());
  profile.memory.push_back(percent);
  if (recall.chances >= chances_for_a_best)
    profile.best_memory = std::max(profile.best_memory, percent);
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

void Family::count(const Record& record) {
  const auto* searching = std::get_if<Match<ramses::Ramses>>(&record.match);
  const auto review = searching != nullptr ? std::optional{RamsesReview{*searching}} : std::nullopt;
  for (Seat seat = 0; seat < count_of(record.seats); ++seat) {
    Profile* profile = record.seats[seat].bot ? nullptr : find(record.seats[seat].name);
    if (profile == nullptr) continue;
    count_result(profile->tallies.at(record.match.index()), record, seat);
    if (review) {
      count_memory(*profile, review->recalls[seat]);
    } else {
      int& best = record.seats.size() == 1 ? profile->best_solo : profile->best_duel;
      best = std::max(best, record.scores()[seat]);
    }
  }
}

}  // namespace pyramides
