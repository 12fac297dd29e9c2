// libFuzzer's way into the reader that PYRAMIDES_READER names. scripts/soak builds and runs it.

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "soak/readers.hpp"

namespace {

void (*feed)(const std::string&) = nullptr;

}  // namespace

/// Writes the reader's seeds to the corpus, which is the last argument.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const char* name = std::getenv("PYRAMIDES_READER");
  for (const auto& reader : pyramides::testing::all_readers()) {
    if (name == nullptr || reader.name != name) continue;
    feed = reader.feed;
    int number = 0;
    for (const std::string& seed : reader.seeds)
      std::ofstream{(*argv)[*argc - 1] + ("/seed-" + std::to_string(++number))} << seed;
    return 0;
  }
  throw std::invalid_argument{"PYRAMIDES_READER names no reader"};
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  feed({bytes, bytes + size});
  return 0;
}
