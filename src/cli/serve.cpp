#include "cli/serve.hpp"

#include <istream>
#include <ostream>
#include <variant>

#include "ai/bots.hpp"
#include "cli/codec.hpp"
#include "cli/request.hpp"
#include "rules/notation.hpp"
#include "rules/pyramidsis/par.hpp"

namespace pyramides::cli {
namespace {

template <Game G>
Json position(const Match<G>& match, const Json& events) {
  Json reply{{"ok", true},
             {"state", encode(match.state())},
             {"legal", names(legal(match.state()))},
             {"events", events}};
  if constexpr (std::is_same_v<G, pyramidsis::Pyramidsis>) {
    if (match.options().players == 1 && match.state().over()) {
      const auto best = par(match.options(), match.dealt());
      reply["state"]["par"] = {{"score", best.score}, {"proven", best.proven}};
    }
  }
  return reply;
}

template <Game G>
Json play(Match<G>& match, const Fields& request) {
  request.allow_only({"cmd", "action"});
  Json events = Json::array();
  match.play(G::parse_action(request.text("action")),
             [&](const auto& event, const auto& /*state*/) { events.push_back(encode(event)); });
  return position(match, events);
}

template <Game G>
Json show(const Match<G>& match, const Fields& request) {
  request.allow_only({"cmd", "seat"});
  const auto seat = request.number("seat");
  if (!seat) throw FormatError{"'seat' is missing"};
  notation::require_between(*seat, 0, match.options().players - 1, "seat");
  return {{"ok", true}, {"view", encode(view(match.state(), seat))}};
}

template <Game G>
Json suggest(const Match<G>& match, const Fields& request) {
  request.allow_only({"cmd", "level", "seed"});
  const auto level = notation::named<Level>(request.text("level"), level_names, "level");
  const auto table = view(match.state(), {});
  if (!table.winners.empty()) throw FormatError{"the game is over"};
  const Question<G> question{match.knowledge(table.turn), request.seed()};
  return {{"ok", true}, {"action", to_text(ai::bots().think(level, question)->finish().action)}};
}

Record new_game(const Fields& request) {
  const GameKind game = read_game(request, request);
  Record record{game == GameKind::Ramses  ? AnyMatch{new_ramses(request)}
                : game == GameKind::Grand ? AnyMatch{new_grand(request)}
                                          : new_pyramidsis(request)};
  for (Seat seat = 0; seat < count_of(record.scores()); ++seat)
    record.seats.push_back(usual_player(seat));
  record.seed = request.seed();
  return record;
}

class Server {
 public:
  Json answer(const Fields& request) {
    enum class Command { New, Play, View, Suggest, Record, Load };
    constexpr std::array<std::string_view, 6> commands{"new",     "play",   "view",
                                                       "suggest", "record", "load"};
    const auto command = notation::named<Command>(request.text("cmd"), commands, "command");
    if (command == Command::New) return begin(new_game(request));
    if (command == Command::Load) {
      request.allow_only({"cmd", "record"});
      return begin(format::read_record(request.get("record")));
    }
    if (!game_) throw FormatError{"there is no game yet: send 'new' or 'load' first"};
    if (command == Command::Record) {
      request.allow_only({"cmd"});
      return {{"ok", true}, {"record", format::encode(*game_)}};
    }
    return std::visit(
        [&](auto& match) {
          if (command == Command::Play) return play(match, request);
          return command == Command::View ? show(match, request) : suggest(match, request);
        },
        game_->match);
  }

 private:
  Json begin(Record game) {
    game_ = std::move(game);
    return std::visit([](const auto& match) { return position(match, Json::array()); },
                      game_->match);
  }

  std::optional<Record> game_;
};

}  // namespace

void serve(std::istream& input, std::ostream& output) {
  Server server;
  RequestReader reader{input};
  while (output) {
    Json reply;
    try {
      const auto request = reader.next();
      if (!request) return;
      reply = server.answer({*request, "a request"});
    } catch (const std::invalid_argument& error) {
      reply = {{"ok", false}, {"error", error.what()}};
    }
    output << reply.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
  }
}

}  // namespace pyramides::cli
