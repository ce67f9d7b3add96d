### Model-translated from English. Corrections from players are welcome.

rank_kyu = { $number }급
rank_dan = { $number }단
rank_about = Weiqi, 약 { $rank }
offer_even_game = 대등한 대국: { $game }
even_game = { $rank }{ $stones ->
    [0] { "" }
   *[other] , { $stones }점 접바둑
    }
progress_stated = 입력한 기력은 약 { $rank }입니다. 대국을 하면 이 추정치가 바뀝니다.

offer_practise = 연습
offer_practise_now = 바로 시작
offer_practise_mistakes = 내 실수 연습
practice_preparing = 지난 대국에서 실수를 찾는 중…
nothing_to_practise = 오늘 복습할 것이 없고, 문제도 모두 풀어 보았습니다
offer_guess = 수 맞히기
offer_back_to_game = 대국으로
offer_show_move = 수 보기
nothing_to_guess = 이 대국에는 맞혀 볼 착수가 없습니다

part_first_course = 첫째 강좌
part_problems = 문제
part_second_course = 둘째 강좌
part_collection = 문제집
class_not_started = 시작 안 함
class_not_started_list = 아직 시작하지 않은 사람: { $names }
homework_empty_problem = { $number }번 문제에 돌이 없습니다. 돌을 놓거나 문제를 삭제하세요
homework_needs_name = 숙제에는 이름이 필요합니다
homework_name_taken = “{ $name }” 이름은 다른 숙제가 이미 썼습니다
homework_mixed_boards = 판 크기가 서로 달라 한 세트로 편집할 수 없습니다
homework_delete_question = “{ $name }” 숙제를 영구히 삭제할까요?
homework_delete_warning = 이 숙제와 이전 버전 모두 되살릴 수 없습니다. 남겨 두려면 대신 회수하세요.
problems_all = 모든 문제
problems_all_detail = 주제, 난이도, 결과별로
problems_listed = { $listed ->
    [0] 그런 문제는 없습니다.
    *[other] { $listed }문제. 주제마다 쉬운 것부터입니다.
    }
problems_legend = 채운 원은 푼 문제, 고리는 틀린 문제입니다.
problems_any = 전체
problems_theme = 주제
problems_level = 난이도
problems_result = 결과
problems_band = { $weakest }–{ $strongest }급
problems_standing = { $standing ->
    [new] 새 문제
    [missed] 틀림
    *[solved] 해결
    }
path_here = 지금 여기
path_next = 다음
part_homework = 숙제

offer_progress = 내 진도
progress_own_title = 내 진도
progress_title = 진도: { $name }
progress_no_games = 힌트와 무르기를 거의 쓰지 않고 컴퓨터와 한 판을 끝내면 추정 기력이 여기에 나옵니다.
progress_rank = 대국 결과로 보면 약 { $rank }입니다. { $games }판 중 { $wins }판을 이겼습니다. 추정치이므로 기원이나 서버의 기력과는 다를 수 있습니다.
progress_level = { $rank } 문제를 절반쯤 맞힙니다.
progress_due = { $count ->
    [0] 오늘 복습할 문제는 없습니다.
   *[other] 복습할 문제가 { $count }개 있습니다.
    }
progress_graph = { $count }판 동안의 추정 기력

offer_class = 학급
class_title = 학급 현황
class_about = 여기서 { $count }명이 공부했습니다. 한 번이라도 틀렸거나 힌트를 본 문제는 틀린 문제로 셉니다.
class_empty = 아직 문제를 푼 사람이 없습니다. 이 컴퓨터나 브라우저에서 공부한 학습자가 이름별로 여기에 나옵니다.
class_learner = 학습자
class_lessons = 단원
class_problems = 문제
class_rank = 기력
class_done = 완료
class_solved_count = 맞힘
class_missed_count = 틀림
class_numbers = { $numbers }번
class_last_seen = 최근 연습
class_most_missed = 많이 틀린 문제
class_missed_by = 틀림 / 도전
class_problem = { $set }, { $place }번 문제
class_total = { $set }: { $count }문제 중 맞힌 수
class_nameless = 손님
class_visitor = { $name }(브라우저)
class_solved = 맞힘
class_solved_later = 틀리거나 힌트를 본 뒤 맞힘
class_missed = 풀었으나 못 맞힘
offer_set_homework = 숙제로 내기
offer_edit = 편집
offer_open_homework = 풀기·인쇄·숙제 취소
withdraw_question = “{ $name }” 숙제를 취소할까요?
withdraw = 숙제 취소
homework_set = 숙제로 냈습니다. 모든 학습자가 이곳과 브라우저의 강좌에서 볼 수 있습니다.
no_line_to_mark = 먼저 수순을 놓은 다음 마지막 수에 표시하세요
no_own_problems = 먼저 문제 파일을 열거나, 연구 기보를 문제로 풀어 보세요
nothing_to_print = 수를 묻는 단계가 없어 인쇄할 것이 없습니다
not_for_worksheet = 문제지 파일 이름은 .pdf로 끝나야 합니다
worksheet_no_answer = 파일에 정답이 없습니다.

