#include "scenes/common.hpp"

#include "ui/widgets.hpp"

namespace pyramides::scenes {

Rect corner_button(const ui::Screen& screen, int index, Align side) {
  const double along = margin + index * (screen.touch + 12);
  return {side == Align::Left ? along : screen.area.w - along - screen.touch, margin, screen.touch,
          screen.touch};
}

std::array<Rect, 4> corner_tools(const ui::Screen& screen) {
  return {corner_button(screen, 0), corner_button(screen, 1), corner_button(screen, 2),
          corner_button(screen, 3)};
}

void pause_button(Page& page, const Rect& rect, std::function<void()> on_tap) {
  icon_button(page,
              {.id = "pause", .rect = rect, .label = page.tr("Pause"), .on_tap = std::move(on_tap)},
              "pause");
}

void mute_button(Page& page, Context& context, const Rect& rect) {
  bool& muted = context.settings.muted;
  icon_button(page,
              {.id = "mute",
               .rect = rect,
               .label = page.tr("Mute"),
               .on_tap = [&muted] { muted = !muted; },
               .checked = muted},
              muted ? "muted" : "sound");
}

Node fullscreen_node(Context& context, const Rect& rect) {
  const auto tr = context.translator();
  bool& on = context.settings.fullscreen;
  return {.id = "fullscreen",
          .rect = rect,
          .label = on ? tr("Leave full screen") : tr("Full screen"),
          .on_tap = [&on] { on = !on; },
          .checked = on};
}

std::string_view fullscreen_icon(const Context& context) {
  return context.settings.fullscreen ? "windowed" : "fullscreen";
}

void switch_read_aloud(Context& context) {
  Settings& settings = context.settings;
  settings.read_aloud = !settings.read_aloud;
  if (settings.read_aloud) {
    settings.muted = false;
    if (settings.voice_volume == 0) settings.voice_volume = Settings{}.voice_volume;
  }
  context.narrator.say(settings.read_aloud ? context.tr("Reading aloud is on. Use Tab and Enter.")
                                           : context.tr("Reading aloud is off."));
}

void game_tile(Page& page, const Node& node, const std::string& blurb) {
  const Group touched{page, page.control(node)};
  page.panel(node.rect, theme::edged(theme::rounded(theme::plaque, 36), theme::gold, 5));
  Rect room = node.rect.inset(20);
  page.text(blurb, room.cut_bottom(60), {.size = 26, .colour = theme::mist});
  page.text(node.label, room.cut_bottom(60), {.size = 54, .colour = theme::pale_gold});
  page.sprite("brand/" + node.id, room.fit(4.0 / 3));
}

void digit_key(Page& page, const Rect& rect, int digit, std::function<void()> on_tap) {
  const std::string numeral = std::to_string(digit);
  const Group touched{
      page,
      tile(page,
           {.id = "digit-" + numeral, .rect = rect, .label = numeral, .on_tap = std::move(on_tap)},
           16)};
  page.text(numeral, rect, {.size = 46});
}

void add_tile(Page& page, const Node& node) {
  const Group touched{page, page.control(node)};
  page.panel(node.rect, theme::edged(theme::flat(theme::night, 24, 0.8), theme::dusk, 2.5));
  Rect room = node.rect.inset(14, 10);
  page.text(node.label, room.cut_bottom(46, 4), {.size = 28});
  const Rect disc = room.at_most(104, 104).fit(1);
  page.panel(disc, theme::night_button);
  page.icon("plus", disc.scaled(0.5), theme::cream);
}

Rect SubScreen::frame(Page& page, const std::string& title) {
  const ui::Screen& screen = page.screen;
  icon_button(page,
              {.id = "back",
               .rect = corner_button(screen, 0),
               .label = page.tr("Back"),
               .on_tap = [this] { leave(); }},
              "back");
  mute_button(page, context_, corner_button(screen, 0, Align::Right));
  Rect room = screen.area.at_most(screen.portrait ? 800 : 1280, screen.portrait ? 1280 : 840)
                  .inset(30, margin);
  const Rect sign = room.cut_top(screen.touch + 4, 16).at_most(420, 76);
  page.panel(sign, theme::rounded(theme::dialog, theme::round));
  page.label("title", title, sign.inset(30, 6), {.size = 50, .colour = theme::pale_gold});
  return room;
}

Rect Dialog::frame(Page& page, Vec size, const std::string& title) {
  box_ = Rect::around(page.screen.area.centre(), size.x, size.y);
  page.panel(box_, theme::dialog);
  Rect room = box_.inset(30, 26);
  page.label("title", title, room.cut_top(56, 2).inset(58, 0),
             {.size = 46, .colour = theme::pale_gold});
  page.sprite("effects/frieze", room.cut_top(24, 18).fit(15));
  return room;
}

void Dialog::close_button(Page& page) {
  icon_button(page,
              {.id = "close",
               .rect = Rect::around(box_.at(1, 0) + Vec{-48, 48}, page.screen.touch),
               .label = page.tr("Close"),
               .on_tap = [this] { context_.close(); }},
              "close");
}

void Dialog::done_button(Page& page, const Rect& rect) {
  gold_button(page,
              {.id = "done",
               .rect = rect,
               .label = page.tr("Done"),
               .on_tap = [this] { context_.close(); }},
              "check");
}

}  // namespace pyramides::scenes
