#include "scenes/routes.hpp"

#include "scenes/pyramidsis/controls.hpp"
#include "scenes/ramses/controls.hpp"

namespace pyramides::scenes {

ScenePtr new_table(Context& context, const Plan& plan) {
  return table_for(context, plan.deal(context.next_seed()));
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
  const Shelf::Game game = *context.shelf.find(id);
  return game.record->game() == GameKind::Ramses ? ramses_table::open(context, game)
                                                 : pyramidsis_table::open(context, game);
}

}  // namespace pyramides::scenes
