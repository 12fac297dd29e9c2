#include "scenes/league/cup_games.hpp"

#include <memory>

#include "rules/lists.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

std::vector<GameKind> games_for(int seats) {
  std::vector<GameKind> games;
  for (const GameKind game : all_games) {
    if (seats <= Plan{.game = game}.seat_limit()) games.push_back(game);
  }
  return games;
}

ScenePtr deal_cup_game(Context& context, const Plan& table, const CupGame& game, Seat first) {
  Plan plan{.game = kind_of_cup_game(game.number, table.seats()),
            .players = table.players,
            .round_table = table.round_table,
            .cup = game};
  plan.set_seats(table.seats());
  entry_of(plan.game).fit_to_cup(plan, (game.number - 1) / count_of(games_for(plan.seats())));
  plan.let_start(first);
  return table_for(context, context.dealer.deal(plan));
}

/// A row of the games' pictures, for each length.
void length_tiles(Page& page, const Rect& area, int seats, int& chosen) {
  constexpr int lengths = CupGame::most_games - CupGame::fewest_games + 1;
  const auto places =
      grid(area.at_most(area.w, 480), lengths, area.w > 3 * area.h ? lengths : 1, page.screen.gap);
  for (int games = CupGame::fewest_games; games <= CupGame::most_games; ++games) {
    const Rect& place = places[games - CupGame::fewest_games];
    const std::string label = page.tr.plural("{n} game", "{n} games", games);
    const Group touched{page, tile(page, {.id = "games-" + std::to_string(games),
                                          .rect = place,
                                          .label = label,
                                          .on_tap = [&chosen, games] { chosen = games; },
                                          .checked = games == chosen})};
    Rect room = place.inset(space::usual, space::snug);
    page.text(label,
              room.w > 2.4 * room.h ? room.cut_left(150, space::tight)
                                    : room.cut_bottom(52, space::tight),
              {.size = font::heading, .colour = theme::pale_gold});
    const auto pictures = best_grid(room, CupGame::most_games, 4.0 / 3, space::hair);
    for (int number = 1; number <= games; ++number)
      page.sprite("brand/" + to_text(kind_of_cup_game(number, seats)),
                  pictures[number - 1].fit(4.0 / 3));
    tick(page, Rect::around(place.at(1, 0) + Vec{-14, 14}, 40),
         page.fade(label + "/chosen", games == chosen));
  }
}

}  // namespace

GameKind kind_of_cup_game(int number, int seats) {
  const std::vector<GameKind> games = games_for(seats);
  return games.at((number - 1) % games.size());
}

bool can_go_on(const Context& context, const household::Cup& cup) {
  return !cup.is_over() && context.household.history.has_replay(cup.played.back());
}

ScenePtr next_cup_table(Context& context, const household::Cup& cup) {
  const CupGame next{cup.id, count_of(cup.played) + 1, cup.games};
  for (const household::GameSummary& waiting : context.dealer.games()) {
    if (waiting.cup == next && !waiting.replaced) return table_for(context, waiting.id);
  }
  const auto table = cup.is_over() ? std::nullopt : context.dealer.table_of(cup.played.back());
  return table ? deal_cup_game(context, *table, next, cup.ranking().back()) : nullptr;
}

ScenePtr cup_setup(Context& context) {
  const auto games = std::make_shared<int>(CupGame::fewest_games);
  const Plan& plan = context.household.plan;
  return setup_for(
      context,
      {.title = context.tr("The cup"),
       .build_options = [games, &plan](
                            Page& page,
                            const Rect& area) { length_tiles(page, area, plan.seats(), *games); },
       .play =
           [games, &plan, &context] {
             context.show(deal_cup_game(
                 context, plan, {context.dealer.sources().new_id(), 1, *games}, plan.first_seat()));
           }});
}

}  // namespace pyramides::scenes
