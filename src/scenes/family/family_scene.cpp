#include "rules/lists.hpp"
#include "scenes/family/member_parts.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class FamilyScene : public SubScreen {
 public:
  explicit FamilyScene(Context& context) : SubScreen{context, "family", menu} {}

  void build(Page& page) override {
    Rect room = frame(page, page.tr("The family"));
    tools(page, room.cut_bottom(page.screen.button, space::usual));
    const auto& members = context_.household.roster.members;
    if (members.empty()) invitation(page, room.cut_top(room.h * 0.5, space::wide));

    const auto shown = members_on(sheet_, count_of(members), largest_family);
    const bool has_more = count_of(shown) < count_of(members);
    const int count =
        std::min(count_of(members) + 1, has_more ? count_of(shown) + 1 : largest_family);
    const int columns = std::min(count, page.screen.portrait ? (count > 4 ? 3 : 2)
                                        : count > 4          ? 6
                                                             : 4);
    const int rows = (count + columns - 1) / columns;
    const auto places = grid(room.at_most(columns * 280, rows * 280), count, columns,
                             page.screen.gap + space::hair);
    for (const int index : shown) {
      const Player& player = members[index].player;
      page.invite("member-" + std::to_string(index));
      member_tile(
          page,
          {.id = "member-" + std::to_string(index),
           .rect = places[index - shown.front()],
           .label = player.name,
           .on_tap = [this, id = player.id] { context_.show(profile_scene(context_, id)); }},
          player);
    }
    if (has_more) return more_tile(page, places.back(), [this] { ++sheet_; });
    if (count == count_of(members)) return;
    add_tile(page, {.id = "add-member",
                    .rect = places.back(),
                    .label = page.tr("Add a player"),
                    .on_tap = [this] { ask_for_a_name(); }});
  }

 private:
  static void invitation(Page& page, Rect room) {
    page.invite("add-member");
    room = room.at_most(740, 230);
    page.sprite("mascot/asking",
                room.cut_right(std::min(room.h, room.w * 0.3), space::usual).fit(1));
    page.panel(room, theme::parchment);
    page.label("invitation",
               page.tr("Tell me your name, and I will keep your animal and your victories."),
               room.inset(space::loose, space::wide), {.size = font::body, .colour = theme::ink});
  }

  void tools(Page& page, const Rect& row) {
    const auto places = row_for_labels(
        page, row.at_most(1100, row.h),
        {page.tr("League"), page.tr("History"), page.tr("Export"), page.tr("Import")});
    text_button(page,
                {.id = "league",
                 .rect = places[0],
                 .label = page.tr("League"),
                 .on_tap = [this] { context_.show(league_scene(context_)); }},
                "podium");
    text_button(page,
                {.id = "history",
                 .rect = places[1],
                 .label = page.tr("History"),
                 .on_tap = [this] { context_.show(history_scene(context_)); }},
                "calendar");
    text_button(page,
                {.id = "export",
                 .rect = places[2],
                 .label = page.tr("Export"),
                 .on_tap = context_.export_family},
                "export");
    text_button(page,
                {.id = "import",
                 .rect = places[3],
                 .label = page.tr("Import"),
                 .on_tap = context_.import_family},
                "import");
  }

  void ask_for_a_name() {
    const auto add = [&context = context_](const std::string& name) {
      const auto refusal = name.empty() ? std::nullopt : context.members().add(name);
      if (!name.empty() && !refusal)
        offer_guests_results(context, context.household.roster.members.back().player.id);
      return refusal;
    };
    context_.show(name_dialog(context_, context_.members().newcomer(), add));
  }

  int sheet_ = 0;
};

}  // namespace

ScenePtr family_scene(Context& context) { return std::make_unique<FamilyScene>(context); }

}  // namespace pyramides::scenes
