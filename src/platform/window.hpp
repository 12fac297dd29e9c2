#pragma once

#include <optional>

#include "platform/sdl.hpp"
#include "ui/geometry.hpp"

namespace pyramides::platform {

/// The shortest side that the window can have, in points.
inline constexpr int smallest_window = 320;

/// SDL's video, one window and its renderer.
class Window {
 public:
  /// Without a size, the window takes a usual one that fits the desktop.
  Window(std::optional<ui::Vec> size, const std::string& assets);

  [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
  /// In points.
  [[nodiscard]] ui::Vec size() const;

  /// Leaving fullscreen restores the size that the window had.
  void set_fullscreen(bool on);
  void present() const { SDL_RenderPresent(renderer_.get()); }

 private:
  struct Video {
    Video();
    ~Video() { SDL_Quit(); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Renderer renderer_;
  bool fullscreen_ = false;
};

}  // namespace pyramides::platform
