#include "room/heading.hpp"

#include "format/pieces.hpp"
#include "format/record.hpp"
#include "text/fingerprint.hpp"

namespace pyramides::room {
namespace {

using wire::Fields;
using wire::Json;

constexpr format::FileKind room_kind{"pyramides-room", 1};

/// Each device has chosen its faces alone. A guest goes by his animal, so his must be his own too.
Player with_own_face(Player player, const wire::Seats& others) {
  const auto is_taken = [&others](const auto& matches) {
    return std::any_of(others.begin(), others.end(),
                       [&](const auto& other) { return other && matches(*other); });
  };
  const auto has_colour = [&](const Player& other) { return other.colour == player.colour; };
  const auto has_animal = [&](const Player& other) {
    return !other.bot && other.animal == player.animal;
  };
  for (int next = 0; is_taken(has_colour); ++next) player.colour = static_cast<SeatColour>(next);
  for (int next = 0; player.name.empty() && is_taken(has_animal); ++next)
    player.animal = static_cast<Animal>(next);
  return player;
}

std::vector<Device> read_holders(const Fields& fields, int seats) {
  return format::read_scores(fields, "holders", seats, format::largest_count);
}

}  // namespace

std::vector<Seat> seats_of(Device device, const std::vector<Device>& holders) {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < count_of(holders); ++seat) {
    if (holders[seat] == device) seats.push_back(seat);
  }
  return seats;
}

Device Heading::add_device(std::string token_hash) {
  devices[++last_device] = std::move(token_hash);
  return last_device;
}

void Heading::seat(Seat seat, std::optional<Player> player, Device device, bool is_playing) {
  if (seat >= count_of(seats)) {
    if (is_playing) throw Refusal{Reason::Full, "a game under way gets no new seat"};
    if (seat > count_of(seats) || seat >= choice.seat_limit())
      throw Refusal{Reason::Full, "this game has no seat " + std::to_string(seat)};
    seats.emplace_back();
    holders.emplace_back();
    choice.set_seats(count_of(seats));
    goes_on = false;
  }
  seats[seat].reset();
  if (player) seats[seat] = with_own_face(*player, seats);
  holders[seat] = player && !player->bot ? device : no_device;
  if (!is_playing) return;
  chapters.back().holders = holders;
  if (player) chapters.back().record.seats[seat] = *seats[seat];
}

void Heading::remove_seat(Seat seat) {
  if (seat >= count_of(seats)) throw Refusal{Reason::Illegal, "there is no such seat"};
  if (count_of(seats) <= choice.fewest_seats())
    throw Refusal{Reason::Illegal, "this game needs all of its seats"};
  seats.erase(seats.begin() + seat);
  holders.erase(holders.begin() + seat);
  choice.set_seats(count_of(seats));
  goes_on = false;
}

void Heading::deal(int revision, const std::optional<Record>& last, const Desk& desk) {
  if (contains(seats, std::nullopt)) throw Refusal{Reason::Illegal, "a seat is still free"};
  if (goes_on) choice.let_next_seat_start();
  const Entropy& entropy = desk.world.entropy;
  Record record{with_game(choice.game(), [&]<Game G>(G /*game*/) -> AnyMatch {
    const auto& options = std::get<OptionsOf<G>>(choice.options);
    return Match<G>{options, deal_with(options, Rng::drawing_on(entropy))};
  })};
  for (const auto& player : seats) record.seats.push_back(*player);
  record.return_match = choice.return_match;
  record.bot_seed = static_cast<Seed>(entropy());
  record.id = text::in_hex(entropy());
  if (goes_on && last && last->over() && last->awaits_second_leg()) {
    record.first_leg = last->scores();
    record.hints = last->hints;
  }
  goes_on = true;
  if (count_of(chapters) == chapters_kept) chapters.erase(chapters.begin());
  chapters.push_back({revision, std::move(record), holders});
}

Heading read_heading(const std::string& text) {
  const Json document = format::parse_line(text);
  const Fields fields = room_kind.open(document);
  Heading heading{.code = wire::read_code(fields), .seats = wire::read_seats(fields.get("seats"))};
  heading.choice = wire::read_choice(fields, count_of(heading.seats));
  heading.holders = read_holders(fields, count_of(heading.seats));
  for (const Json& item : format::as_list(fields.get("devices"), "devices")) {
    const Fields device{item, "a device"};
    heading.devices[device.count("number")] = device.text("token_hash");
  }
  heading.last_device = fields.count("last_device");
  heading.goes_on = fields.flag("goes_on");
  for (const Json& item : format::as_list(fields.get("games"), "games")) {
    const Fields game{item, "a game"};
    Record record = format::read_record(game.get("record"));
    auto holders = read_holders(game, count_of(record.seats));
    heading.chapters.push_back({game.between("dealt", 1, wire::last_revision), std::move(record),
                                std::move(holders), game.flag("abandoned")});
  }
  return heading;
}

std::string write_heading(const Heading& heading) {
  Json document = room_kind.heading();
  document["code"] = heading.code;
  wire::write_choice(heading.choice, document);
  document["seats"] = wire::encode_seats(heading.seats);
  document["holders"] = heading.holders;
  for (const auto& [number, token_hash] : heading.devices)
    document["devices"].push_back({{"number", number}, {"token_hash", token_hash}});
  document["last_device"] = heading.last_device;
  document["goes_on"] = heading.goes_on;
  document["games"] = Json::array();
  for (const Chapter& chapter : heading.chapters) {
    document["games"].push_back({{"dealt", chapter.dealt},
                                 {"holders", chapter.holders},
                                 {"abandoned", chapter.is_abandoned},
                                 {"record", format::encode(chapter.record)}});
  }
  return wire::to_line(document);
}

}  // namespace pyramides::room
