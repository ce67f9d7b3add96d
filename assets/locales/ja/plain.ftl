### Model-translated from English. Corrections from players are welcome.

plain_recording = { $path } に記録しています
plain_saved = 対局を { $path } に保存しました
plain_save_advice = 対局は続けられます。対局全体を別の場所に残すには、save FILE と入力してください。
plain_handicap_stone = { $point }に置き石を置きました。
plain_handicap_removed = { $point }の置き石を戻しました。
plain_captured = 取り上げた石：{ $stones }。
plain_marked_dead = 死に石にしました：{ $stones }。
plain_marked_alive = 生きた石にしました：{ $stones }。
plain_captures = アゲハマ 黒（X）：{ $black } · 白（O）：{ $white }
plain_dead = 死に石：{ $stones }
plain_result = 結果：{ $result }
plain_recorded_result = 棋譜の結果：{ $result }
plain_resume_advice = この対局を続けるには、次を実行してください：{ $command }
plain_end_of_replay = これが最後の手です。

plain_unknown = 「{ $line }」は座標でもコマンドでもありません。help でコマンドを表示します。
plain_cyrillic = 「{ $line }」にはキリル文字が含まれています。半角英字の入力に切り替えて、入力し直してください。
plain_needs_point = A1から{ $last }までの石を指定してください。例：{ $word } a1
plain_no_such_point = 「{ $word }」という点はありません。点はA1から{ $last }までで、Iの列はありません。
plain_needs_number = 手数を指定してください。例：go 12
plain_needs_file = 新しいファイル名を指定してください。例：save game.weiqi
plain_needs_export = .sgf、.pdf、.png、.svg、.gif の新しいファイル名を指定してください。例：export game.pdf
plain_needs_comment = 続けて文も入力してください（例：comment 好手です）。消すには uncomment と入力します。
plain_needs_size = 盤の大きさを指定してください。例：study 19
plain_edited = 棋譜を変更しました。
plain_deleted = { deleted_branch }
plain_areas = 領域の見込みは、黒が{ $black }目、白が{ $white }目です。
plain_areas_key = 空点の b は黒、w は白のものになりそうな点です。x と o は死んでいそうな石です。
review_running = 検討中：{ $done }/{ $total }
plain_only_in_replay = それは再生中のコマンドです。replay で再生を開きます。
plain_only_in_play = 今は再生中です。next、back、go N のどれかを入力してください。

plain_prompt_play = b2 のような座標か、pass、undo、hint、resign、board、help を入力してください。
plain_prompt_draw = 同意するなら draw、続けるなら{ side }の次の手を入力してください。
plain_prompt_count = dead 座標 か alive 座標 で直し、accept と入力してください。打ち続けるなら resume です。
plain_prompt_over = replay、rematch、quit のどれかを入力してください。
plain_prompt_replay = next、back、go N、試したい点の座標、review、board、help、quit のどれかを入力してください。
plain_help_replay =
    next         1手進む
    back         1手戻る
    go 12        12手目の局面へ
    start, end   最初の局面、最後の局面へ
    up, down     1つ上の変化、1つ下の変化へ
    board        盤を表示する。X は黒、O は白、x と o は死に石
    play         対局に戻る
    quit         終了する
plain_help_study =
    d4, pass     試しに打つ。undo と redo で変更を戻す、やり直す
    review       形勢と損の大きい手。review again で評価し直す
    mistake      次の悪手。why でその進行。mistakes black で黒だけ
    status d4    その石の死活。first black でその進行
    search d4    他の対局でその隅はどう打たれたか。search は盤全体、found
    survey       繰り返しているミス。me 名前 で自分を指定、import ファイル
    analyse      この局面の有力な手と、その目数差、読み筋
    areas        各点がどちらのものになりそうか
    comment TEXT この手のコメントに1行加える。uncomment で消す
    replace d4   この手を直す。あとの手は残す
    insert d4    抜けた手をこの手の後ろに入れる。remove で1手除く
    delete       この手とあとの手をすべて削除する
    main         この変化を本譜にする。raise と lower で並べ替え
    rotate       棋譜全体を回転する。mirror、flip、swap（黒白）も可
    black d4     石を置く。white d4 も可。turn で手番を交代
    triangle d4  印をつける。square、circle、cross、letter、number も可
    right, wrong 手順を正解、失敗にする。problem で次の問題、try で解く
    guess        ここから次の一手を予想する。損の大きさで採点
    export FILE  .sgf、.pdf、.png、.svg、.gif で書き出す
    save FILE    新しいファイルに記録する。overwrite で元のファイルに上書き
    study 19     空の碁盤を用意する。play here でこの局面から対局

