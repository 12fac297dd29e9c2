#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "format/json.hpp"

namespace pyramides::cli {

/// Reads one JSON value a line, in bounded memory.
class RequestReader {
 public:
  explicit RequestReader(std::istream& input) : input_{input} {}

  /// Skips blank lines, and gives nothing at the end of the input. A bad line throws
  /// FormatError; reading then goes on from the next one.
  std::optional<format::Json> next();

 private:
  std::optional<std::string> next_line();

  std::istream& input_;
  bool inside_refused_line_ = false;
};

}  // namespace pyramides::cli
