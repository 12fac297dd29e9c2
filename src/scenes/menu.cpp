#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class Menu : public Scene {
 public:
  explicit Menu(Context& context)
      : Scene{{.name = "menu", .backdrop = "title", .music = "menu"}}, context_{context} {}

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room =
        screen.area.at_most(screen.portrait ? 760 : 770, screen.portrait ? 1400 : 900).inset(0, 30);
    if (screen.portrait) room.cut_top(screen.touch + 10);
    const Rect logo = room.cut_top(230).at_most(720, 230).fit(1000.0 / 300);
    page.sprite("brand/logo", logo);
    page.describe("title", logo, "Pyramides");

    const auto tiles = grid(room.cut_bottom(400), 2, 2, screen.portrait ? 20 : 40);
    game_tile(page, GameKind::Ramses, tiles[0]);
    game_tile(page, GameKind::Pyramidsis, tiles[1]);

    icon_button(page,
                {.id = "settings",
                 .rect = corner_button(screen, 0),
                 .label = page.tr("Settings"),
                 .on_tap = [this] { context_.show(settings_dialog(context_)); }},
                "settings");
    mute_button(page, context_, corner_button(screen, 1));
    icon_button(page, fullscreen_node(context_, corner_button(screen, 1, Align::Right)),
                fullscreen_icon(context_));
    icon_button(page,
                {.id = "quit",
                 .rect = corner_button(screen, 0, Align::Right),
                 .label = page.tr("Quit"),
                 .on_tap = [this] { context_.quit = true; }},
                "quit");
  }

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.settings.fullscreen = false;
  }

 private:
  void game_tile(Page& page, GameKind game, const Rect& rect) {
    const bool is_ramses = game == GameKind::Ramses;
    const std::string id = is_ramses ? "ramses" : "pyramidsis";
    const std::string title = is_ramses ? "Ramsès" : "Pyramidsis";
    const Group touched{
        page, page.control({.id = id, .rect = rect, .label = title, .on_tap = [this, game] {
                              context_.plan.game = game;
                              context_.show(setup(context_));
                            }})};
    page.panel(rect, theme::edged(theme::rounded(theme::plaque, 36), theme::gold, 5));
    Rect room = rect.inset(20);
    page.text(is_ramses ? page.tr("Slide, remember, find the treasure")
                        : page.tr("Stack your cards, score the most"),
              room.cut_bottom(60), {.size = 26, .colour = theme::mist});
    page.text(title, room.cut_bottom(60), {.size = 54, .colour = theme::pale_gold});
    page.sprite("brand/" + id, room.fit(4.0 / 3));
  }

  Context& context_;
};

}  // namespace

ScenePtr menu(Context& context) { return std::make_unique<Menu>(context); }

}  // namespace pyramides::scenes
