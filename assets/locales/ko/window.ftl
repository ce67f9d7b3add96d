### Model-translated from English. Corrections from players are welcome.

form_width = 가로
form_height = 세로
form_komi = 덤: 백에게 얹어 주는 집
form_handicap = 접바둑: 흑이 미리 놓는 돌
home_choose_game = 대국 설정…
form_players = 대국자와 바둑판
form_rules_hint = { $rules ->
   *[basic] 강좌에서 배우는 규칙입니다. 영역이 넓은 쪽이 이기고, 패는 곧바로 되따낼 수 없습니다.
    [chinese] 영역이 넓은 쪽이 이깁니다. 백이 덤을 받고, 앞서 나온 모양은 되풀이할 수 없습니다.
    [japanese] 집과 사석을 셉니다. 그래서 내 집 안에 두면 1집 손해입니다.
    [korean] 일본 규칙과 마찬가지로 집과 사석을 셉니다.
    [aga] 미국 규칙으로, 프랑스와 영국에서도 씁니다. 영역을 세고, 같은 모양은 되풀이할 수 없습니다.
    [new-zealand] 영역을 세고 덤은 7집입니다. 자기 돌의 마지막 활로를 메울 수 있습니다.
    [capture] 입문자를 위한 짧은 바둑입니다. 돌을 먼저 따내는 쪽이 이깁니다.
    }
form_rules = 규칙과 치수
form_clock = 제한 시간
form_their_name = 상대 이름
form_engine = 외부 엔진…
form_less = { $what }: 줄이기
form_more = { $what }: 늘리기
form_own_rank = 내 기력
form_rank_advice = 이 기력의 사람처럼 실수합니다. 급은 숫자가 작을수록, 단은 클수록 강합니다.
form_level = { $level ->
    [1] 첫 대국에 알맞은 부드러운 상대입니다.
    [2] 마지막 수를 따라 받고, 단수를 자주 놓칩니다.
    [3] 기본 모양은 알지만 싸움에서 수읽기를 틀립니다.
    [4] 기원의 탄탄한 동호인처럼 둡니다.
   *[5] 전력을 다하는 Weiqi. 한 수에 2초.
    }

player_to_move = 둘 차례
player_won = 승리
player_captured = 따낸 돌 { $stones }
player_compensation = 접바둑 보정 +{ $points }
still_counting = 계가 중…
moves_heading = 수순
no_moves = 아직 없음
chip_pass = 패스
saved_as = { $name }에 기록됨
more_warnings = 그 밖에 { $count }개: weiqi show 명령으로 모두 볼 수 있습니다.

board_passes = { passes }
board_no_liberty = 활로가 없습니다
board_ko = 패: 먼저 다른 곳에 두세요
board_repeats = 같은 모양 반복
board_taken = 이미 돌이 있습니다

cancel = 취소
save_elsewhere = 다른 곳에 저장…
save_question = 대국을 다른 곳에 저장
save_advice = 여유 공간이 있는 디스크의 새 파일을 지정하세요. 대국 전체와 앞으로 두는 수가 모두 그곳에 저장됩니다.
save = 저장
save_first = 저장하기…

switch_comment = 해설
switch_tools = 도구
switch_numbers = 수순 번호
switch_details = 정보…
comment_done = 완료
comment_earlier = 이전
comment_more = 더 읽기
seek_start = 처음으로
seek_back = 한 수 뒤로
seek_next = 한 수 앞으로
seek_end = 끝으로
autoplay_start = 자동 재생
autoplay_pause = 일시 정지
autoplay_speed = 속도: { $speed }
deleted_branch = { $nodes ->
    [1] { $nodes }수를 삭제했습니다.
   *[other] { $nodes }수짜리 변화도를 삭제했습니다.
    }
offer_collection = 이 파일의 기보 { $games }개 중 { $game }번째입니다.
offer_choose = 고르기…

correct = 고치기…
correct_pass = 패스는 P 키를 누르세요.
correct_title = 기보 고치기
correct_advice = 어느 것이든 Ctrl+Z로 되돌릴 수 있습니다.
details_rules = 규칙
details_title = 이름과 대국 정보
details_rank = 기력
details_name = 제목
details_event = 대회
details_place = 장소
details_date = 날짜
details_result = 결과(예: B+R, W+2.5)
details_bad_komi = 덤은 7.5처럼 숫자로 적으세요.

games_mine = 내 기보
games_files = 파일 { $count }개
games_search = 검색
games_none_yet = 아직 아무것도 없습니다. 두거나 연구한 바둑은 모두 여기에 보관됩니다.
games_none_here = 여기에는 기보 파일이 없습니다.
games_none_found = 이 낱말이 모두 들어 있는 기보가 없습니다. 이름, 날짜, 바둑판 크기로 찾아보세요.
games_drop_advice = 기보 파일이나 폴더를 이 창에 끌어다 놓으세요. Weiqi는 SGF, GIB, NGF, UGF를 읽습니다.
deleted_game = 삭제됨: { $title }
games_open = 열기…
games_paste = SGF 붙여넣기
games_new_study = 빈 바둑판
new_study_advice = 원하는 모양을 만들고 수를 놓아 보세요.
open = 열기
open_question = 기보 열기
open_advice = 파일이나 폴더의 경로를 입력하거나, 이 창에 끌어다 놓으세요.
game_files = 바둑 기보
all_files = 모든 파일

