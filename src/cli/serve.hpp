#pragma once

#include <iosfwd>

namespace pyramides::cli {

/// Answers one JSON request a line until the input ends. docs/protocol.md is the contract.
void serve(std::istream& input, std::ostream& output);

}  // namespace pyramides::cli
