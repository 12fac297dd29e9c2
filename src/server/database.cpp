#include "server/database.hpp"

#include <sqlite3.h>

#include <map>

#include "format/game_file.hpp"

namespace pyramides::server {
namespace {

constexpr int schema_version = 1;
constexpr int steps_between_sweeps = 1000;
/// More than are written meanwhile, so that the sweep comes round.
constexpr int steps_in_a_sweep = 2000;

constexpr const char* delete_unwanted_steps =
    "DELETE FROM steps WHERE rowid > ? AND rowid <= ? AND NOT EXISTS "
    "(SELECT 1 FROM rooms WHERE id = steps.room AND first_revision <= steps.revision)";

std::string text_in(sqlite3_stmt* row, int column) {
  const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
  return text != nullptr ? text : "";
}

}  // namespace

void Database::Closer::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Closer::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& folder) : file_{folder / "tables.sqlite"} {
  try {
    if (std::filesystem::create_directories(folder))
      std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    sqlite3* opened = nullptr;
    sqlite3_open(reinterpret_cast<const char*>(file_.u8string().c_str()), &opened);
    connection_.reset(opened);
    // The server that ran before may still be on its way out.
    sqlite3_busy_timeout(opened, 2000);
    run("PRAGMA locking_mode = EXCLUSIVE");
    const std::int64_t version = number_from(prepare("PRAGMA user_version"));
    if (version > schema_version)
      throw std::runtime_error{"it comes from a newer version of Pyramides"};
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = FULL");
    run("PRAGMA secure_delete = ON");
    run("CREATE TABLE IF NOT EXISTS rooms (id INTEGER PRIMARY KEY, first_revision INTEGER NOT "
        "NULL, time INTEGER NOT NULL, heading TEXT NOT NULL)");
    run("CREATE TABLE IF NOT EXISTS steps (room INTEGER NOT NULL, revision INTEGER NOT NULL, "
        "time INTEGER NOT NULL, step TEXT NOT NULL)");
    if (version == 0) run("PRAGMA user_version = 1");
    begin_ = prepare("BEGIN");
    commit_ = prepare("COMMIT");
    put_heading_ = prepare("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)");
    add_step_ = prepare("INSERT INTO steps VALUES (?, ?, ?, ?)");
  } catch (const std::runtime_error& error) {
    throw unusable(error);
  }
}

std::runtime_error Database::unusable(const std::runtime_error& cause) const {
  const bool is_in_use = connection_ && sqlite3_errcode(connection_.get()) == SQLITE_BUSY;
  return std::runtime_error{"cannot keep tables in " + format::shown(file_) + ": " +
                            (is_in_use ? "another server is using it" : cause.what())};
}

Database::Statement Database::prepare(const char* sql) {
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr) != SQLITE_OK)
    throw std::runtime_error{sqlite3_errmsg(connection_.get())};
  return Statement{statement};
}

void Database::run(const Statement& statement, std::initializer_list<std::int64_t> numbers,
                   const std::string* text, const std::function<void(sqlite3_stmt*)>& row) {
  int place = 0;
  for (const std::int64_t number : numbers) sqlite3_bind_int64(statement.get(), ++place, number);
  if (text != nullptr)
    sqlite3_bind_text(statement.get(), ++place, text->c_str(), -1, SQLITE_STATIC);
  while (sqlite3_step(statement.get()) == SQLITE_ROW) {
    if (row) row(statement.get());
  }
  if (sqlite3_reset(statement.get()) != SQLITE_OK)
    throw std::runtime_error{sqlite3_errmsg(connection_.get())};
}

std::int64_t Database::number_from(const Statement& statement,
                                   std::initializer_list<std::int64_t> numbers) {
  std::int64_t number = 0;
  run(statement, numbers, nullptr, [&number](auto* row) { number = sqlite3_column_int64(row, 0); });
  return number;
}

std::vector<room::Stored> Database::load() try {
  struct Found {
    room::Stored room;
    std::int64_t next_revision = 0;
  };
  std::map<room::RoomId, Found> found;
  run(prepare("SELECT id, first_revision, time, heading FROM rooms"), {}, nullptr, [&](auto* row) {
    const room::RoomId id = sqlite3_column_int64(row, 0);
    found[id] = {{id, text_in(row, 3), "", sqlite3_column_int64(row, 2)},
                 sqlite3_column_int64(row, 1)};
  });
  run(prepare("SELECT room, revision, time, step FROM steps ORDER BY rowid"), {}, nullptr,
      [&](auto* row) {
        const auto entry = found.find(sqlite3_column_int64(row, 0));
        if (entry == found.end() || sqlite3_column_int64(row, 1) != entry->second.next_revision)
          return;
        ++entry->second.next_revision;
        entry->second.room.steps += text_in(row, 3) + '\n';
        entry->second.room.last_move = sqlite3_column_int64(row, 2);
      });
  std::vector<room::Stored> rooms;
  rooms.reserve(found.size());
  for (auto& [id, entry] : found) rooms.push_back(std::move(entry.room));
  return rooms;
} catch (const std::runtime_error& error) {
  throw unusable(error);
}

std::optional<std::string> Database::store(const std::vector<room::Write>& writes) {
  if (writes.empty()) return std::nullopt;
  try {
    run(begin_);
    for (const room::Write& one : writes) write(one);
    if (steps_since_sweep_ >= steps_between_sweeps) sweep();
    run(commit_);
    return std::nullopt;
  } catch (const std::runtime_error& error) {
    // The checkpoint lets the next write reuse the log, which may be all the room there is.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    sqlite3_wal_checkpoint(connection_.get(), nullptr);
    return error.what();
  }
}

void Database::write(const room::Write& write) {
  using Kind = room::Write::Kind;
  if (write.kind == Kind::Deletion) {
    steps_since_sweep_ = steps_between_sweeps;
    return run(prepare("DELETE FROM rooms WHERE id = ?"), {write.room});
  }
  steps_since_sweep_ += write.kind == Kind::Step ? 1 : 0;
  run(write.kind == Kind::Step ? add_step_ : put_heading_, {write.room, write.revision, write.time},
      &write.text);
}

void Database::sweep() {
  steps_since_sweep_ = 0;
  const std::int64_t until = number_from(
      prepare("SELECT rowid FROM steps WHERE rowid > ? ORDER BY rowid LIMIT 1 OFFSET ?"),
      {swept_until_, steps_in_a_sweep});
  run(prepare(delete_unwanted_steps),
      {std::exchange(swept_until_, until),
       until > 0 ? until : std::numeric_limits<std::int64_t>::max()});
}

}  // namespace pyramides::server