tool_move = 클릭해서 놓아 보세요. { turn_of }
tool_stone = 클릭해서 돌을 놓거나 치우세요. { turn_of }
tool_mark = 클릭해서 표시를 넣거나 지우세요.
tool_turn = 차례 바꾸기
tool_delete = 변화도 삭제
tool_undo = 실행 취소
tool_redo = 다시 실행
tool_name = { $tool ->
   *[move] 놓아 보기
    [black] 흑돌 배치
    [white] 백돌 배치
    [triangle] 세모 표시
    [square] 네모 표시
    [circle] 동그라미 표시
    [cross] 가위표 표시
    [letter] 알파벳 표시
    [number] 숫자 표시
    }
tool_right = 정답
tool_wrong = 오답
tool_new_problem = + 문제
tool_try = 풀어 보기
like_warnings = { $first } (같은 종류 { $count }건 더 있음)
game_counts_for = 이 대국은 { $name } 님의 진도에 반영됩니다.
homework_not_read = 이 숙제는 학습자에게 보이지 않습니다. 고치거나 취소하세요: { $trouble }
homework_replaced = “{ $name }” 숙제를 교체했습니다. 이전 버전은 되살릴 수 있습니다.
homework_restored = 숙제를 되살렸습니다.
replace_question = “{ $name }” 숙제를 교체할까요?
replace_warning = 그대로 남는 문제의 결과는 유지됩니다. 이전 버전은 ‘학급’에서 되살릴 수 있습니다.
replace_homework = 교체
restore_question = “{ $name }” 숙제를 되살릴까요?
restore_warning = 학습자에게 이 버전이 다시 보입니다. 더 새로운 버전을 내 두었다면 둘이 서로 바뀝니다.
restore = 되살리기
withdraw_warning = 학습자에게 더는 보이지 않습니다. ‘학급’에서 지금까지의 결과와 함께 되살릴 수 있습니다.
class_earlier_homework = 되살릴 수 있는 이전 숙제
no_such_homework = “{ $name }” 숙제는 없습니다
nothing_to_restore = 교체하거나 취소한 숙제 가운데 “{ $name }” 숙제는 없습니다
no_problem_files = 이 폴더에는 기보 파일이 없습니다
worksheet_too_long = 문제지가 { $pages }쪽을 넘습니다. --problems 1-60처럼 지정해 일부 문제만 인쇄하세요
pupil_rename = 이름 바꾸기
pupil_remove = 삭제
pupil_merge = 합치기
pupil_undo_claim = 이어받기 취소
pupil_merge_into = 같은 사람의 기록
pupil_has_claimed = 이 학습자는 같은 이름을 입력해 예전 기록을 이어받았습니다. 다른 사람의 기록이었다면 이어받기를 취소하세요.
pupil_remove_question = { $name } 님을 학급에서 삭제할까요?
pupil_remove_warning = 이 학습자의 기록은 기보함의 휴지통(trash 폴더)으로 옮겨집니다.
pupil_merge_question = { $name } 님의 기록을 { $other } 님의 기록에 합칠까요?
pupil_merge_warning = 두 결과를 합치고, 앞으로는 기록 하나를 함께 씁니다.
no_such_pupil = 학급에 이름이 “{ $name }”인 학습자는 없습니다
several_pupils = 그 이름을 쓰는 학습자가 여러 명입니다. 다음 중 하나를 지정하세요: { $names }
name_taken = “{ $name }” 이름은 비어 있거나 이 컴퓨터의 다른 학습자가 쓰고 있습니다
cannot_merge = 서로 다른 두 기록이 모두 브라우저의 것이거나 모두 이 컴퓨터의 것일 때만 합칠 수 있습니다
nothing_claimed = 그 학습자는 예전 기록을 이어받은 적이 없습니다
