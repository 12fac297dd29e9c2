#include "ui/widgets.hpp"

namespace pyramides::ui {
namespace {

/// The face of a button, between its ready and its idle look. Returns the colour to write in.
Colour button_face(Page& page, const Node& node, const PanelStyle& ready, Colour ready_ink,
                   Colour idle_ink) {
  const double readiness = page.fade(node.id + "/ready", node.enabled());
  if (readiness < 1) page.panel(node.rect, theme::idle_button);
  page.panel(node.rect, ready, readiness);
  return readiness > 0.5 ? ready_ink : idle_ink;
}

void pill_content(Page& page, const Node& node, std::string_view icon, Colour ink) {
  const double size = std::min(44.0, node.rect.h * 0.44);
  const double picture = node.rect.h * 0.46;
  const double gap = node.rect.h * 0.14;
  Rect room = node.rect.inset(node.rect.h * 0.24, node.rect.h * 0.1);
  room = room.at_most(picture + gap + page.text_width(node.label, size) + 1, room.h);
  page.icon(icon, room.cut_left(picture, gap), ink);
  page.text(node.label, room.at_most(room.w, size * 1.1), {.size = size, .colour = ink});
}

}  // namespace

void icon_button(Page& page, const Node& node, std::string_view icon) {
  const Group touched{page, page.control(node)};
  page.icon(icon, node.rect.scaled(0.54),
            button_face(page, node, theme::night_button, theme::cream, theme::dusk));
}

void text_button(Page& page, const Node& node, std::string_view icon) {
  const Group touched{page, page.control(node)};
  pill_content(page, node, icon,
               button_face(page, node, theme::night_button, theme::cream, theme::mist));
}

void gold_button(Page& page, const Node& node, std::string_view icon) {
  const Group touched{page, page.control(node)};
  const Colour ink = button_face(page, node, theme::gold_button, theme::ink, theme::mist);
  const Rect& face = node.rect;
  const Rect gloss{face.x + face.h * 0.3, face.y + face.h * 0.09, face.w - face.h * 0.6,
                   face.h * 0.2};
  page.panel(gloss, theme::flat(theme::white),
             0.42 * page.fade(node.id + "/ready", node.enabled()));
  pill_content(page, node, icon, ink);
}

Effect tile(Page& page, const Node& node, double radius) {
  const Effect effect = page.control(node);
  const Group touched{page, effect};
  plaque(page, node.rect, page.fade(node.id + "/lit", node.checked.value_or(false)), radius);
  return effect;
}

void plaque(Page& page, const Rect& rect, double light, double radius) {
  if (light < 1) page.panel(rect, theme::rounded(theme::plaque, radius));
  page.panel(rect, theme::rounded(theme::lit_plaque, radius), light);
}

void tick(Page& page, const Rect& rect, double presence) {
  const Group growing{
      page,
      {.alpha = presence, .zoom = 1 - page.lively(0.6 * (1 - presence)), .pivot = rect.centre()}};
  page.panel(rect, theme::edged(theme::flat(theme::turquoise), theme::cream, 3));
  page.icon("check", rect.scaled(0.6), theme::white);
}

void changing_text(Page& page, const std::string& key, const std::string& words, const Rect& box,
                   const TextStyle& style) {
  const auto [former, progress] = page.change(key, words);
  {
    const Group leaving{page, {.alpha = 1 - part(progress, 0, 0.6)}};
    page.text(former, box, style);
  }
  const Group arriving{
      page, {.alpha = part(progress, 0.5, 1), .offset = {0, page.lively(8 * (1 - progress))}}};
  page.text(words, box, style);
}

void badge(Page& page, const Rect& rect, const std::string& number) {
  page.panel(rect, theme::edged(theme::flat(theme::cream), theme::ink, 3));
  page.text(number, rect.inset(rect.h * 0.12),
            {.size = rect.h * 0.6, .colour = theme::ink, .smallest = 14});
}

void progress_ring(Page& page, const Rect& rect, double progress) {
  constexpr int dots = 20;
  for (int dot = 0; dot < dots; ++dot) {
    const Vec at = rect.centre() + Vec{0, -rect.h / 2}.turned(360.0 * dot / dots);
    page.panel(Rect::around(at, rect.h * 0.11),
               theme::edged(theme::flat(theme::pale_gold), theme::ink, 2), progress * dots - dot);
  }
}

}  // namespace pyramides::ui
