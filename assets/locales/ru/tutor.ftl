### Что учитель говорит в любом уроке, а тренер — в любой партии.

flaw_in_step = задача { $step }: { $cause }
flaw_in_problem = задача { $step }, «{ $title }»: { $cause }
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
refuted_capture = { side } отвечают в { $point }, и { $stones ->
    [1] отмеченный камень
   *[other] отмеченные камни
    } уже не поймать.
refuted_save = { side } играют в { $point }, и { $stones ->
    [1] ваш отмеченный камень гибнет
   *[other] ваши отмеченные камни гибнут
    }.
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
hint_neutral = Этот ход занимает ничейный пункт и приносит очко.

coach_early_pass = Пасовать рано
coach_early_pass_reason = Большая часть доски ещё никому не принадлежит, поэтому почти любой ход что-нибудь принесёт.
hint_saves = Этот ход спасает { $stones } { $stones ->
    [one] камень
    [few] камня
    [many] камней
   *[other] камня
    }: иначе { $color ->
    [black] чёрные
   *[white] белые
    } могли бы их забрать.
hint_traps = Этот ход ловит { $stones } { $stones ->
    [one] камень
    [few] камня
    [many] камней
   *[other] камня
    }: иначе они бы выжили.
hint_worth = { $points ->
    [0] Он даёт совсем немного, но лучше ничего нет.
    [one] По сравнению с пасом он даёт примерно { $points } очко.
    [few] По сравнению с пасом он даёт примерно { $points } очка.
   *[other] По сравнению с пасом он даёт примерно { $points } очков.
    }
hint_did_best = Этот ход оказался лучшим, когда компьютер просчитал варианты.
coach_first_line = На край ходить ещё рано
coach_first_line_reason = Камень на первой линии ничего не окружает, и его легко захватить. Начинайте с третьей или четвёртой линии.

## A teacher’s problems

flaw_no_answer = в нём нет ходов, которые могли бы быть ответом
flaw_illegal_move = в варианте есть ход { $play }: пункт занят или у камня не остаётся дыханий
flaw_illegal_answer = в ответе есть ход { $play } на занятый пункт или без дыханий, поэтому решить её нельзя
flaw_unmarked = ни один вариант не отмечен как верный, поэтому ответом считается первый
flaw_wrong_color = ходят { $color ->
    [black] чёрные
   *[white] белые
    }, но вариант начинается ходом другого цвета
exercise_unjudged = В файле этой задачи нет ответа, поэтому оценить ход нельзя.

## What teachers write in their files, parted by commas. A verdict of right is a whole clause, and one of wrong is how a clause starts.

words_for_right = правильно, верно, правильный ответ, верный ответ, правильный ход, верный ход, решение, верное решение, правильное решение, решено, задача решена, успех, молодец, отлично, тоже верно, тоже правильно
words_for_wrong = неверн, неправильн, не верн, не правильн, ошибка, неудач, попробуйте ещё
words_for_also_right = тоже верно, тоже правильно, также верно, также правильно
words_for_right_line = решение, верное решение, правильное решение
words_for_failing = { $color ->
    [black] неудача чёрных, у чёрных не получается, у чёрных не получилось
   *[white] неудача белых, у белых не получается, у белых не получилось
    }
words_for_turn = { $color ->
    [black] ход чёрных, чёрные начинают
   *[white] ход белых, белые начинают
    }

## Practice

heading_practice = Задача { $step } · { $minutes ->
    [0] время вышло
   *[other] осталось { $minutes } мин
    }
heading_ranked_problem = Задача { $step } из { $steps } · около { $rank }
exercise_a_pass = пас
exercise_loses = Этот ход теряет примерно { $loss } { $loss ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
    }.
exercise_loses_to = Этот ход теряет примерно { $loss } { $loss ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
    }: { $color ->
    [black] чёрные
   *[white] белые
    } отвечают в { $reply }.
exercise_own = Ваш ход { $number } — { $played } — потерял примерно { $loss } { $loss ->
    [one] очко
    [few] очка
    [many] очков
   *[other] очка
    }. Найдите ход почти без потерь.
exercise_own_reply = Ваш ход { $played } позволял сопернику сыграть { $reply }.
exercise_good_enough = { $count ->
    [1] Это лучший ход, остальные заметно хуже.
   *[other] Это хороший ход. Вот все хорошие, начиная с лучшего: { $moves }.
    }

