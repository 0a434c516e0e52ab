<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name></name>
    <message>
        <source>Guest</source>
        <translation>Vieras</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Vastustaja</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Vapaa ohjelmisto, MIT-lisenssi. Käytössä ovat Qt {version} (LGPL) ja NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation>Noppapeli 1–8 pelaajalle. Ei verkkoa, ei tilejä, ei seurantaa.</translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation>Pelisi ovat tallessa täällä:</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Heitä nopat</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Välilyönti</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Lukitse tai vapauta noppa</translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation>Käytä säästöheitto</translation>
    </message>
    <message>
        <source>Go from field to field</source>
        <translation>Siirry kohdasta toiseen</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>Merkitse pisteet</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Poista…</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>&amp;Avaa peli…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Tallenna peli tiedostoon…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>&amp;Vie historia CSV-tiedostoon…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>T&amp;ulosta tai tallenna PDF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Lopeta</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Uusi peli</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanssi</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Peru</translation>
    </message>
    <message>
        <source>&amp;Change what a field pays…</source>
        <translation>Muuta ko&amp;hdan pisteitä…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Vihje</translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation>Tuuria vai ta&amp;itoa?</translation>
    </message>
    <message>
        <source>&amp;Our table</source>
        <translation>&amp;Meidän pöytä</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>&amp;Kaikki pelit</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Opi</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>&amp;Analyysilauta</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Va&amp;rmuuskopioi…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Palauta…</translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation>Näytä &amp;Yatzy sovellusvalikossa</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Peliohjeet</translation>
    </message>
    <message>
        <source>&amp;About Yatzy</source>
        <translation>&amp;Tietoja Yatzysta</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Tarkemmat tiedot ovat tässä tiedostossa:</translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation>Tähänastiset siirtosi ovat tallessa.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Jokin meni vikaan</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzy-pelit</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Palauta varmuuskopio</translation>
    </message>
    <message>
        <source>Yatzy has made these backups by itself.</source>
        <translation>Yatzy on tehnyt nämä varmuuskopiot itse.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Valitse tiedosto…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>Nämä ovat kaksi eri pelaajaa, ellet rastita ruutua:</translation>
    </message>
    <message>
        <source>{one} and {other} are one person</source>
        <translation>{one} ja {other} ovat sama henkilö</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Palauta</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Palautetaanko tämä varmuuskopio?</translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation>Tiedostoja ei avattu</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>Avataan tiedostoja…</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Viedään historiaa…</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-tiedostot</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Luetaan varmuuskopiota…</translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation>
            <numerusform>Varmuuskopio tallennettiin. Siinä on %n peli.</numerusform>
            <numerusform>Varmuuskopio tallennettiin. Siinä on %n peliä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Varmuuskopioidaan…</translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation>Yatzyn varmuuskopiot</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Mitään ei palautettu</translation>
    </message>
    <message>
        <source>The file that it replaces has something that is no longer here. It is kept as {name}.</source>
        <translation>Korvattavassa tiedostossa on jotakin, mitä täällä ei enää ole. Se säilytetään nimellä {name}.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Palautetaan…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Tätä tiedostoa ei voi avata</translation>
    </message>
    <message>
        <source>Yatzy games and sheets</source>
        <translation>Yatzy-pelit ja -pöytäkirjat</translation>
    </message>
    <message>
        <source>Yatzy sheets</source>
        <translation>Yatzy-pöytäkirjat</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>%n tiedosto ei aukea</numerusform>
            <numerusform>%n tiedostoa ei aukea</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Varmuuskopio palautettiin.</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-tiedostot</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Tiedostoa ei tallennettu</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Tallennettu nimellä {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Kaikki tiedostot</translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation>Tiedosto nimeltä {name} on jo olemassa.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Korvataanko tiedosto?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Korvaa</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n peli jäi tallentamatta.</numerusform>
            <numerusform>%n peliä jäi tallentamatta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Suljetaanko tallentamatta?</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Tallenna tiedostoon…</translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n sheet(s) could not be saved.</source>
        <translation>
            <numerusform>Muutokset %n pöytäkirjaan jäivät tallentamatta.</numerusform>
            <numerusform>Muutokset %n pöytäkirjaan jäivät tallentamatta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) in practice could not be saved.</source>
        <translation>
            <numerusform>%n harjoitusvastaus jäi tallentamatta.</numerusform>
            <numerusform>%n harjoitusvastausta jäi tallentamatta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Sulje silti</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Palauta varmuuskopio</translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation>Suljetaanko ilman aiempia pelejä?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tiedosto</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Peli</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Asetukset</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ohje</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>P&amp;elaajat</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Järjestelmän mukaan</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Vaalea</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tumma</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Hidas</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Tavallinen</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Nopea</translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation>Huomauta, kun menetys on yli {points}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Kieli</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Teema</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>T&amp;ekstin koko</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Vähennä &amp;liikettä</translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation>Näytä nopat &amp;järjestyksessä</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>&amp;Mykistä äänet</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Ää&amp;nenvoimakkuus</translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation>Tietokoneen n&amp;opeus</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Välitön</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Valmentaja</translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation>&amp;Kysy ennen siirron tekemistä</translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation>Näytä voittom&amp;ahdollisuudet</translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation>Yatzy poistettiin sovellusvalikosta.</translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation>Yatzy on nyt sovellusvalikossa.</translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation>Sovellusvalikkoa ei voitu muuttaa</translation>
    </message>
    <message>
        <source>The board counts as a hint</source>
        <translation>Lauta lasketaan vihjeeksi</translation>
    </message>
    <message>
        <source>Open the board</source>
        <translation>Avaa lauta</translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation>Se on poistettu toisessa ikkunassa, tai sitä ei voi lukea. Muut pelit ovat tallessa.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Tätä peliä ei voi avata</translation>
    </message>
    <message>
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Pelit eivät tallennu. {reason} Voit silti jatkaa peliä.</translation>
    </message>
    <message>
        <source>An earlier backup has something that is no longer here, so it is kept.</source>
        <translation>Aiemmassa varmuuskopiossa on jotakin, mitä täällä ei enää ole, joten se säilytetään.</translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation>Tämä peli jatkui toisessa ikkunassa eri tavalla. Sinun pelisi on nyt kopio.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Edellinen kuukausi</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Seuraava kuukausi</translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation>Kaikki saavat samana päivänä samat nopat, ja ensimmäinen yritys lasketaan.</translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation>Kukaan ei ole pelannut tämän päivän peliä.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Parhaat siirrot</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Hukattu</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalenteri</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopioi tulos</translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation>Muutama rivi viestiin liitettäväksi. Ne eivät paljasta noppia.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopioitu</translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation>Taituri pelaa samoilla nopilla…</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Sulje valmentaja</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Vihje</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Mietin vielä</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Pelaa silti</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Paras</translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Jos {name} katsoo vihjeen, päivän peli merkitään avustetuksi.</translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation>Jos {name} katsoo vihjeen, tulos ei pääse ennätyslistalle.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Näytä vihje</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Ei kiitos</translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Jos {name} käyttää valmentajaa, päivän peli merkitään avustetuksi.</translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation>Jos {name} käyttää valmentajaa, tulos ei pääse ennätyslistalle.</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Valmenna minua</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Ei tässä pelissä</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Miksi?</translation>
    </message>
    <message>
        <source>The hint is being worked out…</source>
        <translation>Vihjettä lasketaan…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Vihjettä ei ole.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready.</source>
        <translation>Vuoro päättyi ennen kuin vihje oli valmis.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Arvio</translation>
    </message>
    <message>
        <source>Make the same move again to play it.</source>
        <translation>Vahvista siirto tekemällä se uudelleen.</translation>
    </message>
    <message>
        <source>Press {key} again to see it.</source>
        <translation>Näet sen painamalla uudelleen {key}.</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Jos jatkat pelaamista, vastaus on kyllä.</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Merkitse</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Viivaa yli</translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation>Älä kysy uudelleen</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Apuri</translation>
    </message>
    <message>
        <source>Dice bar</source>
        <translation>Noppapalkki</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Heitä</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Noppa {number}: {face}, lukittu</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Noppa {number}: {face}</translation>
    </message>
    <message>
        <source>not thrown</source>
        <translation>ei heitetty</translation>
    </message>
    <message>
        <source>Hold die {number}</source>
        <translation>Lukitse noppa {number}</translation>
    </message>
    <message>
        <source>Hold (key {number})</source>
        <translation>Lukitse (näppäin {number})</translation>
    </message>
    <message>
        <source>The hint is to hold this die.</source>
        <translation>Vihje neuvoo lukitsemaan tämän nopan.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mykistä</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Laita äänet päälle</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Laita äänet pois</translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation>Nopat pöydällä</translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation>Esim. {dice}</translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation>Monesko heitto tämä oli?</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Tyhjennä nopat</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Lisää pelaaja…</translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation>Säästöheittoja tämän vuoron jälkeen: {count}</translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation>”{found}” ei ole silmäluku. Käytä lukuja 1–6.</translation>
    </message>
    <message>
        <source>Too few dice: {found} instead of {count}.</source>
        <translation>Liian vähän noppia: {found}, pitää olla {count}.</translation>
    </message>
    <message>
        <source>Too many dice: {found} instead of {count}.</source>
        <translation>Liikaa noppia: {found}, pitää olla {count}.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Nopat</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>which one</comment>
        <translation>Heitto</translation>
    </message>
    <message>
        <source>Yatzy scored</source>
        <translation>Yatzy saatu</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Tyhjennä</translation>
    </message>
    <message>
        <source>The board takes one column.</source>
        <translation>Laudalla on vain yksi sarake.</translation>
    </message>
    <message>
        <source>A sum with “?” is a guess. Type the real one.</source>
        <translation>Summa, jossa on ”?”, on arvaus. Kirjoita oikea.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Ei vastustajaa</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Lisää vastustaja</translation>
    </message>
    <message>
        <source>Add a {face}</source>
        <translation>Lisää {face}</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Takaisin peliin</translation>
    </message>
    <message>
        <source>&amp;Portrait and colour…</source>
        <translation>&amp;Kuva ja väri…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Vaihda nimi…</translation>
    </message>
    <message>
        <source>&amp;Helper</source>
        <translation>&amp;Apuri</translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation>Korjaa &amp;säästöheitot…</translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation>&amp;Poistu pelistä…</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Jatka peliä</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Lisää pelaaja…</translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation>Nimessä saa olla enintään {count} merkkiä.</translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation>Jollakulla tässä pelissä on jo sama nimi.</translation>
    </message>
    <message>
        <source>What should {name} be called in this game?</source>
        <translation>Millä nimellä {name} pelaa tässä pelissä?</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Vaihda pelaajan nimi</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Vaihda nimi</translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation>Kuka tulee mukaan? Hän pelaa vuoroja peräkkäin, kunnes saa muut kiinni.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lisää pelaaja</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, unless they come back and catch up.</source>
        <translation>Muut jatkavat. {name} jää ilman sijoitusta, ellei palaa pelaamaan puuttuvia vuoroja.</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, and cannot come back to this game.</source>
        <translation>Muut jatkavat. {name} jää ilman sijoitusta eikä voi palata tähän peliin.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Poistutko pelistä?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Poistu</translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation>Montako heittoa {name} on säästänyt?</translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation>Säästöheitot</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Korjaa</translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation>Peruminen ei ole käytössä</translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation>Päivän pelissä jokainen merkintä pysyy.</translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation>Tässä pöydässä merkintä pysyy. Voit sallia perumisen: silloin merkinnän voi perua ennen seuraavaa heittoa.</translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation>Salli ja peru</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Salli</translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation>{place}.</translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation>Keskiarvosi</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Ennätyksesi</translation>
    </message>
    <message>
        <source>No. {place}: {name}, {points}</source>
        <translation>Sija {place}: {name}, {points}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanssi</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Uusi peli</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Seuraava peli</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Tuuria vai taitoa?</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation>{name} (poistui)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Peru</translation>
    </message>
    <message>
        <source>Hold these</source>
        <translation>Lukitse nämä</translation>
    </message>
    <message>
        <source>Show the best move ({key}). You then stay out of the high scores for this game.</source>
        <translation>Näytä paras siirto ({key}). Tämän pelin tuloksesi ei silloin pääse ennätyslistalle.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Peliohjeet</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Etusivu</translation>
    </message>
    <message>
        <source>Release all</source>
        <translation>Vapauta kaikki</translation>
    </message>
    <message>
        <source>Throw {number}</source>
        <translation>Heitto {number}</translation>
    </message>
    <message>
        <source>One more of the saved throws</source>
        <translation>Vielä yksi säästöheitto</translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation>Säästöheittoja käytetty: {count}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Peli päättyi</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Valitse kohta</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Heitä nopat</translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation>
            <numerusform>%n säästöheitto</numerusform>
            <numerusform>%n säästöheittoa</numerusform>
        </translation>
    </message>
    <message>
        <source>Change what this field pays…</source>
        <translation>Muuta tämän kohdan pisteitä…</translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>Tässä pöydässä kohdat täytetään ylhäältä alas.</translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation>Kirjoita tai valitse pisteet</translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation>Lisä-Yatzyna, {points} lisäpistettä:</translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation>Pyyhi merkintä</translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation>Käytä noppia {dice}: {points}</translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation>Heittoja käytetty</translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation>Se ei käy tähän. Kohtaan {field} käy {values}.</translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation>Kirjoita ensin pisteet. Kohtaan {field} käy {values}.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}–{last}</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Voittomahdollisuudet</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation>
            <numerusform>ja %n muu</numerusform>
            <numerusform>ja %n muuta</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Pelit</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Pelatut pelit</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Keskeneräiset pelit</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jatka peliä</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyysi</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Vie CSV-tiedostoon…</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Yhtään peliä ei ole vielä pelattu loppuun.</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Yhtään peliä ei ole kesken.</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Näytä pöytäkirja</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>It leaves the standings, the records and all figures for good.</source>
        <translation>Se poistuu pysyvästi sarjataulukosta, ennätyksistä ja kaikista luvuista.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Poistetaanko tämä peli?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>Peliä ei poistettu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Vuoro</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Yläosa</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Alaosa</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Pelinäkymä</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Oikeilla nopilla</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Tietokone</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Näin kehityt</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Näppäimet</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Heitä {dice} noppaa ja kerää pöytäkirjan yhdistelmiä. Kierroksia on {rounds}, ja jokaisella täytetään yksi kohta. Kun kaikki on täytetty, suurin summa voittaa. Tasapisteillä tulee tasapeli.</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}.</source>
        <translation>Kun näiden kuuden kohdan summa on vähintään {threshold}, saat {bonus} pisteen bonuksen.</translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation>Summalla {threshold} bonus on jo {bonus}.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Kotisäännöt</translation>
    </message>
    <message>
        <source>Several columns</source>
        <translation>Useita sarakkeita</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>Kolme väriä</translation>
    </message>
    <message>
        <source>This sheet has none.</source>
        <translation>Tässä pöytäkirjassa sitä ei ole.</translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation>Lisä-Yatzyt</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Reilu peli</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Saat heittää enintään kolme kertaa. Ensin heitetään kaikki nopat. Lukitse sitten haluamasi nopat ja heitä loput. Lukitun nopan voi myös vapauttaa.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Minkä tahansa heiton jälkeen voit merkitä nopat vapaaseen kohtaan, ja kolmannen jälkeen se on pakko tehdä. Merkintää ei voi muuttaa.</translation>
    </message>
    <message>
        <source>You have up to {count} throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Saat heittää enintään {count} kertaa. Ensin heitetään kaikki nopat. Lukitse sitten haluamasi nopat ja heitä loput. Lukitun nopan voi myös vapauttaa.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the last you must. An entry stays as it is.</source>
        <translation>Minkä tahansa heiton jälkeen voit merkitä nopat vapaaseen kohtaan, ja viimeisen jälkeen se on pakko tehdä. Merkintää ei voi muuttaa.</translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Saat joka vuorolla kolme heittoa. Ensin heitetään kaikki nopat. Lukitse sitten haluamasi nopat ja heitä loput. Lukitun nopan voi myös vapauttaa.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation>Minkä tahansa heiton jälkeen voit merkitä nopat vapaaseen kohtaan, ja kun säästöheitotkin ovat lopussa, se on pakko tehdä. Merkintää ei voi muuttaa.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>Jos nopat eivät sovi kohtaan, siihen tulee 0: kohta viivataan yli. Jos heitot ovat lopussa eikä mikään sovi, jokin kohta on viivattava yli.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Voit viivata kohdan yli myös vapaaehtoisesti. Se vaatii toisen napsautuksen, joten lipsahdus ei haittaa.</translation>
    </message>
    <message>
        <source>Each player fills {count} columns. The dice of a turn may go into any open field of any of them.</source>
        <translation>Jokainen pelaaja täyttää {count} saraketta. Vuoron nopat saa merkitä minkä tahansa sarakkeen vapaaseen kohtaan.</translation>
    </message>
    <message>
        <source>Each column earns its own bonus.</source>
        <translation>Jokaisella sarakkeella on oma bonuksensa.</translation>
    </message>
    <message>
        <source>Your total is that of all your columns together.</source>
        <translation>Tuloksesi on kaikkien sarakkeidesi summa.</translation>
    </message>
    <message>
        <source>All points of a column count as many times as its multiplier says: {multipliers}.</source>
        <translation>Sarakkeen kaikki pisteet kerrotaan sen kertoimella: {multipliers}.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>Käyttämättömät heitot jäävät säästöön: jos merkitset nopat ensimmäisen heiton jälkeen, säästät kaksi. Ylärajaa ei ole. Voit käyttää niitä myöhemmillä vuoroilla kolmannen heiton jälkeen, yhden kerrallaan.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>Ne näkyvät pelimerkkeinä nimesi alla. Niille on oma painike, joten ylimääräinen Heitä-napsautus ei haittaa. Lopussa jäljelle jääneistä ei saa pisteitä.</translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation>Silmäluvut, joiden summa on 7, ovat samanväriset: 1 ja 6, 2 ja 5, 3 ja 4. Joka värillä on myös omanmuotoiset silmät.</translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation>Näillä säännöillä yhdistelmän ryhmissä saa olla sama silmäluku: neljä samaa käy kahdeksi pariksi ja viisi samaa täyskädeksi.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Tiukka yliviivaus</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>Nollan saa merkitä vain, jos mistään kohdasta ei tulisi pisteitä.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Pakkojärjestys</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>Jos heität Yatzyn, kun Yatzy-kohta on jo täytetty, saat {points} lisäpistettä, ellei kohtaa ole viivattu yli. Pöytäkirjaan tulee siitä ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>Se on joka tapauksessa jokeri. Se on merkittävä yläosaan silmälukunsa kohtaan, jos se on vapaa. Muuten se käy mihin tahansa alaosan vapaaseen kohtaan, ja täyskädestä ja suorista saa täydet pisteet. Jos niitäkään ei ole, yläosasta viivataan yli yksi kohta.</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation>Kirjoita etusivulla pelaajien nimet ja paina nuolta. Jätä nimi tyhjäksi, jos pelaat yksin, tai anna paikka tietokoneelle. Pelaajia voi olla kahdeksan, ja kunkin väri säilyy pelistä toiseen.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Vasemmalla on noppapalkki. Siinä näkyvät vuorossa oleva pelaaja, heitto ja kierros. Lukitse noppa napsauttamalla sitä tai sen viereistä ruutua: ruutuun tulee merkki ja noppa himmenee.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Oikealla on pöytäkirja. Heiton jälkeen jokaisessa vapaassa kohdassa näkyy kehyksessä, mitä siitä saisi, ja napsautus merkitsee pisteet. Alla oleva rivi kertoo, mitä voit tehdä seuraavaksi.</translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation>Napsauta nimeä pöytäkirjan yläreunassa, jos haluat vaihtaa sen tai pelaaja haluaa poistua.</translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>Kaiuttimesta saat äänet pois ja päälle. Äänenvoimakkuus löytyy Asetuksista.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Jokainen siirto tallentuu heti. Voit sulkea ikkunan milloin vain ja jatkaa myöhemmin.</translation>
    </message>
    <message>
        <source>“Change…” on the start page shows every sheet. Click a line to change what it pays, add or remove fields, or give each player several columns.</source>
        <translation>Etusivun ”Vaihda…” näyttää kaikki pöytäkirjat. Muuta rivin pisteitä napsauttamalla sitä, lisää tai poista kohtia tai anna jokaiselle pelaajalle useita sarakkeita.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it there under “More rules…” before the game.</source>
        <translation>Jos haluat voida perua merkinnän, salli se siellä ennen peliä kohdassa ”Lisää sääntöjä…”.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or averages.</source>
        <translation>Etusivulla pelaajalle voi antaa etumatkaa. Se lasketaan voittoon, mutta ei ennätyksiin eikä keskiarvoihin.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to turn the helper on or off.</source>
        <translation>Ota apuri käyttöön tai pois käytöstä napsauttamalla nimeä pöytäkirjassa.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Valitse etusivulla Pistevihko ja paina nuolta. Kirjoita nopat ja napsauta kohtaa, tai napsauta kohtaa ja kirjoita tai valitse pisteet. Aloittaja on se, jolle merkitään pisteet ensin.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Merkinnän voi korjata napsauttamalla, ja kaiken voi perua. Jos pelaat kynällä ja paperilla, tulosta tyhjiä pöytäkirjoja Tiedosto-valikosta.</translation>
    </message>
    <message>
        <source>If your table pays something else for a field, change that in the Game menu.</source>
        <translation>Jos teillä jostakin kohdasta saa eri pisteet, muuta ne Peli-valikossa.</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Vihje näyttää parhaan siirron perusteluineen, ja Asetuksista löytyvä valmentaja huomauttaa kalliista siirrosta. Apua saaneen tulos ei pääse ennätyslistalle, mutta muiden tulokset lasketaan.</translation>
    </message>
    <message>
        <source>“Why?” compares a hint with another move. Ask for the hint again to hold its dice.</source>
        <translation>”Miksi?” vertaa vihjettä toiseen siirtoon. Kun pyydät vihjettä uudelleen, sen nopat lukitaan.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Pelin jälkeen ”Tuuria vai taitoa?” näyttää, mitä nopat antoivat ja mitä kukin valinta maksoi. Voit myös yrittää korjata virheesi.</translation>
    </message>
    <message>
        <source>“Learn”, on the start page, shows whether you are getting better. Its practice sets you one position at a time, and your own mistakes come back until you solve them.</source>
        <translation>Etusivun ”Opi” näyttää, kehitytkö. Harjoittelussa saat tilanteen kerrallaan, ja omat virheesi palaavat, kunnes ratkaiset ne.</translation>
    </message>
    <message>
        <source>There, too, the analysis board ranks every move of any position that you set up, and the pocket card is one page of advice to print for the real table.</source>
        <translation>Siellä on myös analyysilauta, joka panee minkä tahansa asettamasi tilanteen siirrot paremmuusjärjestykseen, ja muistilappu: sivullinen neuvoja, jonka voit tulostaa pelipöytään.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>Päivän pelissä kaikilla on samat nopat, ja tavoitteena on ylittää taiturin tulos. Vain ensimmäinen yritys lasketaan.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pelaaja</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Harjoittelu</translation>
    </message>
    <message>
        <source>Set up any position, and see every move ranked.</source>
        <translation>Aseta mikä tahansa tilanne, niin näet siirrot paremmuusjärjestyksessä.</translation>
    </message>
    <message>
        <source>One page of advice to print for the real table.</source>
        <translation>Sivullinen neuvoja tulostettavaksi pelipöytään.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Opi</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Neuvo</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yritä uudelleen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Selitys</translation>
    </message>
    <message>
        <source>Close the explanation</source>
        <translation>Sulje selitys</translation>
    </message>
    <message>
        <source>The next hint is explained here.</source>
        <translation>Seuraava vihje selitetään tässä.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Näytä vastaus</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Mikä on paras siirto?</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Parempikin siirto löytyy</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation>Seuraava</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right}/{count} oikein</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Taso {level}/{count}</translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation>Vasen ja oikea nuoli siirtävät vaiheesta toiseen, ylä- ja alanuoli virheestä toiseen.</translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation>Tulosennuste pelin aikana</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Siirto siirrolta</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Korjaa virheeni</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Käydään heittoja läpi…</translation>
    </message>
    <message>
        <source>Retry the {count} worst mistakes</source>
        <translation>Korjaa {count} pahinta virhettä</translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation>
            <numerusform>Korjaa %n virhe</numerusform>
            <numerusform>Korjaa %n virhettä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation>
            <numerusform>Ratkaise %n virhe</numerusform>
            <numerusform>Ratkaise %n virhettä</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Ei virheitä</translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation>{name}:</translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation>Lasketaan voittomahdollisuuksia…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tuuri</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation>Taito</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game that began from filled sheets</comment>
        <translation>Alku</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Etumatka</translation>
    </message>
    <message>
        <source>For the win</source>
        <translation>Voiton vuoksi</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Poistui kesken pelin</translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation>Näytä vain pelaajan {name} virheet</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation>Edellinen</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Seuraava virhe</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Edellinen virhe</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Yritä uudelleen</translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation>Virhetyyppi: {kind}.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Edellinen vaihe</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Seuraava vaihe</translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation>Yksinpeli, jossa kaikilla on tänään samat nopat</translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation>Päivän peli</translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation>{name} ei ole vielä pelannut.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Pelaa uudelleen</translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation>{name} sai tuloksen {total}.</translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation>{name} on aloittanut.</translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation>{name} on pelannut.</translation>
    </message>
    <message>
        <source>Change what a field pays</source>
        <translation>Muuta kohdan pisteitä</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Bonuspisteet</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonusraja</translation>
    </message>
    <message>
        <source>This holds for the whole game and its rematches. Entries keep their points.</source>
        <translation>Tämä koskee koko peliä ja sen revansseja. Merkintöjen pisteet säilyvät.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Muuta</translation>
    </message>
    <message>
        <source>{name} has {points} in {field}, which would then not be possible. Erase that entry first, and write it again afterwards.</source>
        <translation>Pelaajalla {name} on {points} kohdassa {field}, mikä ei olisi enää mahdollista. Pyyhi merkintä ensin ja kirjoita se sitten uudelleen.</translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation>Jokainen lisä-Yatzy</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Salli peruminen</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Kohdan nimi</translation>
    </message>
    <message>
        <source>What the field needs</source>
        <translation>Mitä kohta vaatii</translation>
    </message>
    <message>
        <source>Same face counts too</source>
        <translation>Sama silmäluku käy myös</translation>
    </message>
    <message>
        <source>The groups may show the same face, as five alike do.</source>
        <translation>Ryhmissä saa olla sama silmäluku, kuten viidessä samassa.</translation>
    </message>
    <message>
        <source>Multiplier of column {number}</source>
        <translation>Sarakkeen {number} kerroin</translation>
    </message>
    <message>
        <source>Each column&apos;s total counts so many times.</source>
        <translation>Näin monta kertaa kunkin sarakkeen summa lasketaan.</translation>
    </message>
    <message>
        <source>Unused throws can be spent in later turns.</source>
        <translation>Käyttämättömät heitot voi käyttää myöhemmillä vuoroilla.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw. This holds for every sheet.</source>
        <translation>Merkinnän voi perua seuraavaan heittoon asti. Tämä koskee kaikkia pöytäkirjoja.</translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation>Laske bonusraja {threshold} pisteeseen</translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation>Kohdat täytetään ylhäältä alas, joten bonus on vaikeampi saada.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Palauta perussäännöt</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>Ensimmäinen porras; muut siirtyvät mukana</translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation>Tarvittava välisumma</translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation>Lisäpisteet. Jos yli 0, se on myös jokeri.</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Pistevihko</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Kaikki…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>Play this sheet</source>
        <translation>Pelaa tällä</translation>
    </message>
    <message>
        <source>Begins as a copy of the sheet that is shown</source>
        <translation>Pohjana on kopio näkyvästä pöytäkirjasta</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Pöytäkirjat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Aloita</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Vaihda…</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Vaihda sääntöjä</translation>
    </message>
    <message>
        <source>Series…</source>
        <translation>Sarja…</translation>
    </message>
    <message>
        <source>Plan a series</source>
        <translation>Suunnittele sarja</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaa</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ketkä pelaavat?</translation>
    </message>
    <message>
        <source>Your progress, practice, the analysis board and the pocket card</source>
        <translation>Edistymisesi, harjoittelu, analyysilauta ja muistilappu</translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation>Pelaa oikeilla nopilla, Yatzy laskee pisteet</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Meidän pöytä</translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation>Olet jo pelannut tämän päivän pelin. Vain ensimmäinen yritys lasketaan.</translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation>Tulos oli {points}.</translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation>Avaa pistevihko</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Aloita peli</translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation>Merkinnän voi perua</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Pelaaja {number}</translation>
    </message>
    <message>
        <source>Portrait and colour</source>
        <translation>Kuva ja väri</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Poista pelaaja {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Nimi (valinnainen)</translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation>Ei mukana: tietokone ei voi heittää oikeita noppia</translation>
    </message>
    <message>
        <source>With a helper</source>
        <translation>Apurin kanssa</translation>
    </message>
    <message>
        <source>Head start and helper…</source>
        <translation>Etumatka ja apuri…</translation>
    </message>
    <message>
        <source>Portrait and colour…</source>
        <translation>Kuva ja väri…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Siirrä ylös</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Siirrä alas</translation>
    </message>
    <message>
        <source>Roll for the order</source>
        <translation>Arvo järjestys nopilla</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Kuka on pelaaja {number}</translation>
    </message>
    <message>
        <source>Games with help or preset dice, games from files, copies and computers&apos; scores do not count here. ✎ marks the score pad.</source>
        <translation>Mukana eivät ole avustetut pelit, ennalta määrätyt nopat, tiedostosta avatut pelit, kopiot eivätkä tietokoneen tulokset. ✎ tarkoittaa pistevihkoa.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Päivä</translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation>Tässä ei ole vielä yhtään peliä.</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Eniten voittoja peräkkäin</translation>
    </message>
    <message>
        <source>Most Yatzys</source>
        <translation>Eniten Yatzyja</translation>
    </message>
    <message>
        <source>Wins count in games between people.</source>
        <translation>Voitot lasketaan ihmisten välisistä peleistä.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Alusta asti</translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>Liian aikaista sanoa. Tarvitaan vähintään {needed} noppaa.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Kyllä. Tämä on tavallista: reilut nopat jakautuvat vähintään näin epätasaisesti {often} kerroista.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Luultavasti. Tämä on harvinaista, mutta reiluillakin nopilla käy näin {often} kerroista.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>Outoa: reiluilla nopilla jakauma on näin epätasainen harvemmin kuin kerran tuhannesta.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Ovatko nopat reilut?</translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation>Noppia heitetty tähän mennessä: {count}. Katkoviiva näyttää kunkin silmäluvun odotetun määrän.</translation>
    </message>
    <message>
        <source>Sheet by sheet</source>
        <translation>Pöytäkirjoittain</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message>
        <source>Rivals at the table</source>
        <translation>Vastustajat pöydässä</translation>
    </message>
    <message>
        <source>Best game</source>
        <translation>Paras peli</translation>
    </message>
    <message>
        <source>{wins} won, {draws} drawn, {losses} lost</source>
        <translation>voittoja {wins}, tasapelejä {draws}, tappioita {losses}</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Ennätyslista</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Tulosten kehitys</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analysoidaan pelejä…</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Kehitynkö?</translation>
    </message>
    <message>
        <source>Points given away per game</source>
        <translation>Hukatut pisteet per peli</translation>
    </message>
    <message>
        <source>You play like</source>
        <translation>Pelaat kuin</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Tulosten jakauma</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Kalleimmat virheet</translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation>Keskiarvo kohdittain</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Vaihda nimi tai yhdistä…</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Keskiarvo</translation>
    </message>
    <message>
        <source>Got the bonus</source>
        <translation>Bonus saatu</translation>
    </message>
    <message>
        <source>Yatzys</source>
        <translation>Yatzyt</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Jäi kesken</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Vastustaja</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Tasapelit</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tappiot</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Keskinäiset pelit</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Harjoittele</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Kohta</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Täydellinen peli</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Ero</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Vaihda nimi tai yhdistä</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Uusi nimi</translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation>Kirjoita uusi nimi. Jos kirjoitat toisen pelaajan nimen, pelaajat yhdistetään.</translation>
    </message>
    <message>
        <source>Includes the games of {name}</source>
        <translation>Sisältää pelaajan {name} pelit</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Erota</translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation>Nimi vaihtuu kaikissa peleissä, ennätyksissä ja kalenterissa.</translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. You can undo that here.</source>
        <translation>Kaikki pelaajan {old} pelit siirtyvät pelaajalle {new}. Voit perua sen täällä.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Kirjoita nimi.</translation>
    </message>
    <message>
        <source>These two have played against each other!</source>
        <translation>Nämä kaksi ovat pelanneet toisiaan vastaan!</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Yhdistä</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Nimeä ei vaihdettu</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Tulosta</translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation>Tyhjä pöytäkirja: {rules}</translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation>Tämän pelin pöytäkirja</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Mitä tulostetaan</translation>
    </message>
    <message>
        <source>Two pads, for one player each</source>
        <translation>Kaksi pöytäkirjaa, kumpikin yhdelle pelaajalle</translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation>Kaksi pöytäkirjaa, kumpikin {count} pelaajalle</translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation>Yksi pöytäkirja {count} pelaajalle</translation>
    </message>
    <message>
        <source>One player, games 1 to {count}</source>
        <translation>Yksi pelaaja, pelit 1–{count}</translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation>Pöytäkirjoja sivulla</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Paperikoko</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Esikatselu</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Tulosta…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Tallenna PDF…</translation>
    </message>
    <message>
        <source>The first of {count} pages</source>
        <translation>Sivu 1/{count}</translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation>Tähän tietokoneeseen ei ole asennettu tulostinta.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>Tulostin ei ottanut sivua vastaan.</translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation>Voit tallentaa PDF:n ja tulostaa sen muualla.</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Kertymä</translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation>{name} (poistui)</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Välisumma</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Alaosan summa</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Yhteensä</translation>
    </message>
    <message>
        <source>A column&apos;s points and bonus, times the number at its head.</source>
        <translation>Sarakkeen pisteet ja bonus kerrottuna sen yllä olevalla luvulla.</translation>
    </message>
    <message>
        <source>Column total</source>
        <translation>Sarakesumma</translation>
    </message>
    <message>
        <source>{bonus} earned</source>
        <translation>{bonus} saatu</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>vielä {count}</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>ei onnistu</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>ei tiedossa</translation>
    </message>
    <message>
        <source>filled</source>
        <comment>a field</comment>
        <translation>täytetty</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>vapaa, tulos olisi {points}</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>vapaa, viivattaisiin yli</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>vapaa</translation>
    </message>
    <message>
        <source>{count} more for a bonus of {bonus}</source>
        <translation>vielä {count}, niin bonus on {bonus}</translation>
    </message>
    <message>
        <source>scratched</source>
        <translation>viivattu yli</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>lisä-Yatzy</translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation>Viivaa yli?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Viivaa yli</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Pöytäkirja</translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation>Merkitse {points} kohtaan {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>Viivaa yli {field}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <extracomment>{dice} are faces, such as &quot;4 5 6&quot;, or pictures of them.</extracomment>
        <translation>Lukitse {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Heitä kaikki uudelleen</translation>
    </message>
    <message>
        <source>Let go of {dice}</source>
        <extracomment>{dice} are held, and should be thrown again.</extracomment>
        <translation>Vapauta {dice}</translation>
    </message>
    <message>
        <source>{number} more this turn</source>
        <translation>{number} enemmän tällä vuorolla</translation>
    </message>
    <message>
        <source>{number} less this turn</source>
        <translation>{number} vähemmän tällä vuorolla</translation>
    </message>
    <message>
        <source>{number} more later</source>
        <translation>{number} enemmän myöhemmin</translation>
    </message>
    <message>
        <source>{number} less later</source>
        <translation>{number} vähemmän myöhemmin</translation>
    </message>
    <message>
        <source>{number} more throws saved</source>
        <translation>{number} säästöheittoa enemmän</translation>
    </message>
    <message>
        <source>{number} fewer throws saved</source>
        <translation>{number} säästöheittoa vähemmän</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Hyvin pelattu!</translation>
    </message>
    <message>
        <source>That gives up points for a better chance to win.</source>
        <translation>Se maksaa pisteitä mutta parantaa voittomahdollisuutta.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Hyvin huomattu!</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Siirto: {move}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Hyvin pelattu: siirto maksoi {cost} pistettä, mutta voittomahdollisuus nousi: ennen {before}, nyt {after}.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Siirto maksoi {cost} pistettä mutta paransi hieman voittomahdollisuutta.</translation>
    </message>
    <message>
        <source>That lowers the chance to win from {before} to {after}.</source>
        <translation>Voittomahdollisuus laskee: ennen {before}, nyt {after}.</translation>
    </message>
    <message>
        <source>That gives away less than a point.</source>
        <translation>Siinä menee hukkaan alle yksi piste.</translation>
    </message>
    <message numerus="yes">
        <source>That gives away %n point(s).</source>
        <translation>
            <numerusform>Siinä menee hukkaan %n piste.</numerusform>
            <numerusform>Siinä menee hukkaan %n pistettä.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Parempaa siirtoa ei ollut.</translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation>Voitit taiturin, joka saa samoilla nopilla {target} pistettä.</translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation>Tasoissa taiturin kanssa: sekin saa samoilla nopilla {target} pistettä.</translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation>Taituri saa samoilla nopilla {target} pistettä.</translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best.</source>
        <translation>Parhaita siirtoja oli {best}/{moves}.</translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation>Kaikki {moves} siirtoa olivat parhaita.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n päivä putkeen</numerusform>
            <numerusform>%n päivää putkeen</numerusform>
        </translation>
    </message>
    <message>
        <source>Played again, so it does not count</source>
        <translation>Pelattu uudelleen, joten sitä ei lasketa</translation>
    </message>
    <message>
        <source>Played late, so outside the streak</source>
        <translation>Pelattu jälkikäteen, joten se ei jatka putkea</translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation>{points} (taituri: {target})</translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation>Parhaita siirtoja {best}/{moves}</translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation>Tämä peli on sinulla jo. Tässä on sen uusin tilanne.</translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation>Tiedosto jatkaa peliä, joka sinulla jo oli.</translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation>Tiedoston peli eteni eri tavalla kuin omasi, joten se säilytetään kopiona.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n peli lisätty.</numerusform>
            <numerusform>%n peliä lisätty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n peli päivitetty.</numerusform>
            <numerusform>%n peliä päivitetty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation>
            <numerusform>%n peli säilytetty kopiona omasi rinnalla.</numerusform>
            <numerusform>%n peliä säilytetty kopioina omiesi rinnalla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation>
            <numerusform>%n peli oli sinulla jo.</numerusform>
            <numerusform>%n peliä oli sinulla jo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be added.</source>
        <translation>
            <numerusform>%n peli lisätään.</numerusform>
            <numerusform>%n peliä lisätään.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted here will come back.</source>
        <translation>
            <numerusform>%n täältä poistamasi peli palaa.</numerusform>
            <numerusform>%n täältä poistamaasi peliä palaa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be brought up to date.</source>
        <translation>
            <numerusform>%n peli päivitetään.</numerusform>
            <numerusform>%n peliä päivitetään.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way there, and both ways are kept.</source>
        <translation>
            <numerusform>%n peli jatkui siellä toisin, ja molemmat versiot säilyvät.</numerusform>
            <numerusform>%n peliä jatkui siellä toisin, ja molemmat versiot säilyvät.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of its games already.</source>
        <translation>
            <numerusform>Sen peleistä %n on sinulla jo.</numerusform>
            <numerusform>Sen peleistä %n on sinulla jo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of your own will be added or brought up to date.</source>
        <translation>
            <numerusform>%n oma pöytäkirja lisätään tai päivitetään.</numerusform>
            <numerusform>%n omaa pöytäkirjaa lisätään tai päivitetään.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Katsotaan samoiksi henkilöiksi kuin täällä: {names}. Voit perua sen pelaajan sivulla.</translation>
    </message>
    <message>
        <source>New players: {names}.</source>
        <translation>Uudet pelaajat: {names}.</translation>
    </message>
    <message>
        <source>New names: {names}.</source>
        <translation>Uudet nimet: {names}.</translation>
    </message>
    <message>
        <source>No game here is lost.</source>
        <translation>Täältä ei katoa yhtään peliä.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Aiemmat pelit</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n peli</numerusform>
            <numerusform>%n peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation>Tallennetut pelit olivat vioittuneet, joten Yatzy aloittaa alusta. Ne ovat tallessa täällä: {path}</translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation>Tallennettujen pelien tiedosto on tyhjennetty, joten Yatzy aloittaa alusta.</translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation>Tallennetut pelit on siirretty tai poistettu, joten Yatzy aloittaa alusta.</translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation>Tallennetut pelit katosivat, eikä niitä ole vielä palautettu.</translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation>Kesken ollut pelisi on tallessa.</translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation>
            <numerusform>Päivältä {date} on varmuuskopio, jossa on %n peli.</numerusform>
            <numerusform>Päivältä {date} on varmuuskopio, jossa on %n peliä.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation>Tallennetut pelit ovat vioittuneet.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Kansiota ei ole.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Kansioon ei voi kirjoittaa.</translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation>Tiedosto on auki toisessa ohjelmassa tai kirjoitussuojattu. Sulje se siellä tai valitse toinen nimi.</translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation>Samanniminen kansio on jo olemassa.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>Tiedostolle ei voi antaa tätä nimeä.</translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation>Siinä tiedostossa ovat tallennetut pelit.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Levy on täynnä.</translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation>Levy ilmoittaa viasta.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Tiedostoa ei ole.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Tiedostoa ei voi lukea.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Tiedosto on tyhjä.</translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation>Tiedosto on liian suuri varmuuskopioksi.</translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation>Tiedosto ei ole Yatzyn varmuuskopio.</translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation>Tiedosto on tehty Yatzyn uudemmalla versiolla.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation>Varmuuskopio on vioittunut tai katkennut.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Tiedosto on yli 1&#xa0;Mt eli liian suuri peliksi.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Tiedosto ei ole UTF-8- tai UTF-16-tekstiä.</translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation>Tiedosto on katkennut, tai sen viimeinen sulje puuttuu.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game, or there is a slip in its text.</source>
        <translation>Tiedostossa ei ole Yatzy-peliä, tai sen tekstissä on virhe.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation>Tiedostossa ei ole Yatzy-peliä.</translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation>Jokin tiedoston arvo puuttuu tai on väärin.</translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation>Siirto {number} ei ole pelin sääntöjen mukainen.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Rivi {number}</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a sheet.</source>
        <translation>Tiedosto on yli 1&#xa0;Mt eli liian suuri pöytäkirjaksi.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet.</source>
        <translation>Tiedostossa ei ole Yatzy-pöytäkirjaa.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet, or there is a slip in its text.</source>
        <translation>Tiedostossa ei ole Yatzy-pöytäkirjaa, tai sen tekstissä on virhe.</translation>
    </message>
    <message>
        <source>The field “{field}” pays more or less than a field can.</source>
        <translation>Kohdan ”{field}” pisteet ovat liian suuret tai pienet.</translation>
    </message>
    <message>
        <source>A number on the sheet is too high or too low.</source>
        <translation>Jokin pöytäkirjan luku on liian suuri tai pieni.</translation>
    </message>
    <message>
        <source>The id of the field “{field}” is taken, or cannot be used.</source>
        <translation>Kohdan ”{field}” tunnus on varattu tai ei kelpaa.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} fields below the bonus.</source>
        <translation>Bonuksen alle mahtuu {most} kohtaa.</translation>
    </message>
    <message>
        <source>No throw of this sheet&apos;s dice can fill the field “{field}”.</source>
        <translation>Mikään tämän pöytäkirjan noppien heitto ei sovi kohtaan ”{field}”.</translation>
    </message>
    <message>
        <source>Several columns do not go with saved throws, further Yatzys or a forced order.</source>
        <translation>Useita sarakkeita ei voi yhdistää säästöheittoihin, lisä-Yatzyihin eikä pakkojärjestykseen.</translation>
    </message>
    <message>
        <source>Further Yatzys need five dice and a field for five alike.</source>
        <translation>Lisä-Yatzyt vaativat viisi noppaa ja kohdan viidelle samalle.</translation>
    </message>
    <message>
        <source>Saved throws go only with the dice and fields of Maxi Yatzy.</source>
        <translation>Säästöheitot toimivat vain Maxi Yatzyn nopilla ja kohdilla.</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation>poistui</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Peli</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Tietokone</translation>
    </message>
    <message>
        <source>Another</source>
        <comment>player</comment>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Lisää pelaaja</translation>
    </message>
    <message>
        <source>{name} begins.</source>
        <translation>{name} aloittaa.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sija</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Huomautukset</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}: {text}</translation>
    </message>
    <message>
        <source>Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation>Muista, että nolla yläosassa voi viedä myös bonuksen.</translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation>Vielä vapaana: {fields}.</translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation>Jo täytetty: {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>Bonuksesta puuttuu %n piste.</numerusform>
            <numerusform>Bonuksesta puuttuu %n pistettä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation>Sattuman käyttö liian aikaisin</translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation>Sattumaan käyvät mitkä nopat tahansa, joten se on turvaverkkosi huonon vuoron varalle. Älä tuhlaa sitä keskinkertaiseen heittoon, kun kierroksia on paljon jäljellä. Muutama piste Ykkösiin tai Kakkosiin tulee usein halvemmaksi.</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Bonuksen unohtaminen</translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation>Bonus on arvokkaampi kuin useimmat kohdat, ja se saadaan tai menetetään muutama piste kerrallaan. Tavoittele yläosan vapaita kohtia äläkä täytä isoa kohtaa liian harvalla nopalla. Ykkösten vaje on paljon helpompi paikata.</translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation>Epätodennäköisen jahtaaminen</translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation>Iso yhdistelmä houkuttelee, mutta useimmat yritykset epäonnistuvat, eivätkä nopat sitten sovi mihinkään. Yksi noppa antaa tarvitsemasi luvun vain kerran kuudesta. Lukitse mieluummin nopat, joista on hyötyä huonollakin tuurilla.</translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation>Hyvien noppien hylkääminen</translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation>Samat tai peräkkäiset luvut ovat jo puoli voittoa. Katso ennen heittoa, sopivatko nopat jo johonkin vapaaseen kohtaan tai puuttuuko vain noppa tai kaksi. Uudet nopat antavat harvoin paremman alun.</translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation>Turhien noppien lukitseminen</translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation>Jokainen lukittu noppa on pois heitettävistä. Lukitse noppa vain, jos se vie kohti tuottoisaa vapaata kohtaa: irrallinen noppa kolmen saman vieressä vie mahdollisuuksia, ja pienet luvut ovat vähäarvoisia, vaikka olisivat samoja.</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Lopettaminen liian aikaisin</translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation>Vaikka nopat sopivat johonkin kohtaan, niitä ei tarvitse vielä merkitä. Usein voit lukita pistenopat ja heittää loput ilman riskiä. Tai kohta on helppo täyttää toiste, ja näistä nopista voi tulla jotain parempaa.</translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation>Hyvän kohdan tuhlaaminen</translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation>Nyt eniten pisteitä antava kohta ei aina ole paras. Mieti, mitä kustakin kohdasta saisi myöhemmin, ja täytä se, jossa nämä nopat jäävät siitä vähiten, vaikka tuloksena olisi vain pari pistettä tai yliviivaus.</translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation>Väärän kohdan yliviivaus</translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game.</source>
        <translation>Luovu kohdasta, josta saisi myöhemmin vähiten: kerro sen pisteet sillä, kuinka usein ne saisit. Usein se on Ykköset tai loppupelissä jokin harvinainen yhdistelmä.</translation>
    </message>
    <message>
        <source>Spending throws too freely</source>
        <translation>Heittojen tuhlaaminen</translation>
    </message>
    <message>
        <source>A throw that you don&apos;t use is saved, and later it can finish a big combination or the bonus. Before you throw again, ask what it would add. If that is only a few points, enter the dice as they are, or give up a field that brings little.</source>
        <translation>Käyttämätön heitto jää säästöön, ja myöhemmin se voi täydentää ison yhdistelmän tai bonuksen. Mieti ennen uutta heittoa, mitä se toisi lisää. Jos vain muutaman pisteen, merkitse nopat sellaisinaan tai luovu kohdasta, josta saa vähän.</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Muut virheet</translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation>Näillä ei ole yhteistä kaavaa. Analyysi selittää jokaisen erikseen.</translation>
    </message>
    <message>
        <source>Loves fives and sixes, and just can&apos;t wait</source>
        <translation>Rakastaa viitosia ja kuutosia eikä malta odottaa</translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation>Nappaa pisteet heti ja pelaa fiiliksellä</translation>
    </message>
    <message>
        <source>Dreams of a Yatzy and forgets the rest</source>
        <translation>Haaveilee Yatzysta ja unohtaa kaiken muun</translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation>Lukitsee oikeat nopat, mutta ei juuri suunnittele</translation>
    </message>
    <message>
        <source>Trains hard and plans ahead, but not far enough</source>
        <translation>Treenaa kovaa, muttei näe tarpeeksi pitkälle</translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation>Tavoittelee aina suurinta pistemäärää</translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation>Pelaa voitosta ja ottaa riskejä, jos on jäljessä</translation>
    </message>
    <message>
        <source>Look, they&apos;re all the same!</source>
        <translation>Katso, kaikki samoja!</translation>
    </message>
    <message>
        <source>Wow! How do you do that?</source>
        <translation>Vau! Miten teet tuon?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Odota minua!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>Olipa kivaa! Uudestaan?</translation>
    </message>
    <message>
        <source>Whee! I had a feeling!</source>
        <translation>Jee! Arvasin sen!</translation>
    </message>
    <message>
        <source>Ooh, I want one too!</source>
        <translation>Oi, minullekin tuollainen!</translation>
    </message>
    <message>
        <source>Oops, where did my lead go?</source>
        <translation>Hups, minne johtoni katosi?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Voitit! Hurraa sinulle!</translation>
    </message>
    <message>
        <source>That&apos;s what I came for!</source>
        <translation>Tätä varten tulin!</translation>
    </message>
    <message>
        <source>Hey, you&apos;re living my dream!</source>
        <translation>Hei, elät unelmaani!</translation>
    </message>
    <message>
        <source>No rush. One Yatzy will do.</source>
        <translation>Ei hätää. Yksi Yatzy riittää.</translation>
    </message>
    <message>
        <source>Cool game. You earned it.</source>
        <translation>Siisti peli. Ansaitsit sen.</translation>
    </message>
    <message>
        <source>Patience pays off.</source>
        <translation>Hiljaa hyvä tulee.</translation>
    </message>
    <message>
        <source>Now that is fine work.</source>
        <translation>Tuo on hienoa työtä.</translation>
    </message>
    <message>
        <source>Hm. Steady on, then.</source>
        <translation>Hmm. Rauhassa eteenpäin.</translation>
    </message>
    <message>
        <source>A fair win. Well done.</source>
        <translation>Reilu voitto. Hyvin tehty.</translation>
    </message>
    <message>
        <source>All that training!</source>
        <translation>Treeni tuottaa tulosta!</translation>
    </message>
    <message>
        <source>What a mighty throw!</source>
        <translation>Mikä mahtava heitto!</translation>
    </message>
    <message>
        <source>Time to roll up my sleeves.</source>
        <translation>Aika kääriä hihat.</translation>
    </message>
    <message>
        <source>You were stronger. Respect!</source>
        <translation>Olit vahvempi. Hatunnosto!</translation>
    </message>
    <message>
        <source>Unlikely, but welcome.</source>
        <translation>Harvinaista, mutta mieluisaa.</translation>
    </message>
    <message>
        <source>Against all the odds!</source>
        <translation>Vastoin kaikkia laskelmia!</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>Täytyy tarkistaa laskut.</translation>
    </message>
    <message>
        <source>The numbers are clear. Bravo!</source>
        <translation>Luvut ovat selvät. Bravo!</translation>
    </message>
    <message>
        <source>A throw fit for a crown!</source>
        <translation>Kuninkaallinen heitto!</translation>
    </message>
    <message>
        <source>I bow to that throw.</source>
        <translation>Kumarran tuolle heitolle.</translation>
    </message>
    <message>
        <source>At last, a real challenge!</source>
        <translation>Vihdoin kunnon haaste!</translation>
    </message>
    <message>
        <source>Today the crown is yours.</source>
        <translation>Tänään kruunu on sinun.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n kierros</numerusform>
            <numerusform>%n kierrosta</numerusform>
        </translation>
    </message>
    <message>
        <source>German rules</source>
        <translation>Saksalaiset säännöt</translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation>13 kierrosta, täyskädestä ja suorista kiinteät pisteet</translation>
    </message>
    <message>
        <source>Danish rules, five dice</source>
        <translation>Tanskalaiset, viisi noppaa</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation>15 kierrosta, parit mukana; Yatzysta silmäluvut + 50</translation>
    </message>
    <message>
        <source>Danish rules, six dice</source>
        <translation>Tanskalaiset, kuusi noppaa</translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation>18 kierrosta, mukana kolme paria ja kuningassuora</translation>
    </message>
    <message>
        <source>Scandinavian rules</source>
        <translation>Pohjoismaiset säännöt</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation>15 kierrosta, parit mukana; Yatzysta 50</translation>
    </message>
    <message>
        <source>American rules</source>
        <translation>Amerikkalaiset säännöt</translation>
    </message>
    <message>
        <source>13 rounds; further Yatzys pay 100 and are jokers</source>
        <translation>13 kierrosta; lisä-Yatzy tuo 100 ja on jokeri</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>20 rounds with six dice; unused throws are saved</source>
        <translation>20 kierrosta, kuusi noppaa; heittoja voi säästää</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation>Värit</translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation>15 kierrosta kolmivärisillä nopilla</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Lyhyt peli</translation>
    </message>
    <message>
        <source>8 rounds, for children and a spare five minutes</source>
        <translation>8 kierrosta, lapsille ja pieneen hetkeen</translation>
    </message>
    <message>
        <source>Triple</source>
        <comment>the rule set</comment>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>39 rounds in three columns that count ×1, ×2 and ×3</source>
        <translation>39 kierrosta, kolme saraketta: ×1, ×2 ja ×3</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>12 rounds; four alike and a full house pay all dice</source>
        <translation>12 kierrosta; neljä samaa ja täyskäsi: kaikki nopat</translation>
    </message>
    <message>
        <source>{field}, column {number}</source>
        <translation>{field} (sarake {number})</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Ykköset</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Kakkoset</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Kolmoset</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Neloset</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Viitoset</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Kuutoset</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Yksi pari</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Kaksi paria</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Kolme paria</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Kolme samaa</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Neljä samaa</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Viisi samaa</translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation>Kaksi paria, väri</translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation>Täyskäsi, väri</translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Täysi suora</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation>Torni</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>2 × kolme samaa</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Täyskäsi</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Pieni suora</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Iso suora</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Kuningassuora</translation>
    </message>
    <message>
        <source>Yatzy</source>
        <translation>Yatzy</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>the field</comment>
        <translation>Sattuma</translation>
    </message>
    <message>
        <source>The fields are filled from top to bottom, so there is no field to choose.</source>
        <translation>Kohdat täytetään ylhäältä alas, joten valittavaa ei ole.</translation>
    </message>
    <message>
        <source>Where do my dice go?</source>
        <translation>Mihin merkitsen nopat?</translation>
    </message>
    <message>
        <source>There is no pocket card for several columns, because a field&apos;s price depends on what is open in the other columns.</source>
        <translation>Usealle sarakkeelle ei ole muistilappua, koska kohdan hinta riippuu siitä, mitä muissa sarakkeissa on vapaana.</translation>
    </message>
    <message>
        <source>For each field you could fill, take the points you would get, minus its price. That is your profit. It can be below zero.</source>
        <translation>Vähennä jokaisen mahdollisen kohdan pisteistä sen hinta. Erotus on hyötysi. Se voi olla alle nollan.</translation>
    </message>
    <message>
        <source>Write the dice where the profit is highest. If two fields are level, take the one further up.</source>
        <translation>Merkitse nopat sinne, missä hyöty on suurin. Jos kaksi kohtaa on tasoissa, valitse ylempi.</translation>
    </message>
    <message>
        <source>For Ones to Sixes, look the profit up in the bonus table instead, until you have the bonus or can no longer get it.</source>
        <translation>Katso yläosan kohtien hyöty sen sijaan bonustaulukosta, kunnes olet saanut bonuksen tai et voi enää saada sitä.</translation>
    </message>
    <message>
        <source>An example, on an empty sheet</source>
        <translation>Esimerkki, kun pöytäkirja on tyhjä</translation>
    </message>
    <message>
        <source>{field}: you have {count}, so the bonus table says {profit}.</source>
        <translation>{field}: sinulla on {count}, joten bonustaulukossa lukee {profit}.</translation>
    </message>
    <message>
        <source>{field}: {points} minus the price of {price} makes {profit}.</source>
        <translation>{field}: {points} miinus hinta {price} on {profit}.</translation>
    </message>
    <message>
        <source>The highest profit wins: {field}.</source>
        <translation>Suurin hyöty ratkaisee: {field}.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Hinnat</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Hinta</translation>
    </message>
    <message>
        <source>Your profit, by how many dice show that face. It is points − price + {weight} × (points − par), where par is the field&apos;s share of the {sum} that you need.</source>
        <translation>Hyötysi sen mukaan, monessako nopassa luku on: pisteet − hinta + {weight} × (pisteet − tavoite). Tavoite on kohdan osuus tarvittavista {sum} pisteestä.</translation>
    </message>
    <message>
        <source>Bonus table</source>
        <translation>Bonustaulukko</translation>
    </message>
    <message>
        <source>Hold the first that fits, and the highest dice if you have a choice.</source>
        <translation>Lukitse ensimmäinen sopiva, ja suurimmat nopat, jos voit valita.</translation>
    </message>
    <message>
        <source>This is for the first round. Later, aim for the field whose turn it is.</source>
        <translation>Tämä koskee ensimmäistä kierrosta. Tavoittele myöhemmin vuorossa olevaa kohtaa.</translation>
    </message>
    <message>
        <source>This is for an empty sheet. Later, aim for the fields that are still open.</source>
        <translation>Tämä koskee tyhjää pöytäkirjaa. Tavoittele myöhemmin vielä vapaita kohtia.</translation>
    </message>
    <message>
        <source>If nothing fits, throw all dice again.</source>
        <translation>Jos mikään ei sovi, heitä kaikki uudelleen.</translation>
    </message>
    <message>
        <source>What to hold on the first throw</source>
        <translation>Mitä lukita ensimmäisestä heitosta</translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation>Nopat, joissa on {face}</translation>
    </message>
    <message>
        <source>Any {count} in a row</source>
        <translation>Mitkä tahansa {count} peräkkäistä</translation>
    </message>
    <message>
        <source>Exactly these</source>
        <translation>Juuri nämä</translation>
    </message>
    <message>
        <source>This or higher</source>
        <translation>Tämä tai suurempi</translation>
    </message>
    <message>
        <source>{counts} alike: these or higher</source>
        <translation>{counts} samaa: nämä tai suuremmat</translation>
    </message>
    <message>
        <source>Your highest die</source>
        <translation>Suurin noppasi</translation>
    </message>
    <message>
        <source>Any {counts} alike</source>
        <translation>Mitkä tahansa {counts} samaa</translation>
    </message>
    <message>
        <source>{dice} (and stop)</source>
        <comment>stop throwing</comment>
        <translation>{dice} (ja lopeta)</translation>
    </message>
    <message>
        <source>While you play for the bonus</source>
        <translation>Kun tavoittelet bonusta</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Sen jälkeen</translation>
    </message>
    <message>
        <source>If you must write a 0, take the first of these that is open.</source>
        <translation>Jos joudut merkitsemään nollan, valitse näistä ensimmäinen vapaa.</translation>
    </message>
    <message>
        <source>What to scratch first</source>
        <translation>Mitä viivata yli ensin</translation>
    </message>
    <message>
        <source>Choosing fields by this card loses {points} points a game against perfect play, measured in {games} games with perfect holds.</source>
        <translation>Kohtien valinta tämän lapun mukaan häviää täydelliselle pelille {points} pistettä pelissä. Tämä mitattiin {games} pelissä täydellisin lukituksin.</translation>
    </message>
    <message>
        <source>The list of holds loses {points} points on a game&apos;s first throw.</source>
        <translation>Lukituslista häviää pelin ensimmäisellä heitolla {points} pistettä.</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Kuinka hyvä lappu on?</translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation>{count} samaa</translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation>{counts} samaa, joka ryhmässä eri silmäluku</translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation>{counts} samaa, kaikki yhtä väriä; ryhmissä saa olla sama silmäluku</translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation>{counts} samaa; ryhmissä saa olla sama silmäluku</translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation>Kaikki nopat samaa väriä</translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation>Silmäluvut {run}</translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation>{count} peräkkäistä silmälukua</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Mitkä tahansa nopat</translation>
    </message>
    <message>
        <source>Name of the sheet</source>
        <translation>Pöytäkirjan nimi</translation>
    </message>
    <message>
        <source>Delete this sheet</source>
        <translation>Poista pöytäkirja</translation>
    </message>
    <message>
        <source>Our own sheet</source>
        <translation>Oma pöytäkirja</translation>
    </message>
    <message>
        <source>Click the name or a line to change it.</source>
        <translation>Muuta nimeä tai riviä napsauttamalla sitä.</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>silmäluvut</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Ykkösistä kuutosiin</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n noppa</numerusform>
            <numerusform>%n noppaa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n heitto</numerusform>
            <numerusform>%n heittoa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n sarake</numerusform>
            <numerusform>%n saraketta</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Heitot</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sarakkeet</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>Lisää sääntöjä…</translation>
    </message>
    <message>
        <source>Field {number} of {count}</source>
        <translation>Kohta {number}/{count}</translation>
    </message>
    <message>
        <source>fixed points</source>
        <translation>kiinteät pisteet</translation>
    </message>
    <message>
        <source>its pips</source>
        <comment>of the dice that make up a field</comment>
        <translation>omat silmäluvut</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>kaikki nopat</translation>
    </message>
    <message>
        <source>What the field pays</source>
        <translation>Mitä kohdasta saa</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Kiinteät pisteet</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Pays</source>
        <comment>followed by what a field pays</comment>
        <translation>Lasketaan</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>näiden noppien summa</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>kaikkien noppien summa</translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation>Yatzysta {points}</translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation>Lisä-Yatzysta {points}</translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation>Lisä-Yatzysta ei lisäpisteitä</translation>
    </message>
    <message>
        <source>Columns {multipliers}</source>
        <translation>Sarakkeet {multipliers}</translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} (≥ {threshold})</translation>
    </message>
    <message>
        <source>{bonus} at {threshold}</source>
        <comment>a further step of the bonus</comment>
        <translation>{bonus} (≥ {threshold})</translation>
    </message>
    <message>
        <source>With several columns the advice is an estimate.</source>
        <translation>Usealla sarakkeella neuvot ovat arvioita.</translation>
    </message>
    <message>
        <source>Under these rules the advice is nearly perfect: its figures can be slightly off.</source>
        <translation>Näillä säännöillä neuvot ovat lähes täydellisiä: luvut voivat heittää hieman.</translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation>Näillä kotisäännöillä neuvot ovat perussääntöihin pohjautuvia arvioita.</translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>Voittomahdollisuudet ovat arvioita, kunnes jäljellä on %n kierros.</numerusform>
            <numerusform>Voittomahdollisuudet ovat arvioita, kunnes jäljellä on %n kierrosta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>Mestari pelaa kuin taituri, kunnes jäljellä on %n kierros.</numerusform>
            <numerusform>Mestari pelaa kuin taituri, kunnes jäljellä on %n kierrosta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Aloittelija</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Helppo</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Rento</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Keskitaso</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Vahva</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Taituri</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mestari</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Tietokone: {level}</translation>
    </message>
    <message>
        <source>A helper shows the hint after each throw. That player stays out of the high scores.</source>
        <translation>Apuri näyttää vihjeen joka heiton jälkeen. Pelaajan tulos ei pääse ennätyslistalle.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avustettu</translation>
    </message>
    <message>
        <source>played late</source>
        <translation>pelattu jälkikäteen</translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation>ennalta määrätyt nopat</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>tiedostosta</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>kopio</translation>
    </message>
    <message>
        <source>score pad</source>
        <translation>pistevihko</translation>
    </message>
    <message>
        <source>with a head start</source>
        <translation>etumatkalla</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n piste</numerusform>
            <numerusform>%n pistettä</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation>Aloita kirjoittamalla nimi.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Kahdella pelaajalla on sama nimi. Vaihda toinen.</translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation>Heitto {number}, säästöstä</translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Heitto {number}/{count}</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Kierros {number}/{count}</translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation>Toinen ohjelma on lukinnut tallennetut pelit.</translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation>Tallennetut pelit kuuluvat Yatzyn uudemmalle versiolle, eikä niihin kosketa.</translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation>Tallennetut pelit ovat vioittuneet, eikä niitä voitu siirtää sivuun.</translation>
    </message>
    <message>
        <source>Endgames against a rival</source>
        <translation>Loppupelit vastustajaa vastaan</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Viivaa kohta {field} yli valitsemalla se uudelleen.</translation>
    </message>
    <message>
        <source>Play for the win. The score is {own} : {other}.</source>
        <translation>Pelaa voitosta. Tilanne on {own}–{other}.</translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation>Heitot ovat lopussa. Valitse näille nopille kohta.</translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation>Lukitse noppia ja käytä säästöheitto, tai valitse kohta pöytäkirjasta.</translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation>Lukitse noppia ja paina Heitä, tai valitse kohta pöytäkirjasta.</translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation>Pelin tilanne {number}/{count}.</translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation>Teit tässä virheen yhdessä peleistäsi.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Tämä meni aiemmin väärin.</translation>
    </message>
    <message>
        <source>Try once more.</source>
        <translation>Yritä vielä kerran.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Tämä tilanne palaa vielä.</translation>
    </message>
    <message>
        <source>No practice on this sheet</source>
        <translation>Ei harjoittelua tällä pöytäkirjalla</translation>
    </message>
    <message>
        <source>Practice is not offered with several columns, where the advice is an estimate.</source>
        <translation>Usealla sarakkeella ei voi harjoitella, koska neuvot ovat arvioita.</translation>
    </message>
    <message>
        <source>Practice is not offered under these house rules, where the advice is an estimate.</source>
        <translation>Näillä kotisäännöillä ei voi harjoitella, koska neuvot ovat arvioita.</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Oikein, voiton vuoksi</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Oikein: yhtä hyvä kuin paras</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Oikein, paras siirto</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Parempi: {move}.</translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation>Vain ensimmäinen vastaus lasketaan.</translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation>Taso {level}! Valinnat käyvät tiukemmiksi.</translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation>Ratkaistu lopullisesti.</translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation>
            <numerusform>Tämä tilanne palaa %n päivän päästä.</numerusform>
            <numerusform>Tämä tilanne palaa %n päivän päästä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation>Hienoa! Pelaa näin ensi kerrallakin.</translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation>Voit yrittää muita vielä uudelleen.</translation>
    </message>
    <message>
        <source>No such position</source>
        <translation>Tilannetta ei löytynyt</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation>Tätä virhettä ei juuri tule näillä säännöillä. Valitse ylhäältä toinen tyyppi.</translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation>Etsitään tilannetta…</translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Viivataanko kohta {field} yli (0 pistettä)? Vahvista napsauttamalla uudelleen tai painamalla Enter.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Luovutko {points} pisteestä kohdassa {field}? Paina uudelleen, jos haluat silti heittää.</translation>
    </message>
    <message>
        <source>Taken back: {field} for {name}.</source>
        <translation>Peruttu: {field} ({name}).</translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation>Yatzy!</translation>
    </message>
    <message>
        <source>{field} now pays {points}.</source>
        <translation>Kohdasta {field} saa nyt {points}.</translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation>{field} yhdellä heitolla!</translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation>Siitä tuli {points} pisteen bonus!</translation>
    </message>
    <message>
        <source>That was out of turn.</source>
        <translation>Merkintä tehtiin väärällä vuorolla.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n saved throw(s).</source>
        <translation>
            <numerusform>Säästöön jää %n heitto.</numerusform>
            <numerusform>Säästöön jää %n heittoa.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation>{name} tarvitsee voittoon {points} p.</translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation>{name} sai Yatzyn!</translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation>Yhdellä heitolla!</translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation>Bonus +{points}!</translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation>{name} tarvitsee {points} p.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Peli on päättynyt.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} pelaa.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, heitä nopat.</translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation>Mikään ei sovi. Heitä uudelleen, jos saat, tai viivaa jokin kohta yli.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Mikään ei sovi. Jokin kohta on viivattava yli.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Valitse näille nopille kohta. Muut pisteet voit merkitä hiiren oikealla painikkeella.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Ota {points} pistettä kohtaan {field}.</translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation>Ota {points} pistettä.</translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation>Heitot ovat lopussa. Valitse kohta.</translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation>Kaikki nopat on lukittu. Vapauta jokin ja heitä, tai valitse kohta.</translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation>Heitä vielä kerran tai valitse kohta.</translation>
    </message>
    <message>
        <source>Click dice to hold them and throw the rest, or pick a field.</source>
        <translation>Lukitse nopat napsauttamalla ja heitä loput, tai valitse kohta.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>Lisä-Yatzy tuo {points} lisäpistettä ja käy jokerina näytettyihin kohtiin.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy on viivattu yli, joten lisäpisteitä ei tule, mutta se käy jokerina näytettyihin kohtiin.</translation>
    </message>
    <message>
        <source>{field} for {name} changed from {old} to {points}.</source>
        <translation>Pelaajan {name} kohta {field} muutettiin: ennen {old}, nyt {points}.</translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} merkitsi {points} kohtaan {field}.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} viivasi yli kohdan {field}.</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name} sai {points}.</translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation>Tasapeli! {names} saivat kukin {points}.</translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation>{name} voitti ja sai {points}!</translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation>Jokainen heittämäsi {face} lasketaan: kolmesta tulee {points}.</translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation>Heitä {count} samaa, esim. {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation>Heitä {counts} samaa, esim. {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation>Heitä {counts} samaa, kaikki yhtä väriä, esim. {dice}.</translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation>Heitä kaikki nopat samaa väriä, esim. {dice}.</translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation>Heitä {count} peräkkäistä lukua, esim. {dice}.</translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation>Heitä luvut {dice}.</translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation>Mitkä tahansa nopat käyvät, esim. {dice}.</translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation>Voit saada enintään {most} pistettä.</translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation>Saat {most} pistettä.</translation>
    </message>
    <message>
        <source>You add up these dice and get {fixed} on top: up to {most} points.</source>
        <translation>Lasket nämä nopat yhteen ja saat lisäksi {fixed}: enintään {most} pistettä.</translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation>Laske nopat yhteen ja lisää {fixed}: enintään {most} pistettä.</translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation>Laske kaikki nopat yhteen: enintään {most} pistettä.</translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation>Laske nämä nopat yhteen: enintään {most} pistettä.</translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation>Jos yläosan kuuden kohdan summa on vähintään {sum}, bonus on {points} pistettä.</translation>
    </message>
    <message>
        <source>Holding {dice}.</source>
        <translation>Lukittu: {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Mitään ei ole lukittu.</translation>
    </message>
    <message>
        <source>The last step was taken back.</source>
        <translation>Viimeisin vaihe peruttiin.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} poistui pelistä.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} tuli mukaan.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or pick a field.</source>
        <translation>{name}: kirjoita noppasi tai valitse kohta.</translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw (key {key}).</source>
        <translation>Valitse kohta tai käytä säästöheitto (näppäin {key}).</translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation>Merkintä peruttiin. Nopat ovat {dice}.</translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation>Merkintä pyyhittiin.</translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation>Yhteensä: {points}.</translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation>Bonus lopussa</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>Yliviivaus</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Voitto</translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation>{field} ({count} kpl)</translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation>{field} (väh. {count} kpl)</translation>
    </message>
    <message>
        <source>Either is fine. Just as good: {move}.</source>
        <translation>Kumpikin käy. Yhtä hyvä: {move}.</translation>
    </message>
    <message>
        <source>That wins a little more often. Better for points: {move}.</source>
        <translation>Näin voitat vähän useammin. Enemmän pisteitä: {move}.</translation>
    </message>
    <message>
        <source>Over the whole game that is about {points} better than this: {move}.</source>
        <translation>Koko pelissä se tuo noin {points} enemmän kuin tämä: {move}.</translation>
    </message>
    <message>
        <source>With {dice} it is {chance}.</source>
        <translation>Nopilla {dice} luku on {chance}.</translation>
    </message>
    <message>
        <source>With an entry in {other_field} it is {chance}.</source>
        <translation>Jos merkitset kohtaan {other_field}, luku on {chance}.</translation>
    </message>
    <message>
        <source>With all new dice it is {chance}.</source>
        <translation>Uusilla nopilla luku on {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}.</source>
        <translation>Yritä saada {field}.</translation>
    </message>
    <message>
        <source>Go for {field}: your bonus needs them.</source>
        <translation>Yritä saada {field}: tarvitset ne bonukseen.</translation>
    </message>
    <message>
        <source>These dice do more for your bonus.</source>
        <translation>Näillä saat bonuksen helpommin.</translation>
    </message>
    <message>
        <source>Nothing else is worth much here, so try for {field}.</source>
        <translation>Muusta ei ole juuri iloa, joten yritä saada {field}.</translation>
    </message>
    <message>
        <source>Your {field} are filled already.</source>
        <translation>{field} on jo täytetty.</translation>
    </message>
    <message>
        <source>It is close. Nearly as good: {move}.</source>
        <translation>Ero on pieni. Lähes yhtä hyvä: {move}.</translation>
    </message>
    <message>
        <source>You will very likely win, and that is the safest way.</source>
        <translation>Voitto on lähellä, ja näin se on varmin.</translation>
    </message>
    <message>
        <source>Only luck can win this now, and that gives it the best chance.</source>
        <translation>Nyt tarvitset tuuria, ja tämä on paras yritys.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time.</source>
        <translation>Yritä saada {field}: onnistut {chance} kerroista.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time, for about {points}.</source>
        <translation>Yritä saada {field}: onnistut {chance} kerroista ja saat noin {points}.</translation>
    </message>
    <message>
        <source>The more dice alike you hold, the better your start.</source>
        <translation>Mitä enemmän samoja lukitset, sitä parempi alku.</translation>
    </message>
    <message>
        <source>Higher dice come just as easily, and score more.</source>
        <translation>Isoja tulee yhtä helposti, ja niistä saa enemmän.</translation>
    </message>
    <message>
        <source>High dice pay more in the fields that count pips.</source>
        <translation>Isoista saa enemmän, kun silmät lasketaan.</translation>
    </message>
    <message>
        <source>That ends in a scratch only {chance} of the time.</source>
        <translation>Näin joudut viivaamaan yli vain {chance} kerroista.</translation>
    </message>
    <message>
        <source>That leaves {field} open {chance} of the time.</source>
        <translation>Näin kohta {field} jää vapaaksi {chance} kerroista.</translation>
    </message>
    <message>
        <source>That needs fewer throws, and you save the others for later.</source>
        <translation>Näin heittoja jää enemmän säästöön.</translation>
    </message>
    <message>
        <source>Another throw risks nothing.</source>
        <translation>Voit heittää ilman riskiä.</translation>
    </message>
    <message>
        <source>Throwing does better than stopping {chance} of the time.</source>
        <translation>Uusi heitto kannattaa {chance} kerroista.</translation>
    </message>
    <message>
        <source>You keep what you have, and may well get one more.</source>
        <translation>Et menetä mitään ja voit saada yhden lisää.</translation>
    </message>
    <message>
        <source>You need both faces, so go on with whichever comes again.</source>
        <translation>Tarvitset molempia, joten jatka sillä, jota tulee lisää.</translation>
    </message>
    <message>
        <source>Stop, and save your throws.</source>
        <translation>Lopeta ja säästä heittosi.</translation>
    </message>
    <message>
        <source>Leave {field} open: a later turn can score more there.</source>
        <translation>Säästä {field}: myöhemmin voit saada enemmän.</translation>
    </message>
    <message>
        <source>You have {other_field} safe, and a free try for {field}.</source>
        <translation>Kohta {other_field} on jo varma, joten yritä saada {field}.</translation>
    </message>
    <message>
        <source>Only {field} count now, so throw everything else.</source>
        <translation>Nyt vain {field} auttavat, joten heitä muut.</translation>
    </message>
    <message>
        <source>Go for {field}: {points} of them earn your bonus, a chance of {chance}.</source>
        <translation>Yritä saada {field}: {points} kpl tuo bonuksen. Onnistut {chance} kerroista.</translation>
    </message>
    <message>
        <source>Keep what is high enough, and throw the low dice for more pips.</source>
        <translation>Pidä isot ja heitä pienet uudelleen.</translation>
    </message>
    <message>
        <source>You will miss {field} least.</source>
        <translation>Kohtaa {field} kaipaat vähiten.</translation>
    </message>
    <message>
        <source>It is close: {dice} is nearly as good.</source>
        <translation>Ero on pieni: {dice} on lähes yhtä hyvä.</translation>
    </message>
    <message>
        <source>Nearly as good is {dice}, which makes {field} {chance} of the time.</source>
        <translation>Lähes yhtä hyvä on {dice}: kohta {field} onnistuu {chance} kerroista.</translation>
    </message>
    <message>
        <source>Each extra die that you throw is a chance for one more.</source>
        <translation>Jokainen heitetty noppa voi tuoda yhden lisää.</translation>
    </message>
    <message>
        <source>With {dice} you usually miss {field}.</source>
        <translation>Nopilla {dice} on vaikea saada {field}.</translation>
    </message>
    <message>
        <source>That keeps you on course for the bonus.</source>
        <translation>Näin pysyt bonustahdissa.</translation>
    </message>
    <message>
        <source>Go for {field}: you then win {chance} of the time.</source>
        <translation>Yritä saada {field}: näin voitat {chance} kerroista.</translation>
    </message>
    <message>
        <source>{dice} goes for {field}, which brings only about {points}.</source>
        <translation>Nopat {dice} tähtäävät kohtaan {field}, josta saa vain noin {points}.</translation>
    </message>
    <message>
        <source>{points} is the most that {field} can score.</source>
        <translation>Kohdasta {field} ei saa enempää kuin {points}.</translation>
    </message>
    <message>
        <source>{field} is hard to get, so take it.</source>
        <translation>{field} on vaikea saada, joten ota se nyt.</translation>
    </message>
    <message>
        <source>{points} is a good score for {field}.</source>
        <translation>{points} on hyvä tulos kohtaan {field}.</translation>
    </message>
    <message>
        <source>Nothing fits well, and every other field would waste more.</source>
        <translation>Mikään ei sovi hyvin, ja näin menetät vähiten.</translation>
    </message>
    <message>
        <source>That earns your bonus.</source>
        <translation>Sillä saat bonuksen.</translation>
    </message>
    <message>
        <source>That puts your chance of the bonus at {chance}.</source>
        <translation>Näin saat bonuksen {chance} kerroista.</translation>
    </message>
    <message>
        <source>That gives up only about {price}. Scratching {other_field} gives up about {points}.</source>
        <translation>Menetät vain noin {price}. Jos viivaat yli kohdan {other_field}, menetät noin {points}.</translation>
    </message>
    <message>
        <source>Another throw can add nothing.</source>
        <translation>Uusi heitto ei auta.</translation>
    </message>
    <message>
        <source>Another throw does better only {chance} of the time.</source>
        <translation>Uusi heitto auttaa vain {chance} kerroista.</translation>
    </message>
    <message>
        <source>Another throw can gain little and lose much.</source>
        <translation>Uusi heitto voi tuoda vähän ja viedä paljon.</translation>
    </message>
    <message>
        <source>One more throw scores more {chance} of the time, but saved it is worth more later.</source>
        <translation>Uusi heitto auttaa {chance} kerroista, mutta se kannattaa säästää.</translation>
    </message>
    <message>
        <source>Going on scores more {chance} of the time, but saved throws are worth more later.</source>
        <translation>Jatkaminen auttaa {chance} kerroista, mutta heitot kannattaa säästää.</translation>
    </message>
    <message>
        <source>These dice are a poor start, and your throws are worth more later.</source>
        <translation>Alku on huono, joten säästä heitot myöhemmäksi.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, and would get only {points} now.</source>
        <translation>Kohdasta {field} saa myöhemmin noin {price}, nyt vain {points}.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, so don&apos;t scratch it.</source>
        <translation>Kohdasta {field} saa myöhemmin noin {price}, joten älä viivaa sitä yli.</translation>
    </message>
    <message>
        <source>Keep {field} open for a turn that goes wrong.</source>
        <translation>Säästä {field} huonon vuoron varalle.</translation>
    </message>
    <message>
        <source>Only {points} in {field} would be too little for your bonus.</source>
        <translation>{points} kohdassa {field} on liian vähän bonukseen.</translation>
    </message>
    <message>
        <source>Keep {field} open: your bonus needs them.</source>
        <translation>Säästä {field}: tarvitset ne bonukseen.</translation>
    </message>
    <message>
        <source>You need {points} to win.</source>
        <translation>Voittoon tarvitaan {points}.</translation>
    </message>
    <message>
        <source>Throw one {points} again.</source>
        <translation>Heitä yksi {points} uudelleen.</translation>
    </message>
    <message>
        <source>That makes sure of the win.</source>
        <translation>Se varmistaa voiton.</translation>
    </message>
    <message>
        <source>Your chance to win is {chance}.</source>
        <translation>Voitat {chance} kerroista.</translation>
    </message>
    <message>
        <source>To win, keep {field} open: your chance is then {chance}.</source>
        <translation>Säästä {field}: näin voitat {chance} kerroista.</translation>
    </message>
    <message>
        <source>Otherwise it is {chance}.</source>
        <translation>Muuten {chance}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, and would get only {points} now.</source>
        <extracomment>{field} is one of Ones to Sixes.</extracomment>
        <translation>{field} tuovat myöhemmin noin {price}, nyt vain {points}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, so don&apos;t scratch them.</source>
        <translation>{field} tuovat myöhemmin noin {price}, joten älä viivaa niitä yli.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>Each is a whole sentence. {field} is a field&apos;s name as the sheet has it, so word the sentence in a way that needs no other case. {dice} are faces, such as &quot;4 5 6&quot;.</extracomment>
        <translation>Muuta siirtoa ei ole.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tasapeli</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} voitti!</translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation>{names} jakavat ykkössijan.</translation>
    </message>
    <message>
        <source>{name} threw a Yatzy in the very last round!</source>
        <translation>{name} heitti Yatzyn aivan viimeisellä kierroksella!</translation>
    </message>
    <message numerus="yes">
        <source>A win by a hair: just %n point(s)!</source>
        <translation>
            <numerusform>Täpärä voitto: eroa vain %n piste!</numerusform>
            <numerusform>Täpärä voitto: eroa vain %n pistettä!</numerusform>
        </translation>
    </message>
    <message>
        <source>What a comeback: after round {round}, {name} was {points} behind.</source>
        <translation>Mikä nousu: kierroksen {round} jälkeen {name} oli {points} jäljessä.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} nousi johtoon aivan viimeisellä kierroksella.</translation>
    </message>
    <message>
        <source>{name} got the bonus with one point to spare.</source>
        <translation>{name} sai bonuksen yhden pisteen turvin.</translation>
    </message>
    <message>
        <source>{name} got the bonus with not a point to spare.</source>
        <translation>{name} ylsi täsmälleen bonusrajaan.</translation>
    </message>
    <message>
        <source>The bonus decided the game.</source>
        <translation>Bonus ratkaisi pelin.</translation>
    </message>
    <message>
        <source>{name} led from the first round to the last.</source>
        <translation>{name} johti ensimmäisestä kierroksesta viimeiseen.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Johto vaihtui {number} kertaa.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} Yatzya samassa pelissä!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} pääsi pisteen päähän bonuksesta.</translation>
    </message>
    <message>
        <source>{name} led from round {round} on.</source>
        <translation>{name} johti kierroksesta {round} alkaen.</translation>
    </message>
    <message>
        <source>Together you scored {points}.</source>
        <translation>Saitte yhteensä {points}.</translation>
    </message>
    <message>
        <source>{number} Yatzys!</source>
        <translation>{number} Yatzya!</translation>
    </message>
    <message>
        <source>A Yatzy!</source>
        <translation>Yatzy!</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Sai bonuksen</translation>
    </message>
    <message>
        <source>Points in every field</source>
        <translation>Pisteitä joka kohdassa</translation>
    </message>
    <message>
        <source>The highest entry: {number}</source>
        <translation>Suurin merkintä: {number}</translation>
    </message>
    <message>
        <source>The strongest finish</source>
        <translation>Kovin loppukiri</translation>
    </message>
    <message>
        <source>In the lead after round {round}</source>
        <translation>Johdossa kierroksen {round} jälkeen</translation>
    </message>
    <message>
        <source>Best of all in {field}</source>
        <translation>Paras kohdassa {field}</translation>
    </message>
    <message>
        <source>Full marks for {field}</source>
        <translation>Täydet pisteet: {field}</translation>
    </message>
    <message>
        <source>{points} for {field}</source>
        <translation>{field}: {points}</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Kiitos pelistä!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Oma ennätys!</translation>
    </message>
    <message>
        <source>Number {place} in the high scores</source>
        <translation>Ennätyslistan sijalla {place}</translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation>Ensimmäinen pelisi näillä säännöillä. Pystytkö parempaan?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation>
            <numerusform>%n piste enemmän kuin koskaan ennen.</numerusform>
            <numerusform>%n pistettä enemmän kuin koskaan ennen.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>Sivusit ennätystäsi.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation>
            <numerusform>%n piste yli keskiarvosi.</numerusform>
            <numerusform>%n pistettä yli keskiarvosi.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Uusi ennätys: {names}!</translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation>{name} sivusi ennätystä.</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Tasapeli, eikä kumpikaan pelannut paremmin.</translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation>Tasapeli, mutta {winner} pelasi paremmin: eroa {play}.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>Nopat ratkaisivat: {winner} voitti {margin} pisteellä, vaikka {rival} pelasi paremmin (eroa {play}).</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>Nopat ratkaisivat: {winner} voitti {margin} pisteellä, ja molemmat pelasivat yhtä hyvin.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Taito ratkaisi: {winner} voitti {margin} pisteellä, vaikka {rival} oli onnekkaampi (eroa {luck}).</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Taito ratkaisi: {winner} voitti {margin} pisteellä, ja tuuria oli molemmilla yhtä paljon.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Enimmäkseen tuuria: {winner} voitti {margin} pisteellä, joista {luck} tuli tuurilla ja {play} taidolla.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Enimmäkseen taitoa: {winner} voitti {margin} pisteellä, joista {play} tuli taidolla ja {luck} tuurilla.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Puoliksi tuuria, puoliksi taitoa: {winner} voitti {margin} pisteellä.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from {before} to {after}.</source>
        <translation>{winner} voitti {margin} pisteellä. Kierroksella {round} {rival} heikensi voittomahdollisuuttaan: ennen {before}, jälkeen {after}.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Etumatkan kanssa tulos on tasapeli.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} sai etumatkaa ({points}) ja voitti {margin} pisteellä.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} lähti takamatkalta ({points}) ja voitti {margin} pisteellä.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} oli onnekkaampi (eroa {points}).</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} pelasi paremmin (eroa {points}).</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation>{name} sai {total} pistettä, ja hukkaan meni {play}.</translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} sai {total} pistettä ja pelasi täydellisesti.</translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation>Tuurilla tuli {luck} lisää.</translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation>Huonoon tuuriin meni {luck}.</translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation>Vertailussa ovat {winner} ja {rival}.</translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation>{best} pelasi kaikista parhaiten.</translation>
    </message>
    <message>
        <source>{name} gave up {points} for a better chance of winning.</source>
        <translation>{name} paransi voittomahdollisuuttaan, ja hinta oli {points}.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Täydellinen peli tuo keskivertonopilla {start} pistettä. Tuuri on se, mitä nopat toivat lisää tai veivät. Taito on se, mitä valinnat maksoivat: 0 on täydellinen.</translation>
    </message>
    <message>
        <source>The advice brings about {start} points with average dice. Luck is what the dice added to that or took away. Play is what other choices cost.</source>
        <translation>Neuvot tuovat keskivertonopilla noin {start} pistettä. Tuuri on se, mitä nopat toivat lisää tai veivät. Taito on se, mitä muut valinnat maksoivat.</translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation>
            <numerusform>Parhaita siirtoja {best}/%n</numerusform>
            <numerusform>Parhaita siirtoja {best}/%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation>
            <numerusform>%n vaikea siirto löytyi</numerusform>
            <numerusform>%n vaikeaa siirtoa löytyi</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation>Kierros {round}: {name} heitti {dice}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation>Kierros {round}: {dice}. {name} ei voinut valita</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away a chance to win</source>
        <translation>Kierros {round}: {dice}. {name} hukkasi voittomahdollisuuden</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation>Kierros {round}: {dice}. {name} pelasi voitosta</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation>Kierros {round}: {dice}. {name} löysi vaikean siirron</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation>Kierros {round}: {dice}. {name} erehtyi, hukkaan meni {cost}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation>Kierros {round}: {dice}. {name} valitsi hyvin</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation>Kierros {round}: {dice}. {name} valitsi parhaan siirron</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Heitosta tuli {dice}: tuuri {luck}.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aseta</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Kokeile</translation>
    </message>
    <message>
        <source>Hold dice, pick a field or choose a move to see what it costs.</source>
        <translation>Lukitse noppia tai valitse kohta tai siirto, niin näet sen hinnan.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Tee siirto</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sinun siirtosi</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Edellinen siirto</translation>
    </message>
    <message>
        <source>Where the turn ends</source>
        <translation>Mihin vuoro päättyy</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Parempi</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Huonompi</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Yhtä hyvä</translation>
    </message>
    <message>
        <source>{better} against {worse}</source>
        <translation>{better} vastaan {worse}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation>Etsitään esimerkkiä…</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation>Tätä virhettä ei juuri tule näillä säännöillä.</translation>
    </message>
    <message>
        <source>An example.</source>
        <translation>Esimerkki.</translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation>Maksaa {cost} p.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Lasketaan täydellistä peliä…</translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation>Täydellistä peliä ei saatu laskettua.</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Ei etumatkaa</translation>
    </message>
    <message>
        <source>Even the chances</source>
        <translation>Tasoita mahdollisuudet</translation>
    </message>
    <message>
        <source>Going by everybody&apos;s latest games.</source>
        <translation>Kaikkien viimeisimpien pelien mukaan.</translation>
    </message>
    <message>
        <source>Played on another day…</source>
        <translation>Pelattu toisena päivänä…</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Pelattu</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kissa</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Karhu</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Pöllö</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sammakko</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Kettu</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kani</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leijona</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingviini</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Possu</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Koira</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Hiiri</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Norsu</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Apina</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Tipu</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Valas</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Luumu</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Sininen</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oranssi</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Sinivihreä</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Punainen</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliivi</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violetti</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Ruskea</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Still to play, late and outside the streak</source>
        <translation>Voi pelata jälkikäteen, mutta se ei jatka putkea</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Vielä pelaamatta</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Seuraavaksi: {name}</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Eniten pisteitä</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Eniten voittoja</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Ei sarjaa</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Mikä ratkaisee</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Pituus</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Nimi, jos haluat</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>several of them</comment>
        <translation>Sarjat</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Sarjataulukko</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Sarja</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Ennätykset</translation>
    </message>
    <message>
        <source>Wins and losses against each. Pick one to play.</source>
        <translation>Voitot ja tappiot kutakin vastaan. Valitse vastustaja ja pelaa.</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Tietokonetta vastaan</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Voittoja {wins}, tasapelejä {draws}, tappioita {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Ei vielä sarjoja. Pelaa revanssi tai suunnittele sarja etusivulla.</translation>
    </message>
    <message>
        <source>Earlier series</source>
        <translation>Aiemmat sarjat</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Tämä kuukausi</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Tämä vuosi</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Ajanjakso</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Kaikki pöytäkirjat</translation>
    </message>
    <message>
        <source>Finish a game, and you will find yourself here.</source>
        <translation>Pelaa peli loppuun, niin löydät itsesi täältä.</translation>
    </message>
    <message>
        <source>Alone and against computers</source>
        <translation>Yksin ja tietokonetta vastaan</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ei vielä pelejä</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} jakavat kärkipaikan</translation>
    </message>
    <message>
        <source>{name} leads this month</source>
        <translation>{name} johtaa tässä kuussa</translation>
    </message>
    <message>
        <source>{name} leads this year</source>
        <translation>{name} johtaa tänä vuonna</translation>
    </message>
    <message>
        <source>{name} leads overall</source>
        <translation>{name} johtaa kokonaistilannetta</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. A few games count for less than many.</source>
        <translation>Ihmisten väliset pelit voitettujen vastustajien osuuden mukaan. Muutama peli painaa vähemmän kuin moni.</translation>
    </message>
    <message>
        <source>Games alone or against computers show until you have played another person.</source>
        <translation>Pelit yksin tai tietokonetta vastaan näkyvät, kunnes olet pelannut toista ihmistä vastaan.</translation>
    </message>
    <message>
        <source>Last five</source>
        <translation>Viisi viimeistä</translation>
    </message>
    <message>
        <source>Plays like</source>
        <translation>Pelitaso</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Palkinnot</translation>
    </message>
    <message>
        <source>won</source>
        <translation>voitto</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>tasapeli</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>tappio</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>yksin</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number}/{count}</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Seuraavat tavoitteet</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>yksi peli</translation>
    </message>
    <message>
        <source>{count} games, most points win</source>
        <translation>{count} peliä, suurin pistemäärä voittaa</translation>
    </message>
    <message>
        <source>{count} wins take the series</source>
        <translation>Sarja ratkeaa {count} voitolla</translation>
    </message>
    <message>
        <source>Rematches</source>
        <translation>Revanssit</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Peli {number}/{count}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Peli {number}</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Pelaa peli {number}</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} pistettä</translation>
    </message>
    <message>
        <source>{names} are level</source>
        <translation>{names} ovat tasoissa</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} johtaa {number} pisteellä</translation>
    </message>
    <message>
        <source>{name} leads {score}</source>
        <translation>{name} johtaa {score}</translation>
    </message>
    <message>
        <source>The winner of this game takes the series</source>
        <translation>Tämän pelin voittaja vie sarjan</translation>
    </message>
    <message>
        <source>One more win gives {name} the series</source>
        <translation>{name} on voiton päässä sarjan voitosta</translation>
    </message>
    <message>
        <source>{name} needs {number} more than {leader} to win the series</source>
        <translation>{name} tarvitsee sarjan voittoon {number} p. enemmän kuin {leader}</translation>
    </message>
    <message>
        <source>{names} share the series!</source>
        <translation>{names} jakavat sarjan voiton!</translation>
    </message>
    <message>
        <source>{name} wins the series!</source>
        <translation>{name} voitti sarjan!</translation>
    </message>
    <message>
        <source>The last game went to {names}.</source>
        <translation>Viimeisen pelin voitto – {names}.</translation>
    </message>
    <message>
        <source>Day {number} of {count} is done</source>
        <translation>Päivä {number}/{count} on pelattu</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Uusi palkinto</translation>
    </message>
    <message>
        <source>New trophies</source>
        <translation>Uusia palkintoja</translation>
    </message>
    <message>
        <source>Beat “{level}”</source>
        <translation>Voita ”{level}”</translation>
    </message>
    <message>
        <source>End a game with more points than this computer</source>
        <translation>Kerää pelissä enemmän pisteitä kuin tämä tietokone</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Ensivoitto</translation>
    </message>
    <message>
        <source>Win a game against somebody</source>
        <translation>Voita peli jotakuta vastaan</translation>
    </message>
    <message>
        <source>Both straights</source>
        <translation>Kaksi suoraa</translation>
    </message>
    <message>
        <source>Get the small and the large straight in one game</source>
        <translation>Heitä pieni ja iso suora samassa pelissä</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Ensibonus</translation>
    </message>
    <message>
        <source>Earn the bonus in the upper section</source>
        <translation>Ansaitse yläosan bonus</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Eka Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike, and enter them as a Yatzy</source>
        <translation>Heitä kaikkiin noppiin sama luku ja merkitse ne Yatzyksi</translation>
    </message>
    <message>
        <source>Heap of sixes</source>
        <translation>Kuutossade</translation>
    </message>
    <message>
        <source>Enter four or more sixes in the upper section</source>
        <translation>Merkitse yläosaan vähintään neljä kuutosta</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Sarjavoitto</translation>
    </message>
    <message>
        <source>Plan a series of games, and win it</source>
        <translation>Suunnittele sarja ja voita se</translation>
    </message>
    <message>
        <source>In one throw</source>
        <translation>Yhdellä heitolla</translation>
    </message>
    <message>
        <source>Enter a large straight after the first throw</source>
        <translation>Merkitse iso suora ensimmäisen heiton jälkeen</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>Puhdas peli</translation>
    </message>
    <message>
        <source>Finish a game without scratching a field</source>
        <translation>Pelaa peli loppuun viivaamatta yhtään kohtaa yli</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Huima nousu</translation>
    </message>
    <message>
        <source>Win after being far behind in the second half</source>
        <translation>Voita, vaikka olit jälkipuoliskolla kaukana perässä</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Täpärä voitto</translation>
    </message>
    <message>
        <source>Win by three points or fewer</source>
        <translation>Voita enintään kolmen pisteen erolla</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Napakymppi</translation>
    </message>
    <message>
        <source>Earn the bonus without a point to spare</source>
        <translation>Ansaitse bonus ilman yhtään ylimääräistä pistettä</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Koko viikko</translation>
    </message>
    <message>
        <source>Play the game of the day seven days in a row</source>
        <translation>Pelaa päivän peli seitsemänä päivänä peräkkäin</translation>
    </message>
    <message>
        <source>Double Yatzy</source>
        <translation>Tupla-Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike twice in one game</source>
        <translation>Heitä kaikkiin noppiin sama luku kahdesti samassa pelissä</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Huipulla</translation>
    </message>
    <message>
        <source>Score {number} points in one game</source>
        <translation>Kerää {number} pistettä yhdessä pelissä</translation>
    </message>
    <message>
        <source>All moves, the best first</source>
        <translation>Kaikki siirrot, paras ensin</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analyysilauta</translation>
    </message>
    <message>
        <source>Print / PDF…</source>
        <translation>Tulosta / PDF…</translation>
    </message>
    <message>
        <source>Pocket card</source>
        <translation>Muistilappu</translation>
    </message>
    <message>
        <source>One page to keep beside you when you play with real dice.</source>
        <translation>Yksi sivu avuksi, kun pelaat oikeilla nopilla.</translation>
    </message>
    <message>
        <source>Making the card for this sheet…</source>
        <translation>Tehdään muistilappua tälle pöytäkirjalle…</translation>
    </message>
    <message>
        <source>The card is ready.</source>
        <translation>Muistilappu on valmis.</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Mitä harjoitellaan</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Vähän kaikkea</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Lisää kohta</translation>
    </message>
    <message>
        <source>A field of our own</source>
        <translation>Oma kohta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>{name}, column {number} (×{multiplier})</source>
        <translation>{name}, sarake {number} (×{multiplier})</translation>
    </message>
    <message>
        <source>{name}: click to see all columns.</source>
        <translation>{name}: näet kaikki sarakkeet napsauttamalla.</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Tämä ei ole mahdollista</translation>
    </message>
    <message>
        <source>Which dice?</source>
        <translation>Mitkä nopat?</translation>
    </message>
    <message>
        <source>Looking at every move…</source>
        <translation>Käydään siirtoja läpi…</translation>
    </message>
    <message>
        <source>Go back to try another move.</source>
        <translation>Palaa takaisin ja kokeile toista siirtoa.</translation>
    </message>
    <message>
        <source>Tick the filled fields on the sheet, and type the dice.</source>
        <translation>Rastita täytetyt kohdat pöytäkirjasta ja kirjoita nopat.</translation>
    </message>
    <message>
        <source>Throw the dice, or type them under “Set up”.</source>
        <translation>Heitä nopat tai kirjoita ne Aseta-välilehdellä.</translation>
    </message>
    <message>
        <source>best</source>
        <comment>a move</comment>
        <translation>paras</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Voittomahdollisuus</translation>
    </message>
    <message>
        <source>Cost in points</source>
        <translation>Menetys pisteinä</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Se on paras siirto.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>Se on suunnilleen yhtä hyvä kuin paras siirto.</translation>
    </message>
    <message>
        <source>The ticked upper fields make at most {below}, not {given}.</source>
        <translation>Yläosan rastitetuista kohdista tulee enintään {below}, ei {given}.</translation>
    </message>
    <message>
        <source>The ticked upper fields cannot make {given}. The nearest are {below} and {above}.</source>
        <translation>Yläosan rastitetuista kohdista ei voi tulla {given}. Lähimmät ovat {below} ja {above}.</translation>
    </message>
    <message>
        <source>A total of {given} is too high. This sheet makes at most {below}.</source>
        <translation>Yhteensä {given} on liikaa. Tästä pöytäkirjasta tulee enintään {below}.</translation>
    </message>
    <message>
        <source>A total of {given} is too low. This sheet makes at least {above}.</source>
        <translation>Yhteensä {given} on liian vähän. Tästä pöytäkirjasta tulee vähintään {above}.</translation>
    </message>
    <message>
        <source>This sheet cannot make a total of {given}. The nearest are {below} and {above}.</source>
        <translation>Tästä pöytäkirjasta ei voi tulla yhteensä {given}. Lähimmät ovat {below} ja {above}.</translation>
    </message>
    <message>
        <source>Under these rules the fields are filled from top to bottom.</source>
        <translation>Näillä säännöillä kohdat täytetään ylhäältä alas.</translation>
    </message>
    <message>
        <source>The saved throws can be at most {below} by now, not {given}.</source>
        <translation>Säästöheittoja voi tässä vaiheessa olla enintään {below}, ei {given}.</translation>
    </message>
    <message>
        <source>This turn can last until throw {below}, not until throw {given}.</source>
        <translation>Tämä vuoro voi jatkua heittoon {below} asti, ei heittoon {given}.</translation>
    </message>
    <message>
        <source>Every field is ticked. Leave at least one open.</source>
        <translation>Kaikki kohdat on rastitettu. Jätä ainakin yksi vapaaksi.</translation>
    </message>
    <message>
        <source>At this turn the number of filled fields must be {own} or {more}, but it is {given}.</source>
        <translation>Tällä vuorolla täytettyjä kohtia pitää olla {own} tai {more}, mutta niitä on {given}.</translation>
    </message>
    <message>
        <source>That cannot be told on this sheet</source>
        <translation>Tällä pöytäkirjalla sitä ei voi sanoa</translation>
    </message>
    <message>
        <source>With several columns the advice is only an estimate.</source>
        <translation>Usealla sarakkeella neuvot ovat vain arvioita.</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Liian aikaista sanoa</translation>
    </message>
    <message>
        <source>Play a game under your name, and this page will follow how you get on.</source>
        <translation>Pelaa peli omalla nimelläsi, niin tämä sivu seuraa edistymistäsi.</translation>
    </message>
    <message>
        <source>Finish a game on this sheet without help, and you will see whom you play like.</source>
        <translation>Pelaa tällä pöytäkirjalla peli loppuun ilman apua, niin näet, kenen tasolla pelaat.</translation>
    </message>
    <message numerus="yes">
        <source>A trend takes %n more game(s).</source>
        <translation>
            <numerusform>Suunnan näkemiseen tarvitaan vielä %n peli.</numerusform>
            <numerusform>Suunnan näkemiseen tarvitaan vielä %n peliä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you are getting better</source>
        <translation>Kyllä, kehityt</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} less a game than before.</source>
        <translation>{count} viime pelissäsi hukkaan meni peliä kohti {points} vähemmän kuin ennen.</translation>
    </message>
    <message>
        <source>Not lately</source>
        <translation>Et viime aikoina</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} more a game than before.</source>
        <translation>{count} viime pelissäsi hukkaan meni peliä kohti {points} enemmän kuin ennen.</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Ei selvää muutosta</translation>
    </message>
    <message>
        <source>Your last {count} games differ from those before no more than games do anyway.</source>
        <translation>Viimeiset {count} peliäsi eivät eroa aiemmista tavallista vaihtelua enempää.</translation>
    </message>
    <message numerus="yes">
        <source>What your choices cost against perfect play in your last %n game(s).</source>
        <translation>
            <numerusform>Valintojesi hinta täydelliseen peliin verrattuna %n pelissä.</numerusform>
            <numerusform>Valintojesi hinta täydelliseen peliin verrattuna %n viime pelissä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with a hint, the helper or the coach don&apos;t count.</source>
        <translation>Pelejä, joissa oli vihje, apuri tai valmentaja, ei lasketa.</translation>
    </message>
    <message numerus="yes">
        <source>Costs you about %n point(s) a game.</source>
        <translation>
            <numerusform>Hukkaan menee noin %n piste pelissä.</numerusform>
            <numerusform>Hukkaan menee noin %n pistettä pelissä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move, one position at a time.</source>
        <translation>Etsi paras siirto, tilanne kerrallaan.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n virhe kerrattavana</numerusform>
            <numerusform>%n virhettä kerrattavana</numerusform>
        </translation>
    </message>
    <message>
        <source>Our sheet {number}</source>
        <translation>Oma pöytäkirja {number}</translation>
    </message>
    <message>
        <source>Our field</source>
        <translation>Oma kohta</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no bonus</comment>
        <translation>ei ole</translation>
    </message>
    <message>
        <source>Taking back</source>
        <translation>Peruminen</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s).</source>
        <translation>
            <numerusform>%n kierros.</numerusform>
            <numerusform>%n kierrosta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Working out perfect play can take about %n second(s). You can play meanwhile.</source>
        <translation>
            <numerusform>Täydellisen pelin laskemiseen voi mennä noin %n sekunti. Voit pelata sillä aikaa.</numerusform>
            <numerusform>Täydellisen pelin laskemiseen voi mennä noin %n sekuntia. Voit pelata sillä aikaa.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect mean is known for several columns. One alone averages {mean} points.</source>
        <translation>Usean sarakkeen täydellistä keskiarvoa ei tiedetä. Yksi sarake tuo keskimäärin {mean} pistettä.</translation>
    </message>
    <message>
        <source>Perfect play averages an estimated {mean} points.</source>
        <translation>Täydellinen peli tuo arviolta {mean} pistettä keskimäärin.</translation>
    </message>
    <message>
        <source>Perfect play averages about {mean} points.</source>
        <translation>Täydellinen peli tuo keskimäärin noin {mean} pistettä.</translation>
    </message>
    <message>
        <source>Perfect play averages {mean} points.</source>
        <translation>Täydellinen peli tuo keskimäärin {mean} pistettä.</translation>
    </message>
    <message>
        <source>Saved throws are now off: they go only with one column of Maxi Yatzy&apos;s fields.</source>
        <translation>Säästöheitot ovat nyt pois käytöstä: ne vaativat yhden sarakkeen ja Maxi Yatzyn kohdat.</translation>
    </message>
    <message>
        <source>Further Yatzys are now off: they need five dice, a Yatzy field and one column.</source>
        <translation>Lisä-Yatzyt ovat nyt pois käytöstä: ne vaativat viisi noppaa, Yatzy-kohdan ja yhden sarakkeen.</translation>
    </message>
    <message>
        <source>The forced order is now off: it needs one column.</source>
        <translation>Pakkojärjestys on nyt pois käytöstä: se vaatii yhden sarakkeen.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <translation>Poistettu: {name}.</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Poistettu: {name}.</translation>
    </message>
    <message>
        <source>These are the written rules again.</source>
        <translation>Perussäännöt ovat taas voimassa.</translation>
    </message>
    <message>
        <source>This is now a sheet of your own.</source>
        <translation>Tämä on nyt oma pöytäkirjasi.</translation>
    </message>
</context>
</TS>
