#include "scenes/table/tools.hpp"

#include "scenes/parts/buttons.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

Rect plate_rect(const Page& page, Rect room, const std::string& words) {
  const double size = page.text_size(font::caption);
  const double width = std::min(room.w, page.text_width(words, size) + 2 * space::snug);
  const bool is_one_line = page.text_width(words, page.least_text()) <= width - 2 * space::tight;
  const double height = (is_one_line ? size : 2.2 * page.least_text()) + space::tight;
  return room.cut_bottom(height).at_most(width, height);
}

}  // namespace

void build_tools(Page& page, Context& context, Sitting& sitting, const std::array<Rect, 4>& places,
                 Tools tools) {
  const auto interrupt = [&sitting] { sitting.interrupt(); };
  const auto show_rules = [&context, &sitting] {
    context.show(rules_dialog(context, sitting.plan));
  };
  page.shortcut(ui::Key::Repeat, {.id = "speech", .on_tap = tools.say_again});
  page.shortcut(ui::Key::Help, {.id = "pause", .on_tap = show_rules});
  if (sitting.policy.can_be_skipped) {
    mute_button(page, context, places[0]);
    const Rect wide{places[1].x, places[1].y, places[3].right() - places[1].x, places[1].h};
    return text_button(
        page, {.id = "skip", .rect = wide, .label = page.tr("Skip"), .on_tap = interrupt}, "skip");
  }

  if (sitting.policy.can_be_paused) {
    pause_button(page, places[0], interrupt);
  } else {
    icon_button(page,
                {.id = "back", .rect = places[0], .label = page.tr("Back"), .on_tap = interrupt},
                "close");
  }
  if (sitting.policy.is_shared) {
    icon_button(page,
                {.id = "say",
                 .rect = places[1],
                 .label = page.tr("Say something"),
                 .on_tap = [&context] { context.show(say_dialog(context)); }},
                "say");
  } else {
    mute_button(page, context, places[1]);
  }
  if (tools.undo) {
    tools.undo->rect = places[2];
    icon_button(page, *tools.undo, "undo");
    page.shortcut(ui::Key::Undo, *tools.undo);
    page.shortcut(ui::Key::Backspace, *tools.undo);
  }
  tools.hint.rect = places[tools.undo ? 3 : 2];
  icon_button(page, tools.hint, "hint");
  page.shortcut(ui::Key::Hint, tools.hint);
}

void draw_host(Page& page, Surround surround, const Speech& speech, const Sitting& sitting) {
  const auto plate = sitting.plate(page.tr);
  if (!plate || surround.mascot.plate.w == 0)
    return draw_mascot(page, surround, speech, sitting.plan);

  const std::string& shown = plate->brief.empty() ? plate->words : plate->brief;
  const Rect rect = plate_rect(page, surround.mascot.plate, shown);
  Rect& figure = surround.mascot.figure;
  if (rect.overlaps(Rect::around(figure.at(0.5, 0.42), figure.w * 0.4))) figure = {};
  draw_mascot(page, surround, speech, sitting.plan);
  page.describe(plate->id, rect, plate->words);
  page.panel(rect, theme::edged(theme::flat(theme::night, 18), theme::gold, 2));
  page.text(shown, rect.inset(space::tight, 3),
            {.size = font::caption, .colour = theme::pale_gold});
}

}  // namespace pyramides::scenes
