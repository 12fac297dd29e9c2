#include "rules/lists.hpp"
#include "scenes/pyramidsis/beats.hpp"
#include "scenes/pyramidsis/drag.hpp"
#include "scenes/pyramidsis/entry.hpp"
#include "scenes/pyramidsis/paint.hpp"
#include "scenes/pyramidsis/pieces.hpp"
#include "scenes/table/table.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

std::string card_id(int slot) { return "card-" + std::to_string(slot); }

class PyramidsisTable : public scenes::Table<Pyramidsis, Script> {
 public:
  using Table::Table;

  void build(Page& page) override {
    const Now now = moment();
    const Layout layout{page.screen, latest().view};
    const Camera aim = layout.camera(latest().view);
    const Camera camera = glide_towards(page, aim);
    {
      const Group zooming{page, zoom_between(camera, aim)};
      paint_pyramid(page, aim, now, latest().view, script_.builders(), plan_);
      build_places(page, layout, aim);
    }
    paint_seats(page, layout, now, plan_);
    build_pile(page, layout, now.view);
    paint_open_pile(page, layout, now.view);
    if (!policy_.is_shared || !plan_.people().empty()) build_turn(page, layout, now.view);
    build_surround(page, layout);
    if (const auto seat = holder(now.view, plan_)) {
      const auto handling = build_hand(page, layout, aim);
      const bool shows_offer = now.view.hands[*seat].size() == handling.size() && is_open();
      paint_hand(page, layout, now, *seat, shows_offer ? handling : std::vector<Handling>{});
    }
    paint_flights(page, layout, camera, now, plan_);
    const auto places = free_places(offered());
    build_pointer(page, layout,
                  picked_ && !places.empty() ? id_of("place", places.back()) : card_id(0),
                  latest().moves);
  }

  void on_tap_on_nothing() override {
    if (picked_) refuse_place(*picked_);
  }

 private:
  void on_change() override { picked_.reset(); }

  void on_hint(const Advice<Pyramidsis>& advice) override {
    if (advice.action.lay && !picked_ && guidance() != Guidance::Nudge)
      picked_ = index_in(hand(), advice.action.lay->card);
  }

  [[nodiscard]] std::string nudge_line() const override {
    return context_.tr("A little help: begin with this card.");
  }

  void play_advice(const Advice<Pyramidsis>& advice) override {
    const auto& card = advice.action.lay;
    if (!card) return play({advice.action});
    lay(index_in(hand(), card->card), card->place, std::nullopt);
  }

  [[nodiscard]] std::string hinted_id(const Advice<Pyramidsis>& advice) const override {
    const auto& lay = advice.action.lay;
    if (!lay) return "end-turn";
    if (!picked_ || hand()[*picked_] != lay->card) return card_id(index_in(hand(), lay->card));
    return guidance() == Guidance::Nudge ? "" : id_of("place", lay->place);
  }

  [[nodiscard]] const std::vector<SeenCard>& hand() const {
    return offered().hands[holder(offered(), plan_).value()];
  }

  void lay(int slot, Place place, std::optional<Rect> dropped_at) {
    script_.take_card_from(slot, dropped_at);
    play({Action::place(*hand()[slot], place)});
  }

  void pick(int slot) {
    picked_ = picked_ == slot ? std::nullopt : std::optional{slot};
    context_.feedback.sound("pick");
  }

  void refuse_place(int slot) {
    context_.feedback.refuse(card_id(slot),
                             context_.tr("A card goes beside the base, or on two others."));
  }

  [[nodiscard]] Rect hands_area(const ui::Screen& screen) const override {
    return Layout{screen, latest().view}.curtain;
  }

  [[nodiscard]] Rect carried(const Rect& home, const Camera& camera, Vec finger,
                             const Rect& screen) const {
    const auto place = place_under(offered(), camera, finger);
    return carried_card(home.size(), finger,
                        place ? std::optional{camera.rect_of(*place)} : std::nullopt, screen);
  }

  void drop(int slot, const Layout& layout, const Camera& camera, const Rect& screen,
            const ui::Drag& drag) {
    const Rect home = layout.hand_slots(count_of(hand()))[slot];
    if (drag.reach < home.h / 2) return pick(slot);
    const bool is_back_home = layout.hand.contains(drag.to);
    if (const auto place = place_under(offered(), camera, drag.to); place && !is_back_home)
      return lay(slot, *place, carried(home, camera, drag.to, screen));
    picked_ = slot;
    if (!layout.hand.inset(-20).contains(drag.to)) refuse_place(slot);
  }

  /// The card under a finger counts as picked, so that the places light up at once.
  [[nodiscard]] std::optional<int> active_slot(const Page& page) const {
    if (!takes_moves()) return std::nullopt;
    for (int slot = 0; slot < count_of(hand()); ++slot) {
      const ui::Press* press = page.press_on(card_id(slot));
      if (press != nullptr && press->dragging) return slot;
    }
    return picked_;
  }

