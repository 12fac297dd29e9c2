#pragma once

#include "platform/paint/painter.hpp"

namespace pyramides::testing {

inline const std::string built_assets = PYRAMIDES_BINARY_DIR "/assets/";

inline SDL_Rect in_pixels(const ui::Rect& rect) {
  const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
  return {whole(rect.x), whole(rect.y), whole(rect.w), whole(rect.h)};
}

/// WCAG's relative luminance.
inline double luminance(Uint32 rgb) {
  const auto linear = [rgb](unsigned shift) {
    const double share = (rgb >> shift & 0xffU) / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

/// The game's own painter, on a picture in memory.
class Camera {
 public:
  /// `density` is pixels to a point.
  Camera(platform::Fonts& fonts, ui::Vec window, int density = 1)
      : window_{window},
        surface_{SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(window.x) * density,
                                                static_cast<int>(window.y) * density, 32,
                                                SDL_PIXELFORMAT_RGB888)},
        renderer_{SDL_CreateSoftwareRenderer(surface_.get())},
        painter_{*renderer_, fonts, built_assets} {}

  SDL_Surface& shoot(const ui::DrawList& draws) {
    painter_.paint(draws, window_, platform::Finish::Sharp);
    SDL_RenderPresent(renderer_.get());
    return *surface_;
  }

  /// The last picture's pixels in a rectangle of them, row by row, as 0xRRGGBB.
  [[nodiscard]] std::vector<Uint32> pixels(SDL_Rect area) const {
    SDL_IntersectRect(&area, &surface_->clip_rect, &area);
    std::vector<Uint32> found;
    for (int y = area.y; y < area.y + area.h; ++y) {
      const Uint32* row =
          static_cast<const Uint32*>(surface_->pixels) + std::ptrdiff_t{y} * surface_->w;
      for (int x = area.x; x < area.x + area.w; ++x) found.push_back(row[x] & 0xffffffU);
    }
    return found;
  }

  /// The pixels of one small area, painted alone for speed.
  std::vector<Uint32> ground_of(ui::DrawList draws, const ui::Rect& area) {
    const SDL_Rect clip = in_pixels(area);
    std::erase_if(draws,
                  [&](const ui::Draw& draw) { return !draw.rect.inset(-40).overlaps(area); });
    SDL_RenderSetClipRect(renderer_.get(), &clip);
    shoot(draws);
    SDL_RenderSetClipRect(renderer_.get(), nullptr);
    return pixels(clip);
  }

 private:
  ui::Vec window_;
  platform::Surface surface_;
  platform::Renderer renderer_;
  platform::Painter painter_;
};

}  // namespace pyramides::testing
