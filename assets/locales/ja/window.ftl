### Model-translated from English. Corrections from players are welcome.

form_width = 横
form_height = 縦
form_komi = コミ：白に加える目数
form_handicap = 置き石：黒が先に置く石
home_choose_game = 対局の設定…
form_players = 対局者と碁盤
form_rules_hint = { $rules ->
   *[basic] 講座で学ぶルールです。領域（石と地）の広いほうが勝ちで、コウはすぐには取り返せません。
    [chinese] 領域（石と地）の広いほうが勝ちです。白にコミがあり、前と同じ局面に戻す手は打てません。
    [japanese] 地とアゲハマを数えます。自分の地に打つと1目の損になります。
    [korean] 日本ルールと同じく、地とアゲハマを数えます。
    [aga] アメリカのルールで、フランスやイギリスでも使われます。領域（石と地）を数え、同じ局面に戻す手は打てません。
    [new-zealand] 領域（石と地）を数え、コミは7目です。自分の連の最後の呼吸点をふさぐこともできます。
    [capture] 入門者向けの短いゲームです。先に石を取ったほうが勝ちです。
    }
form_rules = ルールと置き石
form_clock = 持ち時間
form_their_name = 相手の名前
form_engine = 外部エンジン…
form_less = { $what }：減らす
form_more = { $what }：増やす
form_own_rank = あなたの棋力
form_rank_advice = この棋力の人と同じように間違えます。級は数が小さいほど、段は大きいほど強くなります。
form_level = { $level ->
    [1] やさしい相手。はじめての対局に。
    [2] 直前の手に受け、アタリをよく見落とします。
    [3] 基本の形は知っていますが、戦いで読み違えます。
    [4] 碁会所の手堅い打ち手のように打ちます。
   *[5] 全力の Weiqi。一手二秒。
    }

player_to_move = 手番
player_won = 勝ち
player_captured = アゲハマ{ $stones }
player_compensation = 置き石の補正+{ $points }
still_counting = 計算中…
moves_heading = 手順
no_moves = まだありません
chip_pass = パス
saved_as = 記録先：{ $name }
more_warnings = ほかに{ $count }件あります。weiqi show ですべて表示できます。

board_passes = { passes }
board_no_liberty = 呼吸点がありません
board_ko = コウ：先にほかへ打ちます
board_repeats = 同形反復です
board_taken = すでに石があります

cancel = キャンセル
save_elsewhere = 別の場所に保存…
save_question = 対局を別の場所に保存
save_advice = 空きのあるディスクに、新しいファイル名を指定してください。対局全体とこのあとの手が、そこに保存されます。
save = 保存
save_first = 保存する…

switch_comment = コメント
switch_tools = ツール
switch_numbers = 番号
switch_details = 情報…
comment_done = 完了
comment_earlier = 戻る
comment_more = 続き
seek_start = 最初へ
seek_back = 1手戻る
seek_next = 1手進む
seek_end = 最後へ
autoplay_start = 自動再生
autoplay_pause = 一時停止
autoplay_speed = 速さ：{ $speed }
deleted_branch = { $nodes ->
    [1] { $nodes }手を削除しました。
   *[other] { $nodes }手の変化を削除しました。
    }
offer_collection = このファイルの第{ $game }局（全{ $games }局）です。
offer_choose = 選ぶ…

correct = 修正…
correct_pass = パスにするには P を押します。
correct_title = 棋譜の修正
correct_advice = どの操作も Ctrl+Z で元に戻せます。
details_rules = ルール
details_title = 対局者と対局情報
details_rank = 段級位
details_name = タイトル
details_event = 棋戦
details_place = 場所
details_date = 日付
details_result = 結果（例：B+R、W+2.5）
details_bad_komi = コミは7.5のように数で入力します。

games_mine = 自分の棋譜
games_files = { $count }個のファイル
games_search = 検索
games_none_yet = まだ何もありません。打った対局や研究した棋譜は、すべてここに保存されます。
games_none_here = ここには棋譜ファイルがありません。
games_none_found = すべての語を含む棋譜はありません。名前、日付、盤の大きさで探してみてください。
games_drop_advice = 棋譜ファイルやフォルダーを、このウィンドウにドロップしてください。SGF、GIB、NGF、UGFを読めます。
deleted_game = 削除しました：{ $title }
games_open = 開く…
games_paste = SGFを貼り付け
games_new_study = 空の碁盤
new_study_advice = 好きな局面を並べて、手を試せます。
open = 開く
open_question = 棋譜を開く
open_advice = ファイルかフォルダーのパスを入力するか、このウィンドウにドロップしてください。
game_files = 囲碁の棋譜
all_files = すべてのファイル

