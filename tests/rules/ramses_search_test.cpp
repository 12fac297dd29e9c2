#include "rules/ramses_game.hpp"

namespace pyramides::testing {

TEST_CASE("Seats go clockwise, and with two players left and right are the same") {
  CHECK(left_of(0, 4) == 1);
  CHECK(left_of(3, 4) == 0);
  CHECK(right_of(0, 4) == 3);
  CHECK(right_of(2, 3) == 1);
  CHECK(left_of(1, 2) == right_of(1, 2));
}

TEST_CASE("Ramses: two to four play, and seat 0 starts unless told otherwise") {
  const auto dealt = ramses_deal(junior, "");
  CHECK_THROWS_WITH(start({junior, 1}, dealt), "players must be from 2 to 4, not 1");
  CHECK_THROWS_WITH(start({junior, 5}, dealt), "players must be from 2 to 4, not 5");
  CHECK(start({junior, 4}, dealt).open.turn == 0);
  CHECK(start({.players = 3, .first = 2}, dealt).open.turn == 2);
  CHECK_THROWS_WITH(start({.players = 3, .first = 3}, dealt), mentions("first"));
}

TEST_CASE("Ramses: eight treasures lie around a gap in the centre, all covered") {
  const auto state = start({}, deal(ramses::Options{}, 3));
  CHECK(state.open.gap == 4);
  CHECK(!state.board[4]);
  for (const auto treasure : ramses::all_treasures) CHECK(copies_in(state.board, treasure) == 1);
  CHECK(spelled(state.open.uncovered) == "- - - - - - - - -");
}

TEST_CASE("Ramses: junior has two cards of each treasure, and classic adds three of each action") {
  CHECK(spelled(deck(junior)) ==
        "mask mask cat cat hippo hippo crocodile crocodile boat boat vase vase lotus lotus ankh "
        "ankh");
  CHECK(spelled(deck(classic)) ==
        spelled(deck(junior)) + " duel duel duel scorpion scorpion scorpion mummy mummy mummy");
}

TEST_CASE("Ramses: a chosen deal is checked against the deck") {
  auto dealt = ramses_deal(junior, "");
  CHECK_THROWS_WITH(start({classic}, dealt), "the pile has 0 of 'duel' and needs 3");
  dealt.board[0] = ramses::Treasure::Cat;
  CHECK_THROWS_WITH(start({}, dealt), "the board has 2 of 'cat' and needs 1");
  std::swap(dealt.board[0], dealt.board[4]);
  CHECK_THROWS_WITH(start({}, dealt), mentions("gap in the centre"));
}

TEST_CASE("Ramses: the top card names the sought treasure") {
  RamsesGame game{junior, 2, "boat"};
  CHECK(game.options() == "draw");
  game.play("draw");
  CHECK(game.state.open.sought == ramses::Treasure::Boat);
  CHECK(game.state.pile.size() == 15);
  CHECK(game.awaits() == "0 search");
}

TEST_CASE("Ramses: a pyramid slides from beside the gap, never diagonally, with its treasure") {
  RamsesGame game{junior, 2, "boat"};
  game.play("draw");
  CHECK(game.options() == "slide 1, slide 3, slide 5, slide 7");
  CHECK_THROWS_WITH(game.play("slide 0"), mentions("not beside the gap"));
  game.play("slide 3");
  CHECK(spelled(game.state.board) == "mask cat hippo - crocodile boat vase lotus ankh");
  CHECK(game.options() == "slide 0, slide 4, slide 6, lift 4");
  CHECK_THROWS_WITH(game.play("slide 2"), mentions("not beside the gap"));
}

TEST_CASE("Ramses: a player slides as often as he likes") {
  RamsesGame game{junior, 2, "boat"};
  game.play("draw");
  for (int i = 0; i < 200; ++i) game.play(i % 2 == 0 ? "slide 1" : "slide 4");
  CHECK(game.awaits() == "0 search");
}

TEST_CASE("Ramses: only a pyramid in the centre is lifted") {
  RamsesGame game{junior, 2, "boat"};
  game.play("draw");
  CHECK_THROWS_WITH(game.play("lift 4"), mentions("the gap"));
  CHECK_THROWS_WITH(game.play("lift 5"), mentions("only the pyramid in the centre"));
}

TEST_CASE("Ramses: a miss is shown to all, moves nothing, and leaves the card sought") {
  RamsesGame game{junior, 3, "boat"};
  game.play("draw");
  game.play("slide 1");
  const auto board = game.state.board;
  game.play("lift 4");
  CHECK(std::get<ramses::Lifted>(as_seen(game.events.front(), {}, 2)).treasure ==
        ramses::Treasure::Cat);
  CHECK(game.state.board == board);
  CHECK(!game.state.open.uncovered[4]);
  CHECK(game.state.open.sought == ramses::Treasure::Boat);
  CHECK(game.awaits() == "1 search");

  SECTION("and the next player may lift without a slide") {
    game.play("lift 4");
    CHECK(game.awaits() == "2 search");
  }
}

TEST_CASE("Ramses: a find wins the card, face up, and the left neighbour draws") {
  RamsesGame game{junior, 3, "boat"};
  game.play("draw");
  game.fetch("boat");
  CHECK(spelled(view(game.state, 1).hands[0]) == "boat");
  CHECK(!game.state.open.sought);
  CHECK(game.awaits() == "1 draw");
}

TEST_CASE("Ramses: four cards win, or six in junior for two") {
  CHECK(RamsesGame{junior, 2, ""}.state.open.target == 6);
  CHECK(RamsesGame{junior, 3, ""}.state.open.target == 4);
  CHECK(RamsesGame{junior, 4, ""}.state.open.target == 4);
  CHECK(RamsesGame{classic, 2, ""}.state.open.target == 4);
}

TEST_CASE("Ramses: the last card wins at once, with no scarab and no further move") {
  RamsesGame game{classic, 3, "boat"};
  game.holds(0, "cat cat vase");
  game.play("draw");
  game.fetch("boat");
  CHECK(game.state.open.winners == std::vector{0});
  CHECK(to_text(game.state.open.phase) == "over");
  CHECK(game.options().empty());
  CHECK_THROWS_WITH(game.play("draw"), mentions("the game is over"));
}

TEST_CASE("Ramses: the target goes from 1 to the most that the pile can serve") {
  for (const auto& [players, most] : {std::pair{2, 8}, {3, 6}, {4, 4}}) {
    const auto dealt = ramses_deal(junior, "");
    CHECK(start({junior, players, most}, dealt).open.target == most);
    CHECK(start({junior, players, 1}, dealt).open.target == 1);
    CHECK_THROWS_WITH(start({junior, players, most + 1}, dealt), mentions("target must be from 1"));
    CHECK_THROWS_WITH(start({junior, players, 0}, dealt), mentions("target must be from 1"));
  }
}

TEST_CASE("Ramses: a push is the slides of a line, nearest first") {
  CHECK(spelled(ramses::push(0, 2), ", ") == "slide 1, slide 2");
  CHECK(spelled(ramses::push(7, 1), ", ") == "slide 4, slide 1");
  CHECK(spelled(ramses::push(4, 5), ", ") == "slide 5");
  CHECK(ramses::push(2, 3).empty());
  CHECK(ramses::push(4, 4).empty());
}

TEST_CASE("Scarab: each classic player has one, and no junior player") {
  CHECK(RamsesGame{classic, 3, ""}.state.open.scarabs == std::vector{true, true, true});
  CHECK(RamsesGame{junior, 2, ""}.state.open.scarabs == std::vector{false, false});
}

TEST_CASE("Scarab: it is offered after a miss") {
  RamsesGame game{classic, 3, "boat"};
  game.play("draw");
  game.fetch("cat");
  CHECK(game.awaits() == "0 scarab");
  CHECK(game.options() == "scarab, pass");

  SECTION("kept, the neighbour goes on") {
    game.play("pass");
    CHECK(game.awaits() == "1 search");
    CHECK(game.state.open.scarabs[0]);
  }
  SECTION("used, he searches again, and only once") {
    game.play("scarab");
    CHECK(game.awaits() == "0 search");
    CHECK(game.state.open.scarabs == std::vector{false, true, true});
    game.fetch("vase");
    CHECK(game.awaits() == "1 search");
  }
}

TEST_CASE("Scarab: after a find it draws the next card, even an action card") {
  RamsesGame game{classic, 3, "boat mummy"};
  game.play("draw");
  game.fetch("boat");
  SECTION("kept") {
    game.play("pass");
    CHECK(game.awaits() == "1 draw");
  }
  SECTION("used") {
    game.play("scarab");
    CHECK(game.awaits() == "0 draw");
    game.play("draw");
    game.lift("mask");
    CHECK(game.awaits() == "1 draw");
  }
}

}  // namespace pyramides::testing
