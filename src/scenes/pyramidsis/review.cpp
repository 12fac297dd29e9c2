#include "scenes/results/review.hpp"
#include "household/coach.hpp"
#include "match/pyramidsis_review.hpp"
#include "scenes/pyramidsis/entry.hpp"
#include "scenes/pyramidsis/paint.hpp"
#include "scenes/pyramidsis/pieces.hpp"
#include "scenes/pyramidsis/reasons.hpp"
#include "scenes/pyramidsis/review_ways.hpp"
#include "ui/effects.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

/// People are coached; if none played, the computer players are.
std::vector<Seat> coached(const Plan& plan) {
  return plan.people().empty() ? std::vector<Seat>{0, 1} : plan.people();
}

class CoachedReplay : public Review {
 public:
  CoachedReplay(Context& context, VerdictPtr verdict)
      : Review{context, std::move(verdict)}, review_{match_, coached(plan_), context.bots} {
    for (const auto& turn : review_.turns) stops_.push_back(turn.last);
  }

  void advance(double /*seconds*/) override {
    if (review_.finished()) return;
    review_.advance();
    if (!review_.finished()) return;
    lapses_ = review_.lapses();
    if (!lapses_.empty() && step_ == 0) step_ = review_.costliest()->action;
    for (Seat seat = 0; seat < plan_.seats(); ++seat) {
      studies_.push_back(review_.study(seat));
      if (studies_.back() && plan_.players[seat].is_here())
        add_study(context_.household.history, verdict_->entry_id, seat, *studies_.back());
    }
  }

  [[nodiscard]] Activity activity() const override {
    return review_.finished() ? Activity::Resting : Activity::Thinking;
  }

  void build(Page& page) override {
    State state = review_.states[step_];
    state.options.open_hands = true;
    const View seen = view(state, {});
    const Now now{seen, nullptr, 0};
    const Layout layout{page.screen, seen};
    const Camera aim = layout.camera(seen);
    {
      const Group zooming{page, zoom_between(glide_towards(page, aim), aim)};
      paint_pyramid(page, aim, now, seen, builders_, plan_);
      for (const Place place : free_places(seen))
        paint_place(page, id_of("place", place), aim.rect_of(place), std::nullopt, false);
      paint_moves(page, aim);
    }
    paint_seats(page, layout, now, plan_);
    Rect chart = layout.hand;
    build_ways_button(page, chart.cut_right(196, space::tight)
                                .at_most(196, page.screen.compact ? page.screen.touch : 110));
    paint_chart(page, chart);
    build_lapse_button(page, Rect::around(layout.pile.centre(), page.screen.button));
    Rect row = layout.button_row.value_or(layout.primary);
    if (layout.button_row) row.cut_left(layout.pile.w, space::tight);
    build_frame(page, layout.mascot, row,
                layout.button_row ? std::nullopt : std::optional{layout.counter}, stops_,
                caption(page.tr));
  }

 private:
  using Lapse = PyramidsisReview::Lapse;

  /// Null unless the next action is the costliest of a costly turn.
  [[nodiscard]] const Lapse* lapse_on_show() const {
    const auto found = std::find_if(lapses_.begin(), lapses_.end(),
                                    [this](const Lapse& lapse) { return lapse.action == step_; });
    return found != lapses_.end() ? &*found : nullptr;
  }

  /// The better card shines on its place, and the one that was played is crossed out.
  void paint_lapse(Page& page, const Camera& camera, const Lapse& lapse) const {
    const Group appearing{page, {.alpha = page.fade("better-" + std::to_string(step_), 1.0, 0.0)}};
    if (const auto& played = review_.actions[step_].lay) {
      const Rect rect = camera.rect_of(played->place);
      draw_stone(page, played->card, rect, {.alpha = 0.55});
      const Rect cross = Rect::around(rect.at(0.14, 0.16), 44);
      page.panel(cross, theme::edged(theme::flat(theme::dark_carnelian), theme::cream, 3));
      page.icon("close", cross.scaled(0.55), theme::white);
    }
    if (!lapse.better.lay) return;
    const Rect rect = camera.rect_of(lapse.better.lay->place);
    page.panel(rect.inset(-3), theme::glowing(theme::flat(theme::pale_gold, rect.w * 0.09)));
    draw_stone(page, lapse.better.lay->card, rect);
    page.sprite("effects/star", Rect::around(rect.at(0.1, 0.1), 60));
  }

