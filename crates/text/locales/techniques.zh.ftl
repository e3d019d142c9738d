### Each technique's name, under its name on the command line, and its idea.

## Singles

full-house = 最后一格
full-house-idea = 某行、列或宫只剩一个空格。每个数字都要出现一次，所以缺的那个数字就填在这里。

hidden-single = 排除法
hidden-single-idea = 每行、每列、每宫都需要每个数字。如果某个数字在其中只有一格能填，就填在那里。

naked-single = 唯一余数
naked-single-idea = 每格都要填一个数字。如果其他数字都被排除，就填剩下的那个。

## Locked candidates

pointing = 宫区块
pointing-idea = 某个数字在一宫里只能填在同一行或同一列。这一行或列的该数字必在宫内，所以宫外不能再填。

claiming = 行列区块
claiming-idea = 某个数字在一行或一列里只能填在同一宫。这一宫的该数字必在这一行或列上，所以宫内其他格不能再填。

## Subsets

locked-pair = 死锁数对
locked-pair-idea = 既同宫又同行（或同列）的两格只有相同的两个候选数。它们用完这两个数字，所以该宫和该行（列）的其他格都不能再填。

locked-triple = 死锁三数组
locked-triple-idea = 既同宫又同行（或同列）的三格总共只有三个候选数。它们用完这三个数字，所以该宫和该行（列）的其他格都不能再填。

naked-pair = 显性数对
naked-pair-idea = 同一行、列或宫的两格只有相同的两个候选数。它们用完这两个数字，所以其他格不能再填。

naked-triple = 显性三数组
naked-triple-idea = 同一行、列或宫的三格总共只有三个候选数。它们用完这三个数字，所以其他格不能再填。

naked-quad = 显性四数组
naked-quad-idea = 同一行、列或宫的四格总共只有四个候选数。它们用完这四个数字，所以其他格不能再填。

hidden-pair = 隐性数对
hidden-pair-idea = 在一行、列或宫里，两个数字只能填在相同的两格。它们占满这两格，所以这两格的其他候选数都可删去。

hidden-triple = 隐性三数组
hidden-triple-idea = 在一行、列或宫里，三个数字只能填在三格中。它们占满这三格，所以这三格的其他候选数都可删去。

hidden-quad = 隐性四数组
hidden-quad-idea = 在一行、列或宫里，四个数字只能填在四格中。它们占满这四格，所以这四格的其他候选数都可删去。

## Fish

x-wing = X-Wing（二阶鱼）
x-wing-idea = 某个数字在两行里只能填在相同的两列（行列也可互换）。每行各需要一个，所以这两列的其他格不能再填。

swordfish = 剑鱼（三阶鱼）
swordfish-idea = 某个数字在三行里只能填在三列之内（行列也可互换）。每行各需要一个，所以这三列的其他格不能再填。

jellyfish = 水母（四阶鱼）
jellyfish-idea = 某个数字在四行里只能填在四列之内（行列也可互换）。每行各需要一个，所以这四列的其他格不能再填。

finned-x-wing = 二阶鳍鱼
finned-x-wing-idea = X-Wing 只多出了同一宫里的几个位置，即鱼鳍。要么鱼鳍填这个数字，要么 X-Wing 成立，所以两者都能排除的候选数可以删去。

finned-swordfish = 三阶鳍鱼
finned-swordfish-idea = 剑鱼只多出了同一宫里的几个位置，即鱼鳍。要么鱼鳍填这个数字，要么剑鱼成立，所以两者都能排除的候选数可以删去。

finned-jellyfish = 四阶鳍鱼
finned-jellyfish-idea = 水母只多出了同一宫里的几个位置，即鱼鳍。要么鱼鳍填这个数字，要么水母成立，所以两者都能排除的候选数可以删去。

sashimi-x-wing = 二阶退化鱼
sashimi-x-wing-idea = 二阶鳍鱼在鱼鳍旁缺了一角。仍然是要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

sashimi-swordfish = 三阶退化鱼
sashimi-swordfish-idea = 三阶鳍鱼的某一行或列除鱼鳍外至多只剩一个位置。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

sashimi-jellyfish = 四阶退化鱼
sashimi-jellyfish-idea = 四阶鳍鱼的某一行或列除鱼鳍外至多只剩一个位置。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

franken-swordfish = 三阶宫内鱼
franken-swordfish-idea = 剑鱼的部分行或列换成了宫。三个区域各需要某个数字，又只能填在另外三个区域里，所以后者的其他格不能再填。

franken-jellyfish = 四阶宫内鱼
franken-jellyfish-idea = 水母的部分行或列换成了宫。四个区域各需要某个数字，又只能填在另外四个区域里，所以后者的其他格不能再填。

