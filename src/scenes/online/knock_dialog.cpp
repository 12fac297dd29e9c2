#include "scenes/online/words.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/gestures.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// For each player: the absent seat that has his name, or else a free one, or else a new one. None
/// if they do not all fit.
std::vector<Seat> fitting_seats(const Company& company, const std::vector<Player>& players) {
  std::vector<Seat> seats;
  Seat new_seat = count_of(company.seats);
  for (const Player& player : players) {
    std::vector<Seat> open = company.free_seats();
    for (Seat seat = 0; seat < count_of(company.seats); ++seat) {
      const auto& former = company.seats[seat];
      if (former && former->presence == Presence::Absent && former->name == player.name &&
          (!player.name.empty() || former->animal == player.animal))
        open.insert(open.begin(), seat);
    }
    std::erase_if(open, [&seats](Seat seat) { return contains(seats, seat); });
    if (open.empty() && (company.turn || new_seat >= company.choice.seat_limit())) return {};
    seats.push_back(open.empty() ? new_seat++ : open.front());
  }
  return seats;
}

/// The host sees a face, and lets it in or not. It comes unasked, even in the middle of a turn.
class KnockDialog : public Dialog {
 public:
  explicit KnockDialog(Context& context) : Dialog{context, "knock"} {
    context.feedback.sound("duel");
  }

  void advance(double seconds) override {
    age_ += seconds;
    const auto& knocks = visit_->company()->knocks;
    if (visit_->line() != Visit::Line::Up || !contains(knocks, knock_)) context_.close();
  }
  [[nodiscard]] Activity activity() const override {
    return is_guarded() ? Activity::Playing : Activity::Resting;
  }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) visit_->turn_away(knock_.id);
  }

  void build(Page& page) override {
    const Company& company = *visit_->company();
    const std::vector<Seat> seats = fitting_seats(company, knock_.players);
    const std::vector<Seat> others = seats_to_give_away(company, seats);
    Rect room = frame(page, {{740, others.empty() ? 620 : 760.0}, 900}, page.tr("Knock, knock!"));
    const auto answers = cut_answers(page, room);
    text_button(page,
                answer("turn-away", answers[0], page.tr("Not now"),
                       [this] { visit_->turn_away(knock_.id); }),
                "close");
    gold_button(page,
                admission("admit", answers[1],
                          seats.empty() ? page.tr("Let in to watch") : page.tr("Let in"), seats),
                seats.empty() ? "eye" : "door");
    if (!others.empty()) {
      offer_seats(page, company, others,
                  page.screen.low() ? room.cut_right(room.w / 2, space::usual)
                                    : room.cut_bottom(180, space::tight));
    }

    const std::string words = question(company, seats, page.tr);
    page.label("question", words, room.cut_bottom(96, space::hair), {});
    page.announce(page.tr("Knock, knock!") + " " + words);
    if (knock_.players.empty()) return page.sprite("brand/knock", room.fit(4.0 / 3));
    const int count = count_of(knock_.players);
    const auto places =
        grid(room.at_most(count * (room.h + space::usual), room.h), count, count, space::usual);
    for (int index = 0; index < count; ++index)
      draw_avatar(page, knock_.players[index], places[index].fit(1), true);
  }

 private:
  /// A finger that was on its way to the board must not answer.
  [[nodiscard]] bool is_guarded() const { return age_ < 2 * ui::double_tap_seconds; }

  [[nodiscard]] Node answer(std::string id, const Rect& rect, std::string label,
                            std::function<void()> on_tap) const {
    return {.id = std::move(id),
            .rect = rect,
            .label = std::move(label),
            .on_tap = std::move(on_tap),
            .refusal = is_guarded() ? ui::too_early(context_.translator()) : ui::Refusal{}};
  }
  [[nodiscard]] Node admission(std::string id, const Rect& rect, std::string label,
                               const std::vector<Seat>& seats) const {
    return answer(std::move(id), rect, std::move(label),
                  [this, seats] { visit_->admit(knock_.id, seats); });
  }

  [[nodiscard]] std::string question(const Company& company, const std::vector<Seat>& seats,
                                     const text::Translator& tr) const {
    if (knock_.players.empty()) return tr("Somebody would like to watch.");
    const text::Values values{{"name", names_of(knock_.players, tr)}};
    const bool is_back =
        !seats.empty() && seats[0] < count_of(company.seats) && company.seats[seats[0]];
    if (is_back) return tr("{name} is back, and asks for the same seat.", values);
    return tr.plural("{name} would like to play.", "{name} would like to play.",
                     count_of(knock_.players), values);
  }

  /// Those of the absent and of the computer players.
  [[nodiscard]] std::vector<Seat> seats_to_give_away(const Company& company,
                                                     const std::vector<Seat>& fitting) const {
    std::vector<Seat> seats;
    for (Seat seat = 0; knock_.players.size() == 1 && seat < count_of(company.seats); ++seat) {
      const auto& player = company.seats[seat];
      if (player && (player->bot || player->presence == Presence::Absent) &&
          !contains(fitting, seat))
        seats.push_back(seat);
    }
    return seats;
  }

  void offer_seats(Page& page, const Company& company, const std::vector<Seat>& seats,
                   Rect room) const {
    room = room.at_most(room.w, 200);
    page.label("instead", page.tr("Or in the place of:"), room.cut_top(44, space::hair),
               {.size = font::detail});
    const int count = count_of(seats);
    const auto places =
        grid(room.at_most(count * (room.h + space::tight), room.h), count, count, space::tight);
    for (int index = 0; index < count; ++index) {
      const Player& player = *company.seats[seats[index]];
      const Group touched{
          page, tile(page, admission("instead-" + std::to_string(seats[index]), places[index],
                                     name_of(player, page.tr), {seats[index]}))};
      draw_avatar(page, player, places[index].inset(space::tight).fit(1));
    }
  }

  VisitPtr visit_ = context_.online->visit();
  referee::Knock knock_ = visit_->company()->knocks.at(0);
  double age_ = 0;
};

}  // namespace

ScenePtr knock_dialog(Context& context) { return std::make_unique<KnockDialog>(context); }

}  // namespace pyramides::scenes
