### Model-translated from English. Corrections from players are welcome.

help_weiqi = Weiqi：学围棋、下围棋、打谱
help_usage = 用法
help_commands = 命令
help_options = 选项
help_arguments = 参数
help_examples = 示例
help_help = 显示本帮助
help_version = 显示版本
help_lang = 语言，如 en、ru、zh、ja 或 ko；默认跟随系统
help_ui = 界面：window、terminal，或供读屏软件和脚本使用的 plain
examples_weiqi =
    weiqi                    打开窗口
    weiqi learn              学习课程
    weiqi play --size 13     立即开始一局
    weiqi resume             继续上一盘没下完的棋
    weiqi game.sgf           打谱
help_home = 每盘棋都会自动记录。可用 WEIQI_HOME 更改保存的文件夹。

help_play = 开始新对局
help_size = 棋盘：2 到 25 路，或 9x13 这样的长方形；默认 9 路
help_rules = basic（劫不能马上提回，不贴目；默认）、chinese、japanese、korean、aga、new-zealand 或 capture（先提子者胜）
help_score_rules = 不用文件里的规则，改按此规则计算：basic、chinese、japanese、korean、aga 或 new-zealand
help_komi = 贴给白方的目数，取代规则的规定
help_handicap = 开局时黑方先摆的子数
help_free_handicap = 由黑方自选让子的位置
help_player = { side }由谁来下：human、friend（通过链接加入）、level1 到 level5、30k 到 9d 的棋力，或 gtp:COMMAND
help_name = { side }的名字
help_record = 记录到这个新文件，而不是棋谱库
help_seed = 配合 --playouts 和 --threads 1，相同的随机种子会下出相同的对局
examples_play =
    weiqi play --size 19 --rules chinese --black-name Ann --white-name Bo
    weiqi play --handicap 3 --record lesson.weiqi
    echo d4 | weiqi play --ui plain

help_resume = 继续一盘已记录的对局
help_resume_file = 对局记录；默认为上一盘没下完的棋
examples_resume =
    weiqi resume
    weiqi resume lesson.weiqi --ui terminal

help_replay = 打谱
help_file = 对局记录，或 SGF、GIB、NGF、UGF 棋谱
help_game = 选棋谱集里的这一局，而不是第一局
help_move = 这一手之后的局面；0 表示开局
examples_replay =
    weiqi replay lesson.weiqi
    weiqi replay lesson.weiqi --move 40 --ui plain

help_show = 显示一盘棋的局面和对局信息
help_files = 对局记录，或 SGF、GIB、NGF、UGF 棋谱，可以有多个
help_json = 每个文件输出一行，每行一个 JSON 对象
examples_show =
    weiqi show lesson.weiqi --move 40
    weiqi show --json *.sgf
game_of = { $path }，第 { $game }/{ $games } 局

help_score = 计算最终局面的胜负
help_dead = 每串死子各写一颗，如 A3,J2，或写 none；默认采用棋谱中双方认可的死子，没有则由引擎判断
examples_score =
    weiqi score lesson.weiqi
    weiqi score game.sgf --rules japanese
    weiqi score final.sgf --dead A3,J2 --json

help_games = 列出已记录的对局，最新的在前
help_words = 只列出名字、日期、赛事或结果中包含所有这些词的对局
help_in = 改为列出这个文件或文件夹里的对局
help_boards = 画出每盘棋的最终局面
help_games_json = 每盘棋输出一个 JSON 对象
examples_games =
    weiqi games
    weiqi games ann unfinished --boards
    weiqi games shusaku 1846 --in collection.sgf
no_games = 还没有对局记录。用 weiqi play 开始一局
no_games_found = 没有找到对局
unfinished_game = 有一盘棋还没下完（{ $game }）。用 weiqi resume 继续最近的一盘

