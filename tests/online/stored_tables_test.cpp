#include "storage/launch.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

/// With no menu, which would ask after the tables, and forget those that are no more.
struct Kept {
  explicit Kept(const Folder& folder) : keeper{keeping_in(folder.path()), home, shelf, errors} {}

  household::Household home;
  Shelf shelf;
  std::ostringstream errors;
  storage::Keeper keeper;
};

TEST_CASE("The known tables of format version 1 open whole, and are kept as they change") {
  const Folder folder;
  folder.write("online.json", content_of(samples / "v1-online/online.json"));
  household::Outings kept;
  {
    Kept launch{folder};
    household::Outings& outings = launch.home.outings;
    REQUIRE(outings.tables.size() == 2);
    const household::KnownTable& first = outings.tables[0];
    CHECK(first.server->url() == "https://pyramides.example.org/");
    CHECK(outings.server == first.server);
    CHECK(std::tuple{first.code, first.since, first.shown, first.game} ==
          std::tuple{"091529", 40, 57, GameKind::Grand});
    CHECK(first.players.at(0).name == "Zoé");
    CHECK((outings.tables[1].is_host && !outings.tables[1].server));
    CHECK(launch.errors.str().empty());

    outings.tables[0].shown = 58;
    kept = outings;
    launch.keeper.keep();
  }
  CHECK(Kept{folder}.home.outings == kept);
}

TEST_CASE("A visitor's name, and a shared game's mixing, outlast a relaunch") {
  const Folder folder;
  const ramses::Options options{.rules = ramses::Rules::Classic, .target = 4};
  Match<ramses::Ramses> match{options, deal_with(options, Rng{3})};
  for (Rng dice{1}; !match.state().open.over();) match.play(dice.pick(legal(match.state())));
  const Player visitor{.name = "Mamie", .id = "of-another-home", .presence = Presence::Away};
  {
    Launch launch{keeping_in(folder.path())};
    launch.rig.dealer.conclude_shared(
        {.match = match, .seats = {usual_player(1), visitor}, .id = "shared"});
    launch.flush();
  }
  Launch later{keeping_in(folder.path())};
  const auto game = later.rig.dealer.recall(later.rig.household.history.entries().at(0)).value();
  CHECK(game.record.seats[1].name == "Mamie");
  CHECK(game.record.match == AnyMatch{match});
  CHECK(later.rig.profile().tallies[0].games == 1);
  CHECK(later.errors.str().empty());
}

}  // namespace
}  // namespace pyramides::testing
