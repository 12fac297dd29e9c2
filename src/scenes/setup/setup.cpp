#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class Setup : public SubScreen {
 public:
  Setup(Context& context, std::optional<SetupPurpose> purpose)
      : SubScreen{context, "setup",
                  !purpose && is_on_menu(context.household.plan.game) ? menu : adventures_scene},
        game_{context.household.plan.game},
        purpose_{std::move(purpose)} {
    context.household.plan.set_seats(std::max(context.household.plan.seats(), fewest_seats()));
    context.household.plan.deal_number.reset();
    context.members().dress_guests();
  }

  void advance(double /*seconds*/) override {
    fit_to_players(context_.household.plan);
    context_.household.match_rivals(context_.household.plan);
  }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    const Rect room = frame(page, purpose_ ? purpose_->title : entry_of(game_).title(), 2);
    const auto [options, seat_places, last] = arrange(screen, room);
    if (!purpose_) corner_buttons(page);
    gold_button(
        page,
        {.id = "play",
         .rect = side_buttons(page, last),
         .label = context_.household.plan.deal_number
                      ? page.tr("No. {number}",
                                {{"number", std::to_string(*context_.household.plan.deal_number)}})
                      : page.tr("Play"),
         .on_tap = [this] { play(); }},
        "play");

    const Plan& plan = context_.household.plan;
    for (Seat seat = 0; seat < plan.seats(); ++seat) seat_tile(page, seat, seat_places[seat]);
    if (plan.seats() < plan.seat_limit()) empty_seat(page, seat_places.back());
    if (purpose_) return purpose_->build_options(page, options);
    entry_of(game_).build_options(page, context_.household.plan, options);
  }

 private:
  struct Places {
    Rect options;
    /// With one for the next seat, if there can be another.
    std::vector<Rect> seats;
    /// For Play and the two buttons beside it.
    Rect play;
  };

  [[nodiscard]] Places arrange(const ui::Screen& screen, Rect room) const {
    const Plan& plan = context_.household.plan;
    const int limit = plan.seat_limit();
    const int count = std::min(plan.seats() + 1, limit);
    const double gap = screen.gap;
    if (!screen.compact) {
      const Rect play = cut_button(room, screen.main_button, 1000);
      const int across = limit > 4 && screen.area.w > 900 ? 3 : 2;
      const int rows = screen.portrait ? (limit + across - 1) / across : 1;
      // A tile holds two buttons and, if it is narrow, a name under them.
      const double tile = 2 * screen.touch + (rows == 1 || across > 2 ? 68 : 38);
      const Rect area = room.cut_bottom(rows * std::max(rows > 1 ? 190.0 : 230, tile), space::wide);
      return {room,
              screen.portrait ? grid(area, count, across, space::usual)
                              : grid(area.at_most(count * 300, area.h), count, count, space::usual),
              play};
    }
    // Each seat is a row, and the rows keep the room of a full table so that nothing jumps.
    const double pitch =
        screen.touch + gap + (screen.narrow() && room.h > 1150 && limit < 5 ? space::usual : 0);
    Rect column =
        screen.low() ? room.cut_right(std::max(424.0, room.w * 0.36), space::usual) : Rect{};
    const bool is_under_the_seats = column.h > limit * pitch + screen.main_button;
    const Rect play = (is_under_the_seats ? column : room)
                          .cut_bottom(screen.main_button, space::snug)
                          .at_most(620, screen.main_button);
    if (screen.narrow()) column = room.cut_bottom(limit * pitch - gap, space::usual);
    return {room, grid(column.cut_top(count * pitch - gap), count, 1, gap), play};
  }

  void corner_buttons(Page& page) {
    const ui::Screen& screen = page.screen;
    const Node rules{
        .id = "rules",
        .rect = corner_button(screen, 1, Align::Right),
        .label = page.tr("Rules"),
        .on_tap = [this] { context_.show(rules_dialog(context_, context_.household.plan)); }};
    icon_button(page, rules, "book");
    page.shortcut(ui::Key::Help, rules);
    icon_button(page,
                {.id = "number",
                 .rect = corner_button(screen, 1),
                 .label = page.tr("Deal number"),
                 .on_tap = [this] { context_.show(number_dialog(context_)); }},
                "number");
  }

  [[nodiscard]] int fewest_seats() const {
    return purpose_ ? 2 : context_.household.plan.fewest_seats();
  }

  /// Returns the room between them.
  Rect side_buttons(Page& page, Rect row) {
    const Plan& plan = context_.household.plan;
    const bool is_small = page.screen.compact;
    const double width = is_small ? page.screen.touch : (row.w - 380) / 2 - page.screen.gap;
    const Node order{
        .id = "order",
        .rect = row.cut_left(width, page.screen.gap).at_most(width, page.screen.button),
        .label = page.tr("Who starts?"),
        .on_tap = [this] { context_.show(order_dialog(context_)); },
        .refusal = plan.seats() > 1 ? "" : page.tr("Add a player first.")};
    if (is_small) {
      icon_button(page, order, "flag");
    } else {
      text_button(page, order, "flag");
    }
    versus_button(page, row.cut_right(width, page.screen.gap).at_most(width, page.screen.button));
    return row;
  }

  /// It shows the rival that a tap would bring.
  void versus_button(Page& page, const Rect& rect) {
    const Plan& plan = context_.household.plan;
    const Player& first = plan.players[plan.first_seat()];
    const Level rival = level_at(
        strength_matching(game_, context_.household.ratings().of(first, game_).rating.value));
    const Node node{
        .id = "versus", .rect = rect, .label = page.tr("Me and the computer"), .on_tap = [this] {
          opened_ = true;
          context_.members().seat_against_the_computer();
        }};
    const Group touched{page, page.control(node)};
    page.panel(rect, theme::night_button);
    Rect room = rect.inset(space::tight);
    const bool has_words = room.w > 3 * room.h;
    page.sprite("characters/" + to_text(rival),
                (has_words ? room.cut_left(room.h, space::hair) : room).fit(1));
    if (has_words) page.text(node.label, room.inset(space::tight, 0), {.size = font::caption});
  }

  void play() {
    if (purpose_) return purpose_->play();
    const auto waiting = context_.dealer.game_in_the_way(game_);
    context_.show(waiting ? replace_dialog(context_, *waiting, false) : first_table(context_));
  }

  /// The tiles glide aside when one comes or goes.
  ui::Effect arrive(Page& page, const std::string& id, const Rect& rect) const {
    return {.alpha = page.fade(id + "/here", 1.0, opened_ ? 0.0 : 1.0),
            .offset = page.glide(id + "/place", rect.centre()) - rect.centre()};
  }

  void seat_tile(Page& page, Seat seat, const Rect& rect) {
    Plan& plan = context_.household.plan;
    const Player player =
        told_apart({plan.players.begin(), plan.players.begin() + plan.seats()})[seat];
    const std::string id = "seat-" + std::to_string(seat);
    const double touch = page.screen.touch;
    const Group gliding{page,
                        arrive(page, player.id.empty() ? to_text(player.animal) : player.id, rect)};
    plaque(page, rect, 0);

    const bool is_row = page.screen.compact;
    Rect room = is_row ? rect : rect.inset(space::tight);
    // A narrow tile gives its whole width to the name.
    const bool is_narrow = !is_row && room.w - touch < 170;
    Rect name = is_narrow ? room.cut_bottom(std::min(46.0, room.h - 2 * touch - 4)) : Rect{};
    const auto buttons = is_row ? grid(room.cut_right(2 * touch + space::hair), 2, 2, space::hair)
                                : grid(room.cut_right(touch, space::hair), 2, 1, space::hair);
    const bool can_leave = plan.seats() > fewest_seats();
    const auto edit = [this, seat] { context_.show(player_dialog(context_, seat)); };
    icon_button(page,
                {.id = id + "-edit",
                 .rect = Rect::around(buttons[is_row && !can_leave ? 1 : 0].centre(), touch),
                 .label = page.tr("Change {name}", {{"name", name_of(player, page.tr)}}),
                 .on_tap = edit},
                "pencil");
    if (can_leave) {
      icon_button(page,
                  {.id = id + "-remove",
                   .rect = Rect::around(buttons[1].centre(), touch),
                   .label = page.tr("Remove {name}", {{"name", name_of(player, page.tr)}}),
                   .on_tap =
                       [this, seat] {
                         opened_ = true;
                         context_.household.plan.remove_seat(seat);
                       }},
                  "minus");
    }
    const Group touched{
        page,
        page.control({.id = id, .rect = room, .label = name_of(player, page.tr), .on_tap = edit})};
    if (is_row) {
      name = room.inset(space::tight);
      room = name.cut_left(name.h, space::snug);
    } else if (!is_narrow) {
      name = room.cut_bottom(46, space::hair);
    }
    draw_name(page, player, name,
              {.size = font::body, .align = is_row ? Align::Left : Align::Centre});
    const Rect face = room.inset(2).fit(1);
    draw_avatar(page, player, face);
    draw_strength(page, player, face);
    if (plan.seats() > 1) {
      const Rect flag = Rect::around(face.at(0.12, 0.14), is_row ? 34 : 44);
      const Group marking{page, {.alpha = page.fade(id + "/starts", plan.first_seat() == seat)}};
      page.panel(flag, theme::edged(theme::flat(theme::dark_carnelian), theme::cream, 3));
      page.icon("flag", flag.scaled(0.62), theme::white);
    }
    if (!entry_of(game_).has_helps() || player.bot || player.helps == Helps{}) return;
    const Rect buoy = Rect::around(face.at(0.86, 0.86), is_row ? 36 : 46);
    page.panel(buoy, theme::edged(theme::flat(theme::turquoise), theme::cream, 3));
    page.icon("lifebuoy", buoy.scaled(0.7), theme::white);
  }

  void empty_seat(Page& page, const Rect& rect) {
    const Group gliding{page, arrive(page, "add", rect)};
    add_tile(page,
             {.id = "add-seat", .rect = rect, .label = page.tr("Add a player"), .on_tap = [this] {
                opened_ = true;
                context_.household.plan.set_seats(context_.household.plan.seats() + 1);
              }});
  }

  GameKind game_;
  std::optional<SetupPurpose> purpose_;
  /// The first tiles arrive with the scene; later ones fade in.
  bool opened_ = false;
};

}  // namespace

ScenePtr setup(Context& context) { return std::make_unique<Setup>(context, std::nullopt); }

ScenePtr setup_for(Context& context, SetupPurpose purpose) {
  context.household.plan.game = all_games.front();
  return std::make_unique<Setup>(context, std::move(purpose));
}

}  // namespace pyramides::scenes
