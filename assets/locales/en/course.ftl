### The words of the lessons and problems, whose files name them by id.

lesson_board = The board and the aim
board_stone =
    Go is a game for two, Black and White. They take turns to put a stone on the board: on a
    crossing of lines, not in a square. You are Black, and Black starts. Put a stone on any
    crossing.
board_stone_right =
    That was a move. A stone never moves again: it stays where you put it, unless it is captured.
board_corner_right =
    Good. Each point is named by a letter and a number along the edges, from A1 to J9. There is no
    letter I.
board_corner =
    Crossings are called points. Those on the edge and in the corners are points too. Play in any of
    the four corners.
board_corner_wrong = That is a legal move too, but a corner is where two edges meet, such as A1.
board_aim =
    The aim is to hold more of the board than your opponent. Your area is your stones, and the empty
    points that only your stones surround. White has walled off the right side. Close the gap in
    your own wall.
board_aim_wrong =
    White steps into the gap, and the points behind your wall are no longer surrounded by Black
    alone.
board_aim_right =
    Now the left side is yours. Each stone and each surrounded point is worth one point, and the
    larger total wins.

lesson_liberties = Chains and liberties
liberties_wrong =
    A liberty is an empty point right next to the stone, along a line. Diagonals do not count.
liberties_one =
    A stone breathes through the empty points next to it along the lines. They are called its
    liberties. Point out all four liberties of this stone.
liberties_one_right = Four liberties: left, right, above and below.
liberties_edge =
    On the edge there are fewer lines, and so fewer liberties. Point out the liberties of both
    stones.
liberties_edge_right =
    Three on the edge, and only two in the corner. Stones there are easier to capture.
liberties_connect =
    Stones of one colour that touch along a line form a chain. Join your two stones into one chain.
liberties_connect_wrong =
    White plays between your stones and cuts them apart. Stones that touch only diagonally are not
    joined.
liberties_connect_right = Three stones, one chain. From now on they stand or fall together.
liberties_chain =
    A chain shares its liberties, and an opposing stone takes one away. Point out all the liberties
    of the black chain.
liberties_chain_right = Five liberties. D4 touches two of the stones, but counts only once.

lesson_capture = Capture
capture_one =
    A stone whose last liberty is filled by the opponent is captured, and leaves the board. The
    marked white stone has one liberty left. Capture it.
capture_one_right = Captured! With no liberty left, the stone leaves the board.
capture_eight =
    A chain is captured all at once. This black chain has 8 liberties. Watch White fill them one by
    one.
capture_eight_last =
    White has filled 7 of the chain’s 8 liberties, which leaves 1. This time you play White: fill
    the last one.
capture_eight_wrong = The chain still has a liberty, at E4, and Black uses it to grow.
capture_eight_right = The eighth stone captures all three.
capture_edge =
    You are Black again. The edge of the board works like a wall. Capture the two marked stones.
capture_edge_right = Yes. Two stones on the edge had only four liberties to begin with.

lesson_atari = Atari and escape
atari_run =
    A chain with only one liberty is in atari: it can be captured on the next move. Your marked
    stone is in atari. Save it by adding a stone to it.
atari_run_right = The two stones together have three liberties. They are out of danger for now.
atari_counter =
    Running does not always help. The other way out of atari is to capture one of the attackers.
    Save your marked stone.
atari_counter_right =
    The captured stone has left an empty point, and that is a new liberty for yours.
atari_give =
    Now attack. The marked stones have two liberties. Put them in atari from the side that leaves
    them nowhere to run.
atari_give_right =
    Driven to the edge, they run out of room. You now know enough for Capture Go, in which the first
    capture wins.

lesson_forbidden = Forbidden moves
forbidden_wrong = That move is allowed. Try the circled point, and see what happens.
forbidden_stone =
    You may play on almost any empty point. Here is an exception. Try to play on the circled point.
forbidden_stone_right =
    The move is refused: a stone there would have no liberty at all. Such a move is forbidden.
forbidden_chain =
    The same goes for a chain. Your two stones have one liberty. Try to add a third stone there.
forbidden_chain_right =
    Forbidden too: you may not fill the last liberty of your own chain, unless the move captures.
forbidden_capture =
    But a move that captures is allowed: the captured stones leave first, and that gives it a
    liberty. Capture the marked stone.
forbidden_capture_right = Your stone seemed to have no liberty, but the capture gave it one.

lesson_ko = Ko
ko_wrong = Capture the marked white stone: its last liberty is F5.
ko_endless =
    Suppose that there were no more rules. Capture the marked stone, and see what White does.
ko_again =
    White has captured your stone in return, and the board is just as it was. Capture again.
ko_for_ever =
    This could go on for ever. The shape is called a ko, and it needs a rule: a move may not bring
    back the position of two moves before.
