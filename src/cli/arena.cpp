#include "cli/arena.hpp"

#include <chrono>
#include <cmath>
#include <iomanip>
#include <numeric>
#include <ostream>

#include "cli/games.hpp"
#include "format/games.hpp"
#include "match/rating.hpp"
#include "rules/notation.hpp"

namespace pyramides::cli {
namespace {

/// In milliseconds.
struct ThinkingTimes {
  double all_games = 0;
  double longest_game = 0;
  double longest_move = 0;
};

struct Standing {
  /// One sample a deal, as its two games are not independent. Both are the first player's.
  std::vector<double> percent_won;
  std::vector<double> lead;
  std::array<ThinkingTimes, 2> times;
};

/// Adds half a sample, and returns the share of the win of the first player, who sits at `seat`.
template <Game G>
double play_game(Match<G> match, Seed seed, const std::array<ai::Strategy<G>, 2>& players,
                 Seat seat, Standing& standing) {
  using Clock = std::chrono::steady_clock;
  std::array<double, 2> spent{};
  auto table = view(match.state(), {});
  for (; !has_ended(table); table = view(match.state(), {})) {
    const int player = table.turn == seat ? 0 : 1;
    const auto began = Clock::now();
    const auto action = players[player]({match.knowledge(table.turn), seed});
    const double took = std::chrono::duration<double, std::milli>{Clock::now() - began}.count();
    spent[player] += took;
    standing.times[player].longest_move = std::max(standing.times[player].longest_move, took);
    match.play(action);
  }
  for (const int player : {0, 1}) {
    standing.times[player].all_games += spent[player];
    standing.times[player].longest_game =
        std::max(standing.times[player].longest_game, spent[player]);
  }
  const double share = contains(table.winners, seat) ? 1.0 / count_of(table.winners) : 0;
  standing.percent_won.back() += 50 * share;
  const std::vector<int> scores = Record{std::move(match)}.scores();
  standing.lead.back() += (scores[seat] - scores[1 - seat]) / 2.0;
  return share;
}

/// Two players by name. One may be `my-match`, who is set to the other's rating before each game.
template <Game G>
class Pairing {
 public:
  Pairing(const typename G::Options& options, const std::array<std::string, 2>& names)
      : options_{options}, matched_{index_in(names, my_match_name)} {
    if (copies_in(names, my_match_name) == 2)
      throw format::FormatError{"my-match needs a player to follow, and not itself"};
    for (const int player : {0, 1}) {
      if (player != matched_) players_[player] = Entry<G>::strategy(names[player]);
    }
  }

  /// Adds one sample. Against `my-match` the player comes anew for every ten deals, and first plays
  /// ten games on other deals, which are not counted.
  void add_deal(Seed seed, Standing& standing) {
    if (has_my_match() && standing.lead.size() % 10 == 0) {
      rating_ = first_rating(kind_of<G>, strength_of(Level::Scribe));
      Standing uncounted;
      for (Seed deal = 0; deal < 5; ++deal) play_both_seats(~(seed + deal), uncounted);
    }
    play_both_seats(seed, standing);
  }

 private:
  [[nodiscard]] bool has_my_match() const { return matched_ < 2; }

  void play_both_seats(Seed seed, Standing& standing) {
    standing.percent_won.push_back(0);
    standing.lead.push_back(0);
    for (const Seat seat : {0, 1}) {
      const int strength = strength_matching(kind_of<G>, rating_.value);
      if (has_my_match()) players_[matched_] = Entry<G>::strategy(std::to_string(strength));
      const double share = play_game<G>({options_, seed}, seed, players_, seat, standing);
      const Bout bout{rating_at(kind_of<G>, strength), matched_ == 0 ? 1 - share : share};
      if (has_my_match()) rating_ = rated(rating_, {&bout, 1});
    }
  }

  typename G::Options options_;
  std::array<ai::Strategy<G>, 2> players_;
  /// Which of the two is `my-match`; 2 for neither.
  int matched_;
  Rating rating_;
};

void draw_progress(std::ostream& progress, const std::string& title, int done, int total) {
  constexpr int width = 30;
  const auto filled = static_cast<std::size_t>(std::int64_t{done} * width / total);
  progress << "\r[" << std::string(filled, '#') << std::string(width - filled, '.') << "] " << done
           << '/' << total << ' ' << title << (done == total ? "\n" : "") << std::flush;
}

void print_row(std::ostream& output, const std::array<std::string, 2>& names,
               const Standing& standing) {
  const Estimate won = estimate(standing.percent_won);
  const Estimate lead = estimate(standing.lead);
  const int games = 2 * count_of(standing.lead);
  output << std::fixed << "| " << names[0] << " | " << names[1] << " | " << games
         << std::setprecision(1) << " | " << won.mean << " ± " << won.margin << std::setprecision(2)
         << " | " << lead.mean << " ± " << lead.margin << std::setprecision(1);
  for (const ThinkingTimes& times : standing.times) {
    output << " | " << times.all_games / games << " / " << times.longest_game << " / "
           << times.longest_move;
  }
  output << " |" << std::endl;
}

template <Game G>
typename G::Options options_of(const ArenaPlan& plan) {
  typename G::Options options;
  if (plan.rules != ArenaPlan{}.rules) format::Codec<G>::set_rules(options, plan.rules);
  for (const std::string& variant : plan.variants) format::Codec<G>::add_variant(options, variant);
  if (Record{Match<G>{options, 0}}.is_cooperative())
    throw format::FormatError{"the arena needs rivals, and these rules make one team"};
  return options;
}

template <Game G>
void run_pairs(const ArenaPlan& plan, std::ostream& output, std::ostream* progress) {
  const typename G::Options options = options_of<G>(plan);
  std::vector<std::pair<std::array<std::string, 2>, Pairing<G>>> pairs;
  for (int first = 0; first < count_of(plan.players); ++first) {
    for (int second = first + 1;
         second < count_of(plan.players) && (plan.all_pairs || second == first + 1); ++second) {
      const std::array names{plan.players[first], plan.players[second]};
      pairs.emplace_back(names, Pairing<G>{options, names});
    }
  }

  output << "| Player | Against | Games | Won, % | Lead | Player's ms | Other's ms "
            "|\n|---|---|--:|--:|--:|--:|--:|\n";
  for (auto& [names, pairing] : pairs) {
    Standing standing;
    for (int done = 1; done <= plan.deals; ++done) {
      pairing.add_deal(plan.seed + static_cast<Seed>(done - 1), standing);
      const bool bar_grows = done % std::max(1, plan.deals / 100) == 0 || done == plan.deals;
      if (progress != nullptr && bar_grows)
        draw_progress(*progress, names[0] + " against " + names[1], done, plan.deals);
    }
    print_row(output, names, standing);
  }
  output << "\n± is a 95% confidence interval. Times: a mean game / the longest game / the longest "
            "move.\n";
}

}  // namespace

Estimate estimate(const std::vector<double>& samples) {
  const double count = count_of(samples);
  const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / count;
  double squares = 0;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  return {mean, 1.96 * std::sqrt(squares / (count - 1) / count)};
}

void run_arena(const ArenaPlan& plan, std::ostream& output, std::ostream* progress) {
  notation::require_between(plan.deals, 2, 10'000'000, "--deals");
  notation::require_between(count_of(plan.players), 2, 100, "the number of players");
  const auto family = notation::named<GameKind>(plan.game, game_names, "game");
  with_game(format::game_with_rules(family, plan.rules),
            [&]<Game G>(G /*game*/) { run_pairs<G>(plan, output, progress); });
}

}  // namespace pyramides::cli
