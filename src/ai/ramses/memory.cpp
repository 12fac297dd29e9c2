#include "ai/ramses/memory.hpp"

#include "ai/dice.hpp"
#include "match/dial.hpp"
#include "rules/lists.hpp"

namespace pyramides::ai {
namespace {

class Recollection {
 public:
  Recollection(const Mind& mind, Rng rng) : mind_{mind}, rng_{rng} {}

  void live(const ramses::Event& event) {
    if (const auto* slid = std::get_if<ramses::Slid>(&event)) {
      follow(*slid);
      blur(*slid);
    }
    if (const auto* lifted = std::get_if<ramses::Lifted>(&event)) see(*lifted);
    if (std::holds_alternative<ramses::Mixed>(event)) memory_ = {};
  }

  void follow(const ramses::Slid& slid) { std::swap(memory_[slid.from], memory_[slid.to]); }

  /// No two are equal, or the choice between them would change as they slide.
  void take_fancies(Rng rng) {
    std::array fancies{0, 1, 2, 3, 4, 5, 6, 7, 8};
    rng.shuffle(fancies);
    for (ramses::Cell cell = 0; cell < ramses::cell_count; ++cell)
      memory_[cell].fancy = fancies[cell];
  }

  /// Lifted pyramids need no memory; and the last treasure is under the last pyramid.
  Memory conclude(const ramses::View& table) {
    for (ramses::Cell cell = 0; cell < ramses::cell_count; ++cell) {
      if (table.uncovered[cell]) place(*table.uncovered[cell], cell);
    }
    std::vector<ramses::Treasure> missing{ramses::all_treasures.begin(),
                                          ramses::all_treasures.end()};
    for (const Belief& belief : memory_) {
      if (belief.treasure) remove_one(missing, *belief.treasure);
    }
    for (ramses::Cell cell = 0; missing.size() == 1 && cell < ramses::cell_count; ++cell) {
      if (cell == table.gap || memory_[cell].treasure) continue;
      memory_[cell].treasure = missing.front();
      memory_[cell].deduced = true;
    }
    return memory_;
  }

 private:
  bool strikes(int per_thousand) { return rng_.below(1000) < per_thousand; }

  void place(ramses::Treasure treasure, ramses::Cell cell) {
    for (Belief& belief : memory_) {
      if (belief.treasure == treasure) belief.treasure.reset();
    }
    memory_[cell] = {.treasure = treasure, .fancy = memory_[cell].fancy};
  }

  void blur(const ramses::Slid& slid) {
    Belief& moved = memory_[slid.to];
    if (!moved.treasure || !strikes(mind_.confusion * ++moved.slides)) return;
    std::vector<ramses::Cell> neighbours;
    for (ramses::Cell cell = 0; cell < ramses::cell_count; ++cell) {
      if (cell != slid.from && ramses::push(slid.to, cell).size() == 1) neighbours.push_back(cell);
    }
    std::swap(moved, memory_[rng_.pick(neighbours)]);
  }

  void see(const ramses::Lifted& lifted) {
    for (Belief& belief : memory_) {
      if (belief.treasure && strikes(mind_.fading * ++belief.age)) belief.treasure.reset();
    }
    place(lifted.treasure, lifted.cell);

    const auto staleness = [](const Belief& belief) { return belief.treasure ? belief.age : -1; };
    if (std::count_if(memory_.begin(), memory_.end(),
                      [](const Belief& belief) { return belief.treasure; }) > mind_.capacity) {
      std::max_element(memory_.begin(), memory_.end(), [&](const Belief& a, const Belief& b) {
        return staleness(a) < staleness(b);
      })->treasure.reset();
    }
  }

  Mind mind_;
  Rng rng_;
  Memory memory_;
};

}  // namespace

Mind mind_at(int strength) {
  // Tuned in the arena: see docs/computer-players.md.
  return {.fading = on_the_dial({1000, 430, 220, 115, 62, 38, 23, 9, 0}, strength),
          .confusion = on_the_dial({300, 90, 40, 28, 20, 14, 9, 4, 0}, strength),
          .scarab_odds = on_the_dial({0, 8, 15, 24, 33, 42, 50, 75, 100}, strength),
          .tidy = strength >= full_strength};
}

Mind mind_of(Level level) { return mind_at(strength_of(level)); }

Memory recall(const Mind& mind, const Question<ramses::Ramses>& question) {
  const auto& [seat, table, events] = question.knowledge;
  const auto is_slide = [](const ramses::Event& event) {
    return std::holds_alternative<ramses::Slid>(event);
  };
  const auto set_out = std::find_if_not(events.rbegin(), events.rend(), is_slide).base();

  Recollection recollection{mind, dice(question.seed, seat, 0)};
  for (auto event = events.begin(); event != set_out; ++event) recollection.live(*event);
  recollection.take_fancies(
      dice(question.seed, seat, 1 + static_cast<int>(set_out - events.begin())));
  for (auto event = set_out; event != events.end(); ++event)
    recollection.follow(std::get<ramses::Slid>(*event));
  return recollection.conclude(table);
}

}  // namespace pyramides::ai