ko_watch = White attacks your corner.
ko_take = White has just played C1, and your stone on B1 is in atari. Will you run, or capture?
ko_take_wrong = White captures your stone at A1. Look for a white stone that is in atari itself.
ko_take_right =
    D1 captures C1, and starts a ko. Your new stone is in atari, but White may not take it at once.
ko_take_run = Running to A1 leaves one liberty, and White takes both stones at A2.
ko_watch_black = Black takes the ko.
ko_retake =
    Now see it from White’s side. Black has just captured at D1. Try to capture back at C1.
ko_circle = Play on the circled point first.
ko_elsewhere =
    Not yet: that would bring back the position of two moves before. Play somewhere else first, on
    the circled point.
ko_now = Both sides have played elsewhere, so the board has changed. Now retake at C1.
ko_now_right = Now it is Black who has to wait a move.
ko_watch_end = You take the ko, and White has to play elsewhere.
ko_fill =
    You are Black again. White has played elsewhere, and may retake next. End the ko before that.
ko_fill_wrong =
    White retakes the ko, and your corner is in danger again. Fill the point where White would play.
ko_fill_right = C1 joins all your stones in one chain. The ko is over, and the corner is safe.

lesson_eyes = Two eyes
eyes_one =
    Stones that stand together are called a group, and an empty point that they surround is an eye.
    This white group has one eye, and no other liberty. Capture it.
eyes_one_wrong =
    The group is still there. Its eye is its last liberty, and a move that captures is allowed.
eyes_one_right = One eye is not enough to save a surrounded group.
eyes_two = This group has two eyes. Try to play in the circled one.
eyes_two_wrong = Only the two eyes are liberties of this group. Try the circled one.
eyes_other =
    Forbidden: it captures nothing, since the other eye is still a liberty. Try the other one.
eyes_two_right =
    Forbidden again, and you cannot play both at once. A group with two eyes can never be captured:
    it is alive.
eyes_make =
    Your marked group is surrounded, and has one space of three points. Make it into two eyes.
eyes_make_right =
    Two eyes: the group is alive. Had White played there first, it would have had only one.
eyes_false =
    White seems to have two eyes, but one is false: a stone that makes it is cut off from the rest,
    and is in atari. Capture that stone.
eyes_false_wrong = Look at D1: it touches no other white stone, and its only liberty is C1.
eyes_false_right = The false eye is gone. With one real eye the group cannot be saved: it is dead.

lesson_passing = Neutral points and passing
passing_neutral =
    This game is nearly over. One empty point touches both colours, and so belongs to nobody. It is
    called neutral, and is worth a point to whoever fills it. Take it.
passing_neutral_wrong = That gained nothing, and White takes the neutral point at E5.
passing_neutral_right = One more stone on the board is one more point.
passing_neutral_pass = Too early: White takes the neutral point.
passing_pass_watch = White has nothing left to gain.
passing_pass =
    White has passed, which means giving up a turn. A stone in your own area would add nothing, and
    one in White’s would be captured. So pass too.
passing_pass_wrong =
    That gains nothing. Your own area counts already, and inside White’s a lone stone cannot make
    two eyes.
passing_pass_right =
    Two passes in a row end the game, and it is counted. Without that neutral point, you would have
    lost by one.

lesson_counting = Who has won?
counting_dead =
    Both players have passed. Before the count, stones that cannot be saved leave the board. They
    are called dead: they are inside the other side’s area, with no room for two eyes. Point out the
    two dead stones.
counting_dead_wrong =
    The two large groups have many eyes, and are alive. Look for a lone stone among the other
    colour.
counting_dead_right =
    A3 and J2 leave the board. Now each stone and each surrounded point is worth one: 43 for Black,
    and 38 for White.
counting_prove_right =
    Still 43 against 38. Captured stones score nothing, so dead ones need not be captured. If you
    ever doubt that stones are dead, play on and find out.
counting_prove_more = White passes, since the stone cannot be saved. Fill its last liberty.
counting_prove = Would it pay to capture A3 before the count? Try it: fill one of its liberties.
counting_prove_wrong = The liberties of A3 are A4 and A2.
counting_who =
    Count this small game yourself: for each side, its stones and the points that they surround.
    Then point out any stone of the winner.
counting_who_wrong =
    Count again. Black has 6 stones and 5 surrounded points. How many has White? Point out one of
    the winner’s stones.
counting_who_right =
    Both have 6 stones, but White surrounds more. In some games White also gets komi: a few extra
    points for moving second.

lesson_first_game = Your first game
first_game_off = That may be a good move too, but this game follows the circled point.
first_game_c3 =
    Let us play a whole game. Start near a corner, where the edges help to surround points. Play on
    the circled point.
