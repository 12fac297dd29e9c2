#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// Asks before a game is thrown away.
class LeaveDialog : public Dialog {
 public:
  using Destination = ScenePtr (*)(Context&);

  LeaveDialog(Context& context, Destination destination)
      : Dialog{context, "leave"}, destination_{destination} {}

  void build(Page& page) override {
    Rect room = frame(page, {700, 500}, page.tr("Leave this game?"));
    const auto buttons = grid(room.cut_bottom(88, 20), 2, 2, 24);
    text_button(page,
                {.id = "leave",
                 .rect = buttons[0],
                 .label = page.tr("Leave"),
                 .on_tap = [this] { context_.show(destination_(context_)); }},
                "quit");
    gold_button(page,
                {.id = "stay",
                 .rect = buttons[1],
                 .label = page.tr("Stay"),
                 .role = Role::Move,
                 .on_tap = [this] { context_.close(); }},
                "play");
    page.sprite("host/puzzled", room.cut_right(room.h, 10));
    page.label("warning", page.tr("This game will end without a winner."), room.inset(16),
               {.size = 34});
  }

 private:
  Destination destination_;
};

class PauseDialog : public Dialog {
 public:
  explicit PauseDialog(Context& context) : Dialog{context, "pause"} {}

  void build(Page& page) override {
    Rect room = frame(page, {560, 660}, page.tr("Pause")).inset(24, 4);
    gold_button(page,
                {.id = "resume",
                 .rect = room.cut_top(100, 22),
                 .label = page.tr("Resume"),
                 .role = Role::Move,
                 .on_tap = [this] { context_.close(); }},
                "play");
    const auto rows = grid(room, 4, 1, 16);
    text_button(page,
                {.id = "settings",
                 .rect = rows[0],
                 .label = page.tr("Settings"),
                 .on_tap = [this] { context_.show(settings_dialog(context_)); }},
                "settings");
    text_button(page, fullscreen_node(context_, rows[1]), fullscreen_icon(context_));
    text_button(page,
                {.id = "restart",
                 .rect = rows[2],
                 .label = page.tr("New game"),
                 .on_tap = [this] { ask_to_leave(new_table); }},
                "replay");
    text_button(page,
                {.id = "menu",
                 .rect = rows[3],
                 .label = page.tr("Menu"),
                 .on_tap = [this] { ask_to_leave(menu); }},
                "home");
  }

 private:
  void ask_to_leave(LeaveDialog::Destination destination) {
    context_.show(std::make_unique<LeaveDialog>(context_, destination));
  }
};

}  // namespace

ScenePtr pause_dialog(Context& context) { return std::make_unique<PauseDialog>(context); }

}  // namespace pyramides::scenes
