#include "scenes/parts/tiles.hpp"

#include "rules/lists.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

void game_tile(Page& page, const Node& node, const std::string& blurb) {
  const Group touched{page, page.control(node)};
  page.panel(node.rect, theme::edged(theme::rounded(theme::plaque, 36), theme::gold, 5));
  Rect room = node.rect.inset(space::wide);
  const bool is_flat = room.w > 1.55 * room.h;
  const Rect picture =
      is_flat ? room.cut_left(std::min(room.h * 4 / 3, room.w * 0.46), space::usual) : Rect{};
  const double lines = std::max(60.0, page.text_height(blurb, room.w, font::caption));
  if (is_flat) room = room.at_most(room.w, lines + 76);
  page.text(blurb, room.cut_bottom(std::min(lines, room.h - 44)),
            {.size = font::caption, .colour = theme::mist});
  page.text(node.label, is_flat ? room : room.cut_bottom(60),
            {.size = font::display, .colour = theme::pale_gold});
  page.sprite("brand/" + node.id, (is_flat ? picture : room).fit(4.0 / 3));
}

void digit_key(Page& page, const Rect& rect, int digit, std::function<void()> on_tap) {
  const std::string numeral = std::to_string(digit);
  const Group touched{
      page,
      tile(page,
           {.id = "digit-" + numeral, .rect = rect, .label = numeral, .on_tap = std::move(on_tap)},
           16)};
  page.text(numeral, rect, {.size = font::title});
}

void add_tile(Page& page, const Node& node) {
  const Group touched{page, page.control(node)};
  page.panel(node.rect, theme::edged(theme::flat(theme::night, 24, 0.8), theme::dusk, 2.5));
  Rect room = node.rect.inset(space::snug, space::tight);
  const bool is_flat = room.h < 110;
  if (!is_flat)
    page.text(node.label,
              room.cut_bottom(std::max(46.0, page.text_height(node.label, room.w, font::caption)),
                              space::hair),
              {.size = font::detail});
  const Rect disc = (is_flat ? room.cut_left(room.h, space::snug) : room).at_most(104, 104).fit(1);
  if (is_flat) page.text(node.label, room, {.size = font::body, .align = Align::Left});
  page.panel(disc, theme::night_button);
  page.icon("plus", disc.scaled(0.5), theme::cream);
}

Node switch_node(std::string id, const Rect& rect, std::string label, bool& on) {
  return {.id = std::move(id),
          .rect = rect,
          .label = std::move(label),
          .on_tap = [&on] { on = !on; },
          .checked = on};
}

void illustrated_tile(Page& page, const Node& node, const std::string& blurb,
                      const std::function<void(const Rect&)>& illustrate) {
  const Group touched{page, tile(page, node)};
  Rect room = page.screen.compact
                  ? node.rect.inset(space::snug, node.rect.h < 130 ? 6 : space::tight)
                  : node.rect.inset(space::usual, space::snug);
  const bool is_large = room.h > 190;
  const bool is_upright = room.w < (is_large ? 1.7 : 1.35) * room.h;
  const double title_height = is_large ? 48 : room.h < 110 ? 34 : 38;
  const double beside_the_title =
      room.w - page.text_width(node.label, page.least_text()) - 2 * space::wide;
  Rect picture = is_upright ? Rect{}
                            : room.cut_left(std::min({room.h, room.w * (is_large ? 0.36 : 0.24),
                                                      std::max(beside_the_title, 40.0)}),
                                            page.screen.gap);
  const double blurb_size = is_large && !is_upright ? font::detail : font::caption;
  const double words = title_height + page.text_height(blurb, room.w, blurb_size);
  if (is_upright)
    picture = room.cut_top(room.h - std::min(std::max(words, is_large ? 100.0 : 0), room.h * 0.7),
                           space::hair);
  illustrate(picture.fit(1));
  if (!is_upright) room = room.at_most(room.w, words);
  const Align align = is_upright ? Align::Centre : Align::Left;
  const Rect box = Rect::around(node.rect.at(1, 0) + Vec{-18, 16}, 44);
  Rect title = room.cut_top(title_height);
  if (title.overlaps(box)) title.cut_right(title.right() - box.x);
  page.text(
      node.label, title,
      {.size = is_large ? font::heading : font::body, .colour = theme::pale_gold, .align = align});
  page.text(blurb, room, {.size = blurb_size, .align = align});
  page.panel(box.inset(3), theme::edged(theme::socket, theme::mist, 2.5));
  tick(page, box, page.fade(node.id + "/lit", *node.checked));
}

void option_tile(Page& page, const Node& node, const std::string& blurb, std::string_view icon) {
  illustrated_tile(page, node, blurb, [&](const Rect& picture) {
    page.icon(icon, picture.scaled(0.66), theme::pale_gold);
  });
}

void round_table_tile(Page& page, const Rect& rect, Plan& plan) {
  if (plan.is_shared) {
    plaque(page, rect, 0);
    Rect room = rect.inset(space::snug, space::tight);
    page.icon("devices", room.cut_left(std::min(room.h, 64.0), space::tight).fit(1), theme::mist);
    return page.text(page.tr("On several devices"), room,
                     {.size = font::caption, .colour = theme::mist});
  }
  Node node = switch_node("round-table", rect, page.tr("Round the table"), plan.round_table);
  if (!seats_round(page.screen, count_of(plan.people()))) {
    node.checked = false;
    node.refusal = page.tr("This screen has room for two people only.");
  }
  option_tile(page, node,
              page.screen.compact ? page.tr("Screen flat, two people face to face")
                                  : page.tr("Tablet flat, an edge for each"),
              "round-table");
}

}  // namespace pyramides::scenes
