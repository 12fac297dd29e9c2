#pragma once

#include "rules/pyramidsis/par.hpp"
#include "scenes/context.hpp"

/// The way into each scene. Their classes are private to their files.
namespace pyramides::scenes {

struct Outcome {
  /// The finished game, and its place on the shelf while a second leg is to come.
  Shelf::Game game;
  std::optional<pyramidsis::Par> par;
  /// The results have been shown before.
  bool celebrated = false;
};

ScenePtr menu(Context& context);
/// For the game of `context.plan`.
ScenePtr setup(Context& context);

/// Deals a game, and puts it on the shelf.
ScenePtr new_table(Context& context, const Plan& plan);
/// The same stop or daily deal from its start, or a new deal for the same table.
ScenePtr table_like(Context& context, const Record& record);
/// Puts the game on the shelf, unless it is there already.
ScenePtr table_for(Context& context, Record record);
ScenePtr resumed_table(Context& context, Shelf::Id id);
ScenePtr results(Context& context, Outcome outcome);

ScenePtr saved_games_dialog(Context& context);
/// Asks before a game on the shelf gives way: to another like it if it is on screen, or else to
/// that of set-up.
ScenePtr replace_dialog(Context& context, Shelf::Id id, bool is_on_screen);
/// Asks for something that a small child cannot do, and only then calls `on_confirmed`.
ScenePtr delete_dialog(Context& context, std::string question, std::function<void()> on_confirmed);

/// The set-up's game, after the offer of its lesson if that is still to be made.
ScenePtr first_table(Context& context);
ScenePtr lessons_scene(Context& context);
/// For the game and the variants of `plan`, followed by the keys.
ScenePtr rules_dialog(Context& context, const Plan& plan);
ScenePtr keys_dialog(Context& context);
/// `topic` is "duel", "scorpion", "mummy" or "scarab".
ScenePtr explanation_dialog(Context& context, const std::string& topic);

ScenePtr beyond_scene(Context& context);
ScenePtr daily_scene(Context& context);
ScenePtr expedition_scene(Context& context);
ScenePtr stop_dialog(Context& context, const Stop& stop);
ScenePtr stop_results(Context& context, const Stop& stop, const Record& record);
ScenePtr number_dialog(Context& context);

ScenePtr family_scene(Context& context);
ScenePtr profile_scene(Context& context, const std::string& name);

ScenePtr player_dialog(Context& context, Seat seat);
ScenePtr members_dialog(Context& context, Seat seat);
/// `accept` gives the reason why the name cannot be had, or nothing.
ScenePtr name_dialog(Context& context, const Player& player,
                     std::function<std::string(const std::string&)> accept);
ScenePtr helps_dialog(Context& context, Helps helps, std::function<void(const Helps&)> on_change);
ScenePtr pause_dialog(Context& context, Shelf::Id id);
ScenePtr settings_dialog(Context& context);
ScenePtr comfort_dialog(Context& context);
/// Hides the table until `player` says that he is ready.
ScenePtr handover(Context& context, Player player, std::function<void()> on_ready,
                  std::function<void()> on_pause);

}  // namespace pyramides::scenes
