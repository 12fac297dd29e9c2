#include "cli/codec.hpp"
#include "rules/lists.hpp"

namespace pyramides::cli {
namespace {

Json encode_stake(const ramses::Stake& stake) {
  return {{"seat", stake.seat}, {"treasure", names(stake.treasure)}, {"borrowed", stake.borrowed}};
}

Json stake_event(const char* type, const ramses::Stake& stake, const Json& more = Json::object()) {
  Json event{{"type", type}};
  event.update(encode_stake(stake));
  event.update(more);
  return event;
}

}  // namespace

Match<ramses::Ramses> new_ramses(const Fields& request) {
  const ramses::Options options = read_ramses_options(request);
  request.allow_only({"cmd", "game", "rules", "players", "seed", "target", "first", "setup"});
  if (!request.has("setup")) return {options, request.seed()};
  const Fields setup{request.get("setup"), "setup"};
  setup.allow_only({"board", "pile"});
  return {options, read_ramses_deal(setup, request.seed())};
}

Json encode(const ramses::View& table) {
  Json stakes = Json::array();
  for (const auto& stake : table.stakes) stakes.push_back(encode_stake(stake));
  return {{"game", "ramses"},
          {"rules", names(table.rules)},
          {"target", table.target},
          {"phase", names(table.phase)},
          {"turn", table.turn},
          {"owner", table.owner},
          {"winners", table.winners},
          {"hands", names(table.hands)},
          {"sought", names(table.sought)},
          {"scarabs", table.scarabs},
          {"gap", table.gap},
          {"uncovered", names(table.uncovered)},
          {"pile_size", table.pile_size},
          {"action_card", names(table.action_card)},
          {"stakes", stakes},
          {"named", names(table.named)},
          {"discards", names(table.discards)}};
}

Json encode(const ramses::State& state) {
  Json whole = encode(state.open);
  whole["board"] = names(state.board);
  whole["pile"] = names(state.pile);
  return whole;
}

Json encode(const ramses::Event& event) {
  using namespace ramses;
  const Cases encoder{
      [](Drew e) -> Json {
        return {{"type", "drew"}, {"seat", e.seat}, {"card", names(e.card)}};
      },
      [](Slid e) -> Json {
        return {{"type", "slid"}, {"seat", e.seat}, {"from", e.from}, {"to", e.to}};
      },
      [](Lifted e) -> Json {
        return {{"type", "lifted"},
                {"seat", e.seat},
                {"cell", e.cell},
                {"treasure", names(e.treasure)},
                {"decisive", e.decisive}};
      },
      [](Covered e) -> Json {
        return {{"type", "covered"}, {"cell", e.cell}};
      },
      [](Found e) -> Json {
        return {{"type", "found"}, {"seat", e.seat}, {"treasure", names(e.treasure)}};
      },
      [](ScarabUsed e) -> Json {
        return {{"type", "scarab_used"}, {"seat", e.seat}};
      },
      [](Staked e) { return stake_event("staked", e.stake); },
      [](StakeReplaced e) {
        return stake_event("stake_replaced", e.stake, {{"former", names(e.former)}});
      },
      [](DuelWon e) {
        return stake_event("duel_won", e.lost, {{"winner", e.winner}});
      },
      [](StakeReturned e) { return stake_event("stake_returned", e.stake); },
      [](Announced e) -> Json {
        return {{"type", "announced"}, {"seat", e.seat}, {"treasure", names(e.treasure)}};
      },
      [](Stung e) -> Json {
        return {{"type", "stung"}, {"seat", e.seat}};
      },
      [](Spared) -> Json {
        return {{"type", "spared"}};
      },
      [](Gave e) -> Json {
        return {{"type", "gave"},
                {"from", e.from ? Json(*e.from) : Json{}},
                {"to", e.to},
                {"treasure", names(e.treasure)}};
      },
      [](Mixed) -> Json {
        return {{"type", "mixed"}};
      },
      [](Discarded e) -> Json {
        return {{"type", "discarded"}, {"card", names(e.card)}};
      },
      [](Prompted e) -> Json {
        return {{"type", "turn"}, {"seat", e.seat}, {"phase", names(e.phase)}};
      },
      [](Ended e) -> Json {
        return {{"type", "ended"}, {"winner", e.winner}};
      }};
  return std::visit(encoder, event);
}

}  // namespace pyramides::cli
