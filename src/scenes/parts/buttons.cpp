#include "scenes/parts/buttons.hpp"

#include "ui/widgets.hpp"

namespace pyramides::scenes {

Rect corner_button(const ui::Screen& screen, int index, Align side) {
  const double along = screen.margin + index * (screen.touch + screen.gap);
  return {side == Align::Left ? along : screen.area.w - along - screen.touch, screen.margin,
          screen.touch, screen.touch};
}

std::array<Rect, 4> corner_tools(const ui::Screen& screen) {
  return {corner_button(screen, 0), corner_button(screen, 1), corner_button(screen, 2),
          corner_button(screen, 3)};
}

Rect cut_button(Rect& room, double height, double width) {
  return room.cut_bottom(height, space::usual).at_most(width, height);
}

void pause_button(Page& page, const Rect& rect, std::function<void()> on_tap) {
  icon_button(page,
              {.id = "pause", .rect = rect, .label = page.tr("Pause"), .on_tap = std::move(on_tap)},
              "pause");
}

void mute_button(Page& page, Context& context, const Rect& rect) {
  bool& muted = context.household.settings.muted;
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
  bool& on = context.household.settings.fullscreen;
  return {.id = "fullscreen",
          .rect = rect,
          .label = on ? tr("Leave full screen") : tr("Full screen"),
          .on_tap = [&on] { on = !on; },
          .checked = on};
}

std::string_view fullscreen_icon(const Context& context) {
  return context.household.settings.fullscreen ? "windowed" : "fullscreen";
}

void switch_read_aloud(Context& context) {
  Settings& settings = context.household.settings;
  settings.read_aloud = !settings.read_aloud;
  if (settings.read_aloud) {
    settings.muted = false;
    if (settings.voice_volume == 0) settings.voice_volume = Settings{}.voice_volume;
  }
  context.narrator.say(settings.read_aloud ? context.tr("Reading aloud is on. Use Tab and Enter.")
                                           : context.tr("Reading aloud is off."));
}

std::vector<Rect> row_for_labels(const Page& page, Rect row,
                                 const std::vector<std::string>& labels) {
  const double gap = page.screen.gap;
  double spare = row.w + gap;
  for (const std::string& label : labels) spare -= page.text_width(label, page.least_text()) + gap;
  const double margin = spare / static_cast<double>(labels.size());
  std::vector<Rect> places;
  places.reserve(labels.size());
  for (const std::string& label : labels)
    places.push_back(row.cut_left(page.text_width(label, page.least_text()) + margin, gap));
  return places;
}

}  // namespace pyramides::scenes