finned-franken-x-wing = 二阶带鳍宫内鱼
finned-franken-x-wing-idea = X-Wing 的某一行或列换成了宫，还带有鱼鳍。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

finned-franken-swordfish = 三阶带鳍宫内鱼
finned-franken-swordfish-idea = 由行列和宫组成的剑鱼带有鱼鳍。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

finned-franken-jellyfish = 四阶带鳍宫内鱼
finned-franken-jellyfish-idea = 由行列和宫组成的水母带有鱼鳍。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

mutant-swordfish = 三阶交叉鱼
mutant-swordfish-idea = 三个区域各需要某个数字，又只能填在另外三个区域里，其中一方同时含有行和列。后三个区域的其他格不能再填这个数字。

mutant-jellyfish = 四阶交叉鱼
mutant-jellyfish-idea = 四个区域各需要某个数字，又只能填在另外四个区域里，其中一方同时含有行和列。后四个区域的其他格不能再填这个数字。

finned-mutant-swordfish = 三阶带鳍交叉鱼
finned-mutant-swordfish-idea = 行列混合的三阶鱼带有鱼鳍。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

finned-mutant-jellyfish = 四阶带鳍交叉鱼
finned-mutant-jellyfish-idea = 行列混合的四阶鱼带有鱼鳍。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

finned-mutant-squirmbag = 五阶带鳍交叉鱼
finned-mutant-squirmbag-idea = 行列混合的五阶鱼带有鱼鳍。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

finned-mutant-whale = 六阶带鳍交叉鱼
finned-mutant-whale-idea = 行列混合的六阶鱼带有鱼鳍。要么鱼鳍填这个数字，要么鱼成立，所以两者都能排除的候选数可以删去。

## Short patterns of one digit

skyscraper = 摩天楼
skyscraper-idea = 某个数字在两条平行的行或列里各有两个位置，且各有一端对齐。对齐的两端不能都填它，所以另两端必有一个是它，同时看到这两端的格不能再填。

two-string-kite = 双线风筝
two-string-kite-idea = 某个数字在一行和一列里各有两个位置，且各有一端在同一宫。这两端不能都填它，所以另两端必有一个是它，同时看到这两端的格不能再填。

turbot-fish = 多宝鱼
turbot-fish-idea = 某个数字在两个区域里各有两个位置，且各有一端互相看到。这两端不能都填它，所以另两端必有一个是它，同时看到这两端的格不能再填。

empty-rectangle = 空矩形
empty-rectangle-idea = 某个数字在一宫里只能填在一行和一列上。如果某个候选数既排除其中一条，又通过共轭对排除另一条，该宫就无处可填，所以可以删去它。

## Wings

xy-wing = XY-Wing
xy-wing-idea = 一个双值格看到另外两个双值格。无论它填什么，那两格必有一个只剩它们共有的数字，所以同时看到那两格的格不能填这个数字。

xyz-wing = XYZ-Wing
xyz-wing-idea = 一个有三个候选数的格看到两个双值格，后者的候选数都取自这三个。三格中必有一格是它们共有的数字，所以同时看到这三格的格不能填它。

w-wing = W-Wing
w-wing-idea = 两格的两个候选数相同。它们不能都填第一个，否则某个区域的这个数字就无处可填。所以必有一格填第二个，同时看到这两格的格不能再填。

wxyz-wing = WXYZ-Wing
wxyz-wing-idea = 四格总共只有四个候选数，其中只有一个数字可能出现两次。另外三个数字填不满四格，所以看到这个数字所有位置的格不能再填它。

## Rectangles and loops

unique-rectangle-1 = 唯一矩形类型 1
unique-rectangle-1-idea = 跨两宫的矩形如果只填两个数字，互换后就会得到第二个解。三个角只剩这两个数字，所以第四个角不能填它们。

unique-rectangle-2 = 唯一矩形类型 2
unique-rectangle-2-idea = 只填两个数字的矩形会导致多解，唯一的出路是相邻两角多出的同一个数字。两角必有一个是它，所以同时看到这两角的格不能再填。

unique-rectangle-3 = 唯一矩形类型 3
unique-rectangle-3-idea = 为避免多解，矩形的两个角必有一个要填额外的数字。它们可以看作一格，与同区域的其他格组成数组。

unique-rectangle-4 = 唯一矩形类型 4
unique-rectangle-4-idea = 矩形的两个角只剩两个数字，其中一个数字又必须填在另外两角之一。那两角若再填另一个数字就会导致多解，所以可以删去。

