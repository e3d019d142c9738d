### The idea of each family of patterns, and how to spot it.

## Phrases that point at the board

number =
    { $count ->
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $count }
    }
these-cells =
    { $count ->
        [1] 这一格
        [2] 这两格
        [3] 这三格
        [4] 这四格
       *[other] 这些格
    }
one-of-these =
    { $count ->
        [1] 这一格
       *[other] 这几格之一
    }
these-digits =
    { $count ->
        [1] 这个{ $digit }
       *[other] 这几个{ $digit }
    }
digit-at-cells = { $cells }的{ $digit }
crossed-out = 划掉的候选数
removed = 要删去的候选数
role-with-cells = { $role }（{ $cells }）
kind-of-house =
    { $kind ->
        [row] 行
        [column] 列
        [region] 区域
        [diagonal] 对角线
        [window] 窗口
        [group] 同位组
        [cage] 虚线框
        [shaded] 阴影区域
       *[box] 宫
    }
kinds-of-house =
    { $kind ->
        [row] 行
        [column] 列
        [box] 宫
       *[house] 个区域
    }
sees = { $cells }能看到{ $what }
it = 它
them = 它们
both = 两者
them-all = 它们全部
all-three = 这三格
those-two = 那两格
the-three = 三格
one-of-each = 每组中的一格
so-one-of = 所以{ $cells }中必有一个是{ $digit }，而{ $sees }。
fits-only-in = 在{ $houses }里，{ $digit }只能填在{ $cells }。
can-each-only-be = { $cells }都只能填{ $digits }。

## Clues

look-at = 请看{ $place }。
look-for = 在{ $place }里，{ $digit }可以填在哪里？
look-at-digit = 请看{ $digit }还能填在哪些格。
look-in = 它就在{ $place }里。
look-partly-in = 它有一部分在{ $place }里。

## Conclusions

must-be = { $cells }必须填{ $digit }。
cannot-be = { $cells }不能填{ $digits }。
can-only-be = { $cells }只能填{ $digits }。
can-go = { $candidates }都可以删去。
that-leaves = 于是只剩{ $digit }。
then-it-is = 接着{ $cell }就是{ $digit }。
the-proof = 证明：

## Singles

full-house = { $house }只剩一个空格。
full-house-why = 每个数字都要出现一次，现在只缺{ $digit }。
spot-full-house = 找只剩一个空格的行、列或宫。从头数一遍，看它缺哪个数字，这里缺{ $digit }。
hidden-single = { $house }还缺一个{ $digit }。
blocks = { $digits }挡住了{ $cells }。
all-other-cells =
    { $count ->
        [1] 另一个空格
       *[other] 其余所有空格
    }
some-other-cells = 另外{ $count }个空格
ruled-out-before = { $cells }先前已经排除了{ $digit }。
spot-hidden-single = 挑一个盘面上出现较多的数字，比如这里的{ $digit }，再找一个缺它的宫。排除与每个{ $digit }同行、同列的格，看是否只剩一格。行和列也可以这样找。
naked-single = 它所在的{ $houses }里已经有{ $digits }。
no-other-digit = 再没有别的数字可填。
digits-ruled-out-before = { $digits }先前已经排除。
spot-naked-single = 挑一个所在行、列、宫都填得较满的空格。排除它能看到的每个数字，看是否只剩一个，这里只剩{ $digit }。

## Locked candidates and subsets

locked-why = 它们都在{ $house }，所以那里的其他格不能再填{ $digit }。
spot-pointing = 某个数字（这里是{ $digit }）在一宫里只剩两三个位置时，看它们是否排成一线。如果是，就沿着该行或该列往宫外排除。
spot-claiming = 某个数字（这里是{ $digit }）在一行或一列里只剩两三个位置时，看它们是否同宫。如果是，就看该宫的其他格。
naked-subset-why = 它们正好用完这几个数字，所以{ $houses }的其他格不能再填。
spot-naked-subset = 在同一行、列或宫里找{ $count }个候选数很少的格。它们合起来只能有{ $count }个数字，这里是{ $digits }。
spot-locked-subset = 在行列与宫相交处，找合起来只有{ $count }个数字的{ $count }格，这里是{ $digits }。它们能同时排除该行（列）和该宫。
hidden-subset = 在{ $house }里，{ $digits }只能填在{ $cells }。
hidden-subset-why = 这{ $count }个数字各占一格，那里就容不下别的数字了。
spot-hidden-subset = 在同一行、列或宫里，找位置很少的数字。看有没有{ $count }个数字（这里是{ $digits }）都只能填在同样的{ $count }格里。

