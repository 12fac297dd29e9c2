#pragma once

#include <string>

#include "match/player.hpp"
#include "ui/page.hpp"

namespace pyramides::scenes {

std::string name_of(Animal animal, const text::Translator& tr);
std::string name_of(SeatColour colour, const text::Translator& tr);
std::string name_of(Age age, const text::Translator& tr);
/// "Scribe", whose own name is "Kiya".
std::string name_of(Level level, const text::Translator& tr);
std::string own_name_of(Level level, const text::Translator& tr);
std::string name_of(const Player& player, const text::Translator& tr);

ui::PanelStyle disc_of(SeatColour colour, double side);
void draw_avatar(ui::Page& page, const Player& player, const ui::Rect& rect, bool happy = false);

/// An animal has the first two, and is calm in place of the others.
enum class Expression : std::uint8_t { Calm, Happy, Thinking, Oops, Wow };

void draw_avatar(ui::Page& page, const Player& player, const ui::Rect& rect, Expression expression);
/// At the foot of a computer player's face, unless he is simply his level.
void draw_strength(ui::Page& page, const Player& player, const ui::Rect& face);
/// Otherwise the face must do alone, rather than the first few letters.
bool has_room_for_name(const ui::Page& page, const Player& player, double width);
/// A name that is too long for the box loses its end.
void draw_name(ui::Page& page, const Player& player, const ui::Rect& box,
               const ui::TextStyle& style);

}  // namespace pyramides::scenes