unique-rectangle-5 = 唯一矩形类型 5
unique-rectangle-5-idea = 只填两个数字的矩形会导致多解，唯一的出路是对角两格或三个角多出的同一个数字。同时看到这些角的格不能再填它。

unique-rectangle-6 = 唯一矩形类型 6
unique-rectangle-6-idea = 矩形的一组对角只剩两个数字，其中一个在矩形上构成 X-Wing。它填在另一组对角就会形成可互换的致命结构，所以可以删去。

hidden-rectangle = 隐性唯一矩形
hidden-rectangle-idea = 矩形的一角只有两个候选数，而在对角所在的行和列里，其中一个数字都只能填在矩形上。对角若填另一个数字就会导致多解，所以可以删去。

avoidable-rectangle-1 = 可规避矩形类型 1
avoidable-rectangle-1-idea = 跨两宫的矩形已有三个角填了两个数字，且都不是已知数。第四个角不能补全这个结构，否则互换后就会得到第二个解。

avoidable-rectangle-2 = 可规避矩形类型 2
avoidable-rectangle-2-idea = 矩形的两个角是填入数，另两角只有靠同一个额外数字才能避开致命结构。两角必有一个是它，所以同时看到这两角的格不能再填。

unique-loop-1 = 唯一环类型 1
unique-loop-1-idea = 六格或更长的环如果只填两个数字，互换后就会得到第二个解。环上只有一格还有别的候选数，所以这一格不能填这两个数字。

unique-loop-2 = 唯一环类型 2
unique-loop-2-idea = 只填两个数字的环会导致多解，唯一的出路是其中几格多出的同一个数字。同时看到这几格的格不能再填它。

unique-loop-3 = 唯一环类型 3
unique-loop-3-idea = 为避免多解，环上的两格必有一个要填额外的数字。它们可以看作一格，与同区域的其他格组成数组。

unique-loop-4 = 唯一环类型 4
unique-loop-4-idea = 环上除两格外都只剩两个数字，其中一个数字又必须填在这两格之一。这两格若再填另一个数字就会导致多解，所以可以删去。

## Bivalue universal graves

bug-plus-one = 全双值格致死解法（BUG+1）
bug-plus-one-idea = 如果每个空格都只有两个候选数，且在每个区域里都恰好出现两次，题目就不可能有唯一解。现在只多出一个候选数，所以它必定成立。

bug-2 = 全双值格致死解法类型 2
bug-2-idea = 全是双值格的致命盘面不可能有唯一解，而现在只多出几格里的同一个数字。其中必有一格是它，所以同时看到这几格的格不能再填。

bug-3 = 全双值格致死解法类型 3
bug-3-idea = 使盘面避开全双值格致命结构的额外候选数都在同一区域。其中必有一个成立，所以它们可以看作一格，与其他格组成数组。

bug-4 = 全双值格致死解法类型 4
bug-4-idea = 使盘面避开全双值格致命结构的额外候选数都在同区域的两格里，而某个数字必须填在其中一格。另一格只能填额外的数字，所以两格的其余候选数都可删去。

## Colouring

colour-trap = 涂色陷阱
colour-trap-idea = 某个数字在一个区域里只有两个位置时，就涂上相反的颜色，于是必有一种颜色全部成立。同时看到两种颜色的格不能填这个数字。

colour-wrap = 涂色矛盾
colour-wrap-idea = 某个数字在一个区域里只有两个位置时，就涂上相反的颜色，于是必有一种颜色全部成立。在同一区域出现两次的颜色必定不成立。

multi-colours = 多重涂色
multi-colours-idea = 给同一个数字的两组位置分别涂色。如果两组各有一种颜色互相看到，它们就不能都成立，于是相反的两种颜色必有一种成立，同时看到这两种颜色的格不能填这个数字。

medusa = 三维涂色（3D Medusa）
medusa-idea = 借助双值格和共轭对，跨数字涂色。必有一种颜色全部成立，所以导致矛盾的颜色可以删去，与两种颜色都冲突的候选数也可以删去。

## Chains and loops

remote-pair = 远程数对
remote-pair-idea = 一串格都只有相同的两个候选数，这两个数字沿链交替出现。相隔奇数步的两格各填一个，所以同时看到它们的格不能填这两个数字。

x-cycle = 同数环
x-cycle-idea = 同一个数字的位置连成一个真假交替的环。每一段的两端必有一个是它，所以同时看到某一段两端的其他格不能再填。

x-chain = 同数链
x-chain-idea = 同一个数字的共轭对连成一条链：一端不是它，另一端就一定是它。所以同时看到两端的格不能再填。

