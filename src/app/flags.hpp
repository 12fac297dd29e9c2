#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "household/address.hpp"
#include "household/plan.hpp"
#include "ui/motion.hpp"

namespace pyramides::app {

struct Flags {
  household::Plan plan;
  /// Some flag has set a part of the plan.
  bool has_plan = false;
  /// Start the plan's game without the menu.
  bool start_at_once = false;
  /// The game of a file to open.
  std::optional<Record> record;
  /// With either, there is no window.
  std::optional<std::string> import_from;
  std::optional<std::string> export_to;
  std::optional<household::Invitation> join;
  /// For the server of this computer.
  std::optional<household::Address> listen;
  std::optional<Seed> seed;
  std::optional<ui::Vec> window;
  bool fullscreen = false;
  std::optional<std::string> language;
  std::optional<ui::Speed> speed;
  bool inspect = false;
  /// The text of --help or --version, to print in place of a game.
  std::string answer;
};

/// Throws std::invalid_argument with one line for the user.
Flags parse_flags(std::vector<std::string> arguments);

}  // namespace pyramides::app
