#include "scenes/pyramidsis/review_ways.hpp"

#include <array>

#include "rules/lists.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/pyramidsis/pieces.hpp"
#include "scenes/pyramidsis/reasons.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

using pyramidsis::Pyramidsis;

/// One way on from a position: as far as it has been thought out, and as far as it has been shown.
struct Way {
  Way(const Match<Pyramidsis>& position, const std::vector<pyramidsis::Action>& actions,
      const Bots& bots)
      : first{actions.front()}, line{position, actions, bots}, shown{position} {}

  [[nodiscard]] bool has_more_to_show() const {
    return shown.actions().size() < line.match().actions().size();
  }

  /// With the end of a turn that comes before it.
  void show_next_card() {
    while (has_more_to_show()) {
      const pyramidsis::Action next = line.match().actions()[shown.actions().size()];
      shown.play(next);
      if (next.lay) return;
    }
  }

  pyramidsis::Action first;
  PyramidsisLine line;
  Match<Pyramidsis> shown;
};

class TwoWays : public Dialog {
 public:
  TwoWays(Context& context, VerdictPtr verdict, const PyramidsisReview& review,
          const PyramidsisReview::Lapse& lapse)
      : Dialog{context, "two-ways"},
        verdict_{std::move(verdict)},
        turn_{review.turns[lapse.turn]},
        position_{std::get<Match<Pyramidsis>>(verdict_->record.match).after(lapse.action)},
        ways_{Way{position_,
                  {review.actions.begin() + lapse.action, review.actions.begin() + turn_.last},
                  context.bots},
              Way{position_, {lapse.better}, context.bots}} {}

  void advance(double seconds) override {
    constexpr double seconds_a_card = 0.7;
    const auto moves = [](const Way& way) {
      return std::pair{way.line.finished(), way.line.match().state().pyramid.size()};
    };
    ways_[moves(ways_[1]) < moves(ways_[0]) ? 1 : 0].line.advance();
    waited_ += seconds;
    const auto is_ready = [](const Way& way) {
      return way.line.finished() ||
             way.line.match().state().pyramid.size() > way.shown.state().pyramid.size();
    };
    if (waited_ < seconds_a_card * context_.household.settings.motion.stretch() ||
        !is_ready(ways_[0]) || !is_ready(ways_[1]) || is_over())
      return;
    waited_ = 0;
    for (Way& way : ways_) way.show_next_card();
    if (!context_.household.settings.motion.instant()) context_.feedback.sound("deal");
  }

  [[nodiscard]] Activity activity() const override {
    if (!ways_[0].line.finished() || !ways_[1].line.finished()) return Activity::Thinking;
    return is_over() ? Activity::Resting : Activity::Playing;
  }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, {{780, 776}, 1120}, page.tr("Two ways on"));
    close_button(page);
    Rect foot = screen.low()
                    ? room.cut_right(350, space::snug)
                    : room.cut_bottom(screen.button + (screen.narrow() ? 190 : 150), space::tight);
    const auto try_again = [this] {
      context_.show(table_for(context_, context_.dealer.practise(verdict_->record, turn_.first)));
    };
    gold_button(page,
                {.id = "retry",
                 .rect = foot.cut_bottom(screen.button, space::tight).at_most(520, screen.button),
                 .label = page.tr("Try again from here"),
                 .on_tap = try_again},
                "replay");
    const std::string reason =
        reason_for(view(position_.state(), turn_.seat), ways_[1].first, page.tr);
    page.announce(reason);
    page.label("reason", reason, foot.cut_top(foot.h * 0.52), {.size = font::detail});
    page.label("outcome", outcome(page.tr), foot,
               {.size = font::caption, .colour = theme::pale_gold});

    const auto places = grid(room, 2, screen.narrow() ? 1 : 2, space::snug);
    draw_way(page, "played", page.tr("Played"), ways_[0], places[0]);
    draw_way(page, "better", page.tr("Better"), ways_[1], places[1]);
  }

 private:
  [[nodiscard]] bool is_over() const {
    return ways_[0].shown.state().over() && ways_[1].shown.state().over();
  }

  [[nodiscard]] int lead_in(const Way& way) const {
    const std::vector<int>& scores = way.shown.state().scores;
    return scores[turn_.seat] - (scores.size() > 1 ? scores[1 - turn_.seat] : 0);
  }

  [[nodiscard]] std::string outcome(const text::Translator& tr) const {
    if (!is_over()) return tr("Nefertiti plays both out, with the same cards…");
    const int gain = lead_in(ways_[1]) - lead_in(ways_[0]);
    if (gain <= 0) return tr("With these very cards it gains nothing. On average, it does.");
    return tr.plural("Played out, the better way gains {n} point.",
                     "Played out, the better way gains {n} points.", gain);
  }

  void draw_way(Page& page, const std::string& id, const std::string& title, const Way& way,
                const Rect& rect) const {
    const Plan& plan = verdict_->plan;
    const pyramidsis::State& state = way.shown.state();
    plaque(page, rect, &way == &ways_[1] ? 1 : 0);
    Rect room = rect.inset(space::snug, space::tight);
    Rect side = rect.w > 1.5 * rect.h
                    ? room.cut_left(room.w * 0.36, space::tight).at_most(room.w, 220)
                    : Rect{};
    const bool has_a_side = side.w > 0;
    Rect head = (has_a_side ? side : room).cut_top(76, space::hair);
    page.text(title, head.cut_top(40), {.size = font::body, .colour = theme::pale_gold});
    page.text(words_for(way.first, page.tr), head, {.size = font::caption});

    std::string words = title + ", " + words_for(way.first, page.tr);
    const auto scores = has_a_side ? grid(side, plan.seats(), 1, space::hair)
                                   : grid(room.cut_bottom(52, space::tight), plan.seats(),
                                          plan.seats(), space::tight);
    for (Seat seat = 0; seat < plan.seats(); ++seat) {
      Rect place = scores[seat].at_most(124, 52);
      const std::string score = std::to_string(state.scores[seat]);
      draw_avatar(page, plan.players[seat], place.cut_left(place.h, space::tight));
      page.text(score, place,
                {.size = font::heading, .colour = theme::pale_gold, .align = Align::Left});
      words += ", " + page.tr("{name}: {total}",
                              {{"name", name_of(plan.players[seat], page.tr)}, {"total", score}});
    }
    page.describe(id, rect, words);
    draw_small_pyramid(page, state, room, builders_in(way.shown.events_seen_by({})), plan,
                       position_.state().pyramid);
  }

  VerdictPtr verdict_;
  PyramidsisReview::Turn turn_;
  Match<Pyramidsis> position_;
  /// What was played, then what was better.
  std::array<Way, 2> ways_;
  double waited_ = 0;
};

}  // namespace

ScenePtr two_ways_dialog(Context& context, VerdictPtr verdict, const PyramidsisReview& review,
                         const PyramidsisReview::Lapse& lapse) {
  return std::make_unique<TwoWays>(context, std::move(verdict), review, lapse);
}

}  // namespace pyramides::scenes::pyramidsis_scenes