xy-chain = XY链
xy-chain-idea = 一串双值格逐个相推：一端不是某个数字，另一端就一定是它。所以同时看到两端的格不能填这个数字。

continuous-loop = 连续环
continuous-loop-idea = 真假交替的链首尾相接成环。每一段的两端必有一个成立，所以与某一段两端都冲突的候选数可以删去。

aic = 交替推理链（AIC）
aic-idea = 第一个候选数不成立，下一个就成立，再下一个又不成立，如此推到末端成立。两端必有一个成立，所以与两端都冲突的候选数可以删去。

discontinuous-loop = 不连续环
discontinuous-loop-idea = 先假设某个候选数成立或不成立，沿链推回来却得到相反的结果。所以相反的结果才是对的。

grouped-continuous-loop = 区块连续环
grouped-continuous-loop-idea = 连续环把区块或待定数组当作一个节点。每一段的两端必有一个成立，所以与某一段两端都冲突的候选数可以删去。

grouped-aic = 区块交替推理链
grouped-aic-idea = 真假交替的链把区块或待定数组当作一个节点。两端必有一个成立，所以与两端都冲突的候选数可以删去。

grouped-discontinuous-loop = 区块不连续环
grouped-discontinuous-loop-idea = 经过区块或待定数组的链推回起点，否定了最初的假设。所以相反的结果才是对的。

## Almost locked sets

sue-de-coq = 融合待定数组
sue-de-coq-idea = 行列与宫相交处的几格，加上两个区域里的另外几格，数字个数恰好等于格数，且都不能重复。每个数字都要用上，所以相应区域的其他格不能再填。

als-xz = 待定数组双强链（ALS-XZ）
als-xz-idea = 待定数组是同区域的几格，其候选数只比格数多一个。如果两个待定数组不能都填某个数字，必有一个要用上其余所有数字，所以它们共有的另一个数字必在其中。

als-xy-wing = ALS-XY-Wing
als-xy-wing-idea = 三个待定数组中，中间的一个必定从首尾之一夺走一个数字。于是首尾共有的数字必在其中，看到它所有位置的格不能再填。

death-blossom = 死亡绽放
death-blossom-idea = 某一格的每个候选数都会夺走一个待定数组多余的数字。所以这些待定数组共有的数字必在其中，看到它所有位置的格不能再填。

als-chain = 待定数组链
als-chain-idea = 一串待定数组逐个相推：一个失去某个数字，就会夺走下一个的数字。所以首尾共有的数字必在其中，看到它所有位置的格不能再填。

## Trying every way

aligned-pair-exclusion = 对齐数对排除
aligned-pair-exclusion-idea = 列出两格的所有填法，去掉会使同时看到它们的某一格无数可填的那些。剩余填法都用不到的候选数可以删去。

aligned-triple-exclusion = 对齐三数组排除
aligned-triple-exclusion-idea = 列出三格的所有填法，去掉会使看到它们的某一格无数可填的那些。剩余填法都用不到的候选数可以删去。

template-set = 模板出数
template-set-idea = 列出某个数字在全盘的所有摆法。其中必有一种是对的，所以每种摆法都用到的格就填这个数字。

template-delete = 模板删数
template-delete-idea = 列出某个数字在全盘的所有摆法。其中必有一种是对的，所以没有摆法用到的格不能填这个数字。

## Large patterns

fireworks = 烟花数组
fireworks-idea = 如果某个数字在穿过同一宫的一行和一列里，宫外都只有一个位置，它就必在这两格或行列交点上。三个这样的数字占满这三格，所以其他候选数都可删去。

sk-loop = 多米诺环（SK Loop）
sk-loop-idea = 至多十六个空格两两成对绕过四个宫，而它们的数字在相连的行、列、宫里恰好只有同样多的名额。名额全部用完，所以这些区域的其他格不能再填相应的数字。

msls = 多区域数组（MSLS）
msls-idea = 一片格需要的数字个数，恰好等于它们所在的行、列、宫能提供的名额。名额全部用完，所以这些区域的其他格不能再填相应的数字。

tridagon = 三值死环（Tridagon）
tridagon-idea = 四个宫里按特定方式斜向排列的十二格，无法只用三个数字填满。所以它们的其他候选数中必有一个成立。

junior-exocet = 初级飞鱼
junior-exocet-idea = 两个基准格的数字在三条交叉线上位置很少，以致必须在两个目标格里再次出现。所以目标格与基准格填相同的两个数字，基准格没有的候选数都可删去。

## Forcing chains

nishio = 单数试探（Nishio）
nishio-idea = 假设某格填某个数字，然后只追踪这一个数字。如果它在某个区域里无处可填，假设就不成立。