## Fish

fish-covers = 这些格都在{ $houses }里。
fish-why = 这{ $count }{ $bases }各需要一个{ $digit }，所以那{ $count }{ $covers }的其他格不能再填。
the-fins = 鱼鳍
finless = 如果鱼鳍不是{ $digit }，它们就会占满{ $houses }的{ $digit }。
finned = 如果是，那么{ $sees }。
twin-fish = 这里有两条鱼，各有自己的鱼鳍。
twin-fish-why = 无论鱼鳍是否成立，{ $cells }都会被其中一条鱼排除。
spot-fish = 盯住一个数字（这里是{ $digit }），找它位置很少的行。看有没有{ $count }行的位置恰好落在{ $count }列里。再把行列互换找一遍。
spot-complex-fish = 盯住一个数字（这里是{ $digit }）。找{ $count }个区域，使它的位置全部落在另外{ $count }个区域里，行、列、宫可以混用。
spot-fins = 可以多出几个位置，即鱼鳍，只要鱼能排除的某一格看得到它们全部。

## Short chains of one digit

the-far-ends = 另外两端
two-places-each = { $digit }在{ $houses }里都只有两个位置。
not-both = { $cells }同在{ $house }，不能都是{ $digit }。
spot-turbot-fish =
    盯住一个数字（这里是{ $digit }），找它只有两个位置的区域。{ $technique ->
        [skyscraper] 看有没有两条平行线各有一端对齐。
        [two-string-kite] 看有没有一行和一列各有一端落在同一宫。
       *[turbot-fish] 看有没有两个这样的区域各有一端互相看到。
    }
this-cross = 这个十字
empty-rectangle-why = 如果{ $target }填{ $digit }，{ $cell }也得填它，两者会挡住整个十字。
spot-empty-rectangle = 盯住一个数字（这里是{ $digit }），找它的位置排成十字、L 形或 T 形的宫。沿其中一臂走出该宫，找一条{ $digit }只有两个位置的行或列。

## Wings

pincer = 如果它是{ $own }，{ $cell }就是{ $digit }
spot-xy-wing = 从一个只有两个候选数的格出发，这里是{ $digits }。在它能看到的格里再找两个双值格：各含其中一个数字，另一个候选数相同，这里是{ $digit }。
spot-xyz-wing = 从一个有三个候选数的格出发，这里是{ $digits }。在它能看到的格里找两个双值格：候选数都取自这三个，且共有一个，这里是{ $digit }。
places-for-its = { $digit }的两个位置
w-wing-why = 它们不能都是{ $digit }，否则{ $house }里{ $places }都会被挡住。
spot-w-wing = 找两个互相看不到、候选数相同的双值格，这里是{ $digits }。再找一个区域，其中一个数字（这里是{ $digit }）在那里只有两个位置，且各被一格看到。

## Deadly patterns

could-be-swapped = 如果{ $cells }只填{ $digits }，两数互换就会得到第二个解。
entries-could-be-swapped = { $cells }都不是已知数，如果只填{ $digits }，两数互换就会得到第二个解。
the-extras =
    { $count ->
        [1] 这个候选数
       *[other] 这些候选数
    }
