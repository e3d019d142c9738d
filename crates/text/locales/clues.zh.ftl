### The clues of variants, and the ideas of the techniques that read them.

## Houses and clues

this = 这个{ $noun }
this-house =
    { $kind ->
        [box] 这一宫
        [diagonal] 这条对角线
       *[other] 这个{ $noun }
    }
these-houses =
    { $kind ->
        [box] 这几宫
        [diagonal] 这两条对角线
        [window] 这几个窗口
       *[other] 这几个区域
    }
kinds-of-named-house =
    { $kind ->
        [region] 区域
        [window] 窗口
        [group] 同位组
        [cage] 虚线框
       *[shaded] 阴影区域
    }
numbered = 第{ $numbers }个{ $kind }
both-diagonals = 两条对角线
the-diagonal =
    { $rule ->
        [rising-diagonal] 左下到右上
       *[other] 左上到右下
    }的对角线
clue-noun =
    { $rule ->
        [cage] 虚线框
        [extra-region] 阴影区域
        [thermo] 温度计
        [arrow] 箭头
        [pill-arrow] 箭头
        [white-dot] 白点
        [black-dot] 黑点
        [x] X
        [v] V
        [greater-than] 大小符号
        [maximum] 极大格
        [minimum] 极小格
        [whisper] 耳语线
        [renban] 连号线
        [palindrome] 回文线
        [between] 区间线
        [region-sum] 等和线
        [clone] 克隆区
        [quadruple] 四格提示
        [sandwich] 三明治
        [little-killer] 斜线
       *[other] 提示
    }
clue-at = { $cell }处的{ $noun }
cage-of = 这个和为{ $total }的虚线框
rule-for-neighbours = 相邻格的规则
means =
    { $rule ->
        [anti-knight] 马步
        [anti-king] 对角相邻
        [cage] 同一虚线框
        [renban] 同一连号线
        [extra-region] 同一阴影区域
        [thermo] 温度计
        [white-dot] 白点
        [black-dot] 黑点
        [x] X
        [v] V
        [greater-than] 大小符号
        [maximum] 极大格
        [minimum] 极小格
        [whisper] 耳语线
        [palindrome] 回文线
        [clone] 克隆区
       *[other] 相邻格的规则
    }
by-means = { $facts }（根据{ $means }）
also-by = 这里还用到了{ $means }带来的排除。
see-each-other = { $cells }互相能看到，不可能都是{ $digit }。

## Singles

sees-by = 根据{ $means }，还要排除{ $digits }。
limited =
    { $cells }{ $rule ->
        [odd] 必须是奇数
        [even] 必须是偶数
       *[other] 给定的候选数里没有{ $digit }
    }。
limited-to =
    { $rule ->
        [odd] 它是奇数，只能是
        [even] 它是偶数，只能是
       *[other] 它给定只能是
    }{ $digits }。

## Clues in a proof

rule-of-45-in = { $houses }的总和（{ $equation }）
by-clue = 根据{ $clue }，{ $facts }
cannot-be-met = { $clue }无法满足
now-that = 现在{ $states }。于是{ $outcome }
ends-with-no-way = 最后{ $clue }无法满足。
ends-with-no-total = 最后{ $houses }凑不出应有的总和。

## What a clue asks

clue-adds-up = { $clue }的和是{ $total }。
clue-has-no-repeat = { $clue }里的数字不能重复。
arrow-adds-up = { $clue }上的数字之和等于圈里的数。
region-sum-is-even = { $clue }在经过的每一宫里，和都相同。
thermometer-rises = { $clue }上的数字从圆头起逐格增大。
renban-holds = { $clue }上是{ $count }个连续的数字。
line-lies-between = { $clue }上的数字必须介于两端圆圈的数字之间。
quadruple-holds = { $clue }周围的四格必须包含{ $digits }。
sandwich-adds-up = 在{ $line }里，1和{ $top }之间的数字之和是{ $total }。

## Any clue

digit-range = { $low }到{ $high }
no-way-with = 如果{ $cell }填{ $digits }，其余各格用现有候选数就填不出来。
no-way-with-other = 如果{ $cell }填别的数字，其余各格用现有候选数就填不出来。
no-way-with-any = 用现有候选数去填，没有一种填法用到{ $struck }。
only-set-needs = { $cells }只能是{ $set }
every-set-needs = { $cells }只能是{ $sets }，每一种都含有{ $digits }
every-way-needs = { $cells }剩下的每一种填法都用到{ $digits }
every-place-there = 那里{ $digit }的每个位置
each-sees-its-places = { $struck }都能看到同一数字在那里的每个位置

