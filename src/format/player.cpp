#include "format/player.hpp"

#include "format/fields.hpp"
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

std::string word_in(const Fields& fields, const std::string& name) {
  return text::folded(text::trimmed(fields.text(name)));
}

Helps read_helps(const Fields& fields) {
  fields.allow_only({"guided", "long_look", "glimpses"});
  return {fields.flag("guided"), fields.flag("long_look"), fields.count("glimpses", most_glimpses)};
}

}  // namespace

Player read_player(const Json& value, Player usual) {
  const Fields fields{value, "a player"};
  fields.allow_only({"computer", "name", "animal", "colour", "helps", "id", "age", "little_path",
                     "strength", "my_match"});
  usual.id = fields.id();
  if (fields.has("computer"))
    usual.bot = notation::named<Level>(fields.text("computer"), level_names, "level");
  usual.is_my_match = fields.flag("my_match");
  if (!usual.bot && (fields.has("strength") || usual.is_my_match))
    throw FormatError{"only a computer player has a strength"};
  if (fields.has("strength"))
    usual = with_strength(usual, fields.between("strength", 0, full_strength));
  if (fields.has("name")) usual.name = read_name(fields);
  if (fields.has("animal"))
    usual.animal = notation::named<Animal>(word_in(fields, "animal"), all_animal_names, "animal");
  if (fields.has("colour"))
    usual.colour = notation::named<SeatColour>(word_in(fields, "colour"), colour_names, "colour");
  if (fields.has("helps")) usual.helps = read_helps({fields.get("helps"), "helps"});
  if (fields.has("age")) usual.age = notation::named<Age>(word_in(fields, "age"), age_names, "age");
  usual.little_path = fields.flag("little_path");
  return usual;
}

Json encode(const Player& player) {
  Json fields = Json::object();
  if (!player.id.empty()) fields["id"] = player.id;
  if (player.bot) fields["computer"] = names(*player.bot);
  if (player.bot && player.strength) fields["strength"] = *player.strength;
  if (player.bot && player.is_my_match) fields["my_match"] = true;
  if (!player.name.empty()) fields["name"] = player.name;
  fields["animal"] = names(player.animal);
  fields["colour"] = names(player.colour);
  if (const Helps& helps = player.helps; helps != Helps{}) {
    fields["helps"] = {
        {"guided", helps.guided}, {"long_look", helps.long_look}, {"glimpses", helps.glimpses}};
  }
  if (player.age) fields["age"] = names(*player.age);
  if (player.little_path) fields["little_path"] = true;
  return fields;
}

}  // namespace pyramides::format
