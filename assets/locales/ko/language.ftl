### Model-translated from English. Corrections from players are welcome.

language_name = 한국어
language_decimal_mark = .
