#pragma once

#include <set>

#include "match/ramses_review.hpp"
#include "match/record.hpp"

namespace pyramides {

inline constexpr int largest_family = 12;
inline constexpr int memory_scores_kept = 100;

/// One member's results in one game.
struct Tally {
  int games = 0;
  int wins = 0;
  std::set<Level> beaten;

  bool operator==(const Tally&) const = default;
};

struct Profile {
  /// Its name is the profile's identity.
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

  bool operator==(const Profile&) const = default;
};

/// Everybody who has played here under a name, and what the game has taught them.
struct Family {
  std::vector<Profile> members;
  /// The lessons and explanations that are not to be offered again.
  std::set<std::string> taught;

  [[nodiscard]] Profile* find(const std::string& name);
  /// Keeps a named person's look and helps. False if he is new and the family is full.
  bool remember(const Player& player);
  void forget(const std::string& name);
  /// Adds a finished game to the statistics of the members who played it.
  void count(const Record& record);

  bool operator==(const Family&) const = default;
};

}  // namespace pyramides
