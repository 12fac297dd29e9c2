#include "rules/lists.hpp"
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
    Rect room = frame(page, {760, 776}, page.tr("Who is playing?"));
    done_button(page, room.cut_bottom(84, 14).at_most(300, 84));

    Rect head = room.cut_top(112, 10);
    const Rect face = head.cut_left(112, 20);
    {
      const double changing = page.change("look", name_of(player, page.tr) + key_of(player.animal) +
                                                      key_of(player.colour))
                                  .progress;
      const Group bouncing{
          page, {.zoom = 1 + page.lively(0.1 * ui::hump(changing)), .pivot = face.centre()}};
      draw_avatar(page, player, face, true);
    }
    text_button(page,
                {.id = "name",
                 .rect = head.cut_right(290, 14).at_most(290, 76),
                 .label = player.name.empty() ? page.tr("Add a name") : page.tr("Change the name"),
                 .on_tap = [this] { context_.show(name_dialog(context_, seat_)); },
                 .refusal = player.bot ? page.tr("A computer player has its own name.") : ""},
                "pencil");
    draw_name(page, player, head, {.size = 48, .align = Align::Left});

    characters(page, room.cut_bottom(170, 6), player);
    const auto places = grid(room, 2 * looks, looks, 10);
    for (int look = 0; look < looks; ++look) {
      const auto animal = static_cast<Animal>(look);
      choice(page, animal, !player.bot && animal == player.animal, places[look],
             [&](const Rect& rect) { page.sprite("animals/" + key_of(animal), rect); });
      const auto colour = static_cast<SeatColour>(look);
      choice(page, colour, colour == player.colour, places[looks + look],
             [&](const Rect& rect) { page.panel(rect.scaled(0.8), disc_of(colour, rect.w)); });
    }
  }

 private:
  void characters(Page& page, Rect room, const Player& player) {
    page.label("computer", page.tr("Or let the computer play"), room.cut_top(36, 6),
               {.size = 26, .colour = theme::mist});
    const auto places = grid(room, count_of(level_names), count_of(level_names), 12);
    for (int rank = 0; rank < count_of(level_names); ++rank) {
      const auto level = static_cast<Level>(rank);
      Rect inside = places[rank].inset(8);
      const Group touched{
          page,
          tile(page, {.id = to_text(level),
                      .rect = places[rank],
                      .label = name_of(level, page.tr),
                      .on_tap = [this, level] { context_.plan.players.at(seat_).bot = level; },
                      .checked = player.bot == level})};
      const Rect stars = inside.cut_bottom(26).at_most(28 * (rank + 1), 26);
      for (const Rect& star : grid(stars, rank + 1, rank + 1, 2))
        page.sprite("effects/star", star.fit(1));
      page.sprite("characters/" + to_text(level), inside.fit(1));
      tick(page, Rect::around(places[rank].at(1, 0) + Vec{-10, 10}, 36),
           page.fade(to_text(level) + "/lit", player.bot == level));
    }
  }

  template <class Trait, class Illustrate>
  void choice(Page& page, Trait trait, bool chosen, const Rect& place, Illustrate illustrate) {
    const Rect rect = place.fit(1);
    const Group touched{page,
                        tile(page, {.id = key_of(trait),
                                    .rect = rect,
                                    .label = name_of(trait, page.tr),
                                    .on_tap = [this, trait] { context_.plan.give(seat_, trait); },
                                    .checked = chosen})};
    illustrate(rect.inset(8));
    tick(page, Rect::around(rect.at(1, 0) + Vec{-10, 10}, 36),
         page.fade(key_of(trait) + "/lit", chosen));
  }

  Seat seat_;
};

}  // namespace

ScenePtr player_dialog(Context& context, Seat seat) {
  return std::make_unique<PlayerDialog>(context, seat);
}

}  // namespace pyramides::scenes
