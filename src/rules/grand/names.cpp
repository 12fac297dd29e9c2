#include "rules/grand/game.hpp"
#include "rules/notation.hpp"

namespace pyramides::grand {
namespace {

constexpr std::array<std::string_view, treasure_count> treasure_names{
    "mask",  "cat",  "hippo",  "crocodile", "boat",     "vase",
    "lotus", "ankh", "falcon", "harp",      "necklace", "eye"};

}  // namespace

std::string to_text(Treasure treasure) {
  return std::string{treasure_names.at(static_cast<int>(treasure))};
}

std::string to_text(Card card) { return to_text(card.treasure) + ":" + std::to_string(card.value); }

std::string to_text(Phase phase) {
  return std::array{"draw", "search", "over"}.at(static_cast<int>(phase));
}

std::string to_text(Action action) {
  return action.slide ? "slide " + std::to_string(*action.slide) : "draw";
}

Treasure parse_treasure(std::string_view word) {
  return notation::named<Treasure>(word, treasure_names, "treasure");
}

Card parse_card(std::string_view word) {
  const auto colon = word.find(':');
  if (colon == std::string_view::npos)
    throw RuleError{"unknown card " + notation::quoted(word) + "; expected one like cat:2"};
  const Treasure treasure = parse_treasure(word.substr(0, colon));
  const int value = notation::whole_number(word.substr(colon + 1), "a card's value");
  notation::require_between(value, 1, 3, "a card's value");
  return {treasure, value};
}

void add_variant(Options& options, std::string_view word) {
  constexpr std::array<std::string_view, 4> names{"12", "18", "24", "sandstorms"};
  const int index = notation::choice(word, names, "variant");
  if (index < count_of(lengths)) options.cards = lengths.at(index);
  options.sandstorms = options.sandstorms || index == count_of(lengths);
}

Action parse_action(std::string_view text) {
  constexpr std::array<std::string_view, 2> verbs{"draw", "slide"};
  const auto words = notation::words(text);
  const bool slides = notation::choice(words.empty() ? "" : words[0], verbs, "action") == 1;
  if (count_of(words) != (slides ? 2 : 1))
    throw RuleError{slides ? "'slide' takes a cell and nothing else"
                           : "'draw' takes nothing after it"};
  return {slides ? std::optional{notation::whole_number(words[1], "a cell")} : std::nullopt};
}

}  // namespace pyramides::grand
