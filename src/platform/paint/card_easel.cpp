#include "platform/paint/easel.hpp"

namespace pyramides::platform {
namespace {

SDL_BlendMode premultiplied_blending() {
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                    SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                    SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

class CardEasel : public Easel {
 public:
  explicit CardEasel(Renderer renderer) : renderer_{std::move(renderer)} {}

  [[nodiscard]] std::string name() const override {
    SDL_RendererInfo info{};
    return SDL_GetRendererInfo(renderer_.get(), &info) == 0 ? info.name : "";
  }

  SDL_Point size() override {
    SDL_Point pixels{};
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.x, &pixels.y);
    return pixels;
  }

  void adopt(Picture& picture) override {
    picture.texture.reset(SDL_CreateTextureFromSurface(renderer_.get(), picture.pixels.get()));
    if (!picture.texture) fail("cannot make a texture");
    SDL_SetTextureScaleMode(picture.texture.get(), SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(picture.texture.get(), premultiplied_blending());
    picture.pixels.reset();
  }

  void show(const std::vector<Stamp>& stamps, bool /*anew*/) override {
    SDL_SetRenderDrawColor(renderer_.get(), ground.r, ground.g, ground.b, 255);
    SDL_RenderClear(renderer_.get());
    for (const Stamp& stamp : stamps) draw(stamp);
    SDL_RenderPresent(renderer_.get());
  }

 private:
  void draw(const Stamp& stamp) {
    const auto [red, green, blue] = mix(ui::Colour{}, stamp.tint, stamp.alpha / 255.0);
    if (stamp.picture == nullptr) {
      SDL_SetRenderDrawColor(renderer_.get(), red, green, blue, stamp.alpha);
      SDL_RenderFillRect(renderer_.get(), &stamp.area);
      return;
    }
    SDL_Texture* texture = stamp.picture->texture.get();
    SDL_SetTextureColorMod(texture, red, green, blue);
    SDL_SetTextureAlphaMod(texture, stamp.alpha);
    SDL_RenderCopyEx(renderer_.get(), texture, &stamp.source, &stamp.area, stamp.angle, nullptr,
                     stamp.mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
  }

  Renderer renderer_;
};

}  // namespace

std::unique_ptr<Easel> card_easel(SDL_Window& window) {
  Renderer renderer{
      SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC)};
  if (!renderer || SDL_SetRenderDrawBlendMode(renderer.get(), premultiplied_blending()) != 0)
    return nullptr;
  return std::make_unique<CardEasel>(std::move(renderer));
}

}  // namespace pyramides::platform
