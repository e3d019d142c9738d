### Each technique's name, under its name on the command line, and its idea.

## Singles

full-house = Full House
full-house-idea = A row, column or box has one empty cell left. It needs every digit, so the missing one goes there.

hidden-single = Hidden Single
hidden-single-idea = Every row, column and box needs each digit. If a digit fits in only one of its cells, it goes there.

naked-single = Naked Single
naked-single-idea = Every cell needs a digit. If all but one are ruled out, that one goes there.

## Locked candidates

pointing = Pointing
pointing-idea = In a box, a digit fits only in one row or column. That line gets the digit inside the box, so it cannot have it outside.

claiming = Claiming
claiming-idea = In a row or column, a digit fits only inside one box. The box gets the digit on that line, so its other cells cannot have it.

## Subsets

locked-pair = Locked Pair
locked-pair-idea = Two cells that share both a box and a line have only the same two candidates. They use up both, so the rest of the box and of the line lose them.

locked-triple = Locked Triple
locked-triple-idea = Three cells that share both a box and a line have only three candidates between them. They use up all three, so the rest of the box and of the line lose them.

naked-pair = Naked Pair
naked-pair-idea = Two cells of a row, column or box have only the same two candidates. They use up both, so its other cells lose them.

naked-triple = Naked Triple
naked-triple-idea = Three cells of a row, column or box have only three candidates between them. They use up all three, so its other cells lose them.

naked-quad = Naked Quad
naked-quad-idea = Four cells of a row, column or box have only four candidates between them. They use up all four, so its other cells lose them.

hidden-pair = Hidden Pair
hidden-pair-idea = In a row, column or box, two digits fit only in the same two cells. They fill both, so those cells lose every other candidate.

hidden-triple = Hidden Triple
hidden-triple-idea = In a row, column or box, three digits fit only in three cells. They fill all three, so those cells lose every other candidate.

hidden-quad = Hidden Quad
hidden-quad-idea = In a row, column or box, four digits fit only in four cells. They fill all four, so those cells lose every other candidate.

## Fish

x-wing = X-Wing
x-wing-idea = In two rows, a digit fits only in the same two columns, or the other way round. Each row needs one, so those columns have no room for another.

swordfish = Swordfish
swordfish-idea = In three rows, a digit fits only within three columns, or the other way round. Each row needs one, so those columns have no room for another.

jellyfish = Jellyfish
jellyfish-idea = In four rows, a digit fits only within four columns, or the other way round. Each row needs one, so those columns have no room for another.

finned-x-wing = Finned X-Wing
finned-x-wing-idea = An X-Wing is spoilt only by extra places in one box, its fins. Either a fin holds the digit or the X-Wing works, so a candidate that both would remove goes.

finned-swordfish = Finned Swordfish
finned-swordfish-idea = A Swordfish is spoilt only by extra places in one box, its fins. Either a fin holds the digit or the Swordfish works, so a candidate that both would remove goes.

finned-jellyfish = Finned Jellyfish
finned-jellyfish-idea = A Jellyfish is spoilt only by extra places in one box, its fins. Either a fin holds the digit or the Jellyfish works, so a candidate that both would remove goes.

sashimi-x-wing = Sashimi X-Wing
sashimi-x-wing-idea = A Finned X-Wing lacks a corner beside its fins. It still holds that a fin has the digit or the two lines use up the two that cross them, so a candidate that both would remove goes.

sashimi-swordfish = Sashimi Swordfish
sashimi-swordfish-idea = In a Finned Swordfish, one line has at most one place besides its fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

sashimi-jellyfish = Sashimi Jellyfish
sashimi-jellyfish-idea = In a Finned Jellyfish, one line has at most one place besides its fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

franken-swordfish = Franken Swordfish
franken-swordfish-idea = A Swordfish has boxes in place of some of its lines. Three houses each need a digit and can take it only from three others, which then have no room for another.

franken-jellyfish = Franken Jellyfish
franken-jellyfish-idea = A Jellyfish has boxes in place of some of its lines. Four houses each need a digit and can take it only from four others, which then have no room for another.

finned-franken-x-wing = Finned Franken X-Wing
finned-franken-x-wing-idea = An X-Wing has a box in place of a line, and extra places called fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

