#include "text/unicode.hpp"

#include <utf8.h>

#include <iterator>

namespace pyramides::text {

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes.begin(), bytes.end()); }

std::u32string letters_of(std::string_view bytes) {
  std::string valid;
  utf8::unchecked::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(valid));
  std::u32string letters;
  utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(letters));
  return letters;
}

std::string to_utf8(std::u32string_view letters) {
  std::string bytes;
  utf8::utf32to8(letters.begin(), letters.end(), std::back_inserter(bytes));
  return bytes;
}

std::string_view trimmed(std::string_view line) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = line.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return line.substr(first, line.find_last_not_of(blanks) - first + 1);
}

}  // namespace pyramides::text
