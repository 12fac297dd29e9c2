#pragma once

#include "rules/game.hpp"
#include "rules/pyramidsis/names.hpp"
#include "rules/pyramidsis/state.hpp"

/// Pyramidsis and its variants. docs/rules.md is the specification.
namespace pyramides::pyramidsis {

std::vector<Card> deck(const Options& options);
/// `deal` and `start` throw RuleError if the options are out of range; `start` also if the deal
/// does not match the deck.
Deal deal(const Options& options, Seed seed);
Deal deal_with(const Options& options, Rng rng);
State start(const Options& options, const Deal& dealt);

std::optional<Card> card_at(const Table& table, Place place);
/// By level, then x.
std::vector<Place> free_places(const Table& table);
/// What `card` would score on the free `place`, with the bonuses in force.
int points(const Table& table, Card card, Place place);

/// The seats with the highest score.
std::vector<Seat> leaders(const std::vector<int>& scores);

std::vector<Action> legal(const State& state);
/// Lists no card that the view does not show.
std::vector<Action> legal(const View& seen);
inline std::optional<Action> forced(const View& /*seen*/) { return std::nullopt; }

void apply(State& state, const Action& action, const Observer<Event, State>& observer);

View view(const State& state, Viewer viewer);
Event as_seen(const Event& event, const Options& options, Viewer viewer);
inline bool has_secrets(const Options& options) {
  return options.players > 1 && !options.open_hands;
}
inline bool undoable(const Event& event) { return std::holds_alternative<Laid>(event); }

struct Pyramidsis {
  using Options = pyramidsis::Options;
  using Deal = pyramidsis::Deal;
  using State = pyramidsis::State;
  using View = pyramidsis::View;
  using Action = pyramidsis::Action;
  using Event = pyramidsis::Event;
  static Action parse_action(std::string_view text) { return pyramidsis::parse_action(text); }

  static constexpr int fewest_players = 1;
  static constexpr int most_players = max_players;
  static constexpr bool has_return_match = true;
  static constexpr bool has_round_table = false;
  static void set_players(Options& options, int players) { options.players = players; }
};
static_assert(Game<Pyramidsis>);

}  // namespace pyramides::pyramidsis
