#include "cli/serve.hpp"

#include <sstream>

#include "format/json.hpp"
#include "rules/rng.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

using format::Json;

std::vector<Json> replies_to(const std::string& requests) {
  std::istringstream input{requests};
  std::stringstream output;
  cli::serve(input, output);
  std::vector<Json> replies;
  for (std::string line; std::getline(output, line);) replies.push_back(Json::parse(line));
  return replies;
}

constexpr auto new_classic =
    R"({"cmd":"new","game":"ramses","rules":"classic","players":3,"seed":7})"
    "\n";
constexpr auto view_of_0 = R"({"cmd":"view","seat":0})"
                           "\n";

std::string play_request(const std::string& action) {
  return Json{{"cmd", "play"}, {"action", action}}.dump() + "\n";
}

}  // namespace

TEST_CASE("serve: a new Ramses game has the fields of the contract") {
  const Json reply = replies_to(new_classic + play_request("draw")).at(1);
  const Json& state = reply.at("state");
  CHECK(reply.at("ok") == true);
  CHECK(state.at("phase") == "search");
  CHECK(state.at("turn") == 0);
  CHECK(state.at("winners").dump() == "[]");
  CHECK(state.at("hands").dump() == "[[],[],[]]");
  CHECK(state.at("board").dump() ==
        R"(["cat","boat","vase","hippo",null,"lotus","mask","crocodile","ankh"])");
  CHECK(state.at("sought") == "boat");
  CHECK(state.at("scarabs").dump() == "[true,true,true]");
  CHECK(state.at("pile").at(0) == "scorpion");
  CHECK(reply.at("legal").dump() == R"(["slide 1","slide 3","slide 5","slide 7"])");
  CHECK(reply.at("events").at(0).dump() == R"({"type":"drew","seat":0,"card":"boat"})");
}

TEST_CASE("serve: a chosen Pyramidsis deal plays with its variants, and views hide the rest") {
  const auto replies = replies_to(
      R"({"cmd":"new","game":"pyramidsis","players":2,"cards":15,"symbols":true,"level_bonus":true,"ending":"empty-hand",)"
      R"("setup":{"hands":[["1r","1w","1p","1","1","5"],["2w","2p","2","3r","3w","3p"]],"starter":"2r","pile":["4","4"]}})"
      "\n" +
      play_request("place 1r 1 -1") + view_of_0);
  const Json& state = replies.at(1).at("state");
  CHECK(state.at("table").dump() ==
        R"([{"level":1,"x":-1,"card":"1r"},{"level":1,"x":0,"card":"2r"}])");
  CHECK(state.at("scores").dump() == "[3,0]");
  CHECK(state.at("phase") == "place");
  CHECK(state.at("ending") == "empty-hand");
  const Json& seen = replies.at(2).at("view");
  CHECK(seen.at("hands").dump() == R"([["1","1","1w","1p","5"],[null,null,null,null,null,null]])");
  CHECK(!seen.contains("pile"));
}

TEST_CASE("serve: a chosen Ramses deal is taken as given, and its view names no treasure") {
  Json request = Json::parse(new_classic);
  const Json dealt = replies_to(new_classic).at(0).at("state");
  request["seed"] = 8;
  request["setup"] = {{"board", dealt.at("board")}, {"pile", dealt.at("pile")}};
  const auto replies = replies_to(request.dump() + "\n" + view_of_0);
  CHECK(replies.at(0).at("state") == dealt);
  for (const Json& treasure : dealt.at("board")) {
    if (!treasure.is_null()) CHECK_THAT(replies.at(1).dump(), !mentions(treasure.dump()));
  }
}

