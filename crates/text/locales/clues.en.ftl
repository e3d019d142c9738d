### The clues of variants, and the ideas of the techniques that read them.

## Houses and clues

this = this { $noun }
# $kind, $noun
this-house =
    { $kind ->
       *[other] this { $noun }
    }
these-houses =
    these { $kind ->
        [box] boxes
        [region] regions
        [diagonal] diagonals
        [window] windows
       *[other] houses
    }
kinds-of-named-house =
    { $kind ->
        [region] regions
        [window] windows
        [group] groups
        [cage] cages
       *[shaded] shaded regions
    }
# $kind, $numbers
numbered = { $kind } { $numbers }
both-diagonals = both diagonals
the-diagonal =
    the diagonal from the { $rule ->
        [rising-diagonal] bottom left
       *[other] top left
    }
clue-noun =
    { $rule ->
        [cage] cage
        [extra-region] shaded region
        [thermo] thermometer
        [arrow] arrow
        [pill-arrow] arrow
        [white-dot] white dot
        [black-dot] black dot
        [x] X
        [v] V
        [greater-than] sign
        [maximum] maximum
        [minimum] minimum
        [whisper] whisper
        [renban] renban
        [palindrome] palindrome
        [between] between line
        [region-sum] region sum line
        [clone] clone
        [quadruple] quadruple
        [sandwich] sandwich
        [little-killer] diagonal
       *[other] clue
    }
# $noun, $cell
clue-at = the { $noun } at { $cell }
cage-of = this cage of { $total }
rule-for-neighbours = the rule for neighbours
means =
    { $rule ->
        [anti-knight] a knight’s move
        [anti-king] touching at a corner
        [cage] a shared cage
        [renban] a shared renban
        [extra-region] a shared shaded region
        [thermo] a thermometer
        [white-dot] a white dot
        [black-dot] a black dot
        [x] an X
        [v] a V
        [greater-than] a sign
        [maximum] a maximum
        [minimum] a minimum
        [whisper] a whisper
        [palindrome] a palindrome
        [clone] a clone
       *[other] the rule for neighbours
    }
# $facts, $means
by-means = { $facts } (by { $means })
also-by = Here one cell also rules out another by { $means }.
# $cells, $digit
see-each-other = { $cells } see each other, so they are not both { $digit }.

## Singles

# $digits, $count, $means
sees-by =
    { $digits } { $count ->
        [1] is
       *[other] are
    } ruled out by { $means }.
# $cells, $count, $rule, $digit
limited =
    { $cells } { $rule ->
        [odd] must be odd
        [even] must be even
       *[other] { $count ->
                [1] does
               *[other] do
            } not list { $digit }
    }.
# $rule, $digits
limited-to =
    { $rule ->
        [odd] It is odd, so it is
        [even] It is even, so it is
       *[other] It is given as
    } { $digits }.

## Clues in a proof

# $houses, $equation
rule-of-45-in = the total of { $houses } ({ $equation })
# $clue, $facts
by-clue = by { $clue }, { $facts }
cannot-be-met = { $clue } cannot be met
# $states, $outcome
now-that = now { $states }. So { $outcome }
ends-with-no-way = In the end there is no way to meet { $clue }.
ends-with-no-total = In the end { $houses } cannot reach the right total.

## What a clue asks

# $clue, $total
clue-adds-up = { $clue } adds up to { $total }.
clue-has-no-repeat = No digit comes twice in { $clue }.
# $clue, $rule
arrow-adds-up =
    { $clue } adds up to the { $rule ->
        [arrow] digit in its circle
       *[other] number in its ring
    }.
region-sum-is-even = { $clue } has the same sum in each box that it passes through.
thermometer-rises = Digits rise from the bulb of { $clue }.
# $clue, $count
renban-holds = { $clue } holds { $count } consecutive digits.
line-lies-between = The digits on { $clue } lie strictly between those in its circles.
# $clue, $digits
quadruple-holds = The four cells round { $clue } must include { $digits }.
# $line, $top, $total
sandwich-adds-up = In { $line }, the digits between 1 and { $top } add up to { $total }.

