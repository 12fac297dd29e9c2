// Whole screens at one table, each on a device of its own.
#include "online/shared_table.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

TEST_CASE("Nothing connects until somebody asks, and the server stops at the menu") {
  Rig rig;
  for (const char* id : {"ramses", "play", "draw", "pause", "menu", "tables", "close"}) rig.tap(id);
  CHECK(rig.route->sockets_opened == 0);
  CHECK(rig.route->servers_running == 0);
  rig.tap("host");
  CHECK(rig.route->servers_running == 1);
  CHECK(rig.node("share").value == "http://192.168.1.20:8047/" + rig.online.visit()->code());
  const std::string code = rig.node("code").label;
  rig.tap("back");
  rig.wait(60);
  CHECK(rig.route->servers_running == 0);
  CHECK(rig.route->sockets_opened == 1);

  rig.tap("host");
  CHECK(rig.node("code").label == code);
  rig.tap("back");
  rig.ether->step(31 * 24 * 3600);
  rig.tap("host");
  CHECK(rig.node("code").label != code);
}

TEST_CASE("Each game is played to its results, its review and each device's history") {
  const GameKind game = GENERATE(from_range(all_games));
  const ui::Speed speed = GENERATE(ui::Speed::Instant, ui::Speed::Fast);
  SharedTable table{[game](auto& plan) {
                      plan.game = game;
                      plan.template options<grand::Grand>().cards = 12;
                    },
                    speed};
  auto& [party, zoe, mamie] = table;
  Rig& watcher = party.add("Papi");
  party.seat(watcher, zoe, "watch");
  party.tap(zoe, {"play"});
  int hints = 0;
  while (Rig* mover = party.mover()) {
    const ui::Suggestion& advice = mover->tree().suggestion;
    hints += advice.is_advice ? 0 : 1;
    party.tap(*mover, {advice.is_advice ? advice.id : mover->has("pass") ? "pass" : "hint"});
  }
  for (const Rig* rig : party.rigs) {
    REQUIRE(rig->scene() == "results");
    CHECK(rig->node("winner").label == zoe.node("winner").label);
    CHECK(rig->node("hints").label ==
          std::to_string(hints) + (hints == 1 ? " hint used" : " hints used"));
    CHECK(!rig->has("deal"));
  }
  CHECK(watcher.household.history.entries().empty());
  REQUIRE(zoe.household.history.entries().size() == 1);
  CHECK(mamie.household.history.entries().at(0).id == zoe.household.history.entries()[0].id);
  CHECK(zoe.profile("Zoé").tallies[static_cast<int>(game)].games == 1);
  CHECK(zoe.profile().tallies[static_cast<int>(game)].games == 0);

  party.tap(mamie, {"review"});
  party.tap(zoe, {"again"});
  party.wait(7);
  CHECK(mamie.scene() == "review");
  CHECK(watcher.scene() == zoe.scene());
  CHECK_THAT(mamie.node("notice").label, mentions("next game"));
  party.tap(mamie, {"back"});
  CHECK(party.mover() == &mamie);
}

TEST_CASE("A visitor keeps his name in the history, and is not a member of that name") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  zoe.enrol({Animal::Frog, SeatColour::Pink, "Mamie"});
  party.tap(zoe, {"play"});
  zoe.context.members().rename(zoe.household.roster.members[0].player.id, "Zozo");
  party.play();
  CHECK(zoe.profile("Mamie").tallies[0].games == 0);
  const auto game = zoe.dealer.recall(zoe.household.history.entries().at(0)).value();
  CHECK(game.record.seats[0].name == "Zozo");
  CHECK(game.record.seats[1].name == "Mamie");
  CHECK(game.record.seats[1].animal != Animal::Frog);

  // From the history, the same table plays on one screen.
  zoe.open(scenes::results(zoe.context, game));
  zoe.tap("again");
  CHECK(zoe.node("draw").enabled());
  CHECK(!zoe.online.visit());
}

TEST_CASE("Two phones hold the hands and a tablet is the table, with no curtain") {
  SharedTable table{[](auto& plan) {
    choose_duel(plan);
    plan.return_match = true;
  }};
  auto& [party, tablet, mamie] = table;
  Rig& papa = party.add("Papa");
  party.tap(tablet, {"seat-0", "free"});
  party.seat(papa, tablet);
  party.tap(tablet, {"play"});
  for (const int leg : {1, 2}) {
    while (party.mover() != nullptr) {
      CHECK(!tablet.has("card-0"));
      for (const Rig* rig : party.rigs) REQUIRE(rig->scene() == "pyramidsis");
      party.play(1);
    }
    CHECK(count_of(papa.household.history.entries()) == leg - 1);
    if (leg == 2) break;
    party.tap(papa, {"again"});
    CHECK(mamie.node("said").label == "Papa: “Your turn!”");
    party.tap(mamie, {"again"});
    party.wait(7);
    CHECK(papa.has("first-leg"));
  }
  CHECK(tablet.node("result-0").label == papa.node("result-0").label);
}

TEST_CASE("Two people at one device of a shared table keep their curtain") {
  SharedTable table{choose_duel};
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"seat-1", "here", "person-1", "done", "skip", "play"});
  CHECK(zoe.scene() == "handover");
  party.play();
  CHECK(mamie.scene() == "results");
  CHECK(mamie.household.history.entries().empty());
}

TEST_CASE("A member who is renamed between two visits has his new name and helps at the table") {
  SharedTable table{choose_duel};
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play"});
  table.go_to_menu(mamie);
  Player& member = mamie.household.roster.members[0].player;
  member.name = "Mémé";
  member.helps.long_look = true;
  party.tap(mamie, {"tables", "table-0"});
  CHECK_THAT(zoe.node("seat-1").label, mentions("Mémé"));
  CHECK(mamie.online.visit()->company()->seats[1]->helps.long_look);
  CHECK(mamie.has("card-0"));
}

