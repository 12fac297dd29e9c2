#pragma once

#include <cstdint>
#include <span>

#include "window/desktop.hpp"

namespace pyramides::bench {

inline const std::string bare_window = PYRAMIDES_BINARY_DIR "/pyramides-bare-window";
/// Undoes the tests' choice of renderer.
inline const std::vector<std::string> default_renderer{"SDL_RENDER_DRIVER="};

/// A desktop of 1280 by 800, whose pixels are read from the X server's own memory.
class Screen {
 public:
  /// Every fourth pixel of every fourth row.
  using Picture = std::vector<std::uint32_t>;
  struct Change {
    double milliseconds = 0;
    Picture picture;
  };

  explicit Screen(bool managed = false);
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  [[nodiscard]] const testing::Desktop& desktop() const { return desktop_; }
  [[nodiscard]] Picture picture() const;
  /// Looks each millisecond for that long, and times each change from `began`.
  [[nodiscard]] std::vector<Change> watch(Picture last, double began, double milliseconds) const;

 private:
  testing::Folder folder_;
  testing::Desktop desktop_;
  std::span<std::uint32_t> file_;
};

/// Proportional set size, in millions of bytes.
double megabytes_of(pid_t process);

}  // namespace pyramides::bench
