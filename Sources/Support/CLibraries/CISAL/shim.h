#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <stdlib.h>

// The state holds arrays that are too long for Swift to import, so Swift sees it only through
// these.
typedef struct {
    size_t consumed, produced;
    int failed, finished;
    uint32_t crc;
} genki_step;

static inline void genki_inflate_reset(void *memory, int is_gzip) {
    struct inflate_state *state = memory;
    isal_inflate_init(state);
    state->crc_flag = is_gzip ? ISAL_GZIP : ISAL_GZIP_NO_HDR;
}

static inline size_t genki_inflate_size(void) { return sizeof(struct inflate_state); }

static inline genki_step genki_inflate(void *memory, void *in, size_t in_size, void *out,
                                               size_t out_size) {
    struct inflate_state *state = memory;
    state->next_in = in;
    state->avail_in = (uint32_t)in_size;
    state->next_out = out;
    state->avail_out = (uint32_t)out_size;
    int status = isal_inflate(state);
    return (genki_step){in_size - state->avail_in, out_size - state->avail_out,
                                status != ISAL_DECOMP_OK, state->block_state == ISAL_BLOCK_FINISH,
                                state->crc};
}

typedef struct {
    struct isal_zstream stream;
    uint8_t working_space[ISAL_DEF_LVL2_DEFAULT];
} genki_deflater;

// For a zip's entry, which has a checksum and no header. Release it with free.
static inline void *genki_deflate_new(void) {
    genki_deflater *deflater = malloc(sizeof(genki_deflater));
    if (!deflater) return NULL;
    isal_deflate_init(&deflater->stream);
    deflater->stream.level = 2;
    deflater->stream.level_buf = deflater->working_space;
    deflater->stream.level_buf_size = sizeof(deflater->working_space);
    return deflater;
}

// `crc` is that of all earlier input, and comes back with this step's.
static inline genki_step genki_deflate(void *memory, uint32_t crc, const void *in, size_t in_size,
                                       void *out, size_t out_size, int is_last) {
    struct isal_zstream *stream = memory;
    stream->next_in = (uint8_t *)in;
    stream->avail_in = (uint32_t)in_size;
    stream->next_out = out;
    stream->avail_out = (uint32_t)out_size;
    stream->end_of_stream = (uint16_t)is_last;
    int status = isal_deflate(stream);
    size_t consumed = in_size - stream->avail_in;
    return (genki_step){consumed, out_size - stream->avail_out, status != COMP_OK,
                        stream->internal_state.state == ZSTATE_END,
                        crc32_gzip_refl(crc, in, consumed)};
}
