### Model-translated from English. Corrections from players are welcome.

flaw_in_step = 문제 { $step }: { $cause }
flaw_in_problem = 문제 { $step } “{ $title }”: { $cause }
flaw_bad_property = { $property } 속성은 여기에 맞지 않습니다
flaw_no_target = 목표(XG)는 있는데, 알맞은 색의 돌에 세모 표시가 없습니다

heading_lesson = { $lesson }/{ $lessons }단원 · { $step }/{ $steps }단계
heading_further = { $lesson }단원 · { $step }/{ $steps }단계
heading_problem = 문제 { $step }/{ $steps }
heading_comeback = 한 번 더: 전에 틀린 문제
exercise_to_play = { turn_of }
exercise_right = 정답입니다.
exercise_go_on = 여기까지 좋습니다. 계속하세요.
exercise_left = 맞습니다. { $left }곳 더 찾으세요.
exercise_not_there = 그 자리가 아닙니다. 다시 살펴보세요.
exercise_fails = 그렇게 두면 이렇게 됩니다.
exercise_not_in_tree = 이 문제의 해답에는 없는 수입니다.
exercise_hint = { $point } 자리를 보세요.
exercise_hint_pass = 더 얻을 것이 없습니다. 패스하세요.
exercise_idea = { $idea ->
    [capture] 따낼 돌이 있습니다.
    [sacrifice] 돌 하나를 버릴 각오를 하세요.
    [inside] 궁도 안의 급소를 찾으세요.
    [border] 궁도의 가장자리, 둘러싼 돌 옆을 보세요.
    [atari] 단수를 찾으세요.
    [connection] 내 돌을 잇는 수를 찾으세요.
    [extension] 표시된 돌에 한 점을 보태세요. 어디가 가장 이득일까요?
    [squeeze] 표시된 돌의 활로를 메우세요. 어느 활로가 중요할까요?
    [reply] 방금 둔 수 근처에서 응수해야 합니다.
    [elsewhere] 방금 둔 수에서 눈을 떼세요. 더 중요한 곳이 있습니다.
    *[quiet] 정답은 표시된 돌에 붙지 않습니다.
    }
exercise_began = { $idea ->
    [capture] { $point }: 먼저 따내면 싸움이 달라집니다.
    [sacrifice] { $point }: 버림돌이며, 따내도 소용없습니다.
    [inside] { $point }: 궁도의 급소입니다.
    [border] { $point }: 궁도의 경계를 정합니다.
    [atari] { $point }: 올바른 단수입니다.
    [connection] { $point }: 내 돌을 잇습니다.
    [extension] { $point }: 올바른 방향으로 늡니다.
    [squeeze] { $point }: 중요한 활로를 메웁니다.
    *[quiet] { $point }: 표시된 돌에 붙지 않고 승부를 결정합니다.
    }
exercise_area = 정답은 { $point }에서 한 줄 안에 있습니다.
exercise_playing_on = 계속 두면서 되는지 확인해 보세요. 상대는 최선으로 응수합니다.
exercise_played_out = 표시된 돌이 잡혔습니다.
exercise_played_to_end = 상대가 패스했습니다. 더 둘 곳이 없다고 봅니다.
exercise_reasonable = 그 수도 비슷하게 좋지만, 이번 단계에서 배우는 진행과는 달라집니다. 하나 더 찾아보세요.
exercise_senseless = 그 수는 엉뚱합니다. 여기서는 패스보다 나을 것이 거의 없습니다.
proved_best = 다른 수는 모두 약 { $loss }집 이상 손해입니다.
proved_capture = 표시된 돌은 달아날 수 없습니다.
proved_save = 표시된 돌은 이제 잡히지 않습니다.
proved_live = 이제 이 돌은 죽지 않습니다.
proved_kill = 어떻게 두어도 이 돌은 살 수 없습니다.
refuted_capture = { side }이 { $point }에 받으면 표시된 돌은 이제 잡을 수 없습니다.
refuted_save = { side }이 { $point }에 두면 표시된 내 돌이 잡힙니다.
refuted_kill = { side }이 { $point }에 두면 이제 어떻게 해도 이 말은 삽니다.
refuted_live = { side }이 { $point }에 둡니다. 이제 내 말은 두 눈을 낼 수 없어 죽었습니다.

coach_atari = { $stones ->
    [1] 내 돌 한 개가
    [2] 내 돌 두 개가
    [3] 내 돌 세 개가
    [4] 내 돌 네 개가
   *[other] 이어진 내 돌 { $stones }개가
    } 단수에 몰렸습니다
