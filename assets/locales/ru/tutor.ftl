### Что учитель говорит в любом уроке, а тренер — в любой партии.

flaw_in_step = шаг { $step }: { $cause }
flaw_no_answer = в нём нет ходов, а значит, нет и ответа
flaw_illegal_move = в ответе есть ход { $play } — в занятый пункт или без единого дыхания
flaw_bad_property = свойство { $property } здесь не имеет смысла
flaw_no_target = задана цель (XG), но ни один камень нужного цвета не отмечен треугольником

heading_lesson = Урок { $lesson } из { $lessons } · шаг { $step } из { $steps }
heading_further = Урок { $lesson } · шаг { $step } из { $steps }
heading_problem = Задача { $step } из { $steps }
heading_comeback = Повторение: здесь была ошибка
exercise_to_play = { turn_of }
exercise_right = Задача решена.
exercise_go_on = Пока всё верно. Продолжайте.
exercise_left = Верно. Осталось найти: { $left }.
exercise_not_there = Не этот пункт. Посмотрите ещё раз.
exercise_fails = Вот к чему приводит этот ход.
exercise_not_in_tree = Этого хода нет среди ответов задачи.
exercise_hint = Посмотрите на { $point }.
exercise_hint_pass = Полезных ходов не осталось: спасуйте.
refuted_capture = { side } отвечают в { $point }, и отмеченные камни уже не поймать.
refuted_save = { side } играют в { $point }, и ваши отмеченные камни гибнут.
refuted_kill = { side } играют в { $point }, и теперь группа живёт, что бы вы ни делали.
refuted_live = { side } играют в { $point }. Двух глаз уже не построить, и ваша группа мертва.

coach_atari = { $stones ->
    [1] Ваш камень в атари
    [one] В атари ваша группа из { $stones } камня
   *[other] В атари ваша группа из { $stones } камней
    }
coach_atari_reason = Последнее дыхание — { $points }. Если { $color ->
    [black] чёрные
   *[white] белые
    } сыграют туда, { $stones ->
    [1] камень
   *[other] группу
    } снимут с доски.
coach_capture_instead = Вы можете захватить первыми — ходом { $point }.
coach_no_escape = Бегство только увеличит потерю.
coach_self_atari = Ход { $point } оставил { $stones ->
    [1] ваш камень
   *[other] вашу группу
    } в атари
coach_self_atari_reason = Осталось одно дыхание — { $points }. { side } могут сыграть туда и снять { $stones } { $stones ->
    [one] камень
    [few] камня
   *[many] камней
    }.
coach_filled_eye = Ходом { $points } вы заполнили свой глаз
coach_filled_eye_reason = Этот пункт и так был вашим. Глаза дают группе жизнь, поэтому их не заполняют.
coach_ladder = Это лестница
coach_chased = Этим камням не уйти
coach_chased_reason = { side } могут на каждый шаг отвечать атари, пока не захватят всю группу. Каждый добавленный камень тоже погибнет.
coach_open_border = Вы спасовали, не закрыв границу
coach_open_border_reason = К области около { $points } есть проход у обеих сторон, поэтому она не досталась бы никому.
coach_neutral_left = Вы спасовали, хотя очки ещё оставались
coach_neutral_reason = { unfilled }
coach_many_neutral = { many_unfilled }
hint_at = Подсказка: сыграйте в { $points }
hint_pass = Подсказка: спасуйте
hint_pass_reason = Компьютер не находит ни одного полезного хода.
hint_captures = Этот ход захватывает { $stones } { $stones ->
    [one] камень
    [few] камня
   *[many] камней
    }.
hint_saves = Этот ход спасает от захвата { $stones } { $stones ->
    [one] камень
    [few] камня
   *[many] камней
    }.
hint_traps = Этот ход ловит { $stones } { $stones ->
    [one] камень
    [few] камня
   *[many] камней
    }: убежать не получится.
hint_closes = Этот ход закрывает границу и окружает ещё { $points } { $points ->
    [one] пункт
    [few] пункта
   *[many] пунктов
    }.
hint_connects = Этот ход соединяет ваши камни в одну группу.
hint_atari = Этот ход ставит в атари { $stones } { $stones ->
    [one] камень
    [few] камня
   *[many] камней
    }.
hint_neutral = Этот ход занимает ничейный пункт и приносит очко.
hint_liberties = Этот ход укрепляет группу, у которой мало дыханий: их станет { $liberties }.
hint_open_ground = Этот ход намечает территорию на свободной части доски.
hint_did_best = Компьютер много раз доиграл эту позицию, и этот ход оказался лучшим.
challenge = Уровень { $level }, { $stones ->
    [0] без форы
    [few] фора { $stones } камня
   *[many] фора { $stones } камней
    }

coach_early_pass = Пасовать рано
coach_early_pass_reason = Большая часть доски ещё никому не принадлежит, поэтому почти любой ход что-нибудь принесёт.
hint_presses = Этот ход преграждает путь отмеченным камням; дыханий у них останется { $liberties }.
hint_extends = Этот ход развивает вашу позицию: рядом есть свои камни.