## Sums

at-least = 至少{ $amount }
at-most = 至多{ $amount }
the-circle = 圈里的数
the-shaft = 箭头上的格
the-others =
    { $of ->
        [arrow] 箭头上
        [side] 同一边
       *[all] 其中
    }{ $count ->
        [1] 另一格
       *[other] 其余各格
    }
the-other-empty =
    { $count ->
        [1] 另一个空格
       *[other] 其余空格
    }
the-written = 已填的格
cells-give =
    { $cells }{ $count ->
        [1] 是
       *[other] 的和是
    }{ $amount }
which-leaves =
    { $reason }，留给{ $cells }的{ $count ->
        [1] 就是
       *[other] 每格就是
    }{ $amount }。
written-leave =
    { $written }{ $count ->
        [1] 是
       *[other] 的和是
    }{ $amount }，留给{ $cells }的是{ $rest }
empty-cells-need = 根据已填的数字，{ $cells }的和必须是{ $rest }
ways-are = 只能是{ $sets }
ways-that-fit = 按现有候选数，只能是{ $sets }
without-digits = 那里的空格都不能填{ $digits }，所以{ $ways }
no-set-uses = 剩下的{ $count }种组合都用不到{ $digits }
would-need =
    如果{ $cell }填{ $digits }，{ $others }{ $count ->
        [1] 就得是
       *[other] 的和就得是
    }{ $needed }，而这做不到。

## The rule of 45

its-cages =
    { $lie ->
        [inside] 完全在其中的
        [over] 盖住这些格的
       *[near] 大部分在其中的
    }{ $noun ->
        [cage] 虚线框
       *[sum] 求和提示
    }
houses-and-cages = { $houses }的总和是{ $whole }，{ $cages }的和是{ $taken }，所以{ $rest }。
rest-adds-up =
    { $lie ->
        [inside] 里面剩下的
       *[other] 伸到外面的
    }{ $cells }{ $count ->
        [1] 是
       *[other] 的和是
    }{ $amount }
splits-cage = 一个虚线框被拆开，其中{ $cells }的和是{ $amount }
innies-less-outies =
    { $more }{ $difference ->
        [0] 与{ $less }的和相等
       *[other] 比{ $less }多{ $difference }
    }

## Merged cages

cages-share = { $cages }的空格都在{ $house }里，不能有相同的数字。
cages-see-each-other = { $cages }的空格互相都能看到，不能有相同的数字。
set-with-set = { $one }配{ $other }
together-hold = 它们合起来只能是{ $ways }。
together-need = 两框合起来总要用到{ $digits }，而{ $sees }。

## Dots, signs and lines between two cells

the-other-cell = 另一格
matches-known = 所以{ $cell }与{ $known }相同。
known-keeps-out = 所以{ $known }使{ $cells }不能填{ $digits }。
known-leaves = 在{ $known }旁边只能填{ $digits }。
cannot-go-there = 那里已经排除了{ $digits }。
has-no-partner = 没有别的数字能这样与{ $digits }配对。
goes-with-none = { $other }只能是{ $options }，都不能与{ $cell }的{ $digits }配对。
neighbours-differ = { $cells }互相能看到，需要{ $count }个不同的数字。
would-have-only =
    填{ $digits }就{ $count ->
        [0] 没有数字留给它们
       *[other] 只给它们留下{ $partners }
    }
in-this-cell = { $cell }{ $cases }。

## Lines and quadruples

thermometer-lows = 从圆头往上数，各格至少是{ $digits }。
thermometer-highs = 从末端往下数，各格至多是{ $digits }。
whisper-alternates = { $line }上相邻两格至少相差{ $gap }，所以小数（{ $low }）和大数（{ $high }）交替出现。
whisper-middle = 没有数字能与{ $digits }相差这么多，所以它不能填在线上。
low-or-high =
    { $half ->
        [0] 小数
       *[other] 大数
    }
are-half = { $cells }是{ $half }
no-run-uses = 放得下的连续数字里都没有{ $digits }。
runs-that-fit = 这段数字只能是{ $runs }
with-written = 线上已有{ $digits }，{ $runs }
the-circles = 两端的圆圈
the-other-circle = 另一个圆圈
the-cells-of-line = 线上的格
no-room-between = 如果{ $cell }填{ $digits }，无论{ $other }填什么，两者之间都容不下{ $line }。
circles-leave = { $circles }一个可以是{ $first }，另一个可以是{ $last }，所以线上只能填{ $digits }。
only-place-round = 只有{ $cell }能填这个{ $digit }。
another-digit-in = { $cell }的其他数字
leaves-no-cell = 如果用了{ $struck }，其中一个数字就无处可填。

