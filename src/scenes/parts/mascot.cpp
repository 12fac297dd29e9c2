#include "scenes/parts/mascot.hpp"

#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

bool is_happy(Mood mood) { return mood == Mood::Glad || mood == Mood::Cheering; }

/// Good news is not cut short by an impatient tap, which still gets its shake.
bool refuses(const Page& page, const Speech& speech) {
  const ui::Refusal refusal = page.refusal();
  return refusal && !(is_happy(speech.mood) && refusal.kind == ui::Refusal::Kind::TooEarly);
}

}  // namespace

MascotPlace mascot_place(const ui::Screen& screen) {
  const double left = std::max(corner_button(screen, 4).x + 4, screen.area.w / 2 - 400);
  const double right = std::min(screen.area.w - 266, screen.area.w / 2 + 400);
  const Rect bubble{left, 14, right - left, screen.legibility.large_text ? 124.0 : 90};
  const Rect figure{bubble.right() + 36, 6, 196, 196};
  return {bubble, figure, figure};
}

MascotPlace cut_mascot(const ui::Screen& screen, Rect& column, int buttons) {
  Rect row = column.cut_top(screen.touch, screen.gap);
  row.cut_left(buttons * (screen.touch + screen.gap));
  const bool needs_lines = screen.compact || screen.legibility.large_text || column.w < 700;
  Rect bubble = column.cut_top(column.w < 540 ? 144 : needs_lines ? 116 : 92, screen.gap);
  if (column.w < 740) {
    // He looks over the bubble's edge.
    const double side = std::min(row.w, bubble.y + space::snug);
    return {bubble, {row.right() - side, bubble.y + space::usual - side, side, side}, row};
  }
  const Rect figure = Rect{column.right() - 176, bubble.bottom() - 176, 176, 176};
  bubble.cut_right(figure.w + space::wide);
  row.cut_right(figure.w);
  return {bubble, figure, row.inset(0, space::tight)};
}

void draw_figure(Page& page, const Rect& rect, const Speech& speech) {
  constexpr std::array poses{"asking", "glad", "puzzled", "frightened", "cheering", "teaching"};
  const Mood mood = refuses(page, speech) ? Mood::Puzzled : speech.mood;
  const std::string pose = speech.speaker && !refuses(page, speech)
                               ? "characters/" + to_text(*speech.speaker) + "-happy"
                               : std::string{"mascot/"} + poses.at(static_cast<int>(mood));
  const auto [former, progress] = page.change("mascot", pose);
  const Group bobbing{page, {.offset = {0, page.lively(-7 * ui::hump(progress))}}};
  if (!former.empty()) page.sprite(former, rect, {.alpha = 1 - ui::part(progress, 0.5, 1)});
  page.sprite(pose, rect, {.alpha = ui::part(progress, 0, 0.6)});
}

void draw_bubble(Page& page, const Rect& rect, const Speech& speech, const Plan& plan,
                 const std::string& suffix) {
  const bool is_refusal = refuses(page, speech);
  const std::string line = is_refusal ? page.refusal().words : speech.line;
  if (speech.is_voiced) page.announce(speech.line);
  page.describe((is_refusal ? "refusal" : "speech") + suffix, rect, line);
  page.panel(rect, theme::rounded(theme::parchment, 26));

  Rect room = rect.inset(space::snug, space::tight);
  const double side = rect.w < 640 && page.screen.compact ? 52 : 68;
  const Rect face = Rect::around(room.at(0, 0.5) + Vec{side / 2, 0}, side);
  for (Seat seat = 0; seat < plan.seats(); ++seat) {
    const double presence = page.fade("speech/face-" + std::to_string(seat), speech.seat == seat);
    const Group fading{page, {.alpha = presence}};
    draw_avatar(page, plan.players[seat], face, is_happy(speech.mood) && !is_refusal);
  }
  page.sprite("board/pyramid", face.scaled(0.8),
              {.alpha = page.fade("speech/nobody", !speech.seat)});
  room.cut_left(face.w, space::tight);
  changing_text(page, "speech", line, room,
                {.size = font::body, .colour = is_refusal ? theme::dark_carnelian : theme::ink});
}

void draw_mascot(Page& page, const MascotPlace& place, const Speech& speech, const Plan& plan) {
  if (place.figure.w > 0) draw_figure(page, place.figure, speech);
  draw_bubble(page, place.bubble, speech, plan);
  if (place.figure.x > place.bubble.right())
    page.sprite("effects/tail", Rect::around(place.bubble.at(1, 0.5) + Vec{12, 0}, 44));
}

}  // namespace pyramides::scenes
