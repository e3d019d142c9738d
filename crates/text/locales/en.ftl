### A message with several variables lists them in the comment above it, in argument order.

## The title bar

game-title = Ninefold
language-name = English
menu = Menu
more = More
more-actions = More…
settings-and-help = Settings and help
type-in-note = Copy a puzzle from a newspaper or a book.
print-or-export-note = Worksheets, pictures, and files for other programs.
back-up-note = All your games and settings, in one file.
merge-backup-note = Adds its games to yours, and replaces nothing.
copy-link-note = An address that opens this puzzle.
welcome = Welcome
welcome-question = How much Sudoku have you played?
played-none = None yet: teach me
played-some = A little
played-much = A lot
welcome-note = Or just start on the board. The clock waits until then.
preferences = Preferences
help = Help
# $size, $givens
puzzle-title = { $size } · { $givens }
# $size, $level
puzzle-with-level = { $size } · { $level }
# $puzzle, $rating
puzzle-with-rating = { $puzzle } · rating { $rating }
# $scene, $subject
scene-title = { $scene } · { $subject }
daily-of = Daily, { $day }
# $day, $month
day-of-month =
    { $month ->
        [1] { $day } Jan
        [2] { $day } Feb
        [3] { $day } Mar
        [4] { $day } Apr
        [5] { $day } May
        [6] { $day } Jun
        [7] { $day } Jul
        [8] { $day } Aug
        [9] { $day } Sep
        [10] { $day } Oct
        [11] { $day } Nov
       *[12] { $day } Dec
    }

## The menu

game = Game
new-game = New game
open-file = Open…
save-file = Save…
daily = Daily puzzle
daily-variant = Daily variant
daily-variant-note = Another kind of puzzle each day
learn = Learn
my-games = My games
type-in = Type in…
print-or-export = Print, export
quit = Quit
copy-link = Copy link
next-game = Next game
size = Size
size-name = { $side } × { $side }
size-with-nickname =
    { $side ->
        [4] 4 × 4  First steps
        [6] 6 × 6  Junior
        [8] 8 × 8  Compact
        [9] 9 × 9  Standard
        [10] 10 × 10  Wide
        [12] 12 × 12  Large
        [16] 16 × 16  Giant
       *[other] { $side } × { $side }  Marathon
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
level-needs =
    { $level ->
        [beginner] Many givens, and always several easy digits.
        [easy] Needs only the last place for a digit.
        [medium] Needs the last digit for a cell, or Pointing.
        [hard] Needs a pair, a triple or a small pattern.
        [expert] Needs a larger pattern: a fish, a wing or a rectangle.
       *[master] Needs chains, or sets of cells.
    }
made = Puzzle making
made-quickly = Quick
made-with-solver = By the solver
made-quickly-note = Simple puzzles, ready at once: Beginner and Easy only.
made-with-solver-note = Puzzles of any level. { $solver } proves that each has one solution.
time-limit = Time limit
limit-none = None
short-minutes = { $count } min
minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }

## The board and the keypad

# $row, $column
cell-name = Row { $row }, column { $column }
# $row, $column
cell-place = row { $row }, column { $column }
# $cell, $content
cell-with = { $cell }: { $content }
# $first, $next
cell-and = { $first }, { $next }
cell-given = { $digit }, given
cell-notes = notes { $digits }
cell-corner-notes = corner notes { $digits }
cell-candidates = candidates { $digits }
cell-struck = not { $digits }
cell-empty = empty
cell-in-conflict = in conflict
cell-wrong = wrong
# $digit, $mark
cell-coloured = { $digit } marked: { $mark }
# $kind, $near, $far, $place
cell-linked = { $kind } from { $near } to { $far } in { $place }
cell-highlighted = highlighted
cell-on-trial = on trial
notes-of-cell = Notes here: { $digits }
colour-name =
    { $number ->
        [1] red
        [2] orange
        [3] yellow
        [4] green
        [5] teal
        [6] blue
        [7] violet
        [8] pink
       *[9] grey
    }
