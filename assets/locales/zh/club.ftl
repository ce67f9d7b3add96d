### Model-translated from English. Corrections from players are welcome.

rank_kyu = { $number } 级
rank_dan = { $number } 段
rank_about = Weiqi，约 { $rank }
offer_even_game = 势均力敌的一局：{ $game }
even_game = { $rank }{ $stones ->
    [0] { "" }
   *[other] ，让 { $stones } 子
    }
progress_stated = 你填写的棋力约为{ $rank }。之后的对局会修正这个估计。

offer_practise = 练习
offer_practise_now = 现在开始
offer_practise_mistakes = 练习我的失误
practice_preparing = 正在查找你上一盘棋的失误…
nothing_to_practise = 今天没有要复习的题，所有题目你也都做过了
offer_guess = 猜棋
offer_back_to_game = 返回对局
offer_show_move = 看这一手
nothing_to_guess = 这盘棋没有可猜的着手

part_first_course = 入门课程
part_problems = 练习题
part_second_course = 进阶课程
part_collection = 题库
class_not_started = 未开始
class_not_started_list = 还没开始的：{ $names }
homework_empty_problem = 第 { $number } 题没有棋子；请摆上棋子，或删除它
homework_needs_name = 作业需要一个名称
homework_name_taken = “{ $name }”这个名称已被另一份作业用过
homework_mixed_boards = 里面的棋盘大小不同，不能作为一套题来编辑
homework_delete_question = 永久删除“{ $name }”？
homework_delete_warning = 它和以前的版本都无法恢复。想保留的话，请改用撤回。
problems_all = 全部题目
problems_all_detail = 按主题、难度和结果筛选
problems_listed = { $listed ->
    [0] 没有这样的题目。
    *[other] 共 { $listed } 题，每个主题由易到难。
    }
problems_legend = 实心圆是已解出的，圆圈是做错的。
problems_any = 全部
problems_theme = 主题
problems_level = 难度
problems_result = 结果
problems_band = { $weakest }–{ $strongest } 级
problems_standing = { $standing ->
    [new] 未做
    [missed] 做错
    *[solved] 已解
    }
path_here = 你学到这里
path_next = 下一课
part_homework = 作业

offer_progress = 我的进度
progress_own_title = 你的进度
progress_title = 进度：{ $name }
progress_no_games = 和电脑下完一盘棋，少用提示和悔棋，这里就会显示你的估计棋力。
progress_rank = 从对局来看，你大约是 { $rank }。{ $games } 盘棋你赢了 { $wins } 盘。这只是估计：棋社或对弈网站的评定可能不同。
progress_level = 标为 { $rank }的题，你大约能做对一半。
progress_due = { $count ->
    [0] 今天没有要复习的题。
   *[other] 有 { $count } 道题该复习了。
    }
progress_graph = { $count } 盘棋以来你的估计棋力

offer_class = 班级
class_title = 班级情况
class_about = 有 { $count } 位学员在这里学习过。一道题只要答错过或用过提示，就算做错。
class_empty = 还没有人做出题目。不论用这台电脑还是浏览器，每位学员都会按名字显示在这里。
class_learner = 学员
class_lessons = 课程
class_problems = 题目
class_rank = 棋力
class_done = 已完成
class_solved_count = 做对
class_missed_count = 做错过
class_numbers = 第 { $numbers } 题
class_last_seen = 上次练习
class_most_missed = 错得最多
class_missed_by = 做错 / 做过
class_problem = { $set }，第 { $place } 题
class_total = { $set }：做对题数（共 { $count } 题）
class_nameless = 访客
class_visitor = { $name }（浏览器）
class_solved = 做对
class_solved_later = 答错或看提示后做对
class_missed = 做过，未做对
offer_set_homework = 布置为作业
offer_edit = 编辑
offer_open_homework = 试做、打印或撤回
withdraw_question = 撤回“{ $name }”吗？
withdraw = 撤回
homework_set = 已布置为作业。每位学员都能在课程里找到它，用这台电脑或浏览器都可以。
no_line_to_mark = 请先摆出这个变化，再标记它的最后一手
no_own_problems = 请先打开题目文件，或把一份研究当作题目试做
nothing_to_print = 这里没有需要落子作答的步骤，所以没有可打印的内容
not_for_worksheet = 练习卷的文件名应以 .pdf 结尾
worksheet_no_answer = 文件里没有答案。

tool_move = 点击棋盘试下。{ turn_of }
tool_stone = 点击摆上或拿走棋子。{ turn_of }
tool_mark = 点击添加或去掉标记。
tool_turn = 换对方下
tool_delete = 删除分支
tool_undo = 撤销
tool_redo = 重做
tool_name = { $tool ->
   *[move] 试下
    [black] 摆黑子
    [white] 摆白子
    [triangle] 三角标记
    [square] 方块标记
    [circle] 圆圈标记
    [cross] 叉号标记
    [letter] 字母标记
    [number] 数字标记
    }
tool_right = 正解
tool_wrong = 失败
tool_new_problem = + 题目
tool_try = 试做
like_warnings = { $first }（同类情况另有 { $count } 处）
game_counts_for = 这盘棋记在 { $name } 名下。
homework_not_read = 这份作业修复或撤回之前，学员不会收到它：{ $trouble }
homework_replaced = 已替换作业“{ $name }”。之前的版本可以恢复。
homework_restored = 作业已恢复。
replace_question = 要替换作业“{ $name }”吗？
replace_warning = 没有变动的题目，成绩会保留。之前的版本可以在“班级”里恢复。
replace_homework = 替换
restore_question = 要恢复“{ $name }”吗？
restore_warning = 学员将重新收到这个版本。如果已布置了较新的版本，两者会互换。
restore = 恢复
withdraw_warning = 学员将不再看到它。你可以在“班级”里恢复它，他们的成绩也会一起恢复。
class_earlier_homework = 可恢复的旧作业
no_such_homework = 没有名为“{ $name }”的作业
nothing_to_restore = 被替换或撤回的作业里没有“{ $name }”
no_problem_files = 这个文件夹里没有棋谱文件
worksheet_too_long = 练习卷会超过 { $pages } 页。请只打印一部分题目，例如加上 --problems 1-60
pupil_rename = 改名
pupil_remove = 移除
pupil_merge = 合并
pupil_undo_claim = 撤销认领
pupil_merge_into = 与谁是同一人
pupil_has_claimed = 这位学员输入了一份旧记录的名字，认领了它。如果那是别人的记录，请撤销认领。
pupil_remove_question = 要把 { $name } 从班级中移除吗？
pupil_remove_warning = 这位学员的记录会移到棋谱库的回收站（trash 文件夹）。
pupil_merge_question = 要把 { $name } 合并到 { $other } 吗？
pupil_merge_warning = 两边的成绩会合在一起，以后共用一份记录。
no_such_pupil = 班级里没有叫“{ $name }”的学员
several_pupils = 有几位学员都叫这个名字。请指定其中一位：{ $names }
name_taken = 名字“{ $name }”是空的，或已被这台电脑上的另一位学员使用
cannot_merge = 只能合并两份不同的记录，而且它们必须都来自浏览器，或都来自这台电脑
nothing_claimed = 这位学员没有认领过旧记录
