### Model-translated from English. Corrections from players are welcome.

web_connecting = 연결 중…
web_offline = 연결이 끊겼습니다. 다시 시도하는 중… 방장이 대국을 닫았다면, 이어 둘 때 여기에 다시 나타납니다.
web_needs_script = Weiqi를 쓰려면 JavaScript가 필요합니다. 켠 다음 이 페이지를 새로 고치세요.
web_wrong_host = Weiqi는 이 주소나 이 페이지의 요청에 응답하지 않습니다. Weiqi가 알려 준 링크를 쓰세요. 프록시 뒤에서는 --public-url 옵션을 붙여 실행하세요.
web_wrong_link = 열 수 없는 링크입니다
web_wrong_link_advice = # 뒤까지 링크 전체를 복사했는지 확인하거나, 새 링크를 받으세요.
web_refused = 지금은 서버에서 처리할 수 없습니다
web_full = 접속자가 가득 찼습니다. 몇 분 뒤에 이 페이지를 새로 고치세요.
web_too_fast = 이 페이지에서 메시지를 너무 많이 보냈습니다. 계속하려면 새로 고치세요.
web_bad_message = 이 페이지에서 너무 길거나 알 수 없는 메시지를 보냈습니다. 계속하려면 새로 고치세요.
web_cannot_open = 대국을 열 수 없습니다. 기록 파일이 없어졌거나 다른 프로그램에 열려 있을 수 있으니 방장에게 물어보세요.
web_too_many_games = 열려 있는 대국이 너무 많습니다. 몇 분 뒤에 다시 해 보세요.
web_too_many_of_yours = 열어 둔 대국이 { $count }판 있습니다. 먼저 한 판을 끝내거나 기권하세요.
web_no_game = 대국이 시작되지 않았습니다
web_no_longer_open = 다른 사람이 먼저 들어갔거나 대국자가 나갔습니다. 대기실에서 다른 대국을 고르세요.
web_bad_choice = { $setting }: 고를 수 없는 값입니다.

web_welcome = Weiqi에 오신 것을 환영합니다
web_invited_by = { $name } 님이 바둑 대국에 초대합니다
web_invited = 바둑 대국에 초대받았습니다
web_name_advice = 이름은 다른 대국자에게 보이고, 내 기보에도 기록됩니다.
web_enter = 입장
web_rename = { $name } 님이 아닌가요? 이름 바꾸기
web_seat_taken = 이미 주인이 있는 자리입니다
web_seat_in_use = { $name } 님이 다른 브라우저에서 열어 두었습니다. 본인이라면 그쪽에서 대국을 닫고 다시 해 보세요.
web_seat_left = { $name } 님이 다른 브라우저에서 앉았는데 지금은 없습니다. 본인이라면 여기서 계속하세요.
web_take_over = 제 자리입니다
web_watch = 관전하기

web_tab_lobby = 대기실
web_tab_boards = 대국 현황
web_usual_komi = 규칙대로
web_start = 시작
web_your_games = 내 대국
web_open_games = 상대를 기다리는 중
web_no_open_games = 기다리는 사람이 없습니다. 대국을 열면 다른 사람들이 여기서 볼 수 있습니다.
web_join_as = { side }으로 참가
web_in_progress = 대국 중
web_no_boards = 진행 중인 대국이 없습니다. 대기실 링크를 나눠 주면 대국이 하나씩 여기에 나타납니다.
web_finished = 끝난 대국
web_no_finished = 아직 끝난 대국이 없습니다.
web_newer = 최근 대국
web_older = 지난 대국
web_moves = { $number ->
    [0] 착수 전
   *[other] { $number }수
    }
web_lobby_link = 대기실

web_your_turn = 내 차례
count_advice = 흐린 돌은 죽은 돌입니다. 틀렸으면 그 돌을 눌러 바꾸세요.
web_not_saved = 방장 쪽에서 이 대국을 저장하지 못하고 있습니다
web_not_saved_advice = 계속 두어도 됩니다. 한 수 둘 때마다 다시 저장을 시도합니다.
web_invite = 상대에게 이 링크를 보내세요
web_share = 공유
web_copied = 복사됨
web_play_here = 착수
web_sound = 소리
web_say = 메시지 입력

web_board = 바둑판입니다. 방향키로 움직이고 Enter로 둡니다.
web_dead = 죽은 돌
web_last_move = 마지막 수
web_point_of = { side }의 집
web_nobodys = 주인 없음
web_filled_in = 사석으로 메움
web_marked = 표시됨
web_better = 더 좋은 수
web_symbol = { $symbol ->
    [triangle] 세모
    [square] 네모
    [cross] 가위표
   *[circle] 동그라미
    }

web_download = 내려받기

