### Model-translated from English. Corrections from players are welcome.

web_connecting = 接続中…
web_offline = 接続できません。再接続しています… ホストが対局を閉じた場合は、再開されるとここに戻ります。
web_needs_script = WeiqiにはJavaScriptが必要です。有効にして、ページを再読み込みしてください。
web_wrong_host = Weiqiは、このホスト名やこのページには応答しません。Weiqiが表示したリンクを使ってください。プロキシ経由の場合は、--public-url をつけて起動します。
web_wrong_link = このリンクは無効です
web_wrong_link_advice = #より後ろも含めてリンク全体をコピーしたか確かめるか、新しいリンクをもらってください。
web_refused = サーバーは今、その操作を行えません
web_full = 接続できる人数がいっぱいです。数分後にページを再読み込みしてください。
web_too_fast = このページからの送信が多すぎます。続けるには再読み込みしてください。
web_bad_message = このページから、長すぎるか解釈できないメッセージが送られました。続けるには再読み込みしてください。
web_cannot_open = 対局を開けません。記録ファイルがなくなったか、ほかのプログラムで開かれているかもしれません。ホストに聞いてください。
web_too_many_games = 進行中の対局が多すぎます。数分後にもう一度試してください。
web_too_many_of_yours = あなたの対局が{ $count }局進行中です。先に1局を打ち終えるか、投了してください。
web_no_game = 対局は始まりませんでした
web_no_longer_open = ほかの人が先に参加したか、相手が退出しました。ロビーで別の対局を選んでください。
web_bad_choice = { $setting }：その値は選べません。

web_welcome = Weiqiへようこそ
web_invited_by = { $name }さんから囲碁の対局に招待されています
web_invited = 囲碁の対局に招待されています
web_name_advice = 名前はほかの対局者に表示され、棋譜にも記録されます。
web_enter = 入る
web_rename = { $name }さんでなければ名前を変更
web_seat_taken = この席はふさがっています
web_seat_in_use = { $name }さんが別のブラウザーで開いています。ご本人なら、そちらで対局を閉じて、もう一度試してください。
web_seat_left = { $name }さんが別のブラウザーで着席しましたが、今は離れています。ご本人なら、ここで続けられます。
web_take_over = 自分の席です
web_watch = 観戦する

web_tab_lobby = ロビー
web_tab_boards = 対局一覧
web_usual_komi = 標準
web_start = 開始
web_your_games = あなたの対局
web_open_games = 対局相手を募集中
web_no_open_games = 待っている人はいません。対局を作ると、ほかの人にもここに表示されます。
web_join_as = { side }で参加
web_in_progress = 対局中
web_no_boards = 進行中の対局はありません。ロビーのリンクを共有すると、それぞれの盤がここに出ます。
web_finished = 終わった対局
web_no_finished = 終わった対局はまだありません。
web_newer = 新しい対局
web_older = 古い対局
web_moves = { $number ->
    [0] 着手なし
   *[other] { $number }手目
    }
web_lobby_link = ロビー

web_your_turn = あなたの番
count_advice = 薄い石は死に石です。違っていれば、連をタップかクリックして直してください。
web_not_saved = ホストがこの対局を保存できません
web_not_saved_advice = 対局は続けられます。1手ごとに保存をやり直します。
web_invite = これを対局相手に送ってください
web_share = 共有
web_copied = コピー済み
web_play_here = 打つ
web_sound = 音
web_say = メッセージを入力

web_board = 碁盤です。矢印キーで移動し、Enterで打ちます。
web_dead = 死に石
web_last_move = 直前の手
web_point_of = { side }の1目
web_nobodys = どちらのものでもない点
web_filled_in = アゲハマで埋めた点
web_marked = 印あり
web_better = より良い手
web_symbol = { $symbol ->
    [triangle] 三角
    [square] 四角
    [cross] バツ
   *[circle] 丸
    }

web_download = ダウンロード

