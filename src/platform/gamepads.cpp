#include "platform/gamepads.hpp"

namespace pyramides::platform {
namespace {

using ui::Key;

std::optional<Key> key_of_button(Uint8 button) {
  static const std::map<Uint8, Key> keys{{SDL_CONTROLLER_BUTTON_A, Key::Enter},
                                         {SDL_CONTROLLER_BUTTON_B, Key::Escape},
                                         {SDL_CONTROLLER_BUTTON_X, Key::Space},
                                         {SDL_CONTROLLER_BUTTON_Y, Key::Hint},
                                         {SDL_CONTROLLER_BUTTON_BACK, Key::Undo},
                                         {SDL_CONTROLLER_BUTTON_START, Key::Escape},
                                         {SDL_CONTROLLER_BUTTON_LEFTSTICK, Key::ReadAloud},
                                         {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Key::Repeat},
                                         {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Key::Previous},
                                         {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Key::Next},
                                         {SDL_CONTROLLER_BUTTON_DPAD_UP, Key::Up},
                                         {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Key::Down},
                                         {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Key::Left},
                                         {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Key::Right}};
  const auto found = keys.find(button);
  return found == keys.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace

Gamepads::Gamepads() {
  SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
  open_.clear();
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<Key> Gamepads::read(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
    if (SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which)) open_[id].reset(pad);
  }
  if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
    open_.erase(event.cdevice.which);
    leaning_.erase(event.cdevice.which);
  }
  if (event.type == SDL_CONTROLLERBUTTONDOWN) return key_of_button(event.cbutton.button);
  return event.type == SDL_CONTROLLERAXISMOTION ? read_stick(event.caxis) : std::nullopt;
}

/// One push is one arrow, however the stick trembles, and whichever way it strays.
std::optional<Key> Gamepads::read_stick(const SDL_ControllerAxisEvent& motion) {
  constexpr int pushed = 20'000;
  constexpr int released = 9'000;
  const bool sideways = motion.axis == SDL_CONTROLLER_AXIS_LEFTX;
  if (!sideways && motion.axis != SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
  if (const auto lean = leaning_.find(motion.which); lean != leaning_.end()) {
    if (lean->second == motion.axis && std::abs(motion.value) < released) leaning_.erase(lean);
    return std::nullopt;
  }
  if (std::abs(motion.value) < pushed) return std::nullopt;
  leaning_[motion.which] = motion.axis;
  if (sideways) return motion.value < 0 ? Key::Left : Key::Right;
  return motion.value < 0 ? Key::Up : Key::Down;
}

}  // namespace pyramides::platform
