### Model-translated from English. Corrections from players are welcome.

rank_kyu = { $number }級
rank_dan = { $number ->
    [1] 初段
   *[other] { $number }段
    }
rank_about = Weiqi（{ $rank }程度）
offer_even_game = 互角の対局：{ $game }
even_game = { $rank }{ $stones ->
    [0] { "" }
   *[other] 、{ $stones }子局
    }
progress_stated = 申告した棋力は約{ $rank }です。対局するとこの目安が変わります。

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
class_not_started = 未着手
class_not_started_list = まだ始めていない人：{ $names }
homework_empty_problem = 問題{ $number }には石がありません。石を置くか、問題を削除してください
homework_needs_name = 宿題には名前が必要です
homework_name_taken = 「{ $name }」は別の宿題で使われている名前です
homework_mixed_boards = 盤の大きさがそろっていないので、一つのセットとして編集できません
homework_delete_question = 「{ $name }」を完全に削除しますか？
homework_delete_warning = この宿題も以前の版も元に戻せません。残すには、代わりに取り下げてください。
problems_all = 問題一覧
problems_all_detail = テーマ・難易度・結果で選ぶ
problems_listed = { $listed ->
    [0] 該当する問題はありません。
    *[other] { $listed }問。各テーマはやさしい順です。
    }
problems_legend = 塗った丸は正解、輪は間違えた問題です。
problems_any = すべて
problems_theme = テーマ
problems_level = 難易度
problems_result = 結果
problems_band = { $weakest }–{ $strongest }級
problems_standing = { $standing ->
    [new] 未挑戦
    [missed] 不正解
    *[solved] 正解
    }
path_here = いまここ
path_next = つぎ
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
withdraw = 取り下げる
homework_set = 宿題にしました。ここでもブラウザーでも、生徒全員の講座に表示されます。
no_line_to_mark = 先に手順を並べてから、最後の手に印をつけてください
no_own_problems = 先に問題ファイルを開くか、研究の棋譜を問題として解いてみてください
nothing_to_print = 着手を答えるステップがないため、印刷するものがありません
not_for_worksheet = 問題プリントの名前は .pdf で終わる必要があります
worksheet_no_answer = ファイルに解答がありません。

tool_move = クリックで試しに打てます。{ turn_of }
tool_stone = クリックで石を置いたり除いたりします。{ turn_of }
tool_mark = クリックで印をつけたり消したりします。
tool_turn = 手番交代
tool_delete = 変化を削除
tool_undo = 元に戻す
tool_redo = やり直す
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
like_warnings = { $first }（ほかに同様のものが{ $count }件）
game_counts_for = この対局は{ $name }さんの学習記録に入ります。
homework_not_read = この宿題は生徒に表示されません。直すか取り下げてください：{ $trouble }
homework_replaced = 宿題「{ $name }」を置き換えました。前の版に戻すこともできます。
homework_restored = 宿題を元に戻しました。
replace_question = 宿題「{ $name }」を置き換えますか？
replace_warning = 残る問題の結果は引き継がれます。前の版は「クラス」から元に戻せます。
replace_homework = 置き換える
restore_question = 「{ $name }」を元に戻しますか？
restore_warning = 生徒には再びこの版が表示されます。新しい版を出している場合は、それと入れ替わります。
restore = 元に戻す
withdraw_warning = 生徒には表示されなくなります。「クラス」から、これまでの結果とともに元に戻せます。
class_earlier_homework = 元に戻せる以前の宿題
no_such_homework = 「{ $name }」という宿題はありません
nothing_to_restore = 置き換えたり取り下げたりした宿題に「{ $name }」はありません
no_problem_files = このフォルダーには棋譜ファイルがありません
worksheet_too_long = 問題プリントが{ $pages }ページを超えます。--problems 1-60 のように指定して、一部の問題を印刷してください
pupil_rename = 名前を変更
pupil_remove = 削除
pupil_merge = 統合
pupil_undo_claim = 引き継ぎを解除
pupil_merge_into = 同じ人の記録
pupil_has_claimed = この生徒は、同じ名前を入力して以前の記録を引き継ぎました。別の人の記録だった場合は、引き継ぎを解除してください。
pupil_remove_question = { $name }さんをクラスから削除しますか？
pupil_remove_warning = この生徒の記録は、棋譜の保存フォルダーにあるごみ箱（trash）に移ります。
pupil_merge_question = 「{ $name }」を「{ $other }」に統合しますか？
pupil_merge_warning = 両方の結果を合わせ、これからは1つの記録を使います。
no_such_pupil = クラスに「{ $name }」という生徒はいません
several_pupils = その名前の生徒が複数います。次のどれかを指定してください：{ $names }
name_taken = 名前「{ $name }」は空か、このコンピューターのほかの生徒が使っています
cannot_merge = 統合できるのは、どちらもブラウザーのものか、どちらもこのコンピューターのものである、別々の2つの記録です
nothing_claimed = その生徒は以前の記録を引き継いでいません
