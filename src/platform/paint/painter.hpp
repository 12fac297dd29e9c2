#pragma once

#include "platform/paint/pictures.hpp"
#include "ui/draw_list.hpp"

namespace pyramides::platform {

/// Carries out draw lists on one renderer.
class Painter {
 public:
  Painter(SDL_Renderer& renderer, Fonts& fonts, const std::string& assets);

  /// `window` is in points; the renderer may have more pixels than that.
  void paint(const ui::DrawList& list, ui::Vec window, Finish finish);
  /// For when the graphics device has lost its textures.
  void forget_pictures() { pictures_.clear(); }

 private:
  void draw(const ui::SpriteDraw& sprite, const ui::Rect& rect, double alpha);
  void draw(const ui::PanelDraw& panel, const ui::Rect& rect, double alpha);
  void draw(const ui::TextDraw& line, const ui::Rect& rect, double alpha);
  void draw(const ui::FillDraw& fill, const ui::Rect& rect, double alpha);
  void copy(SDL_Texture* texture, const ui::Rect& rect);

  SDL_Renderer& renderer_;
  Pictures pictures_;
  double density_ = 1;
  Finish finish_ = Finish::Sharp;
};

}  // namespace pyramides::platform
