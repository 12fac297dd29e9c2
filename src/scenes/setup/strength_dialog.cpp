#include <algorithm>
#include <cmath>

#include "rules/lists.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// Of the two buttons.
constexpr int strength_step = 5;

/// A finger that aims at a character's mark must not land on the weaker one beside it.
int drawn_to_a_level(int strength) {
  constexpr int pull = 2;
  const int mark = strength_of(level_at(strength + pull));
  return std::abs(strength - mark) <= pull ? mark : strength;
}

class StrengthDialog : public Dialog {
 public:
  StrengthDialog(Context& context, Seat seat) : Dialog{context, "strength"}, seat_{seat} {}

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, {{760, 776}, 900}, page.tr("How strong?"));
    done_button(page, last_button(page, room));
    page.label("tip", page.tr("At the table, hold a finger down to hurry a computer player."),
               room.cut_bottom(screen.low() ? 40 : 64, space::tight),
               {.size = font::caption, .colour = theme::mist});
    const Rect my_match = screen.low() ? room.cut_right(400, space::wide)
                                       : room.cut_bottom(screen.narrow() ? 170 : 130, space::snug);
    dial(page, room.cut_bottom(screen.touch + 56, space::tight));
    portrait(page, room.at_most(room.w, 200));
    illustrated_tile(page,
                     {.id = "my-match",
                      .rect = my_match,
                      .label = page.tr("My match"),
                      .on_tap = [this] { switch_my_match(); },
                      .checked = rival().is_my_match},
                     page.tr("Always as strong as you, and set between games"),
                     [&page](const Rect& picture) { page.sprite("characters/match", picture); });
  }

 private:
  [[nodiscard]] Player& rival() const { return context_.household.plan.players.at(seat_); }

  void set_strength(int strength) {
    rival() = with_strength(rival(), std::clamp(strength, 0, full_strength));
    rival().is_my_match = false;
  }

  void switch_my_match() {
    if (rival().is_my_match) return set_strength(strength_of(rival()));
    context_.members().seat_my_match(seat_);
  }

  void portrait(Page& page, Rect room) const {
    draw_avatar(page, rival(), room.cut_left(room.h, space::wide), true);
    page.label("name", own_name_of(*rival().bot, page.tr), room.cut_top(room.h / 2),
               {.size = font::title, .colour = theme::pale_gold, .align = Align::Left});
    page.label(
        "level",
        page.tr("Strength: {strength}", {{"strength", std::to_string(strength_of(rival()))}}),
        room.cut_top(std::min(room.h, 56.0)), {.size = font::heading, .align = Align::Left});
  }

  void dial(Page& page, Rect room) {
    const int strength = strength_of(rival());
    const Rect above = room.cut_top(56);
    const auto step = [&](const char* id, const Rect& rect, std::string label, int wanted,
                          const char* icon) {
      icon_button(page,
                  {.id = id,
                   .rect = rect,
                   .label = std::move(label),
                   .on_tap = [this, wanted] { set_strength(wanted); },
                   .refusal = ui::at_the_end(page.tr, wanted >= 0 && wanted <= full_strength),
                   .value = std::to_string(strength)},
                  icon);
    };
    step("weaker", room.cut_left(room.h, space::tight), page.tr("Weaker"),
         ((strength + strength_step - 1) / strength_step - 1) * strength_step, "minus");
    const int stronger = (strength / strength_step + 1) * strength_step;
    step("stronger", room.cut_right(room.h, space::tight), page.tr("Stronger"), stronger, "plus");

    const Rect track = room.inset(26, 0).at_most(room.w, 20);
    const auto turn_to = [this, track](Vec finger) {
      set_strength(drawn_to_a_level(
          static_cast<int>(std::lround((finger.x - track.x) / track.w * full_strength))));
    };
    page.control(
        {.id = "dial",
         .rect = {room.x, above.y, room.w, room.bottom() - above.y},
         .label = page.tr("Strength"),
         .on_tap = [this, stronger] { set_strength(stronger > full_strength ? 0 : stronger); },
         .value = std::to_string(strength),
         .on_trace =
             [turn_to](const ui::Drag& drag) {
               turn_to(drag.to);
               return true;
             },
         .on_point = turn_to});
    const auto place_of = [&track](double mark) { return track.at(mark / full_strength, 0.5); };
    const Vec knob = place_of(page.glide("dial", strength, 0.1));
    page.panel(track, theme::socket);
    page.panel({track.x, track.y, std::max(track.h, knob.x - track.x), track.h},
               theme::flat(theme::gold));
    for (int rank = 0; rank < count_of(level_names); ++rank) {
      const auto level = static_cast<Level>(rank);
      const Vec mark = place_of(strength_of(level));
      page.panel(Rect::around(mark, 5, 40), theme::flat(theme::mist));
      page.sprite("characters/" + to_text(level), Rect::around({mark.x, above.bottom() - 16}, 66),
                  {.alpha = rival().bot == level ? 1 : 0.5});
    }
    page.panel(Rect::around(knob, 46), theme::gold_button);
  }

  Seat seat_;
};

}  // namespace

ScenePtr strength_dialog(Context& context, Seat seat) {
  return std::make_unique<StrengthDialog>(context, seat);
}

}  // namespace pyramides::scenes