first_game_c7 = White has taken a corner too. Take another, on your side.
first_game_e5 = The left looks like yours, and the right like White’s. Reach out to the centre.
first_game_e4 = White has touched your stone, and taken one of its liberties. Make it stronger.
first_game_e6 = Keep building your wall.
first_game_opening_done =
    You have sketched out your area. Now White is trying to get around your wall.
first_game_d3 = White is heading for your side. Block the way.
first_game_e7 = White has connected. Make your wall longer at the top.
first_game_f8 = Bend around White’s stone, to take a little more.
first_game_e8 = Your last stone touches the wall only diagonally. Connect it.
first_game_walls_done =
    White has cut in behind your wall. But that stone is alone, and has only two liberties.
first_game_c4 = Put the cutting stone in atari, and drive it along your wall.
first_game_c5 = White runs. Give atari again.
first_game_d2 =
    White gives those stones up, since they cannot get out. You need not capture them. Block at the
    bottom instead.
first_game_c1 = White creeps along the edge. Block again, with atari.
first_game_e1 = White has overlooked the atari. Find the move that captures a stone on the edge.
first_game_e1_wrong = The white stone on D1 has one liberty left. Which?
first_game_d1 = Careful: now the stone that captured is in atari. Save it.
first_game_d1_wrong = White captures it. Connect it to your other stones instead.
first_game_fight_done = All your stones are safe, and the borders are nearly closed.
first_game_f9 = One gap is left, at the top, where White could walk into your area. Close it.
first_game_pass = Every border is closed, and no neutral point is left. What now?
first_game_pass_wrong = That gains nothing. When no move does, pass.
first_game_dead = White passes too, and the game is over. Point out the dead stones.
first_game_dead_wrong = Look for the white stones that were left inside your area.
first_game_won =
    You have won your first game! Now play one of your own against the computer. A coach will warn
    you of danger, and give a hint if you ask.

lesson_seki = Seki
seki_fill_right =
    You put your own chain in atari too, and White captured first. The same would happen to White.
seki_fill =
    At the bottom, your chain and the three white stones inside it have no eyes, and share two
    liberties. Put White in atari on a circled point, and see what happens.
seki_fill_wrong = Play on one of the two circled points.
seki_leave_fill = Whoever fills a shared liberty is captured.
seki_leave =
    When neither side can attack, both chains live. This is called seki. The rest of the board is
    finished: what is your move?
seki_leave_wrong = That gains nothing. Leave the seki alone, and pass.
seki_leave_right =
    Stones in seki are alive, and count for their owners. The shared liberties stay empty, and count
    for nobody.

lesson_tactics = Four ways to capture
tactics_double =
    Both marked stones have two liberties. Find the move that puts both in atari at once.
tactics_double_wrong = White connects the two stones at the liberty that they shared.
tactics_double_take = A double atari: White can save only one stone. Capture the other.
tactics_double_late = White saves the second stone too.
tactics_double_right = Two threats at once, and White can answer only one.
tactics_ladder =
    Catch the marked stone in a ladder: give atari, and each time that it runs, give atari again
    from in front, so that it never gets a third liberty.
tactics_ladder_right =
    Watch: the ladder ends at the edge. When you are caught in one, do not run. But a stone of the
    running side in its path breaks it.
tactics_net =
    Here a ladder would run into the white stones at the top right. Do not touch the marked stone:
    play where you bar both of its ways out.
tactics_net_right = That is a net. Whichever way White pushes, you block with atari.
tactics_snap =
    Sometimes it pays to give a stone away. Put one where White can capture it, and look at what is
    left.
tactics_snap_right = That is a snapback. It is no ko, since you take back more than one stone.
tactics_net_push = White pushes out. Block the way, with atari.
tactics_net_take = White tries the other way, and is still in atari. Capture.
tactics_snap_take = White has captured your stone, and is left with one liberty. Take it.

## Practice

lesson_territory = Two ways to count
territory_capture =
    You have learned to count by area. In Japan and Korea, and on most servers, people count
    territory. Let us finish one game and count it both ways. First capture the two marked stones.
territory_capture_wrong = The marked stones have one liberty left, at E1.
territory_connect = Your stone on E1 is in atari. Connect it.
territory_connect_wrong = White would capture E1. Connect it at D1.
territory_pass = Every border is closed. Pass.
territory_pass_wrong = There is nothing left to gain. Pass.
territory_area_right =
    A6 and F4 are dead. By area, each side counts its stones and the points that they surround:
    24 for Black, and 25 for White. White wins by one.
territory_again =
    The same game, under Japanese rules. Stones on the board will count for nothing now, and
    prisoners for one point each. Pass, and watch the lids.
