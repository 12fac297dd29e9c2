#pragma once

#include "rules/game.hpp"
#include "rules/grand/state.hpp"

/// Grand Ramsès, with its 47 pyramids. docs/rules.md is the specification.
namespace pyramides::grand {

// The protocol's words. Each `parse_` function throws RuleError on an unknown one.
std::string to_text(Treasure treasure);
std::string to_text(Card card);
std::string to_text(Phase phase);
std::string to_text(Action action);
Treasure parse_treasure(std::string_view word);
Card parse_card(std::string_view word);
Action parse_action(std::string_view text);
/// Turns on one word of `--variants`.
void add_variant(Options& options, std::string_view word);

/// In the order of their numbers.
const std::vector<Cell>& neighbours(Cell cell);

/// `deal` and `start` throw RuleError if the options are out of range; `start` also if the rules
/// would not keep the deal.
Deal deal(const Options& options, Seed seed);
Deal deal_with(const Options& options, Rng rng);
State start(const Options& options, const Deal& dealt);

std::vector<Action> legal(const View& table);
inline std::vector<Action> legal(const State& state) { return legal(state.open); }
inline std::optional<Action> forced(const View& /*table*/) { return std::nullopt; }

void apply(State& state, Action action, const Observer<Event, State>& observer);

inline View view(const State& state, Viewer /*viewer*/) { return state.open; }
inline Event as_seen(const Event& event, const Options& /*options*/, Viewer /*viewer*/) {
  return event;
}
inline bool has_secrets(const Options& /*options*/) { return false; }
/// Every slide uncovers something.
inline bool undoable(const Event& /*event*/) { return false; }

struct Grand {
  using Options = grand::Options;
  using Deal = grand::Deal;
  using State = grand::State;
  using View = grand::View;
  using Action = grand::Action;
  using Event = grand::Event;
  static Action parse_action(std::string_view text) { return grand::parse_action(text); }

  static constexpr int fewest_players = 1;
  static constexpr int most_players = max_players;
  static constexpr bool has_return_match = false;
  static constexpr bool has_round_table = true;
  static void set_players(Options& options, int players) { options.players = players; }
};
static_assert(Game<Grand>);

}  // namespace pyramides::grand
