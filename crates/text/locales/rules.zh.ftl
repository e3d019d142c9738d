### The ids and variables are those of rules.en.ftl.

cage = 虚线框
cage-kind = 杀手
cage-rule = 同一个虚线框里的数字不能重复；如果框角上有数，它就是框内数字之和。
cage-clue =
    { $number ->
        [none] 这个虚线框里的 { $count } 个数字各不相同。
       *[other] 这个虚线框的和是 { $number }，数字不能重复。
    }

region = 不规则宫
region-kind = 锯齿
region-rule = 粗线围出的不规则区域就是宫。
region-clue = 每个数字在第 { $rank } 宫里恰好出现一次。

falling-diagonal = 左上到右下的对角线
falling-diagonal-kind = 对角线
falling-diagonal-rule = 每个数字在左上到右下的对角线上恰好出现一次。

rising-diagonal = 左下到右上的对角线
rising-diagonal-kind = 对角线
rising-diagonal-rule = 每个数字在左下到右上的对角线上恰好出现一次。

extra-region = 额外区域
extra-region-rule = 同一个灰色区域里的数字不能重复。
extra-region-clue = 这个灰色区域里的数字不能重复。

windoku = 窗口
windoku-rule = 和宫一样，每个数字在每个灰色窗口里恰好出现一次。
windoku-clue = 每个数字在这个灰色窗口里恰好出现一次。

disjoint = 同位
disjoint-rule = 各宫相同位置上的数字不能重复。

anti-knight = 无马
anti-knight-rule = 相隔一个马步（走“日”字）的两格，数字不能相同。

anti-king = 无缘
anti-king-rule = 相邻的两格，包括斜向相邻，数字不能相同。

non-consecutive = 不连续
non-consecutive-rule = 上下左右相邻的两个数字不能相差 1。

thermo = 温度计
thermo-kind = 温度计
thermo-rule = 温度计上的数字从圆泡起逐格增大。
thermo-clue = 这支温度计上的数字从圆泡起逐格增大。它共有 { $count } 格，这是第 { $place } 格。

arrow = 箭头
arrow-rule = 箭头上的数字之和等于它起点圆圈里的数字。箭头上的数字可以重复。
arrow-clue =
    { $place ->
        [1] 这个圆圈里的数字等于它的箭头上的数字之和。
       *[other] 这个箭头上的数字之和等于它起点圆圈里的数字。
    }

pill-arrow = 多位数箭头
pill-arrow-kind = 箭头
pill-arrow-tutorial = 多位数箭头
pill-arrow-rule = 长圈里的数字组成一个多位数，它等于箭头上的数字之和。

white-dot = 白点
white-dot-kind = 黑白点
white-dot-rule =
    { $number ->
        [1] 白点两侧的数字相差 1。
       *[other] 标有 { $number } 的白点，两侧的数字相差 { $number }。
    }
white-dot-clue = 白点两侧的数字相差 { $number }。

black-dot = 黑点
black-dot-kind = 黑白点
black-dot-rule =
    { $number ->
        [2] 黑点两侧的数字，一个是另一个的 2 倍。
       *[other] 标有 { $number } 的黑点，两侧的数字一个是另一个的 { $number } 倍。
    }
black-dot-clue = 黑点两侧的数字，一个是另一个的 { $number } 倍。

white-negative = 白点已全部标出
white-negative-kind = 黑白点
white-negative-tutorial = 黑白点（全部标出）
white-negative-rule = 没有圆点相连的相邻两格，数字不能相差 1。

black-negative = 黑点已全部标出
black-negative-kind = 黑白点
black-negative-rule = 没有圆点相连的相邻两格，一个不能是另一个的两倍。如果黑点上标了数，则不能是所标的倍数。

x = X：和为 10
x-kind = XV
x-rule = X 两侧的数字之和是 10。
x-clue = X 两侧的数字之和是 10。

v = V：和为 5
v-kind = XV
v-rule = V 两侧的数字之和是 5。
v-clue = V 两侧的数字之和是 5。

xv-negative = X 和 V 已全部标出
xv-negative-kind = XV
xv-negative-tutorial = XV（全部标出）
xv-negative-rule = 没有 X 或 V 的相邻两格，数字之和既不是 10 也不是 5。

greater-than = 数比
greater-than-rule = 两格之间的大小号，尖端指向较小的数字。
greater-than-clue =
    { $place ->
        [1] 这个数字比大小号尖端所指的数字大。
       *[other] 这个数字比大小号开口一侧的数字小。
    }

maximum = 极大格
maximum-kind = 极值
maximum-rule = 带有向外箭头的格，数字比上下左右没有这种标记的格都大。
maximum-clue = 这个数字比上下左右没有同样标记的格都大。

minimum = 极小格
minimum-kind = 极值
minimum-rule = 带有向内箭头的格，数字比上下左右没有这种标记的格都小。
minimum-clue = 这个数字比上下左右没有同样标记的格都小。

odd = 奇数
odd-kind = 奇偶
odd-rule = 灰色圆形里是奇数。
odd-clue = 这一格是奇数。

even = 偶数
even-kind = 奇偶
even-rule = 灰色方形里是偶数。
even-clue = 这一格是偶数。

given-candidates = 给定候选数
given-candidates-rule = 底部印有小数字的格，只能填其中之一。
given-candidates-clue = 这一格只能填 { $digits } 之一。

whisper = 耳语线
whisper-rule =
    { $usual ->
        [true] 绿色实线上相邻的数字至少相差 { $number }。
       *[other] 标有 { $number } 的绿线上，相邻的数字至少相差 { $number }。
    }
whisper-clue = 这条绿线上相邻的数字至少相差 { $number }。

renban = 连号线
renban-rule = 紫色双线上是一组连续的数字，顺序不限，不能重复。
renban-clue = 这条双线上是 { $count } 个连续的数字，顺序不限。

palindrome = 回文线
palindrome-rule = 灰色虚线上的数字从两端读起都一样。
palindrome-clue = 这条虚线上的数字从两端读起都一样。

between = 区间线
between-rule = 两个圆圈之间的细线上，数字都比一个圆圈里的大，比另一个的小。

region-sum = 等和线
region-sum-rule = 蓝色点线被宫的边界分成几段，各段的数字之和相等。

clone = 克隆
clone-rule = 字母相同的灰色图形，对应位置上的数字相同。
clone-clue = 这个灰色图形和字母相同的另一个，对应位置上的数字相同。

quadruple = 四格提示
quadruple-rule = 交点圆圈里的数字都要出现在它周围的四格中。
quadruple-clue = 圆圈周围的四格里要有 { $digits }。

sandwich = 三明治
sandwich-rule = 盘面外的数，是该行或该列中夹在最小数和最大数之间的数字之和。
sandwich-clue =
    { $way ->
        [row] 这一行中，夹在 1 和 { $top } 之间的数字之和是 { $number }。
       *[column] 这一列中，夹在 1 和 { $top } 之间的数字之和是 { $number }。
    }

little-killer = 小杀手
little-killer-rule = 盘面外带箭头的数，是箭头所指斜线上的数字之和。斜线上的数字可以重复。
little-killer-clue = 这条斜线上的数字之和是 { $number }。
