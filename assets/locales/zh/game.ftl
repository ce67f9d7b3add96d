### Model-translated from English. Corrections from players are welcome.

number = { $value }
side = { $color ->
    [black] 黑方
   *[white] 白方
    }
komi = 贴 { $komi } 目
no_komi = 不贴目
handicap = 让 { $handicap } 子

first_move = { side }先行
first_move_advice = 把棋子下在任意一个空的交叉点上。谁占的地盘大，谁就获胜。
place_handicap = 还要摆 { $left } 颗让子
place_handicap_advice = 黑方可以把让子摆在任意空的交叉点上，然后白方先行。
moved = 第 { $number } 手 · { side } { $point }
moved_pass = 第 { $number } 手 · { side }停一手
turn_of = 轮到{ side }。
passes = { side }停一手
passes_advice = { side }可以接着下，也可以跟着停一手，开始计算胜负。
captures = { side }提 { $stones } 子
captures_reason = { $point } 堵住了{ $stones ->
    [1] 它
   *[other] 它们
    }的最后一口气。
undone = 已撤回第 { $number } 手
resumed = 对局继续
resumed_advice = 轮到{ side }。双方各停一手后，再次计算胜负。
draw_offered = 同一局面第三次出现
draw_offered_advice = 这样可能永远循环下去。可以同意和棋，也可以接着下。
player_failed = 电脑无法落子
replay_start = 对局开始
replay_set_up = 新的局面
replay_length = { $moves ->
    [0] 还没有落子。
   *[other] 共 { $moves } 手。
    }

count_opened = 双方都停一手，开始计算胜负
count_opened_advice = 请看看死子标得对不对。如有异议，可以修改，或者接着下。
open_border = { $point } 一带同时挨着黑子和白子，不算任何一方的：不是边界没封好，就是有死子没标出。
unsettled = 死活未定：{ $stones }。谁先下谁决定死活，请继续下，否则算作活棋。
unfilled = { $count ->
    [1] { $points } 是单官：谁下到，谁得 1 分。
   *[other] { $points } 是单官：每下到一个，就得 1 分。
    }
many_unfilled = 还有 { $count } 个单官：每下到一个，就得 1 分。
tally_stones = 棋子
tally_points = 围住的点
tally_komi = 贴目
tally_compensation = 让子贴还
tally_total = 合计
leads = { side }领先 { $margin } 目
level = 双方总分相同
wins_by_points = { side }胜 { $margin } 目
wins_by_resignation = { side }中盘胜
wins_on_time = 对方超时，{ side }胜
wins_by_forfeit = 对方判负，{ side }胜
wins = { side }胜
drawn = 和棋
void = 本局无胜负
unknown_result = 结果不详
theme_missing = 没有这个主题，所以使用默认主题
theme_stray = 主题里不该有这个文件；图片应叫 board.png、black.png、white.png 和 lid.png，声音是 stone.wav 这样的 WAV 文件
theme_format = 文件已损坏，或格式与文件名不符
theme_color = 第 { $line } 行应把 board、lines 或 letters 设为 #e3b96f 这样的颜色
cheer_won = { $margin ->
    [0] 你赢了！
    *[other] 你赢了 { $margin } 目！
    }
cheer_lost = { $margin ->
    [0] 这次没赢
    *[other] 你输了 { $margin } 目
    }
cheer_comfort = 每下一盘，你都会更强。
cheer_rank = 新的棋力：{ $rank }
cheer_solved = 对了！
cheer_lesson = 这一课学完了！
cheer_set = 全部做对了！
area_count = 数子法
lids_score_nothing = 只数棋盘上的：棋盒盖里的提子不计分。

off_board = { $point } 在棋盘之外
off_board_reason = 棋盘上的点从 A1 到 { $last }。
occupied = { $point } 已经有子了
occupied_reason = 棋子要下在空的交叉点上。
suicide = 下在 { $point } 没有气
suicide_reason = { $stones ->
    [1] 下在那里，这颗子
   *[other] 这串棋共 { $stones } 子，
    }旁边一个空点也没有，又提不掉对方的子。
ko = 打劫：还不能在 { $point } 提回
ko_reason = 你提我、我提你，会没完没了。请先在别处下一手。
superko = 下在 { $point } 会造成全局同形
superko_reason = 局面会和{ $number ->
    [0] 开局时
   *[other] 第 { $number } 手之后
    }完全一样，本局的规则不允许这样下。
