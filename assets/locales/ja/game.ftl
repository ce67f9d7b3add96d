### Model-translated from English. Corrections from players are welcome.

number = { $value }
side = { $color ->
    [black] 黒
   *[white] 白
    }
komi = コミ{ $komi }
no_komi = コミなし
handicap = 置き石{ $handicap }子

first_move = { side }から打ちます
first_move_advice = 空いている交点に石を打ちましょう。盤を広く取ったほうが勝ちです。
place_handicap = 置き石はあと{ $left }子です
place_handicap_advice = 黒が空いている好きな交点に置きます。そのあと白から打ちます。
moved = { $number }手目 · { side } { $point }
moved_pass = { $number }手目 · { side } パス
turn_of = { side }の番です。
passes = { side }がパスしました
passes_advice = { side }は打ち続けることもできます。続けてパスすると計算に入ります。
captures = { side }が{ $stones }子を取りました
captures_reason = { $point }で最後の呼吸点がふさがりました。
undone = { $number }手目を戻しました
resumed = 対局を再開します
resumed_advice = { side }の番です。パスが2回続くと、もう一度計算に入ります。
draw_offered = 同じ局面が3回目です
draw_offered_advice = このままでは終わらないかもしれません。引き分けにするか、打ち続けてください。
player_failed = コンピューターが着手できませんでした
replay_start = 開始局面
replay_set_up = 新しい局面
replay_length = { $moves ->
    [0] 着手はありません。
   *[other] 全{ $moves }手です。
    }

count_opened = 両者パス：計算に入ります
count_opened_advice = 死に石の印を確かめてください。違っていれば、直すか対局を再開します。
open_border = { $point }のあたりは黒にも白にも接しているので、どちらのものにもなりません。境界が開いているか、死に石に印がついていません。
unsettled = 生死が未確定：{ $stones }。先に打った側が生死を決めます。打ち続けなければ生きとして数えます。
unfilled = { $points }はダメです。詰めた側に1か所につき1目入ります。
many_unfilled = ダメが{ $count }か所あります。詰めた側に1か所につき1目入ります。
tally_stones = 石
tally_points = 囲んだ点
tally_komi = コミ
tally_compensation = 置き石の補正
tally_total = 合計
leads = { side }が{ $margin }目リード
level = 合計は同じです
wins_by_points = { side }の{ $margin }目勝ち
wins_by_resignation = { side }の中押し勝ち
wins_on_time = { side }の時間切れ勝ち
wins_by_forfeit = { side }の反則勝ち・不戦勝
wins = { side }の勝ち
drawn = 引き分けです
void = 無勝負です
unknown_result = 結果は不明です
theme_missing = そのテーマはないので、標準のテーマを使います
theme_stray = テーマにこの名前のファイルはありません。画像は board.png、black.png、white.png、lid.png で、音は stone.wav などの WAV ファイルです
theme_format = 壊れているか、名前とは違う形式です
theme_color = { $line }行目には board、lines、letters のどれかに #e3b96f のような色を書きます
cheer_won = { $margin ->
    [0] あなたの勝ち！
    *[other] { $margin }目勝ち！
    }
cheer_lost = { $margin ->
    [0] 今回は負けました
    *[other] { $margin }目負けでした
    }
cheer_comfort = 一局ごとに強くなります。
cheer_rank = 新しい棋力：{ $rank }
cheer_solved = 正解！
cheer_lesson = レッスン修了！
cheer_set = 全問クリア！
area_count = 領域（石と地）で計算
lids_score_nothing = 数えるのは盤上だけです。ふたの中のアゲハマは得点になりません。

off_board = { $point }は盤の外です
off_board_reason = この盤の点はA1から{ $last }までです。
occupied = { $point }には石があります
occupied_reason = 石は空いている交点に打ちます。
suicide = { $point }では呼吸点がなくなります
suicide_reason = { $stones ->
    [1] そこに打った石
   *[other] この{ $stones }子の連
    }は、となりに空点がなくなり、相手の石も取れません。
ko = コウ：{ $point }はすぐには取り返せません
ko_reason = 取り合いがいつまでも続いてしまいます。先にほかの場所へ打ちましょう。
superko = { $point }は同形反復になります
superko_reason = { $number ->
    [0] 開始時
   *[other] { $number }手目
    }と同じ局面に戻るため、このルールでは打てません。
