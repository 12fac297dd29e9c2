// A room's sockets, and its provisional changes.
#include "room/room.hpp"

namespace pyramides::room {
namespace {

constexpr Time lifetime = 30 * day;
constexpr Time patience_of_a_knock = 15 * minute;

template <class Request, class... Requests>
constexpr bool is_one_of = (std::is_same_v<Request, Requests> || ...);

}  // namespace

Room::Room(RoomId id, Desk& desk, Ledger ledger)
    : id_{id}, desk_{desk}, ledger_{std::move(ledger)} {
  const auto& chapters = ledger_.heading->chapters;
  if (!chapters.empty() && ledger_.revision < chapters.back().dealt)
    throw std::invalid_argument{"steps are missing"};
  read_to_the_end();
}

void Room::read_to_the_end() {
  game_.reset();
  readings_.clear();
  if (!heading() || heading()->chapters.empty()) return;
  game_.emplace(ledger_, ledger_.revision);
  while (game_->revision() < ledger_.revision) game_->advance(ledger_);
}

void Room::handle(Socket socket, const wire::Request& request) {
  const Guest* sender = guest_at(socket);
  if (sender == nullptr) {
    if (std::holds_alternative<wire::Ping>(request))
      return send(socket, wire::write_reply(wire::Pong{}));
    throw Refusal{Reason::Forbidden, "the host has not let this device in yet"};
  }
  remember(socket);
  std::visit(
      [this, guest = *sender]<class Kind>(const Kind& message) {
        using namespace wire;
        if constexpr (is_one_of<Kind, Open, Join, Resume>) {
          throw Refusal{Reason::Forbidden, "this socket is at a table already"};
        } else {
          if (is_one_of<Kind, Admit, TurnAway, RemoveSeat, Choose, Start, Abandon> &&
              guest.device != host)
            throw Refusal{Reason::Forbidden, "only the host may do that"};
          on(guest, message);
        }
      },
      request);
}

void Room::part_with(Socket socket) {
  const auto is_his = [socket](const auto& somebody) { return somebody.socket == socket; };
  remember();
  std::erase_if(before_->guests, is_his);
  std::erase_if(before_->callers, is_his);
  readings_.erase(socket);
  if (std::erase_if(guests_, is_his) + std::erase_if(callers_, is_his) > 0) tell_company();
}

bool Room::age() {
  if (heading() && desk_.now - ledger_.last_move >= lifetime)
    close("the table has had no move for 30 days");
  for (const Caller& caller : std::vector{callers_}) {
    if (desk_.now - caller.since < patience_of_a_knock) continue;
    send(caller.socket,
         wire::write_reply(wire::Refused{Reason::Forbidden, "nobody has answered", "join"}), true);
    part_with(caller.socket);
  }
  return before_ != nullptr;
}

void Room::remember(Socket sender) {
  if (!before_) before_ = std::make_unique<Before>(Before{ledger_, guests_, callers_});
  if (sender != 0 && !contains(before_->senders, sender)) before_->senders.push_back(sender);
}

void Room::change(Heading heading) {
  remember();
  before_->has_written = true;
  ready_.clear();
  if (ledger_.heading && !heading.chapters.empty())
    ledger_.steps.erase(0, ledger_.offset_of(heading.chapters.front().dealt));
  ledger_.heading = std::make_shared<const Heading>(std::move(heading));
  desk_.writes.push_back({Write::Kind::Heading, id_, ledger_.first_revision(), ledger_.last_move,
                          write_heading(*ledger_.heading)});
}

void Room::add_step(std::string step) {
  before_->has_written = true;
  ledger_.steps.append(step).append("\n");
  ledger_.last_move = desk_.now;
  desk_.writes.push_back({Write::Kind::Step, id_, ++ledger_.revision, desk_.now, std::move(step)});
}

void Room::close(const std::string& why) {
  remember();
  before_->has_written = true;
  const std::string farewell = wire::write_reply(wire::Refused{Reason::NoSuchTable, why});
  for (const Guest& guest : std::exchange(guests_, {})) send(guest.socket, farewell, true);
  for (const Caller& caller : std::exchange(callers_, {})) send(caller.socket, farewell, true);
  desk_.writes.push_back({Write::Kind::Deletion, id_});
  ledger_ = {};
  read_to_the_end();
}

std::vector<Socket> Room::settle(bool is_stored) {
  constexpr Time rest_after_a_failure = 5 * second;
  const std::unique_ptr<Before> before = std::move(before_);
  if (game_) game_->bout().tidy();
  if (is_stored || !before || !before->has_written) return {};

  std::erase_if(desk_.letters, [this](const Letter& letter) { return letter.from == id_; });
  ledger_ = std::move(before->ledger);
  guests_ = std::move(before->guests);
  callers_ = std::move(before->callers);
  for (Guest& guest : guests_) guest.has_mail = false;
  read_to_the_end();
  ticket_.reset();
  thinks_again_at_ = desk_.now + rest_after_a_failure;
  tell_company();
  return std::move(before->senders);
}

void Room::send(Socket socket, std::string text, bool is_last) {
  desk_.letters.push_back({socket, std::move(text), is_last, id_});
}

/// A game that has used up its actions is abandoned too.
std::optional<Seat> Room::turn() const {
  const bool goes_on =
      game_ && actions() < wire::most_actions && !heading()->chapters.back().is_abandoned;
  return goes_on ? game_->bout().turn() : std::nullopt;
}

const Room::Guest* Room::guest_at(Socket socket) const {
  const auto found = std::find_if(guests_.begin(), guests_.end(),
                                  [socket](const Guest& guest) { return guest.socket == socket; });
  return found != guests_.end() ? &*found : nullptr;
}

bool Room::is_connected(Device device) const {
  return std::any_of(guests_.begin(), guests_.end(),
                     [device](const Guest& guest) { return guest.device == device; });
}

bool Room::knows(Socket socket) const {
  return guest_at(socket) != nullptr ||
         std::any_of(callers_.begin(), callers_.end(),
                     [socket](const Caller& caller) { return caller.socket == socket; });
}

}  // namespace pyramides::room
