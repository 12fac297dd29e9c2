#pragma once

#include <span>

#include "match/record.hpp"

/// Ratings by Mark Glickman's Glicko-2, and the computer players' places on that scale.
namespace pyramides {

struct Rating {
  double value = 1500;
  /// How unsure the value is: one standard deviation.
  double deviation = 350;
  double volatility = 0.06;

  bool operator==(const Rating&) const = default;
};

/// One rival of a rating period.
struct Bout {
  Rating rival;
  /// 1 for a win, a half for a tie, 0 for a loss.
  double score = 0;
};

/// After one period, which must have a bout.
Rating rated(const Rating& before, std::span<const Bout> bouts);

/// A computer player's, as the arena has measured it.
Rating rating_at(GameKind game, int strength);
/// A newcomer's, who is thought to be as good as that strength.
Rating first_rating(GameKind game, int strength);
/// The strength whose rating is nearest.
int strength_matching(GameKind game, double rating);

}  // namespace pyramides
