// What docs/architecture.md says of the source, where no type can hold it to that.

#include <filesystem>
#include <regex>

#include "match/record.hpp"
#include "rules/lists.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace pyramides::testing {
namespace {

using Paths = std::vector<std::string>;

/// The files under src/ whose path matches `where` and whose text holds `what`.
Paths sources(const std::string& where, const std::string& what,
              std::regex::flag_type flags = std::regex::ECMAScript) {
  const std::filesystem::path root = PYRAMIDES_SOURCE_DIR "/src";
  const std::regex place{where};
  const std::regex words{what, flags};
  Paths found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{root}) {
    const std::string path = entry.path().lexically_relative(root).generic_string();
    if (entry.is_regular_file() && std::regex_match(path, place) &&
        std::regex_search(content_of(entry.path()), words))
      found.push_back(path);
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace

TEST_CASE("At most ten files outside the library and the games' own folders name a game") {
  std::string games;
  for (const GameKind game : all_games) games += (games.empty() ? "" : "|") + to_text(game);
  const Paths shared =
      sources("(?!(rules|match|ai)/|.*/(" + games + ")/).*", games + "|ramsès", std::regex::icase);
  CAPTURE(shared);
  CHECK(contains(shared, "scenes/stage/game_entry.cpp"));
  CHECK(shared.size() <= 10);
}

TEST_CASE(
    "Only the scenes of a finished game, and the lessons that deal their own, name a secret") {
  const std::string secret = R"(\b(Match<|AnyMatch|State\b|Record\b|Shelf\b|Stop[&*]|dealt\())";
  const std::string entitled =
      "(results/.*|.*/(review(_ways)?|verdict|stop_results|lessons?|(lesson|puzzle)_table)\\..pp)";
  CHECK(sources("scenes/" + entitled, secret).size() > 6);
  CHECK_THAT(sources("scenes/(?!" + entitled + ").*", secret), Catch::Matchers::Equals(Paths{}));
}

TEST_CASE("Every scene is in a room") {
  CHECK(!sources("scenes/[^/]*/[^/]*", "namespace").empty());
  CHECK_THAT(sources("scenes/[^/]*", ""), Catch::Matchers::Equals(Paths{}));
}

TEST_CASE("Scenes take their sizes of text, and their gaps, from the scale") {
  const std::string bare_number =
      R"(\.size = \d|\bcut_(top|bottom|left|right)\([^(),]*, [1-9]\d*\))";
  for (const char* planted : {"{.size = 31}", "room.cut_top(name.h, 14)"})
    CHECK(std::regex_search(planted, std::regex{bare_number}));
  CHECK_THAT(sources("scenes/(?!.*pictures).*", bare_number), Catch::Matchers::Equals(Paths{}));
}

TEST_CASE("The modules that the browser builds without handlers catch nothing") {
  const std::string handler = R"(\bcatch \(|referee/referee\.hpp|format/)";
  CHECK(!sources("household/.*|storage/.*", handler).empty());
  CHECK_THAT(sources("(rules|match|ai|ui|scenes)/.*", handler), Catch::Matchers::Equals(Paths{}));
}

TEST_CASE("No logic compares translated text") {
  const std::string comparison = R"([!=]= [\w.]*\btr\(|\btr\("[^"]*"\) [!=]=)";
  CHECK(std::regex_search(R"(line == page.tr("Pause"))", std::regex{comparison}));
  CHECK_THAT(sources("(scenes|ui|app)/.*", comparison), Catch::Matchers::Equals(Paths{}));
}

}  // namespace pyramides::testing
