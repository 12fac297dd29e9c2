#include "scenes/online/invitation.hpp"

#include <cmath>
#include <qrcodegen/qrcodegen.hpp>

#include "ui/widgets.hpp"

namespace pyramides::scenes {

void InvitationCard::encode(const std::string& link) {
  constexpr int margin = 4;
  if (std::exchange(link_, link) == link) return;
  const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  side_ = code.getSize() + 2 * margin;
  runs_.clear();
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (!code.getModule(x, y)) continue;
      if (!code.getModule(x - 1, y))
        runs_.push_back({1.0 * (x + margin), 1.0 * (y + margin), 0, 1});
      ++runs_.back().w;
    }
  }
}

/// Each module is a whole number of points, so that none is blurred or thinner than the next.
void InvitationCard::draw_qr_code(Page& page, const Rect& place) const {
  const double unit = page.screen.unit;
  const double pitch = std::max(1.0, std::floor(place.w * unit / side_)) / unit;
  const auto snapped = [&](double middle) {
    return std::round((middle - pitch * side_ / 2) * unit) / unit;
  };
  const Vec corner{snapped(place.centre().x), snapped(place.centre().y)};
  page.describe("qr", place, page.tr("A QR code for the table’s link"));
  page.panel(place, theme::flat(theme::white, 16));
  for (const Rect& run : runs_)
    page.fill({corner.x + run.x * pitch, corner.y + run.y * pitch, run.w * pitch, pitch},
              theme::black, 1);
}

void InvitationCard::build(Page& page, Context& context, const Visit& visit, const Rect& area) {
  encode(visit.address().url() + visit.code());
  const double touch = page.screen.touch;
  plaque(page, area, 0);
  Rect room = area.inset(space::snug);
  page.label("address", visit.address().short_form(), room.cut_bottom(46),
             {.colour = theme::pale_gold});
  page.label("advice", page.tr("Scan it, or type the code at"), room.cut_bottom(38, space::hair),
             {.size = font::caption});

  const Rect picture = area.w > area.h ? room.cut_left(std::min(room.h, room.w * 0.52), space::snug)
                                       : room.cut_top(room.h - touch - 84, space::hair);
  if (visit.has_site()) {
    draw_qr_code(page, picture.fit(1));
  } else {
    page.label("no-site", page.tr("For phones, build the site first: packaging/make web"), picture,
               {.size = font::detail});
  }

  room = room.at_most(room.w, touch + 110);
  text_button(page,
              {.id = "share",
               .rect = room.cut_bottom(touch, space::hair).at_most(360, touch),
               .label = is_copied_ ? page.tr("Link copied") : page.tr("Send the link"),
               .on_tap = [this, &context] { is_copied_ = context.share_link(link_); },
               .value = link_},
              is_copied_ ? "check" : "link");
  page.label("code", spaced(visit.code()), room,
             {.size = font::display, .colour = theme::pale_gold});
}

}  // namespace pyramides::scenes
