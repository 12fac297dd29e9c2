#include "match/family.hpp"

#include "rules/lists.hpp"

namespace pyramides {
namespace {

/// With fewer, one lucky lift would make a perfect score.
constexpr int chances_for_a_best = 3;

void keep_fewest(std::map<int, int>& fewest, int cards, int count) {
  int& kept = fewest.try_emplace(cards, count).first->second;
  kept = std::min(kept, count);
}

void note_percent(std::vector<int>& latest, int percent) {
  if (count_of(latest) == memory_scores_kept) latest.erase(latest.begin());
  latest.push_back(percent);
}

void note_stars(Profile& profile, const std::string& stop, int stars) {
  if (stars > 0) profile.stars[stop] = std::max(profile.stars[stop], stars);
}

void note_day(std::map<Day, DayResult>& days, Day day, const DayResult& played) {
  DayResult& best = days[day];
  best.stars = std::max(best.stars, played.stars);
  if (played.mistakes)
    best.mistakes = std::min(best.mistakes.value_or(*played.mistakes), *played.mistakes);
  if (count_of(days) > days_kept) days.erase(days.begin());
}

void count_bests(Profile& profile, const Result& result, const Result::Line& line) {
  if (line.chances > 0) {
    const int percent = (100 * line.found + line.chances / 2) / line.chances;
    note_percent(profile.memory, percent);
    if (line.chances >= chances_for_a_best)
      profile.best_memory = std::max(profile.best_memory, percent);
  }
  if (line.study) note_percent(profile.accuracy, line.study->accuracy);
  if (line.mistakes) keep_fewest(profile.fewest_mistakes, result.cards, *line.mistakes);
  if (result.game != GameKind::Pyramidsis) return;
  int& best = result.lines.size() == 1 ? profile.best_solo : profile.best_duel;
  best = std::max(best, line.best_leg.value_or(line.score));
}

void count_win(Tally& tally, const Result& result) {
  ++tally.wins;
  for (const Result::Line& rival : result.lines) {
    if (rival.player.bot && !rival.won) tally.beaten.insert(*rival.player.bot);
  }
}

void count_figures(Profile& profile, const Result& result, const Result::Line& line) {
  if (result.quest.day != 0) {
    note_day(result.quest.is_small ? profile.small_days : profile.days, result.quest.day,
             {result.stars, line.mistakes});
  }
  if (!result.quest.stop.empty()) return note_stars(profile, result.quest.stop, result.stars);
  Tally& tally = profile.tallies.at(static_cast<int>(result.game));
  ++tally.games;
  if (line.won && result.lines.size() > 1) count_win(tally, result);
  // A score that the hints made is not the player's.
  if (result.hints == 0) count_bests(profile, result, line);
}

}  // namespace

void Profile::count(const Result& result, Seat seat) {
  const Result::Line& line = result.lines.at(seat);
  feats.insert(line.feats.begin(), line.feats.end());
  if (!line.won) ++losses;
  if (!result.quest.stop.empty()) ++quests;
  if (const auto trial = Trial::named(result.quest.stop))
    return ladders.at(static_cast<int>(trial->kind)).climb(trial->level, result.stars > 0);
  count_figures(*this, result, line);
}

void Profile::add(const Profile& other) {
  const auto sum = [](int a, int b) {
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{a} + b, 1'000'000'000));
  };
  for (int game = 0; game < count_of(tallies); ++game) {
    tallies[game].games = sum(tallies[game].games, other.tallies[game].games);
    tallies[game].wins = sum(tallies[game].wins, other.tallies[game].wins);
    tallies[game].beaten.insert(other.tallies[game].beaten.begin(),
                                other.tallies[game].beaten.end());
  }
  quests = sum(quests, other.quests);
  losses = sum(losses, other.losses);
  feats.insert(other.feats.begin(), other.feats.end());
  for (int kind = 0; kind < count_of(ladders); ++kind) ladders[kind].add(other.ladders[kind]);
  best_duel = std::max(best_duel, other.best_duel);
  best_solo = std::max(best_solo, other.best_solo);
  best_memory = std::max(best_memory, other.best_memory);
  for (const int percent : other.memory) note_percent(memory, percent);
  for (const int percent : other.accuracy) note_percent(accuracy, percent);
  for (const auto& [cards, mistakes] : other.fewest_mistakes)
    keep_fewest(fewest_mistakes, cards, mistakes);
  for (const auto& [stop, earned] : other.stars) note_stars(*this, stop, earned);
  for (const auto& [day, played] : other.days) note_day(days, day, played);
  for (const auto& [day, played] : other.small_days) note_day(small_days, day, played);
}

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
  if (record.awaits_second_leg() || record.is_practice) return;
  const Result result = result_of(record, stars);
  for (Seat seat = 0; seat < count_of(record.seats); ++seat) {
    if (!record.seats[seat].bot)
      count_figures(profile_of(record.seats[seat]), result, result.lines.at(seat));
  }
}

}  // namespace pyramides
