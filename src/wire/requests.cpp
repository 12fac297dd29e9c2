#include "wire/requests.hpp"

#include "format/pieces.hpp"
#include "format/player.hpp"

namespace pyramides::wire {
namespace {

/// In the order of Request.
constexpr std::array<std::string_view, std::variant_size_v<Request>> request_types{
    "open",  "join", "resume", "admit", "turn-away", "seat", "remove-seat", "choose",
    "start", "play", "hint",   "say",   "leave",     "ping", "abandon",     "ready"};

Request read_greeting(const std::string& type, const Fields& fields) {
  if (!fields.has("protocol") || fields.get("protocol") != protocol)
    throw Refusal{Reason::Version, "this server speaks \"protocol\":" + std::to_string(protocol)};
  if (type == "resume")
    return Resume{read_token(fields), fields.count("since", last_revision), fields.flag("glance")};
  if (type == "join") {
    const bool plays = fields.has("players") && !fields.get("players").is_null();
    return Join{read_code(fields),
                plays ? read_people(fields.get("players")) : std::vector<Player>{}};
  }
  Seats seats = read_seats(fields.get("seats"));
  return Open{read_choice(fields, count_of(seats)), std::move(seats)};
}

Reseat read_reseat(const Fields& fields) {
  const Seat seat = format::read_seat(fields, "seat", most_seats);
  if (fields.get("player").is_null()) return {seat};
  return {seat, format::read_player(fields.get("player"), usual_player(seat))};
}

}  // namespace

Choose choosing(const Choice& choice) {
  Choose request;
  write_choice(choice, request.fields);
  return request;
}

std::string_view type_of(const Request& request) {
  const auto* play = std::get_if<Play>(&request);
  return play != nullptr && play->actions.empty() ? "undo" : request_types.at(request.index());
}

Request read_request(const std::string& text) {
  if (text.size() > longest_request) throw format::FormatError{"the message is over 64 KB long"};
  const Json message = format::parse_line(text);
  const Fields fields{message, "a message"};
  const std::string type = fields.text("type");
  const auto revision = [&] { return fields.between("revision", 0, last_revision); };
  const auto id = [&] { return fields.between("id", 0, format::largest_count); };

  if (type == "play") return Play{revision(), read_actions(fields)};
  if (type == "undo") return Play{revision()};
  if (type == "open" || type == "join" || type == "resume") return read_greeting(type, fields);
  if (type == "admit" && fields.has("seats"))
    return Admit{id(), fields.counts("seats", most_seats - 1)};
  if (type == "admit") return Admit{id()};
  if (type == "turn-away") return TurnAway{id()};
  if (type == "seat") return read_reseat(fields);
  if (type == "remove-seat") return RemoveSeat{format::read_seat(fields, "seat", most_seats)};
  if (type == "choose") return Choose{message};
  if (type == "start") return Start{};
  if (type == "hint") return CountHint{};
  if (type == "say")
    return Say{notation::named<Saying>(fields.text("what"), referee::saying_names, "saying")};
  if (type == "leave") return Leave{};
  if (type == "abandon") return Abandon{};
  if (type == "ready") return Ready{};
  if (type == "ping") return Ping{};
  throw format::FormatError{"unknown type of message " + notation::quoted(type)};
}

std::string write_request(const Request& request) {
  Json message{{"type", type_of(request)}};
  const Cases writer{
      [&](const Open& open) {
        message.update({{"protocol", protocol}, {"seats", encode_seats(open.seats)}});
        write_choice(open.choice, message);
      },
      [&](const Join& join) {
        message.update({{"protocol", protocol},
                        {"code", join.code},
                        {"players", encode_people(join.players)}});
      },
      [&](const Resume& resume) {
        message.update({{"protocol", protocol}, {"token", resume.token}, {"since", resume.since}});
        if (resume.glances) message["glance"] = true;
      },
      [&](const Admit& admit) {
        message["id"] = admit.id;
        if (admit.seats) message["seats"] = *admit.seats;
      },
      [&](const TurnAway& answer) { message["id"] = answer.id; },
      [&](const Reseat& change) {
        message["seat"] = change.seat;
        message["player"] = change.player ? format::encode(*change.player) : Json{};
      },
      [&](const RemoveSeat& change) { message["seat"] = change.seat; },
      [&](const Choose& choose) { message.update(choose.fields); },
      [&](const Play& play) {
        message["revision"] = play.revision;
        if (!play.actions.empty()) message["actions"] = play.actions;
      },
      [&](const Say& say) { message["what"] = to_text(say.what); },
      [](const auto& /*without_fields*/) {}};
  std::visit(writer, request);
  return to_line(message);
}

}  // namespace pyramides::wire
