#include <algorithm>

#include "rules/lists.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/standing.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

using household::Entry;

constexpr int matches_on_a_sheet = 5;

class HistoryScene : public SubScreen {
 public:
  HistoryScene(Context& context, std::optional<household::Time> at)
      : SubScreen{context, "history", family_scene} {
    const auto& entries = context.household.history.entries();
    const auto later = std::count_if(entries.begin(), entries.end(),
                                     [at](const Entry& entry) { return at && entry.time > *at; });
    turn_to(static_cast<int>(later) / matches_on_a_sheet);
  }

  void build(Page& page) override {
    Rect room = frame(page, page.tr("History")).at_most(page.screen.low() ? 1240 : 980, 1300);
    if (rows_.empty()) {
      const Rect sign = room.at_most(700, 200);
      plaque(page, sign, 0);
      return page.label("empty", page.tr("Each game that you finish will be here."),
                        sign.inset(space::loose), {});
    }
    footer(page, page.screen.low() ? room.cut_right(150, space::snug)
                                   : room.cut_bottom(page.screen.button, space::snug));
    const auto places = grid(room.at_most(room.w, page.screen.narrow() ? 1000 : 850),
                             matches_on_a_sheet, 1, space::tight);
    for (int row = 0; row < count_of(rows_); ++row) match_row(page, row, places[row]);
  }

 private:
  struct Row {
    Entry entry;
    bool can_be_opened;
  };

  [[nodiscard]] int matches() const { return count_of(context_.household.history.entries()); }
  [[nodiscard]] int sheets() const {
    return (matches() + matches_on_a_sheet - 1) / matches_on_a_sheet;
  }

  void turn_to(int sheet) {
    const household::History& history = context_.household.history;
    sheet_ = std::max(0, std::min(sheet, sheets() - 1));
    rows_.clear();
    for (int index = matches() - 1 - sheet_ * matches_on_a_sheet;
         index >= 0 && count_of(rows_) < matches_on_a_sheet; --index)
      rows_.push_back({history.entries()[index], history.has_replay(history.entries()[index])});
  }

  [[nodiscard]] Standing standing(const Entry& entry, const text::Translator& tr) const {
    const Result& result = entry.result;
    Standing row{result.game, result.quest, result.lines[0].best_leg ? tr("Two games") : "",
                 entry.day};
    if (result.cup) row.remark = title_of(*result.cup, tr);
    for (Seat seat = 0; seat < count_of(result.lines); ++seat) {
      const Result::Line& line = result.lines[seat];
      row.seats.push_back(context_.household.roster.current(line.player));
      row.scores.push_back(line.mistakes.value_or(line.score));
      if (line.won && result.lines.size() > 1) row.winners.push_back(seat);
    }
    row.seats = told_apart(std::move(row.seats));
    if (Trial::named(result.quest.stop)) {
      if (result.stars > 0) row.winners = {0};
    } else if (result.stars > 0 || !result.quest.stop.empty()) {
      row.stars = result.stars;
    }
    return row;
  }

  void match_row(Page& page, int row, const Rect& rect) {
    const auto& [entry, can_be_opened] = rows_[row];
    const Standing shown = standing(entry, page.tr);
    const std::string id = "match-" + std::to_string(sheet_ * matches_on_a_sheet + row);
    const Group touched{page, tile(page, {.id = id,
                                          .rect = rect,
                                          .label = words_of(shown, context_),
                                          .on_tap = [this, row, id] { open(rows_[row].entry, id); },
                                          .refusal = can_be_opened ? "" : moves_are_gone()})};
    Rect room = rect.inset(space::snug, space::tight);
    page.icon(can_be_opened ? "eye" : "eye-closed", room.cut_right(44, space::snug),
              can_be_opened ? theme::pale_gold : theme::dusk);
    draw_standing(page, shown, page.screen.narrow() ? room : room.at_most(room.w, 120), context_);
  }

  [[nodiscard]] std::string moves_are_gone() const {
    return context_.tr("Only the result of this game is kept.");
  }

  void open(const Entry& entry, const std::string& id) {
    auto game = context_.dealer.recall(entry);
    if (!game) return context_.feedback.refuse(id, moves_are_gone());
    context_.show(game->stop != nullptr ? stop_results(context_, std::move(*game))
                                        : results(context_, std::move(*game)));
  }

  void footer(Page& page, Rect row) {
    // A jump crosses a long history in a few dozen taps.
    const int jump = std::max(10, sheets() / 30);
    const bool is_column = row.h > row.w;
    const double side = page.screen.button;
    const double gap = page.screen.gap;
    row = row.at_most(700, 600);
    const auto cut_first = [&] {
      return Rect::around((is_column ? row.cut_top(side, gap) : row.cut_left(side, gap)).centre(),
                          side);
    };
    const auto cut_last = [&] {
      return Rect::around(
          (is_column ? row.cut_bottom(side, gap) : row.cut_right(side, gap)).centre(), side);
    };
    const auto turn = [&](const char* id, const Rect& rect, std::string label, int step,
                          const char* icon) {
      const bool can_turn = step < 0 ? sheet_ > 0 : sheet_ + 1 < sheets();
      icon_button(page,
                  {.id = id,
                   .rect = rect,
                   .label = std::move(label),
                   .on_tap = [this, step] { turn_to(sheet_ + step); },
                   .refusal = ui::at_the_end(page.tr, can_turn)},
                  icon);
    };
    turn("much-later", cut_first(), page.tr("Much later"), -jump, "rewind");
    turn("previous", cut_first(), page.tr("Previous page"), -1, "back");
    const Rect last = cut_last();
    turn("next", cut_last(), page.tr("Next page"), 1, "next");
    turn("much-earlier", last, page.tr("Much earlier"), jump, "forward");
    row = row.at_most(row.w, 72);
    plaque(page, row, 0, theme::round);
    page.label("page", std::to_string(sheet_ + 1) + " / " + std::to_string(sheets()),
               row.inset(space::snug, space::hair), {});
  }

  int sheet_ = 0;
  /// Of that sheet, the latest first.
  std::vector<Row> rows_;
};

}  // namespace

ScenePtr history_scene(Context& context, std::optional<household::Time> at) {
  return std::make_unique<HistoryScene>(context, at);
}

}  // namespace pyramides::scenes
