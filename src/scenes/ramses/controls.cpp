#include "scenes/ramses/controls.hpp"

#include "rules/lists.hpp"
#include "scenes/cards.hpp"
#include "scenes/ramses/beats.hpp"
#include "scenes/ramses/chooser.hpp"
#include "scenes/ramses/paint.hpp"
#include "scenes/table.hpp"
#include "ui/effects.hpp"

namespace pyramides::scenes::ramses_table {
namespace {

/// How long the scarab stays on offer after the reveal, at normal speed.
constexpr double offer_seconds = 3.5;
/// The share of a cell past which a drag is a slide, and short of which it is only a clumsy tap.
constexpr double decisive_drag = 0.3;

std::string cell_name(const text::Translator& tr, Cell cell) {
  using text::translatable;
  constexpr std::array names{
      translatable("top left"),    translatable("top middle"),    translatable("top right"),
      translatable("middle left"), translatable("centre"),        translatable("middle right"),
      translatable("bottom left"), translatable("bottom middle"), translatable("bottom right")};
  return tr(names.at(cell));
}

std::string pyramid_id(Cell cell) { return "pyramid-" + std::to_string(cell); }

bool picks_a_pyramid(const View& table) {
  return table.phase == Phase::Scorpion || table.phase == Phase::Mummy;
}

/// Why the rules refuse the action, in the host's words, or nothing.
std::string explain(const text::Translator& tr, const View& table, Action action) {
  const auto why = refusal(table, action);
  if (!why) return "";
  switch (*why) {
    case Refusal::NoPyramid:
      return tr("Slide a pyramid into the centre first.");
    case Refusal::NotBesideGap:
      return tr("Only a pyramid in line with the gap can slide.");
    case Refusal::NotCentre:
      return tr("The mummy never lifts the pyramid in the centre.");
    case Refusal::AlreadyLifted:
      return tr("That pyramid is already lifted.");
    default:
      break;
  }
  if (table.phase == Phase::Draw) return tr("Draw a card first.");
  if (table.phase == Phase::Scarab)
    return tr("Tap the scarab to play again, or keep it for later.");
  return tr("This card is not finished yet.");
}

class RamsesTable : public Table<Ramses, Script> {
 public:
  using Table::Table;

  void build(Page& page) override {
    const Now now = moment();
    const Layout layout{page.screen, now.view};
    const bool choosing = idle() && takes_moves() && Chooser::asks(offered());
    paint_seats(page, layout, now, plan_);
    build_pile(page, layout, now.view);
    paint_cards(page, layout, now, plan_);
    build_primary(page, layout);
    build_scarab(page, layout, now);
    paint_board(page, layout, now,
                choosing ? std::array<Handling, cell_count>{} : build_cells(page, layout, now));
    chooser_.build(page, layout.floor, choosing ? &offered() : nullptr, plan_,
                   [this](Action action) { play({action}); });
    paint_arrows(page, layout);
    build_frame(page);
    paint_spectacle(page, layout, now, plan_);
    build_pointer(page);
  }

  [[nodiscard]] Activity activity() const override {
    return counts_down() ? Activity::Counting : Table::activity();
  }

 private:
  void rest(double seconds) override {
    if (!counts_down()) return;
    offer_used_ += seconds / (offer_seconds * std::max(context_.settings.motion.stretch(), 0.8));
    if (offer_used_ >= 1) play({{Verb::Pass}});
  }

  void on_change() override {
    picked_.reset();
    offer_used_ = 0;
    has_moved_ = true;
  }

  [[nodiscard]] std::string hinted_id(const Advice<Ramses>& advice) const override {
    const Action action = advice.action;
    const bool must_pick =
        action.verb == Verb::Lift && picks_a_pyramid(offered()) && picked_ != action.object;
    if (action.verb == Verb::Slide || must_pick) return pyramid_id(action.object);
    return action.verb == Verb::Lift ? "lift" : Chooser::id_of(action);
  }

  /// The offer waits for an answer at instant speed, and in a game that was just resumed.
  [[nodiscard]] bool counts_down() const {
    return has_moved_ && idle() && takes_moves() && hint() == nullptr &&
           director_.seen().phase == Phase::Scarab && !context_.settings.motion.instant();
  }

