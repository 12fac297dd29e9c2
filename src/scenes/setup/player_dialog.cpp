#include "rules/lists.hpp"
#include "scenes/family/member_parts.hpp"
#include "scenes/parts/ages.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class PlayerDialog : public Dialog {
 public:
  PlayerDialog(Context& context, Seat seat) : Dialog{context, "player"}, seat_{seat} {}

  void build(Page& page) override {
    const Plan& plan = context_.household.plan;
    const Player& player = plan.players.at(seat_);
    const Player shown =
        told_apart({plan.players.begin(), plan.players.begin() + plan.seats()}).at(seat_);
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, {{780, 776}, 1100}, page.tr("Who is playing?"));
    Rect computers = screen.low() ? room.cut_right(480, space::usual) : Rect{};
    auto foot = screen.low()
                    ? grid(computers.cut_bottom(screen.button, space::snug), 2, 2, screen.gap)
                    : grid(room.cut_bottom(screen.button, space::snug), 3, 3, screen.gap);
    if (screen.low()) {
      foot.push_back(last_button(page, room));
    } else {
      computers =
          room.cut_bottom(screen.narrow() ? 430 : 170, screen.narrow() ? space::snug : space::hair);
    }

    Rect head = room.cut_top(112, space::tight);
    const Rect face = head.cut_left(screen.compact ? 96 : 112, space::snug).fit(1);
    {
      const double changing =
          page.change("look",
                      name_of(player, page.tr) + to_text(player.animal) + to_text(player.colour))
              .progress;
      const Group bouncing{
          page, {.zoom = 1 + page.lively(0.1 * ui::hump(changing)), .pivot = face.centre()}};
      face_button(page, context_, shown, face, [this](const Player& changed) { change(changed); });
    }
    text_button(page,
                {.id = "name",
                 .rect = head.cut_right(std::clamp(head.w * 0.56, 310.0, 320.0), space::snug)
                             .at_most(320, screen.button),
                 .label = player.name.empty() ? page.tr("Add a name") : page.tr("Another name"),
                 .on_tap = [this] { ask_for_a_name(); },
                 .refusal = player.bot ? page.tr("A computer player has its own name.") : ""},
                "pencil");
    draw_name(page, shown, head, {.size = font::title, .align = Align::Left});

    look_picker(page, room, player, context_.household.roster,
                [this](const Player& changed) { change(changed); });
    characters(page, computers, player);
    footer(page, foot, player);
  }

 private:
  void change(const Player& player) { context_.members().restyle_seat(seat_, player); }

  void ask_for_a_name() {
    const auto take_name = [this](const std::string& name) {
      const household::Household& home = context_.household;
      const std::size_t members = home.roster.members.size();
      const auto refusal = context_.members().seat_by_name(seat_, name);
      if (home.roster.members.size() > members)
        offer_guests_results(context_, home.plan.players.at(seat_).id);
      return refusal;
    };
    context_.show(name_dialog(context_, context_.household.plan.players.at(seat_), take_name));
  }

  void offer_helps(Player player) {
    context_.show(helps_dialog(context_, player.helps, [this, player](const Helps& helps) mutable {
      player.helps = helps;
      change(player);
    }));
  }

  void footer(Page& page, const std::vector<Rect>& places, const Player& player) {
    text_button(page,
                {.id = "family",
                 .rect = places[0],
                 .label = page.tr("Family"),
                 .on_tap = [this] { context_.show(members_dialog(context_, seat_)); },
                 .refusal = context_.household.roster.members.empty()
                                ? page.tr("Add a name, and it will be here next time.")
                                : ""},
                "people");
    // What evens out a game is a person's assists, and a computer player's strength.
    const auto even_out = [this, player] {
      if (!player.bot) return offer_helps(player);
      context_.show(strength_dialog(context_, seat_));
    };
    text_button(page,
                {.id = "helps",
                 .rect = places[1],
                 .label = player.bot ? page.tr("Strength") : page.tr("Assists"),
                 .on_tap = even_out,
                 .value = player.bot ? std::to_string(strength_of(player)) : ""},
                player.bot ? "dial" : "lifebuoy");
    done_button(page, places[2]);
  }

  void characters(Page& page, Rect room, const Player& player) {
    const double gap = page.screen.gap;
    const ui::TextStyle caption{.size = font::caption, .colour = theme::mist};
    Rect ages = room.w > 3 * room.h ? room.cut_left(room.w * 0.365, space::usual)
                                    : room.cut_top(room.h / 2, gap);
    page.label("age", page.tr("How old are you?"), ages.cut_top(36, space::hair), caption);
    age_tiles(page, grid(ages, 3, 3, space::tight), player, Role::Button,
              [this](const Player& aged) { change(aged); });
    page.label("computer", page.tr("Or let the computer play"), room.cut_top(36, space::hair),
               caption);
    const int count = count_of(level_names) + 1;
    const auto places = grid(room, count, count, space::hair);
    my_match_tile(page, places.back(), player.is_my_match);
    for (int rank = 0; rank < count_of(level_names); ++rank) {
      const auto level = static_cast<Level>(rank);
      const bool is_seated = player.bot == level && !player.is_my_match;
      Rect inside = places[rank]
                        .inset(space::hair, space::tight)
                        .at_most(places[rank].w, places[rank].w + 26);
      const Group touched{
          page,
          tile(page, {.id = to_text(level),
                      .rect = places[rank],
                      .label = name_of(level, page.tr),
                      .on_tap = [this, level] { context_.members().seat_computer(seat_, level); },
                      .checked = is_seated})};
      const Rect stars =
          inside.cut_bottom(26).at_most(std::min(28.0, inside.w / 4) * (rank + 1), 26);
      for (const Rect& star : grid(stars, rank + 1, rank + 1, 0))
        page.sprite("effects/star", star.fit(1));
      page.sprite("characters/" + to_text(level), inside.fit(1));
      tick(page, Rect::around(places[rank].at(1, 0) + Vec{-10, 10}, 36),
           page.fade(to_text(level) + "/lit", is_seated));
    }
  }

  void my_match_tile(Page& page, const Rect& rect, bool is_seated) {
    const auto seat_him = [this] {
      context_.members().seat_my_match(seat_);
      context_.show(strength_dialog(context_, seat_));
    };
    const Group touched{page, tile(page, {.id = "my-match",
                                          .rect = rect,
                                          .label = page.tr("My match"),
                                          .on_tap = seat_him,
                                          .checked = is_seated})};
    page.sprite("characters/match", rect.inset(space::tight).fit(1));
    tick(page, Rect::around(rect.at(1, 0) + Vec{-10, 10}, 36),
         page.fade("my-match/lit", is_seated));
  }

  Seat seat_;
};

