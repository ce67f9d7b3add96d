### Model-translated from English. Corrections from players are welcome.

next_game_with_friend = { side }番で、リンクを送った友だちと対局
invitation_title = 友だちを招待
link_to_play = { side }の対局者用
link_to_watch = 観戦用
reach_local_network = この対局を閉じるまで、Weiqiはポート{ $port }でローカルネットワークに公開されます。友だちには、リンクとブラウザー、同じWi-Fiへの接続が必要です。
reach_proxy = このリンクは、対局を閉じるまで、プロキシまたはトンネル経由でつながります。
links_changed = リンクのポートが{ $port }から変わりました。新しいリンクを送ってください。
waiting_for = { side }の参加を待っています
clocks_wait = 2人がそろうと時計が動きます。
presence_awaited = 未参加
presence_here = オンライン
presence_away = オフライン
leave_friend_question = 友だちとの対局から退出しますか？
leave_friend_warning = 「棋譜」から再開するまで、リンクは使えなくなります。

proposes_undo = { side }が「待った」を求めています
proposes_pause = { side }が時計の停止を求めています
proposes_draw = { side }が、勝敗なしでの終局を提案しています
proposes_count = { side }が計算に同意しました
proposes_rematch = { side }がもう一局を希望しています
may_agree = { side }は同意するか、断るかを選べます。
count_needs_both = { side }も同意すると終局です。
rematch_needs_both = { side }も希望すると始まります。
declines = { side }が断りました
count_changed = 死に石が変更されました
count_changed_advice = 新しい計算に、2人とも同意する必要があります。
offer_agree = 同意する
offer_decline = 断る

nothing_proposed = 返事の必要な提案はありません
not_over = 対局はまだ終わっていません
not_a_player = それができるのは対局者だけです
outdated = 局面が変わりました
outdated_advice = もう一度盤を見てから選んでください。
no_aids_yet = 友だちとの対局が終わるまで、ヒント、検討、領域の表示は使えません
nobody_to_tell = チャットは、友だちとの対局の対局者だけが使えます
cannot_invite = このプログラムでは友だちを招待できません
port_in_use = ポート{ $port }は使用中です。使っているプログラム（別のWeiqiかもしれません）を閉じるか、--port で別のポートを選んでください（0なら空きポートを使います）
port_forbidden = このユーザーはポート{ $port }を開けません。--port で1023より大きいポートを選んでください
address_not_ours = { $address } はこのコンピューターのアドレスではありません。--listen には、このコンピューターのアドレスか、すべてを表す 0.0.0.0 を指定してください
cannot_listen = { $address } で待ち受けできません：{ $cause }

nameless_host = ホスト
you_play = あなたは{ side }です。
yours_to_answer = { $kind ->
    [count] あなたも同意すると終局です。
    [rematch] あなたも「もう一局」を選ぶと始まります。
   *[other] 同意しますか？
    }
other_addresses = このコンピューターは、ほかのネットワークにもつながっています。リンクが開かないときは、#より前を次のアドレスに変えて試してください： { $urls }
reach_this_computer = このリンクは、このコンピューターでしか使えません。ほかの端末で使うには、ネットワークに接続し、--listen 0.0.0.0 をつけて対局を再開してください。
proposes_resume = { side }が、計算をやめて打ち続けることを求めています
proposes_undo_with_reply = { side }が2手の「待った」を求めています（自分の手と、それへの応手）
you_propose = { $kind ->
    [count] 計算に同意しました
    [rematch] もう一局を申し込みました
    [pause] 時計の停止を求めました
    [draw] 勝敗なしでの終局を提案しました
    [resume] 打ち続けることを求めました
    [proof] 確認をやめるよう求めました
    [undo-two] 2手の「待った」を求めました（あなたの手と、それへの応手）
   *[undo] 「待った」を求めました
    }
proposes_dropping_proof = { side }が確認をやめて計算に戻ることを求めています
offer_withdraw = 取り下げる
