#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include <set>
#include "household/members.hpp"
#include "household/online.hpp"
#include "scenes/stage/scene.hpp"
#include "ui/narrator.hpp"

namespace pyramides::scenes {

using household::GameId;
using household::Plan;
using household::Settings;
using household::StopBrief;
using household::StopKind;

/// What a web page may be unable to do. Its button is then left out.
struct Abilities {
  bool quit = true;
  bool switch_fullscreen = true;
};

/// The services that every scene may use, and its way to other scenes. It outlives them.
struct Context {
  household::Household& household;
  household::Dealer& dealer;
  const ui::TextMetrics& metrics;
  /// English first.
  const std::vector<text::Language>& languages;
  /// For hints and reviews.
  Bots bots;
  std::function<Day()> today;
  std::function<double()> seconds_to_midnight = [] { return 24 * 3600.0; };
  /// For what is no part of a game.
  Rng chance{0};
  Abilities abilities;
  /// Begins to store whatever has changed. True once it is on the disk.
  std::function<bool()> all_saved = [] { return true; };
  /// These two lead to the device's own way of giving and taking a file.
  std::function<void()> export_family = [] {};
  std::function<void()> import_family = [] {};
  /// Null where there is no way to other devices.
  household::Online* online = nullptr;
  /// Hands a link to a person. True if it is then on the clipboard, which nothing else would show.
  std::function<bool(const std::string&)> share_link = [](const auto& /*link*/) { return true; };
  /// Null if the clipboard cannot be read.
  std::function<std::string()> read_clipboard;
  /// Each local table's link passes through it. Tests make the answers late here.
  std::function<referee::AnyLink(referee::AnyLink)> relay = [](auto link) { return link; };

  ui::Feedback feedback;
  ui::Narrator narrator;
  /// The last input came from a keyboard or a gamepad.
  bool uses_keys = false;
  /// What the computer players have said since the launch, in English.
  std::set<std::string_view> rivals_lines;

  /// For the stage, once the current input is handled: a scene to show, or null to close the top
  /// one.
  std::vector<ScenePtr> requests;
  bool quit = false;

  void show(ScenePtr scene) { requests.push_back(std::move(scene)); }
  void close() { requests.emplace_back(); }

  [[nodiscard]] household::Members members() const { return {household, dealer}; }

  /// At the quick speeds the game does not wait for the voice, unless it is played by ear.
  [[nodiscard]] bool follows_voice() const {
    return household.settings.read_aloud || household.settings.motion.speed <= ui::Speed::Normal;
  }
  [[nodiscard]] bool waits_for_voice() const { return follows_voice() && narrator.has_the_floor(); }
  void announce(const std::string& line) { narrator.announce(line, !follows_voice()); }

  [[nodiscard]] int language_index() const {
    for (int index = 0; index < static_cast<int>(languages.size()); ++index) {
      if (languages[index].code == household.settings.language) return index;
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
