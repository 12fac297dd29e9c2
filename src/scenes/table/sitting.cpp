#include "scenes/table/sitting.hpp"

#include "scenes/stage/game_entry.hpp"

namespace pyramides::scenes {

Plate first_leg_plate(const Plan& plan, const text::Translator& tr) {
  return {"first-leg",
          tr("First game: {one} – {other}", {{"one", std::to_string(plan.first_leg.at(0))},
                                             {"other", std::to_string(plan.first_leg.at(1))}})};
}

ScenePtr open_table(Context& context, SittingPtr sitting, referee::AnyLink link) {
  if (!sitting->policy.is_shared) link = context.relay(std::move(link));
  const GameEntry& game = entry_of(sitting->plan.game);
  return game.table(context, std::move(sitting), std::move(link));
}

}  // namespace pyramides::scenes
