#pragma once

#include "format/record.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/rig.hpp"

namespace pyramides::testing {

inline const RigOptions at_normal_speed{.motion = {ui::Speed::Normal}};

/// Seat 0 has drawn the first card of `pile`, on the board of `ramses_deal`.
inline void start_search(Rig& rig, ramses::Rules rules = ramses::Rules::Junior,
                         std::string_view pile = "boat") {
  rig.open(ramses::Options{rules}, ramses_deal(rules, pile));
  rig.settle();
  rig.tap("draw");
}

/// Seat 0 has missed, and the computer is about to slide. The rig must be at normal speed.
inline void leave_the_search_to_the_apprentice(Rig& rig) {
  rig.household.plan.players[1].bot = Level::Apprentice;
  start_search(rig);
  rig.tap("pyramid-1");
  rig.touch("lift");
  rig.wait_for("turn");
  rig.wait(0.7);
}

/// The boat is sought and in the centre. Its lift leaves seat 0 one card from winning.
inline void be_about_to_ask_for_the_scarab(Rig& rig) {
  rig.open(ramses::Options{ramses::Rules::Classic, 2, 2},
           ramses_deal(ramses::Rules::Classic, "boat"));
  rig.settle();
  for (const char* id : {"draw", "pyramid-5"}) rig.tap(id);
}

/// With 21 cards, seat 0 holds 1 2 3 4 5 5, seat 1 holds 1 1 1 1 1 2, and the starter is the 6.
inline void start_building(Rig& rig, const pyramidsis::Options& options = {.open_hands = true}) {
  rig.open(options, pyramidsis_deal(options, std::to_string(options.levels()),
                                    {options.cards == pyramidsis::full_deck ? "1 2 3 4 5 5" : ""}));
  rig.settle();
}

/// The last game of one rig, through its file, in another.
inline void carry_over(const Rig& from, Rig& to) {
  to.shelf.add(format::read_record(format::encode(*from.shelf.games()[0].record)));
  to.wait(0.1);
  to.tap("continue");
}

/// Reads the numbers of the dialog that guards a deletion, and taps them.
inline void pass_the_gate(Rig& rig) {
  constexpr std::array<std::string_view, 9> digits{"one", "two",   "three", "four", "five",
                                                   "six", "seven", "eight", "nine"};
  std::string code = rig.node("code").label;
  std::erase(code, ',');
  for (const std::string_view word : notation::words(code))
    rig.tap("digit-" + std::to_string(1 + index_in(digits, word)));
}

}  // namespace pyramides::testing
