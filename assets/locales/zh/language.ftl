### Model-translated from English. Corrections from players are welcome.

language_name = 中文
language_decimal_mark = .
