#include "cli/codec.hpp"
#include "rules/lists.hpp"

namespace pyramides::cli {
namespace {

Json encode_table(const pyramidsis::Table& table) {
  Json pyramid = Json::array();
  for (const auto& [place, card] : table.pyramid) {
    pyramid.push_back({{"level", place.level}, {"x", place.x}, {"card", names(card)}});
  }
  const pyramidsis::Options& options = table.options;
  return {{"game", "pyramidsis"},
          {"cards", options.cards},
          {"ending", names(options.ending)},
          {"symbols", options.symbols},
          {"level_bonus", options.level_bonus},
          {"phase", table.over() ? "over" : "place"},
          {"turn", table.turn},
          {"laid", table.laid_this_turn},
          {"winners", table.winners},
          {"scores", table.scores},
          {"table", pyramid}};
}

}  // namespace

Match<pyramidsis::Pyramidsis> new_pyramidsis(const Fields& request) {
  request.allow_only({"cmd", "game", "players", "seed", "cards", "ending", "symbols", "level_bonus",
                      "open_hands", "hand", "open_pile", "first", "setup"});
  const pyramidsis::Options options = read_pyramidsis_options(request);
  const Seed seed = request.seed();
  if (!request.has("setup")) return {options, seed};
  return {options, format::read_pyramidsis_deal({request.get("setup"), "setup"})};
}

Json encode(const pyramidsis::State& state) {
  Json whole = encode_table(state);
  whole["hands"] = names(state.hands);
  whole["pile"] = names(state.pile);
  return whole;
}

Json encode(const pyramidsis::View& seen) {
  Json part = encode_table(seen);
  part["hands"] = names(seen.hands);
  if (seen.options.open_pile) part["pile"] = names(seen.pile);
  part["pile_size"] = seen.pile_size;
  return part;
}

Json encode(const pyramidsis::Event& event) {
  using namespace pyramidsis;
  const Cases encoder{[](const Laid& e) -> Json {
                        return {{"type", "laid"},         {"seat", e.seat}, {"card", names(e.card)},
                                {"level", e.place.level}, {"x", e.place.x}, {"points", e.points}};
                      },
                      [](Drew e) -> Json {
                        return {{"type", "drew"}, {"seat", e.seat}, {"card", names(e.card)}};
                      },
                      [](Passed e) -> Json {
                        return {{"type", "passed"}, {"seat", e.seat}};
                      },
                      [](TurnBegan e) -> Json {
                        return {{"type", "turn"}, {"seat", e.seat}, {"phase", "place"}};
                      },
                      [](Ended e) -> Json {
                        return {{"type", "ended"}, {"complete", e.complete}};
                      }};
  return std::visit(encoder, event);
}

}  // namespace pyramides::cli