  [[nodiscard]] Node move_node(const Page& page, std::string id, const Rect& rect,
                               std::string label, Action action) {
    return {.id = std::move(id),
            .rect = rect,
            .label = std::move(label),
            .role = Role::Move,
            .on_tap = [this, action] { play({action}); },
            .refusal = when_open(explain(page.tr, offered(), action))};
  }

  void build_pile(Page& page, const Layout& layout, const View& shown) {
    const Node node = move_node(
        page, "pile", layout.pile,
        page.tr.plural("Pile, {n} card", "Pile, {n} cards", shown.pile_size), {Verb::Draw});
    const Group touched{page, page.control(node)};
    glow(page, layout.pile.scaled(1.9), page.fade("pile/glow", node.enabled()));
    draw_pile(page, "cards/back", layout.pile, shown.pile_size);
  }

  void build_primary(Page& page, const Layout& layout) {
    const View& table = offered();
    const bool is_useless =
        Chooser::asks(table) || (table.action_card && table.phase == Phase::Draw);
    const Group fading{page, {.alpha = page.fade("primary", !is_useless)}};
    if (table.phase == Phase::Draw) {
      return gold_button(
          page, move_node(page, "draw", layout.primary, page.tr("Draw"), {Verb::Draw}), "draw");
    }
    if (table.phase == Phase::Scarab) {
      return gold_button(
          page, move_node(page, "pass", layout.primary, page.tr("Next"), {Verb::Pass}), "next");
    }
    Node lift = move_node(page, "lift", layout.primary, page.tr("Lift"),
                          {Verb::Lift, picked_.value_or(centre)});
    if (picks_a_pyramid(table) && !picked_)
      lift.refusal = when_open(page.tr("Tap the pyramid that you want to lift."));
    if (Chooser::asks(table)) lift.refusal = when_open(page.tr("Tap one of the pictures first."));
    gold_button(page, lift, "lift");
  }

  /// On offer from the moment the treasure shows, beside the board, so that nobody has to answer.
  void build_scarab(Page& page, const Layout& layout, const Now& now) {
    const bool treasure_shows = now.view.uncovered[centre] && now.playing<act::Rise>() == nullptr;
    const bool on_offer =
        director_.seen().phase == Phase::Scarab && treasure_shows && !director_.awaits_bot();
    const double presence = page.fade("scarab/offer", on_offer);
    const Group arriving{page,
                         {.alpha = presence,
                          .zoom = 1 - page.lively(0.5 * (1 - presence)),
                          .pivot = layout.scarab.centre()}};
    const Node node{.id = "scarab",
                    .rect = layout.scarab,
                    .label = page.tr("Use the scarab"),
                    .role = Role::Move,
                    .on_tap = [this] { play({{Verb::Scarab}}); }};
    const Group touched{page, on_offer ? page.control(node) : ui::Effect{}};
    page.panel(layout.scarab, theme::glowing(theme::rounded(theme::parchment, theme::round)));
    page.sprite("creatures/scarab", layout.scarab.scaled(0.84));
    if (!page.motion.instant()) progress_ring(page, layout.scarab, 1 - offer_used_);
  }

  std::array<Handling, cell_count> build_cells(Page& page, const Layout& layout, const Now& now) {
    const View& table = offered();
    std::array<Handling, cell_count> handling;
    for (Cell cell = 0; cell < cell_count; ++cell) {
      const Node node = cell == table.gap ? gap_node(page, layout, table)
                                          : pyramid_node(page, layout, table, cell);
      handling[cell] = {page.control(node),
                        page.fade(node.id + "/picked",
                                  picked_ == cell || (hint() != nullptr && hint()->cell == cell))};
      if (const ui::Press* press = page.press_on(node.id))
        handling[cell].hold_progress = press->hold_progress();
    }
    follow_drag(page, layout, now, handling);
    return handling;
  }

  /// While the centre is empty there is no gold button, so arrows say what to do.
  void paint_arrows(Page& page, const Layout& layout) const {
    const bool invites = idle() && takes_moves() &&
                         !refusal(offered(), {Verb::Slide, centre - 1}) && offered().gap == centre;
    const Rect cell = layout.cell(centre);
    for (const double angle : {0, 90, 180, 270}) {
      page.sprite("effects/arrow",
                  Rect::around(cell.centre() + Vec{-cell.w * 0.42, 0}.turned(angle), cell.w * 0.32),
                  {.alpha = page.fade("arrows", invites), .angle = angle});
    }
  }

