### The idea of each family of patterns, and how to spot it. A variable for cells may be a phrase
### that points at the board, or their names.

## Phrases that point at the board

number =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
       *[other] { $count }
    }
these-cells =
    { $count ->
        [1] this cell
        [2] these two cells
        [3] these three cells
        [4] these four cells
       *[other] these cells
    }
one-of-these =
    { $count ->
        [1] this cell
       *[other] one of these cells
    }
# $count, $digit
these-digits =
    { $count ->
        [1] this { $digit }
       *[other] these { $digit }s
    }
# $count, $digit, $cells
digit-at-cells =
    { $count ->
        [1] the { $digit } in
       *[other] the { $digit }s in
    } { $cells }
crossed-out =
    { $count ->
        [1] the crossed-out candidate
       *[other] the crossed-out candidates
    }
removed =
    { $count ->
        [1] the removed candidate
       *[other] the removed candidates
    }
# $role, $cells
role-with-cells = { $role } ({ $cells })
kind-of-house =
    { $kind ->
        [row] row
        [column] column
        [region] region
        [diagonal] diagonal
        [window] window
        [group] group
        [cage] cage
        [shaded] shaded region
       *[box] box
    }
kinds-of-house =
    { $kind ->
        [row] rows
        [column] columns
        [box] boxes
        [others] other houses
       *[house] houses
    }
# $cells, $count, $what
sees =
    { $cells } { $count ->
        [1] sees
       *[other] see
    } { $what }
it = it
them = them
both = both
them-all = them all
all-three = all three
those-two = those two
the-three = the three
one-of-each = one of each group
# $cells, $digit, $sees
so-one-of = So one of { $cells } is { $digit }, and { $sees }.
# $houses, $digit, $cells
fits-only-in = In { $houses }, { $digit } fits only in { $cells }.
# $cells, $digits
can-each-only-be = { $cells } can each only be { $digits }.

## Clues

look-at = Look at { $place }.
# $digit, $place
look-for = Where can { $digit } go in { $place }?
look-at-digit = Look at the places where { $digit } can go.
look-in = It is in { $place }.
look-partly-in = Part of it is in { $place }.

## Conclusions

# $cells, $digit
must-be = { $cells } must be { $digit }.
# $cells, $digits
cannot-be = { $cells } cannot be { $digits }.
# $cells, $digits
can-only-be = { $cells } can only be { $digits }.
can-go = { $candidates } can go.
that-leaves = That leaves { $digit }.
# $cell, $digit
then-it-is = Then { $cell } is { $digit }.
the-proof = The proof:

## Singles

full-house = { $house } has only one empty cell.
full-house-why = It needs every digit once, and the only one missing is { $digit }.
spot-full-house = Look for a row, column or box with just one empty cell. Count through the digits to find the one that it lacks, here { $digit }.
# $house, $digit
hidden-single = { $house } needs { $digit }.
# $digits, $count, $cells
blocks =
    { $digits } { $count ->
        [1] keeps
       *[other] keep
    } it out of { $cells }.
all-other-cells =
    { $count ->
        [1] the other empty cell
        [2] both other empty cells
       *[other] all the other empty cells
    }
some-other-cells =
    { $count ->
        [1] one other empty cell
       *[other] { $count } other empty cells
    }
# $digit, $cells
ruled-out-before = { $digit } was ruled out of { $cells } earlier.
spot-hidden-single = Take a digit that is on the board many times, here { $digit }, and a box that lacks it. Cross off the cells in line with each { $digit }, and see if just one is left. Rows and columns work the same way.
# $houses, $count, $digits
naked-single =
    Its { $houses } already { $count ->
        [1] holds
       *[other] hold
    } { $digits }.
no-other-digit = No other digit is left.
# $digits, $count
digits-ruled-out-before =
    { $digits } { $count ->
        [1] was
       *[other] were
    } ruled out earlier.
spot-naked-single = Choose an empty cell whose row, column and box are well filled. Cross off each digit that it sees, and see if just one is left, here { $digit }.

## Locked candidates and subsets

# $count, $house, $digit
locked-why =
    { $count ->
        [2] Both
       *[other] All of them
    } lie in { $house }, which then has no room for another { $digit }.
