#include "scenes/player.hpp"

#include <array>

namespace pyramides::scenes {
namespace {

using text::translatable;

struct Look {
  std::string_view key;
  std::string_view name;
  std::uint32_t rgb = 0;
};

constexpr std::array<Look, looks> animal_looks{{
    {"camel", translatable("Camel")},
    {"fennec", translatable("Fennec")},
    {"ibis", translatable("Ibis")},
    {"monkey", translatable("Monkey")},
    {"lion", translatable("Lion")},
    {"frog", translatable("Frog")},
}};

constexpr std::array<Look, looks> colour_looks{{
    {"red", translatable("Red"), 0xd8452e},
    {"blue", translatable("Blue"), 0x2f7be0},
    {"green", translatable("Green"), 0x3aa34a},
    {"purple", translatable("Purple"), 0x9250d2},
    {"orange", translatable("Orange"), 0xf28c28},
    {"pink", translatable("Pink"), 0xef76ad},
}};

const Look& look_of(Animal animal) { return animal_looks.at(static_cast<int>(animal)); }
const Look& look_of(SeatColour colour) { return colour_looks.at(static_cast<int>(colour)); }

}  // namespace

std::string key_of(Animal animal) { return std::string{look_of(animal).key}; }
std::string key_of(SeatColour colour) { return std::string{look_of(colour).key}; }

std::string name_of(Animal animal, const text::Translator& tr) { return tr(look_of(animal).name); }
std::string name_of(SeatColour colour, const text::Translator& tr) {
  return tr(look_of(colour).name);
}

std::string name_of(Level level, const text::Translator& tr) {
  constexpr std::array names{translatable("Apprentice"), translatable("Scribe"),
                             translatable("Priest"), translatable("Pharaoh")};
  return tr(names.at(static_cast<int>(level)));
}

std::string name_of(const Player& player, const text::Translator& tr) {
  if (player.bot) return name_of(*player.bot, tr);
  return player.name.empty() ? name_of(player.animal, tr) : player.name;
}

ui::PanelStyle disc_of(SeatColour colour, double side) {
  const auto paint = ui::Colour::hex(look_of(colour).rgb);
  return {.top = mix(paint, ui::theme::white, 0.2),
          .bottom = mix(paint, ui::theme::night, 0.15),
          .radius = ui::theme::round,
          .edge = ui::theme::cream,
          .edge_width = std::max(2.5, side * 0.035)};
}

void draw_avatar(ui::Page& page, const Player& player, const ui::Rect& rect, bool happy) {
  page.panel(rect, disc_of(player.colour, rect.w));
  const std::string face =
      player.bot ? "characters/" + to_text(*player.bot) : "animals/" + key_of(player.animal);
  page.sprite(face + (happy ? "-happy" : ""), rect.scaled(0.92));
}

void draw_name(ui::Page& page, const Player& player, const ui::Rect& box, ui::TextStyle style) {
  style.smallest = 12;
  page.text(name_of(player, page.tr), box, style);
}

}  // namespace pyramides::scenes
