### What the tutor says in any lesson, and the coach in any game.

flaw_in_step = step { $step }: { $cause }
flaw_no_answer = it has no moves, so it has no answer
flaw_illegal_move = its answer has { $play }, which is on a stone or leaves no liberty
flaw_bad_property = { $property } makes no sense here
flaw_no_target = it has a goal (XG), and no stone of the right colour is marked with a triangle

heading_lesson = Lesson { $lesson } of { $lessons } · step { $step } of { $steps }
heading_further = Lesson { $lesson } · step { $step } of { $steps }
heading_problem = Problem { $step } of { $steps }
heading_comeback = Once more: a problem that you missed
exercise_to_play = { turn_of }
exercise_right = That is the answer.
exercise_go_on = Good so far. Keep going.
exercise_left = Yes. { $left } more to find.
exercise_not_there = Not that point. Look again.
exercise_fails = This is how that move turns out.
exercise_not_in_tree = That move is not among this problem’s answers.
exercise_hint = Look at { $point }.
exercise_hint_pass = Nothing is left to gain: pass.
refuted_capture = { side } answers at { $point }, and the marked stones can no longer be caught.
refuted_save = { side } plays { $point }, and your marked stones are lost.
refuted_kill = { side } plays { $point }, and now the group lives whatever you do.
refuted_live = { side } plays { $point }. Now your group cannot make two eyes, so it is dead.

coach_atari = { $stones ->
    [1] One of your stones is
    [2] Two of your stones are
    [3] Three of your stones are
    [4] Four of your stones are
   *[other] Your chain of { $stones } stones is
    } in atari
coach_atari_reason = { $stones ->
    [one] Its
   *[other] Their
    } last liberty is { $points }. If { side } plays there, { $stones ->
    [one] it leaves
   *[other] they leave
    } the board.
coach_capture_instead = You can capture first, at { $point }.
coach_no_escape = Running would only lose more.
coach_self_atari = { $point } left your { $stones ->
    [one] stone
   *[other] stones
    } in atari
coach_self_atari_reason = One liberty was left, at { $points }: there { side } can capture { $stones ->
    [one] the stone
   *[other] { $stones } stones
    }.
coach_filled_eye = { $points } was your own eye
coach_filled_eye_reason = The point already counted for you. Eyes keep a group alive, so leave them empty.
coach_ladder = That is a ladder
coach_chased = These stones cannot get away
coach_chased_reason = { side } can answer every step with atari until they are captured. Each stone that you add is lost too.
coach_open_border = You passed with a border still open
coach_open_border_reason = Both colours could reach the area around { $points }, so it would count for nobody.
coach_neutral_left = You passed with points still to take
coach_neutral_reason = { unfilled }
coach_many_neutral = { many_unfilled }
hint_at = Hint: play { $points }
hint_pass = Hint: pass
hint_pass_reason = The computer finds no move that gains anything.
hint_captures = It captures { $stones ->
    [one] a stone
   *[other] { $stones } stones
    }.
hint_saves = It saves { $stones ->
    [one] a stone
   *[other] { $stones } stones
    } that { side } is ready to capture.
hint_traps = It traps { $stones ->
    [one] a stone
   *[other] { $stones } stones
    }: running away does not work.
hint_closes = It closes a border, around { $points } more points.
hint_connects = It connects your stones into one chain.
hint_atari = It puts { $stones ->
    [one] a stone
   *[other] { $stones } stones
    } in atari.
hint_neutral = It takes a neutral point, which is worth one.
hint_liberties = It strengthens a chain that is short of liberties: it will then have { $liberties }.
hint_open_ground = It stakes a claim to open ground.
hint_did_best = It did best when the computer played this position out many times.
challenge = Level { $level }, { $stones ->
    [0] with no handicap
   *[other] with a head start of { $stones } stones
    }

coach_early_pass = It is early to pass
coach_early_pass_reason = Most of the board is still nobody’s, so a stone almost anywhere would gain something.
hint_presses = It stands in the way of the marked stones, and leaves them { $liberties } liberties.
hint_extends = It builds on your stones, which support it.
