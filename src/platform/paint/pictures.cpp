#include "platform/paint/pictures.hpp"

#include <SDL_image.h>

#include <vector>

#include "platform/paint/panel_raster.hpp"

namespace pyramides::platform {
namespace {

std::string panel_name(const ui::PanelStyle& style, int width, double density) {
  std::string name = "panel " + std::to_string(width);
  for (const ui::Colour colour : {style.top, style.bottom, style.edge, style.halo}) {
    for (const std::uint8_t channel : {colour.r, colour.g, colour.b})
      name += static_cast<char>(channel);
  }
  for (const double number :
       {style.opacity, style.halo_opacity, style.radius * density, style.edge_width * density,
        style.halo_blur * density, style.halo_drop * density}) {
    name += std::to_string(std::lround(number * 100)) + " ";
  }
  return name;
}

Surface with_clear_border(const Surface& sprite) {
  Surface framed{SDL_CreateRGBSurfaceWithFormat(0, sprite->w + 2 * sprite_border,
                                                sprite->h + 2 * sprite_border, 32,
                                                SDL_PIXELFORMAT_ARGB8888)};
  if (!framed) fail("cannot make a picture");
  SDL_Rect inside{sprite_border, sprite_border, sprite->w, sprite->h};
  SDL_SetSurfaceBlendMode(sprite.get(), SDL_BLENDMODE_NONE);
  SDL_BlitSurface(sprite.get(), nullptr, framed.get(), &inside);
  return framed;
}

}  // namespace

Surface load_sprite(const std::string& assets, const std::string& name, int height) {
  const std::string path = assets + "art/" + name + ".svg";
  const Owned<SDL_RWops, SDL_RWclose> file{SDL_RWFromFile(path.c_str(), "rb")};
  Surface drawn{file ? IMG_LoadSizedSVG_RW(file.get(), 0, height) : nullptr};
  if (!drawn) fail("cannot draw the picture " + path);
  return drawn;
}

Pictures::Pictures(SDL_Renderer& renderer, Fonts& fonts, std::string assets)
    : renderer_{renderer}, fonts_{fonts}, assets_{std::move(assets)} {}

template <class Make>
Picture& Pictures::find_or_make(const Key& key, Make make) {
  auto found = pictures_.find(key);
  if (found == pictures_.end()) found = pictures_.emplace(key, make()).first;
  found->second.last_used = frame_;
  return found->second;
}

Picture Pictures::upload(const Surface& surface) const {
  if (!surface) return {};
  Texture texture{SDL_CreateTextureFromSurface(&renderer_, surface.get())};
  if (!texture) fail("cannot make a texture");
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  return {std::move(texture), surface->w, surface->h};
}

int Pictures::stand_in_height(const Key& wanted, Finish finish) const {
  const auto& [name, height] = wanted;
  const bool holds_its_size = asked_before_.contains(wanted);
  if (finish == Finish::Sharp || (finish == Finish::Moving && holds_its_size)) return height;

  // Without mipmaps, a shrink by more than half would alias.
  const auto nearest = pictures_.lower_bound({name, height * 9 / 10});
  const bool is_larger = nearest != pictures_.end() && nearest->first.first == name;
  if (pictures_.contains(wanted)) return height;
  if (is_larger && (finish == Finish::Hasty || nearest->first.second <= 2 * height))
    return nearest->first.second;
  if (finish == Finish::Hasty && nearest != pictures_.begin() &&
      std::prev(nearest)->first.first == name) {
    return std::prev(nearest)->first.second;
  }
  return height;
}

const Picture& Pictures::sprite(const std::string& name, int height, Finish finish) {
  const Key wanted{name, height};
  asked_now_.insert(wanted);
  const int drawn_height = stand_in_height(wanted, finish);
  return find_or_make({name, drawn_height}, [&] {
    return upload(with_clear_border(load_sprite(assets_, name, drawn_height)));
  });
}

const Picture& Pictures::panel(const ui::PanelStyle& style, int width, int height, double density) {
  return find_or_make({panel_name(style, width, density), height},
                      [&] { return upload(rasterise_panel(style, width, height, density)); });
}

const Picture& Pictures::line(const std::string& text, int pixels) {
  return find_or_make({"text " + text, pixels}, [&] {
    const Fonts::Line drawn = fonts_.render(text, pixels);
    Picture picture = upload(drawn.surface);
    picture.baseline = drawn.baseline;
    return picture;
  });
}

void Pictures::end_frame(long spare_pixels) {
  std::vector<decltype(pictures_)::iterator> unused;
  for (auto entry = pictures_.begin(); entry != pictures_.end(); ++entry) {
    if (entry->second.last_used != frame_) unused.push_back(entry);
  }
  std::sort(unused.begin(), unused.end(),
            [](auto a, auto b) { return a->second.last_used > b->second.last_used; });
  for (const auto entry : unused) {
    spare_pixels -= static_cast<long>(entry->second.width) * entry->second.height;
    if (spare_pixels < 0) pictures_.erase(entry);
  }
  asked_before_ = std::exchange(asked_now_, {});
  ++frame_;
}

}  // namespace pyramides::platform