  /// The card just laid is ringed.
  void paint_moves(Page& page, const Camera& camera) const {
    if (const Lapse* lapse = lapse_on_show()) return paint_lapse(page, camera, *lapse);
    if (step_ == 0 || !review_.actions[step_ - 1].lay) return;
    const Rect rect = camera.rect_of(review_.actions[step_ - 1].lay->place);
    page.panel(rect, theme::edged(theme::flat(theme::white, rect.w * 0.08, 0), theme::white, 5),
               page.fade("ring-" + std::to_string(step_), 1.0, 0.0));
  }

  void paint_accuracies(Page& page, const Rect& area) const {
    auto rows = grid(area, plan_.seats(), 1, space::hair);
    for (Seat seat = 0; seat < plan_.seats(); ++seat) {
      draw_avatar(page, plan_.players[seat], rows[seat].cut_left(44, space::hair).fit(1));
      if (studies_.empty() || !studies_[seat]) continue;
      const text::Values values{{"name", name_of(plan_.players[seat], page.tr)},
                                {"percent", std::to_string(studies_[seat]->accuracy)}};
      page.describe("accuracy-" + std::to_string(seat), rows[seat],
                    page.tr("Accuracy of {name}: {percent}%", values));
      page.text(page.tr("{percent}%", values), rows[seat],
                {.size = font::detail, .colour = theme::pale_gold, .align = Align::Left});
    }
  }

  /// A bar for each turn, in the colour of whoever leads after it: seat 0 upwards, seat 1
  /// downwards.
  void paint_chart(Page& page, const Rect& area) const {
    const auto& turns = review_.turns;
    const bool solo = plan_.seats() == 1;
    std::string leads;
    int widest = 1;
    for (const auto& turn : turns) {
      leads += (leads.empty() ? "" : ", ") + std::to_string(turn.lead);
      widest = std::max(widest, std::abs(turn.lead));
    }
    page.describe("chart", area,
                  page.tr("Lead of {name}, turn by turn: {leads}",
                          {{"name", name_of(plan_.players[0], page.tr)}, {"leads", leads}}));
    plaque(page, area, 0);
    Rect room = area.inset(space::snug, space::tight);
    paint_accuracies(page, room.cut_left(126, space::hair));

    const double axis = solo ? room.bottom() : room.centre().y;
    const auto columns = grid(room, count_of(turns), count_of(turns), 1);
    for (int index = 0; index < count_of(turns); ++index) {
      const Rect& column = columns[index];
      const bool is_current = step_ >= turns[index].first && step_ < turns[index].last;
      page.panel(column, theme::flat(theme::white, 6, 0.2),
                 page.fade("turn-" + std::to_string(index), is_current));
      const int lead = turns[index].lead;
      const double height = (axis - room.y) * std::abs(lead) / widest;
      const Rect bar = Rect{column.x, lead > 0 ? axis - height : axis, column.w, height}.inset(
          column.w * 0.14, 0);
      page.panel(bar,
                 theme::edged(theme::rounded(disc_of(plan_.players[lead > 0 ? 0 : 1].colour, 0), 4),
                              theme::cream, 1.5));
    }
    for (const Lapse& lapse : lapses_) {
      const bool is_below = turns[lapse.turn].seat == 1;
      page.sprite("effects/star",
                  Rect::around(columns[lapse.turn].at(0.5, is_below ? 1 : 0),
                               22 + 5 * std::min(lapse.cost, 4.0)),
                  {.alpha = page.fade("star", 1.0, 0.0)});
    }
    page.panel({room.x, axis - 1, room.w, 3}, theme::flat(theme::mist, 0));
  }

