#pragma once

#include "rules/grand/state.hpp"
#include "rules/pyramidsis/state.hpp"
#include "rules/ramses/state.hpp"
#include "scenes/scene.hpp"

/// The pieces of the games, as pictures and in words.
namespace pyramides::scenes {

inline constexpr double card_aspect = 200.0 / 280;
/// A Pyramidsis card lies on its side, like a block of stone.
inline constexpr double stone_aspect = 240.0 / 190;

/// With its article: "the cat".
std::string name_of(ramses::Treasure treasure, const text::Translator& tr);
std::string name_of(grand::Treasure treasure, const text::Translator& tr);
std::string name_of(ramses::Card card, const text::Translator& tr);
std::string name_of(pyramidsis::Card card, const text::Translator& tr);

void draw_treasure(Page& page, ramses::Treasure treasure, const Rect& rect,
                   const ui::SpriteStyle& style = {});
/// Where a treasure card has its picture.
Rect medallion_on(const Rect& card);

// Without a card, these draw the back.
void draw_card(Page& page, std::optional<ramses::Card> card, const Rect& rect,
               const ui::SpriteStyle& style = {});
void draw_stone(Page& page, pyramidsis::SeenCard card, const Rect& rect,
                const ui::SpriteStyle& style = {});

/// A card that turns face up as `t` goes from 0 to 1.
struct Flip {
  Rect rect;
  bool face_up;
};
Flip flip(const Page& page, const Rect& rect, double t);

/// Where the sought card goes.
void draw_card_place(Page& page, const Rect& rect);

/// A stack of backs with its count.
void draw_pile(Page& page, const std::string& back, const Rect& rect, int cards);

}  // namespace pyramides::scenes
