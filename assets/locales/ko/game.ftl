### Model-translated from English. Corrections from players are welcome.

number = { $value }
side = { $color ->
    [black] 흑
   *[white] 백
    }
komi = 덤 { $komi }집
no_komi = 덤 없음
handicap = { $handicap }점 접바둑

first_move = { side }이 먼저 둡니다
first_move_advice = 비어 있는 교차점 아무 곳에나 돌을 놓으세요. 바둑판을 더 많이 차지한 쪽이 이깁니다.
place_handicap = 접바둑 돌 { $left }개를 놓을 차례입니다
place_handicap_advice = 흑이 원하는 빈 교차점에 놓습니다. 그다음 백부터 둡니다.
moved = { $number }수 · { side } { $point }
moved_pass = { $number }수 · { side } 패스
turn_of = { side } 차례입니다.
passes = { side }이 패스했습니다
passes_advice = { side }은 계속 두어도 되고, 같이 패스해서 계가해도 됩니다.
captures = { side }이 돌 { $stones }개를 따냈습니다
captures_reason = { $point }에 두어 마지막 활로를 메웠습니다.
undone = { $number }수째를 물렀습니다
resumed = 대국을 계속합니다
resumed_advice = { side } 차례입니다. 둘 다 패스하면 다시 계가합니다.
draw_offered = 같은 모양이 세 번째 나왔습니다
draw_offered_advice = 끝없이 되풀이될 수 있습니다. 무승부에 합의하거나 계속 두세요.
player_failed = 컴퓨터가 수를 두지 못했습니다
replay_start = 대국 시작
replay_set_up = 새 국면
replay_length = { $moves ->
    [0] 둔 수가 없습니다.
   *[other] 모두 { $moves }수입니다.
    }

count_opened = 둘 다 패스했습니다. 계가할 차례입니다
count_opened_advice = 죽은 돌 표시가 맞는지 확인하세요. 생각이 다르면 표시를 바꾸거나 계속 두세요.
open_border = { $point } 주변은 흑과 백이 모두 닿아 있어 누구의 것도 아닙니다. 경계가 열려 있거나, 죽은 돌을 표시하지 않았습니다.
unsettled = 사활 미정: { $stones }. 먼저 두는 쪽이 사활을 정합니다. 계속 두지 않으면 산 돌로 셉니다.
unfilled = { $count ->
    [1] { $points } 자리는 공배입니다. 메우는 쪽이 1집을 얻습니다.
   *[other] { $points } 자리는 공배입니다. 메우는 쪽이 1집씩 얻습니다.
    }
many_unfilled = 공배가 { $count }곳 있습니다. 메우는 쪽이 1집씩 얻습니다.
tally_stones = 돌
tally_points = 둘러싼 자리
tally_komi = 덤
tally_compensation = 접바둑 보정
tally_total = 합계
leads = { side }이 { $margin }집 앞섭니다
level = 합계가 같습니다
wins_by_points = { side } { $margin }집 승
wins_by_resignation = { side } 불계승
wins_on_time = { side } 시간승
wins_by_forfeit = { side } 몰수승
wins = { side } 승
drawn = 무승부입니다
void = 무효 대국입니다
unknown_result = 결과를 알 수 없습니다
theme_missing = 그런 테마가 없어 기본 테마를 씁니다
theme_stray = 테마에는 이런 이름의 파일이 없습니다. 그림은 board.png, black.png, white.png, lid.png이고 소리는 stone.wav 같은 WAV 파일입니다
theme_format = 손상되었거나 이름과 다른 형식입니다
theme_color = { $line }번째 줄은 board, lines, letters 중 하나에 #e3b96f 같은 색을 지정해야 합니다
cheer_won = { $margin ->
    [0] 이겼어요!
    *[other] { $margin }집 이겼어요!
    }
cheer_lost = { $margin ->
    [0] 이번에는 졌어요
    *[other] { $margin }집 졌어요
    }
cheer_comfort = 한 판 둘 때마다 실력이 늘어요.
cheer_rank = 새 기력: { $rank }
cheer_solved = 맞았어요!
cheer_lesson = 수업을 마쳤어요!
cheer_set = 모두 풀었어요!
area_count = 영역 계가
lids_score_nothing = 판 위에 있는 것만 셉니다. 따내서 뚜껑에 담은 돌은 세지 않습니다.

