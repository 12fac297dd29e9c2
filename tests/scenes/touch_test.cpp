#include "scenes/tables.hpp"

namespace pyramides::testing {
namespace {

ui::Input finger_down(int finger, ui::Vec at) {
  return ui::Pointer{ui::Pointer::Phase::Down, at, finger};
}
ui::Input finger_up(int finger, ui::Vec at) {
  return ui::Pointer{ui::Pointer::Phase::Up, at, finger};
}

}  // namespace

TEST_CASE("A second finger or a palm breaks nothing") {
  Rig rig{at_normal_speed};
  start_search(rig);
  const ui::Vec top = rig.centre_of("pyramid-1");
  const ui::Vec left = rig.centre_of("pyramid-3");
  const ui::Vec scenery{2, 790};

  SECTION("a hand on the scenery does not stop a tap") {
    rig.send(
        {finger_down(1, scenery), finger_down(2, top), finger_up(2, top), finger_up(1, scenery)});
    CHECK(rig.moves() == 2);
  }
  SECTION("a hand that rests on a pyramid gives way, and plays nothing when it leaves") {
    rig.send({finger_down(1, left)});
    rig.wait(0.5);
    rig.send({finger_down(2, top), finger_up(2, top), finger_up(1, left)});
    CHECK(rig.moves() == 2);
    CHECK(rig.node("gap").label == "Gap, top middle");
  }
  SECTION("a palm on several pyramids plays nothing") {
    const ui::Vec right = rig.centre_of("pyramid-5");
    rig.send({finger_down(1, top), finger_down(2, left), finger_down(3, right)});
    rig.wait(0.3);
    rig.send({finger_up(3, right), finger_up(2, left), finger_up(1, top)});
    CHECK(rig.moves() == 1);
    rig.tap("pyramid-1");
    CHECK(rig.moves() == 2);
  }
  SECTION("two fingers on one pyramid are one tap") {
    rig.send({finger_down(1, top), finger_down(2, top), finger_up(2, top), finger_up(1, top)});
    CHECK(rig.moves() == 2);
  }
  SECTION("another finger does not steal a drag") {
    rig.press("pyramid-3", {120, 0});
    rig.wait(0.3);
    rig.send({finger_down(2, top), finger_up(2, top)});
    rig.release();
    CHECK(rig.node("gap").label == "Gap, middle left");
  }
  SECTION("a release without its press does nothing") {
    rig.send({finger_up(1, top)});
    CHECK(rig.moves() == 1);
  }
}

TEST_CASE("Drumming on one spot plays nothing that comes next, however long it lasts") {
  Rig rig{at_normal_speed};
  const auto drum = [&rig](ui::Vec at) {
    for (int tap = 0; tap < 50; ++tap) {
      rig.send({finger_down(1, at), finger_up(1, at)});
      rig.wait(0.3);
    }
  };
  SECTION("not the neighbour's turn") {
    start_search(rig);
    rig.tap("pyramid-1");
    drum(rig.centre_of("lift"));
    CHECK(rig.moves() == 3);
    rig.wait(0.6);
    rig.tap("lift");
    CHECK(rig.moves() == 4);
  }
  SECTION("not a new game over the victory") {
    rig.window = {800, 1280};
    rig.open(ramses::Options{.target = 1}, ramses_deal(ramses::Rules::Junior, "boat"));
    rig.settle();
    for (const char* id : {"draw", "pyramid-5"}) rig.tap(id);
    drum(rig.centre_of("lift"));
    CHECK(rig.scene() == "results");
    rig.wait(1);
    CHECK(!rig.has("refusal"));
  }
  SECTION("not the other player's curtain") {
    start_building(rig, {});
    const ui::Vec ready = rig.centre_of("ready");
    for (const char* id : {"ready", "card-0", "place-1-1"}) rig.tap(id);
    rig.touch("end-turn");
    drum(ready);
    CHECK(rig.scene() == "handover");
  }
}

TEST_CASE("Sliding off a button cancels it") {
  Rig rig;
  rig.drag("settings", {0, 200});
  CHECK(rig.scene() == "menu");
}

}  // namespace pyramides::testing
