#include "scenes/family/member_parts.hpp"

#include <numeric>

#include "scenes/parts/faces.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

void member_tile(Page& page, const Node& node, const Player& player) {
  const Group touched{page, tile(page, node)};
  Rect room = node.rect.inset(space::tight + 2, space::tight);
  const bool needs_two_lines = node.label.find(' ') != std::string::npos &&
                               page.text_width(node.label, page.least_text()) > room.w;
  page.text(node.label,
            room.cut_bottom(
                needs_two_lines ? 2.2 * page.least_text() : std::clamp(room.h * 0.3, 32.0, 46.0),
                space::hair),
            {.size = font::body});
  draw_avatar(page, player, room.fit(1));
  if (node.checked == true) tick(page, Rect::around(node.rect.at(1, 0) + Vec{-12, 12}, 36), 1);
}

std::vector<int> members_on(int sheet, int count, int places) {
  const int each = count > places ? places - 1 : places;
  const int first = sheet % std::max(1, (count + each - 1) / each) * each;
  std::vector<int> shown(std::min(each, count - first));
  std::iota(shown.begin(), shown.end(), first);
  return shown;
}

void more_tile(Page& page, const Rect& rect, std::function<void()> on_tap) {
  const Group touched{page, tile(page, {.id = "more",
                                        .rect = rect,
                                        .label = page.tr("More players"),
                                        .on_tap = std::move(on_tap)})};
  page.icon("next", rect.fit(1).scaled(0.5), theme::cream);
}

void face_button(Page& page, Context& context, const Player& player, const Rect& rect,
                 std::function<void(const Player&)> choose) {
  if (player.bot) return draw_avatar(page, player, rect, true);
  const auto offer = [&context, player, choose = std::move(choose)] {
    context.show(animals_dialog(context, player, choose));
  };
  const Group touched{
      page,
      page.control(
          {.id = "more-animals", .rect = rect, .label = page.tr("More animals"), .on_tap = offer})};
  draw_avatar(page, player, rect, true);
  const Rect mark = Rect::around(rect.at(0.88, 0.86), 40);
  page.panel(mark, theme::night_button);
  page.icon("gift", mark.scaled(0.6), theme::pale_gold);
}

void look_picker(Page& page, const Rect& room, const Player& player,
                 const household::Roster& roster,
                 const std::function<void(const Player&)>& choose) {
  const auto owner_of = [&](const Player& face) {
    return face.bot || face == player ? nullptr : roster.lookalike(face);
  };
  const auto choice = [&](auto trait, const Player& changed, const Rect& rect) {
    const household::Member* owner = owner_of(changed);
    const Group touched{
        page, tile(page, {.id = to_text(trait),
                          .rect = rect,
                          .label = name_of(trait, page.tr),
                          .on_tap = [choose, changed] { choose(changed); },
                          .refusal = owner == nullptr ? ""
                                                      : page.tr("{name} already has that face.",
                                                                {{"name", owner->player.name}}),
                          .checked = changed == player})};
    const double alpha = owner == nullptr ? 1 : 0.3;
    if constexpr (std::is_same_v<decltype(trait), Animal>) {
      page.sprite("animals/" + to_text(trait), rect.inset(space::tight), {.alpha = alpha});
    } else {
      page.panel(rect.scaled(0.68), disc_of(trait, rect.w), alpha);
    }
    tick(page, Rect::around(rect.at(1, 0) + Vec{-10, 10}, 36),
         page.fade(to_text(trait) + "/lit", changed == player));
  };
  const auto places =
      grid(room.at_most(room.w, room.w * 2 / looks + space::usual), 2 * looks, looks, space::tight);
  for (int look = 0; look < looks; ++look) {
    Player changed = as_person(player);
    if (changed.animal != static_cast<Animal>(look) || player.bot)
      changed = roster.as_animal(changed, static_cast<Animal>(look));
    choice(changed.animal, changed, places[look].fit(1));
  }
  for (int look = 0; look < looks; ++look) {
    Player changed = player;
    changed.colour = static_cast<SeatColour>(look);
    choice(changed.colour, changed, places[looks + look].fit(1));
  }
}

}  // namespace pyramides::scenes