not_your_turn = 还没轮到你
nothing_to_undo = 没有可以悔的棋
handicap_first = 请先摆好让子
refused_counting = 正在计算胜负
refused_counting_advice = 要再落子，请先恢复对局。
not_counting = 双方各停一手后，才计算胜负
no_stone = { $point } 上没有棋子
no_draw_offered = 现在没有和棋提议
game_over = 对局已结束
record_full = 这盘棋太长，不能再落子了
no_such_move = 本局的手数范围是 0 到 { $last }

not_saved = 对局尚未保存
not_saved_mark = 未保存
not_saved_reason = { $path }：{ $cause }。
in_file = { $path }：{ $text }
komi_range = 贴目的范围是 -{ $limit } 到 { $limit }，以半目为单位
fixed_handicap_range = 在 { $size } 棋盘上，固定位置可让 0 到 { $fixed } 子，自由摆放最多可让 { $free } 子
free_handicap_range = 在 { $size } 棋盘上，可让 0 到 { $free } 子
nothing_to_resume = 没有未下完的对局可以继续
no_game = 没有打开的对局
disk_full = 磁盘空间不足
read_only = 磁盘是只读的
no_permission = 没有权限
not_found = 没有这个文件或文件夹
not_a_folder = 路径中本该是文件夹的地方是一个文件
is_folder = 这是文件夹，不是文件
is_empty = 文件是空的
too_large = 文件超过了 { $megabytes } MB 的上限
too_much_memory = 棋谱太大，内存放不下
exists = 文件已存在，未作改动
in_use = 另一个程序正在往这个文件里记谱
not_a_recording = 这不是 Weiqi 对局记录（可用 weiqi convert 从棋谱文件转换）
newer_format = 这份对局记录的格式较新：请更新 Weiqi 后再打开
broken_header = 对局记录的文件头不完整或已损坏
recording_cut_short = 对局记录在第 { $offset } 字节处中断；到第 { $last } 手为止是完整的
recording_damaged = 对局记录在第 { $offset } 字节处损坏；到第 { $last } 手为止是完整的
backed_up = 原文件已备份为 { $path }
changed = 文件在打开之后被改动过：请换个文件名导出棋谱
nothing_to_paste = 剪贴板里没有棋谱。请先复制 SGF 文件的文本
nothing_to_delete = 不能删除对局的起点
nothing_to_redo = 没有可以重做的操作
no_first_move = 图中的起始手数必须在 1 到 { $last } 之间
too_many_moves = 一张图最多容纳 { $most } 手：请选择一个范围
crop_off_board = 裁剪范围到了 { $point }，而棋盘只从 A1 到 { $last }

listed_moves = { $moves } 手
listed_unfinished = 未下完
listed_study = 研究
listed_damaged = 已损坏
listed_unreadable = 无法打开

capture_go_advice = 围住对方的棋子，就能把它提掉。谁先提子，谁就获胜。
first_capture_wins = 在吃子棋里，只要有一方提子，对局就结束。
unreadable_step = { flaw_in_step }
newer_progress = 这份进度的格式较新：请更新 Weiqi 后再使用
progress_not_saved = 进度未保存。{ $trouble }

time_short = { side }时间不多了
paused = 计时已暂停
paused_advice = 可以恢复计时，也可以直接落子。
unpaused = 计时已恢复
no_clock = 本局不计时

clock_forms = 10m（包干制）、5m+10s（加秒制）、10m+3x30s（读秒制）或 10m+25/5m（加拿大读秒）

setting_name = { $key ->
    [language] 语言
    [name] 你的名字
    [theme] 主题
    [board] 棋盘
    [coordinates] 坐标
    [animation] 动画
    [volume] 音量
    [text-size] 字号
    [confirm-moves] 落子确认
    [engine] 外部引擎
    [network] 神经网络
    [game-opponent] 对手
    [game-side] 你执
    [game-size] 棋盘
    [game-rules] 规则
    [game-komi] 贴目
    [game-handicap] 让子
    [game-placement] 让子位置
    [game-clock] 计时
   *[other] { $key }
    }
