#include "scenes/online/entrances.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// The people of this device who will sit at a shared table.
class WhoDialog : public Dialog {
 public:
  WhoDialog(Context& context, WhoPurpose purpose)
      : Dialog{context, "who"}, purpose_{std::move(purpose)} {
    const auto& members = context.household.roster.members;
    for (const household::Member& member : members) {
      const auto is_him = [&member](const Player& player) { return member.has_id(player.id); };
      if (count_of(offered_) < largest_family &&
          std::none_of(purpose_.seated.begin(), purpose_.seated.end(), is_him))
        offered_.push_back(member.player);
    }
    // A host who has chosen nothing is the first animal, so guests are offered the others.
    for (int look = 1; count_of(offered_) < looks - 1; ++look) {
      if (context.household.roster.lookalike(usual_player(look)) == nullptr || look >= looks)
        offered_.push_back(usual_player(look));
    }
  }

  void build(Page& page) override {
    Rect room = frame(page, {{780, 720}, 1040}, purpose_.title);
    page.announce(purpose_.title + " " + page.tr("Tap your face."));
    close_button(page);
    buttons(page, room.cut_bottom(page.screen.main_button, space::usual));
    const auto places = best_grid(room, count_of(offered_) + 1, 1.05, space::tight);
    for (int index = 0; index < count_of(offered_); ++index) face_tile(page, index, places[index]);
    add_tile(page, {.id = "new-name",
                    .rect = places.back(),
                    .label = page.tr("My name"),
                    .on_tap = [this] { ask_for_name(); }});
  }

 private:
  void buttons(Page& page, Rect row) {
    const ui::Refusal nobody = chosen_.empty() ? page.tr("Tap your face.") : "";
    icon_button(page,
                {.id = "helps",
                 .rect = Rect::around(row.cut_left(page.screen.touch, page.screen.gap).centre(),
                                      page.screen.touch),
                 .label = page.tr("Assists"),
                 .on_tap = [this] { edit_helps(chosen_.back()); },
                 .refusal = nobody},
                "lifebuoy");
    if (purpose_.is_a_knock) {
      text_button(page,
                  {.id = "watch",
                   .rect = row.cut_left(row.w * 0.47, page.screen.gap),
                   .label = page.tr("Watch"),
                   .on_tap = [this] { purpose_.on_chosen({}); }},
                  "eye");
    }
    gold_button(page,
                {.id = "done",
                 .rect = row,
                 .label = purpose_.button,
                 .on_tap = [this] { finish(); },
                 .refusal = nobody},
                purpose_.is_a_knock ? "door" : "check");
  }

  void face_tile(Page& page, int index, const Rect& rect) {
    const Player& player = offered_[index];
    const bool is_chosen = contains(chosen_, index);
    const std::string id = "person-" + std::to_string(index);
    const Group touched{page, tile(page,
                                   {.id = id,
                                    .rect = rect,
                                    .label = name_of(player, page.tr),
                                    .on_tap = [this, index] { pick(index); },
                                    .checked = is_chosen},
                                   18)};
    if (chosen_.empty()) page.invite(id);
    Rect room = rect.inset(space::tight);
    if (has_room_for_name(page, player, room.w))
      draw_name(page, player, room.cut_bottom(38), {.size = font::detail});
    draw_avatar(page, player, room.fit(1), is_chosen);
    tick(page, Rect::around(rect.at(1, 0) + Vec{-16, 16}, 36), page.fade(id + "/tick", is_chosen));
  }

  /// Members can share a device. A child who tries one animal after another is still one child.
  void pick(int index) {
    if (!std::exchange(has_picked_, true)) chosen_.clear();
    const bool is_a_member = !offered_[index].id.empty();
    if (is_a_member && purpose_.is_a_knock && std::erase(chosen_, index) > 0) return;
    std::erase_if(chosen_, [&](int other) {
      return !purpose_.is_a_knock || !is_a_member || offered_[other].id.empty();
    });
    if (count_of(chosen_) < most_seats) chosen_.push_back(index);
  }

  void change(int index, const Player& player) {
    offered_[index] = player;
    if (!player.id.empty()) context_.members().restyle(player);
  }

  void edit_helps(int index) {
    context_.show(helps_dialog(context_, offered_[index].helps, [this, index](const Helps& helps) {
      Player player = offered_[index];
      player.helps = helps;
      change(index, player);
    }));
  }

  /// The new member keeps the guest's face that he has picked. He comes first, and the last guest
  /// on offer makes room for him.
  void ask_for_name() {
    const bool has_a_face = !chosen_.empty() && offered_[chosen_[0]].id.empty();
    const Player face = has_a_face ? offered_[chosen_[0]] : context_.members().newcomer();
    context_.show(name_dialog(context_, face, [this, face](const std::string& typed) {
      const auto refusal = context_.members().add(typed);
      if (refusal) return refusal;
      if (offered_.back().id.empty()) offered_.pop_back();
      Player member = context_.household.roster.members.back().player;
      std::tie(member.animal, member.colour) = std::tie(face.animal, face.colour);
      offered_.insert(offered_.begin(), member);
      change(0, member);
      chosen_ = {0};
      return refusal;
    }));
  }

  /// An age brings its helps.
  void finish() {
    const int first = chosen_.front();
    const auto lead_on = [this] {
      std::vector<Player> players;
      for (const int index : chosen_) players.push_back(offered_[index]);
      purpose_.on_chosen(std::move(players));
    };
    if (offered_[first].age || offered_[first].helps != Helps{}) return lead_on();
    context_.show(age_dialog(context_, offered_[first],
                             [this, first, lead_on](const std::optional<Player>& aged) {
                               if (aged) change(first, *aged);
                               context_.close();
                               lead_on();
                             }));
  }

  WhoPurpose purpose_;
  std::vector<Player> offered_;
  /// Until the first tap, it is only a proposal.
  std::vector<int> chosen_{0};
  bool has_picked_ = false;
};

}  // namespace

ScenePtr who_dialog(Context& context, WhoPurpose purpose) {
  return std::make_unique<WhoDialog>(context, std::move(purpose));
}

}  // namespace pyramides::scenes
