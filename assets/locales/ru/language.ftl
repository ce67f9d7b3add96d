### О самом языке.

language_name = Русский
language_decimal_mark = ,
