#include "rules/lists.hpp"
#include "scenes/adventures/travel.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

struct Offer {
  std::string id;
  std::string title;
  std::string blurb;
  std::function<ScenePtr(Context&)> route;
};

std::vector<Offer> all_offers(const text::Translator& tr) {
  std::vector<Offer> offers;
  for (const GameKind game : all_games) {
    if (is_on_menu(game)) continue;
    const auto set_up = [game](Context& context) {
      context.household.plan.game = game;
      return setup(context);
    };
    offers.push_back({to_text(game), entry_of(game).title(), entry_of(game).blurb(tr), set_up});
  }
  offers.push_back({"expedition", tr("The expedition"),
                    tr("Puzzles and matches, all along the Nile"), expedition_scene});
  offers.push_back({"trials", tr("Trials"), tr("Little puzzles that grow with you"), trials_scene});
  offers.push_back(
      {"daily", tr("Today’s deal"), tr("The same for everybody, new each day"), daily_scene});
  offers.push_back({"cup", tr("The cup"), tr("Three to five games, and a podium"), cup_entrance});
  offers.push_back({"museum", tr("Museum"), tr("All that you have earned"), [](Context& context) {
                      return museum_scene(context, traveller(context), adventures_scene);
                    }});
  return offers;
}

class AdventuresScene : public SubScreen {
 public:
  explicit AdventuresScene(Context& context) : SubScreen{context, "more", menu} {
    context.members().dress_guests();
  }

  void build(Page& page) override {
    const Rect room = frame(page, page.tr("Adventures"));
    page.invite("expedition");
    const bool portrait = page.screen.portrait;
    const auto offers = all_offers(page.tr);
    const int count = count_of(offers);
    const auto places = grid(room.at_most(portrait ? 800 : 1500, portrait ? 1200 : 700), count,
                             portrait ? 1 : 3, page.screen.gap + space::hair);
    for (int index = 0; index < count; ++index) {
      const Offer& offer = offers[index];
      const Node node{.id = offer.id,
                      .rect = places[index],
                      .label = offer.title,
                      .on_tap = [this, route = offer.route] { context_.show(route(context_)); },
                      .value = offer.id == "daily" ? news_of_the_day(context_) : ""};
      game_tile(page, node, offer.blurb);
      draw_news_mark(page, node);
    }
  }
};

}  // namespace

Player traveller(const Context& context) {
  const Player& first = context.household.plan.players[0];
  return first.bot ? context.members().guest_for(0) : first;
}

void traveller_button(Page& page, Context& context, const Rect& rect) {
  const Player player = traveller(context);
  const Group touched{page,
                      tile(page,
                           {.id = "traveller",
                            .rect = rect,
                            .label = page.tr("Who is playing?"),
                            .on_tap = [&context] { context.show(members_dialog(context, 0)); },
                            .value = name_of(player, page.tr)},
                           theme::round)};
  Rect room = rect.inset(space::tight);
  const Rect face = room.cut_left(std::min(room.h, room.w * 0.3), space::tight).fit(1);
  room.cut_right(space::hair);
  if (!has_room_for_name(page, player, room.w))
    return draw_avatar(page, player, rect.inset(space::tight).fit(1));
  draw_avatar(page, player, face);
  draw_name(page, player, room, {.size = font::detail});
}

void little_button(Page& page, Context& context, std::string label) {
  Player player = traveller(context);
  const bool is_little = std::exchange(player.little_path, !player.little_path);
  const Node node{.id = "little-path",
                  .rect = corner_button(page.screen, 1, Align::Right),
                  .label = std::move(label),
                  .on_tap = [&context, player] { context.members().restyle_seat(0, player); },
                  .checked = is_little};
  const Group touched{page, tile(page, node, theme::round)};
  page.sprite("ages/little", node.rect.scaled(1.2).moved({0, -0.24 * node.rect.h}));
  tick(page, Rect::around(node.rect.at(0.86, 0.84), 30), page.fade("little-path/lit", is_little));
}

std::string news_of_the_day(const Context& context) {
  return context.household.settings.daily_seen == context.today() ? ""
                                                                  : context.tr("A new deal today");
}

void draw_news_mark(Page& page, const Node& node) {
  if (node.value.empty()) return;
  const Rect mark = Rect::around(node.rect.at(1, 0) + Vec{-18, 4}, 42);
  page.panel(mark, theme::edged(theme::flat(theme::dark_carnelian), theme::cream, 3));
  page.icon("sun", mark.scaled(0.7), theme::pale_gold);
}

ScenePtr adventures_scene(Context& context) { return std::make_unique<AdventuresScene>(context); }

}  // namespace pyramides::scenes
