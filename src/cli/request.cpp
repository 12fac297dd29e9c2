#include "cli/request.hpp"

#include <istream>
#include <limits>
#include <set>

#include "rules/notation.hpp"

namespace pyramides::cli {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 20U;
constexpr int deepest_nesting = 32;
/// An ordered object finds a key by scanning, so reading a huge one would take quadratic time.
constexpr std::size_t most_keys = 256;

Json parse_line(const std::string& line) {
  // The parser would take a NUL for the end of the line.
  if (line.find('\0') != std::string::npos) {
    throw RequestError{"the line holds a NUL byte: requests must be UTF-8, not UTF-16"};
  }
  std::vector<std::set<std::string>> keys(deepest_nesting + 1);
  const auto guard = [&keys](int depth, Json::parse_event_t event, const Json& parsed) {
    using Step = Json::parse_event_t;
    if (event == Step::object_start || event == Step::array_start) {
      if (depth >= deepest_nesting) throw RequestError{"the request is nested over 32 deep"};
      keys[depth + 1].clear();
    } else if (event == Step::key) {
      const auto key = parsed.get<std::string>();
      if (!keys[depth].insert(key).second)
        throw RequestError{notation::quoted(key) + " is given twice"};
      if (keys[depth].size() > most_keys) throw RequestError{"an object has over 256 fields"};
    }
    return true;
  };
  try {
    return Json::parse(line, guard);
  } catch (const Json::parse_error& error) {
    const std::size_t at = std::min(error.byte - 1, line.size());
    throw RequestError{"the line is not valid JSON: " +
                       (at == line.size() ? "it ends too soon"
                                          : "at byte " + std::to_string(at + 1) + ", " +
                                                notation::quoted(line.substr(at)))};
  } catch (const Json::out_of_range&) {
    throw RequestError{"the line holds a number that is too large"};
  }
}

}  // namespace

std::optional<Json> RequestReader::next() {
  while (auto line = next_line()) {
    if (line->starts_with("\xef\xbb\xbf")) line->erase(0, 3);
    if (line->find_first_not_of(" \t\r") != std::string::npos) return {parse_line(*line)};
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
    if (line.size() >= longest_line + (byte == '\r' ? 1 : 0)) {
      inside_refused_line_ = true;
      throw RequestError{"the line is over 1 MB long"};
    }
    line += byte;
  }
  return line.empty() ? std::nullopt : std::optional{line};
}

}  // namespace pyramides::cli
