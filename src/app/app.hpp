#pragma once

#include <iosfwd>

#include "app/environment.hpp"
#include "app/flags.hpp"
#include "app/moving.hpp"
#include "app/window_watcher.hpp"
#include "platform/events.hpp"
#include "platform/paint/painter.hpp"
#include "platform/sound/audio.hpp"
#include "platform/window.hpp"
#include "remote/client.hpp"
#include "scenes/stage/stage.hpp"

namespace pyramides::app {

/// Wires the scenes to the window, the loudspeaker and the disk.
class App {
 public:
  /// Throws std::invalid_argument for a bad flag, and PlatformError if the game cannot run here.
  /// `--inspect` writes to `report`.
  App(const Flags& flags, Environment environment, std::ostream& report, std::ostream& errors);

  /// One frame. It never blocks, and returns when it next wants to run: nothing, if only an event
  /// can change the screen. Times are in seconds.
  std::optional<double> step(double now, const platform::Events& events);

  /// For the desktop's loop: sleeps until an event, or for `seconds` at most.
  platform::Events wait(std::optional<double> seconds);

  [[nodiscard]] bool finished() const { return context_.quit; }
  [[nodiscard]] const platform::Window& window() const { return window_; }
  [[nodiscard]] const scenes::Stage& stage() const { return stage_; }
  [[nodiscard]] bool saving() { return !home_.keeper.keep(); }
  /// No sprite on the screen is still being drawn.
  [[nodiscard]] bool is_picture_complete() const { return outcome_ == platform::Painted::Complete; }
  /// The screen keeps its last picture, and the game its time, until a sprite is drawn.
  [[nodiscard]] bool is_held() const { return outcome_ == platform::Painted::Held; }
  [[nodiscard]] long frames_painted() const { return frames_painted_; }

 private:
  std::optional<double> step_screen(double now, const platform::Events& events);
  void follow_fullscreen();
  void paint(const scenes::Frame& frame, ui::Vec size, platform::Sharpness sharpness, bool exposed);
  /// True while the music or the voice needs more steps.
  bool sound(const scenes::Frame& frame);

  Environment environment_;
  std::ostream* report_;
  platform::Fonts fonts_;
  std::vector<text::Language> languages_;
  Home home_;
  household::Household& household_ = home_.household;
  remote::Client online_{environment_.ports, household_.outings};
  scenes::Context context_;
  Movers movers_;
  platform::Window window_;
  WindowWatcher watcher_{window_};
  std::unique_ptr<platform::SpriteSource> sprites_;
  platform::Painter painter_;
  scenes::Stage stage_;
  /// Opened after the first picture, since devices can be slow to answer.
  std::optional<platform::Audio> audio_;
  std::optional<platform::Gamepads> gamepads_;

  bool minimised_ = false;
  /// When the last step ran, unless the window was minimised, and whether things were moving then.
  std::optional<double> last_step_;
  bool was_moving_ = false;
  bool owes_report_ = false;
  ui::DrawList painted_;
  platform::Sharpness painted_sharpness_ = platform::Sharpness::Any;
  platform::Painted outcome_ = platform::Painted::Complete;
  long frames_painted_ = 0;
};

}  // namespace pyramides::app