web_progress_not_saved = 진도가 저장되지 않고 있습니다
web_download_csv = CSV로 내려받기
web_no_homework = 아직 숙제가 없습니다. ‘문제 출제’에서 만들 수 있습니다.
web_to_print = 인쇄할 수 있는 문제
web_problem_count = { $count }문제
web_print = 문제지
web_print_some = 문제지: { $first }–{ $last }번
web_homework_name = 숙제 이름(예: 1주 차)
web_comment = { $about ->
   *[task] 문제 설명(예: 흑선 활)
    [move] 이 수 다음에 보여 줄 해설
    }
web_tool_moves = 착수
web_lines = 변화
web_no_lines = 돌을 배치한 다음 ‘착수’를 골라 변화를 두고, 정답인지 오답인지 표시하세요.
web_unmarked = 표시 없음
web_problem = 문제 { $number }
web_new_study = 새 문제 모음
web_earlier_studies = 내 다른 문제 모음
web_all_saved = 이제 모두 저장되었습니다.
web_not_read = 동호회의 대국 하나를 열 수 없습니다: { $trouble }
web_someone_joined = 방금 다른 사람이 이 대국에 들어갔습니다. 관전하거나 다른 대국을 찾아보세요.
web_this_computer_only = 이 링크는 이 컴퓨터에서만 열립니다. 다른 기기에서 쓰려면 네트워크에 연결한 뒤 --listen 0.0.0.0 옵션을 붙여 서버를 시작하세요.
web_dimmed = 흐리게 표시됨
web_disputed = 이의 있음
web_own_link = 내 전용 링크
web_own_link_advice = 다른 기기에서 열면 거기서 이어 할 수 있습니다. 링크가 있으면 누구나 내 진도를 쓸 수 있으니 남에게 알려 주지 마세요.
web_pupils_link = { $name } 님의 전용 링크
web_pupils_link_advice = 어느 브라우저에서든 이 학습자의 진도를 쓸 수 있는 링크이니 본인에게만 보내세요.
web_course_advice = 단계마다 직접 두면서 배웁니다. 푼 내용은 이 브라우저에서 { $name } 님의 이름으로 저장됩니다. ‘공유’에 있는 링크로 다른 기기에 가져갈 수 있습니다. 한국어는 모델이 번역했습니다.
web_pupils_name = 학습자 이름
web_mark_here = 바꾸기
web_tab_problems = 문제 출제
site_loading = Weiqi를 여는 중…
site_too_old = 이 브라우저는 너무 오래되어 Weiqi를 실행할 수 없습니다. Chrome 또는 Edge 110, Firefox 115, Safari 16.4(iOS 16.4) 이상이 필요합니다.
site_restarting = Weiqi가 멈춰서 다시 시작하고 있습니다. 표시된 수는 모두 저장되어 있습니다.
site_description = 바둑을 배우고, 두고, 복기하세요.
site_crashed = 문제가 생겼습니다
site_crashed_advice = 기록된 곳부터 다시 이어 갑니다. 원인: { $cause }
site_import = 가져오기…
site_more = 더 보기…
site_not_stored = 이 브라우저에 저장되지 않습니다
site_not_stored_advice = 저장 공간이 가득 찼거나 꺼져 있습니다. 공간을 비우거나, 탭을 닫기 전에 설정에서 모두 내보내세요.
site_unpromised = 이 브라우저는 대국과 진도를 보관한다고 약속하지 않았고, 비공개 창은 닫으면 모두 잊습니다. 브라우저 메뉴에서 Weiqi를 설치하거나 설정에서 모두 내보내세요.
site_downloading = 엔진을 내려받는 중: { $percent }%
site_no_network = 이 기기에서는 엔진을 실행할 수 없습니다. 강의, 문제, 기보 보기, 가장 쉬운 상대, 2인 대국은 그대로 쓸 수 있고, 사석은 직접 표시합니다.
site_link = 링크…
site_link_game = 대국 전체
site_link_position = 이 장면까지
site_link_problem = 풀 문제로
site_link_advice = 기보는 링크 안에 들어 있습니다. 어떤 서버도 보지 못합니다.
lecture_begin = 반에 보여 주기
lecture_stop = 보여 주기 끝
lecture_hand_to = 반 전체가 이 판을 봅니다. 넘겨줄 사람:
lecture_nobody = 아직 학생이 없습니다.
lecture_take_back = 두는 중입니다. 누르면 되돌려 받습니다.
lecture_shown = 선생님이 이 판을 보여 주고 있어요
lecture_yours = 내 차례예요. 두어 보세요!
lecture_held_by = { $name } 님이 두고 있어요
web_edited_elsewhere = 편집기가 다른 탭에서 열렸습니다
web_edit_here = 여기서 편집
