#include <wchar.h>

// The C library has this, but its header declares it only under a macro that Swift does not set.
int wcwidth(wchar_t character);