grave = 如果没有{ $extras }，每一格、每个区域里的候选数都两两成对，这样的盘面不可能有唯一解。
only-one-can-escape = 只有{ $cell }还能改填别的数字，避开这种情况。
so-it-is-true = 所以这个候选数必须成立。
way-out = 要避免这种情况，{ $cells }必须填{ $digits }。
escape-joins = 它和{ $cells }一起，正好用完{ $house }的{ $digits }。
the-other-must-escape = 其中一格是{ $digit }，另一格再填{ $struck }就会凑成这个结构。
these-corners = 这几个角
hidden-rectangle-why = 如果{ $cell }填{ $struck }，相邻两角就都得填{ $digit }，正好凑成这个结构。
rectangle-x-wing-why = { $cells }中只要有一格填{ $digit }，另一格也得填它，正好凑成这个结构。
spot-rectangle = 找一个双值格（这里是{ $digits }），看它是不是某个跨两宫的矩形的一角，且其余各角也有这两个数字。
spot-avoidable-rectangle = 找一个跨两宫、不含已知数的矩形，它已填的角只用了两个数字，这里是{ $digits }。
spot-unique-loop = 找一批候选数相同的双值格（这里是{ $digits }），看它们能否连成环，且环经过的每个区域恰好有两格。
spot-grave = 快解完时，看是不是几乎每个空格都只有两个候选数。在候选数更多的格里，多出的数字（这里是{ $digits }）会在某个区域里出现三次。
spot-one-escape = 在这一类型里，只有一格能打破这个结构。
spot-one-extra-digit = 在这一类型里，多出的候选数都是同一个数字，这里是{ $digit }。
spot-escapes-in-a-subset = 在这一类型里，把多出的候选数（这里是{ $digits }）看作一格，再找它参与的显性数组。
spot-locked-roof = 在这一类型里，有多余候选数的两格，是某个数字（这里是{ $digit }）在所在区域里仅有的位置。
spot-hidden-rectangle = 再看对角所在的行和列：其中一个数字（这里是{ $digit }）在矩形之外不能有位置。
spot-rectangle-x-wing = 在这一类型里，多余的候选数在一组对角上，且其中一个数字（这里是{ $digit }）在矩形上构成 X-Wing。

## Colouring

badges =
    { $rank ->
        [0] 绿色圆形
        [1] 紫色方形
        [2] 橙色菱形
       *[3] 蓝色盾形
    }
colour =
    { $rank ->
        [0] 绿色
        [1] 紫色
        [2] 橙色
       *[3] 蓝色
    }
colours-alternate = { $digit }在一个区域里只有两个位置时，两处一真一假，所以{ $one }和{ $other }必有一种全部成立。
colours-across-digits = 一格仅有的两个候选数、一个区域仅有的两个位置，都是一真一假，所以{ $one }和{ $other }必有一种全部成立。
two-networks = 对{ $digit }来说，{ $a }和{ $b }必有一种成立，{ $c }和{ $d }也是如此。
two-of-one-colour = 同色的两处
colour-twice = 但{ $candidates }互相冲突。
colour-meets-both = { $colour }与另一组的两种颜色都冲突。
colour-empties = { $colour }会使{ $cell }无数可填。
colour-is-false = 所以{ $colour }全部不成立。
colours-clash = { $near }与{ $far }冲突，所以{ $one }和{ $other }必有一种成立。
colours-catch = { $candidates }与这两种颜色都冲突。
spot-colours =
    挑一个在许多区域里都只有两个位置的数字（这里是{ $digit }），给每一对涂上相反的颜色。{ $technique ->
        [colour-trap] 再找同时看到两种颜色的格。
        [colour-wrap] 再看有没有一种颜色在同一区域出现两次。
       *[multi-colours] 如果涂出互不相连的两组，就看两组的颜色有没有互相看到的。
    }
spot-medusa = 先给一个数字的成对位置涂色，遇到双值格就转到另一个数字继续涂。再找自相矛盾的颜色，或与两种颜色都冲突的候选数。这里删去的是{ $digits }。

## Chains and loops

