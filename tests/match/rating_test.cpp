#include "match/rating.hpp"

#include <cmath>

#include "support/catch.hpp"

namespace pyramides::testing {

TEST_CASE("Glicko-2 gives the figures of its author's example") {
  const std::array<Bout, 3> bouts{{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const Rating after = rated({1500, 200, 0.06}, bouts);
  // The paper rounds at each step.
  CHECK(std::abs(after.value - 1464.06) < 0.02);
  CHECK(std::abs(after.deviation - 151.52) < 0.01);
  CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("Each strength is rated above the last, and is the match of its own rating") {
  for (const GameKind game : all_games) {
    for (int strength = 1; strength <= full_strength; ++strength) {
      CAPTURE(to_text(game), strength);
      REQUIRE(rating_at(game, strength).value > rating_at(game, strength - 1).value);
      REQUIRE(strength_matching(game, rating_at(game, strength).value) == strength);
    }
    CHECK(strength_matching(game, -5000) == 0);
    CHECK(strength_matching(game, 5000) == full_strength);
  }
}

TEST_CASE("A rating stays finite through a thousand wins, or losses, in a row") {
  const double score = GENERATE(0, 1);
  Rating rating;
  const Bout bout{rating_at(GameKind::Grand, score == 0 ? 0 : full_strength), score};
  for (int game = 0; game < 1000; ++game) rating = rated(rating, {&bout, 1});
  CHECK(std::abs(rating.value - bout.rival.value) < 2000);
  CHECK(rating.deviation < 350);
}

}  // namespace pyramides::testing