## Sandwiches

side-by-side = 所以这两个数字紧挨着。
gap-takes = 这需要{ $lengths }格。
gaps-that-fit = 按现有候选数，{ $ends }只能在{ $gaps }。
no-gap-ends = 符合现有候选数的间隔，两端都不在{ $cells }。
gaps-end-in = 符合现有候选数的间隔，{ $ends }都在{ $cells }之中，而且其中一端总在同一格。
filling-holds = { $cells }夹在中间，只能是{ $sets }。
filling-keeps-to = { $cells }夹在中间，每种填法都只用到{ $digits }。
filling-uses = 这总会用掉{ $digits }，所以间隔之外不能再填。

## Common peers and leftovers

whichever-rules-out = 无论在哪一格，都会排除{ $struck }。
same-digits = { $lines }与{ $regions }所含的数字完全相同。
leftovers-match = 去掉共有的格，{ $inner }与{ $outer }所含的数字仍然相同。
leftovers-lack = { $known }不能填{ $digits }，所以{ $other }也不能填。
leftovers-need = { $known }里的{ $digit }必须也出现在{ $other }里，而{ $why }。
only-place-is = 它只能填在{ $cell }

## How to spot them

leftovers-of =
    { $side ->
        [lines] 行列多出的格
       *[regions] 区域多出的格
    }
needs-every-cell = 这些数字要占满所有空格，别的数字就放不下了。
the-whispers = 耳语线
whispers-differ = { $lines }上相邻两格至少相差{ $gap }。
rest-ruled-out-before = 其余数字先前都已排除。
the-far-side = 另一边的格
only-place-for-needed = { $needs }。只有{ $cell }能填{ $digit }。
its-empty-cells = 其中的空格
spot-variant =
    { $technique ->
        [last-cell] 每填一个数字，就看看它所在的虚线框或箭头。只剩一格时，用总和减去其余各格。
        [known-neighbour] 看看已填数字旁边的每个点、符号或线，想想另一边能填哪些数字。
        [cage-combinations] 先看和很小或很大的小框，比如两格的 3、4、16 或 17。它们只有一种组合。
        [thermometer-bounds] 从圆头起，逐格取能填的最小数字；再从末端起，逐格取最大的。温度计越长，限制越多。
        [whisper-low-high] 先把中间的数字从每条耳语线上划掉。知道某一格是小数还是大数后，沿线交替标出其余各格。
        [renban-run] 找已有数字的连号线，或者某个数字完全填不进去的连号线，把同样长度的每一段都试一遍。
        [sum-bounds] 看长箭头，以及各格互相能看到的箭头。算出它们最小的和，再与圆圈比较。
        [between-bounds] 最小和最大的数字不会在线上。知道一个圆圈或线上一格后，看其余各格必须在它的哪一侧。
        [quadruple-digits] 逐个看四格提示里的数字，看它能填在四格中的哪几格。
        [linked-cells] 点或符号的一边候选数很少时，找出每个数的搭配。另一边不能填别的数字。
        [sandwich-gap] 先看很大或很小的和，以及已知一端的行列。算算这个和需要几格。
        [sandwich-filling] 知道三明治两端在哪两格后，列出能凑出这个和的各组数字。
        [permutations] 在候选数不多的虚线框或线上，逐个试某一格的数字，看其余各格能否凑出剩下的部分。
        [innie-or-outie] 沿着一宫或几行、几列的边界看，找只有一格越过边界的地方。
        [common-peers] 某个数字在一个区域里只剩两三个位置时，找能同时看到它们的格：沿对角线、在同一虚线框里，或者隔着马步。
        [required-digit] 列出虚线框的各种组合。如果某个数字每种都有，而且位置排成一线，就沿着该行、列或宫排除。
        [two-neighbours] 看耳语线中间的格，或两个点之间的格。在 9×9 的耳语线上，4 和 6 各只有一个搭配。
        [law-of-leftovers] 沿着每条格线看。只有少数几格越过它时，比较两侧多出来的格。
        [split-cage] 找只有一个虚线框越过边界的宫或几行、几列，把两部分各当作一个小框。
        [innies-and-outies] 把一宫或几行、几列里的虚线框加起来。如果只剩两到四格，而且和很小或很大，能填的数字就很少。
        [merged-cages] 找同一行、列或宫里组合都不多的两个虚线框，把两边的组合逐一配对。
       *[innie-outie-difference] 找两侧各有一两格越界的边界。差很大时，一侧必须大，另一侧必须小。
    }
