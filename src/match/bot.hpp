#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "match/level.hpp"
#include "match/match.hpp"
#include "rules/grand/game.hpp"
#include "rules/pyramidsis/game.hpp"
#include "rules/ramses/game.hpp"

/// What `ai` offers, in types that `scenes` may include.
namespace pyramides {

/// A move, with what its game has to say about it.
template <Game G>
struct Advice;

template <>
struct Advice<ramses::Ramses> {
  enum class Why : std::uint8_t {
    OnlyMove,
    /// `treasure` was under the pyramid `turns_ago`.
    Seen,
    /// All the others have been seen.
    Deduced,
    /// Nobody has lifted this pyramid yet.
    Unseen,
    /// The scorpion's treasure is known to be elsewhere.
    Safe,
    SureCard,
    NoSureCard,
    /// The treasure that the table has had the longest to forget.
    Forgotten,
    /// The owner who is closest to winning.
    Leader,
    AsGoodAsAny,
  };

  ramses::Action action;
  Why why = Why::OnlyMove;
  /// The pyramid that the action leads towards lifting.
  std::optional<ramses::Cell> cell;
  ramses::Treasure treasure{};
  int turns_ago = 0;
};

template <>
struct Advice<pyramidsis::Pyramidsis> {
  pyramidsis::Action action;
  /// The points that the question's `rival` action would cost against this one, on average.
  double rival_cost = 0;
};

template <>
struct Advice<grand::Grand> {
  grand::Action action;
  /// Where the sought treasure was seen, if it was.
  std::optional<grand::Cell> cell;
};

template <Game G>
struct Question {
  Knowledge<G> knowledge;
  Seed seed = 0;
  /// An action to weigh against the best, for the coach.
  std::optional<typename G::Action> rival;
  /// From 0 to `full_strength`, in place of the level's own.
  std::optional<int> strength;
};

/// A bot's thinking about one move. It does a fixed amount of work, so its answer is the same on
/// every machine, and does it in slices of a few milliseconds, so that a window stays alive.
template <Game G>
class Thought {
 public:
  virtual ~Thought() = default;
  /// One slice. Gives the advice once it is ready.
  virtual std::optional<Advice<G>> advance() = 0;

  Advice<G> finish() {
    while (true) {
      if (const auto advice = advance()) return *advice;
    }
  }
};

/// Advice that needs no more thinking.
template <Game G>
class ReadyThought : public Thought<G> {
 public:
  explicit ReadyThought(const Advice<G>& advice) : advice_{advice} {}
  std::optional<Advice<G>> advance() override { return advice_; }

 private:
  Advice<G> advice_;
};

template <Game G>
using ThoughtPtr = std::unique_ptr<Thought<G>>;

/// Every game's bots. A bot keeps nothing between moves: it remembers by reading its events again.
struct Bots {
  std::function<ThoughtPtr<ramses::Ramses>(Level, const Question<ramses::Ramses>&)> for_ramses;
  std::function<ThoughtPtr<pyramidsis::Pyramidsis>(Level, const Question<pyramidsis::Pyramidsis>&)>
      for_pyramidsis;
  std::function<ThoughtPtr<grand::Grand>(Level, const Question<grand::Grand>&)> for_grand;

  [[nodiscard]] auto think(Level level, const Question<ramses::Ramses>& question) const {
    return for_ramses(level, question);
  }
  [[nodiscard]] auto think(Level level, const Question<pyramidsis::Pyramidsis>& question) const {
    return for_pyramidsis(level, question);
  }
  [[nodiscard]] auto think(Level level, const Question<grand::Grand>& question) const {
    return for_grand(level, question);
  }
};

}  // namespace pyramides