territory_again_right =
    Each prisoner, captured or dead, fills a point of its own side’s territory. Black surrounds
    13 points and took 3 prisoners; White surrounds 16 and took 1. White wins by one again: when both have played
    as many stones, the two counts agree.
territory_inside =
    One habit has to change. Suppose that Black is afraid of the dead stone on A6. Play on the
    circled point, and see what it costs.
territory_inside_wrong = Play on B6, the circled point.
territory_inside_right =
    White now wins by two. By area that stone would have been free, but by territory it fills one
    of your own points. Under Japanese rules, leave dead stones alone, and pass.
territory_dead = Before any count, both players agree on the dead stones. This game is over. Point out all four.
territory_dead_wrong = A dead stone is alone inside the other side’s walls, with no room for two eyes.
territory_dead_right = Each dead stone counts twice: as a prisoner, and as the point that it leaves. Black has 14 and 2 prisoners, and White 12 and 2.
territory_neutral = By territory, a neutral point is worth nothing. Two places are still open here. Play in the one that is worth something.
territory_neutral_wrong = White gets into your corner at B1. Look for the gap in your own border.
territory_neutral_filled = By area that stone would be a point. By territory it is none, and White takes two from your corner.
territory_neutral_right = That keeps A1 and A2. D5 surrounds nothing for either side, so it comes last.
territory_invader = The game seemed over, but White plays inside your area. Is there any danger? Decide what to do.
territory_invader_wrong = Your wall is solid, and that stone has no room to live. A move that is not needed costs a point.
territory_invader_right = The stone is dead as it stands, so White has given you a prisoner. Answer only what is a real threat.
territory_which = Two white chains are in atari. Find the best move.
territory_which_wrong = White connects at E1, and saves two stones. A7 could never have got away.
territory_which_right = Capture the stones that could escape. A7 cannot, and is taken off for nothing at the end.
territory_last = White fills the last neutral point. Finish the game well.
territory_last_wrong = That stone took a liberty of yours, and White captures three stones.
territory_last_right = This move inside costs a point, but it was needed. Count your liberties whenever a neutral point is filled.

lesson_capturing = Capturing stones
lesson_escaping = Escape
lesson_trapping = The right atari
lesson_ladders = Ladders
lesson_nets = Nets
lesson_snapbacks = Snapbacks
lesson_living = Make two eyes
lesson_killing = Kill a group
lesson_missed = Missed problems
goal_capture = Capture the marked chain, so that it cannot get away.
goal_save = Save the marked chain.
goal_live = Make the marked group live.
goal_kill = Stop the marked group from living.
idea_take = You filled the last liberty.
idea_run = One more stone gives the chain new liberties.
idea_connect = Joined to their friends, the stones share those liberties.
idea_counter = Capturing an attacker frees a liberty.
idea_edge = Driven to the edge, the stones run out of room.
idea_wall = Driven towards your own stones, White gains no liberties.
idea_cut = Cut off from their friends, the stones have no way out.
idea_shortage = White is short of liberties: connecting would only lose more.
idea_ladder = A ladder: atari after atari, to the end.
idea_net = Every way out is barred.
idea_snapback = A snapback: one stone given, and more taken.
idea_middle = The middle point splits the space into separate eyes.
idea_real_eye = That makes the second eye a real one.
idea_room = Now there is room for two eyes, whatever White does.
idea_placement = On the middle point, your stone leaves White only one eye.
idea_false_eye = White cannot make a second real eye.
idea_race = In a race to capture, fill the opponent’s liberties before your own run out.

## The second course

lesson_connecting = Connect and cut
connecting_bamboo =
    Connected stones are strong, and cut ones must each live alone. Your two pairs form a bamboo
    joint, which has two ways to connect. White pushes into one.
connecting_bamboo_wrong = White pushes through at E5, between your two pairs.
connecting_bamboo_right =
    White takes one point, and you take the other. So a bamboo joint needs no move until it is
    touched.
connecting_mouth =
    White threatens to cut on the circled point. Guard it without playing on it: stand beside it, so
    that a stone there would be in atari at once.
connecting_mouth_wrong =
    This step asks for a third stone next to D4, which leaves that point one liberty.
connecting_mouth_take = That shape is a tiger’s mouth. White cuts all the same. Capture.
connecting_mouth_late = The cutting stone has one liberty. Fill it.
connecting_mouth_right =
    A tiger’s mouth connects, and is half of an eye too. Its weakness is a peep: a threat to cut
    from outside, which makes you fill it.
connecting_mouth_solid = A solid connection can never be cut or peeped at. But it makes no eye, and reaches less far. Now try the other way.
connecting_cut =
    Now cut. The marked stone touches its friends only diagonally. Cut it off, and catch it.
