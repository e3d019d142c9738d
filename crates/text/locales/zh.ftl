## The title bar

game-title = Ninefold 数独
language-name = 中文
menu = 菜单
more = 更多
more-actions = 更多…
settings-and-help = 设置与帮助
type-in-note = 把报纸或书上的题录进来。
print-or-export-note = 练习题、图片，以及给其他程序用的文件。
back-up-note = 把所有游戏和设置存成一个文件。
merge-backup-note = 把备份里的游戏并进来，不会丢掉现有的。
copy-link-note = 复制一个能打开这道题的网址。
welcome = 欢迎
welcome-question = 你玩过多少数独？
played-none = 还没玩过，教教我
played-some = 玩过一点
played-much = 经常玩
welcome-note = 也可以直接开始，开始后才计时。
preferences = 偏好设置
help = 帮助
puzzle-title = { $size } · { $givens }
puzzle-with-level = { $size } · { $level }
puzzle-with-rating = { $puzzle } · 难度系数 { $rating }
scene-title = { $scene } · { $subject }
daily-of = { $day }每日一题
day-of-month = { $month } 月 { $day } 日

## The menu

game = 游戏
new-game = 新游戏
open-file = 打开…
save-file = 保存…
daily = 每日一题
daily-variant = 每日变型
daily-variant-note = 每天换一种题型
learn = 学习
my-games = 我的游戏
type-in = 录入题目…
print-or-export = 打印、导出
quit = 退出
copy-link = 复制链接
next-game = 下一局
size = 规格
size-name = { $side } × { $side }
size-with-nickname =
    { $side ->
        [4] 4 × 4  四宫数独
        [6] 6 × 6  六宫数独
        [8] 8 × 8  八宫数独
        [9] 9 × 9  标准数独
        [10] 10 × 10  十宫数独
        [12] 12 × 12  十二宫数独
        [16] 16 × 16  十六宫数独
       *[other] { $side } × { $side }  巨型数独
    }
level = 难度
level-name =
    { $level ->
        [beginner] 入门
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
        [master] 大师
       *[extreme] 极难
    }
level-needs =
    { $level ->
        [beginner] 已知数多，随时都有几格好填。
        [easy] 只需排除法。
        [medium] 需要唯一余数或区块。
        [hard] 需要数组或简单的结构。
        [expert] 需要鱼、Wing、唯一矩形等较大的结构。
       *[master] 需要链或待定数组。
    }
made = 出题方式
made-quickly = 快速出题
made-with-solver = 解题器出题
made-quickly-note = 立刻出一道简单的题，只有入门和简单两级。
made-with-solver-note = 各种难度都有，由 { $solver } 验证唯一解。
time-limit = 时间限制
limit-none = 不限
short-minutes = { $count } 分钟
minutes = { $count } 分钟

## The board and the keypad

cell-name = 第 { $row } 行第 { $column } 列
cell-place = 第 { $row } 行第 { $column } 列
cell-with = { $cell }：{ $content }
cell-and = { $first }，{ $next }
cell-given = 已知数 { $digit }
cell-notes = 中标 { $digits }
cell-corner-notes = 角标 { $digits }
cell-candidates = 候选数 { $digits }
cell-struck = 已排除 { $digits }
cell-empty = 空格
cell-in-conflict = 有冲突
cell-wrong = 有错
cell-coloured = { $digit } 标有{ $mark }
cell-linked = { $near } 与{ $place }的 { $far } 之间有{ $kind }
cell-highlighted = 已高亮
cell-on-trial = 试填
notes-of-cell = 这一格的笔记：{ $digits }
colour-name =
    { $number ->
        [1] 红色
        [2] 橙色
        [3] 黄色
        [4] 绿色
        [5] 青色
        [6] 蓝色
        [7] 紫色
        [8] 粉色
       *[9] 灰色
    }
digits-left = 还差 { $count } 个
mode-digit = 填数
mode-corner = 角标
mode-centre = 中标
mode-colour = 涂色
notes = 笔记
blank = 空格
undo = 撤销
redo = 重做
erase = 擦除
fill-notes = 补全笔记
tools = 工具
highlight = 高亮
draw = 画链
bookmark = 书签
keep-line = 保留试填
back-to-bookmark = 回到书签
keep-line-briefly = 保留
back-to-bookmark-briefly = 退回
done = 完成
two-candidates = 双值格
filter-off = 关闭
strong-link = 强链
weak-link = 弱链
green-circle = 绿色圆形
purple-square = 紫色方形
orange-diamond = 橙色菱形
blue-shield = 蓝色盾形
rub-out = 橡皮
rub-out-all = 擦掉所有画线
zoom = 放大
tap-to-highlight = 点一个数字，高亮它可能填的格。
tap-to-draw = { $brush }：先点格，再点数字。
tap-other-end = 再点链的终点。
progress = 进度
progress-count = { $filled } / { $blanks }
advice-choose = 先选一个空格，再选数字。
advice-welcome = 第一次玩数独？一分钟就能学会。
advice-pick-up = 先选一个数字，再点要填的格。
advice-eraser = 点一下要擦除的格。
advice-corner = 角标用来标出某个数字可能的几个位置。
advice-centre = 中标用来列出这一格所有的候选数。
advice-colour = 涂色可以帮你理清思路，不影响答案。
advice-highlight = 选一个数字，它可能填的格会一直高亮。
advice-paint = 点一个候选数给它涂色，也可以先选格再按数字。
advice-link = 点链的起点候选数，也可以先选格再按数字。
advice-link-end = 再点链的终点。重画同一条链会把它擦掉。
advice-rubber = 点一个候选数，擦掉它的颜色和链。
advice-trying = 正在试填。试填的数字是紫色的，下面有虚线。
advice-mistake = 带下划线的数字与答案不符。
advice-dead-end = 有的地方已经无数可填，前面一定填错了。
advice-over = 可以复盘这一局，或点“新游戏”再来一局。
advice-digit = 每行、每列、每宫里，每个数字都恰好出现一次。
advice-filled = 先擦除这个数字，才能记笔记。
advice-given = 这是已知数，不能修改。
advice-conflict = 红色的数字重复了，请检查它所在的行、列和宫。
advice-paused = 游戏已暂停。
advice-time-up = 时间已用完。

