#include "format/record.hpp"

#include "rules/notation.hpp"

namespace pyramides::format {
namespace {

constexpr FileKind game_file{"pyramides-game", 2};
/// A game with none of the fields of version 2 is still written in this, which every release reads.
constexpr FileKind plain_game_file{game_file.format, 1};
/// A run of more slides than any purpose needs is folded, at two or three bytes a slide.
constexpr int longest_plain_run = 16;
constexpr int slides_in_a_fold = 40;
constexpr int highest_score = 200;

template <class Action>
Json encode_actions(const std::vector<Action>& actions) {
  constexpr std::string_view slide = "slide";
  Json entries = Json::array();
  int run = 0;
  for (const Action& action : actions) {
    const std::string words = to_text(action);
    run = words.starts_with(slide) ? run + 1 : 0;
    if (run > longest_plain_run && (run - longest_plain_run) % slides_in_a_fold != 1) {
      entries.back().get_ref<std::string&>() += words.substr(slide.size());
    } else {
      entries.push_back(words);
    }
  }
  return entries;
}

/// "slide 1 0" is "slide 1", then "slide 0".
std::vector<std::string> unfolded(const std::string& entry) {
  const auto words = notation::words(entry);
  if (words.size() <= 2 || words.front() != "slide") return {entry};
  std::vector<std::string> slides;
  for (std::size_t at = 1; at < words.size(); ++at)
    slides.push_back("slide " + std::string{words[at]});
  return slides;
}

template <Game G>
Match<G> replayed(Match<G> match, const Json& actions) {
  for (const Json& entry : as_list(actions, "actions")) {
    try {
      for (const std::string& action : unfolded(as_text(entry, "it")))
        match.play(G::parse_action(action));
    } catch (const std::invalid_argument& error) {
      throw FormatError{"action " + std::to_string(match.actions().size() + 1) + ": " +
                        error.what()};
    }
  }
  return match;
}

AnyMatch read_match(const Fields& record) {
  const Fields options{record.get("options"), "options"};
  const Fields dealt{record.get("deal"), "deal"};
  return with_game(read_game(record, options), [&]<Game G>(G /*game*/) -> AnyMatch {
    Match<G> match = Codec<G>::read_start(options, dealt);
    return replayed(std::move(match), record.get("actions"));
  });
}

void read_return_match(const Fields& fields, Record& record) {
  record.return_match = fields.flag("return_match");
  const bool may_return =
      with_game(record.game(), []<Game G>(G /*game*/) { return G::has_return_match; });
  if (record.return_match && (!may_return || record.seats.size() != 2))
    throw FormatError{lacks_return_match};
  if (!fields.has("first_leg")) return;
  record.first_leg = fields.counts("first_leg", highest_score);
  if (!record.return_match || record.first_leg.size() != 2)
    throw FormatError{"first_leg must be the two scores of a return match"};
}

Quest read_quest(const Fields& fields) {
  Quest quest{fields.has("stop") ? fields.text("stop") : "", fields.count("tries", 1000),
              fields.count("day", 99991231), fields.flag("small")};
  if (quest.stop.size() > 40) throw FormatError{"the id of a stop has 40 letters at most"};
  return quest;
}

Bookmark read_bookmark(const Fields& fields, const AnyMatch& match) {
  fields.allow_only({"gestures", "hint", "unseen", "scarabs"});
  Bookmark bookmark{.hint = fields.flag("hint"), .unseen = fields.flag("unseen")};
  if (fields.has("scarabs")) bookmark.scarabs = fields.counts("scarabs", most_seats - 1);
  notation::require_between(count_of(bookmark.scarabs), 0, most_seats, "the number of scarabs");
  if (fields.has("gestures")) bookmark.gestures = fields.counts("gestures", largest_count);
  notation::require_between(count_of(bookmark.gestures), 0, Bookmark::most_gestures,
                            "the number of gestures");
  int left = std::visit([](const auto& game) { return game.undoable_actions(); }, match);
  for (const int size : bookmark.gestures) {
    if (size == 0 || size > left)
      throw FormatError{"gestures must count actions that can still be undone"};
    left -= size;
  }
  return bookmark;
}

Json encode_bookmark(const Bookmark& bookmark) {
  Json fields = Json::object();
  if (!bookmark.gestures.empty()) fields["gestures"] = bookmark.gestures;
  if (bookmark.hint) fields["hint"] = true;
  if (bookmark.unseen) fields["unseen"] = true;
  if (!bookmark.scarabs.empty()) fields["scarabs"] = bookmark.scarabs;
  return fields;
}

bool fits_version_1(const Record& record) {
  const auto is_newer = [](const Player& player) {
    return !player.id.empty() || player.age || player.little_path || is_gift(player.animal) ||
           player.strength || player.is_my_match;
  };
  return record.id.empty() && record.played == 0 && !record.is_cooperative() &&
         std::none_of(record.seats.begin(), record.seats.end(), is_newer) && record.bot_seed == 0 &&
         !record.seed_is_chosen && record.bookmark == Bookmark{} && !record.is_practice &&
         !record.cup && !record.quest.is_small;
}

}  // namespace

GameKind read_game(const Fields& fields, const Fields& options) {
  const auto family = notation::named<GameKind>(fields.text("game"), game_names, "game");
  const auto is_sibling = [family](GameKind game) {
    return game != family && family_of(game) == family;
  };
  // A game without siblings refuses `rules` itself, as an unknown option.
  if (!options.has("rules") || std::none_of(all_games.begin(), all_games.end(), is_sibling))
    return family;
  return game_with_rules(family, options.text("rules"));
}

CupGame read_cup_game(const Json& value) {
  const Fields fields{value, "cup"};
  fields.allow_only({"id", "number", "games"});
  fields.require({"id"});
  const int games = fields.between("games", CupGame::fewest_games, CupGame::most_games);
  return {fields.id(), fields.between("number", 1, games), games};
}

Json encode(const CupGame& game) {
  return {{"id", game.id}, {"number", game.number}, {"games", game.games}};
}

Record read_record(const Json& document) {
  const Fields fields = game_file.open(document);
  fields.allow_only(
      {"format",   "version",      "game",      "options",     "seats",    "seed",
       "hints",    "return_match", "first_leg", "round_table", "stop",     "tries",
       "day",      "replaced",     "id",        "played",      "bot_seed", "seed_is_chosen",
       "bookmark", "deal",         "actions",   "small",       "practice", "cup"});
  Record record{read_match(fields)};
  const Json& seats = as_list(fields.get("seats"), "seats");
  if (seats.size() != record.scores().size()) {
    throw FormatError{"the game has " + std::to_string(seats.size()) + " seats and needs " +
                      std::to_string(record.scores().size())};
  }
  for (const Json& seat : seats)
    record.seats.push_back(read_player(seat, usual_player(count_of(record.seats))));
  record.seats = told_apart(std::move(record.seats));
  record.seed = fields.seed();
  record.seed_is_chosen = fields.flag("seed_is_chosen");
  record.bot_seed = fields.seed("bot_seed");
  record.id = fields.id();
  if (record.id.size() > 32) throw FormatError{"the id of a game has 32 signs at most"};
  record.played = fields.time("played");
  record.hints = fields.count("hints");
  record.round_table = fields.flag("round_table");
  record.replaced = fields.flag("replaced");
  record.quest = read_quest(fields);
  record.is_practice = fields.flag("practice");
  if (fields.has("cup")) record.cup = read_cup_game(fields.get("cup"));
  read_return_match(fields, record);
  if (fields.has("bookmark"))
    record.bookmark = read_bookmark({fields.get("bookmark"), "bookmark"}, record.match);
  return record;
}

Json encode(const Record& record) {
  Json document = (fits_version_1(record) ? plain_game_file : game_file).heading();
  if (!record.id.empty()) document["id"] = record.id;
  if (record.played != 0) document["played"] = record.played;
  document["game"] = names(family_of(record.game()));
  document["options"] =
      std::visit([](const auto& match) { return encode(match.options()); }, record.match);
  for (const Player& player : record.seats) document["seats"].push_back(encode(player));
  document["seed"] = record.seed;
  if (record.seed_is_chosen) document["seed_is_chosen"] = true;
  if (record.bot_seed != 0) document["bot_seed"] = record.bot_seed;
  document["hints"] = record.hints;
  if (record.return_match) document["return_match"] = true;
  if (record.round_table) document["round_table"] = true;
  if (!record.first_leg.empty()) document["first_leg"] = record.first_leg;
  if (record.replaced) document["replaced"] = true;
  if (!record.quest.stop.empty()) document["stop"] = record.quest.stop;
  if (record.quest.tries > 0) document["tries"] = record.quest.tries;
  if (record.quest.day > 0) document["day"] = record.quest.day;
  if (record.quest.is_small) document["small"] = true;
  if (record.is_practice) document["practice"] = true;
  if (record.cup) document["cup"] = encode(*record.cup);
  if (record.bookmark != Bookmark{}) document["bookmark"] = encode_bookmark(record.bookmark);
  std::visit(
      [&document](const auto& match) {
        document["deal"] = encode(match.dealt());
        document["actions"] = encode_actions(match.actions());
      },
      record.match);
  return document;
}

}  // namespace pyramides::format
