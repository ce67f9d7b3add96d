use go_core::Color;

go_words::messages! {
    pub(crate) trait FriendMessages in "friends" {
        next_game_with_friend(color: Color);
        invitation_title();
        link_to_play(color: Color);
        link_to_watch();
        reach_local_network(port: &str);
        reach_proxy();
        links_changed(port: &str);
        waiting_for(color: Color);
        clocks_wait();
        presence_awaited();
        presence_here();
        presence_away();
        leave_friend_question();
        leave_friend_warning();
        proposes_undo(color: Color);
        proposes_pause(color: Color);
        proposes_draw(color: Color);
        proposes_count(color: Color);
        proposes_rematch(color: Color);
        may_agree(color: Color);
        count_needs_both(color: Color);
        rematch_needs_both(color: Color);
        declines(color: Color);
        count_changed();
        count_changed_advice();
        offer_agree();
        offer_decline();
        nothing_proposed();
        not_over();
        not_a_player();
        outdated();
        outdated_advice();
        no_aids_yet();
        nobody_to_tell();
        cannot_invite();
        port_in_use(port: &str);
        port_forbidden(port: &str);
        address_not_ours(address: &str);
        cannot_listen(address: &str, cause: &str);
        nameless_host();
        you_play(color: Color);
        yours_to_answer(kind: &str);
        other_addresses(urls: &str);
        reach_this_computer();
        proposes_resume(color: Color);
        proposes_undo_with_reply(color: Color);
        you_propose(kind: &str);
        proposes_dropping_proof(color: Color);
    }
}
