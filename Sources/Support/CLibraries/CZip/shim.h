#include <zip.h>

// Swift cannot import this macro.
static inline zip_int64_t genki_zip_readable_commands(void) { return ZIP_SOURCE_SUPPORTS_READABLE; }
