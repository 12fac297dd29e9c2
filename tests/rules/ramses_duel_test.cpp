#include "rules/ramses_game.hpp"

namespace pyramides::testing {
namespace {

/// Seat 0 has staked the cat, and seat 1 the boat.
RamsesGame duel_of_owners(std::string_view drawers_cards = "cat vase") {
  RamsesGame game{classic, 3, "duel"};
  game.holds(0, drawers_cards);
  game.holds(1, "boat");
  for (const char* action : {"draw", "stake cat", "stake boat"}) game.play(action);
  return game;
}

}  // namespace

TEST_CASE("Duel: the drawer stakes one of his cards, then his left neighbour") {
  RamsesGame game{classic, 3, "duel"};
  game.holds(0, "cat vase cat");
  game.holds(1, "boat");
  game.play("draw");
  CHECK(game.awaits() == "0 stake");
  CHECK(game.options() == "stake cat, stake vase");
  CHECK(!forced(game.state.open));
  CHECK_THROWS_WITH(game.play("stake boat"), mentions("does not hold"));

  game.play("stake vase");
  CHECK(game.awaits() == "1 stake");
  CHECK(to_text(*forced(game.state.open)) == "stake boat");
  game.play("stake boat");
  CHECK(game.awaits() == "0 duel");
}

TEST_CASE("Duel: an own stake counts as its owner's until the end") {
  const RamsesGame game = duel_of_owners();
  CHECK(game.stakes() == "own cat, own boat");
  CHECK(game.hand(0) == "cat vase");
  CHECK(game.hand(1) == "boat");
}

TEST_CASE("Duel: without a card one borrows the top-most treasure, and action cards stay above") {
  RamsesGame game{classic, 2, "duel mummy lotus scorpion ankh duel"};
  game.play("draw");
  CHECK(game.stakes() == "borrowed lotus, borrowed ankh");
  CHECK(game.pile_top(3) == "mummy scorpion duel");
  CHECK(game.hand(0).empty());
  CHECK(game.awaits() == "0 duel");
}

TEST_CASE("Duel: the drawer borrows before his neighbour chooses") {
  RamsesGame game{classic, 2, "duel lotus"};
  game.holds(1, "cat boat");
  game.play("draw");
  CHECK(game.stakes() == "borrowed lotus");
  CHECK(game.awaits() == "1 stake");
}

TEST_CASE("Duel: with equal stakes the drawer takes the bottom-most treasure instead") {
  SECTION("his own card is replaced by one of his own") {
    RamsesGame game{classic, 2, "duel", "vase mummy"};
    game.holds(0, "cat");
    game.holds(1, "cat");
    for (const char* action : {"draw", "stake cat", "stake cat"}) game.play(action);
    CHECK(game.stakes() == "own vase, own cat");
    CHECK(game.hand(0) == "vase");
    CHECK(game.pile_bottom(2) == "mummy cat");
  }
  SECTION("a borrowed card is replaced by a borrowed one") {
    RamsesGame game{classic, 2, "duel cat cat", "vase mummy"};
    game.play("draw");
    CHECK(game.stakes() == "borrowed vase, borrowed cat");
    CHECK(game.hand(0).empty());
    CHECK(game.pile_bottom(2) == "mummy cat");
  }
}

TEST_CASE("Duel: the two take turns, the third waits, and an undecided lift offers the scarab") {
  RamsesGame game = duel_of_owners();
  game.fetch("lotus");
  CHECK(game.awaits() == "0 scarab");
  game.play("pass");
  CHECK(game.awaits() == "1 duel");
  game.fetch("mask");
  game.play("scarab");
  CHECK(game.awaits() == "1 duel");
  game.fetch("hippo");
  CHECK(game.awaits() == "0 duel");
}

TEST_CASE("Duel: whoever staked the revealed treasure loses it, whoever lifted") {
  RamsesGame game = duel_of_owners();
  const bool neighbour_lifts = GENERATE(false, true);
  if (neighbour_lifts) {
    game.fetch("lotus");
    game.play("pass");
  }
  SECTION("the drawer's") {
    game.fetch("cat");
    CHECK(game.hand(0) == "vase");
    CHECK(game.hand(1) == "boat cat");
  }
  SECTION("the neighbour's") {
    game.fetch("boat");
    CHECK(game.hand(0) == "cat vase boat");
    CHECK(game.hand(1).empty());
  }
  CHECK(game.awaits() == "1 draw");
  CHECK(spelled(game.state.open.discards) == "duel");
  CHECK(game.stakes().empty());
}

TEST_CASE(
    "Duel: the winner keeps a borrowed prize, and his own borrowed stake goes under the pile") {
  RamsesGame game{classic, 2, "duel lotus ankh", "mummy"};
  game.play("draw");
  game.fetch("ankh");
  CHECK(game.hand(0) == "ankh");
  CHECK(game.hand(1).empty());
  CHECK(game.pile_bottom(2) == "mummy lotus");
}

TEST_CASE("Duel: its prize can win the game") {
  RamsesGame game = duel_of_owners("cat vase vase");
  game.fetch("boat");
  CHECK(game.state.open.winners == std::vector{0});
}

TEST_CASE("Duel: the last seat fights seat 0, who then draws") {
  RamsesGame game{classic, 3, "duel lotus ankh"};
  game.state.open.turn = game.state.open.owner = 2;
  game.play("draw");
  game.fetch("lotus");
  CHECK(game.hand(0) == "lotus");
  CHECK(game.awaits() == "0 draw");
}

}  // namespace pyramides::testing