## Any clue

# $low, $high
digit-range = { $low } to { $high }
# $digits, $cell
no-way-with = With { $digits } in { $cell }, the other cells cannot be filled from their candidates.
no-way-with-other = With any other digit in { $cell }, the other cells cannot be filled from their candidates.
no-way-with-any = No way to fill it from the candidates that are left uses { $struck }.
# $cells, $set
only-set-needs = { $cells } can only hold { $set }
# $cells, $sets, $digits
every-set-needs = { $cells } can only hold { $sets }, and each of those has { $digits }
# $cells, $digits
every-way-needs = every way that is left to fill { $cells } uses { $digits }
every-place-there = every place for the { $digit } there
each-sees-its-places = each of { $struck } sees every place for its digit there

## Sums

at-least = at least { $amount }
at-most = at most { $amount }
the-circle =
    { $count ->
        [1] the circle
       *[other] the digits of the ring
    }
the-shaft =
    { $count ->
        [1] the cell on the arrow
       *[other] the cells on the arrow
    }
# $count, $of
the-others =
    { $of ->
        [arrow] { $count ->
            [1] the other cell on the arrow
           *[other] the other cells on the arrow
        }
        [side] { $count ->
            [1] the other cell on its side
           *[other] the other cells on its side
        }
       *[all] { $count ->
            [1] the other cell
           *[other] the other cells
        }
    }
the-other-empty =
    { $count ->
        [1] the other empty cell
       *[other] the other empty cells
    }
the-written =
    { $count ->
        [1] the filled cell
       *[other] the filled cells
    }
# $cells, $count, $amount
cells-give =
    { $cells } { $count ->
        [1] is
       *[other] add up to
    } { $amount }
# $reason, $amount, $cells, $count
which-leaves =
    { $reason }, which leaves { $amount } for { $count ->
        [1] { $cells }
       *[other] each of { $cells }
    }.
# $written, $count, $amount, $rest, $cells
written-leave =
    { $written } { $count ->
        [1] is
       *[other] add up to
    } { $amount }, which leaves { $rest } for { $cells }
# $cells, $rest
empty-cells-need = by the digits that are written, { $cells } must add up to { $rest }
# $count, $sets
ways-are =
    { $count ->
        [1] the only way is { $sets }
       *[other] it can only be { $sets }
    }
ways-that-fit = with the candidates that are left, it can only be { $sets }
# $digits, $ways
without-digits = no empty cell there can be { $digits }, so { $ways }
# $count, $digits
no-set-uses = none of the { $count } ways that are left to make that uses { $digits }
# $digits, $cell, $others, $count, $needed
would-need =
    With { $digits } in { $cell }, { $others } would have to { $count ->
        [1] be { $needed }, and it cannot
       *[other] add up to { $needed }, and they cannot
    }.

## The rule of 45

# $count, $noun, $lie
its-cages =
    the { $noun ->
        [cage] { $count ->
                [1] cage
               *[other] cages
            }
       *[sum] { $count ->
                [1] sum
               *[other] sums
            }
    } { $lie ->
        [inside] wholly inside
        [over] over the same cells
       *[near] mostly inside
    }
# $houses, $count, $whole, $cages, $taken, $rest
houses-and-cages =
    { $houses } { $count ->
        [1] adds
       *[other] add
    } up to { $whole } and { $cages } to { $taken }, so { $rest }.
# $cells, $count, $lie, $amount
rest-adds-up =
    { $cells }{ $lie ->
        [inside] , left over,
       *[other] , sticking out,
    } { $count ->
        [1] is
       *[other] add up to
    } { $amount }
