#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "text/translator.hpp"
#include "ui/ports.hpp"

/// Paths are UTF-8, as SDL gives and takes them.
namespace pyramides::platform {

std::optional<std::string> read_file(const std::string& path);

/// With a final slash.
std::string find_program_folder();
/// The folder of art, sounds and fonts, found from the program's own place, with a final slash.
std::string find_assets();

/// The folder for saves and settings, made if need be. Empty if there can be none.
std::string find_user_folder();

/// The folder for drawn sprites, which may not exist yet. Empty if there can be none.
std::string find_cache_folder();

/// Those of Downloads, Documents, the desktop and the home folder that there are.
std::vector<std::string> find_shared_folders();

/// English, then each catalogue of the assets. One that is broken, or that the font cannot draw, is
/// named in `errors` and left out.
std::vector<text::Language> load_languages(const std::string& assets, const ui::TextMetrics& font,
                                           std::ostream& errors);

/// The user's locales, best first.
std::vector<std::string> system_locales();

}  // namespace pyramides::platform