connecting_cut_right = Before you play, look for cutting points: the opponent’s, and your own.
connecting_under =
    Your marked stones are shut in above, and the white stone on D3 parts them from your corner. Stones
    can also connect near the edge. Go underneath it.
connecting_under_wrong =
    White goes down to the second line, between your groups. The safe way is to take that point
    first.
connecting_under_right =
    You have connected underneath. A white stone that cut on the second line would be driven to the
    edge and captured.
connecting_drive = Find where the marked stones hang on their friends. Cut there, and chase them to the edge.

lesson_races = Capturing races
races_count =
    When two chains without two eyes surround each other, they race to capture. Always count first.
    Point out the liberties of the marked white chain.
races_count_wrong = A liberty is an empty point right next to a marked stone.
races_count_right = White has three liberties, and your chain beside it has three too.
races_first = It is three against three, and your turn. Win the race.
races_first_right =
    With equal liberties, whoever starts wins. If you are a liberty ahead, you can even play
    elsewhere.
races_shared =
    Here E1 is a liberty of both chains, so filling it costs you one too. Capture the marked stones.
races_shared_right = Fill the outside liberties first, and the shared ones last.
races_eye =
    You have two liberties against three. But one of yours is an eye, which White can only fill
    last. Win the race.
races_eye_right =
    White could not approach without self-atari. When only one side has an eye, the shared liberties
    count for that side.
races_outside = In the open, a chain may gain liberties by running. Find the atari that leaves it nowhere to run but the edge.

lesson_eye_shapes = Eye shapes
shapes_pyramid =
    A large space is not always two eyes. Many have one vital point, where whoever plays first wins.
    White’s space is shaped like a T. Kill the group.
shapes_pyramid_right =
    The vital point is the one that touches the most others. White can now make only one eye.
shapes_bulky = This shape, a square with a tail, is called the bulky five. Find its vital point.
shapes_bulky_right =
    It is where the tail joins the square. A square of four, with no tail, is dead even if White
    moves first.
shapes_cross =
    Your opponent’s vital point is yours too. Your group has a space shaped like a cross. Make it
    live.
shapes_cross_right = One stone in the middle makes four eyes. A white stone there would have killed.
shapes_four =
    Four points in a row are alive, since there are two vital points. White tries one of them.
    Answer.
shapes_four_right =
    One eye is on the right, and the other is where the white stone will be captured. Four in a row
    need no move until White plays.
shapes_rabbit =
    Most spaces of six points live. This one, the rabbity six, is a square with two ears. Kill it.
shapes_rabbit_right =
    Three in a row or bent, the T, the bulky five, the cross and the rabbity six: learn these by
    sight.
shapes_six = Two rows of three are alive on the side, if you answer well. White plays inside.
shapes_six_right = This shape has two vital points. White took one, and you the other.
shapes_narrow = This space is too large to kill from inside. Make it smaller first, and then find its vital point.
shapes_narrow_right = First narrow, then strike: most groups are killed in that order.

lesson_tesuji = Tesuji
tesuji_throw =
    A tesuji is the clever move of a position. The marked stones seem to connect along the edge.
    Give a stone away to shorten their liberties, and catch them.
tesuji_throw_wrong =
    White connects in time. The throw-in is at D1, and the ataris come from behind.
tesuji_throw_atari = White captures, and is left with two liberties. Give atari from behind.
tesuji_throw_take = White connects, and is still in atari. Capture.
tesuji_throw_right =
    That first stone was a throw-in. After it, connecting only gave White more stones to lose.
tesuji_false =
    A throw-in can also spoil an eye. White has one in the corner, and needs a second. Stop that.
tesuji_false_wrong = White plays D1, and has two real eyes.
tesuji_false_right = White may capture your stone, but the point that is left is a false eye.
tesuji_crane =
    The marked stones have jumped, and seem to be out. Wedge in between, and be ready to give a
    stone away.
tesuji_crane_right =
    This is the crane’s nest. When an atari fails, try the point where your opponent would connect.
tesuji_ladder = Here the cut is the start of a ladder. Read it to its end before you play.
tesuji_shortage = The marked stones can capture one of yours. Find a move after which even that leaves them short of liberties.

lesson_ko_fights = Ko fights
fights_threat =
    White takes the ko, and your corner is in atari. You may not retake at once. Play a ko threat: a
    move that White must answer. Threaten to kill the group at the top.
fights_threat_wrong =
    White ignores that, and ends the ko by capturing your corner. Play on a vital point of the four
    in a row.
fights_retake = White has answered, since the group is worth more than the ko. Now retake.
fights_retake_wrong =
    White captures your corner. The threat was played so that you could retake at D1.
fights_retake_right =
    Now White is in atari, and needs a threat. Before you start a ko, count both sides’ threats.
