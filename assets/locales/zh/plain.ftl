### Model-translated from English. Corrections from players are welcome.

plain_recording = 正在记录到 { $path }
plain_saved = 对局已保存到 { $path }
plain_save_advice = 对局继续；要把整盘棋存到别处，请输入 save FILE。
plain_handicap_stone = 让子摆在 { $point }。
plain_handicap_removed = 已撤回 { $point } 的让子。
plain_captured = 提掉：{ $stones }。
plain_marked_dead = 标为死子：{ $stones }。
plain_marked_alive = 标为活子：{ $stones }。
plain_captures = 黑方（X）提子：{ $black } · 白方（O）提子：{ $white }
plain_dead = 死子：{ $stones }
plain_result = 结果：{ $result }
plain_recorded_result = 棋谱记载的结果：{ $result }
plain_resume_advice = 要继续这盘棋，请运行：{ $command }
plain_end_of_replay = 已经是最后一手了。

plain_unknown = “{ $line }”既不是坐标，也不是命令。输入 help 查看命令。
plain_cyrillic = “{ $line }”含有西里尔字母。请切换到英文键盘后重新输入。
plain_needs_point = 请指定 A1 到 { $last } 之间的一颗棋子，如：{ $word } a1
plain_no_such_point = “{ $word }”不是棋盘上的点。坐标从 A1 到 { $last }，没有 I 列。
plain_needs_number = 请指定手数，如：go 12
plain_needs_file = 请指定一个新文件，如：save game.weiqi
plain_needs_export = 请指定一个新的 .sgf、.pdf、.png、.svg 或 .gif 文件，如：export game.pdf
plain_needs_comment = 请连同内容一起输入，如：comment 好棋。输入 uncomment 可清除解说。
plain_needs_size = 请指定棋盘大小，如：study 19
plain_edited = 棋谱已修改。
plain_deleted = { deleted_branch }
plain_areas = 预计黑方的地盘为 { $black } 个点，白方为 { $white } 个点。
plain_areas_key = 空点中，b 多半归黑方，w 多半归白方。x 和 o 多半是死子。
review_running = 正在复盘：{ $done }/{ $total }
plain_only_in_replay = 这个命令用于打谱。输入 replay 开始打谱。
plain_only_in_play = 现在是打谱。请输入 next、back 或 go N。

plain_prompt_play = 请输入坐标（如 b2），或 pass、undo、hint、resign、board、help。
plain_prompt_draw = 输入 draw 表示同意，或输入{ side }的下一手。
plain_prompt_count = 输入 dead 坐标 或 alive 坐标，再输入 accept；或输入 resume 接着下。
plain_prompt_over = 请输入 replay、rematch 或 quit。
plain_prompt_replay = 请输入 next、back、go N、要试下的坐标、review、board、help 或 quit。
plain_help_replay =
    next         下一手
    back         上一手
    go 12        第 12 手之后的局面
    start, end   最初的局面、最后的局面
    up, down     上一个变化、下一个变化
    board        显示棋盘：X 是黑子，O 是白子，x 和 o 是死子
    play         返回对局
    quit         退出
plain_help_study =
    d4, pass     试下一手；undo 撤销修改，redo 重做
    review       形势和亏得最多的几手；review again 重新评判
    mistake      下一个失误；why 给出变化；mistakes black 只看黑方
    status d4    这块棋活了吗？first black 给出变化
    search d4    别的对局在这个角怎么下；search：全盘；found
    survey       你常犯的错误；me 名字：你是谁；import 文件
    analyse      当前最好的几手，以及领先目数和后续变化
    areas        形势判断：每个点多半归谁
    comment TEXT 给这手棋加一行解说；uncomment 清除解说
    replace d4   更正这一手，保留后续着手
    insert d4    在这一手之后补上漏记的一手；remove 去掉一手
    delete       删除这一手及后续着手
    main         把这个变化设为主线；raise 和 lower 调整顺序
    rotate       旋转整盘棋；还有 mirror、flip 和 swap（黑白互换）
    black d4     摆一颗子；还有 white d4，turn 则换对方下
    triangle d4  标记一个点；还有 square、circle、cross、letter、number
    right, wrong 标记这个变化的对错；problem 新建一题，try 试做
    guess        从这里开始猜棋，每手按亏的目数评分
    export FILE  把棋谱导出为 .sgf、.pdf、.png、.svg 或 .gif
    save FILE    记录到新文件；overwrite 覆盖打开的文件
    study 19     在空棋盘上摆棋；play here 从当前局面开始对局