spot-pointing = When a digit, here { $digit }, has two or three places in a box, see if they line up. If so, follow that row or column out of the box.
spot-claiming = When a digit, here { $digit }, has two or three places in a row or column, see if they share a box. If so, look at the rest of that box.
# $count, $houses
naked-subset-why =
    They use up { $count ->
        [2] both digits
        [3] all three digits
       *[other] all four digits
    }, so the rest of { $houses } cannot have them.
# $count, $digits
spot-naked-subset = Look in one row, column or box for { $count } cells with few candidates. Between them they must have only { $count } digits, here { $digits }.
# $count, $digits
spot-locked-subset = Look where a line crosses a box, for { $count } cells that have only { $count } digits between them, here { $digits }. They clear the line and the box at once.
# $house, $digits, $cells
hidden-subset = In { $house }, { $digits } fit only in { $cells }.
hidden-subset-why = The { $count } digits need a cell each, which leaves no room there for any other.
# $count, $digits
spot-hidden-subset = In one row, column or box, find the digits that have few places left. Look for { $count } of them, here { $digits }, that keep to the same { $count } cells.

## Fish

fish-covers = All of those lie in { $houses }.
# $count, $bases, $digit, $covers
fish-why = The { $count } { $bases } need { $digit } each, so those { $covers } have no room for another.
the-fins =
    { $count ->
        [1] the fin
       *[other] the fins
    }
# $count, $digit, $houses
finless =
    If { $count ->
        [1] the fin is not
       *[other] no fin is
    } { $digit }, they leave no room for another { $digit } in { $houses }.
# $count, $sees
finned =
    If { $count ->
        [1] it
       *[other] one
    } is, { $sees }.
twin-fish = That makes two fish, each with fins of its own.
twin-fish-why = Each of { $cells } is ruled out by one of them, whether or not a fin is true.
# $digit, $count
spot-fish = Take one digit, here { $digit }, and find the rows where it has few places. Look for { $count } of them whose places lie in just { $count } columns. Then try it with rows and columns swapped.
# $digit, $count
spot-complex-fish = Take one digit, here { $digit }. Look for { $count } houses whose places for it all lie in { $count } others, mixing rows, columns and boxes as you need.
spot-fins = A few stray places, the fins, may be left over, if some cell that the fish would clear sees them all.

## Short chains of one digit

the-far-ends = the far ends
# $houses, $digit
two-places-each = { $houses } have only two places each for { $digit }.
# $cells, $house, $digit
not-both = { $cells } share { $house }, so they are not both { $digit }.
# $digit, $technique
spot-turbot-fish =
    Take one digit, here { $digit }, and find the houses where it has just two places. { $technique ->
        [skyscraper] Look for two parallel lines with one end of each lined up.
        [two-string-kite] Look for a row and a column with one end of each in the same box.
       *[turbot-fish] Look for two of them with an end of one in sight of an end of the other.
    }
this-cross = this cross
# $digit, $target, $cell
empty-rectangle-why = { $digit } in { $target } would force one into { $cell }, and the two would block the whole cross.
spot-empty-rectangle = Take one digit, here { $digit }, and find a box where its places form a cross, an L or a T. Follow one arm out of the box, to a line where { $digit } has just two places.

## Wings

# $own, $cell, $digit
pincer = if it is { $own }, { $cell } is { $digit }
# $digits, $digit
spot-xy-wing = Start from a cell with two candidates, here { $digits }. Look for two more such cells in its sight, each with one of those digits and the same third digit, here { $digit }.
# $digits, $digit
spot-xyz-wing = Start from a cell with three candidates, here { $digits }. Look for two cells in its sight that each have just two of them, and share one, here { $digit }.
places-for-its = places for its { $digit }
# $digit, $house, $places
w-wing-why = They cannot both be { $digit }: { $house } would lose both { $places }.
# $digits, $digit
spot-w-wing = Look for two cells with the same two candidates, here { $digits }, that do not see each other. Then look for a house with just two places for one of them, here { $digit }, each in sight of one of the cells.

## Deadly patterns

# $cells, $digits
could-be-swapped = If { $cells } held only { $digits }, the two could swap, giving a second solution.
# $cells, $digits
entries-could-be-swapped = None of { $cells } is a given, so if they held only { $digits }, a swap would give a second solution.
the-extras =
    { $count ->
        [1] this candidate
       *[other] these candidates
    }
