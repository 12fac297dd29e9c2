#include "rules/lists.hpp"
#include "scenes/adventures/travel.hpp"
#include "scenes/online/menu_buttons.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class Menu : public Scene {
 public:
  explicit Menu(Context& context)
      : Scene{{.name = "menu", .backdrop = "title", .music = "menu"}}, context_{context} {
    std::copy_if(all_games.begin(), all_games.end(), std::back_inserter(games_), is_on_menu);
    if (context.online != nullptr) leave_shared_table(context);
  }

  void advance(double /*seconds*/) override {
    if (context_.online != nullptr) context_.online->look_in();
  }

  void build(Page& page) override {
    unfinished_ = context_.dealer.games();
    const ui::Screen& screen = page.screen;
    const auto [logo, tiles, sides] = arrange(screen);
    page.sprite("brand/logo", logo);
    page.describe("title", logo, "Pyramides");

    const int count = count_of(games_);
    const auto places = grid(tiles, count, screen.narrow() ? 1 : count,
                             screen.portrait || screen.compact ? space::wide : 2 * space::wide);
    for (const GameKind game : games_) {
      Rect place = places[index_in(games_, game)];
      // Side by side, the tiles stay level.
      if (screen.narrow() ? waiting_in(game) : waiting_in({}))
        continue_button(page, game, place.cut_bottom(screen.button, screen.gap));
      main_tile(page, game, place);
    }
    text_button(page,
                {.id = "family",
                 .rect = sides[0],
                 .label = page.tr("Family"),
                 .on_tap = [this] { context_.show(family_scene(context_)); }},
                "people");
    text_button(page,
                {.id = "learn",
                 .rect = sides[1],
                 .label = page.tr("Learn"),
                 .on_tap = [this] { context_.show(lessons_scene(context_)); }},
                "lesson");
    page.shortcut(ui::Key::Help, {.on_tap = [this] { context_.show(keys_dialog(context_)); }});
    const Node adventures{.id = "more",
                          .rect = sides[2],
                          .label = page.tr("Adventures"),
                          .on_tap = [this] { context_.show(adventures_scene(context_)); },
                          .value = news_of_the_day(context_)};
    text_button(page, adventures, "map");
    draw_news_mark(page, adventures);
    if (context_.online != nullptr) online_buttons(page, context_, sides[3], sides[4]);
    build_corners(page);
  }

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.household.settings.fullscreen = false;
  }

 private:
  struct Places {
    Rect logo;
    Rect tiles;
    /// For the three lesser buttons, and the two that lead to other devices.
    std::vector<Rect> sides;
  };

  void build_corners(Page& page) {
    const ui::Screen& screen = page.screen;
    icon_button(page,
                {.id = "settings",
                 .rect = corner_button(screen, 0),
                 .label = page.tr("Settings"),
                 .on_tap = [this] { context_.show(settings_dialog(context_)); }},
                "settings");
    mute_button(page, context_, corner_button(screen, 1));
    int from_right = 0;
    const auto next_place = [&] { return corner_button(screen, from_right++, Align::Right); };
    if (context_.abilities.quit) {
      icon_button(page,
                  {.id = "quit",
                   .rect = next_place(),
                   .label = page.tr("Quit"),
                   .on_tap = [this] { context_.quit = true; }},
                  "quit");
    }
    if (context_.abilities.switch_fullscreen)
      icon_button(page, fullscreen_node(context_, next_place()), fullscreen_icon(context_));
    if (!unfinished_.empty()) {
      icon_button(page,
                  {.id = "saved-games",
                   .rect = next_place(),
                   .label = page.tr("Unfinished games"),
                   .on_tap = [this] { context_.show(saved_games_dialog(context_)); }},
                  "cards");
    }
  }

  [[nodiscard]] Places arrange(const ui::Screen& screen) const {
    constexpr double logo_aspect = 1000.0 / 300;
    const double button = screen.button;
    const double tile_height = waiting_in({}) ? 490 : 400;
    Places places;
    if (screen.low()) {
      Rect room = screen.area.inset(screen.margin);
      const Rect top = room.cut_top(std::min(room.h * 0.24, 230.0), screen.gap);
      places.logo = top.inset(3 * (screen.touch + screen.gap), 0).fit(logo_aspect);
      room = room.at_most(1300, 560).inset(0, space::tight);
      const Rect column = room.cut_right(std::min(470.0, room.w * 0.38), space::wide);
      const auto rows =
          grid(column.at_most(column.w, 4 * button + 3 * space::usual), 4, 1, space::usual);
      const auto halves = grid(rows[0], 2, 2, screen.gap);
      places.sides = {halves[0], halves[1], rows[1], rows[2], rows[3]};
      places.tiles = room;
      return places;
    }
    Rect room =
        screen.area
            .inset(screen.narrow() ? space::wide : 0, screen.narrow() ? space::wide : space::loose)
            .at_most(screen.portrait ? 800 : 770, screen.portrait ? 1500 : 840);
    if (screen.portrait) room.cut_top(screen.touch);
    places.logo =
        room.cut_top(std::min(room.w / logo_aspect, 230.0)).at_most(720, 230).fit(logo_aspect);
    if (screen.portrait) {
      Rect row = room.cut_bottom(button, screen.gap);
      places.sides = grid(room.cut_bottom(button, space::wide), 3, 3, screen.gap);
      places.sides.push_back(row.cut_left(row.w * 0.6, screen.gap));
      places.sides.push_back(row);
    } else {
      const Rect left{room.x - 238, room.bottom() - button, 220, button};
      const Vec up{0, -button - 14};
      const Rect right = left.moved({room.w + 256, 0});
      const Rect tall{right.x, right.y + 2 * up.y, right.w, button - up.y};
      places.sides = {left.moved(up * 2), left.moved(up), left, tall, right};
    }
    places.tiles = room.cut_bottom(
        std::min(room.h - space::tight, screen.narrow() ? tile_height + 280 : tile_height));
    return places;
  }

  /// The last that was played of that game and its kin, or of all.
  [[nodiscard]] std::optional<GameId> waiting_in(std::optional<GameKind> family) const {
    for (const household::GameSummary& game : unfinished_) {
      if (!game.replaced && (!family || family == family_of(game.game))) return game.id;
    }
    return std::nullopt;
  }

  /// The game that was played last has the gold one.
  void continue_button(Page& page, GameKind game, const Rect& rect) {
    const auto waiting = waiting_in(game);
    if (!waiting) return;
    const bool is_last = waiting == waiting_in({});
    const Node node{.id = is_last ? "continue" : "continue-" + to_text(game),
                    .rect = rect,
                    .label = page.tr("Continue"),
                    .on_tap = [this, id = *waiting] { context_.show(table_for(context_, id)); }};
    if (is_last) {
      gold_button(page, node, "play");
    } else {
      text_button(page, node, "play");
    }
  }

  void main_tile(Page& page, GameKind game, const Rect& rect) {
    game_tile(page,
              {.id = to_text(game),
               .rect = rect,
               .label = entry_of(game).title(),
               .on_tap =
                   [this, game] {
                     context_.household.plan.game = game;
                     context_.show(setup(context_));
                   }},
              entry_of(game).blurb(page.tr));
  }

  Context& context_;
  std::vector<GameKind> games_;
  /// As of this frame.
  std::vector<household::GameSummary> unfinished_;
};

}  // namespace

ScenePtr menu(Context& context) { return std::make_unique<Menu>(context); }

}  // namespace pyramides::scenes
