#include "platform/paint/painter.hpp"

#include "platform/paint/panel_raster.hpp"
#include "ui/theme.hpp"

namespace pyramides::platform {
namespace {

/// From the middle of a line down to its baseline, in ems: about half a capital.
constexpr double baseline_drop = 0.33;
/// Pictures that are not on screen may take as many pixels as this many screens.
constexpr long spare_screens = 4;

int whole(double number) { return static_cast<int>(std::floor(number + 0.501)); }
Uint8 to_byte(double share) { return static_cast<Uint8>(whole(255 * std::clamp(share, 0.0, 1.0))); }

/// The size is rounded apart from the place, so that equal sprites are equal to the pixel.
SDL_Rect to_pixels(const ui::Rect& rect) {
  return {whole(rect.x), whole(rect.y), whole(rect.w), whole(rect.h)};
}

SDL_Texture* tinted(const Picture& picture, ui::Colour tint, double alpha) {
  SDL_SetTextureAlphaMod(picture.texture.get(), to_byte(alpha));
  SDL_SetTextureColorMod(picture.texture.get(), tint.r, tint.g, tint.b);
  return picture.texture.get();
}

}  // namespace

Painter::Painter(SDL_Renderer& renderer, Fonts& fonts, const std::string& assets)
    : renderer_{renderer}, pictures_{renderer, fonts, assets} {}

void Painter::paint(const ui::DrawList& list, ui::Vec window, Finish finish) {
  int width = 0;
  int height = 0;
  SDL_GetRendererOutputSize(&renderer_, &width, &height);
  density_ = width / window.x;
  finish_ = finish;

  SDL_SetRenderDrawColor(&renderer_, 0x1b, 0x18, 0x40, 0xff);
  SDL_RenderClear(&renderer_);
  for (const ui::Draw& item : list) {
    const ui::Rect rect{item.rect.x * density_, item.rect.y * density_, item.rect.w * density_,
                        item.rect.h * density_};
    std::visit([&](const auto& what) { draw(what, rect, item.alpha); }, item.what);
  }
  pictures_.end_frame(spare_screens * width * height);
}

void Painter::draw(const ui::SpriteDraw& sprite, const ui::Rect& rect, double alpha) {
  const bool turned = std::abs(sprite.angle) >= 0.1;
  const int height = std::max(1, whole(rect.h));
  const Picture* picture = &pictures_.sprite(sprite.name, height, finish_);
  // A sprite that is stretched sideways needs more pixels than its height asks for.
  if (const double stretch = rect.w * picture->height / (rect.h * picture->width); stretch > 1.15) {
    picture = &pictures_.sprite(sprite.name, whole(height * stretch), finish_);
  }
  const SDL_Rect inside{sprite_border, sprite_border, picture->width - 2 * sprite_border,
                        picture->height - 2 * sprite_border};
  // SDL_image may miss the size by a pixel, and stretching by so little would only blur.
  const bool fits = std::abs(inside.w - rect.w) < 2 && std::abs(inside.h - rect.h) < 2;
  const ui::Rect shown = fits ? ui::Rect{rect.x, rect.y, 1.0 * inside.w, 1.0 * inside.h} : rect;

  SDL_Texture* texture = tinted(*picture, sprite.tint, alpha);
  const SDL_Rect area = to_pixels(turned ? shown.inset(-sprite_border) : shown);
  SDL_RenderCopyEx(&renderer_, texture, turned ? nullptr : &inside, &area,
                   turned ? sprite.angle : 0, nullptr,
                   sprite.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void Painter::draw(const ui::PanelDraw& panel, const ui::Rect& rect, double alpha) {
  const ui::Vec size = panel.size * density_;
  const Picture& picture = pictures_.panel(panel.style, std::max(1, whole(size.x)),
                                           std::max(1, whole(size.y)), density_);
  const double zoom = rect.h / size.y;
  const double margin = panel_margin(panel.style, density_) * zoom;
  copy(tinted(picture, ui::theme::white, alpha),
       {rect.x - margin, rect.y - margin, picture.width * zoom, picture.height * zoom});
}

void Painter::draw(const ui::TextDraw& line, const ui::Rect& rect, double alpha) {
  const double size = line.size * density_;
  const Picture& picture = pictures_.line(line.text, std::max(1, whole(size)));
  if (!picture.texture) return;
  const ui::Facing facing{rect.centre(), line.turns};
  const ui::Rect box = facing.upright(rect);
  const double zoom = box.h / size;
  const double top = box.centre().y + baseline_drop * box.h - picture.baseline * zoom;
  const ui::Rect letters{box.centre().x - picture.width * zoom / 2, top, picture.width * zoom,
                         picture.height * zoom};
  const SDL_Rect area =
      to_pixels(letters.moved(facing.on_screen(letters.centre()) - letters.centre()));
  SDL_RenderCopyEx(&renderer_, tinted(picture, line.colour, alpha), nullptr, &area, 90 * line.turns,
                   nullptr, SDL_FLIP_NONE);
}

void Painter::draw(const ui::FillDraw& fill, const ui::Rect& rect, double alpha) {
  const SDL_Rect area = to_pixels(rect);
  SDL_SetRenderDrawBlendMode(&renderer_, SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(&renderer_, fill.colour.r, fill.colour.g, fill.colour.b, to_byte(alpha));
  SDL_RenderFillRect(&renderer_, &area);
}

void Painter::copy(SDL_Texture* texture, const ui::Rect& rect) {
  const SDL_Rect area = to_pixels(rect);
  SDL_RenderCopy(&renderer_, texture, nullptr, &area);
}

}  // namespace pyramides::platform
