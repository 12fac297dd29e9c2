#pragma once

#include "support/party.hpp"

namespace pyramides::testing {

using household::Trouble;
using pyramidsis::Pyramidsis;
using ramses::Ramses;

/// Zoé hosts and starts, and Mamie has joined.
struct SharedTable {
  explicit SharedTable(
      const std::function<void(household::Plan&)>& choose = [](auto& /*plan*/) {},
      ui::Speed speed = ui::Speed::Instant)
      : zoe{party.add("Zoé", {.motion = {speed}})}, mamie{party.add("Mamie", {.motion = {speed}})} {
    zoe.household.plan.options<Ramses>().target = 1;
    zoe.household.plan.options<Pyramidsis>().cards = pyramidsis::small_deck;
    choose(zoe.household.plan);
    party.tap(zoe, {"host"});
    party.seat(mamie, zoe);
  }

  void go_to_menu(Rig& rig) {
    rig.open(scenes::menu(rig.context));
    party.settle();
  }

  Party party;
  Rig& zoe;
  Rig& mamie;
};

inline void choose_duel(household::Plan& plan) { plan.game = GameKind::Pyramidsis; }
inline auto mentioning(const std::string& part) {
  return [part](const std::string& text) { return text.find(part) != std::string::npos; };
}
inline int heard(const Rig& rig, const std::string& sound) { return copies_in(rig.sounds, sound); }

}  // namespace pyramides::testing
