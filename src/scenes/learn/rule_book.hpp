#pragma once

#include "scenes/plan.hpp"
#include "scenes/scene.hpp"

namespace pyramides::scenes {

/// A page has a picture above its words or, for the controls, a list.
struct RulePage {
  struct Binding {
    std::string_view icon;
    std::string keys;
    std::string meaning;
  };

  std::string title;
  std::string words;
  std::function<void(Page&, const Rect&)> picture;
  std::vector<Binding> bindings;
};

/// Only the rules that are in force.
std::vector<RulePage> rules_of(const Plan& plan, const text::Translator& tr);
std::vector<RulePage> controls_pages(const text::Translator& tr);
/// The gist of "duel", "scorpion", "mummy" or "scarab".
RulePage explanation_of(const std::string& topic, const text::Translator& tr);

}  // namespace pyramides::scenes
