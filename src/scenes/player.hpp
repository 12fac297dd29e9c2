#pragma once

#include <cstdint>
#include <string>

#include "match/level.hpp"
#include "ui/page.hpp"

namespace pyramides::scenes {

enum class Animal : std::uint8_t { Camel, Fennec, Ibis, Monkey, Lion, Frog };
enum class SeatColour : std::uint8_t { Red, Blue, Green, Purple, Orange, Pink };

/// How many animals there are, and how many colours.
inline constexpr int looks = 6;
/// In letters.
inline constexpr int longest_name = 12;

struct Player {
  Animal animal{};
  SeatColour colour{};
  /// Without one, the player goes by the name of the animal.
  std::string name;
  /// A computer player has its character's face and name.
  std::optional<Level> bot;

  bool operator==(const Player&) const = default;
};

/// The word for files and ids: "camel", "red".
std::string key_of(Animal animal);
std::string key_of(SeatColour colour);

std::string name_of(Animal animal, const text::Translator& tr);
std::string name_of(SeatColour colour, const text::Translator& tr);
std::string name_of(Level level, const text::Translator& tr);
std::string name_of(const Player& player, const text::Translator& tr);

ui::PanelStyle disc_of(SeatColour colour, double side);
void draw_avatar(ui::Page& page, const Player& player, const ui::Rect& rect, bool happy = false);
/// The name in a box that may be too small for a long one, which then shrinks further than other
/// text.
void draw_name(ui::Page& page, const Player& player, const ui::Rect& box, ui::TextStyle style);

}  // namespace pyramides::scenes
