// A seed gives the same game on every platform and in every release. Never change these values.

#include "rules/ramses_game.hpp"

namespace pyramides::testing {
namespace {

std::string ramses_by_seed(ramses::Rules rules, Seed seed) {
  const auto dealt = deal(ramses::Options{rules}, seed);
  return spelled(dealt.board) + " | " + spelled(dealt.pile);
}

std::string pyramidsis_by_seed(const pyramidsis::Options& options, Seed seed) {
  const auto dealt = deal(options, seed);
  std::string words;
  for (const auto& hand : dealt.hands) words += spelled(hand) + " | ";
  return words + to_text(dealt.starter) + " | " + spelled(dealt.pile);
}

}  // namespace

TEST_CASE("Golden: the generator is SplitMix64") { CHECK(Rng{0}.next() == 0xe220a8397b1dcdafU); }

TEST_CASE("Golden: Ramses deals") {
  CHECK(ramses_by_seed(junior, 0) ==
        "hippo vase mask crocodile - boat lotus cat ankh | lotus vase crocodile mask hippo boat "
        "hippo cat cat mask boat vase crocodile ankh ankh lotus");
  CHECK(ramses_by_seed(classic, 7) ==
        "cat boat vase hippo - lotus mask crocodile ankh | boat scorpion cat boat lotus crocodile "
        "ankh mummy duel duel hippo mummy hippo lotus scorpion ankh cat mask scorpion vase mask "
        "vase mummy duel crocodile");
  CHECK(ramses_by_seed(classic, 4294967295) ==
        "ankh vase crocodile boat - lotus cat hippo mask | mummy lotus hippo duel boat duel hippo "
        "scorpion ankh vase boat crocodile mummy lotus duel ankh cat scorpion mask cat crocodile "
        "mask vase scorpion mummy");
}

TEST_CASE("Golden: the mixing after a scorpion") {
  RamsesGame game{classic, 2, ""};
  game.state = start({classic}, deal(ramses::Options{classic}, 7));
  game.play("draw");
  game.fetch("boat");
  for (const char* action : {"pass", "draw", "announce boat", "lift 4"}) game.play(action);
  CHECK(spelled(game.state.board) == "crocodile mask hippo boat - vase lotus cat ankh");
}

TEST_CASE("Golden: Pyramidsis deals") {
  CHECK(pyramidsis_by_seed({}, 7) == "4 3 6 2 1 3 | 5 2 1 2 3 1 | 5 | 1 3 1 2 4 4 1 2");
  CHECK(pyramidsis_by_seed({.cards = 15, .symbols = true}, 0) ==
        "1 5 3r 4 2w 1p | 4 3p 2r 1r 2p 1 | 1w | 2 3w");
  CHECK(pyramidsis_by_seed({.players = 1, .symbols = true}, 4294967295) ==
        "1 1p 3w 2 2w 3p | 2p | 5 2 4w 1w 5 3r 6 1 1 4r 2r 3 1r 4p");
}

}  // namespace pyramides::testing
