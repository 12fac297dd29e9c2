#include "soak/readers.hpp"

#include "rules/lists.hpp"
#include "rules/rng.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {

TEST_CASE("Each reader takes or refuses mutations of its samples, and nothing else") {
  const std::array<std::string, 12> signs{"\"",   ",", "}",  "[",    "-1", "1e99",
                                          "null", "7", "\\", "\xff", "/*", std::string(1, '\0')};
  Rng rng{1};
  for (const Reader& reader : all_readers()) {
    for (int round = 0; round < (sanitized ? 200 : 1500); ++round) {
      std::string bytes = rng.pick(reader.seeds);
      for (int edits = 1 + rng.below(2); edits > 0; --edits) {
        const std::string patch = rng.below(2) == 0
                                      ? rng.pick(signs)
                                      : bytes.substr(rng.below(count_of(bytes)), rng.below(12));
        const int at = rng.below(count_of(bytes));
        bytes.replace(at, rng.below(4), patch);
      }
      CAPTURE(reader.name, bytes);
      CHECK_NOTHROW(reader.feed(bytes));
    }
  }
}

}  // namespace pyramides::testing
