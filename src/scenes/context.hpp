#pragma once

#include <functional>
#include <vector>

#include "match/bot.hpp"
#include "match/family.hpp"
#include "match/shelf.hpp"
#include "match/stop.hpp"
#include "scenes/plan.hpp"
#include "scenes/scene.hpp"
#include "scenes/settings.hpp"
#include "ui/narrator.hpp"

namespace pyramides::scenes {

/// One line about the program itself, such as a file that cannot be read.
struct Notice {
  /// Marked `translatable`. It may have the placeholder `{cause}`.
  std::string_view message;
  std::string cause;

  bool operator==(const Notice&) const = default;
};

/// What a web page may be unable to do. Its button is then left out.
struct Abilities {
  bool quit = true;
  bool switch_fullscreen = true;
};

/// What all scenes share. It outlives them.
struct Context {
  const ui::TextMetrics& metrics;
  /// English first.
  std::vector<text::Language> languages;
  std::function<Seed()> next_seed;
  Bots bots;
  Settings settings;
  /// The table of set-up.
  Plan plan;
  Family family;
  Shelf shelf;
  /// Begins to store whatever has changed in the four above. True once it is on the disk.
  std::function<bool()> all_saved = [] { return true; };
  std::vector<Notice> notices;
  std::vector<Stop> expedition;
  std::function<Day()> today;
  /// The number that set-up was given, for the next deal only.
  std::optional<Seed> chosen_deal;
  /// Chance for what is no part of a game.
  Rng riddles{0};
  ui::Feedback feedback;
  ui::Narrator narrator;
  Abilities abilities;
  /// The last input came from a keyboard or a gamepad.
  bool uses_keys = false;
  bool quit = false;
  /// For the stage, once the current input is handled: a scene to show, or null to close the top
  /// one.
  std::vector<ScenePtr> requests;

  void show(ScenePtr scene) { requests.push_back(std::move(scene)); }
  void close() { requests.emplace_back(); }

  /// At the quick speeds the game does not wait for the voice, unless it is played by ear.
  [[nodiscard]] bool follows_voice() const {
    return settings.read_aloud || settings.motion.speed <= ui::Speed::Normal;
  }
  [[nodiscard]] bool waits_for_voice() const { return follows_voice() && narrator.has_the_floor(); }
  void announce(const std::string& line) { narrator.announce(line, !follows_voice()); }

  [[nodiscard]] std::vector<std::string> language_codes() const {
    std::vector<std::string> codes;
    codes.reserve(languages.size());
    for (const text::Language& language : languages) codes.push_back(language.code);
    return codes;
  }
  [[nodiscard]] int language_index() const {
    for (int index = 0; index < static_cast<int>(languages.size()); ++index) {
      if (languages[index].code == settings.language) return index;
    }
    return 0;
  }
  [[nodiscard]] text::Translator translator() const {
    return text::Translator{languages.at(language_index())};
  }
  [[nodiscard]] std::string tr(std::string_view message, const text::Values& values = {}) const {
    return translator()(message, values);
  }
};

}  // namespace pyramides::scenes
