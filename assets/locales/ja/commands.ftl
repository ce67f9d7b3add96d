### Model-translated from English. Corrections from players are welcome.

help_weiqi = Weiqi：囲碁を学ぶ、打つ、並べる
help_usage = 使い方
help_commands = コマンド
help_options = オプション
help_arguments = 引数
help_examples = 例
help_help = このヘルプを表示します
help_version = バージョンを表示します
help_lang = 言語（en、ru、zh、ja、ko など）。既定はシステムの言語
help_ui = 画面の種類：window、terminal、またはスクリーンリーダーやスクリプト向けの plain
examples_weiqi =
    weiqi                    ウィンドウを開く
    weiqi learn              講座を受ける
    weiqi play --size 13     すぐに対局を始める
    weiqi resume             最後の打ち掛けの対局を続ける
    weiqi game.sgf           棋譜を再生する
help_home = 対局はすべて自動で記録されます。保存先のフォルダーは WEIQI_HOME で変えられます。

help_play = 新しい対局を始めます
help_size = 碁盤：2路から25路、または 9x13 のような長方形。既定は9路
help_rules = basic（単純なコウのルール、コミなし。既定）、chinese、japanese、korean、aga、new-zealand、capture（先に石を取ったほうが勝ち）
help_score_rules = ファイルのルールの代わりに使うルール：basic、chinese、japanese、korean、aga、new-zealand
help_komi = ルールの標準値の代わりに、白に加える目数
help_handicap = 黒が最初に置く石の数
help_free_handicap = 置き石の位置を黒が選びます
help_player = { side }の対局者：human、friend（リンクで招待）、level1 から level5、30k から 9d の段級位、または gtp:COMMAND
help_name = { side }の対局者の名前
help_record = 棋譜の保存フォルダーではなく、この新しいファイルに記録します
help_seed = --playouts と --threads 1 を併用すると、同じシードで同じ対局を再現できます
examples_play =
    weiqi play --size 19 --rules chinese --black-name Ann --white-name Bo
    weiqi play --handicap 3 --record lesson.weiqi
    echo d4 | weiqi play --ui plain

help_resume = 記録された対局を再開します
help_resume_file = 記録ファイル。既定は最後の打ち掛けの対局
examples_resume =
    weiqi resume
    weiqi resume lesson.weiqi --ui terminal

help_replay = 棋譜を再生します
help_file = 記録ファイル、またはSGF、GIB、NGF、UGFの棋譜
help_game = 棋譜集の最初の局の代わりに、この番号の局を使います
help_move = この手数の局面。0は開始局面
examples_replay =
    weiqi replay lesson.weiqi
    weiqi replay lesson.weiqi --move 40 --ui plain

help_show = 棋譜の局面と対局情報を表示します
help_files = 記録ファイル、またはSGF、GIB、NGF、UGFの棋譜（複数可）
help_json = 1ファイルにつき1行のJSONオブジェクトを出力します
examples_show =
    weiqi show lesson.weiqi --move 40
    weiqi show --json *.sgf
game_of = { $path } 第{ $game }局（全{ $games }局）

help_score = 棋譜の最終局面を計算します
help_dead = 死んでいる連の石を1つずつ（例：A3,J2）、または none。既定は棋譜で合意された死に石で、なければエンジンの判断
examples_score =
    weiqi score lesson.weiqi
    weiqi score game.sgf --rules japanese
    weiqi score final.sgf --dead A3,J2 --json

help_games = 記録された対局を新しい順に表示します
help_words = 名前、日付、棋戦、結果に、これらの語をすべて含む対局だけを表示します
help_in = 代わりに、このファイルやフォルダーの棋譜を表示します
help_boards = 各対局の最終局面を描きます
help_games_json = 1局につき1つのJSONオブジェクトを出力します
examples_games =
    weiqi games
    weiqi games ann 打ち掛け --boards
    weiqi games shusaku 1846 --in collection.sgf
no_games = 記録された対局はまだありません。weiqi play で始められます
no_games_found = 棋譜が見つかりませんでした
unfinished_game = 打ち掛けの対局があります（{ $game }）。weiqi resume で最後の対局を再開できます

