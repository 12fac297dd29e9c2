#pragma once

#include <filesystem>
#include <string>

/// Paths are UTF-8 in flags, in SDL and in messages, whatever the system's own encoding.
namespace pyramides::text {

inline std::filesystem::path to_path(const std::string& utf8) {
  return std::u8string{utf8.begin(), utf8.end()};
}

inline std::string from_path(const std::filesystem::path& path) {
  const std::u8string utf8 = path.u8string();
  return {utf8.begin(), utf8.end()};
}

}  // namespace pyramides::text
