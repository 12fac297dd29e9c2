#include "scenes/routes.hpp"

#include "scenes/grand/controls.hpp"
#include "scenes/pyramidsis/controls.hpp"
#include "scenes/ramses/controls.hpp"

namespace pyramides::scenes {

ScenePtr new_table(Context& context, const Plan& plan) {
  const auto chosen = std::exchange(context.chosen_deal, std::nullopt);
  return table_for(context, plan.deal(chosen ? *chosen : context.next_seed()));
}

ScenePtr table_like(Context& context, const Record& record) {
  if (const Stop* stop = stop_of(record, context.expedition))
    return table_for(context,
                     stop->game_for(record.seats[0], std::min(record.quest.tries + 1, 1000)));
  if (record.quest.day != 0)
    return table_for(context, daily_game(record.game(), record.quest.day, record.seats[0]));
  Plan plan = plan_of(record);
  plan.first_leg.clear();
  return new_table(context, plan);
}

ScenePtr table_for(Context& context, Record record) {
  for (const Shelf::Game& game : std::vector{context.shelf.games()}) {
    if (*game.record == record) return resumed_table(context, game.id);
    if (game.record->untouched() && game.record->game() == record.game())
      context.shelf.remove(game.id);
  }
  return resumed_table(context, context.shelf.add(std::move(record)));
}

ScenePtr resumed_table(Context& context, Shelf::Id id) {
  return table(context, shelved_game(context, id));
}

ScenePtr table(Context& context, SittingPtr sitting) {
  constexpr std::array tables{ramses_table::open, pyramidsis_table::open, grand_table::open};
  const auto open = tables.at(sitting->record().match.index());
  return open(context, std::move(sitting));
}

}  // namespace pyramides::scenes
