#include "rules/ramses_game.hpp"

namespace pyramides::testing {
namespace {

RamsesGame scorpion_on_the_cat(std::string_view pile = "scorpion") {
  RamsesGame game{classic, 3, pile};
  game.play("draw");
  game.play("announce cat");
  return game;
}

void check_mixed_again(const RamsesGame& game) {
  CHECK(game.state.open.gap == 4);
  CHECK(spelled(game.state.open.uncovered) == "- - - - - - - - -");
  CHECK(game.state.board != ramses_deal(classic, "").board);
  CHECK(spelled(game.state.open.discards) == "scorpion");
}

}  // namespace

TEST_CASE("Scorpion: the drawer names any of the eight treasures") {
  RamsesGame game{classic, 3, "scorpion"};
  game.play("draw");
  CHECK(game.awaits() == "0 announce");
  CHECK(game.options() ==
        "announce mask, announce cat, announce hippo, announce crocodile, announce boat, announce "
        "vase, announce lotus, announce ankh");
}

TEST_CASE("Scorpion: each in turn lifts any covered pyramid, with no slide and no scarab") {
  RamsesGame game = scorpion_on_the_cat();
  CHECK(game.awaits() == "0 scorpion");
  game.lift("mask");
  CHECK(game.awaits() == "1 scorpion");
  game.lift("ankh");
  game.lift("boat");
  CHECK(game.awaits() == "0 scorpion");
  CHECK(game.options() == "lift 1, lift 2, lift 3, lift 6, lift 7");
  CHECK(spelled(view(game.state, 2).uncovered) == "mask - - - - boat - - ankh");
  CHECK_THROWS_WITH(game.play("lift 0"), mentions("already lifted"));
}

TEST_CASE("Scorpion: the centre can be lifted too, and the gap goes back there") {
  RamsesGame game{classic, 2, "boat scorpion"};
  game.play("draw");
  game.fetch("boat");
  for (const char* action : {"pass", "draw", "announce boat", "lift 4"}) game.play(action);
  check_mixed_again(game);
  CHECK(game.awaits() == "0 draw");
}

TEST_CASE("Scorpion: who is stung gives a card of his choice to his right neighbour") {
  RamsesGame game = scorpion_on_the_cat();
  game.holds(2, "vase lotus");
  game.lift("mask");
  game.lift("ankh");
  game.lift("cat");
  CHECK(game.awaits() == "2 give");
  CHECK(game.options() == "give vase, give lotus");
  game.play("give lotus");
  CHECK(game.hand(1) == "lotus");
  CHECK(game.hand(2) == "vase");
  CHECK(game.awaits() == "1 draw");
  check_mixed_again(game);
}

TEST_CASE("Scorpion: one card is still a choice, and the gift can win the game for another seat") {
  RamsesGame game = scorpion_on_the_cat();
  game.holds(0, "vase");
  game.holds(2, "boat boat ankh");
  game.lift("cat");
  CHECK(game.awaits() == "0 give");
  game.play(to_text(*forced(game.state.open)));
  CHECK(game.state.open.winners == std::vector{2});
}

TEST_CASE("Scorpion: if he has no card, his right neighbour gets the top-most treasure") {
  RamsesGame game = scorpion_on_the_cat("scorpion duel hippo mummy");
  game.lift("cat");
  CHECK(game.hand(2) == "hippo");
  CHECK(game.pile_top(2) == "duel mummy");
  CHECK(game.awaits() == "1 draw");
}

TEST_CASE("Scorpion: after seven safe pyramids nobody is stung") {
  RamsesGame game = scorpion_on_the_cat();
  for (const char* treasure : {"mask", "hippo", "crocodile", "boat", "vase", "lotus"})
    game.lift(treasure);
  CHECK(game.awaits() == "0 scorpion");
  game.lift("ankh");
  CHECK(game.state.pile.size() == 24);
  CHECK(game.awaits() == "1 draw");
  check_mixed_again(game);
}

TEST_CASE("Mummy: the drawer lifts any pyramid but the centre, and nothing slides") {
  RamsesGame game{classic, 2, "boat mummy"};
  game.play("draw");
  game.fetch("boat");
  game.play("pass");
  game.play("draw");
  CHECK(game.awaits() == "1 mummy");
  CHECK(game.options() == "lift 0, lift 1, lift 2, lift 3, lift 6, lift 7, lift 8");
  CHECK_THROWS_WITH(game.play("lift 4"), mentions("never lifts the pyramid in the centre"));
}

TEST_CASE("Mummy: the drawer chooses which owner gives him one such card") {
  RamsesGame game{classic, 4, "mummy"};
  game.holds(1, "cat");
  game.holds(2, "vase");
  game.holds(3, "cat");
  game.play("draw");
  game.lift("cat");
  CHECK(game.awaits() == "0 rob");
  CHECK(game.options() == "rob 1, rob 3");
  CHECK_THROWS_WITH(game.play("rob 2"), mentions("holds the treasure"));
  game.play("rob 3");
  CHECK(game.hand(0) == "cat");
  CHECK(game.hand(1) == "cat");
  CHECK(game.hand(3).empty());
  CHECK(game.awaits() == "1 draw");
}

TEST_CASE("Mummy: an owner of both cards gives only one") {
  RamsesGame game{classic, 2, "mummy"};
  game.holds(1, "cat cat");
  for (const char* action : {"draw", "lift 1", "rob 1"}) game.play(action);
  CHECK(game.hand(0) == "cat");
  CHECK(game.hand(1) == "cat");
}

TEST_CASE("Mummy: the drawer gets the card even if he holds its twin, and may win by it") {
  RamsesGame game{classic, 2, "mummy"};
  game.holds(0, "cat vase boat");
  game.holds(1, "cat");
  game.play("draw");
  game.lift("cat");
  CHECK(game.options() == "rob 1");
  game.play("rob 1");
  CHECK(game.state.open.winners == std::vector{0});
}

TEST_CASE("Mummy: if nobody else holds the card, the pyramid goes back and no scarab is offered") {
  RamsesGame game{classic, 3, "mummy"};
  game.holds(0, "cat");
  game.play("draw");
  game.lift("cat");
  CHECK(game.hand(0) == "cat");
  CHECK(game.state.board == ramses_deal(classic, "").board);
  CHECK(!game.state.open.uncovered[1]);
  CHECK(game.awaits() == "1 draw");
  CHECK(spelled(game.state.open.discards) == "mummy");
}

}  // namespace pyramides::testing