export = 내보내기…
export_title = 내보내기
export_png = 메시지나 슬라이드에 넣을 그림입니다.
export_svg = 어떤 크기에서도 선명한 인쇄용 그림입니다.
export_gif = 따낸 돌이 날아가는 애니메이션입니다.
export_sgf = 변화도와 해설이 담긴, 다른 프로그램용 기보입니다.
export_pdf = 종이로 보는 대국 전체입니다. 수순 번호가 붙은 그림에 해설과 변화도가 들어갑니다.
export_per_diagram = 그림 하나에 넣을 수
export_bad_count = 그림 하나에 몇 수를 넣을지 50처럼 적으세요.
export_color = 컬러
export_plain = 흑백
export_whole = 판 전체
export_fit = 돌에 맞추기
export_corner = { $corner ->
   *[top-left] 좌상귀
    [top-right] 우상귀
    [bottom-left] 좌하귀
    [bottom-right] 우하귀
    }
export_path = 저장할 파일
export_position = 한 장면
export_numbered = 수순 번호 표시
export_after = 몇 수째 장면
export_from = 시작 수
export_to = 끝 수
export_browse = 찾아보기…
export_running = 저장 중…
export_copy = 클립보드에 복사
export_save_over = 원본 파일에 덮어쓰기…
export_bad_move = 수순 번호를 { $least }부터 { $last } 사이로 적으세요.
export_needs_name = 파일 이름을 적으세요.
export_exists = 같은 이름의 파일이 이미 있습니다. 덮어쓰거나 이름을 바꾸세요.
exported = { $path }에 저장했습니다
replace = 덮어쓰기
copied = 기보를 SGF로 클립보드에 복사했습니다.
no_clipboard = 클립보드를 쓸 수 없습니다.
no_file_dialog = 이 시스템에는 파일 선택 창이 없습니다. 경로를 직접 입력하세요.

form_person = 사람
your_name = 내 이름
form_needs_command =
    바둑 엔진을 실행하는 명령을 입력하세요. GNU Go의 경우:
    gnugo --mode gtp --chinese-rules --positional-superko
player_thinking = 생각 중…
engine_starting = 엔진을 시작하는 중…
engine_question = 어느 엔진이 둘까요?
engine_choose = 선택
engine_advice = 외부 엔진과 두는 대국입니다. 기록 파일에는 엔진 명령이 저장되지 않으니 여기서 확인하세요.
who_owns_what = 형세: 어디가 누구의 영역인지
switch_owners = 형세
analysis_running = 생각 중…
review_clean = 크게 손해 본 수가 없습니다.
review_failed = 복기가 중단되었습니다.
review_costliest = 큰 손해:
review_judge = 복기 엔진…
try_again = 여기부터 다시 두기
judge_question = 어느 엔진으로 복기할까요?
judge_advice = 비워 두면 내장 엔진을 씁니다. KataGo를 쓰려면 명령을 입력하세요. 예: katago gtp -model net.bin.gz -config gtp.cfg
details_bad_result = 결과는 B+R, W+2.5, B+T, Draw, Void처럼 적습니다.

coach = 코치
coach_button = 코치…
finding_hint = 힌트를 찾는 중…
take_back = 방금 수 무르기
aid_liberties = 가리킨 돌의 활로
aid_atari = 단수 경고
aid_remarks = 실수한 뒤 한마디
aid_hints = 힌트 버튼
switch_on = { $what }: 켬
switch_off = { $what }: 끔
course_title = 바둑 배우기
course_welcome = 처음 열 단원은 15분쯤 걸리고, 마지막에는 한 판을 끝까지 둡니다. 아는 것은 건너뛰세요. 틀린 문제는 나중에 다시 나옵니다. 한국어는 모델이 번역했습니다.
course_open = 문제 파일 열기
learner_is = 지금 배우는 사람: { $name }
learner_advice = 진도는 이름마다 따로 저장됩니다. 배울 사람의 이름을 입력하세요.
learner_switch = 바꾸기
lesson_solved = 잘했습니다
lesson_wrong = 아쉽습니다
lesson_near_miss = 그것도 한 판
lesson_read_on = 계속 읽기
lesson_play_on = 끝까지 두기

