### Each rule by its id: its name, the kind of puzzle that it makes, what it asks of the whole
### board, and what one clue asks of the chosen cell.
###
### A rule may use $number and $usual (whether that is the usual one). A clue may also use
### $top (the highest digit), $way (row or column), $digits, $count (of its cells),
### $place (of the chosen one) and $rank (among those of its rule).

cage = Cage
cage-kind = Killer
cage-rule = Digits do not repeat in a dashed cage. They add up to the number in its corner, if it has one.
cage-clue =
    { $number ->
        [none] The { $count } digits of this cage all differ.
       *[other] This cage adds up to { $number }, with no digit twice.
    }

region = Jigsaw region
region-kind = Jigsaw
region-rule = The regions in bold outline take the place of the boxes.
region-clue = Region { $rank } holds each digit once.

falling-diagonal = Diagonal from the top left
falling-diagonal-kind = Diagonal
falling-diagonal-rule = The marked diagonal from the top left holds each digit once.

rising-diagonal = Diagonal from the bottom left
rising-diagonal-kind = Diagonal
rising-diagonal-rule = The marked diagonal from the bottom left holds each digit once.

extra-region = Extra region
extra-region-rule = Digits do not repeat in a shaded region.
extra-region-clue = Digits do not repeat in this shaded region.

windoku = Windoku
windoku-rule = Each shaded window holds each digit once, as a box does.
windoku-clue = This shaded window holds each digit once.

disjoint = Disjoint groups
disjoint-rule = Cells in the same place in their boxes hold different digits.

anti-knight = Anti-knight
anti-knight-rule = Cells a chess knight’s move apart (two one way, then one sideways) hold different digits.

anti-king = Anti-king
anti-king-rule = Cells that touch, even at a corner, hold different digits.

non-consecutive = Non-consecutive
non-consecutive-rule = Digits that share an edge never differ by 1.

thermo = Thermometer
thermo-kind = Thermo
thermo-rule = Digits rise along a thermometer, from its bulb to its tip.
thermo-clue = Digits rise from the bulb of this thermometer. This is cell { $place } of { $count }.

arrow = Arrow
arrow-rule = The digits along an arrow add up to the digit in its circle. They may repeat.
arrow-clue =
    { $place ->
        [1] The digit in this circle is the sum of those along its arrow.
       *[other] The digits along this arrow add up to the one in its circle.
    }

pill-arrow = Arrow from a pill
pill-arrow-kind = Arrow
pill-arrow-tutorial = Arrow from a pill
pill-arrow-rule = The digits in a long ring spell a number, and those along its arrow add up to that.

white-dot = White dot
white-dot-kind = Kropki
white-dot-rule =
    { $number ->
        [1] Two digits with a white dot between them differ by 1.
       *[other] Two digits with a white dot marked { $number } between them differ by { $number }.
    }
white-dot-clue = The digits on the two sides of the white dot differ by { $number }.

black-dot = Black dot
black-dot-kind = Kropki
black-dot-rule =
    { $number ->
        [2] Of two digits with a black dot between them, one is double the other.
       *[other] Of two digits with a black dot marked { $number } between them, one is { $number } times the other.
    }
black-dot-clue =
    { $number ->
        [2] The digit on one side of the black dot is double the other.
       *[other] The digit on one side of the black dot is { $number } times the other.
    }

white-negative = Every white dot is shown
white-negative-kind = Kropki
white-negative-tutorial = Kropki, all dots shown
white-negative-rule = Neighbours with no dot between them never differ by 1.

black-negative = Every black dot is shown
black-negative-kind = Kropki
black-negative-rule = Of neighbours with no dot between them, neither is double the other. If the black dots have numbers, those ratios are ruled out instead.

x = X: adds up to 10
x-kind = XV
x-rule = Two digits with an X between them add up to 10.
x-clue = The digits on the two sides of the X add up to 10.

v = V: adds up to 5
v-kind = XV
v-rule = Two digits with a V between them add up to 5.
v-clue = The digits on the two sides of the V add up to 5.

xv-negative = Every X and V is shown
xv-negative-kind = XV
xv-negative-tutorial = XV, all signs shown
xv-negative-rule = Neighbours with no X or V between them add up to neither 10 nor 5.

greater-than = Greater than
greater-than-rule = A sign between two digits points at the smaller.
greater-than-clue =
    { $place ->
        [1] This digit is larger than the one that its sign points at.
       *[other] This digit is smaller than the one on the open side of its sign.
    }

maximum = Maximum
maximum-kind = Min-max
maximum-rule = A cell with signs that point out is larger than each neighbour that lacks them.
maximum-clue = This digit is larger than each neighbour that is not marked like it.

minimum = Minimum
minimum-kind = Min-max
minimum-rule = A cell with signs that point in is smaller than each neighbour that lacks them.
minimum-clue = This digit is smaller than each neighbour that is not marked like it.

odd = Odd
odd-kind = Odd-even
odd-rule = A digit on a grey circle is odd.
odd-clue = This digit is odd.

even = Even
even-kind = Odd-even
even-rule = A digit on a grey square is even.
even-clue = This digit is even.

given-candidates = Given candidates
given-candidates-rule = A cell with small digits at its foot holds one of them.
given-candidates-clue = This cell holds one of { $digits }.

whisper = Whisper
whisper-rule =
    { $usual ->
        [true] Digits next to each other on a solid green line differ by { $number } or more.
       *[other] Digits next to each other on a green line marked { $number } differ by { $number } or more.
    }
whisper-clue = Digits next to each other on this green line differ by { $number } or more.

renban = Renban
renban-rule = A double purple line holds consecutive digits, in any order and with none twice.
renban-clue = This double line holds { $count } consecutive digits, in any order.

palindrome = Palindrome
palindrome-rule = A dashed grey line reads the same from both ends.
palindrome-clue = This dashed line reads the same from both ends.

between = Between line
between-rule = The digits on a thin line between two circles lie strictly between the digits in those circles.

region-sum = Region sum line
region-sum-rule = The borders of the boxes cut a dotted blue line into parts, which all have the same sum.

clone = Clone
clone-rule = Shaded shapes with the same letter hold the same digits in the same places.
clone-clue = This shaded shape and its twin hold the same digits in the same places.

quadruple = Quadruple
quadruple-rule = The digits in a circle on a corner all appear in the four cells round it.
quadruple-clue = The four cells round the circle include { $digits }.

sandwich = Sandwich
sandwich-rule = A number beside a row or a column is the sum of the digits between its lowest and its highest.
sandwich-clue =
    { $way ->
        [row] In this row, the digits between the 1 and the { $top } add up to { $number }.
       *[column] In this column, the digits between the 1 and the { $top } add up to { $number }.
    }

little-killer = Little killer
little-killer-rule = A number with an arrow is the sum of the diagonal that it points along. Digits may repeat there.
little-killer-clue = This diagonal adds up to { $number }.
