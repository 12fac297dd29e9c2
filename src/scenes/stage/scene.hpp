#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/page.hpp"

namespace pyramides::scenes {

// Scenes are written in the vocabulary of `ui`.
using ui::Align;
using ui::best_grid;
using ui::grid;
using ui::Group;
using ui::Node;
using ui::Page;
using ui::Rect;
using ui::Role;
using ui::Vec;
namespace theme = ui::theme;
namespace font = theme::font;
namespace space = theme::space;

/// Draws a picture in the room that it is given.
using Illustration = std::function<void(Page&, const Rect&)>;

enum class Form : std::uint8_t {
  /// Takes the place of all others.
  Screen,
  /// Lies over a dimmed screen.
  Dialog,
  /// Lies over a screen, and makes its own entrance and exit.
  Curtain,
};

struct Traits {
  /// As `--inspect` gives it.
  std::string name;
  Form form = Form::Screen;
  /// For a screen: "title" or "desert", and a piece of assets/music.
  std::string backdrop;
  std::string music;
  /// The scene shows refusals in a place of its own.
  bool voices_refusals = false;
  /// A game goes on in it.
  bool is_table = false;
  bool takes_text = false;
};

enum class Activity : std::uint8_t {
  Resting,
  /// Waits for a person, while time runs.
  Counting,
  Playing,
  /// A bot is at work, and wants its next slice at once.
  Thinking,
};

class Scene {
 public:
  explicit Scene(Traits traits) : traits_{std::move(traits)} {}
  virtual ~Scene() = default;
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  [[nodiscard]] const Traits& traits() const { return traits_; }

  /// Lays out and draws this frame. It may be called any number of times, and decides nothing.
  virtual void build(Page& page) = 0;

  // The rest reaches the top scene only.

  virtual void advance(double /*seconds*/) {}
  [[nodiscard]] virtual Activity activity() const { return Activity::Resting; }
  /// At rest: the seconds after which it will show something else by itself.
  [[nodiscard]] virtual std::optional<double> changes_in() const { return std::nullopt; }
  /// True once for each such change.
  virtual bool take_change() { return false; }
  /// Ends the flourish on show, if there is one.
  virtual bool skip() { return false; }
  /// Told before each `advance` whether a finger is held down. True if that makes it go faster.
  virtual bool hurry(bool /*is_held*/) { return false; }
  virtual void on_tap_on_nothing() {}
  /// Escape or Backspace, unless the page has a shortcut for it.
  virtual void on_key(ui::Key /*key*/) {}
  virtual void on_text(const std::string& /*text*/) {}
  /// Its text is a number, so a key that has a digit gives it, on any layout.
  [[nodiscard]] virtual bool wants_digits() const { return false; }
  /// Actions played in the scene's game, if it has one.
  [[nodiscard]] virtual std::optional<int> moves() const { return std::nullopt; }

 private:
  Traits traits_;
};

using ScenePtr = std::unique_ptr<Scene>;

}  // namespace pyramides::scenes
