#pragma once

#include <filesystem>
#include <optional>
#include <ostream>

#include "server/network.hpp"

namespace pyramides::server {

struct Options {
  Listening listening;
  room::Limits limits;
  std::filesystem::path data;
  std::optional<std::filesystem::path> site;
  bool prints_qr_code = false;
  /// So a program that starts it cannot leave it behind.
  bool stops_with_input = false;
};

/// Until it is stopped. Throws std::invalid_argument for a bad option, and std::runtime_error if it
/// cannot start.
void serve(const Options& options, std::ostream& output, std::ostream& errors);

}  // namespace pyramides::server
