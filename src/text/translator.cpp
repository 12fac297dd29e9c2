#include "text/translator.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

namespace pyramides::text {
namespace {

/// No message needs one, and "{name:999999999}" would make a line of a gigabyte.
bool has_format_specification(std::string_view message) {
  bool in_placeholder = false;
  return std::any_of(message.begin(), message.end(), [&in_placeholder](char sign) {
    in_placeholder = sign == '{' || (in_placeholder && sign != '}');
    return in_placeholder && sign == ':';
  });
}

}  // namespace

std::string Translator::operator()(std::string_view message, const Values& values) const {
  return render(message, 0, message, values);
}

std::string Translator::plural(std::string_view one, std::string_view many, int count,
                               Values values) const {
  values.emplace_back("n", std::to_string(count));
  return render(one, language_->catalogue.plural.form(count), count == 1 ? one : many, values);
}

std::string Translator::language_name() const {
  // TRANSLATORS: The name of your own language, in that language.
  return (*this)(translatable("English"));
}

std::string Translator::render(std::string_view id, int form, std::string_view english,
                               const Values& values) const {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const auto& [name, value] : values) arguments.push_back(fmt::arg(name, value));

  const auto& messages = language_->catalogue.messages;
  const auto found = messages.find(id);
  if (found == messages.end() || form >= static_cast<int>(found->second.size()) ||
      has_format_specification(found->second[form])) {
    return fmt::vformat(english, arguments);
  }
  try {
    return fmt::vformat(found->second[form], arguments);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, arguments);
  }
}

std::string choose_language(const std::vector<std::string>& wanted,
                            const std::vector<Language>& offer) {
  for (const std::string& locale : wanted) {
    for (const char* end_of_code : {".@", "_-.@"}) {
      const std::string code = locale.substr(0, locale.find_first_of(end_of_code));
      for (const Language& language : offer) {
        if (language.code == code) return language.code;
      }
    }
  }
  return Language{}.code;
}

}  // namespace pyramides::text
