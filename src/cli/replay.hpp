#pragma once

#include <iosfwd>

#include "match/record.hpp"

namespace pyramides::cli {

/// Prints the seats, the deal, then each action with what came of it, and the result.
void print_replay(const Record& record, std::ostream& output);

}  // namespace pyramides::cli
