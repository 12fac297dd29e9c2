#include "scenes/family/percent_chart.hpp"

#include <algorithm>

#include "rules/lists.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

constexpr int games_charted = 20;

}  // namespace

void draw_chart(Page& page, const PercentChart& chart, Rect room) {
  const std::string& title = chart.title;
  const bool is_one_line = page.text_width(title, page.least_text()) < room.w - 52;
  Rect head = room.cut_top(is_one_line ? 44 : 64, space::snug);
  if (is_one_line) page.icon("chart", head.cut_left(40, space::snug), theme::pale_gold);
  page.label(chart.id + "-title", title, head,
             {.size = font::body, .colour = theme::pale_gold, .align = Align::Left});
  if (chart.percents.empty()) {
    return page.label(chart.id, chart.invitation, room,
                      {.size = font::detail, .colour = theme::mist});
  }
  const std::vector<int> scores{
      chart.percents.end() - std::min(count_of(chart.percents), games_charted),
      chart.percents.end()};
  std::string words;
  for (const int score : scores) words += (words.empty() ? "" : ", ") + std::to_string(score);
  page.describe(chart.id, room, chart.listing + " " + words);

  room = room.inset(0, space::tight);
  const Rect axis = room.cut_left(88, space::tight);
  for (const int percent : {0, 50, 100}) {
    const double y = room.bottom() - room.h * percent / 100;
    page.panel({room.x, y - 1, room.w, 2}, theme::flat(theme::dusk, 0));
    page.text(page.tr("{percent}%", {{"percent", std::to_string(percent)}}),
              {axis.x, y - 15, axis.w, 30},
              {.size = font::caption, .colour = theme::mist, .align = Align::Right});
  }
  const int columns = std::max(count_of(scores), games_charted / 2);
  const auto places = grid(room, columns, columns, space::hair);
  for (int game = 0; game < count_of(scores); ++game) {
    const Rect bar = Rect{places[game]}.cut_bottom(std::max(6.0, room.h * scores[game] / 100));
    page.panel(bar, theme::flat(game + 1 == count_of(scores) ? theme::gold : theme::turquoise, 5));
  }
}

}  // namespace pyramides::scenes