the-chain = 这条链
the-loop = 这个环
the-two-ends = 两端
x-chain-links = { $chain }经过的区域里，{ $digit }都只有两个位置。
xy-chain-links = { $chain }上每格都只有两个候选数，一格定了，下一格也就定了。
chain-links = 沿着{ $chain }，一处为假，下一处就为真；一处为真，下一处就为假。
chain-ends = 要么{ $start }是{ $first }，要么沿链推出{ $end }是{ $last }。
one-end-is-true = 所以必有一端成立，而{ $candidates }与两端都冲突。
suppose-it-is = 假设{ $cell }是{ $digit }。
suppose-it-is-not = 假设{ $cell }不是{ $digit }。
comes-back-to-deny = 绕一圈回来，恰好排除了这个{ $digit }。
comes-back-to-confirm = 绕一圈回来，这一格还是得填{ $digit }。
loop-alternates = { $loop }上的候选数真假交替。
loop-either-way = 无论哪一半成立，相邻的两处总有一处为真。
loop-catches = { $candidates }与这样相邻的两处都冲突。
loop-leaves-no-room = 所以环占满了连接它的每个区域和格，再容不下{ $candidates }。
two-groups = { $one }以及{ $other }
remote-pair-why = 沿着链，每格都看到下一格，所以一组全填一个数字，另一组全填另一个。
spot-remote-pair = 找四个或更多候选数相同的双值格，这里是{ $digits }。从一格走到它能看到的下一格，交替做上记号。
spot-x-chain = 盯住一个数字（这里是{ $digit }），凡是它在某个区域里只有两个位置，就连一条线。一条线的一端看到另一条的一端时，把它们接起来。
spot-xy-chain = 从一个双值格出发，假设它不是其中某个数字，这里是{ $digit }。沿着其他双值格一路推下去，直到某一格成为{ $digit }。
spot-aic = 先标出双值格和只有两个位置的数字。假设其中一个候选数不成立（这里是{ $first }），一路推下去。推到某个成立的候选数（这里是{ $last }）时，看有没有候选数与两端都冲突。
spot-discontinuous-loop = 沿着双值格和只有两个位置的数字推下去。留意有没有一条链回到出发的候选数（这里是{ $digit }），却得出相反的结果。
spot-x-cycle = 盯住一个数字（这里是{ $digit }），凡是它在某个区域里只有两个位置，就连一条线。看这些线能否首尾相望，围成一圈。
spot-continuous-loop = 沿着双值格和只有两个位置的数字推下去，这里用到{ $digits }。留意末端有没有与起点冲突，那样链就闭合成环。
spot-groups = 一个数字在行列与宫相交处的几个位置可以看作一处，只多一个数字的一组格也可以。

## Forcing chains

a-chain = 一条链
a-chain-of-moves = 一连串结果
each-starts = 这{ $count }种可能各引出{ $chain }。
every-chain-places = 每条链最后都推出{ $cell }是{ $digit }。
every-chain-strikes = 每条链最后都推出{ $cell }不是{ $digit }。
that-forces = 由此会推出{ $chain }。
ends-with-no-place = 最后{ $house }的{ $digit }无处可填。
ends-with-no-digit = 最后{ $cell }无数可填。
ends-in-contradiction = 最后这些结果互相矛盾。
spot-cell-forcing = 挑一个候选数不多的格，这里是{ $digits }。逐一推演每个候选数，找它们共同的结果。
spot-house-forcing = 挑一个在某区域里位置不多的数字，这里是{ $digit }。逐一推演每个位置，找它们共同的结果。
spot-contradiction =
    挑一个牵动较多的候选数（这里是{ $digit }），假设它成立。{ $technique ->
        [nishio] 只追踪这一个数字，
        [dynamic-forcing-chain] 追踪由此能填的每个数字，
        [dynamic-forcing-chain-plus] 用上出数、区块、数组和鱼，
       *[nested-forcing-chain] 推不下去时就在其中再作假设，
    }直到某一格或某个区域走不通。

## Sets of cells

this-set =
    { $rank ->
        [0] 这一组
       *[other] 那一组
    }
set-of = { $cells }这一组
two-sets = { $one }和{ $other }的数字都只比格数多一个。
sets-cannot-both-hold = 它们不能都填{ $digit }，所以必有一组要用上其余所有数字。
chain-of-sets = 从{ $first }经过{ $middle }到{ $last }，每一组的数字都只比格数多一个。
sets-pass-it-on = 一组少了一个数字，就要用上其余所有数字，并从下一组夺走一个，依次是{ $digits }。
one-set-holds =
    所以{ $middle ->
        [0] 其中
       *[other] 首尾
    }必有一组含{ $digit }，而{ $sees }。
