### About the language itself. `docs/dev/translating.md` says how to add one.

language_name = English
language_decimal_mark = .