export = 書き出し…
export_title = 書き出し
export_png = メッセージやスライド向けの画像です。
export_svg = 拡大してもきれいな、印刷向けの画像です。
export_gif = 取られた石が飛んでいくアニメーションです。
export_sgf = 変化とコメントを含む、ほかのソフト向けの棋譜です。
export_pdf = 1局全体の印刷用です。番号つきの図に、コメントと変化がつきます。
export_per_diagram = 1図あたりの手数
export_bad_count = 1図あたりの手数を、50のように入力してください。
export_color = カラー
export_plain = 白黒
export_whole = 盤全体
export_fit = 石のある範囲
export_corner = { $corner ->
   *[top-left] 左上隅
    [top-right] 右上隅
    [bottom-left] 左下隅
    [bottom-right] 右下隅
    }
export_path = 保存するファイル
export_position = 1つの局面
export_numbered = 番号つきの手順
export_after = 手数
export_from = 最初の手
export_to = 最後の手
export_browse = 参照…
export_running = 保存中…
export_copy = クリップボードにコピー
export_save_over = 元のファイルに上書き…
export_bad_move = 手数を{ $least }から{ $last }までで入力してください。
export_needs_name = ファイル名を入力してください。
export_exists = 同じ名前のファイルがあります。上書きするか、名前を変えてください。
exported = { $path } に保存しました
replace = 上書き
copied = 棋譜をSGFでクリップボードにコピーしました。
no_clipboard = クリップボードを使えません。
no_file_dialog = このシステムにはファイル選択のダイアログがありません。パスを入力してください。

form_person = 人
your_name = あなたの名前
form_needs_command =
    囲碁エンジンを起動するコマンドを入力してください。GNU Goの場合：
    gnugo --mode gtp --chinese-rules --positional-superko
player_thinking = 考え中…
engine_starting = エンジンを起動中…
engine_question = どのエンジンで打ちますか？
engine_choose = 決定
engine_advice = 外部エンジンとの対局です。記録ファイルにコマンドは保存されないので、ここで確認してください。
who_owns_what = 領域：どこがどちらのものか
switch_owners = 領域
analysis_running = 考え中…
review_clean = 目立って損をした手はありません。
review_failed = 検討が止まりました。
review_costliest = 損の大きい手：
review_judge = 評価役…
try_again = ここから打ち直す
judge_question = どのエンジンで検討しますか？
judge_advice = 空欄なら内蔵エンジンを使います。KataGoを使うには、コマンドを入力します。例：katago gtp -model net.bin.gz -config gtp.cfg
details_bad_result = 結果は B+R、W+2.5、B+T、Draw、Void のように入力します。

coach = コーチ
coach_button = コーチ…
finding_hint = ヒントを探しています…
take_back = 今の手を戻す
aid_liberties = 指した石の呼吸点
aid_atari = アタリの警告
aid_remarks = ミスのあとのひと言
aid_hints = ヒントボタン
switch_on = { $what }：オン
switch_off = { $what }：オフ
course_title = 囲碁を覚えよう
course_welcome = 最初の10レッスンは約15分で、最後に1局を通して打ちます。知っている所はとばしてかまいません。間違えた問題は、あとでもう一度出ます。日本語はモデルによる翻訳です。
course_open = 問題ファイルを開く
learner_is = 学習中：{ $name }
learner_advice = 学習記録は名前ごとに保存されます。使う名前を入力してください。
learner_switch = 切り替え
lesson_solved = よくできました
lesson_wrong = おしい
lesson_near_miss = それも一局
lesson_read_on = つづき
lesson_play_on = 続けて打つ

