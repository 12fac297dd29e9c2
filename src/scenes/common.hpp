#pragma once

#include "scenes/context.hpp"

/// Controls that several scenes offer.
namespace pyramides::scenes {

inline constexpr double margin = 20;

/// The place of a small round button, counted from the top left or the top right corner.
Rect corner_button(const ui::Screen& screen, int index, Align side = Align::Left);

/// The places of the four small buttons of a table.
std::array<Rect, 4> corner_tools(const ui::Screen& screen);

void pause_button(Page& page, const Rect& rect, std::function<void()> on_tap);
void mute_button(Page& page, Context& context, const Rect& rect);
/// Its icon is `fullscreen_icon`.
Node fullscreen_node(Context& context, const Rect& rect);
std::string_view fullscreen_icon(const Context& context);

/// Switching it on also makes sure that it can be heard.
void switch_read_aloud(Context& context);

/// The picture `brand/ID` of a game, above its label and a few words.
void game_tile(Page& page, const Node& node, const std::string& blurb);
void digit_key(Page& page, const Rect& rect, int digit, std::function<void()> on_tap);

/// An empty place with a plus sign, above the node's label.
void add_tile(Page& page, const Node& node);

/// A screen under the menu, with a title and a way back.
class SubScreen : public Scene {
 public:
  using Route = ScenePtr (*)(Context&);

  SubScreen(Context& context, std::string name, Route back)
      : Scene{{.name = std::move(name), .backdrop = "desert", .music = "menu"}},
        context_{context},
        back_{back} {}

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) leave();
  }

 protected:
  /// Draws the title and the corner buttons, and returns the room below.
  Rect frame(Page& page, const std::string& title);
  void leave() { context_.show(back_(context_)); }

  Context& context_;

 private:
  Route back_;
};

/// A dialog, which Escape closes.
class Dialog : public Scene {
 public:
  Dialog(Context& context, std::string name, bool takes_text = false)
      : Scene{{.name = std::move(name), .form = Form::Dialog, .takes_text = takes_text}},
        context_{context} {}

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.close();
  }

 protected:
  /// Draws a centred frame with its title, and returns the room below. At most 780 by 780.
  Rect frame(Page& page, Vec size, const std::string& title);
  void done_button(Page& page, const Rect& rect);
  /// In the frame's corner, for a dialog that has no other way out.
  void close_button(Page& page);

  Context& context_;

 private:
  Rect box_;
};

}  // namespace pyramides::scenes