# $cells, $amount
splits-cage = a cage splits: { $cells } of it add up to { $amount }
# $more, $count, $difference, $less
innies-less-outies =
    { $more } { $count ->
        [1] is
       *[other] add up to
    } { $difference ->
        [0] as much as
       *[other] { $difference } more than
    } { $less }

## Merged cages

# $cages, $house
cages-share = The empty cells of { $cages } share { $house }, so no digit is in both.
cages-see-each-other = The empty cells of { $cages } all see each other, so no digit is in both.
# $one, $other
set-with-set = { $one } with { $other }
together-hold = Together they can only hold { $ways }.
# $digits, $sees
together-need = Between them they always use { $digits }, and { $sees }.

## Dots, signs and lines between two cells

the-other-cell = the other cell
# $cell, $known
matches-known = So { $cell } is the same as { $known }.
# $known, $digits, $cells
known-keeps-out = So { $known } keeps { $digits } out of { $cells }.
# $known, $digits
known-leaves = Beside { $known }, that leaves only { $digits }.
# $digits, $count
cannot-go-there =
    { $digits } { $count ->
        [1] is
       *[other] are
    } already ruled out there.
has-no-partner = No other digit goes with { $digits } in that way.
# $other, $options, $digits, $cell
goes-with-none = { $other } can only be { $options }, which does not go with { $digits } in { $cell }.
# $cells, $count
neighbours-differ = { $cells } see each other, so they need { $count } different digits.
# $digits, $count, $partners
would-have-only =
    { $digits } would leave them { $count ->
        [0] none
       *[other] only { $partners }
    }
# $cell, $cases
in-this-cell = In { $cell }, { $cases }.

## Lines and quadruples

thermometer-lows = Counting up from the bulb, its cells are at least { $digits }.
thermometer-highs = Counting down from the tip, they are at most { $digits }.
# $line, $gap, $low, $high
whisper-alternates = Neighbours on { $line } differ by { $gap } or more, so they take turns to be low ({ $low }) and high ({ $high }).
whisper-middle = No digit is that far from { $digits }, so it can be on none of them.
low-or-high =
    { $half ->
        [0] low
       *[other] high
    }
# $cells, $count, $half
are-half =
    { $cells } { $count ->
        [1] is
       *[other] are
    } { $half }
no-run-uses = No such run that fits its cells has { $digits }.
runs-that-fit = the run can only be { $runs }
# $digits, $runs
with-written = with { $digits } on it, { $runs }
the-circles = its circles
the-other-circle = the other circle
the-cells-of-line =
    { $count ->
        [1] the cell on the line
       *[other] all the cells on the line
    }
# $digits, $cell, $other, $line
no-room-between = With { $digits } in { $cell }, no digit in { $other } leaves room between them for { $line }.
# $circles, $first, $last, $digits
circles-leave = Of { $circles }, one can be { $first } and the other { $last }, so the line can only have { $digits }.
# $cell, $digit
only-place-round = Only { $cell } can take the { $digit }.
another-digit-in = another digit in { $cell }
leaves-no-cell = With { $struck }, one of those digits would have no cell.

## Sandwiches

side-by-side = So those two stand side by side.
# $most, $lengths
gap-takes =
    That takes { $lengths } { $most ->
        [1] cell
       *[other] cells
    }.
# $ends, $gaps
gaps-that-fit = With the candidates that are left, such a gap puts { $ends } in { $gaps }.
no-gap-ends = No such gap that fits the candidates ends in { $cells }.
# $ends, $cells
gaps-end-in = The gaps that fit the candidates put { $ends } among { $cells }, and always use the same cell for one of them.
# $cells, $count, $sets
filling-holds =
    { $cells } { $count ->
        [1] lies between them, and can only be
       *[other] lie between them, and can only hold
    } { $sets }.
# $cells, $digits
filling-keeps-to = { $cells } lie between them, and every way to fill those keeps to { $digits }.
filling-uses = That always uses { $digits }, which the rest of the line then cannot have.

