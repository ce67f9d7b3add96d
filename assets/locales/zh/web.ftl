### Model-translated from English. Corrections from players are welcome.

web_connecting = 正在连接…
web_offline = 连接已断开，正在重试…如果房主关闭了对局，等房主继续对局后，这里就会恢复。
web_needs_script = Weiqi 需要 JavaScript。请启用后刷新页面。
web_wrong_host = Weiqi 不响应这个主机名或这个页面。请使用它给出的链接。如果经过代理，启动时请加上 --public-url。
web_wrong_link = 这个链接无效
web_wrong_link_advice = 请检查链接是否复制完整，包括 # 后面的全部内容，或者再要一个新链接。
web_refused = 服务器现在无法执行此操作
web_full = 访问人数已满。请过几分钟再刷新页面。
web_too_fast = 此页面发送的消息太多。请刷新后继续。
web_bad_message = 此页面发送的消息过长或无法识别。请刷新后继续。
web_cannot_open = 无法打开对局。对局记录可能已丢失，或正被另一个程序使用：请询问房主。
web_too_many_games = 进行中的对局太多。请过几分钟再试。
web_too_many_of_yours = 你已有 { $count } 盘棋没下完。请先下完一盘，或认输一盘。
web_no_game = 对局未能开始
web_no_longer_open = 那盘棋已有别人加入，或者发起人已离开。请在大厅另选一盘。
web_bad_choice = { $setting }：没有这个选项。

web_welcome = 欢迎来到 Weiqi
web_invited_by = { $name } 邀请你下一盘围棋
web_invited = 有人邀请你下一盘围棋
web_name_advice = 其他棋友会看到你的名字，它也会写进你的棋谱。
web_enter = 进入
web_rename = 不是 { $name }？换个名字
web_seat_taken = 这个座位有人了
web_seat_in_use = { $name } 正在另一个浏览器里使用这个座位。如果是你本人，请先在那边关闭对局，再试一次。
web_seat_left = { $name } 曾在另一个浏览器里入座，现在不在线。如果是你本人，可以在这里继续。
web_take_over = 这是我的座位
web_watch = 观战

web_tab_lobby = 大厅
web_tab_boards = 各台对局
web_usual_komi = 按规则
web_start = 开始
web_your_games = 你的对局
web_open_games = 等待对手
web_no_open_games = 现在没有人在等。开一局吧，别人会在这里看到。
web_join_as = 作为{ side }加入
web_in_progress = 对局中
web_no_boards = 现在没有人在下棋。把大厅的链接分享出去，每盘棋都会显示在这里。
web_finished = 已结束的对局
web_no_finished = 还没有结束的对局。
web_newer = 较新
web_older = 较早
web_moves = { $number ->
    [0] 尚未落子
   *[other] 第 { $number } 手
    }
web_lobby_link = 大厅

web_your_turn = 轮到你了
count_advice = 颜色变淡的是死子。如果标错了，点一下那串棋就能修改。
web_not_saved = 房主无法保存这盘棋
web_not_saved_advice = 你可以接着下。每下一手都会重新尝试保存。
web_invite = 把这个发给你的对手
web_share = 分享
web_copied = 已复制
web_play_here = 落子
web_sound = 声音
web_say = 说点什么

web_board = 棋盘。用方向键移动，按 Enter 落子。
web_dead = 死子
web_last_move = 最后一手
web_point_of = { side }围住的点
web_nobodys = 不属于任何一方
web_filled_in = 已填入俘子
web_marked = 带标记
web_better = 更好的一手
web_symbol = { $symbol ->
    [triangle] 三角
    [square] 方块
    [cross] 叉号
   *[circle] 圆圈
    }

web_download = 下载

web_progress_not_saved = 你的进度目前没有保存
web_download_csv = 下载 CSV
web_no_homework = 还没有布置作业。可以在“出题”里编写。
web_to_print = 可打印的题目
web_problem_count = { $count } 题
web_print = 练习卷
web_print_some = 练习卷：第 { $first }–{ $last } 题
web_homework_name = 作业名称，如“第一周”
web_comment = { $about ->
   *[task] 题目要求，如“黑先活”
    [move] 这一手之后的解说
    }
web_tool_moves = 下棋
web_lines = 变化
web_no_lines = 先摆好棋子，再选“下棋”走出一个变化，并标为正解或失败。
web_unmarked = 尚未标记
web_problem = 第 { $number } 题
web_new_study = 新建一组题
web_earlier_studies = 你的其他题组
web_all_saved = 现在已全部保存。
web_not_read = 棋社有一盘棋无法打开：{ $trouble }
web_someone_joined = 刚刚有别人加入了这盘棋。你可以观战，或另找一盘。
web_this_computer_only = 这个链接只能在这台电脑上使用。要用其他设备，请先联网，再加上 --listen 0.0.0.0 启动服务器。
web_dimmed = 已淡化
web_disputed = 有争议
web_own_link = 你的专用链接
web_own_link_advice = 在另一台设备上打开它，就能在那里继续。请不要给别人：拿到它的人都能使用你的进度。
web_pupils_link = { $name } 的专用链接
web_pupils_link_advice = 任何浏览器打开它，都能使用这位学员的进度，所以请只发给本人。
web_course_advice = 每一步都是边下边学。你的进度会在这个浏览器里记在 { $name } 名下。用“分享”里的链接，可以把进度带到另一台设备。中文由模型翻译，欢迎指正。
web_pupils_name = 学员的名字
web_mark_here = 切换
web_tab_problems = 出题
site_loading = 正在打开 Weiqi…
site_too_old = 此浏览器太旧，无法运行 Weiqi。需要 Chrome 或 Edge 110、Firefox 115、Safari 16.4（iOS 16.4）或更新的版本。
site_restarting = Weiqi 已停止，正在重新启动。显示过的每一手都已保存。
site_description = 学围棋、下围棋、复盘。
site_crashed = 出了点问题
site_crashed_advice = Weiqi 已从记录处继续。原因：{ $cause }
site_import = 导入…
site_more = 更多…
site_not_stored = 浏览器没有在保存
site_not_stored_advice = 它的存储空间已满或已被关闭。请腾出空间，或在关闭此标签页前到设置中全部导出。
site_unpromised = 浏览器没有承诺保留你的对局和进度，而无痕窗口一关闭就会清除它们。请从浏览器菜单安装 Weiqi，或到设置中全部导出。
site_downloading = 正在下载引擎：{ $percent }%
site_no_network = 此设备无法运行引擎。课程、习题、打谱、最温和的对手和双人对局仍可使用，死子需要你自己标记。
site_link = 链接…
site_link_game = 整盘棋
site_link_position = 当前局面（不含后续）
site_link_problem = 作为习题
site_link_advice = 棋谱就在链接里，任何服务器都看不到。
lecture_begin = 给全班看
lecture_stop = 停止展示
lecture_hand_to = 全班都能看到这个棋盘。交给：
lecture_nobody = 还没有学生进来。
lecture_take_back = 正在下。再按一次收回。
lecture_shown = 老师正在展示这个棋盘
lecture_yours = 轮到你来下了！
lecture_held_by = { $name } 正在下
web_edited_elsewhere = 编辑器已在另一个标签页打开
web_edit_here = 在这里编辑
