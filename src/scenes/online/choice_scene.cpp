#include "scenes/online/words.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// The host chooses the next game, with set-up's own controls.
class ChoiceScene : public SubScreen {
 public:
  explicit ChoiceScene(Context& context)
      : SubScreen{context, "choice", [this](Context& /*context*/) { return finish(); }} {
    const Company& company = *visit_->company();
    const Plan table = household::plan_of(company.choice, company.seats);
    plan_ = {.game = table.game,
             .all_options = context.household.plan.all_options,
             .players = table.players,
             .return_match = table.return_match};
    with_game(table.game, [&]<Game G>(G /*game*/) { plan_.options<G>() = table.options<G>(); });
    plan_.is_shared = true;
  }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, entry_of(plan_.game).title());
    Rect column =
        screen.low() ? room.cut_right(std::max(424.0, room.w * 0.36), space::usual) : Rect{};
    Rect& side = screen.low() ? column : room;
    gold_button(page,
                {.id = "done",
                 .rect = cut_button(side, screen.main_button, 420),
                 .label = page.tr("Done"),
                 .on_tap = [this] { leave(); }},
                "check");
    const int games = count_of(all_games);
    const auto places = screen.low() ? grid(column, games, 1, screen.gap)
                                     : grid(room.cut_top(screen.portrait ? 200 : 130, space::wide),
                                            games, games, screen.gap);
    for (const GameKind game : all_games) tab(page, game, places[index_in(all_games, game)]);
    entry_of(plan_.game).build_options(page, plan_, room.cut_top(std::min(room.h, 640.0)));
  }

 private:
  [[nodiscard]] int seats() const { return count_of(visit_->company()->seats); }

  void tab(Page& page, GameKind game, const Rect& rect) {
    Plan wanted = plan_;
    wanted.game = game;
    wanted.set_seats(seats());
    const Node node{.id = to_text(game),
                    .rect = rect,
                    .label = entry_of(game).title(),
                    .on_tap = [this, wanted] { plan_ = wanted; },
                    .refusal = seats() > wanted.seat_limit()
                                   ? page.tr("That game has fewer seats than this table.")
                                   : "",
                    .checked = game == plan_.game};
    const Group touched{page, tile(page, node)};
    Rect room = rect.inset(space::tight);
    const bool is_a_row = room.w > 2 * room.h;
    const Rect picture = is_a_row
                             ? room.cut_left(std::min(room.h * 4 / 3, room.w * 0.3), space::tight)
                             : room.cut_top(room.h - 68);
    page.sprite("brand/" + to_text(game), picture.fit(4.0 / 3),
                {.alpha = node.enabled() ? 1 : 0.4});
    page.text(node.label, room, {.size = font::detail});
    tick(page, Rect::around(rect.at(1, 0) + Vec{-14, 14}, 34), game == plan_.game ? 1 : 0);
  }

  /// A game for one may have become a game for two.
  ScenePtr finish() {
    plan_.set_seats(std::max(seats(), plan_.fewest_seats()));
    if (plan_.seats() > seats()) visit_->reseat(seats(), std::nullopt);
    referee::Choice unchanged = visit_->company()->choice;
    unchanged.set_seats(seats());
    if (choice_of(plan_) != unchanged) visit_->choose(choice_of(plan_));
    return lobby(context_);
  }

  VisitPtr visit_ = context_.online->visit();
  Plan plan_;
};

}  // namespace

ScenePtr choice_scene(Context& context) { return std::make_unique<ChoiceScene>(context); }

}  // namespace pyramides::scenes