grave = Without { $extras }, all candidates would come in twos, in every cell and house, and that never has just one solution.
only-one-can-escape = Only { $cell } can avoid that, by taking another digit.
so-it-is-true = So that candidate has to be true.
# $cells, $digits
way-out = To avoid that, { $cells } must be { $digits }.
# $cells, $digits, $house
escape-joins = With { $cells }, it uses up { $digits } in { $house }.
# $digit, $struck
the-other-must-escape = One is { $digit }, so { $struck } in the other would complete the pattern.
these-corners = these corners
# $struck, $cell, $digit
hidden-rectangle-why = { $struck } in { $cell } would force { $digit } into both corners beside it, and complete the pattern.
# $digit, $cells
rectangle-x-wing-why = { $digit } in one of { $cells } would force one into the other, and complete the pattern.
spot-rectangle = Look for a cell with just two candidates, here { $digits }, at the corner of a rectangle that lies in two boxes and has both in its other corners.
spot-avoidable-rectangle = Look for a rectangle in two boxes that has no given, and whose filled corners hold just two digits, here { $digits }.
spot-unique-loop = Look for many cells with the same two candidates, here { $digits }, that close a loop with two cells in each house that it touches.
spot-grave = Late in a puzzle, see if nearly every empty cell has two candidates. In a cell with more, the extra digit, here { $digits }, is one that appears three times in a house.
spot-one-escape = In this type, just one cell can break the pattern.
spot-one-extra-digit = In this type, every extra candidate is the same digit, here { $digit }.
spot-escapes-in-a-subset = In this type, take the extra candidates, here { $digits }, as one cell, and look for a naked subset with it.
spot-locked-roof = In this type, the two cells with extras are the only places for a digit in their house, here { $digit }.
spot-hidden-rectangle = Then check the row and the column of the opposite corner: one of the digits, here { $digit }, must have no place there outside the rectangle.
spot-rectangle-x-wing = In this type, opposite corners have the extras, and one of the digits, here { $digit }, makes an X-Wing on the rectangle.

## Colouring

badges =
    { $rank ->
        [0] the green circles
        [1] the purple squares
        [2] the orange diamonds
       *[3] the blue shields
    }
colour =
    { $rank ->
        [0] the greens
        [1] the purples
        [2] the oranges
       *[3] the blues
    }
# $digit, $one, $other
colours-alternate = Where { $digit } has two places in a house, just one is true, so either { $one } or { $other } are all true.
# $one, $other
colours-across-digits = Of two candidates in a cell, or two places in a house, just one is true, so either { $one } or { $other } are all true.
# $digit, $a, $b, $c, $d
two-networks = For { $digit }, either { $a } or { $b } are true, and either { $c } or { $d }.
two-of-one-colour = two of one colour
colour-twice = But { $candidates } clash.
colour-meets-both = { $colour } clash with both colours of the other pair.
# $colour, $cell
colour-empties = { $colour } would leave no digit for { $cell }.
colour-is-false = So { $colour } are all false.
# $near, $far, $one, $other
colours-clash = { $near } clash with { $far }, so { $one } or { $other } are true.
# $candidates, $count
colours-catch =
    { $candidates } { $count ->
        [1] clashes
       *[other] clash
    } with both.
# $digit, $technique
spot-colours =
    Take a digit, here { $digit }, that has just two places in many houses, and give each such pair opposite colours. { $technique ->
        [colour-trap] Look for a cell that sees both colours.
        [colour-wrap] Look for one colour twice in a house.
       *[multi-colours] Where the pairs make two separate networks, look for a colour of one in sight of a colour of the other.
    }
spot-medusa = Colour a digit's pairs of places, and go on through each cell with two candidates to its other digit. Look for a colour that breaks a rule, or a candidate that clashes with both colours. Here that removes { $digits }.

## Chains and loops

the-chain = the chain
the-loop = the loop
the-two-ends = the two ends
# $chain, $digit
x-chain-links = { $chain } runs through houses where { $digit } has only two places.
xy-chain-links = Each cell of { $chain } has two candidates, so each forces the next.
chain-links = Along { $chain }, each false candidate makes the next true, and each true one makes the next false.
# $start, $first, $end, $last
chain-ends = Either { $start } is { $first }, or the chain makes { $end } { $last }.
# $candidates, $count
one-end-is-true =
    So one end is true, and { $candidates } { $count ->
        [1] clashes
       *[other] clash
    } with both.
