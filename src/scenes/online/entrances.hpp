#pragma once

#include <functional>

#include "scenes/online/words.hpp"

/// The ways to a shared table that only this room uses.
namespace pyramides::scenes {

/// Opens a table for set-up's game and its first person, with one free seat.
ScenePtr new_table(Context& context, const std::optional<household::Address>& server);

/// Asks who is playing, and knocks at that table.
ScenePtr knocking_dialog(Context& context, const std::optional<household::Address>& server,
                         const std::string& code);

struct WhoPurpose {
  std::string title;
  std::string button;
  /// Several may share this device, or nobody, to watch. Otherwise it asks for one.
  bool is_a_knock = false;
  /// They are not offered.
  std::vector<Player> seated;
  /// It must lead on, or close the dialog.
  std::function<void(std::vector<Player>)> on_chosen;
};
ScenePtr who_dialog(Context& context, WhoPurpose purpose);

}  // namespace pyramides::scenes
