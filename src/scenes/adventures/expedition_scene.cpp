#include "rules/lists.hpp"
#include "scenes/adventures/story.hpp"
#include "scenes/adventures/travel.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

// The measures of assets/art/map, whose river goes through these places.
constexpr int stops_on_a_map = 10;
constexpr int maps_drawn = 3;
constexpr Vec wide_map{1200, 560};
constexpr Vec tall_map{740, 920};

Vec place_on_river(int index, bool tall) {
  const double bend = std::sin(0.9 * index);
  return tall ? Vec{(370 + 170 * bend) / tall_map.x, (70 + 86.0 * index) / tall_map.y}
              : Vec{(100 + 111.0 * index) / wide_map.x, (280 + 120 * bend) / wide_map.y};
}

/// Where a bend brings two stops too near for a finger, they step onto opposite banks.
std::vector<Rect> stop_places(const Rect& map, bool tall, double side) {
  std::vector<Rect> places;
  for (int index = 0; index < stops_on_a_map; ++index) {
    const Vec share = place_on_river(index, tall);
    places.push_back(Rect::around(map.at(share.x, share.y), side));
  }
  const Vec across = tall ? Vec{1, 0} : Vec{0, 1};
  for (bool crowded = true; std::exchange(crowded, false);) {
    for (int index = 1; index < stops_on_a_map; ++index) {
      Rect& before = places[index - 1];
      Rect& place = places[index];
      if (!place.overlaps(before)) continue;
      const Vec step = across * std::copysign(2.0, (place.centre() - before.centre()).dot(across));
      before = before.moved(step * -1);
      place = place.moved(step);
      crowded = true;
    }
  }
  return places;
}

/// Beside a stop, on the map, and over no other stop.
Rect sign_place(const Rect& map, const std::vector<Rect>& stops, int index, Vec size) {
  const double beside = (stops[index].w + size.x) / 2 + space::tight;
  Rect sign;
  for (const Vec away : {Vec{0, 104}, Vec{0, -84}, Vec{beside, 0}, Vec{-beside, 0}, Vec{-110, 100},
                         Vec{110, 100}, Vec{-110, -84}, Vec{110, -84}, Vec{0, 170}, Vec{0, -160}}) {
    sign =
        Rect::around(stops[index].centre() + away, size.x, size.y).kept_in(map.inset(space::snug));
    const auto covers = [&sign](const Rect& stop) {
      return sign.overlaps(stop.inset(-space::hair));
    };
    if (std::none_of(stops.begin(), stops.end(), covers)) break;
  }
  return sign;
}

