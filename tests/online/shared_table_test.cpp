// Whole screens at one table, each on a device of its own.
#include "storage/outings_file.hpp"
#include "support/catch.hpp"
#include "support/party.hpp"

namespace pyramides::testing {
namespace {

using household::Trouble;
using pyramidsis::Pyramidsis;
using ramses::Ramses;

/// Zoé hosts and starts, and Mamie has joined.
struct SharedTable {
  explicit SharedTable(
      const std::function<void(household::Plan&)>& choose = [](auto& /*plan*/) {},
      ui::Speed speed = ui::Speed::Instant)
      : zoe{party.add("Zoé", {.motion = {speed}})}, mamie{party.add("Mamie", {.motion = {speed}})} {
    zoe.household.plan.options<Ramses>().target = 1;
    zoe.household.plan.options<Pyramidsis>().cards = pyramidsis::small_deck;
    choose(zoe.household.plan);
    party.tap(zoe, {"host"});
    party.seat(mamie, zoe);
  }

  void go_to_menu(Rig& rig) {
    rig.open(scenes::menu(rig.context));
    party.settle();
  }

  Party party;
  Rig& zoe;
  Rig& mamie;
};

void choose_duel(household::Plan& plan) { plan.game = GameKind::Pyramidsis; }
auto mentioning(const std::string& part) {
  return [part](const std::string& text) { return text.find(part) != std::string::npos; };
}
int heard(const Rig& rig, const std::string& sound) { return copies_in(rig.sounds, sound); }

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
  party.tap(mamie, {"back", "again"});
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
    party.tap(tablet, {"again"});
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
  CHECK(zoe.speech() == "We wait for Mamie, who is not connected.");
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
  CHECK(mamie.node("refusal").label == "Let the others speak for a moment!");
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

  zoe.online.visit()->give_up();
  table.go_to_menu(zoe);
  CHECK_THAT(mamie.node("status").label, mentions("closed"));
  CHECK(mamie.household.outings.tables.empty());
  CHECK(zoe.household.outings.tables.empty());
  CHECK(party.ether->disk.empty());
}

}  // namespace
}  // namespace pyramides::testing
