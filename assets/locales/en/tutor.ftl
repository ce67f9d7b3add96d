### What the tutor says in any lesson, and the coach in any game.

# $step: usize, $cause: &str
flaw_in_step = problem { $step }: { $cause }
# $step: usize, $title: &str, $cause: &str
flaw_in_problem = problem { $step }, “{ $title }”: { $cause }
# $property: &str
flaw_bad_property = { $property } makes no sense here
flaw_no_target = it has a goal (XG), and no stone of the right colour is marked with a triangle

# $lesson: usize, $lessons: usize, $step: usize, $steps: usize
heading_lesson = Lesson { $lesson } of { $lessons } · step { $step } of { $steps }
# $lesson: usize, $step: usize, $steps: usize
heading_further = Lesson { $lesson } · step { $step } of { $steps }
# $step: usize, $steps: usize
heading_problem = Problem { $step } of { $steps }
heading_comeback = Once more: a problem that you missed
# $color: Color
exercise_to_play = { turn_of }
exercise_right = That is the answer.
exercise_go_on = Good so far. Keep going.
# $left: u32
exercise_left = Yes. { $left } more to find.
exercise_not_there = Not that point. Look again.
exercise_fails = This is how that move turns out.
exercise_not_in_tree = That move is not among this problem’s answers.
# $point: Point
exercise_hint = Look at { $point }.
exercise_hint_pass = Nothing is left to gain: pass.
# $idea: &str
exercise_idea = { $idea ->
    [capture] There is something to capture.
    [sacrifice] Be ready to give up a stone.
    [inside] Look for the vital point, inside the space for eyes.
    [border] Look at the border of the space for eyes, beside the surrounding stones.
    [atari] Look for an atari.
    [connection] Look for a move that joins your stones.
    [extension] Add a stone to the marked ones. Which one gains most?
    [squeeze] Take a liberty from the marked stones. Which one matters?
    [reply] The last move needs an answer nearby.
    [elsewhere] Look away from the last move. Something else matters more.
    *[quiet] The answer does not touch the marked stones.
    }
# $point: Point, $idea: &str
exercise_began = { $idea ->
    [capture] { $point } captures first, and that changes the fight.
    [sacrifice] { $point } offers a stone, and taking it does not help.
    [inside] { $point } takes the vital point of the space for eyes.
    [border] { $point } settles the border of the space for eyes.
    [atari] { $point } gives the right atari.
    [connection] { $point } joins your stones.
    [extension] { $point } extends the marked stones in the right direction.
    [squeeze] { $point } takes the liberty that matters.
    *[quiet] { $point } decides the fight without touching the marked stones.
    }
# $point: Point
exercise_area = The answer is at most one line away from { $point }.
exercise_playing_on = Play on, and see whether it can be made to work. Your opponent answers as well as it can.
exercise_played_out = The marked stones have been captured.
exercise_played_to_end = Your opponent passes, and sees nothing left to play for.
exercise_reasonable = That is about as good a move, but it leads to another game than this step shows. Look for one more.
exercise_senseless = That move misses the point: here it is hardly better than passing.
# $loss: Score
proved_best = Any other move loses about { $loss } points, or more.
proved_capture = The marked chain cannot get away.
proved_save = The marked stones can no longer be caught.
proved_live = Now the group cannot be killed.
proved_kill = Now the group cannot live, whatever it tries.
# $color: Color, $point: Point, $stones: u32
refuted_capture = { side } answers at { $point }, and the marked { $stones ->
    [one] stone
   *[other] stones
    } can no longer be caught.
# $color: Color, $point: Point, $stones: u32
refuted_save = { side } plays { $point }, and your marked { $stones ->
    [one] stone is
   *[other] stones are
    } lost.
# $color: Color, $point: Point
refuted_kill = { side } plays { $point }, and now the group lives whatever you do.
# $color: Color, $point: Point
refuted_live = { side } plays { $point }. Now your group cannot make two eyes, so it is dead.

# $stones: u32
coach_atari = { $stones ->
    [1] One of your stones is
    [2] Two of your stones are
    [3] Three of your stones are
    [4] Four of your stones are
   *[other] Your chain of { $stones } stones is
    } in atari
# $stones: u32, $points: PointSet, $color: Color
coach_atari_reason = { $stones ->
    [one] Its
   *[other] Their
    } last liberty is { $points }. If { side } plays there, { $stones ->
    [one] it leaves
   *[other] they leave
    } the board.
# $point: Point
coach_capture_instead = You can capture first, at { $point }.
coach_no_escape = Running would only lose more.
# $point: Point, $stones: u32
coach_self_atari = { $point } left your { $stones ->
    [one] stone
   *[other] stones
    } in atari
