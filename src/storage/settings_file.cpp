#include "storage/settings_file.hpp"

#include "rules/notation.hpp"
#include "text/unicode.hpp"

namespace pyramides::storage {
namespace {

using format::Json;
using household::Settings;

constexpr format::FileKind settings_kind{"pyramides-settings", 1};

/// "Music Volume", "music-volume" and "musicVolume" are all `music_volume`.
std::string plain_key(std::string_view key) {
  std::string plain = text::folded(key);
  std::erase_if(plain, [](char sign) { return sign == '_' || sign == '-' || sign == ' '; });
  return plain;
}

/// Any single value as one word in lower case, so that quotes make no difference.
std::string word_of(const Json& value) {
  if (value.is_structured()) throw format::FormatError{"it must be a single value"};
  std::string word = text::folded(value.is_string() ? value.get<std::string>() : value.dump());
  // No-break spaces come with text that is pasted.
  for (auto at = word.find("\u00a0"); at != std::string::npos; at = word.find("\u00a0"))
    word.replace(at, 2, " ");
  return std::string{text::trimmed(word)};
}

int number_of(std::string word, int most) {
  const auto point = word.find_first_of(".,");
  if (point != std::string::npos && word.find_first_not_of('0', point + 1) == std::string::npos)
    word.erase(point);
  const int number = notation::whole_number(word, "a whole number");
  notation::require_between(number, 0, most, "it");
  return number;
}

bool switch_of(const std::string& word) {
  if (contains(std::array{"true", "yes", "on", "1", "oui", "vrai"}, word)) return true;
  if (contains(std::array{"false", "no", "off", "0", "non", "faux"}, word)) return false;
  throw format::FormatError{notation::quoted(word) + " is neither true nor false"};
}

std::string language_of(const std::string& word, const std::vector<std::string>& languages) {
  if (word == "system" || word.empty()) return "";
  for (const std::string& code : {word, word.substr(0, word.find_first_of("_-."))}) {
    for (const std::string& language : languages) {
      if (plain_key(language) == plain_key(code)) return language;
    }
  }
  std::vector<std::string_view> names{languages.begin(), languages.end()};
  names.emplace_back("system");
  return std::string{names[notation::choice(word, names, "language")]};
}

struct Setting {
  const char* key;
  /// Null for a key that is left out.
  Json value;
  std::function<void(const std::string&)> read;
};

/// Each key with its present value, and the way to change it.
std::vector<Setting> entries_of(Settings& settings, const std::vector<std::string>& languages) {
  const auto volume = [](const char* key, int& level) {
    return Setting{key, level,
                   [&level](const auto& word) { level = number_of(word, household::loudest); }};
  };
  const auto toggle = [](const char* key, bool& on) {
    return Setting{key, on, [&on](const auto& word) { on = switch_of(word); }};
  };
  const auto one_of = [](const char* key, std::string& chosen, const auto& names) {
    return Setting{key, chosen == names.front() ? Json{} : Json(chosen),
                   [key, &chosen, &names](const auto& word) {
                     chosen = names.at(notation::choice(word, names, key));
                   }};
  };
  ui::Speed& speed = settings.motion.speed;
  std::optional<ui::Vec>& position = settings.window_position;
  return {{"language", settings.language.empty() ? "system" : settings.language,
           [&](const auto& word) { settings.language = language_of(word, languages); }},
          volume("music_volume", settings.music_volume),
          volume("effects_volume", settings.effects_volume),
          volume("voice_volume", settings.voice_volume),
          toggle("muted", settings.muted),
          {"speed", ui::speed_names.at(static_cast<int>(speed)),
           [&](const auto& word) {
             speed = notation::named<ui::Speed>(word, ui::speed_names, "speed");
           }},
          toggle("reduced_motion", settings.motion.reduced),
          toggle("large_text", settings.legibility.large_text),
          toggle("high_contrast", settings.legibility.high_contrast),
          toggle("read_aloud", settings.read_aloud),
          one_of("scenery", settings.scenery, scenery_names),
          one_of("card_back", settings.card_back, card_back_names),
          {"daily_seen", settings.daily_seen != 0 ? Json(settings.daily_seen) : Json{},
           [&](const auto& word) { settings.daily_seen = number_of(word, 99991231); }},
          toggle("fullscreen", settings.fullscreen),
          {"window", settings.window ? household::window_size_text(*settings.window) : "auto",
           [&](const auto& word) {
             settings.window =
                 word == "auto" ? std::nullopt : std::optional{household::parse_window_size(word)};
           }},
          {"window_position", position ? Json(household::window_position_text(*position)) : Json{},
           [&](const auto& word) {
             position = word == "auto" ? std::nullopt
                                       : std::optional{household::parse_window_position(word)};
           }},
          {"maximised", settings.maximised ? Json(true) : Json{},
           [&](const auto& word) { settings.maximised = switch_of(word); }}};
}

}  // namespace

SettingsFile read_settings(const Json& document, const std::vector<std::string>& languages,
                           std::vector<std::string>& complaints) {
  if (!document.is_object()) throw format::FormatError{"the settings must be a JSON object"};
  SettingsFile file;
  auto entries = entries_of(file.settings, languages);
  entries.push_back({"format", {}, [](const auto& /*word*/) {}});
  entries.push_back({"version", {}, [](const auto& word) {
                       settings_kind.refuse_if_newer(std::strtod(word.c_str(), nullptr));
                     }});
  for (const auto& field : document.items()) {
    const auto entry = std::find_if(entries.begin(), entries.end(), [&](const Setting& setting) {
      return plain_key(setting.key) == plain_key(field.key());
    });
    if (entry == entries.end()) {
      file.others[field.key()] = field.value();
      continue;
    }
    try {
      entry->read(word_of(field.value()));
    } catch (const format::NewerVersion&) {
      throw;
    } catch (const std::invalid_argument& error) {
      complaints.push_back(std::string{entry->key} + " is ignored: " + error.what());
    }
  }
  return file;
}

Json encode(const SettingsFile& file) {
  Json document = settings_kind.heading();
  Settings settings = file.settings;
  for (const Setting& entry : entries_of(settings, {})) {
    if (!entry.value.is_null()) document[entry.key] = entry.value;
  }
  document.update(file.others);
  return document;
}

}  // namespace pyramides::storage
