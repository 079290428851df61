// SQLite, with values bound rather than pasted, and every failure thrown as DatabaseError.
#pragma once

#include "common/handle.h"

#include <sqlite3.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <variant>
#include <vector>

namespace curio::store {

struct DatabaseError : std::runtime_error {
    DatabaseError(const std::string& message, int code) : std::runtime_error(message), code(code) {}

    bool meansDamage() const { return code == SQLITE_CORRUPT || code == SQLITE_NOTADB; }

    int code;
};

class Row {
public:
    explicit Row(sqlite3_stmt& statement) : statement_(&statement) {}

    std::int64_t number(int column) const { return sqlite3_column_int64(statement_, column); }
    std::string text(int column) const;

private:
    sqlite3_stmt* statement_;
};

class Database {
public:
    using Values = std::vector<std::variant<std::int64_t, std::string>>;

    /// Makes the file if there is none.
    explicit Database(const std::filesystem::path& file);

    /// One in memory that holds what the file does.
    static std::unique_ptr<Database> copyOf(const std::filesystem::path& file);

    /// Any number of statements, of our own writing.
    void runScript(const std::string& sql);

    /// One statement, with a value for each `?`. Returns how many rows it changed.
    int run(const std::string& sql, const Values& values = {},
            const std::function<void(const Row&)>& eachRow = {});

    /// The first column of the last row, or 0 if there is none.
    std::int64_t number(const std::string& sql, const Values& values = {});

    /// All of the work is kept, or none of it. Within another transaction, it is part of that one.
    void transact(const std::function<void()>& work);

private:
    Database(const char* name, int flags);
    void check(int status) const;

    Handle<sqlite3, sqlite3_close_v2> connection_;
};

} // namespace curio::store