help_convert = 棋譜をSGF、記録ファイル、画像、アニメーション、PDFに書き出します
help_output = 新しいファイル。形式は .sgf、.weiqi、.svg、.png、.gif、.pdf で決まります
help_convert_game = 棋譜集のうち、この局だけ。SGF以外では1局を選ぶ必要があります
help_convert_move = 本譜のこの手数まで
help_moves = この範囲の手に棋書のように番号をつけます。アニメーションならこの範囲だけを動かします
help_crop = 盤の一部を表示します：auto、top-left、top-right、bottom-left、bottom-right、または A1-K10
help_black_and_white = 印刷向けに白黒で描きます
help_force = OUT がすでにあれば上書きします
only_for_pictures = --moves、--crop、--black-and-white は画像用で、.sgf や .weiqi には使えません
help_moves_per_diagram = PDFの1図あたりの手数 [既定：50]
only_for_pdf = --moves-per-diagram は .pdf 用です
moves_not_for_pdf = PDFではすべての手に番号がつきます。--moves-per-diagram を使うか、--move で最後の手を指定してください
move_or_moves = --move と --moves は、どちらか一方だけを指定してください
examples_convert =
    weiqi convert tygem.gib tygem.sgf --force
    weiqi convert collection.sgf third.weiqi --game 3
    weiqi convert game.sgf opening.svg --moves 1-50 --black-and-white
    weiqi convert problem.sgf problem.png --move 0 --crop auto
    weiqi convert lesson.weiqi lesson.gif
    weiqi convert game.sgf game.pdf --moves-per-diagram 30
game_in = { $path } 第{ $game }局
needs_force = { $path }: ファイルがすでにあります。上書きするには --force をつけてください

usage_invalid_value = 「{ $value }」は { $option } の値として使えません。{ $reason }
usage_missing_value = { $option } には値が必要です
usage_unknown_argument = 「{ $word }」はこのコマンドの引数ではありません
usage_unknown_command = 「{ $word }」というコマンドやファイルはありません
usage_missing_argument = { $arguments } を指定してください
usage_repeated = { $option } が2回指定されています
usage_suggestion = { $word } のことですか？
usage_see_help = コマンドとオプションは --help で確認できます。
expected_size = 盤は縦横とも{ $least }路から{ $most }路までです。例：9、9x13
expected_one_of = 次から選んでください：{ $choices }
expected_whole_number = { $least }以上の整数が必要です
expected_points = A3,J2 のように座標をカンマで区切るか、none を指定してください
expected_moves = 1-50 のように、最初と最後の手を指定してください
expected_crop = auto、top-left、top-right、bottom-left、bottom-right、または A1-K10 のように2つの角を指定してください
expected_handicap = 置き石は所定の位置なら0から9子です。--free-handicap ならそれ以上も置けます

no_display = ディスプレイがないため、端末を使います。
no_window = ウィンドウを開くディスプレイがありません。--ui terminal を試してください。
built_without_window = このビルドにはウィンドウがありません。
window_failed = ウィンドウでエラーが起きました：{ $cause }。表示された手はすべて記録されています。ウィンドウなしで続けるには、--ui terminal をつけてください。
output_failed = 入力または出力に失敗しました：{ $cause }
warning_in = { $path }: 警告：{ $text }

help_seconds = 内蔵エンジンが1手に考える最長の秒数 [レベル5の既定：2]
help_playouts = 探索するとき、一手あたりにネットワークへ見せる局面数の上限
help_network = KataGo形式のニューラルネット。レベル5、ヒント、検討、計算に使います
help_threads = 思考に使うスレッド数 [レベル5の既定：全コア]
expected_seconds = 0.5 のように、0より大きい秒数が必要です
expected_threads = 1から{ $most }までの整数が必要です
help_gtp = Go Text Protocolで、SabakiやGoGuiなどのエンジンとして動きます
help_gtp_rules = basic、chinese、japanese、korean、aga、new-zealand、capture [既定：chinese]
help_level = 1から5まで [既定：5]
examples_gtp =
    weiqi gtp --seconds 5
    weiqi gtp --level 3
