#include "soak/wire_readers.hpp"

#include <sstream>

#include "ai/bots.hpp"
#include "match/result.hpp"
#include "online/device.hpp"
#include "remote/client.hpp"

namespace pyramides::testing {
namespace {

/// The first round of a short game of each kind, or all of it.
void record_games(const std::function<void(Pair&)>& keep) {
  for (const char* options :
       {R"({"game":"ramses","target":1})", R"({"game":"ramses","rules":"classic","target":1})",
        R"({"game":"ramses","rules":"together","daylight":2})",
        R"({"game":"ramses","rules":"grand","cards":12,"sandstorms":true})",
        R"({"game":"pyramidsis","cards":15,"ending":"empty-hand","hand":2})",
        R"({"game":"pyramidsis","open_pile":true,"symbols":true})"}) {
    for (const Seed seed : {1, 2, 3}) {
      Pair pair{Json::parse(options)};
      pair.guest.send({{"type", "say"}, {"what", "boo"}});
      Rng dice{seed};
      for (int move = 0; move < 14 && !pair.host.last("update").contains("record"); ++move) {
        const Json legal = pair.mover().last("update")["legal"];
        pair.mover().play(dice.below(2) == 0 ? legal.back() : dice.pick(legal));
        if (move == 3) pair.mover().undo();
      }
      keep(pair);
    }
  }
}

void feed_server(const std::string& bytes) {
  Ether ether;
  // A search would take all of the fuzzer's time.
  ether.holds_thinking = true;
  std::array routes{std::make_shared<Ether::Route>(), std::make_shared<Ether::Route>(),
                    std::make_shared<Ether::Route>()};
  std::array<std::unique_ptr<remote::Socket>, routes.size()> sockets;
  std::istringstream lines{bytes};
  for (std::string line; std::getline(lines, line);) {
    if (line == "!") ether.restart();
    if (line == "#") ether.disk_is_full = !ether.disk_is_full;
    const std::size_t who = line.empty() ? 0 : static_cast<unsigned char>(line[0]) % routes.size();
    if (line.size() < 2 || !sockets[who] || sockets[who]->receive().end)
      sockets[who] = ether.ports(routes[who]).connect({});
    if (line.size() >= 2) sockets[who]->send(line.substr(1));
    // Messages after a space share one round.
    if (!line.ends_with(' ')) ether.step(0.5);
  }
  // Whatever it has stored must load, and whatever it has said must read.
  ether.restart();
  for (const auto& route : routes) {
    for (const std::string& text : route->heard) wire::read_reply(text);
  }
}

class Recital : public remote::Socket {
 public:
  explicit Recital(std::istream& lines) : lines_{lines} {}

  void send(const std::string& /*text*/) override {}
  News receive() override {
    std::string line;
    if (!std::getline(lines_, line) || line.empty()) return {.end = End::Cut};
    return {{line}};
  }

 private:
  std::istream& lines_;
};

/// As a table would: it shows what has come, asks for a hint, and plays it. True at the end.
template <Game G>
bool use(referee::Link<G>& link) {
  while (link.poll()) {
  }
  const referee::Position<G> now = link.opening().position;
  if (now.awaits_handover) link.hand_over();
  if (const auto knowledge = link.knowledge();
      knowledge && !link.has_news() && now.revision % 2 == 0)
    link.submit(now.revision,
                {ai::bots().think(Level::Apprentice, Question<G>{*knowledge})->finish().action});
  return now.over() && link.revealed();
}

void feed_device(const std::string& bytes) {
  std::istringstream lines{bytes};
  household::Outings outings;
  remote::Client client{
      {.connect = [&lines](const auto& /*server*/) { return std::make_unique<Recital>(lines); },
       .page_server = remote::Address{}},
      outings};
  const household::VisitPtr visit = client.join({}, "123456", {});
  std::shared_ptr<household::SharedGame> game;
  std::optional<referee::AnyLink> link;
  for (double now = 0; lines && visit->line() != household::Visit::Line::Ended; now += 0.1) {
    client.step(now);
    visit->take_saying();
    if (visit->game() != game) {
      link.reset();
      if ((game = visit->game())) link = game->link();
    }
    if (link && std::visit([](const auto& one) { return use(*one); }, *link))
      result_of(game->conclude(), 0);
  }
}

}  // namespace

Reader server_reader() {
  Reader reader{"server", feed_server};
  record_games([&reader](Pair& pair) {
    const auto& [host, guest] = std::tie(pair.host.route->sent, pair.guest.route->sent);
    std::string lines = "0" + host[0] + "\n1" + guest[0] + "\n0" + host[1] + "\n0" + host[2] + "\n";
    std::multimap<int, std::string> moves;
    for (const auto& [sign, sent] : {std::pair{"0", &host}, std::pair{"1", &guest}}) {
      for (const std::string& text : *sent)
        moves.emplace(Json::parse(text).value("revision", 0), sign + text);
    }
    for (auto move = moves.upper_bound(0); move != moves.end(); ++move)
      lines += move->second + '\n';
    const Json resume{{"type", "resume"},
                      {"protocol", 1},
                      {"token", pair.guest.last("welcome")["token"]},
                      {"since", 2}};
    reader.seeds.push_back(lines + "2" + resume.dump() + R"(
0{"type":"seat","seat":1,"player":{"computer":"scribe"}}
#
0{"type":"hint"}
#
0{"type":"choose","options":{"game":"pyramidsis"},"return_match":true}
0{"type":"remove-seat","seat":1}
2{"type":"say","what":"oops"}
2{"type":"leave"}
0{"type":"start"}
!
)");
  });
  return reader;
}

Reader device_reader() {
  Reader reader{"device", feed_device};
  record_games([&reader](Pair& pair) {
    std::string& lines = reader.seeds.emplace_back();
    for (const std::string& text :
         (reader.seeds.size() % 2 == 0 ? pair.host : pair.guest).route->heard)
      lines += text + '\n';
  });
  return reader;
}

}  // namespace pyramides::testing