  void build_turn(Page& page, const Layout& layout, const View& shown) {
    const Group fading{page, {.alpha = page.fade("turn", !shown.over())}};
    paint_counter(page, layout, shown);
    gold_button(page,
                {.id = "end-turn",
                 .rect = layout.primary,
                 .label = page.tr("End turn"),
                 .role = Role::Move,
                 .on_tap = [this] { play({Action::end()}); },
                 .refusal = when_open(contains(legal(offered()), Action::end())
                                          ? off_cue({Action::end()})
                                          : page.tr("Lay at least one card first."))},
                "check", hint() == nullptr || !hint()->action.lay);
  }

  void build_pile(Page& page, const Layout& layout, const View& shown) {
    const Group touched{
        page,
        page.control({.id = "pile",
                      .rect = layout.pile,
                      .label = page.tr.plural("Pile, {n} card", "Pile, {n} cards", shown.pile_size),
                      .role = Role::Move,
                      .refusal = when_open(shown.pile_size > 0
                                               ? page.tr("You draw a card when your turn ends.")
                                               : page.tr("The pile is empty."))})};
    draw_pile(page, page.back_of("stones"), layout.pile, shown.pile_size);
  }

  [[nodiscard]] std::string builder_of(Place place, const text::Translator& tr) const {
    const auto builder = script_.builders().find(place);
    if (builder == script_.builders().end() || plan_.seats() == 1) return "";
    return tr("laid by {name}", {{"name", name_of(plan_.players.at(builder->second), tr)}});
  }

  void build_places(Page& page, const Layout& layout, const Camera& camera) {
    const View& seen = offered();
    for (const auto& [place, card] : seen.pyramid) {
      page.control(
          {.id = id_of("laid", place),
           .rect = camera.rect_of(place),
           .label = page.tr("{card}, level {level}", {{"card", name_of(card, page.tr)},
                                                      {"level", std::to_string(place.level)}}),
           .role = Role::Move,
           .refusal = when_open(page.tr("That place is taken.")),
           .value = builder_of(place, page.tr)});
    }
    const auto slot = active_slot(page);
    std::optional<Place> aimed_at;
    if (const ui::Press* press = slot ? page.press_on(card_id(*slot)) : nullptr;
        press != nullptr && press->dragging && !layout.hand.contains(press->drag.to)) {
      aimed_at = place_under(seen, camera, press->drag.to);
    }
    if (moment().playing<act::Deal>() != nullptr) return;
    for (const Place place : free_places(latest().view)) {
      const text::Values level{{"level", std::to_string(place.level)}};
      Node node{.id = id_of("place", place),
                .rect = camera.rect_of(place),
                .label = page.tr("Free place, level {level}", level),
                .role = Role::Move};
      std::optional<int> gain;
      if (slot) {
        gain = points(seen, *hand()[*slot], place);
        node.label = page.tr.plural("Free place, level {level}, {n} point",
                                    "Free place, level {level}, {n} points", *gain, level);
        node.on_tap = [this, slot, place] { lay(*slot, place, std::nullopt); };
      } else {
        node.refusal = when_open(page.tr("Tap one of your cards first."));
      }
      const Group touched{page, page.control(node)};
      paint_place(page, node.id, node.rect, gain, aimed_at == place);
    }
  }

  std::vector<Handling> build_hand(Page& page, const Layout& layout, const Camera& camera) {
    std::vector<Handling> handling;
    const auto slots = layout.hand_slots(count_of(hand()));
    const auto active = active_slot(page);
    for (int slot = 0; slot < count_of(slots) && hand()[slot]; ++slot) {
      const std::string id = card_id(slot);
      ui::Effect effect = page.control(
          {.id = id,
           .rect = slots[slot].at_least(0, page.screen.touch),
           .label = name_of(*hand()[slot], page.tr),
           .role = Role::Move,
           .on_tap = [this, slot] { pick(slot); },
           .refusal = when_open(),
           .checked = picked_ == slot,
           .on_drop = [this, slot, layout, camera, screen = page.screen.area](
                          const ui::Drag& drag) { drop(slot, layout, camera, screen, drag); }});
      // Each move starts new keys, or the next card of the slot would inherit this one's journey.
      const std::string key = id + "/" + std::to_string(latest().moves);
      const ui::Press* press = page.press_on(id);
      const bool dragged = press != nullptr && press->dragging;
      const Vec away = dragged ? press->drag.offset() : Vec{0, active == slot ? -picked_rise : 0};
      // It keeps up with the finger at once, and takes a moment to ride clear of it.
      const Vec clear =
          dragged ? carried(slots[slot], camera, press->drag.to, page.screen.area).centre() -
                        slots[slot].centre() - away
                  : Vec{};
      effect.offset = effect.offset + page.glide(key, away, dragged ? 0 : 0.2) +
                      page.glide(key + "/clear", clear, 0.12);
      handling.push_back({effect, page.fade(key + "/picked", active == slot)});
    }
    return handling;
  }

  std::optional<int> picked_;
};

}  // namespace

ScenePtr make_table(Context& context, SittingPtr sitting, referee::AnyLink link) {
  return std::make_unique<PyramidsisTable>(context, std::move(sitting), std::move(link));
}

}  // namespace pyramides::scenes::pyramidsis_scenes