help_match = コンピューターどうしで連続対局します。既定は中国ルールです
help_match_games = 対局数。1局ごとに黒白を交代します [既定：10]
examples_match =
    weiqi match --games 20 --black level3 --white level2
    weiqi match --black level5 --seconds 1 --white "gtp:gnugo --mode gtp --chinese-rules --positional-superko"
match_needs_computers = 連続対局では、--black と --white の両方にコンピューターを指定してください。--free-handicap は使えません
match_game = 第{ $game }局：{ $black } – { $white } · { $result } · { $path }
match_total = { $player }は{ $games }局中{ $wins }勝：{ $rate }%（95%信頼区間：{ $low }%から{ $high }%）
help_review = 形勢の推移と、損の大きい手を表示します
help_engine = 内蔵エンジンの代わりにKataGoで評価します
help_review_json = 目数差と損の大きい手を、1つのJSONオブジェクトで出力します
help_review_out = より良い手順を変化として加えた棋譜も、.sgf か .weiqi ファイルに書き出します
help_review_force = --out のファイルがすでにあれば上書きします
review_out_format = { $path }: 検討結果の書き出し先は .sgf か .weiqi ファイルです
review_out_collection = { $path } にはほかの棋譜もあり、失われてしまいます。--out に別の名前を指定してください
examples_review =
    weiqi review game.sgf
    weiqi review game.sgf --network net.bin.gz --out reviewed.sgf
    weiqi review game.sgf --seconds 2 --engine "gtp:katago gtp -model net.bin.gz -config gtp.cfg"

help_learn = 講座を受ける、問題を解く、または先生の問題ファイルを開きます
help_lesson = レッスンの番号か名前、practice、missed、またはSGFファイル。既定は次のレッスン
help_list = レッスンの一覧と進み具合を表示します
help_learner = だれの学習記録を使うか。既定は最後に学習した人
examples_learn =
    weiqi learn
    weiqi learn ko --learner Ann
    weiqi learn problems.sgf
no_such_lesson = 「{ $word }」というレッスンやファイルはありません。レッスンは1から{ $lessons }までで、weiqi learn --list で表示できます
nothing_missed = 復習する問題はありません
course_offered = 囲碁は初めてですか？learn と入力すると、15分の講座が始まります
help_coach = コーチの警告とひと言。コンピューターとの対局では既定でオン

help_clock = 1人の持ち時間：{ clock_forms }
expected_clock = 持ち時間は { clock_forms }で指定します

resume_advice = { plain_resume_advice }

help_completions = シェルでWeiqiのコマンドを補完するスクリプトを出力します
help_shell = bash、zsh、fish、powershell、elvish のいずれか
examples_completions = weiqi completions bash > ~/.local/share/bash-completion/completions/weiqi
help_manual = man 用のマニュアルページを出力します
examples_manual = weiqi manual | man -l -
manual_name = 名前
manual_summary = 囲碁を学ぶ、打つ、並べる
manual_description =
    コマンドなしで起動すると、碁盤と対局相手のいるウィンドウを開きます。ディスプレイがなければ端末を使います。ファイルを指定すると、その棋譜を再生します。対局はすべて自動で記録され、異常終了のあとでも再開できます。
    囲碁が初めてなら、weiqi learn から始めてください。マニュアルの続きは、Weiqiのインストール先の share/doc/weiqi にあります。
manual_status_heading = 終了ステータス
manual_status = 正常終了は警告の有無にかかわらず0、ファイル、エンジン、ウィンドウのエラーは1、使い方の誤りは2です。
manual_environment_heading = 環境変数
manual_environment =
    WEIQI_HOME は、棋譜、学習記録、設定を置くOS標準のフォルダーの代わりになります。
    WEIQI_ENGINE_TIMEOUT は、外部エンジンの応答を待つ秒数です。
    NO_COLOR は、端末の色をなくします。
no_driver = VulkanもOpenGLも使えないため、端末を使います。
window_needs_driver = ウィンドウにはVulkanかOpenGLが必要ですが、どちらも使えません。--ui terminal を試してください。

help_serve = 囲碁クラブや教室向けに、対局と講座をブラウザーへ提供します
examples_serve =
    weiqi serve --listen 0.0.0.0
    weiqi serve --public-url https://go.example.org/