# $stones: u32, $points: PointSet, $color: Color
coach_self_atari_reason = One liberty was left, at { $points }: there { side } can capture { $stones ->
    [one] the stone
   *[other] { $stones } stones
    }.
# $points: PointSet
coach_filled_eye = { $points } was your own eye
# $color: Color
coach_filled_eye_reason = The point already counted for you. Eyes keep a group alive, so leave them empty.
coach_ladder = That is a ladder
coach_chased = These stones cannot get away
# $color: Color
coach_chased_reason = { side } can answer every step with atari until they are captured. Each stone that you add is lost too.
coach_open_border = You passed with a border still open
# $points: PointSet
coach_open_border_reason = Both colours could reach the area around { $points }, so it would count for nobody.
coach_neutral_left = You passed with points still to take
# $count: u32, $points: PointSet
coach_neutral_reason = { unfilled }
# $count: u32
coach_many_neutral = { many_unfilled }
# $points: PointSet
hint_at = Hint: play { $points }
hint_pass = Hint: pass
hint_pass_reason = The computer finds no move that gains anything.
# $stones: u32
hint_captures = It captures { $stones ->
    [one] a stone
   *[other] { $stones } stones
    }.
hint_neutral = It takes a neutral point, which is worth one.

coach_early_pass = It is early to pass
coach_early_pass_reason = Most of the board is still nobody’s, so a stone almost anywhere would gain something.
# $stones: u32, $color: Color
hint_saves = It saves { $stones ->
    [one] a stone
   *[other] { $stones } stones
    } that { side } could otherwise take.
# $stones: u32
hint_traps = It catches { $stones ->
    [one] a stone
   *[other] { $stones } stones
    } that would otherwise live.
# $points: u32
hint_worth = { $points ->
    [0] It gains very little, but nothing gains more.
    [one] It is worth about a point, compared with passing.
   *[other] It is worth about { $points } points, compared with passing.
    }
hint_did_best = It did best when the computer read ahead.
coach_first_line = The edge is too low so early
coach_first_line_reason = A stone on the first line surrounds nothing, and is easy to capture. Start on the third or fourth line.

## A teacher’s problems

flaw_no_answer = it has no moves that could be its answer
# $play: &str
flaw_illegal_move = a line has { $play }, which is on a stone or leaves no liberty
# $play: &str
flaw_illegal_answer = its answer has { $play }, which is on a stone or leaves no liberty, so it cannot be solved
flaw_unmarked = no line is marked as right, so the first is taken for the answer
# $color: Color
flaw_wrong_color = { side } is to play, but a line starts with the other colour
exercise_unjudged = This problem’s file has no answer, so no move can be called right or wrong.

## What teachers write in their files, parted by commas. A verdict of right is a whole clause, and one of wrong is how a clause starts.

words_for_right = correct, right, correct answer, right answer, correct move, the answer, solution, correct solution, solved, success, well done, good job, that is right, that’s right, that is correct, that’s correct, this is correct, also correct, also right, excellent, perfect
words_for_wrong = wrong, fail, incorrect, not correct, not right, not quite, try again, mistake
words_for_also_right = also correct, also right, also possible, this is also correct, this also works, also works
words_for_right_line = solution, correct solution, correct line, correct variation
# $color: Color
words_for_failing = { $color ->
    [black] black fails, black failed, black has failed, failure for black
   *[white] white fails, white failed, white has failed, failure for white
    }
# $color: Color
words_for_turn = { $color ->
    [black] black to play, black to move, black to live, black to kill, black first
   *[white] white to play, white to move, white to live, white to kill, white first
    }

## Practice

# $step: usize, $minutes: u64
heading_practice = Problem { $step } · { $minutes ->
    [0] time is up
    [one] 1 minute left
   *[other] { $minutes } minutes left
    }
# $step: usize, $steps: usize, $rank: &str
heading_ranked_problem = Problem { $step } of { $steps } · about { $rank }
exercise_a_pass = a pass
# $loss: Score
exercise_loses = That loses about { $loss } { $loss ->
    [one] point
   *[other] points
    }.
# $loss: Score, $reply: &str, $color: Color
exercise_loses_to = That loses about { $loss } { $loss ->
    [one] point
   *[other] points
    }: { side } answers at { $reply }.
# $number: MoveNumber, $played: &str, $loss: Score
exercise_own = Your move { $number } was { $played }, which lost about { $loss } { $loss ->
    [one] point
   *[other] points
    }. Find one that loses next to nothing.