## The clock

time-left = 剩余时间
time-taken = 用时
click-to-pause = 点击暂停
click-to-resume = 点击继续
pause = 暂停
resume = 继续
paused = 已暂停
solved = 已完成
solution-shown = 已显示答案

## The solver panel

solvers = 解题器与比赛
solver-credit = 作者 { $author } · 版本 { $version }
size-range = { $smallest } 至 { $largest }
solver-method =
    { $solver ->
        [classic] 反复删去冲突的候选数，再从候选数最少的格开始试数并回溯。
        [dlx] 把题目看作精确覆盖问题，用高德纳的舞蹈链搜索。
        [sat] 把规则写成逻辑子句，并从每次失败中学习。盘面越大越显稳定。
        [logic] 像人一样推理，不假定唯一解。推理无法继续时改用搜索，并计入试数次数。
        [turbo] 用处理器的向量寄存器同时搜索十六个盘面，速度最快。
       *[other] 它没有说明自己的解法。
    }
race = 比赛
stop-race = 停止
show-solution = 显示答案
you = 你
race-invitation = 和 { $solver } 比赛解这道题。它不会透露任何数字。
race-solved = 用时 { $time }
race-failed = 未能解出
guesses =
    { $count ->
        [0] 没有试数
       *[other] 试数 { $count } 次
    }
percent = { $number }%

## Dialogs

ok = 知道了
cancel = 取消
close = 关闭
making-title = 正在出题…
making-text = 大盘面需要一点时间。题目一定有唯一解。
checking-title = 正在检查题目…
solving-title = 正在求解…
solving-text = 难题需要一点时间。
won-title = 恭喜完成！
one-more = 再来一道
play-four = 玩一道 4 × 4
play-six = 试试 6 × 6
play-nine = 试试 9 × 9
won-text = 你解出了这道 { $size } 的题目，用时 { $time }。
won-race-behind = { $solver } 用时 { $time }。
won-race-ahead = 你赢了 { $solver }！
won-best = 这是你在这个难度的最好成绩！
won-not-counted = 你之前看过这道题的答案，所以这次不计入成绩。
won-streak = 每日一题已连续完成 { $days } 天。
won-rival-behind = 模拟对手在 { $time } 时完成。
won-rival-ahead = 你领先模拟对手 { $cells } 格获胜！
pacing-title = 对手正在准备…
restart-title = 要重新开始这道题吗？
restart-text = 盘面和计时都从头开始。这一次的进度会留在“我的游戏”里。
resume-title = 这道题你已经开始做了
resume-other = 刚打开的那一局：{ $standing }
start-afresh = 从头开始
play-opened = 玩刚打开的
resume-mine = 继续我的
see-board = 查看盘面
time-up-title = 时间到
time-up-text = 可以重新开一局，也可以不限时做完这道题。
go-on-untimed = 不限时继续
reveal-title = 要显示答案吗？
reveal-text = 答案会填满盘面并结束本局，不算作完成。
keep-playing = 继续游戏
unsaved-title = 本局尚未保存
unsaved-text = 无法写入数据文件夹。请用“保存…”存到别处，否则本局会丢失。
leave-anyway = 放弃本局

## This game

this-game = 本局
why-this-cell-note = 解出你选中的空格的走法。
all-steps-note = 列出现在能找到的所有步骤。
rewind = 回到出错前
rewind-note = 撤销到第一次填错之前。
restart = 重新开始
restart-note = 从头再做这道题。
show-solution-note = 填满盘面并结束本局。

## The rival

rival = 对手
rival-choice = 对手…
paced-rival = 模拟对手
paced-rival-named = 模拟对手：{ $strength }
race-rival = 和对手比赛…
race-rival-note = 对手按真人的速度解题。
dismiss-rival = 结束比赛
dismiss-rival-note = 不再和模拟对手比赛。
rival-explained = 电脑用逻辑推理解同一道题，速度放慢到真人的水平，越难的步骤想得越久。你能看到它填了哪些格，但看不到数字。
rival-board = 模拟对手已填 { $filled } 格，共 { $blanks } 格
strength-name =
    { $strength ->
        [novice] 新手
        [casual] 爱好者
        [club] 高手
        [champion] 冠军
       *[matched] 与你相当
    }