plain_graph = 1手ごとの形勢の推定（コミ込み）：
review_mistakes = 損の大きい手：

plain_offer_undo = undo と入力すると戻せます。
plain_liberties = 連：{ $chain }。呼吸点（{ $count }）：{ $liberties }。
plain_no_stone = { no_stone }。
plain_coach = コーチ：{ $switches }。
plain_coach_usage = coach on か coach off と入力してください。一部だけなら coach atari off や coach remarks off です。
plain_next_game = 次のおすすめの対局：{ $game }。next と入力すると始まります。
plain_only_in_game = それは対局中のコマンドです。play で対局に移ります。
plain_only_in_lesson = それはレッスン中のコマンドです。learn でレッスンを開きます。
plain_no_such_lesson = 「{ $line }」というレッスンはありません。list で番号と名前を表示します。
plain_no_such_step = このレッスンのステップは1から{ $steps }までです。
plain_first_step = これが最初のステップです。
plain_lesson_done = 完了
plain_lesson_missed = 復習{ $missed }問
plain_triangles = 三角の印：{ $points }。
plain_circles = 丸印：{ $points }。
plain_squares = 四角の印：{ $points }。
plain_crosses = バツ印：{ $points }。
plain_label = { $point }に「{ $label }」の記号があります。
plain_prompt_answer = あなたは{ $color ->
    [black] 黒（X）
   *[white] 白（O）
    }です。b2 のような座標か、pass、hint、next、help を入力してください。
plain_prompt_pointing = b2 のような座標を1行に1つずつ入力してください。hint、next、help も使えます。
plain_prompt_wrong = おしい。retry か、別の座標を入力してください。
plain_prompt_solved = 正解です。next と入力してください。
plain_prompt_invited = 正解です。その対局をするなら play、先へ進むなら next と入力してください。
plain_prompt_course = 続きは learn、レッスンを選ぶなら learn N、対局は play、終了は quit と入力してください。

plain_clocks = 残り時間：黒 { $black }、白 { $white }。
plain_no_clock = { no_clock }。

terminal_quit = 終了
terminal_autoplay = 自動再生
terminal_more = ↓ Page Down で続き
terminal_engine_starting = エンジンを起動中です。Esc で中止します。
terminal_loose_ends_question = ? の点はどちらのものにもなりません。Enter でこのまま同意します。
terminal_no_games = 記録された対局はまだありません
terminal_type_point = 矢印キーと Enter、クリック、d4 などの座標で着手。Tab でボタンへ。
terminal_type_replay = ←→ 手順、↑↓ 変化、Space 再生。d4 で試し打ち。? でコマンド一覧。
terminal_type_search = 入力して検索。↑↓ で選び、Enter で再生。
terminal_type_list = ↑↓ で行を選択。Tab でボタンへ。
terminal_found = 棋譜：{ $total }局中{ $found }局
move_of = { $number }手目（全{ $last }手）
terminal_variations = 次の手：{ $moves }
terminal_too_small = この画面には{ $least }の端末が必要ですが、今は{ $actual }です。広げるか、Ctrl+C で終了してください。

    入力できるコマンド：pass, undo, hint, resign, pause, draw, dead d4,
    alive d4, accept, resume, liberties d4, coach on, coach off, next, back,
    go 12, retry, learn 5, rematch, review, areas, study 19, export FILE,
    save FILE, invite, links, say TEXT, practise, progress, even, class,
    print FILE, homework, withdraw, quit。再生中は ? でほかのコマンドも表示します。

    色なしの表示では、X は黒、O は白、x と o は死に石、b と w は
    囲んだ点です。(X) は直前の手、[ ] は選んでいる点です。
    記号：* はヒント、! は危ない連、? はまだ決まっていない点です。
terminal_help_replay =
    ←→ ↑↓ Space  手順、変化、再生。Home、End、go 12 でも移動
    Tab, Enter   ボタンを選んで押す。Page Up と Down でスクロール
plain_unsaved = この対局は保存されていないため、開いたままにします。save FILE で別の場所に保存するか、破棄するなら入力を終了してください。
terminal_unsaved_question = この対局は保存されていません。Enter でこのまま閉じます。残すには Esc を押して、save FILE と入力してください。
terminal_question = { $question } はいなら Enter、いいえならほかのキーです。

