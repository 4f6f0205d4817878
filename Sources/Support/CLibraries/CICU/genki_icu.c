#include "genki_icu.h"

#include <dlfcn.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

// ICU is loaded only for text that is not UTF-8. Linked in, it would slow every command's start.
// Its headers make each of these names a macro that adds the version, as in ucnv_open_72.
#define FUNCTIONS(each)                                                                            \
    each(ucnv_countAliases) each(ucnv_open) each(ucnv_close) each(ucnv_setToUCallBack)             \
    each(ucnv_toUnicode) each(UCNV_TO_U_CALLBACK_STOP) each(ucsdet_open) each(ucsdet_close)        \
    each(ucsdet_setText) each(ucsdet_detect) each(ucsdet_getName) each(ucsdet_getConfidence)
#define QUOTED(name) #name
#define DECLARE(name) __typeof__(name) *name;
#define FIND(name) loaded = loaded && (icu.name = dlsym(library, QUOTED(name)));

#ifdef __APPLE__
// Homebrew keeps each version of ICU in a folder of its own, where dlopen does not look.
#ifdef __arm64__
#define HOMEBREW "/opt/homebrew"
#else
#define HOMEBREW "/usr/local"
#endif
#define LIBRARY HOMEBREW "/opt/icu4c@" U_ICU_VERSION_SHORT "/lib/libicui18n.dylib"
#else
#define LIBRARY "libicui18n.so." U_ICU_VERSION_SHORT
#endif

static struct {
    FUNCTIONS(DECLARE)
} icu;

int genki_icu_version(void) { return U_ICU_VERSION_MAJOR_NUM; }

bool genki_icu_load(void) {
    // It has the detector, and brings libicuuc, which has the converters.
    void *library = dlopen(LIBRARY, RTLD_LAZY);
    bool loaded = library != NULL;
    FUNCTIONS(FIND)
    return loaded;
}

// Opening a converter is no test of this: that also takes an empty name, or the path of a table.
bool genki_icu_knows(const char *encoding) {
    UErrorCode status = U_ZERO_ERROR;
    return icu.ucnv_countAliases(encoding, &status) > 0;
}

genki_icu_guess genki_icu_detect(const void *bytes, int32_t count) {
    genki_icu_guess guess = {NULL, 0};
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = icu.ucsdet_open(&status);
    icu.ucsdet_setText(detector, bytes, count, &status);
    const UCharsetMatch *match = icu.ucsdet_detect(detector, &status);
    if (match) {
        guess.name = icu.ucsdet_getName(match, &status);
        guess.confidence = icu.ucsdet_getConfidence(match, &status);
    }
    icu.ucsdet_close(detector);
    return guess;
}

void *genki_icu_open(const char *encoding) {
    UErrorCode status = U_ZERO_ERROR;
    UConverter *converter = icu.ucnv_open(encoding, &status);
    // By default it would replace invalid bytes without a word.
    icu.ucnv_setToUCallBack(converter, icu.UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    return converter;
}

void genki_icu_close(void *converter) { icu.ucnv_close(converter); }

genki_icu_step genki_icu_decode(void *converter, const void *in, size_t in_count, uint16_t *out,
                                size_t out_count, bool is_last) {
    const char *start = in ? in : "";
    const char *source = start;
    UChar *target = out;
    UErrorCode status = U_ZERO_ERROR;
    icu.ucnv_toUnicode(converter, &target, out + out_count, &source, start + in_count, NULL,
                       is_last, &status);
    bool is_full = status == U_BUFFER_OVERFLOW_ERROR;
    return (genki_icu_step){
        .consumed = source - start,
        .produced = target - out,
        .is_full = is_full,
        .is_invalid = U_FAILURE(status) && !is_full,
    };
}