strength-note =
    { $strength ->
        [novice] 简单的 9 × 9 约需 18 分钟。
        [casual] 简单的 9 × 9 约需 9 分钟。
        [club] 简单的 9 × 9 约需 4 分钟。
        [champion] 简单的 9 × 9 不到 2 分钟。
       *[matched] 在你完成第一局之前，按爱好者的速度。
    }
strength-matched = 按你最近的成绩，这道题用 { $time }。

## The coach

coach = 教练
hint = 提示
hint-thinking = 正在看盘面…
hint-more = 再提示一点
hint-show = 显示详情
hint-apply = 应用
another-hint = 换个提示
all-steps = 全部步骤
why-this-cell = 这格怎么解？
best-step = 最佳下一步
how-to-spot = 如何发现
follow-proof = 查看证明
proof = 证明
back-to-idea = 返回思路
notation-key = 下文中 r 表示行，c 表示列。
nudge =
    { $technique ->
        [full-house] 有一行、一列或一宫快填满了。
        [hidden-single] 有个数字只剩一个位置可填。
        [naked-single] 有一格只剩一个数字可填。
       *[other] 你能找到它吗？
    }
builds-on-notes = 这一步用到了你的角标。
plan-step =
    { $goal ->
        [cell] 解出所选的格
       *[digit] 填出下一个数字
    }：第 { $number } 步，共 { $count } 步
plan-only-step =
    { $goal ->
        [cell] 解出所选的格
       *[digit] 填出下一个数字
    }只需这一步
plan-has-arrived =
    { $goal ->
        [cell] 所选的格现在就能填
       *[digit] 现在就能填一个数字
    }
plan-is-long = 离下一个数字还有很多步
steps-open = 现在共有 { $count } 步可走
steps-of-technique = { $technique }（{ $count }）
learn-more = 学习技巧
previous-link = 上一环
next-link = 下一环
wrong-digit = 填错了
wrong-digit-exists = 有一格填错了。
wrong-digit-clashes = { $place }的 { $digit } 与同行、同列或同宫的数字重复，错的是这一个。
wrong-digit-leads-nowhere = { $place }的 { $digit } 暂时没有冲突，但这样填下去无法完成。
wrong-digit-breaks = { $place }的 { $digit } 违反了规则，错的是这一个。
missing-note = 笔记有遗漏
missing-note-exists = 有一格的中标漏掉了正确的数字。
missing-note-here = { $place }应填的数字不在它的中标里。
refill-notes = 补全这格的笔记
remark-no-mistake = 你填的数字全都正确。
remark-rewound = 已撤销 { $moves } 步，剩下的数字全都正确。“重做”可以恢复。
remark-improper = 这道题没有唯一解，无法推理。
remark-no-step = 这里找不到能够证明的步骤。
remark-no-other-plan = 没有别的简单走法了。
remark-out-of-reach = 这一格暂时还不容易解出。

## Learn

the-rules = 规则
the-rules-note = 做一道 4 × 4 的题，一分钟就会。
learn-the-rules = 学习规则
tutorial-row = 每行都要有 { $symbols }，各一个。着色的这一行缺哪个？先点空格，再按缺的那个键。
tutorial-column = 对了！每列也要各有一个。请填满着色的这一列。
tutorial-box = 很好！粗线围成的每一宫也是这样。请填满着色的这一宫。
tutorial-crossing = 着色的这一宫缺 { $digit }。圈出的 { $digit } 所在的那一列不能再有了。那么它该填在哪里？
tutorial-wrong = 带下划线的那个不对。选中它，再按别的键试试。
tutorial-alone = 规则就是这些。现在自己把这道题做完吧。
tutorial-done = 你解出了一道数独！接下来自己做一道吧，随时可以点“提示”求助。
play = 开始游戏
next-lesson = 下一课
all-lessons = 全部课程
go-back = 返回
next-up = 下一课：{ $technique }
needed-lately = 你最近的对局用得上它。
mastery-note = 独立找到 { $count } 次就算掌握。
chapter-name =
    { $chapter ->
        [singles] 基础出数
        [intersections] 区块
        [subsets] 数组
        [fish] 鱼
        [single-digit] 同数结构
        [wings] Wing 结构
        [uniqueness] 唯一性
        [chains] 链
        [almost-locked-sets] 待定数组
        [forcing-chains] 强制链
        [cages] 杀手数独
        [clues] 线、点和符号
        [regions] 锯齿与额外区域
       *[exotic] 罕见结构
    }
