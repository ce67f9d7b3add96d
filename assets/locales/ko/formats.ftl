### Model-translated from English. Corrections from players are welcome.

at_place = { $line }행 { $column }열: { $text }

guessed_encoding = 파일에 인코딩이 적혀 있지 않아 { $encoding } 인코딩으로 읽습니다
other_encoding = 파일에 적힌 { $declared } 인코딩이 맞지 않아 { $encoding } 인코딩으로 읽습니다
broken_text = 일부 바이트는 { $encoding } 문자가 아니어서 � 기호로 표시됩니다
cut_short = 기보가 끝나기 전에 파일이 끝납니다. 거기까지의 수만 읽습니다
unclosed = 다음 기보 앞에 닫는 괄호가 없습니다
skipped = “{ $text }” 부분은 여기서 뜻이 없어 건너뜁니다
stray_moves = 기보가 끝난 뒤에 있는 수는 읽지 않습니다
after_variation = 닫힌 변화도 뒤에 수가 이어집니다. 본 수순이 아닌 또 다른 변화도로 봅니다
bracket_in_text = 역슬래시가 없는 ] 기호를 글의 일부로 봅니다
value_end = 값을 닫는 ] 기호가 제대로 없어 여기서 끝난 것으로 봅니다
letter_case = “{ $text }” 같은 표기는 일반적인 대소문자로 바꾸어 읽습니다
several_moves = 한 노드에 여러 수가 있어 차례대로 읽습니다
odd_komi = 덤 “{ $text }” 값을 { $komi }집으로 읽습니다
handicap_stones_added = { $handicap }점 접바둑인데 놓인 돌이 없어 정해진 자리에 놓습니다
handicap_stones_missing = { $handicap }점 접바둑인데 놓인 돌이 없고, 이 판에는 정해진 자리도 없습니다
unreadable = “{ $text }” 부분은 이해할 수 없어 글로 남겨 둡니다
point_left_out = “{ $text }” 자리는 바둑판에 없어 뺍니다
more_guesses = 경고가 더 있습니다. 모두 { $count }개입니다

irregular = { $number }수째({ $play })는 { $fault }. 기보대로 놓습니다
fault_occupied = 이미 돌이 있는 자리입니다
fault_suicide = 자살수입니다
fault_ko = 패를 곧바로 되따낸 수입니다
fault_out_of_turn = 같은 쪽이 연달아 둔 수입니다
more_irregular = 규칙에 어긋나는 수가 더 있습니다. 모두 { $count }개입니다

is_picture = 기보가 아니라 그림입니다
is_archive = 압축 파일입니다. 먼저 압축을 푸세요
is_web_page = 기보가 아니라 웹 페이지입니다. 내려받기에 실패했을 수 있습니다
has_no_game = Weiqi 기록 파일도, SGF, GIB, NGF, UGF 기보도 아닙니다
other_game = 바둑이 아닌 다른 게임의 기록입니다: GM[{ $code }]
board_size = 바둑판 크기가 “{ $size }”입니다. 바둑판은 가로세로 각각 { $least }줄부터 { $most }줄까지입니다
point_off_board = “{ $point }” 자리는 { $size } 판 밖입니다
no_such_game = { $games ->
    [1] 이 파일에는 기보가 하나뿐입니다
   *[other] 이 파일의 기보는 1번부터 { $games }번까지입니다
    }
several_games = 파일에 기보가 { $games }개 있는데 하나만 쓸 수 있습니다. --game 옵션으로 고르세요
unknown_extension = 이름은 .sgf, .weiqi, .pdf, .svg, .png, .gif 중 하나로 끝나야 합니다
