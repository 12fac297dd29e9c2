#pragma once

#include <string>

#include "rules/pyramidsis/state.hpp"
#include "text/translator.hpp"

namespace pyramides::scenes::pyramidsis_scenes {

/// Three short sentences at most: what the action scores, what it does to the places, and what it
/// keeps. `seen` is its player's view.
std::string reason_for(const pyramidsis::View& seen, const pyramidsis::Action& action,
                       const text::Translator& tr);

/// "3 on level 2", or "end of turn".
std::string words_for(const pyramidsis::Action& action, const text::Translator& tr);

}  // namespace pyramides::scenes::pyramidsis_scenes
