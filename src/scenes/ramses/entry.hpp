#pragma once

#include <vector>

#include "rules/ramses/game.hpp"
#include "scenes/stage/game_entry.hpp"

namespace pyramides::scenes {

const GameEntry& entry_for(ramses::Ramses game);

/// The parts of that entry, a file each.
namespace ramses_scenes {

using namespace pyramides::ramses;

void build_option_tiles(Page& page, Plan& plan, const Rect& area);
/// The cards to win or, together, the day.
void fit_target(Options& options, std::optional<Age> age);
/// The length and the number of seats follow where they must.
void choose_rules(Plan& plan, Rules rules);
ScenePtr make_table(Context& context, SittingPtr sitting, referee::AnyLink link);
VerdictPtr make_verdict(household::FinishedGame game);
ScenePtr make_review(Context& context, VerdictPtr verdict);
std::vector<RulePage> make_rules(const Plan& plan, const text::Translator& tr);
std::vector<Lesson> make_lessons();
/// A bar for each of the latest games, as high as its memory score.

}  // namespace ramses_scenes
}  // namespace pyramides::scenes
