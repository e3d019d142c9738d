export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** The same with only the first row to fill, from column 3 on. */
export const NEARLY_DONE = `53.......${SOLUTION.slice(9)}`;
export const SMALL = "1...3..22..3...1";
