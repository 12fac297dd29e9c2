#include "ai/grand/explorer.hpp"

#include <limits>
#include <numeric>

#include "ai/dice.hpp"
#include "match/dial.hpp"
#include "rules/lists.hpp"

namespace pyramides::ai {
namespace {

struct Spot {
  bool known = false;
  std::optional<grand::Treasure> treasure;
  /// When it was last seen: in which turn, and at which event.
  int turn = 0;
  int event = 0;
};

using Chart = std::array<Spot, grand::cell_count>;

/// All that the table has seen. `turn` becomes the number of the turn in progress.
Chart chart_of(const Knowledge<grand::Grand>& knowledge, int& turn) {
  Chart chart;
  for (int index = 0; index < count_of(knowledge.events); ++index) {
    const grand::Event& event = knowledge.events[index];
    if (std::holds_alternative<grand::Stormed>(event)) std::reverse(chart.begin(), chart.end());
    const auto* slid = std::get_if<grand::Slid>(&event);
    if (slid == nullptr) continue;
    if (!chart[slid->to].known) chart[slid->to] = {true, std::nullopt, turn, 0};
    // A treasure stays in sight as the next turn begins.
    if (slid->floor) ++turn;
    chart[slid->from] = {true, slid->floor, turn, index};
  }
  Spot& gap = chart[knowledge.view.gap];
  if (!gap.known) gap = {true, knowledge.view.shown, turn, 0};
  return chart;
}

/// Nothing of the turn in progress is lost, and nothing else changes during it, so a player who has
/// set out goes all the way.
Chart remembered(const Explorer& explorer, const Question<grand::Grand>& question) {
  int turn = 0;
  const Chart seen = chart_of(question.knowledge, turn);
  Chart chart;
  std::vector<std::pair<grand::Cell, Spot>> misplaced;
  for (grand::Cell cell = 0; cell < grand::cell_count; ++cell) {
    Spot spot = seen[cell];
    Rng rng = dice(question.seed, question.knowledge.seat, spot.event);
    const bool is_confused = rng.below(1000) < explorer.confusion && spot.turn < turn;
    const grand::Cell beside = rng.pick(grand::neighbours(cell));
    for (int age = spot.turn; age < turn && spot.known && explorer.fading > 0; ++age)
      spot.known = rng.below(1000) >= explorer.fading;
    if (spot.known && spot.treasure && is_confused) {
      misplaced.emplace_back(beside, spot);
    } else if (spot.known) {
      chart[cell] = spot;
    }
  }
  for (const auto& [cell, spot] : misplaced) {
    const bool is_refuted = seen[cell].known && seen[cell].event > spot.event;
    if (!is_refuted && !chart[cell].treasure) chart[cell] = spot;
  }
  return chart;
}

/// It holds for a whole turn.
bool thinks_of_blocks(const Explorer& explorer, const Question<grand::Grand>& question) {
  if (!explorer.counts_blocks || explorer.oversight == 0) return explorer.counts_blocks;
  int turn = 0;
  chart_of(question.knowledge, turn);
  Rng rng = turn_dice(question.seed, question.knowledge.seat, turn);
  return !happens(rng, explorer.oversight);
}

/// The chance in twelve that each cell holds a treasure.
std::array<int, grand::cell_count> risks_of(const Chart& chart, bool counts_blocks) {
  std::array<int, grand::treasure_count> unknown{};
  std::array<bool, grand::treasure_count> settled{};
  for (grand::Cell cell = 0; cell < grand::cell_count; ++cell) {
    unknown[grand::block_of(cell)] += chart[cell].known ? 0 : 1;
    if (chart[cell].treasure) settled[grand::block_of(cell)] = true;
  }
  std::array<int, grand::cell_count> risks{};
  for (grand::Cell cell = 0; cell < grand::cell_count; ++cell) {
    const int block = grand::block_of(cell);
    risks[cell] = chart[cell].known ? (chart[cell].treasure ? 12 : 0)
                  : !counts_blocks  ? 3
                  : settled[block]  ? 0
                                    : 12 / unknown[block];
  }
  return risks;
}

struct Way {
  int cost = std::numeric_limits<int>::max();
  grand::Cell first_step = 0;
};

/// From the gap to each cell. Any detour is worth the least risk that it saves.
std::array<Way, grand::cell_count> ways_from(grand::Cell gap,
                                             const std::array<int, grand::cell_count>& risks) {
  std::array<Way, grand::cell_count> ways;
  ways[gap].cost = 0;
  std::vector<grand::Cell> open{gap};
  for (std::size_t next = 0; next < open.size(); ++next) {
    const grand::Cell cell = open[next];
    const int toll = cell == gap ? 0 : risks[cell] == 12 ? 5000 : 50 * risks[cell];
    for (const grand::Cell beside : grand::neighbours(cell)) {
      if (ways[cell].cost + toll + 1 >= ways[beside].cost) continue;
      ways[beside] = {ways[cell].cost + toll + 1, cell == gap ? beside : ways[cell].first_step};
      open.push_back(beside);
    }
  }
  return ways;
}

}  // namespace

Explorer explorer_at(int strength) {
  // Tuned in the arena: see docs/computer-players.md.
  return {.fading = on_the_dial({500, 170, 85, 58, 40, 27, 16, 8, 0}, strength),
          .confusion = on_the_dial({300, 250, 200, 160, 120, 90, 60, 30, 0}, strength),
          .counts_blocks = strength > strength_of(Level::Priest),
          .oversight = strength > strength_of(Level::Priest) ? 4 * (full_strength - strength) : 0};
}

Explorer explorer_of(Level level) { return explorer_at(strength_of(level)); }

Advice<grand::Grand> explore(const Explorer& explorer, const Question<grand::Grand>& question) {
  const grand::View& table = question.knowledge.view;
  if (table.phase == grand::Phase::Draw) return {};
  const Chart chart = remembered(explorer, question);
  const auto risks = risks_of(chart, thinks_of_blocks(explorer, question));
  const auto ways = ways_from(table.gap, risks);

  // Equal ways are told apart by chance, or a poor memory would go in circles.
  std::array<int, grand::cell_count> fancies{};
  std::iota(fancies.begin(), fancies.end(), 0);
  dice(question.seed, question.knowledge.seat, count_of(question.knowledge.events))
      .shuffle(fancies);

  // If his memory leaves no place for the treasure, he doubts it, the oldest part first.
  const auto appeal = [&](grand::Cell cell) {
    const Spot& spot = chart[cell];
    const bool could_hold_it = !spot.known && risks[cell] > 0;
    return std::tuple{cell != table.gap, spot.treasure == table.sought->treasure,
                      could_hold_it,     could_hold_it ? 0 : -spot.event,
                      -ways[cell].cost,  fancies[cell]};
  };
  grand::Cell target = 0;
  for (grand::Cell cell = 1; cell < grand::cell_count; ++cell) {
    if (appeal(cell) > appeal(target)) target = cell;
  }
  const bool is_seen = chart[target].treasure == table.sought->treasure;
  return {{ways[target].first_step}, is_seen ? std::optional{target} : std::nullopt};
}

}  // namespace pyramides::ai
