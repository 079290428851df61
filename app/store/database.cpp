#include "app/store/database.h"

#include "common/overloaded.h"

namespace curio::store {

namespace {

/// The kiosk and `curio scores` may want the file at the same moment.
constexpr int busyMilliseconds = 3000;

} // namespace

std::string Row::text(int column) const
{
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
    return bytes ? std::string(bytes, sqlite3_column_bytes(statement_, column)) : std::string();
}

// Absolute, or a folder named "file:..." would be taken for a URI.
Database::Database(const std::filesystem::path& file)
    : Database(absolute(file).c_str(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE)
{}

Database::Database(const char* name, int flags)
{
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(name, &connection, flags, nullptr);
    connection_.reset(connection);
    check(status);
    sqlite3_busy_timeout(connection, busyMilliseconds);
}

std::unique_ptr<Database> Database::copyOf(const std::filesystem::path& file)
{
    const Database original(absolute(file).c_str(), SQLITE_OPEN_READONLY);
    std::unique_ptr<Database> copy(new Database(":memory:", SQLITE_OPEN_READWRITE));
    const Handle<sqlite3_backup, sqlite3_backup_finish> backup(
        sqlite3_backup_init(copy->connection_.get(), "main", original.connection_.get(), "main"));
    if (const int status = backup ? sqlite3_backup_step(backup.get(), -1) : SQLITE_ERROR;
        status != SQLITE_DONE)
        throw DatabaseError(sqlite3_errstr(status), status);
    return copy;
}

void Database::runScript(const std::string& sql)
{
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

int Database::run(const std::string& sql, const Values& values,
                  const std::function<void(const Row&)>& eachRow)
{
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
    const Handle<sqlite3_stmt, sqlite3_finalize> statement(prepared);

    int index = 0;
    const Overloaded bind{[&](std::int64_t number) { return sqlite3_bind_int64(prepared, ++index, number); },
                          [&](const std::string& text) {
                              return sqlite3_bind_text64(prepared, ++index, text.data(), text.size(), nullptr,
                                                         SQLITE_UTF8);
                          }};
    for (const auto& value : values)
        check(std::visit(bind, value));

    int status = SQLITE_OK;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW)
        if (eachRow)
            eachRow(Row(*prepared));
    check(status);
    return sqlite3_changes(connection_.get());
}

std::int64_t Database::number(const std::string& sql, const Values& values)
{
    std::int64_t found = 0;
    run(sql, values, [&found](const Row& row) { found = row.number(0); });
    return found;
}

void Database::transact(const std::function<void()>& work)
{
    if (sqlite3_get_autocommit(connection_.get()) == 0)
        return work();
    runScript("BEGIN IMMEDIATE");
    try {
        work();
        runScript("COMMIT");
    } catch (...) {
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::check(int status) const
{
    if (status != SQLITE_OK && status != SQLITE_DONE)
        throw DatabaseError(sqlite3_errmsg(connection_.get()), status);
}

} // namespace curio::store
