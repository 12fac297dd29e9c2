#include "gallery/guide.hpp"
#include "support/past_games.hpp"

namespace pyramides::testing {
namespace {

using pyramidsis::Pyramidsis;
using ramses::Ramses;

class LeagueTour : public Guide {
 public:
  explicit LeagueTour(const Guide& guide) : Guide{guide} {
    auto& members = rig_.household.roster.members;
    members.resize(largest_family);
    for (const household::Member& member : members) people_.push_back(member.player);
    rig_.household.plan = {};
    std::copy_n(people_.begin(), 4, rig_.household.plan.players.begin());
  }

  void rivals() {
    open(scenes::menu(rig_.context));
    taps({"pyramidsis", "seat-1", "my-match"});
    show("my-match");
    taps({"weaker"});
    show("strength");
    taps({"my-match", "done", "done"});
    show("setup-my-match");
    rig_.household.plan.options<Pyramidsis>().cards = pyramidsis::small_deck;
    rig_.household.plan.players[1] = {.colour = SeatColour::Green, .bot = Level::Pharaoh};
    rig_.open(scenes::planned_table(rig_.context));
    while (rig_.drawn("characters/pharaoh-happy").empty()) rig_.wait(0.25);
    rig_.wait(0.5);
    show("rival-speaks");
  }

  void coach() {
    const Player rival{.colour = SeatColour::Green, .bot = Level::Priest};
    for (const Seed seed : {1, 2, 4})
      enter_game(rig_, careless_game({.cards = pyramidsis::small_deck}, seed), {people_[0], rival});
    open(scenes::results(rig_.context,
                         *rig_.dealer.recall(rig_.household.history.entries().back())));
    show("results-tally");
    taps({"review"});
    show("review-lapse");
    taps({"why"});
    show("two-ways");
    taps({"retry"});
    show("practice");
    open(scenes::lessons_scene(rig_.context));
    taps({"puzzles"});
    show("puzzles");
    taps({"play"});
    show("own-puzzle");
    follow_hints(rig_, "puzzle-answer");
    show("puzzle-answer");
    open(scenes::lessons_scene(rig_.context));
    taps({"lesson-winning"});
    if (rig_.scene() == "age") taps({"skip"});
    for (int step = 0; step < 2; ++step) rig_.tap(rig_.invited().at(0));
    show("lesson-winning");
    open(scenes::profile_scene(rig_.context, people_[0].id));
    taps({"next-chart"});
    show("profile-accuracy");
  }

  void cup() {
    rig_.household.plan.players[1] = people_[1];
    open(scenes::adventures_scene(rig_.context));
    taps({"cup", "games-5"});
    show("cup-setup");
    for (int number = 1; number <= 5; ++number) {
      Record game = random_record<Ramses>({.players = 4, .target = 2}, number);
      game.cup = {"tour", number, 5};
      enter_game(rig_, game, {people_.begin(), people_.begin() + 4});
      if (number != 2) continue;
      open(scenes::results(rig_.context,
                           *rig_.dealer.recall(rig_.household.history.entries().back())));
      show("results-cup");
      taps({"again"});
      show("cup-table");
      taps({"play"});
      show("cup-game");
    }
    open(scenes::cup_scene(rig_.context, "tour"));
    show("podium");
  }

  void league() {
    open(scenes::league_scene(rig_.context));
    show("league");
    for (int other = 4; other < largest_family; ++other)
      enter_game(rig_, random_record<Ramses>({.target = 1}, other), {people_[0], people_[other]});
    open(scenes::league_scene(rig_.context));
    taps({"ramses"});
    show("league-ramses");
    for (int member = 0; member < 5; ++member) {
      Player player = people_[member];
      player.little_path = member == 3;
      Record day = daily_game(GameKind::Grand, 20261225 - member % 2 * 2, player);
      auto& match = std::get<Match<grand::Grand>>(day.match);
      while (!day.over())
        match.play(ai::grand_strategy("60")({match.knowledge(0), static_cast<Seed>(member)}));
      enter_game(rig_, day, {player});
    }
    open(scenes::daily_scene(rig_.context));
    show("daily-family");
    rig_.household.roster.members.resize(4);
    taps({"days"});
    show("daily-missed");
    open(scenes::league_scene(rig_.context));
    taps({"ramses"});
    show("league-four");
  }

 private:
  void open(scenes::ScenePtr scene) {
    rig_.open(std::move(scene));
    rig_.settle();
  }

  std::vector<Player> people_;
};

}  // namespace

void tour_league(const Guide& guide) {
  LeagueTour tour{guide};
  tour.rivals();
  tour.coach();
  tour.cup();
  tour.league();
}

}  // namespace pyramides::testing
