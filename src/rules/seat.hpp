#pragma once

#include <optional>

namespace pyramides {

/// Seats are numbered from 0, clockwise.
using Seat = int;

/// Whose eyes a view is for. Without a seat it holds only what the whole table sees.
using Viewer = std::optional<Seat>;

constexpr Seat left_of(Seat seat, int players) { return (seat + 1) % players; }
constexpr Seat right_of(Seat seat, int players) { return (seat + players - 1) % players; }

}  // namespace pyramides
