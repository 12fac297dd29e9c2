#include "rules/lists.hpp"
#include "scenes/league/cup_games.hpp"
#include "scenes/league/tally.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

constexpr double ceremony_seconds = 3.6;

class CupScene : public SubScreen {
 public:
  CupScene(Context& context, household::Cup cup)
      : SubScreen{context, "cup", menu}, cup_{std::move(cup)}, t_{cup_.is_over() ? 0.0 : 1.0} {
    for (const Result::Line& line : cup_.played.back().result.lines)
      players_.push_back(context.household.roster.current(line.player));
    players_ = told_apart(std::move(players_));
    if (cup_.is_over()) context.feedback.sound("win");
  }

  void advance(double seconds) override {
    const ui::Motion motion = context_.household.settings.motion;
    t_ = motion.instant() || motion.reduced
             ? 1
             : std::min(1.0, t_ + seconds / (ceremony_seconds * motion.stretch()));
  }

  [[nodiscard]] Activity activity() const override {
    return t_ < 1 ? Activity::Playing : Activity::Resting;
  }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, page.tr("The cup"));
    buttons(page, cut_button(room, screen.main_button, 860));
    const double table_height = 96 + cup_.seats() * (screen.portrait ? 80 : 96);
    const Rect table = screen.portrait ? room.cut_bottom(table_height, space::snug)
                                       : room.cut_right(room.w * 0.54, space::wide);
    draw_table(page, table.at_most(table.w, table_height));
    room = room.at_most(640, 620);
    const Rect banner = room.cut_bottom(84, space::tight);
    page.panel(banner, theme::rounded(theme::dialog, theme::round));
    page.label("winner", headline(page.tr), banner.inset(space::loose, space::tight),
               {.size = font::title, .colour = theme::pale_gold});
    page.announce(headline(page.tr));
    draw_podium(page, room);
    if (cup_.is_over()) confetti(page, t_);
  }

 private:
  [[nodiscard]] std::string headline(const text::Translator& tr) const {
    const std::vector<Seat> order = cup_.ranking();
    const text::Values leader{{"name", name_of(players_[order[0]], tr)}};
    if (order.size() > 1 && cup_.place(order[1]) == 1)
      return cup_.is_over() ? tr("The cup is shared!") : tr("All square!");
    return cup_.is_over() ? tr("{name} wins the cup!", leader) : tr("{name} leads!", leader);
  }

  void buttons(Page& page, Rect row) {
    const Node fresh{
        .id = "new-cup",
        .rect = goes_on_ ? row.cut_left(row.w * 0.42, page.screen.gap) : row.at_most(460, row.h),
        .label = page.tr("New cup"),
        .on_tap = [this] { context_.show(cup_setup(context_)); }};
    if (!goes_on_) return gold_button(page, fresh, "trophy");
    text_button(page, fresh, "trophy");
    const auto go_on = [this] {
      if (ScenePtr table = next_cup_table(context_, cup_)) return context_.show(std::move(table));
      goes_on_ = false;
    };
    gold_button(
        page,
        {.id = "play",
         .rect = row,
         .label = page.tr("Next game"),
         .on_tap = go_on,
         .value = entry_of(kind_of_cup_game(count_of(cup_.played) + 1, cup_.seats())).title()},
        "play");
  }

  /// The best in the middle. Everybody has a step.
  void draw_podium(Page& page, const Rect& room) const {
    std::vector<Seat> order;
    for (const Seat seat : cup_.ranking())
      order.insert(order.size() % 2 == 1 ? order.begin() : order.end(), seat);
    const int count = count_of(order);
    const double side = std::min(room.w / count - space::snug, room.h * 0.36);
    const auto columns = grid(room.at_most(count * side * 1.3, room.h), count, count, space::hair);
    if (cup_.is_over())
      rays(page, Rect::around(room.centre(), 620), ui::part(t_, 0, 0.15),
           -60 * (1 - ui::ease_out(t_)));
    for (int index = 0; index < count; ++index) {
      const int place = cup_.place(order[index]);
      const double risen =
          ui::ease_out(ui::staggered(ui::part(t_, 0, 0.6), count - place, count, 0.5));
      Rect column = columns[index];
      const Rect step = column.cut_bottom(44 + (room.h - 1.6 * side - 44) * risen *
                                                   (count - place) / std::max(count - 1, 1));
      page.panel(step, theme::rounded(place == 1 ? theme::gold_button : theme::parchment, 10));
      page.text(std::to_string(place), Rect{step}.cut_top(std::min(step.h, 70.0)),
                {.size = font::title, .colour = theme::ink});
      const Rect face = column.cut_bottom(side).fit(1);
      draw_avatar(page, players_[order[index]], face, place == 1 || cup_.is_over());
      if (place == 1 && cup_.is_over())
        page.sprite("effects/cup", Rect::around(face.at(0.5, -0.26), side * 0.66),
                    {.alpha = ui::part(t_, 0.55, 0.7)});
    }
  }

  /// A row for each player, and a column for each game.
  void draw_table(Page& page, const Rect& rect) const {
    plaque(page, rect, 0);
    const auto rows = grid(rect.inset(space::snug), cup_.seats() + 1, 1, space::hair);
    const int columns = cup_.games + 2;
    const auto heads = grid(rows[0], columns, columns, space::hair);
    for (int game = 0; game < cup_.games; ++game) {
      if (game == count_of(cup_.played))
        page.panel(heads[game + 1], theme::rounded(theme::lit_plaque, 12));
      page.sprite("brand/" + to_text(kind_of_cup_game(game + 1, cup_.seats())),
                  heads[game + 1].inset(space::hair).fit(4.0 / 3));
    }
    page.sprite("effects/cup", heads.back().fit(1));
    const std::vector<Seat> order = cup_.ranking();
    for (const Seat seat : order) {
      const Rect& row = rows[index_in(order, seat) + 1];
      const auto cells = grid(row, columns, columns, space::hair);
      page.describe(
          "standing-" + std::to_string(seat), row,
          page.tr("{name}: {total}",
                  {{"name", name_of(players_[seat], page.tr)},
                   {"total", page.tr.plural("{n} point", "{n} points", cup_.total(seat))}}));
      draw_avatar(page, players_[seat], cells[0].fit(1));
      for (int game = 0; game < cup_.games; ++game)
        page.text(game < count_of(cup_.played) ? std::to_string(cup_.points(game, seat)) : "–",
                  cells[game + 1], {.size = font::body});
      page.text(std::to_string(cup_.total(seat)), cells.back(),
                {.size = font::title, .colour = theme::pale_gold});
    }
  }

  household::Cup cup_;
  bool goes_on_ = can_go_on(context_, cup_);
  /// As they are today.
  std::vector<Player> players_;
  double t_;
};

}  // namespace

ScenePtr cup_entrance(Context& context) {
  std::vector<household::Cup> cups = cups_in(context.household.history);
  if (cups.empty() || !can_go_on(context, cups.back())) return cup_setup(context);
  return std::make_unique<CupScene>(context, std::move(cups.back()));
}

ScenePtr cup_scene(Context& context, const std::string& cup_id) {
  return std::make_unique<CupScene>(context, find_cup(context, cup_id).value());
}

}  // namespace pyramides::scenes
