// What the screens of a shared table do when messages are late, lost or refused.
#include "online/shared_table.hpp"
#include "storage/outings_file.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

TEST_CASE("A slide answers at once, a reveal waits, and a lost answer counts once") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play", "draw"});
  zoe.route->is_stalled = true;
  zoe.touch("pyramid-1");
  zoe.touch("pyramid-4");
  zoe.wait(0.5);
  zoe.touch("pyramid-1");
  zoe.step(0, {});
  CHECK(zoe.moves() == 4);
  zoe.touch("lift");
  party.wait(2);
  CHECK(zoe.moves() == 4);
  CHECK(zoe.speech() == "Your move is on its way…");
  CHECK(mamie.moves() == 1);

  zoe.route->loses = mentioning("update");
  zoe.route->is_stalled = false;
  party.wait(1);
  CHECK(mamie.moves() == 5);
  CHECK(zoe.moves() == 4);
  zoe.route->loses = {};
  party.wait(10);
  CHECK(zoe.moves() == 5);
  CHECK(mamie.moves() == 5);
  CHECK(!zoe.has("refusal"));
}

TEST_CASE("The second of two quick slides is never played alone") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play", "draw"});
  zoe.route->loses = mentioning("slide 1");
  party.tap(zoe, {"pyramid-1", "pyramid-2"});
  CHECK(mamie.moves() == 1);
  zoe.route->loses = {};
  party.wait(10);
  CHECK(mamie.moves() == 3);
  CHECK(mamie.node("gap").label == zoe.node("gap").label);
}

TEST_CASE("A refused slide or card goes back, and the screen says why") {
  const GameKind game = GENERATE(from_range(all_games));
  SharedTable table{[game](auto& plan) { plan.game = game; }, ui::Speed::Fast};
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play"});
  party.play(game == GameKind::Grand ? 3 : 1);
  Rig& mover = *party.mover();
  const int moves = mover.moves();
  const auto offered = mover.enabled_moves();
  party.ether->disk_is_full = true;
  for (const std::string& id : offered) {
    if (!id.starts_with("card")) party.tap(mover, {id});
    CHECK(mover.moves() == moves);
    if (game == GameKind::Pyramidsis && !id.starts_with("card")) break;
    CHECK(mover.enabled_moves() == offered);
  }
  CHECK_THAT(mover.node("notice").label, mentions("disk is full"));
  CHECK((heard(mover, "undo") > 0 || game == GameKind::Grand));
  party.ether->disk_is_full = false;
  party.play(30);
  CHECK(mamie.moves() == zoe.moves());
  CHECK(zoe.moves() > moves);
}

TEST_CASE("Whoever was away is shown what he missed, once, and the menu calls him back") {
  SharedTable table{[](auto& plan) { plan.template options<Ramses>().target = 6; },
                    ui::Speed::Fast};
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play", "draw"});
  table.go_to_menu(mamie);
  CHECK(!mamie.has("your-turn"));
  party.tap(zoe, {"pyramid-1", "pyramid-2", "undo", "lift"});
  CHECK(zoe.speech() == "Waiting for Mamie, who is not connected.");
  party.wait(21);

  // As after a relaunch.
  mamie.household.outings = storage::read_outings(storage::encode(mamie.household.outings));
  mamie.sounds.clear();
  party.tap(mamie, {"your-turn"});
  CHECK(std::tuple{heard(mamie, "flip"), heard(mamie, "slide"), heard(mamie, "lift")} ==
        std::tuple{0, 2, 1});
  CHECK(party.mover() == &mamie);
  CHECK_THAT(zoe.speech(), mentions("Mamie is"));

  table.go_to_menu(mamie);
  mamie.sounds.clear();
  party.tap(mamie, {"your-turn"});
  CHECK(heard(mamie, "slide") + heard(mamie, "lift") == 0);
  CHECK(party.mover() == &mamie);
}

TEST_CASE("A dropped line, or a restarted server, mends itself with no dialog") {
  SharedTable table{choose_duel};
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play"});
  for (int turn = 0; party.mover() != nullptr; ++turn) {
    turn % 2 == 0 ? party.ether->restart() : party.ether->cut(mamie.route, 20);
    party.wait(1.5);
    REQUIRE(mamie.scene() == "pyramidsis");
    party.play(3);
  }
  CHECK(mamie.scene() == "results");
}

TEST_CASE("A device outlasts a late socket of its own, and gives way to a second window") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play"});
  const household::KnownTable known = mamie.household.outings.tables.at(0);
  auto late = party.ether->ports(std::make_shared<Ether::Route>()).connect({});
  late->send(write_request(wire::Resume{known.token}));
  late.reset();
  party.wait(2);
  CHECK(mamie.online.visit()->line() == household::Visit::Line::Up);

  party.wait(10);
  Rig& second = party.add("Mamie");
  second.online.resume(known);
  second.open(scenes::lobby(second.context));
  party.wait(6);
  CHECK(mamie.node("status").label == "This table is now open in another window.");
  CHECK(second.online.visit()->line() == household::Visit::Line::Up);
}

TEST_CASE("The scarab's offer waits for a dropped line") {
  SharedTable table{[](auto& plan) {
                      plan.template options<Ramses>() = {ramses::Rules::Classic, 2, 6};
                    },
                    ui::Speed::Normal};
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play"});
  for (int taps = 0; taps < 2000 && !party.mover()->has("scarab"); ++taps) party.play(1);
  Rig& asked = *party.mover();
  REQUIRE(asked.has("scarab"));
  const int moves = asked.moves();
  party.ether->cut(asked.route);
  party.wait(30);
  CHECK(asked.moves() == moves);
  party.tap(asked, {"scarab"});
  CHECK(zoe.moves() == moves + 1);
  CHECK(mamie.moves() == moves + 1);
}

}  // namespace
}  // namespace pyramides::testing
