#pragma once

#include "format/fields.hpp"
#include "match/record.hpp"

/// Games in JSON. docs/saves.md is the contract.
namespace pyramides::format {

// The fields of these are the same in a record and in the protocol's `new`.
ramses::Options read_ramses_options(const Fields& fields);
pyramidsis::Options read_pyramidsis_options(const Fields& fields);
/// `mixing` is the seed of the mixing after each scorpion.
ramses::Deal read_ramses_deal(const Fields& fields, Seed mixing);
pyramidsis::Deal read_pyramidsis_deal(const Fields& fields);

/// The game that `game` and, beside it or in `options`, `rules` name.
GameKind read_game(const Fields& fields, const Fields& options);
grand::Options read_grand_options(const Fields& fields);
grand::Deal read_grand_deal(const Fields& fields);

Json encode(const grand::Options& options);
Json encode(const ramses::Options& options);
Json encode(const pyramidsis::Options& options);

Player read_player(const Json& value, Player usual);
Json encode(const Player& player);

/// Replays the actions through the rules. Throws std::invalid_argument, naming the cause.
Record read_record(const Json& document);
Json encode(const Record& record);

}  // namespace pyramides::format