class MembersDialog : public Dialog {
 public:
  MembersDialog(Context& context, Seat seat) : Dialog{context, "members"}, seat_{seat} {}

  void build(Page& page) override {
    const auto& members = context_.household.roster.members;
    const auto shown = members_on(sheet_, count_of(members), 15);
    const bool has_more = count_of(shown) < count_of(members);
    const int count = has_more ? 16 : count_of(shown) + 1;
    const int columns = page.screen.low()                       ? std::clamp(count, 4, 6)
                        : count > 6 && page.screen.area.w > 700 ? 4
                                                                : 3;
    const int rows = (count + columns - 1) / columns;
    const Rect room = frame(page, {{760, std::min(150.0 + rows * 200, 776.0)}, 160.0 + rows * 200},
                            page.tr("Who is playing?"));
    const auto places = grid(room, count, columns, page.screen.gap);
    for (const int index : shown)
      offer(page, "member-" + std::to_string(index), places[index - shown.front()],
            members[index].player);
    offer(page, "guest", places[shown.size()], context_.members().guest_for(seat_));
    if (has_more) more_tile(page, places.back(), [this] { ++sheet_; });
    close_button(page);
  }

 private:
  void offer(Page& page, std::string id, const Rect& rect, const Player& player) {
    const Player& seated = context_.household.plan.players.at(seat_);
    member_tile(page,
                {.id = std::move(id),
                 .rect = rect,
                 .label = player.id.empty() ? page.tr("A guest") : player.name,
                 .on_tap = [this, member = player.id] { sit(member); },
                 .checked = !seated.bot && seated.id == player.id},
                player);
  }

  void sit(const std::string& member_id) {
    if (member_id.empty()) {
      context_.members().seat_guest(seat_);
    } else {
      context_.members().seat_member(seat_, member_id);
    }
    context_.close();
  }

  Seat seat_;
  int sheet_ = 0;
};

}  // namespace

ScenePtr player_dialog(Context& context, Seat seat) {
  return std::make_unique<PlayerDialog>(context, seat);
}

ScenePtr members_dialog(Context& context, Seat seat) {
  return std::make_unique<MembersDialog>(context, seat);
}

}  // namespace pyramides::scenes
