### Model-translated from English. Corrections from players are welcome.

level_name = Weiqi 难度 { $level }
thinking = { side }正在思考…
judging = 正在判断死子…
estimate_even = 形势两分
estimate_lead = { side }领先约 { $margin } 目
mistake_cost = 这手棋大约亏了 { $cost } 目。
better_move = 下在 { $point } 更好。
better_pass = 停一手更好。
better_line = 更好的下法。{ $estimate }。
grade_best = 最佳一手。
grade_good = 好棋。
grade_inaccuracy = 略有不足。
grade_mistake = 失误。
grade_blunder = 大恶手。
average_loss = 平均每手亏的目数
stage_opening = 布局
stage_middle = 中盘
stage_end = 官子
tenths = { $whole }.{ $tenth }
judged_by = 由 { $name } 评判
review_kept = 复盘结果已随棋谱副本存入棋谱库。
column_move = 选点
column_lead = 领先
column_chance = 胜率
column_visits = 计算量
column_pass = 停一手
needs_engine = { side }是外部引擎，而文件不能自行启动程序。请重新指定引擎：{ $color ->
        [black] --black
       *[white] --white
    } gtp:COMMAND
engine_error = 引擎“{ $command }”{ $cause }
engine_no_command = 不是有效的命令：内容为空，或引号没有配对
engine_cannot_start = 无法启动。{ $cause }
engine_died = 意外退出了
engine_died_saying = 意外退出了，并报告：{ $complaint }
engine_silent = 在 { $seconds } 秒内没有回应。可用 WEIQI_ENGINE_TIMEOUT 延长等待时间
engine_flood = 输出的内容远远超出正常回应的长度
engine_nonsense = 的回应不符合 GTP：{ $text }
engine_refused = 拒绝了“{ $command }”：{ $reason }
engine_board = 不能在 { $size } 棋盘上对弈
engine_illegal = 下了一手违规的棋：{ $play }
engine_no_analysis = 无法复盘：它不支持 kata-analyze

network_own = Weiqi 内置
network_chosen = Weiqi 现在使用神经网络 { $name }。
network_replaced = { $trouble }。已改用 Weiqi 内置的神经网络
network_unknown = 这不是神经网络文件。KataGo 的神经网络是 .bin.gz 或 .txt.gz 文件，使用时不要解压
network_cut_short = 神经网络文件不完整，可能没有下载完
network_version = 这个神经网络的格式版本是 { $version }，目前只能读取版本 8 到 17
network_too_large = 这个神经网络需要超过 4 GB 的内存
network_that_works = katagotraining.org 上任何 b18c384nbt 或 b28c512nbt 网络都可以使用
network_unsupported = 这个神经网络含有 { $part }，Weiqi 无法运行
network_damaged = 神经网络文件已损坏：{ $fault }

no_such_opponent = 这个程序里没有名为 { $name } 的对手。请用“weiqi resume --black”或“--white”另行指定
