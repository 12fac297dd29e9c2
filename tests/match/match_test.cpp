#include "match/director.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {

TEST_CASE("Undo takes back slides, and never a draw or a lift") {
  Match<ramses::Ramses> match{{}, ramses_deal(ramses::Rules::Junior, "boat")};
  match.play(ramses::parse_action("draw"));
  CHECK(!match.can_undo());
  const auto after_the_draw = match.state();
  match.play(ramses::parse_action("slide 1"));
  match.play(ramses::parse_action("slide 0"));
  match.undo();
  match.undo();
  CHECK(match.state() == after_the_draw);
  CHECK(match.actions().size() == 1);
  CHECK_THROWS_AS(match.undo(), RuleError);

  match.play(ramses::parse_action("slide 1"));
  match.play(ramses::parse_action("lift 4"));
  CHECK(!match.can_undo());
}

TEST_CASE("Undo takes back laid cards until the turn ends") {
  Match<pyramidsis::Pyramidsis> match{{.players = 1}, pyramidsis_deal({.players = 1}, "6", {})};
  const auto fresh = match.state();
  match.play(pyramidsis::parse_action("place 1 1 1"));
  match.undo();
  CHECK(match.state() == fresh);
  for (const char* action : {"place 1 1 1", "place 1 1 2"})
    match.play(pyramidsis::parse_action(action));
  CHECK(match.can_undo());
  match.play(pyramidsis::parse_action(GENERATE("end", "place 1 1 3")));
  CHECK(!match.can_undo());
}

TEST_CASE("A refused action is not recorded") {
  Match<ramses::Ramses> match{{}, Seed{1}};
  CHECK_THROWS_AS(match.play(ramses::parse_action("slide 1")), RuleError);
  CHECK(match.actions().empty());
}

TEST_CASE("The director shows a hand only between its hand-over and the end of its turn") {
  Director<pyramidsis::Pyramidsis> director{
      {{}, pyramidsis_deal({}, "6", {"1 1 1 1 1 1", "2 2 2 2 2 3"})}, {0, 1}};
  const auto hands = [&] {
    return spelled(director.seen().hands[0]) + " | " + spelled(director.seen().hands[1]);
  };
  CHECK(director.awaits_handover());
  CHECK(hands() == "- - - - - - | - - - - - -");
  director.hand_over();
  CHECK(hands() == "1 1 1 1 1 1 | - - - - - -");

  director.play(pyramidsis::parse_action("place 1 1 1"));
  const auto sights = director.play(pyramidsis::Action::end());
  CHECK(spelled(sights.front().view.hands[0]) == "1 1 1 1 1 3");
  for (const auto& sight : sights) CHECK(!sight.view.hands[1][0]);
  CHECK(hands() == "- - - - - - | - - - - - -");
  CHECK(!director.revealed());
  director.hand_over();
  CHECK(hands() == "- - - - - - | 2 2 2 2 2 3");
}

}  // namespace pyramides::testing