finned-franken-swordfish = Finned Franken Swordfish
finned-franken-swordfish-idea = A Swordfish made of lines and boxes has extra places called fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

finned-franken-jellyfish = Finned Franken Jellyfish
finned-franken-jellyfish-idea = A Jellyfish made of lines and boxes has extra places called fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

mutant-swordfish = Mutant Swordfish
mutant-swordfish-idea = Three houses each need a digit and can take it only from three others, with rows and columns mixed on one side. Those others have no room for another.

mutant-jellyfish = Mutant Jellyfish
mutant-jellyfish-idea = Four houses each need a digit and can take it only from four others, with rows and columns mixed on one side. Those others have no room for another.

finned-mutant-swordfish = Finned Mutant Swordfish
finned-mutant-swordfish-idea = A fish of three houses, with rows and columns mixed, has extra places called fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

finned-mutant-jellyfish = Finned Mutant Jellyfish
finned-mutant-jellyfish-idea = A fish of four houses, with rows and columns mixed, has extra places called fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

finned-mutant-squirmbag = Finned Mutant Squirmbag
finned-mutant-squirmbag-idea = A fish of five houses, with rows and columns mixed, has extra places called fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

finned-mutant-whale = Finned Mutant Whale
finned-mutant-whale-idea = A fish of six houses, with rows and columns mixed, has extra places called fins. Either a fin holds the digit or the fish works, so a candidate that both would remove goes.

## Short patterns of one digit

skyscraper = Skyscraper
skyscraper-idea = A digit has two places in each of two parallel lines, and one end of each lines up. Those ends cannot both hold it, so one of the far ends does, and cells that see both far ends lose it.

two-string-kite = 2-String Kite
two-string-kite-idea = A digit has two places in a row and two in a column, and one end of each lies in the same box. Those cannot both hold it, so one of the far ends does, and a cell that sees both loses it.

turbot-fish = Turbot Fish
turbot-fish-idea = A digit has two places in each of two houses, and an end of one sees an end of the other. Those cannot both hold it, so one of the far ends does, and cells that see both lose it.

empty-rectangle = Empty Rectangle
empty-rectangle-idea = In a box, a digit fits only along one row and one column. A candidate goes if it would clear one of those, and clear the other through a line where the digit has two places.

## Wings

xy-wing = XY-Wing
xy-wing-idea = A cell with two candidates sees two other such cells. Whichever digit it takes, one of them is left with the digit that they share, so cells that see both lose that digit.

xyz-wing = XYZ-Wing
xyz-wing-idea = A cell with three candidates sees two cells that each have two of them. One of the three cells holds the digit that they all share, so cells that see all three lose it.

w-wing = W-Wing
w-wing-idea = Two cells have the same two candidates, and cannot both take the first, or some house would have no place for it. So one takes the second, and cells that see both lose that.

wxyz-wing = WXYZ-Wing
wxyz-wing-idea = Four cells have four candidates between them, and only one digit could appear twice. The other three cannot fill four cells, so cells that see every place of that digit lose it.

## Rectangles and loops

unique-rectangle-1 = Unique Rectangle Type 1
unique-rectangle-1-idea = If a rectangle in two boxes held only two digits, they could be swapped for a second solution. Three corners have only those two, so the fourth has neither.

unique-rectangle-2 = Unique Rectangle Type 2
unique-rectangle-2-idea = A rectangle of two digits would allow a second solution, and its only way out is one extra digit in two neighbouring corners. One of them holds it, so cells that see both lose it.

unique-rectangle-3 = Unique Rectangle Type 3
unique-rectangle-3-idea = To avoid a second solution, one of two corners of a rectangle must take an extra digit. So they act as one cell with those digits, and make a subset with other cells of their house.

unique-rectangle-4 = Unique Rectangle Type 4
unique-rectangle-4-idea = Two corners of a rectangle have only two digits, and one of those must go in the other two corners. The second digit there would allow a second solution, so both lose it.

unique-rectangle-5 = Unique Rectangle Type 5
unique-rectangle-5-idea = A rectangle of two digits would allow a second solution, and its only way out is one extra digit in two opposite corners or in three. Cells that see all of those lose it.

