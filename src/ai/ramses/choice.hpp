#pragma once

#include "ai/ramses/memory.hpp"

namespace pyramides::ai {

/// The best move by what that mind believes. Every level reasons alike; they differ in memory.
Advice<ramses::Ramses> choose(const Mind& mind, const Question<ramses::Ramses>& question);

}  // namespace pyramides::ai
