<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yatzy">
    <comment>Yatzy game</comment>
    <comment xml:lang="de">Yatzy-Partie</comment>
    <comment xml:lang="da">Yatzy-spil</comment>
    <comment xml:lang="sv">Yatzy-parti</comment>
    <comment xml:lang="nb">Yatzy-spill</comment>
    <comment xml:lang="fi">Yatzy-peli</comment>
    <comment xml:lang="nl">Yatzy-spel</comment>
    <comment xml:lang="fr">Partie de Yatzy</comment>
    <sub-class-of type="text/plain"/>
    <icon name="arpa.home.yatzy"/>
    <glob pattern="*.yatzy"/>
  </mime-type>
</mime-info>
