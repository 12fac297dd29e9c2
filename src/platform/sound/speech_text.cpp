#include "platform/sound/speech_text.hpp"

#include <algorithm>
#include <array>

#include "platform/sound/speech.hpp"
#include "text/unicode.hpp"

namespace pyramides::platform {
namespace {

/// About a minute of speech.
constexpr std::size_t most_spoken_letters = 800;
/// Pico never returns from a word of some hundred accented letters, so long words are split.
constexpr std::size_t longest_spoken_word = 30;

struct Respelling {
  std::string_view language;
  std::u32string_view written;
  std::u32string_view spoken;
};

/// Whole words that Pico gets wrong, going by its phonemes.
constexpr auto respellings = std::to_array<Respelling>({
    {"en", U"houuuu", U"hoo hoo"},
    {"en", U"pyramid", U"pirramid"},
    {"en", U"pyramids", U"pirramids"},
    {"en", U"pyramides", U"pirra-meed"},
    {"en", U"pyramidsis", U"pirramid-siss"},
    {"en", U"ramsès", U"ramseez"},
    {"en", U"zoe", U"zoey"},
    {"en", U"zoé", U"zoey"},
    {"fr", U"1 étoile", U"une étoile"},
    {"fr", U"1 posée", U"une posée"},
    {"fr", U"anaïs", U"anaïsse"},
    {"fr", U"bonus", U"bonusse"},
    {"fr", U"houuuu", U"hou hou"},
    {"fr", U"ibis", U"ibisse"},
    {"fr", U"marque le plus", U"marque le plusse"},
    {"fr", U"papyrus", U"papyrusse"},
    {"fr", U"pour plus", U"pour plusse"},
    {"fr", U"pyramidsis", U"pyramide-sisse"},
    {"fr", U"valent plus", U"valent plusse"},
});

/// U+0100 to U+017F without their accents, for the voices that would skip them.
constexpr std::string_view bare_latin_letters =
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(bare_latin_letters.size() == 0x80);

bool is_spoken_digit(char32_t sign) { return sign >= U'0' && sign <= U'9'; }

/// Beyond Latin-1, all but the blocks of punctuation, symbols and emoji count as letters.
bool is_spoken_letter(char32_t sign) {
  if (sign < 0xc0) return (sign >= U'a' && sign <= U'z') || (sign >= U'A' && sign <= U'Z');
  return sign != U'×' && sign != U'÷' && (sign < 0x2000 || (sign >= 0x3040 && sign < 0xd800));
}

bool is_in_word(char32_t sign) { return is_spoken_letter(sign) || is_spoken_digit(sign); }

/// In lower case, since a name in capitals would be spelled out.
std::u32string spoken_letter(char32_t letter, bool latin_1_only) {
  if (letter <= U'Z' || (letter >= U'À' && letter <= U'Þ')) letter += U'a' - U'A';
  if (letter == U'Œ' || letter == U'œ') return U"œ";
  if (letter < 0x100 || !latin_1_only) return {letter};
  if (letter < 0x180) return {static_cast<char32_t>(bare_latin_letters[letter - 0x100])};
  return {};
}

/// What stands for a sign that is neither letter nor digit, given its neighbours.
std::u32string_view spoken_sign(std::u32string_view line, std::size_t at, std::string_view code) {
  const auto around = [&](std::size_t index) { return index < line.size() ? line[index] : U' '; };
  const auto word = [&](std::u32string_view english, std::u32string_view french,
                        std::u32string_view other) {
    return code == "en" ? english : code == "fr" ? french : other;
  };
  const bool after_word = is_in_word(around(at - 1));
  const bool before_word = is_in_word(around(at + 1));
  switch (line[at]) {
    case U'.':
    case U',':
    case U'!':
    case U'?':
    case U':':
    case U';':
    case U'%':
      return line.substr(at, 1);
    case U'…':
      return U".";
    case U'–':
    case U'—':
    case U'·':
    case U'\n':
      return U", ";
    case U'\'':
    case U'’':
      return after_word && before_word ? U"'" : U" ";
    case U'+':
      return word(U" plus ", U" plusse ", U" +");
    case U'-':
    case U'−':
      if (after_word) return before_word ? U"-" : U" ";
      return is_spoken_digit(around(at + 1)) ? word(U" minus ", U" moins ", U" -") : U" ";
    case U'/':
      return is_spoken_digit(around(line.find_last_not_of(U" \u00a0\u202f", at - 1))) &&
                     is_spoken_digit(around(line.find_first_not_of(U" \u00a0\u202f", at + 1)))
                 ? word(U" of ", U" sur ", U" / ")
                 : U" ";
    default:
      return U" ";
  }
}

/// Leaves one space between words, and none before punctuation.
void append_spoken(std::u32string& spoken, std::u32string_view more) {
  for (const char32_t sign : more) {
    const bool closes = std::u32string_view{U" .,!?:;"}.find(sign) != std::u32string_view::npos;
    if (closes && spoken.ends_with(U' ')) spoken.pop_back();
    if (!closes || !spoken.empty()) spoken += sign;
  }
}

void respell(std::u32string& spoken, const Respelling& rule) {
  for (std::size_t at = spoken.find(rule.written); at != std::u32string::npos;
       at = spoken.find(rule.written, at + 1)) {
    const std::size_t end = at + rule.written.size();
    if ((at > 0 && is_in_word(spoken[at - 1])) || is_in_word(spoken[end])) continue;
    spoken.replace(at, rule.written.size(), rule.spoken);
    at += rule.spoken.size();
  }
}

}  // namespace

std::string speakable(std::string_view line, const std::string& language) {
  const std::string code = without_region(language);
  const std::u32string letters = text::letters_of(line).substr(0, most_spoken_letters);
  std::u32string spoken;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (spoken.size() - (spoken.rfind(U' ') + 1) >= longest_spoken_word) spoken += U' ';
    if (is_spoken_letter(letters[at])) {
      spoken += spoken_letter(letters[at], code == "en" || code == "fr");
    } else if (is_spoken_digit(letters[at])) {
      spoken += letters[at];
    } else {
      append_spoken(spoken, spoken_sign(letters, at, code));
    }
  }
  if (std::none_of(spoken.begin(), spoken.end(), is_in_word)) return {};
  if (spoken.ends_with(U' ')) spoken.pop_back();
  for (const Respelling& rule : respellings) {
    if (rule.language == code) respell(spoken, rule);
  }
  return text::to_utf8(spoken);
}

}  // namespace pyramides::platform