help_convert = 把棋谱转成 SGF、对局记录、图片、动画或 PDF
help_output = 新文件；格式由 .sgf、.weiqi、.svg、.png、.gif 或 .pdf 决定
help_convert_game = 只取棋谱集里的这一局；除 SGF 外的格式都需要指定
help_convert_move = 只取主线，到这一手为止
help_moves = 像棋书那样在图中标出这些手数，或只把这几手做成动画
help_crop = 只显示棋盘的一部分：auto、top-left、top-right、bottom-left、bottom-right 或 A1-K10
help_black_and_white = 用黑白两色绘制，便于打印
help_force = 如果 OUT 已存在，就替换它
only_for_pictures = --moves、--crop 和 --black-and-white 只用于图片，不用于 .sgf 或 .weiqi
help_moves_per_diagram = PDF 中每谱标出多少手 [默认：50]
only_for_pdf = --moves-per-diagram 只用于 .pdf
moves_not_for_pdf = PDF 会标出每一手。请用 --moves-per-diagram，或用 --move 指定到哪一手为止
move_or_moves = --move 和 --moves 只能用一个
examples_convert =
    weiqi convert tygem.gib tygem.sgf --force
    weiqi convert collection.sgf third.weiqi --game 3
    weiqi convert game.sgf opening.svg --moves 1-50 --black-and-white
    weiqi convert problem.sgf problem.png --move 0 --crop auto
    weiqi convert lesson.weiqi lesson.gif
    weiqi convert game.sgf game.pdf --moves-per-diagram 30
game_in = { $path }，第 { $game } 局
needs_force = { $path }：文件已存在。加上 --force 即可替换

usage_invalid_value = “{ $value }”不是 { $option } 的有效值。{ $reason }
usage_missing_value = { $option } 需要一个值
usage_unknown_argument = “{ $word }”不是此命令的参数
usage_unknown_command = “{ $word }”既不是命令，也不是文件
usage_missing_argument = 必须提供 { $arguments }
usage_repeated = { $option } 重复了
usage_suggestion = 你要输入的是 { $word } 吗？
usage_see_help = 用 --help 查看命令及其选项。
expected_size = 棋盘横竖都应在 { $least } 到 { $most } 路之间，如 9 或 9x13
expected_one_of = 可选的值：{ $choices }
expected_whole_number = 需要一个不小于 { $least } 的整数
expected_points = 请用英文逗号分隔坐标，如 A3,J2，或写 none
expected_moves = 请给出起止手数，如 1-50
expected_crop = 请给出 auto、top-left、top-right、bottom-left、bottom-right，或两个对角，如 A1-K10
expected_handicap = 固定位置可让 0 到 9 子，加上 --free-handicap 可让更多

no_display = 没有图形显示环境，已改用终端。
no_window = 没有图形显示环境，无法打开窗口。请试试 --ui terminal。
built_without_window = 这个版本不带窗口界面。
window_failed = 窗口出错：{ $cause }。显示过的每一手都已记录。要不用窗口继续，请加上 --ui terminal。
output_failed = 读取或输出失败：{ $cause }
warning_in = { $path }：警告：{ $text }

help_seconds = 内置引擎每手最多思考的秒数 [难度 5 时默认：2]
help_playouts = 搜索时每手最多让网络评估的局面数
help_network = KataGo 格式的神经网络，用于难度 5、提示、复盘和数棋
help_threads = 思考时使用的线程数 [难度 5 时默认：全部核心]
expected_seconds = 需要一个大于 0 的秒数，如 0.5
expected_threads = 需要一个 1 到 { $most } 之间的整数
help_gtp = 通过围棋文本协议（GTP），作为 Sabaki、GoGui 等程序的引擎运行
help_gtp_rules = basic、chinese、japanese、korean、aga、new-zealand 或 capture [默认：chinese]
help_level = 1 到 5 [默认：5]
examples_gtp =
    weiqi gtp --seconds 5
    weiqi gtp --level 3
