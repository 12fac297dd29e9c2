#include "format/record.hpp"
#include "rules/notation.hpp"
#include "text/unicode.hpp"

namespace pyramides::format {
namespace {

std::string read_name(const Fields& fields) {
  std::string name{text::trimmed(fields.text("name"))};
  const std::u32string letters = text::letters_of(name);
  if (count_of(letters) > longest_name) {
    throw FormatError{"the name " + notation::quoted(name) + " has over " +
                      std::to_string(longest_name) + " letters"};
  }
  if (std::any_of(letters.begin(), letters.end(), text::is_invisible))
    throw FormatError{"the name " + notation::quoted(name) + " holds a control code"};
  return name;
}

Helps read_helps(const Fields& fields) {
  fields.allow_only({"guided", "long_look", "glimpses"});
  return {fields.flag("guided"), fields.flag("long_look"), fields.count("glimpses", most_glimpses)};
}

}  // namespace

ramses::Options read_ramses_options(const Fields& fields) {
  ramses::Options options;
  if (fields.has("rules")) options.rules = ramses::parse_rules(fields.text("rules"));
  options.players = fields.number("players").value_or(options.players);
  options.target = fields.number("target");
  options.first = fields.number("first").value_or(0);
  return options;
}

Json encode(const ramses::Options& options) {
  Json fields{{"rules", names(options.rules)}, {"players", options.players}};
  if (options.target) fields["target"] = *options.target;
  fields["first"] = options.first;
  return fields;
}

pyramidsis::Options read_pyramidsis_options(const Fields& fields) {
  pyramidsis::Options options;
  options.players = fields.number("players").value_or(options.players);
  options.cards = fields.number("cards").value_or(options.cards);
  if (fields.has("ending")) options.ending = pyramidsis::parse_ending(fields.text("ending"));
  options.symbols = fields.flag("symbols");
  options.level_bonus = fields.flag("level_bonus");
  options.open_hands = fields.flag("open_hands");
  options.first = fields.number("first").value_or(0);
  return options;
}

Json encode(const pyramidsis::Options& options) {
  return {{"players", options.players},
          {"cards", options.cards},
          {"ending", names(options.ending)},
          {"symbols", options.symbols},
          {"level_bonus", options.level_bonus},
          {"open_hands", options.open_hands},
          {"first", options.first}};
}

ramses::Deal read_ramses_deal(const Fields& fields, Seed mixing) {
  const Json& board = as_list(fields.get("board"), "board");
  if (board.size() != ramses::cell_count)
    throw FormatError{"the board has " + std::to_string(board.size()) + " cells and needs 9"};
  ramses::Deal dealt{.pile = parse_each(fields.get("pile"), "pile", ramses::parse_card),
                     .seed = mixing};
  for (ramses::Cell cell = 0; cell < ramses::cell_count; ++cell) {
    if (board[cell].is_null()) continue;
    dealt.board[cell] = ramses::parse_treasure(as_text(board[cell], "each treasure of board"));
  }
  return dealt;
}

pyramidsis::Deal read_pyramidsis_deal(const Fields& fields) {
  fields.allow_only({"hands", "starter", "pile"});
  pyramidsis::Deal dealt;
  for (const Json& hand : as_list(fields.get("hands"), "hands"))
    dealt.hands.push_back(parse_each(hand, "a hand", pyramidsis::parse_card));
  dealt.starter = pyramidsis::parse_card(fields.text("starter"));
  dealt.pile = parse_each(fields.get("pile"), "pile", pyramidsis::parse_card);
  return dealt;
}

Player read_player(const Json& value, Player usual) {
  const Fields fields{value, "a player"};
  fields.allow_only({"computer", "name", "animal", "colour", "helps"});
  if (fields.has("computer"))
    usual.bot = notation::named<Level>(fields.text("computer"), level_names, "level");
  if (fields.has("name")) usual.name = read_name(fields);
  if (fields.has("animal"))
    usual.animal = notation::named<Animal>(fields.text("animal"), animal_names, "animal");
  if (fields.has("colour"))
    usual.colour = notation::named<SeatColour>(fields.text("colour"), colour_names, "colour");
  if (fields.has("helps")) usual.helps = read_helps({fields.get("helps"), "helps"});
  return usual;
}

Json encode(const Player& player) {
  Json fields = Json::object();
  if (player.bot) fields["computer"] = names(*player.bot);
  if (!player.name.empty()) fields["name"] = player.name;
  fields["animal"] = names(player.animal);
  fields["colour"] = names(player.colour);
  if (const Helps& helps = player.helps; helps != Helps{}) {
    fields["helps"] = {
        {"guided", helps.guided}, {"long_look", helps.long_look}, {"glimpses", helps.glimpses}};
  }
  return fields;
}

}  // namespace pyramides::format