setting_value = { $word ->
    [system] 跟随系统
    [dark] 深色
    [light] 浅色
    [kaya] 榧木
    [maple] 枫木
    [cherry] 樱桃木
    [seaside] 海滩
    [contrast] 高对比度
    [on] 开
    [off] 关
    [none] 无
    [fast] 快
    [normal] 正常
    [slow] 慢
    [small] 小
    [medium] 中
    [large] 大
    [human] 真人
    [friend] 朋友（通过链接）
    [black] 黑棋
    [white] 白棋
    [basic] 基础
    [chinese] 中国
    [japanese] 日本
    [korean] 韩国
    [aga] AGA
    [new-zealand] 新西兰
    [capture] 吃子棋
    [usual] 按规则
    [fixed] 摆在星位
    [free] 自由摆放
   *[other] { $word }
    }
bad_setting = { $name }：请输入 { $allowed }
bad_setting_on_line = 第 { $line } 行：{ $key } 的取值应为 { $allowed }；已改用默认值
no_setting_on_line = 第 { $line } 行：不是 UTF-8 编码的“key = value”，已跳过
settings_not_kept = 设置未保存。{ $trouble }

tab_play = 对弈
tab_replay = 打谱
tab_learn = 学棋
tab_games = 棋谱库
tab_new_game = 新对局
tab_settings = 设置
course_begin = 开始学习
course_continue = 继续
play_capture_go = 下吃子棋
play_a_game = 和电脑下
offer_lessons = 课程
lesson_next = 下一步
lesson_skip = 跳过
lesson_contents = 全部课程
lesson_retry = 再试一次
lesson_back = 上一步
offer_review = 复盘
offer_analyse = 分析
offer_play_from_here = 从这里下
offer_start = 开始对局
offer_play_on = 接着下
offer_accept_count = 确认结果
offer_rematch = 再来一局
offer_pause = 暂停
offer_unpause = 恢复计时
offer_hint = 提示
offer_draw = 同意和棋
offer_undo = 悔棋
offer_resign = 认输
offer_delete = 删除
offer_resume = 继续对局
offer_pass = 停一手
offer_next_game = 下一局
setting_level = { $title }（{ $rank }）
offer_undelete = 恢复

home_learn_new = 还不会下围棋？15 分钟就能入门。
home_learn_more = 接着上课，再做几道题。
home_play = 对弈
home_resume = 继续
home_replay = 打谱
home_replay_detail = 看自己的对局，或任何棋谱文件。
next_game_together = 两人用这张棋盘对弈
next_game_against = { side }，对手：{ $opponent }
level_title = { $level ->
    [1] 入门
    [2] 休闲
    [3] 稳健
    [4] 强手
   *[5] 高手
    }

resign_question = { side }要认输吗？
resign_own_question = 这盘棋要认输吗？
resign_warning = { side }将获胜，对局到此结束。
loose_ends_question = 棋还没有下完
accept_anyway = 仍然确认
save_over_question = 要覆盖原文件吗？
save_over_warning = { $games ->
    [1] { $path } 的全部内容都将被这盘棋替换。
   *[other] { $path } 中的这盘棋将改成现在的样子，其他对局不变。
    }
abandon_question = 这盘棋尚未保存
abandon_warning = 现在离开，未保存的着手就会丢失。
abandon = 离开
saved_to = 整盘棋已保存到 { $path }
study_kept = 你的修改会自动保存到棋谱库。
study_copied = 修改后的副本已存入棋谱库，原文件不变。
overwrite = 替换
no_hint = 只有在对局中轮到你时，才能要提示。
refused_unsaved = 对局尚未保存，所以没有关闭
other_screen = 这项操作属于另一个界面
unknown_lesson = 没有“{ $name }”这一课
rules_name = { $rules ->
    [basic] 基础规则
    [capture] 吃子棋
    [japanese] 日本规则
    [korean] 韩国规则
    [aga] AGA 规则
    [new-zealand] 新西兰规则
   *[chinese] 中国规则
    }