# $cell, $digit
suppose-it-is = Suppose that { $cell } is { $digit }.
# $cell, $digit
suppose-it-is-not = Suppose that { $cell } is not { $digit }.
comes-back-to-deny = It comes back round to rule out that very { $digit }.
comes-back-to-confirm = It comes back round to put { $digit } there after all.
loop-alternates = Round { $loop }, candidates are true and false by turns.
loop-either-way = Whichever half is true, one of any two neighbours is.
# $candidates, $count
loop-catches =
    { $candidates } { $count ->
        [1] clashes
       *[other] each clash
    } with two such neighbours.
loop-leaves-no-room = So the loop fills every house and cell that links it, which leaves no room for { $candidates }.
# $one, $other
two-groups = { $one }, like { $other },
remote-pair-why = Each sees the next along the chain, so one group takes one digit and the other group the other.
spot-remote-pair = Look for four or more cells with the same two candidates, here { $digits }. Step from one to the next that it sees, and mark them by turns.
spot-x-chain = Take one digit, here { $digit }, and draw a line wherever it has just two places in a house. Join such lines where an end of one sees an end of the next.
spot-xy-chain = Start in a cell with two candidates, and suppose that it is not one of them, here { $digit }. Follow what that forces through other such cells, until one of them becomes { $digit }.
# $first, $last
spot-aic = Mark the cells with two candidates and the digits with two places in a house. Suppose one such candidate false, here { $first }, and follow what that forces. Stop at a true one, here { $last }, if some candidate clashes with both.
spot-discontinuous-loop = Follow a chain through cells with two candidates and digits with two places. Watch for one that comes back to the candidate it began with, here { $digit }, and says the opposite.
spot-x-cycle = Take one digit, here { $digit }, and draw a line wherever it has just two places in a house. Look for a ring of such lines, each end in sight of an end of the next.
spot-continuous-loop = Follow a chain through cells with two candidates and digits with two places, here using { $digits }. Watch for a last candidate that clashes with the first, and so closes it.
spot-groups = A digit's places where a line crosses a box may count as one, and so may a set of cells with one digit to spare.

## Forcing chains

a-chain = a chain
a-chain-of-moves = a chain of moves
# $count, $chain
each-starts = Each of those { $count } choices starts { $chain }.
# $digit, $cell
every-chain-places = Every one ends by putting { $digit } in { $cell }.
# $digit, $cell
every-chain-strikes = Every one ends by keeping { $digit } out of { $cell }.
that-forces = That forces { $chain }.
# $house, $digit
ends-with-no-place = In the end { $house } has no place for { $digit }.
ends-with-no-digit = In the end { $cell } has no digit left.
ends-in-contradiction = In the end they contradict each other.
spot-cell-forcing = Choose a cell with few candidates, here { $digits }. Follow what each of them forces, and look for something that they all lead to.
spot-house-forcing = Choose a digit with few places in a house, here { $digit }. Follow what each place forces, and look for something that they all lead to.
# $digit, $technique
spot-contradiction =
    Choose a candidate that would force a lot, here { $digit }, and suppose it true. { $technique ->
        [nishio] Follow that digit alone,
        [dynamic-forcing-chain] Follow every single that comes of it,
        [dynamic-forcing-chain-plus] Follow singles, locked candidates, subsets and fish,
       *[nested-forcing-chain] Where you get stuck, test a second supposition inside the first,
    } until some cell or house runs out.

## Sets of cells

this-set =
    { $rank ->
        [0] this set
       *[other] that set
    }
set-of = the set { $cells }
# $one, $other
two-sets = { $one } and { $other } each have just one more digit than cells.
sets-cannot-both-hold = They cannot both hold { $digit }, so one of them needs all its other digits.
# $first, $middle, $last
chain-of-sets = Sets with one more digit than cells lead from { $first }, through { $middle }, to { $last }.
sets-pass-it-on = A set that loses a digit needs all its others, and takes one from the next: { $digits } in turn.
# $middle, $digit, $sees
one-set-holds =
    So { $middle ->
        [0] one of them
       *[other] the first or the last
    } holds { $digit }, and { $sees }.
