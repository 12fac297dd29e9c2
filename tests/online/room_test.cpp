// A room, message by message.
#include "format/record.hpp"
#include "online/device.hpp"
#include "room/heading.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

const Json junior{{"game", "ramses"}, {"target", 1}};
const Json duel{{"game", "pyramidsis"}, {"cards", 15}};

Json seat_request(int seat, const Json& player) {
  return {{"type", "seat"}, {"seat", seat}, {"player", player}};
}

TEST_CASE("A knock learns nothing until it is admitted, and a code opens nothing by itself") {
  Ether ether;
  Device host{ether};
  Device guest{ether};
  host.open(junior, me_and_another);
  CHECK(guest.knock(host.last("welcome")["code"], Json::parse(R"([{"name":"<b>Zoé\"</b>"}])"))
            .empty());
  CHECK(guest.route->heard.empty());
  CHECK(guest.start() == "forbidden");
  CHECK(host.last("knock")["players"][0]["name"] == "<b>Zoé\"</b>");
  CHECK(host.start() == "illegal");

  host.send({{"type", "turn-away"}, {"id", host.last("knock")["id"]}});
  CHECK(guest.last("refused")["reason"] == "forbidden");
  CHECK(guest.is_closed());
  CHECK(guest.last("table").is_null());
}

TEST_CASE("Each refusal has its reason, and changes nothing") {
  Pair pair{junior};
  const auto disk_before = pair.ether.disk.begin()->second.steps;
  CHECK(pair.guest.play("draw") == "not-your-turn");
  CHECK(pair.host.play("lift 4") == "illegal");
  CHECK(pair.host.play("dance") == "illegal");
  CHECK(pair.host.undo() == "illegal");
  CHECK(pair.host.start() == "illegal");
  CHECK(pair.guest.start() == "forbidden");
  CHECK(pair.guest.send(seat_request(0, nullptr)) == "forbidden");
  CHECK(pair.host.send({{"type", "play"}, {"revision", 0}, {"actions", {"draw"}}}) == "stale");
  CHECK(pair.host.send({{"type", "play"}, {"revision", 1}, {"actions", {"draw", "slide 1"}}}) ==
        "illegal");
  CHECK(pair.host.send({{"type", "play"}, {"revision", 1}}) == "malformed");
  CHECK(pair.host.send_text("[") == "malformed");
  CHECK(pair.host.send_text(std::string(40, '[') + std::string(40, ']')) == "malformed");
  CHECK(pair.host.open(junior, me_and_another) == "forbidden");
  CHECK(pair.ether.disk.begin()->second.steps == disk_before);

  Device stranger{pair.ether};
  CHECK(stranger.start() == "malformed");
  CHECK(stranger.send({{"type", "join"}, {"protocol", 2}}) == "version");
  CHECK(stranger.resume(std::string(32, '0'), 0) == "no-such-table");
  CHECK(stranger.open({{"game", "ramses"}, {"seed", 7}}, me_and_another) == "malformed");
  CHECK(stranger.open(duel, Json::array({nullptr, nullptr, nullptr})) == "malformed");
  CHECK(stranger.join(pair.host) == "full");
  CHECK(pair.host.play("draw").empty());
}

TEST_CASE("A repeated move is stale, and counts once") {
  Pair pair{junior};
  const Json move{{"type", "play"}, {"revision", 1}, {"actions", {"draw"}}};
  pair.host.post(move);
  CHECK(pair.host.send(move) == "stale");
  CHECK(pair.guest.take("update").size() == 2);
}

