#pragma once

#include <string>
#include <string_view>

namespace pyramides::text {

bool is_utf8(std::string_view bytes);
/// Bytes that are not UTF-8 become U+FFFD.
std::u32string letters_of(std::string_view bytes);
std::string to_utf8(std::u32string_view letters);
std::string_view trimmed(std::string_view line);

/// A file's text in UTF-8, without its byte-order mark. It may be UTF-8, UTF-16 or Windows-1252.
std::string decoded(std::string_view bytes);

/// Control codes, and the invisible marks that would reorder or break the line around a name.
bool is_invisible(char32_t letter);
/// In lower case, for the letters of Latin-1.
std::string folded(std::string_view text);

}  // namespace pyramides::text
