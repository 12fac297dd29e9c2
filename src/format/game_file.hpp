#pragma once

#include <filesystem>

#include "match/record.hpp"

namespace pyramides::format {

/// Its message names the file, then the cause.
struct FileError : std::invalid_argument {
  FileError(const std::filesystem::path& path, const std::string& why);

  std::string cause;
};

/// Throws FileError.
Record read_game_file(const std::filesystem::path& path);

/// Paths are UTF-8 in flags, in SDL and in messages, whatever the system's own encoding.
inline std::filesystem::path to_path(const std::string& utf8) {
  return std::u8string{utf8.begin(), utf8.end()};
}
/// For a message: it holds no control code.
std::string shown(const std::filesystem::path& path);

}  // namespace pyramides::format
