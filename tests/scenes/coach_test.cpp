#include "household/coach.hpp"

#include "scenes/stage/game_entry.hpp"
#include "scenes/tables.hpp"
#include "storage/entry_format.hpp"
#include "storage/launch.hpp"
#include "support/past_games.hpp"

namespace pyramides::testing {
namespace {

/// Zoé has the first seat, and has played three careless games.
Player give_mistakes(Rig& rig) {
  rig.context.members().seat_by_name(0, "Zoé");
  Player zoe = rig.household.plan.players[0];
  for (const Seed seed : {1, 2, 4}) {
    enter_game(rig, careless_game({.cards = pyramidsis::small_deck}, seed),
               {zoe, {.colour = SeatColour::Green, .bot = Level::Priest}});
  }
  return zoe;
}

void open_last_review(Rig& rig) {
  rig.open(
      scenes::results(rig.context, *rig.dealer.recall(rig.household.history.entries().back())));
  rig.settle();
  rig.tap("review");
}

/// On the table's first move, by the pharaoh's choices, without a hint.
void play_best_turn(Rig& rig, const household::Puzzle& puzzle) {
  const auto game = rig.dealer.recall(*rig.household.history.find(puzzle.entry_id));
  auto match = std::get<1>(game->record.match).after(puzzle.move);
  do {
    const pyramidsis::Action best = ai::pyramidsis_strategy("pharaoh")({match.knowledge(0)});
    if (best.lay) {
      const auto hand = view(match.state(), 0).hands[0];
      const std::string card = "card-" + std::to_string(index_in(hand, best.lay->card));
      if (rig.node(card).checked != true) rig.tap(card);
      const auto [level, x] = best.lay->place;
      rig.tap("place-" + std::to_string(level) + "-" + std::to_string(x));
    } else {
      rig.tap("end-turn");
    }
    match.play(best);
  } while (match.state().laid_this_turn > 0 && !match.state().over());
}

/// The cards of the pyramid that bear that face.
int cards_built_by(const Rig& rig, const std::string& animal) {
  const auto faces = rig.drawn("animals/" + animal);
  return static_cast<int>(std::ranges::count_if(rig.tree().nodes, [&faces](const ui::Node& node) {
    return node.id.starts_with("laid-") &&
           std::ranges::any_of(
               faces, [&node](const ui::Rect& face) { return node.rect.contains(face.centre()); });
  }));
}

}  // namespace

TEST_CASE("The coach finds no fault with any move that the lesson on winning asks for") {
  const scenes::Lesson lesson = scenes::entry_of(GameKind::Pyramidsis).lessons().at(1);
  REQUIRE(lesson.id == "lesson-winning");
  for (const scenes::Chapter& chapter : lesson.chapters()) {
    auto match = std::get<1>(chapter.match);
    for (const scenes::Cue& cue : chapter.cues) {
      const pyramidsis::Action action = pyramidsis::parse_action(cue.action);
      if (match.state().turn == 0) {
        const Question<pyramidsis::Pyramidsis> question{match.knowledge(0), 0, action};
        const auto advice = ai::bots().think(Level::Pharaoh, question)->finish();
        CAPTURE(spelled(match.actions(), ", "), cue.action, to_text(advice.action));
        CHECK(advice.rival_cost == 0);
      }
      match.play(action);
    }
  }
}

TEST_CASE("A review keeps its accuracy, and the profile charts it with those of the other games") {
  Rig rig;
  const Player zoe = give_mistakes(rig);
  open_last_review(rig);
  REQUIRE(rig.profile("Zoé").accuracy.size() == 1);
  const std::string accuracy = std::to_string(rig.profile("Zoé").accuracy[0]);
  CHECK(rig.node("accuracy-0").label == "Accuracy of Zoé: " + accuracy + "%");

  rig.open(scenes::profile_scene(rig.context, zoe.id));
  rig.settle();
  if (!rig.has("accuracy")) rig.tap("next-chart");
  CHECK(rig.profile("Zoé").accuracy.size() == 3);
  CHECK(rig.node("accuracy").label.ends_with(", " + accuracy));
}

TEST_CASE("Trying again from a costly turn can be resumed, and counts for nothing") {
  Rig rig;
  give_mistakes(rig);
  open_last_review(rig);
  const Profile before = rig.profile("Zoé");
  rig.tap("why");
  CHECK_THAT(rig.node("played").label, mentions("Played, ") && mentions("Hori: "));
  CHECK_THAT(rig.node("outcome").label, mentions("gains"));
  rig.tap("retry");
  CHECK(rig.node("practice").label == "Practice");

  Rig later;
  carry_over(rig, later);
  CHECK(later.moves() == rig.moves());
  for (Rig* each : {&rig, &later}) {
    follow_hints(*each);
    CHECK(each->node("hints").label == "Only for practice");
  }
  CHECK(later.household.history.entries().empty());
  CHECK(rig.profile("Zoé") == before);
}

TEST_CASE("A puzzle that is solved without a hint stays solved, on this device and on another") {
  const Folder folder;
  const Folder other_folder;
  Launch other{other_folder};
  Player zoe;
  std::size_t waiting = 0;
  {
    Launch home{folder};
    zoe = give_mistakes(home.rig);
    home.taps({"learn", "puzzles"});
    other.take_in(home.exported());
    const auto puzzles = puzzles_for(home.rig.household, zoe);
    waiting = puzzles.size();
    REQUIRE(waiting > 1);
    home.taps({"play"});
    follow_hints(home.rig, "puzzle-answer");
    CHECK(puzzles_for(home.rig.household, zoe).size() == waiting);
    home.taps({"again"});
    play_best_turn(home.rig, puzzles[0]);
    CHECK(home.rig.speech() == "No turn could have done better.");
    home.flush();
  }
  const Launch again{folder};
  CHECK(puzzles_for(again.rig.household, zoe).size() == waiting - 1);
  CHECK(puzzles_for(other.rig.household, zoe).size() == waiting);
  CHECK(other.take_in(again.exported()).results == 0);
  CHECK(puzzles_for(other.rig.household, zoe).size() == waiting - 1);
}

TEST_CASE("A stored history keeps its studies, strengths, cups and small deals") {
  const std::string stored = content_of(samples / "v2/history-league.jsonl");
  const auto [entries, faults] = storage::read_month(stored);
  CHECK(faults.empty());
  REQUIRE(entries.size() == 2);
  CHECK(entries[0].result.lines[0].study == Study{71, {9, 15}, {15}});
  CHECK(storage::month_text(entries) == stored);
}

TEST_CASE("Each laid card bears its builder's face, after an undo and a pause too") {
  Rig rig;
  start_building(rig);
  for (const char* id : {"card-0", "place-1-1", "card-0", "place-2-0", "undo", "end-turn", "card-0",
                         "place-2-0", "card-0", "place-1-2"})
    rig.tap(id);
  Rig later;
  carry_over(rig, later);
  for (const Rig* each : {&rig, &later}) {
    CHECK(cards_built_by(*each, "camel") == 1);
    CHECK(cards_built_by(*each, "fennec") == 2);
  }
}

TEST_CASE("Solo shows its par during play, and the same deal can be tried again for practice") {
  Rig rig;
  start_building(rig, {.players = 1, .cards = pyramidsis::small_deck});
  const auto first = std::get<1>(rig.shelf.games()[0].record->match);
  const std::string plate = "Par: " + std::to_string(par(first.options(), first.dealt()).score);
  CHECK(rig.node("par").label == plate);
  follow_hints(rig);
  rig.tap("retry");
  CHECK(std::get<1>(rig.shelf.games()[0].record->match) == first);
  CHECK(rig.node("par").label == plate);
  follow_hints(rig);
  CHECK(rig.household.history.entries().size() == 1);
  rig.tap("again");
  CHECK(!rig.shelf.games()[0].record->is_practice);
}

}  // namespace pyramides::testing
