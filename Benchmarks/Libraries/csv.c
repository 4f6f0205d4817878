// Parses a file with libcsv, and only counts its cells: the least that a reader built on it takes.
#include <csv.h>
#include <stdio.h>

static void count_cell(void *text, size_t length, void *count) { ++*(long *)count; }

int main(int argc, char **argv) {
    static char piece[256 * 1024];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    struct csv_parser parser;
    if (!file || csv_init(&parser, 0)) return 1;

    long count = 0;
    for (size_t length; (length = fread(piece, 1, sizeof piece, file));) {
        if (csv_parse(&parser, piece, length, count_cell, NULL, &count) != length) return 1;
    }
    printf("%ld\n", count);
}
