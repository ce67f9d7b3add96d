### Model-translated from English. Corrections from players are welcome.

plain_recording = { $path }에 기록합니다
plain_saved = 대국을 { $path }에 저장했습니다
plain_save_advice = 대국은 계속됩니다. 대국 전체를 다른 곳에 저장하려면 save FILE 명령을 입력하세요.
plain_handicap_stone = { $point }에 접바둑 돌을 놓았습니다.
plain_handicap_removed = { $point }의 접바둑 돌을 물렀습니다.
plain_captured = 들어낸 돌: { $stones }.
plain_marked_dead = 죽은 돌로 표시: { $stones }.
plain_marked_alive = 산 돌로 표시: { $stones }.
plain_captures = 흑(X)이 따낸 돌: { $black } · 백(O)이 따낸 돌: { $white }
plain_dead = 죽은 돌: { $stones }
plain_result = 결과: { $result }
plain_recorded_result = 기보에 적힌 결과: { $result }
plain_resume_advice = 이 대국을 이어 두려면 다음을 실행하세요: { $command }
plain_end_of_replay = 마지막 수입니다.

plain_unknown = “{ $line }”: 자리도 명령도 아닙니다. 명령을 보려면 help를 입력하세요.
plain_cyrillic = “{ $line }”에 키릴 문자가 있습니다. 영문 자판으로 바꾸어 다시 입력하세요.
plain_needs_point = A1부터 { $last } 사이의 돌을 지정하세요. 예: { $word } a1
plain_no_such_point = “{ $word }” 자리는 없습니다. 자리는 A1부터 { $last }까지이고 I열은 없습니다.
plain_needs_number = 수순 번호를 적으세요. 예: go 12
plain_needs_file = 새 파일 이름을 적으세요. 예: save game.weiqi
plain_needs_export = 새 .sgf, .pdf, .png, .svg 또는 .gif 파일 이름을 적으세요. 예: export game.pdf
plain_needs_comment = 내용도 적으세요. 예: comment 좋은 수. 지우려면 uncomment를 입력하세요.
plain_needs_size = 바둑판 크기를 적으세요. 예: study 19
plain_edited = 기보를 바꾸었습니다.
plain_deleted = { deleted_branch }
plain_areas = 예상 영역은 흑 { $black }, 백 { $white }입니다.
plain_areas_key = 빈 자리의 b는 흑, w는 백의 것으로 보입니다. x와 o는 죽은 돌로 보입니다.
review_running = 복기 중: { $done }/{ $total }
plain_only_in_replay = 기보 보기에서 쓰는 명령입니다. replay를 입력해 기보를 여세요.
plain_only_in_play = 지금은 기보 보기입니다. next, back 또는 go N을 입력하세요.

plain_prompt_play = b2처럼 자리를 입력하세요. 명령: pass, undo, hint, resign, board, help.
plain_prompt_draw = 합의하려면 draw를, 아니면 { side }의 다음 수를 입력하세요.
plain_prompt_count = dead POINT 또는 alive POINT로 표시한 뒤 accept를 입력하세요. 계속 두려면 resume을 입력하세요.
plain_prompt_over = replay, rematch, quit 중 하나를 입력하세요.
plain_prompt_replay = next, back, go N, 놓아 볼 자리, review, board, help, quit 중 하나를 입력하세요.
plain_help_replay =
    next         한 수 앞으로
    back         한 수 뒤로
    go 12        12수째를 둔 장면
    start, end   첫 장면, 마지막 장면
    up, down     위의 변화도, 아래의 변화도
    board        바둑판 보기: X는 흑, O는 백, x와 o는 죽은 돌
    play         대국으로 돌아가기
    quit         나가기