variant-rules = 变型规则
play-one = 玩一道
next-rule = 下一条规则
learn-rule = 一分钟学会“{ $rule }”规则
rule-tutorial-write = 选中标出的格，填入它的数字。
rule-tutorial-ask = 标出的格应该填几？
rule-tutorial-wrong = 这个数字不合适，换一个试试。
rule-tutorial-done = 这条规则就是这样。正式做题时，“提示”会讲解用到它的每一步。
lesson-example = 看这个例子
play-needing = 玩一道要用它的题
lesson-candidates = 格里的小数字叫候选数，是这一格还可能填的数字。
practise = 练习
another = 换一题
mastered = 已掌握
finds-count = 已找到 { $found } / { $needed }
mastered-count = 已掌握 { $mastered } 个技巧，共 { $all } 个
practice-place = 在盘面上找到它，并填入它得出的数字。
practice-remove = 在盘面上找到它，并删去一个被它排除的候选数：先选格，再选数字。
practice-right = 答对了！
practice-shown = 答案是这样的：
practice-not-there = 这一格没有这个候选数。
practice-wrong-digit = 不对，这一格不是 { $digit }。
practice-wrong-removal = 不对，这个 { $digit } 不能删。
practice-not-counted = 没用提示、一次答对，才计入掌握次数。
practice-other-reason = 结论没错，但不是用这个技巧得出的。

## The review

review = 复盘
review-working = 正在分析你的每一步…
review-summary = 共填数 { $entries } 次，用时 { $time }。
review-help = 你向教练求助 { $asked } 次，应用了 { $applied } 个提示。
only-singles = 这道题只需要基础出数。
key-steps = 这道题的关键步骤
key-step = 第 { $number } 个关键步骤，共 { $count } 个
next-step = 下一个步骤
your-entries = 你填的数字
review-tally = { $kind } × { $count }
review-no-stall = 全程没有明显的卡点。
review-entry = { $time } · { $place }填 { $digit }
verdict-hinted = 提示填的
verdict-hinted-why = 这个数字是提示填的。
verdict-leap = 跳步
verdict-leap-why = 数字是对的，但当时没有简短的推理能得出它。你要么看得很远，要么是猜的。
verdict-mistake = 错误
verdict-mistake-why = 这个数字与答案不符。
summary = 总览
replay = 回放
longest-stall = 最长卡点
next-stall = 下个卡点
stalled-for = 卡了 { $time }
way-out-of-stall = 突破口：{ $technique }
stall-with-mistake = 当时盘面上有 { $count } 个错数。
to-start = 回到开头
to-end = 跳到结尾
previous-entry = 上一步
next-entry = 下一步
progress-chart = 进度随时间的变化
legend-single = 基础出数
legend-technique = 进阶技巧
legend-stall = 卡点

## My games

