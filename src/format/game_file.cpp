#include "format/game_file.hpp"

#include <fstream>

#include "format/record.hpp"
#include "rules/notation.hpp"

namespace pyramides::format {

FileError::FileError(const std::filesystem::path& path, const std::string& why)
    : invalid_argument{shown(path) + ": " + why}, cause{why} {}

Record read_game_file(const std::filesystem::path& path) {
  try {
    std::error_code ignored;
    if (!exists(path, ignored)) throw FormatError{"there is no such file"};
    if (is_directory(path, ignored)) throw FormatError{"it is a folder, not a saved game"};
    std::ifstream file{path, std::ios::binary};
    const Json document = read_document(file);
    // The protocol's whole reply to `record` is as good as the record in it.
    const bool is_reply = document.contains("ok") && document.contains("record");
    return read_record(is_reply ? document.at("record") : document);
  } catch (const std::invalid_argument& error) {
    throw FileError{path, error.what()};
  }
}

std::string shown(const std::filesystem::path& path) {
  return notation::printable(text::from_path(path));
}

}  // namespace pyramides::format
