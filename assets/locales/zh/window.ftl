### Model-translated from English. Corrections from players are welcome.

form_width = 宽
form_height = 高
form_komi = 贴目：补给白方的目数
form_handicap = 让子：黑方先摆的子数
home_choose_game = 设置对局…
form_players = 对局者与棋盘
form_rules_hint = { $rules ->
   *[basic] 课程里教的规则：地盘大的一方获胜，劫不能马上提回。
    [chinese] 地盘大的一方获胜。白方有贴目，禁止全局同形。
    [japanese] 计算围住的空和俘子，所以在自己的空里下一子会损一目。
    [korean] 计算围住的空和俘子，和日本规则一样。
    [aga] 美国规则，法国和英国也采用。用数子法，禁止全局同形。
    [new-zealand] 用数子法，贴 7 目。一串棋可以填掉自己的最后一口气。
    [capture] 给初学者的小对局：谁先提子，谁就获胜。
    }
form_rules = 规则与让子
form_clock = 计时
form_their_name = 对方的名字
form_engine = 外部引擎…
form_less = { $what }：减少
form_more = { $what }：增加
form_own_rank = 你的棋力
form_rank_advice = 它会像这个水平的人一样犯错。级位数字越小越强，之后段位数字越大越强。
form_level = { $level ->
    [1] 下得温和，适合最初几局。
    [2] 跟着你的上一手应，常常看漏打吃。
    [3] 懂基本棋形，但战斗中会算错。
    [4] 像一位稳健的俱乐部棋友。
   *[5] Weiqi 全力以赴，每手两秒。
    }

player_to_move = 行棋中
player_won = 胜方
player_captured = 提 { $stones } 子
player_compensation = 让子贴还 +{ $points }
still_counting = 正在数棋…
moves_heading = 着手
no_moves = 尚未落子
chip_pass = 停一手
saved_as = 已记录为 { $name }
more_warnings = 另有 { $count } 条：weiqi show 可列出全部。

board_passes = { passes }
board_no_liberty = 没有气
board_ko = 打劫：先下别处
board_repeats = 全局同形
board_taken = 这里已经有子

cancel = 取消
save_elsewhere = 另存为…
save_question = 把对局另存到别处
save_advice = 请在还有空间的磁盘上指定一个新文件。整盘棋和之后的每一手都会存到那里。
save = 保存
save_first = 先保存…

switch_comment = 解说
switch_tools = 工具
switch_numbers = 手数
switch_details = 信息…
comment_done = 完成
comment_earlier = 往前看
comment_more = 往下看
seek_start = 到开头
seek_back = 上一手
seek_next = 下一手
seek_end = 到结尾
autoplay_start = 自动播放
autoplay_pause = 暂停
autoplay_speed = 速度：{ $speed }
deleted_branch = { $nodes ->
    [1] 已删除 { $nodes } 手。
   *[other] 已删除一个分支，共 { $nodes } 手。
    }
offer_collection = 此文件共 { $games } 局，这是第 { $game } 局。
offer_choose = 选择…

correct = 更正…
correct_pass = 要停一手，请按 P。
correct_title = 更正棋谱
correct_advice = 这些操作都可以用 Ctrl+Z 撤销。
details_rules = 规则
details_title = 对局者与对局信息
details_rank = 段级位
details_name = 标题
details_event = 赛事
details_place = 地点
details_date = 日期
details_result = 结果，如 B+R 或 W+2.5
details_bad_komi = 贴目应为数字，如 7.5。

games_mine = 我的棋谱
games_files = { $count } 个文件
games_search = 搜索
games_none_yet = 这里还是空的。你下过、研究过的每盘棋都会存在这里。
games_none_here = 这里没有棋谱文件。
games_none_found = 没有同时包含这些词的棋谱。试试名字、日期或棋盘大小。
games_drop_advice = 把棋谱文件或整个文件夹拖到这个窗口里。Weiqi 能读取 SGF、GIB、NGF 和 UGF。
deleted_game = 已删除：{ $title }
games_open = 打开…
games_paste = 粘贴 SGF
games_new_study = 空棋盘
new_study_advice = 随意摆出局面，再试下各种变化。
open = 打开
open_question = 打开棋谱
open_advice = 输入文件或文件夹的路径，或把它拖到这个窗口里。
game_files = 围棋棋谱
all_files = 所有文件

