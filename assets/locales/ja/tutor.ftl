### Model-translated from English. Corrections from players are welcome.

flaw_in_step = 第{ $step }問：{ $cause }
flaw_in_problem = 第{ $step }問「{ $title }」：{ $cause }
flaw_bad_property = { $property } はここでは意味をなしません
flaw_no_target = 目標（XG）がありますが、対象の色の石に三角の印がありません

heading_lesson = レッスン{ $lesson }/{ $lessons } · ステップ{ $step }/{ $steps }
heading_further = レッスン{ $lesson } · ステップ{ $step }/{ $steps }
heading_problem = 第{ $step }問（全{ $steps }問）
heading_comeback = もう一度：前に間違えた問題
exercise_to_play = { turn_of }
exercise_right = 正解です。
exercise_go_on = その調子です。続けましょう。
exercise_left = そうです。あと{ $left }つあります。
exercise_not_there = そこではありません。もう一度見てみましょう。
exercise_fails = その手だと、こうなります。
exercise_not_in_tree = その手は、この問題の解答にありません。
exercise_hint = { $point }に注目しましょう。
exercise_hint_pass = もう得になる手はありません。パスしましょう。
exercise_idea = { $idea ->
    [capture] 取れる石があります。
    [sacrifice] 石を一つ捨てる覚悟をしましょう。
    [inside] 眼形の中の急所を探しましょう。
    [border] ふところの端、囲んでいる石のとなりを見ましょう。
    [atari] アタリを探しましょう。
    [connection] 自分の石をつなぐ手を探しましょう。
    [extension] 印の石に一つ足します。どこが一番得でしょう？
    [squeeze] 印の石のダメを詰めます。どのダメが大事でしょう？
    [reply] 直前の手の近くで応じる必要があります。
    [elsewhere] 直前の手から目を離しましょう。もっと大事なところがあります。
    *[quiet] 正解は印の石に接しません。
    }
exercise_began = { $idea ->
    [capture] { $point }で先に取ると、戦いが変わります。
    [sacrifice] { $point }は捨て石で、取られてもかまいません。
    [inside] { $point }が眼形の急所です。
    [border] { $point }がふところの端を決めます。
    [atari] { $point }が正しいアタリです。
    [connection] { $point }で自分の石がつながります。
    [extension] { $point }が正しい方向へのノビです。
    [squeeze] { $point }で大事なダメを詰めます。
    *[quiet] { $point }は印の石に触れずに勝負を決めます。
    }
exercise_area = 正解は{ $point }から一路以内にあります。
exercise_playing_on = 続けて打って、うまくいくか確かめましょう。相手は最善で応じます。
exercise_played_out = 印の石は取られました。
exercise_played_to_end = 相手はパスしました。もう打つ所はないと見ています。
exercise_reasonable = それも同じくらいよい手ですが、ここで学ぶ進行とは別の碁になります。もう1つ探してみましょう。
exercise_senseless = その手は的外れです。ここではパスとほとんど変わりません。
proved_best = ほかの手では約{ $loss }目以上の損になります。
proved_capture = 印の石はもう逃げられません。
proved_save = 印の石はもう取られません。
proved_live = これでこの石は死にません。
proved_kill = どう打っても、この石は生きられません。
refuted_capture = { side }に{ $point }と応じられて、印の石はもう取れません。
refuted_save = { side }に{ $point }と打たれて、印の石は助かりません。
refuted_kill = { side }に{ $point }と打たれると、どう打ってもこの石は生きです。
refuted_live = { side }に{ $point }と打たれると、二眼が作れず、あなたの石は死んでしまいます。

coach_atari = あなたの{ $stones }子がアタリです
coach_atari_reason = 残りの呼吸点は{ $points }だけです。{ side }にそこへ打たれると取られます。
coach_capture_instead = 先に{ $point }で相手の石を取れます。
coach_no_escape = 逃げても損が大きくなるだけです。
coach_self_atari = { $point }で自分の石がアタリになりました
coach_self_atari_reason = 呼吸点が{ $points }の1つだけになりました。{ side }にそこへ打たれると{ $stones }子が取られます。
coach_filled_eye = { $points }は自分の眼でした
coach_filled_eye_reason = そこはもともとあなたの点でした。眼は石が生きるために必要なので、空けておきましょう。
coach_ladder = それはシチョウです
coach_chased = この石は逃げられません
coach_chased_reason = 逃げるたびに{ side }にアタリをかけられ、最後には取られます。打ち足した石もいっしょに取られます。
coach_open_border = 境界が開いたままパスしました
coach_open_border_reason = { $points }のあたりは黒にも白にも接していて、このままではどちらのものにもなりません。
coach_neutral_left = まだ取れる点があるのにパスしました
coach_neutral_reason = { unfilled }
coach_many_neutral = { many_unfilled }
hint_at = ヒント：{ $points }に打ちましょう
hint_pass = ヒント：パスしましょう
hint_pass_reason = コンピューターには、得になる手が見つかりません。
hint_captures = { $stones }子を取れます。
hint_neutral = ダメを詰める手で、1目になります。

coach_early_pass = パスはまだ早すぎます
coach_early_pass_reason = 盤の大部分がまだどちらのものでもないので、ほとんどどこに打っても得になります。
hint_saves = 放っておくと{ side }に取られる{ $stones }子を助けます。
hint_traps = 放っておくと生きる{ $stones }子をつかまえます。
hint_worth = { $points ->
    [0] ごく小さな手ですが、これより大きい手はありません。
   *[other] パスと比べて、約{ $points }目の価値があります。
    }
hint_did_best = コンピューターの読みでは、この手が一番でした。
coach_first_line = 序盤の一線は低すぎます
coach_first_line_reason = 一線の石は何も囲えず、簡単に取られます。三線か四線から打ち始めましょう。