coach_atari_reason = 마지막 활로는 { $points }입니다. { side }이 그곳에 두면 따내집니다.
coach_capture_instead = { $point }에 두면 먼저 따낼 수 있습니다.
coach_no_escape = 달아나면 손해만 커집니다.
coach_self_atari = { $point }에 두어 내 돌이 단수가 되었습니다
coach_self_atari_reason = 활로가 { $points } 하나만 남았습니다. { side }이 그곳에 두면 { $stones ->
    [1] 그 돌을
   *[other] 돌 { $stones }개를
    } 따낼 수 있습니다.
coach_filled_eye = { $points } 자리는 내 눈이었습니다
coach_filled_eye_reason = 그 자리는 이미 내 것이었습니다. 눈이 있어야 말이 사니까 메우지 마세요.
coach_ladder = 축입니다
coach_chased = 이 돌은 달아날 수 없습니다
coach_chased_reason = 달아날 때마다 { side }이 단수를 쳐서 결국 따냅니다. 보태는 돌도 모두 함께 잡힙니다.
coach_open_border = 경계가 열려 있는데 패스했습니다
coach_open_border_reason = { $points } 주변은 흑과 백이 모두 닿아 있어 누구의 것도 되지 않습니다.
coach_neutral_left = 얻을 자리가 남았는데 패스했습니다
coach_neutral_reason = { unfilled }
coach_many_neutral = { many_unfilled }
hint_at = 힌트: { $points }에 두세요
hint_pass = 힌트: 패스하세요
hint_pass_reason = 컴퓨터가 보기에 이득이 되는 수가 없습니다.
hint_captures = 돌 { $stones }개를 따내는 수입니다.
hint_neutral = 공배를 메워 1집을 얻는 수입니다.

coach_early_pass = 패스하기에는 이릅니다
coach_early_pass_reason = 바둑판 대부분이 아직 주인이 없어서, 거의 어디에 두어도 이득입니다.
hint_saves = 그냥 두면 { side }에게 잡힐 수 있는 돌 { $stones }개를 살리는 수입니다.
hint_traps = 그냥 두면 살아갈 돌 { $stones }개를 잡는 수입니다.
hint_worth = { $points ->
    [0] 이득은 아주 작지만 이보다 큰 수도 없습니다.
   *[other] 패스하는 것에 비해 약 { $points }집의 가치가 있습니다.
    }
hint_did_best = 컴퓨터가 수를 읽어 보니 가장 좋았습니다.
coach_first_line = 초반에 1선은 너무 낮습니다
coach_first_line_reason = 1선의 돌은 아무것도 둘러싸지 못하고 잡히기도 쉽습니다. 3선이나 4선에서 시작하세요.

flaw_no_answer = 정답이 될 만한 수가 없습니다
flaw_illegal_move = 수순 가운데 돌이 있는 자리이거나 활로가 없는 수({ $play })가 있습니다
flaw_illegal_answer = 정답의 { $play } 수는 돌이 있거나 활로가 없는 자리여서 이 문제는 풀 수 없습니다
flaw_unmarked = 정답으로 표시된 수순이 없어 첫 수순을 정답으로 봅니다
flaw_wrong_color = { side } 차례인데 상대가 먼저 두는 수순이 있습니다
exercise_unjudged = 이 문제 파일에는 정답이 없어 맞았는지 틀렸는지 가릴 수 없습니다.

words_for_right = 정답, 정답입니다, 정답이에요, 정답도, 정해, 정해입니다, 정해도, 성공, 성공입니다, 성공도, 맞았습니다, 맞았어요, 맞습니다, 잘했습니다, 잘했어요, 참 잘했어요, 잘하셨습니다, 훌륭합니다, 이것도 정답, 이것도 정답입니다, 역시 정답, 역시 정답입니다
words_for_wrong = 실패, 오답, 틀렸, 틀림, 틀린 수, 정답이 아, 정답 아님, 정해가 아, 다시 생각, 다시 풀어, 다시 도전, 실수, 실착
words_for_also_right = 이것도 정답, 이것도 정답입니다, 역시 정답, 역시 정답입니다
words_for_right_line = 정답도, 정해도, 성공도
words_for_failing = { $color ->
    [black] 흑 실패, 흑실패, 흑의 실패
   *[white] 백 실패, 백실패, 백의 실패
    }
words_for_turn = { $color ->
    [black] 흑선, 흑 차례, 흑차례, 흑선 백사, 흑선백사, 흑선 활, 흑선활, 흑이 둘 차례, 흑 먼저
   *[white] 백선, 백 차례, 백차례, 백선 흑사, 백선흑사, 백선 활, 백선활, 백이 둘 차례, 백 먼저
    }

heading_practice = 문제 { $step } · { $minutes ->
    [0] 시간 끝
   *[other] { $minutes }분 남음
    }
