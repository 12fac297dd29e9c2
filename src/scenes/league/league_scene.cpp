#include <algorithm>
#include <cmath>

#include "household/cup.hpp"
#include "household/league.hpp"
#include "rules/lists.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

using household::HeadToHead;

constexpr int matches_to_rank = 5;

std::string who_leads(const Player& player, const HeadToHead& record, const text::Translator& tr) {
  const bool is_behind = record.behind > record.ahead;
  const text::Values values{{"name", name_of(is_behind ? record.rival : player, tr)},
                            {"rival", name_of(is_behind ? player : record.rival, tr)},
                            {"more", std::to_string(std::max(record.ahead, record.behind))},
                            {"fewer", std::to_string(std::min(record.ahead, record.behind))}};
  return record.ahead == record.behind
             ? tr("{name} and {rival} are level, {more} to {fewer}", values)
             : tr("{name} leads {rival}, {more} to {fewer}", values);
}

/// A rope between two faces, of which each has his share. Whoever leads wears the crown.
void draw_head_to_head(Page& page, const std::string& id, const Player& player,
                       const HeadToHead& record, const Rect& row) {
  page.describe(id, row, who_leads(player, record, page.tr));
  plaque(page, row, 0, 18);
  Rect room = row.inset(space::snug, space::hair);
  const double side = std::min(room.h, room.w * 0.17);
  const auto end = [&](const Player& who, const Rect& face, const Rect& box, int wins, int losses) {
    draw_avatar(page, who, face.fit(1).scaled(0.94), wins > losses);
    page.text(std::to_string(wins), box, {.size = font::heading, .colour = theme::pale_gold});
    if (wins > losses)
      page.sprite("effects/crown", Rect::around(face.fit(1).at(0.2, 0.1), side * 0.5, side * 0.35),
                  {.angle = -28});
  };
  const Rect his_face = room.cut_left(side);
  const Rect other_face = room.cut_right(side);
  end(player, his_face, room.cut_left(64), record.ahead, record.behind);
  end(record.rival, other_face, room.cut_right(64), record.behind, record.ahead);
  if (room.h > 60 && has_room_for_name(page, record.rival, room.w))
    draw_name(page, record.rival, room.cut_top(room.h * 0.56),
              {.size = font::detail, .align = Align::Right});
  const Rect rope = room.at_most(room.w, 16);
  const auto share = [&](int matches) { return rope.w * matches / record.matches(); };
  page.panel(rope, theme::flat(theme::dusk));
  page.panel(Rect{rope}.cut_left(share(record.ahead)), disc_of(player.colour, 0),
             record.ahead > 0 ? 1 : 0);
  page.panel(Rect{rope}.cut_right(share(record.behind)), disc_of(record.rival.colour, 0),
             record.behind > 0 ? 1 : 0);
}

