### Model-translated from English. Corrections from players are welcome.

flaw_in_step = 第 { $step } 题：{ $cause }
flaw_in_problem = 第 { $step } 题“{ $title }”：{ $cause }
flaw_bad_property = { $property } 用在这里没有意义
flaw_no_target = 设了目标（XG），却没有用三角标出相应颜色的棋子

heading_lesson = 第 { $lesson }/{ $lessons } 课 · 第 { $step }/{ $steps } 步
heading_further = 第 { $lesson } 课 · 第 { $step }/{ $steps } 步
heading_problem = 第 { $step }/{ $steps } 题
heading_comeback = 再做一次：之前做错的题
exercise_to_play = { turn_of }
exercise_right = 这就是正解。
exercise_go_on = 到这里都对，接着来。
exercise_left = 对。还有 { $left } 个。
exercise_not_there = 不是这个点，再看看。
exercise_fails = 看看那手棋会有什么结果。
exercise_not_in_tree = 这道题的答案里没有这一手。
exercise_hint = 看看 { $point }。
exercise_hint_pass = 已经无棋可下了，停一手吧。
exercise_idea = { $idea ->
    [capture] 有子可以提。
    [sacrifice] 要舍得弃一颗子。
    [inside] 在眼位里面找要点。
    [border] 看看眼位的边上，紧挨着外围棋子的地方。
    [atari] 找一手叫吃。
    [connection] 找一手把自己的棋连起来的棋。
    [extension] 在带标记的棋子上加一子。哪一手收获最大？
    [squeeze] 紧带标记棋子的气。哪一口气最要紧？
    [reply] 上一手棋需要在附近应一手。
    [elsewhere] 别盯着上一手棋，别处更要紧。
    *[quiet] 正解不挨着带标记的棋子。
    }
exercise_began = { $idea ->
    [capture] { $point } 先提子，局面就变了。
    [sacrifice] { $point } 送一颗子，对方提了也没用。
    [inside] { $point } 占到了眼位的要点。
    [border] { $point } 定下了眼位的边界。
    [atari] { $point } 是正确的叫吃。
    [connection] { $point } 把自己的棋连了起来。
    [extension] { $point } 朝正确的方向长出。
    [squeeze] { $point } 紧住了要紧的那口气。
    *[quiet] { $point } 不挨着带标记的棋子，却决定了胜负。
    }
exercise_area = 正解离 { $point } 不超过一路。
exercise_playing_on = 接着下，看看行不行。对方会走出最强的应手。
exercise_played_out = 带标记的棋子被提掉了。
exercise_played_to_end = 对方停了一手，认为已经没有可下的地方了。
exercise_reasonable = 这手棋也差不多一样好，只是走向和这一步要讲的不同。再找一手吧。
exercise_senseless = 这手棋不得要领，在这里比停一手好不了多少。
proved_best = 别的下法都要亏 { $loss } 目左右，甚至更多。
proved_capture = 带标记的棋子跑不掉了。
proved_save = 带标记的棋子再也吃不掉了。
proved_live = 这块棋杀不死了。
proved_kill = 不管怎么下，这块棋都活不了。
refuted_capture = { side }应在 { $point }，带标记的棋子就吃不到了。
refuted_save = { side }下在 { $point }，你带标记的棋子就被吃了。
refuted_kill = { side }下在 { $point }，不管你怎么下，这块棋都活了。
refuted_live = { side }下在 { $point }。你这块棋做不出两只眼，就死了。

coach_atari = 你有{ $stones ->
    [1] 一颗子
    [2] 两颗子
    [3] 三颗子
    [4] 四颗子
   *[other] 一串 { $stones } 颗子
    }被打吃了
coach_atari_reason = 最后一口气在 { $points }。{ side }一下在那里，{ $stones ->
    [1] 这颗子
   *[other] 这些子
    }就被提掉了。
