#include "ai/bots.hpp"
#include "match/pyramidsis_review.hpp"
#include "match/ramses_review.hpp"
#include "rules/lists.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {

TEST_CASE("The Ramses review counts only the lifts for a treasure that had been shown") {
  Match<ramses::Ramses> match{{}, ramses_deal(ramses::Rules::Junior, "boat cat")};
  // Seat 0 shows the cat, seat 1 finds the boat by luck, seat 0 misses the cat, seat 1 finds it.
  for (const char* treasure : {"cat", "boat", "mask", "cat"}) {
    if (!match.state().open.sought) match.play({ramses::Verb::Draw});
    const auto cell = index_in(match.state().board, ramses::parse_treasure(treasure));
    for (const auto slide : way_to_centre(match.state().open.gap, cell)) match.play(slide);
    match.play({ramses::Verb::Lift, ramses::centre});
  }
  const RamsesReview review{match};
  CHECK(std::pair{review.recalls[0].found, review.recalls[0].chances} == std::pair{0, 1});
  CHECK(std::pair{review.recalls[1].found, review.recalls[1].chances} == std::pair{1, 1});
  CHECK(review.steps.size() == match.actions().size() + 1);
}

TEST_CASE("The Pyramidsis review finds the turn that threw away a high card") {
  const pyramidsis::Options options{.cards = 15};
  Match<pyramidsis::Pyramidsis> match{options, pyramidsis_deal(options, "1", {"1 1 2 3 4 5"})};
  for (const char* action : {"place 5 1 1", "end"}) match.play(pyramidsis::parse_action(action));
  while (!match.state().over())
    match.play(ai::pyramidsis_strategy("thrifty")({match.knowledge(match.state().turn)}));

  PyramidsisReview review{match, {0}, ai::bots()};
  CHECK(review.turns.front().lead == 1);
  CHECK(review.turns.back().lead == match.state().scores[0] - match.state().scores[1]);
  CHECK(!review.costliest());
  while (!review.finished()) review.advance();
  const auto lapse = review.costliest().value();
  CHECK(lapse.turn == 0);
  CHECK(lapse.better.lay->card.value < 3);
  CHECK(lapse.cost > 1);
}

}  // namespace pyramides::testing
