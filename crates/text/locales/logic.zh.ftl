### The pieces from which a step is told. Spaces around digits and cell names are put in later.

## Lists

list-more = { $first }、{ $next }
list-and = { $first }和{ $last }
list-or = { $first }或{ $last }
clauses-more = { $first }，{ $next }
clauses-and = { $first }，{ $last }
clauses-or = { $first }，或者{ $last }
groups = { $first }；{ $next }
groups-and = { $first }；{ $last }
list-nor = { $first }和{ $last }
numbers-and = { $first }、{ $last }
lines-more = { $first }、{ $next }
lines-and = { $first }和{ $last }
sentences = { $first }{ $next }
again = 再算一次{ $things }

## Names

a-digit =
    { $sound ->
       *[other] { $digit }
    }
cell = r{ $row }c{ $column }
cell-with-digits = { $cell }（{ $digits }）
cells-of-line = { $line }{ $crossing }
rows =
    { $count ->
       *[other] 第{ $numbers }行
    }
columns =
    { $count ->
       *[other] 第{ $numbers }列
    }
boxes =
    { $count ->
       *[other] 第{ $numbers }宫
    }
digits-in = { $places }的{ $digits }

## Where to look

look-at = 请看{ $place }。
look-for = 在{ $place }里，{ $digit }可以填在哪里？
look-at-cells = 请看着色的格：{ $cells }。
look-all-over = 请看着色的格。

## Openings and conclusions

assumes-one-solution = 这一步假定题目有唯一解。
cell-key = 下文中{ $short }表示{ $long }，其余类推。
write-digit = 在{ $cell }填入{ $digit }。
remove-digits = 删去{ $cells }的候选数{ $digits }。

## The simple techniques

full-house = { $house }只剩一个空格。
full-house-why = 每个数字都要在其中出现一次，现在只缺{ $digit }。
hidden-single = { $house }需要一个{ $digit }，而其中只有一格能填。
hidden-single-why = 其余空格所在的行、列或宫里都已经有{ $digit }了。
hidden-single-why-struck = 其余空格要么先前已排除{ $digit }，要么所在的行、列或宫里已经有{ $digit }了。
naked-single = { $cell }只能填{ $digit }。
naked-single-why = 其他数字都已出现在它所在的行、列或宫里。
naked-single-why-struck = 先前已排除{ $digits }，其他数字都已出现在它所在的行、列或宫里。
fits-only-in = 在{ $houses }里，{ $digit }只能填在{ $others }。
locked-why = 所以{ $other }的{ $digit }一定在{ $house }里，它的其他格不能再填{ $digit }。
naked-subset =
    { $cells }这{ $count ->
        [2] 两
        [3] 三
        [4] 四
       *[other] { $count }
    }格都只能填{ $digits }。
naked-subset-why = 它们正好用完{ $digits }，所以{ $houses }的其他格不能再填这些数字。
hidden-subset =
    在{ $house }里，{ $digits }只能填在{ $count ->
        [2] 两
        [3] 三
        [4] 四
       *[other] { $count }
    }格中：{ $cells }。
hidden-subset-why = 这些数字各占一格，所以这些格不能再填其他数字。
fish-why =
    { $kind ->
        [row] 这些行各需要一个{ $digit }，正好占满这些列，所以这些列的其他格不能再填{ $digit }。
       *[column] 这些列各需要一个{ $digit }，正好占满这些行，所以这些行的其他格不能再填{ $digit }。
    }

## Facts, and the sentences that join them to their reasons

is = { $cells }是{ $digits }
is-not =
    { $count ->
        [1] { $cells }不是{ $digits }
       *[other] { $cells }都不是{ $digits }
    }
in-same-house =
    { $facts }（同{ $kind ->
        [row] 行
        [column] 列
       *[box] 宫
    }）
statement = { $reason }。
therefore = { $reason }，所以{ $facts }。
since = 因为{ $reason }，所以{ $facts }。
impossible = { $reason }，矛盾。
but-it-is = 但{ $cell }是{ $digit }，矛盾。
leaves-no-digit = 这样{ $cell }就无数可填，矛盾。
with-taken = { $cells }已被占用，{ $reason }