flaw_no_answer = 解答になる手がありません
flaw_illegal_move = 手順の中の{ $play }は、石の上か、呼吸点のない所への着手です
flaw_illegal_answer = 正解の{ $play }は石の上か呼吸点のない点への着手なので、この問題は解けません
flaw_unmarked = 正解の印がついた手順がないため、最初の手順を正解とします
flaw_wrong_color = { side }の番ですが、相手の色から始まる手順があります
exercise_unjudged = この問題のファイルには解答がないため、正解かどうかは判定できません。

words_for_right = 正解, 正解です, 正解図, 正解手順, 大正解, 大正解です, これが正解, これが正解です, これで正解, これで正解です, これも正解, これも正解です, 別解, 成功, 成功です, 成功図, お見事, お見事です, よくできました, その通り, その通りです, そのとおり, そのとおりです
words_for_wrong = 失敗, 不正解, 間違い, まちがい, 残念, ざんねん, 誤り, はずれ, ハズレ, 違います, ちがいます, 惜しい, これは失敗, これでは失敗, 正解ではありません, もう一度考え
words_for_also_right = これも正解, これも正解です, 別解
words_for_right_line = 正解図, 正解手順, 成功図
words_for_failing = { $color ->
    [black] 黒失敗, 黒の失敗
   *[white] 白失敗, 白の失敗
    }
words_for_turn = { $color ->
    [black] 黒先, 黒番, 黒の番, 黒の手番, 黒先白死, 黒先活, 黒先生き, 黒先コウ, 黒先劫, 黒先勝
   *[white] 白先, 白番, 白の番, 白の手番, 白先黒死, 白先活, 白先生き, 白先コウ, 白先劫, 白先勝
    }

heading_practice = 第{ $step }問 · { $minutes ->
    [0] 時間です
   *[other] 残り{ $minutes }分
    }
heading_ranked_problem = 第{ $step }問（全{ $steps }問） · { $rank }程度
exercise_a_pass = パス
exercise_loses = その手は約{ $loss }目の損です。
exercise_loses_to = その手は約{ $loss }目の損です。{ side }に{ $reply }と応じられます。
exercise_own = { $number }手目の{ $played }は約{ $loss }目の損でした。ほとんど損をしない手を探しましょう。
exercise_own_reply = 実戦の{ $played }では、相手に{ $reply }と打たれます。
exercise_good_enough = { $count ->
    [1] それが最善手です。ほかの手では及びません。
   *[other] 良い手です。好手を良い順に並べると、{ $moves }です。
    }

heading_guess = { $number }手目（全{ $last }手）
guess_task = { side }ならどこに打ちますか？何目損をしたかで採点します。
guess_weighing = あなたの手を評価しています…
guess_same = { $guess }、実戦と同じです。損は{ $loss }目です。
guess_other = あなたの{ $guess }は{ $own }目の損です。実戦は{ $played }で、{ $theirs }目の損でした。
guess_best = コンピューターのおすすめは{ $best }です。
guess_failed = あなたの手を評価できませんでした：{ $cause }
guess_over = これがこの対局の最後の手です。
guess_score = 実戦との一致：{ $count }手中{ $matches }手。1手あたりの損：あなた{ $own }目、対局者{ $theirs }目。
flaw_stones_after_move = 解答の手のあとに配置される石があるため、開始局面にはその石がありません
flaw_in_others = { $first }。同じ種類の不備が、ほかに{ $count }問あります：{ $numbers }
exercise_not_among_best = その手は、ここでの最善の手には入りません。
why_atari = { $place }の{ $stones }子がアタリのままです。助けることができました。
why_cut = { $place }の{ $stones }子が切り離されてしまいます。
why_died = { $place }の{ $stones }子が死んでしまいます。助けることができました。
why_weakened = { $place }の{ $stones }子には手入れが必要でした。ずっと危なくなりました。
why_capture = { $place }の{ $stones }子を取る機会を逃しました。
why_kill = { $place }の{ $stones }子は殺せましたが、生きられてしまいます。
why_attack = { $place }の{ $stones }子を攻める機会を逃し、ずっと楽にさせてしまいました。
why_ran = { $place }の{ $stones }子は助かりません。逃げるほど損が大きくなります。
why_small = 小さい手です。{ $place }のあたりのほうがずっと大きいところでした。
why_area = { $place }のあたりの地で損をしました。
why_thrown = { $place }の石はそこでは生きられないので、一手の無駄です。
why_key = { $place }は双方の急所で、相手に先着されてしまいます。
why_needless = 守らなくても安全なところを守っています。
why_idle = ほとんど得がありません。打たなくても、まわりの結果はほぼ同じです。
hint_key = 相手も打ちたい急所を先に占めます。
hint_gains = { $place }のあたりで得をします。
hint_connects = 印の石が切り離されるのを防ぎます。
hint_strengthens = 印の石がずっと安全になります。
hint_attacks = 印の石を厳しく攻めます。
exercise_own_because = 実戦は{ $played }でした。{ $reason }
kind_atari = アタリの見落とし
kind_cut = 切断を許す
kind_died = 自分の石を死なせる
kind_weakened = 弱い石の放置
kind_capture = 取りの見逃し
kind_kill = 殺し損ね
kind_attack = 攻めの見逃し
kind_ran = 死んだ石を逃げる
kind_small = 小さい手
kind_area = 地を損する
kind_thrown = 石を無駄にする
kind_key = 急所を逃す
kind_needless = 不要な守り
kind_idle = 得のない手
kind_other = その他のミス
exercise_own_dated = { $date }のあなたの対局です。
exercise_own_undated = あなたの対局です。