plain_prompt_proposal = yes か no を入力してください。
plain_needs_words = say に続けて文を入力してください。例：say ありがとうございました
terminal_links_advice = どれかキーを押すと盤を表示します。links でこの画面を再表示し、say hello のように入力するとチャットできます。
plain_needs_pdf = print に続けてファイル名を入力してください。例：print week1.pdf
plain_help_play =
    d4           D列の4の段に打つ
    pass         パスする。2回続くと計算に入る
    undo         直前の手を戻す
    resign       手番の側が投了する
    hint         良い手とその理由
    liberties d4 D4の連とその呼吸点
    coach off    on も可。個別には coach atari off、coach remarks off
    time, pause  時計を表示する。止める、または動かす
    draw         引き分けの提案に同意する
    dead d4      計算中に、D4の連を死に石にする
    alive d4     計算中に、生きた石に戻す
    accept       両対局者として計算に同意する
    resume       計算をやめて打ち続ける
    prove        日本・韓国ルールで、地を減らさずに打って死活を確認する
    resume both  同ルールで、この盤の2人とも望むなら打ち続ける
    learner Ann  この対局を Ann の学習記録に入れる
    invite       友だちと対局する。links でリンクを再表示
    yes, no      友だちの提案に答える
    say hello    チャットに書く
    board        盤を表示する。X は黒、O は白、x と o は死に石
    areas        各点がどちらのものになりそうか
    replay       この対局を並べ直す。review ならエンジンで検討
    export FILE  .sgf、.pdf、.png、.svg、.gif で書き出す
    rematch      同じ条件でもう一局打つ
    learn        講座を続ける
    save FILE    以後、対局全体を新しいファイルに記録する
    quit         終了する。対局はあとで再開できる
plain_help_lesson =
    d4           D列の4の段に打つ、またはそこを示す
    pass         パスする
    hint         ヒントを出す。三回目で正解の手
    on           間違えた手の続きを打つ
    retry        間違えた手を戻す、またはステップをやり直す
    next, back   次のステップ、前のステップへ（解けていなくても可）
    go 3         このレッスンのステップ3へ
    board        盤を表示する。X は黒、O は白
    list         レッスンの一覧と進み具合
    learn 5      レッスン5へ。名前や practice、missed も可
    practise     自分のミス、間違えた問題、新しい問題を10分間練習
    progress     棋力の目安。even でその棋力に合う対局を始める
    rank 12k     自分の棋力を申告する
    print FILE   この問題をPDFにする。homework で先生の問題を全員の宿題に
    withdraw X   X という宿題を取り下げる
    restore X    取り下げた宿題や置き換えた宿題を元に戻す
    learner Ann  この名前で学習記録を保存する
    class        生徒ごとの進み具合。class FILE でCSVに書き出す
    play         対局する
    quit         終了する。学習記録は残る
terminal_help =
    矢印キー, Enter  点を選んで打つ。クリックや d4 の入力でも可
    Tab, Enter       ボタンを選んで押す
    Page Up, Down    文章や一覧をスクロールする
    F2 - F7          画面の切り替え。play, replay, learn, games, new,
                     settings の入力でも可
    Esc              入力行を消す、または戻る
    Ctrl+C           終了する。対局はあとで再開できる

    入力できるコマンド：pass, undo, hint, resign, pause, draw, dead d4,
    alive d4, accept, resume, liberties d4, coach on, coach off, next, back,
    go 12, retry, learn 5, rematch, review, areas, study 19, export FILE,
    save FILE, invite, links, say TEXT, practise, progress, even, class,
    print FILE, homework, withdraw, restore, prove, learner NAME, quit。
    再生中は ? でほかのコマンドも表示します。

    色なしの表示では、X は黒、O は白、x と o は死に石、b と w は
    囲んだ点です。(X) は直前の手、[ ] は選んでいる点です。
    記号：* はヒント、! は危ない連、? はまだ決まっていない点です。
plain_prompt_prove = dead 座標 か alive 座標 で直し、accept と入力してください。打って死活を確認するなら prove です。
plain_change_learner = 変更するには、learner 名前 と入力してください。
plain_arrow = { $from }から{ $to }へ矢印があります。
plain_line = { $from }と{ $to }を結ぶ線があります。
plain_dimmed = 薄く表示されている点：{ $points }。
plain_dimmed_but = { $points }以外は、すべて薄く表示されています。
terminal_type_form = ↑↓ で行を選び、←→ か入力で変更。
plain_needs_import = 取り込むファイル、フォルダー、アーカイブを指定してください。例：import games.zip