## Guess the move

heading_guess = Ход { $number } из { $last }
guess_task = Ходят { $color ->
    [black] чёрные
   *[white] белые
    }. Куда пошли бы вы? Каждая догадка оценивается по тому, сколько очков она теряет.
guess_weighing = Оцениваем ваш ход…
guess_same = { $guess }, как в партии. Потеряно очков: { $loss }.
guess_other = Ваш ход, { $guess }, теряет { $own }. В партии было { $played }: этот ход теряет { $theirs }.
guess_best = Компьютер предпочитает { $best }.
guess_failed = Не удалось оценить ваш ход: { $cause }
guess_over = Это был последний камень партии.
guess_score = Угадано: { $matches } из { $count }. Потери за ход: ваши догадки — { $own }, ходы партии — { $theirs }.
flaw_stones_after_move = камни расставляются после одного из ходов ответа, поэтому в начальной позиции их нет
flaw_in_others = { $first }. Такая же ошибка есть ещё в { $count } { $count ->
    [one] задаче
   *[other] задачах
    }: { $numbers }
exercise_not_among_best = Этот ход здесь не из лучших.
why_atari = { $stones ->
    [1] Камень на { $place } остался в атари, хотя его можно было спасти.
   *[other] Камни у { $place } ({ $stones }) остались в атари, хотя их можно было спасти.
    }
why_cut = { $stones ->
    [1] Теперь камень на { $place } можно отрезать.
   *[other] Теперь камни у { $place } ({ $stones }) можно отрезать.
    }
why_died = { $stones ->
    [1] Теперь камень на { $place } погибает, хотя его можно было спасти.
   *[other] Теперь камни у { $place } ({ $stones }) погибают, хотя их можно было спасти.
    }
why_weakened = { $stones ->
    [1] Камню на { $place } нужна была помощь, и теперь он в куда большей опасности.
   *[other] Камням у { $place } ({ $stones }) нужна была помощь, и теперь они в куда большей опасности.
    }
why_capture = { $stones ->
    [1] Упущен захват камня на { $place }.
   *[other] Упущен захват камней у { $place } ({ $stones }).
    }
why_kill = { $stones ->
    [1] Камень на { $place } можно было поймать, а теперь он выживет.
   *[other] Камни у { $place } ({ $stones }) можно было убить, а теперь они выживут.
    }
why_attack = { $stones ->
    [1] Упущена атака на камень на { $place }: теперь ему куда спокойнее.
   *[other] Упущена атака на камни у { $place } ({ $stones }): теперь им куда спокойнее.
    }
why_ran = { $stones ->
    [1] Камень на { $place } не спасти, и новые ходы только увеличивают потерю.
   *[other] Камни у { $place } ({ $stones }) не спасти, и новые ходы только увеличивают потерю.
    }
why_small = Это мелкий ход: около { $place } решалось куда больше.
why_area = Он отдаёт часть области около { $place }.
why_thrown = Камню на { $place } там не выжить, так что ход потрачен зря.
why_key = Ключевой пункт { $place } нужен обоим, и теперь соперник успевает туда первым.
why_needless = Он защищает место, которому и так ничто не грозило.
why_idle = Он почти ничего не даёт: вокруг него всё выходит примерно так же и без него.
hint_key = Он занимает ключевой пункт, который нужен и сопернику.
hint_gains = Этот ход выигрывает место около { $place }.
hint_connects = Этот ход не даёт отрезать отмеченные камни.
hint_strengthens = Этот ход заметно укрепляет отмеченные камни.
hint_attacks = Этот ход ставит отмеченные камни под серьёзную угрозу.
exercise_own_because = Вы сыграли { $played }. { $reason }
kind_atari = Камни оставлены в атари
kind_cut = Пропущено разрезание
kind_died = Свои камни погибли
kind_weakened = Слабые камни без помощи
kind_capture = Упущено взятие
kind_kill = Упущено убийство группы
kind_attack = Упущена атака
kind_ran = Бегство мёртвых камней
kind_small = Мелкие ходы
kind_area = Отдана территория
kind_thrown = Камни, брошенные зря
kind_key = Упущены ключевые пункты
kind_needless = Лишняя защита
kind_idle = Пустые ходы
kind_other = Прочие ошибки
exercise_own_dated = Это ваша партия от { $date }.
exercise_own_undated = Это ваша партия.