fights_small =
    You have just taken the ko, and White threatens a single stone. Compare that with what the ko
    decides, and choose.
fights_small_wrong =
    White retakes, and your corner is in atari again. That threat was too small to answer: capture
    the marked stones.
fights_small_filled =
    That fills one of your corner’s last two liberties. This ko cannot be connected: it ends only
    with a capture.
fights_small_right =
    You end the ko, and White gets one stone. To answer a threat is a choice, never a duty.
fights_large = This time White threatens your large group at the top. Compare again.
fights_large_wrong =
    White takes the second vital point, and the group dies. It was worth more than the ko.
fights_large_right =
    You answer, and White retakes. Even if you lose a ko, you get two moves in a row somewhere else.
fights_alone = White takes the ko. Fight it yourself this time.
fights_alone_wrong = White need not answer that, and captures your corner. Which white group could two moves in a row kill?
fights_choose = You have taken the ko, and White makes a threat. Choose.
fights_choose_wrong = White retakes. Weigh two stones against your whole corner.
fights_choose_right = You lose two stones, but save your corner and capture three.
fights_make = You can also start a ko. The marked group cannot be killed outright, but a stone thrown in makes it fight for its life.

lesson_opening = Corners, then sides
opening_cheap =
    Each of these three walls surrounds four points. Point out every stone of the wall that needed
    the fewest.
opening_cheap_wrong = Count the stones of each wall again.
opening_cheap_right =
    Five stones in the corner, eight on the side, twelve in the centre. So games start in the
    corners, and go on along the sides.
opening_corner =
    Take one of the two empty corners. Play on the third or fourth line from both edges.
opening_corner_wrong =
    Look for a corner with no stone in it, and count three or four lines from each edge.
opening_corner_right =
    The third line holds the edge, and the fourth faces the centre. The second is too low, and the
    fifth leaves room underneath.
opening_enclose =
    A stone on the 3-4 point guards its corner from one side only. Add a second along the bottom,
    two or three columns from the marked stone, on the third or fourth line.
opening_enclose_wrong = That does not enclose this corner. Try around J3.
opening_enclose_right =
    That is a corner enclosure. After the empty corners, enclosing yours and approaching the
    opponent’s are the largest moves.
opening_base =
    Your marked stone is alone beside White’s corner. Extend along the side, leaving two or three
    points between, so that it has room for eyes.
opening_base_wrong = That gives this stone no base. Try around J3.
opening_base_right =
    Room for eyes along the edge is called a base. From one stone, two spaces on the third line are
    safe, and wider is faster but thinner.
opening_base_corner = Diving into the corner finds a base there instead, and may give up the marked stone. The extension keeps it, and the side.
opening_approach = White would like to enclose the marked corner too. Get there first.
opening_approach_wrong = Where would White’s second stone go?
opening_approach_right = That is an approach. A low one aims at the corner and at a base on the side.
opening_approach_high = That is a high approach. It lets White have the corner, and faces the side and the centre. The low one, at E3, fights for the corner.
opening_low = One of Black’s four moves was poor. Point out that stone.
opening_low_wrong = That stone is well placed. Count each stone’s line from the edge.
opening_low_right = On the second line it holds one row of points, and White can press it down from above.
opening_side = All four corners are enclosed. Find a large point.
opening_side_wrong = Look for a place where both players would like to extend.
opening_side_right = A point between two enclosures does double work: it extends yours, and stops White’s.
opening_unsafe = One of your groups is not yet safe. Look after it.
opening_unsafe_wrong = Which of your stones have no room for eyes yet?
opening_unsafe_right = The two stones have a base now. The taller a wall, the further it may extend: three spaces from two stones.

lesson_joseki = First joseki
joseki_wrong = That leaves this joseki. Ask for a hint if you are unsure.
joseki_invasion =
    A joseki is a corner sequence that is fair to both. White invades under your 4-4 stone. Block at
    D3, on the side that you want to face.
joseki_invasion_extend = White crawls the other way. Extend upwards, to stay a step ahead.
joseki_invasion_again = White pushes again. Extend again, or White would bend around your head.
joseki_invasion_right =
    White has the corner, and you have a wall and the next move. A 4-4 stone does not own its
    corner: it is paid in strength outside.
joseki_approach =
    White approaches your 4-4 stone. Answer on the other side with a knight’s move: two up and one
    towards the edge.
joseki_approach_guard =
    White slides towards the corner, looking for a base. Guard it at the 3-3 point.
joseki_approach_right =
    White extends two spaces. Both groups now have a base, so neither can be attacked, and both
    players are free to go elsewhere.
joseki_attach =
    White approaches your 3-4 stone high. That leaves the edge open: attach underneath the white
    stone.
