### Model-translated from English. Corrections from players are welcome.

help_weiqi = Weiqi: 바둑을 배우고, 두고, 기보를 봅니다
help_usage = 사용법
help_commands = 명령
help_options = 옵션
help_arguments = 인수
help_examples = 예
help_help = 이 도움말을 출력합니다
help_version = 버전을 출력합니다
help_lang = 언어(en, ru, zh, ja, ko 등). 기본값은 시스템 언어
help_ui = 화면 방식: window, terminal, 또는 화면 낭독기와 스크립트용 plain
examples_weiqi =
    weiqi                    창 열기
    weiqi learn              강좌 듣기
    weiqi play --size 13     바로 대국 시작
    weiqi resume             마지막에 두다 만 대국 이어 두기
    weiqi game.sgf           기보 보기
help_home = 모든 대국은 자동으로 기록됩니다. 저장 폴더는 WEIQI_HOME 변수로 바꿀 수 있습니다.

help_play = 새 대국을 시작합니다
help_size = 바둑판: 2줄부터 25줄까지, 또는 9x13 같은 직사각형. 기본값은 9
help_rules = basic(단순 패 규칙, 덤 없음. 기본값), chinese, japanese, korean, aga, new-zealand 또는 capture(먼저 따내면 승리)
help_score_rules = 파일의 규칙 대신 이 규칙으로 계가합니다: basic, chinese, japanese, korean, aga 또는 new-zealand
help_komi = 규칙에 정해진 덤 대신 백에게 줄 덤
help_handicap = 흑이 미리 놓는 돌의 수
help_free_handicap = 접바둑 돌을 놓을 자리를 흑이 고릅니다
help_player = { side }을 잡을 대국자: human, friend(링크로 초대), level1부터 level5, 30k부터 9d까지의 기력, 또는 gtp:COMMAND
help_name = { side } 대국자의 이름
help_record = 기보함 대신 이 새 파일에 기록합니다
help_seed = --playouts, --threads 1과 함께 쓰면 같은 시드로 같은 대국이 나옵니다
examples_play =
    weiqi play --size 19 --rules chinese --black-name Ann --white-name Bo
    weiqi play --handicap 3 --record lesson.weiqi
    echo d4 | weiqi play --ui plain

help_resume = 기록된 대국을 이어 둡니다
help_resume_file = 기록 파일. 기본값은 마지막에 두다 만 대국
examples_resume =
    weiqi resume
    weiqi resume lesson.weiqi --ui terminal

help_replay = 기보를 봅니다
help_file = 기록 파일, 또는 SGF, GIB, NGF, UGF 기보
help_game = 기보 모음에서 첫 기보 대신 이 번호의 기보
help_move = 이 수를 둔 뒤의 장면. 0은 시작 장면
examples_replay =
    weiqi replay lesson.weiqi
    weiqi replay lesson.weiqi --move 40 --ui plain

help_show = 대국의 장면과 정보를 출력합니다
help_files = 기록 파일, 또는 SGF, GIB, NGF, UGF 기보(여러 개 가능)
help_json = 파일마다 JSON 객체 하나를 한 줄로 출력합니다
examples_show =
    weiqi show lesson.weiqi --move 40
    weiqi show --json *.sgf
game_of = { $path }, 기보 { $games }개 중 { $game }번째

help_score = 대국의 마지막 장면을 계가합니다
help_dead = 죽은 덩어리마다 돌 하나씩(예: A3,J2) 또는 none. 기본값은 기보에서 합의한 돌, 없으면 엔진의 판단
examples_score =
    weiqi score lesson.weiqi
    weiqi score game.sgf --rules japanese
    weiqi score final.sgf --dead A3,J2 --json

help_games = 기록된 대국을 최근 것부터 보여 줍니다
help_words = 이름, 날짜, 대회, 결과에 이 낱말이 모두 들어 있는 대국만
help_in = 대신 이 파일이나 폴더의 기보를 보여 줍니다
help_boards = 대국마다 마지막 장면을 그립니다
help_games_json = 대국마다 JSON 객체 하나
examples_games =
    weiqi games
    weiqi games ann unfinished --boards
    weiqi games shusaku 1846 --in collection.sgf
no_games = 아직 기록된 대국이 없습니다. weiqi play 명령으로 시작하세요
no_games_found = 기보를 찾지 못했습니다
unfinished_game = 두다 만 대국이 있습니다({ $game }). weiqi resume 명령으로 마지막 대국을 이어 둘 수 있습니다

