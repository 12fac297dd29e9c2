#include "text/catalogue.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "text/unicode.hpp"

namespace pyramides::text {
namespace {

std::string unquoted(std::string_view literal) {
  if (literal.size() < 2 || literal.front() != '"' || literal.back() != '"') {
    throw std::invalid_argument{"expected a text between double quotes"};
  }
  std::string text;
  bool escaped = false;
  for (const char letter : literal.substr(1, literal.size() - 2)) {
    if (escaped) {
      text += letter == 'n' ? '\n' : letter == 't' ? '\t' : letter;
    } else if (letter == '"') {
      throw std::invalid_argument{"a double quote inside a text needs a backslash"};
    } else if (letter != '\\') {
      text += letter;
    }
    escaped = !escaped && letter == '\\';
  }
  if (escaped) throw std::invalid_argument{"the text has no closing quote"};
  return text;
}

class PoReader {
 public:
  void read(std::string_view line) {
    if (!is_utf8(line)) throw std::invalid_argument{"the file must be saved as UTF-8"};
    if (line.empty()) return;
    if (line.front() == '"') return append(line);

    const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
    if (!entry_.forms.empty() && !keyword.starts_with("msgstr")) close_entry();
    if (line.front() == '#') {
      if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos)
        entry_.fuzzy = true;
      if (line.starts_with("#~")) entry_.fuzzy = false;  // The flag was an obsolete entry's.
      return;
    }
    open_field(keyword);
    append(trimmed(line.substr(keyword.size())));
  }

  Catalogue finish() {
    close_entry();
    return std::move(catalogue_);
  }

 private:
  struct Entry {
    std::string id;
    std::string plural_id;
    std::vector<std::string> forms;
    bool has_id = false;
    bool fuzzy = false;
  };

  void open_field(std::string_view keyword) {
    const std::string next_form = "msgstr[" + std::to_string(entry_.forms.size()) + "]";
    if (keyword == "msgid" && !entry_.has_id) {
      entry_.has_id = true;
      field_ = &entry_.id;
    } else if (keyword == "msgid_plural" && entry_.has_id) {
      field_ = &entry_.plural_id;
    } else if (entry_.has_id &&
               (keyword == next_form || (keyword == "msgstr" && entry_.forms.empty()))) {
      field_ = &entry_.forms.emplace_back();
    } else {
      throw std::invalid_argument{entry_.has_id ? "expected msgstr or " + next_form
                                                : "expected msgid"};
    }
  }

  void append(std::string_view literal) {
    if (field_ == nullptr) throw std::invalid_argument{"expected msgid"};
    *field_ += unquoted(literal);
  }

  void close_entry() {
    Entry entry = std::exchange(entry_, {});
    field_ = nullptr;
    if (entry.forms.empty()) return;
    if (entry.id.empty()) return read_header(entry.forms.front());
    if (entry.fuzzy || std::count(entry.forms.begin(), entry.forms.end(), "") > 0) return;
    catalogue_.messages[entry.id] = std::move(entry.forms);
  }

  void read_header(std::string_view header) {
    constexpr std::string_view key = "plural=";
    const auto at = header.find(key);
    if (at == std::string_view::npos) return;
    header.remove_prefix(at + key.size());
    catalogue_.plural = PluralRule{header.substr(0, header.find_first_of(";\n"))};
  }

  Catalogue catalogue_;
  Entry entry_;
  std::string* field_ = nullptr;
};

}  // namespace

Catalogue parse_po(std::string_view file) {
  if (file.starts_with("\xef\xbb\xbf")) file.remove_prefix(3);
  PoReader reader;
  int line_number = 0;
  try {
    while (!file.empty()) {
      const std::string_view line = file.substr(0, file.find_first_of("\r\n"));
      file.remove_prefix(line.size());
      file.remove_prefix(file.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, file.size()));
      ++line_number;
      reader.read(trimmed(line));
    }
    return reader.finish();
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument{"line " + std::to_string(line_number) + ": " + error.what()};
  }
}

}  // namespace pyramides::text
