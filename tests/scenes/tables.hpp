#pragma once

#include "rules/lists.hpp"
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

/// With 21 cards, seat 0 holds 1 2 3 4 5 5, seat 1 holds 1 1 1 1 1 2, and the starter is the 6.
inline void start_building(Rig& rig, const pyramidsis::Options& options = {.open_hands = true}) {
  rig.open(options, pyramidsis_deal(options, std::to_string(options.levels()),
                                    {options.cards == pyramidsis::full_deck ? "1 2 3 4 5 5" : ""}));
  rig.settle();
}

}  // namespace pyramides::testing
