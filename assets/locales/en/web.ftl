### The page.

## The connection

web_connecting = Connecting…
web_offline = No connection. Trying again… If the host has closed the game, it comes back here when they resume it.
web_needs_script = Weiqi needs JavaScript. Switch it on, and reload this page.
web_wrong_host = Weiqi does not answer to this name, or to this page. Use the link that it printed. Behind a proxy, start it with --public-url.
web_wrong_link = This link leads nowhere
web_wrong_link_advice = Check that the whole link was copied, with everything after the #, or ask for a new one.
web_refused = The server cannot do that now
web_full = It has as many visitors as it can take. Reload this page in a few minutes.
web_too_fast = This page has sent too many messages. Reload it to go on.
web_bad_message = This page has sent a message that is too long, or not understood. Reload it to go on.
web_cannot_open = The game cannot be opened. Its recording may be gone, or open in another program: ask the host.
web_too_many_games = Too many games are open. Try again in a few minutes.
# $count: usize
web_too_many_of_yours = You have { $count } games open. Finish or resign one first.
web_no_game = No game was started
web_no_longer_open = Someone else has joined that game, or its player has left. Choose another in the lobby.
# $setting: &str
web_bad_choice = { $setting }: that is not one of the choices.

## Getting in

web_welcome = Welcome to Weiqi
# $name: &str
web_invited_by = { $name } invites you to a game of Go
web_invited = You are invited to a game of Go
web_name_advice = The other players see your name, and it goes into the record of your games.
web_enter = Come in
# $name: &str
web_rename = Not { $name }? Change the name
web_seat_taken = This seat is taken
# $name: &str
web_seat_in_use = { $name } has it open in another browser. If that is you, close the game there and try again.
# $name: &str
web_seat_left = { $name } took it in another browser, and is not there now. If that is you, go on here.
web_take_over = It is my seat
web_watch = Watch the game

## Lists

web_tab_lobby = Lobby
web_tab_boards = Boards
web_usual_komi = Usual
web_start = Start
web_your_games = Your games
web_open_games = Waiting for an opponent
web_no_open_games = Nobody is waiting. Open a game, and others will find it here.
# $color: Color
web_join_as = Join as { side }
web_in_progress = Being played
web_no_boards = No game is being played. Share the lobby’s link, and each board will appear here.
web_finished = Finished games
web_no_finished = No game has ended yet.
web_newer = Newer
web_older = Older
# $number: MoveNumber
web_moves = { $number ->
    [0] No move yet
   *[other] Move { $number }
    }
web_lobby_link = The lobby

## A game

web_your_turn = Your turn
count_advice = Faint stones are dead. If that is wrong, tap or click a chain to change it.
web_not_saved = The host cannot save this game
web_not_saved_advice = You can play on. Saving is tried again after each move.
web_invite = Send this to your opponent
web_share = Share
web_copied = Copied
web_play_here = Play
web_sound = Sound
web_say = Say something

## The board, for a screen reader

web_board = The board. The arrow keys move, and Enter plays.
web_dead = dead
web_last_move = last move
# $color: Color
web_point_of = a point for { side }
web_nobodys = nobody’s
web_filled_in = filled by a prisoner
web_marked = marked
web_better = the better move
# $symbol: &str
web_symbol = { $symbol ->
    [triangle] triangle
    [square] square
    [cross] cross
   *[circle] circle
    }

## A replay

web_download = Download

## The course

web_progress_not_saved = Your progress is not being saved
web_download_csv = Download as CSV
web_no_homework = None is set. Build some under Problems.
web_to_print = Problems to print
# $count: usize
web_problem_count = { $count } { $count ->
    [one] problem
   *[other] problems
    }
web_print = Worksheet
# $first: usize, $last: usize
web_print_some = Worksheet: { $first }–{ $last }
web_homework_name = The homework’s name, such as Week 1
# $about: &str
web_comment = { $about ->
   *[task] The task, such as “Black to live”
    [move] What to say after this move
    }
web_tool_moves = Moves
web_lines = Lines
web_no_lines = Set up the stones. Then choose Moves, play a line, and mark it as right or wrong.
web_unmarked = Not marked yet
# $number: usize
web_problem = Problem { $number }
web_new_study = Start a new set
web_earlier_studies = Your other sets
web_all_saved = Everything has been saved now.
# $trouble: &str
web_not_read = A game of the club cannot be opened: { $trouble }
web_someone_joined = Someone else has just joined this game. You can watch it, or find another.
web_this_computer_only = This link works on this computer only. For other devices, join a network and start the server with --listen 0.0.0.0.
web_dimmed = dimmed
web_disputed = in dispute
web_own_link = Your own link
web_own_link_advice = Open it on another device to go on there. Keep it to yourself: whoever has it can use your progress.
# $name: &str
web_pupils_link = The link of { $name }
web_pupils_link_advice = It gives any browser this pupil’s progress, so send it to them alone.
# $name: &str
web_course_advice = Each step is learned by playing it. What you solve is kept for { $name } in this browser. Share has a link that takes it to another device.
web_pupils_name = The pupil’s name
web_mark_here = Change
web_tab_problems = Problems
site_loading = Opening Weiqi…
site_too_old = This browser is too old for Weiqi. It needs Chrome or Edge 110, Firefox 115, or Safari 16.4 (iOS 16.4), or a later one.
site_restarting = Weiqi has stopped, and is starting again. Every move that was shown has been kept.
site_description = Learn, play and replay Go.
site_crashed = Something went wrong
# $cause: &str
site_crashed_advice = Weiqi has gone on from what it had recorded. The cause: { $cause }
site_import = Import…
site_more = More…
site_not_stored = This browser is not saving
site_not_stored_advice = Its storage is full or switched off. Make room, or export everything in the settings before you close this tab.
site_unpromised = This browser has not promised to keep your games and progress, and a private window forgets them when it closes. Install Weiqi from the browser’s menu, or export everything in the settings.
# $percent: usize
site_downloading = Downloading the engine: { $percent }%
site_no_network = This device cannot run the engine. Lessons, problems, replays, the gentlest opponent and games between two people still work, and you mark dead stones yourself.
site_link = Link…
site_link_game = The whole game
site_link_position = This position, with nothing after it
site_link_problem = As a problem to solve
site_link_advice = The game is in the link itself. No server sees it.
lecture_begin = Show to class
lecture_stop = Stop showing
lecture_hand_to = The class sees this board. Hand it to:
lecture_nobody = No pupil is here yet.
lecture_take_back = Has the board. Press to take it back.
lecture_shown = Your teacher is showing this board
lecture_yours = The board is yours: play!
# $name: &str
lecture_held_by = { $name } has the board
web_edited_elsewhere = The editor is now open in another tab
web_edit_here = Edit here
