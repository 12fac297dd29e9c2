#include "cli/request.hpp"

#include <istream>
#include <limits>

namespace pyramides::cli {

std::optional<format::Json> RequestReader::next() {
  while (auto line = next_line()) {
    if (line->starts_with("\xef\xbb\xbf")) line->erase(0, 3);
    if (line->find_first_not_of(" \t\r") != std::string::npos) return {format::parse_line(*line)};
  }
  return std::nullopt;
}

std::optional<std::string> RequestReader::next_line() {
  if (std::exchange(inside_refused_line_, false)) {
    input_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  std::string line;
  for (char byte = 0; input_.get(byte);) {
    if (byte == '\n') return line;
    if (line.size() >= format::most_bytes + (byte == '\r' ? 1 : 0)) {
      inside_refused_line_ = true;
      throw format::FormatError{"the line is over 1 MB long"};
    }
    line += byte;
  }
  return line.empty() ? std::nullopt : std::optional{line};
}

}  // namespace pyramides::cli
