#include "cli/serve.hpp"

#include <istream>
#include <ostream>
#include <variant>

#include "ai/bots.hpp"
#include "cli/request.hpp"
#include "format/record.hpp"
#include "rules/notation.hpp"

namespace pyramides::cli {
namespace {

using format::Codec;
using format::Fields;
using format::FormatError;
using format::Json;

template <Game G>
Json position(const Match<G>& match, const Json& events) {
  return {{"ok", true},
          {"state", Codec<G>::encode_state(match)},
          {"legal", format::names(legal(match.state()))},
          {"events", events}};
}

template <Game G>
Json play(Match<G>& match, const Fields& request) {
  request.allow_only({"cmd", "action"});
  Json events = Json::array();
  match.play(
      G::parse_action(request.text("action")),
      [&](const auto& event, const auto& /*state*/) { events.push_back(format::encode(event)); });
  return position(match, events);
}

template <Game G>
Json show(const Match<G>& match, const Fields& request) {
  request.allow_only({"cmd", "seat"});
  const auto seat = request.number("seat");
  if (!seat) throw FormatError{"'seat' is missing"};
  notation::require_between(*seat, 0, match.options().players - 1, "seat");
  return {{"ok", true}, {"view", format::encode(view(match.state(), seat))}};
}

int read_strength(const Fields& request) {
  if (!request.has("strength"))
    return strength_of(notation::named<Level>(request.text("level"), level_names, "level"));
  if (request.has("level")) throw FormatError{"give 'level' or 'strength', not both"};
  return request.between("strength", 0, full_strength);
}

template <Game G>
Json suggest(const Match<G>& match, const Fields& request) {
  request.allow_only({"cmd", "level", "seed", "strength"});
  const int strength = read_strength(request);
  const auto table = view(match.state(), {});
  if (has_ended(table)) throw FormatError{"the game is over"};
  const Question<G> question{
      .knowledge = match.knowledge(table.turn), .seed = request.seed(), .strength = strength};
  const auto advice = ai::bots().think(level_at(strength), question)->finish();
  return {{"ok", true}, {"action", to_text(advice.action)}};
}

Record new_game(const Fields& request) {
  Record record{with_game(read_game(request, request), [&request]<Game G>(G /*game*/) -> AnyMatch {
    return Codec<G>::read_new(request);
  })};
  for (Seat seat = 0; seat < count_of(record.scores()); ++seat)
    record.seats.push_back(usual_player(seat));
  record.seed = request.seed();
  return record;
}

/// Keeps the game from one request to the next.
class Responder {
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
    // It belongs to a screen, and the next action would belie it.
    game.bookmark = {};
    game_ = std::move(game);
    return std::visit([](const auto& match) { return position(match, Json::array()); },
                      game_->match);
  }

  std::optional<Record> game_;
};

}  // namespace

void serve(std::istream& input, std::ostream& output) {
  Responder responder;
  RequestReader reader{input};
  while (output) {
    Json reply;
    try {
      const auto request = reader.next();
      if (!request) return;
      reply = responder.answer({*request, "a request"});
    } catch (const std::invalid_argument& error) {
      reply = {{"ok", false}, {"error", error.what()}};
    }
    output << reply.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n' << std::flush;
  }
}

}  // namespace pyramides::cli
