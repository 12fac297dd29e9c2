#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "scenes/parts/mascot.hpp"
#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

/// One step of a lesson.
struct Cue {
  /// The only gesture that is taken next: its actions in the protocol's words, with commas between.
  std::string_view action;
  /// Marked `translatable`. Without one, the last line stays.
  std::string_view line;
};

template <Game G>
std::vector<typename G::Action> gesture_of(const Cue& cue) {
  std::vector<typename G::Action> actions;
  for (std::string_view rest = cue.action; !rest.empty();) {
    const std::size_t length = std::min(rest.find(','), rest.size());
    actions.push_back(G::parse_action(rest.substr(0, length)));
    rest.remove_prefix(std::min(length + 1, rest.size()));
  }
  return actions;
}

/// How far a player who has failed is led, unasked.
enum class Guidance : std::uint8_t {
  None,
  /// Narrows the choice.
  Nudge,
  /// Points at the move.
  Pointer,
  /// Plays each move.
  Solution,
};

inline Guidance guidance_after(int failures) {
  return static_cast<Guidance>(std::min(failures, static_cast<int>(Guidance::Solution)));
}

/// What a sitting allows its table, and shows on it.
struct Policy {
  /// As `--inspect` gives it. Without one, the game's.
  std::string scene_name;
  /// One button leaves the table, in place of Pause, Undo and Hint.
  bool can_be_skipped = false;
  bool gives_hints = true;
  Seed hint_seed = 0;
  /// A card that the family meets for the first time explains itself.
  bool explains_cards = true;
  /// An offer that nobody takes runs out.
  bool times_offers = true;
  /// What is shown of the deal beforehand.
  std::optional<Errand> errand;
  /// The game was left with a hint on, which has been counted.
  bool opens_with_hint = false;
  /// As in a Bookmark.
  std::vector<Seat> scarabs;
  /// For a puzzle. Short of the solution, it is for the move of that number alone.
  Guidance guidance = Guidance::None;
  int guided_move = 0;
  bool rivals_talk = false;
  /// Otherwise the first button leaves the table at once.
  bool can_be_paused = true;
  /// Marked `translatable`. The mascot says it until the first move.
  std::string_view first_line;
  /// Other devices play too, and can be sent a spoken picture.
  bool is_shared = false;
};

/// A few words at the mascot's feet.
struct Plate {
  std::string id;
  std::string words;
  /// What is drawn in their place, if they are too long for a phone.
  std::string brief;
};

/// In the second game of a return match.
Plate first_leg_plate(const Plan& plan, const text::Translator& tr);

/// What a table is played for: its policy, and what follows it.
class Sitting {
 public:
  Sitting(Plan its_plan, Policy its_policy)
      : plan{std::move(its_plan)}, policy{std::move(its_policy)} {}
  virtual ~Sitting() = default;
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;

  [[nodiscard]] virtual std::optional<Plate> plate(const text::Translator& /*tr*/) const {
    return std::nullopt;
  }
  /// What must be played at that revision. Null if the players are free.
  [[nodiscard]] virtual const Cue* cue(int /*revision*/) const { return nullptr; }
  /// The table is to stop there, though the game is not over.
  [[nodiscard]] virtual bool ends_at(int /*revision*/) const { return false; }

  /// Before each step. False if it has sent the screen elsewhere.
  virtual bool keep_up() { return true; }
  /// The referee cannot be reached just now, or is slow to answer.
  [[nodiscard]] virtual bool is_cut_off() const { return false; }
  /// The next moves were played while this device was away.
  [[nodiscard]] virtual bool shows_the_past() const { return false; }
  /// Why nothing happens while that seat must act, in place of the usual prompt.
  [[nodiscard]] virtual std::optional<Speech> delay(Seat /*awaited*/) const { return std::nullopt; }

  /// A gesture has been played or undone.
  virtual void on_commit() {}
  /// Every beat so far has been played out.
  virtual void on_all_shown() {}
  virtual void count_hint() {}
  /// What a table that comes back to this game will need: see Bookmark.
  virtual void bookmark(bool /*hint*/, bool /*unseen*/) {}
  virtual void bookmark_scarabs(const std::vector<Seat>& /*seats*/) {}
  /// The player is not getting on. True if it has put a dialog up.
  virtual bool on_struggle() { return false; }
  /// One slice of what it has to work out. True while there is more.
  virtual bool work() { return false; }
  /// What was committed cannot be shown yet. `seconds` have passed since the last call.
  virtual bool holds_back(double /*seconds*/) { return false; }

  /// For Escape, and for the button that leaves the table.
  virtual void interrupt() = 0;
  virtual void finish(referee::Revealed revealed) = 0;

  /// Only its players ever change, at a shared table.
  Plan plan;
  const Policy policy;
};

using SittingPtr = std::unique_ptr<Sitting>;

/// The table of the sitting's game.
ScenePtr open_table(Context& context, SittingPtr sitting, referee::AnyLink link);

}  // namespace pyramides::scenes
