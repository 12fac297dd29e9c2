#pragma once

#include "platform/paint/pictures.hpp"
#include "ui/draw_list.hpp"

namespace pyramides::platform {

/// Turns draw lists into stamps, for one easel.
class Painter {
 public:
  Painter(Easel& easel, Fonts& fonts, Studio& studio);

  /// `window` is in points; the easel may have more pixels than that. Returns false if a sprite
  /// is still being drawn, so that the list should be painted again soon.
  bool paint(const ui::DrawList& list, ui::Vec window, Finish finish, bool anew = false);
  /// Gets the sprites of that list ready on the disk, in the background.
  void foresee(const ui::DrawList& list);
  /// For when the graphics device has lost its textures.
  void forget_pictures() { pictures_.clear(); }

 private:
  [[nodiscard]] int height_in_pixels(const ui::Draw& item) const;
  void draw(const ui::SpriteDraw& sprite, const ui::Rect& rect, double alpha);
  void draw(const ui::PanelDraw& panel, const ui::Rect& rect, double alpha);
  void draw(const ui::TextDraw& line, const ui::Rect& rect, double alpha);
  void draw(const ui::FillDraw& fill, const ui::Rect& rect, double alpha);

  Easel& easel_;
  Studio& studio_;
  Pictures pictures_;
  std::vector<Stamp> stamps_;
  double density_ = 1;
  Finish finish_ = Finish::Sharp;
};

}  // namespace pyramides::platform
