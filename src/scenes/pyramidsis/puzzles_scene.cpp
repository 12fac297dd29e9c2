#include <optional>

#include "rules/lists.hpp"
#include "scenes/adventures/travel.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/pyramidsis/puzzle_table.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class PuzzlesScene : public SubScreen {
 public:
  explicit PuzzlesScene(Context& context) : SubScreen{context, "puzzles", lessons_scene} {
    meet_traveller();
  }

  void advance(double /*seconds*/) override {
    if (traveller(context_).id != solver_id_) meet_traveller();
    if (coach_->work()) puzzles_ = puzzles_for(context_.household, traveller(context_));
  }

  [[nodiscard]] Activity activity() const override {
    return coach_->games_left() > 0 ? Activity::Thinking : Activity::Resting;
  }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, page.tr("My puzzles")).at_most(screen.portrait ? 700 : 1100, 940);
    const auto foot =
        grid(room.cut_bottom(screen.main_button, space::usual).at_most(760, screen.main_button), 2,
             2, space::usual);
    traveller_button(page, context_, foot[0]);
    gold_button(
        page,
        {.id = "play",
         .rect = foot[1],
         .label = page.tr("Play"),
         .on_tap = [this] { context_.show(pyramidsis_scenes::puzzle_table(context_, puzzles_)); },
         .refusal = puzzles_.empty() ? page.tr("There is no puzzle for now.") : ""},
        "play");
    room = room.at_most(room.w, screen.portrait ? room.h : 460);
    plaque(page, room, 0, 36);
    room = room.inset(space::loose);
    page.sprite("brand/puzzles", (screen.portrait ? room.cut_top(room.h / 2, space::snug)
                                                  : room.cut_left(room.w * 0.42, space::loose))
                                     .fit(4.0 / 3));
    const std::string line = page.tr(
        "When the pile of Pyramidsis is empty, I can prove which turn is best. Those that you miss "
        "come back here.");
    page.label("count", count(page.tr), room.cut_top(room.h * 0.3, space::tight),
               {.size = font::title, .colour = theme::pale_gold});
    page.label("speech", line, room, {.size = font::body});
    page.announce(line);
  }

 private:
  void meet_traveller() {
    const Player solver = traveller(context_);
    solver_id_ = solver.id;
    coach_.emplace(context_.household, context_.bots, solver);
    puzzles_ = puzzles_for(context_.household, solver);
  }

  [[nodiscard]] std::string count(const text::Translator& tr) const {
    if (coach_->games_left() > 0)
      return tr.plural("{n} game still to study…", "{n} games still to study…",
                       coach_->games_left());
    if (puzzles_.empty()) return tr("There is no puzzle for now.");
    return tr.plural("{n} puzzle waits for you", "{n} puzzles wait for you", count_of(puzzles_));
  }

  std::string solver_id_;
  std::optional<household::Coach> coach_;
  std::vector<household::Puzzle> puzzles_;
};

}  // namespace

ScenePtr puzzles_scene(Context& context) { return std::make_unique<PuzzlesScene>(context); }

}  // namespace pyramides::scenes
