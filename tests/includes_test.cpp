// CMake's targets share one include path, so only this test keeps includes pointing one way.

#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

bool may_include(const std::string& module, const std::string& header) {
  static const std::map<std::string, std::set<std::string>> uses{
      {"rules", {}},
      {"match", {"rules"}},
      {"ai", {"rules", "match"}},
      {"format", {"rules", "match", "text"}},
      {"cli", {"rules", "match", "ai", "format"}},
      {"text", {}},
      {"ui", {"text"}},
      {"referee", {"rules", "match"}},
      {"wire", {"rules", "match", "referee", "format"}},
      {"room", {"rules", "match", "referee", "format", "text", "wire"}},
      {"server", {"rules", "ai", "referee", "format", "text", "room"}},
      {"remote", {"rules", "match", "referee", "format", "wire", "household"}},
      {"desktop", {"text", "remote"}},
      {"household", {"rules", "match", "referee", "text", "ui"}},
      {"scenes", {"rules", "match", "referee", "household", "text", "ui"}},
      {"storage", {"rules", "match", "referee", "household", "text", "ui", "format"}},
      {"platform", {"text", "ui"}},
      {"app",
       {"rules", "match", "ai", "text", "ui", "format", "household", "scenes", "storage",
        "platform", "remote", "desktop"}},
      {"web", {"ui", "storage", "platform", "app"}}};
  static const std::set<std::string> outside_world{"chrono",  "ctime",  "random",     "iostream",
                                                   "fstream", "cstdio", "filesystem", "thread"};

  if (!uses.contains(module)) return false;
  const bool is_edge = module == "platform" || module == "app" || module == "web";
  if (header.starts_with("SDL")) return is_edge;
  const bool is_network = module == "server" || module == "desktop";
  for (const char* start :
       {"sys/socket", "net", "boost/", "openssl/", "winhttp", "winsock", "sqlite"}) {
    if (header.starts_with(start)) return is_network;
  }
  if (module == "format" && (header == "filesystem" || header == "fstream")) return true;
  if (module == "text" && header == "filesystem") return true;
  if (outside_world.contains(header))
    return is_edge || is_network || module == "cli" || module == "storage";
  if (header.starts_with(".")) return false;
  if (module == "scenes" && (header == "referee/referee.hpp" || header == "match/director.hpp"))
    return false;
  const std::string folder = header.substr(0, header.find('/'));
  return folder == module || !uses.contains(folder) || uses.at(module).contains(folder);
}

}  // namespace

TEST_CASE("The include table refuses what the design forbids") {
  CHECK(!may_include("scenes", "SDL.h"));
  CHECK(!may_include("scenes", "platform/window.hpp"));
  CHECK(!may_include("rules", "match/match.hpp"));
  CHECK(!may_include("scenes", "ai/bots.hpp"));
  CHECK(!may_include("storage", "scenes/stage/context.hpp"));
  CHECK(!may_include("household", "scenes/stage/context.hpp"));
  CHECK(!may_include("scenes", "referee/referee.hpp"));
  CHECK(!may_include("referee", "chrono"));
  CHECK(!may_include("room", "chrono"));
  CHECK(!may_include("remote", "boost/beast.hpp"));
  CHECK(!may_include("scenes", "wire/requests.hpp"));
  CHECK(!may_include("ai", "chrono"));
  CHECK(!may_include("rules", "chrono"));
  CHECK(!may_include("ui", "../scenes/stage.hpp"));
}

TEST_CASE("Includes point one way") {
  const std::filesystem::path source = PYRAMIDES_SOURCE_DIR "/src";
  int includes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{source}) {
    const std::string module = entry.path().lexically_relative(source).begin()->string();
    std::ifstream file{entry.path()};
    for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
      if (!line.starts_with("#include ")) continue;
      const std::string header = line.substr(10, line.find_first_of(">\"", 10) - 10);
      CAPTURE(entry.path(), header);
      CHECK(may_include(module, header));
      ++includes;
    }
  }
  CHECK(includes > 100);
}

}  // namespace pyramides::testing
