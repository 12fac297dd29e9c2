#include "household/league.hpp"

#include "household/cup.hpp"
#include "scenes/tables.hpp"
#include "storage/launch.hpp"
#include "support/past_games.hpp"

namespace pyramides::testing {
namespace {

void seat_zoe_and_leo(Rig& rig) {
  rig.context.members().seat_by_name(0, "Zoé");
  rig.context.members().seat_by_name(1, "Léo");
}

void enter_win(Rig& rig, const Player& winner, const Player& loser, household::Time time = 0) {
  Record game = game_won_by<ramses::Ramses>({0}, {.target = 1});
  game.played = time;
  enter_game(rig, game, {winner, loser});
}

/// By a tap on its cell. December 2026 begins on a Tuesday.
void choose_december_day(Rig& rig, int day) {
  const int week = day / 7;
  const ui::Vec at =
      rig.node("days").rect.at((day % 7 + 0.5) / 7, (week + 0.5) / 5) * rig.tree().unit;
  rig.send({ui::Pointer{ui::Pointer::Phase::Down, at}, ui::Pointer{ui::Pointer::Phase::Up, at}});
  rig.settle();
}

}  // namespace

TEST_CASE("The league says who leads whom, in all games and in one") {
  Rig rig;
  seat_zoe_and_leo(rig);
  const Player zoe = rig.household.plan.players[0];
  const Player leo = rig.household.plan.players[1];
  enter_win(rig, zoe, leo);
  for (int game = 0; game < 2; ++game) enter_win(rig, leo, zoe);
  enter_game(rig, game_won_by<pyramidsis::Pyramidsis>({1}, {}), {zoe, leo});
  enter_game(rig, random_record<ramses::Ramses>({ramses::Rules::Together}, 1), {zoe, leo});
  for (const char* id : {"family", "league"}) rig.tap(id);
  CHECK(rig.node("rival-0").label == "Léo leads Zoé, 3 to 1");
  rig.tap("ramses");
  CHECK(rig.node("rival-0").label == "Léo leads Zoé, 2 to 1");
  CHECK(rig.node("member-0").label == "Léo");
  CHECK(rig.node("member-0").value.ends_with("?"));
}

TEST_CASE("The evening's tally follows Play again, and leaves out yesterday and other tables") {
  Rig rig;
  seat_zoe_and_leo(rig);
  const Player zoe = rig.household.plan.players[0];
  enter_win(rig, zoe, rig.household.plan.players[1], rig_noon - household::Time{20} * 3600 * 1000);
  enter_win(rig, zoe, {.bot = Level::Scribe});
  rig.open(ramses::Options{.target = 1}, ramses_deal(ramses::Rules::Junior, "boat"));
  std::array<int, 2> wins{};
  for (int game = 0; game < 3; ++game) {
    follow_hints(rig);
    ++wins.at(rig.node("winner").label == "Zoé wins!" ? 0 : 1);
    CHECK(rig.has("tally") == (game > 0));
    if (game < 2) rig.tap("again");
  }
  CHECK(rig.node("tally").label ==
        "Wins so far, Zoé: " + std::to_string(wins[0]) + ", Léo: " + std::to_string(wins[1]));
}

TEST_CASE("A cup mixes the games, keeps the assists, and outlasts a restart and a new name") {
  const Folder folder;
  {
    Launch first{folder};
    first.rig.context.members().seat_by_name(0, "Zoé");
    Player zoe = first.rig.household.plan.players[0];
    zoe.helps.long_look = true;
    first.rig.context.members().restyle(zoe);
    first.rig.context.members().seat_computer(1, Level::Apprentice);
    first.taps({"more", "cup", "games-3", "play"});
    CHECK(first.rig.shelf.games()[0].record->seats[0].helps.long_look);
    follow_hints(first.rig);
    CHECK_THAT(first.rig.node("tally").label, mentions("Points for the cup"));
    first.taps({"again", "play", "hint", "pause", "menu"});
    first.rig.context.members().rename(zoe.id, "Zaza");
    first.flush();
  }
  Launch second{folder};
  Rig& rig = second.rig;
  second.taps({"more", "cup", "play"});
  CHECK(rig.shelf.games().size() == 1);
  follow_hints(rig);
  second.taps({"again", "play"});
  follow_hints(rig);
  second.taps({"again"});

  const household::Cup cup = cups_in(rig.household.history).at(0);
  REQUIRE(cup.is_over());
  for (const GameKind game : all_games)
    CHECK(cup.played[static_cast<int>(game)].result.game == game);
  CHECK(cup.total(0) + cup.total(1) == 12);
  CHECK(rig.node("winner").label == "Zaza wins the cup!");
  CHECK(!rig.has("play"));
  second.taps({"back", "family", "league"});
  CHECK_THAT(rig.node("member-0").value, mentions("1 cup"));
}

TEST_CASE("A cup that is left in its first game goes on from the menu") {
  Rig rig;
  for (const char* id : {"more", "cup", "play", "draw", "pause", "menu", "continue"}) rig.tap(id);
  CHECK(rig.moves() == 1);
  follow_hints(rig);
  CHECK(rig.node("again").label == "The cup");
}

TEST_CASE("A streak forgives today and any single day's rest, across months and years") {
  const auto streak = [](std::initializer_list<Day> days) {
    Profile profile;
    for (const Day day : days) (day % 2 == 0 ? profile.days : profile.small_days)[day] = {1};
    return household::streak_of(profile, 20270102);
  };
  CHECK(streak({}) == 0);
  CHECK(streak({20261231, 20270101, 20270102}) == 3);
  CHECK(streak({20261229, 20261231}) == 2);
  CHECK(streak({20261228, 20261229, 20270101}) == 1);
  CHECK(streak({20261230}) == 0);
}

TEST_CASE("A missed day can be played, in its small form too, and the family sees the result") {
  Rig rig;
  seat_zoe_and_leo(rig);
  for (const char* id : {"more", "daily", "little-path"}) rig.tap(id);
  choose_december_day(rig, 26);
  CHECK(rig.node("refusal").label == "That day has not come yet.");
  choose_december_day(rig, 24);
  rig.tap("pyramidsis");
  const Record& game = *rig.shelf.games().at(0).record;
  CHECK(game.quest == Quest{.day = 20261224, .is_small = true});
  CHECK(std::get<1>(game.match).options().cards == pyramidsis::small_deck);
  follow_hints(rig);
  for (const char* id : {"menu", "more", "daily"}) rig.tap(id);
  CHECK(rig.node("streak").label == "Lit for 1 day");
  CHECK(rig.node("pyramidsis-member-0").label == "Zoé: Not played yet");
  choose_december_day(rig, 24);
  CHECK(rig.node("pyramidsis-member-0").label == "Zoé: 1 star, Small deal");
  CHECK(rig.node("pyramidsis-member-1").label == "Léo: Not played yet");
}

TEST_CASE("The menu marks a new day's deal until somebody has looked at it") {
  const Folder folder;
  {
    Launch first{folder};
    CHECK(first.rig.node("more").value == "A new deal today");
    first.taps({"more", "daily"});
  }
  Launch second{folder};
  CHECK(second.rig.node("more").value.empty());
  second.rig.context.today = [] { return Day{20261226}; };
  second.taps({"more"});
  CHECK(second.rig.node("daily").value == "A new deal today");
}

}  // namespace pyramides::testing
