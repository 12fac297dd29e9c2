#include "match/rating.hpp"

#include <cmath>
#include <numbers>

#include "match/dial.hpp"

namespace pyramides {
namespace {

/// Rating points in one unit of the method's own scale.
constexpr double glicko_scale = 173.7178;
/// How fast a volatility may change.
constexpr double glicko_tau = 0.5;
constexpr double computers_deviation = 30;

/// By GameKind. docs/computer-players.md says how they are measured.
constexpr std::array<DialMarks, all_games.size()> computers_ratings{{
    {1060, 1130, 1215, 1345, 1500, 1635, 1770, 1940, 2070},
    {985, 1060, 1145, 1270, 1500, 1620, 1760, 1800, 1865},
    {360, 720, 1110, 1315, 1500, 1650, 1800, 1900, 2015},
}};

/// The root of the method's step 5, by bisection. `excess` is the squared surprise of the period,
/// less `spread`, which is what was to be expected of it.
double next_volatility(double volatility, double excess, double spread) {
  const double former = 2 * std::log(volatility);
  double low = former - 20;
  double high = former + 20;
  while (high - low > 1e-7) {
    const double middle = (low + high) / 2;
    const double variance = std::exp(middle);
    const double slope = variance * (excess - variance) / (2 * std::pow(spread + variance, 2)) -
                         (middle - former) / (glicko_tau * glicko_tau);
    (slope > 0 ? low : high) = middle;
  }
  return std::exp(low / 2);
}

}  // namespace

Rating rated(const Rating& before, std::span<const Bout> bouts) {
  double information = 0;
  double surprise = 0;
  for (const auto& [rival, score] : bouts) {
    const double weight =
        1 / std::sqrt(1 + 3 * std::pow(rival.deviation / glicko_scale / std::numbers::pi, 2));
    const double expected =
        1 / (1 + std::exp(weight * (rival.value - before.value) / glicko_scale));
    information += weight * weight * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const double doubt = std::pow(before.deviation / glicko_scale, 2);
  const double spread = doubt + 1 / information;
  const double volatility =
      next_volatility(before.volatility, std::pow(surprise / information, 2) - spread, spread);
  const double variance = 1 / (1 / (doubt + volatility * volatility) + information);
  return {before.value + glicko_scale * variance * surprise, glicko_scale * std::sqrt(variance),
          volatility};
}

Rating rating_at(GameKind game, int strength) {
  const int value = on_the_dial(computers_ratings.at(static_cast<int>(game)), strength);
  return {static_cast<double>(value), computers_deviation};
}

Rating first_rating(GameKind game, int strength) { return {rating_at(game, strength).value}; }

int strength_matching(GameKind game, double rating) {
  const auto distance = [=](int strength) {
    return std::abs(rating_at(game, strength).value - rating);
  };
  int nearest = 0;
  for (int strength = 1; strength <= full_strength; ++strength) {
    if (distance(strength) < distance(nearest)) nearest = strength;
  }
  return nearest;
}

}  // namespace pyramides