export = 导出…
export_title = 导出
export_png = 图片，适合发消息或放进幻灯片。
export_svg = 放多大都清晰的图片，适合印刷。
export_gif = 动画，被提的棋子会飞出棋盘。
export_sgf = 带变化和解说的棋谱，供其他程序使用。
export_pdf = 可打印的整盘棋：标有手数的分谱，附解说和变化。
export_per_diagram = 每谱手数
export_bad_count = 请填写每谱的手数，如 50。
export_color = 彩色
export_plain = 黑白
export_whole = 整个棋盘
export_fit = 有子的范围
export_corner = { $corner ->
   *[top-left] 左上角
    [top-right] 右上角
    [bottom-left] 左下角
    [bottom-right] 右下角
    }
export_path = 保存到文件
export_position = 单个局面
export_numbered = 标出手数
export_after = 截至手数
export_from = 手数从
export_to = 到
export_browse = 浏览…
export_running = 正在保存…
export_copy = 复制到剪贴板
export_save_over = 覆盖原文件…
export_bad_move = 请填写 { $least } 到 { $last } 之间的手数。
export_needs_name = 请给文件起个名字。
export_exists = 已有同名文件。请替换它，或换个名字。
exported = 已保存为 { $path }
replace = 替换
copied = 棋谱已按 SGF 格式复制到剪贴板。
no_clipboard = 无法访问剪贴板。
no_file_dialog = 此系统没有选择文件的对话框，请直接输入路径。

form_person = 真人
your_name = 你的名字
form_needs_command =
    请输入启动围棋引擎的命令。以 GNU Go 为例：
    gnugo --mode gtp --chinese-rules --positional-superko
player_thinking = 思考中…
engine_starting = 正在启动引擎…
engine_question = 用哪个引擎下？
engine_choose = 选择
engine_advice = 这盘棋的对手是外部引擎。对局记录不保存它的命令，请在这里核对。
who_owns_what = 形势：各处归谁
switch_owners = 形势
analysis_running = 思考中…
review_clean = 没有明显吃亏的棋。
review_failed = 复盘已中止。
review_costliest = 亏得最多：
review_judge = 复盘引擎…
try_again = 从这里重下
judge_question = 用哪个引擎复盘？
judge_advice = 留空则使用内置引擎。要用 KataGo，请输入它的命令，如：katago gtp -model net.bin.gz -config gtp.cfg
details_bad_result = 结果的写法如 B+R、W+2.5、B+T、Draw 或 Void。

coach = 教练
coach_button = 教练…
finding_hint = 正在找提示…
take_back = 悔这手棋
aid_liberties = 显示指针所指棋子的气
aid_atari = 打吃提醒
aid_remarks = 失误后点评
aid_hints = “提示”按钮
switch_on = { $what }：开
switch_off = { $what }：关
course_title = 学下围棋
course_welcome = 前十课大约需要 15 分钟，最后会下一整盘棋。已经会的可以跳过。做错的题以后还会再出现。中文由模型翻译，欢迎指正。
course_open = 打开题目文件
learner_is = 当前学员：{ $name }
learner_advice = 每个名字各有自己的进度。输入一个名字，就能用它来学习。
learner_switch = 切换
lesson_solved = 做得好
lesson_wrong = 还不对
lesson_near_miss = 这样也行
lesson_read_on = 继续读
lesson_play_on = 下下看

