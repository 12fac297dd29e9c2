#include "rules/pyramidsis/names.hpp"

#include "rules/notation.hpp"

namespace pyramides::pyramidsis {
namespace {

constexpr std::array<std::string_view, 4> symbol_letters{"", "r", "w", "p"};
constexpr std::array<std::string_view, 2> ending_names{"full", "empty-hand"};
constexpr std::array<std::string_view, 2> verb_names{"place", "end"};

}  // namespace

std::string to_text(Card card) {
  return std::to_string(card.value).append(symbol_letters.at(static_cast<int>(card.symbol)));
}

std::string to_text(Ending ending) {
  return std::string{ending_names.at(static_cast<int>(ending))};
}

std::string to_text(const Action& action) {
  if (!action.lay) return "end";
  const auto& [place, card] = *action.lay;
  return "place " + to_text(card) + " " + std::to_string(place.level) + " " +
         std::to_string(place.x);
}

Card parse_card(std::string_view word) {
  if (word.empty() || word[0] < '1' || word[0] > '6' || !contains(symbol_letters, word.substr(1))) {
    throw RuleError{"unknown card " + notation::quoted(word) +
                    "; expected 1 to 6, then r, w or p if it has a symbol"};
  }
  return {word[0] - '0', static_cast<Symbol>(index_in(symbol_letters, word.substr(1)))};
}

Ending parse_ending(std::string_view word) {
  return notation::named<Ending>(word, ending_names, "ending");
}

void add_variant(Options& options, std::string_view word) {
  constexpr std::array<std::string_view, 5> names{"15", "symbols", "level-bonus", "empty-hand",
                                                  "open-hands"};
  notation::choice(word, names, "variant");
  if (word == "15") options.cards = small_deck;
  if (word == "symbols") options.symbols = true;
  if (word == "level-bonus") options.level_bonus = true;
  if (word == "empty-hand") options.ending = Ending::EmptyHand;
  if (word == "open-hands") options.open_hands = true;
}

Action parse_action(std::string_view text) {
  const auto words = notation::words(text);
  notation::choice(words.empty() ? "" : words[0], verb_names, "action");
  if (words[0] == "end") {
    if (words.size() != 1) throw RuleError{"'end' takes nothing after it"};
    return Action::end();
  }
  if (words.size() != 4) throw RuleError{"'place' takes a card, a level and an x: place 3 1 -1"};
  const Card card = parse_card(words[1]);
  return Action::place(card, {notation::whole_number(words[2], "a level"),
                              notation::whole_number(words[3], "an x")});
}

}  // namespace pyramides::pyramidsis
