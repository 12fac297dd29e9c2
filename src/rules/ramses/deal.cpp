#include "rules/ramses/deal.hpp"

#include "rules/notation.hpp"
#include "rules/ramses/game.hpp"

namespace pyramides::ramses {
namespace {

constexpr int copies_of_a_treasure = 2;
constexpr int copies_of_an_action = 3;

void check_deal(const Deal& dealt, Rules rules) {
  if (dealt.board[centre])
    throw RuleError{"the board must start with the gap in the centre, cell 4"};
  std::vector<Treasure> hidden;
  for (const auto treasure : dealt.board) {
    if (treasure) hidden.push_back(*treasure);
  }
  notation::require_cards(hidden, all_treasures, "the board");
  notation::require_cards(dealt.pile, deck(rules), "the pile");
}

}  // namespace

int usual_target(Rules rules, int players) {
  return rules == Rules::Junior && players == 2 ? 6 : 4;
}

int largest_target(int players) {
  return (count_of(all_treasures) * copies_of_a_treasure - 1) / players + 1;
}

int largest_target_for(Rules rules, int players) {
  return rules == Rules::Together ? largest_shared_target : largest_target(players);
}

std::vector<Card> deck(Rules rules) {
  std::vector<Card> cards;
  for (const Treasure treasure : all_treasures) {
    cards.insert(cards.end(), copies_of_a_treasure, card_of(treasure));
  }
  if (rules == Rules::Classic) {
    for (const Card card : {Card::Duel, Card::Scorpion, Card::Mummy}) {
      cards.insert(cards.end(), copies_of_an_action, card);
    }
  }
  return cards;
}

Board mixed_board(Rng& rng) {
  auto treasures = all_treasures;
  rng.shuffle(treasures);
  Board board;
  for (int i = 0; i < count_of(treasures); ++i) board[i < centre ? i : i + 1] = treasures[i];
  return board;
}

Deal deal(const Options& options, Seed seed) {
  Deal dealt = deal_with(options, Rng{seed});
  return {dealt.board, std::move(dealt.pile), seed};
}

Deal deal_with(const Options& options, Rng rng) {
  Deal dealt{mixed_board(rng), deck(options.rules)};
  rng.shuffle(dealt.pile);
  dealt.seed = static_cast<Seed>(rng.next());
  dealt.stream = static_cast<std::uint32_t>(rng.next());
  return dealt;
}

State start(const Options& options, const Deal& dealt) {
  if (options.errand && (options.players != 1 || options.rules != Rules::Junior))
    throw RuleError{"an errand is for one player, with the junior rules"};
  if (!options.errand)
    notation::require_between(options.players, Ramses::fewest_players_for(options), max_players,
                              "players");
  notation::require_between(options.first, 0, options.players - 1, "first");
  const int target = options.target.value_or(usual_target(options.rules, options.players));
  notation::require_between(target, 1, largest_target_for(options.rules, options.players),
                            "target");
  if (options.daylight && options.rules != Rules::Together)
    throw RuleError{"daylight is for the rules 'together' only"};
  notation::require_between(options.daylight.value_or(longest_day), 1, longest_day, "daylight");
  check_deal(dealt, options.rules);

  View table{
      .rules = options.rules, .target = target, .turn = options.first, .owner = options.first};
  table.pile_size = count_of(dealt.pile);
  if (options.rules == Rules::Together) table.daylight = options.daylight.value_or(longest_day);
  table.hands.resize(options.players);
  table.scarabs.assign(options.players, options.rules == Rules::Classic);
  return {table, dealt.board, dealt.pile, Rng{dealt.seed, dealt.stream}};
}

}  // namespace pyramides::ramses
