#pragma once

#include "format/fields.hpp"
#include "match/family.hpp"
#include "scenes/plan.hpp"

/// family.json and table.json. The readers throw std::invalid_argument, naming the cause.
namespace pyramides::storage {

Family read_family(const format::Json& document);
format::Json encode(const Family& family);

scenes::Plan read_table(const format::Json& document);
format::Json encode(const scenes::Plan& plan);

}  // namespace pyramides::storage
