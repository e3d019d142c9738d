### A message with several variables lists them in the comment above it, in argument order.

## The title bar

game-title = Ninefold
language-name = English
menu = Menu
preferences = Preferences
help = Help
# $size, $givens
puzzle-title = { $size } · { $givens } givens
# $size, $level
puzzle-with-level = { $size } · { $level }
# $puzzle, $rating
puzzle-with-rating = { $puzzle } · rating { $rating }

## The menu

game = Game
new-game = New game
open-file = Open…
save-file = Save…
earlier-games = Earlier games
quit = Quit
next-game = Next game
size = Size
size-name = { $side } × { $side }
size-with-nickname =
    { $side ->
        [4] 4 × 4  First steps
        [6] 6 × 6  Junior
        [9] 9 × 9  Standard
        [12] 12 × 12  Large
       *[other] { $side } × { $side }  Giant
    }
level = Level
level-name =
    { $level ->
        [beginner] Beginner
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
        [master] Master
       *[extreme] Extreme
    }
made = Made
made-quickly = Quickly
made-with-solver = With the solver
made-quickly-note = Beginner and Easy only. Harder levels need the solver.
made-with-solver-note = Any level, with one solution proved by { $solver }.
time-limit = Time limit
limit-none = None
limit-easy = Easy
limit-medium = Medium
limit-hard = Hard
limit-none-note = The clock counts up.
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }

## The board and the keypad

# $row, $column
cell-name = Row { $row }, column { $column }
# $cell, $digit
cell-given = { $cell }: { $digit }, given
# $cell, $digit
cell-entry = { $cell }: { $digit }
# $cell, $notes
cell-notes = { $cell }: notes { $notes }
cell-empty = { $cell }: empty
cell-in-conflict = { $cell }, in conflict
mode-digit = Digit
mode-note = Note
undo = Undo
redo = Redo
erase = Erase
progress = Progress
# $filled, $blanks
progress-count = { $filled } of { $blanks }
advice-choose = Choose an empty cell, then a digit.
advice-digit = Every row, column and box needs each digit once.
advice-note = Notes are small reminders of what might fit. The same digit again removes one.
advice-filled = To write notes here, erase the digit first.
advice-given = This digit is given. It cannot be changed.
advice-conflict = The red digits stand twice in a row, a column or a box.
advice-paused = The game is paused.
advice-time-up = The time has run out.
advice-over = Choose New game to play again.

## The clock

time-left = Time left
time-taken = Time
click-to-pause = Click to pause
click-to-resume = Click to resume
pause = Pause
resume = Resume
paused = Paused
solved = Solved
solution-shown = Solution shown

## The solver panel

solvers = Solvers
# $author, $version
solver-credit = By { $author } · version { $version }
# $smallest, $largest
size-range = { $smallest } to { $largest }
solver-method =
    { $solver ->
        [classic] Strikes out conflicts until nothing changes, then guesses where the fewest candidates are left.
        [dlx] Treats the puzzle as an exact cover, and searches it with Knuth’s dancing links.
        [sat] Turns the rules into logical clauses, and learns from every dead end. Steady on large boards.
        [logic] Reasons as a person would, and never assumes one solution. Where that stalls it searches, which shows as guesses.
        [turbo] Searches sixteen positions at once, in the processor’s vector registers. The fastest.
       *[other] It does not say how it works.
    }
race = Race
stop-race = Stop
show-solution = Show solution
you = You
race-invitation = Race { $solver } on this puzzle. It gives away no digit.
race-solved = solved in { $time }
race-failed = no answer
guesses =
    { $count ->
        [0] no guesses
        [one] 1 guess
       *[other] { $count } guesses
    }
percent = { $number }%

## Dialogs

ok = OK
cancel = Cancel
close = Close
making-title = Making your puzzle…
making-text = Large boards take a moment. It will have exactly one solution.
checking-title = Checking the puzzle…
solving-title = Finding the solution…
solving-text = A hard puzzle can take a moment.
won-title = Well done!
# $size, $time
won-text = You solved this { $size } puzzle in { $time }.
# $solver, $time
won-race-behind = { $solver } took { $time }.
won-race-ahead = You beat { $solver }!
see-board = See the board
time-up-title = Time is up
time-up-text = Start afresh, or finish at your own pace.
go-on-untimed = Go on untimed
reveal-title = Show the solution?
reveal-text = This fills the whole board and ends the game. It will not count as a win.
keep-playing = Keep playing
unsaved-title = This game is not saved
unsaved-text = It could not be written to the data folder. Use Save… to put it somewhere else, or it will be lost.
leave-anyway = Leave it
earlier-games-none = A game that you leave unfinished waits for you here.
# $puzzle, $percent, $time
earlier-game = { $puzzle } · { $percent }% done · { $time } played

## Preferences

theme = Theme
follow-system = System
theme-light = Light
theme-dark = Dark
language-choice = Language
reduce-motion = Reduce motion
reduce-motion-note = Stills the water, and moves the clock once a second.

## Help

