// Ninefold's plug-in interface, version 1. Copy this file beside your own solver.

#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdint.h>

#define NINEFOLD_IMPORT(name) __attribute__((import_module("ninefold"), import_name(name)))
#define NINEFOLD_EXPORT(name) __attribute__((export_name(name)))

enum { NINEFOLD_INTERFACE = 1, NINEFOLD_MAX_SIDE = 25 };
enum { NINEFOLD_FINISHED = 0, NINEFOLD_GAVE_UP = 1 };

// You define these three.

// Returns NINEFOLD_INTERFACE.
NINEFOLD_EXPORT("ninefold_interface") int ninefold_interface(void);
// Returns `key: value` lines, of which `name` and `sizes` are required.
NINEFOLD_EXPORT("ninefold_describe") const char *ninefold_describe(void);
// Reports every solution and returns NINEFOLD_FINISHED, or returns NINEFOLD_GAVE_UP.
NINEFOLD_EXPORT("ninefold_solve") int ninefold_solve(int box_rows, int box_columns, int limit);

// The game defines these four.

// Writes one mask a cell, row by row, with bit 0 for the digit 1.
NINEFOLD_IMPORT("candidates") void ninefold_candidates(uint32_t *masks);
// Reports a new solution: one digit a cell, counted from 1.
NINEFOLD_IMPORT("solution") void ninefold_solution(const uint8_t *digits);
// Counts one choice that was not forced.
NINEFOLD_IMPORT("guess") void ninefold_guess(void);
// Moves the player's progress bar.
NINEFOLD_IMPORT("progress") void ninefold_progress(int done, int total);

#endif
