#include "format/record.hpp"

#include "cli/replay.hpp"
#include "format/game_file.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"
#include "support/folder.hpp"
#include "support/records.hpp"

namespace pyramides::testing {
namespace {

Record record_in(const std::string& text) {
  std::istringstream file{text};
  return format::read_record(format::read_document(file));
}

std::string text_of(const Record& record) { return format::write_document(format::encode(record)); }

std::string replaced(std::string text, const std::string& part, const std::string& by) {
  REQUIRE(text.find(part) != std::string::npos);
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + by.size()))
    text.replace(at, part.size(), by);
  return text;
}

const std::string& duel_sample() {
  static const std::string text = content_of(samples / "v1/ramses.json");
  return text;
}

}  // namespace

TEST_CASE("Record: every game reads back equal, at any point") {
  Seed seed = 0;
  for (const auto& options : ramses_configurations()) {
    ++seed;
    Record record = random_record<ramses::Ramses>(options, seed, 9 * static_cast<int>(seed));
    record.seats[0] = {Animal::Frog, SeatColour::Pink, "Zoé \"{0}\\%s", {}, {true, true, 3}};
    record.seats[1].bot = Level::Scribe;
    CHECK(record_in(text_of(record)) == record);
  }
  for (const auto& options : pyramidsis_configurations()) {
    ++seed;
    const Record record = random_record<pyramidsis::Pyramidsis>(options, seed, seed % 40);
    CHECK(record_in(text_of(record)) == record);
  }
  for (const auto& options : grand_configurations()) {
    ++seed;
    const Record record = random_record<grand::Grand>(options, seed, seed % 10 == 0 ? 50'000 : 200);
    CHECK(record_in(text_of(record)) == record);
  }
}

TEST_CASE("Record: the games of format version 1 open whole") {
  const Record duel = record_in(duel_sample());
  const auto& table = std::get<0>(duel.match).state().open;
  CHECK(table.phase == ramses::Phase::Duel);
  CHECK(table.stakes == std::vector<ramses::Stake>{{1, ramses::Treasure::Vase, true},
                                                   {2, ramses::Treasure::Lotus, true}});
  CHECK(duel.scores() == std::vector{1, 0, 0});
  CHECK(duel.moves() == 23);
  CHECK(duel.seats[0] == Player{Animal::Lion, SeatColour::Orange, "Zoé", {}, {true, true, 2}});
  CHECK(duel.seats[2].bot == Level::Priest);
  CHECK((duel.seed == 7 && duel.hints == 1 && duel.round_table));

  const Record leg = record_in(content_of(samples / "v1/pyramidsis.json"));
  CHECK(std::get<1>(leg.match).options() ==
        pyramidsis::Options{2, 15, pyramidsis::Ending::EmptyHand, true, true, false, 1});
  CHECK(leg.scores() == std::vector{3, 1});
  CHECK((leg.return_match && leg.first_leg == std::vector{14, 12}));

  const Record daily = record_in(content_of(samples / "v1/grand.json"));
  CHECK(std::get<2>(daily.match).state().open.mistakes == std::vector{1});
  CHECK((daily.scores() == std::vector{1} && daily.quest.day == 20261225 && daily.replaced));
  const Record errand = record_in(content_of(samples / "v1/ramses-2.json"));
  CHECK((std::get<0>(errand.match).options().errand && errand.quest == Quest{"abusir", 1}));
}

TEST_CASE("Record: a child can slide for a whole day") {
  constexpr int slides = (sanitized ? 2 : 24) * 3600 * 4;
  Record record = random_record<ramses::Ramses>({}, 1, 1);
  for (int slide = 0; slide < slides; ++slide)
    std::get<0>(record.match).play({ramses::Verb::Slide, slide % 2 == 0 ? 1 : 4});
  const std::string text = text_of(record);
  CHECK(text.size() < 2.5 * slides + 2000);
  CHECK(record_in(text) == record);
}

TEST_CASE("Record: a file as people save it reads like a clean one") {
  const std::string& clean = duel_sample();
  const std::string windows_1252 = replaced(clean, "é", "\xe9");
  std::string utf16 = "\xff\xfe";
  for (const char byte : windows_1252) utf16 += {byte, '\0'};
  for (const std::string& text :
       {"\xef\xbb\xbf" + replaced(clean, "\n", "\r\n"), windows_1252, utf16,
        "// Zoé's game\n" + replaced(clean, "\"hints\"", R"(/* " */ "hints")"),
        replaced(clean, "]\n}", ",],\n}"), replaced(clean, "Zoé", " Zoé ")}) {
    CHECK(record_in(text) == record_in(clean));
  }
  CHECK(record_in(replaced(clean, "Zoé", "a//b,]#")).seats[0].name == "a//b,]#");
}

TEST_CASE("Record: what the rules cannot reach cannot be loaded, and the cause is named") {
  const std::string& clean = duel_sample();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "the file is empty"},
      {clean.substr(0, 300), "it ends too soon"},
      {replaced(clean, "\"game\":", "\"game\""), "on line 4"},
      {clean + std::string(1 << 20, ' '), "over 1 MB"},
      {std::string(500'000, '['), "nested over 32 deep"},
      {"[]", "must be a JSON object"},
      {R"({"language":"fr"})", "not a record of the format 'pyramides-game'"},
      {replaced(clean, "\"version\": 1", "\"version\": 99"), "newer version"},
      {replaced(clean, "\"version\": 1", "\"version\": 0"), "version must be"},
      {replaced(clean, "[\"draw\"", "[\"lift 4\""), "action 1: 'lift 4' is not legal"},
      {replaced(clean, "1 4 1\"", "1 4 8\""), "action 20: 'slide 8' is not legal"},
      {replaced(clean, "\"mummy\"", "\"cat\""), "the pile has 5 of 'cat'"},
      {replaced(clean, "\"players\": 3", "\"players\": 2"), "has 3 seats and needs 2"},
      {replaced(clean, "Zoé", "Marie-Antoinette"), "over 12 letters"},
      {replaced(clean, "Zoé", "\\u001b[2J"), "'?[2J' holds a control code"},
      {replaced(clean, "Zoé", "\\u009b2J"), "'?2J' holds a control code"},
      {replaced(clean, "\"hints\": 1", "\"hints\": -1"), "hints must be"},
      {replaced(clean, "round_table", "return_match"), "only Pyramidsis"},
      {replaced(clean, "round_table", "scores"), "unknown option 'scores'"}};
  for (const auto& [text, cause] : cases) {
    CAPTURE(cause);
    CHECK_THROWS_WITH(record_in(text), mentions(cause) && !mentions("\n"));
  }
  CHECK_THROWS_WITH(format::read_game_file("/dev/zero"), "/dev/zero: the file is over 1 MB");
  CHECK_THROWS_WITH(format::read_game_file("no\x1b such"), "no? such: there is no such file");
  CHECK_THROWS_WITH(format::read_game_file(samples), mentions("it is a folder"));
}

TEST_CASE("Record: format version 2 keeps the computer players' seed apart from the deal's") {
  Record record = format::read_game_file(samples / "v2/ramses.json");
  CHECK(record.deal_number() == 313499);
  CHECK((record.bot_seed != 0 && record.bot_seed != record.seed));
  CHECK(format::write_document(format::encode(record)) == content_of(samples / "v2/ramses.json"));
  record.bot_seed = 0;
  CHECK(format::encode(record).at("version") == 1);
}

TEST_CASE("Record: a bookmark and a chosen number need version 2, and gestures must fit the turn") {
  Record plain{Match<ramses::Ramses>{{}, 1}, {usual_player(0), usual_player(1)}};
  for (const char* action : {"draw", "slide 1", "slide 0", "slide 3"})
    std::get<0>(plain.match).play(ramses::parse_action(action));
  Record marked = plain;
  marked.bookmark = {{2, 1}, true, true};
  Record chosen = plain;
  chosen.seed_is_chosen = true;
  for (const Record& record : {plain, marked, chosen}) {
    CHECK(format::encode(record).at("version") == (record == plain ? 1 : 2));
    CHECK(format::read_record(format::encode(record)) == record);
  }
  for (const std::vector<int>& gestures :
       {std::vector{4}, {2, 2}, {0}, {-1}, std::vector(101, 1)}) {
    marked.bookmark.gestures = gestures;
    CHECK_THROWS_WITH(format::read_record(format::encode(marked)), mentions("gestures"));
  }
}

TEST_CASE("Replay prints a game move by move") {
  std::ostringstream duel;
  cli::print_replay(record_in(duel_sample()), duel);
  CHECK_THAT(duel.str(),
             mentions("Ramsès, classic, 5 to win\n") && mentions("   1. Zoé (0): draw -> cat\n") &&
                 mentions("  21. Zoé (0): lift 4 -> cat; wins the card\n") &&
                 mentions("draw -> duel; fennec (1) borrows vase; priest (2) borrows lotus\n") &&
                 mentions("Unfinished: fennec (1) is to play\n"));
  const Record over = random_record<pyramidsis::Pyramidsis>({}, 4);
  std::ostringstream built;
  cli::print_replay(over, built);
  CHECK(copies_in(built.str(), '\n') == 5 + over.moves() + 2);
  CHECK_THAT(built.str(), mentions("Won by "));
}

TEST_CASE("Record: a strength, a cup, a practice and a small deal need version 2") {
  const Record plain{Match<ramses::Ramses>{{}, 1}, {usual_player(0), {.bot = Level::Scribe}}};
  std::vector<Record> records(5, plain);
  records[0].seats[1] = with_strength(plain.seats[1], 0);
  records[1].seats[1].is_my_match = true;
  records[2].cup = {"c0ffee", 2, 5};
  records[3].is_practice = true;
  records[4].quest = {.day = 20261225, .is_small = true};
  for (const Record& record : records) {
    CHECK(format::encode(record).at("version") == 2);
    CHECK(format::read_record(format::encode(record)) == record);
  }

  const std::string stored = content_of(samples / "v2/cup-game.json");
  CHECK(record_in(stored).cup == CupGame{"5eed0fca1ab00d1e", 2, 3});
  CHECK(strength_of(record_in(stored).seats[1]) == 62);
  CHECK(format::encode(record_in(stored)) == format::Json::parse(stored));
  CHECK_THROWS_WITH(record_in(replaced(stored, R"("number": 2)", R"("number": 4)")),
                    mentions("from 1 to 3"));
  CHECK_THROWS_WITH(record_in(replaced(stored, R"("computer": "scribe",)", "")),
                    mentions("only a computer player"));
}

}  // namespace pyramides::testing