help_convert = 기보를 SGF, 기록 파일, 그림, 애니메이션 또는 PDF로 저장합니다
help_output = 새 파일. 형식은 확장자(.sgf, .weiqi, .svg, .png, .gif, .pdf)로 정합니다
help_convert_game = 기보 모음에서 이 기보만. SGF 말고는 하나를 골라야 합니다
help_convert_move = 본 수순만, 이 수까지
help_moves = 책처럼 그림에서 이 수들에 번호를 붙이거나, 이 수들만 애니메이션으로 만듭니다
help_crop = 판의 일부만 보여 줍니다: auto, top-left, top-right, bottom-left, bottom-right 또는 A1-K10
help_black_and_white = 인쇄용으로 색 없이 그립니다
help_force = OUT 파일이 이미 있으면 덮어씁니다
only_for_pictures = --moves, --crop, --black-and-white 옵션은 그림용이며 .sgf나 .weiqi에는 쓸 수 없습니다
help_moves_per_diagram = PDF의 그림 하나에 번호를 붙일 수 [기본값: 50]
only_for_pdf = --moves-per-diagram 옵션은 .pdf에만 씁니다
moves_not_for_pdf = PDF는 모든 수에 번호를 붙입니다. --moves-per-diagram 옵션을 쓰거나, --move 옵션으로 끝낼 수를 정하세요
move_or_moves = --move와 --moves 중 하나만 쓰세요
examples_convert =
    weiqi convert tygem.gib tygem.sgf --force
    weiqi convert collection.sgf third.weiqi --game 3
    weiqi convert game.sgf opening.svg --moves 1-50 --black-and-white
    weiqi convert problem.sgf problem.png --move 0 --crop auto
    weiqi convert lesson.weiqi lesson.gif
    weiqi convert game.sgf game.pdf --moves-per-diagram 30
game_in = { $path }, { $game }번째 기보
needs_force = { $path }: 파일이 이미 있습니다. 덮어쓰려면 --force 옵션을 붙이세요

usage_invalid_value = “{ $value }” 값은 { $option }에 쓸 수 없습니다. { $reason }
usage_missing_value = { $option }에는 값이 필요합니다
usage_unknown_argument = 이 명령에 “{ $word }” 인수는 없습니다
usage_unknown_command = “{ $word }”: 그런 명령이나 파일이 없습니다
usage_missing_argument = { $arguments } 인수가 필요합니다
usage_repeated = { $option } 옵션을 두 번 썼습니다
usage_suggestion = 혹시 { $word }인가요?
usage_see_help = 명령과 옵션은 --help에서 볼 수 있습니다.
expected_size = 바둑판은 가로세로 각각 { $least }줄부터 { $most }줄까지입니다. 예: 9, 9x13
expected_one_of = 다음 중에서 고르세요: { $choices }
expected_whole_number = { $least } 이상의 정수가 필요합니다
expected_points = 자리를 A3,J2처럼 쉼표로 나누어 적거나 none이라고 적으세요
expected_moves = 첫 수와 마지막 수를 1-50처럼 적으세요
expected_crop = auto, top-left, top-right, bottom-left, bottom-right 중 하나를 적거나, A1-K10처럼 두 모서리를 적으세요
expected_handicap = 접바둑은 정해진 자리에 놓으면 0점부터 9점까지이고, --free-handicap 옵션을 쓰면 더 놓을 수 있습니다

no_display = 디스플레이가 없어 터미널을 씁니다.
no_window = 창을 띄울 디스플레이가 없습니다. --ui terminal 옵션을 써 보세요.
built_without_window = 이 빌드에는 창 기능이 없습니다.
window_failed = 창에 오류가 났습니다: { $cause }. 화면에 나온 수는 모두 기록되었습니다. 창 없이 계속하려면 --ui terminal 옵션을 붙이세요.
output_failed = 읽기나 출력에 실패했습니다: { $cause }
warning_in = { $path }: 경고: { $text }

help_seconds = 내장 엔진이 한 수에 생각하는 최대 시간(초) [레벨 5의 기본값: 2]
help_playouts = 탐색할 때 한 수에 신경망에 보여 주는 국면 수의 상한
help_network = 레벨 5, 힌트, 복기, 계가에 쓸 KataGo 형식의 신경망
help_threads = 생각하는 데 쓸 스레드 수 [레벨 5의 기본값: 모든 코어]
expected_seconds = 0.5처럼 0보다 큰 초 단위 값이 필요합니다
expected_threads = 1부터 { $most }까지의 정수가 필요합니다
help_gtp = Go Text Protocol로 Sabaki, GoGui 등의 엔진이 됩니다
help_gtp_rules = basic, chinese, japanese, korean, aga, new-zealand 또는 capture [기본값: chinese]
help_level = 1부터 5까지 [기본값: 5]
examples_gtp =
    weiqi gtp --seconds 5
    weiqi gtp --level 3
