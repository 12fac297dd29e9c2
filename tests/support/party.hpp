#pragma once

#include <deque>

#include "support/random_move.hpp"
#include "support/rig.hpp"

namespace pyramides::testing {

/// Several rigs on one ether.
class Party {
 public:
  explicit Party(std::shared_ptr<Ether> its_ether = std::make_shared<Ether>())
      : ether{std::move(its_ether)} {}

  /// A page, whose only member has that name.
  Rig& add(const std::string& name, RigOptions options = {}) {
    options.ether = ether;
    options.is_a_desktop = false;
    options.launch = static_cast<Seed>(rigs.size() + 10);
    Rig& rig = own_.emplace_back(options);
    rig.frame_seconds = 0.25;
    Player player = usual_player(count_of(rigs));
    player.name = name;
    player.age = Age::GrownUp;
    rig.household.plan.players[0] = rig.enrol(player);
    rigs.push_back(&rig);
    return rig;
  }

  /// Until every screen waits for a person.
  void settle() {
    for (int calm = 0; calm < 2;) {
      const double before = ether->now();
      for (Rig* rig : rigs) {
        rig->step(0, {});
        if (rig->frame.moving && !rig->stage.resting()) rig->step(rig->frame_seconds, {});
        rig->settle();
      }
      calm = ether->now() == before ? calm + 1 : 0;
    }
  }
  void wait(double seconds) {
    for (const double until = ether->now() + seconds; ether->now() < until;) {
      for (Rig* rig : rigs) {
        rig->ages_the_ether = rig == rigs.front();
        rig->step(0.1, {});
        rig->ages_the_ether = true;
      }
    }
    settle();
  }
  void tap(Rig& rig, std::initializer_list<std::string> ids) {
    for (const std::string& id : ids) {
      rig.touch(id);
      settle();
    }
  }

  /// From its menu, with `button` as its answer to who is playing.
  void knock(Rig& rig, const Rig& host, const std::string& button = "done") {
    tap(rig, {"tables"});
    if (rig.scene() == "tables") tap(rig, {"code"});
    rig.send({ui::Typed{host.online.visit()->code()}});
    tap(rig, {"done", button});
  }
  void seat(Rig& rig, Rig& host, const std::string& button = "done") {
    knock(rig, host, button);
    tap(host, {"admit"});
  }

  /// Null if nobody can move.
  [[nodiscard]] Rig* mover() const {
    const auto found = std::find_if(rigs.begin(), rigs.end(),
                                    [](const Rig* rig) { return !rig->enabled_moves().empty(); });
    return found != rigs.end() ? *found : nullptr;
  }
  /// Random taps, until the results or so many taps.
  void play(int taps = 100'000) {
    for (; taps > 0 && mover() != nullptr; --taps)
      tap(*mover(), {random_move(mover()->stage, dice_)});
  }

  std::shared_ptr<Ether> ether;
  std::vector<Rig*> rigs;

 private:
  std::deque<Rig> own_;
  Rng dice_{5};
};

}  // namespace pyramides::testing
