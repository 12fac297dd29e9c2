#pragma once

#include "scenes/context.hpp"

/// Controls that several scenes offer.
namespace pyramides::scenes {

inline constexpr double margin = 20;

/// The place of a small round button, counted from the top left or the top right corner.
Rect corner_button(const ui::Screen& screen, int index, Align side = Align::Left);

void pause_button(Page& page, Context& context);
void mute_button(Page& page, Context& context, const Rect& rect);
/// Its icon is `fullscreen_icon`.
Node fullscreen_node(Context& context, const Rect& rect);
std::string_view fullscreen_icon(const Context& context);

/// A dialog, which Escape closes.
class Dialog : public Scene {
 public:
  Dialog(Context& context, std::string name)
      : Scene{{std::move(name), Form::Dialog}}, context_{context} {}

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.close();
  }

 protected:
  /// Draws a centred frame with its title, and returns the room below. At most 780 by 780.
  static Rect frame(Page& page, Vec size, const std::string& title);
  void done_button(Page& page, const Rect& rect);

  Context& context_;
};

}  // namespace pyramides::scenes
