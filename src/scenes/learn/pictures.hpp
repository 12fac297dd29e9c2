#pragma once

#include "scenes/scene.hpp"

/// The illustrations of the rules, put together from the game's own pieces. Each is drawn for a
/// room of about 700 by 240.
namespace pyramides::scenes::pictures {

void treasures(Page& page, const Rect& room);
void sliding(Page& page, const Rect& room);
void finding(Page& page, const Rect& room);
void action_cards(Page& page, const Rect& room);
void scarab(Page& page, const Rect& room);
void duel(Page& page, const Rect& room);
void borrowing(Page& page, const Rect& room);
void scorpion(Page& page, const Rect& room);
void mummy(Page& page, const Rect& room);

void whole_pyramid(Page& page, const Rect& room, int levels);
void places(Page& page, const Rect& room);
void turn(Page& page, const Rect& room);
void scoring(Page& page, const Rect& room);
void symbols(Page& page, const Rect& room);
void level_bonus(Page& page, const Rect& room);
/// A variant's icon, between two cards.
void emblem(Page& page, const Rect& room, std::string_view icon);

}  // namespace pyramides::scenes::pictures
