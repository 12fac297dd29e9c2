#pragma once

#include "rules/ramses/game.hpp"
#include "text/translator.hpp"

/// The board of Ramsès, in words and in ids.
namespace pyramides::scenes::ramses_table {

inline std::string pyramid_id(ramses::Cell cell) { return "pyramid-" + std::to_string(cell); }

/// "top left".
std::string cell_name(const text::Translator& tr, ramses::Cell cell);
/// For a player who cannot see the slide that took a pyramid between those cells.
std::string slide_words(const text::Translator& tr, ramses::Cell from, ramses::Cell to);
/// Why the rules refuse the action, in the host's words, or nothing.
std::string why_not(const text::Translator& tr, const ramses::View& table, ramses::Action action);

}  // namespace pyramides::scenes::ramses_table
