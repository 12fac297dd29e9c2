#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "match/games.hpp"
#include "referee/update.hpp"

namespace pyramides::referee {

/// The whole game, once it is over and nothing is secret any more.
using Revealed = std::optional<AnyMatch>;

/// A screen's only way to its referee.
template <Game G>
class Link {
 public:
  virtual ~Link() = default;

  /// Asked for once, before anything else.
  [[nodiscard]] virtual Opening<G> opening() const = 0;

  // Each of these requests is answered by one update, through `poll` and never in the call.
  /// The actions of one gesture, made at that revision.
  virtual void submit(int revision, const std::vector<typename G::Action>& actions) = 0;
  virtual void undo(int revision) = 0;
  /// The person who must act has the screen to himself.
  virtual void hand_over() = 0;

  /// Lends this device to the computer players for one slice. True while they need more.
  virtual bool think() = 0;
  /// The next update. A screen asks when it is ready to show one, and so sets the pace of the
  /// computer players.
  virtual std::optional<Update<G>> poll() = 0;

  /// An update waits that answers no request: a move from elsewhere, or one that is taken back.
  [[nodiscard]] virtual bool has_news() const { return false; }

  /// For a hint. Nothing unless the seat that must act is here, and has the screen.
  [[nodiscard]] virtual std::optional<Knowledge<G>> knowledge() const = 0;
  [[nodiscard]] virtual Revealed revealed() const = 0;
};

template <Game G>
using LinkPtr = std::unique_ptr<Link<G>>;
using AnyLink = OfAnyGame<LinkPtr>;

}  // namespace pyramides::referee