off_board = { $point } 자리는 바둑판 밖입니다
off_board_reason = 이 판의 자리는 A1부터 { $last }까지입니다.
occupied = { $point }에는 이미 돌이 있습니다
occupied_reason = 돌은 비어 있는 교차점에 놓습니다.
suicide = { $point }에 두면 활로가 없습니다
suicide_reason = { $stones ->
    [1] 그곳에 놓는 돌은
   *[other] 돌 { $stones }개로 된 이 덩어리는
    } 옆에 빈 자리가 하나도 없게 되고, 따내는 돌도 없습니다.
ko = 패: { $point } 자리는 아직 되따낼 수 없습니다
ko_reason = 서로 따내기가 끝없이 되풀이될 수 있습니다. 먼저 다른 곳에 두세요.
superko = { $point }에 두면 같은 모양이 되풀이됩니다
superko_reason = 바둑판이 { $number ->
    [0] 처음과
   *[other] { $number }수째를 둔 뒤와
    } 똑같아집니다. 이 규칙에서는 둘 수 없습니다.
not_your_turn = 내 차례가 아닙니다
nothing_to_undo = 무를 수 있는 수가 없습니다
handicap_first = 접바둑 돌부터 놓아야 합니다
refused_counting = 계가 중입니다
refused_counting_advice = 더 두려면 대국을 재개하세요.
not_counting = 계가는 둘 다 패스한 뒤에 합니다
no_stone = { $point }에는 돌이 없습니다
no_draw_offered = 무승부 제안이 없습니다
game_over = 대국이 끝났습니다
record_full = 대국이 너무 길어 더 둘 수 없습니다
no_such_move = 이 대국은 0수부터 { $last }수까지입니다

not_saved = 대국이 저장되지 않았습니다
not_saved_mark = 저장 안 됨
not_saved_reason = { $path }: { $cause }.
in_file = { $path }: { $text }
komi_range = 덤은 -{ $limit }집부터 { $limit }집까지, 반집 단위입니다
fixed_handicap_range = { $size } 판의 접바둑은 정해진 자리에 놓으면 0점부터 { $fixed }점까지, 자유롭게 놓으면 { $free }점까지입니다
free_handicap_range = { $size } 판의 접바둑은 0점부터 { $free }점까지입니다
nothing_to_resume = 이어 둘 대국이 없습니다
no_game = 열려 있는 대국이 없습니다
disk_full = 디스크에 공간이 없습니다
read_only = 읽기 전용 디스크입니다
no_permission = 권한이 없습니다
not_found = 그런 파일이나 폴더가 없습니다
not_a_folder = 경로에서 폴더여야 할 곳이 파일입니다
is_folder = 파일이 아니라 폴더입니다
is_empty = 파일이 비어 있습니다
too_large = 파일이 한도인 { $megabytes } MB보다 큽니다
too_much_memory = 기보가 너무 커서 메모리에 담을 수 없습니다
exists = 파일이 이미 있어 그대로 둡니다
in_use = 다른 프로그램이 이 파일에 기록하고 있습니다
not_a_recording = Weiqi 기록 파일이 아닙니다(weiqi convert 명령으로 기보 파일에서 만들 수 있습니다)
newer_format = 더 새로운 형식의 기록 파일입니다. 열려면 Weiqi를 업데이트하세요
broken_header = 기록 파일의 머리 부분이 잘렸거나 손상되었습니다
recording_cut_short = 기록 파일이 { $offset }바이트 위치에서 잘렸습니다. { $last }수까지는 온전합니다
recording_damaged = 기록 파일이 { $offset }바이트 위치에서 손상되었습니다. { $last }수까지는 온전합니다
backed_up = 원래 파일은 { $path }에 보관했습니다
changed = 파일을 연 뒤에 내용이 바뀌었습니다. 기보를 다른 이름으로 내보내세요
nothing_to_paste = 클립보드에 기보가 없습니다. 먼저 SGF 파일의 내용을 복사하세요
nothing_to_delete = 대국의 시작 장면은 지울 수 없습니다
nothing_to_redo = 다시 실행할 것이 없습니다
no_first_move = 그림의 첫 수는 1수부터 { $last }수 사이여야 합니다
too_many_moves = 그림 하나에는 { $most }수까지 담을 수 있습니다. 범위를 정하세요
crop_off_board = 자를 범위가 { $point }까지인데, 바둑판은 A1부터 { $last }까지입니다

listed_moves = { $moves }수
listed_unfinished = 미완료
listed_study = 연구
listed_damaged = 손상됨
listed_unreadable = 열 수 없음

