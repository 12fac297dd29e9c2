#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "match/match.hpp"

namespace pyramides {

/// An event as one viewer saw it, with his view just after it.
template <Game G>
struct Sight {
  typename G::Event event;
  typename G::View view;
};

/// Stands between a match and the one screen that its players share. It knows whose secrets are
/// on that screen and hands out only their view, so no scene can peek.
template <Game G>
class Director {
 public:
  using Action = typename G::Action;
  using View = typename G::View;

  explicit Director(Match<G> match) : match_{std::move(match)} { look(); }

  [[nodiscard]] const View& seen() const { return view_; }
  [[nodiscard]] Viewer viewer() const { return viewer_; }
  [[nodiscard]] const typename G::Options& options() const { return match_.options(); }
  [[nodiscard]] int moves() const { return static_cast<int>(match_.actions().size()); }
  [[nodiscard]] bool over() const { return !view_.winners.empty(); }

  /// The seat that must act has secrets, and has not yet said that the screen is his.
  [[nodiscard]] bool awaits_handover() const {
    return has_secrets(options()) && !over() && viewer_ != view_.turn;
  }

  void hand_over() {
    viewer_ = view_.turn;
    look();
  }

  /// The sights are those of the seat that acts. If the turn passes, the view then hides his hand.
  std::vector<Sight<G>> play(const Action& action) {
    std::vector<Sight<G>> sights;
    match_.play(action, [&](const auto& event, const auto& state) {
      sights.push_back({as_seen(event, options(), viewer_), view(state, viewer_)});
    });
    look();
    if (awaits_handover()) {
      viewer_.reset();
      look();
    }
    return sights;
  }

  [[nodiscard]] bool can_undo() const { return match_.can_undo(); }

  void undo() {
    match_.undo();
    look();
  }

  /// The deal stops being a secret when the game is over.
  [[nodiscard]] std::optional<typename G::Deal> revealed_deal() const {
    return over() ? std::optional{match_.dealt()} : std::nullopt;
  }

 private:
  void look() { view_ = view(match_.state(), viewer_); }

  Match<G> match_;
  Viewer viewer_;
  View view_;
};

}  // namespace pyramides
