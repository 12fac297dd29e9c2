#include "scenes/learn/lessons.hpp"

#include "rules/notation.hpp"

namespace pyramides::scenes {
namespace {

using text::translatable;

template <Game G>
Match<G> played_on(Match<G> match, std::initializer_list<std::string_view> actions) {
  for (const std::string_view action : actions) match.play(G::parse_action(action));
  return match;
}

/// The board is   mask       cat    hippo
///                crocodile   -     boat
///                vase       lotus  ankh     and the pile has these cards on top.
Match<ramses::Ramses> fixed_ramses(const ramses::Options& options, std::vector<ramses::Card> pile) {
  using namespace ramses;
  auto rest = deck(options.rules);
  for (const Card card : pile) remove_one(rest, card);
  pile.insert(pile.end(), rest.begin(), rest.end());
  Deal dealt{.pile = pile};
  for (int i = 0; i < count_of(all_treasures); ++i)
    dealt.board[i < centre ? i : i + 1] = all_treasures[i];
  return {options, dealt};
}

std::vector<Chapter> junior_lesson() {
  using ramses::Card;
  return {{fixed_ramses({.target = 2}, {Card::Cat, Card::Boat}),
           {{"draw", translatable("Tap the gold button to turn a card.")},
            {"slide 5", translatable("Where is the cat? Tap this pyramid to slide it.")},
            {"lift 4", translatable("It is in the centre. Now lift it!")},
            {"slide 4", translatable("That was not the cat, so the next player tries.")},
            {"slide 3"},
            {"lift 4"},
            {"slide 4", translatable("Your turn! Slide this one away, to make room.")},
            {"slide 1", translatable("Bring another one to the centre.")},
            {"lift 4", translatable("Lift it!")},
            {"draw", translatable("The card is yours. One more, and you win!")},
            {"slide 4"},
            {"slide 7"},
            {"lift 4"},
            {"slide 4", translatable("You have seen the boat! Make room for it.")},
            {"slide 5", translatable("Remember? It is under this one.")},
            {"lift 4", translatable("Lift it!")}}}};
}

std::vector<Chapter> classic_lesson() {
  using ramses::Card;
  const ramses::Options options{ramses::Rules::Classic};
  // The apprentice holds the boat, which is on the right, and the learner the cat, in the centre.
  const auto about_to_draw = [](Card card) {
    return played_on(
        fixed_ramses({.rules = ramses::Rules::Classic, .first = 1}, {Card::Boat, Card::Cat, card}),
        {"draw", "slide 5", "lift 4", "pass", "draw", "slide 4", "slide 1", "lift 4", "scarab"});
  };
  return {
      {played_on(fixed_ramses(options, {Card::Cat}), {"draw", "slide 5", "lift 4"}),
       {{"scarab", translatable("Once a game, your scarab lets you play again. Tap it!")}}},
      {about_to_draw(Card::Duel),
       {{"draw", translatable("Some cards hold a surprise. Draw one!")},
        {"slide 4", translatable("If your cat shows, you lose. Slide it away!")},
        {"slide 5", translatable("Find his boat to win the duel.")},
        {"lift 4", translatable("Lift it!")}}},
      {about_to_draw(Card::Scorpion),
       {{"draw", translatable("Draw another surprise!")},
        {"announce cat", translatable("Choose a treasure for the scorpion.")},
        {"lift 5", translatable("Avoid the cat! Tap this pyramid, then lift it.")},
        {"lift 4", translatable("Whoever finds the cat must give a card.")}}},
      {about_to_draw(Card::Mummy),
       {{"draw", translatable("And the last surprise!")},
        {"lift 5", translatable("He has the boat. Lift it, and the mummy takes it for you!")}}}};
}

std::vector<Chapter> pyramidsis_lesson() {
  using namespace pyramidsis;
  const Match<Pyramidsis> fresh{
      {.cards = small_deck},
      Deal{{{{1}, {2}, {3}, {3}, {4}, {5}}, {{1}, {1}, {1}, {2}, {2}, {3}}}, {1}, {{2}, {4}}}};
  return {
      {fresh,
       {{"place 1 1 1", translatable("Tap your 1, then the place beside the first card.")},
        {"place 2 2 0", translatable("A card can rest on two others. Put your 2 on top.")},
        {"end", translatable("You may lay up to three cards. Now end your turn.")},
        {"place 1 1 2", translatable("The other player builds the same pyramid.")},
        {"place 2 2 1"},
        {"end"},
        {"place 3 3 0",
         translatable("A card never scores more than its level. Put your 3 on level 3.")}}},
      {played_on(fresh,
                 {"place 1 1 1", "place 2 2 0", "end", "place 1 1 2", "place 2 2 1", "end",
                  "place 3 3 0", "end", "place 1 1 3", "place 1 1 4", "place 2 2 2", "place 2 2 3",
                  "place 3 3 1", "place 4 4 0", "place 3 3 2", "place 4 4 1"}),
       {{"place 5 5 0", translatable("Keep your best card for the top. The most points win!")}}}};
}

/// Each treasure lies in the top left cell of its block. The lotus, which is sought, is in cell 20.
std::vector<Chapter> grand_lesson() {
  using namespace grand;
  Deal dealt{.gap = 27};
  for (int block = 0; block < treasure_count; ++block) {
    dealt.floor[block / 4 * 2 * columns + block % 4 * 2] = static_cast<Treasure>(block);
    dealt.pile.push_back({static_cast<Treasure>((block + 6) % treasure_count)});
  }
  return {{Match<Grand>{{.cards = lengths[0]}, dealt},
           {{"draw", translatable("Tap the gold button to turn a card.")},
            {"slide 28", translatable("Here the treasures lie in the sand. Slide this pyramid!")},
            {"slide 36", translatable("Only sand, so you go on.")},
            {"slide 37",
             translatable("A wrong treasure ends your turn. The next player goes on from there.")},
            {"slide 38"},
            {"slide 30", translatable("Treasures never move, so you can go round them.")},
            {"slide 29", translatable("Tap, or trace the way with your finger.")},
            {"slide 21"},
            {"slide 20", translatable("One more!")}}}};
}

}  // namespace

std::string to_text(Lesson lesson) {
  return std::array{"lesson-junior", "lesson-classic", "lesson-pyramidsis", "lesson-grand"}.at(
      static_cast<int>(lesson));
}

std::vector<Chapter> chapters_of(Lesson lesson) {
  return std::array{junior_lesson, classic_lesson, pyramidsis_lesson, grand_lesson}.at(
      static_cast<int>(lesson))();
}

}  // namespace pyramides::scenes
