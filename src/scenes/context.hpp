#pragma once

#include <functional>
#include <vector>

#include "match/bot.hpp"
#include "scenes/plan.hpp"
#include "scenes/scene.hpp"
#include "scenes/settings.hpp"

namespace pyramides::scenes {

/// What all scenes share. It outlives them.
struct Context {
  const ui::TextMetrics& metrics;
  /// English first.
  std::vector<text::Language> languages;
  std::function<Seed()> next_seed;
  Bots bots;
  Settings settings;
  Plan plan;
  ui::Feedback feedback;
  bool quit = false;
  /// For the stage, once the current input is handled: a scene to show, or null to close the top
  /// one.
  std::vector<ScenePtr> requests;

  void show(ScenePtr scene) { requests.push_back(std::move(scene)); }
  void close() { requests.emplace_back(); }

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
