#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "rules/rng.hpp"

namespace pyramides::cli {

struct ArenaPlan {
  std::string game;
  std::string rules = "junior";
  std::vector<std::string> variants;
  /// Each plays the next or, with `all_pairs`, every other.
  std::vector<std::string> players;
  bool all_pairs = false;
  int deals = 200;
  Seed seed = 1;
};

/// Plays each deal twice, with the seats exchanged, and prints a Markdown table to `output`.
/// `progress` may be null. Throws std::invalid_argument for a bad plan, before any game.
void run_arena(const ArenaPlan& plan, std::ostream& output, std::ostream* progress);

/// A mean with the half-width of its 95% confidence interval.
struct Estimate {
  double mean = 0;
  double margin = 0;
};
Estimate estimate(const std::vector<double>& samples);

}  // namespace pyramides::cli