not_your_turn = あなたの番ではありません
nothing_to_undo = 戻せる手がありません
handicap_first = 先に置き石を置きます
refused_counting = 計算中です
refused_counting_advice = 打つには対局を再開してください。
not_counting = 計算はパスが2回続いたあとに行います
no_stone = { $point }に石はありません
no_draw_offered = 引き分けの提案はありません
game_over = 対局は終わっています
record_full = 手数が多すぎて、これ以上打てません
no_such_move = この対局の手数は0から{ $last }までです

not_saved = 対局は保存されていません
not_saved_mark = 未保存
not_saved_reason = { $path }: { $cause }。
in_file = { $path }: { $text }
komi_range = コミは-{ $limit }から{ $limit }まで、半目きざみです
fixed_handicap_range = { $size }の置き石は、所定の位置なら0から{ $fixed }子、自由置きなら{ $free }子までです
free_handicap_range = { $size }の置き石は0から{ $free }子までです
nothing_to_resume = 再開できる打ち掛けの対局はありません
no_game = 対局が開かれていません
disk_full = ディスクに空きがありません
read_only = ディスクは読み取り専用です
no_permission = アクセス権がありません
not_found = ファイルまたはフォルダーが見つかりません
not_a_folder = パスの中で、フォルダーのはずの部分がファイルになっています
is_folder = これはファイルではなくフォルダーです
is_empty = ファイルが空です
too_large = ファイルが上限の{ $megabytes } MBを超えています
too_much_memory = 棋譜が大きすぎてメモリに入りません
exists = ファイルがすでにあるため、そのままにしました
in_use = ほかのプログラムがこのファイルに記録しています
not_a_recording = Weiqiの記録ファイルではありません（weiqi convert で棋譜ファイルから作れます）
newer_format = 新しい形式の記録ファイルです。開くにはWeiqiを更新してください
broken_header = 記録ファイルのヘッダーが途切れているか、壊れています
recording_cut_short = 記録ファイルが{ $offset }バイト目で途切れています。{ $last }手目までは無事です
recording_damaged = 記録ファイルが{ $offset }バイト目で壊れています。{ $last }手目までは無事です
backed_up = 元のファイルは { $path } に残してあります
changed = 開いたあとにファイルが変更されました。別の名前で書き出してください
nothing_to_paste = クリップボードに棋譜がありません。先にSGFファイルのテキストをコピーしてください
nothing_to_delete = 開始局面は削除できません
nothing_to_redo = やり直す操作がありません
no_first_move = 図の最初の手は1から{ $last }までで指定してください
too_many_moves = 1つの図に入るのは{ $most }手までです。範囲を選んでください
crop_off_board = 切り取る範囲が{ $point }に達していますが、盤はA1から{ $last }までです

listed_moves = { $moves }手
listed_unfinished = 打ち掛け
listed_study = 研究
listed_damaged = 破損
listed_unreadable = 開けません

capture_go_advice = 相手の石を囲むと取れます。先に取ったほうが勝ちです。
first_capture_wins = 石取りゲームは、どちらかが石を取ったら終わりです。
unreadable_step = { flaw_in_step }
newer_progress = 新しい形式の学習記録です。使うにはWeiqiを更新してください
progress_not_saved = 学習記録は保存されていません。{ $trouble }

time_short = { side }の残り時間がわずかです
paused = 時計を止めています
paused_advice = 時計を動かすか、そのまま打ってください。
unpaused = 時計を動かしました
no_clock = この対局では時計を使いません

clock_forms = 10m（切れ負け）、5m+10s（フィッシャー）、10m+3x30s（秒読み）、10m+25/5m（カナダ式）のいずれか

setting_name = { $key ->
    [language] 言語
    [name] あなたの名前
    [theme] テーマ
    [board] 碁盤
    [coordinates] 座標
    [animation] アニメーション
    [volume] 音量
    [text-size] 文字の大きさ
    [confirm-moves] 着手を毎回確認
    [engine] 外部エンジン
    [network] ニューラルネット
    [game-opponent] 対局相手
    [game-side] あなたの手番
    [game-size] 碁盤
    [game-rules] ルール
    [game-komi] コミ
    [game-handicap] 置き石
    [game-placement] 置き石の位置
    [game-clock] 持ち時間
   *[other] { $key }
    }