cell-forcing-chain = 单元格强制链
cell-forcing-chain-idea = 逐一追踪某一格的每个候选数。其中必有一个成立，所以它们共同推出的结论必定成立。

house-forcing-chain = 区域强制链
house-forcing-chain-idea = 逐一追踪某个数字在一行、列或宫里的每个位置。其中必有一个是对的，所以它们共同推出的结论必定成立。

dynamic-forcing-chain = 动态强制链
dynamic-forcing-chain-idea = 从一个假设出发，每一步都可以利用之前推出的全部结果。出现矛盾则假设不成立，每种情况都推出的结论则必定成立。

dynamic-forcing-chain-plus = 增强动态强制链
dynamic-forcing-chain-plus-idea = 从一个假设出发，除了出数，还使用区块、数组和鱼。出现矛盾则假设不成立，每种情况都推出的结论则必定成立。

nested-forcing-chain = 嵌套强制链
nested-forcing-chain-idea = 从一个假设出发，推不下去时就在其中再作假设。每否定一个内层假设都能继续推进，直到得出结论。

## Variants

last-cell = 最后一格求和
last-cell-idea = 虚线框、箭头等求和提示只剩一个空格。用总和减去其余各格，就是它的数字。

known-neighbour = 已知邻格
known-neighbour-idea = 点、符号或线把一个空格与已填的数字连在一起。空格只能填与它相配的数字。

cage-combinations = 框内组合
cage-combinations-idea = 只有几组不同的数字能凑出虚线框的和。不在任何一组里的数字不能填入框中。

thermometer-bounds = 温度计上下限
thermometer-bounds-idea = 温度计上每一格都比前一格大。所以每一格都要给前面和后面的格留出余地。

whisper-low-high = 耳语线大小交替
whisper-low-high-idea = 耳语线上相邻的数字相差很大，所以小数和大数交替出现，中间的数字不会在线上。

renban-run = 连号范围
renban-run-idea = 连号线上是一段连续的数字。不在任何可行的一段里的数字不能填在线上。

sum-bounds = 和的上下限
sum-bounds-idea = 箭头或求和提示的其余各格，能凑出的和有上下限。这就限制了每一格的大小。

between-bounds = 区间上下限
between-bounds-idea = 区间线上的数字介于两端圆圈之间。所以圆圈限制线上的数字，也必须给线留出余地。

quadruple-digits = 四格提示数
quadruple-digits-idea = 四格提示里的每个数字都要占周围四格中的一格。会让某个数字无处可填的候选数可以删去。

linked-cells = 相连两格
linked-cells-idea = 点、符号或线只允许两格填某些成对的数字。在另一格里找不到搭配的数字可以删去。

sandwich-gap = 三明治间隔
sandwich-gap-idea = 三明治的和需要一定的格数。这就限制了最小和最大数字的位置。

sandwich-filling = 三明治夹心
sandwich-filling-idea = 三明治两端确定后，中间的格就像一个给定了和的虚线框。

permutations = 框内排列
permutations-idea = 某个数字虽然属于可行的组合，却可能放不进某一格，因为其余各格填不了剩下的数字。

innie-or-outie = 45 法则
innie-or-outie-idea = 每个区域的总和都相同，9×9 里是 45。如果几个区域里的虚线框只剩一格没盖住，或只伸出一格，这一格就是两者之差。

common-peers = 共同可见格
common-peers-idea = 某个区域需要一个数字。无论它填在哪里都会被排除的候选数可以删去。

required-digit = 必含数字
required-digit-idea = 虚线框或其他提示的每一种填法都用到某个数字。所以能看到它在那里所有位置的格不能再填。

two-neighbours = 两侧邻格
two-neighbours-idea = 一格与两个互相能看到的格相连。只有一个搭配的数字不能填在这一格。

law-of-leftovers = 割补法
law-of-leftovers-idea = 锯齿数独里，几行或几列与同样多的区域几乎重合。双方多出来的格所含的数字相同。

split-cage = 拆分虚线框
split-cage-idea = 只有一个虚线框越过某些区域的边界。由区域的总和可以算出它两部分各自的和。

innies-and-outies = 多格 45 法则
innies-and-outies-idea = 几个区域里的虚线框剩下几格没盖住，或伸出几格。由区域的总和可以算出这几格的和。

merged-cages = 合并虚线框
merged-cages-idea = 同一区域里的两个虚线框不能有相同的数字。会让另一个框无法填写的组合可以排除。

innie-outie-difference = 内外差
innie-outie-difference-idea = 有的格伸进某些区域，有的格伸出去。由区域的总和可以算出两者的差。
