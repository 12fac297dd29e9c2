#include <numeric>

#include "rules/lists.hpp"
#include "scenes/cards.hpp"
#include "scenes/common.hpp"
#include "scenes/host.hpp"
#include "scenes/routes.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

constexpr double celebration_seconds = 3.6;

class Results : public Scene {
 public:
  Results(Context& context, Outcome outcome)
      : Scene{{.name = "results", .backdrop = "desert", .music = "menu"}},
        context_{context},
        plan_{context.plan},
        outcome_{std::move(outcome)} {
    context.feedback.sound("win");
  }

  void advance(double seconds) override {
    const ui::Motion motion = context_.settings.motion;
    t_ = motion.instant() || motion.reduced
             ? 1
             : std::min(1.0, t_ + seconds / (celebration_seconds * motion.stretch()));
  }
  [[nodiscard]] Activity activity() const override {
    return t_ < 1 ? Activity::Playing : Activity::Resting;
  }
  bool skip() override { return std::exchange(t_, 1) < 1; }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.show(menu(context_));
  }
  [[nodiscard]] std::optional<int> moves() const override { return outcome_.moves; }

  void build(Page& page) override {
    const bool portrait = page.screen.portrait;
    Rect room =
        page.screen.area.at_most(portrait ? 800 : 1280, portrait ? 1280 : 800).inset(30, 24);
    buttons(page, room.cut_bottom(100, 26).at_most(720, 100));
    champions(page, portrait ? room.cut_top(500, 16) : room.cut_left(540, 30));

    room = room.at_most(room.w, 176 + plan_.seats() * 112 + (outcome_.par ? 112 : 0));
    Rect talk = room.cut_top(166, 10);
    const Rect figure = talk.cut_right(166, 30);
    draw_host(page, {talk.at_most(talk.w, 110), figure}, {kind_word(page.tr), Mood::Cheering},
              plan_);
    standings(page, room);
    confetti(page, t_);
  }

 private:
  [[nodiscard]] bool reached_par() const { return outcome_.scores[0] >= outcome_.par->score; }

  [[nodiscard]] std::string headline(const text::Translator& tr) const {
    const text::Values values{{"name", name_of(plan_.players.at(outcome_.winners.front()), tr)}};
    if (outcome_.par) return tr("Well built, {name}!", values);
    return outcome_.winners.size() > 1 ? tr("You both win!") : tr("{name} wins!", values);
  }

  [[nodiscard]] std::string kind_word(const text::Translator& tr) const {
    if (outcome_.par) {
      if (reached_par())
        return outcome_.par->proven ? tr("Nobody could have built it better!")
                                    : tr("Even my architects did no better!");
      return tr.plural("Only {n} point from the par. A fine pyramid!",
                       "{n} points from the par. A fine pyramid!",
                       outcome_.par->score - outcome_.scores[0]);
    }
    return plan_.is_ramses() ? tr("Thank you all! Without you I would still be searching.")
                             : tr("What a pyramid! It took you both to build it.");
  }

  void buttons(Page& page, Rect row) {
    text_button(page,
                {.id = "menu",
                 .rect = row.cut_left(270, 24).inset(0, 4),
                 .label = page.tr("Menu"),
                 .on_tap = [this] { context_.show(menu(context_)); }},
                "home");
    gold_button(page,
                {.id = "again",
                 .rect = row,
                 .label = page.tr("Play again"),
                 .on_tap =
                     [this] {
                       context_.plan.let_next_seat_start();
                       context_.show(new_table(context_));
                     }},
                "replay");
  }

  void champions(Page& page, Rect room) const {
    room = room.at_most(600, 540);
    const Rect banner = room.cut_bottom(100, 14);
    const int count = count_of(outcome_.winners);
    const double side = std::min(room.h * 0.72, room.w / count - 24);
    const Rect row = room.cut_bottom(side).at_most(count * (side + 24) - 24, side);
    rays(page, Rect::around(row.centre(), 620), ui::part(t_, 0, 0.15),
         -60 * (1 - ui::ease_out(t_)));

    const auto places = grid(row, count, count, 24);
    for (int i = 0; i < count; ++i) {
      const double hops = std::abs(ui::wobble(ui::part(t_, 0.25, 1), 2));
      const Group rejoicing{page,
                            {.offset = {0, -26 * hops},
                             .zoom = ui::overshoot(ui::part(t_, 0, 0.14)),
                             .pivot = places[i].centre()}};
      draw_avatar(page, plan_.players.at(outcome_.winners[i]), places[i], true);
      const double landing = ui::ease_out(ui::part(t_, 0.1, 0.28));
      const Rect crown = Rect::around(places[i].at(0.5, -0.1), side * 0.56, side * 0.56 * 0.7);
      page.sprite("effects/crown", crown.moved({0, -90 * (1 - landing)}), {.alpha = landing});
    }
    sparkles(page, Rect::around(row.centre(), 560), ui::part(t_, 0.2, 0.6));
    page.panel(banner, theme::rounded(theme::dialog, theme::round));
    page.label("winner", headline(page.tr), banner.inset(36, 12),
               {.size = 54, .colour = theme::pale_gold});
  }

  void standings(Page& page, const Rect& room) const {
    std::vector<Seat> order(plan_.seats());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [this](Seat a, Seat b) {
      return std::pair{-outcome_.scores[a], a} < std::pair{-outcome_.scores[b], b};
    });

    const auto rows = grid(room, plan_.seats() + (outcome_.par ? 1 : 0), 1, 12);
    for (int rank = 0; rank < count_of(rows); ++rank) {
      const double arrived =
          ui::ease_out(ui::staggered(ui::part(t_, 0.05, 0.35), rank, count_of(rows), 0.5));
      const Group sliding{page, {.alpha = arrived, .offset = {50 * (1 - arrived), 0}}};
      rank < plan_.seats() ? seat_row(page, order[rank], rows[rank]) : par_row(page, rows[rank]);
    }
  }

  static std::string points_text(const text::Translator& tr, int points) {
    return tr.plural("{n} point", "{n} points", points);
  }

  void seat_row(Page& page, Seat seat, const Rect& row) const {
    const Player& player = plan_.players.at(seat);
    const int score = outcome_.scores[seat];
    const bool has_won = contains(outcome_.winners, seat);
    const std::string total = plan_.is_ramses() ? page.tr.plural("{n} card", "{n} cards", score)
                                                : points_text(page.tr, score);
    page.describe(
        "result-" + std::to_string(seat), row,
        page.tr("{name}: {total}", {{"name", name_of(player, page.tr)}, {"total", total}}));
    plaque(page, row, has_won ? 1 : 0);

    Rect room = row.inset(16, 10);
    draw_avatar(page, player, room.cut_left(room.h, 14), has_won);
    if (!plan_.is_ramses()) {
      page.text(total, room.cut_right(220, 10),
                {.size = 42, .colour = theme::pale_gold, .align = Align::Right});
      return draw_name(page, player, room, {.size = 38, .align = Align::Left});
    }
    Rect words = room.cut_left(190, 10);
    draw_name(page, player, words.cut_top(words.h * 0.58), {.size = 34, .align = Align::Left});
    page.text(total, words, {.size = 24, .colour = theme::pale_gold, .align = Align::Left});
    const int most = outcome_.scores[outcome_.winners.front()];
    const auto slots = grid(room.at_most(most * (room.h + 4), room.h), most, most, 4);
    for (int i = 0; i < score; ++i) draw_treasure(page, outcome_.hands[seat][i], slots[i].fit(1));
  }

  void par_row(Page& page, const Rect& row) const {
    const std::string title =
        outcome_.par->proven ? page.tr("Par: the best possible") : page.tr("Par: the best found");
    const std::string total = points_text(page.tr, outcome_.par->score);
    page.describe("par", row, title + ", " + total);
    plaque(page, row, 0);
    Rect room = row.inset(16, 10);
    page.sprite("effects/star", room.cut_left(room.h, 14));
    page.text(total, room.cut_right(220, 10),
              {.size = 42, .colour = theme::pale_gold, .align = Align::Right});
    page.text(title, room, {.size = 30, .align = Align::Left});
  }

  Context& context_;
  Plan plan_;
  Outcome outcome_;
  double t_ = 0;
};

}  // namespace

ScenePtr results(Context& context, Outcome outcome) {
  return std::make_unique<Results>(context, std::move(outcome));
}

}  // namespace pyramides::scenes