lesson_comes_back = この問題は、あとでもう一度出ます。
clock_none = 時間制限なし
clock_presets = どのくらいの速さで打ちますか？
clock_blitz = 超早碁
clock_rapid = 早碁
clock_slow = じっくり
clock_none_hint = どちらも好きなだけ考えられます。
clock_system = 時間の詳細設定
clock_main = 1人の持ち時間（分）
clock_increment = 1手ごとの加算（秒）
clock_periods = 秒読みの回数
clock_period_seconds = 秒読み1回の長さ（秒）
clock_stones = 1区切りの手数
clock_period_minutes = 1区切りの長さ（分）
clock_bad_number = 0より大きい数を入力してください。それまでは元の設定のままです。
clock_absolute = 切れ負け
clock_fischer = フィッシャー
clock_byoyomi = 秒読み
clock_canadian = カナダ式
clock_absolute_hint = 持ち時間の中で、最後まで打ち切ります。
clock_fischer_hint = 1手打つたびに、時間が少し増えます。
clock_byoyomi_hint = 持ち時間がなくなったら、毎手、秒読みの時間内に打ちます。超えると回数が1回減り、使い切ると負けです。
clock_canadian_hint = 持ち時間がなくなったら、1区切りの時間ごとに決まった手数を打ちます。
built_without_sound = このWeiqiは、音なしでビルドされています。
network_advice = レベル5、ヒント、検討、計算に使います。katagotraining.org にあるKataGoのニューラルネットは、より強いぶん時間がかかります。.bin.gz ファイルを選ぶか、このウィンドウにドロップしてください。
network_files = ニューラルネット
network_loading = ニューラルネットを読み込み中…
engines_heading = 外部エンジン：それぞれの起動コマンド
engine_add = 追加
engine_remove = 削除
settings_file = 設定の保存先：{ $path }
keys_title = キー操作
close = 閉じる
keys_always =
    Tab, Shift+Tab, Enter  ボタン間を移動する、押す
    Esc  ボタンや入力欄から離れる、または戻る
    Ctrl+O, Ctrl+V  ファイルを開く、棋譜を貼り付ける
    F1, F11, Ctrl+Q  この一覧、全画面、終了
keys_play =
    矢印キー, Enter  点を選ぶ、そこに打つ
    P, U, H  パス、待った、ヒント
    T  時計を止める、または動かす
    O  領域を表示
    Space, Enter  計算中：選んだ連の生死を切り替える、同意する
keys_lesson =
    矢印キー, Enter  点を選ぶ、その点で答える
    Enter  解けたら次へ、またはもう一度
    Page Up, Page Down  前のステップ、次のステップ
    H, P, U  ヒント、パス、もう一度
keys_replay =
    ← →, ↑ ↓  1手戻る・進む、別の変化へ
    Page Up, Page Down  10手ずつ。Home と End で最初と最後へ
    Space, +, −  再生・一時停止、速く、遅く
    Shift+矢印キー, Enter  点を選ぶ、打つか印をつける
    C, M, T, I  コメント、番号、ツール、情報
    A, V, O  検討、局面の解析、領域を表示
    J, K, W  前の悪手、次の悪手、理由を見る
    D, Q  死活を聞く、その他の質問
    X, E  修正、書き出し
    P, Delete  パス、変化を削除
    Ctrl+Z, Y, S, C  元に戻す、やり直す、保存、SGFでコピー
keys_games =
    矢印キー, Enter  棋譜を選ぶ、再生する
    文字キー  検索。Esc で検索語を消す
    Ctrl+Z  削除した棋譜を元に戻す

keys_new_game =
    Enter  選択中の項目に決める
    矢印キー, Enter  選んだ点に打って対局を始める
keys_letters =
    N, G, L, R  新規対局、棋譜、レッスン、再生
    Ctrl+comma, ?  設定、この一覧

form_friend_advice = リンクとQRコードを作ります。友だちは、同じネットワークのスマートフォンやパソコンのブラウザーで打てます。
links_button = リンク…
link_copy = コピー
link_copied = リンクをコピーしました。
chat_heading = チャット
chat_send = 送信
player_you = あなた

print_button = 印刷…
print_question = 問題プリントを印刷
print_advice = 1ページ6問で、あとに解答がつくPDFです。問題が多いときは、この問題から12問を載せます。
csv_button = CSVで保存…
csv_question = クラスの記録をCSVで保存
csv_advice = 生徒ごとに1行、宿題の問題と間違いのあった問題ごとに1列になります。
homework_question = 宿題の名前
homework_advice = 「第1週」などとします。同じ名前の宿題は置き換えられます。
owner_question = だれの対局ですか？
owner_change = 変更
course_open_folder = フォルダーを開く
form_friend = 友だちを招待
review_deepening = 詳しく検討中…