  [[nodiscard]] ui::Refusal unless_it_has_lapses(const text::Translator& tr) const {
    if (!review_.finished()) return ui::too_early(tr);
    return lapses_.empty() ? tr("No turn lost even half a point. Well played!") : "";
  }

  /// From the last, it goes round to the first.
  [[nodiscard]] const Lapse& next_lapse() const {
    const auto next = std::find_if(lapses_.begin(), lapses_.end(),
                                   [this](const Lapse& lapse) { return lapse.action > step_; });
    return next != lapses_.end() ? *next : lapses_.front();
  }

  void build_lapse_button(Page& page, const Rect& rect) {
    icon_button(page,
                {.id = "costliest",
                 .rect = rect,
                 .label = page.tr("The next costly turn"),
                 .on_tap =
                     [this] {
                       step_ = lapse_on_show() != nullptr ? next_lapse().action
                                                          : review_.costliest()->action;
                     },
                 .refusal = unless_it_has_lapses(page.tr)},
                "star");
    if (!review_.finished()) progress_ring(page, rect, review_.progress());
  }

  void build_ways_button(Page& page, const Rect& rect) {
    const auto compare = [this] {
      if (lapse_on_show() == nullptr) step_ = next_lapse().action;
      context_.show(two_ways_dialog(context_, verdict_, review_, *lapse_on_show()));
    };
    gold_button(page,
                {.id = "why",
                 .rect = rect,
                 .label = page.tr("Why?"),
                 .on_tap = compare,
                 .refusal = unless_it_has_lapses(page.tr)},
                "fork", lapse_on_show() != nullptr);
  }

  [[nodiscard]] Speech lapse_caption(const Lapse& lapse, const text::Translator& tr) const {
    const int cost = static_cast<int>(std::lround(lapse.cost));
    const std::string played = words_for(review_.actions[step_], tr);
    const bool is_as_high =
        lapse.better.lay && review_.actions[step_].lay &&
        lapse.better.lay->card.value == review_.actions[step_].lay->card.value &&
        lapse.better.lay->place.level == review_.actions[step_].lay->place.level;
    const std::string better =
        is_as_high ? tr("the one with the star") : words_for(lapse.better, tr);
    return {tr("Played: {played}. Better: {better}.", {{"played", played}, {"better", better}}) +
                " " +
                (lapse.is_proven
                     ? tr.plural("It cost {n} point.", "It cost {n} points.", cost)
                     : tr.plural("It cost about {n} point.", "It cost about {n} points.", cost)),
            Mood::Puzzled, review_.states[step_].turn};
  }

  [[nodiscard]] Speech caption(const text::Translator& tr) const {
    if (const Lapse* lapse = lapse_on_show()) return lapse_caption(*lapse, tr);
    if (step_ == 0 && !review_.finished()) return {tr("Let me study your game…"), Mood::Puzzled};
    if (step_ == 0)
      return {lapses_.empty()
                  ? tr("No turn lost even half a point. Well played!")
                  : tr("The stars mark the costly turns, and the percentage is your accuracy."),
              Mood::Glad};
    const State& before = review_.states[step_ - 1];
    const auto& lay = review_.actions[step_ - 1].lay;
    text::Values values{{"name", name_of(plan_.players[before.turn], tr)}};
    if (!lay) return {tr("{name} ends the turn.", values), Mood::Asking, before.turn};
    return {tr.plural("{name} scores {n} point!", "{name} scores {n} points!",
                      points(before, lay->card, lay->place), values),
            Mood::Asking, before.turn};
  }

  const Match<Pyramidsis>& match_ = std::get<Match<Pyramidsis>>(verdict_->record.match);
  Builders builders_ = builders_in(match_.events_seen_by({}));
  PyramidsisReview review_;
  std::vector<int> stops_{0};
  // These two are empty until the review has finished.
  std::vector<Lapse> lapses_;
  /// By seat.
  std::vector<std::optional<Study>> studies_;
};

}  // namespace

ScenePtr make_review(Context& context, VerdictPtr verdict) {
  return std::make_unique<CoachedReplay>(context, std::move(verdict));
}

}  // namespace pyramides::scenes::pyramidsis_scenes