/// All that the rival and a watcher hear of a deal, a laid card, its undo and a catch-up.
std::vector<std::string> overheard(bool swaps_hidden_cards) {
  Pair pair{duel};
  Device watcher{pair.ether};
  watcher.join(pair.host, Json::array());
  // The deal is changed on the disk, behind the server's back.
  std::string& stored = pair.ether.disk.begin()->second.heading;
  Json heading = Json::parse(stored);
  Json& dealt = heading["games"][0]["record"]["deal"];
  if (swaps_hidden_cards) {
    const Json before = dealt;
    std::swap_ranges(dealt["pile"].begin(), dealt["pile"].end(), dealt["hands"][0].begin() + 4);
    REQUIRE(dealt["hands"][0] != before["hands"][0]);
    REQUIRE(dealt["pile"][0] != before["pile"][0]);
  }
  stored = heading.dump();
  pair.ether.restart();

  const auto come_back = [](Device& device) {
    device.connect();
    device.resume(device.last("welcome")["token"], 0);
  };
  for (Device* device : {&pair.host, &pair.guest, &watcher}) come_back(*device);
  const std::string lay = "place " + dealt["hands"][0][0].get<std::string>() + " 1 1";
  REQUIRE(pair.host.play(lay).empty());
  REQUIRE(pair.host.undo().empty());
  REQUIRE(pair.host.play(lay).empty());
  REQUIRE(pair.host.play("end").empty());
  for (Device* device : {&pair.guest, &watcher}) come_back(*device);
  std::vector<std::string> heard = pair.guest.route->heard;
  heard.insert(heard.end(), watcher.route->heard.begin(), watcher.route->heard.end());
  return heard;
}

TEST_CASE("No byte that a rival or a watcher gets depends on hidden cards") {
  const std::vector<std::string> heard = overheard(false);
  CHECK(heard.size() > 25);
  CHECK(heard == overheard(true));
}

TEST_CASE("A deal takes a fresh number of the entropy for each card, and has no number") {
  Ether ether;
  int drawn = 0;
  ether.entropy = [&drawn, dice = Rng{1}]() mutable {
    ++drawn;
    return dice.next();
  };
  Device host{ether};
  host.open({{"game", "pyramidsis"}}, Json::parse(R"([{"computer":"apprentice"}])"));
  drawn = 0;
  host.start();
  CHECK(drawn >= pyramidsis::full_deck - 1);
  const Record record = format::read_record(host.last("update")["record"]);
  CHECK(record.over());
  CHECK(!record.deal_number());
}

TEST_CASE("A new socket takes a place at once, and the old one's end leaves it present") {
  Pair pair{junior};
  Device again{pair.ether};
  pair.host.play("draw");
  again.resume(pair.guest.last("welcome")["token"], 1);
  CHECK(again.take("update").size() == 1);
  CHECK(pair.guest.is_closed());
  pair.guest.hang_up();
  pair.host.send({{"type", "ping"}});
  CHECK(pair.host.last("table")["presence"] == Json{"here", "away"});
  again.hang_up();
  CHECK(pair.host.last("table")["presence"] == Json{"here", "absent"});
}

TEST_CASE("A move in the round in which the rival's socket resumes reaches him once") {
  const bool moves_first = GENERATE(false, true);
  Pair pair{junior};
  const Json resume{{"type", "resume"},
                    {"protocol", 1},
                    {"token", pair.guest.last("welcome")["token"]},
                    {"since", 0}};
  const Json token = pair.host.last("welcome")["token"];
  pair.guest.take("update");
  pair.guest.connect();
  // The ether serves its sockets in the order of their opening.
  if (!moves_first) {
    pair.host.connect();
    pair.host.resume(token, 1);
  }
  pair.guest.post(resume);
  pair.host.play("draw");
  const auto updates = pair.guest.take("update");
  REQUIRE(updates.size() == 2);
  CHECK(updates[1]["actions"] == Json{"draw"});
}

TEST_CASE("Play again keeps the room, its seats and its watchers, and the next seat starts") {
  Pair pair{junior};
  Device watcher{pair.ether};
  watcher.join(pair.host, Json::array());
  for (int game = 1; game <= room::Heading::chapters_kept + 1; ++game) {
    pair.play_to_the_end();
    const int revision = watcher.last("update")["revision"];
    CHECK(watcher.last("update")["record"] == pair.guest.last("update")["record"]);
    CHECK(pair.host.start().empty());
    CHECK(watcher.last("update")["revision"] == revision + 1);
    CHECK(watcher.last("update")["view"]["turn"] == game % 2);
  }
  const Json latest = pair.guest.last("update");
  pair.ether.restart();
  Device late{pair.ether};
  late.resume(pair.guest.last("welcome")["token"], 0);
  const auto updates = late.take("update");
  CHECK(std::count_if(updates.begin(), updates.end(), [](const Json& update) {
          return update.contains("game");
        }) == room::Heading::chapters_kept);
  CHECK(updates.front()["revision"] == late.last("welcome")["since"].get<int>() + 1);
  CHECK(updates.back() == latest);
}