## What is left in a cell or a house

digits-left =
    { $count ->
        [0] { $cell }无数可填
        [1] { $cell }只能是{ $digits }
       *[other] { $cell }必定是{ $digits }
    }
places-left =
    { $count ->
        [0] { $house }的{ $digit }无处可填
        [1] { $house }的{ $digit }只能填在{ $cells }
       *[other] { $house }的{ $digit }必定在{ $cells }
    }

## Counting

naked-set =
    { $cells }同{ $kind ->
        [row] 行
        [column] 列
       *[box] 宫
    }且只剩{ $digits }，只能各填一个
with = { $reason }，其中{ $wheres }
digit-at = { $digit }在{ $cells }
too-few-digits =
    { $cells }同{ $kind ->
        [row] 行
        [column] 列
       *[box] 宫
    }，却总共只剩{ $digits }
hidden-set = 在{ $house }里，{ $digits }只能填在{ $cells }，正好占满这些格
fish = { $fits }前者需要{ $count }个，后者也只容得下{ $count }个
none-counts-twice = { $reason }，容不得一个数字占两个名额
cells-need = { $cells }这{ $count }格各需要一个数字。
digits-supply = 可选的只有以下{ $count }个名额，每个只能用一次：{ $covers }。
needs = 以下{ $count }项都必须填入：{ $bases }。
supplies = 每种填法都要占用以下{ $count }个名额之一，而每个名额只能用一次：{ $covers }。
apart-from = 除了{ $fins }，{ $sentence }
used-up = 名额正好用完
too-few = 名额不够
too-few-without = 名额不够，可见{ $fins }
too-few-otherwise = 名额必须够用
loop-closes = 这样就连成了环。反之，如果{ $start }，同样的链可以倒着推一圈。
loop-uses-up = 无论哪个方向，环都会占用以下每一项：{ $covers }。所以{ $facts }。

## Trying every way

to-fill = 填写{ $cells }
to-place = 安排{ $places }
try-every-way = 在同行、同列、同宫不重复的前提下，列出{ $aims }的所有方式。
in-every-way = 每种可行的方式都表明{ $facts }。
no-way-works = 没有一种可行，矛盾。

## Deadly patterns

deadly-pair = 如果{ $cells }只填{ $digits }，把这两个数字互换就会得到第二个解。
deadly-pairs = 如果以下各格只填这两个数字，全部换成另一个就会得到第二个解：{ $pairs }。
deadly-board = 此时每个空格都有两个候选数，每个候选数在所在的行、列、宫里都出现两次。把任何一个解全部对换，就会得到第二个解。
deadly-board-without = 如果没有{ $extras }，每个空格都只有两个候选数，每个候选数在所在的行、列、宫里都出现两次。把任何一个解全部对换，就会得到第二个解。
no-escape = 这些格已没有别的数字可填，与唯一解矛盾。
escape = 唯一的出路：{ $escapes }。
escape-and-so =
    唯一的出路：{ $escapes }。{ $count ->
        [1] 所以
       *[other] 无论哪种情况，
    }{ $facts }。

## Suppositions

suppose = 假设{ $facts }，那么：
supposition-fails = 所以假设不成立，{ $facts }。
if-then = 如果{ $candidates }，那么{ $facts }。
suppose-instead = 反之，假设{ $facts }，那么：
either-or-not = 要么{ $candidate }，要么不是。
take-each-case = { $reason }。逐一来看。
case-is-plain = 如果{ $facts }，结论直接成立。
in-every-case =
    { $count ->
        [2] 两种情况下
       *[other] 每种情况下
    }，{ $facts }。
in-the-cases-left =
    { $count ->
        [1] 这样只剩一种情况，所以{ $facts }。
       *[other] 每种可能的情况下，{ $facts }。
    }
every-case-fails = 每种情况都不成立，矛盾。
holds-no-other = 一格只能填一个数字，所以{ $facts }。