plain_help_study =
    d4, pass     놓아 보기. 바꾼 내용은 undo와 redo로 오가기
    review       형세와 손해가 큰 수. 새로 판단하려면 review again
    mistake      다음 실수. why는 그 진행, mistakes black은 흑만
    status d4    그 돌의 사활. first black은 그 진행
    search d4    다른 대국에서 그 귀에 둔 수. search: 판 전체, found
    survey       자주 하는 실수. me 이름: 본인 지정, import 파일
    analyse      이 장면의 좋은 수들과 그 집 차이, 예상 수순
    areas        각 자리가 누구의 것이 될지 보기
    comment TEXT 이 수의 해설에 한 줄 추가. 지우려면 uncomment
    replace d4   뒤의 수순은 그대로 두고 이 수 고치기
    insert d4    빠진 수를 이 수 뒤에 넣기. 빼려면 remove
    delete       이 수와 그 뒤를 모두 삭제
    main         이 변화도를 본 수순으로. 순서 바꾸기는 raise와 lower
    rotate       기보 전체 회전. 그 밖에 mirror, flip, swap(흑백 바꾸기)
    black d4     돌 배치. 백은 white d4, 차례 바꾸기는 turn
    triangle d4  자리에 표시. 그 밖에 square, circle, cross, letter, number
    right, wrong 이 수순을 정답·오답으로. 새 문제는 problem, 풀어 보기는 try
    guess        여기부터 다음 수 맞히기. 손해 본 집으로 채점
    export FILE  .sgf, .pdf, .png, .svg 또는 .gif로 내보내기
    save FILE    새 파일에 기록. 연 파일에 덮어쓰려면 overwrite
    study 19     빈 바둑판에 배치. 이 장면부터 대국하려면 play here

plain_graph = 수마다의 예상 집 차이(덤 포함):
review_mistakes = 손해가 큰 수:

plain_offer_undo = 무르려면 undo를 입력하세요.
plain_liberties = 덩어리: { $chain }. 활로({ $count }개): { $liberties }.
plain_no_stone = { no_stone }.
plain_coach = 코치: { $switches }.
plain_coach_usage = coach on 또는 coach off를 입력하세요. 일부만 끄려면 coach atari off 또는 coach remarks off를 입력하세요.
plain_next_game = 다음에 도전할 대국: { $game }. 시작하려면 next를 입력하세요.
plain_only_in_game = 대국에서 쓰는 명령입니다. play를 입력해 대국으로 가세요.
plain_only_in_lesson = 강좌에서 쓰는 명령입니다. learn을 입력해 단원을 여세요.
plain_no_such_lesson = “{ $line }” 단원은 없습니다. 번호와 이름을 보려면 list를 입력하세요.
plain_no_such_step = 이 단원은 1단계부터 { $steps }단계까지입니다.
plain_first_step = 첫 단계입니다.
plain_lesson_done = 완료
plain_lesson_missed = 복습 { $missed }개
plain_triangles = 세모 표시: { $points }.
plain_circles = 동그라미 표시: { $points }.
plain_squares = 네모 표시: { $points }.
plain_crosses = 가위표 표시: { $points }.
plain_label = “{ $label }” 표시는 { $point }에 있습니다.
plain_prompt_answer = { $color ->
    [black] 흑(X)
   *[white] 백(O)
    }으로 둡니다. b2처럼 자리를 입력하세요. 명령: pass, hint, next, help.
plain_prompt_pointing = b2처럼 한 줄에 한 자리씩 입력하세요. 명령: hint, next, help.
plain_prompt_wrong = 아쉽습니다. retry 또는 다른 자리를 입력하세요.
plain_prompt_solved = 정답입니다. next를 입력하세요.
plain_prompt_invited = 정답입니다. 그 대국을 두려면 play를, 계속하려면 next를 입력하세요.
plain_prompt_course = 이어 하려면 learn, 단원을 고르려면 learn N, 대국하려면 play, 끝내려면 quit을 입력하세요.

plain_clocks = 남은 시간: 흑 { $black }, 백 { $white }.
plain_no_clock = { no_clock }.