capture_go_advice = 상대 돌을 둘러싸서 따내세요. 먼저 따내는 쪽이 이깁니다.
first_capture_wins = 따내기 바둑은 어느 쪽이든 처음 돌을 따내면 끝납니다.
unreadable_step = { flaw_in_step }
newer_progress = 더 새로운 형식의 진도 파일입니다. 쓰려면 Weiqi를 업데이트하세요
progress_not_saved = 진도가 저장되지 않았습니다. { $trouble }

time_short = { side }의 시간이 얼마 남지 않았습니다
paused = 시계를 멈췄습니다
paused_advice = 시계를 다시 켜거나, 그냥 다음 수를 두세요.
unpaused = 시계가 다시 갑니다
no_clock = 이 대국에는 시간제한이 없습니다

clock_forms = 10m(타임아웃), 5m+10s(피셔), 10m+3x30s(초읽기) 또는 10m+25/5m(캐나다식)

setting_name = { $key ->
    [language] 언어
    [name] 내 이름
    [theme] 테마
    [board] 바둑판
    [coordinates] 좌표
    [animation] 애니메이션
    [volume] 음량
    [text-size] 글자 크기
    [confirm-moves] 착수 확인
    [engine] 외부 엔진
    [network] 신경망
    [game-opponent] 상대
    [game-side] 내 돌
    [game-size] 바둑판
    [game-rules] 규칙
    [game-komi] 덤
    [game-handicap] 접바둑
    [game-placement] 접바둑 돌
    [game-clock] 제한 시간
   *[other] { $key }
    }
setting_value = { $word ->
    [system] 시스템
    [dark] 어둡게
    [light] 밝게
    [kaya] 비자나무
    [maple] 단풍나무
    [cherry] 벚나무
    [seaside] 바닷가
    [contrast] 고대비
    [on] 켬
    [off] 끔
    [none] 없음
    [fast] 빠르게
    [normal] 보통
    [slow] 느리게
    [small] 작게
    [medium] 보통
    [large] 크게
    [human] 사람
    [friend] 친구(링크로 초대)
    [black] 흑
    [white] 백
    [basic] 기본
    [chinese] 중국
    [japanese] 일본
    [korean] 한국
    [aga] AGA
    [new-zealand] 뉴질랜드
    [capture] 따내기 바둑
    [usual] 규칙대로
    [fixed] 화점에
    [free] 자유롭게
   *[other] { $word }
    }
bad_setting = { $name }: 입력할 수 있는 값은 { $allowed }입니다
bad_setting_on_line = { $line }행: { $key }에 쓸 수 있는 값은 { $allowed }입니다. 기본값을 씁니다
no_setting_on_line = { $line }행: UTF-8의 “key = value” 형식이 아니어서 건너뜁니다
settings_not_kept = 설정이 저장되지 않았습니다. { $trouble }

tab_play = 대국
tab_replay = 기보 보기
tab_learn = 배우기
tab_games = 기보함
tab_new_game = 새 대국
tab_settings = 설정
course_begin = 강좌 시작
course_continue = 이어 하기
play_capture_go = 따내기 바둑 두기
play_a_game = 컴퓨터와 두기
offer_lessons = 단원 목록
lesson_next = 다음
lesson_skip = 건너뛰기
lesson_contents = 전체 단원
lesson_retry = 다시 하기
lesson_back = 이전
offer_review = 복기
offer_analyse = 분석
offer_play_from_here = 여기부터 두기
offer_start = 대국 시작
offer_play_on = 계속 두기
offer_accept_count = 계가 동의
offer_rematch = 재대국
offer_pause = 일시 정지
offer_unpause = 정지 해제
offer_hint = 힌트
offer_draw = 무승부 합의
offer_undo = 무르기
offer_resign = 기권
offer_delete = 삭제
offer_resume = 이어 두기
offer_pass = 패스
offer_next_game = 다음 대국
setting_level = { $title } ({ $rank })
offer_undelete = 되살리기

home_learn_new = 바둑이 처음인가요? 15분이면 배웁니다.
home_learn_more = 다음 단원과 풀어 볼 문제가 있습니다.
home_play = 대국
home_resume = 이어 두기
home_replay = 기보 보기
home_replay_detail = 내가 둔 대국이나 기보 파일을 봅니다.
next_game_together = 한 바둑판에서 둘이 두기
next_game_against = { side }으로 두기, 상대는 { $opponent }
level_title = { $level ->
    [1] 입문
    [2] 초급
    [3] 중급
    [4] 상급
   *[5] 고수
    }