every-digit-in-both = every { $digit } in both
every-digit-in-those = every { $digit } in those sets
sets-linked-twice = There is only one each of { $digits } for the two of them, so both need all their other digits.
no-room-for = That leaves no room for { $candidates }.
# $cells, $digit
blossom-why = Each choice takes the one spare digit from a set among { $cells }, which must then hold { $digit }.
# $cells, $count
need-digits = { $cells } need { $count } digits.
# $count, $some, $line, $others, $block
line-and-box-supply = Only { $count } are to be had: { $some } from { $line }, and { $others } from { $block }.
all-used-up = All are used up, which leaves no room for { $candidates }.
pattern-needs = The { $count } cells of the pattern need { $count } digits.
# $count, $supplies
houses-supply = Their houses can give only { $count }: { $supplies }.
# $count, $houses
supplied-by = { $count } from { $houses }
# $digits, $digit
spot-wxyz-wing = Look for four cells in two houses with four digits between them, here { $digits }. Just one digit, here { $digit }, may be in cells that do not all see each other.
# $count, $link, $digit
spot-sets = Look for cells of one house with one more digit than cells. Link { $count } such sets, each to the next by a digit whose places in both all see each other, here first { $link }. The two end sets must share another digit, here { $digit }.
spot-doubly-linked-sets = Look for two sets of cells, each in one house and with one more digit than cells. They must share two digits, here { $digits }, whose places in both all see each other.
# $digits, $digit
spot-blossom = Start from a cell with few candidates, here { $digits }. For each, look for a set of cells with one digit to spare that would lose it. The sets must all share one digit, here { $digit }.
spot-sue-de-coq = Where a line crosses a box, look for cells with two digits too many, here { $digits }. Then look for a cell or two in the line with some of those, and in the box with the others.
spot-sk-loop = In a very hard puzzle, look for four givens at the corners of a rectangle, in four boxes. Follow the pairs of cells beside them round the rectangle, and count the digits that each pair passes on. Here that removes { $digits }.
spot-msls = In a very hard puzzle, take four or five rows whose givens are of one group of digits, and as many columns whose givens are of the rest. Count what their empty crossings need against what the lines can give. Here that removes { $digits }.

## Large patterns

list-the-ways = List the ways to fill { $cells }.
way-fails = A way fails if it leaves no digit for { $cells }.
every-way-with-fails = Every way that uses { $candidates } fails.
# $count, $digits
spot-aligned = Look for { $count } cells that are all in sight of several cells with few candidates. Write out their combinations, and strike each that would empty one of those. Here none is left with { $digits }.
its-places = the places left for it
# $digit, $places
list-the-templates = List the ways to put one { $digit } in every row, column and box, using { $places }.
templates-avoid = Leave out { $cells }, which the same test gives to other digits.
no-template-uses = No way uses { $cells }.
every-template-uses = Every way uses { $cells }.
# $digit, $technique
spot-templates =
    Take a digit with few places left, here { $digit }, and write out every way to finish it. { $technique ->
        [template-set] Look for a cell that they all use.
       *[template-delete] Look for a place that none of them uses.
    }
the-crossing = the crossing
# $block, $lines, $digits, $cells
fireworks = Outside { $block }, { $lines } have places for { $digits } only in { $cells }.
fireworks-why = A digit that is in neither must serve both lines from inside the box, so it is at { $crossing }.
fireworks-fill = So the three digits fill those three cells.
spot-fireworks = Choose a cell, and look along its row and its column, outside its box. Look for three digits, here { $digits }, that have only the same one place on each.
the-base = the base
the-targets = the targets
far-places = its far places
# $base, $lines
exocet-needs = A digit in { $base } needs a place in each of { $lines }.
# $far, $targets
exocet-why = Two houses hold all { $far } on those lines, so the third is in one of { $targets }.
exocet-targets = So the targets hold the same two digits as the base.
spot-exocet = In a very hard puzzle, look for two cells in one line and one box with three or four digits between them, here { $digits }. In each of the other two boxes of their band, look for a line with just one place for those digits out of their sight.
# $falling, $rising
tridagon = In four boxes, { $falling } lie on falling diagonals, and { $rising } on rising ones.
tridagon-why = An odd number of diagonals rise, so { $digits } cannot fill all twelve cells without a clash.
spot-tridagon = Look for four boxes in a rectangle, each with three cells on a diagonal that have only the same three digits, here { $digits }. One of the twelve cells may have more.