web_progress_not_saved = 学習記録が保存されていません
web_download_csv = CSVでダウンロード
web_no_homework = 宿題はまだありません。「問題作成」で作れます。
web_to_print = 印刷できる問題
web_problem_count = { $count }問
web_print = プリント
web_print_some = プリント：第{ $first }–{ $last }問
web_homework_name = 宿題の名前（例：第1週）
web_comment = { $about ->
   *[task] 問題文（例：黒先活）
    [move] この手のあとの解説
    }
web_tool_moves = 着手
web_lines = 変化
web_no_lines = 石を並べてから「着手」を選び、変化を打って正解か失敗の印を付けます。
web_unmarked = 印なし
web_problem = 第{ $number }問
web_new_study = 新しい問題集
web_earlier_studies = ほかの問題集
web_all_saved = すべて保存できました。
web_not_read = クラブの対局に、開けないものがあります：{ $trouble }
web_someone_joined = たった今、ほかの人がこの対局に参加しました。観戦するか、別の対局を探してください。
web_this_computer_only = このリンクは、このコンピューターでしか使えません。ほかの端末で使うには、ネットワークに接続し、--listen 0.0.0.0 をつけてサーバーを起動してください。
web_dimmed = 薄い表示
web_disputed = 異議あり
web_own_link = あなた専用のリンク
web_own_link_advice = ほかの端末で開くと、そこで続きができます。リンクがあればだれでもあなたの学習記録を使えるので、人には教えないでください。
web_pupils_link = { $name }さん専用のリンク
web_pupils_link_advice = どのブラウザーでもこの生徒の学習記録を使えるリンクなので、本人だけに送ってください。
web_course_advice = どのステップも、実際に打って覚えます。解いた記録は、このブラウザーで「{ $name }」の名前で保存されます。「共有」にあるリンクで、ほかの端末に引き継げます。日本語はモデルによる翻訳です。
web_pupils_name = 生徒の名前
web_mark_here = 切り替える
web_tab_problems = 問題作成
site_loading = Weiqi を開いています…
site_too_old = このブラウザーは古いため、Weiqi が動きません。Chrome・Edge 110、Firefox 115、Safari 16.4（iOS 16.4）以降が必要です。
site_restarting = Weiqi が止まったため、起動し直しています。表示された手はすべて保存されています。
site_description = 囲碁を学び、打ち、並べ直す。
site_crashed = 問題が起きました
site_crashed_advice = 記録してあったところから再開しました。原因：{ $cause }
site_import = 取り込む…
site_more = その他…
site_not_stored = このブラウザーに保存できません
site_not_stored_advice = 保存領域がいっぱいか、無効になっています。空きを作るか、タブを閉じる前に設定ですべて書き出してください。
site_unpromised = このブラウザーは対局や進み具合の保持を約束していません。プライベートウィンドウでは、閉じると消えます。ブラウザーのメニューから Weiqi をインストールするか、設定ですべて書き出してください。
site_downloading = エンジンをダウンロード中：{ $percent }%
site_no_network = この端末ではエンジンが動きません。レッスン、問題、棋譜再生、いちばんやさしい相手、2人対局は使えます。死に石は自分で指定してください。
site_link = リンク…
site_link_game = 対局全体
site_link_position = この局面まで
site_link_problem = 問題として
site_link_advice = 棋譜はリンクそのものに入っています。サーバーには送られません。
lecture_begin = クラスに見せる
lecture_stop = 見せるのをやめる
lecture_hand_to = クラス全員に見えています。盤を渡す相手：
lecture_nobody = 生徒はまだいません。
lecture_take_back = 打っています。もう一度押すと戻ります。
lecture_shown = 先生がこの盤を見せています
lecture_yours = あなたの番です。打ってみましょう！
lecture_held_by = { $name }さんが打っています
web_edited_elsewhere = エディターは別のタブで開かれています
web_edit_here = ここで編集する
