#include "scenes/online/entrances.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// What the host can do with a seat. The one after the last is a new one.
class SeatDialog : public Dialog {
 public:
  SeatDialog(Context& context, Seat seat) : Dialog{context, "shared-seat"}, seat_{seat} {}

  void build(Page& page) override {
    const Company& company = *visit_->company();
    const bool is_new = seat_ >= count_of(company.seats);
    const bool is_taken = !is_new && company.seats[seat_];
    Rect room = frame(
        page, {{780, 640}, 900},
        is_taken ? page.tr("{name}’s seat", {{"name", name_of(*company.seats[seat_], page.tr)}})
                 : page.tr("Who sits here?"));
    close_button(page);
    const int levels = count_of(level_names);
    const auto computers = grid(room.cut_bottom(room.h * 0.46, space::usual), levels,
                                page.screen.narrow() ? 2 : levels, space::tight);
    const auto places = grid(room, 3, 3, space::tight);

    icon_tile(page,
              {.id = "free",
               .rect = places[0],
               .label = page.tr("For another device"),
               .on_tap = [this] { give_to(std::nullopt); }},
              "devices");
    const bool would_peek = company.turn && company.choice.hides_hands();
    icon_tile(page,
              {.id = "here",
               .rect = places[1],
               .label = page.tr("Somebody here"),
               .on_tap = [this] { ask_who(); },
               .refusal = would_peek ? page.tr("Finish this game first.") : ""},
              "person");
    const bool is_needed = is_new || count_of(company.seats) <= company.choice.fewest_seats();
    icon_tile(page,
              {.id = "remove",
               .rect = places[2],
               .label = page.tr("Remove the seat"),
               .on_tap =
                   [this] {
                     visit_->remove_seat(seat_);
                     context_.close();
                   },
               .refusal = company.turn ? page.tr("Finish this game first.")
                          : is_needed  ? page.tr("This game needs all of its seats.")
                                       : ""},
              "minus");
    for (int level = 0; level < levels; ++level)
      computer_tile(page, static_cast<Level>(level), computers[level]);
  }

 private:
  static void icon_tile(Page& page, const Node& node, std::string_view icon) {
    const Group touched{page, tile(page, node)};
    Rect room = node.rect.inset(space::tight);
    page.text(node.label, room.cut_bottom(std::min(room.h * 0.45, 104.0)),
              {.size = font::detail, .colour = node.enabled() ? theme::cream : theme::mist});
    page.icon(icon, room.fit(1).scaled(0.8), node.enabled() ? theme::pale_gold : theme::dusk);
  }

  void computer_tile(Page& page, Level level, const Rect& rect) {
    Player computer = usual_player(seat_);
    computer.bot = level;
    const Group touched{page, tile(page, {.id = to_text(level),
                                          .rect = rect,
                                          .label = name_of(level, page.tr),
                                          .on_tap = [this, computer] { give_to(computer); }})};
    Rect room = rect.inset(space::tight);
    page.text(name_of(level, page.tr), room.cut_bottom(40), {.size = font::detail});
    draw_avatar(page, computer, room.fit(1));
  }

  void give_to(const std::optional<Player>& player) {
    visit_->reseat(seat_, player);
    context_.close();
  }

  void ask_who() {
    std::vector<Player> seated;
    for (const auto& player : visit_->company()->seats) {
      if (player) seated.push_back(*player);
    }
    context_.show(who_dialog(context_, {context_.tr("Who sits here?"), context_.tr("Done"), false,
                                        seated, [this](const auto& chosen) {
                                          context_.close();
                                          give_to(chosen.front());
                                        }}));
  }

  VisitPtr visit_ = context_.online->visit();
  Seat seat_;
};

}  // namespace

ScenePtr shared_seat_dialog(Context& context, Seat seat) {
  return std::make_unique<SeatDialog>(context, seat);
}

}  // namespace pyramides::scenes
