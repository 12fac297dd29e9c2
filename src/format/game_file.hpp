#pragma once

#include <filesystem>

#include "match/record.hpp"
#include "text/path.hpp"

namespace pyramides::format {

/// Its message names the file, then the cause.
struct FileError : std::invalid_argument {
  FileError(const std::filesystem::path& path, const std::string& why, std::string_view kind = {});

  /// Exact, and in English.
  std::string cause;
  /// The kind of cause, marked `translatable`.
  std::string_view summary;
};

/// Throws FileError.
Record read_game_file(const std::filesystem::path& path);

using text::to_path;
/// For a message: it holds no control code.
std::string shown(const std::filesystem::path& path);

}  // namespace pyramides::format
