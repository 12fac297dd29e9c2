#include "rules/lists.hpp"
#include "rules/rng.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {
namespace {

struct PyramidsisGame {
  PyramidsisGame(const pyramidsis::Options& options, std::string_view starter,
                 const std::vector<std::string_view>& hands = {})
      : state{start(options, pyramidsis_deal(options, starter, hands))} {}

  /// Returns the points that it scored.
  int play(std::string_view action) {
    const Seat seat = state.turn;
    const int before = state.scores[seat];
    apply(state, pyramidsis::parse_action(action), {});
    return state.scores[seat] - before;
  }

  /// Seat 0 lays three cards a turn and seat 1 a single one, so that seat 0 runs out first.
  void rush_until_a_hand_is_empty() {
    while (!state.hands[0].empty()) {
      const auto actions = legal(state);
      apply(state, state.turn == 1 && state.laid_this_turn > 0 ? actions.back() : actions.front(),
            {});
    }
  }

  void finish() {
    while (!state.over()) apply(state, legal(state).front(), {});
  }

  [[nodiscard]] std::string places() const {
    std::string words;
    for (const auto [level, x] : free_places(state))
      words += "(" + std::to_string(level) + "," + std::to_string(x) + ")";
    return words;
  }

  pyramidsis::State state;
};

/// Without the bits that the rules and the searches share.
std::vector<pyramidsis::Place> free_places_by_the_book(const pyramidsis::Table& table) {
  const int levels = table.options.levels();
  const auto is_laid = [&table](int level, int x) {
    return card_at(table, {level, x}).has_value();
  };
  const auto base = std::count_if(table.pyramid.begin(), table.pyramid.end(),
                                  [](const auto& laid) { return laid.place.level == 1; });
  std::vector<pyramidsis::Place> places;
  for (int level = 1; level <= levels; ++level) {
    for (int x = -levels; x <= levels; ++x) {
      const bool is_open = level == 1 ? base < levels && (is_laid(1, x - 1) || is_laid(1, x + 1))
                                      : is_laid(level - 1, x) && is_laid(level - 1, x + 1);
      if (is_open && !is_laid(level, x)) places.push_back({level, x});
    }
  }
  return places;
}

int points_alone(const pyramidsis::Options& options, int value, int level) {
  return points(pyramidsis::Table{options}, {value}, {level, 0});
}

}  // namespace

TEST_CASE("Pyramidsis: 21 cards, or 15 for five levels") {
  CHECK(spelled(pyramidsis::deck({})) == "1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 5 5 6");
  CHECK(spelled(pyramidsis::deck({.cards = 15})) == "1 1 1 1 1 2 2 2 2 3 3 3 4 4 5");
  CHECK_THROWS_WITH(pyramidsis::deal({.cards = 20}, 1), "cards must be 15 or 21, not 20");
  CHECK_THROWS_WITH(pyramidsis::deal({.players = 3}, 1), "players must be from 1 to 2, not 3");
}

TEST_CASE("Pyramidsis: six cards each, a starter at (1, 0) that scores for nobody, and a pile") {
  for (const auto& options : pyramidsis_configurations()) {
    const PyramidsisGame game{options, "5"};
    for (const auto& hand : game.state.hands) CHECK(hand.size() == 6);
    CHECK(card_at(game.state, {1, 0})->value == 5);
    CHECK(game.state.scores == std::vector<int>(options.players));
    CHECK(count_of(game.state.pile) == options.cards - 6 * options.players - 1);
    CHECK(game.state.turn == 0);
  }
}

TEST_CASE("Pyramidsis: a chosen deal is checked against the deck") {
  auto dealt = pyramidsis_deal({}, "6", {});
  CHECK_THROWS_WITH(start({.players = 1}, dealt), "the deal has 2 hands and needs 1");
  CHECK_THROWS_WITH(start({.symbols = true}, dealt), mentions("and needs"));
  dealt.starter = {5};
  CHECK_THROWS_WITH(start({}, dealt), "the deal has 3 of '5' and needs 2");
  dealt.hands[0].pop_back();
  CHECK_THROWS_WITH(start({}, dealt), "a hand has 5 cards and needs 6");
}

