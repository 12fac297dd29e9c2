#pragma once

#include "scenes/context.hpp"

/// What the scenes about the family share. A member is known by name: to the family, to the seats
/// of set-up and to the games on the shelf. These functions keep the three in step.
namespace pyramides::scenes {

/// An empty name seats a guest, and a new one joins the family. Gives the reason why not, if any.
std::string seat_by_name(Context& context, Seat seat, const std::string& name);
std::string add_member(Context& context, const std::string& name);
std::string rename_member(Context& context, const std::string& former, const std::string& name);
void remove_member(Context& context, const std::string& name);
/// These keep a new look or new helps for the member and his seat, and the helps for his games.
void restyle_seat(Context& context, Seat seat, const Player& player);
void restyle_member(Context& context, const Player& player);

/// A face above a name, as a control.
void member_tile(Page& page, const Node& node, const Player& player);

/// A row of animals above a row of colours. `choose` gets the player with one of them changed.
void look_picker(Page& page, const Rect& room, const Player& player,
                 const std::function<void(const Player&)>& choose);

}  // namespace pyramides::scenes
