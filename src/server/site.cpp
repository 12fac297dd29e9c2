#include "server/site.hpp"

#include "format/game_file.hpp"
#include "referee/company.hpp"

namespace pyramides::server {
namespace {

std::string_view type_for(const std::filesystem::path& ending) {
  static const std::map<std::filesystem::path, std::string_view> types{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css"},
      {".js", "text/javascript"},
      {".json", "application/json"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"}};
  const auto found = types.find(ending);
  return found != types.end() ? found->second : "application/octet-stream";
}

}  // namespace

Site::Site(const std::filesystem::path& folder) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(folder / "index.html", ignored))
    throw std::invalid_argument{"--site: there is no index.html in " + format::shown(folder)};
  const std::filesystem::path root = std::filesystem::canonical(folder);
  for (const auto& entry : std::filesystem::recursive_directory_iterator{root}) {
    const std::string name = "/" + entry.path().lexically_relative(root).generic_string();
    if (!entry.is_symlink() && entry.is_regular_file() && name.find("/.") == std::string::npos)
      files_[name] = {entry.path(), type_for(entry.path().extension()),
                      name.starts_with("/release-")};
  }
}

const Site::File* Site::find(std::string_view target) const {
  target = target.substr(0, target.find('?'));
  if (target == "/") target = "/index.html";
  if (target.starts_with('/') && referee::is_code(target.substr(1))) target = "/join.html";
  const auto found = files_.find(target);
  if (found == files_.end()) return nullptr;
  // A link may have taken its place, or its folder's, since the list was made.
  std::error_code ignored;
  const File& file = found->second;
  return std::filesystem::canonical(file.path, ignored) == file.path ? &file : nullptr;
}

}  // namespace pyramides::server