resign_question = { side }이 기권할까요?
resign_own_question = 이 대국을 기권할까요?
resign_warning = { side }의 승리로 대국이 끝납니다.
loose_ends_question = 아직 마무리되지 않은 곳이 있습니다
accept_anyway = 그래도 동의
save_over_question = 원본에 덮어쓸까요?
save_over_warning = { $games ->
    [1] { $path }의 내용이 모두 이 기보로 바뀝니다.
   *[other] { $path }에 있는 이 기보가 지금 내용으로 바뀝니다. 다른 기보는 그대로 남습니다.
    }
abandon_question = 이 대국은 저장되지 않았습니다
abandon_warning = 지금 나가면 저장되지 않은 수는 사라집니다.
abandon = 나가기
saved_to = 대국 전체를 { $path }에 저장했습니다
study_kept = 바꾼 내용은 기보함에 자동으로 저장됩니다.
study_copied = 바꾼 내용은 기보함에 사본으로 저장됩니다. 원래 파일은 그대로입니다.
overwrite = 덮어쓰기
no_hint = 힌트는 대국 중 내 차례에만 볼 수 있습니다.
refused_unsaved = 대국이 저장되지 않아 그대로 열어 둡니다
other_screen = 다른 화면에서 쓰는 기능입니다
unknown_lesson = “{ $name }” 단원은 없습니다
rules_name = { $rules ->
    [basic] 기본 규칙
    [capture] 따내기 바둑
    [japanese] 일본 규칙
    [korean] 한국 규칙
    [aga] AGA 규칙
    [new-zealand] 뉴질랜드 규칙
   *[chinese] 중국 규칙
    }
