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
numbers-and = { $first }、{ $last }
lines-more = { $first }、{ $next }
lines-and = { $first }和{ $last }
sentences = { $first }{ $next }
again = 再算一次{ $things }

## Names

a-digit = { $digit }
cell = r{ $row }c{ $column }
cell-with-digits = { $cell }（{ $digits }）
cells-of-line = { $line }{ $crossing }
rows = 第{ $numbers }行
columns = 第{ $numbers }列
boxes = 第{ $numbers }宫
digits-in = { $places }的{ $digits }

## Facts, and the sentences that join them to their reasons

is = { $cells }是{ $digits }
is-not =
    { $count ->
        [1] { $cells }不是{ $digits }
       *[other] { $cells }都不是{ $digits }
    }
is-always = { $cells }都是{ $digits }
is-never = { $cells }都不是{ $digits }
in-same-house =
    { $facts }（同{ $kind }）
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
    { $cells }同{ $kind }且只剩{ $digits }，只能各填一个
with = { $reason }，其中{ $wheres }
digit-at = { $digit }在{ $cells }
too-few-digits =
    { $cells }同{ $kind }，却总共只剩{ $digits }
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