digits-left = { $count } left
mode-digit = Digit
mode-corner = Corner
mode-centre = Centre
mode-colour = Colour
notes = Notes
blank = Blank
undo = Undo
redo = Redo
erase = Erase
fill-notes = Fill notes
tools = Tools
highlight = Highlight
draw = Draw
bookmark = Bookmark
keep-line = Keep the line
back-to-bookmark = Back to the bookmark
keep-line-briefly = Keep
back-to-bookmark-briefly = Go back
done = Done
two-candidates = Two candidates
filter-off = Off
strong-link = Strong link
weak-link = Weak link
green-circle = Green circle
purple-square = Purple square
orange-diamond = Orange diamond
blue-shield = Blue shield
rub-out = Rub out
rub-out-all = Rub out all drawing
zoom = Zoom
tap-to-highlight = Tap a digit to tint its cells.
tap-to-draw = { $brush }: tap a cell, then a key.
tap-other-end = Now the other end.
progress = Progress
# $filled, $blanks
progress-count = { $filled } of { $blanks }
advice-choose = Choose an empty cell, then a digit.
advice-welcome = New to Sudoku? The rules take one minute.
advice-pick-up = Choose a digit, then the cells to put it in.
advice-eraser = Press the cells that you want to erase.
advice-corner = Corner notes mark a few places where a digit might go.
advice-centre = Centre notes list every digit that the cell could hold.
advice-colour = Colours help you to follow an idea. They are not part of the answer.
advice-highlight = Choose a digit to tint the cells where it can go.
advice-paint = Press a candidate to colour it, or its cell and then its key.
advice-link = Press the first end of a link, or its cell and then its key.
advice-link-end = Now the other end. The same link again rubs it out.
advice-rubber = Press a candidate to rub out its colour and its links.
advice-trying = You are trying a line. Its digits are purple and dotted.
advice-mistake = The underlined digits are wrong.
advice-dead-end = Some digit has no place left, so an earlier one must be wrong.
advice-over = See how it went, or choose New game to play again.
advice-digit = Every row, column and box needs each digit once.
advice-filled = To write notes here, erase the digit first.
advice-given = This digit is part of the puzzle, so it cannot be changed.
advice-conflict = Red digits appear twice in a row, a column or a box.
advice-paused = The game is paused.
advice-time-up = The time has run out.

## The clock

time-left = Time left
time-taken = Time
click-to-pause = Click to pause
click-to-resume = Tap or click to resume
pause = Pause
resume = Resume
paused = Paused
solved = Solved
solution-shown = Solution shown

## The solver panel

solvers = Solvers and race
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
one-more = One more
play-four = Play a 4 × 4
play-six = Try a 6 × 6
play-nine = Try a 9 × 9
# $size, $time
won-text = You solved this { $size } puzzle in { $time }.
# $solver, $time
won-race-behind = { $solver } took { $time }.
won-race-ahead = You beat { $solver }!
won-best = That is your best time at this level!
won-not-counted = You had seen its solution, so it does not count as a win.
won-streak =
    { $days ->
        [one] Your daily streak has begun.
       *[other] Your daily streak is { $days } days.
    }
won-rival-behind = Your paced rival finished at { $time }.
won-rival-ahead =
    { $cells ->
        [one] You beat your paced rival by one cell!
       *[other] You beat your paced rival by { $cells } cells!
    }
pacing-title = Your rival is getting ready…
restart-title = Start this puzzle again?
restart-text = The board and the clock start again. This attempt stays under My games.
resume-title = You have begun this puzzle
resume-other = The one that you opened: { $standing }
start-afresh = Start again
play-opened = Play the opened one
resume-mine = Resume mine
see-board = See the board
time-up-title = Time is up
time-up-text = Start a new game, or finish at your own pace.
go-on-untimed = Go on untimed
reveal-title = Show the solution?
reveal-text = This fills the whole board and ends the game. It will not count as a win.
keep-playing = Keep playing
unsaved-title = This game is not saved
unsaved-text = It could not be written to the data folder. Use Save… to put it somewhere else, or it will be lost.
leave-anyway = Leave it

## This game

this-game = This game
why-this-cell-note = The way to the empty cell that you chose.
all-steps-note = Lists everything that can be found now.
rewind = Rewind
rewind-note = Goes back to before your first mistake.
restart = Restart
restart-note = The same puzzle, from the beginning.
show-solution-note = Fills the board and ends the game.

## The rival

rival = Rival
rival-choice = Rival…
paced-rival = Paced rival
paced-rival-named = Paced: { $strength }
race-rival = Race a rival…
race-rival-note = An opponent that is paced like a person.
dismiss-rival = Stop the race
dismiss-rival-note = Sends your paced rival away.
rival-explained = The computer solves your puzzle by logic, slowed to a person’s pace, and takes longer over harder steps. You see which cells it has filled, but never its digits.
# $filled, $blanks
rival-board = Your paced rival has filled { $filled } of { $blanks } cells
strength-name =
    { $strength ->
        [novice] Novice
        [casual] Casual
        [club] Club player
        [champion] Champion
       *[matched] Like you
    }
