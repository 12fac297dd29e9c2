#include "rules/notation.hpp"

#include <charconv>

namespace pyramides::notation {

std::vector<std::string_view> words(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<std::string_view> found;
  for (auto first = text.find_first_not_of(blanks); first != std::string_view::npos;) {
    const auto last = text.find_first_of(blanks, first);
    found.push_back(text.substr(first, last - first));
    first = text.find_first_not_of(blanks, last);
  }
  return found;
}

int whole_number(std::string_view word, std::string_view what) {
  int number = 0;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, number);
  if (error != std::errc{} || stop != end) {
    throw RuleError{quoted(word) + " is not " + std::string{what}};
  }
  return number;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    // U+0080 to U+009F, which terminals obey too.
    const bool ends_a_code = shown.ends_with('\xc2') && byte < 0xa0;
    if (ends_a_code) shown.pop_back();
    shown += ends_a_code || byte < ' ' || byte == 0x7f ? '?' : letter;
  }
  return shown;
}

std::string quoted(std::string_view text) {
  constexpr std::size_t longest = 40;
  const auto continues_a_letter = [](char byte) { return (byte & 0xc0) == 0x80; };
  std::size_t length = std::min(text.size(), longest);
  while (length > 0 && length < text.size() && continues_a_letter(text[length])) --length;

  return "'" + printable(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

int choice(std::string_view word, std::span<const std::string_view> names, std::string_view what) {
  if (contains(names, word)) return index_in(names, word);
  std::string message = "unknown " + std::string{what} + " " + quoted(word) + "; expected ";
  for (const std::string_view name : names) {
    if (name != names.front()) message += name == names.back() ? " or " : ", ";
    message += name;
  }
  throw RuleError{message};
}

void require_deck(const std::vector<std::string>& cards, const std::vector<std::string>& deck,
                  std::string_view what) {
  for (const auto* list : {&cards, &deck}) {
    for (const std::string& card : *list) {
      const int found = copies_in(cards, card);
      const int wanted = copies_in(deck, card);
      if (found == wanted) continue;
      throw RuleError{std::string{what} + " has " + std::to_string(found) + " of " + quoted(card) +
                      " and needs " + std::to_string(wanted)};
    }
  }
}

void require_between(int value, int least, int most, std::string_view what) {
  if (value >= least && value <= most) return;
  throw RuleError{std::string{what} + " must be from " + std::to_string(least) + " to " +
                  std::to_string(most) + ", not " + std::to_string(value)};
}

}  // namespace pyramides::notation