territory_count = 집 계가
tally_prisoners = 사석
prisoners_fill_in = 따낸 돌과 죽은 돌, 곧 사석은 하나마다 그 돌 주인의 집을 한 집씩 메웁니다. 판 위의 돌은 세지 않습니다.
seki_eyes = 빅이 된 말의 눈은 누구의 집도 아닙니다: { $points }.
forced_connections = 공배를 메운 뒤 이어야 하는 옥집은 집이 아닙니다: { $points }.
rules_not_given = 기보에 규칙이 적혀 있지 않아 중국 규칙으로 계가합니다.
rules_not_known = “{ $words }” 규칙은 알 수 없어 중국 규칙으로 계가합니다.
count_differs = 계가 결과는 { $counted }, 기보에 적힌 결과는 { $recorded }입니다.
differs_by_rules = { rules_name }으로 계가하면 그렇게 나옵니다.
differs_by_komi = 기보에 덤이 적혀 있지 않은데, 덤이 { $komi }집이라면 맞습니다.
differs_unfinished = 마무리되지 않은 곳이 있습니다. 기보에서 마지막 몇 수가 빠졌을 수 있습니다.
differs_by_a_move = 한두 집 차이는 마지막에 자기 집 안에 가일수하면 생기는데, 기보에는 이런 수가 자주 빠집니다.
differs_by_dead_stones = 대국자들이 다른 돌을 죽었다고 보았거나 잘못 세었을 수 있습니다.
not_counted = 이 대국은 계가 없이 끝났습니다. 결과는 { $recorded }입니다.
void_offered_advice = 끝없이 되풀이될 수 있습니다. 무효로 하기로 합의하거나 계속 두세요.
offer_void = 무효 합의
gives_up = { side }이 자기 돌의 마지막 활로를 메웠습니다
gives_up_reason = 이 규칙에서는 둘 수 있는 수입니다. 그 돌들은 따내집니다.
no_move_here = 이 장면에는 고칠 착수가 없습니다
no_variation = 이 변화도는 그쪽으로 옮길 수 없습니다
corrected = 기보를 고쳤습니다
corrected_cleanly = 뒤의 수순은 그대로이고, 따내는 돌도 같습니다.
corrected_capture = { $number }수째에 따내는 돌이 전과 달라졌습니다.
corrected_broken = { $number }수째는 이제 둘 수 없는 수입니다. 그 자리에 돌이 있거나 활로가 없습니다.
correct_replace = 바꾸기…
correct_insert = 뒤에 넣기…
correct_remove = 빼기
correct_promote = 본 수순으로
correct_up = 위로
correct_down = 아래로
correct_rotate = 회전
correct_mirror = 뒤집기
correct_swap = 흑백 바꾸기
correct_move = 이 수(뒤의 수순은 그대로)
correct_variation = 이 변화도
correct_game = 기보 전체
choose_replacement = { $number }수째의 올바른 자리를 고르세요.
choose_insertion = 빠진 { $number }수째의 자리를 고르세요. { turn_of }
too_many_pages = PDF는 { $most }쪽까지 만들 수 있습니다. 그림 하나에 넣을 수를 늘리거나 대국의 일부만 고르세요
font_not_embedded = 이 시스템의 글꼴 하나를 PDF에 넣을 수 없습니다
exported_to = { exported }
unknown_setting_on_line = { $line }행: “{ $key }” 설정은 없으므로 이 행을 건너뜁니다
similar_setting = 혹시 { $key }인가요?
more_troubles = 그 밖에 경고 { $count }개
not_for_recording = { $path }: 대국은 .weiqi 파일에만 이어서 기록할 수 있습니다. 다른 형식에는 export 명령을 쓰세요.
undone_together = { $first }수째와 { $last }수째를 물렀습니다
many_stones = { $points } 쪽의 돌 { $count }개
count_disputed = 컴퓨터가 이 계가에 동의하지 않습니다
count_disputed_advice = 이의가 있는 돌은 { $stones }입니다. 표시를 원래대로 돌리거나 직접 두어서 가리세요.
objection_alive = 컴퓨터는 다음 돌이 살았다고 봅니다: { $stones }.
objection_dead = 컴퓨터는 다음 돌이 죽었다고 봅니다: { $stones }.
objection_play_on = 표시를 원래대로 돌리거나 계속 두어서 가리세요.
objection_prove = 표시를 원래대로 돌리거나 직접 두어서 사활을 확인하세요. 집 손해는 없습니다.
objection_proved = 이미 두어서 확인한 곳이니 표시를 원래대로 돌리세요.
offer_prove = 사활 확인
proof_title = 사활 확인 중: { side } 차례입니다
proof_advice = 확인할 돌은 { $stones }입니다. 따내지면 죽은 돌입니다. 둘 다 패스하면 확인이 끝나고, 원래 모양대로 계가합니다.
proof_over = 사활 확인이 끝났습니다
proved_dead = 죽은 돌: { $stones }.
proved_alive = 산 돌: { $stones }.
proved_advice = 바둑판은 원래 모양으로 돌아왔습니다.
nothing_open = 열려 있는 경계가 없습니다
nothing_open_advice = 이 규칙에서는 대국 중에 죽은 돌을 따내려면 집을 손해 봅니다. 대신 사활을 확인하세요. 손해가 없습니다.
nothing_to_prove = 사활을 확인할 돌이 없습니다
nothing_to_prove_advice = 사활 확인은 집 계가를 하는 규칙에서 씁니다. 먼저 생각이 다른 덩어리의 표시를 바꾸세요.
resume_question = 두 사람 모두 계속 두기를 원하나요?
resume_warning = 열려 있는 경계가 없고, 자기 집 안에 돌을 놓을 때마다 한 집씩 손해입니다. 어느 돌이 죽었는지 가리려면 ‘사활 확인’을 고르세요.
set_aside = 손상된 진도 파일을 { $path }에 따로 보관했습니다. 고쳐서 제자리에 돌려놓거나 삭제하세요.
progress_not_read = 진도를 읽을 수 없습니다. { $trouble }
not_written = 아직 저장되지 않아 10초마다 다시 시도합니다: { $trouble }
file_damaged = 파일이 손상되었습니다({ $detail })
too_many_learners = 학습자 파일이 한도인 { $count }개에 이르렀습니다. ‘학급’에서 일부를 삭제하세요
already_served = 다른 weiqi serve가 이 폴더를 쓰고 있습니다. 그쪽을 먼저 끝내거나, 이쪽에 다른 WEIQI_HOME을 지정하세요
earlier_study = 전에 연구한 파일이어서 그 연구 기보를 열었습니다.
trying_variation = 변화도를 놓아 보는 중입니다
trying_variation_advice = 원래 대국은 바뀌지 않습니다.
home_learn = 배우기
no_answer = 입력한 내용이 없습니다
no_rank = 기력은 30k부터 1k, 또는 1d부터 9d까지입니다
moving_title = 가지고 다니기
moving_advice = 파일 하나에 대국, 진도, 설정이 담깁니다. 다른 기기의 Weiqi에서 열면 이어서 할 수 있습니다.
offer_export_everything = 모두 내보내기
imported = 가져왔습니다. 추가되거나 갱신된 대국: { $games }. 진도가 늘어난 학습자: { $learners }.
imported_nothing = 그 파일의 내용은 이미 모두 여기에 있습니다.
not_a_bundle = Weiqi에서 내보낸 파일이 아닙니다
ask = 질문…
ask_title = 컴퓨터에게 묻기
ask_of_position = 이 장면
ask_group = 이 돌은 살았나?
ask_region = 일부만 분석
ask_whole_board = 전체 분석
ask_previous_mistake = 이전 실수
ask_next_mistake = 다음 실수
ask_whose = 누구의 실수
ask_both_sides = 양쪽
ask_why = 이유 보기
ask_first = { side } 선
showing_punishment = 그 수 뒤의 진행
showing_better = 더 좋은 진행
choose_group = 그 무리의 돌 하나를 고르세요.
choose_region = 귀나 변을 고르세요.
no_mistake = 복기에서 지적된 실수가 아직 없습니다
nothing_to_show = 여기에는 보여 줄 진행이 없습니다. 실수로 이동하거나 돌의 사활을 물어보세요
life_alive = 이 돌은 상대가 먼저 두어도 살아 있습니다.
life_seki = 이 돌은 빅입니다. 공배를 메우는 쪽이 잡힙니다.
life_dead = 이 돌은 먼저 두어도 죽어 있습니다.
life_ko = 이 돌의 사활은 패로 결정됩니다.
life_unsettled = 이 돌의 사활은 먼저 두는 쪽이 결정합니다.
life_unsure = 컴퓨터도 이 돌의 사활을 확신하지 못합니다.
life_moves = 지키는 수는 { $lives }, 잡으러 가는 수는 { $kills }입니다.
answer_missing = 컴퓨터의 답은 { $point }인데, 그 수로 시작하는 정답이 없습니다. 이 수도 성립하는지 확인해 보세요.
areas_total = 영역(돌 포함)은 흑 { $black }, 백 { $white }입니다.
mistake_lost_lead = 여기서 형세가 뒤집혔습니다.
mistake_repeated = 같은 것을 { $times }번 더 놓쳤습니다.
mistake_sequence = { $first }수부터 { $last }수까지의 수순에서 모두 약 { $cost }집을 손해 보았고, 그중 가장 나쁜 수입니다.
unpacks_too_large = 압축을 풀면 한도인 { $megabytes } MB를 넘습니다
archive_has_no_games = 압축 파일에 기보 파일이 없습니다
offer_import_all = 모두 가져오기
import_running = 가져오는 중… 지금까지 { $games }판.
import_done = { $added }판을 가져왔습니다. { $known }판은 이미 있습니다.
offer_survey = 나의 실수
survey_title = 자주 하는 실수
survey_reading = 기보를 읽는 중…
survey_advice = 자기 이름을 고르세요. 컴퓨터가 모든 대국을 복기하고 실수를 정리합니다.
survey_who = 어느 대국자가 본인인가요?
survey_nobody = 대국자 이름이 있는 끝난 대국이 없습니다. 한 판 두거나 기보를 여세요.
survey_games = { $games }판
survey_is_me = 본인 · { $games }판
survey_reviewed = { $all }판 중 { $done }판을 복기했습니다.
survey_worst = 가장 큰 손해는 ‘{ $kind }’이며, 한 판에 { $points }집입니다.
survey_goes_on = 복기는 한 판씩 저장되므로 멈췄다가 나중에 이어 할 수 있습니다.
survey_making_problems = 가장 큰 실수로 문제를 만드는 중…
survey_problems = 실수 { $problems }개가 연습에 들어갔습니다.
survey_summary = 요약
survey_players = 내 이름
survey_pause = 멈추기
survey_resume = 계속
survey_kind = 실수 종류
survey_stage = 단계
survey_times = 횟수
survey_loss_a_game = 한 판의 손해(집)
survey_trend = 이전 → 최근
survey_examples = 예시
survey_examples_advice = 손해가 큰 순서입니다. 하나를 열면 왜 실수인지 볼 수 있습니다.
search_question = 다른 대국에서는 어떻게 두었나요?
search_region = 귀나 변에서
search_board = 판 전체에서
search_found = ‘{ $source }’에서 이 국면이 나온 대국: { $games }판.
search_move = { side } { $point }: { $games }판, 승률 { $won }%
search_list = 대국 목록
search_end = 검색 끝내기
search_listed = 각 대국은 그 국면에서 열립니다.
search_list_all = 모든 대국
column_games = 대국 수
column_won = 승률
