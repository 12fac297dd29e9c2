#include "scenes/parts/faces.hpp"

#include <array>
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

using text::translatable;

/// A twin's number, at the foot of his face, for those who cannot read it.
void draw_pips(ui::Page& page, const ui::Rect& face, int count) {
  const double pitch = face.w * std::min(0.2, 0.8 / count);
  const ui::Rect row = ui::Rect::around(face.at(0.5, 0.92), pitch * count, pitch);
  page.panel(row.inset(-pitch * 0.14),
             ui::theme::edged(ui::theme::flat(ui::theme::cream), ui::theme::ink, 2));
  for (const ui::Rect& pip : ui::grid(row, count, count, 0))
    page.panel(pip.scaled(0.62), ui::theme::flat(ui::theme::ink));
}

}  // namespace

std::string name_of(Animal animal, const text::Translator& tr) {
  constexpr std::array names{
      translatable("Camel"),   translatable("Fennec"), translatable("Ibis"),
      translatable("Monkey"),  translatable("Lion"),   translatable("Frog"),
      translatable("Gazelle"), translatable("Owl"),    translatable("Elephant"),
      translatable("Giraffe"), translatable("Donkey"), translatable("Leopard")};
  return tr(names.at(static_cast<int>(animal)));
}

std::string name_of(SeatColour colour, const text::Translator& tr) {
  constexpr std::array names{translatable("Red"),    translatable("Blue"),   translatable("Green"),
                             translatable("Purple"), translatable("Orange"), translatable("Pink")};
  return tr(names.at(static_cast<int>(colour)));
}

std::string name_of(Level level, const text::Translator& tr) {
  constexpr std::array names{translatable("Apprentice"), translatable("Scribe"),
                             translatable("Priest"), translatable("Pharaoh")};
  return tr(names.at(static_cast<int>(level)));
}

std::string name_of(Age age, const text::Translator& tr) {
  constexpr std::array names{translatable("Little one"), translatable("Child"),
                             translatable("Grown-up")};
  return tr(names.at(static_cast<int>(age)));
}

std::string own_name_of(Level level, const text::Translator& tr) {
  // TRANSLATORS: The computer players: a boy, a woman, a man and a queen.
  constexpr std::array names{translatable("Pepi"), translatable("Kiya"), translatable("Hori"),
                             translatable("Nefertiti")};
  return tr(names.at(static_cast<int>(level)));
}

std::string name_of(const Player& player, const text::Translator& tr) {
  if (player.twin > 0 && player.bot) {
    // TRANSLATORS: One of several computer players of one level: "Kiya 2".
    return tr("{name} {number}",
              {{"name", own_name_of(*player.bot, tr)}, {"number", std::to_string(player.twin)}});
  }
  if (player.bot) return own_name_of(*player.bot, tr);
  return player.name.empty() ? name_of(player.animal, tr) : player.name;
}

ui::PanelStyle disc_of(SeatColour colour, double side) {
  constexpr std::array<std::uint32_t, looks> paints{0xd8452e, 0x2f7be0, 0x3aa34a,
                                                    0x9250d2, 0xf28c28, 0xef76ad};
  const auto paint = ui::Colour::hex(paints.at(static_cast<int>(colour)));
  return {.top = mix(paint, ui::theme::white, 0.2),
          .bottom = mix(paint, ui::theme::night, 0.15),
          .radius = ui::theme::round,
          .edge = ui::theme::cream,
          .edge_width = std::max(2.5, side * 0.035)};
}

void draw_avatar(ui::Page& page, const Player& player, const ui::Rect& rect, bool happy) {
  draw_avatar(page, player, rect, happy ? Expression::Happy : Expression::Calm);
}

void draw_avatar(ui::Page& page, const Player& player, const ui::Rect& rect,
                 Expression expression) {
  constexpr std::array endings{"", "-happy", "-thinking", "-oops", "-wow"};
  page.panel(rect, disc_of(player.colour, rect.w));
  std::string face =
      player.bot ? "characters/" + to_text(*player.bot) : "animals/" + to_text(player.animal);
  if (player.bot || expression == Expression::Happy)
    face += endings.at(static_cast<int>(expression));
  const bool is_absent = player.presence == Presence::Absent;
  page.sprite(face, rect.scaled(0.92), {.alpha = is_absent ? 0.45 : 1});
  if (is_absent) {
    const ui::Rect sign = ui::Rect::around(rect.at(0.78, 0.24), rect.w * 0.5);
    page.panel(sign, ui::theme::edged(ui::theme::flat(ui::theme::night), ui::theme::cream, 2));
    page.icon("asleep", sign.scaled(0.7), ui::theme::cream);
  }
  if (player.twin > 0 && player.bot) draw_pips(page, rect, player.twin);
}

void draw_strength(ui::Page& page, const Player& player, const ui::Rect& face) {
  if (!player.bot || (!player.strength && !player.is_my_match)) return;
  const double side = std::max(36.0, face.w * 0.34);
  if (player.is_my_match) {
    const ui::Rect sign = ui::Rect::around(face.at(0.88, 0.16), side);
    page.panel(sign, ui::theme::edged(ui::theme::flat(ui::theme::night), ui::theme::gold, 2));
    page.sprite("characters/match", sign.scaled(0.8));
  }
  badge(page, ui::Rect::around(face.at(0.8, 0.86), side), std::to_string(strength_of(player)));
}

bool has_room_for_name(const ui::Page& page, const Player& player, double width) {
  constexpr double ems_to_know_it_by = 6;
  return width >= std::min(ems_to_know_it_by * page.least_text(),
                           page.text_width(name_of(player, page.tr), page.least_text()));
}

void draw_name(ui::Page& page, const Player& player, const ui::Rect& box,
               const ui::TextStyle& style) {
  page.text(name_of(player, page.tr), box, style);
}

}  // namespace pyramides::scenes
