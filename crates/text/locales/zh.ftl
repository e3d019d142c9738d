## The title bar

game-title = Ninefold 数独
language-name = 中文
menu = 菜单
preferences = 偏好设置
help = 帮助
puzzle-title = { $size } · { $givens } 个已知数
puzzle-with-level = { $size } · { $level }
puzzle-with-rating = { $puzzle } · 难度系数 { $rating }

## The menu

game = 游戏
new-game = 新游戏
open-file = 打开…
save-file = 保存…
earlier-games = 未完成的游戏
quit = 退出
next-game = 下一局
size = 规格
size-name = { $side } × { $side }
size-with-nickname =
    { $side ->
        [4] 4 × 4  四宫数独
        [6] 6 × 6  六宫数独
        [9] 9 × 9  标准数独
        [12] 12 × 12  十二宫数独
       *[other] { $side } × { $side }  十六宫数独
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
made = 生成方式
made-quickly = 快速生成
made-with-solver = 使用解题器
made-quickly-note = 只有入门和简单两级，更难的题目需要使用解题器。
made-with-solver-note = 难度任选，由 { $solver } 验证唯一解。
time-limit = 时间限制
limit-none = 不限时
limit-easy = 简单
limit-medium = 中等
limit-hard = 困难
limit-none-note = 只记录用时。
minutes = { $count } 分钟

## The board and the keypad

cell-name = 第 { $row } 行第 { $column } 列
cell-given = { $cell }：已知数 { $digit }
cell-entry = { $cell }：{ $digit }
cell-notes = { $cell }：笔记 { $notes }
cell-empty = { $cell }：空格
cell-in-conflict = { $cell }，有冲突
mode-digit = 填数
mode-note = 笔记
undo = 撤销
redo = 重做
erase = 擦除
progress = 进度
progress-count = { $filled } / { $blanks }
advice-choose = 先选一个空格，再选数字。
advice-digit = 每行、每列、每宫里，每个数字都恰好出现一次。
advice-note = 笔记用来记下可能的数字。再按一次即可去掉。
advice-filled = 先擦除这个数字，才能记笔记。
advice-given = 这是已知数，不能修改。
advice-conflict = 红色的数字重复了，请检查它所在的行、列和宫。
advice-paused = 游戏已暂停。
advice-time-up = 时间已用完。
advice-over = 点“新游戏”再来一局。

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

solvers = 解题器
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
race = AI 对战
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
won-text = 你解出了这道 { $size } 的题目，用时 { $time }。
won-race-behind = { $solver } 用时 { $time }。
won-race-ahead = 你赢了 { $solver }！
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
earlier-games-none = 没做完的游戏会留在这里。
earlier-game = { $puzzle } · 已完成 { $percent }% · 用时 { $time }

## Preferences

theme = 外观
follow-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
language-choice = 语言
reduce-motion = 减少动态效果
reduce-motion-note = 水波静止，时钟每秒更新一次。

## Help

help-title = 玩法
help-rules = 填满所有空格，使每个数字在每行、每列、每宫里都恰好出现一次。游戏会随时自动保存。
help-move = 选择单元格
help-move-keys = 点击或方向键
help-digit = 填数
help-digit-keys =
    { $side ->
        [12] 1–9，A–C
        [16] 1–9，A–G
       *[other] 1–{ $side }
    }
help-note = 记笔记
help-note-keys = Shift + 数字
help-mode = 切换填数和笔记
help-mode-keys = 空格键
help-erase-keys = Backspace，Delete
help-undo = 撤销、重做
help-undo-keys = Ctrl+Z，Ctrl+Y
help-pause-keys = P
help-files = 新游戏、打开、保存
help-files-keys = Ctrl+N，Ctrl+O，Ctrl+S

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

saved-to = 已保存到 { $path }
notice-title = 出了点问题
cannot-open = 无法打开 { $path }。{ $cause }
cannot-resume = 无法打开上一局 { $path }。{ $cause }该文件保持原样。
cannot-save = 无法把游戏保存到 { $path }。{ $cause }
cannot-read-settings = 无法读取 { $path } 中的设置。{ $cause }该文件保持原样，所做的更改只在退出前有效。
cannot-save-settings = 无法把设置保存到 { $path }。{ $cause }
not-being-saved = 无法自动保存
solver-failed = { $solver } 未能完成。{ $cause }
cause-damaged = 文件已损坏或不完整。
cause-newer = 它由更新版本的 Ninefold 保存。
cause-would-overwrite = 同名文件已损坏或来自更新的版本，不会被替换。请换一个名字。
cause-not-found = 没有这个文件或文件夹。
cause-is-folder = 这是一个文件夹。
cause-disk-full = 磁盘已满。
cause-read-only = 文件或文件夹是只读的，或者你没有权限。
cause-system = 系统提示：{ $message }。
cause-in-use = 它正在另一个 Ninefold 窗口中打开。
cause-too-large = 文件太大。
cause-no-puzzle = 其中没有存档，也没有题目。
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

no-display = 游戏需要桌面环境，但没有找到显示器。请在桌面中启动，或用 `ssh -X` 连接。`ninefold --help` 中的命令在哪里都能用。
no-window-library = 无法打开游戏窗口。在 Debian 或 Ubuntu 上请运行：sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
no-opengl = 游戏需要 OpenGL 2.1 或更高版本，但无法启动。请更新显卡驱动。在 Debian 或 Ubuntu 上请运行：sudo apt install libgl1 libglx-mesa0 libgl1-mesa-dri
