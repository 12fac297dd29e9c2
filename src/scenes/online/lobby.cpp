#include "scenes/online/doorstep.hpp"
#include "scenes/online/entrances.hpp"
#include "scenes/online/invitation.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

std::string whereabouts_of(const Player& player, const text::Translator& tr) {
  if (player.bot) return tr("Computer");
  if (player.presence == Presence::Absent) return tr("Not connected");
  return player.is_here() ? tr("On this screen") : tr("Connected");
}

/// A shared table between its games: how to reach it, who is there, and what they will play.
class Lobby : public SubScreen {
 public:
  Lobby(Context& context, bool joins_game, bool is_own)
      : SubScreen{context, "lobby", menu},
        visit_{context.online->visit()},
        left_game_{joins_game ? nullptr : visit_->game()},
        is_own_{is_own} {}

  void advance(double /*seconds*/) override {
    if (visit_->company() != nullptr && !std::exchange(has_told_of_members_, true))
      tell_of_members();
    // Whoever asks for his own table wants its code first, even if a game waits there.
    if (is_own_ && !has_arrived_ && visit_->company() != nullptr) {
      has_arrived_ = visit_->game() || !visit_->company()->turn;
      left_game_ = visit_->game();
    }
    if (const auto game = visit_->game(); game && game != left_game_)
      return context_.show(shared_table(context_));
    const bool has_expired = visit_->line() == Visit::Line::Ended && visit_->company() == nullptr &&
                             visit_->trouble() == household::Trouble::Closed;
    if (has_expired && is_own_) context_.show(new_table(context_, {}));
  }

  [[nodiscard]] Activity activity() const override {
    return visit_->line() == Visit::Line::Connecting ? Activity::Playing : Activity::Resting;
  }

  void build(Page& page) override {
    const ui::Screen& screen = page.screen;
    Rect room = frame(page, page.tr("The table"), 2);
    if (visit_->company() == nullptr || visit_->line() == Visit::Line::Ended)
      return doorstep(page, context_, *visit_, room);
    const Company& company = *visit_->company();
    leave_button(page, company);
    invitation_.build(page, context_, *visit_,
                      screen.portrait
                          ? room.cut_top(screen.narrow() ? 410 : 490, space::usual)
                          : room.cut_left(screen.low() ? room.w * 0.47 : 440, space::usual));
    game_row(page, company, room.cut_top(screen.button, screen.gap));
    last_row(page, company, room.cut_bottom(screen.main_button, screen.gap));

    const int seats = count_of(company.seats);
    const bool can_grow = company.is_host && !company.turn && seats < company.choice.seat_limit();
    const int count = seats + (can_grow ? 1 : 0);
    const int columns = count == 4 ? 2 : std::min(count, 3);
    const auto places =
        grid(room.at_most(room.w, count > columns ? 440 : 280), count, columns, space::tight);
    for (Seat seat = 0; seat < seats; ++seat) seat_tile(page, company, seat, places[seat]);
    if (!can_grow) return;
    add_tile(page,
             {.id = "add-seat",
              .rect = places.back(),
              .label = page.tr("Add a player"),
              .on_tap = [this, seats] { context_.show(shared_seat_dialog(context_, seats)); }});
  }

 private:
  /// A member's name, animal or helps may have changed since he sat down. His colour is the
  /// table's.
  void tell_of_members() {
    for (const Seat seat : visit_->company()->own_seats()) {
      const Player& seated = *visit_->company()->seats[seat];
      const household::Member* member = context_.household.roster.find(seated.id);
      if (member == nullptr) continue;
      const Player& now = member->player;
      if (std::tie(now.name, now.animal, now.helps) !=
          std::tie(seated.name, seated.animal, seated.helps))
        visit_->reseat(seat, now);
    }
  }

  void leave_button(Page& page, const Company& company) {
    const std::string question = company.is_host ? page.tr("Close this table for everybody?")
                                                 : page.tr("Give up your place at this table?");
    const auto give_up = [this] {
      visit_->give_up();
      leave();
    };
    icon_button(
        page,
        {.id = "give-up",
         .rect = corner_button(page.screen, 1),
         .label = company.is_host ? page.tr("Close the table") : page.tr("Leave the table"),
         .on_tap = [this, question,
                    give_up] { context_.show(delete_dialog(context_, question, give_up)); }},
        "trash");
  }

  /// The host changes the game, and the others read its rules.
  void tap_game() {
    const Company& company = *visit_->company();
    if (!company.is_host)
      return context_.show(
          rules_dialog(context_, household::plan_of(company.choice, company.seats)));
    if (!company.turn) return context_.show(choice_scene(context_));
    context_.show(delete_dialog(context_, context_.tr("Stop this game for everybody?"),
                                [this] { visit_->abandon(); }));
  }

  void ask_for_a_seat() {
    context_.show(knocking_dialog(context_, visit_->server(), visit_->code()));
  }

