#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scenes/family/percent_chart.hpp"
#include "scenes/learn/lesson.hpp"
#include "scenes/learn/rule_page.hpp"
#include "scenes/results/verdict.hpp"
#include "scenes/table/sitting.hpp"

namespace pyramides::scenes {

/// All that the shared screens know of one game.
class GameEntry {
 public:
  virtual ~GameEntry() = default;

  [[nodiscard]] virtual std::string title() const = 0;
  /// A few words for its tile.
  [[nodiscard]] virtual std::string blurb(const text::Translator& tr) const = 0;

  /// Its part of set-up. The controls edit the plan in place.
  virtual void build_options(Page& page, Plan& plan, const Rect& area) const = 0;
  /// Gives its options the length that suits that age or, without one, the printed length.
  virtual void fit_length(Plan& plan, std::optional<Age> age) const = 0;
  /// Makes its options a short game for the plan's people, with a twist if their cup has had
  /// `earlier` games of this kind.
  virtual void fit_to_cup(Plan& plan, int earlier) const = 0;
  /// A seat's helps make a difference in it.
  [[nodiscard]] virtual bool has_helps() const = 0;

  [[nodiscard]] virtual ScenePtr table(Context& context, SittingPtr sitting,
                                       referee::AnyLink link) const = 0;
  [[nodiscard]] virtual VerdictPtr verdict(household::FinishedGame game,
                                           const Profile& first_player) const = 0;
  [[nodiscard]] virtual ScenePtr review(Context& context, VerdictPtr verdict) const = 0;

  /// Only the rules that are in force.
  [[nodiscard]] virtual std::vector<RulePage> rules(const Plan& plan,
                                                    const text::Translator& tr) const = 0;
  /// At least one, the easiest first.
  [[nodiscard]] virtual std::vector<Lesson> lessons() const = 0;

  /// For a member's page. Nothing if he has none yet.
  [[nodiscard]] virtual std::optional<std::string> best_score(const Profile& profile,
                                                              const text::Translator& tr) const = 0;
  /// For that page too, if the game has one.
  [[nodiscard]] virtual std::optional<PercentChart> chart(const Profile& /*profile*/,
                                                          const text::Translator& /*tr*/) const {
    return {};
  }
};

const GameEntry& entry_of(GameKind game);

/// The menu has the games that the protocol names. Their kin are among the adventures.
constexpr bool is_on_menu(GameKind game) { return family_of(game) == game; }

}  // namespace pyramides::scenes