strength-note =
    { $strength ->
        [novice] About 18 minutes for an easy 9 × 9.
        [casual] About 9 minutes for an easy 9 × 9.
        [club] About 4 minutes for an easy 9 × 9.
        [champion] Under 2 minutes for an easy 9 × 9.
       *[matched] Casual until you have won a game.
    }
strength-matched = { $time } for this puzzle, by your recent times.

## The coach

coach = Coach
hint = Hint
hint-thinking = Looking at the board…
hint-more = Tell me more
hint-show = Show me
hint-apply = Apply
another-hint = Another hint
all-steps = All steps
why-this-cell = Why this cell?
best-step = Best next step
how-to-spot = How to spot it
follow-proof = Follow the proof
proof = Proof
back-to-idea = Back to the idea
notation-key = Here r is for row and c for column.
nudge =
    { $technique ->
        [full-house] One row, column or box is nearly full.
        [hidden-single] Somewhere a digit has only one place left.
        [naked-single] Somewhere a cell has only one digit left.
       *[other] Can you find one?
    }
builds-on-notes = This builds on your corner notes.
# $number, $count, $goal
plan-step =
    { $number } of { $count } steps to { $goal ->
        [cell] your cell
       *[digit] the next digit
    }
plan-only-step =
    The only step to { $goal ->
        [cell] your cell
       *[digit] the next digit
    }
plan-has-arrived =
    { $goal ->
        [cell] Your cell can be filled now
       *[digit] A digit can be written now
    }
plan-is-long = The first of many steps to a digit
steps-open =
    { $count ->
        [one] One step is open now
       *[other] { $count } steps are open now
    }
# $technique, $count
steps-of-technique = { $technique } ({ $count })
learn-more = Learn more
previous-link = Previous link
next-link = Next link
wrong-digit = A wrong digit
wrong-digit-exists = One of the cells that you filled is wrong.
# $digit, $place
wrong-digit-clashes = The { $digit } in { $place } appears twice in a row, a column or a box, and this one is wrong.
# $place, $digit
wrong-digit-leads-nowhere = The { $digit } in { $place } clashes with nothing yet, but the puzzle cannot be finished with it.
# $place, $digit
wrong-digit-breaks = The { $digit } in { $place } breaks a rule, and it is the one that is wrong.
missing-note = A missing note
missing-note-exists = The centre notes of one cell leave out its true digit.
missing-note-here = The digit that belongs in { $place } is not among its centre notes.
refill-notes = Refill its notes
remark-no-mistake = Every digit that you have written is right.
remark-rewound =
    { $moves ->
        [one] One move is taken back, and every digit left is right. Redo makes it again.
       *[other] { $moves } moves are taken back, and every digit left is right. Redo makes them again.
    }
remark-improper = This puzzle does not have exactly one solution, so nothing can be proved about it.
remark-no-step = No step could be proved here.
remark-no-other-plan = There is no other easy way.
remark-out-of-reach = That cell is not within easy reach yet.

## Learn

the-rules = The rules
the-rules-note = One minute, on a 4 × 4.
learn-the-rules = Learn the rules
tutorial-row = Every row needs { $symbols }, once each. What is missing from the shaded row? Press its empty cell, then the key for what is missing.
tutorial-column = Right! Every column needs them all too. Fill the shaded column.
tutorial-box = Good! And so does every box, inside the thick lines. Fill the shaded box.
tutorial-crossing = The shaded box needs { $digit }. The ringed { $digit } keeps it out of that whole column. So where does it go?
tutorial-wrong = The underlined one does not belong there. Choose it, and press another key.
tutorial-alone = Those are all the rules. Now finish the puzzle by yourself.
tutorial-done = You have solved a Sudoku! Now try one by yourself. Hint is always there to help.
play = Play
next-lesson = Next lesson
all-lessons = All lessons
go-back = Back
next-up = Next: { $technique }
needed-lately = You needed this in a recent game.
mastery-note = Find it { $count } times unaided to master it.
chapter-name =
    { $chapter ->
        [singles] Singles
        [intersections] Where a box meets a line
        [subsets] Pairs, triples and quads
        [fish] Fish
        [single-digit] Patterns of one digit
        [wings] Wings
        [uniqueness] Uniqueness
        [chains] Chains
        [almost-locked-sets] Almost locked sets
        [forcing-chains] Forcing chains
        [cages] Killer cages
        [clues] Lines, dots and signs
        [regions] Jigsaws and extra houses
       *[exotic] Rare patterns
    }
