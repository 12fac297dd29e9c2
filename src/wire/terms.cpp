#include "wire/terms.hpp"

#include "format/pieces.hpp"
#include "format/record.hpp"

namespace pyramides::wire {

using format::FormatError;

Choice read_choice(const Fields& fields, int seats) {
  Json options = fields.get("options");
  const Fields request{options, "options"};
  for (const std::string name : {"players", "seed", "setup"}) {
    if (request.has(name)) throw FormatError{"a shared table takes no option '" + name + "'"};
  }
  options["players"] = seats;
  return with_game(format::read_game(request, request), [&]<Game G>(G /*game*/) {
    const bool return_match = fields.flag("return_match");
    if (return_match && (!G::has_return_match || seats != 2))
      throw FormatError{format::lacks_return_match};
    return Choice{format::Codec<G>::read_new(request).options(), return_match};
  });
}

void write_choice(const Choice& choice, Json& message) {
  Json options{{"game", to_text(family_of(choice.game()))}};
  options.update(
      std::visit([](const auto& chosen) { return format::encode(chosen); }, choice.options));
  options.erase("players");
  message["options"] = std::move(options);
  if (choice.return_match) message["return_match"] = true;
}

Seats read_seats(const Json& list) {
  Seat seat = 0;
  return format::read_list(list, "seats", 1, most_seats, [&seat](const Json& item) {
    const Player usual = usual_player(seat++);
    return item.is_null() ? std::nullopt : std::optional{format::read_player(item, usual)};
  });
}

Json encode_seats(const Seats& seats) {
  Json list = Json::array();
  for (const auto& player : seats) list.push_back(player ? format::encode(*player) : Json{});
  return list;
}

std::vector<Player> read_people(const Json& list) {
  return format::read_list(list, "players", 0, most_seats, [](const Json& item) {
    Player player = format::read_player(item, usual_player(0));
    if (player.bot) throw FormatError{"only the host seats a computer player"};
    return player;
  });
}

Json encode_people(const std::vector<Player>& people) {
  return encode_seats({people.begin(), people.end()});
}

std::vector<std::string> read_actions(const Fields& fields) {
  return format::read_list(fields.get("actions"), "actions", 1, longest_gesture,
                           [](const Json& item) { return format::as_text(item, "each action"); });
}

std::string read_code(const Fields& fields) {
  std::string code = fields.text("code");
  if (!referee::is_code(code)) throw FormatError{"a code is six digits, in a string"};
  return code;
}

std::string read_token(const Fields& fields) {
  std::string token = fields.text("token");
  // The error must not repeat a secret.
  if (token.empty() || token.size() > 4 * token_digits) throw FormatError{"that is not a token"};
  return token;
}

std::string to_line(const Json& message) {
  return message.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace pyramides::wire