coach_capture_instead = 你可以抢先在 { $point } 提子。
coach_no_escape = 再逃只会损失更大。
coach_self_atari = 下了 { $point }，你的棋子只剩一口气
coach_self_atari_reason = 这口气在 { $points }：{ side }下在那里，就能提掉{ $stones ->
    [1] 这颗子
   *[other] 你 { $stones } 颗子
    }。
coach_filled_eye = { $points } 是你自己的眼
coach_filled_eye_reason = 这个点本来就是你的。一块棋靠眼才能活，别把眼填上。
coach_ladder = 这是征子
coach_chased = 这些子逃不掉了
coach_chased_reason = 你每逃一步，{ side }都能接着打吃，直到全部提掉。多下一颗，就多送一颗。
coach_open_border = 边界还没封好，你就停了一手
coach_open_border_reason = { $points } 一带黑白双方都进得去，所以不算任何一方的。
coach_neutral_left = 还有分可得，你就停了一手
coach_neutral_reason = { unfilled }
coach_many_neutral = { many_unfilled }
hint_at = 提示：下在 { $points }
hint_pass = 提示：停一手
hint_pass_reason = 电脑找不到还有价值的棋了。
hint_captures = 这手棋能提 { $stones } 子。
hint_neutral = 这手棋占到一个单官，值 1 分。

coach_early_pass = 现在停一手还太早
coach_early_pass_reason = 棋盘上大部分地方还没有归属，几乎下在哪里都有收获。
hint_saves = 这手棋能救回 { $stones } 颗子，不然{ side }就能吃掉。
hint_traps = 这手棋能吃住 { $stones } 颗本来能活的子。
hint_worth = { $points ->
    [0] 这手棋价值很小，但没有更大的了。
   *[other] 和停一手相比，这手棋大约值 { $points } 目。
    }
hint_did_best = 电脑往后算下来，这手棋的结果最好。
coach_first_line = 这么早就下一路，太低了
coach_first_line_reason = 一路上的棋子围不到空，还容易被吃。先从三路或四路下起吧。

flaw_no_answer = 没有可以作为答案的着手
flaw_illegal_move = 有个变化里的 { $play } 下在了有子或没有气的地方
flaw_illegal_answer = 正解里的 { $play } 下在已有棋子的点上，或者没有气，所以这道题无法做对
flaw_unmarked = 没有标为正解的变化，所以把第一个变化当作答案
flaw_wrong_color = 应该{ side }先下，但有个变化是另一方先下
exercise_unjudged = 这道题的文件里没有答案，无法判断对错。

words_for_right = 正解, 正确, 正解图, 正解图一, 正解图二, 正解一, 正解二, 正解变化, 正确答案, 回答正确, 完全正确, 答对了, 恭喜答对, 恭喜你答对了, 做对了, 成功, 也是正解, 也正确, 太棒了, 正確, 正解圖, 正確答案, 答對了
words_for_wrong = 失败, 错误, 不正确, 不对, 不是正解, 变化失败, 错解, 答错, 做错, 下错, 回答错误, 再试一次, 再想想, 失敗, 錯誤, 不正確, 答錯
words_for_also_right = 也是正解, 也正确, 也正確, 亦可
words_for_right_line = 正解图, 正解图一, 正解图二, 正解一, 正解二, 正解变化, 正解圖
words_for_failing = { $color ->
    [black] 黑失败, 黑棋失败, 黑方失败, 黑失敗, 黑棋失敗
   *[white] 白失败, 白棋失败, 白方失败, 白失敗, 白棋失敗
    }
words_for_turn = { $color ->
    [black] 黑先, 黑先活, 黑先杀, 黑棋先, 黑方先, 轮黑, 轮到黑, 该黑下, 该黑棋下
   *[white] 白先, 白先活, 白先杀, 白棋先, 白方先, 轮白, 轮到白, 该白下, 该白棋下
    }

heading_practice = 第 { $step } 题 · { $minutes ->
    [0] 时间到
   *[other] 还剩 { $minutes } 分钟
    }
