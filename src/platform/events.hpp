#pragma once

#include <optional>
#include <vector>

#include "platform/gamepads.hpp"
#include "platform/keyboard.hpp"
#include "ui/ports.hpp"

namespace pyramides::platform {

/// All that happened since the last frame.
struct Events {
  std::vector<ui::Input> inputs;
  /// The paths of files that were dropped on the window.
  std::vector<std::string> dropped;
  /// A file that a person has chosen, to import it.
  std::optional<std::string> picked;
  bool quit = false;
  /// The window's pixels are gone, or its textures too.
  bool exposed = false;
  bool textures_lost = false;
  /// A web page fetches its sounds and music after the start.
  bool assets_arrived = false;
  std::optional<bool> minimised;
  /// Even if it has already come back.
  bool was_minimised = false;
  /// A web page has entered or left fullscreen by itself.
  std::optional<bool> fullscreen;
  Keyboard keyboard;

  /// `window` is its size in points.
  void add(const SDL_Event& event, ui::Vec window);
};

/// Sleeps until something happens, or for `seconds` at most. `gamepads` may be null.
Events wait_for_events(std::optional<double> seconds, ui::Vec window, Gamepads* gamepads);

/// Ends that sleep, from any thread.
void wake();

double seconds_now();

}  // namespace pyramides::platform
