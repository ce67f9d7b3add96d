### Model-translated from English. Corrections from players are welcome.

level_name = Weiqi レベル{ $level }
thinking = { side }が考えています…
judging = 死に石を調べています…
estimate_even = 形勢は互角です
estimate_lead = { side }が約{ $margin }目リード
mistake_cost = 約{ $cost }目の損でした。
better_move = { $point }のほうが良い手でした。
better_pass = パスのほうが良かったです。
better_line = より良い手順です。{ $estimate }。
grade_best = 最善手です。
grade_good = 好手です。
grade_inaccuracy = 最善には少し届きません。
grade_mistake = 悪手です。
grade_blunder = 大悪手です。
average_loss = 1手あたりの損（目）
stage_opening = 序盤
stage_middle = 中盤
stage_end = 終盤
tenths = { $whole }.{ $tenth }
judged_by = 評価：{ $name }
review_kept = 検討結果は、棋譜のコピーといっしょに「棋譜」に保存されます。
column_move = 着手
column_lead = 目数差
column_chance = 勝率
column_visits = 探索数
column_pass = パス
needs_engine = { side }は外部エンジンですが、ファイルからプログラムを起動することはできません。{ $color ->
    [black] --black
   *[white] --white
    } gtp:COMMAND で指定し直してください
engine_error = エンジン「{ $command }」{ $cause }
engine_no_command = はコマンドとして無効です。空であるか、引用符が閉じていません
engine_cannot_start = を起動できません。{ $cause }
engine_died = が予期せず終了しました
engine_died_saying = が予期せず終了しました。メッセージ：{ $complaint }
engine_silent = が{ $seconds }秒たっても応答しません。WEIQI_ENGINE_TIMEOUT で待ち時間を延ばせます
engine_flood = が、応答としては多すぎる量を出力しました
engine_nonsense = がGTPではない応答を返しました：{ $text }
engine_refused = が「{ $command }」を拒否しました：{ $reason }
engine_board = は{ $size }の盤では打てません
engine_illegal = が反則の手を選びました：{ $play }
engine_no_analysis = は kata-analyze に対応していないため、検討できません

network_own = Weiqi内蔵
network_chosen = ニューラルネット { $name } を使います。
network_replaced = { $trouble }。代わりにWeiqi内蔵のニューラルネットを使います
network_unknown = これはニューラルネットではありません。KataGoのものは .bin.gz か .txt.gz のファイルで、圧縮したまま使います
network_cut_short = ニューラルネットが途切れています。ダウンロードが終わっていないのかもしれません
network_version = ニューラルネットの形式がバージョン{ $version }です。読めるのはバージョン8から17までです
network_too_large = このニューラルネットには4 GBを超えるメモリが必要です
network_that_works = katagotraining.orgのb18c384nbtかb28c512nbtなら使えます
network_unsupported = ニューラルネットに、Weiqiでは実行できない部分があります：{ $part }
network_damaged = ニューラルネットが壊れています：{ $fault }

no_such_opponent = このプログラムに { $name } という対局相手はいません。「weiqi resume --black」または「--white」で別の相手を指定してください
