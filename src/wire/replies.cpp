#include "wire/replies.hpp"

#include "format/pieces.hpp"

namespace pyramides::wire {
namespace {

using format::FormatError;

constexpr std::array<std::string_view, 3> presence_names{"here", "away", "absent"};

Json encode_knock(const Knock& knock) {
  return {{"id", knock.id}, {"players", encode_people(knock.players)}};
}

Company read_company(const Fields& fields) {
  Company company{.seats = read_seats(fields.get("seats"))};
  const int seats = count_of(company.seats);
  company.choice = read_choice(fields, seats);
  const auto presences =
      format::read_list(fields.get("presence"), "presence", seats, seats, [](const Json& item) {
        return notation::named<Presence>(format::as_text(item, "presence"), presence_names,
                                         "presence");
      });
  for (Seat seat = 0; seat < seats; ++seat) {
    if (company.seats[seat]) company.seats[seat]->presence = presences[seat];
  }
  company.watchers = fields.count("watchers");
  company.is_host = fields.flag("host");
  company.host_is_absent = fields.flag("host_is_absent");
  company.revision = fields.count("revision", last_revision);
  company.dealt = fields.count("dealt", company.revision);
  if (fields.has("turn")) company.turn = format::read_seat(fields, "turn", seats);
  company.knocks =
      format::read_list(fields.get("knocks"), "knocks", 0, most_knocks, [](const Json& item) {
        const Fields knock{item, "a knock"};
        return Knock{knock.count("id"), read_people(knock.get("players"))};
      });
  return company;
}

Dealt read_dealt(const Fields& fields) {
  Dealt dealt;
  for (const auto& player : read_seats(fields.get("seats"))) {
    if (!player) throw FormatError{"a game has no free seat"};
    dealt.seats.push_back(*player);
  }
  const int seats = count_of(dealt.seats);
  dealt.choice = read_choice(fields, seats);
  dealt.own_seats = fields.counts("own_seats", seats - 1);
  if (std::adjacent_find(dealt.own_seats.begin(), dealt.own_seats.end(), std::greater_equal<>{}) !=
      dealt.own_seats.end())
    throw FormatError{"own_seats must rise"};
  if (dealt.choice.return_match && fields.has("first_leg"))
    dealt.first_leg = format::read_scores(fields, "first_leg", seats, format::largest_count / 4);
  return dealt;
}

Update read_update(Json message) {
  const Fields fields{message, "an update"};
  Update update{fields.between("revision", 1, last_revision)};
  if (fields.has("game")) {
    update.dealt = read_dealt({fields.get("game"), "game"});
  } else if (!fields.flag("undo")) {
    update.actions = read_actions(fields);
  }
  update.message = std::move(message);
  return update;
}

}  // namespace

Reply read_reply(const std::string& text) {
  if (text.size() > format::most_bytes) throw FormatError{"the message is over 1 MB long"};
  Json message = format::parse_line(text);
  const Fields fields{message, "a message"};
  const std::string type = fields.text("type");
  if (type == "update") return read_update(std::move(message));
  if (type == "table") return read_company(fields);
  if (type == "welcome") {
    return Welcome{read_code(fields), read_token(fields), fields.counts("seats", most_seats - 1),
                   fields.count("since", last_revision)};
  }
  if (type == "refused") {
    return Refused{notation::named<Reason>(fields.text("reason"), reason_names, "reason"),
                   notation::printable(fields.text("error")),
                   fields.has("about") ? fields.text("about") : ""};
  }
  if (type == "said" && contains(referee::saying_names, fields.text("what"))) {
    Said said{notation::named<Saying>(fields.text("what"), referee::saying_names, "saying")};
    if (fields.has("seat")) said.seat = format::read_seat(fields, "seat", most_seats);
    return said;
  }
  if (type == "replaced") return Replaced{};
  return Pong{};
}

std::string write_reply(const Welcome& welcome) {
  return to_line({{"type", "welcome"},
                  {"code", welcome.code},
                  {"token", welcome.token},
                  {"seats", welcome.seats},
                  {"since", welcome.since}});
}

std::string write_reply(const Company& company) {
  Json message{{"type", "table"},
               {"seats", encode_seats(company.seats)},
               {"watchers", company.watchers},
               {"host", company.is_host},
               {"host_is_absent", company.host_is_absent},
               {"revision", company.revision},
               {"dealt", company.dealt},
               {"knocks", Json::array()}};
  write_choice(company.choice, message);
  for (const auto& player : company.seats) {
    const Presence presence = player ? player->presence : Presence::Absent;
    message["presence"].push_back(presence_names.at(static_cast<int>(presence)));
  }
  if (company.turn) message["turn"] = *company.turn;
  for (const Knock& knock : company.knocks) message["knocks"].push_back(encode_knock(knock));
  return to_line(message);
}

std::string write_reply(const Knock& knock) {
  Json message{{"type", "knock"}};
  message.update(encode_knock(knock));
  return to_line(message);
}

std::string write_reply(const Refused& refused) {
  Json message{{"type", "refused"},
               {"reason", reason_names.at(static_cast<int>(refused.reason))},
               {"error", refused.error}};
  if (!refused.about.empty()) message["about"] = refused.about;
  return to_line(message);
}

std::string write_reply(const Said& said) {
  Json message{{"type", "said"}, {"what", to_text(said.what)}};
  if (said.seat) message["seat"] = *said.seat;
  return to_line(message);
}

std::string write_reply(Replaced /*replaced*/) { return R"({"type":"replaced"})"; }

std::string write_reply(Pong /*pong*/) { return R"({"type":"pong"})"; }

Json encode(const Dealt& dealt) {
  Json game{{"seats", encode_people(dealt.seats)}, {"own_seats", dealt.own_seats}};
  write_choice(dealt.choice, game);
  if (!dealt.first_leg.empty()) game["first_leg"] = dealt.first_leg;
  return game;
}

}  // namespace pyramides::wire
