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

## The parts of a pattern

green-circles =
    { $count ->
       *[other] 绿色圆形
    }
purple-squares =
    { $count ->
       *[other] 紫色方形
    }
orange-diamonds =
    { $count ->
       *[other] 橙色菱形
    }
blue-shields =
    { $count ->
       *[other] 蓝色盾形
    }
part = { $role }（{ $badge }）：{ $members }。
part-unlisted = { $role }：{ $badge }。
with-badge = { $candidate }（{ $badge }）
cells-with-digits = { $cells }，含{ $digits }
in-full = 完整的证明如下：
part-pattern = 结构
part-true = 假设之下为真
part-true-in-groups = 假设之下为真，或同组中有一个为真
part-false = 假设之下为假
part-true-and-false = 有时为真，有时为假
part-also-used = 还用到
part-one-digit = 都填数对中同一个数字的格
part-other-digit = 都填另一个数字的格
part-body = 鱼身
part-fins =
    { $count ->
       *[other] 鱼鳍
    }
part-twin-fins =
    { $count ->
       *[other] 相同区域上另一条鱼的鱼鳍
    }
part-pivot = 拐点
part-pincers = 两翼
part-wings = 两翼
part-bridge = 桥，即某数字在一个区域里仅有的两个位置
part-deadly = 可以互换的结构
part-escapes =
    { $count ->
       *[other] 出路
    }
part-partners =
    { $count ->
       *[other] 与出路组成数组的格
    }

## Sets

part-set = 待定数组{ $number }
sets-linked = 数组{ $one }和数组{ $other }不能都填{ $digit }。
sets-share = 每个数组只能少用一个数字，所以数组1或数组{ $last }必有{ $digit }。
sets-linked-twice = 两个数组由两个数字相连。每个数组只能少用一个数字，所以各填其中一个，并用上其余所有数字。
part-stem = 花心
part-petal = 花瓣{ $number }
part-crossing = { $one }与{ $other }的交叉处
part-group = { $house }里的一组
part-by-rows = 按行计数的数字
part-by-columns = 按列计数的数字
part-by-boxes = 按宫计数的数字

## Colours

part-colour = 一种颜色
part-second-colour = 第二组的一种颜色
part-opposite-colour = 与它相反的颜色
colours-alternate = 这个数字在一个区域里只有两个位置时，两处颜色相反。所以一种颜色全真，另一种全假。
colours-alternate-twice = 每一组里都是一种颜色全真，另一种全假。
colours-alternate-in-cells = 一个数字在区域里仅有的两个位置颜色相反，一格仅有的两个候选数也是如此。所以一种颜色全真，另一种全假。
colours-catch = { $victim }与{ $one }、{ $other }都冲突，所以为假。
colours-clash = { $one }与{ $other }冲突，所以这两种颜色不能都为真。
opposites-remain = 所以与它们相反的{ $one }和{ $other }必有一种为真。
colour-twice = { $one }与同色的{ $other }冲突。
colour-meets-both = 另一组必有一种颜色为真。
colour-empties = 如果{ $badges }为真，{ $cell }就无数可填。
colour-is-false = 所以{ $badges }全部为假。

## Large patterns

part-aligned =
    { $count ->
        [2] 要填的两格
       *[other] 要填的三格
    }
part-witnesses = 同时看到它们的格
ways-with = 如果{ $candidate }，其余的每种填法都不可行：
way-empties = { $way }会使{ $cell }无数可填。
part-other-places = 这两条线上的其他位置，都在{ $house }
fireworks-why = { $lines }都需要{ $digits }。不在两翼的数字只能在{ $block }里同时满足这两条线，而宫里只能出现一次，所以它在交叉处。
fireworks-fill = 所以这三个数字占满交叉处和两翼，在宫里也只能位于这两条线上。
part-base = 基准格
part-targets = 目标格
part-cross-lines = 基准格的数字在交叉线（{ $lines }）远处的位置
exocet-why = 基准格里的数字在{ $lines }各需要一个位置。在{ $band }之外，它在这些线上的位置都落在两个区域里，所以最多只能提供两个。
exocet-targets = 第三个只能在这些宫之内，而那里除了目标格，其他位置都被基准格看到。所以基准格的两个数字占满两个目标格。
part-falling = 向右下斜的对角线，可绕过宫的边界
part-rising = 向右上斜的对角线
part-guardian = 守护者，即这些格里仅有的其他选择
tridagon-order = 没有守护者，每条对角线都要填{ $digits }。把它们首尾相接来读，不是顺序就是逆序。
tridagon-neighbours = 左右两宫从上往下读必须同向，否则某一行会有重复。上下两宫从左往右读也必须同向。
tridagon-parity = 向右下斜的对角线两种读法同向，向右上斜的则相反。后者有奇数条，所以四个宫不可能全部一致。
