#include "platform/events.hpp"

#include <limits>

namespace pyramides::platform {
namespace {

using Phase = ui::Pointer::Phase;

/// A laptop's touchpad reports fingers too, at places that are not on the screen.
bool is_touchpad(SDL_TouchID device) {
  // Asking the type of a device that is gone would make SDL reset them all.
  for (int index = 0; index < SDL_GetNumTouchDevices(); ++index) {
    if (SDL_GetTouchDevice(index) == device)
      return SDL_GetTouchDeviceType(device) > SDL_TOUCH_DEVICE_DIRECT;
  }
  return false;
}

// SDL repeats the first finger as a mouse and, on request, the mouse as a finger. Each of these
// two readers drops the copy, so that a touch counts once.

std::optional<ui::Input> mouse_input(const SDL_Event& event) {
  if (event.type == SDL_MOUSEMOTION) {
    if (event.motion.which == SDL_TOUCH_MOUSEID) return std::nullopt;
    return ui::Pointer{Phase::Move, {1.0 * event.motion.x, 1.0 * event.motion.y}};
  }
  const SDL_MouseButtonEvent& click = event.button;
  if (click.which == SDL_TOUCH_MOUSEID || click.button != SDL_BUTTON_LEFT) return std::nullopt;
  return ui::Pointer{event.type == SDL_MOUSEBUTTONDOWN ? Phase::Down : Phase::Up,
                     {1.0 * click.x, 1.0 * click.y}};
}

std::optional<ui::Input> finger_input(const SDL_TouchFingerEvent& finger, ui::Vec window) {
  if (finger.touchId == SDL_MOUSE_TOUCHID) return std::nullopt;
  if (is_touchpad(finger.touchId)) return std::nullopt;
  const Phase phase = finger.type == SDL_FINGERDOWN ? Phase::Down
                      : finger.type == SDL_FINGERUP ? Phase::Up
                                                    : Phase::Move;
  return ui::Pointer{phase, {finger.x * window.x, finger.y * window.y}, finger.fingerId};
}

std::optional<ui::Input> input_of(const SDL_Event& event, ui::Vec window) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return mouse_input(event);
    case SDL_FINGERMOTION:
    case SDL_FINGERDOWN:
    case SDL_FINGERUP:
      return finger_input(event.tfinger, window);
    default:
      return std::nullopt;
  }
}

void add_window_event(Events& events, Uint8 kind) {
  switch (kind) {
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
      events.minimised = true;
      events.was_minimised = true;
      [[fallthrough]];
    case SDL_WINDOWEVENT_FOCUS_LOST:
      events.inputs.emplace_back(ui::Interrupted{});
      break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
      events.minimised = false;
      [[fallthrough]];
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
      events.exposed = true;
      break;
    default:
      break;
  }
}

}  // namespace

void Events::add(const SDL_Event& event, ui::Vec window) {
  if (event.type == SDL_QUIT) quit = true;
  if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
    const Owned<char, SDL_free> what{event.drop.file};
    if (event.type == SDL_DROPFILE) dropped.emplace_back(what.get());
  }
  if (event.type == SDL_WINDOWEVENT) add_window_event(*this, event.window.event);
  if (event.type == SDL_RENDER_DEVICE_RESET) textures_lost = true;
  if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET)
    exposed = true;
  keyboard.read(event, inputs);
  if (auto input = input_of(event, window)) inputs.push_back(std::move(*input));
}

Events wait_for_events(std::optional<double> seconds, ui::Vec window, Gamepads* gamepads) {
  const double deadline = seconds_now() + seconds.value_or(std::numeric_limits<double>::infinity());
  SDL_Event event;
  for (bool has_event = false; !has_event;) {
    if (gamepads != nullptr) Gamepads::poll();
    const double nap = std::clamp(deadline - seconds_now(), 0.0,
                                  gamepads != nullptr ? gamepads->seconds_between_polls() : 3600);
    has_event = SDL_WaitEventTimeout(&event, static_cast<int>(std::ceil(nap * 1000))) != 0;
    if (!has_event && seconds_now() >= deadline) return {};
  }
  Events events;
  do {
    events.add(event, window);
    if (const auto key = gamepads != nullptr ? gamepads->read(event) : std::nullopt)
      events.inputs.emplace_back(*key);
  } while (SDL_PollEvent(&event) != 0);
  return events;
}

void wake() {
  SDL_Event event{.type = SDL_USEREVENT};
  SDL_PushEvent(&event);
}

double seconds_now() {
  return static_cast<double>(SDL_GetPerformanceCounter()) /
         static_cast<double>(SDL_GetPerformanceFrequency());
}

}  // namespace pyramides::platform