help_match = 컴퓨터끼리 여러 판을 둡니다. 기본값은 중국 규칙
help_match_games = 대국 수. 한 판마다 흑백을 바꿉니다 [기본값: 10]
examples_match =
    weiqi match --games 20 --black level3 --white level2
    weiqi match --black level5 --seconds 1 --white "gtp:gnugo --mode gtp --chinese-rules --positional-superko"
match_needs_computers = --black과 --white 모두 컴퓨터여야 하고, --free-handicap 옵션은 쓸 수 없습니다
match_game = 제{ $game }국: { $black } – { $white } · { $result } · { $path }
match_total = { $player }: { $games }판 중 { $wins }승, 승률 { $rate }%(95% 신뢰 구간: { $low }%~{ $high }%)
help_review = 한 판의 형세 흐름과 손해가 큰 수를 보여 줍니다
help_engine = 내장 엔진 대신 KataGo로 판단합니다
help_review_json = 집 차이와 손해가 큰 수를 JSON 객체 하나로 출력합니다
help_review_out = 더 좋은 수순을 변화도로 넣은 기보도 .sgf 또는 .weiqi 파일로 저장합니다
help_review_force = --out 파일이 이미 있으면 덮어씁니다
review_out_format = { $path }: 복기는 .sgf 또는 .weiqi 파일로 저장합니다
review_out_collection = { $path }에 있는 다른 기보가 사라지게 됩니다. --out에 다른 이름을 적으세요
examples_review =
    weiqi review game.sgf
    weiqi review game.sgf --network net.bin.gz --out reviewed.sgf
    weiqi review game.sgf --seconds 2 --engine "gtp:katago gtp -model net.bin.gz -config gtp.cfg"

help_learn = 강좌를 듣거나, 문제를 풀거나, 선생님의 문제 파일을 엽니다
help_lesson = 단원 번호나 이름, practice, missed 또는 SGF 파일. 기본값은 다음 단원
help_list = 단원 목록과 진도를 보여 줍니다
help_learner = 누구의 진도인지. 기본값은 마지막에 공부한 사람
examples_learn =
    weiqi learn
    weiqi learn ko --learner Ann
    weiqi learn problems.sgf
no_such_lesson = “{ $word }”: 그런 단원이나 파일이 없습니다. 단원은 1부터 { $lessons }까지이고, weiqi learn --list 명령으로 볼 수 있습니다
nothing_missed = 다시 풀어 볼 틀린 문제가 없습니다
course_offered = 바둑이 처음인가요? learn을 입력하면 15분짜리 강좌가 시작됩니다
help_coach = 코치의 경고와 조언. 컴퓨터와 둘 때는 기본으로 켜집니다

help_clock = 각자의 제한 시간: { clock_forms }
expected_clock = 제한 시간은 { clock_forms } 형식으로 적습니다

resume_advice = { plain_resume_advice }

help_completions = 셸에서 Weiqi 명령을 자동 완성하는 스크립트를 출력합니다
help_shell = bash, zsh, fish, powershell 또는 elvish
examples_completions = weiqi completions bash > ~/.local/share/bash-completion/completions/weiqi
help_manual = man용 설명서 페이지를 출력합니다
examples_manual = weiqi manual | man -l -
manual_name = 이름
manual_summary = 바둑을 배우고, 두고, 기보를 봅니다
manual_description =
    명령 없이 실행하면 Weiqi는 바둑판과 상대가 준비된 창을 열고, 디스플레이가 없으면 터미널을 씁니다. 파일을 주면 그 기보를 보여 줍니다. 모든 대국은 자동으로 기록되어, 프로그램이 갑자기 꺼져도 이어 둘 수 있습니다.
    바둑이 처음이라면 weiqi learn 명령으로 시작하세요. 나머지 설명서는 Weiqi가 설치된 곳의 share/doc/weiqi에 있습니다.
manual_status_heading = 종료 상태
manual_status = 경고가 있든 없든 끝마쳤으면 0, 파일이나 엔진이나 창에 오류가 나면 1, 사용법이 틀리면 2입니다.
manual_environment_heading = 환경 변수
manual_environment =
    WEIQI_HOME: 대국, 진도, 설정을 저장하는 플랫폼 기본 폴더를 대신합니다.
    WEIQI_ENGINE_TIMEOUT: 외부 엔진을 기다리는 시간(초)입니다.
    NO_COLOR: 터미널에서 색을 끕니다.
no_driver = Vulkan도 OpenGL도 동작하지 않아 터미널을 씁니다.
window_needs_driver = 창을 띄우려면 Vulkan이나 OpenGL이 필요한데 둘 다 동작하지 않습니다. --ui terminal 옵션을 써 보세요.

help_serve = 동호회나 교실을 위해 대국과 강좌를 브라우저에 제공합니다
examples_serve =
    weiqi serve --listen 0.0.0.0
    weiqi serve --public-url https://go.example.org/