plain_graph = 每手之后的估计目差（含贴目）：
review_mistakes = 亏得最多的几手：

plain_offer_undo = 输入 undo 可以悔棋。
plain_liberties = 这串棋：{ $chain }。气（{ $count } 口）：{ $liberties }。
plain_no_stone = { no_stone }。
plain_coach = 教练：{ $switches }。
plain_coach_usage = 请输入 coach on 或 coach off；只关一项，可输入 coach atari off 或 coach remarks off。
plain_next_game = 下一局可以试试：{ $game }。输入 next 开始。
plain_only_in_game = 这个命令用于对局。输入 play 进入对局。
plain_only_in_lesson = 这个命令用于课程。输入 learn 打开一课。
plain_no_such_lesson = 没有“{ $line }”这一课。输入 list 查看各课的编号和名称。
plain_no_such_step = 这一课只有第 1 到 { $steps } 步。
plain_first_step = 已经是第一步了。
plain_lesson_done = 已完成
plain_lesson_missed = { $missed } 题待复习
plain_triangles = 三角标记：{ $points }。
plain_circles = 画圈的点：{ $points }。
plain_squares = 方块标记：{ $points }。
plain_crosses = 叉号标记：{ $points }。
plain_label = 标记“{ $label }”在 { $point }。
plain_prompt_answer = 你执{ $color ->
    [black] 黑（X）
   *[white] 白（O）
    }。请输入坐标（如 b2），或 pass、hint、next、help。
plain_prompt_pointing = 每行输入一个坐标（如 b2），或输入 hint、next、help。
plain_prompt_wrong = 还不对。请输入 retry，或另一个坐标。
plain_prompt_solved = 做对了。请输入 next。
plain_prompt_invited = 做对了。输入 play 去下这盘棋，或输入 next 继续。
plain_prompt_course = 输入 learn 继续学习，learn N 任选一课，play 下棋，或 quit 退出。

plain_clocks = 剩余时间：黑方 { $black }，白方 { $white }。
plain_no_clock = { no_clock }。

terminal_quit = 退出
terminal_autoplay = 播放
terminal_more = ↓ 按 Page Down 看更多
terminal_engine_starting = 引擎正在启动。按 Esc 取消。
terminal_loose_ends_question = 标有 ? 的点不算任何一方的。按 Enter 仍然确认。
terminal_no_games = 还没有对局记录
terminal_type_point = 用方向键和 Enter、点击，或输入坐标（如 d4）。Tab 选按钮。
terminal_type_replay = ←→ 前后，↑↓ 变化，Space 播放。d4 试下。? 列出命令。
terminal_type_search = 输入文字搜索。↑↓ 选择，Enter 打谱。
terminal_type_list = ↑↓ 选一行。Tab 选按钮。
terminal_found = 棋谱：{ $found }/{ $total }
move_of = 第 { $number }/{ $last } 手
terminal_variations = 下一手：{ $moves }
terminal_too_small = 此界面需要 { $least } 的终端，当前为 { $actual }。请调大终端，或按 Ctrl+C 退出。

    可输入的命令：pass, undo, hint, resign, pause, draw, dead d4,
    alive d4, accept, resume, liberties d4, coach on, coach off, next, back,
    go 12, retry, learn 5, rematch, review, areas, study 19, export FILE,
    save FILE, invite, links, say TEXT, practise, progress, even, class,
    print FILE, homework, withdraw, quit。打谱时，输入 ? 可列出更多。

    没有颜色时，X 是黑子，O 是白子；x 和 o 是死子，b 和 w 是围住的点。
    (X) 是最后一手，[ ] 是选中的点。
    符号：* 是提示，! 是有危险的棋，? 是归属未定的点。
terminal_help_replay =
    ←→ ↑↓ Space  前后、变化、播放；也可用 Home、End 或 go 12
    Tab, Enter   选择按钮并按下；Page Up 和 Page Down 滚动
plain_unsaved = 这盘棋尚未保存，所以没有关闭。输入 save FILE 把它存到别处，或结束输入以放弃它。
terminal_unsaved_question = 这盘棋尚未保存。按 Enter 仍然离开。要保留它，请按 Esc，再输入 save FILE。
terminal_question = { $question } 按 Enter 确定，按其他键取消。