unfinished = 未完成
finished = 已完成
statistics = 统计
dailies = 每日
delete-game = 删除：{ $game }
delete = 删除
game-deleted = 已删除：{ $game }
back-up = 备份…
merge-backup = 合并备份…
back-up-title = 备份全部数据
storage-may-go = 这个浏览器没有承诺保留你的游戏。Safari 会清除七天没访问的网站的数据，请不时备份。
copying-title = 正在复制你的游戏…
copying-text = 游戏较多时需要一点时间。
merged-title = 备份已合并
merged-games = 新增 { $added } 局，更新 { $updated } 局，已有 { $known } 局。
merged-draft = 编辑器保留了你正在录入的题目，另一道仍在备份里。
month-of-year = { $year } 年 { $month } 月
weekday =
    { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
previous-month = 上个月
next-month = 下个月
calendar-note = 选一天，玩那天的{ $level }题。只有当天的题才计入连续天数。
reading-games = 正在读取你的游戏…
unfinished-none = 没做完的游戏会留在这里。
finished-none = 做完的游戏可以在这里复盘。
standing-under-way = 已完成 { $percent }% · 用时 { $time }
standing-won = 用时 { $time }
standing-won-with-hints = 用时 { $time }，求助 { $hints } 次
games-won = 完成局数
daily-streak = 每日连续天数
puzzle = 题目
wins = 完成
best-time = 最快
usual-time = 通常
times-none = 完成一局之后，这里会显示你的最快用时和通常用时。
times-note = “最快”只算没用提示和回退的首次尝试。“通常”是最近九局的中位数。
list-more = { $first }、{ $next }
mastered-list = 已掌握的技巧：{ $techniques }。

## The terminal

terminal-writing-digits = 当前模式：填数
terminal-writing-notes = 当前模式：笔记
terminal-welcome = 第一次玩数独？按 ? 查看规则。
terminal-unsaved = 无法写入数据文件夹。请清理空间或允许写入后再试，否则本局会丢失。
terminal-mistake = 带 ! 的数字有冲突，或与答案不符。
terminal-more = PgUp、PgDn：更多
terminal-step = 上一个、下一个
terminal-too-small = 终端太小，放不下这个盘面。至少需要 { $columns } 列、{ $lines } 行。
terminal-marks = ! 表示有冲突，+ 表示这一格有笔记。粘贴一道题就可以开始做。

## Rules and clues

kind = 题型
classic = 标准
second-kind = 加上
no-second-kind = 不加
kind-and = { $first } + { $next }
mixed-rules = 混合规则
size-and-kind = { $size } { $kind }
sentences = { $first }{ $next }
rules = 规则
rules-note = 用简单的话说明这道题的要求。
rules-of-boxes = 每个数字在每行、每列、每宫里都恰好出现一次。
rules-of-regions = 每个数字在每行、每列、每个粗线区域里都恰好出现一次。
rules-of-lines = 每个数字在每行、每列里都恰好出现一次。
rules-of-cell = 选中一格，就能看到它的线索有什么要求。
combinations = 还剩这些组合：{ $sets }。
combinations-many = 还剩 { $count } 种以上的组合。
combinations-none = 已经没有可用的组合了。
clue-cells = 它包括：{ $cells }。
place-and = { $first }；{ $next }
clue-broken = 有一条规则没有满足。{ $clue }
advice-repeat = 红色的数字出现在了规则不允许重复的地方。
add-clue = 线索…
add-clue-title = 添加线索
clue-rule = 规则
clue-choose-cells = 要添加虚线框、线或圆点，请先选中它的格：按顺序拖过去，或按住 Shift 再按方向键。
clue-total = 和
clue-optional-total = 和（可以不填）
clue-setting = 数值（不填就是 { $usual }）
clue-digits = 数字
clue-bad-number = 这个数值不适合这个线索。
clues-here = 已有的线索
clue-with-numbers = { $rule }：{ $numbers }
remove-clue = 移除{ $clue }
clues-count = { $count } 个线索
editor-how-clues = 要添加线索，先拖过它的格，再按“线索”。
editor-broken = 已知数违反了规则，或者有线索无法满足。请看标红的地方。
editor-suspect-clues = 去掉红色格里的某个已知数或线索就有解了。请对照原题检查。
editor-suspect-rule = 去掉“{ $rule }”这条规则就有解了。
editor-no-suspect = 没有找到单独出错的已知数或线索。请对照原题全部检查一遍。
terminal-cannot-draw = 这道题有终端画不出来的线索。可以选中一格读它的线索，或者在窗口里玩。
terminal-clue-marks = 这里 ( ) 表示奇数格，[ ] 表示偶数格，< > 表示极大值，> < 表示极小值。虚线框的和写在它上方的线上。

## Collections

pasted-text = 粘贴的文字
given-text = 给出的文字
the-link = 这个链接
the-list = 题目列表
numbered-in = { $file } 第 { $number } 题
puzzle-number = 第 { $number } 题
all-levels = 全部难度
number-or-title = 题号或标题
collection-count = 共 { $count } 题
collection-shown = 显示 { $shown } 题，共 { $count } 题
collection-rating = 已评级 { $rated } 题，共 { $count } 题

## The editor

editor = 录入题目
typed-puzzle = 录入的题目
mend-it = 在编辑器中打开
paste = 粘贴
clear = 清空
add-given = 补一个已知数
givens-count = { $count } 个已知数
editor-how = 逐行输入题目上的数字，空格处按空格键。也可以先选格，再选数字。
editor-keys = 空格键或 0 表示空格，回车键换行，Backspace 退回一格。
editor-counting = 正在检查…
no-solution = 无解
one-solution = 唯一解
several-solutions = 多解
editor-mend = 其余部分已读入。请检查着色的格子并改正。
editor-check = 开始前请对照原题检查一遍。
editor-clash = 红色的已知数有冲突：同一个数字在一行、一列或一宫里出现了两次。
editor-suspects = 没有重复的数字，但这道题无解。去掉这 { $count } 个红色已知数中的任何一个就有解，请对照原题检查。
editor-contradiction = 没有重复的数字，但红色的已知数不可能同时成立。请对照原题检查。
replace-draft-title = 要替换已录入的内容吗？
replace-draft-text = 编辑器里还有一道没做过的题，已录入 { $contents }。
keep-draft = 保留我的
editor-pair = 着色的 { $count } 格有两种填法。可能漏了已知数。
givens = 已知数
my-entries = 我填的
entries-key = 我填的
make-entry = 改为我填的数
make-given = 改为已知数
editor-how-entries = 输入你自己填过的数字。已知数不会被改动。
help-entries = 切换：输入已知数或我填的数
help-switch = 已知数与我填的数互换

## Puzzles from pictures

from-picture = 图片…
take-photo = 拍照…
from-picture-title = 从图片读入题目
from-picture-note = 从照片或截图读入题目，连同你填的数字。
take-photo-note = 拍下纸上的题目。照片不会离开这台设备。
pictures = 图片
pasted-picture = 粘贴的图片
scanning-title = 正在识别图片…
scanning-text = 图片不会离开这台设备。
scan-title = 图片中的题目
your-picture = 你的图片
show-picture = 图片
cells-to-check = { $count } 格待核对
cell-unchecked = 待核对
scan-doubtful = 这一格看不太清。
scan-repaired = 为了让题目有唯一解，这一格被改过。
scan-no-given = 这个数字不可能是已知数，所以当作你填的数。
scan-correct = 如果和图片不一样，请按正确的数字或“擦除”。
scan-fill = 如果图片里这一格有数字，请按那个数字。
scan-marked = 带问号的格子可能认错了。
scan-compare = 和图片对照一下，就可以开始了。
scan-clues = 图片里的虚线框、连线或圆点没有读入。
scan-key = 盘面上粗体是已知数，细体是你填的。
it-is-right = 没错
check-next = 去核对
adjust-corners = 调整四角
corners-title = 盘面在哪里？
scan-not-fetched = 第一次读取图片需要上网。请连上网，再打开这张图片。
scan-nowhere = 图片里没有找到数独。
scan-not-there = 这四个角之内没有找到数独。
corners-how = 把四个圆点拖到盘面的四个角上。
corner-name = 第 { $number } 个角
read-grid = 识别

## Printing and exporting

print = 打印
export = 导出
save-pdf = 保存 PDF…
this-puzzle = 这道题
new-booklet = 新练习题
print-title = 标题
section-size = 第 { $number } 组的规格
section-level = 第 { $number } 组的难度
section-count = 第 { $number } 组的题数
remove-section = 删除第 { $number } 组
sections = 规格、难度和题数
add-section = 添加一组
name-line = 姓名、班级和日期栏
with-rules = 一句话规则说明
shapes-when-small = 4 × 4 和 6 × 6 用图形
answers = 答案
answers-at-back = 附在最后
answers-apart = 单独文件
answers-left-out = 不要
answers-file = { $name }-答案
preview-of-page = 第 { $page } 页，共 { $pages } 页
preview = 预览
previous-page = 上一页
next-page = 下一页
puzzles-a-page = 每页题数
paper = 纸张
printing-title = 正在生成 PDF…
printing-text = 题目又多又大时需要一点时间。
drawing-title = 正在生成图片…
drawing-text = 大盘面需要一点时间。
with-progress = 包含我填的数字和笔记
givens-only = 只含题目
copy = 复制
copied = 已复制
not-copied = 无法复制
copy-as = 复制：{ $format }
save-as = 保存：{ $format }
export-name =
    { $kind ->
        [line] 单行文本
        [grid] 盘面文本
        [pencilmarks] 候选数盘面
        [sdk] SadMan .sdk
        [sdm] 题集 .sdm
        [opensudoku] OpenSudoku
        [csv] CSV
        [sudokuwiki] SudokuWiki 链接
        [ninefold] 带线索的单行
        [iss] Interactive Sudoku Solver
        [fpuzzles] f-puzzles 链接
        [sudokupad] SudokuPad 链接
        [svg] SVG 图片
       *[png] PNG 图片
    }

## Preferences

theme = 外观
follow-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
language-choice = 语言
reduce-motion = 减少动态效果
reduce-motion-note = 水波静止，时钟每秒更新一次。
high-contrast = 高对比度
large-text = 大字体
hide-clock = 隐藏时钟
hide-clock-note = 仍会计时，时间限制也仍然有效。
mouse-and-touch = 鼠标和触屏
cell-first = 先选格
digit-first = 先选数字
tidy-notes = 自动更新笔记
tidy-notes-note = 填数后，自动删去因此不再可能的候选数。擦除数字时会恢复。
fixed-notes = 笔记固定位置
fixed-notes-note = 每个中标都放在与按键相同的位置，而不是挤在中间。
check-solution = 对照答案检查
check-solution-note = 立即标出每个填错的数字，而不只是有冲突的。
shapes = 用图形代替数字
shapes-note = 用于 4 × 4 和 6 × 6。
numbers = 用 10、11、12… 代替 A、B、C…
numbers-note = 用于 10 × 10 及更大的盘面。连按两个数字键输入。

## Help

help-title = 玩法
help-saved = 游戏会随时自动保存。
help-move = 选择单元格
help-digit = 填数
help-writing = 填写
help-choosing = 选择
help-corner = 角标
help-centre = 中标
help-mode = 切换模式
help-several = 选择多格
help-add-cell = 加选或取消一格
help-add-cell-keys = Ctrl + 点击
help-equal = 选中相同的数字
help-lone = 填入唯一的笔记
help-double-click = 双击
help-note = 在格里记笔记
help-right-click = 右键点击它的位置
help-magnify = 放大盘面
help-magnify-keys = Ctrl + 滚轮
help-icons = 图标
help-tap-clock = 点时钟
help-play = 继续，或回放一局
help-more = 更多：工具、对手、重新开始
help-previous = 上一环、上一步或上一页
help-next = 下一环、下一步或下一页
help-tick = 已完成、已掌握或已选中
help-drag = 拖动
help-all = 全选
help-none = 取消选择
help-brush = 换一种链或颜色
help-filter = 上一个、下一个高亮
help-touch = 触屏
help-mouse = 鼠标
help-tap-key = 先点格，再点数字
help-tap-notes = 先点“笔记”
help-note-kind = 角标或中标
help-last-key = 点数字后面的那个键
help-double-tap = 连点两下
help-pinch = 双指缩放
help-pan = 移动放大的盘面
help-two-fingers = 双指拖动
help-notes = 切换笔记
help-first-answer = 教练的第一个按钮
help-other-answer = 教练的另一个按钮
help-files = 文件和录入
help-copy = 复制题目
help-paste = 粘贴题目
help-blank = 录入空格
help-clear = 清空录入
key-digit = 数字
key-arrows = 方向键
key-space = 空格键
key-comma = 逗号键
key-full-stop = 句号键

## Choosing a file

open-title = 打开存档或题目
save-title = 保存游戏
open = 打开
save = 保存
file-name = 文件名
parent-folder = 上一级
folder-empty = 这里没有文件。
saved-games = Ninefold 存档
all-files = 所有文件
replace-question = { $name } 已存在。
replace = 替换

## Notices

saved = 已保存
saved-to = 已保存到 { $path }
notice-title = 出了点问题
cannot-open = 无法打开“{ $path }”。{ $cause }
cannot-save = 无法把游戏保存到 { $path }。{ $cause }
cannot-export = 无法写入 { $path }。{ $cause }
cannot-delete = 无法删除这一局。{ $cause }
cannot-resume = 无法打开上一局。{ $cause }它保持原样。
cannot-read =
    { $item ->
        [settings] 无法读取设置。{ $cause }原有设置保持不变，所做的更改只在退出前有效。
        [learning] 无法读取学习进度。{ $cause }原有进度保持不变，新的进度只在退出前有效。
       *[game] 无法打开这一局。{ $cause }
    }
cannot-store =
    { $item ->
        [settings] 无法保存设置。{ $cause }
        [learning] 无法保存学习进度。{ $cause }
        [draft] 无法保存正在录入的题目。{ $cause }
       *[game] 无法保存这一局。{ $cause }
    }
its-file = 文件：{ $path }
data-folder = 数据文件夹：{ $path }
not-being-saved = 无法自动保存
solver-failed = { $solver } 未能完成。{ $cause }
work-lost = 后台的计算中途停止了，你的进度没有丢失。
try-again = 再试一次
cause-damaged = 文件已损坏或不完整。
cause-newer = 它由更新版本的 Ninefold 保存。
cause-holds-save = 同名文件是存档，导出时不会被替换。请换一个名字。
cause-would-overwrite = 同名文件已损坏或来自更新的版本，不会被替换。请换一个名字。
cause-not-found = 没有这个文件或文件夹。
cause-is-folder = 这是一个文件夹。
cause-disk-full = 磁盘已满。
cause-read-only = 文件或文件夹是只读的，或者你没有权限。
cause-system = 系统提示：{ $message }。
cause-unknown = 系统没有说明原因。
cause-not-a-folder = 路径中有一处是文件，而不是文件夹。
cause-busy = 另一个程序或标签页正在使用它。
cause-in-use = 它正在另一个 Ninefold 窗口中打开。
cause-too-large = 文件太大。
cause-too-deep = 文件的嵌套层数太多。
cause-no-puzzle = 其中没有存档，也没有题目。
cause-too-many = 里面的题目超过了 { $most } 道。
cause-pdf = 这是 PDF 文件，读不出题目。请复制题目的文字，或手动输入。
cause-picture = 只能识别 JPEG、PNG 和 WebP 图片。请先另存为其中一种。
cause-heic = 这是 HEIC 图片。请先另存为 JPEG、PNG 或 WebP。
cause-damaged-picture = 图片已损坏或不完整。
cause-too-many-pixels = 图片超过了一亿像素。
cause-archive = 这是压缩包或办公文档。这类文件中只能读取 xlsx、xls 和 ods 表格。
cause-no-solution = 这道题无解。
cause-several-solutions = 这道题有多解。
cause-already-solved = 这道题没有空格。
cause-gave-up = 它放弃了，或者用完了允许的计算量。
cause-flaw = 文件第 { $line } 行：{ $flaw }。
flaw-candidate = “{ $text }”不是“数字、行、列”
flaw-not-a-puzzle = 这一行不是题目
flaw-cell-count = 题目有 { $found } 格，应为 { $expected } 格
flaw-row-length = 盘面第 { $row } 行有 { $found } 格，应为 { $expected } 格
flaw-row-count = 盘面有 { $found } 行，应为 { $expected } 行
flaw-symbol = 盘面第 { $row } 行第 { $column } 列的“{ $symbol }”不是这种规格的数字
flaw-changed-given = 盘面第 { $row } 行第 { $column } 列与题目的已知数不一致
flaw-variant = 这是{ $variant }，但从这种写法里读不出它的规则
flaw-side = 这是 { $side }×{ $side } 的题目，Ninefold 不支持这种规格
flaw-only-a-key = 其中没有题目，只有供服务器或程序查找题目的编号
flaw-packed-link = Ninefold 无法读取这个链接的压缩方式
flaw-value = “{ $text }”不符合 { $format } 格式
flaw-damaged = 这个 { $format } 文件已损坏或不完整
flaw-too-long = 这一行太长
flaw-no-board = 这里有 { $found } 格，没有哪种盘面是这个格数
flaw-shape = 这里有 { $rows } 行，每行 { $columns } 格，没有哪种盘面是这个形状
flaw-rounded = 电子表格把题目当成了一个数，后面的数字都丢了；请把单元格设为文本后重新输入
flaw-only-solution = 这是一个已填完的盘面，旁边的题目读不出来
flaw-crowded = 这个盘面紧连着别的格子，分不清它到哪里结束
flaw-other-rules = 这道题的文字或图形里有 Ninefold 看不懂的规则
flaw-rule = 这道题带有“{ $name }”规则，Ninefold 不支持
flaw-clue =
    { $misfit ->
        [cells] 一个“{ $rule }”线索所在的格不合适
        [numbers] 一个“{ $rule }”线索缺少数值，或数值不合适
        [overlap] 一个“{ $rule }”线索与另一个重叠
        [size] 大于 16×16 的盘面不能有“{ $rule }”等线索
        [boxes] 没有宫的盘面不能有“{ $rule }”线索
       *[many] “{ $rule }”线索超出了 2000 个线索的上限
    }
flaw-unpacks-too-far = 链接里的内容远远多于一道题
doubt-from-zero = 读取时认为数字从 0 开始，所以每个数字都加了 1。
doubt-zero-is-blank = 读取时把 0 当成了空格，但题目里还有另一种空格。
doubt-blank = 读取时把“{ $blank }”当成了空格。
doubt-proper-if-zero-is-blank = 读取时认为数字从 0 开始。如果 0 表示空格，这道题就有唯一解。
doubt-proper-if-upright = 读取时认为宫是横向的。如果宫是竖向的，这道题就有唯一解。
doubt-upright = 读取时认为宫是横向的。如果宫是竖向的，这道题就有解。
doubt-candidates = 读取时只用了已知数。加上填入的数字和笔记，这道题就有唯一解。
variant-killer = 杀手数独
variant-jigsaw = 锯齿数独
variant-diagonal = 对角线数独
variant-samurai = 武士数独
variant-hyper = 窗口数独
variant-other = “{ $name }”

## Plug-ins

add-solver = 添加解题器…
add-solver-title = 添加解题器
solver-plugins = 解题器插件
add = 添加
remove = 移除
keep = 保留
remove-solver-title = 要移除 { $name } 吗？
remove-solver-text = 它的文件会从插件文件夹中删除。
remove-broken-text = 它无法使用。{ $cause }
compare = 比较
compare-title = 各解题器解这道题
compare-guesses = 试数次数
compare-waiting = 等待中
compare-note = 用时是找到第一个解的时间。条形每长一格，数值是原来的十倍。插件在解释器中运行，因此较慢。
cannot-use-plugin = 无法使用插件 { $path }。{ $cause }
cannot-remove-plugin = 无法移除插件 { $path }。{ $cause }
plugin-not-wasm = 它不是 WebAssembly 文件。
plugin-invalid = 它已损坏，或使用了插件不允许的功能（{ $message }）。
plugin-imports = 它导入了 { $name }，这是不允许的。
plugin-lacks = 它没有按接口的要求导出 { $name }。
plugin-interface = 它使用第 { $version } 版接口，而本游戏使用第 1 版。
plugin-description = 它的说明中没有可用的“{ $key }”。
plugin-name-taken = 已经有一个解题器叫 { $name }。
fault-size = 它不能解 { $size } 的题目。
fault-rule = 它不支持这道题的全部规则。
fault-wrong = 它给出了错误的解。
fault-out-of-range = 它给出了超出范围的数字。
fault-repeated = 它重复给出了同一个解。
fault-missed = 它漏掉了一个解。
fault-address = 它给出的地址不在它的内存中。
fault-work = 它运行太久，已被停止。
fault-memory = 它申请的内存太多。
fault-depth = 它的调用层数太深。
fault-crashed = 它崩溃了（{ $message }）。

## When the window cannot open

no-display = 游戏需要桌面环境或终端，但没有找到显示器。请在桌面或终端中启动，或用 `ssh -t`、`ssh -X` 连接。`ninefold --help` 中的命令在哪里都能用。
no-window-library = 无法打开游戏窗口。在 Debian 或 Ubuntu 上请运行：sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
no-opengl = 游戏需要 OpenGL 2.1 或更高版本，但无法启动。请更新显卡驱动。在 Debian 或 Ubuntu 上请运行：sudo apt install libgl1 libglx-mesa0 libgl1-mesa-dri
no-graphics = 游戏无法启动图形显示。请更新显卡驱动。
no-such-renderer = 环境变量要求的显示方式在这里不可用。
no-program = 找不到 ninefold.exe。请先解压整个 ZIP 文件，并把两个程序放在同一个文件夹中。
game-crashed = 游戏出错，已经停止。重新启动后可以从上次保存的地方继续。

## Export and print

unfit-size = 这种格式不能保存 { $size } 的题目。
unfit-rule = 这种格式不能保存这道题的“{ $rule }”规则。
unfit-count = 一张图片最多放 { $most } 道题。更多的题目请打印为 PDF。
print-solutions = 答案
print-name = 姓名
print-class = 班级
print-date = 日期
print-rules = 填满空格，使每行、每列、每宫里都有 { $symbols }，各出现一次。
print-rules-of-shapes = 画上缺少的图形，使每行、每列、每宫里都有这 { $count } 种图形，各出现一次。
print-and = { $first } 和 { $next }
print-missing = 这里的字体都没有“{ $characters }”，只能印成编码。
print-no-solution = 无解
print-several-solutions = 多解
print-page = 第 { $page } 页，共 { $pages } 页