  [[nodiscard]] Node gap_node(const Page& page, const Layout& layout, const View& table) const {
    const bool can_play =
        picks_a_pyramid(table) || table.phase == Phase::Search || table.phase == Phase::Duel;
    return {.id = "gap",
            .rect = layout.cell(table.gap),
            .label = page.tr("Gap, {place}", {{"place", cell_name(page.tr, table.gap)}}),
            .role = Role::Move,
            .refusal = when_open(!idle()    ? page.tr("One moment…")
                                 : can_play ? page.tr("That is the gap. Tap a pyramid.")
                                            : explain(page.tr, table, {Verb::Slide, table.gap}))};
  }

  Node pyramid_node(const Page& page, const Layout& layout, const View& table, Cell cell) {
    text::Values values{{"place", cell_name(page.tr, cell)}};
    if (table.uncovered[cell])
      values.emplace_back("treasure", name_of(*table.uncovered[cell], page.tr));
    Node node{.id = pyramid_id(cell),
              .rect = layout.cell(cell),
              .label = table.uncovered[cell]
                           ? page.tr("Lifted pyramid, {place}: {treasure}", values)
                           : page.tr("Pyramid, {place}", values),
              .role = Role::Move};
    const Action lift{Verb::Lift, cell};
    if (takes_moves() && !refusal(table, lift)) node.on_hold = [this, lift] { play({lift}); };

    if (picks_a_pyramid(table)) {
      node.refusal = when_open(explain(page.tr, table, lift));
      node.checked = picked_ == cell;
      node.on_tap = [this, cell] {
        picked_ = cell;
        context_.feedback.sound("pick");
      };
      return node;
    }
    const auto slides = push(table.gap, cell);
    node.refusal = when_open(
        explain(page.tr, table, slides.empty() ? Action{Verb::Slide, cell} : slides.front()));
    if (slides.empty()) return node;
    node.on_tap = [this, slides] { play(slides); };
    node.on_drop = [this, slides, way = way_to_gap(layout, table.gap, cell)](const ui::Drag& drag) {
      drop(slides, way, drag);
    };
    return node;
  }

  /// One cell long.
  static Vec way_to_gap(const Layout& layout, Cell gap, Cell cell) {
    return layout.cell(gap).centre() - layout.cell(push(gap, cell).front().object).centre();
  }

  static double share_along(Vec way, const ui::Drag& drag) {
    return drag.offset().dot(way) / way.dot(way);
  }

  void drop(const std::vector<Action>& slides, Vec way, const ui::Drag& drag) {
    const double along = share_along(way, drag);
    const double enough = decisive_drag * way.length();
    if (along >= decisive_drag || drag.reach < enough) {
      if (idle()) script_.continue_drag(std::clamp(along, 0.0, 1.0));
      play(slides);
    } else if (drag.offset().length() >= enough) {
      context_.feedback.refuse(pyramid_id(slides.back().object),
                               context_.tr("A pyramid slides only towards the gap."));
    }
  }

  /// The pyramid follows the finger along its line and pushes the one ahead, or glides home.
  void follow_drag(Page& page, const Layout& layout, const Now& now,
                   std::array<Handling, cell_count>& handling) const {
    if (!idle()) return;
    std::array<std::optional<Vec>, cell_count> pushed;
    for (Cell cell = 0; cell < cell_count; ++cell) {
      const ui::Press* press = page.press_on(pyramid_id(cell));
      if (press == nullptr || !press->dragging) continue;
      for (const Action slide : push(now.view.gap, cell)) {
        const Vec way = way_to_gap(layout, now.view.gap, cell);
        pushed[slide.object] = way * std::clamp(share_along(way, press->drag), 0.0, 1.0);
      }
    }
    for (Cell cell = 0; cell < cell_count; ++cell) {
      const std::string key = pyramid_id(cell) + "/drag-" + std::to_string(director_.moves());
      ui::Effect& effect = handling[cell].effect;
      effect.offset =
          effect.offset + page.glide(key, pushed[cell].value_or(Vec{}), pushed[cell] ? 0 : 0.2);
    }
  }

  Chooser chooser_;
  /// For the scorpion and the mummy, a tap only picks; the Lift button or a long press lifts.
  std::optional<Cell> picked_;
  double offer_used_ = 0;
  bool has_moved_ = false;
};

}  // namespace

ScenePtr open(Context& context, const Shelf::Game& game) {
  return std::make_unique<RamsesTable>(context, game);
}

}  // namespace pyramides::scenes::ramses_table
