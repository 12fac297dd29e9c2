#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"
#include "rules/lists.hpp"

/// Reading the words that actions, cards and options are written in. Failures are RuleErrors.
namespace pyramides::notation {

std::vector<std::string_view> words(std::string_view text);

/// `what` names the number in the error: "a cell".
int whole_number(std::string_view word, std::string_view what);

/// Somebody's input, made safe for a terminal: each control code becomes a question mark.
std::string printable(std::string_view text);
/// The same for a one-line message: quoted and shortened.
std::string quoted(std::string_view text);

/// The place of `word` in `names`. The error lists them all.
int choice(std::string_view word, std::span<const std::string_view> names, std::string_view what);

template <class Enum>
Enum named(std::string_view word, std::span<const std::string_view> names, std::string_view what) {
  return static_cast<Enum>(choice(word, names, what));
}

/// Requires `cards` to be `deck` in some order, and names a card that is missing or too many.
void require_deck(const std::vector<std::string>& cards, const std::vector<std::string>& deck,
                  std::string_view what);

/// The same for cards that `to_text` can name.
template <class Cards, class Deck>
void require_cards(const Cards& cards, const Deck& deck, std::string_view what) {
  if (std::is_permutation(cards.begin(), cards.end(), deck.begin(), deck.end())) return;
  const auto names_of = [](const auto& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const auto card : list) names.push_back(to_text(card));
    return names;
  };
  require_deck(names_of(cards), names_of(deck), what);
}

void require_between(int value, int least, int most, std::string_view what);

}  // namespace pyramides::notation
