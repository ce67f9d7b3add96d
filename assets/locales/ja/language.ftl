### Model-translated from English. Corrections from players are welcome.

language_name = 日本語
language_decimal_mark = .
