// Parses a file with yajl, and only counts its strings: the least that a reader built on it takes.
#include <stdio.h>
#include <yajl/yajl_parse.h>

static int count_string(void *count, const unsigned char *text, size_t length) {
    ++*(long *)count;
    return 1;
}

int main(int argc, char **argv) {
    static unsigned char piece[256 * 1024];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 1;

    long count = 0;
    yajl_callbacks callbacks = {.yajl_string = count_string};
    yajl_handle parser = yajl_alloc(&callbacks, NULL, &count);
    yajl_config(parser, yajl_allow_multiple_values, 1);
    for (size_t length; (length = fread(piece, 1, sizeof piece, file));) {
        if (yajl_parse(parser, piece, length) != yajl_status_ok) return 1;
    }
    printf("%ld\n", count);
}
