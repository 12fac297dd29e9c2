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

template <class Board, class Parse>
Board read_board(const Fields& fields, Parse parse) {
  const Json& cells = as_list(fields.get("board"), "board");
  Board board;
  if (cells.size() != board.size()) {
    throw FormatError{"the board has " + std::to_string(cells.size()) + " cells and needs " +
                      std::to_string(board.size())};
  }
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (!cells[cell].is_null()) board[cell] = parse(as_text(cells[cell], "each treasure of board"));
  }
  return board;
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
  options.errand = fields.flag("errand");
  return options;
}

Json encode(const ramses::Options& options) {
  Json fields{{"rules", names(options.rules)}, {"players", options.players}};
  if (options.target) fields["target"] = *options.target;
  fields["first"] = options.first;
  if (options.errand) fields["errand"] = true;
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
  options.hand = fields.number("hand").value_or(options.hand);
  options.open_pile = fields.flag("open_pile");
  options.first = fields.number("first").value_or(0);
  return options;
}

Json encode(const pyramidsis::Options& options) {
  Json fields{{"players", options.players},
              {"cards", options.cards},
              {"ending", names(options.ending)},
              {"symbols", options.symbols},
              {"level_bonus", options.level_bonus},
              {"open_hands", options.open_hands},
              {"first", options.first}};
  if (options.hand != pyramidsis::hand_size) fields["hand"] = options.hand;
  if (options.open_pile) fields["open_pile"] = true;
  return fields;
}

GameKind read_game(const Fields& fields, const Fields& options) {
  const auto game = notation::named<GameKind>(fields.text("game"), game_names, "game");
  const bool is_grand =
      game == GameKind::Ramses && options.has("rules") && options.text("rules") == "grand";
  return is_grand ? GameKind::Grand : game;
}

grand::Options read_grand_options(const Fields& fields) {
  const grand::Options usual;
  return {fields.number("players").value_or(usual.players),
          fields.number("cards").value_or(usual.cards), fields.flag("sandstorms"),
          fields.number("first").value_or(0)};
}

Json encode(const grand::Options& options) {
  return {{"rules", "grand"},
          {"players", options.players},
          {"cards", options.cards},
          {"sandstorms", options.sandstorms},
          {"first", options.first}};
}

grand::Deal read_grand_deal(const Fields& fields) {
  fields.allow_only({"board", "gap", "pile"});
  if (!fields.has("gap")) throw FormatError{"'gap' is missing"};
  return {read_board<grand::Floor>(fields, grand::parse_treasure), *fields.number("gap"),
          parse_each(fields.get("pile"), "pile", grand::parse_card)};
}

ramses::Deal read_ramses_deal(const Fields& fields, Seed mixing) {
  return {read_board<ramses::Board>(fields, ramses::parse_treasure),
          parse_each(fields.get("pile"), "pile", ramses::parse_card), mixing};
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
    usual.animal =
        notation::named<Animal>(text::folded(fields.text("animal")), animal_names, "animal");
  if (fields.has("colour"))
    usual.colour =
        notation::named<SeatColour>(text::folded(fields.text("colour")), colour_names, "colour");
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
