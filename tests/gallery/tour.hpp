#pragma once

#include "support/rig.hpp"

namespace pyramides::testing {

using Visit = std::function<void(const std::string& screen, const Rig& rig)>;

/// Plays through every scene, dialog and action card, and calls `visit` at each.
/// With `long_names`, all seats have names of the greatest length.
void tour(RigOptions options, bool long_names, const Visit& visit);

/// The sizes at which every screen is looked at.
inline constexpr std::array<ui::Vec, 4> gallery_sizes{
    {{1280, 800}, {800, 1280}, {640, 400}, {2560, 1080}}};

}  // namespace pyramides::testing
