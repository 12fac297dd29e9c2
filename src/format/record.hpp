#pragma once

#include "format/games.hpp"
#include "format/player.hpp"
#include "match/record.hpp"

/// Games in JSON. docs/saves.md is the contract.
namespace pyramides::format {

/// The game that `game` and, beside it or in `options`, `rules` name.
GameKind read_game(const Fields& fields, const Fields& options);

/// Replays the actions through the rules. Throws std::invalid_argument, naming the cause.
Record read_record(const Json& document);
Json encode(const Record& record);

CupGame read_cup_game(const Json& value);
Json encode(const CupGame& game);

}  // namespace pyramides::format
