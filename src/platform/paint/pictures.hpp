#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "platform/paint/fonts.hpp"
#include "platform/sdl.hpp"
#include "ui/draw_list.hpp"

namespace pyramides::platform {

/// Clear pixels around each sprite, so that its edges stay smooth when it is turned.
inline constexpr int sprite_border = 1;

struct Picture {
  Texture texture;
  int width = 0;
  int height = 0;
  /// Of a line of text, from the top.
  int baseline = 0;
  long last_used = 0;
};

/// How much time a frame can give to drawing sprites at their exact size.
enum class Finish : std::uint8_t {
  /// The screen is at rest.
  Sharp,
  /// Sprites that are changing size may be stretched from a size nearby.
  Moving,
  /// The window is being resized: any size will do.
  Hasty,
};

Surface load_sprite(const std::string& assets, const std::string& name, int height);

/// Textures for sprites, panels and text, each made once at the size at which it is shown.
/// A reference stays good until `end_frame`.
class Pictures {
 public:
  Pictures(SDL_Renderer& renderer, Fonts& fonts, std::string assets);

  const Picture& sprite(const std::string& name, int height, Finish finish);
  const Picture& panel(const ui::PanelStyle& style, int width, int height, double density);
  const Picture& line(const std::string& text, int pixels);

  /// Lets go of the pictures unused for longest, while they take over `spare_pixels`.
  void end_frame(long spare_pixels);
  void clear() { pictures_.clear(); }

 private:
  /// What it shows, and its height.
  using Key = std::pair<std::string, int>;

  template <class Make>
  Picture& find_or_make(const Key& key, Make make);
  [[nodiscard]] Picture upload(const Surface& surface) const;
  [[nodiscard]] int stand_in_height(const Key& wanted, Finish finish) const;

  SDL_Renderer& renderer_;
  Fonts& fonts_;
  std::string assets_;
  std::map<Key, Picture> pictures_;
  std::set<Key> asked_now_;
  std::set<Key> asked_before_;
  long frame_ = 0;
};

}  // namespace pyramides::platform
