#include "scenes/grand/beats.hpp"
#include "scenes/grand/entry.hpp"
#include "scenes/grand/paint.hpp"
#include "scenes/grand/pieces.hpp"
#include "scenes/grand/stroke.hpp"
#include "scenes/table/table.hpp"

namespace pyramides::scenes::grand_scenes {
namespace {

/// The same for a pyramid and for the gap, since a finger keeps its node while it traces.
std::string cell_id(Cell cell) { return "cell-" + std::to_string(cell); }

class GrandTable : public Table<Grand, Script> {
 public:
  using Table::Table;

  void build(Page& page) override {
    const Now now = moment();
    const Layout layout{page.screen, plan_};
    const bool is_alone = plan_.seats() == 1;
    for (Seat seat = 0; seat < plan_.seats(); ++seat) {
      const int figure = is_alone ? now.view.mistakes[seat] : now.view.scores[seat];
      paint_seat(page, layout, seat, plan_.players[seat], now.view.turn == seat,
                 {is_alone ? page.tr.plural("{n} miss", "{n} misses", figure)
                           : page.tr.plural("{n} point", "{n} points", figure),
                  std::to_string(figure)},
                 now.expression_of(seat));
    }
    build_drawing(page, layout, now.view);
    paint_board(page, layout, now, build_cells(page, layout));
    build_arrow_keys(page, layout);
    build_surround(page, layout);
    paint_cards(page, layout, now, [this] { say_again(); });
    const bool draws = offered().phase == Phase::Draw;
    build_pointer(page, layout, draws ? "draw" : cell_id(offered().gap), latest().moves);
  }

 private:
  void on_change() override { follow_stroke(); }

  [[nodiscard]] bool is_in_mid_turn() const override { return script_.has_just_slid(); }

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
      draw_pile(page, page.back_of("cards"), layout.pile, shown.pile_size);
    }
    node.id = "draw";
    node.rect = layout.round ? layout.round->edge_of(shown.turn).primary : layout.primary;
    node.label = page.tr("Draw");
    const Page::Turned towards_the_player{page, layout.facing(shown.turn)};
    gold_button(page, node, "draw");
  }

  [[nodiscard]] ui::Refusal why_not(const Page& page, Cell cell) const {
    const View& seen = offered();
    if (contains(legal(seen), Action{cell})) return when_open();
    return when_open(seen.phase == Phase::Draw ? page.tr("Draw a card first.")
                     : cell == seen.gap        ? page.tr("That is the gap. Tap a pyramid.")
                                        : page.tr("Only a pyramid beside the gap can slide."));
  }

  Marks build_cells(Page& page, const Layout& layout) {
    const View& seen = offered();
    Marks marks{.pictures = is_open() ? script_.glimpses() : Floor{}};
    if (hint() != nullptr) marks.lit = hint()->cell;
    const ui::Refusal far_away = why_not(page, -1);
    for (Cell cell = 0; cell < cell_count; ++cell) {
      const text::Values values{{"place", cell_name(cell)}};
      const bool is_gap = cell == seen.gap;
      const auto picture = is_gap ? seen.shown : marks.pictures[cell];
      Node node{
          .id = cell_id(cell),
          .rect = layout.cell(cell),
          .label = is_gap ? page.tr("Gap, {place}", values) : page.tr("Pyramid, {place}", values),
          .role = Role::Move,
          .refusal = far_away,
          .value = picture ? name_of(*picture, page.tr) : ""};
      if (is_gap || contains(neighbours(seen.gap), cell)) {
        node.refusal = why_not(page, cell);
        node.on_tap = [this, cell] { slide(cell); };
      }
      const bool shows_another = picture && seen.sought && picture != seen.sought->treasure;
      if (node.enabled() && !shows_another && !script_.has_just_shown_another(cell))
        page.invite(node.id);
      if (is_open() && seen.phase == Phase::Search)
        node.on_trace = [this, layout](const ui::Drag& drag) { return trace(layout, drag); };
      marks.effects[cell] = page.control(std::move(node));
    }
    lean_sent_pyramid(page, layout, marks);
    return marks;
  }

  void slide(Cell cell) {
    sent_ = cell;
    play({Action{cell}});
  }

  /// It sets off at once, but uncovers nothing until a distant referee has said what lies there.
  void lean_sent_pyramid(Page& page, const Layout& layout, Marks& marks) const {
    const double lean =
        page.fade("sent", policy_.is_shared && awaits_answer() && offered().phase == Phase::Search);
    if (lean == 0 || !awaits_answer()) return;
    const Vec way = layout.cell(offered().gap).centre() - layout.cell(sent_).centre();
    marks.effects[sent_].offset = way * (0.12 * lean);
    marks.lit = sent_;
  }

  /// False once the turn is over, so that the same stroke never plays the next one.
  bool trace(const Layout& layout, const ui::Drag& drag) {
    stroke_.extend(layout, drag);
    if (!awaits_answer()) follow_stroke();
    return !stroke_.is_over();
  }

  /// The gap follows the finger, cell by cell, as fast as the referee answers.
  void follow_stroke() {
    if (const auto cell = stroke_.next_slide(latest().view, takes_moves())) slide(*cell);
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
                     .on_tap = [this, cell] { slide(*cell); },
                     .refusal = when_open(cell ? "" : page.tr("That is the edge of the board."))});
    }
  }

  Stroke stroke_;
  Cell sent_ = 0;
};

}  // namespace

ScenePtr make_table(Context& context, SittingPtr sitting, referee::AnyLink link) {
  return std::make_unique<GrandTable>(context, std::move(sitting), std::move(link));
}

}  // namespace pyramides::scenes::grand_scenes