help_match = 让两个电脑棋手连下多局，默认采用中国规则
help_match_games = 对局数；每局之后交换黑白 [默认：10]
examples_match =
    weiqi match --games 20 --black level3 --white level2
    weiqi match --black level5 --seconds 1 --white "gtp:gnugo --mode gtp --chinese-rules --positional-superko"
match_needs_computers = 比赛要求 --black 和 --white 都是电脑棋手，且不能用 --free-handicap
match_game = 第 { $game } 局：{ $black } – { $white } · { $result } · { $path }
match_total = { $player } 在 { $games } 局中胜 { $wins } 局：{ $rate }%（95% 置信区间：{ $low }% 到 { $high }%）
help_review = 显示整盘棋的形势变化，以及亏得最多的几手
help_engine = 用 KataGo 代替内置引擎来评判
help_review_json = 把领先目数和亏得最多的几手输出为一个 JSON 对象
help_review_out = 同时把棋谱写入 .sgf 或 .weiqi 文件，更好的下法作为变化附上
help_review_force = 如果 --out 的文件已存在，就替换它
review_out_format = { $path }：复盘结果只能写入 .sgf 或 .weiqi 文件
review_out_collection = { $path } 里还有其他对局，覆盖后会丢失：请给 --out 换个文件名
examples_review =
    weiqi review game.sgf
    weiqi review game.sgf --network net.bin.gz --out reviewed.sgf
    weiqi review game.sgf --seconds 2 --engine "gtp:katago gtp -model net.bin.gz -config gtp.cfg"

help_learn = 学习课程、做题，或打开老师的题目文件
help_lesson = 某一课的编号或名称、practice、missed，或 SGF 文件；默认为下一课
help_list = 列出课程和进度
help_learner = 使用谁的进度；默认为上次学习的人
examples_learn =
    weiqi learn
    weiqi learn ko --learner Ann
    weiqi learn problems.sgf
no_such_lesson = 没有名为“{ $word }”的课程或文件。课程编号从 1 到 { $lessons }：可用 weiqi learn --list 查看
nothing_missed = 没有要复习的错题
course_offered = 还不会下围棋？输入 learn，15 分钟就能入门
help_coach = 教练的提醒和点评；和电脑下棋时默认开启

help_clock = 每方用时：{ clock_forms }
expected_clock = 计时的写法是 { clock_forms }

resume_advice = { plain_resume_advice }

help_completions = 输出用于在 shell 中补全 Weiqi 命令的脚本
help_shell = bash、zsh、fish、powershell 或 elvish
examples_completions = weiqi completions bash > ~/.local/share/bash-completion/completions/weiqi
help_manual = 输出供 man 使用的手册页
examples_manual = weiqi manual | man -l -
manual_name = 名称
manual_summary = 学围棋、下围棋、打谱
manual_description =
    不带命令运行时，Weiqi 会打开窗口，备好棋盘和对手；没有图形显示环境时则使用终端。指定文件时，会打开它来打谱。每盘棋都会自动记录，程序崩溃后也能继续。
    如果你从没下过围棋，请从 weiqi learn 开始。手册的其余部分在 Weiqi 安装目录下的 share/doc/weiqi 中。
manual_status_heading = 退出状态
manual_status = 0 表示完成（无论有无警告）；1 表示文件、引擎或窗口出错；2 表示用法错误。
manual_environment_heading = 环境变量
manual_environment =
    WEIQI_HOME 取代系统默认的文件夹，用来存放棋谱、进度和设置。
    WEIQI_ENGINE_TIMEOUT 是等待外部引擎的秒数。
    NO_COLOR 关闭终端中的颜色。
no_driver = Vulkan 和 OpenGL 都不可用，已改用终端。
window_needs_driver = 窗口需要 Vulkan 或 OpenGL，但两者都不可用。请试试 --ui terminal。

help_serve = 通过浏览器提供对局和课程，供棋社或班级使用
examples_serve =
    weiqi serve --listen 0.0.0.0
    weiqi serve --public-url https://go.example.org/
