### Model-translated from English. Corrections from players are welcome.

next_game_with_friend = { side }，对手是通过链接加入的朋友
invitation_title = 邀请朋友
link_to_play = 作为{ side }对弈
link_to_watch = 观战
reach_local_network = 在这盘棋关闭之前，Weiqi 会通过端口 { $port } 向局域网开放。朋友需要有链接和浏览器，并连上同一个 Wi-Fi。
reach_proxy = 在这盘棋关闭之前，这些链接会经由你的代理或隧道连接。
links_changed = 链接不再使用端口 { $port }：请发送新的链接。
waiting_for = 等待{ side }加入
clocks_wait = 双方到齐后开始计时。
presence_awaited = 还没来
presence_here = 在线
presence_away = 离线
leave_friend_question = 要离开和朋友的对局吗？
leave_friend_warning = 链接将暂时失效，直到你从棋谱库继续这盘棋。

proposes_undo = { side }请求悔棋
proposes_pause = { side }请求暂停计时
proposes_draw = { side }提议就此结束，不分胜负
proposes_count = { side }已确认结果
proposes_rematch = { side }想再来一局
may_agree = { side }可以同意或拒绝。
count_needs_both = { side }也确认后，对局结束。
rematch_needs_both = { side }也选择再来一局后，就会开始。
declines = { side }拒绝了
count_changed = 死子有改动
count_changed_advice = 双方都需要确认新的结果。
offer_agree = 同意
offer_decline = 拒绝

nothing_proposed = 没有需要回应的请求
not_over = 对局还没有结束
not_a_player = 只有对局者才能这样做
outdated = 局面已经变了
outdated_advice = 请再看看棋盘，然后决定。
no_aids_yet = 和朋友的对局结束之前，不能使用提示、复盘和形势判断
nobody_to_tell = 只有和朋友对局时，对局双方才能聊天
cannot_invite = 这个程序不能邀请朋友
port_in_use = 端口 { $port } 已被占用。请关闭占用它的程序（可能是另一个 Weiqi），或用 --port 另选端口（0 表示自动选择空闲端口）
port_forbidden = 当前用户无权打开端口 { $port }。请用 --port 选一个大于 1023 的端口
address_not_ours = { $address } 不是这台电脑的地址。请给 --listen 指定本机的地址，或用 0.0.0.0 表示全部地址
cannot_listen = 无法监听 { $address }：{ $cause }

nameless_host = 房主
you_play = 你是{ side }。
yours_to_answer = { $kind ->
    [count] 你也确认后，对局结束。
    [rematch] 你也选择“再来一局”后，就会开始。
   *[other] 你同意吗？
    }
other_addresses = 这台电脑还连着其他网络。如果链接打不开，请把 # 前面的部分换成这里的地址再试：{ $urls }
reach_this_computer = 这些链接只能在这台电脑上使用。要用其他设备，请先联网，再加上 --listen 0.0.0.0 继续对局。
proposes_resume = { side }请求退出数棋，接着下
proposes_undo_with_reply = { side }请求悔两手棋：自己的一手和对方的应手
you_propose = { $kind ->
    [count] 你已确认结果
    [rematch] 你已请求再来一局
    [pause] 你已请求暂停计时
    [draw] 你已提议结束对局，不分胜负
    [resume] 你已请求接着下
    [proof] 你已请求放弃验证
    [undo-two] 你已请求悔两手棋：你的一手和对方的应手
   *[undo] 你已请求悔棋
    }
proposes_dropping_proof = { side }请求放弃验证，回到数棋
offer_withdraw = 撤回
