#include "scenes/host.hpp"

#include "scenes/common.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

void draw_figure(Page& page, const Rect& rect, Mood mood) {
  constexpr std::array poses{"asking", "glad", "puzzled", "frightened", "cheering"};
  const std::string pose = std::string{"host/"} + poses.at(static_cast<int>(mood));
  const auto [former, progress] = page.change("host", pose);
  const Group bobbing{page, {.offset = {0, page.lively(-7 * ui::hump(progress))}}};
  if (!former.empty()) page.sprite(former, rect, {.alpha = 1 - ui::part(progress, 0.5, 1)});
  page.sprite(pose, rect, {.alpha = ui::part(progress, 0, 0.6)});
}

}  // namespace

HostPlace host_place(const ui::Screen& screen) {
  const Rect buttons_end = corner_button(screen, 4);
  if (screen.portrait) {
    const Rect figure{screen.area.w - 190, buttons_end.bottom() - 78, 184, 184};
    return {{margin, buttons_end.bottom() + 12, figure.x - margin - 26, 92}, figure};
  }
  const double left = std::max(buttons_end.x + 4, screen.area.w / 2 - 400);
  const Rect bubble{left, 14, std::min(screen.area.w - 266, screen.area.w / 2 + 400) - left, 90};
  return {bubble, {bubble.right() + 36, 6, 196, 196}};
}

void draw_host(Page& page, const HostPlace& place, Speech speech, const Plan& plan) {
  // Good news is not cut short by an impatient tap, which still gets its shake.
  const bool is_happy = speech.mood == Mood::Glad || speech.mood == Mood::Cheering;
  const bool refuses =
      !page.refusal().empty() && !(is_happy && page.refusal() == page.tr("One moment…"));
  if (refuses) speech = {page.refusal(), Mood::Puzzled, speech.seat};
  draw_figure(page, place.figure, speech.mood);

  page.describe(refuses ? "refusal" : "speech", place.bubble, speech.line);
  page.panel(place.bubble, theme::rounded(theme::parchment, 26));
  page.sprite("effects/tail", Rect::around(place.bubble.at(1, 0.5) + Vec{12, 0}, 44));

  Rect room = place.bubble.inset(12, 9);
  const Rect face = Rect::around(room.at(0, 0.5) + Vec{34, 0}, 68);

  for (Seat seat = 0; seat < plan.seats(); ++seat) {
    const double presence = page.fade("speech/face-" + std::to_string(seat), speech.seat == seat);
    const Group fading{page, {.alpha = presence}};
    draw_avatar(page, plan.players[seat], face, is_happy && !refuses);
  }
  page.sprite("board/pyramid", face.scaled(0.8),
              {.alpha = page.fade("speech/nobody", !speech.seat)});
  room.cut_left(face.w);
  changing_text(page, "speech", speech.line, room.inset(10, 0),
                {.size = 34, .colour = refuses ? theme::dark_carnelian : theme::ink});
}

}  // namespace pyramides::scenes
