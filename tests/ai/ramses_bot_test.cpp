#include <map>

#include "ai/bots.hpp"
#include "ai/ramses/memory.hpp"
#include "rules/lists.hpp"
#include "rules/ramses/route.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {
namespace {

using RamsesMatch = Match<ramses::Ramses>;

Question<ramses::Ramses> question_for(const RamsesMatch& match, Seed seed) {
  return {match.knowledge(match.state().open.turn), seed};
}

/// Follows a game, and says which treasures a perfect memory could place.
struct Witness {
  std::vector<ramses::Treasure> seen;

  void operator()(const ramses::Event& event, const ramses::State& /*after*/) {
    if (std::holds_alternative<ramses::Mixed>(event)) seen.clear();
    const auto* lifted = std::get_if<ramses::Lifted>(&event);
    if (lifted != nullptr && !contains(seen, lifted->treasure)) seen.push_back(lifted->treasure);
  }
  [[nodiscard]] bool knows(std::optional<ramses::Treasure> treasure) const {
    return seen.size() >= 7 || contains(seen, treasure);
  }
};

}  // namespace

TEST_CASE("Routes to the centre are the shortest, and never over seven slides") {
  int longest = 0;
  for (ramses::Cell gap = 0; gap < ramses::cell_count; ++gap) {
    for (ramses::Cell cell = 0; cell < ramses::cell_count; ++cell) {
      if (cell == gap) continue;
      CHECK(ramses::slides_to_centre(gap, cell) == count_of(way_to_centre(gap, cell)));
      longest = std::max(longest, ramses::slides_to_centre(gap, cell));
    }
  }
  CHECK(longest == 7);
}

TEST_CASE("Every level ends every Ramses game, by the shortest way, lifting what it believes in") {
  Seed seed = 0;
  for (const auto& options : ramses_configurations()) {
    if (options.target > 4 || (sanitized && options.target != 2)) continue;
    RamsesMatch match{options, ++seed};
    std::optional<int> slides_left;
    while (match.state().open.winners.empty()) {
      REQUIRE(match.actions().size() < 5000);
      const ramses::View table = match.state().open;
      const auto level = static_cast<Level>((seed + table.turn) % 4);
      const auto advice = ai::bots().think(level, question_for(match, seed))->finish();
      if (table.phase == ramses::Phase::Search || table.phase == ramses::Phase::Duel) {
        if (!slides_left) slides_left = count_of(way_to_centre(table.gap, advice.cell.value()));
        REQUIRE((advice.action.verb == ramses::Verb::Lift) == (*slides_left == 0));
        slides_left = *slides_left == 0 ? std::nullopt : std::optional{*slides_left - 1};
        const auto believed =
            ai::recall(ai::mind_of(level), question_for(match, seed))[*advice.cell].treasure;
        REQUIRE((!believed || believed == wanted(table)));
      }
      match.play(advice.action);
    }
  }
}

TEST_CASE("The pharaoh never misses what he can know, wastes no scarab, and avoids the scorpion") {
  std::map<ramses::Phase, int> checked;
  for (Seed seed = 0; seed < (sanitized ? 25 : 80); ++seed) {
    RamsesMatch match{{ramses::Rules::Classic, 2 + static_cast<int>(seed % 3)}, seed};
    Witness witness;
    while (match.state().open.winners.empty()) {
      const ramses::State state = match.state();
      const ramses::View& table = state.open;
      const auto action =
          ai::ramses_strategy(table.turn == 0 ? "pharaoh" : "scribe")(question_for(match, seed));
      const bool lifts = action.verb == ramses::Verb::Lift;
      if (table.turn == 0 && lifts && wanted(table) && witness.knows(wanted(table))) {
        REQUIRE(state.board[action.object] == wanted(table));
        ++checked[table.phase];
      }
      if (table.turn == 0 && lifts && table.phase == ramses::Phase::Scorpion &&
          witness.knows(table.named)) {
        REQUIRE(state.board[action.object] != table.named);
        ++checked[table.phase];
      }
      if (table.turn == 0 && table.phase == ramses::Phase::Scarab) {
        const bool is_sure =
            wanted(table) || std::all_of(state.pile.begin(), state.pile.end(), ramses::is_treasure);
        REQUIRE((action.verb == ramses::Verb::Scarab) == (is_sure && witness.knows(wanted(table))));
        checked[table.phase] += action.verb == ramses::Verb::Scarab ? 1 : 0;
      }
      match.play(action, std::ref(witness));
    }
  }
  for (const auto phase :
       {ramses::Phase::Search, ramses::Phase::Duel, ramses::Phase::Scorpion, ramses::Phase::Scarab})
    CHECK(checked[phase] > 0);
}

TEST_CASE("Weak minds lose old sightings, and mistake pyramids that moved a lot") {
  RamsesMatch match{{}, ramses_deal(ramses::Rules::Junior, "boat")};
  for (const char* action : {"draw", "slide 1", "lift 4"}) match.play(ramses::parse_action(action));
  const auto still_right = [&](const ai::Mind& mind) {
    const auto cell = index_in(match.state().board, ramses::Treasure::Cat);
    int right = 0;
    for (Seed seed = 0; seed < 100; ++seed)
      right += ai::recall(mind, question_for(match, seed))[cell].treasure == ramses::Treasure::Cat
                   ? 1
                   : 0;
    return right;
  };
  CHECK(still_right(ai::mind_of(Level::Apprentice)) == 100);

  SECTION("by age") {
    for (const char* action :
         {"slide 0", "slide 3", "slide 4", "slide 7", "lift 4", "lift 4", "lift 4"})
      match.play(ramses::parse_action(action));
    CHECK(still_right({.fading = 200}) < 40);
  }
  SECTION("by slides") {
    for (int i = 0; i < 8; ++i)
      match.play(ramses::parse_action(i % 2 == 0 ? "slide 4" : "slide 1"));
    match.play(ramses::parse_action("slide 4"));
    for (const char* action : {"slide 3", "lift 4"}) match.play(ramses::parse_action(action));
    CHECK(still_right({.confusion = 40}) < 40);
  }
  CHECK(still_right({}) == 100);
}

}  // namespace pyramides::testing
