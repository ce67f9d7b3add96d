### Model-translated from English. Corrections from players are welcome.

at_place = { $line }行{ $column }桁：{ $text }

guessed_encoding = 文字コードの指定がないため、{ $encoding }として読みます
other_encoding = 指定された文字コード{ $declared }が内容と合わないため、{ $encoding }として読みます
broken_text = { $encoding }の文字として読めないバイトがあり、� と表示します
cut_short = 棋譜の途中でファイルが終わっています。そこまでの手を読みます
unclosed = 閉じかっこがないまま、次の棋譜が始まっています
skipped = 「{ $text }」はここでは意味をなさないため、読み飛ばします
stray_moves = 棋譜の終わりより後ろに着手がありますが、読み込みません
after_variation = 閉じた変化の後ろに着手があります。本譜ではなく、別の変化として扱います
bracket_in_text = バックスラッシュのない ] を、文の一部として扱います
value_end = 値に正しい ] がないため、ここで終わるものとします
letter_case = 「{ $text }」などは、通常の大文字・小文字に直して読みます
several_moves = 1つのノードに複数の着手があります。順に打たれたものとします
odd_komi = コミ「{ $text }」を{ $komi }目として読みます
handicap_stones_added = { $handicap }子局ですが置き石がないため、所定の位置に置きます
handicap_stones_missing = { $handicap }子局ですが置き石がなく、この盤には所定の位置もありません
unreadable = 「{ $text }」は解釈できないため、文字のまま残します
point_left_out = 「{ $text }」は盤上の点ではないため、省きます
more_guesses = ほかにも警告があり、全部で{ $count }件です

irregular = { $number }手目の{ $play }は、{ $fault }。棋譜のとおりに打ちます
fault_occupied = すでに石のある点への着手です
fault_suicide = 自殺手です
fault_ko = コウをすぐに取り返しています
fault_out_of_turn = 同じ色が続けて打っています
more_irregular = ほかにも反則の手があり、全部で{ $count }手です

is_picture = これは棋譜ではなく画像です
is_archive = これは圧縮ファイルです。先に展開してください
is_web_page = これは棋譜ではなくウェブページです。ダウンロードに失敗したのかもしれません
has_no_game = Weiqiの記録ファイルでも、SGF、GIB、NGF、UGFの棋譜でもありません
other_game = 囲碁以外のゲームの棋譜です：GM[{ $code }]
board_size = 盤の大きさが「{ $size }」です。盤は縦横とも{ $least }路から{ $most }路までです
point_off_board = 点「{ $point }」は{ $size }の盤の外です
no_such_game = { $games ->
    [1] このファイルには1局しかありません
   *[other] このファイルにあるのは第1局から第{ $games }局までです
    }
several_games = ファイルには{ $games }局ありますが、扱えるのは1局だけです。--game で選んでください
unknown_extension = 名前は .sgf、.weiqi、.pdf、.svg、.png、.gif のどれかで終わる必要があります
