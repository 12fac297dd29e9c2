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
  return table(context, shelved_game(context, id));
}

ScenePtr table(Context& context, SittingPtr sitting) {
  const bool is_ramses = sitting->record().game() == GameKind::Ramses;
  return (is_ramses ? ramses_table::open : pyramidsis_table::open)(context, std::move(sitting));
}

}  // namespace pyramides::scenes