help_listen = 供浏览器访问的地址：0.0.0.0 面向局域网，127.0.0.1 仅限这台电脑
help_port = 供浏览器访问的端口；0 表示自动选择空闲端口
help_public_url = 经过代理或隧道时，链接的开头部分
expected_address = 需要一个 IP 地址，如 0.0.0.0；端口请用 --port 指定
expected_port = 需要一个 0 到 65535 之间的端口
expected_url = 需要一个网址，如 https://go.example.org/
serving = 第一个链接是大厅，给所有人用。第二个是你专用的，能看到每一盘棋。按 Ctrl+C 关闭服务器，再次启动后对局可以继续。

help_even = 根据你的战绩选择电脑的棋力和让子数
help_guess = 猜轮到的一方怎么下；每次都有评分
help_rank = 以 30k 到 9d 之间的棋力对弈（棋力为估计值）
help_progress = 显示估计棋力和完成情况
help_practise = 练十分钟：自己的实战失误、错题和新题
examples_practise =
    weiqi practise
    weiqi practise --learner Ann
help_worksheet = 把题目制成 PDF 练习卷，附答案页
help_worksheet_output = 要写入的 PDF 文件
help_worksheet_range = 只取这些题
examples_worksheet =
    weiqi worksheet week1.sgf week1.pdf
    weiqi worksheet life life.pdf --problems 1-12
no_such_problems = 题号从 1 到 { $count }
help_homework = 给这台电脑上和棋社里的所有学员布置题目，或列出作业
help_homework_remove = 撤回这个名称的作业
examples_homework =
    weiqi homework week1.sgf
    weiqi homework --remove week1
homework_line = { $name }：{ $count } 题
no_homework = 没有布置作业
help_class = 显示每个人的完成情况，以及哪些题做错了
help_class_csv = 输出为 CSV，每道题一列
examples_class =
    weiqi class
    weiqi class --csv > class.csv
serving_privately = 只有这台电脑能打开这些链接。要用其他设备，请先联网，再加上 --listen 0.0.0.0。
homework_replaced_here = 已替换作业“{ $name }”。没有变动的题目，成绩会保留；用 --restore 可以恢复之前的版本。
help_homework_restore = 把这份作业恢复成替换或撤回之前的样子
help_homework_file = SGF 题目文件，或存放这类文件的文件夹
help_worksheet_source = SGF 题目文件或其文件夹，也可以是题集的名称或编号
help_class_rename = 给学员改名
help_class_merge = 把一位学员的记录合并到另一位的记录里
help_class_remove = 把学员的记录移到回收站
help_class_unclaim = 退还学员凭名字认领的旧记录
help_export = 把你的对局、进度和设置写入一个文件
help_export_file = 要创建的文件
help_import = 把棋谱或其他设备导出的内容加入棋谱库
help_import_file = 棋谱文件、文件夹、压缩包或导出文件
solution_move = { side }下在 { $answer }。
solution_line = 最佳变化：{ $line }。
solution_also = 这些下法看来也一样好：{ $points }。
help_solve = 解答一道题
examples_solve =
    weiqi solve problem.sgf
    weiqi solve game.sgf --move 80 --seconds 20 --json
help_search = 查找出现过某个局面的对局及其下一手
help_search_in = 在这个文件、文件夹或压缩包中查找，而不是棋谱库
help_search_list = 同时列出对局
examples_search =
    weiqi search game.sgf --move 6 --in pro.sgf.xz
    weiqi search joseki.sgf --crop top-right --in games --list
help_review_player = 复盘这位棋手的所有对局，总结失误，并把最严重的加入练习
review_needs_player = { $path } 是文件夹：请用 --player 名字 指明要复盘谁的对局
review_no_players = { $path } 中没有写明棋手且不少于十手的对局
review_no_such_player = { $path } 中没有“{ $name }”的对局。最常见的棋手是 { $names }
