// What Genki needs of ICU: to guess a text's encoding, and to decode it.
//
// ICU's own headers stay out of this one. Foundation has another version of ICU inside it, and
// Swift cannot see two definitions of the same types.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The major version that Genki was built for, which is part of the library's name.
int genki_icu_version(void);

// Loads the library. Call it once, and the functions below only if it succeeded.
bool genki_icu_load(void);

bool genki_icu_knows(const char *encoding);

typedef struct {
    // One of ICU's own constants; NULL where it has no guess.
    const char *name;
    // From 0 to 100.
    int confidence;
} genki_icu_guess;

genki_icu_guess genki_icu_detect(const void *bytes, int32_t count);

// A converter that stops at invalid bytes; NULL where it cannot be made.
void *genki_icu_open(const char *encoding);
void genki_icu_close(void *converter);

typedef struct {
    size_t consumed;
    size_t produced;
    // It stopped because the output has no more room.
    bool is_full;
    // It stopped after invalid bytes, and can go on from there.
    bool is_invalid;
} genki_icu_step;

// Turns bytes into UTF-16.
genki_icu_step genki_icu_decode(void *converter, const void *in, size_t in_count, uint16_t *out,
                                size_t out_count, bool is_last);
