#include "storage/entry_format.hpp"

#include <set>
#include <sstream>

#include "format/pieces.hpp"
#include "format/player.hpp"
#include "format/record.hpp"
#include "match/games.hpp"
#include "text/unicode.hpp"

namespace pyramides::storage {
namespace {

using format::Json;

constexpr format::FileKind history_kind{"pyramides-history", 1};
constexpr int latest_day = 99991231;

GameKind read_kind(const format::Fields& fields) {
  const std::string word = text::folded(fields.text("game"));
  for (const GameKind game : all_games) {
    if (to_text(game) == word) return game;
  }
  throw format::FormatError{"unknown game " + notation::quoted(word)};
}

Day read_date(const format::Fields& fields, const std::string& name) {
  const Day day = fields.between(name, 0, latest_day);
  if (month_of(day) < 1 || month_of(day) > 12)
    throw format::FormatError{name + " must be a date like 20261225"};
  return day;
}

constexpr std::array figure_keys{"score",    "won",   "best_leg", "chances", "found",
                                 "mistakes", "feats", "accuracy", "puzzles", "solved"};

std::set<int> read_moves(const format::Fields& fields, const std::string& name) {
  if (!fields.has(name)) return {};
  const std::vector<int> moves = fields.counts(name, 1000);
  return {moves.begin(), moves.end()};
}

Result::Line read_line(const Json& value, const std::string& where, format::Faults& faults) {
  static const Json model = [] {
    Json keys = format::encode(Player{
        .name = "-", .bot = Level{}, .id = "-", .age = Age{}, .strength = 0, .is_my_match = true});
    for (const char* key : figure_keys) keys[key] = {};
    return keys;
  }();
  Json known = format::with_known_keys(value, model, where, faults);
  const format::Fields fields{known, "each seat"};
  Result::Line line{.score = fields.between("score", 0, 1000),
                    .won = fields.flag("won"),
                    .chances = fields.count("chances", 1'000'000)};
  line.found = fields.count("found", line.chances);
  if (fields.has("best_leg")) line.best_leg = fields.count("best_leg", line.score);
  if (fields.has("mistakes")) line.mistakes = fields.count("mistakes");
  if (fields.has("feats")) {
    for (const Json& word : format::as_list(fields.get("feats"), "feats"))
      line.feats.insert(notation::named<Feat>(text::folded(format::as_text(word, "each feat")),
                                              feat_names, "feat"));
  }
  if (fields.has("accuracy")) {
    line.study = {fields.count("accuracy", 100), read_moves(fields, "puzzles"),
                  read_moves(fields, "solved")};
  }
  for (const char* key : figure_keys) known.erase(key);
  line.player = format::read_player(known, {});
  return line;
}

Json encode_line(const Result::Line& line) {
  Json fields = format::encode(line.player);
  fields["score"] = line.score;
  if (line.won) fields["won"] = true;
  if (line.best_leg) fields["best_leg"] = *line.best_leg;
  if (line.chances > 0) fields.update({{"chances", line.chances}, {"found", line.found}});
  if (line.mistakes) fields["mistakes"] = *line.mistakes;
  if (!line.feats.empty()) fields["feats"] = format::names(line.feats);
  if (const auto& study = line.study) {
    fields["accuracy"] = study->accuracy;
    if (!study->puzzles.empty()) fields["puzzles"] = study->puzzles;
    if (!study->solved.empty()) fields["solved"] = study->solved;
  }
  return fields;
}

}  // namespace

household::Entry read_entry(const Json& value, const std::string& where, format::Faults& faults) {
  static const Json model{{"id", {}},
                          {"time", {}},
                          {"day", {}},
                          {"game", {}},
                          {"seats", {}},
                          {"cards", {}},
                          {"hints", {}},
                          {"stop", {}},
                          {"tries", {}},
                          {"daily", {}},
                          {"stars", {}},
                          {"small", {}},
                          {"cup", format::encode(CupGame{})}};
  const Json known = format::with_known_keys(value, model, where, faults);
  const format::Fields fields{known, "an entry"};
  fields.require({"id", "time"});
  household::Entry entry{fields.id(), fields.time("time"), read_date(fields, "day")};
  entry.result = {
      .game = read_kind(fields),
      .lines = format::read_list(fields.get("seats"), "seats", 1, most_seats,
                                 [&](const Json& seat) { return read_line(seat, where, faults); }),
      .cards = fields.count("cards", 1000),
      .hints = fields.count("hints"),
      .quest = {fields.has("stop") ? fields.text("stop") : "", fields.count("tries", 1000),
                fields.count("daily", latest_day), fields.flag("small")},
      .stars = fields.count("stars", 3)};
  if (fields.has("cup")) entry.result.cup = format::read_cup_game(fields.get("cup"));
  return entry;
}

Json encode(const household::Entry& entry) {
  const Result& result = entry.result;
  Json fields{
      {"id", entry.id}, {"time", entry.time}, {"day", entry.day}, {"game", to_text(result.game)}};
  for (const Result::Line& line : result.lines) fields["seats"].push_back(encode_line(line));
  if (!result.quest.stop.empty()) fields["stop"] = result.quest.stop;
  for (const auto& [key, count] : {std::pair{"cards", result.cards},
                                   {"hints", result.hints},
                                   {"tries", result.quest.tries},
                                   {"daily", result.quest.day},
                                   {"stars", result.stars}}) {
    if (count > 0) fields[key] = count;
  }
  if (result.quest.is_small) fields["small"] = true;
  if (result.cup) fields["cup"] = format::encode(*result.cup);
  return fields;
}

MonthReading read_month(const std::string& bytes) {
  MonthReading reading;
  std::set<std::string> ids;
  std::string content = text::decoded(bytes);
  if (text::trimmed(content).empty()) reading.faults.emplace_back("the file is empty");
  if (content.find('\n') == std::string::npos)
    std::replace(content.begin(), content.end(), '\r', '\n');
  std::istringstream lines{content};
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    const std::string where = "line " + std::to_string(++number);
    const std::string_view words = text::trimmed(line);
    if (words.empty() || words.starts_with("//") || words.starts_with('#')) continue;
    try {
      const Json value = format::parse_line(line);
      if (value.is_object() && value.contains("format")) {
        static_cast<void>(history_kind.open(value));
        continue;
      }
      household::Entry entry = read_entry(value, where, reading.faults);
      if (ids.insert(entry.id).second) reading.entries.push_back(std::move(entry));
    } catch (const format::NewerVersion&) {
      throw;
    } catch (const std::invalid_argument& error) {
      reading.faults.push_back(where + " is left out: " + error.what());
    }
  }
  return reading;
}

std::string month_text(const std::vector<household::Entry>& entries) {
  std::string content = history_kind.heading().dump() + "\n";
  for (const household::Entry& entry : entries)
    content += encode(entry).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
  return content;
}

}  // namespace pyramides::storage