# $played: Point, $reply: Point
exercise_own_reply = Your { $played } let the opponent play { $reply }.
# $count: usize, $moves: &str
exercise_good_enough = { $count ->
    [1] That is the best move, and no other comes close.
   *[other] That is a good move. These all are, the best first: { $moves }.
    }

## Guess the move

# $number: MoveNumber, $last: MoveNumber
heading_guess = Move { $number } of { $last }
# $color: Color
guess_task = Where would you play as { side }? Each guess is scored by the points that it loses.
guess_weighing = Weighing your move…
# $guess: &str, $loss: Score
guess_same = { $guess }, as in the game. Points lost: { $loss }.
# $guess: &str, $own: Score, $played: &str, $theirs: Score
guess_other = Your guess, { $guess }, loses { $own }. The game had { $played }, which loses { $theirs }.
# $best: &str
guess_best = The computer prefers { $best }.
# $cause: &str
guess_failed = Your guess could not be weighed: { $cause }
guess_over = That was the game’s last stone.
# $matches: usize, $count: usize, $own: Score, $theirs: Score
guess_score = Guessed exactly: { $matches } of { $count }. Points lost per move: your guesses { $own }, the game’s moves { $theirs }.
flaw_stones_after_move = stones are set up after a move of its answer, so they are missing at the start
# $first: &str, $count: usize, $numbers: &str
flaw_in_others = { $first }. { $count ->
    [one] One more problem has
   *[other] { $count } more problems have
    } a fault of this kind: { $numbers }
exercise_not_among_best = That is not one of the best moves here.
# $stones: u32, $place: Point
why_atari = { $stones ->
    [one] It left the stone on { $place } in atari, when it could have been saved.
   *[other] It left the { $stones } stones at { $place } in atari, when they could have been saved.
    }
# $stones: u32, $place: Point
why_cut = { $stones ->
    [one] It let the stone on { $place } be cut off.
   *[other] It let the { $stones } stones at { $place } be cut off.
    }
# $stones: u32, $place: Point
why_died = { $stones ->
    [one] It let the stone on { $place } die, when it could have been saved.
   *[other] It let the { $stones } stones at { $place } die, when they could have been saved.
    }
# $stones: u32, $place: Point
why_weakened = { $stones ->
    [one] The stone on { $place } needed help, and is now in much more danger.
   *[other] The { $stones } stones at { $place } needed help, and are now in much more danger.
    }
# $stones: u32, $place: Point
why_capture = { $stones ->
    [one] It missed the capture of the stone on { $place }.
   *[other] It missed the capture of the { $stones } stones at { $place }.
    }
# $stones: u32, $place: Point
why_kill = { $stones ->
    [one] The stone on { $place } could have been caught, and now it lives.
   *[other] The { $stones } stones at { $place } could have been killed, and now they live.
    }
# $stones: u32, $place: Point
why_attack = { $stones ->
    [one] It missed an attack on the stone on { $place }, which is now much safer.
   *[other] It missed an attack on the { $stones } stones at { $place }, which are now much safer.
    }
# $stones: u32, $place: Point
why_ran = { $stones ->
    [one] The stone on { $place } cannot be saved, so adding to it only loses more.
   *[other] The { $stones } stones at { $place } cannot be saved, so adding to them only loses more.
    }
# $place: Point
why_small = It was small, while much more was at stake around { $place }.
# $place: Point
why_area = It gave away some of the area around { $place }.
# $place: Point
why_thrown = The stone on { $place } cannot live there, so the move is thrown away.
# $place: Point
why_key = Both sides want the key point at { $place }, and now the opponent gets there first.
why_needless = It guards an area that was safe without it.
why_idle = It gains next to nothing: the area around it comes out much the same without it.
hint_key = It takes a key point that your opponent wants too.
# $place: Point
hint_gains = It gains ground around { $place }.
hint_connects = It keeps the marked stones from being cut off.
hint_strengthens = It makes the marked stones much safer.
hint_attacks = It puts the marked stones in much more danger.
# $played: &str, $reason: &str
exercise_own_because = You played { $played }. { $reason }
kind_atari = Leaving stones in atari
kind_cut = Getting cut
kind_died = Letting stones die
kind_weakened = Leaving weak stones
kind_capture = Missing a capture
kind_kill = Missing a kill
kind_attack = Missing an attack
kind_ran = Running with lost stones
kind_small = Playing small moves
kind_area = Giving ground away
kind_thrown = Throwing stones away
kind_key = Missing key points
kind_needless = Guarding what is safe
kind_idle = Moves that gain nothing
kind_other = Other mistakes
# $date: &str
exercise_own_dated = This is your own game of { $date }.
exercise_own_undated = This is your own game.
