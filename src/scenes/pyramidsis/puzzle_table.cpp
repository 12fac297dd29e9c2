// One turn of a finished game, to be played again and judged.

#include "scenes/pyramidsis/puzzle_table.hpp"

#include <cmath>

#include "referee/local_link.hpp"
#include "rules/lists.hpp"
#include "scenes/adventures/travel.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/routes.hpp"
#include "scenes/table/sitting.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

using household::Puzzle;
using pyramidsis::Pyramidsis;

/// The position with open hands, since every card can be deduced, and the pharaoh for a rival.
std::optional<Record> puzzle_game(const Context& context, const Puzzle& puzzle) {
  const auto game = context.dealer.recall(*context.household.history.find(puzzle.entry_id));
  const auto* whole = game ? std::get_if<Match<Pyramidsis>>(&game->record.match) : nullptr;
  if (whole == nullptr || puzzle.move >= count_of(whole->actions())) return std::nullopt;
  pyramidsis::Options options = whole->options();
  options.open_hands = true;
  Match<Pyramidsis> position{options, whole->dealt()};
  for (int move = 0; move < puzzle.move; ++move) position.play(whole->actions()[move]);
  if (position.state().turn != puzzle.seat || position.state().laid_this_turn > 0)
    return std::nullopt;

  const Player solver = traveller(context);
  const auto other = solver.colour == SeatColour::Blue ? SeatColour::Red : SeatColour::Blue;
  Record record{position,
                std::vector<Player>(options.players, {.colour = other, .bot = Level::Pharaoh})};
  record.seats[puzzle.seat] = solver;
  return record;
}

class PuzzleAnswer : public Dialog {
 public:
  /// The first of `puzzles` has been played as in `answer`.
  PuzzleAnswer(Context& context, std::vector<Puzzle> puzzles, const Match<Pyramidsis>& answer,
               bool was_hinted)
      : Dialog{context, "puzzle-answer"},
        puzzles_{std::move(puzzles)},
        actions_{answer.actions()},
        judged_{answer.after(puzzles_.front().move)},
        was_hinted_{was_hinted} {}

  void advance(double /*seconds*/) override {
    if (is_judged()) return;
    const pyramidsis::Action action = actions_[judged_.actions().size()];
    if (!thought_)
      thought_ = context_.bots.think(
          Level::Pharaoh, Question<Pyramidsis>{judged_.knowledge(judged_.state().turn), 0, action});
    const auto advice = thought_->advance();
    if (!advice) return;
    thought_.reset();
    cost_ += static_cast<int>(std::lround(advice->rival_cost));
    judged_.play(action);
    if (!is_judged()) return;
    context_.feedback.sound(cost_ == 0 ? "win" : "miss");
    if (cost_ == 0 && !was_hinted_) mark_as_solved(context_.household.history, puzzles_.front());
  }

  [[nodiscard]] Activity activity() const override {
    return is_judged() ? Activity::Resting : Activity::Thinking;
  }

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.show(puzzles_scene(context_));
  }

  void build(Page& page) override {
    const bool is_right = is_judged() && cost_ == 0;
    Rect room = frame(page, {{720, 640}, 700, 860},
                      is_right ? page.tr("Well done!") : page.tr("My puzzles"));
    const auto buttons = cut_answers(page, room);
    page.label("speech", line(page.tr), room.cut_bottom(100, space::tight), {.size = font::body});
    if (is_right) rays(page, room.fit(1).scaled(1.25), 0.8, 0);
    page.sprite(is_right ? "mascot/cheering" : "mascot/puzzled", room.fit(1));
    if (!is_judged()) return;
    page.announce(line(page.tr));
    const Node next{.id = "next",
                    .rect = buttons[is_right ? 1 : 0],
                    .label = puzzles_.size() > 1 ? page.tr("Next puzzle") : page.tr("Done"),
                    .role = Role::Move,
                    .on_tap = [this] {
                      context_.show(puzzle_table(context_, {puzzles_.begin() + 1, puzzles_.end()}));
                    }};
    const Node again{.id = "again",
                     .rect = buttons[is_right ? 0 : 1],
                     .label = page.tr("Try again"),
                     .role = Role::Move,
                     .on_tap = [this] { context_.show(puzzle_table(context_, puzzles_)); }};
    text_button(page, is_right ? again : next, is_right ? "replay" : "next");
    gold_button(page, is_right ? next : again, is_right ? "next" : "replay");
  }

 private:
  [[nodiscard]] bool is_judged() const { return judged_.actions().size() == actions_.size(); }

  [[nodiscard]] std::string line(const text::Translator& tr) const {
    if (!is_judged()) return tr("Let me study your game…");
    if (cost_ > 0) {
      return tr.plural("That turn loses {n} point. A hint will tell you why.",
                       "That turn loses {n} points. A hint will tell you why.", cost_);
    }
    return was_hinted_ ? tr("That is it! It will come back, for you to find alone.")
                       : tr("No turn could have done better.");
  }

  std::vector<Puzzle> puzzles_;
  std::vector<pyramidsis::Action> actions_;
  /// As far as the actions have been weighed.
  Match<Pyramidsis> judged_;
  bool was_hinted_;
  ThoughtPtr<Pyramidsis> thought_;
  int cost_ = 0;
};

class PuzzleSitting : public Sitting {
 public:
  /// The table's link keeps `played` up to date.
  PuzzleSitting(Context& context, Plan table, std::vector<Puzzle> puzzles,
                std::shared_ptr<const Match<Pyramidsis>> played)
      : Sitting{std::move(table),
                {.scene_name = "puzzle",
                 .can_be_paused = false,
                 .first_line = text::translatable(
                     "You had this very turn, and there was a better one. Find it!")}},
        context_{context},
        puzzles_{std::move(puzzles)},
        played_{std::move(played)} {}

  [[nodiscard]] bool ends_at(int /*revision*/) const override {
    return count_of(played_->actions()) > puzzles_.front().move &&
           played_->state().laid_this_turn == 0;
  }
  void count_hint() override { was_hinted_ = true; }
  void interrupt() override { context_.show(puzzles_scene(context_)); }
  void finish(referee::Revealed /*revealed*/) override {
    context_.show(std::make_unique<PuzzleAnswer>(context_, puzzles_, *played_, was_hinted_));
  }

 private:
  Context& context_;
  std::vector<Puzzle> puzzles_;
  std::shared_ptr<const Match<Pyramidsis>> played_;
  bool was_hinted_ = false;
};

}  // namespace

ScenePtr puzzle_table(Context& context, std::vector<Puzzle> puzzles) {
  for (; !puzzles.empty(); puzzles.erase(puzzles.begin())) {
    const auto record = puzzle_game(context, puzzles.front());
    if (!record) continue;
    const auto played =
        std::make_shared<Match<Pyramidsis>>(std::get<Match<Pyramidsis>>(record->match));
    const auto follow = [played](AnyMatch match, const std::vector<int>& /*gestures*/) {
      *played = std::get<Match<Pyramidsis>>(std::move(match));
    };
    return open_table(context,
                      std::make_unique<PuzzleSitting>(context, household::plan_of(*record),
                                                      std::move(puzzles), played),
                      referee::local_link(*record, context.bots, follow));
  }
  return puzzles_scene(context);
}

}  // namespace pyramides::scenes::pyramidsis_scenes
