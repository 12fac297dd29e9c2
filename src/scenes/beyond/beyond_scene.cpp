#include "scenes/beyond/travel.hpp"
#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class BeyondScene : public SubScreen {
 public:
  explicit BeyondScene(Context& context) : SubScreen{context, "more", menu} {}

  void build(Page& page) override {
    const Rect room = frame(page, page.tr("More to play"));
    const bool portrait = page.screen.portrait;
    const auto places =
        grid(room.at_most(portrait ? 560 : 1220, portrait ? room.h : 460), 3, portrait ? 1 : 3, 22);
    const auto offer = [&](int place, const char* id, std::string title, const std::string& blurb,
                           Route route) {
      game_tile(page,
                {.id = id,
                 .rect = places[place],
                 .label = std::move(title),
                 .on_tap = [this, route] { context_.show(route(context_)); }},
                blurb);
    };
    offer(0, "grand", title_of(GameKind::Grand), page.tr("Find your way among 47 pyramids"),
          [](Context& context) {
            context.plan.game = GameKind::Grand;
            return setup(context);
          });
    offer(1, "expedition", page.tr("The expedition"),
          page.tr("Puzzles and matches, all along the Nile"), expedition_scene);
    offer(2, "daily", page.tr("Today’s deal"), page.tr("The same for everybody, new each day"),
          daily_scene);
  }
};

}  // namespace

Player traveller(const Context& context) {
  Player player = context.plan.players[0];
  player.bot.reset();
  return player;
}

void traveller_button(Page& page, Context& context, const Rect& rect) {
  const Player player = traveller(context);
  const Group touched{page,
                      tile(page,
                           {.id = "traveller",
                            .rect = rect,
                            .label = page.tr("Who is playing?"),
                            .on_tap = [&context] { context.show(members_dialog(context, 0)); },
                            .value = name_of(player, page.tr)},
                           theme::round)};
  Rect room = rect.inset(8);
  draw_avatar(page, player, room.cut_left(room.h, 10));
  room.cut_right(14);
  draw_name(page, player, room, {.size = 30});
}

ScenePtr quest_table(Context& context, Record game) {
  for (const Shelf::Game& waiting : context.shelf.games()) {
    const Record& record = *waiting.record;
    if (record.quest.stop == game.quest.stop && record.quest.day == game.quest.day &&
        record.seats[0].name == game.seats[0].name && !record.untouched() && record.continues(game))
      return resumed_table(context, waiting.id);
  }
  return table_for(context, std::move(game));
}

ScenePtr beyond_scene(Context& context) { return std::make_unique<BeyondScene>(context); }

}  // namespace pyramides::scenes