class LeagueScene : public SubScreen {
 public:
  explicit LeagueScene(Context& context) : SubScreen{context, "league", family_scene} {
    choose_game({});
  }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, page.tr("League"), 2);
    icon_button(page,
                {.id = "cup",
                 .rect = corner_button(screen, 1, Align::Right),
                 .label = page.tr("The cup"),
                 .on_tap = [this] { context_.show(cup_entrance(context_)); }},
                "trophy");
    if (ranking_.empty())
      return sign(page, page.tr("The league is for those who have given their name."), room);
    const int count = count_of(ranking_);
    Rect own = screen.portrait
                   ? room.cut_top(2 * screen.touch + (count > 6 ? 250 : 150), screen.gap)
                   : room.cut_left(room.w * 0.46, space::usual);
    tabs(page, own.cut_top(screen.touch + space::usual, screen.gap));
    heading(page, own.cut_top(44, screen.gap));
    const auto places =
        best_grid(own.cut_top(std::min(own.h, count * 150.0)), count, 0.9, space::tight);
    for (int rank = 0; rank < count; ++rank)
      member_tile(page, rank, places[rank].at_most(220, 240));

    if (rivals_.empty())
      return sign(page, page.tr("Play against somebody, and see who leads."), room);
    const int rivals = count_of(rivals_);
    const int columns = rivals * 62 > room.h ? 2 : 1;
    const int rows = (rivals + columns - 1) / columns;
    const auto lines =
        grid(room.cut_top(std::min(room.h, rows * 112.0)), rivals, columns, space::tight);
    for (int index = 0; index < rivals; ++index)
      draw_head_to_head(page, "rival-" + std::to_string(index), ranking_[chosen_].player,
                        rivals_[index], lines[index]);
  }

 private:
  struct Rank {
    Player player;
    /// A rating in one game, or the wins of all. Nothing if he has not played.
    std::optional<int> figure;
    /// He has played too few matches for his rating to rank him.
    bool is_provisional = false;
    int cups = 0;
  };

  [[nodiscard]] Rank rank_of(const household::Member& member,
                             const std::vector<household::Cup>& cups) const {
    Rank rank{member.player};
    for (const household::Cup& cup : cups) {
      for (Seat seat = 0; cup.is_over() && seat < cup.seats(); ++seat)
        rank.cups +=
            cup.place(seat) == 1 && member.owns(cup.played[0].result.lines[seat].player.id) ? 1 : 0;
    }
    if (game_) {
      const auto [rating, matches] = context_.household.ratings().of(member.player, *game_);
      if (matches > 0) rank.figure = static_cast<int>(std::lround(rating.value));
      rank.is_provisional = matches < matches_to_rank;
      return rank;
    }
    rank.figure = 0;
    for (const Tally& tally : context_.household.profile_of(member.player).tallies)
      *rank.figure += tally.wins;
    return rank;
  }

  /// Whoever was chosen stays so.
  void choose_game(std::optional<GameKind> game) {
    const std::string chosen_id = ranking_.empty() ? "" : ranking_[chosen_].player.id;
    game_ = game;
    ranking_.clear();
    const auto cups = cups_in(context_.household.history);
    for (const household::Member& member : context_.household.roster.members)
      ranking_.push_back(rank_of(member, cups));
    std::stable_sort(ranking_.begin(), ranking_.end(), [](const Rank& a, const Rank& b) {
      return std::pair{!a.is_provisional, a.figure} > std::pair{!b.is_provisional, b.figure};
    });
    if (count_of(ranking_) > largest_family) ranking_.resize(largest_family);
    if (ranking_.empty()) return;
    const auto is_chosen = [&chosen_id](const Rank& rank) { return rank.player.id == chosen_id; };
    choose_member(static_cast<int>(std::find_if(ranking_.begin(), ranking_.end(), is_chosen) -
                                   ranking_.begin()) %
                  count_of(ranking_));
  }

  void choose_member(int rank) {
    chosen_ = rank;
    const household::Household& home = context_.household;
    rivals_ = head_to_head(home, *home.roster.find(ranking_[rank].player.id), game_);
    rivals_.resize(std::min(count_of(rivals_), largest_family + count_of(level_names)));
  }

  static void sign(Page& page, const std::string& words, const Rect& room) {
    const Rect rect = room.at_most(640, 200);
    plaque(page, rect, 0);
    page.label("empty", words, rect.inset(space::loose), {});
  }

  void heading(Page& page, const Rect& rect) const {
    plaque(page, rect, 0, theme::round);
    page.label("heading",
               game_ ? page.tr("Ratings in {game}", {{"game", entry_of(*game_).title()}})
                     : page.tr("Wins in all games"),
               rect.inset(space::usual, space::hair),
               {.size = font::detail, .colour = theme::pale_gold});
  }

  void tabs(Page& page, const Rect& row) {
    std::vector<std::optional<GameKind>> games{std::nullopt};
    games.insert(games.end(), all_games.begin(), all_games.end());
    const auto places = grid(row, count_of(games), count_of(games), space::tight);
    for (const auto game : games) {
      const Rect& place = places[index_in(games, game)];
      const Group touched{
          page, tile(page, {.id = game ? to_text(*game) : "all",
                            .rect = place,
                            .label = game ? entry_of(*game).title() : page.tr("All games"),
                            .on_tap = [this, game] { choose_game(game); },
                            .checked = game == game_})};
      const Rect picture = place.inset(space::tight);
      page.sprite(game ? "brand/" + to_text(*game) : "effects/crown",
                  game ? picture.fit(4.0 / 3) : picture.scaled(0.8).fit(1 / 0.7));
      if (game == game_) tick(page, Rect::around(place.at(1, 0) + Vec{-12, 12}, 32), 1);
    }
  }

  void member_tile(Page& page, int index, const Rect& rect) {
    const Rank& rank = ranking_[index];
    const std::string figure =
        rank.figure ? std::to_string(*rank.figure) + (rank.is_provisional ? "?" : "") : "–";
    const Group touched{
        page, tile(page,
                   {.id = "member-" + std::to_string(index),
                    .rect = rect,
                    .label = rank.player.name,
                    .on_tap = [this, index] { choose_member(index); },
                    .checked = index == chosen_,
                    .value = rank.cups == 0 ? figure
                                            : figure + ", " +
                                                  page.tr.plural("{n} cup", "{n} cups", rank.cups)},
                   18)};
    Rect room = rect.inset(space::tight, space::hair);
    const bool has_room = page.text_width(figure, page.least_text()) <= room.w;
    page.text(has_room || !rank.is_provisional ? figure : "?",
              room.cut_bottom(std::clamp(room.h * 0.24, 32.0, 48.0)),
              {.size = font::heading, .colour = theme::pale_gold});
    if (room.h > 110 && has_room_for_name(page, rank.player, room.w))
      draw_name(page, rank.player, room.cut_bottom(36), {.size = font::detail});
    const Rect face = room.inset(space::hair).fit(1);
    draw_avatar(page, rank.player, face, index == 0);
    if (index == chosen_) tick(page, Rect::around(rect.at(1, 0) + Vec{-12, 12}, 32), 1);
    if (rank.cups == 0) return;
    const Rect cup = Rect::around(face.at(0.06, 0.74), std::max(40.0, face.w * 0.46));
    page.sprite("effects/cup", cup);
    if (rank.cups > 1) badge(page, Rect::around(cup.at(0.5, -0.3), 32), std::to_string(rank.cups));
  }

  /// Nothing for all of them.
  std::optional<GameKind> game_;
  std::vector<Rank> ranking_;
  int chosen_ = 0;
  std::vector<HeadToHead> rivals_;
};

}  // namespace

ScenePtr league_scene(Context& context) { return std::make_unique<LeagueScene>(context); }

}  // namespace pyramides::scenes
