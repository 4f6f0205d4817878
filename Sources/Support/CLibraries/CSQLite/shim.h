#include <sqlite3.h>

// Swift cannot spell SQLITE_TRANSIENT, which is a cast of -1 to a function pointer.
static inline int genki_bind_text(sqlite3_stmt *statement, int index, const char *text,
                                  int length) {
    return sqlite3_bind_text(statement, index, text, length, SQLITE_TRANSIENT);
}

static inline int genki_bind_blob(sqlite3_stmt *statement, int index, const void *bytes,
                                  int length) {
    return sqlite3_bind_blob(statement, index, length ? bytes : "", length, SQLITE_TRANSIENT);
}
