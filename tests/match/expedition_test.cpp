#include <set>

#include "ai/bots.hpp"
#include "format/stop.hpp"
#include "match/daily.hpp"
#include "rules/lists.hpp"
#include "rules/pyramidsis/par.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/solutions.hpp"

namespace pyramides::testing {
namespace {

std::vector<Stop> shipped_stops() {
  std::ostringstream errors;
  auto stops = format::read_expedition(PYRAMIDES_SOURCE_DIR "/assets/expedition", errors);
  REQUIRE(errors.str().empty());
  return stops;
}

void prove_errand(const Stop& stop) {
  Record game = stop.game_for({});
  auto& match = std::get<Match<ramses::Ramses>>(game.match);
  for (const ramses::Action action : shortest_errand(match)) match.play(action);
  REQUIRE(game.winners() == std::vector{0});
  CHECK(count_actions(game, ramses::Verb::Slide) == stop.par);
  CHECK(stop.stars(game) == 3);
  for (const ramses::Treasure fetched : match.state().open.hands[0])
    CHECK((stop.kind == Stop::Kind::Glass || contains(stop.shown, fetched)));
}

void prove_puzzle(const Stop& stop) {
  Record game = stop.game_for({});
  auto& match = std::get<Match<pyramidsis::Pyramidsis>>(game.match);
  const pyramidsis::State& state = match.state();
  const bool is_duel = stop.kind == Stop::Kind::Win;
  REQUIRE(state.turn == 0);
  REQUIRE((is_duel ? state.options.open_hands && state.pile.empty() : state.options.open_pile));
  Minimax minimax;
  const int lead = state.scores[0] - (is_duel ? state.scores[1] : 0);
  std::vector<int> outcomes;
  for (const auto& action : legal(state)) outcomes.push_back(lead + minimax.worth(state, action));
  std::sort(outcomes.rbegin(), outcomes.rend());
  CHECK(outcomes.at(0) == stop.par);
  CHECK(outcomes.at(1) < (is_duel ? 1 : stop.par));

  while (!state.over()) {
    const auto actions = legal(state);
    match.play(*std::max_element(actions.begin(), actions.end(), [&](const auto& a, const auto& b) {
      return minimax.worth(state, a) < minimax.worth(state, b);
    }));
  }
  CHECK(stop.stars(game) == 3);
}

}  // namespace

TEST_CASE("Every stop of the expedition can be solved, and its par is true") {
  const auto stops = shipped_stops();
  REQUIRE(stops.size() >= 30);
  CHECK(stops.front().place + ", " + stops.back().place == "Giza, Abu Simbel");
  std::set<std::string> ids;
  for (int index = 0; index < count_of(stops); ++index) {
    const Stop& stop = stops[index];
    CAPTURE(stop.id);
    CHECK(ids.insert(stop.id).second);
    if (sanitized && index >= 13) continue;
    if (stop.kind == Stop::Kind::Match) {
      CHECK(stop.stars(played_by_the_pharaoh(stop.game_for({}))) == 3);
    } else {
      stop.start.game() == GameKind::Ramses ? prove_errand(stop) : prove_puzzle(stop);
    }
  }
}

TEST_CASE("A stop that does not hold together is refused, and the others are kept") {
  const Folder folder;
  const std::string good = content_of(PYRAMIDES_SOURCE_DIR "/assets/expedition/03-saqqara.json");
  format::Json bad = format::Json::parse(good);
  GENERATE(true, false) ? bad["gaps"] = {0} : bad["kind"] = "win";
  folder.write("1.json", bad.dump());
  folder.write("2.json", good);
  std::ostringstream errors;
  CHECK(format::read_expedition(folder.path(), errors).size() == 1);
  CHECK_THAT(errors.str(),
             mentions("1.json: ") && (mentions("gaps must") || mentions("that kind")));
}

TEST_CASE("The calendar knows its weekdays, its leap years and the turn of the year") {
  CHECK(std::vector{weekday_of(20261225), weekday_of(20240229), weekday_of(20000101)} ==
        std::vector{4, 3, 5});
  CHECK(std::vector{days_in_month(20240201), days_in_month(21000201), days_in_month(20261225)} ==
        std::vector{29, 28, 31});
  CHECK(std::vector{first_of_month(20261225, 1), first_of_month(20270131, -1)} ==
        std::vector{20270101, 20261201});
}

TEST_CASE("Thrifty play misses the daily puzzle's par on most days, and the par is proven") {
  const auto thrifty = ai::pyramidsis_strategy("thrifty");
  const auto measure = [&](const pyramidsis::Options& options, int months) {
    std::array<int, 5> totals{};
    auto& [days, missed, proven, points, pars] = totals;
    for (int month = 0; month < months; ++month) {
      const Day first = first_of_month(20270101, month);
      for (Day day = first; day < first + (sanitized ? 5 : days_in_month(first)); ++day) {
        Match<pyramidsis::Pyramidsis> match{options, static_cast<Seed>(day)};
        while (!match.state().over())
          match.play(thrifty({match.knowledge(0), static_cast<Seed>(day)}));
        const auto best = par(options, match.dealt());
        ++days;
        missed += match.state().scores[0] < best.score ? 1 : 0;
        proven += best.proven ? 1 : 0;
        points += match.state().scores[0];
        pars += best.score;
      }
    }
    if (soak(0, 1) == 1) {
      WARN("hand " << options.hand << (options.symbols ? ", symbols" : "") << ": " << missed
                   << " missed and " << proven << " proven of " << days << "; "
                   << 1.0 * points / days << " for " << 1.0 * pars / days);
    }
    return totals;
  };
  const auto [days, missed, proven, points, pars] = measure(daily_puzzle, soak(1, 12));
  CHECK(2 * missed > days);
  CHECK(proven == days);
  if (soak(0, 1) == 0) return;
  for (const int hand : {6, 2}) measure({.players = 1, .hand = hand}, 12);
  measure({.players = 1, .symbols = true, .hand = 3}, 1);
}

}  // namespace pyramides::testing
