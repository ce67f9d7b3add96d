<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is in the shared database already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-weiqi">
    <comment>Weiqi recording</comment>
    <comment xml:lang="ru">Запись партии Weiqi</comment>
    <icon name="weiqi"/>
    <magic><match type="string" offset="0" value="\x89WEIQI\r\n"/></magic>
    <glob pattern="*.weiqi"/>
  </mime-type>
  <mime-type type="application/x-go-gib">
    <comment>Go game from Tygem</comment>
    <comment xml:lang="ru">Партия го с сервера Tygem</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.gib"/>
  </mime-type>
  <mime-type type="application/x-go-ngf">
    <comment>Go game from WBaduk</comment>
    <comment xml:lang="ru">Партия го с сервера WBaduk</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ngf"/>
  </mime-type>
  <mime-type type="application/x-go-ugf">
    <comment>Go game from Pandanet</comment>
    <comment xml:lang="ru">Партия го с сервера Pandanet</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ugf"/>
    <glob pattern="*.ugi"/>
  </mime-type>
</mime-info>
