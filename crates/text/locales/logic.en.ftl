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
list-nor = { $first } or { $last }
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

## Where to look

look-at = Look at { $place }.
# $digit, $place
look-for = Where can { $digit } go in { $place }?
look-at-cells = Look at the tinted cells: { $cells }.
look-all-over = Look at the tinted cells.

## Openings and conclusions

assumes-one-solution = This step assumes that the puzzle has exactly one solution.
# $short, $long
cell-key = Here { $short } means { $long }, and so on.
# $digit, $cell
write-digit = Write { $digit } in { $cell }.
# $digits, $cells
remove-digits = Remove { $digits } from { $cells }.

## The simple techniques

full-house = { $house } has only one empty cell.
full-house-why = It needs every digit once, and the only one missing is { $digit }.
# $house, $digit
hidden-single = { $house } needs { $digit }, and only one of its cells can take it.
hidden-single-why = Each of its other empty cells already has { $digit } in the same row, column or box.
hidden-single-why-struck = In each of its other empty cells, { $digit } was ruled out earlier or is already in the same row, column or box.
# $cell, $digit
naked-single = The cell in { $cell } can only be { $digit }.
naked-single-why = Every other digit is already in its row, column or box.
naked-single-why-struck = Earlier steps ruled out { $digits }, and any other digit is already in its row, column or box.
# $houses, $digit, $others
fits-only-in = In { $houses }, { $digit } fits only in { $others }.
# $other, $digit, $house
locked-why = So { $other } gets its { $digit } inside { $house }, and has no room for another.
# $count, $cells, $digits
naked-subset =
    The { $count ->
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    } cells in { $cells } can only be { $digits }.
# $digits, $houses
naked-subset-why = Between them they use up { $digits }, so no other cell of { $houses } can have those digits.
# $house, $digits, $count, $cells
hidden-subset =
    In { $house }, the digits { $digits } fit in only { $count ->
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    } cells: { $cells }.
hidden-subset-why = They need a cell each, so those cells have no room for any other digit.
# $kind, $digit
fish-why =
    { $kind ->
        [row] Each of those rows needs its own { $digit }, so those columns have no room for another.
       *[column] Each of those columns needs its own { $digit }, so those rows have no room for another.
    }

## Facts, and the sentences that join them to their reasons

# $cells, $digits
is = { $cells } is { $digits }
# $count, $cells, $digits
is-not =
    { $count ->
        [1] { $cells } is not { $digits }
       *[other] { $cells } are not { $digits }
    }
# $facts, $kind
in-same-house =
    { $facts } (same { $kind ->
        [row] row
        [column] column
       *[box] box
    })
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
    { $cells } share a { $kind ->
        [row] row
        [column] column
       *[box] box
    } and have only { $digits } left. They take one each
# $reason, $wheres
with = { $reason }, with { $wheres }
# $digit, $cells
digit-at = the { $digit } in { $cells }
# $cells, $kind, $digits
too-few-digits =
    { $cells } share a { $kind ->
        [row] row
        [column] column
       *[box] box
    } and have only { $digits } left between them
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
deadly-board = Now every empty cell has two candidates, and each candidate stands twice in its row, column and box. Swapping them all would turn any solution into a second.
deadly-board-without = Without { $extras }, every empty cell would have two candidates, each standing twice in its row, column and box. Swapping them all would turn any solution into a second.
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

## The parts of a pattern

green-circles =
    { $count ->
        [1] green circle
       *[other] green circles
    }
purple-squares =
    { $count ->
        [1] purple square
       *[other] purple squares
    }
orange-diamonds =
    { $count ->
        [1] orange diamond
       *[other] orange diamonds
    }
blue-shields =
    { $count ->
        [1] blue shield
       *[other] blue shields
    }
