#include "scenes/parts/faces.hpp"
#include "scenes/tables.hpp"
#include "support/grand_deal.hpp"
#include "support/past_games.hpp"
#include "support/solutions.hpp"

namespace pyramides::testing {
namespace {

void start_exploring(Rig& rig, int players = 2) {
  rig.open(grand::Options{players, 12}, grand_deal());
  rig.settle();
  rig.tap("draw");
}

void trace_through(Rig& rig, std::initializer_list<int> cells) {
  auto phase = ui::Pointer::Phase::Down;
  ui::Vec at;
  for (const int cell : cells) {
    at = rig.centre_of("cell-" + std::to_string(cell));
    rig.send({ui::Pointer{std::exchange(phase, ui::Pointer::Phase::Move), at}});
  }
  rig.send({ui::Pointer{ui::Pointer::Phase::Up, at}});
  rig.settle();
}

const Stop& enter_stop(Rig& rig, int number) {
  const Stop& stop = shipped_expedition().at(number - 1);
  rig.open(scenes::stop_dialog(rig.context, rig.dealer.expedition().at(number - 1)));
  rig.settle();
  rig.tap("play");
  return stop;
}

void run_errand(Rig& rig, const Stop& stop) {
  for (const ramses::Action action : shortest_errand(std::get<0>(stop.start.match))) {
    if (action.verb == ramses::Verb::Slide) rig.tap("pyramid-" + std::to_string(action.object));
    if (action.verb == ramses::Verb::Lift) rig.tap("lift");
    if (action.verb == ramses::Verb::Draw && rig.has("draw")) rig.tap("draw");
  }
}

}  // namespace

TEST_CASE("A finger traces a path across several pyramids, and stops at the end of its turn") {
  Rig rig{{.window = GENERATE(ui::Vec{1280, 800}, ui::Vec{800, 1280}),
           .motion = {GENERATE(ui::Speed::Normal, ui::Speed::Instant)}}};
  start_exploring(rig);
  trace_through(rig, {9, 13});
  CHECK(rig.node("cell-13").label == "Gap, F2");
  CHECK(rig.moves() == 5);
  trace_through(rig, {5, 1});
  CHECK(rig.node("cell-4").value == "the hippo");
  CHECK(rig.speech() == "Fennec, where is the mask?");
  // A pyramid that is dragged into the gap stays there.
  trace_through(rig, {3, 4});
  CHECK(rig.node("cell-3").label == "Gap, D1");
}

TEST_CASE("Upright, the large board is turned, and the arrows still go where they point") {
  Rig rig{{.window = {800, 1280}}};
  start_exploring(rig);
  CHECK(rig.centre_of("cell-7").y - rig.centre_of("cell-0").y > 600);
  const ui::Vec gap = rig.centre_of("cell-9");
  rig.keys({ui::Key::Down});
  CHECK(rig.focused() == "cell-10");
  CHECK(rig.centre_of("cell-10").y > gap.y);
  rig.tap("cell-47");
  CHECK(rig.speech() == "Only a pyramid beside the gap can slide.");
}

TEST_CASE("Grand shows nothing of the floor that the gap has not") {
  grand::Deal other = grand_deal();
  std::swap(other.floor[0], other.floor[38]);
  std::swap(other.pile[1], other.pile[5]);
  const auto frames = [](const grand::Deal& dealt) {
    Rig rig{at_normal_speed};
    rig.frame_seconds = 0.2;
    std::vector<ui::DrawList> all;
    rig.after_each_frame = [&] { all.push_back(rig.frame.draws); };
    rig.open(grand::Options{2, 12}, dealt);
    rig.settle();
    for (const char* id : {"draw", "cell-10", "cell-2", "hint"}) rig.tap(id);
    return all;
  };
  CHECK((frames(grand_deal()) == frames(other)));
}

TEST_CASE("Grand is set up, hinted to the results, reviewed, and continued from the menu") {
  Rig rig;
  for (const char* id : {"more", "grand", "cards-18", "sandstorms", "seat-1", "pharaoh", "done",
                         "play", "draw", "pause", "menu", "continue"})
    rig.tap(id);
  CHECK((rig.scene() == "ramses" && rig.has("cell-47")));
  follow_hints(rig);
  for (const char* id : {"review", "next-turn"}) rig.tap(id);
  CHECK(rig.drawn("board/glass").size() == 47);
  CHECK_FALSE(rig.drawn("treasures/necklace").empty());
}

TEST_CASE("Alone in Grand, misses are counted against the record") {
  Rig rig;
  start_exploring(rig, 1);
  for (const char* id : {"cell-10", "cell-2"}) rig.tap(id);
  CHECK(rig.node("seat-0").label == "Camel: 1 miss");

  const int former = GENERATE(0, 99);
  rig.give_totals({}, {.fewest_mistakes = {{12, former}}});
  const Record whole = played_by_the_pharaoh(*rig.shelf.games()[0].record);
  const auto& actions = std::get<2>(whole.match).actions();
  for (int move = rig.moves(); move < count_of(actions); ++move)
    rig.tap(actions[move].slide ? "cell-" + std::to_string(*actions[move].slide) : "draw");
  CHECK(rig.speech() == (former == 0 ? "Your record is 0 misses. Another try?"
                                     : "That is your record! Can you beat it?"));
}

TEST_CASE("A deal shows its number, and the number deals it again") {
  Rig rig;
  for (const char* id : {"pyramidsis", "number", "digit-4", "digit-7", "backspace", "digit-0"})
    rig.tap(id);
  rig.send({ui::Typed{"9999999999"}});
  CHECK(rig.speech() == "No deal has so large a number.");
  rig.send(std::vector<ui::Input>(8, ui::Key::Backspace));
  for (const char* id : {"done", "play", "ready"}) rig.tap(id);
  CHECK(rig.node("deal").label == "No. 40");
  CHECK(std::get<1>(rig.shelf.games()[0].record->match).dealt() == deal(pyramidsis::Options{}, 40));
  for (const char* id : {"pause", "restart", "replace", "ready"}) rig.tap(id);
  CHECK(rig.shelf.games()[0].record->seed == 7);
}

TEST_CASE("A number that the players did not choose is shown only at the end") {
  const bool is_chosen = GENERATE(false, true);
  Rig rig;
  for (const char* id : {"pyramidsis", "small-deck"}) rig.tap(id);
  if (is_chosen) {
    for (const char* id : {"number", "digit-7", "done"}) rig.tap(id);
  }
  for (const char* id : {"play", "ready", "card-0", "place-1-1"}) rig.tap(id);
  CHECK(rig.has("deal") == is_chosen);
  Rig later;
  carry_over(rig, later);
  later.tap("ready");
  CHECK(later.has("deal") == is_chosen);
  for (Rng rng; later.scene() != "results";) later.tap(rng.pick(later.enabled_moves()));
  CHECK(later.node("deal").label == "No. 7");
}

TEST_CASE("The expedition opens stop by stop, and its stars belong to the traveller") {
  Rig rig;
  rig.enrol({Animal::Lion, SeatColour::Orange, "Zoé"});
  for (const char* id : {"more", "expedition", "traveller", "member-0", "stop-3"}) rig.tap(id);
  CHECK(rig.speech() == "Play the stops before this one first.");
  for (const char* id : {"stop-2", "play"}) rig.tap(id);
  CHECK(rig.drawn("board/glass").size() == 8);
  run_errand(rig, shipped_expedition()[1]);
  CHECK(rig.node("stars").label == "3 stars");
  rig.tap("map");
  CHECK(rig.node("stop-4").enabled());
  CHECK(rig.profile("Zoé").stars == std::map<std::string, int>{{"abusir", 3}});
  for (const char* id : {"traveller", "guest"}) rig.tap(id);
  CHECK(!rig.node("stop-4").enabled());
}

TEST_CASE("A memory trial shows what it says, at any speed, and slides it to where it then is") {
  const int number = GENERATE(1, 7, 27);
  Rig rig;
  const Stop& stop = shipped_expedition().at(number - 1);
  std::map<std::string, ui::Vec> shown;
  rig.after_each_frame = [&] {
    for (const auto treasure : ramses::all_treasures) {
      const auto places = rig.drawn("treasures/" + to_text(treasure));
      if (!places.empty() && rig.stage.moves() == 0) shown[to_text(treasure)] = places[0].centre();
    }
  };
  enter_stop(rig, number);
  rig.after_each_frame = {};
  CHECK(shown.size() == stop.shown.size());

  const auto& dealt = std::get<0>(stop.start.match).dealt();
  ramses::Cell cell = 0;
  while (cell == ramses::centre || !rig.node("pyramid-" + std::to_string(cell))
                                        .rect.contains(shown.at(to_text(dealt.pile[0])))) {
    if (++cell == ramses::cell_count) break;
  }
  if (cell == ramses::cell_count) cell = ramses::centre;
  for (int step = 0; step < count_of(stop.gaps); ++step) {
    const bool is_last = step + 1 == count_of(stop.gaps);
    if (cell == (is_last ? ramses::centre : stop.gaps[step + 1])) cell = stop.gaps[step];
  }
  CHECK(dealt.board[cell] == treasure_on(dealt.pile[0]));
  run_errand(rig, stop);
  CHECK(rig.node("stars").label == "3 stars");
}

TEST_CASE("A memory trial that was left starts over, and shows its treasures again") {
  Rig rig;
  const Stop& stop = enter_stop(rig, 1);
  for (const char* id : {"draw", "pause", "menu"}) rig.tap(id);
  const std::string way_back = GENERATE("continue", "map");
  rig.spoken.clear();
  if (way_back == "map") {
    enter_stop(rig, 1);
  } else {
    rig.tap("continue");
  }
  CHECK(rig.moves() == 0);
  CHECK(std::any_of(rig.spoken.begin(), rig.spoken.end(), [](const ui::Utterance& line) {
    return line.text == "Look carefully at this treasure!";
  }));
  run_errand(rig, stop);
  CHECK(rig.node("stars").label == "3 stars");
}

TEST_CASE("A lost match of the expedition says who won, with the scores and the review") {
  const int index = GENERATE(3, 29);
  Rig rig;
  const Record lost = lost_by_the_traveller(shipped_expedition().at(index));
  rig.open(scenes::stop_results(rig.context, {0, lost, &rig.dealer.expedition().at(index), 1}));
  rig.settle();
  const std::string rival = scenes::name_of(lost.seats[1], rig.context.translator());
  CHECK(rig.node("winner").label == rival + " wins!");
  for (const Seat seat : {0, 1}) {
    CHECK_THAT(rig.node("result-" + std::to_string(seat)).label,
               mentions(": " + std::to_string(lost.scores()[seat]) + " "));
  }
  CHECK_THAT(rig.speech(), mentions("a star for finishing"));
  CHECK(rig.drawn("mascot/cheering").empty());
  rig.tap("review");
  CHECK(rig.scene() == "review");
  rig.tap("back");
  CHECK(rig.has("map"));
}

TEST_CASE("A failed puzzle earns nothing and is tried again; an unfinished stop is resumed") {
  Rig rig;
  enter_stop(rig, 15);
  CHECK_THAT(rig.node("goal").label, mentions("Goal: "));
  CHECK(!rig.node("hint").enabled());
  for (Rng rng{1}; rig.scene() != "results";) rig.tap(rng.pick(rig.enabled_moves()));
  REQUIRE(rig.node("stars").label == "0 stars");
  CHECK(rig.profile().stars.empty());
  for (const char* id : {"again", "card-0"}) rig.tap(id);
  rig.tap(rig.tree().suggestion.id);
  const int moves = rig.moves();
  CHECK(rig.shelf.games().at(0).record->quest.tries == 1);
  for (const char* id : {"pause", "menu", "pyramidsis", "play", "pause", "menu"}) rig.tap(id);
  enter_stop(rig, 15);
  CHECK(rig.moves() == moves);
}

TEST_CASE("Today's deal follows from the date, shows its pile, and marks the calendar") {
  Rig rig;
  for (const char* id : {"more", "daily"}) rig.tap(id);
  CHECK(rig.node("calendar").label == "0 days played");
  rig.tap("pyramidsis");
  CHECK(rig.node("deal").label == "No. 20261225, Par: 49");
  CHECK((rig.has("card-2") && !rig.has("card-3")));
  CHECK(copies_in(rig.node("next-cards").label, ',') == 17);
  for (Rng rng; rig.scene() != "results";) rig.tap(rng.pick(rig.enabled_moves()));
  const std::string stars = rig.node("stars").label;
  for (const char* id : {"menu", "more", "daily"}) rig.tap(id);
  CHECK(rig.node("pyramidsis").value == stars);
  CHECK(rig.node("calendar").label == "1 day played");
  rig.tap("previous");
  CHECK(rig.node("month").label == "November 2026");
  rig.context.today = [] { return Day{20261226}; };
  rig.tap("grand");
  CHECK(rig.node("deal").label == "No. 20261226");
}

}  // namespace pyramides::testing
