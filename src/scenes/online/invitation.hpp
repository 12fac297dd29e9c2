#pragma once

#include <string>
#include <vector>

#include "scenes/online/words.hpp"

namespace pyramides::scenes {

/// A table's link as a QR code, with its address and its six digits.
class InvitationCard {
 public:
  /// Side by side if the area is wider than high.
  void build(Page& page, Context& context, const Visit& visit, const Rect& area);

 private:
  void encode(const std::string& link);
  void draw_qr_code(Page& page, const Rect& place) const;

  std::string link_;
  /// In modules, margin included: its side, and its runs of dark ones.
  int side_ = 0;
  std::vector<Rect> runs_;
  bool is_copied_ = false;
};

}  // namespace pyramides::scenes
