#pragma once

#include <map>
#include <optional>

#include "platform/sdl.hpp"
#include "ui/ports.hpp"

namespace pyramides::platform {

/// Every gamepad that is plugged in, at any time, as one more keyboard.
class Gamepads {
 public:
  /// Needs SDL's video. Without gamepad support it is idle, and never fails.
  Gamepads();
  ~Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  /// Queues their events. Left to itself, SDL would look each millisecond, even at rest.
  static void poll() { SDL_GameControllerUpdate(); }
  [[nodiscard]] double seconds_between_polls() const { return open_.empty() ? 1 : 0.03; }

  std::optional<ui::Key> read(const SDL_Event& event);

 private:
  std::optional<ui::Key> read_stick(const SDL_ControllerAxisEvent& motion);

  std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> open_;
  /// The axis of each pad's stick that has counted, until the stick comes back.
  std::map<SDL_JoystickID, Uint8> leaning_;
};

}  // namespace pyramides::platform
