### Model-translated from English. Corrections from players are welcome.

at_place = 第 { $line } 行，第 { $column } 列：{ $text }

guessed_encoding = 文件没有注明编码，已按 { $encoding } 读取
other_encoding = 文件注明的编码 { $declared } 与内容不符，已按 { $encoding } 读取
broken_text = 部分字节不是 { $encoding } 文本，显示为 �
cut_short = 棋谱还没完，文件就结束了；已读取此前的着手
unclosed = 下一局开始之前，这一局缺少右括号
skipped = “{ $text }”在这里没有意义，已跳过
stray_moves = 棋谱结束之后还有着手，未予读取
after_variation = 已结束的变化后面还有着手；已当作另一个变化，而不是主线
bracket_in_text = 前面没有反斜杠的 ] 已当作文本的一部分
value_end = 有个值缺少结尾的 ]，已视为在此结束
letter_case = “{ $text }”及类似写法已按通常的大小写读取
several_moves = 一个节点里有多手棋，已按顺序读取
odd_komi = 贴目“{ $text }”已按 { $komi } 目读取
handicap_stones_added = 注明让 { $handicap } 子，却没有摆子；已摆在固定位置上
handicap_stones_missing = 注明让 { $handicap } 子，却没有摆子，而这种棋盘没有相应的固定位置
unreadable = 无法识别“{ $text }”，已作为文本保留
point_left_out = “{ $text }”不是棋盘上的点，已略去
more_guesses = 后面还有警告，共 { $count } 条

irregular = 第 { $number } 手（{ $play }）{ $fault }；已照棋谱摆出
fault_occupied = 下在了有子的点上
fault_suicide = 是自杀
fault_ko = 立即提回了劫
fault_out_of_turn = 与上一手是同一方连下
more_irregular = 还有其他违规的着手，共 { $count } 手

is_picture = 这是图片，不是棋谱
is_archive = 这是压缩包：请先解压
is_web_page = 这是网页，不是棋谱：可能没有下载成功
has_no_game = 这既不是 Weiqi 对局记录，也不是 SGF、GIB、NGF 或 UGF 棋谱
other_game = 这是其他棋类的棋谱，不是围棋：GM[{ $code }]
board_size = 棋盘大小为“{ $size }”；棋盘横竖都应在 { $least } 到 { $most } 路之间
point_off_board = “{ $point }”在 { $size } 棋盘之外
no_such_game = 文件里只有{ $games ->
    [1] 一局棋
   *[other] 第 1 到 { $games } 局
    }
several_games = 文件里有 { $games } 局棋，只能取其中一局：请用 --game 选择
unknown_extension = 文件名必须以 .sgf、.weiqi、.pdf、.svg、.png 或 .gif 结尾