  void game_row(Page& page, const Company& company, Rect row) {
    if (company.watchers > 0) {
      Rect sign = row.cut_right(row.h * 1.6, page.screen.gap);
      page.describe("watchers", sign,
                    page.tr.plural("{n} watcher", "{n} watchers", company.watchers));
      plaque(page, sign, 0);
      sign = sign.inset(space::snug);
      page.icon("eye", sign.cut_left(sign.h).scaled(0.8), theme::cream);
      page.text(std::to_string(company.watchers), sign, {});
    }
    const GameKind game = company.choice.game();
    const Node node{.id = "game", .rect = row, .label = entry_of(game).title(), .on_tap = [this] {
                      tap_game();
                    }};
    const Group touched{page, page.control(node)};
    plaque(page, row, 0);
    Rect room = row.inset(space::usual, space::tight);
    page.sprite("brand/" + to_text(game), room.cut_left(room.h * 4 / 3, space::snug));
    page.icon(company.is_host ? "pencil" : "book", room.cut_right(room.h).scaled(0.7),
              theme::pale_gold);
    page.text(node.label, room, {.size = font::heading, .align = Align::Left});
  }

  void last_row(Page& page, const Company& company, Rect row) {
    const bool is_up = visit_->line() == Visit::Line::Up;
    if (is_up && !company.is_host && company.own_seats().empty()) {
      text_button(page,
                  {.id = "ask",
                   .rect = row.cut_left(row.w * 0.42, page.screen.gap),
                   .label = page.tr("Play too"),
                   .on_tap = [this] { ask_for_a_seat(); }},
                  "chair");
    }
    if (!is_up || (!company.is_host && !visit_->game())) {
      const std::string words = !is_up ? page.tr("The connection is lost. I keep trying…")
                                : company.host_is_absent ? page.tr("The host is not connected.")
                                                         : page.tr("The host will start the game.");
      page.panel(row, theme::parchment);
      page.announce(words);
      return page.label("status", words, row.inset(space::wide, space::tight),
                        {.colour = theme::ink});
    }
    Node node{
        .id = "play", .rect = row.at_most(520, row.h), .label = page.tr("Play"), .on_tap = [this] {
          visit_->start();
        }};
    if (!company.free_seats().empty())
      node.refusal = page.tr("A seat is free. Wait for a knock, or tap the seat.");
    if (company.turn) node.refusal = ui::too_early(page.tr);
    if (visit_->game()) {
      node = {.id = "continue", .rect = node.rect, .label = page.tr("Continue"), .on_tap = [this] {
                left_game_.reset();
              }};
    }
    gold_button(page, node, "play");
  }

  void seat_tile(Page& page, const Company& company, Seat seat, const Rect& rect) {
    const std::optional<Player>& player = company.seats[seat];
    const Node node{.id = "seat-" + std::to_string(seat),
                    .rect = rect,
                    .label = player ? name_of(*player, page.tr) : page.tr("Free seat"),
                    .on_tap =
                        [this, seat, is_host = company.is_host] {
                          is_host ? context_.show(shared_seat_dialog(context_, seat))
                                  : ask_for_a_seat();
                        },
                    .refusal = company.is_host || company.own_seats().empty()
                                   ? ""
                                   : page.tr("Only the host can change that."),
                    .value = player ? whereabouts_of(*player, page.tr) : ""};
    const Group touched{page, page.control(node)};
    plaque(page, rect, company.turn == seat ? 1 : 0);
    Rect room = rect.inset(space::tight);
    if (room.h > 170 && room.w > 7 * page.least_text())
      page.text(node.value, room.cut_bottom(34), {.size = font::caption, .colour = theme::mist});
    const Rect name = room.cut_bottom(40);
    const Rect face = room.at_most(170, 170).fit(1);
    if (!player) {
      page.text(node.label, name, {.size = font::detail});
      return page.icon("chair", face.scaled(0.8), theme::mist);
    }
    draw_name(page, *player, name, {.size = font::detail});
    draw_avatar(page, *player, face);
    if (player->presence != Presence::Away) return;
    const Rect sign = Rect::around(face.at(0.88, 0.2), std::max(36.0, face.w * 0.34));
    page.panel(sign, theme::edged(theme::flat(theme::night), theme::turquoise, 3));
    page.icon("devices", sign.scaled(0.66), theme::cream);
  }

  VisitPtr visit_;
  /// The game from which the screen has come here.
  std::shared_ptr<household::SharedGame> left_game_;
  /// It is the table of "Play on other devices", which is opened anew if it has expired.
  bool is_own_;
  bool has_arrived_ = false;
  bool has_told_of_members_ = false;
  InvitationCard invitation_;
};

}  // namespace

ScenePtr lobby(Context& context, bool joins_game) {
  return std::make_unique<Lobby>(context, joins_game, false);
}

ScenePtr own_table(Context& context) {
  for (const household::KnownTable& table : context.household.outings.tables) {
    if (!table.is_host || table.server) continue;
    context.online->resume(table);
    return std::make_unique<Lobby>(context, true, true);
  }
  return new_table(context, {});
}

}  // namespace pyramides::scenes
