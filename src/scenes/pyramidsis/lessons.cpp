#include "scenes/pyramidsis/entry.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

using text::translatable;

std::vector<Chapter> pyramidsis_lesson() {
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

std::vector<Chapter> winning_lesson() {
  const Match<Pyramidsis> fresh{
      {.cards = small_deck},
      Deal{{{{1}, {1}, {3}, {4}, {4}, {5}}, {{1}, {1}, {1}, {2}, {3}, {3}}}, {2}, {{2}, {2}}}};
  return {
      {fresh,
       {{"place 1 1 1", translatable("Here is how to win. Lay a low card on the base.")},
        {"end", translatable("Now stop. One card a turn keeps your high cards for high places.")},
        {"place 2 2 0", translatable("Your rival is in a hurry, and lays three cards.")},
        {"place 3 1 2"},
        {"place 3 2 1"},
        {"place 3 3 0",
         translatable("Two 3s wasted, and level 3 is open. Your 3 scores in full!")}}},
      {played_on(fresh, {"place 1 1 1", "end", "place 2 2 0", "place 1 1 2", "end"}),
       {{"place 1 1 3",
         translatable("A card on level 2 would open level 3 to your rival. Lay a 1 on the base.")},
        {"end", translatable("One card is enough. End your turn, and wait.")},
        {"place 2 2 1", translatable("Your rival opens the high place…")},
        {"end"},
        {"place 3 3 0",
         translatable("…and it is yours! Let the other player open the high places.")}}}};
}

}  // namespace

std::vector<Lesson> make_lessons() {
  return {{"lesson-pyramidsis", GameKind::Pyramidsis, pyramidsis_lesson},
          {.id = "lesson-winning",
           .game = GameKind::Pyramidsis,
           .chapters = winning_lesson,
           .title = translatable("How to win"),
           .picture = [](Page& page, const Rect& room) {
             const Rect picture = room.fit(4.0 / 3);
             page.sprite("brand/pyramidsis", picture);
             page.sprite("effects/cup", Rect::around(picture.at(0.84, 0.3), picture.w * 0.42));
           }}};
}

}  // namespace pyramides::scenes::pyramidsis_scenes
