#include "scenes/online/entrances.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

using household::KnownTable;

/// The tables at which this device has a place.
class TablesScene : public SubScreen {
 public:
  explicit TablesScene(Context& context) : SubScreen{context, "tables", menu} {}

  void advance(double /*seconds*/) override { context_.online->look_in(); }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, page.tr("Our tables"));
    const auto buttons = grid(cut_button(room, screen.main_button, 860), 2, 2, screen.gap);
    text_button(page,
                {.id = "code",
                 .rect = buttons[0],
                 .label = page.tr("Type a code"),
                 .on_tap = [this] { context_.show(code_dialog(context_)); }},
                "number");
    text_button(page,
                {.id = "new-table",
                 .rect = buttons[1],
                 .label = page.tr("New table"),
                 .on_tap = [this] { context_.show(new_table(context_, {})); }},
                "plus");

    const auto& tables = context_.household.outings.tables;
    const int columns = screen.portrait || tables.size() < 4 ? 1 : 2;
    const int rows = (count_of(tables) + columns - 1) / columns;
    if (rows == 0) return;
    room = room.at_most(columns * 860, room.h);
    const auto places =
        grid(room.cut_top(std::min(room.h, rows * 170.0)), count_of(tables), columns, screen.gap);
    for (int index = 0; index < count_of(tables); ++index)
      table_tile(page, "table-" + std::to_string(index), tables[index], places[index]);
  }

 private:
  void table_tile(Page& page, const std::string& id, const KnownTable& table, Rect rect) {
    const auto forget = [this, table] {
      std::erase_if(context_.household.outings.tables,
                    [&table](const KnownTable& other) { return other.token == table.token; });
    };
    icon_button(
        page,
        {.id = id + "-forget",
         .rect = Rect::around(rect.cut_right(page.screen.touch, space::tight).centre(),
                              page.screen.touch),
         .label = page.tr("Forget this table"),
         .on_tap =
             [this, forget] {
               context_.show(delete_dialog(context_, context_.tr("Forget this table?"), forget));
             }},
        "trash");

    const bool awaits_us = context_.online->awaits_us(table);
    const Node node{.id = id,
                    .rect = rect,
                    .label = entry_of(table.game).title() + ": " + names_of(table.players, page.tr),
                    .on_tap =
                        [this, table] {
                          context_.online->resume(table);
                          context_.show(lobby(context_));
                        },
                    .value = awaits_us ? page.tr("Your turn!") : spaced(table.code)};
    const Group touched{page, page.control(node)};
    if (awaits_us) page.invite(id);
    plaque(page, rect, page.fade(id + "/lit", awaits_us));
    Rect room = rect.inset(space::snug, space::tight);
    page.sprite("brand/" + to_text(table.game),
                room.cut_left(std::min(room.h * 4 / 3, room.w * 0.22), space::snug).fit(4.0 / 3));
    page.text(node.value, room.cut_right(140, space::tight),
              {.size = font::detail, .colour = awaits_us ? theme::pale_gold : theme::mist});
    const int count = count_of(table.players);
    const auto places = grid(room.cut_left(std::min(room.w, count * 170.0)), count,
                             std::max(count, 1), space::hair);
    for (int index = 0; index < count; ++index) {
      Rect place = places[index];
      if (has_room_for_name(page, table.players[index], place.w))
        draw_name(page, table.players[index], place.cut_bottom(34), {.size = font::caption});
      draw_avatar(page, table.players[index], place.fit(1));
    }
  }
};

}  // namespace

ScenePtr tables_scene(Context& context) { return std::make_unique<TablesScene>(context); }

}  // namespace pyramides::scenes
