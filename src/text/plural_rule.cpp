#include "text/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

namespace pyramides::text {
namespace {

/// Unsigned, as in gettext, so that no expression overflows.
using Number = std::uint32_t;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*compute)(Number, Number);
};

// A sign comes before any other that it starts with.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

/// Bounds the depth of the recursion. Arabic's rule, among the longest, has under 100 signs.
constexpr std::size_t longest_expression = 400;

class Evaluation {
 public:
  Evaluation(std::string_view expression, Number count) : rest_{expression}, count_{count} {}

  Number whole() {
    const Number value = conditional();
    if (!rest_.empty()) fail();
    return value;
  }

 private:
  [[noreturn]] static void fail() { throw std::invalid_argument{"the plural rule is malformed"}; }

  bool take(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  Number conditional() {
    const Number condition = binary(1);
    if (!take("?")) return condition;
    const Number if_true = conditional();
    if (!take(":")) fail();
    const Number if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }

  Number binary(int least_precedence) {
    Number value = operand();
    while (true) {
      const auto* next = std::find_if(operators.begin(), operators.end(), [&](const Operator& op) {
        return rest_.starts_with(op.sign);
      });
      if (next == operators.end() || next->precedence < least_precedence) return value;
      take(next->sign);
      value = next->compute(value, binary(next->precedence + 1));
    }
  }

  Number operand() {
    if (take("n")) return count_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    if (take("(")) {
      const Number value = conditional();
      if (!take(")")) fail();
      return value;
    }
    const auto digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    if (digits.empty()) fail();
    Number value = 0;
    for (const char digit : digits) value = value * 10 + (digit - '0');
    take(digits);
    return value;
  }

  std::string_view rest_;
  Number count_;
};

}  // namespace

PluralRule::PluralRule(std::string_view expression) : expression_{expression} {
  std::erase_if(expression_, [](char sign) { return sign == ' ' || sign == '\t'; });
  if (expression_.size() > longest_expression)
    throw std::invalid_argument{"the plural rule is too long"};
  Evaluation{expression_, 0}.whole();
}

int PluralRule::form(int count) const {
  return static_cast<int>(Evaluation{expression_, static_cast<Number>(count)}.whole() & 0xffU);
}

}  // namespace pyramides::text