variant-rules = The rules of variants
play-one = Play one
next-rule = Next rule
learn-rule = { $rule } in a minute
rule-tutorial-write = Choose the marked cell, and write its digit.
rule-tutorial-ask = Which digit goes in the marked cell?
rule-tutorial-wrong = That digit does not fit. Write another over it.
rule-tutorial-done = That is the whole rule. In a real puzzle, Hint explains each step that uses it.
lesson-example = On this board
play-needing = Play a puzzle that needs this
lesson-candidates = The small digits are the candidates: what could still go in each cell.
practise = Practise
another = Another
mastered = Mastered
# $found, $needed
finds-count = Found { $found } of { $needed }
# $mastered, $all
mastered-count = { $mastered } of { $all } techniques mastered
practice-place = Find it on this board, and write the digit that it gives.
practice-remove = Find it on this board, and remove one candidate that it rules out: choose the cell, then the digit.
practice-right = Right!
practice-shown = Here it is:
practice-not-there = That cell has no such candidate.
practice-wrong-digit = No, { $digit } does not go there.
practice-wrong-removal = No, that { $digit } must stay.
practice-not-counted = Only a find with no hint and no wrong try counts towards mastery.
practice-other-reason = That is true, but this technique does not show it.

## The review

review = Review
review-working = Going over your moves…
# $entries, $time
review-summary =
    { $entries ->
        [one] One entry in { $time }.
       *[other] { $entries } entries in { $time }.
    }
# $asked, $applied
review-help =
    You asked the coach { $asked ->
        [one] once
       *[other] { $asked } times
    }, and applied { $applied ->
        [0] no hint
        [one] one hint
       *[other] { $applied } hints
    }.
only-singles = This puzzle needs nothing but singles.
key-steps = The puzzle’s key steps
# $number, $count
key-step = Key step { $number } of { $count }
next-step = Next step
your-entries = Your entries
# $kind, $count
review-tally = { $count } × { $kind }
review-no-stall = You were never stuck for long.
# $time, $digit, $place
review-entry = { $time } · { $digit } in { $place }
verdict-hinted = From a hint
verdict-hinted-why = A hint wrote this digit.
verdict-leap = Leap
verdict-leap-why = It is right, but no short deduction led to it yet. You saw far ahead, or you guessed.
verdict-mistake = Mistake
verdict-mistake-why = This digit was wrong.
summary = Summary
replay = Replay
longest-stall = Longest stall
next-stall = Next stall
stalled-for = Stalled for { $time }
way-out-of-stall = The way on: { $technique }
stall-with-mistake =
    { $count ->
        [one] A wrong digit was on the board.
       *[other] { $count } wrong digits were on the board.
    }
to-start = To the start
to-end = To the end
previous-entry = Previous entry
next-entry = Next entry
progress-chart = Progress over time
legend-single = Single
legend-technique = Harder technique
legend-stall = Stall

## My games

