#include <numeric>

#include "rules/lists.hpp"
#include "scenes/cards.hpp"
#include "scenes/common.hpp"
#include "scenes/host.hpp"
#include "scenes/pyramidsis/layout.hpp"
#include "scenes/review.hpp"
#include "scenes/verdict.hpp"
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
        outcome_{std::move(outcome)},
        record_{*outcome_.game.record},
        plan_{plan_of(record_)} {
    if (!outcome_.celebrated) context.feedback.sound("win");
    t_ = outcome_.celebrated ? 1 : 0;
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
  bool skip() override {
    // The taps that hurried the last move must not wipe out the victory.
    if (t_ > 0.4) t_ = 1;
    return false;
  }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.show(menu(context_));
  }
  [[nodiscard]] std::optional<int> moves() const override { return record_.moves(); }

  void build(Page& page) override {
    const bool portrait = page.screen.portrait;
    Rect room =
        page.screen.area.at_most(portrait ? 800 : 1280, portrait ? 1280 : 800).inset(30, 24);
    buttons(page, room.cut_bottom(100, 20).at_most(940, 100));
    champions(page, portrait ? room.cut_top(500, 16) : room.cut_left(540, 30));

    if (plan_.game == GameKind::Pyramidsis) keepsake(page, room.cut_top(room.h - 400).inset(0, 4));
    room = room.at_most(room.w, 176 + plan_.seats() * 112 + (outcome_.par ? 112 : 0));
    Rect talk = room.cut_top(166, 10);
    const Rect figure = talk.cut_right(166, 30);
    draw_host(page, {talk.at_most(talk.w, 110), figure},
              {verdict_.kind_word(page.tr), Mood::Cheering}, plan_);
    page.announce(verdict_.headline(page.tr) + " " + verdict_.kind_word(page.tr));
    standings(page, room);
    confetti(page, t_);
  }

 private:
  void play_again() {
    if (record_.quest.day != 0) return context_.show(table_like(context_, record_));
    Plan next = plan_;
    next.first_leg = record_.awaits_second_leg() ? record_.scores() : std::vector<int>{};
    next.let_next_seat_start();
    context_.shelf.remove(outcome_.game.id);
    context_.show(new_table(context_, next));
  }

  void buttons(Page& page, Rect row) {
    text_button(page,
                {.id = "menu",
                 .rect = row.cut_left(row.w * 0.26, 14).inset(0, 3),
                 .label = page.tr("Menu"),
                 .on_tap = [this] { context_.show(menu(context_)); }},
                "home");
    const Rect middle = row.cut_left(row.w * 0.42, 14).inset(0, 3);
    text_button(page,
                {.id = "review",
                 .rect = middle,
                 .label = page.tr("Review"),
                 .on_tap =
                     [this] {
                       context_.show(std::array{ramses_review, pyramidsis_review, grand_review}.at(
                           record_.match.index())(context_, outcome_));
                     }},
                "eye");
    gold_button(
        page,
        {.id = "again",
         .rect = row,
         .label = record_.awaits_second_leg() ? page.tr("Second game") : page.tr("Play again"),
         .on_tap = [this] { play_again(); }},
        "replay");
  }

  /// What the players built, small, above the scores.
  void keepsake(Page& page, const Rect& room) const {
    const auto* match = std::get_if<Match<pyramidsis::Pyramidsis>>(&record_.match);
    if (match == nullptr) return;
    const int levels = match->options().levels();
    const double pitch = room.h / levels * stone_aspect;
    const auto& pyramid = match->state().pyramid;
    const pyramidsis_table::Camera camera{
        {room.centre().x - (pyramid.front().place.x + levels / 2.0) * pitch, room.bottom()}, pitch};
    for (const auto& [place, card] : pyramid) draw_stone(page, card, camera.rect_of(place));
  }

  void champions(Page& page, Rect room) const {
    room = room.at_most(600, 580);
    Rect notes = room.cut_bottom(44, 10).at_most(number_ ? 520 : 340, 44);
    if (number_) {
      const Rect plate = notes.cut_right(230, 10);
      plaque(page, plate, 0, theme::round);
      page.label("deal", page.tr("No. {number}", {{"number", std::to_string(*number_)}}),
                 plate.inset(16, 4), {.size = 24});
    }
    const Rect note = notes;
    plaque(page, note, 0, theme::round);
    page.label("hints",
               record_.hints == 0
                   ? page.tr("No hint used")
                   : page.tr.plural("{n} hint used", "{n} hints used", record_.hints),
               note.inset(16, 4), {.size = 24});
    const Rect banner = room.cut_bottom(100, 14);
    const int count = count_of(verdict_.winners());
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
      draw_avatar(page, plan_.players.at(verdict_.winners()[i]), places[i], true);
      const double landing = ui::ease_out(ui::part(t_, 0.1, 0.28));
      const Rect crown = Rect::around(places[i].at(0.5, -0.1), side * 0.56, side * 0.56 * 0.7);
      page.sprite("effects/crown", crown.moved({0, -90 * (1 - landing)}), {.alpha = landing});
    }
    sparkles(page, Rect::around(row.centre(), 560), ui::part(t_, 0.2, 0.6));
    page.panel(banner, theme::rounded(theme::dialog, theme::round));
    page.label("winner", verdict_.headline(page.tr), banner.inset(36, 12),
               {.size = 54, .colour = theme::pale_gold});
  }

  void standings(Page& page, const Rect& room) const {
    std::vector<Seat> order(plan_.seats());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [this](Seat a, Seat b) {
      return std::tuple{-verdict_.totals()[a], !contains(verdict_.winners(), a), a} <
             std::tuple{-verdict_.totals()[b], !contains(verdict_.winners(), b), b};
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
    const int score = verdict_.totals()[seat];
    const bool has_won = contains(verdict_.winners(), seat);
    const std::string total =
        verdict_.lone_search() != nullptr
            ? page.tr.plural("{n} miss", "{n} misses", verdict_.lone_search()->mistakes[0])
        : plan_.is_ramses() ? page.tr.plural("{n} card", "{n} cards", score)
                            : points_text(page.tr, score);
    page.describe(
        "result-" + std::to_string(seat), row,
        page.tr("{name}: {total}", {{"name", name_of(player, page.tr)}, {"total", total}}));
    plaque(page, row, has_won ? 1 : 0);

    Rect room = row.inset(16, 10);
    draw_avatar(page, player, room.cut_left(room.h, 14), has_won);
    if (!plan_.is_ramses()) {
      if (!record_.first_leg.empty()) {
        page.text(
            std::to_string(plan_.first_leg[seat]) + " + " + std::to_string(record_.scores()[seat]),
            room.cut_right(120, 6), {.size = 28, .align = Align::Right});
      }
      if (outcome_.par) star_rating(page, room.cut_right(168, 10));
      page.text(total, room.cut_right(196, 10),
                {.size = 42, .colour = theme::pale_gold, .align = Align::Right});
      return draw_name(page, player, room, {.size = 38, .align = Align::Left});
    }
    Rect words = room.cut_left(190, 10);
    draw_name(page, player, words.cut_top(words.h * 0.58), {.size = 34, .align = Align::Left});
    page.text(total, words, {.size = 24, .colour = theme::pale_gold, .align = Align::Left});
    const int most = verdict_.totals()[verdict_.winners().front()];
    const auto slots = grid(room.at_most(most * (room.h + 4), room.h), most, most, 4);
    const auto& hand = std::get<Match<ramses::Ramses>>(record_.match).state().open.hands[seat];
    for (int i = 0; i < score; ++i) draw_treasure(page, hand[i], slots[i].fit(1));
  }

  void star_rating(Page& page, const Rect& room) const {
    const int earned = pyramidsis::stars(verdict_.totals()[0], outcome_.par->score);
    page.describe("stars", room, page.tr.plural("{n} star", "{n} stars", earned));
    star_row(page, room, earned, ui::part(t_, 0.35, 0.7));
  }

  void par_row(Page& page, const Rect& row) const {
    const std::string title =
        outcome_.par->proven ? page.tr("Par: the best possible") : page.tr("Par: the best found");
    const std::string total = points_text(page.tr, outcome_.par->score);
    page.describe("par", row, title + ", " + total);
    plaque(page, row, 0);
    Rect room = row.inset(16, 10);
    page.sprite("effects/star", room.cut_left(room.h, 14));
    page.text(total, room.cut_right(196, 10),
              {.size = 42, .colour = theme::pale_gold, .align = Align::Right});
    page.text(title, room, {.size = 30, .align = Align::Left});
  }

  Context& context_;
  Outcome outcome_;
  const Record& record_;
  Plan plan_;
  std::optional<Seed> number_ = record_.deal_number();
  Verdict verdict_{record_, outcome_.par, context_.family};
  double t_ = 0;
};

}  // namespace

ScenePtr results(Context& context, Outcome outcome) {
  return std::make_unique<Results>(context, std::move(outcome));
}

}  // namespace pyramides::scenes