terminal_quit = 종료
terminal_autoplay = 재생
terminal_more = ↓ Page Down으로 더 보기
terminal_engine_starting = 엔진을 시작하는 중입니다. Esc로 취소합니다.
terminal_loose_ends_question = ? 표시된 자리는 누구의 것도 아닙니다. 그래도 동의하려면 Enter를 누르세요.
terminal_no_games = 아직 기록된 대국이 없습니다
terminal_type_point = 방향키와 Enter, 클릭, 또는 d4처럼 입력. 버튼은 Tab.
terminal_type_replay = ←→ 수순, ↑↓ 변화도, Space 재생, d4 놓아 보기, ? 명령 목록.
terminal_type_search = 입력하면 검색합니다. ↑↓로 고르고 Enter로 봅니다.
terminal_type_list = ↑↓로 항목을 고릅니다. 버튼은 Tab.
terminal_found = 기보: { $total }개 중 { $found }개
move_of = { $number }/{ $last }수
terminal_variations = 다음 수: { $moves }
terminal_too_small = 이 화면에 필요한 터미널 크기는 { $least }인데 지금은 { $actual }입니다. 창을 키우거나 Ctrl+C로 종료하세요.

    입력 명령: pass, undo, hint, resign, pause, draw, dead d4,
    alive d4, accept, resume, liberties d4, coach on, coach off, next, back,
    go 12, retry, learn 5, rematch, review, areas, study 19, export FILE,
    save FILE, invite, links, say TEXT, practise, progress, even, class,
    print FILE, homework, withdraw, quit. 기보 보기에서는 ?로 더 볼 수 있습니다.

    색이 없을 때 X는 흑, O는 백, x와 o는 죽은 돌, b와 w는 둘러싼
    자리입니다. (X)는 마지막 수, [ ]는 고른 자리입니다.
    기호: *는 힌트, !는 위험한 돌, ?는 아직 열려 있는 자리입니다.
terminal_help_replay =
    ←→ ↑↓ Space  수순, 변화도, 재생. Home과 End, 또는 go 12
    Tab, Enter   버튼을 골라 누르기. Page Up과 Down으로 넘기기
plain_unsaved = 이 대국은 저장되지 않아 그대로 열어 둡니다. 다른 곳에 저장하려면 save FILE 명령을 입력하고, 버리려면 입력을 끝내세요.
terminal_unsaved_question = 이 대국은 저장되지 않았습니다. 그래도 나가려면 Enter를 누르세요. 저장하려면 Esc를 누르고 save FILE 명령을 입력하세요.
terminal_question = { $question } 예는 Enter, 아니요는 다른 키를 누르세요.

plain_prompt_proposal = yes 또는 no를 입력하세요.
plain_needs_words = say 뒤에 할 말을 적으세요. 예: say 잘 두었습니다
terminal_links_advice = 아무 키나 누르면 바둑판이 나옵니다. 다시 보려면 links를, 채팅하려면 say hello처럼 입력하세요.
plain_needs_pdf = print 뒤에 파일 이름을 적으세요. 예: print week1.pdf
plain_help_play =
    d4           D열 4행에 돌 놓기
    pass         패스. 둘이 잇달아 패스하면 계가
    undo         마지막 수 무르기
    resign       둘 차례인 쪽이 기권
    hint         좋은 수와 그 이유
    liberties d4 D4의 덩어리와 그 활로
    coach off    끄기(on은 켜기). 일부만: coach atari off, coach remarks off
    time, pause  남은 시간 보기, 시계 멈추기·다시 켜기
    draw         무승부 제안 수락
    dead d4      계가 중 D4의 덩어리를 죽은 돌로 표시
    alive d4     계가 중 다시 산 돌로 표시
    accept       두 사람 모두 계가에 동의
    resume       계가를 그만두고 계속 두기
    prove        일본·한국 규칙에서 집 손해 없이 두어서 사활 확인
    resume both  그 규칙에서 이 바둑판의 두 사람이 모두 원하면 계속 두기
    learner Ann  이 대국을 Ann의 진도에 반영
    invite       친구와 대국 시작. 링크를 다시 보려면 links
    yes, no      친구의 요청에 답하기
    say hello    채팅 쓰기
    board        바둑판 보기: X는 흑, O는 백, x와 o는 죽은 돌
    areas        각 자리가 누구의 것이 될지 보기
    replay       이 대국의 기보 보기. 엔진과 함께 보려면 review
    export FILE  .sgf, .pdf, .png, .svg 또는 .gif로 내보내기
    rematch      같은 조건으로 한 판 더
    learn        강좌 이어 하기
    save FILE    이제부터 대국 전체를 새 파일에 기록
    quit         나가기. 대국은 이어 둘 수 있음
