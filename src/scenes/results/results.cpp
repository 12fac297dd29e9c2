#include <numeric>

#include "rules/lists.hpp"
#include "scenes/league/tally.hpp"
#include "scenes/museum/showing.hpp"
#include "scenes/online/next_game.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/mascot.hpp"
#include "scenes/results/verdict.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

constexpr double celebration_seconds = 3.6;

class Results : public Scene {
 public:
  Results(Context& context, VerdictPtr verdict, bool celebrates)
      : Scene{{.name = "results", .backdrop = "desert", .music = "menu"}},
        context_{context},
        verdict_{std::move(verdict)},
        t_{celebrates ? 0.0 : 1.0} {
    if (verdict_->is_shared) next_game_.emplace(context, celebrates);
    if (celebrates) context.feedback.sound(is_won() ? "win" : "keepsake");
  }

  void advance(double seconds) override {
    if (next_game_) next_game_->advance(seconds);
    if (verdict_->seeks_par()) verdict_->seek_par();
    if (verdict_->seeks_par()) return;
    const ui::Motion motion = context_.household.settings.motion;
    t_ = motion.instant() || motion.reduced
             ? 1
             : std::min(1.0, t_ + seconds / (celebration_seconds * motion.stretch()));
  }
  [[nodiscard]] Activity activity() const override {
    if (verdict_->seeks_par()) return Activity::Thinking;
    return t_ < 1 ? Activity::Playing : Activity::Resting;
  }
  [[nodiscard]] std::optional<double> changes_in() const override {
    return next_game_ ? next_game_->changes_in() : std::nullopt;
  }