TEST_CASE("serve: a solo game ends with its par") {
  std::string requests = R"({"cmd":"new","game":"pyramidsis","players":1,"cards":15,"seed":2})"
                         "\n";
  Json reply = replies_to(requests).back();
  for (Rng rng{1}; !reply.at("legal").empty(); reply = replies_to(requests).back()) {
    requests += play_request(rng.pick(reply.at("legal")).get<std::string>());
  }
  const Json& state = reply.at("state");
  CHECK(state.at("phase") == "over");
  CHECK(replies_to(requests + R"({"cmd":"suggest","level":"priest"})").back().at("error") ==
        "the game is over");
  CHECK(state.at("par").at("proven") == true);
  CHECK(state.at("par").at("score").get<int>() > state.at("scores").at(0).get<int>());
}

TEST_CASE("serve: blank lines, CRLF, a byte-order mark and a last line without its end are fine") {
  const auto replies = replies_to(
      "\xef\xbb\xbf{\"cmd\":\"new\",\"game\":\"ramses\",\"seed\":7.0}\r\n\r\n "
      "\t\n\n{\"cmd\":\"play\",\"action\":\" draw \"}");
  REQUIRE(replies.size() == 2);
  CHECK(replies[1].at("ok") == true);
}

TEST_CASE("serve: suggest names a legal action, the same each time, and plays nothing") {
  const std::string suggest =
      Json{{"cmd", "suggest"}, {"level", GENERATE("apprentice", "pharaoh")}, {"seed", 4}}.dump() +
      "\n";
  const auto replies =
      replies_to(new_classic + play_request("draw") + view_of_0 + suggest + suggest + view_of_0);
  const Json& legal = replies.at(1).at("legal");
  CHECK(std::count(legal.begin(), legal.end(), replies.at(3).at("action")) == 1);
  CHECK(replies.at(4) == replies.at(3));
  CHECK(replies.at(5) == replies.at(2));
}

TEST_CASE("serve: a record loads to the same game, bots' memories included") {
  const std::string suggest = R"({"cmd":"suggest","level":"scribe"})"
                              "\n";
  const std::string record = R"({"cmd":"record"})"
                             "\n";
  const auto played = replies_to(new_classic + play_request("draw") + play_request("slide 1") +
                                 play_request("lift 4") + play_request("pass") + suggest + record);
  const Json load{{"cmd", "load"}, {"record", played.back().at("record")}};
  const auto loaded = replies_to(load.dump() + "\n" + suggest + record);
  CHECK(loaded.at(0).at("state") == played.at(4).at("state"));
  CHECK(loaded.at(0).at("legal") == played.at(4).at("legal"));
  CHECK(loaded.at(1) == played.at(5));
  CHECK(loaded.at(2) == played.at(6));
}

TEST_CASE("serve: nothing but new is answered before a game") {
  CHECK_THAT(replies_to(view_of_0).at(0).at("error").get<std::string>(), mentions("no game yet"));
}

