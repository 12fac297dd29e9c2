#include "gallery/tour.hpp"

#include "gallery/guide.hpp"

namespace pyramides::testing {

void tour(RigOptions options, bool long_names, const Visit& visit) {
  options.motion.speed = ui::Speed::Normal;
  Rig rig{options};
  rig.frame_seconds = 0.25;
  const std::array names{"Marie-Amélie", "WWWWWWWWWWWW", "Grand-maman!", "Maximilienne",
                         "Anne-Lucille"};
  for (int seat = 0; long_names && seat < count_of(names); ++seat)
    rig.household.plan.players[seat].name = names[seat];

  const Guide guide{rig, visit};
  for (const auto part :
       {tour_menus, tour_ramses, tour_pyramidsis, tour_ramses_helps, tour_adventures, tour_learning,
        tour_family, tour_child, tour_league, tour_online})
    part(guide);
}

}  // namespace pyramides::testing
