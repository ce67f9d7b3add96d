### Model-translated from English. Corrections from players are welcome.

next_game_with_friend = { side }으로 두기, 상대는 링크로 초대하는 친구
invitation_title = 친구 초대
link_to_play = { side }으로 두기
link_to_watch = 관전하기
reach_local_network = 이 대국을 닫을 때까지 Weiqi가 { $port }번 포트로 로컬 네트워크에 열려 있습니다. 친구는 링크와 브라우저가 있어야 하고, 같은 Wi-Fi를 써야 합니다.
reach_proxy = 이 링크는 대국을 닫을 때까지 프록시나 터널을 거쳐 연결됩니다.
links_changed = 이제 { $port }번 포트를 쓰지 않습니다. 새 링크를 보내세요.
waiting_for = { side }이 들어오기를 기다리는 중
clocks_wait = 두 사람이 모두 들어오면 시계가 갑니다.
presence_awaited = 입장 전
presence_here = 접속 중
presence_away = 접속 끊김
leave_friend_question = 친구와의 대국에서 나갈까요?
leave_friend_warning = 기보함에서 이어 둘 때까지 링크가 열리지 않습니다.

proposes_undo = { side }이 무르기를 요청합니다
proposes_pause = { side }이 시계를 멈추자고 합니다
proposes_draw = { side }이 승패 없이 여기서 끝내자고 합니다
proposes_count = { side }이 계가에 동의했습니다
proposes_rematch = { side }이 재대국을 신청합니다
may_agree = { side }은 수락하거나 거절할 수 있습니다.
count_needs_both = { side }도 동의하면 대국이 끝납니다.
rematch_needs_both = { side }도 신청하면 시작합니다.
declines = { side }이 거절했습니다
count_changed = 죽은 돌이 바뀌었습니다
count_changed_advice = 새 계가에 두 사람 모두 동의해야 합니다.
offer_agree = 수락
offer_decline = 거절

nothing_proposed = 답할 요청이 없습니다
not_over = 대국이 끝나지 않았습니다
not_a_player = 대국자만 할 수 있습니다
outdated = 판이 달라졌습니다
outdated_advice = 바둑판을 다시 보고 고르세요.
no_aids_yet = 친구와의 대국이 끝날 때까지 힌트, 복기, 형세는 볼 수 없습니다
nobody_to_tell = 채팅은 친구와 대국하는 사람만 쓸 수 있습니다
cannot_invite = 이 프로그램에서는 친구를 초대할 수 없습니다
port_in_use = { $port }번 포트는 사용 중입니다. 그 포트를 쓰는 프로그램(다른 Weiqi일 수도 있습니다)을 닫거나, --port 옵션으로 다른 포트를 고르세요(0은 빈 포트를 고릅니다)
port_forbidden = 이 사용자는 { $port }번 포트를 열 수 없습니다. --port 옵션으로 1023보다 큰 포트를 고르세요
address_not_ours = { $address } 주소는 이 컴퓨터의 것이 아닙니다. --listen에 이 컴퓨터의 주소를 적거나, 모든 주소를 뜻하는 0.0.0.0을 적으세요
cannot_listen = { $address }에서 접속을 받을 수 없습니다: { $cause }

nameless_host = 방장
you_play = { side }으로 둡니다.
yours_to_answer = { $kind ->
    [count] 함께 동의하면 대국이 끝납니다.
    [rematch] 함께 재대국을 고르면 시작합니다.
   *[other] 수락할까요?
    }
other_addresses = 이 컴퓨터는 다른 네트워크에도 연결되어 있습니다. 링크가 열리지 않으면 # 앞부분을 다음 주소로 바꿔 보세요: { $urls }
reach_this_computer = 이 링크는 이 컴퓨터에서만 열립니다. 다른 기기에서 쓰려면 네트워크에 연결한 뒤 --listen 0.0.0.0 옵션을 붙여 대국을 이어 두세요.
proposes_resume = { side }이 계가를 그만두고 계속 두자고 합니다
proposes_undo_with_reply = { side }이 자기 수와 그 응수, 두 수를 무르자고 합니다
you_propose = { $kind ->
    [count] 계가에 동의했습니다
    [rematch] 재대국을 신청했습니다
    [pause] 시계를 멈추자고 요청했습니다
    [draw] 승패 없이 끝내자고 제안했습니다
    [resume] 계속 두자고 요청했습니다
    [proof] 증명을 그만두자고 요청했습니다
    [undo-two] 내 수와 그 응수, 두 수를 무르자고 요청했습니다
   *[undo] 무르기를 요청했습니다
    }
proposes_dropping_proof = { side }이 증명을 그만두고 계가로 돌아가자고 합니다
offer_withdraw = 취소