plain_help_lesson =
    d4           D열 4행에 두거나 그 자리 짚기
    pass         패스
    hint         힌트 보기. 세 번째에 정답 수
    on           틀린 수를 끝까지 두기
    retry        틀린 답을 무르거나 이 단계 다시 시작
    next, back   다음 단계, 이전 단계(풀지 않아도 됨)
    go 3         이 단원의 3단계
    board        바둑판 보기: X는 흑, O는 백
    list         단원 목록과 내 진도
    learn 5      5단원. 단원 이름이나 practice, missed도 가능
    practise     내 실수, 틀린 문제, 새 문제로 10분 연습
    progress     내 추정 기력. 그 기력에 맞는 대국은 even
    rank 12k     내 기력 입력
    print FILE   이 문제들을 PDF로. 선생님의 문제를 숙제로 내려면 homework
    withdraw X   이름이 X인 숙제를 취소
    restore X    취소하거나 교체한 숙제 되살리기
    learner Ann  이 이름으로 진도 저장
    class        누가 무엇을 했는지 보기. CSV로 저장하려면 class FILE
    play         대국하기
    quit         나가기. 진도는 저장됨
terminal_help =
    방향키, Enter    자리를 골라 두기. 클릭하거나 d4처럼 입력해도 됨
    Tab, Enter       버튼을 골라 누르기
    Page Up, Down    글이나 목록 넘기기
    F2 ~ F7          화면 바꾸기. 또는 play, replay, learn, games, new,
                     settings 입력
    Esc              입력한 줄 지우기, 뒤로 가기
    Ctrl+C           종료. 대국은 이어 둘 수 있음

    입력 명령: pass, undo, hint, resign, pause, draw, dead d4,
    alive d4, accept, resume, liberties d4, coach on, coach off, next, back,
    go 12, retry, learn 5, rematch, review, areas, study 19, export FILE,
    save FILE, invite, links, say TEXT, practise, progress, even, class,
    print FILE, homework, withdraw, restore, prove, learner NAME, quit.
    기보 보기에서는 ?로 더 볼 수 있습니다.

    색이 없을 때 X는 흑, O는 백, x와 o는 죽은 돌, b와 w는 둘러싼
    자리입니다. (X)는 마지막 수, [ ]는 고른 자리입니다.
    기호: *는 힌트, !는 위험한 돌, ?는 아직 열려 있는 자리입니다.
plain_prompt_prove = dead POINT 또는 alive POINT로 표시한 뒤 accept를 입력하세요. 직접 두어서 사활을 확인하려면 prove를 입력하세요.
plain_change_learner = 바꾸려면 learner NAME을 입력하세요.
plain_arrow = { $from }에서 { $to } 쪽으로 화살표가 있습니다.
plain_line = { $from }에서 { $to }까지 선이 이어져 있습니다.
plain_dimmed = 흐리게 표시된 자리: { $points }.
plain_dimmed_but = { $points } 외에는 모두 흐리게 표시되어 있습니다.
terminal_type_form = ↑↓로 줄 선택, ←→나 입력으로 변경.
plain_needs_import = 가져올 파일, 폴더 또는 압축 파일을 지정하세요. 예: import games.zip
