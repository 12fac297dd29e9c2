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
  const auto refuse = [&path](std::string_view why) {
    throw FileError{path, std::string{why}, why};
  };
  std::error_code error;
  if (!exists(path, error)) refuse(translatable("there is no such file"));
  if (is_directory(path, error)) refuse(translatable("it is a folder, not a saved game"));
  if (file_size(path, error) > most_bytes && !error) refuse(translatable("the file is over 1 MB"));
  std::ifstream file{path, std::ios::binary};
  if (!file) refuse(translatable("the file cannot be read"));
  try {
    const Json document = read_document(file);
    // The protocol's whole reply to `record` is as good as the record in it.
    const bool is_reply = document.contains("ok") && document.contains("record");
    return read_record(is_reply ? document.at("record") : document);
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