TEST_CASE("Pyramidsis: a hand and a drawn card are hidden from the other player, unless open") {
  const PyramidsisGame game{{}, "6", {"5 4 3 2 1 1"}};
  CHECK(spelled(view(game.state, 0).hands[0]) == "1 1 2 3 4 5");
  CHECK(spelled(view(game.state, 1).hands[0]) == "- - - - - -");
  CHECK(legal(view(game.state, 1)).empty());
  const pyramidsis::Drew drew{0, pyramidsis::Card{3}};
  CHECK(std::get<pyramidsis::Drew>(as_seen(drew, {}, 0)).card);
  CHECK(!std::get<pyramidsis::Drew>(as_seen(drew, {}, 1)).card);
  CHECK(spelled(view(PyramidsisGame{{.open_hands = true}, "6"}.state, 1).hands[0]) ==
        "1 1 1 1 1 1");
}

TEST_CASE("Pyramidsis: the base grows at either end until it is full, so x may be negative") {
  const int cards = GENERATE(21, 15);
  PyramidsisGame game{{.players = 1, .cards = cards}, "5"};
  CHECK(game.places() == "(1,-1)(1,1)");
  CHECK_THROWS_WITH(game.play("place 1 1 2"), mentions("either end"));
  CHECK_THROWS_WITH(game.play("place 1 1 0"), mentions("taken"));
  const int width = cards == 21 ? 6 : 5;
  for (int x = -1; x > -width; --x) game.play("place 1 1 " + std::to_string(x));
  CHECK(game.places() == std::string{cards == 21 ? "(2,-5)" : ""} + "(2,-4)(2,-3)(2,-2)(2,-1)");
}

TEST_CASE("Pyramidsis: a place above needs both cards beneath, but not a full base") {
  PyramidsisGame game{{}, "6"};
  CHECK_THROWS_WITH(game.play("place 1 2 0"), mentions("two cards beneath"));
  game.play("place 1 1 1");
  CHECK(game.places() == "(1,-1)(1,2)(2,0)");
  CHECK_THROWS_WITH(game.play("place 1 7 0"), mentions("no such level"));
}

TEST_CASE("Pyramidsis: the free places are those that the rule book describes") {
  Rng rng{1};
  for (int round = 0; round < 40; ++round) {
    PyramidsisGame game{{.players = 1, .cards = round % 2 == 0 ? 21 : 15}, "5"};
    for (; !game.state.over(); apply(game.state, rng.pick(legal(game.state)), {}))
      REQUIRE((free_places(game.state) == free_places_by_the_book(game.state)));
  }
}

TEST_CASE("Pyramidsis: any value goes on any free place, a small one on larger ones too") {
  PyramidsisGame game{{}, "6", {"5 1"}};
  game.play("place 5 1 1");
  CHECK(game.play("place 1 2 0") == 1);
  CHECK_THROWS_WITH(game.play("place 6 1 2"), mentions("not in the player's hand"));
}

TEST_CASE("Pyramidsis: a card scores the smaller of its value and its level") {
  CHECK(points_alone({}, 5, 2) == 2);
  CHECK(points_alone({}, 2, 5) == 2);
  CHECK(points_alone({}, 6, 6) == 6);
}

TEST_CASE("Pyramidsis: a turn lays one, two or three cards, then draws one") {
  PyramidsisGame game{{}, "6"};
  CHECK_THROWS_WITH(game.play("end"), mentions("at least one card"));
  const int laid = GENERATE(1, 2, 3);
  const auto top = game.state.pile.front();
  for (int x = 1; x <= laid; ++x) game.play("place 1 1 " + std::to_string(x));
  if (laid < 3) game.play("end");
  CHECK(game.state.turn == 1);
  CHECK(count_of(game.state.hands[0]) == 6 - laid + 1);
  CHECK(game.state.hands[0].back() == top);
  CHECK(game.state.scores == std::vector{laid, 0});
}