every-digit-in-both = 两组里所有的{ $digit }
every-digit-in-those = 这几组里所有的{ $digit }
sets-linked-twice = { $digits }在两组里都只能出现一次，所以两组都要用上其余所有数字。
no-room-for = 这样就容不下{ $candidates }了。
blossom-why = 每种填法都会夺走{ $cells }中某一组仅有的多余数字，使那一组必须含{ $digit }。
need-digits = { $cells }一共需要{ $count }个数字。
line-and-box-supply = 可用的恰好只有{ $count }个：{ $line }的{ $some }，以及{ $block }的{ $others }。
all-used-up = 这些数字全部用完，再容不下{ $candidates }。
pattern-needs = 这个结构的{ $count }格需要{ $count }个数字。
houses-supply = 它们所在的区域只能提供{ $count }个：{ $supplies }。
supplied-by = 各{ $houses }{ $count }个
spot-wxyz-wing = 在两个区域里找合起来只有四个数字的四格，这里是{ $digits }。其中只有一个数字（这里是{ $digit }）所在的格不能全部互相看到。
spot-sets = 找同一区域里数字只比格数多一个的几格。把{ $count }组这样的格连起来：相邻两组共有一个数字，且它的所有位置互相看到，这里先是{ $link }。首尾两组还要共有另一个数字，这里是{ $digit }。
spot-doubly-linked-sets = 找两组格，各在一个区域里，数字都只比格数多一个。它们要共有两个数字（这里是{ $digits }），且每个数字的所有位置都互相看到。
spot-blossom = 从一个候选数不多的格出发，这里是{ $digits }。给每个候选数找一组只多一个数字、且会因它失去这个数字的格。各组还要共有一个数字，这里是{ $digit }。
spot-sue-de-coq = 在行列与宫相交处，找数字比格数多两个的几格，这里是{ $digits }。再在该行（列）里找只含其中一部分的格，在该宫里找只含另一部分的格。
spot-sk-loop = 在极难的题里，找位于四个宫、构成矩形四角的已知数。沿着它们旁边成对的空格绕一圈，数一数每对传给下一对的数字。这里删去的是{ $digits }。
spot-msls = 在极难的题里，取已知数同属一批数字的四五行，再取已知数属于其余数字的几列。比较交点空格需要的数字和这些行列能提供的数字。这里删去的是{ $digits }。

## Large patterns

list-the-ways = 列出{ $cells }的所有填法。
way-fails = 如果一种填法使{ $cells }无数可填，它就不可行。
every-way-with-fails = 用到{ $candidates }的填法都不可行。
spot-aligned = 找{ $count }格，它们都能被几个候选数很少的格看到。写出它们的所有组合，划掉会使那些格无数可填的。这里含{ $digits }的组合一个不剩。
its-places = 它剩下的位置
list-the-templates = 用{ $places }，列出使每行、每列、每宫各有一个{ $digit }的所有摆法。
templates-avoid = 其中要避开{ $cells }，同样的方法已表明那里是别的数字。
no-template-uses = 没有一种摆法用到{ $cells }。
every-template-uses = 每一种摆法都用到{ $cells }。
spot-templates =
    挑一个剩余位置不多的数字（这里是{ $digit }），写出把它填完的每一种摆法。{ $technique ->
        [template-set] 再找每种摆法都用到的格。
       *[template-delete] 再找没有摆法用到的位置。
    }
the-crossing = 交点
fireworks = 在{ $block }之外，{ $lines }的{ $digits }只能填在{ $cells }。
fireworks-why = 不在那两格的数字，必须在宫内同时满足行和列，所以只能在{ $crossing }。
fireworks-fill = 所以这三个数字正好占满那三格。
spot-fireworks = 挑一格，看它所在的行和列在宫外的部分。找三个数字（这里是{ $digits }），它们在行上、列上都只有同一个位置。
the-base = 基准格
the-targets = 目标格
far-places = 远处的位置
exocet-needs = { $base }里的数字在{ $lines }各需要一个位置。
exocet-why = 它在这些线上{ $far }都落在两个区域里，所以第三个必在{ $targets }之一。
exocet-targets = 所以目标格与基准格填的是同样两个数字。
spot-exocet = 在极难的题里，找同宫同线、合起来只有三四个数字的两格，这里是{ $digits }。再到并排的另外两宫，各找一条线，这些数字在那里只有一个不被它们看到的位置。
tridagon = 在四个宫里，{ $falling }向右下斜排，{ $rising }向右上斜排。
tridagon-why = 向右上斜的有奇数条，所以只用{ $digits }无法填满这十二格而不冲突。
spot-tridagon = 找构成矩形的四个宫，每宫有斜排的三格，都只含同样三个数字，这里是{ $digits }。十二格中可以有一格含别的候选数。