joseki_attach_back =
    White bends around your stone, which now has two liberties. Draw back towards your corner.
joseki_attach_extend =
    White connects. Jump up the left side, on the third line, so as not to be shut in.
joseki_attach_right =
    You have the corner, and White the side. Each move answered a need: remember the reasons, and
    the order follows.
joseki_other_block = That is the same joseki, mirrored. This wall faces up the left side, and the one from D3 would face along the bottom.
joseki_approach_high = The one-point jump is joseki too. It is higher, so it holds less of the side and faces the centre more.
joseki_approach_pincer = That pincer is joseki too. It denies White a base and starts a fight, where the knight’s move settles calmly.
joseki_attach_calm = That calm answer is joseki too. It keeps the side, but lets White attach in the corner. Attaching first takes the corner yourself.
joseki_diagonal = Now White approaches the 3-4 stone low, and threatens to press it down. Step out towards the centre.
joseki_diagonal_right = The diagonal is slow, but cannot be cut. White makes a base. The knight’s move to D6 is faster, and a little thinner.
joseki_diagonal_knight = The knight’s move is joseki. It is faster than the diagonal at D5, and a little thinner.
joseki_shoulder = A 3-3 stone owns its corner, but it is low. Lean on it from above, diagonally.
joseki_shoulder_extend = That is a shoulder hit. White crawls along the bottom. Keep your stone from being bent around.
joseki_shoulder_right = White keeps a small, safe corner, and you stay above it, facing the centre.
joseki_on = Go on with the joseki.
joseki_side = White invades at the 3-3 point again, and this time you have a stone on the side. Choose your block.
joseki_side_right = Your wall faces K16, and the two work together. Choose a joseki by the stones around it.
joseki_side_other = That is joseki too, but White crawls under K16, and your wall faces a side where you have no stone.
joseki_swap = Now you are the one who approaches. Settle your stone as White did earlier.
joseki_swap_direct = Extending at once gives a base too, but leaves White the whole corner. Ask for some of it first.
joseki_swap_right = Slide, and extend. Learn each joseki from both sides.
joseki_alone = Another corner, seen another way round. Take the corner with a joseki that you know.

lesson_attack = Attack and defence
attack_kick =
    White approaches, but your stone on K4 leaves little room for a base. Keep White out of the
    corner too: play diagonally from D4, right against the new stone.
attack_kick_wrong = That is not the move of this step. Ask for a hint if you are unsure.
attack_kick_then =
    White’s two stones are too many to give up, and they have no room. Strengthen your own corner
    first: jump up the left side, to the sixth row.
attack_kick_right =
    You gain on the left while White has to run. The aim of an attack is profit, and seldom a kill.
attack_base =
    The marked stone needs an extension to the right to have a base. Take that place yourself.
attack_base_wrong = This step asks for the place where White would extend. Try around K3.
attack_base_right =
    A stone with no base has to run, and you surround ground as you chase it. Unless you are
    guarding a corner, keep a little distance: touching a weak stone helps it.
attack_jump =
    Now you are the weak one. Your marked stones have no base, and White is closing in. Jump
    straight towards the centre, leaving one point between.
attack_jump_wrong = This step asks for a one-point jump, straight up from G4.
attack_jump_right =
    A one-point jump is fast, and hard to cut. It also keeps White’s two groups apart.
attack_cap =
    The marked stones are running for the centre. Stand in their way, on the point where they would
    jump next.
attack_cap_wrong = White can still jump straight on from G5.
attack_cap_right =
    That is a cap. White has to turn aside, and whichever way, your stones there grow stronger.
attack_kick_calm = That is playable, but White can now live in the corner, and has nothing more to fear. The kick keeps White out, and weak.
attack_apart = White has a group on each side of yours. Make your stones safer with a move that also keeps those apart.
attack_apart_wrong = White would like to join hands above your stones.
attack_apart_right = You are a step ahead into the centre, and White has two groups to look after.
attack_alone = One white group is weak. Find it, and attack it.
attack_alone_wrong = Which white stones have no base, and where would they run?
attack_alone_right = The cap bars the way to the centre, and White has to find eyes in a small space.
attack_defend = Before you attack, see that your own stones are safe. Find the urgent move.
attack_split = White’s last move has left a weakness. Strike at it.

lesson_shape = Good shape
shape_triangle =
    Good shape does the most with the fewest stones. One of these three shapes has only seven
    liberties. Point it out.
shape_triangle_wrong = Count the empty points around each shape, and none of them twice.
shape_triangle_right =
    That is the empty triangle. Its ends were joined already, so the third stone does almost
    nothing.
shape_head =
    Two stones stand beside two. A hane is a move that bends around an opposing stone. Play it at
    the upper head of the marked stones.
