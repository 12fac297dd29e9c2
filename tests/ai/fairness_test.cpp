#include <sstream>

#include "ai/bots.hpp"
#include "cli/arena.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"

namespace pyramides::testing {
namespace {

/// A figure of the arena's first row: 3 is the share won, and 4 the lead.
double arena_figure(const cli::ArenaPlan& plan, int column) {
  std::stringstream table;
  run_arena(plan, table, nullptr);
  std::string cell;
  for (int line = 0; line < 2; ++line) std::getline(table, cell);
  for (int bar = 0; bar <= column + 1; ++bar) std::getline(table, cell, '|');
  return std::stod(cell);
}

template <Game G>
std::string transcript(const typename G::Options& options, const ai::Strategy<G>& first,
                       const ai::Strategy<G>& second, std::size_t actions) {
  Match<G> match{options, Seed{7}};
  while (match.actions().size() < actions) {
    const Seat seat = view(match.state(), {}).turn;
    match.play((seat == 0 ? first : second)({match.knowledge(seat), 7}));
  }
  return spelled(match.actions(), ", ");
}

}  // namespace

TEST_CASE("Hidden data never changes a Ramses bot's move") {
  const ramses::Options options{ramses::Rules::Classic, 3};
  const auto strategy = ai::ramses_strategy(level_names.at(GENERATE(0, 1, 2, 3)));
  for (Seed seed = 0; seed < 6; ++seed) {
    Match<ramses::Ramses> match{options, ramses_deal(options.rules, "cat duel boat vase")};
    std::vector<ramses::Treasure> unseen{ramses::all_treasures.begin(),
                                         ramses::all_treasures.end()};
    while (unseen.size() > 3 && match.state().pile.size() > 20) {
      // The twin has the unseen treasures in each other's places, and the rest of the pile
      // reversed.
      ramses::Deal other = match.dealt();
      for (auto& treasure : other.board) {
        if (contains(unseen, treasure))
          treasure = unseen[(index_in(unseen, treasure) + 1) % unseen.size()];
      }
      std::reverse(other.pile.begin() + 8, other.pile.end() - 10);
      other.seed = 99;
      Match<ramses::Ramses> twin{options, other};
      for (const auto action : match.actions()) twin.play(action);
      REQUIRE(twin.state().board != match.state().board);

      const Seat seat = match.state().open.turn;
      const auto action = strategy({match.knowledge(seat), seed});
      REQUIRE(strategy({twin.knowledge(seat), seed}) == action);
      match.play(action, [&](const ramses::Event& event, const auto& /*after*/) {
        if (const auto* lifted = std::get_if<ramses::Lifted>(&event))
          std::erase(unseen, lifted->treasure);
      });
    }
  }
}

TEST_CASE("Hidden data never changes a Pyramidsis bot's move") {
  const auto strategy = ai::pyramidsis_strategy(level_names.at(GENERATE(0, 1, 2, 3)));
  const pyramidsis::Options options;
  const auto dealt = pyramidsis_deal(options, "6", {"1 2 3 4 5 5", "1"});
  auto other = dealt;
  // All that seat 0 does not see is changed: the other hand, the card that it draws, and the pile.
  std::swap_ranges(other.hands[1].begin() + 1, other.hands[1].end(), other.pile.begin() + 3);
  std::reverse(other.pile.begin() + 1, other.pile.end());
  std::array<Match<pyramidsis::Pyramidsis>, 2> twins{{{options, dealt}, {options, other}}};
  for (auto& match : twins) {
    for (const char* action : {"place 1 1 1", "end", "place 1 1 2", "end"})
      match.play(pyramidsis::parse_action(action));
  }
  REQUIRE(twins[0].state().hands[1] != twins[1].state().hands[1]);
  CHECK(strategy({twins[0].knowledge(0), 5}) == strategy({twins[1].knowledge(0), 5}));
}

TEST_CASE("Every level ends every Pyramidsis variant with legal moves") {
  Seed seed = 0;
  for (const auto& options : pyramidsis_configurations()) {
    Match<pyramidsis::Pyramidsis> match{options, ++seed};
    while (!match.state().over()) {
      // The pharaoh takes over late, where he is quick.
      const bool is_late = count_of(match.state().pyramid) >= options.cards - 6;
      const auto strategy = ai::pyramidsis_strategy(
          is_late ? "pharaoh" : level_names.at((seed + match.state().turn) % 3));
      REQUIRE_NOTHROW(match.play(strategy({match.knowledge(match.state().turn), seed})));
    }
  }
}

// These change only when a level is tuned on purpose; the arena's table is then measured again.
TEST_CASE("Golden: the bots' moves are the same on every machine") {
  CHECK(transcript<ramses::Ramses>({ramses::Rules::Classic}, ai::ramses_strategy("apprentice"),
                                   ai::ramses_strategy("pharaoh"), 24) ==
        "draw, slide 5, slide 8, slide 7, slide 4, slide 5, lift 4, pass, slide 4, slide 3, lift "
        "4, pass, slide 4, slide 1, lift 4, pass, draw, announce ankh, lift 4, lift 5, give boat, "
        "draw, slide 1, slide 0");
  CHECK(transcript<pyramidsis::Pyramidsis>({}, ai::pyramidsis_strategy("scribe"),
                                           ai::pyramidsis_strategy("pharaoh"), 7) ==
        "place 1 1 1, place 2 2 0, end, place 1 1 -1, end, place 1 1 -2, place 3 2 -2");
}

TEST_CASE("Golden: the levels win as often as they always have") {
  if (sanitized) return;
  const auto won = [](const char* game, const char* rules, const char* one, const char* other) {
    const int deals = std::string_view{rules} == "grand" ? 200 : 1000;
    return arena_figure({.game = game, .rules = rules, .players = {one, other}, .deals = deals}, 3);
  };
  CHECK(won("ramses", "junior", "pharaoh", "priest") == 85.2);
  CHECK(won("ramses", "junior", "scribe", "apprentice") == 81.9);
  CHECK(won("ramses", "grand", "pharaoh", "priest") == 76.1);
  CHECK(won("ramses", "grand", "scribe", "apprentice") == 91.8);
  CHECK(won("pyramidsis", "junior", "priest", "scribe") == 80.6);
  CHECK(won("pyramidsis", "junior", "scribe", "apprentice") == 89.0);
}

TEST_CASE("The ladder holds in a short arena") {
  const int deals = sanitized ? 20 : 100;
  for (int level = 1; level < 4; ++level) {
    const std::vector<std::string> pair{std::string{level_names.at(level)},
                                        std::string{level_names.at(level - 1)}};
    CAPTURE(pair);
    CHECK(arena_figure({.game = "ramses", .players = pair, .deals = deals}, 3) >= 65);
    CHECK(arena_figure({.game = "ramses", .rules = "classic", .players = pair, .deals = deals},
                       3) >= 55);
    if (level == 3) continue;
    CHECK(arena_figure({.game = "pyramidsis", .players = pair, .deals = deals}, 4) >= 1.5);
    CHECK(arena_figure(
              {.game = "pyramidsis", .variants = {"empty-hand"}, .players = pair, .deals = deals},
              4) >= 1);
  }
  CHECK(arena_figure({.game = "ramses", .players = {"last-three", "apprentice"}, .deals = deals},
                     3) >= 55);
  CHECK(arena_figure({.game = "ramses", .players = {"apprentice", "no-memory"}, .deals = deals},
                     3) > 50);
  CHECK(arena_figure({.game = "pyramidsis", .players = {"apprentice", "greedy"}, .deals = deals},
                     4) <= 0);
  if (!sanitized)
    CHECK(arena_figure({.game = "pyramidsis", .players = {"pharaoh", "thrifty"}, .deals = 6}, 4) >=
          0.5);
}

TEST_CASE("The arena mirrors its deals, shows progress, and refuses a bad plan before playing") {
  CHECK(arena_figure({.game = "pyramidsis", .players = {"greedy", "greedy"}, .deals = 5}, 4) == 0);
  CHECK(std::abs(cli::estimate({1, 3, 1, 3}).margin - 1.96 / std::sqrt(3.0)) < 1e-9);

  std::ostringstream table;
  std::ostringstream progress;
  cli::run_arena({.game = "ramses",
                  .players = {"priest", "scribe", "no-memory"},
                  .all_pairs = true,
                  .deals = 2},
                 table, &progress);
  CHECK_THAT(table.str(), mentions("| priest | no-memory | 4 |"));
  CHECK_THAT(progress.str(), mentions("#] 2/2 scribe against no-memory"));
  CHECK_THROWS_WITH(
      cli::run_arena({.game = "ramses", .players = {"priest", "greedy"}}, table, nullptr),
      mentions("unknown player 'greedy'"));
}

TEST_CASE("The arena refuses a game without rivals") {
  CHECK_THROWS_WITH(
      arena_figure({.game = "ramses", .rules = "together", .players = {"scribe", "priest"}}, 3),
      mentions("one team"));
}

TEST_CASE("The dial rises between the levels and below them, in every game") {
  for (const std::string rules : {"junior", "grand", ""}) {
    const auto lead = [&rules](int strength, int other) {
      return arena_figure({.game = rules.empty() ? "pyramidsis" : "ramses",
                           .rules = rules.empty() ? "junior" : rules,
                           .players = {std::to_string(strength), std::to_string(other)},
                           .deals = rules == "grand" ? 20 : 100},
                          4);
    };
    for (const auto& [high, low] : {std::pair{13, 0}, {25, 13}, {38, 25}, {50, 38}, {63, 50}}) {
      CAPTURE(rules, high, low);
      if (!sanitized) CHECK(lead(high, low) > 0);
    }
  }
}

TEST_CASE("The four levels are the strengths 25, 50, 75 and 100") {
  for (int rank = 0; rank < count_of(level_names); ++rank) {
    const std::string level{level_names.at(rank)};
    const std::string strength = std::to_string(25 * (rank + 1));
    const auto are_alike = [&]<Game G>(ai::Strategy<G> (*named)(std::string_view), int actions) {
      return transcript<G>({}, named(level), named("0"), actions) ==
             transcript<G>({}, named(strength), named("0"), actions);
    };
    CHECK(are_alike(ai::ramses_strategy, 30));
    CHECK(are_alike(ai::grand_strategy, 100));
    CHECK(are_alike(ai::pyramidsis_strategy, 6));
  }
  CHECK_THROWS_WITH(ai::grand_strategy("101"), mentions("from 0 to 100"));
}

TEST_CASE("A weak player makes the same move whether he leads or trails") {
  const std::string strength = GENERATE("0", "13", "40", "70");
  const auto check_game = [&]<Game G>(ai::Strategy<G> (*named)(std::string_view), auto give_lead) {
    const ai::Strategy<G> strategy = named(strength);
    Match<G> match{{}, Seed{5}};
    while (match.actions().size() < 120 && !legal(match.state()).empty()) {
      Question<G> question{match.knowledge(view(match.state(), {}).turn), 5};
      const auto action = strategy(question);
      for (const Seat leader : {0, 1}) {
        give_lead(question.knowledge.view, leader);
        REQUIRE(strategy(question) == action);
      }
      match.play(action);
    }
  };
  const auto give_points = [](auto& seen, Seat leader) {
    seen.scores = {0, 0};
    seen.scores[leader] = 20;
  };
  check_game(ai::pyramidsis_strategy, give_points);
  check_game(ai::grand_strategy, give_points);
  check_game(ai::ramses_strategy, [](ramses::View& seen, Seat leader) {
    seen.hands = {{}, {}};
    seen.hands[leader].assign(seen.target - 1, ramses::all_treasures[0]);
  });
}

TEST_CASE("After ten games, My match is an even rival for simple and for careful players") {
  const int deals = sanitized ? 30 : 200;
  for (const auto& [game, player] : {std::pair{"ramses", "last-three"},
                                     {"ramses", "priest"},
                                     {"pyramidsis", "greedy"},
                                     {"pyramidsis", "40"}}) {
    CAPTURE(game, player);
    const double won =
        arena_figure({.game = game, .players = {player, "my-match"}, .deals = deals}, 3);
    CHECK(std::abs(won - 50) <= (sanitized ? 20 : 10));
  }
  CHECK_THROWS_WITH(arena_figure({.game = "ramses", .players = {"my-match", "my-match"}}, 3),
                    mentions("not itself"));
}

}  // namespace pyramides::testing
