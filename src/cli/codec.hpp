#pragma once

#include "cli/fields.hpp"
#include "match/match.hpp"
#include "rules/pyramidsis/game.hpp"
#include "rules/ramses/game.hpp"

/// Each game in the protocol's JSON. The field names are a contract: see docs/protocol.md.
namespace pyramides::cli {

Match<ramses::Ramses> new_ramses(const Fields& request);
Json encode(const ramses::State& state);
Json encode(const ramses::View& table);
Json encode(const ramses::Event& event);

Match<pyramidsis::Pyramidsis> new_pyramidsis(const Fields& request);
Json encode(const pyramidsis::State& state);
Json encode(const pyramidsis::View& seen);
Json encode(const pyramidsis::Event& event);

}  // namespace pyramides::cli
