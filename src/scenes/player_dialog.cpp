#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class PlayerDialog : public Dialog {
 public:
  PlayerDialog(Context& context, Seat seat) : Dialog{context, "player"}, seat_{seat} {}

  void build(Page& page) override {
    const Player& player = context_.plan.players.at(seat_);
    Rect room = frame(page, {760, 720}, page.tr("Who is playing?"));
    done_button(page, room.cut_bottom(88, 24).at_most(300, 88));

    Rect head = room.cut_top(170, 24).inset(30, 0);
    const Rect face = head.cut_left(170, 30);
    {
      const double changing =
          page.change("look", key_of(player.animal) + key_of(player.colour)).progress;
      const Group bouncing{
          page, {.zoom = 1 + page.lively(0.1 * ui::hump(changing)), .pivot = face.centre()}};
      draw_avatar(page, player, face, true);
    }
    draw_name(page, player, head.cut_top(78, 8), {.size = 54});
    text_button(page,
                {.id = "name",
                 .rect = head.at_most(360, 76),
                 .label = player.name.empty() ? page.tr("Add a name") : page.tr("Change the name"),
                 .on_tap = [this] { context_.show(name_dialog(context_, seat_)); }},
                "pencil");

    const auto places = grid(room, 2 * looks, looks, 12);
    for (int look = 0; look < looks; ++look) {
      const auto animal = static_cast<Animal>(look);
      choice(page, animal, player.animal, places[look],
             [&](const Rect& rect) { page.sprite("animals/" + key_of(animal), rect); });
      const auto colour = static_cast<SeatColour>(look);
      choice(page, colour, player.colour, places[looks + look],
             [&](const Rect& rect) { page.panel(rect.scaled(0.8), disc_of(colour, rect.w)); });
    }
  }

 private:
  template <class Trait, class Illustrate>
  void choice(Page& page, Trait trait, Trait chosen, const Rect& place, Illustrate illustrate) {
    const Rect rect = place.fit(1);
    const Group touched{page,
                        tile(page, {.id = key_of(trait),
                                    .rect = rect,
                                    .label = name_of(trait, page.tr),
                                    .on_tap = [this, trait] { context_.plan.give(seat_, trait); },
                                    .checked = trait == chosen})};
    illustrate(rect.inset(8));
    tick(page, Rect::around(rect.at(1, 0) + Vec{-10, 10}, 36),
         page.fade(key_of(trait) + "/lit", trait == chosen));
  }

  Seat seat_;
};

}  // namespace

ScenePtr player_dialog(Context& context, Seat seat) {
  return std::make_unique<PlayerDialog>(context, seat);
}

}  // namespace pyramides::scenes
