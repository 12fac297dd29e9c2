#pragma once

#include <algorithm>

#include "rules/game.hpp"
#include "rules/ramses/action.hpp"
#include "rules/ramses/event.hpp"
#include "rules/ramses/names.hpp"
#include "rules/ramses/state.hpp"

/// Ramsès, junior, classic and together. docs/rules.md is the specification.
namespace pyramides::ramses {

int usual_target(Rules rules, int players);
/// The largest target with which the pile never lacks a treasure card.
int largest_target(int players);
int largest_target_for(Rules rules, int players);

std::vector<Card> deck(Rules rules);
Deal deal(const Options& options, Seed seed);
Deal deal_with(const Options& options, Rng rng);
/// Throws RuleError if the options are out of range, or the deal does not match the deck.
State start(const Options& options, const Deal& dealt);

std::optional<Refusal> refusal(const View& table, Action action);
std::vector<Action> legal(const View& table);
inline std::vector<Action> legal(const State& state) { return legal(state.open); }

/// What the seat to act must lift to win a card: the sought treasure, or his rival's stake.
std::optional<Treasure> wanted(const View& table);

/// What nobody needs to be asked for: the only option of a choice, or an errand's next card.
std::optional<Action> forced(const View& table);

/// The slides that move the pyramid of `cell` one step towards the gap, pushing the one between.
/// Empty unless the cell is in line with the gap.
std::vector<Action> push(Cell gap, Cell cell);

void apply(State& state, Action action, const Observer<Event, State>& observer);

inline View view(const State& state, Viewer /*viewer*/) { return state.open; }
inline Event as_seen(const Event& event, const Options& /*options*/, Viewer /*viewer*/) {
  return event;
}
inline bool has_secrets(const Options& /*options*/) { return false; }
inline bool undoable(const Event& event) { return std::holds_alternative<Slid>(event); }

struct Ramses {
  using Options = ramses::Options;
  using Deal = ramses::Deal;
  using State = ramses::State;
  using View = ramses::View;
  using Action = ramses::Action;
  using Event = ramses::Event;
  static Action parse_action(std::string_view text) { return ramses::parse_action(text); }

  static constexpr int fewest_players = min_players;
  static constexpr int most_players = max_players;
  static constexpr bool has_return_match = false;
  static constexpr bool has_round_table = true;
  static int fewest_players_for(const Options& options) {
    return options.rules == Rules::Together ? 1 : min_players;
  }
  /// A target that has become too large comes down.
  static void set_players(Options& options, int players) {
    options.players = players;
    if (options.target)
      options.target = std::min(*options.target, largest_target_for(options.rules, players));
  }
};
static_assert(Game<Ramses>);

}  // namespace pyramides::ramses
