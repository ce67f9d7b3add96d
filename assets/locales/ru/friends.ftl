### What every front end says about a game between people who sit apart.

## The invitation

next_game_with_friend = { side } против друга, которому вы отправите ссылку
invitation_title = Пригласите друга
link_to_play = Играть { $color ->
    [black] чёрными
   *[white] белыми
    }
link_to_watch = Смотреть
reach_local_network = Пока эта партия не закрыта, Weiqi доступна в вашей локальной сети через порт { $port }. Другу нужны ссылка, браузер и тот же Wi-Fi.
reach_proxy = Пока эта партия не закрыта, ссылки ведут через ваш прокси или туннель.
links_changed = Ссылки больше не используют порт { $port }: отправьте новые.
waiting_for = Ждём, когда подключатся { $color ->
    [black] чёрные
   *[white] белые
    }
clocks_wait = Часы пойдут, когда оба игрока будут на месте.
presence_awaited = Ещё не в игре
presence_here = В сети
presence_away = Не в сети
leave_friend_question = Оставить партию с другом?
leave_friend_warning = Ссылки перестанут работать, пока вы не продолжите её из списка партий.

## What needs both players

proposes_undo = { side } просят вернуть ход
proposes_pause = { side } просят остановить часы
proposes_draw = { side } предлагают закончить партию без победителя
proposes_count = { side } приняли подсчёт
proposes_rematch = { side } предлагают реванш
may_agree = { side } могут согласиться или отказать.
count_needs_both = Партия закончится, когда его примут и { $color ->
    [black] чёрные
   *[white] белые
    }.
rematch_needs_both = Он начнётся, когда его выберут и { $color ->
    [black] чёрные
   *[white] белые
    }.
declines = { side } отказываются
count_changed = Отметки мёртвых камней изменились
count_changed_advice = Новый подсчёт должны принять оба игрока.
offer_agree = Согласиться
offer_decline = Отказать

## Refusals

nothing_proposed = Сейчас не на что отвечать
not_over = Партия не окончена
not_a_player = Это могут только игроки
outdated = Позиция изменилась
outdated_advice = Посмотрите на доску ещё раз и выберите заново.
no_aids_yet = Подсказки, анализ и оценка владений выключены до конца партии с другом
nobody_to_tell = Чат есть только у игроков в партии с другом
cannot_invite = Эта программа не умеет приглашать друзей
port_in_use = Порт { $port } занят. Закройте программу, которая его держит (возможно, это другая Weiqi), или выберите другой через --port (0 — любой свободный)
port_forbidden = Этому пользователю нельзя открыть порт { $port }. Выберите порт выше 1023 через --port
address_not_ours = { $address } — не адрес этого компьютера. Укажите в --listen один из его адресов или 0.0.0.0, чтобы слушать все
cannot_listen = Не удаётся слушать { $address }: { $cause }

## To one player

nameless_host = Хозяин
you_play = Вы играете { $color ->
    [black] чёрными
   *[white] белыми
    }.
yours_to_answer = { $kind ->
    [count] Партия закончится, когда его примете и вы.
    [rematch] Он начнётся, когда вы тоже выберете «Реванш».
   *[other] Вы согласны?
    }
other_addresses = Этот компьютер подключён и к другим сетям. Если ссылка не открывается, замените её часть до # на такую: { $urls }
reach_this_computer = Эти ссылки работают только на этом компьютере. Для другого устройства подключитесь к сети и продолжите партию с --listen 0.0.0.0.
proposes_resume = { side } просят прервать подсчёт и доиграть
proposes_undo_with_reply = { side } просят вернуть два хода: свой и ответ на него
you_propose = { $kind ->
    [count] Вы приняли подсчёт
    [rematch] Вы предложили реванш
    [pause] Вы попросили остановить часы
    [draw] Вы предложили закончить партию без победителя
    [resume] Вы попросили доиграть
    [proof] Вы попросили отменить доказательство
    [undo-two] Вы попросили вернуть два хода: свой и ответ на него
   *[undo] Вы попросили вернуть свой ход
    }
proposes_dropping_proof = { side } просят отменить доказательство и вернуться к подсчёту
offer_withdraw = Отозвать
