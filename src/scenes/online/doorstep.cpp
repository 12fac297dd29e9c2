#include "scenes/online/doorstep.hpp"

#include "scenes/online/entrances.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

using household::Trouble;

/// Null where another try could not help.
std::function<void()> another_try(Context& context, const Visit& visit) {
  if (visit.trouble() == Trouble::NoSuchTable)
    return [&context] { context.show(code_dialog(context)); };
  const bool may_knock =
      visit.company() == nullptr && !visit.code().empty() &&
      contains(std::array{Trouble::TurnedAway, Trouble::Unreachable, Trouble::TooFast},
               visit.trouble());
  if (!may_knock) return nullptr;
  return [&context, server = visit.server(), code = visit.code()] {
    context.show(knocking_dialog(context, server, code));
  };
}

void ways_on(Page& page, Context& context, const Visit& visit, Rect row) {
  Node to_menu{.id = "menu",
               .rect = row.at_most(320, row.h),
               .label = page.tr("Menu"),
               .on_tap = [&context] { context.show(menu(context)); }};
  const auto try_again = another_try(context, visit);
  if (!try_again) return gold_button(page, to_menu, "home");
  to_menu.rect = row.cut_left(row.w * 0.4, page.screen.gap);
  text_button(page, to_menu, "home");
  gold_button(page,
              {.id = "again", .rect = row, .label = page.tr("Try again"), .on_tap = try_again},
              "door");
}

}  // namespace

void doorstep(Page& page, Context& context, const Visit& visit, Rect room) {
  const Visit::Line line = visit.line();
  const bool has_ended = line == Visit::Line::Ended;
  const std::string words =
      has_ended                       ? page.tr(message_for(visit.trouble()))
      : line == Visit::Line::Knocking ? page.tr("Knock, knock! Wait for the host to let you in.")
      : line == Visit::Line::Mending  ? page.tr("The table does not answer yet. I keep trying.")
                                      : page.tr("Looking for the table…");
  room = room.at_most(760, 720);
  if (has_ended) ways_on(page, context, visit, cut_button(room, page.screen.main_button, 760));
  plaque(page, room, 0);
  room = room.inset(space::loose, space::usual);
  page.label("status", words, room.cut_bottom(130, space::hair), {});
  page.announce(line == Visit::Line::Connecting ? "" : words);
  if (!visit.code().empty())
    page.label("code", spaced(visit.code()), room.cut_bottom(56),
               {.size = font::title, .colour = theme::pale_gold});
  const bool is_at_the_door = !has_ended || visit.trouble() == Trouble::TurnedAway ||
                              visit.trouble() == Trouble::NoSuchTable;
  if (is_at_the_door) return page.sprite("brand/knock", room.fit(4.0 / 3));
  page.icon("unplugged", room.fit(1).scaled(0.7), theme::pale_gold);
}

}  // namespace pyramides::scenes
