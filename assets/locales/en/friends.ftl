### What every front end says about a game between people who sit apart.

## The invitation

# $color: Color
next_game_with_friend = { side } against a friend, who is sent a link
invitation_title = Invite a friend
# $color: Color
link_to_play = To play { side }
link_to_watch = To watch
# $port: &str
reach_local_network = Weiqi is open to your local network, on port { $port }, until this game is closed. Your friend needs the link, a browser and the same Wi-Fi.
reach_proxy = These links lead through your proxy or tunnel, until this game is closed.
# $port: &str
links_changed = The links no longer use port { $port }: send the new ones.
# $color: Color
waiting_for = Waiting for { side } to join
clocks_wait = The clocks start when both players are here.
presence_awaited = Not here yet
presence_here = Online
presence_away = Offline
leave_friend_question = Leave the game with your friend?
leave_friend_warning = Its links stop working until you resume it from Games.

## What needs both players

# $color: Color
proposes_undo = { side } asks to take back a move
# $color: Color
proposes_pause = { side } asks to stop the clocks
# $color: Color
proposes_draw = { side } would end the game here, with no winner
# $color: Color
proposes_count = { side } accepts the count
# $color: Color
proposes_rematch = { side } would like a rematch
# $color: Color
may_agree = { side } may agree or decline.
# $color: Color
count_needs_both = The game ends when { side } accepts it too.
# $color: Color
rematch_needs_both = It starts when { side } asks for one too.
# $color: Color
declines = { side } says no
count_changed = The dead stones have changed
count_changed_advice = Both players have to accept the new count.
offer_agree = Agree
offer_decline = Decline

## Refusals

nothing_proposed = There is nothing to answer
not_over = The game is not over
not_a_player = Only the players can do that
outdated = The position has changed
outdated_advice = Look at the board again, and then choose.
no_aids_yet = Hints, reviews and ownership are off until the game with your friend ends
nobody_to_tell = Chat is for the players of a game with a friend
cannot_invite = This program cannot invite a friend
# $port: &str
port_in_use = Port { $port } is in use. Close the program that has it, which may be another Weiqi, or choose another with --port (0 takes a free one)
# $port: &str
port_forbidden = This user may not open port { $port }. Choose one above 1023 with --port
# $address: &str
address_not_ours = { $address } is no address of this computer. Give --listen one of its own, or 0.0.0.0 for all of them
# $address: &str, $cause: &str
cannot_listen = Cannot listen on { $address }: { $cause }

## To one player

nameless_host = Host
# $color: Color
you_play = You play { side }.
# $kind: &str
yours_to_answer = { $kind ->
    [count] The game ends when you accept it too.
    [rematch] It starts when you choose Rematch too.
   *[other] Do you agree?
    }
# $urls: &str
other_addresses = If a link does not open, this computer is on other networks too. Try it with this before the #: { $urls }
reach_this_computer = These links work on this computer only. For another device, join a network and resume the game with --listen 0.0.0.0.
# $color: Color
proposes_resume = { side } asks to leave the count and play on
# $color: Color
proposes_undo_with_reply = { side } asks to take back two moves: their own, and the reply to it
# $kind: &str
you_propose = { $kind ->
    [count] You have accepted the count
    [rematch] You have asked for a rematch
    [pause] You have asked to stop the clocks
    [draw] You have offered to end the game with no winner
    [resume] You have asked to play on
    [proof] You have asked to drop the proof
    [undo-two] You have asked to take back two moves: yours, and the reply to it
   *[undo] You have asked to take back your move
    }
# $color: Color
proposes_dropping_proof = { side } asks to drop the proof and go back to the count
offer_withdraw = Withdraw
