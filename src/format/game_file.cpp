#include "format/game_file.hpp"

#include <fstream>

#include "format/record.hpp"
#include "rules/notation.hpp"
#include "text/translator.hpp"

namespace pyramides::format {

using text::translatable;

FileError::FileError(const std::filesystem::path& path, const std::string& why,
                     std::string_view kind)
    : invalid_argument{shown(path) + ": " + why}, cause{why}, summary{kind} {}

Record read_game_file(const std::filesystem::path& path) {
  try {
    std::error_code ignored;
    if (!exists(path, ignored)) throw Unreadable{translatable("there is no such file")};
    if (is_directory(path, ignored))
      throw Unreadable{translatable("it is a folder, not a saved game")};
    std::ifstream file{path, std::ios::binary};
    const Json document = read_document(file);
    // The protocol's whole reply to `record` is as good as the record in it.
    const bool is_reply = document.contains("ok") && document.contains("record");
    return read_record(is_reply ? document.at("record") : document);
  } catch (const Unreadable& fault) {
    throw FileError{path, fault.what(), fault.message};
  } catch (const NewerVersion& fault) {
    throw FileError{path, fault.what(), translatable("it comes from a newer Pyramides")};
  } catch (const std::invalid_argument& fault) {
    throw FileError{path, fault.what(), translatable("it is damaged, or is not a saved game")};
  }
}

std::string shown(const std::filesystem::path& path) {
  return notation::printable(text::from_path(path));
}

}  // namespace pyramides::format
