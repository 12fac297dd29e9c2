#pragma once

#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {

/// A game of Ramsès on the board of `ramses_deal`, played and read in the protocol's words.
struct RamsesGame {
  RamsesGame(ramses::Rules rules, int players, std::string_view top, std::string_view bottom = "")
      : state{start({rules, players}, ramses_deal(rules, top, bottom))} {}

  /// As if the seat had won these cards, which come from the pile, as near its end as possible.
  void holds(Seat seat, std::string_view names) {
    for (const std::string_view word : notation::words(names)) {
      const auto found =
          std::find(state.pile.rbegin(), state.pile.rend(), ramses::parse_card(word));
      state.open.hands[seat].push_back(treasure_on(*found));
      state.pile.erase(std::next(found).base());
      --state.open.pile_size;
    }
  }

  void play(std::string_view action) {
    events.clear();
    apply(state, ramses::parse_action(action),
          [this](const auto& event, const auto&) { events.push_back(event); });
  }

  [[nodiscard]] ramses::Cell cell_of(std::string_view treasure) const {
    return index_in(state.board, ramses::parse_treasure(treasure));
  }

  /// Slides the treasure to the centre, and lifts it.
  void fetch(std::string_view treasure) {
    for (const auto slide : way_to_centre(state.open.gap, cell_of(treasure))) play(to_text(slide));
    play("lift 4");
  }
  void lift(std::string_view treasure) { play("lift " + std::to_string(cell_of(treasure))); }

  /// "1 draw": the seat to act, and the phase.
  [[nodiscard]] std::string awaits() const {
    return std::to_string(state.open.turn) + " " + to_text(state.open.phase);
  }
  [[nodiscard]] std::string hand(Seat seat) const { return spelled(state.open.hands[seat]); }
  [[nodiscard]] std::string options() const { return spelled(legal(state), ", "); }
  [[nodiscard]] std::string pile_top(int cards) const {
    return spelled(std::vector(state.pile.begin(), state.pile.begin() + cards));
  }
  [[nodiscard]] std::string pile_bottom(int cards) const {
    return spelled(std::vector(state.pile.end() - cards, state.pile.end()));
  }
  [[nodiscard]] std::string stakes() const {
    std::string words;
    for (const auto& stake : state.open.stakes) {
      words += (words.empty() ? "" : ", ") + std::string{stake.borrowed ? "borrowed " : "own "} +
               to_text(stake.treasure);
    }
    return words;
  }

  ramses::State state;
  /// Of the last action.
  std::vector<ramses::Event> events;
};

inline constexpr auto junior = ramses::Rules::Junior;
inline constexpr auto classic = ramses::Rules::Classic;

}  // namespace pyramides::testing
