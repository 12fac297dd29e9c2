#pragma once

#include <algorithm>
#include <cstddef>
#include <tuple>
#include <utility>
#include <variant>

#include "match/record.hpp"

/// Code for every game, without naming one. `AnyMatch` is the list. A game's type is empty, so a
/// value of it serves as a tag.
namespace pyramides {

namespace detail {

template <class Matches>
struct GamesOf;

template <Game... Gs>
struct GamesOf<std::variant<Match<Gs>...>> {
  using Tags = std::tuple<Gs...>;
  template <template <class> class Part>
  using Each = std::tuple<Part<Gs>...>;
  template <template <class> class Part>
  using Any = std::variant<Part<Gs>...>;
  static constexpr int most_players = std::max({Gs::most_players...});
};

using GameTags = GamesOf<AnyMatch>::Tags;
static_assert(std::tuple_size_v<GameTags> == all_games.size(),
              "AnyMatch and all_games must list the same games");

template <Game G, std::size_t index = 0>
constexpr std::size_t index_of_game() {
  if constexpr (std::is_same_v<G, std::tuple_element_t<index, GameTags>>) {
    return index;
  } else {
    return index_of_game<G, index + 1>();
  }
}

}  // namespace detail

/// A tuple with one `Part<G>` for each game, in the order of GameKind.
template <template <class> class Part>
using PerGame = detail::GamesOf<AnyMatch>::Each<Part>;

/// The `Part<G>` of one game. Its index is the GameKind.
template <template <class> class Part>
using OfAnyGame = detail::GamesOf<AnyMatch>::Any<Part>;

template <Game G>
using OptionsOf = typename G::Options;

/// At the largest table of all.
inline constexpr int most_seats = detail::GamesOf<AnyMatch>::most_players;

template <Game G>
inline constexpr GameKind kind_of = static_cast<GameKind>(detail::index_of_game<G>());

template <Game G>
int fewest_players_of(const typename G::Options& options) {
  if constexpr (requires { G::fewest_players_for(options); }) {
    return G::fewest_players_for(options);
  } else {
    return G::fewest_players;
  }
}

/// Calls `visit(G{})` for each game, in the order of GameKind.
template <class Visit>
void for_each_game(const Visit& visit) {
  std::apply([&visit](auto... game) { (visit(game), ...); }, detail::GameTags{});
}

/// Returns `visit(G{})` for the game of that kind.
template <std::size_t index = 0, class Visit>
decltype(auto) with_game(GameKind kind, const Visit& visit) {
  if constexpr (index + 1 < all_games.size()) {
    if (kind != all_games[index]) return with_game<index + 1>(kind, visit);
  }
  return visit(std::tuple_element_t<index, detail::GameTags>{});
}

}  // namespace pyramides
