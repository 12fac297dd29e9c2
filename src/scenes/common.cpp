#include "scenes/common.hpp"

#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

Rect corner_button(const ui::Screen& screen, int index, Align side) {
  const double along = margin + index * (screen.touch + 12);
  return {side == Align::Left ? along : screen.area.w - along - screen.touch, margin, screen.touch,
          screen.touch};
}

void pause_button(Page& page, Context& context) {
  icon_button(page,
              {.id = "pause",
               .rect = corner_button(page.screen, 0),
               .label = page.tr("Pause"),
               .on_tap = [&context] { context.show(pause_dialog(context)); }},
              "pause");
}

void mute_button(Page& page, Context& context, const Rect& rect) {
  bool& muted = context.settings.muted;
  icon_button(page,
              {.id = "mute",
               .rect = rect,
               .label = page.tr("Mute"),
               .on_tap = [&muted] { muted = !muted; },
               .checked = muted},
              muted ? "muted" : "sound");
}

Node fullscreen_node(Context& context, const Rect& rect) {
  const auto tr = context.translator();
  bool& on = context.settings.fullscreen;
  return {.id = "fullscreen",
          .rect = rect,
          .label = on ? tr("Leave full screen") : tr("Full screen"),
          .on_tap = [&on] { on = !on; },
          .checked = on};
}

std::string_view fullscreen_icon(const Context& context) {
  return context.settings.fullscreen ? "windowed" : "fullscreen";
}

Rect Dialog::frame(Page& page, Vec size, const std::string& title) {
  const Rect box = Rect::around(page.screen.area.centre(), size.x, size.y);
  page.panel(box, theme::dialog);
  Rect room = box.inset(30, 26);
  page.label("title", title, room.cut_top(56, 2), {.size = 46, .colour = theme::pale_gold});
  page.sprite("effects/frieze", room.cut_top(24, 18).fit(15));
  return room;
}

void Dialog::done_button(Page& page, const Rect& rect) {
  gold_button(page,
              {.id = "done",
               .rect = rect,
               .label = page.tr("Done"),
               .on_tap = [this] { context_.close(); }},
              "check");
}

}  // namespace pyramides::scenes