TEST_CASE("The host's own seat can change hands again and again in one turn") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play", "draw"});
  for (int round = 0; round < 3; ++round) {
    party.tap(zoe, {"pause", "table", "seat-0", "free"});
    party.wait(1);
    CHECK(party.mover() == nullptr);
    CHECK(mamie.speech() == "This seat is free. Waiting for a player…");
    party.tap(zoe, {"pause", "table", "seat-0", "here", "done"});
    party.wait(1);
    CHECK(party.mover() == &zoe);
  }
}

TEST_CASE("In the middle of a game, a seat goes to a computer player and back to its person") {
  SharedTable table{choose_duel};
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play"});
  while (party.mover() == &zoe) party.play(1);
  party.tap(zoe, {"pause", "table", "seat-1", "apprentice", "continue"});
  party.wait(2);
  CHECK(party.mover() == &zoe);
  CHECK(mamie.scene() == "pyramidsis");
  CHECK(!mamie.has("card-0"));
  CHECK_THAT(zoe.node("seat-1").label, mentions("Pepi"));

  Rig& new_phone = party.add("Mamie");
  party.knock(new_phone, zoe);
  party.tap(zoe, {"instead-1"});
  CHECK(new_phone.has("card-0"));
  table.go_to_menu(new_phone);
  new_phone.household.outings = {};
  party.knock(new_phone, zoe);
  CHECK(zoe.node("question").label == "Mamie is back, and asks for the same seat.");
  party.tap(zoe, {"admit"});
  party.play();
  CHECK(new_phone.profile("Mamie").tallies[1].games == 1);
}

TEST_CASE("Whoever has lost his seat is told, and can ask for it again") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play", "pause", "table", "seat-1", "free", "continue"});
  party.wait(1);
  CHECK_THAT(mamie.node("notice").label, mentions("You are watching"));
  CHECK_THAT(zoe.node("seat-1").label, mentions("Free seat"));
  party.tap(mamie, {"pause", "table", "ask", "done"});
  party.tap(zoe, {"admit"});
  CHECK(zoe.online.visit()->company()->watchers == 0);
  party.play();
  CHECK(mamie.profile("Mamie").tallies[0].games == 1);
}

TEST_CASE("A game that the host stops counts for nobody, and keeps the table") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play", "draw"});
  zoe.online.visit()->abandon();
  party.ether->step(0);
  party.ether->restart();
  party.wait(2);
  CHECK(mamie.scene() == "lobby");
  table.go_to_menu(mamie);
  party.tap(mamie, {"tables", "table-0"});
  CHECK(mamie.scene() == "lobby");
  party.tap(zoe, {"game", "pyramidsis", "done", "play"});
  party.play();
  CHECK(mamie.household.history.entries().size() == 1);
}

TEST_CASE("A tap that was meant for the board answers no knock, and a double tap deals once") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  zoe.route->is_stalled = true;
  zoe.touch("play");
  zoe.wait(1);
  zoe.touch("play");
  zoe.route->is_stalled = false;
  party.settle();
  CHECK(!zoe.has("notice"));
  CHECK(zoe.online.visit()->company()->revision == 1);

  Rig& stranger = party.add("Inconnu");
  stranger.online.join({}, zoe.online.visit()->code(), {});
  stranger.open(scenes::lobby(stranger.context));
  while (zoe.scene() != "knock") zoe.step(0, {});
  zoe.touch("admit");
  party.settle();
  party.tap(zoe, {"turn-away"});
  CHECK(stranger.online.visit()->trouble() == Trouble::TurnedAway);
  CHECK(zoe.scene() == "ramses");
}

TEST_CASE("A spoken picture is seen and heard by all, up to a limit") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  party.tap(zoe, {"play"});
  party.tap(mamie, {"say", "boo"});
  CHECK(zoe.node("said").label == "Mamie: “Houuuu!”");
  CHECK(zoe.spoken.back().text == "Houuuu!");
  party.tap(mamie, {"say", "bravo", "say", "oops", "say", "boo"});
  CHECK(mamie.node("notice").label == "Let the others speak for a moment!");
  party.wait(20);
  CHECK(heard(zoe, "mummy") == 1);
  CHECK(!zoe.has("said"));
}

TEST_CASE("A wrong code, and a table that closes, are told plainly") {
  SharedTable table;
  auto& [party, zoe, mamie] = table;
  Rig& papa = party.add("Papa");
  party.tap(papa, {"tables", "digit-1", "done"});
  CHECK(papa.node("refusal").label == "A code has six digits.");
  papa.send({ui::Typed{"000 000"}});
  party.tap(papa, {"done", "done"});
  CHECK_THAT(papa.node("status").label, mentions("No table has that code"));
  CHECK(papa.node("code").label == "000 000");
  party.tap(papa, {"again"});
  papa.send({ui::Typed{zoe.online.visit()->code()}});
  party.tap(papa, {"done", "done"});
  party.tap(zoe, {"turn-away"});
  party.tap(papa, {"again", "watch"});
  CHECK(zoe.scene() == "knock");
  party.tap(zoe, {"admit"});

  zoe.online.visit()->give_up();
  table.go_to_menu(zoe);
  CHECK_THAT(mamie.node("status").label, mentions("closed"));
  CHECK(mamie.household.outings.tables.empty());
  CHECK(zoe.household.outings.tables.empty());
  CHECK(party.ether->disk.empty());
}

}  // namespace
}  // namespace pyramides::testing
