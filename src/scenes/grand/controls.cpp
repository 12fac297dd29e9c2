#include "scenes/grand/controls.hpp"

#include "scenes/cards.hpp"
#include "scenes/grand/beats.hpp"
#include "scenes/grand/paint.hpp"
#include "scenes/table.hpp"

namespace pyramides::scenes::grand_table {
namespace {

/// The same for a pyramid and for the gap, since a finger keeps its node while it traces.
std::string cell_id(Cell cell) { return "cell-" + std::to_string(cell); }

class GrandTable : public Table<Grand, Script> {
 public:
  using Table::Table;

  void build(Page& page) override {
    const Now now = moment();
    const Layout layout{page.screen, plan_.seats()};
    for (Seat seat = 0; seat < plan_.seats(); ++seat) {
      const int mistakes = now.view.mistakes[seat];
      paint_seat(page, layout.seats[seat], seat, plan_.players[seat], now.view.turn == seat,
                 plan_.seats() == 1
                     ? page.tr.plural("{n} miss", "{n} misses", mistakes)
                     : page.tr.plural("{n} point", "{n} points", now.view.scores[seat]));
    }
    build_drawing(page, layout, now.view);
    paint_board(page, layout, now, build_cells(page, layout));
    build_arrow_keys(page, layout);
    build_tools(page, corner_tools(page.screen));
    draw_host(page, host_place(page.screen), speech(), plan_);
    build_plate(page, host_place(page.screen).figure);
    paint_cards(page, layout, now, [this] { say_again(); });
    const bool draws = offered().phase == Phase::Draw;
    build_pointer(page, draws ? "draw" : cell_id(offered().gap), director_.moves());
  }

 private:
  void rest(double /*seconds*/) override {}
  void on_change() override {}

  [[nodiscard]] bool is_in_mid_turn() const override {
    const auto history = director_.history();
    return !history.empty() && std::holds_alternative<Slid>(history.back());
  }

  [[nodiscard]] std::string hinted_id(const Advice<Grand>& advice) const override {
    return advice.action.slide ? cell_id(*advice.action.slide) : "draw";
  }

  void build_drawing(Page& page, const Layout& layout, const View& shown) {
    const bool draws = offered().phase == Phase::Draw;
    Node node{.id = "pile",
              .rect = layout.pile,
              .label = page.tr.plural("Pile, {n} card", "Pile, {n} cards", shown.pile_size),
              .role = Role::Move,
              .on_tap = [this] { play({Action{}}); },
              .refusal = when_open(draws ? "" : page.tr("This card is not finished yet."))};
    {
      const Group touched{page, page.control(node)};
      draw_pile(page, "cards/back", layout.pile, shown.pile_size);
    }
    node.id = "draw";
    node.rect = layout.primary;
    node.label = page.tr("Draw");
    gold_button(page, node, "draw");
  }

  [[nodiscard]] std::string why_not(const Page& page, Cell cell) const {
    const View& table = offered();
    if (contains(legal(table), Action{cell})) return when_open();
    return when_open(table.phase == Phase::Draw ? page.tr("Draw a card first.")
                     : cell == table.gap        ? page.tr("That is the gap. Tap a pyramid.")
                                         : page.tr("Only a pyramid beside the gap can slide."));
  }

  Marks build_cells(Page& page, const Layout& layout) {
    const View& table = offered();
    Marks marks{.pictures = takes_moves() ? script_.glimpses() : Floor{}};
    if (hint() != nullptr) marks.lit = hint()->cell;
    const std::string far_away = why_not(page, -1);
    for (Cell cell = 0; cell < cell_count; ++cell) {
      const text::Values values{{"place", cell_name(cell)}};
      const bool is_gap = cell == table.gap;
      const auto picture = is_gap ? table.shown : marks.pictures[cell];
      Node node{
          .id = cell_id(cell),
          .rect = layout.cell(cell),
          .label = is_gap ? page.tr("Gap, {place}", values) : page.tr("Pyramid, {place}", values),
          .role = Role::Move,
          .refusal = far_away,
          .value = picture ? name_of(*picture, page.tr) : ""};
      if (is_gap || contains(neighbours(table.gap), cell)) {
        node.refusal = why_not(page, cell);
        node.on_tap = [this, cell] { play({Action{cell}}); };
      }
      if (takes_moves() && table.phase == Phase::Search)
        node.on_trace = [this, layout](const ui::Drag& drag) { return trace(layout, drag); };
      marks.effects[cell] = page.control(std::move(node));
    }
    return marks;
  }

  /// The gap follows the finger, cell by cell. False once the turn is over, so that the same stroke
  /// never plays the next one.
  bool trace(const Layout& layout, const ui::Drag& drag) {
    if (drag.before == drag.from) left_behind_.reset();
    const int samples = 1 + static_cast<int>((drag.to - drag.before).length() / 10);
    for (int sample = 0; sample <= samples; ++sample) {
      const Vec point = mix(drag.before, drag.to, 1.0 * sample / samples);
      const auto cell = layout.cell_at(point);
      const Cell gap = director_.seen().gap;
      // A pyramid that is dragged into the gap takes the finger there too, and must not come back.
      if (!cell || cell == left_behind_ || !contains(neighbours(gap), *cell)) continue;
      // Grazing a corner is not a choice.
      if (!layout.cell(*cell).scaled(0.8).contains(point) && point != drag.from) continue;
      play({Action{*cell}});
      left_behind_ = gap;
      if (director_.seen().gap != *cell || director_.seen().shown || !takes_moves()) return false;
    }
    return true;
  }

  /// An arrow takes the gap that way, as a finger would.
  void build_arrow_keys(Page& page, const Layout& layout) {
    if (offered().phase != Phase::Search) return;
    const Rect gap = layout.cell(offered().gap);
    for (const ui::Key key : ui::arrow_keys) {
      const Rect next = gap.moved(*direction_of(key) * gap.w);
      const auto cell = layout.cell_at(next.centre());
      page.shortcut(key,
                    {.id = cell_id(cell.value_or(offered().gap)),
                     .rect = next,
                     .role = Role::Move,
                     .on_tap = [this, cell] { play({Action{cell}}); },
                     .refusal = when_open(cell ? "" : page.tr("That is the edge of the board."))});
    }
  }

  std::optional<Cell> left_behind_;
};

}  // namespace

ScenePtr open(Context& context, SittingPtr sitting) {
  return std::make_unique<GrandTable>(context, std::move(sitting));
}

}  // namespace pyramides::scenes::grand_table
