#include <isa-l/igzip_lib.h>
#include <stdlib.h>

// The state holds arrays that are too long for Swift to import, so Swift sees it only through
// these.
typedef struct {
    size_t consumed, produced;
    int failed, finished;
    uint32_t crc;
} genki_inflate_step;

static inline void genki_inflate_reset(void *memory, int is_gzip) {
    struct inflate_state *state = memory;
    isal_inflate_init(state);
    state->crc_flag = is_gzip ? ISAL_GZIP : ISAL_GZIP_NO_HDR;
}

static inline size_t genki_inflate_size(void) { return sizeof(struct inflate_state); }

static inline genki_inflate_step genki_inflate(void *memory, void *in, size_t in_size, void *out,
                                               size_t out_size) {
    struct inflate_state *state = memory;
    state->next_in = in;
    state->avail_in = (uint32_t)in_size;
    state->next_out = out;
    state->avail_out = (uint32_t)out_size;
    int status = isal_inflate(state);
    return (genki_inflate_step){in_size - state->avail_in, out_size - state->avail_out,
                                status != ISAL_DECOMP_OK, state->block_state == ISAL_BLOCK_FINISH,
                                state->crc};
}