help_listen = ブラウザーを待ち受けるアドレス。0.0.0.0 はローカルネットワーク、127.0.0.1 はこのコンピューターだけ
help_port = ブラウザーを待ち受けるポート。0なら空きポートを使います
help_public_url = プロキシやトンネル経由の場合の、リンクの先頭部分
expected_address = 0.0.0.0 のようなIPアドレスが必要です。ポートは --port で指定します
expected_port = 0から65535までのポートが必要です
expected_url = https://go.example.org/ のようなURLが必要です
serving = 1つ目のリンクは全員用のロビーです。2つ目はあなた用で、すべての盤を見られます。Ctrl+C でサーバーを終了します。もう一度起動すれば、対局の続きを打てます。

help_even = これまでの成績から、コンピューターの棋力と置き石を決めます
help_guess = 手番の側の次の一手を予想します。1手ごとに採点されます
help_rank = 30k から 9d の棋力で打ちます。段級位は目安です
help_progress = 棋力の目安と、進み具合を表示します
help_practise = 自分のミス、間違えた問題、新しい問題を10分間練習します
examples_practise =
    weiqi practise
    weiqi practise --learner Ann
help_worksheet = 問題を解答つきのPDFにします
help_worksheet_output = 書き出すPDFファイル
help_worksheet_range = この範囲の問題だけ
examples_worksheet =
    weiqi worksheet week1.sgf week1.pdf
    weiqi worksheet life life.pdf --problems 1-12
no_such_problems = 問題は1から{ $count }までです
help_homework = ここやクラブの生徒全員に宿題を出します。または宿題の一覧を表示します
help_homework_remove = この名前の宿題を取り下げます
examples_homework =
    weiqi homework week1.sgf
    weiqi homework --remove week1
homework_line = { $name }：{ $count }問
no_homework = 宿題は出ていません
help_class = 生徒ごとの進み具合と、間違いのあった問題を表示します
help_class_csv = 問題ごとに1列のCSVで出力します
examples_class =
    weiqi class
    weiqi class --csv > class.csv
serving_privately = リンクを開けるのは、このコンピューターだけです。ほかの端末で使うには、ネットワークに接続し、--listen 0.0.0.0 をつけてください。
homework_replaced_here = 宿題「{ $name }」を置き換えました。残る問題の結果は引き継がれます。--restore で前の版に戻せます。
help_homework_restore = この宿題を、置き換えや取り下げの前の状態に戻します
help_homework_file = 問題のSGFファイル、またはそれを入れたフォルダー
help_worksheet_source = 問題のSGFファイルかそのフォルダー、または問題セットの名前か番号
help_class_rename = 生徒の名前を変更します
help_class_merge = 生徒の記録を、別の生徒の記録に統合します
help_class_remove = 生徒の記録をごみ箱に移します
help_class_unclaim = 生徒が名前で引き継いだ以前の記録を、元に戻します
help_export = 対局・進み具合・設定を1つのファイルに書き出す
help_export_file = 作るファイル
help_import = 棋譜や他の端末の書き出しをライブラリに加える
help_import_file = 棋譜ファイル、フォルダー、アーカイブ、または書き出したファイル
solution_move = { side }の手は{ $answer }です。
solution_line = 最善の進行は { $line } です。
solution_also = { $points }も同じくらい良さそうです。
help_solve = 問題の答えを探す
examples_solve =
    weiqi solve problem.sgf
    weiqi solve game.sgf --move 80 --seconds 20 --json
help_search = その局面が現れた対局と次の手を探す
help_search_in = ライブラリではなく、このファイル、フォルダー、アーカイブを検索する
help_search_list = 対局の一覧も出す
examples_search =
    weiqi search game.sgf --move 6 --in pro.sgf.xz
    weiqi search joseki.sgf --crop top-right --in games --list
help_review_player = この対局者の全対局を検討してミスをまとめ、大きいものを練習に加える
review_needs_player = { $path } はフォルダーです。誰の対局を検討するかを --player 名前 で指定してください
review_no_players = { $path } には、対局者名のある十手以上の棋譜がありません
review_no_such_player = { $path } に「{ $name }」の対局はありません。多い対局者は { $names } です
