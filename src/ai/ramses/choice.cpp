#include "ai/ramses/choice.hpp"

#include "rules/lists.hpp"
#include "rules/ramses/route.hpp"

namespace pyramides::ai {
namespace {

using ramses::Phase;
using ramses::Treasure;
using ramses::Verb;
using Choice = Advice<ramses::Ramses>;
using Why = Choice::Why;

/// The first of the items with the highest `merit`.
template <class List, class Merit>
auto best_of(const List& items, Merit merit) {
  return *std::max_element(items.begin(), items.end(),
                           [&](const auto& a, const auto& b) { return merit(a) < merit(b); });
}

class Chooser {
 public:
  Chooser(const Mind& mind, const Question<ramses::Ramses>& question)
      : mind_{mind},
        table_{question.knowledge.view},
        memory_{recall(mind, question)},
        options_{legal(table_)} {
    for (ramses::Cell cell = 0; cell < ramses::cell_count; ++cell) {
      if (cell != table_.gap) pyramids_.push_back(cell);
    }
  }

  [[nodiscard]] Choice choose() const {
    switch (table_.phase) {
      case Phase::Search:
      case Phase::Duel:
        return search(*wanted(table_));
      case Phase::Scarab:
        return chance_of_a_card() >= mind_.scarab_odds ? Choice{{Verb::Scarab}, Why::SureCard}
                                                       : Choice{{Verb::Pass}, Why::NoSureCard};
      case Phase::Stake:
        return {best_of(options_, [this](auto option) { return obscurity(option.treasure()); }),
                Why::Forgotten};
      case Phase::Announce:
        return announce();
      case Phase::Scorpion:
        return avoid_scorpion();
      // What everybody remembers is what a duel or a mummy would take anyway.
      case Phase::Give:
        return {best_of(options_, [this](auto option) { return -obscurity(option.treasure()); }),
                Why::AsGoodAsAny};
      case Phase::Mummy:
        return wake_mummy();
      case Phase::Rob:
        return {
            best_of(options_, [this](auto option) { return table_.hands[option.object].size(); }),
            Why::Leader};
      default:
        return {options_.at(0)};
    }
  }

 private:
  [[nodiscard]] const Belief* belief_in(Treasure treasure) const {
    const auto* found =
        std::find_if(memory_.data(), memory_.data() + memory_.size(),
                     [treasure](const Belief& belief) { return belief.treasure == treasure; });
    return found == memory_.data() + memory_.size() ? nullptr : found;
  }

  /// How hard the others should find it.
  [[nodiscard]] int obscurity(Treasure treasure) const {
    const Belief* belief = belief_in(treasure);
    return belief == nullptr ? 2000 : belief->deduced ? 1000 : belief->age;
  }

  [[nodiscard]] int chance_of_a_card() const {
    const int unknown = static_cast<int>(std::count_if(
        pyramids_.begin(), pyramids_.end(), [this](auto cell) { return !memory_[cell].treasure; }));
    if (const auto treasure = wanted(table_))
      return belief_in(*treasure) != nullptr ? 100 : 100 / unknown;
    // The next card must be a treasure too, and the discards tell how many others are left.
    const auto deck = ramses::deck(table_.rules);
    const auto actions = std::count_if(deck.begin(), deck.end(), std::not_fn(ramses::is_treasure));
    const int treasures = table_.pile_size - static_cast<int>(actions) + count_of(table_.discards);
    return 100 * treasures * (count_of(pyramids_) - unknown) /
           (table_.pile_size * count_of(pyramids_));
  }

  [[nodiscard]] Choice about(ramses::Action action, ramses::Cell cell) const {
    const Belief& belief = memory_[cell];
    if (!belief.treasure) return {action, Why::Unseen, cell};
    return {action, belief.deduced ? Why::Deduced : Why::Seen, cell, *belief.treasure,
            belief.age + 1};
  }

  [[nodiscard]] Choice search(Treasure treasure) const {
    const ramses::Cell target = best_of(pyramids_, [&](ramses::Cell cell) {
      const Belief& belief = memory_[cell];
      return std::tuple{belief.treasure == treasure, !belief.treasure,
                        mind_.tidy ? -ramses::slides_to_centre(table_.gap, cell) : 0, belief.fancy};
    });
    return about(ramses::step_towards_centre(table_.gap, target), target);
  }

  /// A treasure that he can avoid, and that the others may have forgotten.
  [[nodiscard]] Choice announce() const {
    const auto action = best_of(options_, [this](auto option) {
      const bool known = belief_in(option.treasure()) != nullptr;
      return std::pair{known, known ? obscurity(option.treasure()) : memory_[option.object].fancy};
    });
    return {action, belief_in(action.treasure()) != nullptr ? Why::Forgotten : Why::AsGoodAsAny};
  }

  [[nodiscard]] Choice avoid_scorpion() const {
    const bool located = belief_in(*table_.named) != nullptr;
    // The freshest sightings go first: they are the ones that the next player could use too.
    const auto action = best_of(options_, [&](auto option) {
      const Belief& belief = memory_[option.object];
      return std::tuple{belief.treasure != table_.named, belief.treasure.has_value(),
                        belief.treasure ? -belief.age : 0, belief.fancy};
    });
    Choice choice = about(action, action.object);
    if (choice.why == Why::Unseen) choice.why = located ? Why::Safe : Why::AsGoodAsAny;
    return choice;
  }

  /// The cards of the leading rival who holds that treasure; 0 if none does.
  [[nodiscard]] int threat_of_owner(std::optional<Treasure> treasure) const {
    int cards = 0;
    for (Seat seat = 0; seat < table_.players(); ++seat) {
      if (seat != table_.turn && contains(table_.hands[seat], treasure))
        cards = std::max(cards, count_of(table_.hands[seat]));
    }
    return cards;
  }

  [[nodiscard]] Choice wake_mummy() const {
    const auto action = best_of(options_, [this](auto option) {
      const Belief& belief = memory_[option.object];
      return std::tuple{threat_of_owner(belief.treasure), !belief.treasure, belief.fancy};
    });
    Choice choice = about(action, action.object);
    if (choice.why != Why::Unseen && threat_of_owner(choice.treasure) == 0)
      choice.why = Why::AsGoodAsAny;
    return choice;
  }

  const Mind& mind_;
  const ramses::View& table_;
  Memory memory_;
  std::vector<ramses::Action> options_;
  std::vector<ramses::Cell> pyramids_;
};

}  // namespace

Advice<ramses::Ramses> choose(const Mind& mind, const Question<ramses::Ramses>& question) {
  return Chooser{mind, question}.choose();
}

}  // namespace pyramides::ai