TEST_CASE("serve: anything wrong names its cause, and leaves the game as it was") {
  const std::string ramses = R"({"cmd":"new","game":"ramses",)";
  const std::string pyramidsis = R"({"cmd":"new","game":"pyramidsis",)";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{oops", "not valid JSON"},
      {R"({"cmd":"view")", "ends too soon"},
      {"[1]", "must be a JSON object"},
      {"{}", "'cmd' is missing"},
      {R"({"cmd":"dance"})", "unknown command 'dance'"},
      {R"({"cmd":"view","cmd":"view"})", "given twice"},
      {R"({"cmd":"view","seat":3})", "seat must be from 0 to 2"},
      {R"({"cmd":"suggest","level":"god"})", "unknown level 'god'"},
      {R"({"cmd":"load"})", "'record' is missing"},
      {R"({"cmd":"load","record":{"format":"pyramides-game","version":99}})", "newer version"},
      {R"({"cmd":"view"})", "'seat' is missing"},
      {R"({"cmd":"view","seat":1e999})", "too large"},
      {R"({"cmd":"play","action":7})", "action must be a string"},
      {R"({"cmd":"play","action":"slide 1"})", "phase 'draw'"},
      {R"({"cmd":"play","action":"slide one"})", "'one' is not a cell"},
      {R"({"cmd":"play","action":"draw 2"})", "takes nothing"},
      {R"({"cmd":"play","action":""})", "unknown action"},
      {R"({"cmd":"play","action":"draw","seat":0})", "unknown option 'seat'"},
      {R"({"cmd":"new","game":"chess"})", "unknown game 'chess'"},
      {ramses + R"("rules":"expert"})", "unknown rules 'expert'"},
      {ramses + R"("symbols":true})", "unknown option 'symbols'"},
      {ramses + R"("players":"3"})", "players must be a small whole number"},
      {ramses + R"("players":2.5})", "not 2.5"},
      {ramses + R"("players":4294967298})", "players must be"},
      {ramses + R"("seed":-1})", "from 0 to 4294967295"},
      {ramses + R"("seed":4294967296})", "from 0 to 4294967295"},
      {ramses + R"("setup":{"board":[],"pile":[]}})", "0 cells and needs 9"},
      {pyramidsis + R"("symbols":"yes"})", "true or false"},
      {pyramidsis + R"("ending":"soon"})", "unknown ending"},
      {pyramidsis + R"("setup":{"hands":[["7"]],"starter":"1","pile":[]}})", "unknown card '7'"},
      {std::string(33, '[') + std::string(33, ']'), "nested over 32"},
      {std::string(500'000, '['), "nested over 32"},
      {std::string(1'100'000, ' ') + "{}", "over 1 MB"},
      {std::string{"{}\0{", 4}, "NUL"},
      {"{\"cmd\":\"\xff\"}", "not valid JSON"}};
  for (const auto& [request, cause] : cases) {
    CAPTURE(request.substr(0, 80));
    const auto replies =
        replies_to(std::string{new_classic} + view_of_0 + request + "\n" + view_of_0);
    REQUIRE(replies.size() == 4);
    CHECK(replies[2].at("ok") == false);
    CHECK_THAT(replies[2].at("error").get<std::string>(), mentions(cause));
    CHECK(replies[3] == replies[1]);
  }
}

TEST_CASE("serve: together has its daylight, and a sunset ends the game with no winner") {
  const auto replies = replies_to(
      R"({"cmd":"new","game":"ramses","rules":"together","players":1,"target":8,"daylight":1,"seed":7})"
      "\n" +
      play_request("draw") + play_request("slide 3") + view_of_0 + play_request("lift 4") +
      R"({"cmd":"suggest","level":"scribe"})"
      "\n");
  CHECK(replies.at(3).at("view").at("daylight") == 1);
  const Json& state = replies.at(4).at("state");
  CHECK(state.at("daylight") == 0);
  CHECK(state.at("phase") == "over");
  CHECK(state.at("winners").dump() == "[]");
  CHECK(replies.at(4).at("events").back().dump() == R"({"type":"ended","winner":null})");
  CHECK(replies.at(5).at("error") == "the game is over");
}

TEST_CASE("serve: suggest takes a strength in place of a level") {
  const auto suggestions = [](const std::string& player) {
    std::string requests = R"({"cmd":"new","game":"pyramidsis","seed":7})"
                           "\n";
    for (int seed = 0; seed < 8; ++seed)
      requests += R"({"cmd":"suggest","seed":)" + std::to_string(seed) + "," + player + "}\n";
    return Json(replies_to(requests)).dump();
  };
  CHECK(suggestions(R"("strength":25)") == suggestions(R"("level":"apprentice")"));
  CHECK(suggestions(R"("strength":0)") != suggestions(R"("strength":70)"));
  CHECK_THAT(suggestions(R"("strength":0)"), !mentions("error"));
  CHECK_THAT(suggestions(R"("strength":101)"), mentions("from 0 to 100"));
  CHECK_THAT(suggestions(R"("strength":9,"level":"scribe")"), mentions("not both"));
}

}  // namespace pyramides::testing
