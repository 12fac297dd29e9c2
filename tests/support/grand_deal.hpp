#pragma once

#include "rules/grand/game.hpp"

namespace pyramides::testing {

/// The treasures lie in the top left cell of each block, in order: mask 0, cat 2, hippo 4,
/// crocodile 6, boat 16, and so on. The gap is cell 9, and each twelve of the pile are in order
/// too.
inline grand::Deal grand_deal(int cards = 12) {
  using namespace grand;
  Deal dealt{.gap = 9};
  for (int block = 0; block < treasure_count; ++block)
    dealt.floor[block / 4 * 16 + block % 4 * 2] = static_cast<grand::Treasure>(block);
  for (int depth = 0; depth < cards; ++depth)
    dealt.pile.push_back({static_cast<grand::Treasure>(depth % 12), depth < 12 ? 1 : depth / 6});
  return dealt;
}

}  // namespace pyramides::testing
