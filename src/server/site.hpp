#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace pyramides::server {

/// The browser's build. Its files are listed once, at the start, and a request can only name an
/// entry of that list: no path is ever made from a stranger's bytes.
class Site {
 public:
  struct File {
    std::filesystem::path path;
    std::string_view type;
    /// Its name changes with each release, so a browser may keep it for good.
    bool is_lasting = false;
  };

  /// It has no file.
  Site() = default;
  /// Links and hidden files are left out. Throws std::invalid_argument if there is no site there.
  explicit Site(const std::filesystem::path& folder);

  /// Null if there is none. A table's link, "/123456", gets the page that leads to it.
  [[nodiscard]] const File* find(std::string_view target) const;
  [[nodiscard]] bool empty() const { return files_.empty(); }

 private:
  std::map<std::string, File, std::less<>> files_;
};

}  // namespace pyramides::server