class ExpeditionScene : public SubScreen {
 public:
  explicit ExpeditionScene(Context& context) : SubScreen{context, "expedition", adventures_scene} {}

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, page.tr("The expedition"), 2);
    // A low screen has no height for a footer, and the map leaves it width.
    const Rect foot =
        screen.low()
            ? room.cut_right(std::max(2 * screen.touch + screen.gap,
                                      room.w - room.h * wide_map.x / wide_map.y - screen.gap),
                             screen.gap)
            : room.cut_bottom(screen.touch, screen.gap);
    const bool tall = room.h > 0.8 * room.w;
    const Vec size = tall ? tall_map : wide_map;
    const Rect map = room.fit(size.x / size.y);
    const int sheet = sheet_.value_or(next_stop() / stops_on_a_map);
    const Group turning{page, {.alpha = page.change("sheet", std::to_string(sheet)).progress}};
    page.sprite("map/" + std::to_string(sheet % maps_drawn + 1) + (tall ? "-tall" : "-wide"), map);

    const int first = sheet * stops_on_a_map;
    const int end = std::min(first + stops_on_a_map, count_of(stops()));
    const auto places = stop_places(map, tall, screen.button);
    const auto place = [&](int index) { return places[index - first]; };
    // Miou is always at the far end of the map.
    if (end > first && stars_at(end - 1) == 0)
      page.sprite(
          "story/kitten",
          Rect::around(place(end - 1).at(0.5, tall ? 0.3 : -0.3) + Vec{tall ? -84.0 : 0, 0}, 92)
              .kept_in(map));
    for (int index = first; index < end; ++index) stop_button(page, index, place(index));
    for (int index = first; index < end; ++index) {
      if (const int stars = stars_at(index); stars > 0)
        star_row(page, Rect::around(place(index).at(0.5, 1) - Vec{0, 4}, 84, 28), stars);
    }
    if (const int next = next_stop(); next >= first && next < end) {
      mark_traveller(
          page, sign_place(map, places, next - first, screen.compact ? Vec{340, 72} : Vec{320, 60}),
          next);
      page.suggest({stop_id(next), sheet, true});
    }
    footer(page, foot, sheet);
    little_button(page, context_, page.tr("The path for little ones"));
    tell_story(page);
  }

 private:
  static std::string stop_id(int index) { return "stop-" + std::to_string(index + 1); }

  [[nodiscard]] const std::vector<StopBrief>& stops() const {
    return context_.dealer.expedition(traveller(context_));
  }

  /// A hand points at the kitten while the pharaoh has news, and then at the next stop.
  void tell_story(Page& page) {
    const Node node{.id = "story",
                    .rect = corner_button(page.screen, 1),
                    .label = page.tr("Where is Miou?"),
                    .on_tap = [this] { context_.show(story::dialog(context_)); }};
    {
      const Group touched{page, page.control(node)};
      page.panel(node.rect, theme::night_button);
      page.sprite("story/kitten", node.rect.scaled(0.86));
    }
    if (stops().empty()) return;
    const bool has_news = story::has_news(context_);
    pointing_hand(page, has_news                     ? node.id
                        : stars_at(next_stop()) == 0 ? stop_id(next_stop())
                                                     : "");
    if (has_news) page.suggest({node.id, 0, true});
    page.announce(greeting(page.tr, has_news));
  }

  [[nodiscard]] std::string greeting(const text::Translator& tr, bool has_news) const {
    const int chapter = story::reached(context_);
    if (has_news) {
      return chapter == 0 ? tr("I have lost my kitten! Tap her picture to hear the story.")
                          : tr("News of Miou! Tap her picture.");
    }
    if (chapter == story::finale) return tr("Miou is home. Where shall we go again?");
    return tr("Miou went this way. Next stop: {place}!",
              {{"place", tr(stops()[next_stop()].place)}});
  }

  [[nodiscard]] int stars_at(int index) const {
    const auto& stars = context_.household.profile_of(traveller(context_)).stars;
    const auto found = stars.find(stops()[index].id);
    return found == stars.end() ? 0 : found->second;
  }

  /// The one after the furthest that is done, or the last.
  [[nodiscard]] int next_stop() const {
    int next = count_of(stops()) - 1;
    while (next > 0 && stars_at(next) == 0 && stars_at(next - 1) == 0) --next;
    return std::max(next, 0);
  }

  void stop_button(Page& page, int index, const Rect& rect) {
    const StopBrief& stop = stops()[index];
    // One stop can always be left for later, so that no puzzle ends the journey.
    const bool is_open = index <= next_stop() + 1;
    if (index == next_stop()) glow(page, rect.scaled(2.2), 1, theme::white);
    const Group touched{
        page,
        page.control({.id = stop_id(index),
                      .rect = rect,
                      .label = page.tr(stop.place),
                      .on_tap = [this, &stop] { context_.show(stop_dialog(context_, stop)); },
                      .refusal = is_open ? "" : page.tr("Play the stops before this one first."),
                      .value = page.tr.plural("{n} star", "{n} stars", stars_at(index))})};
    if (is_open) return draw_stop_emblem(page, stop, rect);
    page.panel(rect.scaled(0.72), theme::idle_button);
    page.icon("lock", rect.scaled(0.36), theme::mist);
  }

  /// His face, the pharaoh who goes with him, and the place's name.
  void mark_traveller(Page& page, const Rect& sign, int index) const {
    page.panel(sign, theme::rounded(theme::lit_plaque, theme::round));
    Rect room = sign.inset(space::hair);
    draw_avatar(page, traveller(context_), room.cut_left(room.h, space::hair), true);
    page.sprite("mascot/glad", room.cut_left(room.h, space::hair).scaled(1.3).moved({0, -6}));
    room.cut_right(12);
    page.text(page.tr(stops()[index].place), room, {.size = font::detail});
  }

  void footer(Page& page, Rect room, int sheet) {
    const int last = (count_of(stops()) - 1) / stops_on_a_map;
    const double touch = page.screen.touch;
    const double gap = page.screen.gap;
    const bool is_column = room.h > room.w;
    if (is_column) room = room.at_most(300, 3 * touch + 2 * space::wide);
    Rect row = is_column ? room.cut_bottom(touch, space::wide) : room;
    for (const int step : {-1, 1}) {
      const int wanted = sheet + step;
      icon_button(page,
                  {.id = step < 0 ? "previous" : "next",
                   .rect = step < 0 ? row.cut_left(touch, gap) : row.cut_right(touch, gap),
                   .label = step < 0 ? page.tr("Down the river") : page.tr("Up the river"),
                   .on_tap = [this, wanted] { sheet_ = wanted; },
                   .refusal = ui::at_the_end(page.tr, wanted >= 0 && wanted <= last)},
                  step < 0 ? "back" : "next");
    }
    row = row.at_most(560, row.h);
    Rect total = (is_column ? room.cut_bottom(touch, space::wide)
                            : row.cut_right(std::min(210.0, row.w * 0.42), gap))
                     .inset(0, space::hair);
    traveller_button(page, context_, is_column ? room : row);
    int stars = 0;
    for (int index = 0; index < count_of(stops()); ++index) stars += stars_at(index);
    page.describe("stars", total, page.tr.plural("{n} star", "{n} stars", stars));
    plaque(page, total, 0, theme::round);
    total = total.inset(space::snug, space::tight);
    page.sprite("effects/star", total.cut_left(40, space::hair).fit(1));
    page.text(std::to_string(stars) + " / " + std::to_string(3 * stops().size()), total,
              {.size = font::body, .colour = theme::pale_gold});
  }

  /// Without one, the map of the next stop.
  std::optional<int> sheet_;
};

}  // namespace

ScenePtr expedition_scene(Context& context) { return std::make_unique<ExpeditionScene>(context); }

}  // namespace pyramides::scenes