  bool skip() override {
    // The taps that hurried the last move must not wipe out the victory.
    if (t_ > 0.4) t_ = 1;
    return false;
  }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) leave();
  }
  [[nodiscard]] std::optional<int> moves() const override { return record_.moves(); }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room =
        screen.compact
            ? screen.area.inset(screen.margin)
                  .at_most(screen.portrait ? 860 : 1480, screen.portrait ? 1400 : 860)
            : screen.area.at_most(screen.portrait ? 880 : 1280, screen.portrait ? 1280 : 860)
                  .inset(space::loose, space::wide);
    buttons(page, cut_button(room, screen.main_button, 940));
    const int rows = row_count();
    const double talk_height = screen.compact ? 130 : 166;
    champions(page,
              screen.portrait
                  ? room.cut_top(std::min(520.0, room.h - talk_height - rows * 84 - space::loose),
                                 space::usual)
                  : room.cut_left(std::min(540.0, room.w * 0.42),
                                  screen.compact ? space::usual : space::loose));

    Rect above_the_tally = room;
    above_the_tally.cut_bottom(tally_ ? 70 : 0);
    verdict_->draw_final_position(page, above_the_tally);
    room.cut_top(above_the_tally.y - room.y);
    room = room.at_most(room.w, talk_height + space::tight + rows * 112);
    Rect talk = room.cut_top(talk_height, space::tight);
    const Rect figure = talk.cut_right(talk_height, space::wide);
    draw_mascot(page, {talk.at_most(talk.w, screen.compact ? talk.h : 110), figure},
                {verdict_->kind_word(page.tr), is_won() ? Mood::Cheering : Mood::Glad}, plan_);
    page.announce(verdict_->seeks_par()
                      ? ""
                      : verdict_->headline(page.tr) + " " + verdict_->kind_word(page.tr) +
                            PrizeButton::line(verdict_->prizes, page.tr));
    standings(page, room);
    prize_.build(page, context_, verdict_->prizes, ui::part(t_, 0.4, 0.7));
    if (is_won()) confetti(page, t_);
  }

 private:
  /// Otherwise the sun has set.
  [[nodiscard]] bool is_won() const { return !verdict_->winners.empty(); }

  [[nodiscard]] int row_count() const {
    return plan_.seats() + (verdict_->has_par() || tally_ ? 1 : 0);
  }

  [[nodiscard]] bool leads_to_a_cup() const { return tally_ && tally_->is_cup; }

  [[nodiscard]] std::optional<RunningTally> find_tally() const {
    if (record_.is_practice || record_.is_cooperative()) return std::nullopt;
    return running_tally(context_, plan_, record_.played);
  }

  void play_again() {
    if (next_game_) return next_game_->ask();
    if (leads_to_a_cup()) return context_.show(cup_scene(context_, record_.cup->id));
    context_.show(table_for(context_, context_.dealer.deal_next(verdict_->id, record_)));
  }

  void leave() {
    if (next_game_) return context_.show(lobby(context_, false));
    context_.show(verdict_->from_history ? history_scene(context_, record_.played)
                                         : menu(context_));
  }

  void buttons(Page& page, Rect row) {
    const double gap = page.screen.gap;
    // Playing a day's deal again is the same deal already.
    const bool offers_a_retry = verdict_->has_par() && record_.quest.day == 0;
    const auto [id, back, icon] = next_game_ ? std::tuple{"table", page.tr("The table"), "people"}
                                  : verdict_->from_history
                                      ? std::tuple{"back", page.tr("Back"), "back"}
                                      : std::tuple{"menu", page.tr("Menu"), "home"};
    std::string next = record_.awaits_second_leg() ? page.tr("Second game") : page.tr("Play again");
    if (leads_to_a_cup()) next = page.tr("The cup");
    const double width = row.w * 0.26;
    const auto places =
        offers_a_retry
            ? row_for_labels(page, row, {back, page.tr("Review"), page.tr("Same deal"), next})
            : std::vector{row.cut_left(width, gap), row.cut_left(width * 1.15, gap), row};
    text_button(page, {.id = id, .rect = places[0], .label = back, .on_tap = [this] { leave(); }},
                icon);
    text_button(
        page,
        {.id = "review",
         .rect = places[1],
         .label = page.tr("Review"),
         .on_tap = [this] { context_.show(entry_of(plan_.game).review(context_, verdict_)); }},
        "eye");
    if (offers_a_retry) {
      const auto retry = [this] {
        context_.show(table_for(context_, context_.dealer.practise(record_, 0)));
      };
      text_button(
          page, {.id = "retry", .rect = places[2], .label = page.tr("Same deal"), .on_tap = retry},
          "undo");
    }
    gold_button(
        page,
        {.id = "again", .rect = places.back(), .label = next, .on_tap = [this] { play_again(); }},
        leads_to_a_cup() ? "podium" : "replay");
  }

  [[nodiscard]] std::string circumstances(const text::Translator& tr) const {
    if (record_.is_practice) return tr("Only for practice");
    if (record_.hints == 0) return tr("No hints used");
    return tr.plural("{n} hint used", "{n} hints used", record_.hints);
  }

  void champions(Page& page, Rect room) const {
    room = room.at_most(600, 580);
    Rect notes = room.cut_bottom(44, space::tight).at_most(number_ ? 560 : 340, 44);
    if (number_) {
      const std::string number = page.tr("No. {number}", {{"number", std::to_string(*number_)}});
      const Rect plate = notes.cut_right(
          std::max(notes.w * 0.44, page.text_width(number, page.least_text()) + space::wide),
          space::tight);
      plaque(page, plate, 0, theme::round);
      page.label("deal", number, plate.inset(space::tight, space::hair), {.size = font::caption});
    }
    const Rect note = notes;
    plaque(page, note, 0, theme::round);
    page.label("hints", circumstances(page.tr), note.inset(space::tight, space::hair),
               {.size = font::caption});
    const Rect banner = room.cut_bottom(100, space::snug);
    if (is_won()) {
      crown_winners(page, room);
    } else {
      watch_the_sunset(page, room);
    }
    page.panel(banner, theme::rounded(theme::dialog, theme::round));
    page.label("winner", verdict_->headline(page.tr), banner.inset(space::loose, space::snug),
               {.size = font::display, .colour = theme::pale_gold});
  }

  void watch_the_sunset(Page& page, Rect room) const {
    const int count = plan_.seats();
    const double side = std::min(room.h * 0.42, room.w / count - 24);
    const auto places = grid(room.cut_bottom(side).at_most(count * (side + 24) - 24, side), count,
                             count, space::wide);
    const Rect sun = room.fit(1).moved({0, room.h * 0.14 * ui::ease_out(t_)});
    glow(page, sun.scaled(2), 0.6, theme::gold);
    page.sprite("sky/sun-sleepy", sun);
    for (Seat seat = 0; seat < count; ++seat)
      draw_avatar(page, plan_.players[seat], places[seat], true);
  }

  void crown_winners(Page& page, Rect room) const {
    const int count = count_of(verdict_->winners);
    const double side = std::min(room.h * 0.7, room.w / count - 24);
    const Rect row = room.cut_bottom(side).at_most(count * (side + 24) - 24, side);
    rays(page, Rect::around(row.centre(), 620), ui::part(t_, 0, 0.15),
         -60 * (1 - ui::ease_out(t_)));

    const auto places = grid(row, count, count, space::wide);
    for (int i = 0; i < count; ++i) {
      const double hops = std::abs(ui::wobble(ui::part(t_, 0.25, 1), 2));
      const Group rejoicing{page,
                            {.offset = {0, -26 * hops},
                             .zoom = ui::overshoot(ui::part(t_, 0, 0.14)),
                             .pivot = places[i].centre()}};
      draw_avatar(page, plan_.players.at(verdict_->winners[i]), places[i], true);
      const double landing = ui::ease_out(ui::part(t_, 0.1, 0.28));
      const Rect crown = Rect::around(places[i].at(0.5, -0.1), side * 0.56, side * 0.56 * 0.7);
      page.sprite("effects/crown", crown.moved({0, -90 * (1 - landing)}), {.alpha = landing});
    }
    sparkles(page, Rect::around(row.centre(), 560), ui::part(t_, 0.2, 0.6));
  }

  void standings(Page& page, const Rect& room) const {
    std::vector<Seat> order(plan_.seats());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [this](Seat a, Seat b) {
      return std::tuple{-verdict_->totals[a], !contains(verdict_->winners, a), a} <
             std::tuple{-verdict_->totals[b], !contains(verdict_->winners, b), b};
    });

    const auto rows = grid(room, row_count(), 1, page.screen.gap);
    for (int rank = 0; rank < count_of(rows); ++rank) {
      const double arrived =
          ui::ease_out(ui::staggered(ui::part(t_, 0.05, 0.35), rank, count_of(rows), 0.5));
      const Group sliding{page, {.alpha = arrived, .offset = {50 * (1 - arrived), 0}}};
      if (rank < plan_.seats()) {
        seat_row(page, order[rank], rows[rank]);
      } else if (tally_) {
        draw_tally(page, *tally_, plan_, rows[rank]);
      } else if (const auto par = verdict_->par()) {
        par_row(page, *par, rows[rank]);
      }
    }
  }

  void seat_row(Page& page, Seat seat, const Rect& row) const {
    const Player& player = plan_.players.at(seat);
    const bool has_won = contains(verdict_->winners, seat);
    page.describe("result-" + std::to_string(seat), row,
                  page.tr("{name}: {total}", {{"name", name_of(player, page.tr)},
                                              {"total", verdict_->total_words(seat, page.tr)}}));
    plaque(page, row, has_won ? 1 : 0);
    Rect room = row.inset(page.screen.gap + space::hair, row.h < 90 ? space::hair : space::tight);
    draw_avatar(page, player, room.cut_left(room.h, space::snug), has_won);
    verdict_->draw_row(page, seat, room, ui::part(t_, 0.35, 0.7));
  }

  static void par_row(Page& page, const Verdict::Par& par, const Rect& row) {
    const std::string title =
        par.proven ? page.tr("Par: the best possible") : page.tr("Par: the best found");
    const std::string total = page.tr.plural("{n} point", "{n} points", par.score);
    page.describe("par", row, title + ", " + total);
    plaque(page, row, 0);
    Rect room = row.inset(space::usual, space::tight);
    page.sprite("effects/star", room.cut_left(room.h, space::snug));
    page.text(total, room.cut_right(196, space::tight),
              {.size = font::heading, .colour = theme::pale_gold, .align = Align::Right});
    page.text(title, room, {.size = font::detail, .align = Align::Left});
  }

  Context& context_;
  VerdictPtr verdict_;
  const Record& record_ = verdict_->record;
  const Plan& plan_ = verdict_->plan;
  std::optional<Seed> number_ = record_.deal_number();
  std::optional<RunningTally> tally_ = find_tally();
  PrizeButton prize_;
  /// Only at a shared table.
  std::optional<NextGame> next_game_;
  double t_;
};

}  // namespace

ScenePtr results(Context& context, household::FinishedGame game) {
  const GameEntry& entry = entry_of(game.record.game());
  const Profile& first_player = context.household.profile_of(game.record.seats.front());
  const bool celebrates = !game.from_history;
  return results(context, entry.verdict(std::move(game), first_player), celebrates);
}

ScenePtr results(Context& context, VerdictPtr verdict, bool celebrates) {
  return std::make_unique<Results>(context, std::move(verdict), celebrates);
}

}  // namespace pyramides::scenes
