#include "scenes/tables.hpp"

namespace pyramides::testing {

TEST_CASE("A picked card lights the free places with its points") {
  Rig rig;
  start_building(rig);
  CHECK(rig.node("laid").label == "0 of 3 laid");
  rig.tap("place-1-1");
  CHECK(rig.speech() == "Tap one of your cards first.");
  rig.tap("end-turn");
  CHECK(rig.speech() == "Lay at least one card first.");

  rig.tap("card-0");
  rig.tap("place-1-1");
  CHECK(rig.node("laid").label == "1 of 3 laid");
  rig.tap("card-3");
  CHECK(rig.node("place-2-0").label == "Free place, level 2, 2 points");
  CHECK(rig.node("place-1--1").label == "Free place, level 1, 1 point");
  rig.tap("laid-1-0");
  CHECK(rig.speech() == "That place is taken.");
  rig.tap("place-2-0");
  CHECK_THAT(rig.node("seat-0").label, mentions("3 points, 4 cards"));
}

TEST_CASE("A card is dragged to a place, and goes home from anywhere else") {
  Rig rig{at_normal_speed};
  start_building(rig);
  rig.drag("card-2", {0, -560});
  CHECK(rig.moves() == 0);
  CHECK(rig.speech() == "A card goes beside the base, or on two others.");
  rig.drag("card-2", rig.centre_of("place-1--1") - rig.centre_of("card-2") + ui::Vec{20, -20});
  CHECK(rig.node("laid-1--1").label == "Card 3, level 1");
}

TEST_CASE("Undo brings a card back to the hand, but not after the draw") {
  Rig rig{at_normal_speed};
  start_building(rig);
  for (const char* id : {"card-1", "place-1-1", "undo"}) rig.tap(id);
  CHECK(rig.moves() == 0);
  CHECK(rig.node("card-1").label == "Card 2");
  for (const char* id : {"card-1", "place-1-1", "end-turn", "undo"}) rig.tap(id);
  CHECK(rig.moves() == 2);
}

TEST_CASE("A curtain hides both hands until the next player asks for his") {
  Rig rig{at_normal_speed};
  start_building(rig, {});
  const auto shows_a_hand = [&] {
    return !rig.drawn("stones/1").empty() || !rig.drawn("stones/5").empty();
  };
  CHECK(rig.scene() == "handover");
  CHECK(!shows_a_hand());
  rig.tap("ready");
  CHECK(shows_a_hand());

  for (const char* id : {"card-1", "place-1-1", "end-turn"}) rig.tap(id);
  CHECK(rig.node("title").label == "Your turn, Fennec!");
  CHECK(!shows_a_hand());
  CHECK(!rig.has("card-0"));
  rig.tap("ready");
  CHECK(rig.drawn("stones/1").size() == 5);
  CHECK(rig.drawn("stones/5").empty());
}

TEST_CASE("The unfinished pyramid stays centred, and shrinks only as it must") {
  Rig rig{{.window = GENERATE(ui::Vec{1280, 800}, ui::Vec{800, 1280})}};
  start_building(rig, {.players = 1});
  const double first_width = rig.node("laid-1-0").rect.w;
  for (int x = 1; x <= 4; ++x) {
    rig.tap("card-0");
    rig.tap("place-1-" + std::to_string(x));
    const double middle =
        (rig.centre_of("place-1--1").x + rig.centre_of("place-1-" + std::to_string(x + 1)).x) / 2;
    CHECK(std::abs(middle - rig.window.x / 2) < 1);
  }
  const double last_width = rig.node("laid-1-0").rect.w;
  CHECK(last_width < first_width);
  CHECK(7 * last_width > 0.8 * rig.window.x);
}

TEST_CASE("A solo game ends on its par, and says when that is only the best found") {
  const bool symbols = GENERATE(false, true);
  const pyramidsis::Options options{.players = 1, .symbols = symbols};
  Rig rig;
  rig.open(options, deal(options, 1));
  for (Rng rng; rig.scene() != "results";) rig.tap(rng.pick(rig.enabled_moves()));
  CHECK_THAT(rig.node("par").label, mentions(symbols ? "the best found" : "the best possible"));
}

}  // namespace pyramides::testing
