#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>

#include "gallery/tour.hpp"
#include "rules/lists.hpp"

namespace pyramides::testing {

/// What each part of the tour needs to walk one rig, and to stop at a screen.
class Guide {
 public:
  Guide(Rig& rig, const Visit& visit) : rig_{rig}, visit_{visit} {}

 protected:
  void show(const std::string& screen) { visit_(screen, rig_); }

  void taps(std::initializer_list<const char*> ids) {
    for (const char* id : ids) rig_.tap(id);
  }

  void show_after(const std::string& sound, double seconds, const std::string& screen) {
    rig_.wait_for(sound);
    rig_.wait(seconds);
    show(screen);
  }

  /// Lays the lowest card on the first free place, and stops before the last tap's animation.
  void lay_one() {
    if (rig_.has("ready")) rig_.tap("ready");
    rig_.tap("card-0");
    const auto moves = rig_.enabled_moves();
    rig_.touch(*std::find_if(moves.begin(), moves.end(),
                             [](const std::string& id) { return id.starts_with("place"); }));
  }

  void lay(int cards) {
    for (int card = 0; card < cards; ++card) {
      lay_one();
      rig_.settle();
    }
  }

  Rig& rig_;

 private:
  const Visit& visit_;
};

// The parts, in their order. Each goes on from the household that the last one left.
void tour_menus(const Guide& guide);
void tour_ramses(const Guide& guide);
void tour_pyramidsis(const Guide& guide);
void tour_ramses_helps(const Guide& guide);
void tour_adventures(const Guide& guide);
void tour_learning(const Guide& guide);
void tour_family(const Guide& guide);
void tour_child(const Guide& guide);
void tour_league(const Guide& guide);
void tour_online(const Guide& guide);

}  // namespace pyramides::testing
