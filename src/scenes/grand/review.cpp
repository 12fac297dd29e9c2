#include "scenes/review.hpp"

#include "match/grand_review.hpp"
#include "scenes/cards.hpp"
#include "scenes/grand/paint.hpp"

namespace pyramides::scenes {
namespace grand_table {
namespace {

class GrandReplay : public Review {
 public:
  GrandReplay(Context& context, Outcome outcome)
      : Review{context, std::move(outcome)},
        review_{std::get<Match<Grand>>(outcome_.game.record->match)} {
    for (int step = 0; step < count_of(review_.steps); ++step) {
      const auto& [state, event] = review_.steps[step];
      const bool ends_a_turn = event && std::holds_alternative<Slid>(*event) && state.open.shown;
      if (!event || ends_a_turn || step + 1 == count_of(review_.steps)) stops_.push_back(step);
    }
  }

  void build(Page& page) override {
    const State& state = review_.steps[step_].state;
    const Layout layout{page.screen, plan_.seats()};
    const auto [former, progress] = page.change("step", std::to_string(step_));
    const Cell former_gap =
        former.empty() ? state.open.gap : review_.steps[std::stoi(former)].state.open.gap;
    const Act act =
        contains(neighbours(state.open.gap), former_gap) ? Act{act::Slide{former_gap}} : Act{};
    const Now now{state.open, &act, progress};

    for (Seat seat = 0; seat < plan_.seats(); ++seat) {
      paint_seat(page, layout.seats[seat], seat, plan_.players[seat], state.open.turn == seat,
                 recall_words(review_.recalls[seat], page.tr));
    }
    paint_board(page, layout, now, {.pictures = state.floor, .glass = true});
    paint_cards(page, layout, now);
    const bool is_band = layout.primary.y > layout.facing.on_screen(layout.frame).bottom();
    build_frame(page, is_band ? layout.primary.moved({-120, 0}) : layout.primary.moved({-4, 0}),
                is_band ? layout.primary.moved({140, 0}) : layout.pile, stops_, caption(page.tr));
  }

 private:
  [[nodiscard]] Speech caption(const text::Translator& tr) const {
    const auto& [state, event] = review_.steps[step_];
    if (!event) return {tr("Let us look again, with pyramids of glass."), Mood::Glad};
    if (std::holds_alternative<Stormed>(*event))
      return {tr("A sandstorm! The whole board turns round."), Mood::Frightened};
    const View& table = state.open;
    const bool has_slid = std::holds_alternative<Slid>(*event);
    const Treasure treasure = has_slid && table.shown ? *table.shown : table.sought->treasure;
    const text::Values values{{"name", name_of(plan_.players[table.turn], tr)},
                              {"treasure", name_of(treasure, tr)}};
    if (table.shown == table.sought->treasure)
      return {tr("{name} found {treasure}!", values), Mood::Glad, table.turn};
    return {!has_slid     ? tr("{name} draws {treasure}.", values)
            : table.shown ? tr("{name} uncovers {treasure}.", values)
                          : tr("{name} is looking for {treasure}…", values),
            Mood::Asking, table.turn};
  }

  GrandReview review_;
  std::vector<int> stops_;
};

}  // namespace
}  // namespace grand_table

ScenePtr grand_review(Context& context, Outcome outcome) {
  return std::make_unique<grand_table::GrandReplay>(context, std::move(outcome));
}

}  // namespace pyramides::scenes