TEST_CASE("Pyramidsis: the last card in hand ends the turn") {
  PyramidsisGame game{{}, "6"};
  game.state.hands[0].resize(1);
  game.play("place 1 1 1");
  CHECK(game.state.turn == 1);
  CHECK(game.state.hands[0].size() == 1);
}

TEST_CASE("Pyramidsis: nothing is drawn from an empty pile, and a player without cards passes") {
  PyramidsisGame game{{}, "6"};
  game.rush_until_a_hand_is_empty();
  REQUIRE(game.state.pile.empty());
  REQUIRE(!game.state.over());
  const auto held = game.state.hands[1].size();
  game.play(to_text(legal(game.state).front()));
  game.play("end");
  CHECK(game.state.turn == 1);
  CHECK(game.state.hands[1].size() == held - 1);
}

TEST_CASE("Pyramidsis: with empty-hand the game ends when a player has no card after drawing") {
  PyramidsisGame game{{.ending = pyramidsis::Ending::EmptyHand}, "6"};
  game.rush_until_a_hand_is_empty();
  CHECK(game.state.over());
  CHECK(game.state.pile.empty());
  CHECK(game.state.pyramid.size() < 21);
}

TEST_CASE("Pyramidsis: the finished pyramid ends the game, and equal scores share the win") {
  PyramidsisGame first{{}, "6"};
  first.finish();
  CHECK(first.state.pyramid.size() == 21);
  CHECK(first.state.pyramid.back().place.level == 6);
  CHECK_THROWS_WITH(first.play("end"), mentions("the game is over"));

  const int lead = GENERATE(-1, 0, 1);
  PyramidsisGame again{{}, "6"};
  again.state.scores[0] = first.state.scores[1] - first.state.scores[0] + lead;
  again.finish();
  CHECK(again.state.winners == (lead == 0 ? std::vector{0, 1} : std::vector{lead > 0 ? 0 : 1}));
}

TEST_CASE("Pyramidsis: values with three copies or more bear a sun, a wave and a papyrus") {
  CHECK(spelled(pyramidsis::deck({.symbols = true})) ==
        "1r 1w 1p 1 1 1 2r 2w 2p 2 2 3r 3w 3p 3 4r 4w 4p 5 5 6");
  CHECK(spelled(pyramidsis::deck({.cards = 15, .symbols = true})) ==
        "1r 1w 1p 1 1 2r 2w 2p 2 3r 3w 3p 4 4 5");
}

TEST_CASE("Pyramidsis: a symbol scores 1 for each like one beside or beneath") {
  PyramidsisGame game{{.players = 1, .symbols = true}, "1r", {"2r 3r 4r 1w 1 1"}};
  CHECK(game.play("place 2r 1 1") == 1 + 1);
  CHECK(game.play("place 3r 2 0") == 2 + 2);
  CHECK(game.play("place 1w 1 2") == 1);
  CHECK(game.play("place 4r 2 1") == 2 + 2);
  CHECK(game.play("place 1 1 3") == 1);
  CHECK(game.play("place 1 1 4") == 1);

  PyramidsisGame leftwards{{.symbols = true}, "1p", {"2p"}};
  CHECK(leftwards.play("place 2p 1 -1") == 1 + 1);
}

TEST_CASE("Pyramidsis: the level bonus adds 1 on the level of the card's value, symbols or not") {
  CHECK(points_alone({.level_bonus = true}, 3, 3) == 4);
  CHECK(points_alone({.level_bonus = true}, 4, 3) == 3);
  CHECK(points_alone({.level_bonus = true}, 2, 3) == 2);
  PyramidsisGame game{{.symbols = true, .level_bonus = true}, "2r", {"1r"}};
  CHECK(game.play("place 1r 1 1") == 3);
}

TEST_CASE("Pyramidsis: alone, one plays the same turns") {
  PyramidsisGame game{{.players = 1}, "6"};
  game.play("place 1 1 1");
  game.play("end");
  CHECK(game.state.turn == 0);
  CHECK(game.state.hands[0].size() == 6);
  game.finish();
  CHECK(game.state.winners == std::vector{0});
}

}  // namespace pyramides::testing
