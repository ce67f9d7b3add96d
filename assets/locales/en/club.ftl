### Practice, ranks, and what a teacher sees.

## Ranks

# $number: u32
rank_kyu = { $number } kyu
# $number: u32
rank_dan = { $number } dan
# $rank: &str
rank_about = Weiqi, about { $rank }
# $game: &str
offer_even_game = An even game: { $game }
# $rank: &str, $stones: u32
even_game = { $rank }{ $stones ->
    [0] { "" }
   *[other] , handicap { $stones }
    }
# $rank: &str
progress_stated = You have said that you are about { $rank }. Your games will move that estimate.

## Practice

offer_practise = Practise
offer_practise_now = Start now
offer_practise_mistakes = Practise my mistakes
practice_preparing = Looking through your last game for mistakes…
nothing_to_practise = Nothing is due today, and you have tried every problem
offer_guess = Guess
offer_back_to_game = Back to the game
offer_show_move = Show the move
nothing_to_guess = This game has no moves to guess

## The course’s parts

part_first_course = First course
part_problems = Problems
part_second_course = Second course
part_collection = Collection
class_not_started = not started
# $names: &str
class_not_started_list = Not started yet: { $names }
# $number: usize
homework_empty_problem = problem { $number } has no stones; set some up, or delete it
homework_needs_name = the homework needs a name
# $name: &str
homework_name_taken = another set is, or was, called “{ $name }”
homework_mixed_boards = its boards differ in size, so it cannot be edited as one set
# $name: &str
homework_delete_question = Delete “{ $name }” for good?
homework_delete_warning = Neither it nor its earlier versions can be brought back. To keep them, withdraw it instead.
problems_all = All problems
problems_all_detail = By theme, level and result
# $listed: usize
problems_listed = { $listed ->
    [0] No problem is like that.
    [one] One problem.
    *[other] { $listed } problems, the easiest of each theme first.
    }
problems_legend = A disc is solved, and a ring was missed.
problems_any = All
problems_theme = Theme
problems_level = Level
problems_result = Result
# $weakest: u32, $strongest: u32
problems_band = { $weakest }–{ $strongest } kyu
# $standing: &str
problems_standing = { $standing ->
    [new] New
    [missed] Missed
    *[solved] Solved
    }
path_here = You are here
path_next = Comes next
part_homework = Homework

## A learner’s progress

offer_progress = My progress
progress_own_title = Your progress
# $name: &str
progress_title = Progress: { $name }
progress_no_games = Finish a game against the computer, with few hints or undos, and an estimate of your rank appears here.
# $rank: &str, $wins: usize, $games: usize
progress_rank = Your games suggest about { $rank }. You have won { $wins } of { $games }. It is an estimate: a club or a server may rank you otherwise.
# $rank: &str
progress_level = You solve about half of the problems that are labelled { $rank }.
# $count: usize
progress_due = { $count ->
    [0] No problem is due to come back today.
    [one] One problem is due to come back.
   *[other] { $count } problems are due to come back.
    }
# $count: usize
progress_graph = Your estimated rank over { $count ->
    [one] one game
   *[other] { $count } games
    }

## A teacher

offer_class = Class
class_title = The class
# $count: usize
class_about = { $count ->
    [one] One learner has
   *[other] { $count } learners have
    } worked here. A problem counts as missed if a learner has ever got it wrong or needed a hint.
class_empty = Nobody has solved anything yet. Each learner appears here under their name, from this computer or from a browser.
class_learner = Learner
class_lessons = Lessons
class_problems = Problems
class_rank = Rank
class_done = Done
class_solved_count = Solved
class_missed_count = Missed
# $numbers: &str
class_numbers = no. { $numbers }
class_last_seen = Last practised
class_most_missed = Most missed
class_missed_by = Missed / tried
# $set: &str, $place: usize
class_problem = { $set }, problem { $place }
# $set: &str, $count: usize
class_total = { $set }: solved of { $count }
class_nameless = guest
# $name: &str
class_visitor = { $name } (browser)
class_solved = solved
class_solved_later = solved after a miss or a hint
class_missed = tried but not solved
offer_set_homework = Set as homework
offer_edit = Edit
offer_open_homework = Try, print or withdraw
# $name: &str
withdraw_question = Withdraw “{ $name }”?
withdraw = Withdraw
homework_set = This is now homework. Every learner finds it in the course, here and in a browser.
no_line_to_mark = Play the moves of the line first, and then mark its last one
no_own_problems = Open a problem file first, or try out a study as problems
nothing_to_print = No step here asks for a move, so there is nothing to print
not_for_worksheet = a worksheet’s name ends in .pdf
worksheet_no_answer = The file has no answer.

# $color: Color
tool_move = Click to try a move. { turn_of }
# $color: Color
tool_stone = Click to put a stone or take it away. { turn_of }
tool_mark = Click to put a mark or take it away.
tool_turn = Swap turn
tool_delete = Delete branch
tool_undo = Undo
tool_redo = Redo
# $tool: &str
tool_name = { $tool ->
   *[move] Try a move
    [black] Set up a black stone
    [white] Set up a white stone
    [triangle] Mark with a triangle
    [square] Mark with a square
    [circle] Mark with a circle
    [cross] Mark with a cross
    [letter] Label with a letter
    [number] Label with a number
}
tool_right = Right
tool_wrong = Wrong
tool_new_problem = + Problem
tool_try = Try out
# $first: &str, $count: usize
like_warnings = { $first } (and { $count } more of this kind)
# $name: &str
game_counts_for = This game counts for { $name }.
# $trouble: &str
homework_not_read = Learners do not get this homework until it is mended or withdrawn: { $trouble }
# $name: &str
homework_replaced = This has replaced the homework “{ $name }”. The earlier version can be brought back.
homework_restored = That homework is back.
# $name: &str
replace_question = Replace the homework “{ $name }”?
replace_warning = Results on the problems that stay are kept. The earlier version can be brought back under Class.
replace_homework = Replace
# $name: &str
restore_question = Bring back “{ $name }”?
restore_warning = Learners get this version again. If a newer one is set, the two change places.
restore = Bring back
withdraw_warning = Learners will no longer find it. You can bring it back under Class, with their results.
class_earlier_homework = Earlier homework, to bring back
# $name: &str
no_such_homework = No homework is called “{ $name }”
# $name: &str
nothing_to_restore = No homework called “{ $name }” has been replaced or withdrawn
no_problem_files = this folder has no game files
# $pages: usize
worksheet_too_long = The worksheet would have more than { $pages } pages. Print some of its problems, as with --problems 1-60
pupil_rename = Rename
pupil_remove = Remove
pupil_merge = Merge
pupil_undo_claim = Undo the claim
pupil_merge_into = The same person as
pupil_has_claimed = This pupil took over an older record by giving its name. If it was someone else’s, undo the claim.
# $name: &str
pupil_remove_question = Remove { $name } from the class?
pupil_remove_warning = Their record goes to the library’s trash folder.
# $name: &str, $other: &str
pupil_merge_question = Merge { $name } into { $other }?
pupil_merge_warning = Their results are added together, and both go on with one record.
# $name: &str
no_such_pupil = The class has nobody called “{ $name }”
# $names: &str
several_pupils = Several pupils have that name. Give one of these: { $names }
# $name: &str
name_taken = The name “{ $name }” is empty, or another learner on this computer has it
cannot_merge = Two different records can be merged if both are from browsers, or both from this computer
nothing_claimed = That pupil has not taken over an older record
