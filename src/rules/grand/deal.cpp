#include "rules/grand/game.hpp"
#include "rules/notation.hpp"

namespace pyramides::grand {
namespace {

constexpr int value_at(int depth) { return depth < lengths[0] ? 1 : depth < lengths[1] ? 2 : 3; }

std::vector<Treasure> shuffled_treasures(Rng& rng) {
  std::vector<Treasure> all(treasure_count);
  for (int index = 0; index < treasure_count; ++index) all[index] = static_cast<Treasure>(index);
  rng.shuffle(all);
  return all;
}

bool reaches_every_treasure(const Floor& floor, Cell from) {
  std::array<bool, cell_count> reached{};
  reached[from] = true;
  int treasures = floor[from] ? 1 : 0;
  for (std::vector<Cell> open{from}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Cell next : neighbours(cell)) {
      if (std::exchange(reached[next], true)) continue;
      floor[next] ? void(++treasures) : open.push_back(next);
    }
  }
  return treasures == treasure_count;
}

bool sand_leads_everywhere(const Floor& floor, Cell gap) {
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if ((cell == gap || floor[cell]) && !reaches_every_treasure(floor, cell)) return false;
  }
  return true;
}

void check_grand_options(const Options& options) {
  notation::require_between(options.players, 1, max_players, "players");
  notation::require_between(options.first, 0, options.players - 1, "first");
  if (!contains(lengths, options.cards))
    throw RuleError{"cards must be 12, 18 or 24, not " + std::to_string(options.cards)};
}

void check_floor(const Deal& dealt) {
  std::array<int, treasure_count> in_block{};
  for (Cell cell = 0; cell < cell_count; ++cell) {
    if (!dealt.floor[cell]) continue;
    ++in_block[block_of(cell)];
    if (copies_in(dealt.floor, dealt.floor[cell]) > 1)
      throw RuleError{"the board has '" + to_text(*dealt.floor[cell]) + "' twice"};
  }
  if (copies_in(in_block, 1) != treasure_count)
    throw RuleError{"the board needs one treasure in each block of two by two cells"};
  notation::require_between(dealt.gap, 0, cell_count - 1, "gap");
  if (dealt.floor[dealt.gap]) throw RuleError{"the gap must start on sand"};
  if (!sand_leads_everywhere(dealt.floor, dealt.gap))
    throw RuleError{"sand alone must lead from the gap and from each treasure to every treasure"};
}

void check_pile(const std::vector<Card>& pile, int cards) {
  if (count_of(pile) != cards) {
    throw RuleError{"the pile has " + std::to_string(pile.size()) + " cards and needs " +
                    std::to_string(cards)};
  }
  std::array<std::array<bool, treasure_count>, 2> taken{};
  for (int depth = 0; depth < cards; ++depth) {
    const std::string card =
        "card " + std::to_string(depth + 1) + " of the pile, '" + to_text(pile[depth]) + "', ";
    if (pile[depth].value != value_at(depth))
      throw RuleError{card + "must be worth " + std::to_string(value_at(depth))};
    if (std::exchange(taken[depth / treasure_count][static_cast<int>(pile[depth].treasure)], true))
      throw RuleError{card + "repeats a treasure of its twelve"};
  }
}

}  // namespace

const std::vector<Cell>& neighbours(Cell cell) {
  static const auto all = [] {
    std::array<std::vector<Cell>, cell_count> beside;
    for (Cell at = 0; at < cell_count; ++at) {
      if (row_of(at) > 0) beside[at].push_back(at - columns);
      if (column_of(at) > 0) beside[at].push_back(at - 1);
      if (column_of(at) < columns - 1) beside[at].push_back(at + 1);
      if (row_of(at) < rows - 1) beside[at].push_back(at + columns);
    }
    return beside;
  }();
  return all.at(cell);
}

Deal deal(const Options& options, Seed seed) { return deal_with(options, Rng{seed}); }

Deal deal_with(const Options& options, Rng rng) {
  check_grand_options(options);
  Deal dealt;
  do {
    dealt.floor = {};
    const auto treasures = shuffled_treasures(rng);
    for (int block = 0; block < treasure_count; ++block) {
      const int corner = rng.below(4);
      const int row = block / (columns / 2) * 2 + corner / 2;
      dealt.floor[row * columns + block % (columns / 2) * 2 + corner % 2] = treasures[block];
    }
    dealt.gap = rng.below(cell_count);
  } while (dealt.floor[dealt.gap] || !sand_leads_everywhere(dealt.floor, dealt.gap));

  for (int half = 0; half < 2; ++half) {
    for (const Treasure treasure : shuffled_treasures(rng))
      dealt.pile.push_back({treasure, value_at(count_of(dealt.pile))});
  }
  dealt.pile.resize(options.cards);
  return dealt;
}

State start(const Options& options, const Deal& dealt) {
  check_grand_options(options);
  check_floor(dealt);
  check_pile(dealt.pile, options.cards);
  View table{
      .options = options, .turn = options.first, .gap = dealt.gap, .pile_size = options.cards};
  table.hands.resize(options.players);
  table.scores.resize(options.players);
  table.mistakes.resize(options.players);
  return {table, dealt.floor, dealt.pile};
}

}  // namespace pyramides::grand
