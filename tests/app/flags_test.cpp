#include "app/flags.hpp"

#include "platform/files.hpp"
#include "platform/sdl.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

app::Flags flags_of(std::string_view line) {
  const auto words = notation::words(line);
  return app::parse_flags({words.begin(), words.end()});
}

}  // namespace

TEST_CASE("Flags set up a game") {
  const app::Flags flags = flags_of(
      "--game ramses --rules=classic --seats human,human,human --seed 4294967295 --window 800x1280 "
      "--fullscreen --lang fr --speed fast --inspect");
  CHECK(flags.start_at_once);
  CHECK(flags.plan.options<ramses::Ramses>() == ramses::Options{ramses::Rules::Classic, 3});
  CHECK(flags.seed == 4294967295U);
  CHECK(flags.window == ui::Vec{800, 1280});
  CHECK(flags.language == "fr");
  CHECK(flags.speed == ui::Speed::Fast);
  CHECK((flags.fullscreen && flags.inspect));
  CHECK(flags_of("--game pyramidsis --seats human --variants 15,symbols,level-bonus,empty-hand")
            .plan.options<pyramidsis::Pyramidsis>() ==
        pyramidsis::Options{1, 15, pyramidsis::Ending::EmptyHand, true, true});
  CHECK(flags_of("--game ramses --seats scribe,human,pharaoh").plan.players[2].bot ==
        Level::Pharaoh);
  CHECK(flags_of("--game ramses --rules grand --variants 18,sandstorms --seats human")
            .plan.options<grand::Grand>() == grand::Options{1, 18, true});
  CHECK(!flags_of("--rules classic").start_at_once);
  CHECK(flags_of("--seed 010").seed == 10U);
  CHECK_THAT(flags_of("--help").answer, mentions("--variants"));
}

TEST_CASE("A bad flag is named, in one line") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"--colour red", "unknown flag '--colour'"},
      {"--game chess", "--game: unknown game 'chess'; expected ramses or pyramidsis"},
      {"--game", "--game"},
      {"--game ramses --game pyramidsis", "--game"},
      {"--rules hard", "--rules: unknown rules 'hard'"},
      {"--game pyramidsis --rules junior", "--rules: only ramses"},
      {"--game ramses --variants 15", "--variants: only pyramidsis"},
      {"--variants 15,jokers", "unknown variant 'jokers'"},
      {"--game ramses --seats human", "from 2 to 4, not 1"},
      {"--game pyramidsis --seats human,human,human", "from 1 to 2, not 3"},
      {"--seats human,,human", "unknown player ''"},
      {"--seed -1", "from 0 to 4294967295"},
      {"--seed 4294967296", "from 0 to 4294967295"},
      {"--window 1280", "a size like 1280x800"},
      {"--window 0x0", "from 320 to 8192"},
      {"--speed warp", "expected slow, normal, fast or instant"}};
  for (const auto& [line, cause] : cases) {
    CAPTURE(line);
    CHECK_THROWS_WITH(flags_of(line), mentions(cause) && !mentions("\n"));
  }
}

TEST_CASE("The system's language is read in gettext's order") {
  const auto language_under = [](const char* all, const char* lang, const char* language) {
    for (const auto& [name, value] :
         {std::pair{"LC_ALL", all}, {"LC_MESSAGES", ""}, {"LANG", lang}, {"LANGUAGE", language}})
      SDL_setenv(name, value, 1);
    return text::choose_language(platform::system_locales(), {{"en"}, {"fr"}});
  };
  CHECK(language_under("", "fr_FR.UTF-8", "") == "fr");
  CHECK(language_under("fr_FR.UTF-8", "en_US.UTF-8", "") == "fr");
  CHECK(language_under("", "en_US.UTF-8", "de:fr") == "fr");
  CHECK(language_under("C", "fr_FR.UTF-8", "fr") == "en");
}

TEST_CASE("A seat can be a strength, or My match") {
  const auto players = flags_of("--game ramses --seats human,0,my-match,80").plan.players;
  CHECK((players[1].bot == Level::Apprentice && strength_of(players[1]) == 0));
  CHECK((players[2].bot && players[2].is_my_match));
  CHECK((players[3].bot == Level::Priest && strength_of(players[3]) == 80));
  CHECK_THROWS_WITH(flags_of("--seats human,101"), mentions("from 0 to 100"));
}

}  // namespace pyramides::testing
