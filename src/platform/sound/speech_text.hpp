#pragma once

#include <string>
#include <string_view>

namespace pyramides::platform {

/// What to give an engine so that it says `line` well: lower-case words, numbers and plain
/// punctuation, with nothing that it could take for markup. Empty if there is nothing to say.
std::string speakable(std::string_view line, const std::string& language);

}  // namespace pyramides::platform
