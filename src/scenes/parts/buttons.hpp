#pragma once

#include "scenes/stage/context.hpp"

/// The small buttons that several scenes offer, and their places.
namespace pyramides::scenes {

/// The place of a small round button, counted from the top left or the top right corner.
Rect corner_button(const ui::Screen& screen, int index, Align side = Align::Left);

/// The places of the four small buttons of a table.
std::array<Rect, 4> corner_tools(const ui::Screen& screen);

/// Cuts a strip from the foot of `room`, and gives the middle of it, for one button.
Rect cut_button(Rect& room, double height, double width = 320);

void pause_button(Page& page, const Rect& rect, std::function<void()> on_tap);
void mute_button(Page& page, Context& context, const Rect& rect);
/// Its icon is `fullscreen_icon`.
Node fullscreen_node(Context& context, const Rect& rect);
std::string_view fullscreen_icon(const Context& context);

/// Switching it on also makes sure that it can be heard.
void switch_read_aloud(Context& context);

/// A row of buttons, each as much wider than the others as its label is.
std::vector<Rect> row_for_labels(const Page& page, Rect row,
                                 const std::vector<std::string>& labels);

}  // namespace pyramides::scenes