setting_value = { $word ->
    [system] システム
    [dark] ダーク
    [light] ライト
    [kaya] 榧
    [maple] 楓
    [cherry] 桜
    [seaside] 海辺
    [contrast] ハイコントラスト
    [on] オン
    [off] オフ
    [none] なし
    [fast] 速い
    [normal] ふつう
    [slow] 遅い
    [small] 小
    [medium] 中
    [large] 大
    [human] 人
    [friend] 友だち（リンクで招待）
    [black] 黒
    [white] 白
    [basic] 基本
    [chinese] 中国
    [japanese] 日本
    [korean] 韓国
    [aga] AGA
    [new-zealand] ニュージーランド
    [capture] 石取りゲーム
    [usual] ルールどおり
    [fixed] 星に置く
    [free] 自由に置く
   *[other] { $word }
    }
bad_setting = { $name }：{ $allowed } を入力してください
bad_setting_on_line = { $line }行目：{ $key } に使える値は { $allowed } です。既定値を使います
no_setting_on_line = { $line }行目：UTF-8の「key = value」の形ではないため、読み飛ばします
settings_not_kept = 設定は保存されません。{ $trouble }

tab_play = 対局
tab_replay = 再生
tab_learn = 学ぶ
tab_games = 棋譜
tab_new_game = 新規対局
tab_settings = 設定
course_begin = 講座を始める
course_continue = 続ける
play_capture_go = 石取りゲームをする
play_a_game = コンピューターと打つ
offer_lessons = レッスン
lesson_next = 次へ
lesson_skip = とばす
lesson_contents = レッスン一覧
lesson_retry = もう一度
lesson_back = 戻る
offer_review = 検討
offer_analyse = 解析
offer_play_from_here = ここから対局
offer_start = 対局開始
offer_play_on = 打ち続ける
offer_accept_count = 計算に同意
offer_rematch = もう一局
offer_pause = 一時停止
offer_unpause = 再開
offer_hint = ヒント
offer_draw = 引き分けにする
offer_undo = 待った
offer_resign = 投了
offer_delete = 削除
offer_resume = 再開
offer_pass = パス
offer_next_game = 次の対局
setting_level = { $title }（{ $rank }）
offer_undelete = 元に戻す

home_learn_new = 囲碁は初めてですか？講座は15分で終わります。
home_learn_more = 次のレッスンと練習問題があります。
home_play = 対局
home_resume = 続きを打つ
home_replay = 再生
home_replay_detail = 自分の対局や棋譜ファイルを並べます。
next_game_together = この盤で2人で対局
next_game_against = { side }番で{ $opponent }と対局
level_title = { $level ->
    [1] 入門
    [2] 気楽
    [3] 堅実
    [4] 強敵
   *[5] 達人
    }

resign_question = { side }は投了しますか？
resign_own_question = 投了しますか？
resign_warning = { side }の勝ちで終局します。
loose_ends_question = まだ決まっていない所があります
accept_anyway = このまま同意
save_over_question = 元のファイルに上書きしますか？
save_over_warning = { $games ->
    [1] { $path } の内容はすべて、この棋譜に置き換わります。
   *[other] { $path } の中のこの棋譜を、今の内容に置き換えます。ほかの棋譜はそのままです。
    }
abandon_question = この対局は保存されていません
abandon_warning = 今閉じると、保存されていない手は失われます。
abandon = 保存せず閉じる
saved_to = 対局全体を { $path } に保存しました
study_kept = 変更は「棋譜」に自動で保存されます。
study_copied = 変更を加えたコピーを「棋譜」に保存します。元のファイルは変わりません。
overwrite = 上書き
no_hint = ヒントは対局中、自分の番で使えます。
refused_unsaved = 対局が保存されていないため、開いたままにします
other_screen = それは別の画面の操作です
unknown_lesson = 「{ $name }」というレッスンはありません
rules_name = { $rules ->
    [basic] 基本ルール
    [capture] 石取りゲーム
    [japanese] 日本ルール
    [korean] 韓国ルール
    [aga] AGAルール
    [new-zealand] ニュージーランドルール
   *[chinese] 中国ルール
    }
