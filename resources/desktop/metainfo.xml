<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>arpa.home.yatzy</id>
  <name>Yatzy</name>
  <summary>Play dice with friends or against the computer</summary>
  <summary xml:lang="de">Mit Freunden oder gegen den Computer würfeln</summary>
  <summary xml:lang="da">Spil terninger med venner eller mod computeren</summary>
  <summary xml:lang="sv">Spela tärning med vänner eller mot datorn</summary>
  <summary xml:lang="nb">Spill terning med venner eller mot datamaskinen</summary>
  <summary xml:lang="fi">Pelaa noppaa ystävien kanssa tai tietokonetta vastaan</summary>
  <summary xml:lang="nl">Dobbel met vrienden of tegen de computer</summary>
  <summary xml:lang="fr">Jouez aux dés entre amis ou contre l’ordinateur</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Throw the dice up to three times, hold the good ones and fill the score sheet. Play alone, with friends at one screen or against the computer, under German, Danish or Scandinavian rules.</p>
    <p xml:lang="de">Würfle bis zu dreimal, halte die guten Würfel und fülle den Spielblock. Spiele allein, mit Freunden an einem Bildschirm oder gegen den Computer, nach deutschen, dänischen oder skandinavischen Regeln.</p>
    <p xml:lang="da">Slå med terningerne op til tre gange, hold de gode, og udfyld blokken. Spil alene, med venner ved samme skærm eller mod computeren efter tyske, danske eller skandinaviske regler.</p>
    <p xml:lang="sv">Slå tärningarna upp till tre gånger, spara de bra och fyll i protokollet. Spela ensam, med vänner vid samma skärm eller mot datorn, med tyska, danska eller skandinaviska regler.</p>
    <p xml:lang="nb">Kast terningene opptil tre ganger, spar på de gode og fyll ut blokken. Spill alene, med venner ved samme skjerm eller mot datamaskinen, etter tyske, danske eller skandinaviske regler.</p>
    <p xml:lang="fi">Heitä noppia enintään kolme kertaa, pidä hyvät ja täytä pöytäkirja. Pelaa yksin, ystävien kanssa samalla ruudulla tai tietokonetta vastaan saksalaisilla, tanskalaisilla tai pohjoismaisilla säännöillä.</p>
    <p xml:lang="nl">Gooi hoogstens drie keer, houd de goede stenen vast en vul het scoreblad in. Speel alleen, met vrienden achter één scherm of tegen de computer, volgens Duitse, Deense of Scandinavische regels.</p>
    <p xml:lang="fr">Lancez les dés jusqu’à trois fois, gardez les bons et remplissez la feuille de score. Jouez seul, entre amis devant un même écran ou contre l’ordinateur, selon les règles allemandes, danoises ou scandinaves.</p>
  </description>
  <!-- AppStream asks for a page. A release puts its repository's here; until then, the game's. -->
  <url type="homepage">https://en.wikipedia.org/wiki/Yatzy</url>
  <launchable type="desktop-id">arpa.home.yatzy.desktop</launchable>
  <provides>
    <binary>yatzy</binary>
    <mediatype>application/x-yatzy</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