help_listen = 브라우저 접속을 받을 주소. 0.0.0.0은 로컬 네트워크, 127.0.0.1은 이 컴퓨터만
help_port = 브라우저 접속을 받을 포트. 0은 빈 포트를 고릅니다
help_public_url = 프록시나 터널 뒤에서 쓸 링크의 앞부분
expected_address = 0.0.0.0 같은 IP 주소가 필요합니다. 포트는 --port에 적으세요
expected_port = 0부터 65535까지의 포트가 필요합니다
expected_url = https://go.example.org/ 같은 URL이 필요합니다
serving = 첫 번째 링크는 모두가 쓰는 대기실입니다. 두 번째는 방장용으로, 모든 대국을 보여 줍니다. Ctrl+C로 서버를 끝내며, 다시 시작하면 대국이 이어집니다.

help_even = 내 성적에 맞추어 컴퓨터의 기력과 치수를 정합니다
help_guess = 둘 차례인 쪽의 수를 맞혀 봅니다. 한 수마다 채점합니다
help_rank = 30k부터 9d까지의 기력(추정치)으로 둡니다
help_progress = 추정 기력과 진도를 보여 줍니다
help_practise = 내 실수, 틀린 문제, 새 문제로 10분 동안 연습합니다
examples_practise =
    weiqi practise
    weiqi practise --learner Ann
help_worksheet = 문제를 정답지와 함께 PDF로 만듭니다
help_worksheet_output = 저장할 PDF 파일
help_worksheet_range = 이 문제들만
examples_worksheet =
    weiqi worksheet week1.sgf week1.pdf
    weiqi worksheet life life.pdf --problems 1-12
no_such_problems = 문제는 1번부터 { $count }번까지입니다
help_homework = 이곳과 동호회의 모든 학습자에게 숙제를 내거나, 숙제 목록을 보여 줍니다
help_homework_remove = 이 이름의 숙제를 취소합니다
examples_homework =
    weiqi homework week1.sgf
    weiqi homework --remove week1
homework_line = { $name }: { $count }문제
no_homework = 낸 숙제가 없습니다
help_class = 누가 무엇을 했고 어떤 문제를 틀렸는지 보여 줍니다
help_class_csv = 문제마다 한 열씩 CSV로 출력합니다
examples_class =
    weiqi class
    weiqi class --csv > class.csv
serving_privately = 이 컴퓨터에서만 열 수 있습니다. 다른 기기에서 쓰려면 네트워크에 연결한 뒤 --listen 0.0.0.0 옵션을 붙이세요.
homework_replaced_here = “{ $name }” 숙제를 교체했습니다. 그대로 남는 문제의 결과는 유지되며, --restore 옵션으로 이전 버전을 되살릴 수 있습니다.
help_homework_restore = 이 숙제를 교체하거나 취소하기 전의 상태로 되살립니다
help_homework_file = SGF 문제 파일, 또는 그런 파일이 든 폴더
help_worksheet_source = SGF 문제 파일이나 그 폴더, 또는 문제 묶음의 이름이나 번호
help_class_rename = 학습자의 이름을 바꿉니다
help_class_merge = 한 학습자의 기록을 다른 학습자의 기록에 합칩니다
help_class_remove = 학습자의 기록을 휴지통으로 옮깁니다
help_class_unclaim = 학습자가 이름으로 이어받은 예전 기록을 되돌려 놓습니다
help_export = 대국, 진도, 설정을 파일 하나로 내보냅니다
help_export_file = 만들 파일
help_import = 기보나 다른 기기에서 내보낸 것을 보관함에 추가
help_import_file = 기보 파일, 폴더, 압축 파일 또는 내보낸 파일
solution_move = { side }의 수는 { $answer }입니다.
solution_line = 최선의 진행은 { $line }입니다.
solution_also = { $points }도 그만큼 좋아 보입니다.
help_solve = 문제의 답 찾기
examples_solve =
    weiqi solve problem.sgf
    weiqi solve game.sgf --move 80 --seconds 20 --json
help_search = 그 국면이 나온 대국과 다음 수 찾기
help_search_in = 보관함 대신 이 파일, 폴더 또는 압축 파일에서 검색
help_search_list = 대국 목록도 출력
examples_search =
    weiqi search game.sgf --move 6 --in pro.sgf.xz
    weiqi search joseki.sgf --crop top-right --in games --list
help_review_player = 이 대국자의 모든 대국을 복기해 실수를 정리하고 큰 실수를 연습에 추가
review_needs_player = { $path }은(는) 폴더입니다. 누구의 대국을 복기할지 --player 이름 으로 지정하세요
review_no_players = { $path }에는 대국자 이름이 있는 열 수 이상의 기보가 없습니다
review_no_such_player = { $path }에 ‘{ $name }’의 대국이 없습니다. 많이 나오는 대국자: { $names }