## Common peers and leftovers

whichever-rules-out = Whichever it is, it rules out { $struck }.
# $lines, $count, $regions
same-digits =
    { $lines } { $count ->
        [1] holds
       *[other] hold
    } the same digits as { $regions }.
# $inner, $outer
leftovers-match = So what is left over, { $inner } and { $outer }, must match too.
# $known, $digits, $other
leftovers-lack = There is no room for { $digits } in { $known }, so there is none in { $other }.
# $known, $digit, $other, $why
leftovers-need = The { $digit } in { $known } must come again in { $other }, and { $why }.
only-place-is = its only place is { $cell }

## How to spot them

leftovers-of =
    { $side ->
        [lines] the innies
       *[regions] the outies
    }
needs-every-cell = Those need every empty cell, which leaves no room for another digit.
the-whispers = the whispers
# $lines, $gap
whispers-differ = Neighbours on { $lines } differ by { $gap } or more.
rest-ruled-out-before = Earlier steps have ruled out every other digit.
the-far-side =
    { $count ->
        [1] the cell on the other side
       *[other] the cells on the other side
    }
# $needs, $cell, $digit
only-place-for-needed = { $needs }. Only { $cell } can take the { $digit }.
its-empty-cells = the empty cells
spot-variant =
    { $technique ->
        [last-cell] After each digit that you write, look at its cage or arrow. If one cell is left, take the others from the total.
        [known-neighbour] Look across each dot, sign or line that touches a written digit, and ask which digits can stand on the other side.
        [cage-combinations] Start with small cages whose totals are very low or very high, such as 3, 4, 16 or 17 in two cells. They have only one way.
        [thermometer-bounds] Count up from the bulb with the lowest digit that each cell can take, then down from the tip with the highest. Long thermometers say the most.
        [whisper-low-high] Cross the middle digit off every whisper. Once one cell is known to be low or high, follow the line and mark the others in turn.
        [renban-run] Look for a renban with a written digit, or with a digit that none of its cells can take. Try each run of its length.
        [sum-bounds] Look at long arrows, and at those whose cells see each other. Add up the least that they can hold, and compare it with the circle.
        [between-bounds] The lowest and the highest digit are never on the line. Once a circle or a cell of the line is known, see which side the others must be on.
        [quadruple-digits] Take the digits of a quadruple one by one, and see which of its four cells each can go in.
        [linked-cells] When one side of a dot or a sign has few candidates, find the partners of each. The other side can have nothing else.
        [sandwich-gap] Start with totals that are very large or very small, and with lines where one end is known. Count how many cells the total can take.
        [sandwich-filling] When you know the two cells at the ends of a sandwich, list the sets of digits that make its total.
        [permutations] In a cage or on a line with few candidates, try each digit of one cell, and see whether the other cells can make up the rest.
        [innie-or-outie] Follow the border of a box, or of a few rows or columns, and look for one that only a single cell of a cage crosses.
        [common-peers] When a digit has two or three places in a house, look for a cell that sees them all: along a diagonal, in a cage or by a chess move.
        [required-digit] List the ways to fill a cage. If a digit is in them all, and its places line up, follow that line or box.
        [two-neighbours] Look at a cell in the middle of a whisper, or between two dots. On a 9×9 whisper, 4 and 6 have one partner each.
        [law-of-leftovers] Run your eye along each line of the grid. Where only a few cells of the regions cross it, compare those on its two sides.
        [split-cage] Look for a box, or a few rows or columns, whose border only one cage crosses. Treat each part as a small cage.
        [innies-and-outies] Add up the cages in a box or in a few lines. If two to four cells are left over, and their sum is very low or high, few digits fit.
        [merged-cages] Look for two cages in one row, column or box that each have few ways. Try each way of one against the other.
       *[innie-outie-difference] Look for a border with one or two cells on each side. If the difference is large, one side must be high and the other low.
    }