territory_count = 数目法
tally_prisoners = 俘子
prisoners_fill_in = 提子和死子都是俘子，每颗填回本方的空里，减掉一目。棋盘上的棋子不计分。
seki_eyes = 双活中的眼不算任何一方的目：{ $points }。
forced_connections = 收完单官后必须粘上的假眼不算目：{ $points }。
rules_not_given = 棋谱没有注明规则，所以按中国规则计算。
rules_not_known = 无法识别规则“{ $words }”，所以按中国规则计算。
count_differs = 算出的结果是 { $counted }，棋谱记载的是 { $recorded }。
differs_by_rules = 按{ rules_name }计算，正是这个结果。
differs_by_komi = 棋谱没有注明贴目，如果贴 { $komi } 目就对得上。
differs_unfinished = 棋还没有下完：棋谱可能漏记了最后几手。
differs_by_a_move = 最后在自己空里补棋会损一两目，而棋谱常常不记这样的着手。
differs_by_dead_stones = 对局者可能对死子另有认定，也可能数错了。
not_counted = 本局以 { $recorded } 结束，没有数棋。
void_offered_advice = 这样可能永远循环下去。可以同意本局无胜负，也可以接着下。
offer_void = 同意无胜负
gives_up = { side }填掉了自己棋子的最后一口气
gives_up_reason = 本局的规则允许这样下。这些棋子被提掉。
no_move_here = 这里没有可以修改的着手
no_variation = 这个变化不能再往那个方向移动
corrected = 棋谱已更正
corrected_cleanly = 后面的着手都已保留，提掉的子也不变。
corrected_capture = 第 { $number } 手提掉的子和原来不同了。
corrected_broken = 第 { $number } 手不再合乎规则：那个点已经有子，或者没有气。
correct_replace = 替换…
correct_insert = 在后面插入…
correct_remove = 去掉
correct_promote = 设为主线
correct_up = 上移
correct_down = 下移
correct_rotate = 旋转
correct_mirror = 镜像
correct_swap = 黑白互换
correct_move = 这一手（保留后续着手）
correct_variation = 这个变化
correct_game = 整盘棋
choose_replacement = 请选择第 { $number } 手的正确位置。
choose_insertion = 请选择漏记的第 { $number } 手的位置。{ turn_of }
too_many_pages = 一份 PDF 最多 { $most } 页：请增加每谱的手数，或只选对局的一部分
font_not_embedded = 系统中有一种字体无法嵌入 PDF
exported_to = { exported }
unknown_setting_on_line = 第 { $line } 行：没有“{ $key }”这项设置，已跳过此行
similar_setting = 你要写的是 { $key } 吗？
more_troubles = 另有 { $count } 条警告
not_for_recording = { $path }：对局只能继续记录到 .weiqi 文件。其他格式请用 export。
undone_together = 已撤回第 { $first } 手和第 { $last } 手
many_stones = { $points } 一带的 { $count } 颗子
count_disputed = 电脑不认可这个结果
count_disputed_advice = 它对这些棋子有异议：{ $stones }。请改回原来的标记，或者下出来看看。
objection_alive = 它认为这些是活子：{ $stones }。
objection_dead = 它认为这些是死子：{ $stones }。
objection_play_on = 请改回原来的标记，或者接着下，见个分晓。
objection_prove = 请改回原来的标记，或者用实战验证，这样不会损目。
objection_proved = 这里已经验证过了，请改回原来的标记。
offer_prove = 实战验证
proof_title = 实战验证：轮到{ side }
proof_advice = 有争议的棋子：{ $stones }。被提掉就是死子。双方各停一手后验证结束，再按原来的局面计算胜负。
proof_over = 验证结束
proved_dead = 死子：{ $stones }。
proved_alive = 活子：{ $stones }。
proved_advice = 棋盘已恢复成原来的局面。
nothing_open = 边界都已封好
nothing_open_advice = 按本局的规则，在对局中动手提死子会损目。请改用实战验证来判定死活，这样不会损目。
nothing_to_prove = 没有需要验证的棋
nothing_to_prove_advice = 实战验证用于采用数目法的规则。请先修改你有异议的那串棋的标记。
resume_question = 双方都想接着下吗？
resume_warning = 边界都已封好，在自己的空里每下一子都会损一目。要判定哪些是死子，请改选“实战验证”。
set_aside = 损坏的进度文件已另存为 { $path }。请修复后放回原处，或将它删除。
progress_not_read = 无法读取进度。{ $trouble }
not_written = 尚未保存，每十秒会重试一次：{ $trouble }
file_damaged = 文件已损坏（{ $detail }）
too_many_learners = 学员文件已有 { $count } 个，达到了上限；请在“班级”里移除一些
already_served = 另一个 weiqi serve 正在使用这个文件夹。请先关闭它，或给这一个另设 WEIQI_HOME
earlier_study = 你以前研究过这个文件，所以打开的是你的研究。
trying_variation = 你正在试下变化
trying_variation_advice = 原对局不会改变。
home_learn = 学棋
no_answer = 还没有输入内容
no_rank = 棋力应为 30k 到 1k，或 1d 到 9d
moving_title = 随身带走
moving_advice = 一个文件就能装下你的对局、进度和设置。在另一台设备的 Weiqi 中打开它，即可继续。
offer_export_everything = 全部导出
imported = 已导入。新增或更新的对局：{ $games }。有新进度的学习者：{ $learners }。
imported_nothing = 该文件中的内容这里都已经有了。
not_a_bundle = 这不是 Weiqi 导出的文件
ask = 提问…
ask_title = 向电脑提问
ask_of_position = 当前局面
ask_group = 这块棋活了吗？
ask_region = 只分析局部
ask_whole_board = 分析全盘
ask_previous_mistake = 上一个失误
ask_next_mistake = 下一个失误
ask_whose = 看谁的失误
ask_both_sides = 双方
ask_why = 演示原因
ask_first = { side }先
showing_punishment = 这手棋之后的变化
showing_better = 更好的下法
choose_group = 请选这块棋里的一颗子。
choose_region = 请选一个角或一条边。
no_mistake = 复盘还没有指出失误
nothing_to_show = 这里没有可演示的变化：请转到一个失误，或询问一块棋的死活
life_alive = 这块棋是活的，对方先下也杀不掉。
life_seki = 这块棋是双活：谁去紧公气，谁就被吃。
life_dead = 这块棋是死的，自己先下也活不了。
life_ko = 这块棋的死活取决于打劫。
life_unsettled = 这块棋的死活要看谁先下。
life_unsure = 电脑拿不准这块棋的死活。
life_moves = 自己先下在 { $lives }，对方先下在 { $kills }。
answer_missing = 电脑会下在 { $point }，而你标为正确的变化都不是从那里开始的。请看看这手是否也成立。
areas_total = 地盘（连棋子）：黑 { $black }，白 { $white }。
mistake_lost_lead = 形势在这里逆转了。
mistake_repeated = 同一个问题另外还漏看了 { $times } 次。
mistake_sequence = 第 { $first } 到 { $last } 手这一串共亏了大约 { $cost } 目，这是其中最差的一手。
unpacks_too_large = 解压后超过 { $megabytes } MB 的上限
archive_has_no_games = 压缩包里没有棋谱文件
offer_import_all = 全部导入
import_running = 正在导入……已处理 { $games } 局。
import_done = 已导入 { $added } 局，{ $known } 局原本就有。
offer_survey = 我的失误
survey_title = 你常犯的错误
survey_reading = 正在读取棋谱……
survey_advice = 请选择你的名字。电脑会复盘你的所有对局，并总结你的失误。
survey_who = 哪位棋手是你？
survey_nobody = 这里还没有写明棋手的完整对局。请先下一局，或打开一些棋谱。
survey_games = { $games } 局
survey_is_me = 这是我 · { $games } 局
survey_reviewed = 已复盘 { $done } 局，共 { $all } 局。
survey_worst = 损失最大的是“{ $kind }”：每局 { $points } 目。
survey_goes_on = 每局复盘都会保存，可以随时停下，以后继续。
survey_making_problems = 正在把最严重的失误做成习题……
survey_problems = 已有 { $problems } 个失误加入练习。
survey_summary = 总结
survey_players = 我是谁？
survey_pause = 停止
survey_resume = 继续
survey_kind = 失误类型
survey_stage = 阶段
survey_times = 次数
survey_loss_a_game = 每局损失目数
survey_trend = 早期 → 近期
survey_examples = 例子
survey_examples_advice = 损失最大的排在前面。打开一个，看看错在哪里。
search_question = 别的对局在这里怎么下？
search_region = 在角上或边上
search_board = 在全盘
search_found = “{ $source }”中有 { $games } 局出现过这个局面。
search_move = { side } { $point }：{ $games } 局，胜率 { $won }%
search_list = 列出对局
search_end = 结束搜索
search_listed = 这些对局都会从该局面打开。
search_list_all = 全部对局
column_games = 局数
column_won = 胜率
