#include "rules/pyramidsis/par.hpp"
#include "scenes/tables.hpp"
#include "support/records.hpp"

namespace pyramides::testing {
namespace {

/// Lays the lowest card on the last free place, one card a turn.
void build_to_the_results(Rig& rig) {
  while (rig.scene() != "results") {
    if (rig.node("end-turn").enabled()) {
      rig.tap("end-turn");
      continue;
    }
    rig.tap("card-0");
    auto moves = rig.enabled_moves();
    std::erase_if(moves, [](const std::string& id) { return !id.starts_with("place"); });
    rig.tap(moves.back());
  }
}

int number_in(const std::string& label) {
  return std::stoi(label.substr(label.find_first_of("0123456789")));
}

}  // namespace

TEST_CASE("Set-up gives a seat to a computer character, and back to an animal") {
  Rig rig;
  for (const char* id : {"ramses", "seat-1", "priest", "done"}) rig.tap(id);
  CHECK(rig.node("seat-1").label == "Hori");
  for (const char* id : {"seat-1", "lion", "done"}) rig.tap(id);
  CHECK(rig.household.plan.people() == std::vector{0, 1});
}

TEST_CASE("A computer player shows each slide at a child's pace, and nobody can play for it") {
  Rig rig{at_normal_speed};
  leave_the_search_to_the_apprentice(rig);
  rig.touch("lift");
  CHECK(rig.speech() == "Wait, Pepi is playing.");
  CHECK(rig.moves() == 3);

  std::vector<double> slides;
  rig.after_each_frame = [&] {
    if (contains(rig.frame.sounds, "slide")) slides.push_back(rig.clock);
  };
  rig.settle();
  REQUIRE(slides.size() > 1);
  CHECK(count_of(slides) == rig.moves() - 4);
  for (std::size_t i = 1; i < slides.size(); ++i) CHECK(slides[i] - slides[i - 1] > 0.6);
}

TEST_CASE("Computer players alone finish either game") {
  Rig rig{{.motion = {GENERATE(ui::Speed::Instant, ui::Speed::Fast)}}};
  // Short enough to draw the table while it fades into the results.
  rig.frame_seconds = 0.1;
  for (int seat = 0; seat < 3; ++seat)
    rig.household.plan.players[seat].bot = static_cast<Level>(2 - seat);
  rig.open(ramses::Options{ramses::Rules::Classic, 3, 2},
           ramses_deal(ramses::Rules::Classic, "duel mummy scorpion"));
  rig.settle();
  CHECK(rig.scene() == "results");
  start_building(rig, {.players = GENERATE(1, 2), .cards = 15});
  CHECK(rig.scene() == "results");
}

TEST_CASE("A computer player that has run out of cards is passed over, and play goes on") {
  Rig rig;
  rig.household.plan.players[1].bot = Level::Apprentice;
  start_building(rig);
  std::set<int> moves_without_it;
  rig.after_each_frame = [&] {
    for (const Shelf::Game& game : rig.shelf.games()) {
      const auto& state = std::get<Match<pyramidsis::Pyramidsis>>(game.record->match).state();
      if (state.hands[1].empty() && !state.over()) moves_without_it.insert(game.record->moves());
    }
  };
  build_to_the_results(rig);
  CHECK(moves_without_it.size() > 2);
}

TEST_CASE("Against the computer there is no curtain, and its cards never show") {
  Rig rig{at_normal_speed};
  rig.household.plan.players[1].bot = Level::Priest;
  start_building(rig, {});
  // It holds five 1s and a 2, and lays one card.
  rig.after_each_frame = [&] { REQUIRE(rig.drawn("stones/1").size() <= 2); };
  for (const char* id : {"card-0", "place-1-1", "end-turn"}) rig.tap(id);
  CHECK(rig.scene() == "pyramidsis");
  CHECK(rig.moves() == 4);
  CHECK(rig.node("card-5").label == "Card 5");
}

TEST_CASE("A Ramses hint uses what the table saw, leads there, and counts once") {
  Rig rig;
  rig.open(ramses::Options{.target = 1}, ramses_deal(ramses::Rules::Junior, "boat"));
  for (const char* id : {"draw", "hint"}) rig.tap(id);
  CHECK(rig.speech() == "Nobody has looked under the lit pyramid yet.");
  CHECK(rig.drawn("effects/hand").size() == 1);
  for (const char* id : {"pyramid-1", "hint", "lift"}) rig.tap(id);
  CHECK(rig.drawn("effects/hand").empty());
  for (const char* id : {"pyramid-4", "pyramid-5", "lift"}) rig.tap(id);
  CHECK(rig.node("hints").label == "1 hint used");

  rig.open(ramses::Options{}, ramses_deal(ramses::Rules::Junior, "boat cat"));
  for (const char* id :
       {"draw", "pyramid-1", "lift", "lift", "pyramid-4", "pyramid-5", "lift", "draw", "hint"})
    rig.tap(id);
  CHECK(rig.speech() == "We saw the cat under the lit pyramid 2 turns ago.");
}

TEST_CASE("For the scorpion or the mummy a hint lights one pyramid, and Lift takes that one") {
  const std::string card = GENERATE("scorpion", "mummy");
  Rig rig;
  start_search(rig, ramses::Rules::Classic, card);
  if (card == "scorpion") rig.tap("announce-cat");
  const auto picked = [&rig] {
    std::string ids;
    for (const ui::Node& node : rig.tree().nodes) ids += node.checked == true ? node.id : "";
    return ids;
  };
  const std::string prompt = rig.speech();
  rig.tap("hint");
  const std::string advised = picked();
  REQUIRE(advised.starts_with("pyramid-"));

  rig.tap(advised == "pyramid-0" ? "pyramid-1" : "pyramid-0");
  CHECK(rig.speech() == prompt);
  CHECK(rig.drawn("effects/hand").empty());
  rig.tap("hint");
  CHECK(picked() == advised);
  rig.tap("lift");
  const Record& record = *rig.shelf.games()[0].record;
  CHECK("pyramid-" + std::to_string(std::get<0>(record.match).actions().back().object) == advised);
  CHECK(record.hints == 1);
}

TEST_CASE("A Pyramidsis hint picks the card, points at its place and says why") {
  Rig rig;
  start_building(rig, {.players = 1});
  rig.tap("hint");
  CHECK(rig.node("card-0").checked == true);
  CHECK(rig.speech() == "This 1 scores in full. It opens level 2 to your 2. Your 5 can wait.");
  rig.tap("place-1-1");
  CHECK(rig.speech() == "Stop here. You draw a card all the same. Your 5 can wait.");
}

TEST_CASE("A hint leaves alone the card that the player has picked") {
  Rig rig;
  start_building(rig, {.players = 1});
  for (const char* id : {"card-3", "hint"}) rig.tap(id);
  CHECK(rig.node("card-3").checked == true);
  CHECK(rig.node("card-0").rect.overlaps(rig.drawn("effects/hand").at(0)));
}

TEST_CASE("A return match lets each start once, and adds the scores") {
  Rig rig;
  for (const char* id : {"pyramidsis", "small-deck", "open-hands", "return-match", "play"})
    rig.tap(id);
  build_to_the_results(rig);
  const int first = number_in(rig.node("result-0").label);
  CHECK(rig.node("again").label == "Second game");
  rig.tap("again");
  CHECK_THAT(rig.speech(), mentions("Fennec"));

  int second = 0;
  rig.after_each_frame = [&] {
    if (rig.has("seat-0")) second = number_in(rig.node("seat-0").label);
  };
  build_to_the_results(rig);
  // The last card, which is Fennec's, ends the game before the table is drawn again.
  CHECK(number_in(rig.node("result-0").label) >= first + second);
  CHECK(number_in(rig.node("result-0").label) <= first + second + 5);
  rig.tap("again");
  CHECK(rig.shelf.games().at(0).record->awaits_second_leg());
}

TEST_CASE("Solo earns one to three stars against the par") {
  CHECK(std::vector{pyramidsis::stars(50, 50), pyramidsis::stars(49, 50), pyramidsis::stars(45, 50),
                    pyramidsis::stars(44, 50)} == std::vector{3, 2, 2, 1});
  Rig rig;
  const auto stars_for = [&rig](const Record& record) {
    rig.open(scenes::results(rig.context, {.record = record}));
    rig.settle();
    return rig.node("stars").label;
  };
  const pyramidsis::Options solo{.players = 1, .cards = pyramidsis::small_deck};
  Record record = random_record<pyramidsis::Pyramidsis>(solo, 1);
  const pyramidsis::Par best = par(solo, deal(solo, 1));
  REQUIRE(10 * record.scores()[0] < 9 * best.score);
  CHECK(stars_for(record) == "1 star");

  Match<pyramidsis::Pyramidsis> perfect{solo, 1};
  for (const pyramidsis::Action& action : best.line) perfect.play(action);
  record.match = perfect;
  CHECK(stars_for(record) == "3 stars");
}

TEST_CASE("The results seek the par over many frames, and find the rules' own") {
  Rig rig;
  const pyramidsis::Options solo{.players = 1, .cards = pyramidsis::small_deck, .symbols = true};
  int frames = 0;
  rig.after_each_frame = [&] { frames += rig.frame.thinking ? 1 : 0; };
  rig.open(
      scenes::results(rig.context, {.record = random_record<pyramidsis::Pyramidsis>(solo, 1)}));
  rig.settle();
  CHECK(frames > 10);
  CHECK_THAT(rig.node("par").label,
             mentions(std::to_string(par(solo, deal(solo, 1)).score) + " points"));
}

TEST_CASE("The review of a classic game shows its cards, scarab, stakes, sting and victims") {
  Match<ramses::Ramses> match{{ramses::Rules::Classic, 2, 3},
                              ramses_deal(ramses::Rules::Classic, "boat duel cat scorpion")};
  // Camel finds the boat, uses his scarab and wins a duel. Then he is stung.
  for (const char* action :
       {"draw", "slide 5", "lift 4", "scarab", "draw", "stake boat", "slide 4", "slide 1", "lift 4",
        "draw", "announce mask", "lift 2", "lift 0", "give cat"})
    match.play(ramses::parse_action(action));
  for (Rng rng; !legal(match.state()).empty();) match.play(rng.pick(legal(match.state())));
  Rig rig;
  rig.open(scenes::results(rig.context, {.record = {match, {usual_player(0), usual_player(1)}}}));
  rig.tap("review");
  const auto step_to = [&rig](const std::string& line) {
    for (int steps = 0; steps < 8 && rig.speech() != line; ++steps) rig.tap("next");
    REQUIRE(rig.speech() == line);
  };
  step_to("Camel gets the boat.");
  CHECK_THAT(rig.node("seat-0").label, mentions("the boat, a scarab"));
  step_to("The scarab gives Camel another turn!");
  CHECK_THAT(rig.node("seat-0").label, !mentions("a scarab"));
  step_to("Fennec has no card, and borrows the cat.");
  CHECK(rig.node("stake-0").label == "Camel stakes the boat.");
  step_to("Camel wins the duel, and takes the cat from Fennec.");
  step_to("Ouch! The scorpion stings Camel!");
  CHECK(rig.drawn("effects/sting").size() == 1);
  step_to("Camel gives the cat to Fennec.");
}

TEST_CASE("The Ramses replay steps both ways under glass, and returns to the results") {
  Rig rig;
  rig.open(ramses::Options{.target = 1}, ramses_deal(ramses::Rules::Junior, "boat"));
  for (const char* id : {"draw", "pyramid-1", "lift", "pyramid-4", "pyramid-5", "lift", "review"})
    rig.tap(id);
  for (const auto treasure : ramses::all_treasures)
    CHECK(rig.drawn("treasures/" + to_text(treasure)).size() == 1);
  rig.tap("next-turn");
  CHECK(rig.speech() == "Camel uncovers the cat.");
  rig.tap("previous");
  CHECK(rig.speech() == "Camel slides the cat.");
  for (const char* id : {"next-turn", "next-turn", "next", "next"}) rig.tap(id);
  CHECK(rig.node("step").label == "7 / 7");
  rig.tap("back");
  CHECK(rig.node("winner").label == "Fennec wins!");
}

TEST_CASE("The Pyramidsis coach opens on the costliest turn, with the better move") {
  Rig rig;
  rig.household.plan.players[1].bot = Level::Priest;
  const pyramidsis::Options options{.cards = 15};
  rig.open(options, pyramidsis_deal(options, "1", {"1 1 2 3 4 5"}));
  for (const char* id : {"card-5", "place-1-1"}) rig.tap(id);
  build_to_the_results(rig);
  rig.tap("review");
  CHECK(rig.speech() == "Played: 5 on level 1. Better: 1 on level 1. It cost about 2 points.");
  CHECK_THAT(rig.node("chart").label, mentions("turn by turn: 1, "));
  const std::string lapse = rig.speech();
  for (const char* id : {"next-turn", "costliest"}) rig.tap(id);
  CHECK(rig.speech() == lapse);
}

}  // namespace pyramides::testing