TEST_CASE("The host gives a seat to a computer player, and back to a device that forgot it") {
  Pair pair{duel};
  pair.host.play(pair.host.last("update")["legal"][0]);
  const Json hand = pair.guest.last("update")["view"]["hands"][1];
  const Json old_token = pair.guest.last("welcome")["token"];
  pair.guest.hang_up();
  CHECK(pair.host.send(seat_request(1, Json::object())) == "forbidden");

  pair.ether.holds_thinking = true;
  pair.host.play("end");
  pair.host.send(seat_request(1, {{"computer", "apprentice"}}));
  Device back{pair.ether};
  back.knock(pair.host.last("welcome")["code"]);
  pair.host.send(
      {{"type", "admit"}, {"id", pair.host.last("knock")["id"]}, {"seats", Json::array({1})}});
  // The thought that was under way is dropped.
  pair.ether.holds_thinking = false;
  pair.ether.step(1);
  CHECK(back.last("update")["view"]["hands"][1] == hand);
  CHECK(!back.last("update")["legal"].empty());
  CHECK(Device{pair.ether}.resume(old_token, 0) == "no-such-table");

  pair.host.send(seat_request(1, {{"computer", "apprentice"}}));
  CHECK(!pair.host.last("update")["legal"].empty());
  CHECK(back.last("update")["view"]["hands"][1][0].is_null());
}

TEST_CASE("Two guests of one face are told apart") {
  Pair pair{junior};
  const Json seats = pair.host.last("table")["seats"];
  CHECK(seats[0]["animal"] != seats[1]["animal"]);
  CHECK(seats[0]["colour"] != seats[1]["colour"]);
}

TEST_CASE("A full disk refuses each kind of change, tells nobody else, and loses nothing") {
  Pair pair{junior};
  pair.guest.take("update");
  pair.ether.disk_is_full = true;
  CHECK(pair.host.play("draw") == "full");
  CHECK_THAT(pair.host.last("refused")["error"].get<std::string>(), mentions("the disk is full"));
  CHECK(pair.guest.take("update").empty());
  CHECK(pair.host.send({{"type", "leave"}}) == "full");
  CHECK(pair.guest.send({{"type", "leave"}}) == "full");
  CHECK(Device{pair.ether}.open(junior, me_and_another) == "full");
  CHECK(pair.ether.tables() == 1);
  Device watcher{pair.ether};
  CHECK(watcher.join(pair.host, Json::array()) == "full");
  CHECK(watcher.route->heard.empty());

  pair.ether.disk_is_full = false;
  CHECK(pair.host.send({{"type", "admit"}, {"id", pair.host.last("knock")["id"]}}).empty());
  pair.play_to_the_end();
  CHECK(watcher.last("update").contains("record"));
}

TEST_CASE("A room lasts 30 days after its last move, through restarts") {
  constexpr double day = 24 * 3600;
  Pair pair{junior};
  pair.ether.step(29 * day);
  pair.host.play("draw");
  pair.ether.restart();
  pair.ether.step(29.9 * day);
  Device late{pair.ether};
  CHECK(late.resume(pair.guest.last("welcome")["token"], 0).empty());
  pair.ether.step(0.2 * day);
  CHECK(late.last("refused")["reason"] == "no-such-table");
  CHECK(pair.ether.disk.empty());
  CHECK(pair.ether.tables() == 0);
}

TEST_CASE("Sayings have a limit, and a glance takes nobody's place") {
  Pair pair{junior};
  const Json bravo{{"type", "say"}, {"what", "bravo"}};
  int said = 0;
  while (said < 100 && pair.guest.send(bravo).empty()) ++said;
  CHECK(said == referee::sayings_in_a_row + 1);
  CHECK(pair.host.last("said")["seat"] == 1);
  CHECK(pair.guest.send({{"type", "say"}, {"what", "anything"}}) == "malformed");
  pair.ether.step(referee::seconds_between_sayings);
  CHECK(pair.guest.send(bravo).empty());

  Device menu{pair.ether};
  menu.send({{"type", "resume"},
             {"protocol", 1},
             {"token", pair.host.last("welcome")["token"]},
             {"glance", true}});
  CHECK(menu.last("table")["turn"] == 0);
  CHECK(menu.is_closed());
  CHECK(pair.host.play("draw").empty());
}

}  // namespace
}  // namespace pyramides::testing
