/* The inner loop of saved_solver.py, which compiles it when needed. For GCC and Clang. */

#include <math.h>
#include <string.h>

enum { LANES = 8, FACES = 6 }; /* a lane for each of the columns that are solved together */

typedef float Values __attribute__((vector_size(LANES * sizeof(float))));
typedef unsigned short Offset; /* of a keep's values, in bytes */

/* What the rows of a block have in common. Upper outcomes are numbered before lower ones. */
typedef struct {
    int throws, levels, keeps, rolls, columns, fewer_columns, uppers, lowers, entries;
    const Offset *larger, *smaller;            /* keeps with one die more, and one less */
    const int *runs;                           /* pairs: different faces, and so many keeps */
    const int *upper_next;                     /* by outcome and column */
    const float *upper_gain, *lower_points;    /* the gain is -inf where the field is filled */
    const int *lower_field, *entry_keep, *entry_outcome;
} Block;

static inline Values higher(Values a, Values b) {
#ifdef __AVX__
    return __builtin_ia32_maxps256(a, b);
#else
    __typeof__(a > b) first = a > b;
    return (Values)((first & (__typeof__(first))a) | (~first & (__typeof__(first))b));
#endif
}

static inline Values at(const Values *values, Offset offset) {
    return *(const Values *)((const char *)values + offset);
}

/* Give each keep the mean value of the rolls that it can become. */
static void average(const Block *b, Values *v) {
    for (int keep = b->keeps - b->rolls - 1; keep >= 0; keep--) {
        const Offset *l = b->larger + keep * FACES;
        Values sum = at(v, l[0]) + at(v, l[1]) + at(v, l[2]);
        v[keep] = (sum + (at(v, l[3]) + at(v, l[4]) + at(v, l[5]))) / (float)FACES;
    }
}

/* Raise each keep's value to that of the best keep within it. */
static void best(const Block *b, Values *values) {
    const Offset *smaller = b->smaller;
    Values *keep = values + 1;
    for (const int *run = b->runs; keep < values + b->keeps; run += 2) {
        Values *end = keep + run[1];
        /* A loop for each number of different faces, so that the inner one is unrolled. */
#define RUN(faces)                                                                  \
    case faces:                                                                     \
        for (; keep < end; keep++, smaller += faces) {                              \
            Values own = *keep;                                                     \
            for (int n = 0; n < faces; n++) own = higher(own, at(values, smaller[n])); \
            *keep = own;                                                            \
        }                                                                           \
        break;
        switch (run[0]) { RUN(1) RUN(2) RUN(3) RUN(4) RUN(5) RUN(6) }
    }
}

/* What each outcome is worth with `left` throws saved. */
static void value_outcomes(const Block *b, const float *after_upper, const float **after_lower,
                           int left, int first, Values *worth) {
    const float *upper = after_upper + left * b->fewer_columns;
    for (int o = 0; o < b->uppers; o++) {
        const int *n = b->upper_next + o * b->columns + first;
        memcpy(worth + o, b->upper_gain + o * b->columns + first, sizeof(Values));
        worth[o] += (Values){upper[n[0]], upper[n[1]], upper[n[2]], upper[n[3]],
                             upper[n[4]], upper[n[5]], upper[n[6]], upper[n[7]]};
    }
    for (int o = 0; o < b->lowers; o++) {
        const float *lower = after_lower[b->lower_field[o]];
        if (!lower) continue;
        Values later;
        memcpy(&later, lower + left * b->columns + first, sizeof later);
        worth[b->uppers + o] = later + b->lower_points[o];
    }
}

/* One row of a block, by saved throws and column, from the rows that its entries lead to.
   `after_lower` has one for each lower field, or null if that is filled. */
void solve_row(const Block *b, const float *after_upper, const float **after_lower, float *out) {
    Values values[b->keeps], worth[b->uppers + b->lowers];
    unsigned short keeps[b->entries], outcomes[b->entries];
    int open = 0;
    for (int e = 0; e < b->entries; e++) {
        int lower = b->entry_outcome[e] - b->uppers;
        if (lower >= 0 && !after_lower[b->lower_field[lower]]) continue;
        keeps[open] = b->entry_keep[e];
        outcomes[open++] = b->entry_outcome[e];
    }
    for (int first = 0; first < b->columns; first += LANES) {
        for (int keep = 0; keep < b->keeps; keep++) values[keep] = (Values){0} - INFINITY;
        for (int left = 0; left < b->levels + b->throws - 1; left++) {
            value_outcomes(b, after_upper, after_lower, left, first, worth);
            for (int n = 0; n < open; n++)
                values[keeps[n]] = higher(values[keeps[n]], worth[outcomes[n]]);
            best(b, values);
            average(b, values);
            int saved = left + 1 - b->throws; /* keeping nothing is a turn's first throw */
            if (saved >= 0) memcpy(out + saved * b->columns + first, values, sizeof(Values));
        }
    }
}