unfinished = Unfinished
finished = Finished
statistics = Statistics
dailies = Daily
delete-game = Delete: { $game }
delete = Delete
game-deleted = Deleted: { $game }
back-up = Back up…
merge-backup = Merge a backup…
back-up-title = Back up everything
storage-may-go = This browser has not promised to keep your games. Safari clears a site after seven days away, so back up now and then.
copying-title = Copying your games…
copying-text = Many games take a moment.
merged-title = The backup is merged in
# $added, $updated, $known
merged-games = New games: { $added }. Played further: { $updated }. Here already: { $known }.
merged-draft = The editor keeps the puzzle that you were typing. The other stays in the backup.
# $month, $year
month-of-year =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday =
    { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
previous-month = Previous month
next-month = Next month
calendar-note = Choose a day to play its puzzle at { $level }. Only today’s keeps a streak going.
reading-games = Reading your games…
unfinished-none = A game that you leave unfinished waits for you here.
finished-none = A game that you finish can be reviewed here.
# $percent, $time
standing-under-way = { $percent }% done · { $time } played
standing-won = Solved in { $time }
# $hints, $time
standing-won-with-hints =
    { $hints ->
        [one] Solved in { $time } · 1 hint
       *[other] Solved in { $time } · { $hints } hints
    }
games-won = Games won
daily-streak = Daily streak
puzzle = Puzzle
wins = Won
best-time = Best
usual-time = Usual
times-none = Your best and usual times will show here once you have won a game.
times-note = Best counts first attempts with no hint or rewind. Usual is the middle of your last nine wins.
# $first, $next
list-more = { $first }, { $next }
mastered-list = Techniques mastered: { $techniques }.

## The terminal

terminal-writing-digits = Writing: digits
terminal-writing-notes = Writing: notes
terminal-welcome = New to Sudoku? Press ? for the rules.
terminal-unsaved = It could not be written to the data folder. Make room there, or allow writing, and try again, or it will be lost.
terminal-mistake = A digit with a ! clashes, or is not that of the solution.
terminal-more = PgUp, PgDn: more
terminal-step = Previous, next
# $columns, $lines
terminal-too-small = The terminal is too small for this board. It needs { $columns } columns and { $lines } lines.
terminal-marks = A ! marks a clash, and a + a cell with notes. Paste a puzzle to play it.

## Rules and clues

kind = Kind
classic = Classic
second-kind = With
no-second-kind = Nothing else
# $first, $next
kind-and = { $first } + { $next }
mixed-rules = Mixed rules
# $size, $kind
size-and-kind = { $size } { $kind }
# $first, $next
sentences = { $first } { $next }
rules = Rules
rules-note = What this puzzle asks, in plain words.
rules-of-boxes = Every row, column and box holds each digit once.
rules-of-regions = Every row, column and region holds each digit once.
rules-of-lines = Every row and column holds each digit once.
rules-of-cell = Choose a cell to read what its clues ask.
combinations = Combinations left: { $sets }.
combinations-many = More than { $count } combinations are left.
combinations-none = No combination is left.
clue-cells = Its cells: { $cells }.
# $first, $next
place-and = { $first }; { $next }
clue-broken = A rule is broken. { $clue }
advice-repeat = Red digits appear twice where the rules forbid it.
add-clue = Clue…
add-clue-title = Add a clue
clue-rule = Rule
clue-choose-cells = For a cage, a line or a dot, choose its cells first: drag over them in order, or use Shift and the arrows.
clue-total = Total
clue-optional-total = Total, if it has one
clue-setting = Number, if it is not { $usual }
clue-digits = Digits
clue-bad-number = That does not suit this clue.
clues-here = Already here
# $rule, $numbers
clue-with-numbers = { $rule }: { $numbers }
remove-clue = Remove { $clue }
clues-count =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
editor-how-clues = To add a clue, drag over its cells and press Clue.
editor-broken = The givens break a rule, or a clue cannot be met. Look at what is red.
editor-suspect-clues = Taking out one given or clue in the red cells would leave a solution. Check them against the page.
editor-suspect-rule = Without the rule “{ $rule }” there would be a solution.
editor-no-suspect = No single given or clue was found to be at fault. Check them all against the page.
terminal-cannot-draw = This puzzle has clues that a terminal cannot draw. Choose a cell to read them, or play it in the window.
terminal-clue-marks = Here ( ) marks an odd cell and [ ] an even one, < > a maximum and > < a minimum. A total stands on the line above its cage.

## Collections

pasted-text = The pasted text
given-text = The given text
the-link = The link
the-list = The list
# $file, $number
numbered-in = { $file } #{ $number }
puzzle-number = #{ $number }
all-levels = All levels
number-or-title = Number or title
collection-count = { $count } puzzles
# $shown, $count
collection-shown = { $shown } of { $count } puzzles
# $rated, $count
collection-rating = Rated { $rated } of { $count } puzzles so far

## The editor

editor = Type in a puzzle
typed-puzzle = The typed puzzle
mend-it = Open in the editor
paste = Paste
clear = Clear
add-given = Add a given
givens-count =
    { $count ->
        [one] 1 given
       *[other] { $count } givens
    }
editor-how = Type the printed digits row by row, with Space for each blank. Or choose a cell, then its digit.
editor-keys = Space or 0 leaves a blank, Enter ends a row, and Backspace goes back.
editor-counting = Checking…
no-solution = No solution
one-solution = One solution
several-solutions = Several solutions
editor-mend = The rest was read. Check the shaded cells, and put them right.
editor-check = Check this against the original before you play.
editor-clash = The red givens clash: the same digit appears twice in a row, a column or a box.
editor-suspects =
    { $count ->
        [one] No digit repeats, yet the puzzle cannot be finished. Without the red given it can be, so check that one against the page.
       *[other] No digit repeats, yet the puzzle cannot be finished. Without any one of the red givens it can be, so check them against the page.
    }
editor-contradiction = No digit repeats, yet the red givens cannot all be right. Check them against the page.
replace-draft-title = Replace what you typed?
replace-draft-text = The editor holds a puzzle with { $contents } that you have not played.
keep-draft = Keep mine
editor-pair = The { $count } shaded cells can be filled in two ways. A given may be missing.
givens = Givens
my-entries = My entries
entries-key = Entries
make-entry = Make it my entry
make-given = Make it a given
editor-how-entries = Type the digits that you have filled in yourself. The givens stay as they are.
help-entries = Type givens, or my entries
help-switch = Switch a given and an entry

## Puzzles from pictures

from-picture = Picture…
take-photo = Photo…
from-picture-title = Read a puzzle from a picture
from-picture-note = Read the puzzle in a photo or a screenshot, with your entries.
take-photo-note = Photograph a puzzle on paper. The photo stays on this device.
pictures = Pictures
pasted-picture = The pasted picture
scanning-title = Reading the picture…
scanning-text = It stays on this device.
scan-title = From a picture
your-picture = Your picture
show-picture = Picture
cells-to-check =
    { $count ->
        [one] 1 cell to check
       *[other] { $count } cells to check
    }
cell-unchecked = to be checked
scan-doubtful = This cell was hard to read.
scan-repaired = This cell was changed so that the puzzle has one solution.
scan-no-given = This digit cannot be a given, so it was taken for your entry.
scan-correct = If the picture differs, press the right digit or Erase.
scan-fill = If the picture has a digit there, press it.
scan-marked = The cells with a question mark may have been misread.
scan-compare = Compare it with the picture, then play.
scan-clues = The cages, lines or dots in the picture were not read.
scan-key = On the board, givens are bold and entries are not.
it-is-right = It is right
check-next = Check them
adjust-corners = Move the corners
corners-title = Where is the grid?
scan-not-fetched = Reading pictures needs a connection the first time. Connect, and open the picture again.
scan-nowhere = No Sudoku was found in the picture.
scan-not-there = No Sudoku was found within those corners.
corners-how = Drag the four dots onto the corners of the grid.
corner-name = Corner { $number }
read-grid = Read it

## Printing and exporting

print = Print
export = Export
save-pdf = Save PDF…
this-puzzle = This puzzle
new-booklet = New worksheets
print-title = Title
section-size = Size of section { $number }
section-level = Level of section { $number }
section-count = Puzzles in section { $number }
remove-section = Remove section { $number }
sections = Size, level and number of puzzles
add-section = Add a section
name-line = A line for name, class and date
with-rules = The rules in a sentence
shapes-when-small = Shapes on 4 × 4 and 6 × 6
answers = Answers
answers-at-back = At the back
answers-apart = Own file
answers-left-out = None
answers-file = { $name }-answers
# $page, $pages
preview-of-page = Page { $page } of { $pages }
preview = Preview
previous-page = Previous page
next-page = Next page
puzzles-a-page = Puzzles a page
paper = Paper
printing-title = Making the PDF…
printing-text = Many large puzzles take a moment.
drawing-title = Drawing the picture…
drawing-text = A large board takes a moment.
with-progress = With my entries and notes
givens-only = Holds the puzzle only
copy = Copy
copied = Copied
not-copied = Could not copy
copy-as = Copy: { $format }
save-as = Save: { $format }
export-name =
    { $kind ->
        [line] One line
        [grid] Grid
        [pencilmarks] Pencil-mark grid
        [sdk] SadMan .sdk
        [sdm] Collection .sdm
        [opensudoku] OpenSudoku
        [csv] CSV
        [sudokuwiki] SudokuWiki link
        [ninefold] One line with its clues
        [iss] Interactive Sudoku Solver
        [fpuzzles] f-puzzles link
        [sudokupad] SudokuPad link
        [svg] SVG picture
       *[png] PNG picture
    }

## Preferences

theme = Theme
follow-system = System
theme-light = Light
theme-dark = Dark
language-choice = Language
reduce-motion = Reduce motion
reduce-motion-note = Stills the water, and moves the clock once a second.
high-contrast = High contrast
large-text = Large text
hide-clock = Hide the clock
hide-clock-note = It still counts, and a time limit still holds.
mouse-and-touch = Mouse and touch
cell-first = Cell first
digit-first = Digit first
tidy-notes = Keep notes up to date
tidy-notes-note = A digit is taken out of the notes where it can no longer go. They come back if you erase it.
fixed-notes = Notes in fixed places
fixed-notes-note = Each centre note sits where its key does, and not with the others in the middle.
check-solution = Check against the solution
check-solution-note = Marks every wrong digit at once, and not only those that clash.
shapes = Shapes in place of digits
shapes-note = On 4 × 4 and 6 × 6.
numbers = 10, 11, 12… in place of A, B, C…
numbers-note = From 10 × 10 up. Type both figures.

## Help

help-title = How to play
help-saved = Your game is saved as you play.
help-move = Choose a cell
help-digit = Write a digit
help-writing = Writing
help-choosing = Choosing cells
help-corner = Corner note
help-centre = Centre note
help-mode = Change mode
help-several = Several cells
help-add-cell = Add or drop a cell
help-add-cell-keys = Ctrl + click
help-equal = All equal digits
help-lone = Write a cell’s only note
help-double-click = Double-click
help-note = Note in a cell
help-right-click = Right-click its place
help-magnify = Zoom the board
help-magnify-keys = Ctrl + wheel
help-icons = Icons
help-tap-clock = Tap the clock
help-play = Resume, or replay a game
help-more = More: tools, rival, restart
help-previous = Previous link, entry or page
help-next = Next link, entry or page
help-tick = Solved, mastered or chosen
help-drag = Drag
help-all = All cells
help-none = Choose no cell
help-brush = Next link or colour
help-filter = Previous, next highlight
help-touch = Touch
help-mouse = Mouse
help-tap-key = Tap the cell, then its key
help-tap-notes = Tap Notes first
help-note-kind = Corner or centre
help-last-key = Tap the key after the digits
help-double-tap = Tap twice
help-pinch = Pinch
help-pan = Move a zoomed board
help-two-fingers = Drag with two fingers
help-notes = Notes on, off
help-first-answer = The coach’s first button
help-other-answer = Its other button
help-files = Files and the editor
help-copy = Copy the puzzle
help-paste = Paste a puzzle
help-blank = Type a blank
help-clear = Clear the editor
key-digit = digit
key-arrows = arrows
key-space = Space
key-comma = comma
key-full-stop = full stop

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

saved = Saved
saved-to = Saved to { $path }
notice-title = Something went wrong
# $path, $cause
cannot-open = { $path } cannot be opened. { $cause }
# $path, $cause
cannot-save = The game cannot be saved to { $path }. { $cause }
# $path, $cause
cannot-export = { $path } cannot be written. { $cause }
cannot-delete = That game cannot be deleted. { $cause }
cannot-resume = Your last game cannot be opened. { $cause } It is left as it is.
# $item, $cause
cannot-read =
    { $item ->
        [settings] Your settings cannot be read. { $cause } They are left as they are, and changes last until you quit.
        [learning] Your progress in Learn cannot be read. { $cause } It is left as it is, and new progress lasts until you quit.
       *[game] That game cannot be opened. { $cause }
    }
# $item, $cause
cannot-store =
    { $item ->
        [settings] Your settings cannot be saved. { $cause }
        [learning] Your progress in Learn cannot be saved. { $cause }
        [draft] The puzzle that you are typing cannot be saved. { $cause }
       *[game] Your game cannot be saved. { $cause }
    }
its-file = File: { $path }
data-folder = Data folder: { $path }
not-being-saved = Not being saved
# $solver, $cause
solver-failed = { $solver } could not finish. { $cause }
work-lost = The work in the background stopped before it was done. Nothing is lost.
try-again = Try again
cause-damaged = The file is damaged or incomplete.
cause-newer = It was saved by a newer version of Ninefold.
cause-holds-save = A saved game has that name, and an export never replaces one. Choose another name.
cause-would-overwrite = A file of that name is damaged or from a newer version, and is never replaced. Choose another name.
cause-not-found = There is no such file or folder.
cause-is-folder = It is a folder.
cause-disk-full = The disk is full.
cause-read-only = The file or its folder is read-only, or you lack permission.
cause-system = The system says: { $message }.
cause-unknown = The system gave no reason.
cause-not-a-folder = A file is in the place of one of its folders.
cause-busy = Another program or tab is using it.
cause-in-use = It is open in another Ninefold window.
cause-too-large = The file is too large.
cause-too-deep = The file is nested too deeply.
cause-no-puzzle = It holds neither a saved game nor a puzzle.
cause-too-many = It holds more than { $most } puzzles.
cause-pdf = It is a PDF, from which no puzzle can be read. Copy the puzzle’s text, or type it in.
cause-picture = Only JPEG, PNG and WebP pictures can be read. Save it as one of those.
cause-heic = It is a HEIC picture. Save it as JPEG, PNG or WebP first.
cause-damaged-picture = The picture is damaged or cut short.
cause-too-many-pixels = The picture has more than 100 megapixels.
cause-archive = It is an archive or an office document. Of those, only xlsx, xls and ods workbooks can be read.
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
# $row, $column
flaw-changed-given = row { $row }, column { $column } does not keep the puzzle’s given
flaw-variant = this is { $variant }, whose rules cannot be read from this form
flaw-side = this is a { $side }×{ $side } puzzle, a size that Ninefold cannot play
flaw-only-a-key = this holds no puzzle, only a key by which a server or a program finds one
flaw-packed-link = the link packs its puzzle in a way that Ninefold cannot read
# $text, $format
flaw-value = “{ $text }” is not valid in the { $format } format
flaw-damaged = the { $format } file is damaged or incomplete
flaw-too-long = this line is too long
flaw-no-board = there are { $found } cells here, and no board has that many
# $rows, $columns
flaw-shape = there are { $rows } rows of { $columns } cells here, and no board has that shape
flaw-rounded = a spreadsheet took the puzzle for a number and rounded its digits away; format its cell as text, and enter it again
flaw-only-solution = this is a finished grid, and the puzzle beside it could not be read
flaw-crowded = other cells lie against this grid, so it is not clear where it ends
flaw-other-rules = the puzzle has a rule in its words or drawings that Ninefold does not understand
flaw-rule = the puzzle has the rule “{ $name }”, which Ninefold cannot play
# $rule, $misfit
flaw-clue =
    { $misfit ->
        [cells] a clue (“{ $rule }”) has cells that do not suit it
        [numbers] a clue (“{ $rule }”) has a number that is missing or does not suit it
        [overlap] a clue (“{ $rule }”) overlaps another
        [size] a board larger than 16×16 cannot have a clue (“{ $rule }”)
        [boxes] a board with no boxes cannot have a clue (“{ $rule }”)
       *[many] a clue (“{ $rule }”) is past the limit of 2000 clues
    }
flaw-unpacks-too-far = the link holds far more than a puzzle
doubt-from-zero = Its digits were taken to run from 0, so each is one higher here.
doubt-zero-is-blank = 0 was taken for a blank, though the puzzle has blanks of another kind too.
doubt-blank = “{ $blank }” was taken for a blank.
doubt-proper-if-zero-is-blank = Its digits were taken to run from 0. If 0 is a blank instead, it has exactly one solution.
doubt-proper-if-upright = Its boxes were taken to be wider than tall. With upright boxes it has exactly one solution.
doubt-upright = Its boxes were taken to be wider than tall. With upright boxes it can be solved.
doubt-candidates = Only its givens were used. With its entries and notes it has exactly one solution.
variant-killer = a killer Sudoku
variant-jigsaw = a jigsaw Sudoku
variant-diagonal = a diagonal Sudoku (Sudoku X)
variant-samurai = a samurai Sudoku
variant-hyper = a hyper Sudoku (Windoku)
variant-other = “{ $name }”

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
fault-rule = It does not know all the rules of this puzzle.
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

no-display = The game needs a desktop or a terminal, and no display was found. Start it from either, or connect with `ssh -t` or `ssh -X`. The commands in `ninefold --help` work anywhere.
no-window-library = The game could not open its window. On Debian or Ubuntu: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
no-opengl = The game needs OpenGL 2.1 or later, and could not start it. Update the graphics driver. On Debian or Ubuntu: sudo apt install libgl1 libglx-mesa0 libgl1-mesa-dri
no-graphics = The game could not start its graphics. Update the graphics driver.
no-such-renderer = The environment asks for a renderer that the game does not have here.
no-program = ninefold.exe is missing. Extract the whole ZIP file, and keep the two programs in one folder.
game-crashed = The game has stopped because of a fault. Start it again to go on from the last save.

## Export and print

unfit-size = This format cannot hold a { $size } puzzle.
unfit-rule = This format cannot hold this puzzle’s rule “{ $rule }”.
unfit-count = One picture holds at most { $most } puzzles. Print a PDF to have more.
print-solutions = Solutions
print-name = Name
print-class = Class
print-date = Date
print-rules = Fill the empty cells so that every row, column and box has { $symbols }, once each.
print-rules-of-shapes = Draw the missing shapes, so that every row, column and box has all { $count }, once each.
# $first, $next
print-and = { $first } and { $next }
print-missing = No font here has { $characters }, so a code is printed instead.
print-no-solution = No solution
print-several-solutions = Several solutions
# $page, $pages
print-page = { $page } / { $pages }
