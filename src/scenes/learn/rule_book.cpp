#include "scenes/learn/rule_book.hpp"

#include "scenes/learn/pictures.hpp"

namespace pyramides::scenes {
namespace {

using Pages = std::vector<RulePage>;

auto emblem_of(const char* icon) {
  return [icon](Page& page, const Rect& room) { pictures::emblem(page, room, icon); };
}

Pages classic_pages(const text::Translator& tr) {
  return {
      {tr("Action cards"),
       tr("Three duels, three scorpions and three mummies are mixed into the pile. Each is played "
          "at once, then discarded, and the next player draws."),
       pictures::action_cards},
      {tr("The scarab"),
       tr("Once a game, it gives you another turn, just after you have lifted in a search or in an "
          "undecided duel. It is of no use against a scorpion or a mummy."),
       pictures::scarab},
      {tr("The duel"),
       tr("You and the next player each stake a won card, then take turns to slide and lift. When "
          "a "
          "staked treasure shows, whoever staked it loses that card to the other."),
       pictures::duel},
      {tr("Stakes"),
       tr("With no card, you borrow the top treasure of the pile, and put it back underneath if "
          "you "
          "win. If both stakes are alike, whoever drew the duel swaps for the bottom treasure."),
       pictures::borrowing},
      {tr("The scorpion"),
       tr("Name a treasure. In turn, everybody takes off any pyramid, without sliding. Whoever "
          "uncovers that treasure is stung, and gives a card to the previous player."),
       pictures::scorpion},
      {tr("After the scorpion"),
       tr("If the stung player has no card, the pile gives one instead. After seven safe pyramids, "
          "nobody is stung. Either way, everything is covered and mixed again."),
       pictures::treasures},
      {tr("The mummy"),
       tr("Lift any pyramid but the one in the centre. If other players hold that treasure, choose "
          "one, who must give it to you, even if you have its twin."),
       pictures::mummy}};
}

Pages ramses_pages(const ramses::Options& options, const text::Translator& tr) {
  const int target = options.target.value_or(usual_target(options.rules, options.players));
  Pages pages{
      {"Ramsès",
       tr("The pharaoh has forgotten which pyramid hides each of his eight treasures. Remember for "
          "him!") +
           " " +
           tr.plural("The first to hold {n} card wins.", "The first to hold {n} cards wins.",
                     target),
       pictures::treasures},
      {tr("Slide"),
       tr("If no treasure is sought, turn a card. Then slide pyramids into the gap, as many as you "
          "like, never diagonally. Each treasure travels with its pyramid."),
       pictures::sliding},
      {tr("Lift"),
       tr("Lift the pyramid in the centre, for all to see. If it hides the sought treasure, the "
          "card "
          "is yours. Either way, the next player goes on."),
       pictures::finding}};
  if (options.rules == ramses::Rules::Classic) {
    for (RulePage& page : classic_pages(tr)) pages.push_back(std::move(page));
  }
  return pages;
}

Pages grand_pages(const grand::Options& options, const text::Translator& tr) {
  const auto brand = [](Page& page, const Rect& room) {
    page.sprite("brand/grand", room.fit(4.0 / 3));
  };
  Pages pages{{title_of(GameKind::Grand),
               tr("Twelve treasures lie in the sand, one in each block of four cells, and never "
                  "move. The gap shows what is under it."),
               brand},
              {tr("Your turn"),
               tr("Slide a pyramid into the gap. On sand, go on. On the sought treasure, win its "
                  "card. On any other, the next player goes on from there."),
               pictures::finding},
              {tr("Points"),
               options.players == 1
                   ? tr("Alone, you count the wrong treasures that you uncover, and try to beat "
                        "your record. A card that the gap already shows is won at once.")
                   : tr("A card is worth its stars, and is won at once if the gap already shows "
                        "it. After the last card the most points win, then the most cards."),
               emblem_of("star")}};
  if (options.sandstorms && options.cards > grand::lengths[0]) {
    pages.push_back({tr("Sandstorms"),
                     tr("Each time the cards become worth more, the whole board turns half round, "
                        "with its pyramids, its gap and its treasures."),
                     emblem_of("sandstorm")});
  }
  return pages;
}

Pages variant_pages(const Plan& plan, const text::Translator& tr) {
  const pyramidsis::Options& options = plan.pyramidsis;
  const bool is_duel = options.players > 1;
  Pages pages;
  const auto add_if = [&pages](bool in_force, RulePage page) {
    if (in_force) pages.push_back(std::move(page));
  };
  add_if(options.symbols,
         {tr("Symbols"),
          tr("A card with a sun, a wave or a papyrus scores 1 more for each card with the same "
             "symbol that is beside it or beneath it."),
          pictures::symbols});
  add_if(options.level_bonus,
         {tr("Level bonus"), tr("A card laid on the level of its own number scores 1 more."),
          pictures::level_bonus});
  add_if(is_duel && options.ending == pyramidsis::Ending::EmptyHand,
         {tr("Empty hand"),
          tr("The game also ends as soon as a player has no card left after drawing."),
          emblem_of("empty-hand")});
  add_if(is_duel && options.open_hands,
         {tr("Open hands"), tr("Nothing is hidden but the pile: both hands lie face up."),
          emblem_of("eye")});
  add_if(is_duel && plan.return_match,
         {tr("Return match"),
          tr("You play two games, and each of you starts one. The scores are added."),
          emblem_of("replay")});
  add_if(options.open_pile,
         {tr("Cards to come"),
          tr("The pile lies face up, in order, so you can plan the whole pyramid."),
          emblem_of("cards")});
  add_if(!is_duel,
         {tr("Alone"),
          tr("You play against the par: the best score that this deal allows, or the best that was "
             "found. It earns three stars, and nine tenths of it two."),
          emblem_of("star")});
  return pages;
}

Pages pyramidsis_pages(const Plan& plan, const text::Translator& tr) {
  const int levels = plan.pyramidsis.levels();
  const text::Values size{{"cards", std::to_string(plan.pyramidsis.cards)},
                          {"levels", std::to_string(levels)}};
  Pages pages{
      {"Pyramidsis",
       tr("Build one pyramid of {cards} cards on {levels} levels. When it is finished, the most "
          "points win. Equal scores share the win.",
          size),
       [levels](Page& page, const Rect& room) { pictures::whole_pyramid(page, room, levels); }},
      {tr("Your turn"),
       tr("You start with {hand} cards. Lay one, two or three, then draw one if the pile has any. "
          "Without a card, you pass.",
          {{"hand", std::to_string(plan.pyramidsis.hand)}}),
       pictures::turn},
      {tr("Places"),
       tr("A card goes at either end of the base, up to {levels} across, or on two others, even if "
          "the base is not finished. Any number can go on any place.",
          size),
       pictures::places},
      {tr("Points"),
       tr("A card scores its number or its level, whichever is smaller. The very first card scores "
          "for nobody."),
       pictures::scoring}};
  for (RulePage& page : variant_pages(plan, tr)) pages.push_back(std::move(page));
  return pages;
}

}  // namespace

Pages rules_of(const Plan& plan, const text::Translator& tr) {
  if (plan.game == GameKind::Grand) return grand_pages(plan.grand, tr);
  return plan.is_ramses() ? ramses_pages(plan.ramses, tr) : pyramidsis_pages(plan, tr);
}

Pages controls_pages(const text::Translator& tr) {
  return {{.title = tr("Keyboard"),
           .bindings = {{"dpad", tr("Arrows"), tr("Slide a pyramid, or choose")},
                        {"space-bar", tr("Space"), tr("Draw, lift")},
                        {"tab", tr("Tab"), tr("Go to the next control")},
                        {"enter", tr("Enter"), tr("Press it")},
                        {"back", tr("Escape"), tr("Pause, or go back")},
                        {"hint", "H, Z, R", tr("Hint, undo, say it again")},
                        {"ear", "F1, F2, F11", tr("Rules, read aloud, full screen")}}},
          {.title = tr("Gamepad"),
           .bindings = {{"dpad", tr("Pad or stick"), tr("Slide a pyramid, or choose")},
                        {"lift", "X", tr("Draw, lift")},
                        {"tab", "LB, RB", tr("Go to the next control")},
                        {"enter", "A", tr("Press it")},
                        {"back", "B, Start", tr("Pause, or go back")},
                        {"hint", "Y, Back", tr("Hint, undo")},
                        {"ear", "L3, R3", tr("Read aloud, say it again")}}}};
}

RulePage explanation_of(const std::string& topic, const text::Translator& tr) {
  if (topic == "duel") {
    return {tr("The duel"),
            tr("Each of you stakes a card. Find the other’s treasure to win it, but do not uncover "
               "your own!"),
            pictures::duel};
  }
  if (topic == "scorpion") {
    return {tr("The scorpion"),
            tr("The scorpion guards one treasure. Whoever uncovers it is stung, and gives a card!"),
            pictures::scorpion};
  }
  if (topic == "mummy") {
    return {tr("The mummy"),
            tr("Lift a treasure that another player has won, and the mummy brings you that card!"),
            pictures::mummy};
  }
  return {tr("The scarab"), tr("Once a game, tap your scarab to play again. Or keep it for later!"),
          pictures::scarab};
}

}  // namespace pyramides::scenes
