#pragma once

#include "format/record.hpp"

/// Each game in the protocol's JSON. The field names are a contract: see docs/protocol.md.
namespace pyramides::cli {

using format::Fields;
using format::FormatError;
using format::Json;
using format::names;

Match<ramses::Ramses> new_ramses(const Fields& request);
Json encode(const ramses::State& state);
Json encode(const ramses::View& table);
Json encode(const ramses::Event& event);

Match<grand::Grand> new_grand(const Fields& request);
Json encode(const grand::State& state);
Json encode(const grand::View& table);
Json encode(const grand::Event& event);

Match<pyramidsis::Pyramidsis> new_pyramidsis(const Fields& request);
Json encode(const pyramidsis::State& state);
Json encode(const pyramidsis::View& seen);
Json encode(const pyramidsis::Event& event);

}  // namespace pyramides::cli