lesson_comes_back = 这道题以后还会再出现。
clock_none = 不计时
clock_presets = 想下多快的棋？
clock_blitz = 超快棋
clock_rapid = 快棋
clock_slow = 慢棋
clock_none_hint = 双方想考虑多久都可以。
clock_system = 详细计时设置
clock_main = 每方基本用时（分钟）
clock_increment = 每手加秒数
clock_periods = 读秒次数
clock_period_seconds = 每次读秒时长（秒）
clock_stones = 每个时段的手数
clock_period_minutes = 每个时段的时长（分钟）
clock_bad_number = 这里需要一个大于 0 的数。填好之前，计时设置保持不变。
clock_absolute = 包干制
clock_fischer = 加秒制
clock_byoyomi = 读秒制
clock_canadian = 加拿大读秒
clock_absolute_hint = 必须在基本用时内下完整盘棋。
clock_fischer_hint = 每下一手，都会给你加一点时间。
clock_byoyomi_hint = 基本用时用完后，每手棋都要在读秒时间内下出。超过就用掉一次读秒，最后一次用完即判负。
clock_canadian_hint = 基本用时用完后，每个时段内必须下完规定的手数。
built_without_sound = 这个版本的 Weiqi 不带声音功能。
network_advice = 难度 5、提示、复盘和数棋都会用到它。KataGo 的神经网络（见 katagotraining.org）更强，但也更慢。请选择一个 .bin.gz 文件，或把它拖到这个窗口里。
network_files = 神经网络
network_loading = 正在读取神经网络…
engines_heading = 外部引擎：各自的启动命令
engine_add = 添加
engine_remove = 移除
settings_file = 设置保存在 { $path }
keys_title = 快捷键
close = 关闭
keys_always =
    Tab, Shift+Tab, Enter  在按钮间切换，按下按钮
    Esc  离开按钮或输入框，或返回
    Ctrl+O, Ctrl+V  打开文件、粘贴棋谱
    F1, F11, Ctrl+Q  本列表、全屏、退出
keys_play =
    方向键, Enter  选点，落子
    P, U, H  停一手、悔棋、提示
    T  暂停或恢复计时
    O  形势判断
    Space, Enter  数棋时：更改所选棋子的死活、确认
keys_lesson =
    方向键, Enter  选点，作答
    Enter  做对后继续，或再试一次
    Page Up, Page Down  上一步、下一步
    H, P, U  提示、停一手、再试一次
keys_replay =
    ← →, ↑ ↓  上一手或下一手、切换变化
    Page Up, Page Down  前后十手；Home 和 End 到开头和结尾
    Space, + 和 −  播放或暂停、加快和减慢
    Shift+方向键, Enter  选点，落子或标记
    C, M, T, I  解说、手数、工具、信息
    A, V, O  复盘、分析局面、形势判断
    J, K, W  上一个失误、下一个失误、演示原因
    D, Q  问死活、其他提问
    X, E  更正、导出
    P, Delete  停一手、删除分支
    Ctrl+Z, Y, S, C  撤销、重做、保存、复制为 SGF
keys_games =
    方向键, Enter  选一盘棋，打谱
    输入文字  搜索；Esc 清空搜索词
    Ctrl+Z  恢复删除的棋谱

keys_new_game =
    Enter  选用高亮的选项
    方向键, Enter  在所选的点落子，开始对局
keys_letters =
    N, G, L, R  新对局、棋谱库、课程、打谱
    Ctrl+逗号, ?  设置、本列表

form_friend_advice = 你会得到一个链接和二维码。朋友用同一网络里的手机或电脑，打开浏览器就能下。
links_button = 链接…
link_copy = 复制
link_copied = 链接已复制。
chat_heading = 聊天
chat_send = 发送
player_you = 你

print_button = 打印…
print_question = 打印练习卷
print_advice = 生成 PDF，每页六题，后附答案。题目很多时，只取从这一题起的十二题。
csv_button = 存为 CSV…
csv_question = 把班级情况存为 CSV
csv_advice = 每位学员一行，每道作业题或有人做错的题一列。
homework_question = 给作业起个名字
homework_advice = 例如“第一周”。同名的作业会被替换。
owner_question = 这是谁的对局？
owner_change = 更改
course_open_folder = 打开文件夹
form_friend = 邀请朋友
review_deepening = 正在细看…