# $role, $badge, $members
part = { $role } ({ $badge }): { $members }.
# $role, $badge
part-unlisted = { $role }: { $badge }.
# $candidate, $badge
with-badge = { $candidate } ({ $badge })
# $cells, $digits
cells-with-digits = { $cells }, with { $digits }
in-full = The proof in full:
part-pattern = the pattern
part-true = true once the supposition is made
part-true-in-groups = true, or one of a group is, once the supposition is made
part-false = false once the supposition is made
part-true-and-false = true at one point and false at another
part-also-used = also used
part-one-digit = cells that all take one digit of the pair
part-other-digit = cells that take the other
part-body = the body of the fish
part-fins =
    { $count ->
        [1] the fin
       *[other] the fins
    }
part-twin-fins =
    { $count ->
        [1] the fin of a second fish on the same houses
       *[other] the fins of a second fish on the same houses
    }
part-pivot = the pivot
part-pincers = the pincers
part-wings = the wings
part-bridge = the bridge, a digit's only two places in a house
part-deadly = the pattern that could be swapped
part-escapes =
    { $count ->
        [1] the way out
       *[other] the ways out
    }
part-partners =
    { $count ->
        [1] the cell that makes a subset with them
       *[other] the cells that make a subset with them
    }

## Sets

part-set = set { $number }
# $one, $other, $digit
sets-linked = Sets { $one } and { $other } cannot both hold { $digit }.
# $last, $digit
sets-share = Each set can spare only one digit, so set 1 or set { $last } holds { $digit }.
sets-linked-twice = Two digits link the sets. Each set can spare only one, so each holds one of the two and all its other digits.
part-stem = the stem
part-petal = petal { $number }
# $one, $other
part-crossing = the crossing of { $one } and { $other }
part-group = the group in { $house }
part-by-rows = digits counted by row
part-by-columns = digits counted by column
part-by-boxes = digits counted by box

## Colours

part-colour = one colour
part-second-colour = one colour of a second network
part-opposite-colour = its opposite
colours-alternate = Where the digit has two places in a house, they have opposite colours. So one colour is all true, and the other all false.
colours-alternate-twice = In each network, one colour is all true and the other all false.
colours-alternate-in-cells = A digit's two places in a house have opposite colours, as do a cell's two candidates. So one colour is all true, and the other all false.
# $victim, $one, $other
colours-catch = The { $victim } clashes with both { $one } and { $other }, so it is false.
# $one, $other
colours-clash = The { $one } clashes with { $other }, so those colours are not both true.
# $one, $other
opposites-remain = So one of their opposites is true: the { $one } or the { $other }.
# $one, $other
colour-twice = The { $one } clashes with { $other }, which has the same colour.
colour-meets-both = One colour of the other network must be true.
# $badges, $cell
colour-empties = If the { $badges } were true, they would leave no digit for { $cell }.
colour-is-false = So the { $badges } are all false.

## Large patterns

part-aligned =
    { $count ->
        [2] the pair
       *[other] the triple
    }
part-witnesses = the cells that see all of it
ways-with = If { $candidate }, every way to fill the rest fails:
# $way, $cell
way-empties = { $way } would leave no digit for { $cell }.
part-other-places = the other places on those lines, all in { $house }
# $lines, $digits, $block
fireworks-why = Both { $lines } need { $digits }. A digit that is in neither wing must serve both lines from inside { $block }, which has it only once, so it is at the crossing.
fireworks-fill = So the three digits fill the crossing and the two wings, and stand on those lines in the box.
part-base = the base
part-targets = the targets
part-cross-lines = the base's digits further along the cross lines, { $lines }
# $lines, $band
exocet-why = A digit in the base needs a place in each of { $lines }. Outside { $band }, two houses hold all its places on those lines, so at most two of the three are there.
exocet-targets = The third is inside, where the base sees every place but the targets. So the two digits of the base fill the two targets.
part-falling = diagonals that fall to the right, wrapping round their box
part-rising = diagonals that rise
part-guardian = the guardian, the only other choice in those cells
tridagon-order = Without the guardian, each diagonal holds { $digits }. Read as a ring, they run either up or down.
tridagon-neighbours = Boxes side by side must run the same way from top to bottom, or a row would have a digit twice. Boxes one above the other must run the same way from left to right.
tridagon-parity = A falling diagonal reads the same in both directions, and a rising one turns round. An odd number rise, so the four boxes cannot all agree.
