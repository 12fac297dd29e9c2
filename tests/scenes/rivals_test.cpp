#include "scenes/tables.hpp"
#include "support/past_games.hpp"

namespace pyramides::testing {
namespace {

/// Each line that a computer player has said aloud.
std::vector<std::string> quotations(const Rig& rig) {
  std::vector<std::string> lines;
  for (const ui::Utterance& line : rig.spoken) {
    if (line.text.find("“") != std::string::npos) lines.push_back(line.text);
  }
  return lines;
}

int rivals_strength(const Rig& rig) {
  return strength_of(rig.shelf.games().at(0).record->seats[1]);
}

struct ComputersTurn {
  double seconds = 0;
  double seconds_in_sight = 0;
  int moves = 0;
};

ComputersTurn watch_the_computer(bool holds_a_finger) {
  Rig rig{at_normal_speed};
  leave_the_search_to_the_apprentice(rig);
  ComputersTurn turn{.seconds = -rig.clock};
  rig.after_each_frame = [&] {
    const auto is_shown = [&rig](ramses::Treasure treasure) {
      return rig.speech().find("that’s the " + to_text(treasure)) != std::string::npos;
    };
    if (std::ranges::any_of(ramses::all_treasures, is_shown))
      turn.seconds_in_sight += rig.frame_seconds;
  };
  if (holds_a_finger) rig.press("lift");
  rig.settle();
  rig.after_each_frame = {};
  turn.seconds += rig.clock;
  if (holds_a_finger) rig.release();
  rig.settle();
  turn.moves = rig.moves();
  return turn;
}

}  // namespace

TEST_CASE("The dial chooses a strength, and with it the character") {
  Rig rig;
  for (const char* id : {"ramses", "seat-1", "scribe", "helps", "weaker"}) rig.tap(id);
  CHECK(rig.node("name").label == "Pepi");
  rig.tap("dial");
  CHECK(rig.node("name").label == "Kiya");
  rig.drag("dial", {-2000, 0});
  CHECK(rig.node("level").label == "Strength: 0");
  rig.drag("dial", {2000, 0});
  CHECK(rig.node("level").label == "Strength: 100");
  for (const char* id : {"weaker", "done", "done", "play"}) rig.tap(id);
  CHECK(rivals_strength(rig) == 95);
}

TEST_CASE("My match grows with a member's wins and shrinks with his losses, game by game") {
  Rig rig;
  const Player zoe = rig.enrol({.name = "Zoé"});
  const auto match_in = [&](GameKind game) {
    return rig.household.ratings().matching({.game = game, .players = {zoe, {.bot = Level{}}}});
  };
  const int first = match_in(GameKind::Ramses);
  const int in_grand = match_in(GameKind::Grand);
  const Player rival = with_strength({}, first);
  enter_game(rig, game_won_by<ramses::Ramses>({0}, {.target = 1}), {zoe, rival});
  CHECK(match_in(GameKind::Ramses) > first);
  for (int game = 0; game < 3; ++game)
    enter_game(rig, game_won_by<ramses::Ramses>({1}, {.target = 1}), {zoe, rival});
  CHECK(match_in(GameKind::Ramses) < first);
  CHECK(match_in(GameKind::Grand) == in_grand);
}

TEST_CASE("My match keeps his strength through a pause and a return match, and then changes") {
  Rig rig;
  const Player zoe = rig.enrol({.name = "Zoé"});
  rig.context.members().seat_member(0, zoe.id);
  for (const char* id : {"pyramidsis", "versus", "small-deck", "return-match", "play", "card-0",
                         "place-1-1", "pause", "menu"})
    rig.tap(id);
  const int strength = rivals_strength(rig);
  const Record won = game_won_by<pyramidsis::Pyramidsis>({0}, {});
  for (int game = 0; game < 3; ++game) enter_game(rig, won, {zoe, with_strength({}, strength)});
  for (const char* id : {"pyramidsis", "back", "continue"}) rig.tap(id);
  CHECK(rivals_strength(rig) == strength);
  follow_hints(rig);
  rig.tap("again");
  CHECK(rivals_strength(rig) == strength);
  follow_hints(rig);
  rig.tap("again");
  CHECK(rivals_strength(rig) > strength);
}

TEST_CASE("A rival says no line twice in an evening, even if the game is opened again") {
  std::vector<std::string> lines;
  std::vector<household::Entry> evening;
  for (Seed launch = 0; launch < 2; ++launch) {
    Rig rig{{.motion = {ui::Speed::Fast}, .launch = launch}};
    rig.frame_seconds = 0.25;
    for (const household::Entry& entry : evening) rig.household.history.add({entry});
    rig.household.plan.players[1].bot = Level::Scribe;
    rig.open(ramses::Options{.target = 1}, ramses_deal(ramses::Rules::Junior, "boat"));
    follow_hints(rig);
    rig.tap("again");
    follow_hints(rig);
    const auto said = quotations(rig);
    CHECK(said.size() >= 4);
    lines.insert(lines.end(), said.begin(), said.end());
    evening = rig.household.history.entries();
  }
  CAPTURE(lines);
  CHECK(std::set(lines.begin(), lines.end()).size() == lines.size());
  CHECK_THAT(lines[0], mentions("Kiya: "));
}

TEST_CASE("Holding a finger down hurries a computer player, but neither its reveal nor a move") {
  const ComputersTurn usual = watch_the_computer(false);
  const ComputersTurn hurried = watch_the_computer(true);
  CHECK(hurried.seconds < 0.75 * usual.seconds);
  CHECK(hurried.seconds_in_sight >= 1.3);
  CHECK(hurried.moves == usual.moves);
}

}  // namespace pyramides::testing
