#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "household/merge.hpp"
#include "scenes/stage/context.hpp"

/// The way into each scene, room by room. Their classes are private to their files.
namespace pyramides::scenes {

class Verdict;

// home
ScenePtr menu(Context& context);
ScenePtr settings_dialog(Context& context);
ScenePtr comfort_dialog(Context& context);
ScenePtr saved_games_dialog(Context& context);
/// Asks before an unfinished game gives way: to another like it if it is on screen, or else to that
/// of set-up.
ScenePtr replace_dialog(Context& context, GameId id, bool is_on_screen);

// setup
/// For the game of the household's plan.
ScenePtr setup(Context& context);
/// What the seats of set-up are taken for, when that is not the plan's own game.
struct SetupPurpose {
  std::string title;
  std::function<void(Page&, const Rect&)> build_options;
  std::function<void()> play;
};

/// For two seats or more.
ScenePtr setup_for(Context& context, SetupPurpose purpose);
ScenePtr strength_dialog(Context& context, Seat seat);
ScenePtr number_dialog(Context& context);
ScenePtr player_dialog(Context& context, Seat seat);
ScenePtr members_dialog(Context& context, Seat seat);
ScenePtr order_dialog(Context& context);
/// `on_answer` gets the player with his new age, or nothing if he would rather not say. It must
/// lead on, or close the dialog.
ScenePtr age_dialog(Context& context, const Player& player,
                    std::function<void(std::optional<Player>)> on_answer);
/// Lets the first seat of set-up's plan follow its seats and, when its youngest age has changed, so
/// too the lengths and the rivals that nobody has changed by hand.
void fit_to_players(Plan& plan);

// table
/// For an unfinished game, new or not.
ScenePtr table_for(Context& context, GameId id);
/// Deals the game of set-up.
ScenePtr planned_table(Context& context);
/// `plan` is that game's. A shared game has no id.
ScenePtr pause_dialog(Context& context, std::optional<GameId> id, const Plan& plan);
/// Hides the table until `player` says that he is ready.
ScenePtr handover(Context& context, Player player,
                  std::function<Rect(const ui::Screen&)> hidden_area,
                  std::function<void()> on_ready, std::function<void()> on_pause);

// results
ScenePtr results(Context& context, household::FinishedGame game);
/// The same, for a game that is judged already. A return from the review is not celebrated.
ScenePtr results(Context& context, std::shared_ptr<const Verdict> verdict, bool celebrates);

// family
ScenePtr family_scene(Context& context);
ScenePtr profile_scene(Context& context, const std::string& member_id);
/// It opens at the page of the match that ended at that time, or else at the latest.
ScenePtr history_scene(Context& context, std::optional<household::Time> at = {});
/// Asks a new member whether the guests' stars are his, if they have any.
void offer_guests_results(Context& context, const std::string& member_id);
ScenePtr exported_dialog(Context& context, std::string folder, std::string file);
/// `choose` gets the index of one of those files.
ScenePtr import_dialog(Context& context, std::vector<std::string> files,
                       std::function<void(int)> choose);
/// Asks about each pair. `on_answered` gets the ids of those who are somebody else.
ScenePtr namesakes_dialog(Context& context, std::vector<household::Namesakes> pairs,
                          std::function<void(const std::set<std::string>&)> on_answered);
ScenePtr imported_dialog(Context& context, int members, int results, int games);
/// It may show a dialog, which then follows.
using NameTaker = std::function<std::optional<household::NameRefusal>(const std::string&)>;
ScenePtr name_dialog(Context& context, const Player& player, NameTaker accept);
ScenePtr helps_dialog(Context& context, Helps helps, std::function<void(const Helps&)> on_change);
/// Asks for something that a small child cannot do, and only then calls `on_confirmed`.
ScenePtr delete_dialog(Context& context, std::string question, std::function<void()> on_confirmed);

// league
ScenePtr league_scene(Context& context);
/// The cup that is under way, or else the set-up of a new one.
ScenePtr cup_entrance(Context& context);
/// It must have a game in the history.
ScenePtr cup_scene(Context& context, const std::string& cup_id);

// online: these need `Context::online`, and those from `lobby` on its visit.
/// Goes back to the table that this device hosts, or else opens one.
ScenePtr own_table(Context& context);
/// For the menu. The place is kept.
void leave_shared_table(Context& context);
ScenePtr tables_scene(Context& context);
ScenePtr code_dialog(Context& context);
/// Leads to that table: at once if the device knows it, or else by asking who knocks. On a
/// desktop, it or the outings must name a server. Without a code, it opens a table there.
ScenePtr follow_invitation(Context& context, const household::Invitation& invitation);
/// Unless it `joins_game`, it stays until a new game is dealt.
ScenePtr lobby(Context& context, bool joins_game = true);
ScenePtr choice_scene(Context& context);
ScenePtr shared_seat_dialog(Context& context, Seat seat);
ScenePtr knock_dialog(Context& context);
ScenePtr say_dialog(Context& context);
/// For the visit's game.
ScenePtr shared_table(Context& context);

// learn
/// The traveller's own mistakes.
ScenePtr puzzles_scene(Context& context);
/// The game of set-up, after the offer of its lesson if that is still to be made.
ScenePtr first_table(Context& context);
ScenePtr lessons_scene(Context& context);
/// For the game and the variants of `plan`, followed by the keys.
ScenePtr rules_dialog(Context& context, const Plan& plan);
ScenePtr keys_dialog(Context& context);

// adventures
ScenePtr adventures_scene(Context& context);
ScenePtr daily_scene(Context& context);
ScenePtr expedition_scene(Context& context);
ScenePtr trials_scene(Context& context);
ScenePtr stop_dialog(Context& context, const StopBrief& stop);
ScenePtr stop_results(Context& context, household::FinishedGame game);
/// As for `results`.
ScenePtr stop_results(Context& context, std::shared_ptr<const Verdict> verdict, bool celebrates);

// museum
/// That member's, or else the guests'.
ScenePtr museum_scene(Context& context, const Player& owner,
                      std::function<ScenePtr(Context&)> back);
/// The animals that stars open, for that player.
ScenePtr animals_dialog(Context& context, const Player& player,
                        std::function<void(const Player&)> choose);

}  // namespace pyramides::scenes