heading_ranked_problem = 문제 { $step }/{ $steps } · 약 { $rank }
exercise_a_pass = 패스
exercise_loses = 약 { $loss }집 손해입니다.
exercise_loses_to = 약 { $loss }집 손해입니다. { side }이 { $reply }에 받습니다.
exercise_own = { $number }수째({ $played })에서 약 { $loss }집을 손해 보았습니다. 손해가 거의 없는 수를 찾으세요.
exercise_own_reply = 실전의 수({ $played })에는 상대가 { $reply }에 둘 수 있었습니다.
exercise_good_enough = { $count ->
    [1] 최선의 수입니다. 이에 버금가는 수는 없습니다.
   *[other] 좋은 수입니다. 좋은 수를 가장 좋은 것부터 꼽으면 { $moves }입니다.
    }

heading_guess = { $number }/{ $last }수
guess_task = { side }이라면 어디에 두겠습니까? 고른 수가 몇 집 손해인지로 채점합니다.
guess_weighing = 고른 수를 살펴보는 중…
guess_same = { $guess }, 실전과 같습니다. 손해: { $loss }집.
guess_other = 고른 수({ $guess })는 { $own }집 손해입니다. 실전의 수({ $played })는 { $theirs }집 손해입니다.
guess_best = 컴퓨터의 추천은 { $best }입니다.
guess_failed = 고른 수를 평가하지 못했습니다: { $cause }
guess_over = 이 대국의 마지막 수였습니다.
guess_score = 실전과 같은 수: { $count }수 중 { $matches }수. 한 수당 손해: 나 { $own }집, 대국자 { $theirs }집.
flaw_stones_after_move = 정답 수순의 착수 뒤에 배치되는 돌이 있어, 시작 장면에는 그 돌이 없습니다
flaw_in_others = { $first }. 같은 종류의 결함이 있는 문제가 { $count }개 더 있습니다: { $numbers }
exercise_not_among_best = 여기서 가장 좋은 수에는 들지 않습니다.
why_atari = { $place }의 돌 { $stones }개가 단수인 채로 남았습니다. 살릴 수 있었습니다.
why_cut = { $place }의 돌 { $stones }개가 끊기게 됩니다.
why_died = { $place }의 돌 { $stones }개가 죽게 됩니다. 살릴 수 있었습니다.
why_weakened = { $place }의 돌 { $stones }개는 보강이 필요했습니다. 이제 훨씬 위험해졌습니다.
why_capture = { $place }의 돌 { $stones }개를 따낼 기회를 놓쳤습니다.
why_kill = { $place }의 돌 { $stones }개는 잡을 수 있었지만 이제 살게 됩니다.
why_attack = { $place }의 돌 { $stones }개를 공격할 기회를 놓쳐, 그 돌이 훨씬 안전해졌습니다.
why_ran = { $place }의 돌 { $stones }개는 살릴 수 없어서, 달아날수록 손해만 커집니다.
why_small = 작은 수입니다. { $place } 부근이 훨씬 컸습니다.
why_area = { $place } 부근의 집을 일부 내주었습니다.
why_thrown = { $place }의 돌은 거기서 살 수 없어 한 수를 버린 셈입니다.
why_key = { $place } 자리는 쌍방의 급소인데, 이제 상대가 먼저 차지합니다.
why_needless = 지키지 않아도 안전한 곳을 지켰습니다.
why_idle = 얻는 것이 거의 없습니다. 두지 않아도 주변의 결과는 거의 같습니다.
hint_key = 상대도 노리는 급소를 먼저 차지합니다.
hint_gains = { $place } 부근에서 이득을 보는 수입니다.
hint_connects = 표시된 돌이 끊기지 않게 하는 수입니다.
hint_strengthens = 표시된 돌을 훨씬 안전하게 하는 수입니다.
hint_attacks = 표시된 돌을 훨씬 위태롭게 하는 수입니다.
exercise_own_because = 실전의 수는 { $played }입니다. { $reason }
kind_atari = 단수를 놓침
kind_cut = 끊김을 허용
kind_died = 내 돌을 죽임
kind_weakened = 약한 돌을 방치
kind_capture = 따낼 기회를 놓침
kind_kill = 잡을 기회를 놓침
kind_attack = 공격 기회를 놓침
kind_ran = 죽은 돌로 달아남
kind_small = 작은 곳을 둠
kind_area = 집을 내줌
kind_thrown = 돌을 헛되이 버림
kind_key = 급소를 놓침
kind_needless = 불필요한 보강
kind_idle = 얻는 것 없는 수
kind_other = 그 밖의 실수
exercise_own_dated = { $date }에 직접 둔 대국입니다.
exercise_own_undated = 직접 둔 대국입니다.