unique-rectangle-6 = Unique Rectangle Type 6
unique-rectangle-6-idea = Two opposite corners of a rectangle have only two digits, and one of those makes an X-Wing on it. In either other corner that digit would force a swappable pattern, so both lose it.

hidden-rectangle = Hidden Rectangle
hidden-rectangle-idea = One corner of a rectangle has two candidates, and in the row and column of the opposite corner one of them fits only in the rectangle. The other digit there would allow a second solution, so it goes.

avoidable-rectangle-1 = Avoidable Rectangle Type 1
avoidable-rectangle-1-idea = Three corners of a rectangle in two boxes are solved with two digits, and none is a given. The fourth cannot complete the pattern, or the digits could be swapped for a second solution.

avoidable-rectangle-2 = Avoidable Rectangle Type 2
avoidable-rectangle-2-idea = Two corners of a rectangle are solved but not given, and only one extra digit keeps the other two from a swappable pattern. One of them holds it, so cells that see both lose it.

unique-loop-1 = Unique Loop Type 1
unique-loop-1-idea = If a loop of six or more cells held only two digits, they could be swapped for a second solution. All its cells but one have only those two, so that one has neither.

unique-loop-2 = Unique Loop Type 2
unique-loop-2-idea = A loop of two digits would allow a second solution, and its only way out is one extra digit in some of its cells. Cells that see all of those lose it.

unique-loop-3 = Unique Loop Type 3
unique-loop-3-idea = To avoid a second solution, one of two cells of a loop must take an extra digit. So they act as one cell with those digits, and make a subset with other cells of their house.

unique-loop-4 = Unique Loop Type 4
unique-loop-4-idea = All but two cells of a loop have only two digits, and one of those must go in the remaining two. The second digit there would allow a second solution, so both lose it.

## Bivalue universal graves

bug-plus-one = BUG+1
bug-plus-one-idea = If every empty cell had two candidates, each twice in every house, the puzzle could not have just one solution. A single extra candidate prevents that, so it is true.

bug-2 = BUG Type 2
bug-2-idea = Only one extra digit, in a few cells, keeps the board from pairs everywhere, which cannot have just one solution. One of those cells holds it, so cells that see them all lose it.

bug-3 = BUG Type 3
bug-3-idea = The extra candidates that keep the board from pairs everywhere all lie in one house. With one solution one of them is true, so they act as one cell in a subset there.

bug-4 = BUG Type 4
bug-4-idea = Two cells of a house hold all the extra candidates that keep the board from pairs everywhere, and some digit must go in one of them. The other takes an extra, so both lose everything else.

## Colouring

colour-trap = Colour Trap
colour-trap-idea = Wherever a digit has two places in a house, give them opposite colours, so that one colour is all true. A cell that sees both colours loses the digit.

colour-wrap = Colour Wrap
colour-wrap-idea = Wherever a digit has two places in a house, give them opposite colours, so that one colour is all true. A colour that appears twice in a house must be the false one.

multi-colours = Multi-Colours
multi-colours-idea = Colour two separate networks of one digit. If a colour of one sees a colour of the other, they are not both true, so one of their opposites is, and cells that see both opposites lose the digit.

medusa = 3D Medusa
medusa-idea = Colour across digits, through cells with two candidates as well as digits with two places. One colour is all true, so a colour that breaks a rule goes, as does a candidate that clashes with both.

## Chains and loops

remote-pair = Remote Pair
remote-pair-idea = Along a chain of cells with the same two candidates, the two digits alternate. Cells an odd number of links apart hold one each, so a cell that sees both loses both digits.

x-cycle = X-Cycle
x-cycle-idea = The places of one digit form a loop that must be true and false by turns. Each link then holds the digit at one end, so other cells that see both ends of a link lose it.

x-chain = X-Chain
x-chain-idea = A chain through houses where a digit has two places shows that if one end does not hold it, the other does. So cells that see both ends lose it.

xy-chain = XY-Chain
xy-chain-idea = In a chain of cells with two candidates, each forces the next, so if one end is not a certain digit, the other is. Cells that see both ends lose that digit.

continuous-loop = Continuous Loop
continuous-loop-idea = A chain of candidates that are false and true by turns closes on itself. Every link then has one true end, so a candidate that clashes with both ends of a link goes.