heading_ranked_problem = 第 { $step }/{ $steps } 题 · 约 { $rank }
exercise_a_pass = 停一手
exercise_loses = 这手棋大约亏 { $loss } 目。
exercise_loses_to = 这手棋大约亏 { $loss } 目：{ side }会应在 { $reply }。
exercise_own = 你的第 { $number } 手是 { $played }，大约亏了 { $loss } 目。找一手几乎不亏的吧。
exercise_own_reply = 实战的 { $played } 让对方能下到 { $reply }。
exercise_good_enough = { $count ->
    [1] 这是最好的一手，别的下法都差得远。
   *[other] 这是好棋。这几手都不错，最好的排在前面：{ $moves }。
    }

heading_guess = 第 { $number }/{ $last } 手
guess_task = 如果你是{ side }，会下在哪里？每次都按亏了多少目来评分。
guess_weighing = 正在评估你的这手棋…
guess_same = { $guess }，和实战一样。亏 { $loss } 目。
guess_other = 你猜的 { $guess } 亏 { $own } 目。实战是 { $played }，亏 { $theirs } 目。
guess_best = 电脑更推荐 { $best }。
guess_failed = 无法评估你猜的这手棋：{ $cause }
guess_over = 这就是本局的最后一手。
guess_score = 共猜 { $count } 手，猜中 { $matches } 手。平均每手亏的目数：你 { $own }，对局者 { $theirs }。
flaw_stones_after_move = 有些棋子是在答案的某一手之后才摆上的，所以开始时没有这些棋子
flaw_in_others = { $first }。另有 { $count } 道题有同类问题：{ $numbers }
exercise_not_among_best = 这手棋不在此处的最佳着法之列。
why_atari = { $place } 一带的 { $stones } 颗子还被打吃着，本来可以救回。
why_cut = { $place } 一带的 { $stones } 颗子会被切断。
why_died = { $place } 一带的 { $stones } 颗子死了，本来可以救活。
why_weakened = { $place } 一带的 { $stones } 颗子需要补一手，现在危险多了。
why_capture = 错过了提掉 { $place } 一带 { $stones } 颗子的机会。
why_kill = { $place } 一带的 { $stones } 颗子本来可以杀掉，现在活了。
why_attack = 错过了攻击 { $place } 一带 { $stones } 颗子的机会，它们现在安全多了。
why_ran = { $place } 一带的 { $stones } 颗子已经救不回来，再跑只会亏得更多。
why_small = 这手棋太小，{ $place } 一带要大得多。
why_area = 这手棋让出了 { $place } 一带的一部分地盘。
why_thrown = { $place } 这颗子在那里活不了，这手棋白下了。
why_key = { $place } 是双方必争的要点，现在被对方抢先了。
why_needless = 这里本来就很安全，不需要补。
why_idle = 这手棋几乎没有所得：不下这手，周围的结果也差不多。
hint_key = 它抢占了对方也想要的要点。
hint_gains = 这手棋能在 { $place } 一带得到地盘。
hint_connects = 这手棋能防止带标记的子被切断。
hint_strengthens = 这手棋让带标记的子安全得多。
hint_attacks = 这手棋让带标记的子危险得多。
exercise_own_because = 实战你下的是 { $played }。{ $reason }
kind_atari = 被打吃却不理
kind_cut = 被切断
kind_died = 自己的棋被吃
kind_weakened = 弱棋不补
kind_capture = 错过提子
kind_kill = 错过杀棋
kind_attack = 错过攻击
kind_ran = 逃已死的棋
kind_small = 下小棋
kind_area = 丢失地盘
kind_thrown = 白白送子
kind_key = 错过要点
kind_needless = 多余的补棋
kind_idle = 没有所得的棋
kind_other = 其他失误
exercise_own_dated = 这是你在 { $date } 下的一盘棋。
exercise_own_undated = 这是你下的一盘棋。
