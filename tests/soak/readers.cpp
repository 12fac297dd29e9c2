#include "soak/readers.hpp"

#include "cli/replay.hpp"
#include "cli/serve.hpp"
#include "format/record.hpp"
#include "soak/wire_readers.hpp"
#include "storage/bundle_format.hpp"
#include "storage/document.hpp"
#include "storage/entry_format.hpp"
#include "storage/plan_file.hpp"
#include "storage/roster_format.hpp"
#include "storage/settings_file.hpp"
#include "support/folder.hpp"
#include "text/translator.hpp"

namespace pyramides::testing {
namespace {

using format::Json;

template <class Read, class Encode>
void round_trip(const std::string& bytes, format::Dialect dialect, Read read, Encode encode) {
  Json first;
  try {
    std::istringstream file{bytes};
    first = encode(read(format::read_document(file, dialect)));
  } catch (const std::invalid_argument&) {
    return;
  }
  std::istringstream again{format::write_document(first)};
  if (encode(read(format::read_document(again))) != first)
    throw std::logic_error{"it reads back differently"};
}

void feed_saves(const std::string& bytes) {
  constexpr auto strict = format::Dialect::Json;
  round_trip(bytes, strict, format::read_record, [](const Record& record) {
    std::ostringstream ignored;
    cli::print_replay(record, ignored);
    return format::encode(record);
  });
  round_trip(
      bytes, strict,
      [](const Json& document) {
        format::Faults faults;
        return storage::salvage_plan(document, faults);
      },
      [](const household::Plan& plan) { return storage::encode(plan); });
}

/// Whatever is read must also be counted, exported, and imported again with nothing new.
void use_family(const household::Bundle& bundle) {
  household::Household home;
  Shelf shelf;
  unpack(bundle, {}, home, shelf);
  std::istringstream exported{storage::export_text(home, shelf)};
  const auto again =
      storage::read_bundle(format::read_document(exported, {}, format::most_family_bytes));
  const auto [members, results, games] = unpack(again, {}, home, shelf);
  if (members + results + games > 0) throw std::logic_error{"an import doubles something"};
}

void feed_family(const std::string& bytes) {
  round_trip(
      bytes, format::Dialect::Json,
      [](const Json& document) { return storage::read_roster(document, document).roster; },
      [](const household::Roster& roster) { return storage::encode(roster); });
  std::optional<household::Bundle> bundle;
  try {
    bundle = storage::read_bundle(storage::document_in(bytes));
  } catch (const std::invalid_argument&) {
    return;
  }
  use_family(*bundle);
}

void feed_history(const std::string& bytes) {
  storage::MonthReading first;
  try {
    first = storage::read_month(bytes);
  } catch (const format::NewerVersion&) {
    return;
  }
  const storage::MonthReading again = storage::read_month(storage::month_text(first.entries));
  if (again.entries != first.entries || !again.faults.empty())
    throw std::logic_error{"it reads back differently"};
  household::Bundle bundle;
  for (const household::Entry& entry : first.entries) bundle.history.push_back({entry});
  use_family(bundle);
}

void feed_settings(const std::string& bytes) {
  round_trip(
      bytes, format::Dialect::Typed,
      [](const Json& document) {
        std::vector<std::string> complaints;
        return storage::read_settings(document, {"en", "fr"}, complaints);
      },
      [](const storage::SettingsFile& file) { return encode(file); });
}

void feed_protocol(const std::string& bytes) {
  std::istringstream input{bytes};
  std::stringstream output;
  cli::serve(input, output);
  for (std::string line; std::getline(output, line);) {
    const Json reply = Json::parse(line);
    if (reply.at("ok") == false && reply.at("error").get<std::string>().empty())
      throw std::logic_error{"an error names no cause"};
  }
}

void feed_catalogues(const std::string& bytes) {
  text::Language language;
  try {
    language.catalogue = text::parse_po(bytes);
  } catch (const std::invalid_argument&) {
    return;
  }
  const text::Translator tr{language};
  std::size_t length = tr("{name} wins!", {{"name", "Zoé"}}).size();
  for (const int count : {0, 1, 2, 101}) length += tr.plural("{n} card", "{n} cards", count).size();
  if (length > 10 * (bytes.size() + 20)) throw std::logic_error{"a line outgrows its catalogue"};
}

std::string sample(const char* name) { return content_of(samples / "v1" / name); }

}  // namespace

std::vector<Reader> all_readers() {
  const std::string load =
      Json{{"cmd", "load"}, {"record", Json::parse(sample("ramses.json"))}}.dump() + R"(
{"cmd":"play","action":"slide 4"}
{"cmd":"suggest","level":"pharaoh","seed":1}
{"cmd":"record"})";
  const std::string build =
      R"({"cmd":"new","game":"pyramidsis","players":2,"cards":15,"symbols":true,"setup":)" +
      Json::parse(sample("pyramidsis.json")).at("deal").dump() + R"(}
{"cmd":"play","action":"place 1r 1 -1"}
{"cmd":"suggest","level":"priest"}
{"cmd":"view","seat":1})";
  const std::string catalogue = R"(msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && (n<10 || n>=20) ? 1 : 2);\n"

#, fuzzy
msgid "Menu"
msgstr "Ménu"

msgid "{name} wins!"
msgstr "{name} a "
"gagné !"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} carte"
msgstr[1] "{n} cartes"
msgstr[2] "{n:9} \"cartes\""
)";
  return {
      {"saves",
       feed_saves,
       {sample("ramses.json"), sample("pyramidsis.json"), sample("grand.json"),
        sample("ramses-2.json"), sample("table.json"), content_of(samples / "v2/ramses.json"),
        content_of(samples / "v2-home/table.json")}},
      {"family",
       feed_family,
       {sample("family.json"), content_of(samples / "v2-home/family.json"),
        content_of(samples / "v2/export.json")}},
      {"history", feed_history, {content_of(samples / "v2-home/history-2026-12.jsonl")}},
      {"settings", feed_settings, {sample("settings.json")}},
      {"protocol",
       feed_protocol,
       {load, build, R"({"cmd":"new","game":"ramses","rules":"grand","cards":12,"sandstorms":true}
{"cmd":"play","action":"draw"}
{"cmd":"suggest","level":"scribe"})",
        R"({"cmd":"new","game":"ramses","rules":"classic","seed":7,"target":2})"}},
      {"catalogues", feed_catalogues, {catalogue}},
      server_reader(),
      device_reader()};
}

}  // namespace pyramides::testing