lesson_comes_back = 이 문제는 나중에 다시 나옵니다.
clock_none = 제한 없음
clock_presets = 얼마나 빠르게 둘까요?
clock_blitz = 초속기
clock_rapid = 속기
clock_slow = 장고
clock_none_hint = 원하는 만큼 생각할 수 있습니다.
clock_system = 세부 시간 설정
clock_main = 각자의 기본 시간(분)
clock_increment = 한 수마다 더하는 시간(초)
clock_periods = 초읽기 횟수
clock_period_seconds = 초읽기 시간(초)
clock_stones = 초읽기 한 번에 둘 수
clock_period_minutes = 초읽기 시간(분)
clock_bad_number = 여기에는 0보다 큰 수를 적어야 합니다. 그때까지는 이전 설정을 씁니다.
clock_absolute = 타임아웃
clock_fischer = 피셔
clock_byoyomi = 초읽기
clock_canadian = 캐나다식
clock_absolute_hint = 기본 시간 안에 한 판을 다 두어야 합니다.
clock_fischer_hint = 한 수 둘 때마다 시간이 조금씩 늘어납니다.
clock_byoyomi_hint = 기본 시간을 다 쓰면 매 수를 초읽기 안에 두어야 합니다. 넘기면 한 번이 줄고, 마지막 초읽기를 넘기면 집니다.
clock_canadian_hint = 기본 시간을 다 쓰면 초읽기 한 번마다 정해진 수만큼 두어야 합니다.
built_without_sound = 이 Weiqi는 소리 기능 없이 빌드되었습니다.
network_advice = 레벨 5, 힌트, 복기, 계가에 쓰입니다. katagotraining.org에 있는 KataGo 신경망은 더 강하지만 느립니다. .bin.gz 파일을 고르거나 이 창에 끌어다 놓으세요.
network_files = 신경망
network_loading = 신경망을 읽는 중…
engines_heading = 외부 엔진: 엔진별 실행 명령
engine_add = 추가
engine_remove = 삭제
settings_file = 설정은 { $path }에 저장됩니다
keys_title = 단축키
close = 닫기
keys_always =
    Tab, Shift+Tab, Enter  버튼 사이 이동, 누르기
    Esc  버튼이나 입력란에서 나가기, 뒤로 가기
    Ctrl+O, Ctrl+V  파일 열기, 기보 붙여넣기
    F1, F11, Ctrl+Q  이 목록, 전체 화면, 종료
keys_play =
    방향키, Enter  자리 고르기, 그곳에 두기
    P, U, H  패스, 무르기, 힌트
    T  시계 멈추기, 다시 켜기
    O  형세 보기
    Space, Enter  계가 중: 고른 돌의 생사 바꾸기, 동의
keys_lesson =
    방향키, Enter  자리 고르기, 그 자리로 답하기
    Enter  풀었으면 다음으로, 아니면 다시 하기
    Page Up, Page Down  이전 단계, 다음 단계
    H, P, U  힌트, 패스, 다시 하기
keys_replay =
    ← →, ↑ ↓  한 수 뒤로·앞으로, 다른 변화도
    Page Up, Page Down  열 수씩 이동. Home과 End는 처음과 끝으로
    Space, +, −  재생·정지, 빠르게, 느리게
    Shift+방향키, Enter  자리 고르기, 두거나 표시하기
    C, M, T, I  해설, 수순 번호, 도구, 정보
    A, V, O  복기, 이 장면 분석, 형세 보기
    J, K, W  이전 실수, 다음 실수, 이유 보기
    D, Q  사활 묻기, 다른 질문
    X, E  고치기, 내보내기
    P, Delete  패스, 변화도 삭제
    Ctrl+Z, Y, S, C  실행 취소, 다시 실행, 저장, SGF로 복사
keys_games =
    방향키, Enter  기보 고르기, 보기
    글자 키  검색. Esc로 검색어 지우기
    Ctrl+Z  삭제한 기보 되살리기

keys_new_game =
    Enter  강조된 항목 선택
    방향키, Enter  고른 자리에 돌을 놓으며 시작
keys_letters =
    N, G, L, R  새 대국, 기보함, 단원 목록, 기보 보기
    Ctrl+쉼표, ?  설정, 이 목록

form_friend_advice = 링크와 QR 코드가 만들어집니다. 친구는 같은 네트워크의 휴대폰이나 컴퓨터에서 브라우저로 둡니다.
links_button = 링크…
link_copy = 복사
link_copied = 링크를 복사했습니다.
chat_heading = 채팅
chat_send = 보내기
player_you = 나

print_button = 인쇄…
print_question = 문제지 인쇄
print_advice = 한 쪽에 여섯 문제씩 싣고 뒤에 정답을 붙인 PDF입니다. 문제가 많으면 이 문제부터 열두 개를 싣습니다.
csv_button = CSV로 저장…
csv_question = 학급 현황을 CSV로 저장
csv_advice = 학습자마다 한 행, 숙제이거나 틀린 적이 있는 문제마다 한 열입니다.
homework_question = 숙제 이름
homework_advice = 예: “1주차”. 이름이 같은 숙제는 바뀝니다.
owner_question = 누구의 대국인가요?
owner_change = 바꾸기
course_open_folder = 폴더 열기
form_friend = 친구 초대
review_deepening = 자세히 보는 중…
