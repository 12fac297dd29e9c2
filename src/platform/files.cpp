#include "platform/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <ostream>
#include <sstream>

#include "platform/sdl.hpp"
#include "text/path.hpp"

namespace pyramides::platform {
namespace {

using text::from_path;
using text::to_path;

std::string environment(const char* name) {
  const char* value = SDL_getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::optional<std::string> read_file(const std::string& path) {
  std::size_t size = 0;
  const Owned<char, SDL_free> bytes{static_cast<char*>(SDL_LoadFile(path.c_str(), &size))};
  if (!bytes) return std::nullopt;
  return std::string{bytes.get(), size};
}

std::string find_program_folder() {
  const Owned<char, SDL_free> base{SDL_GetBasePath()};
  if (!base) fail("cannot tell which folder the program is in");
  return base.get();
}

std::string find_assets() {
  const std::string base = find_program_folder();
  const std::string beside = base + "assets/";
  for (const std::string& assets : {beside, base + PYRAMIDES_INSTALLED_ASSETS}) {
    std::error_code ignored;
    if (std::filesystem::is_directory(to_path(assets + "art"), ignored)) return assets;
  }
  throw PlatformError{"the game's pictures are missing: expected them in " + beside + "art or " +
                      base + PYRAMIDES_INSTALLED_ASSETS + "art"};
}

std::string find_user_folder() {
#ifndef _WIN32
  // SDL would take an empty variable for the root folder.
  for (const char* name : {"XDG_DATA_HOME", "HOME"}) {
    if (environment(name).empty()) unsetenv(name);
  }
#endif
  const Owned<char, SDL_free> folder{SDL_GetPrefPath("", "Pyramides")};
  return folder ? folder.get() : "";
}

std::vector<std::string> find_shared_folders() {
#ifdef _WIN32
  const std::string home = environment("USERPROFILE");
#else
  const std::string home = environment("HOME");
#endif
  std::vector<std::string> folders;
  for (const char* name :
       {"/Downloads", "/Téléchargements", "/Documents", "/Desktop", "/Bureau", ""}) {
    std::error_code ignored;
    if (!home.empty() && std::filesystem::is_directory(to_path(home + name), ignored))
      folders.push_back(home + name);
  }
  return folders;
}

std::string find_cache_folder() {
#ifdef _WIN32
  const std::string root = environment("LOCALAPPDATA");
#else
  std::string root = environment("XDG_CACHE_HOME");
  if (!root.starts_with('/') && !environment("HOME").empty())
    root = environment("HOME") + "/.cache";
#endif
  return to_path(root).is_absolute() ? root + "/Pyramides/sprites/" : "";
}

std::vector<text::Language> load_languages(const std::string& assets, const ui::TextMetrics& font,
                                           std::ostream& errors) {
  std::vector<std::filesystem::path> files;
  std::error_code ignored;
  for (const auto& entry :
       std::filesystem::directory_iterator{to_path(assets + "locales"), ignored}) {
    if (entry.path().extension() == ".po") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());

  std::vector<text::Language> languages(1);
  for (const auto& file : files) {
    try {
      const auto content = read_file(from_path(file));
      if (!content) throw std::invalid_argument{SDL_GetError()};
      text::Catalogue catalogue = text::parse_po(*content);
      require_drawable(catalogue, [&font](char32_t letter) { return font.can_draw(letter); });
      languages.push_back({from_path(file.stem()), std::move(catalogue)});
    } catch (const std::invalid_argument& error) {
      errors << "pyramides: " << from_path(file) << ": " << error.what() << '\n';
    }
  }
  return languages;
}

std::vector<std::string> system_locales() {
  // gettext's order, which SDL does not follow: it ignores LC_ALL, and ranks LANG above LANGUAGE.
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string locale = environment(name);
    if (locale.empty()) continue;
    if (locale == "C" || locale == "POSIX") return {};
    std::vector<std::string> locales;
    std::istringstream preferences{environment("LANGUAGE") + ":" + locale};
    for (std::string item; std::getline(preferences, item, ':');) locales.push_back(item);
    return locales;
  }

  std::vector<std::string> locales;
  const Owned<SDL_Locale, SDL_free> preferred{SDL_GetPreferredLocales()};
  for (const SDL_Locale* item = preferred.get(); item != nullptr && item->language != nullptr;
       ++item) {
    locales.push_back(item->language +
                      (item->country != nullptr ? std::string{"_"} + item->country : ""));
  }
  return locales;
}

}  // namespace pyramides::platform
