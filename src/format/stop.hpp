#pragma once

#include <filesystem>
#include <iosfwd>

#include "format/json.hpp"
#include "match/stop.hpp"

namespace pyramides::format {

/// Throws std::invalid_argument, naming the cause.
Stop read_stop(const Json& document);

/// The files of a folder, in the order of their names. A broken one is named in `errors`, and left
/// out.
std::vector<Stop> read_expedition(const std::filesystem::path& folder, std::ostream& errors);

}  // namespace pyramides::format
