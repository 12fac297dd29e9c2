#include "cli/codec.hpp"
#include "rules/lists.hpp"

namespace pyramides::cli {

Match<grand::Grand> new_grand(const Fields& request) {
  request.allow_only(
      {"cmd", "game", "rules", "players", "seed", "cards", "sandstorms", "first", "setup"});
  const grand::Options options = read_grand_options(request);
  const Seed seed = request.seed();
  if (!request.has("setup")) return {options, seed};
  return {options, format::read_grand_deal({request.get("setup"), "setup"})};
}

Json encode(const grand::View& table) {
  return {{"game", "ramses"},
          {"rules", "grand"},
          {"cards", table.options.cards},
          {"sandstorms", table.options.sandstorms},
          {"phase", names(table.phase)},
          {"turn", table.turn},
          {"winners", table.winners},
          {"hands", names(table.hands)},
          {"scores", table.scores},
          {"mistakes", table.mistakes},
          {"sought", names(table.sought)},
          {"gap", table.gap},
          {"shown", names(table.shown)},
          {"pile_size", table.pile_size}};
}

Json encode(const grand::State& state) {
  Json whole = encode(state.open);
  whole["board"] = names(state.floor);
  whole["pile"] = names(state.pile);
  return whole;
}

Json encode(const grand::Event& event) {
  using namespace grand;
  const auto about = [](const char* type, Seat seat, const char* field, const Json& value) -> Json {
    return {{"type", type}, {"seat", seat}, {field, value}};
  };
  const Cases encoder{
      [](Stormed) -> Json {
        return {{"type", "sandstorm"}};
      },
      [&](Drew e) { return about("drew", e.seat, "card", names(e.card)); },
      [](Slid e) -> Json {
        return {{"type", "slid"},
                {"seat", e.seat},
                {"from", e.from},
                {"to", e.to},
                {"floor", names(e.floor)}};
      },
      [&](Missed e) { return about("missed", e.seat, "treasure", names(e.treasure)); },
      [&](Found e) { return about("found", e.seat, "card", names(e.card)); },
      [&](Prompted e) { return about("turn", e.seat, "phase", names(e.phase)); },
      [](Ended) -> Json {
        return {{"type", "ended"}};
      }};
  return std::visit(encoder, event);
}

}  // namespace pyramides::cli
