// What the coach says of Pyramidsis, held against the rules alone.

#include "ai/bots.hpp"
#include "match/pyramidsis_reasons.hpp"
#include "match/pyramidsis_review.hpp"
#include "support/catch.hpp"
#include "support/deals.hpp"
#include "support/records.hpp"

namespace pyramides::testing {
namespace {

pyramidsis::State state_after(pyramidsis::State state, const pyramidsis::Action& action) {
  apply(state, action, {});
  return state;
}

int top_free_level(const pyramidsis::State& state) {
  int level = 0;
  for (const pyramidsis::Place place : free_places(state)) level = std::max(level, place.level);
  return level;
}

void check_places(const PyramidsisReasons& reasons, const pyramidsis::State& state,
                  const pyramidsis::State& next) {
  const int before = top_free_level(state);
  const int after = top_free_level(next);
  int possible = 0;
  for (const pyramidsis::Action& other : legal(state))
    possible = std::max(possible, top_free_level(state_after(state, other)));
  const auto level_if = [after](bool holds, int level) {
    return holds && after > 0 ? std::optional{level} : std::nullopt;
  };
  REQUIRE(reasons.opened == level_if(after > before, after));
  REQUIRE(reasons.denied == level_if(after < before, before));
  REQUIRE(reasons.left_shut == level_if(after == before && possible > before, possible));
}

void check_reasons(const pyramidsis::State& state, const pyramidsis::Action& action,
                   std::set<std::string>& met) {
  const Seat seat = state.turn;
  const PyramidsisReasons reasons{view(state, seat), action};
  const pyramidsis::State next = state_after(state, action);
  const auto holds = [&met](const char* reason, bool is_given) {
    if (is_given) met.insert(reason);
    return is_given;
  };
  REQUIRE(reasons.points == next.scores[seat] - state.scores[seat]);
  check_places(reasons, state, next);
  if (action.lay)
    REQUIRE(reasons.points == action.lay->card.value - reasons.wasted + reasons.bonus);
  if (!holds("bonus", reasons.bonus > 0) || !action.lay) REQUIRE(reasons.bonus == 0);
  if (holds("kept", reasons.kept.has_value())) {
    REQUIRE(*reasons.kept > top_free_level(next));
    REQUIRE(std::ranges::count(next.hands[seat], *reasons.kept, &pyramidsis::Card::value) > 0);
  }
  if (holds("follower", reasons.follower.has_value())) {
    REQUIRE(next.turn == seat);
    REQUIRE(reasons.follower == reasons.opened);
    REQUIRE(std::ranges::any_of(legal(next), [&reasons](const pyramidsis::Action& more) {
      return more.lay && more.lay->card.value == reasons.follower &&
             more.lay->place.level == reasons.opened;
    }));
  }
  if (holds("all would waste", reasons.all_would_waste)) {
    for (const pyramidsis::Action& other : legal(state))
      REQUIRE((!other.lay || other.lay->card.value > other.lay->place.level));
  }
  if (holds("draws", reasons.draws))
    REQUIRE(next.hands[seat].size() == state.hands[seat].size() + 1);
  if (holds("rival", reasons.has_rival)) REQUIRE(!state.hands.at(1 - seat).empty());
}

/// Seat 0's final lead under perfect play, by trying everything.
int perfect_lead(const pyramidsis::State& state) {
  if (state.over()) return state.scores[0] - state.scores[1];
  const int sign = state.turn == 0 ? 1 : -1;
  int best = -1000;
  for (const pyramidsis::Action& action : legal(state))
    best = std::max(best, sign * perfect_lead(state_after(state, action)));
  return sign * best;
}

}  // namespace

TEST_CASE("Each reason of a Pyramidsis hint is true, in every variant") {
  std::set<std::string> met;
  Seed seed = 0;
  for (const pyramidsis::Options& options : pyramidsis_configurations()) {
    Match<pyramidsis::Pyramidsis> match{options, ++seed};
    for (Rng rng{seed}; !match.state().over(); match.play(rng.pick(legal(match.state())))) {
      const auto actions = legal(match.state());
      for (const pyramidsis::Action& action : {rng.pick(actions), actions.back()}) {
        CAPTURE(seed, spelled(match.actions(), ", "), to_text(action));
        check_reasons(match.state(), action, met);
      }
    }
  }
  CHECK(met.size() == 6);
}

TEST_CASE("A puzzle is just a turn that a full search proves to have lost points") {
  int puzzles = 0;
  int sound_turns = 0;
  for (Seed seed = 0; seed < (sanitized ? 8 : 20); ++seed) {
    const Record game = random_record<pyramidsis::Pyramidsis>({.cards = 15}, seed);
    PyramidsisReview review{std::get<1>(game.match), {0}, ai::bots()};
    while (!review.finished()) review.advance();
    const Study study = review.study(0).value();
    CHECK(!review.study(1));
    for (const PyramidsisReview::Turn& turn : review.turns) {
      const pyramidsis::State& before = review.states[turn.first];
      CAPTURE(seed, turn.first);
      if (turn.seat != 0 || !before.pile.empty()) {
        CHECK(!study.puzzles.contains(turn.first));
      } else if (before.pyramid.size() >= 9) {
        const bool has_lost = perfect_lead(review.states[turn.last]) < perfect_lead(before);
        CHECK(study.puzzles.contains(turn.first) == has_lost);
        ++(has_lost ? puzzles : sound_turns);
      }
    }
  }
  CHECK(puzzles > 0);
  CHECK(sound_turns > 0);
}

TEST_CASE("The pharaoh's own game has an accuracy near 100, and a random one far less") {
  const auto accuracy_of = [](const char* player) {
    Match<pyramidsis::Pyramidsis> match{{.cards = 15}, 3};
    while (!match.state().over()) {
      const Seat seat = match.state().turn;
      match.play(ai::pyramidsis_strategy(seat == 0 ? player : "thrifty")({match.knowledge(seat)}));
    }
    PyramidsisReview review{match, {0}, ai::bots()};
    while (!review.finished()) review.advance();
    return review.study(0).value().accuracy;
  };
  CHECK(accuracy_of("pharaoh") >= 97);
  CHECK(accuracy_of("random") < 70);
}

}  // namespace pyramides::testing