plain_prompt_proposal = 请输入 yes 或 no。
plain_needs_words = 请在 say 后面输入要说的话，如：say 多谢指教
terminal_links_advice = 按任意键显示棋盘。输入 links 可再看此页，输入 say 你好 即可聊天。
plain_needs_pdf = 请在 print 后面输入文件名，如：print week1.pdf
plain_help_play =
    d4           在 D 列第 4 行落子
    pass         停一手；双方接连停一手后计算胜负
    undo         悔一手棋
    resign       轮到的一方认输
    hint         推荐一手好棋，并说明理由
    liberties d4 显示 D4 那串棋和它的气
    coach off    关教练，on 为开；单项：coach atari off、coach remarks off
    time, pause  查看用时；暂停或恢复计时
    draw         接受和棋提议
    dead d4      数棋时，把 D4 那串棋标为死子
    alive d4     数棋时，把它改回活子
    accept       代表双方确认结果
    resume       退出数棋，接着下
    prove        日本或韩国规则下，用实战验证有争议的棋，不损目
    resume both  这两种规则下，棋盘前的双方都同意时接着下
    learner Ann  把这盘棋记在 Ann 名下
    invite       和朋友开一局；links 可再次显示链接
    yes, no      回应朋友的请求
    say 你好     发送聊天消息
    board        显示棋盘：X 是黑子，O 是白子，x 和 o 是死子
    areas        形势判断：每个点多半归谁
    replay       回看这盘棋；review 则用引擎复盘
    export FILE  导出为 .sgf、.pdf、.png、.svg 或 .gif
    rematch      按同样的条件再来一局
    learn        继续学习课程
    save FILE    从现在起，把整盘棋记录到新文件
    quit         退出；以后可以继续这盘棋
plain_help_lesson =
    d4           在 D 列第 4 行落子，或指出这个点
    pass         停一手
    hint         给出提示；第三次会说出正解
    on           把错误的下法下完
    retry        撤回错误的答案，或重做这一步
    next, back   下一步、上一步，没做对也可以
    go 3         这一课的第 3 步
    board        显示棋盘：X 是黑子，O 是白子
    list         列出课程和你的进度
    learn 5      第 5 课；也可用名称、practice 或 missed
    practise     练十分钟：实战失误、错题和新题
    progress     你的估计棋力；even 按这个棋力开一局
    rank 12k     填写你的棋力
    print FILE   把这些题存为 PDF；homework 把老师的题布置给所有人
    withdraw X   撤回名为 X 的作业
    restore X    恢复被撤回或替换的作业
    learner Ann  把进度记在这个名字下
    class        每个人的完成情况；class FILE 存为 CSV
    play         下一盘棋
    quit         退出；进度会保留
terminal_help =
    方向键, Enter    选点并落子；也可点击，或输入 d4
    Tab, Enter       选择按钮并按下
    Page Up, Down    滚动文字或列表
    F2 到 F7         切换界面；也可输入 play、replay、learn、games、new、
                     settings
    Esc              清空输入行，或返回
    Ctrl+C           退出；对局以后可以继续

    可输入的命令：pass, undo, hint, resign, pause, draw, dead d4,
    alive d4, accept, resume, liberties d4, coach on, coach off, next, back,
    go 12, retry, learn 5, rematch, review, areas, study 19, export FILE,
    save FILE, invite, links, say TEXT, practise, progress, even, class,
    print FILE, homework, withdraw, restore, prove, learner NAME, quit。
    打谱时，输入 ? 可列出更多。

    没有颜色时，X 是黑子，O 是白子；x 和 o 是死子，b 和 w 是围住的点。
    (X) 是最后一手，[ ] 是选中的点。
    符号：* 是提示，! 是有危险的棋，? 是归属未定的点。
plain_prompt_prove = 输入 dead 坐标 或 alive 坐标，再输入 accept；或输入 prove 用实战验证有争议的棋。
plain_change_learner = 要更改，请输入 learner 名字。
plain_arrow = 有一个箭头从 { $from } 指向 { $to }。
plain_line = 有一条线连接 { $from } 和 { $to }。
plain_dimmed = 淡化显示：{ $points }。
plain_dimmed_but = 除 { $points } 外，其余都淡化显示。
terminal_type_form = ↑↓ 选择一行；用 ←→ 或输入来更改。
plain_needs_import = 请指明要导入的文件、文件夹或压缩包，例如：import games.zip
