#pragma once

#include <map>
#include <set>

#include "match/daily.hpp"
#include "match/ramses_review.hpp"
#include "match/result.hpp"
#include "match/trial.hpp"

namespace pyramides {

inline constexpr int largest_family = 12;
inline constexpr int memory_scores_kept = 100;
inline constexpr int days_kept = 800;

/// One member's results in one game.
struct Tally {
  int games = 0;
  int wins = 0;
  std::set<Level> beaten;

  bool operator==(const Tally&) const = default;
};

/// The best of one day's two deals.
struct DayResult {
  /// 0 until the puzzle is played.
  int stars = 0;
  std::optional<int> mistakes;

  bool operator==(const DayResult&) const = default;
};

struct Profile {
  /// In a Family, its name is the profile's identity.
  Player player;
  /// By GameKind.
  std::array<Tally, all_games.size()> tallies;
  /// In Pyramidsis, against somebody and alone.
  int best_duel = 0;
  int best_solo = 0;
  /// For each of the latest games of Ramsès, oldest first: the percentage of treasures seen before
  /// that were found again.
  std::vector<int> memory;
  int best_memory = 0;
  /// Alone in Grand Ramsès, by the number of cards.
  std::map<int, int> fewest_mistakes;
  /// By the id of each stop that is done.
  std::map<std::string, int> stars;
  std::map<Day, DayResult> days;
  /// Stops and trials that were played to their end, which the tallies leave out.
  int quests = 0;
  /// Matches in which he had company, or a day to beat, and did not win.
  int losses = 0;
  std::set<Feat> feats;
  /// By Trial::Kind.
  std::array<Ladder, 2> ladders;
  /// As `days`, for the deals of little ones.
  std::map<Day, DayResult> small_days;
  /// For each of the latest games that the coach has studied, oldest first, in percent.
  std::vector<int> accuracy;

  /// Counts one more match, in which he had that seat.
  void count(const Result& result, Seat seat);
  /// Adds the figures of other, later matches.
  void add(const Profile& other);

  bool operator==(const Profile&) const = default;
};

/// Everybody who has played here under a name, and what the game has taught them.
struct Family {
  std::vector<Profile> members;
  /// What everybody without a name has done.
  Profile guests;
  /// The lessons and explanations that are not to be offered again.
  std::set<std::string> taught;

  [[nodiscard]] Profile* find(const std::string& name);
  /// The member's, or else the guests'.
  [[nodiscard]] Profile& profile_of(const Player& player);
  /// Keeps a named person's look and helps. False if he is new and the family is full.
  bool remember(const Player& player);
  void forget(const std::string& name);
  /// Adds a finished game to the profiles of the people who played it. `stars` are those of its
  /// stop or of its daily puzzle. A return match counts once, with its second leg. It leaves
  /// quests, losses, feats and ladders to Profile::count, so that a profile that a program copies
  /// up to `days` is whole.
  void count(const Record& record, int stars = 0);

  bool operator==(const Family&) const = default;
};

}  // namespace pyramides