help-title = How to play
help-rules = Fill the empty cells so that every row, every column and every box holds each digit once. Your game is saved as you play.
help-move = Choose a cell
help-move-keys = Click, or arrow keys
help-digit = Write a digit
help-digit-keys =
    { $side ->
        [12] 1–9, A–C
        [16] 1–9, A–G
       *[other] 1–{ $side }
    }
help-note = Write a note
help-note-keys = Shift + digit
help-mode = Digits or notes
help-mode-keys = Space
help-erase-keys = Backspace, Delete
help-undo = Undo, redo
help-undo-keys = Ctrl+Z, Ctrl+Y
help-pause-keys = P
help-files = New, open, save
help-files-keys = Ctrl+N, Ctrl+O, Ctrl+S

## Choosing a file

open-title = Open a game or a puzzle
save-title = Save the game
open = Open
save = Save
file-name = File name
parent-folder = Up
folder-empty = Nothing here.
saved-games = Ninefold games
all-files = All files
replace-question = { $name } already exists.
replace = Replace

## Notices

saved-to = Saved to { $path }
notice-title = Something went wrong
# $path, $cause
cannot-open = { $path } cannot be opened. { $cause }
# $path, $cause
cannot-resume = Your last game, { $path }, cannot be opened. { $cause } It is left as it is.
# $path, $cause
cannot-save = The game cannot be saved to { $path }. { $cause }
# $path, $cause
cannot-read-settings = The settings in { $path } cannot be read. { $cause } The file is left as it is, and changes last until you quit.
# $path, $cause
cannot-save-settings = The settings cannot be saved to { $path }. { $cause }
not-being-saved = Not being saved
# $solver, $cause
solver-failed = { $solver } could not finish. { $cause }
cause-damaged = The file is damaged or incomplete.
cause-newer = It was saved by a newer version of Ninefold.
cause-would-overwrite = A file of that name is damaged or from a newer version, and is never replaced. Choose another name.
cause-not-found = There is no such file or folder.
cause-is-folder = It is a folder.
cause-disk-full = The disk is full.
cause-read-only = The file or its folder is read-only, or you lack permission.
cause-system = The system says: { $message }.
cause-in-use = It is open in another Ninefold window.
cause-too-large = The file is too large.
cause-no-puzzle = It holds neither a saved game nor a puzzle.
cause-no-solution = The puzzle has no solution.
cause-several-solutions = The puzzle has more than one solution.
cause-already-solved = The puzzle has no empty cell.
cause-gave-up = It gave up, or used up its budget of work.
# $line, $flaw
cause-flaw = Line { $line }: { $flaw }.
flaw-candidate = “{ $text }” is not a digit, a row and a column
flaw-not-a-puzzle = this line is not a puzzle
# $found, $expected
flaw-cell-count = the puzzle has { $found } cells, not { $expected }
# $row, $found, $expected
flaw-row-length = row { $row } has { $found } cells, not { $expected }
# $found, $expected
flaw-row-count = the grid has { $found } rows, not { $expected }
# $symbol, $row, $column
flaw-symbol = “{ $symbol }” in row { $row }, column { $column } is not a digit of this board

## Plug-ins

add-solver = Add solver…
add-solver-title = Add a solver
solver-plugins = Solver plug-ins
add = Add
remove = Remove
keep = Keep
remove-solver-title = Remove { $name }?
remove-solver-text = Its file is deleted from the plug-ins folder.
remove-broken-text = It cannot be used. { $cause }
compare = Compare
compare-title = The solvers on this puzzle
compare-guesses = Guesses
compare-waiting = waiting
compare-note = Time to the first solution. Each step along a bar is ten times as much. Plug-ins run in an interpreter, which slows them.
# $path, $cause
cannot-use-plugin = The plug-in { $path } cannot be used. { $cause }
# $path, $cause
cannot-remove-plugin = The plug-in { $path } cannot be removed. { $cause }
plugin-not-wasm = It is not a WebAssembly file.
plugin-invalid = It is damaged, or uses features that plug-ins may not ({ $message }).
plugin-imports = It imports { $name }, which plug-ins may not.
plugin-lacks = It does not export { $name } as the interface asks.
plugin-interface = It is written for version { $version } of the interface, and this game has version 1.
plugin-description = Its description has no usable “{ $key }”.
plugin-name-taken = Another solver is already named { $name }.
fault-size = It does not solve { $size } boards.
fault-wrong = It gave a wrong solution.
fault-out-of-range = It gave a digit that is out of range.
fault-repeated = It gave the same solution twice.
fault-missed = It missed a solution.
fault-address = It gave an address outside its memory.
fault-work = It ran too long and was stopped.
fault-memory = It asked for too much memory.
fault-depth = Its calls nested too deeply.
fault-crashed = It crashed ({ $message }).

## When the window cannot open

no-display = The game needs a desktop, and no display was found. Start it from a desktop session, or connect with `ssh -X`. The commands in `ninefold --help` work anywhere.
no-window-library = The game could not open its window. On Debian or Ubuntu: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
no-opengl = The game needs OpenGL 2.1 or later, and could not start it. Update the graphics driver. On Debian or Ubuntu: sudo apt install libgl1 libglx-mesa0 libgl1-mesa-dri
