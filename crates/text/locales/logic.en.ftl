### The pieces from which a step is told. The first letter of each line is made a capital later.

## Lists

# $first, $next
list-more = { $first }, { $next }
# $first, $last
list-and = { $first } and { $last }
# $first, $last
list-or = { $first } or { $last }
# $first, $next
clauses-more = { $first }, { $next }
# $first, $last
clauses-and = { $first }, and { $last }
# $first, $last
clauses-or = { $first }, or { $last }
# $first, $next
groups = { $first }; { $next }
# $first, $last
groups-and = { $first }; and { $last }
# $first, $last
numbers-and = { $first } and { $last }
# $first, $next
lines-more = { $first }; { $next }
# $first, $last
lines-and = { $first }; and { $last }
# $first, $next
sentences = { $first } { $next }
again = again { $things }

## Names

# $sound, $digit
a-digit =
    { $sound ->
        [vowel] an
       *[other] a
    } { $digit }
# $row, $column
cell = r{ $row }c{ $column }
# $cell, $digits
cell-with-digits = { $cell } ({ $digits })
# $line, $crossing
cells-of-line = { $line }, { $crossing }
# $count, $numbers
rows =
    { $count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
# $count, $numbers
columns =
    { $count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
# $count, $numbers
boxes =
    { $count ->
        [one] box { $numbers }
       *[other] boxes { $numbers }
    }
# $digits, $places
digits-in = { $digits } in { $places }

## Facts, and the sentences that join them to their reasons

# $cells, $digits
is = { $cells } is { $digits }
# $count, $cells, $digits
is-not =
    { $count ->
        [1] { $cells } is not { $digits }
       *[other] { $cells } are not { $digits }
    }
# $cells, $digits
is-always = { $cells } is { $digits }
# $count, $cells, $digits
is-never =
    { $count ->
        [1] { $cells } is not { $digits }
       *[other] { $cells } are not { $digits }
    }
# $facts, $kind
in-same-house =
    { $facts } (same { $kind })
statement = { $reason }.
# $reason, $facts
therefore = { $reason }, so { $facts }.
# $reason, $facts
since = Since { $reason }, { $facts }.
impossible = { $reason }, which is impossible.
# $cell, $digit
but-it-is = But { $cell } is { $digit }, so that is impossible.
leaves-no-digit = That leaves no digit for { $cell }, which is impossible.
# $cells, $reason
with-taken = with { $cells } taken, { $reason }

## What is left in a cell or a house

# $count, $cell, $digits
digits-left =
    { $count ->
        [0] no digit is left for { $cell }
        [1] the only digit left for { $cell } is { $digits }
       *[other] { $cell } must be { $digits }
    }
# $count, $digit, $house, $cells
places-left =
    { $count ->
        [0] no place is left for { $digit } in { $house }
        [1] the only place left for { $digit } in { $house } is { $cells }
       *[other] the { $digit } of { $house } must be in { $cells }
    }

## Counting

# $cells, $kind, $digits
naked-set =
    { $cells } share a { $kind } and have only { $digits } left. They take one each
# $reason, $wheres
with = { $reason }, with { $wheres }
# $digit, $cells
digit-at = the { $digit } in { $cells }
# $cells, $kind, $digits
too-few-digits =
    { $cells } share a { $kind } and have only { $digits } left between them
# $house, $digits, $cells
hidden-set = in { $house }, { $digits } fit only in { $cells }, and fill those cells
# $fits, $count
fish =
    { $fits } { $count ->
        [1] One is needed and there is room for just one
        [2] Two are needed and there is room for just two
        [3] Three are needed and there is room for just three
        [4] Four are needed and there is room for just four
       *[other] That makes { $count } needed and room for just { $count }
    }
none-counts-twice = { $reason }, and none may take up two of those places
# $count, $cells
cells-need =
    { $count ->
        [1] The cell { $cells } needs a digit.
       *[other] The { $count } cells { $cells } need a digit each.
    }
# $count, $covers
digits-supply =
    { $count ->
        [1] there is only this to choose from, and it can be used once: { $covers }.
       *[other] there are only these { $count } to choose from, and each can be used once: { $covers }.
    }
# $count, $bases
needs =
    { $count ->
        [1] This must be filled in: { $bases }.
       *[other] These { $count } must each be filled in: { $bases }.
    }
# $count, $covers
supplies =
    { $count ->
        [1] every choice takes up this, which has room for one: { $covers }.
       *[other] every choice takes up one of these { $count }, which have room for one each: { $covers }.
    }
# $fins, $sentence
apart-from = Apart from { $fins }, { $sentence }
used-up = that uses them all up
too-few = that is too few
too-few-without = that is too few, which means that { $fins }
too-few-otherwise = there must be enough to go round
loop-closes = That closes a loop. If instead { $start }, the same links run backwards.
# $covers, $facts
loop-uses-up = Either way the loop takes up each of these: { $covers }. So { $facts }.

## Trying every way

to-fill = to fill { $cells }
to-place = to place { $places }
try-every-way = Try every way { $aims }, with no digit twice in a row, column or box.
in-every-way = Every way that works shows that { $facts }.
no-way-works = No way works, which is impossible.

## Deadly patterns

# $cells, $digits
deadly-pair = If { $cells } held only { $digits }, the two digits could be swapped there to give a second solution.
deadly-pairs = If these cells kept to these pairs, each could swap to its other digit to give a second solution: { $pairs }.
deadly-board = Now every empty cell has two candidates, and each candidate appears twice in its row, column and box. Swapping them all would turn any solution into a second.
deadly-board-without = Without { $extras }, every empty cell would have two candidates, each appearing twice in its row, column and box. Swapping them all would turn any solution into a second.
no-escape = Those cells have nothing else left, which is impossible with one solution.
escape = The only way out is that { $escapes }.
# $escapes, $count, $facts
escape-and-so =
    The only way out is that { $escapes }. { $count ->
        [1] So
       *[other] Whichever it is,
    } { $facts }.

## Suppositions

suppose = Suppose { $facts }. Then:
supposition-fails = So the supposition is wrong: { $facts }.
# $candidates, $facts
if-then = If { $candidates }, then { $facts }.
suppose-instead = Suppose instead that { $facts }. Then:
either-or-not = Either { $candidate } or it is not.
take-each-case = { $reason }. Take each case in turn.
case-is-plain = If { $facts }, there is nothing more to show.
# $count, $facts
in-every-case =
    { $count ->
        [2] Either way
       *[other] In every case
    }, { $facts }.
# $count, $facts
in-the-cases-left =
    { $count ->
        [1] That leaves one case, in which { $facts }.
       *[other] In every case that is possible, { $facts }.
    }
every-case-fails = Every case fails, which is impossible.
holds-no-other = A cell holds only one digit, so { $facts }.
