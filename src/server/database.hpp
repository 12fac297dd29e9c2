#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "room/hall.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace pyramides::server {

/// The rooms, in one SQLite file. Steps are only appended, with no index, so that the moves of many
/// rooms share a page as well as a flush.
class Database {
 public:
  // These two throw std::runtime_error, naming the file and the cause.
  explicit Database(const std::filesystem::path& folder);
  std::vector<room::Stored> load();

  /// All of them, on the disk, or none. Gives the cause of a failure.
  std::optional<std::string> store(const std::vector<room::Write>& writes);

 private:
  struct Closer {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };
  using Statement = std::unique_ptr<sqlite3_stmt, Closer>;

  [[nodiscard]] std::runtime_error unusable(const std::runtime_error& cause) const;
  Statement prepare(const char* sql);
  /// Binds the numbers, and then the text if there is one. `row` gets each row of the result.
  void run(const Statement& statement, std::initializer_list<std::int64_t> numbers = {},
           const std::string* text = nullptr, const std::function<void(sqlite3_stmt*)>& row = {});
  void run(const char* sql) { run(prepare(sql)); }
  std::int64_t number_from(const Statement& statement,
                           std::initializer_list<std::int64_t> numbers = {});
  void write(const room::Write& write);
  void sweep();

  std::filesystem::path file_;
  std::unique_ptr<sqlite3, Closer> connection_;
  Statement begin_;
  Statement commit_;
  Statement put_heading_;
  Statement add_step_;
  /// The steps of games that are no longer kept are deleted a few at a time, from here on.
  std::int64_t swept_until_ = 0;
  int steps_since_sweep_ = 0;
};

}  // namespace pyramides::server