shape_head_wrong = See how it feels when White bends around your own stones.
shape_head_right =
    White is down to three liberties, and cannot extend upwards. Hane at the head of two stones, and
    do not let it be done to you.
shape_peep =
    White peeps at the gap in your one-point jump, and threatens to push through. Answer simply.
shape_peep_wrong = White pushes through the gap. Connect at E4.
shape_peep_right =
    Three in a row is strong shape. A peep helps its target too, so do not peep where you could cut.
shape_ponnuki =
    The marked stone is in atari. Take it off the board, and look at the shape that is left.
shape_ponnuki_wrong = The stone runs, and is still there to trouble you. Capture it at E6.
shape_ponnuki_right =
    Four stones around a capture are a ponnuki. It has an eye, is hard to cut, and faces every way.
shape_head_extend = Extending is safe, but White extends too, and gains as much. The hane would have left White short of liberties.
shape_ahead = White pushes up to the head of your stones. Do not let it bend around them.
shape_ahead_wrong = White bends around the head of your stones.
shape_ahead_right = Staying a step ahead leaves no weakness. The hane at F3 is as good and sharper, but leaves a cut.
shape_ahead_hane = You bend around White’s head instead. That is sharp, but leaves a cut at F4. Extending there is as good, and calmer.
shape_three = Your marked stones have liberties on one side only. One point gives them good shape, and White would love to take it.
shape_three_wrong = Look at the point that faces the middle of the three stones.
shape_three_right = One jump from the middle of three stones is their vital point, for both players.
shape_touched = White touches your stone. Find the move that makes it strong.
shape_touched_right = Extending gains liberties and ground at once. A cut at E4 would only be captured.
shape_touched_solid = Connecting is safe, but slow: White bends underneath, and takes ground that could have been yours.
shape_wasted = Three of these four shapes are good. Point out the poor one.
shape_wasted_wrong = That shape wastes no stone. Look for one whose ends would be joined without its middle.
shape_wasted_right = The empty triangle again. The bamboo joint, the tiger’s mouth and the diagonal all link stones with none to spare.

lesson_endgame = The endgame
endgame_sente =
    A move that must be answered is sente: you gain, and it is your turn again. Only the bottom edge
    is open here. Bend under White’s wall.
endgame_sente_wrong = That gains less. Play the hane on the first line, under E2.
endgame_connect = White blocks, and your stone is in atari. Connect.
endgame_sente_right =
    White has to guard the cut at F2. You have taken points away, and kept the move.
endgame_order =
    A move that needs no answer is gote: the turn passes. Both edges are open. At the top, F7 guards
    White’s cutting point. Start with the hane that is sente.
endgame_order_wrong =
    That gains less. Play the hane and connect at the bottom first, and then at the top.
endgame_order_gote = White had to guard, so it is still your turn. Now play the hane at the top.
endgame_order_right = You got both. Play your sente moves first, and then the largest gote.
endgame_monkey =
    White’s area is open along the bottom. From the marked stone you can jump further than it seems:
    three columns along, on the first line.
endgame_monkey_wrong = That gains less. Count three columns from D2, and go down to the edge.
endgame_monkey_right =
    That is the monkey jump, one of the largest endgame moves. Block the second line before your
    opponent plays it against you.
endgame_block = Now the open area is yours, and it is your turn. Protect it.
endgame_block_wrong = Where would White’s monkey jump start? Block right beside that stone.
endgame_block_right = What you keep from your opponent counts as much as what you take.
endgame_size = Both ends of the border are open. Play at the one that is worth more.
endgame_size_wrong = How many lines are open at the top, and how many at the bottom?
endgame_size_right = A hane on the second line moves two rows of the border, and one on the first only one. Leave the edge for last.

## The collection

lesson_catching = Catch the stones
lesson_rescues = Rescues
lesson_traps = Ladders, nets and sacrifices
lesson_capturing_races = Win the race
lesson_life = Life
lesson_death = Death
lesson_whole_board = The whole board
lesson_cuts = Cuts and links
lesson_kos = Kos for life
lesson_last_points = The last big points
lesson_practice = Practice
lesson_guess = Guess the move
goal_best = One move is worth far more than any other. Find it.
goal_endgame = Most of the board is settled. Find the largest move that is left.
goal_race = Your own stones are in danger too. Capture the marked chain first.
goal_cut = Cut the marked chain off from its friends, and catch it.
goal_connect = Bring the marked chain to safety. Its friends are near.
goal_kill_by_ko = The marked group cannot be killed outright. Make it fight a ko for its life.
goal_live_by_ko = The marked group cannot live outright. Give it a chance with a ko.
proved_ko = Now the group’s life hangs on a ko. No more was to be had: whoever has the better threats will win it.