aic = Alternating Inference Chain
aic-idea = If the first candidate is false the next is true, which makes the next false, and so on to a true one. One end or the other is true, so a candidate that clashes with both goes.

discontinuous-loop = Discontinuous Loop
discontinuous-loop-idea = A chain starts by taking a candidate as true or as false, and comes back to show the opposite. So the opposite is right.

grouped-continuous-loop = Grouped Continuous Loop
grouped-continuous-loop-idea = A Continuous Loop passes through groups of cells or almost locked sets, each acting as one. Every link has one true end, so a candidate that clashes with both ends of a link goes.

grouped-aic = Grouped Alternating Inference Chain
grouped-aic-idea = A chain of false and true by turns passes through groups of cells or almost locked sets, each acting as one. One end or the other is true, so a candidate that clashes with both goes.

grouped-discontinuous-loop = Grouped Discontinuous Loop
grouped-discontinuous-loop-idea = A chain through groups of cells or almost locked sets comes back to deny what it started from. So the opposite is right.

## Almost locked sets

sue-de-coq = Sue de Coq
sue-de-coq-idea = Some cells where a line crosses a box, with others in each, have as many digits as cells, and none can appear twice. So every digit is used, and the rest of its line or box loses it.

als-xz = ALS-XZ
als-xz-idea = An almost locked set is cells of one house with just one digit to spare. If two such sets cannot both hold some digit, one needs all its others. So another digit that they share is in one of them.

als-xy-wing = ALS-XY-Wing
als-xy-wing-idea = Three sets of cells each have one digit to spare, and the middle one takes a digit from the first or from the last. So a digit that those two share is in one of them, and cells that see all its places lose it.

death-blossom = Death Blossom
death-blossom-idea = Each candidate of one cell would take the spare digit from a set of cells. So a digit that all those sets share is in one of them, and cells that see all its places lose it.

als-chain = ALS Chain
als-chain-idea = In a chain of sets with one digit to spare, a set that loses a digit takes one from the next. So a digit that the two ends share is in one of them, and cells that see all its places lose it.

## Trying every way

aligned-pair-exclusion = Aligned Pair Exclusion
aligned-pair-exclusion-idea = List the ways to fill two cells, and drop those that would leave a cell that sees both with no digit. A candidate that no remaining way uses goes.

aligned-triple-exclusion = Aligned Triple Exclusion
aligned-triple-exclusion-idea = List the ways to fill three cells, and drop those that would leave a cell that sees them with no digit. A candidate that no remaining way uses goes.

template-set = Template Set
template-set-idea = List every way to place one digit over the whole board. One of them is right, so a cell that they all use holds the digit.

template-delete = Template Delete
template-delete-idea = List every way to place one digit over the whole board. One of them is right, so a cell that none uses loses the digit.

## Large patterns

fireworks = Fireworks
fireworks-idea = If a digit has only one place outside a box in both a row and a column through it, it is in one of those two cells or where the lines cross. Three such digits fill the three cells, which lose all others.

sk-loop = SK Loop
sk-loop-idea = Up to sixteen empty cells run in pairs round four boxes, and their digits have just as many chances in the rows, columns and boxes that link them. All are used, so the rest of those houses lose those digits.

msls = Multi-Sector Locked Set
msls-idea = A block of cells needs exactly as many digits as its rows, columns and boxes can supply. All are used, so the rest of those houses lose those digits.

tridagon = Tridagon
tridagon-idea = Twelve cells, set diagonally in four boxes in a certain way, cannot be filled with just three digits. So one of their other candidates is true.

junior-exocet = Junior Exocet
junior-exocet-idea = The digits of two base cells have so few places in three crossing lines that each must appear again in one of two target cells. So the targets hold the same two digits, and lose any that the base lacks.

## Forcing chains

nishio = Nishio
nishio-idea = Suppose a digit goes in a cell, and follow that digit alone. If some house is left with no place for it, the supposition was wrong.

cell-forcing-chain = Cell Forcing Chain
cell-forcing-chain-idea = Follow each candidate of one cell in turn. One of them is true, so whatever they all lead to is true.

