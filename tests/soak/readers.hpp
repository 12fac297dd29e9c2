#pragma once

#include <string>
#include <vector>

namespace pyramides::testing {

/// One of our readers, under test. `feed` accepts a refusal, and throws on anything else that goes
/// wrong, such as a file that is accepted but is not the same once written and read again.
struct Reader {
  std::string name;
  void (*feed)(const std::string& bytes);
  /// Good inputs, to be mutated.
  std::vector<std::string> seeds;
};

std::vector<Reader> all_readers();

}  // namespace pyramides::testing
