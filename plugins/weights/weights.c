// An example plug-in that learns where a puzzle is tight.
//
// A house gains weight each time that it ends a branch. The search guesses in the cell with the
// fewest candidates for the weight of its houses, so it works at the hard part first and does not
// meet the same dead end under many unrelated guesses. There is one board: every change goes on a
// trail, and backtracking unwinds it.
//
// Each puzzle gets a fresh instance, so all of the state below starts at zero.

#include <stdbool.h>

#include "ninefold.h"

enum {
    MAX_SIDE = NINEFOLD_MAX_SIDE,
    MAX_CELLS = MAX_SIDE * MAX_SIDE,
    MAX_HOUSES = 3 * MAX_SIDE,
    NO_CELL = -1,
};

typedef uint32_t Digits;

typedef struct {
    int cells[MAX_SIDE];
    int length;
    uint64_t weight;
    bool is_waiting;
} House;

typedef struct {
    int cell;
    Digits before;
} Change;

static int side, area;
static Digits candidates[MAX_CELLS];
static House houses[MAX_HOUSES];
static House *houses_of[MAX_CELLS][3];

// Every change strikes a candidate, which bounds their number.
static Change trail[MAX_CELLS * MAX_SIDE];
static int trail_length;

// The houses that have changed since they were last examined, oldest first, in a ring.
static House *waiting[MAX_HOUSES];
static int first_waiting, waiting_count;

static bool has_several(Digits digits) { return (digits & (digits - 1)) != 0; }

static Digits lowest(Digits digits) { return digits & -digits; }

static void enqueue(House *house) {
    if (house->is_waiting) return;
    house->is_waiting = true;
    waiting[(first_waiting + waiting_count++) % MAX_HOUSES] = house;
}

static House *dequeue(void) {
    House *house = waiting[first_waiting];
    first_waiting = (first_waiting + 1) % MAX_HOUSES;
    waiting_count--;
    house->is_waiting = false;
    return house;
}

static void narrow(int cell, Digits kept) {
    trail[trail_length++] = (Change){cell, candidates[cell]};
    candidates[cell] = kept;
    for (int kind = 0; kind < 3; kind++) enqueue(houses_of[cell][kind]);
}

static void unwind(int length) {
    while (trail_length > length) {
        Change change = trail[--trail_length];
        candidates[change.cell] = change.before;
    }
}

// Strikes a house's settled digits from its other cells, and settles each digit with one place.
// Returns false if the house cannot be completed.
static bool examine(const House *house) {
    Digits once = 0, twice = 0, settled = 0;
    for (int i = 0; i < side; i++) {
        Digits digits = candidates[house->cells[i]];
        twice |= once & digits;
        once |= digits;
        if (has_several(digits)) continue;
        if (digits == 0 || (settled & digits)) return false;
        settled |= digits;
    }
    if (once != (1u << side) - 1) return false;

    Digits hidden = once & ~twice & ~settled;
    // Most visits find nothing to do, and need no second pass.
    if (!hidden && !(settled & twice)) return true;
    for (int i = 0; i < side; i++) {
        int cell = house->cells[i];
        Digits digits = candidates[cell];
        if (!has_several(digits)) continue;
        Digits kept = digits & hidden ? digits & hidden : digits & ~settled;
        if (kept == 0 || has_several(digits & hidden)) return false;
        if (kept != digits) narrow(cell, kept);
    }
    return true;
}

// Examines houses until none changes. Returns false at a dead end.
static bool propagate(void) {
    while (waiting_count > 0) {
        House *house = dequeue();
        if (examine(house)) continue;
        house->weight++;
        while (waiting_count > 0) dequeue();
        return false;
    }
    return true;
}

// The open cell with the fewest candidates for its weight, or NO_CELL on a full board.
static int choose_cell(void) {
    int best = NO_CELL, settled = area;
    uint64_t best_count = 1, best_weight = 0;
    for (int cell = 0; cell < area; cell++) {
        if (!has_several(candidates[cell])) continue;
        settled--;
        House **own = houses_of[cell];
        uint64_t count = __builtin_popcount(candidates[cell]);
        uint64_t weight = own[0]->weight + own[1]->weight + own[2]->weight;
        // Compares count / weight without dividing.
        if (count * best_weight < best_count * weight) {
            best = cell;
            best_count = count;
            best_weight = weight;
        }
    }
    ninefold_progress(settled, area);
    return best;
}

static void report_solution(void) {
    static uint8_t digits[MAX_CELLS];
    for (int cell = 0; cell < area; cell++) digits[cell] = __builtin_ctz(candidates[cell]) + 1;
    ninefold_solution(digits);
}

// Tries a digit, then strikes it and chooses afresh, since the weights have changed meanwhile.
static void explore(void) {
    while (propagate()) {
        int cell = choose_cell();
        if (cell == NO_CELL) {
            report_solution();
            return;
        }
        int mark = trail_length;
        Digits digit = lowest(candidates[cell]);
        ninefold_guess();
        narrow(cell, digit);
        explore();
        unwind(mark);
        narrow(cell, candidates[cell] & ~digit);
    }
}

static void lay_out(int box_rows, int box_columns) {
    side = box_rows * box_columns;
    area = side * side;
    for (int cell = 0; cell < area; cell++) {
        int row = cell / side, column = cell % side;
        int box = row - row % box_rows + column / box_columns;
        int numbers[3] = {row, side + column, 2 * side + box};
        for (int kind = 0; kind < 3; kind++) {
            House *house = houses_of[cell][kind] = &houses[numbers[kind]];
            house->cells[house->length++] = cell;
        }
    }
    for (int number = 0; number < 3 * side; number++) {
        houses[number].weight = 1;
        enqueue(&houses[number]);
    }
}

int ninefold_interface(void) { return NINEFOLD_INTERFACE; }

const char *ninefold_describe(void) {
    return "name: Weights\n"
           "author: Ninefold\n"
           "version: 1.0\n"
           "sizes: 4 6 8 9 10 12 16 25\n"
           "description.en: Remembers which rows, columns and boxes led to dead ends, "
           "and makes its next guess there.\n"
           "description.zh: 记住哪些行、列和宫曾导致矛盾，并优先在那里猜测。\n";
}

int ninefold_solve(int box_rows, int box_columns, int limit) {
    (void)limit; // The game stops us when it has enough.
    lay_out(box_rows, box_columns);
    ninefold_candidates(candidates);
    explore();
    return NINEFOLD_FINISHED;
}