house-forcing-chain = House Forcing Chain
house-forcing-chain-idea = Follow each place of a digit in one row, column or box in turn. One of them is right, so whatever they all lead to is true.

dynamic-forcing-chain = Dynamic Forcing Chain
dynamic-forcing-chain-idea = Follow a supposition, letting each link build on all that came before. A contradiction disproves it, and what follows in every case is true.

dynamic-forcing-chain-plus = Dynamic Forcing Chain Plus
dynamic-forcing-chain-plus-idea = Follow a supposition with locked candidates, subsets and fish as well as singles. A contradiction disproves it, and what follows in every case is true.

nested-forcing-chain = Nested Forcing Chain
nested-forcing-chain-idea = Follow a supposition, and where it stalls, test further suppositions inside it. Each one disproved moves it on, until it is settled too.

## Variants

last-cell = Last Cell
last-cell-idea = A cage, an arrow or another sum has one empty cell left. Its digit is what the others leave of the total.

known-neighbour = Known Neighbour
known-neighbour-idea = A dot, a sign or a line ties an empty cell to a digit that is written. Only the digits that go with that one are left.

cage-combinations = Cage Combinations
cage-combinations-idea = Only a few sets of different digits make a cage’s total. A digit that is in none of them cannot go in the cage.

thermometer-bounds = Thermometer Bounds
thermometer-bounds-idea = Each cell of a thermometer is above the one before. So each must leave room for the cells below it and the cells above it.

whisper-low-high = Whisper Low and High
whisper-low-high-idea = Neighbours on a whisper are far apart, so low and high digits take turns, and the middle digit is never on it.

renban-run = Renban Run
renban-run-idea = A renban holds a run of consecutive digits. A digit that is in no run that fits cannot go on it.

sum-bounds = Sum Bounds
sum-bounds-idea = The other cells of an arrow or a sum can only give so much, or so little. That sets a limit on each cell.

between-bounds = Between Bounds
between-bounds-idea = The digits on a between line lie between its circles. So the circles limit the line, and must leave room for it.

quadruple-digits = Quadruple Digits
quadruple-digits-idea = Each digit in a quadruple needs one of the four cells round it. Any candidate that would leave one without a cell goes.

linked-cells = Linked Cells
linked-cells-idea = A dot, a sign or a line allows two cells only certain pairs of digits. A digit with no partner left in the other cell goes.

sandwich-gap = Sandwich Gap
sandwich-gap-idea = A sandwich’s total takes a certain number of cells. That limits where the lowest and the highest digit can stand.

sandwich-filling = Sandwich Filling
sandwich-filling-idea = Once both ends of a sandwich are known, the cells between them are like a cage with that total.

permutations = Permutations
permutations-idea = A digit may be in a set that suits a clue, and still not fit one of its cells, since the other cells could not take the rest.

innie-or-outie = Innie or Outie
innie-or-outie-idea = Every house has the same total, which is 45 on a 9×9. If the cages of some houses leave one cell over, or stick out by one, its digit is the difference.

common-peers = Common Peers
common-peers-idea = A house needs a digit. A candidate that every place for it would rule out, by any rule, goes.

required-digit = Required Digit
required-digit-idea = Every way to fill a cage or another clue uses a certain digit. So a cell that sees all its places there cannot have it.

two-neighbours = Two Neighbours
two-neighbours-idea = A cell is tied to two others that see each other. It cannot take a digit that has only one partner for them both.

law-of-leftovers = Law of Leftovers
law-of-leftovers-idea = Some rows or columns of a jigsaw nearly match as many regions. The cells that stick out on each side hold the same digits.

split-cage = Split Cage
split-cage-idea = One cage crosses the border of some houses. Their total then gives the sum of each of its two parts.

innies-and-outies = Innies and Outies
innies-and-outies-idea = The cages of some houses leave a few cells over, or stick out by a few. The houses’ total gives the sum of those cells.

merged-cages = Merged Cages
merged-cages-idea = Two cages in one house cannot share a digit. A set for one that leaves the other no way goes.

innie-outie-difference = Innie–Outie Difference
innie-outie-difference-idea = Some cells stick into a few houses and others stick out. The houses’ total gives the difference between the two sums.
