#include "scenes/online/menu_buttons.hpp"

#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

void host_button(Page& page, Context& context, const Rect& rect) {
  const Node node{
      .id = "host", .rect = rect, .label = page.tr("Play on other devices"), .on_tap = [&context] {
        context.show(own_table(context));
      }};
  if (rect.w > 2 * rect.h) return text_button(page, node, "devices");
  const Group touched{page, page.control(node)};
  page.panel(rect, theme::rounded(theme::night_button, 30));
  Rect room = rect.inset(space::tight);
  page.text(node.label, room.cut_bottom(room.h * 0.46), {.size = font::caption});
  page.sprite("brand/devices", room.fit(4.0 / 3));
}

}  // namespace

void online_buttons(Page& page, Context& context, const Rect& host, const Rect& join) {
  host_button(page, context, host);
  const auto& tables = context.household.outings.tables;
  const auto awaiting = std::find_if(tables.begin(), tables.end(), [&context](const auto& table) {
    return context.online->awaits_us(table);
  });
  if (awaiting == tables.end()) {
    const bool knows_any = !tables.empty();
    return text_button(
        page,
        {.id = "tables",
         .rect = join,
         .label = knows_any ? page.tr("Our tables") : page.tr("Join"),
         .on_tap =
             [&context, knows_any] {
               context.show(knows_any ? tables_scene(context) : code_dialog(context));
             }},
        "door");
  }
  // With several, the others must stay within reach.
  const auto go_there = [&context, table = *awaiting, is_alone = tables.size() == 1] {
    if (is_alone) context.online->resume(table);
    context.show(is_alone ? lobby(context) : tables_scene(context));
  };
  text_button(page,
              {.id = "your-turn", .rect = join, .label = page.tr("Your turn!"), .on_tap = go_there},
              "door");
  page.invite("your-turn");
  page.announce(page.tr("Your turn!"));
  const Rect mark = Rect::around(join.at(1, 0) + Vec{-24, 8}, 60);
  page.panel(mark, theme::glowing(theme::edged(theme::flat(theme::cream), theme::gold, 3)));
  page.sprite("sayings/your-turn", mark.scaled(0.84));
}

}  // namespace pyramides::scenes
