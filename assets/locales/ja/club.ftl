### Model-translated from English. Corrections from players are welcome.

rank_kyu = { $number }級
rank_dan = { $number ->
    [1] 初段
   *[other] { $number }段
    }
rank_about = Weiqi（{ $rank }程度）
offer_even_game = 実力に合う対局：{ $rank }{ $stones ->
    [0] { "" }
   *[other] 、置き石{ $stones }子
    }
offer_next_even_game = 実力に合う対局

offer_practise = 練習
offer_practise_now = 今すぐ始める
offer_practise_mistakes = ミスを復習
practice_preparing = 前回の対局からミスを探しています…
nothing_to_practise = 今日の復習はなく、問題もすべて挑戦済みです
offer_guess = 次の一手
offer_back_to_game = 対局に戻る
offer_show_move = 答えを見る
nothing_to_guess = この棋譜には、予想できる手がありません

part_first_course = 入門講座
part_problems = 問題
part_second_course = 初級講座
part_collection = 問題集
part_homework = 宿題

offer_progress = 学習記録
progress_own_title = あなたの学習記録
progress_title = 学習記録：{ $name }
progress_no_games = ヒントや待ったをあまり使わずにコンピューターと1局打ち切ると、棋力の目安がここに出ます。
progress_rank = 対局から見た棋力は{ $rank }程度です。成績は{ $games }局中{ $wins }勝です。あくまで目安で、碁会所や対局サイトでは違うこともあります。
progress_level = { $rank }の問題を、半分くらい解けています。
progress_due = { $count ->
    [0] 今日復習する問題はありません。
   *[other] 復習する問題が{ $count }問あります。
    }
progress_graph = { $count }局での推定棋力の推移

offer_class = クラス
class_title = クラス
class_about = ここで学習した生徒は{ $count }人です。一度でも不正解だった問題やヒントを使った問題は、間違いとして数えます。
class_empty = まだだれも問題を解いていません。このコンピューターやブラウザーで学習した生徒が、名前ごとにここに出ます。
class_learner = 生徒
class_lessons = レッスン
class_problems = 問題
class_rank = 棋力
class_done = 完了
class_solved_count = 正解
class_missed_count = 間違い
class_numbers = 第{ $numbers }問
class_last_seen = 最終練習日
class_most_missed = 間違いの多い問題
class_missed_by = 間違い / 挑戦
class_problem = { $set } 第{ $place }問
class_total = { $set }：正解数（全{ $count }問）
class_nameless = ゲスト
class_visitor = { $name }（ブラウザー）
class_solved = 正解
class_solved_later = 間違いかヒントのあと正解
class_missed = 挑戦したが未正解
offer_set_homework = 宿題にする
offer_edit = 編集
offer_open_homework = 解く・印刷・取り下げ
withdraw_question = 「{ $name }」を取り下げますか？
withdraw_warning = 学習者には表示されなくなります。同じ名前でもう一度出すと、これまでの結果も戻ります。
withdraw = 取り下げる
homework_set = 宿題にしました。ここでもブラウザーでも、生徒全員の講座に表示されます。
no_line_to_mark = 先に手順を並べてから、最後の手に印をつけてください
no_own_problems = 先に問題ファイルを開くか、研究の棋譜を問題として解いてみてください
nothing_to_print = 着手を答えるステップがないため、印刷するものがありません
not_for_worksheet = 問題プリントの名前は .pdf で終わる必要があります
worksheet_also = 別解：{ $moves }。
worksheet_no_answer = ファイルに解答がありません。

tool_move = クリックで試しに打てます。{ turn_of }
tool_stone = クリックで石を置いたり除いたりします。{ turn_of }
tool_mark = クリックで印をつけたり消したりします。
tool_turn = 手番交代
tool_delete = 変化を削除
tool_undo = 元に戻す
tool_redo = やり直す
tool_pass = パス
tool_name = { $tool ->
   *[move] 試しに打つ
    [black] 黒石を置く
    [white] 白石を置く
    [triangle] 三角の印をつける
    [square] 四角の印をつける
    [circle] 丸印をつける
    [cross] バツ印をつける
    [letter] 文字をつける
    [number] 数字をつける
    }
tool_right = 正解
tool_wrong = 失敗
tool_new_problem = + 問題
tool_try = 解いてみる
