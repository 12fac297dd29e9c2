#pragma once

#include <string>
#include <string_view>

#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

using household::Visit;
using household::VisitPtr;
using referee::Company;

/// Marked `translatable`.
std::string_view message_for(household::Trouble trouble);
std::string words_of(referee::Saying saying, const text::Translator& tr);
std::string sound_of(referee::Saying saying);
/// "Zoé, Mamie"
std::string names_of(const std::vector<Player>& players, const text::Translator& tr);
/// "123 456"
std::string spaced(const std::string& code);

}  // namespace pyramides::scenes