territory_count = 地で計算
tally_prisoners = アゲハマ
prisoners_fill_in = 取った石も死に石もアゲハマとなり、同じ色の地を1目ずつ埋めます。盤上の石は得点になりません。
seki_eyes = セキの石の眼は、どちらの地にもなりません：{ $points }。
forced_connections = ダメが詰まるとツギが必要になる欠け眼は、地になりません：{ $points }。
rules_not_given = 棋譜にルールの記載がないため、中国ルールで計算します。
rules_not_known = 「{ $words }」というルールには対応していないため、中国ルールで計算します。
count_differs = 計算では{ $counted }ですが、棋譜には{ $recorded }とあります。
differs_by_rules = { rules_name }なら棋譜の結果になります。
differs_by_komi = 棋譜にコミの記載がありません。{ $komi }とすれば計算が合います。
differs_unfinished = まだ決まっていない所があります。棋譜から最後の数手が抜けているのかもしれません。
differs_by_a_move = 1、2目の差は、終局前の自分の地への手入れで生じます。棋譜ではよく省かれる手です。
differs_by_dead_stones = 対局者が別の石を死に石としたか、数え違えたのかもしれません。
not_counted = この対局は{ $recorded }で終わり、計算はしていません。
void_offered_advice = このままでは終わらないかもしれません。無勝負にするか、打ち続けてください。
offer_void = 無勝負にする
gives_up = { side }が自分の石の最後の呼吸点をふさぎました
gives_up_reason = このルールでは認められています。その石は取られます。
no_move_here = ここには直せる手がありません
no_variation = この変化は、その方向へは動かせません
corrected = 棋譜を修正しました
corrected_cleanly = あとの手はそのまま残り、取る石も変わりません。
corrected_capture = { $number }手目で取る石が、修正前と変わりました。
corrected_broken = { $number }手目が打てなくなりました。すでに石があるか、呼吸点がありません。
correct_replace = 打ち直す…
correct_insert = 後ろに挿入…
correct_remove = 取り除く
correct_promote = 本譜にする
correct_up = 上へ
correct_down = 下へ
correct_rotate = 回転
correct_mirror = 反転
correct_swap = 黒白を入れ替え
correct_move = この手（あとの手は残す）
correct_variation = この変化
correct_game = 棋譜全体
choose_replacement = { $number }手目の正しい位置を選んでください。
choose_insertion = 抜けている{ $number }手目の位置を選んでください。{ turn_of }
too_many_pages = PDFは{ $most }ページまでです。1図あたりの手数を増やすか、棋譜の一部を選んでください
font_not_embedded = このシステムのフォントに、PDFへ埋め込めないものがあります
exported_to = { exported }
unknown_setting_on_line = { $line }行目：「{ $key }」という設定はないため、読み飛ばします
similar_setting = { $key } のことですか？
more_troubles = ほかに警告が{ $count }件
not_for_recording = { $path }: 対局の記録を続けられるのは .weiqi ファイルだけです。ほかの形式には export を使ってください。
undone_together = { $first }手目と{ $last }手目を戻しました
many_stones = { $points }のあたりの{ $count }子
count_disputed = コンピューターはこの計算に同意しません
count_disputed_advice = 異議があるのは{ $stones }です。印を元に戻すか、実際に打って確かめてください。
objection_alive = コンピューターは、{ $stones }を生きた石と見ています。
objection_dead = コンピューターは、{ $stones }を死に石と見ています。
objection_play_on = 印を元に戻すか、打ち続けて決着をつけてください。
objection_prove = 印を元に戻すか、実際に打って死活を確認してください。確認で地が減ることはありません。
objection_proved = そこは打って確認済みなので、印を元に戻してください。
offer_prove = 死活を確認
proof_title = 死活の確認：{ side }の番です
proof_advice = 確認するのは{ $stones }です。取られれば死に石です。パスが2回続くと確認を終え、元の局面で計算します。
proof_over = 死活の確認が終わりました
proved_dead = 死に石：{ $stones }。
proved_alive = 生きた石：{ $stones }。
proved_advice = 盤は元の局面に戻りました。
nothing_open = 開いている境界はありません
nothing_open_advice = このルールでは、対局を続けて死に石を取りにいくと地が減ります。代わりに死活を確認しましょう。確認なら損はしません。
nothing_to_prove = 死活を確認する石がありません
nothing_to_prove_advice = 死活の確認は、地で計算するルールで使います。先に、意見の合わない連の印を変えてください。
resume_question = 2人とも打ち続けますか？
resume_warning = 開いている境界はなく、自分の地の中に打つたびに1目損をします。どの石が死に石かを決めるには、「死活を確認」を選んでください。
set_aside = 壊れた学習記録を { $path } に移しました。直して元の場所に戻すか、削除してください。
progress_not_read = 学習記録を読み込めません。{ $trouble }
not_written = まだ保存できていません。10秒ごとにやり直します：{ $trouble }
file_damaged = ファイルが壊れています（{ $detail }）
too_many_learners = 生徒のファイルが上限の{ $count }個に達しています。「クラス」でいくつか削除してください
already_served = 別の weiqi serve がこのフォルダーを使っています。先にそちらを終了するか、こちらに別の WEIQI_HOME を指定してください
earlier_study = このファイルは前に研究したことがあるため、その研究を開きました。
trying_variation = 変化を試しています
trying_variation_advice = 対局そのものは変わりません。
home_learn = 学ぶ
no_answer = 何も入力されていません
no_rank = 棋力は 30k から 1k、または 1d から 9d です
moving_title = 持ち運ぶ
moving_advice = 対局・進み具合・設定が1つのファイルに入ります。ほかの端末の Weiqi で開けば、続きができます。
offer_export_everything = すべて書き出す
imported = 取り込みました。追加・更新した対局：{ $games }。進み具合が増えた学習者：{ $learners }。
imported_nothing = そのファイルの内容は、すべて取り込み済みです。
not_a_bundle = Weiqi が書き出したファイルではありません
ask = 質問…
ask_title = コンピューターに聞く
ask_of_position = この局面
ask_group = この石は生きている？
ask_region = 一部だけ解析
ask_whole_board = 全体を解析
ask_previous_mistake = 前の悪手
ask_next_mistake = 次の悪手
ask_whose = どちらの悪手
ask_both_sides = 両方
ask_why = 理由を見る
ask_first = { side }先
showing_punishment = その手のあとの進行
showing_better = より良い進行
choose_group = その一団の石を1つ選んでください。
choose_region = 隅か辺を選んでください。
no_mistake = 検討で悪手が見つかっていません
nothing_to_show = ここには示す進行がありません。悪手へ移るか、石の死活を聞いてください
life_alive = この石は、相手から打っても生きています。
life_seki = この石はセキです。共通のダメを詰めたほうが取られます。
life_dead = この石は、先に打っても死んでいます。
life_ko = この石の死活はコウで決まります。
life_unsettled = この石の死活は、先に打ったほうが決めます。
life_unsure = この石の死活は、コンピューターにもはっきりしません。
life_moves = 守るなら{ $lives }、攻めるなら{ $kills }です。
answer_missing = コンピューターの答えは{ $point }ですが、そこから始まる正解がありません。この手も成立するか確かめてください。
areas_total = 領域（石を含む）は黒{ $black }、白{ $white }です。
mistake_lost_lead = ここで形勢が逆転しました。
mistake_repeated = 同じ見落としが、ほかに{ $times }回ありました。
mistake_sequence = { $first }手目から{ $last }手目までの一連の手で合わせて約{ $cost }目の損をしており、これが最も悪い手です。
unpacks_too_large = 展開すると上限の { $megabytes } MB を超えます
archive_has_no_games = アーカイブに棋譜ファイルがありません
offer_import_all = すべて取り込む
import_running = 取り込み中… これまでに { $games } 局。
import_done = { $added } 局を取り込みました。{ $known } 局はすでにあります。
offer_survey = 自分のミス
survey_title = 繰り返しているミス
survey_reading = 棋譜を読み込み中…
survey_advice = 自分の名前を選んでください。コンピューターがすべての対局を検討し、ミスをまとめます。
survey_who = あなたはどの対局者ですか？
survey_nobody = 対局者名のある終局済みの棋譜がありません。一局打つか、棋譜を開いてください。
survey_games = { $games } 局
survey_is_me = これが自分 · { $games } 局
survey_reviewed = { $all } 局のうち { $done } 局を検討しました。
survey_worst = いちばんの損は「{ $kind }」で、一局あたり { $points } 目です。
survey_goes_on = 検討は一局ずつ保存されるので、止めて後で続けられます。
survey_making_problems = 大きなミスから問題を作っています…
survey_problems = { $problems } 個のミスが練習に入りました。
survey_summary = まとめ
survey_players = 自分の名前
survey_pause = 止める
survey_resume = 続ける
survey_kind = ミスの種類
survey_stage = 段階
survey_times = 回数
survey_loss_a_game = 一局の損（目）
survey_trend = 以前 → 最近
survey_examples = 実例
survey_examples_advice = 損の大きい順です。開くと、なぜミスなのかが分かります。
search_question = 他の対局ではどう打った？
search_region = 隅や辺で
search_board = 盤全体で
search_found = 「{ $source }」でこの局面が現れた対局：{ $games } 局。
search_move = { side } { $point }：{ $games } 局、勝率 { $won }%
search_list = 対局の一覧
search_end = 検索を終える
search_listed = どの対局もその局面で開きます。
search_list_all = すべての対局
column_games = 局数
column_won = 勝率
