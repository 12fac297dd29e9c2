#pragma once

#include <string>
#include <string_view>

namespace pyramides::text {

bool is_utf8(std::string_view bytes);
/// Bytes that are not UTF-8 become U+FFFD.
std::u32string letters_of(std::string_view bytes);
std::string to_utf8(std::u32string_view letters);
std::string_view trimmed(std::string_view line);

}  // namespace pyramides::text
