#include "scenes/parts/ages.hpp"

#include "household/ages.hpp"
#include "scenes/parts/faces.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

void age_tiles(Page& page, const std::vector<Rect>& places, const Player& player, Role role,
               const std::function<void(const Player&)>& choose) {
  for (const Age age : all_ages) {
    const bool is_his = !player.bot && player.age == age;
    // The same age again leaves what he has changed since.
    const Player aged = as_person(is_his ? player : household::with_age(player, age));
    const Node node{.id = "age-" + to_text(age),
                    .rect = places.at(static_cast<int>(age)),
                    .label = name_of(age, page.tr),
                    .role = role,
                    .on_tap = [choose, aged] { choose(aged); },
                    .checked = is_his};
    const Group touched{page, tile(page, node)};
    Rect room = node.rect.inset(space::hair, space::tight);
    if (room.h > 200 && room.w > 170)
      page.text(node.label, room.cut_bottom(60, space::hair), {.size = font::body});
    // A figure fills only the middle of its square.
    page.sprite("ages/" + to_text(age),
                Rect::around(room.centre(), std::min(room.h, room.w * 1.35)));
    tick(page, Rect::around(node.rect.at(1, 0) + Vec{-10, 10}, 36),
         page.fade(node.id + "/lit", is_his));
  }
}

}  // namespace pyramides::scenes
