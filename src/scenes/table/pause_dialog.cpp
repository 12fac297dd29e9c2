#include "scenes/parts/buttons.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class PauseDialog : public Dialog {
 public:
  PauseDialog(Context& context, std::optional<GameId> id, Plan plan)
      : Dialog{context, "pause"}, id_{id}, plan_{std::move(plan)} {}

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    const int count = context_.abilities.switch_fullscreen ? 5 : 4;
    Rect room =
        frame(page, {{560, screen.low() ? 560 : 740.0}, 270.0 + count * 110, 900}, page.tr("Pause"))
            .inset(space::wide, space::hair);
    gold_button(page,
                {.id = "resume",
                 .rect = room.cut_top(screen.main_button, screen.low() ? space::snug : space::wide)
                             .at_most(560, screen.main_button),
                 .label = page.tr("Resume"),
                 .role = Role::Move,
                 .on_tap = [this] { context_.close(); }},
                "play");
    auto rows = grid(room, count, screen.low() ? 2 : 1, space::snug);
    for (Rect& row : rows) row = row.at_most(row.w, screen.button + space::snug);
    text_button(page,
                {.id = "rules",
                 .rect = rows[0],
                 .label = page.tr("Rules"),
                 .on_tap = [this] { context_.show(rules_dialog(context_, plan_)); }},
                "book");
    // High up, so that a second tap there does not land on the button that confirms it.
    text_button(
        page,
        {.id = id_ ? "restart" : "table",
         .rect = rows[1],
         .label = id_ ? page.tr("New game") : page.tr("The table"),
         .on_tap =
             [this] {
               context_.show(id_ ? replace_dialog(context_, *id_, true) : lobby(context_, false));
             }},
        id_ ? "replay" : "people");
    text_button(page,
                {.id = "settings",
                 .rect = rows[2],
                 .label = page.tr("Settings"),
                 .on_tap = [this] { context_.show(settings_dialog(context_)); }},
                "settings");
    if (context_.abilities.switch_fullscreen)
      text_button(page, fullscreen_node(context_, rows[3]), fullscreen_icon(context_));
    text_button(page,
                {.id = "menu",
                 .rect = rows.back(),
                 .label = page.tr("Menu"),
                 .on_tap = [this] { context_.show(menu(context_)); }},
                "home");
  }

 private:
  std::optional<GameId> id_;
  Plan plan_;
};

}  // namespace

ScenePtr pause_dialog(Context& context, std::optional<GameId> id, const Plan& plan) {
  return std::make_unique<PauseDialog>(context, id, plan);
}

}  // namespace pyramides::scenes
