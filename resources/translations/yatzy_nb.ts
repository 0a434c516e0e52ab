<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO">
<context>
    <name></name>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Fri programvare under MIT-lisensen. Den bruker Qt {version} under LGPL samt NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation>Et terningspill for én til åtte spillere. Uten nettverk, kontoer eller sporing.</translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation>Spillene dine ligger i:</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation>Før opp {points} på {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>Stryk {field}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <extracomment>{dice} are faces, such as &quot;4 5 6&quot;, or pictures of them.</extracomment>
        <translation>Behold {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Kast alle terningene igjen</translation>
    </message>
    <message>
        <source>Let go of {dice}</source>
        <extracomment>{dice} are held, and should be thrown again.</extracomment>
        <translation>Slipp {dice}</translation>
    </message>
    <message>
        <source>{number} more this turn</source>
        <translation>{number} mer denne turen</translation>
    </message>
    <message>
        <source>{number} less this turn</source>
        <translation>{number} mindre denne turen</translation>
    </message>
    <message>
        <source>{number} more later</source>
        <translation>{number} mer senere</translation>
    </message>
    <message>
        <source>{number} less later</source>
        <translation>{number} mindre senere</translation>
    </message>
    <message>
        <source>{number} more throws saved</source>
        <translation>{number} flere sparte kast</translation>
    </message>
    <message>
        <source>{number} fewer throws saved</source>
        <translation>{number} færre sparte kast</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Godt spilt!</translation>
    </message>
    <message>
        <source>That gives up points for a better chance to win.</source>
        <translation>Det koster poeng, men gir større vinnersjanse.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Godt sett!</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Spilt: {move}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Godt spilt: Det kostet {cost} poeng, men økte vinnersjansen fra {before} til {after}.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Det ofret {cost} poeng for en litt bedre vinnersjanse.</translation>
    </message>
    <message>
        <source>That lowers the chance to win from {before} to {after}.</source>
        <translation>Det senker vinnersjansen fra {before} til {after}.</translation>
    </message>
    <message>
        <source>That gives away less than a point.</source>
        <translation>Det koster under ett poeng.</translation>
    </message>
    <message numerus="yes">
        <source>That gives away %n point(s).</source>
        <translation>
            <numerusform>Det koster %n poeng.</numerusform>
            <numerusform>Det koster %n poeng.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Ingen trekk var bedre.</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Detaljene står i denne filen:</translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation>Trekkene dine så langt er tatt vare på.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Noe gikk galt</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation>Det finnes allerede en fil som heter {name}.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Erstatte filen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Filen ble ikke lagret</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzyspill</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Gjenopprett en sikkerhetskopi</translation>
    </message>
    <message>
        <source>Yatzy has made these backups by itself.</source>
        <translation>Yatzy har selv laget disse sikkerhetskopiene.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Velg en fil&#xa0;…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>Disse blir to spillere, med mindre du krysser av:</translation>
    </message>
    <message>
        <source>{one} and {other} are one person</source>
        <translation>{one} og {other} er samme person</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Gjenopprett</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Gjenopprette denne sikkerhetskopien?</translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation>Filene ble ikke åpnet</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>Åpner filene&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation>
            <numerusform>Sikkerhetskopien er lagret med %n spill.</numerusform>
            <numerusform>Sikkerhetskopien er lagret med %n spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sikkerhetskopierer&#xa0;…</translation>
    </message>
    <message>
        <source>Yatzy games and sheets</source>
        <translation>Yatzyspill og -blokker</translation>
    </message>
    <message>
        <source>Yatzy sheets</source>
        <translation>Yatzyblokker</translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation>Yatzy-sikkerhetskopier</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Ingenting ble gjenopprettet</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Leser sikkerhetskopien&#xa0;…</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Sikkerhetskopien er gjenopprettet.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Gjenoppretter&#xa0;…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Filen kan ikke åpnes</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>%n fil kan ikke åpnes</numerusform>
            <numerusform>%n filer kan ikke åpnes</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that it replaces has something that is no longer here. It is kept as {name}.</source>
        <translation>Filen som erstattes, inneholder noe som ikke er her lenger. Den beholdes som {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Lagret som {name}.</translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation>Du har allerede dette spillet. Her er den siste stillingen.</translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation>Filen fortsetter et av spillene dine.</translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation>Spillet i filen gikk annerledes enn ditt, så det lagres som en kopi.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n spill er lagt til.</numerusform>
            <numerusform>%n spill er lagt til.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n spill er oppdatert.</numerusform>
            <numerusform>%n spill er oppdatert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation>
            <numerusform>%n spill er lagret som kopi ved siden av ditt.</numerusform>
            <numerusform>%n spill er lagret som kopi ved siden av dine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation>
            <numerusform>%n spill hadde du fra før.</numerusform>
            <numerusform>%n spill hadde du fra før.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be added.</source>
        <translation>
            <numerusform>%n spill blir lagt til.</numerusform>
            <numerusform>%n spill blir lagt til.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted here will come back.</source>
        <translation>
            <numerusform>%n spill som du har slettet her, kommer tilbake.</numerusform>
            <numerusform>%n spill som du har slettet her, kommer tilbake.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be brought up to date.</source>
        <translation>
            <numerusform>%n spill blir oppdatert.</numerusform>
            <numerusform>%n spill blir oppdatert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way there, and both ways are kept.</source>
        <translation>
            <numerusform>%n spill gikk annerledes der, og begge forløp beholdes.</numerusform>
            <numerusform>%n spill gikk annerledes der, og begge forløp beholdes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of its games already.</source>
        <translation>
            <numerusform>%n av spillene har du fra før.</numerusform>
            <numerusform>%n av spillene har du fra før.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of your own will be added or brought up to date.</source>
        <translation>
            <numerusform>%n egen blokk blir lagt til eller oppdatert.</numerusform>
            <numerusform>%n egne blokker blir lagt til eller oppdatert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Regnes som de samme personene som her: {names}. Du kan angre det på spillerens side.</translation>
    </message>
    <message>
        <source>New players: {names}.</source>
        <translation>Nye spillere: {names}.</translation>
    </message>
    <message>
        <source>New names: {names}.</source>
        <translation>Nye navn: {names}.</translation>
    </message>
    <message>
        <source>No game here is lost.</source>
        <translation>Ingen spill her går tapt.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Tidligere spill</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spill</numerusform>
            <numerusform>%n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation>Filen med de lagrede spillene er tømt, så Yatzy begynner på nytt.</translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation>De lagrede spillene er flyttet eller slettet, så Yatzy begynner på nytt.</translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation>De lagrede spillene gikk tapt og er ikke gjenopprettet ennå.</translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation>Spillet du holdt på med, er tatt vare på.</translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation>
            <numerusform>Det finnes en sikkerhetskopi fra {date} med %n spill.</numerusform>
            <numerusform>Det finnes en sikkerhetskopi fra {date} med %n spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation>De lagrede spillene er skadet.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Mappen finnes ikke.</translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation>Filen er åpen i et annet program eller skrivebeskyttet. Lukk den der, eller velg et annet navn.</translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation>Det finnes allerede en mappe med det navnet.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>En fil kan ikke hete det.</translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation>Den filen inneholder de lagrede spillene.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Filen finnes ikke.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Filen kan ikke leses.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Filen er tom.</translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation>Filen er for stor til å være en sikkerhetskopi.</translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation>Filen er ikke en sikkerhetskopi fra Yatzy.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation>Sikkerhetskopien er skadet eller ufullstendig.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Filen er over 1&#xa0;MB, og det er for stort for et spill.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Filen er ikke tekst i UTF-8 eller UTF-16.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game, or there is a slip in its text.</source>
        <translation>Filen inneholder ikke et yatzyspill, eller det er en feil i teksten.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Linje {number}</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a sheet.</source>
        <translation>Filen er over 1&#xa0;MB, og det er for stort for en blokk.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet.</source>
        <translation>Filen inneholder ikke en yatzyblokk.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet, or there is a slip in its text.</source>
        <translation>Filen inneholder ikke en yatzyblokk, eller det er en feil i teksten.</translation>
    </message>
    <message>
        <source>The field “{field}” pays more or less than a field can.</source>
        <translation>Feltet «{field}» gir mer eller mindre enn et felt kan.</translation>
    </message>
    <message>
        <source>A number on the sheet is too high or too low.</source>
        <translation>Et tall på blokken er for høyt eller for lavt.</translation>
    </message>
    <message>
        <source>The id of the field “{field}” is taken, or cannot be used.</source>
        <translation>ID-en til feltet «{field}» er opptatt eller kan ikke brukes.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} fields below the bonus.</source>
        <translation>En blokk har plass til {most} felt under bonusen.</translation>
    </message>
    <message>
        <source>No throw of this sheet&apos;s dice can fill the field “{field}”.</source>
        <translation>Ingen kast med blokkens terninger kan fylle feltet «{field}».</translation>
    </message>
    <message>
        <source>Several columns do not go with saved throws, further Yatzys or a forced order.</source>
        <translation>Flere kolonner kan ikke kombineres med sparte kast, ekstra Yatzy eller tvungen rekkefølge.</translation>
    </message>
    <message>
        <source>Further Yatzys need five dice and a field for five alike.</source>
        <translation>Ekstra Yatzy krever fem terninger og et felt for fem like.</translation>
    </message>
    <message>
        <source>Saved throws go only with the dice and fields of Maxi Yatzy.</source>
        <translation>Sparte kast krever terningene og feltene fra Maxi Yatzy.</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation>gikk ut</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation>Filen inneholder ikke et yatzyspill.</translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation>Filen er skrevet av en nyere versjon av Yatzy.</translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation>Filen er ufullstendig, eller den siste parentesen mangler.</translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation>En verdi i filen mangler eller er feil.</translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation>Trekk {number} er ikke mulig etter spillets regler.</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-filer</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Eksporterer historikken&#xa0;…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spiller</translation>
    </message>
    <message>
        <source>Set up any position, and see every move ranked.</source>
        <translation>Still opp en situasjon, og se alle trekk rangert.</translation>
    </message>
    <message>
        <source>One page of advice to print for the real table.</source>
        <translation>Én side med gode råd som du kan skrive ut og ta med til bordet.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lær</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Maskin</translation>
    </message>
    <message>
        <source>Another</source>
        <comment>player</comment>
        <translation>En til</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>En spiller til</translation>
    </message>
    <message>
        <source>{name} begins.</source>
        <translation>{name} begynner.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plass</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>which one</comment>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Yatzy scored</source>
        <translation>Har Yatzy</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Tøm</translation>
    </message>
    <message>
        <source>The board takes one column.</source>
        <translation>Brettet har bare én kolonne.</translation>
    </message>
    <message>
        <source>A sum with “?” is a guess. Type the real one.</source>
        <translation>En sum med «?» er gjettet. Tast inn den riktige.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Ingen rival</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Legg til en rival</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Øvre sum</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation>Ekstra Yatzy</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Merknader</translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation>Dagens spill</translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation>{name} har ikke spilt det ennå.</translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation>{name} fikk {total}.</translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation>{name} har begynt på det.</translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation>{name} har spilt det.</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Resultater over tid</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Resultatenes fordeling</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>De dyreste feilene</translation>
    </message>
    <message>
        <source>Sheet by sheet</source>
        <translation>Blokk for blokk</translation>
    </message>
    <message>
        <source>Rivals at the table</source>
        <translation>Rivaler ved bordet</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Endre navn eller slå sammen&#xa0;…</translation>
    </message>
    <message>
        <source>Best game</source>
        <translation>Beste spill</translation>
    </message>
    <message>
        <source>{wins} won, {draws} drawn, {losses} lost</source>
        <translation>{wins} vunnet, {draws} uavgjort, {losses} tapt</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Ikke fullført</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vunnet</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Uavgjort</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tapt</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Innbyrdes oppgjør</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfekt spill</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Forskjell</translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation>Snitt per felt</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Øv</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Seire</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Got the bonus</source>
        <translation>Med bonus</translation>
    </message>
    <message>
        <source>Yatzys</source>
        <translation>Antall Yatzy</translation>
    </message>
    <message>
        <source>Games with help or preset dice, games from files, copies and computers&apos; scores do not count here. ✎ marks the score pad.</source>
        <translation>Spill med hjelp eller forhåndsbestemte terninger, spill fra filer, kopier og datamaskinens resultater teller ikke her. ✎ står for poengblokken.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Forrige måned</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Neste måned</translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation>Ingen har spilt spillet for denne dagen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Beste trekk</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Gitt bort</translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation>Ingen spill teller her ennå.</translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation>Alle får de samme terningene på samme dag, og første forsøk teller.</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Flest seire på rad</translation>
    </message>
    <message>
        <source>Most Yatzys</source>
        <translation>Flest Yatzy</translation>
    </message>
    <message>
        <source>Wins count in games between people.</source>
        <translation>Seire teller i spill mellom personer.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Alle tider</translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>For tidlig å si. Det trengs minst {needed} terninger.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Ja. Dette er normalt: Ærlige terninger faller minst så ujevnt i {often} av tilfellene.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Sannsynligvis. Det er uvanlig, men ærlige terninger faller så ujevnt i {often} av tilfellene.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>Det er merkelig: Ærlige terninger faller så ujevnt sjeldnere enn én av tusen ganger.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Ærlige terninger?</translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation>Terninger kastet så langt: {count}. Den stiplede linjen viser hva man kan vente for hver side.</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Ingen spill er fullført ennå.</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Fullførte spill</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Påbegynte spill</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spill videre</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Slett&#xa0;…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksporter CSV&#xa0;…</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Ingen spill venter.</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Vis blokken</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>It leaves the standings, the records and all figures for good.</source>
        <translation>Det forsvinner for godt fra tabellen, rekordene og alle tall.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Slette dette spillet?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>Spillet ble ikke slettet</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Toppliste</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyserer spillene&#xa0;…</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Blir jeg bedre?</translation>
    </message>
    <message>
        <source>Points given away per game</source>
        <translation>Poeng gitt bort per spill</translation>
    </message>
    <message>
        <source>You play like</source>
        <translation>Du spiller som</translation>
    </message>
    <message>
        <source>Hold these</source>
        <translation>Behold disse</translation>
    </message>
    <message>
        <source>Show the best move ({key}). You then stay out of the high scores for this game.</source>
        <translation>Vis det beste trekket ({key}). Da kommer du ikke på topplisten med dette spillet.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Spilleregler</translation>
    </message>
    <message>
        <source>Release all</source>
        <translation>Slipp alle</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Kast {dice} terninger og samle kombinasjonene på yatzyblokken. I hver av de {rounds} rundene fyller du ett felt. Når alle er fylt, vinner høyeste sum; lik sum gir uavgjort.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>En tur</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Øvre del</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Nedre del</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Skjermen</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med ekte terninger</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Datamaskinen</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Bli bedre</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}.</source>
        <translation>Så snart disse seks feltene til sammen når {threshold}, får du {bonus} i bonus.</translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation>Ved {threshold} øker den til {bonus}.</translation>
    </message>
    <message>
        <source>Several columns</source>
        <translation>Flere kolonner</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>De tre fargene</translation>
    </message>
    <message>
        <source>This sheet has none.</source>
        <translation>Denne blokken har ingen nedre del.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Et rettferdig spill</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har opptil tre kast. I det første triller alle terningene. Deretter beholder du dem du vil, og kaster resten. En beholdt terning kan slippes igjen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Etter hvert kast kan du føre terningene i et ledig felt, og etter det tredje må du. Det som er ført, står fast.</translation>
    </message>
    <message>
        <source>You have up to {count} throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har opptil {count} kast. I det første triller alle terningene. Deretter beholder du dem du vil, og kaster resten. En beholdt terning kan slippes igjen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the last you must. An entry stays as it is.</source>
        <translation>Etter hvert kast kan du føre terningene i et ledig felt, og etter det siste må du. Det som er ført, står fast.</translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Hver tur gir deg tre kast. I det første triller alle terningene. Deretter beholder du dem du vil, og kaster resten. En beholdt terning kan slippes igjen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation>Etter hvert kast kan du føre terningene i et ledig felt, og når du ikke har flere kast, heller ikke sparte, må du. Det som er ført, står fast.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>Et felt som terningene ikke passer i, får 0: Det er strøket. Er det ingen kast igjen og ingenting passer, må du stryke et felt.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Du kan også stryke frivillig. Det krever ett klikk til, så et feilklikk ikke koster noe.</translation>
    </message>
    <message>
        <source>Each player fills {count} columns. The dice of a turn may go into any open field of any of them.</source>
        <translation>Hver spiller fyller {count} kolonner. Terningene kan føres i et ledig felt i hvilken som helst av dem.</translation>
    </message>
    <message>
        <source>Each column earns its own bonus.</source>
        <translation>Hver kolonne får sin egen bonus.</translation>
    </message>
    <message>
        <source>Your total is that of all your columns together.</source>
        <translation>Resultatet ditt er summen av alle kolonnene dine.</translation>
    </message>
    <message>
        <source>All points of a column count as many times as its multiplier says: {multipliers}.</source>
        <translation>Alle poeng i en kolonne ganges med faktoren dens: {multipliers}.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>Kast du ikke bruker, får du spare: Fører du etter første kast, har du spart to. Det er ingen grense. I en senere tur kan du bruke dem etter tredje kast, ett om gangen.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>De vises som sjetonger under navnet ditt. De har sin egen knapp, så et klikk for mye på Kast koster ingenting. De som er igjen til slutt, gir ingen poeng.</translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation>Sider som til sammen blir 7, har samme farge: 1 og 6, 2 og 5, 3 og 4. Hver farge har også sin egen form på øynene.</translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation>Med disse reglene kan gruppene i en kombinasjon ha samme tall: Fire like er to par, og fem like er hus.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Stryk bare i nød</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>0 er bare tillatt når ingen felt ville gitt poeng.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Tvungen rekkefølge</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation>Skriv navnene på spillerne på startsiden og trykk på pilen. La et felt stå tomt for å spille alene, eller gi plassen til datamaskinen. Opptil åtte kan være med, og alle beholder fargen sin fra spill til spill.</translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation>Klikk på et navn øverst på blokken for å endre det eller la spilleren gå ut av spillet.</translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>Høyttaleren slår lyden av og på. Lydstyrken finner du under Innstillinger.</translation>
    </message>
    <message>
        <source>“Change…” on the start page shows every sheet. Click a line to change what it pays, add or remove fields, or give each player several columns.</source>
        <translation>«Bytt&#xa0;…» på startsiden viser alle blokkene. Klikk på en linje for å endre hva den gir, legg til eller fjern felt, eller gi hver spiller flere kolonner.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it there under “More rules…” before the game.</source>
        <translation>Vil du kunne angre en føring, må du tillate det der under «Flere regler&#xa0;…» før spillet.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or averages.</source>
        <translation>På startsiden kan en spiller få et forsprang. Det teller for seieren, men ikke på topplisten eller i snittet.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to turn the helper on or off.</source>
        <translation>Klikk på et navn på blokken for å slå hjelperen på eller av.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Velg Poengblokk på startsiden og trykk på pilen. Tast terningene og klikk på et felt – eller klikk på et felt og tast eller velg poengene. Den som fører først, er den som begynner.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Alle føringer kan rettes med et klikk, og hvert steg kan angres. Vil du bruke papir og blyant, kan du skrive ut tomme blokker fra Fil-menyen.</translation>
    </message>
    <message>
        <source>If your table pays something else for a field, change that in the Game menu.</source>
        <translation>Hvis et felt gir noe annet hos dere, kan du endre det i Spill-menyen.</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Et tips viser det beste trekket og hvorfor, og treneren under Innstillinger sier fra når et trekk er dyrt. Den som får hjelp, kommer ikke på topplisten; de andres resultater teller fortsatt.</translation>
    </message>
    <message>
        <source>“Why?” compares a hint with another move. Ask for the hint again to hold its dice.</source>
        <translation>«Hvorfor?» sammenligner et tips med et annet trekk. Be om tipset igjen for å beholde terningene det viser.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Etter et spill viser «Flaks eller ferdighet?» hva terningene ga og hva hvert valg kostet, og du kan prøve på nytt der du gjorde feil.</translation>
    </message>
    <message>
        <source>“Learn”, on the start page, shows whether you are getting better. Its practice sets you one position at a time, and your own mistakes come back until you solve them.</source>
        <translation>«Lær» på startsiden viser om du blir bedre. I øvingen får du én situasjon om gangen, og dine egne feil kommer tilbake til du løser dem.</translation>
    </message>
    <message>
        <source>There, too, the analysis board ranks every move of any position that you set up, and the pocket card is one page of advice to print for the real table.</source>
        <translation>Der finner du også analysebrettet, der du kan stille opp en situasjon og se alle trekk rangert, og huskelappen: én side med gode råd som du kan skrive ut og ta med til bordet.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>I dagens spill får alle de samme terningene, og det gjelder å slå eksperten. Bare første forsøk teller.</translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>Ved dette bordet fylles feltene ovenfra og ned.</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>En Yatzy når Yatzy-feltet allerede er fylt, gir {points} ekstra, med mindre feltet er strøket. Blokken viser det med en ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>Uansett er den joker. Den må føres i det øvre feltet for sitt tall hvis det er ledig. Ellers går den i et ledig nedre felt, der hus og straighter gir full verdi. Er ingen ledige, stryker den et øvre felt.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Til venstre ligger terningene. Der ser du hvem sin tur det er, og hvilket kast og hvilken runde dere er på. Klikk på en terning eller boksen ved siden av for å beholde den: Boksen får en hake, og terningen tones ned.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Til høyre ligger yatzyblokken. Etter et kast viser hvert ledige felt i en ramme hva det ville gitt; et klikk fører det inn. Linjen under sier hva du kan gjøre nå.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Hvert trekk lagres med en gang. Lukk vinduet når du vil, og fortsett senere.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Kast terningene</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Behold eller slipp en terning</translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation>Bruk et spart kast</translation>
    </message>
    <message>
        <source>Go from field to field</source>
        <translation>Gå fra felt til felt</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>Før opp poengene</translation>
    </message>
    <message>
        <source>&amp;Change what a field pays…</source>
        <translation>&amp;Endre hva et felt gir&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Our table</source>
        <translation>Vårt &amp;bord</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>Alle &amp;spill</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Lær</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Anal&amp;ysebrett</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tips</translation>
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
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Spillene blir ikke lagret. {reason} Du kan spille videre.</translation>
    </message>
    <message>
        <source>An earlier backup has something that is no longer here, so it is kept.</source>
        <translation>En tidligere sikkerhetskopi inneholder noe som ikke er her lenger, så den blir beholdt.</translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation>De lagrede spillene var skadet, så Yatzy begynner på nytt. De ligger nå i {path}</translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation>Spillet fortsatte annerledes i et annet vindu. Ditt er nå en kopi.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n spill kunne ikke lagres.</numerusform>
            <numerusform>%n spill kunne ikke lagres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n sheet(s) could not be saved.</source>
        <translation>
            <numerusform>Endringene i %n blokk kunne ikke lagres.</numerusform>
            <numerusform>Endringene i %n blokker kunne ikke lagres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) in practice could not be saved.</source>
        <translation>
            <numerusform>%n svar i øvingen kunne ikke lagres.</numerusform>
            <numerusform>%n svar i øvingen kunne ikke lagres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Lagre som fil&#xa0;…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Lukk likevel</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Gjenopprett sikkerhetskopien</translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation>Lukke uten de tidligere spillene?</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Lukke uten å lagre?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fil</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>Å&amp;pne et spill&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Lagre spillet som fil&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>&amp;Eksporter historikken som CSV&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>Skriv &amp;ut eller lagre som PDF&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avslutt</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spill</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nytt spill</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Omkamp</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Angre</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tips</translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation>&amp;Flaks eller ferdighet?</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Sikkerhetskopier&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Gjenopprett&#xa0;…</translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation>Vis Yatzy i &amp;programmenyen</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Innstillinger</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjelp</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Spilleregler</translation>
    </message>
    <message>
        <source>&amp;About Yatzy</source>
        <translation>&amp;Om Yatzy</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>Sp&amp;illere</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Sakte</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Raskt</translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation>Si fra når et trekk koster over {points}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Språk</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>Te&amp;kststørrelse</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Mindre &amp;bevegelse</translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation>Vis terningene s&amp;ortert</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>Slå &amp;av lyden</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lydstyrke</translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation>&amp;Datamaskinens tempo</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Umiddelbart</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>T&amp;rener</translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation>&amp;Spør før trekket gjelder</translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation>Vis &amp;vinnersjanser</translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation>Yatzy er fjernet fra programmenyen.</translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation>Yatzy ligger nå i programmenyen.</translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation>Programmenyen kunne ikke endres</translation>
    </message>
    <message>
        <source>The board counts as a hint</source>
        <translation>Brettet teller som et tips</translation>
    </message>
    <message>
        <source>Open the board</source>
        <translation>Åpne brettet</translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation>Det er slettet i et annet vindu eller kan ikke leses. Ingen andre spill er berørt.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Spillet kan ikke åpnes</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Lukk treneren</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Tenk igjen</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Spill det likevel</translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Etter et tips teller dagens spill som spilt med hjelp for {name}.</translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation>Med et tips kommer ikke {name} på topplisten i dette spillet.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Vis tipset</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nei takk</translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Med treneren teller dagens spill som spilt med hjelp for {name}.</translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation>Med treneren kommer ikke {name} på topplisten i dette spillet.</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Hjelp meg</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Ikke denne gangen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Hvorfor?</translation>
    </message>
    <message>
        <source>The hint is being worked out…</source>
        <translation>Tipset regnes ut&#xa0;…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Det finnes ikke noe tips.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready.</source>
        <translation>Turen var over før tipset var klart.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Anslag</translation>
    </message>
    <message>
        <source>Make the same move again to play it.</source>
        <translation>Gjør samme trekk igjen for å spille det.</translation>
    </message>
    <message>
        <source>Press {key} again to see it.</source>
        <translation>Trykk {key} igjen for å se det.</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Spiller du videre, teller det som et ja.</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Før opp</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Stryk</translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation>Ikke spør igjen</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Hjelper</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Dice bar</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Terning {number}: {face}, beholdt</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Terning {number}: {face}</translation>
    </message>
    <message>
        <source>not thrown</source>
        <translation>ikke kastet</translation>
    </message>
    <message>
        <source>Hold die {number}</source>
        <translation>Behold terning {number}</translation>
    </message>
    <message>
        <source>Hold (key {number})</source>
        <translation>Behold (tast {number})</translation>
    </message>
    <message>
        <source>The hint is to hold this die.</source>
        <translation>Tipset er å beholde denne terningen.</translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Vil du stryke {field} (0 poeng)? Klikk igjen eller trykk Enter for å bekrefte.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Vil du gi opp {points} poeng på {field}? Trykk igjen for å kaste likevel.</translation>
    </message>
    <message>
        <source>Taken back: {field} for {name}.</source>
        <translation>Angret: {field} for {name}.</translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation>Yatzy!</translation>
    </message>
    <message>
        <source>{field} now pays {points}.</source>
        <translation>{field} gir nå {points}.</translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation>{field} på ett kast!</translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation>Det gir {points} i bonus!</translation>
    </message>
    <message>
        <source>That was out of turn.</source>
        <translation>Det var utenom tur.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n saved throw(s).</source>
        <translation>
            <numerusform>Det er %n spart kast igjen.</numerusform>
            <numerusform>Det er %n sparte kast igjen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation>{name} trenger {points} for å vinne.</translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation>Yatzy til {name}!</translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation>På ett kast!</translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation>Bonus +{points}!</translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation>{name} trenger {points}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slutt.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} spiller.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, kast terningene.</translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation>Ingenting passer. Kast igjen hvis du kan, eller stryk et felt.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Ingenting passer. Du må stryke et felt.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Velg et felt for terningene. Høyreklikk på et felt for å føre andre poeng.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Ta dine {points} poeng på {field}.</translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation>Ta dine {points} poeng.</translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation>Ingen kast igjen. Velg et felt.</translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation>Alle terningene er beholdt. Slipp én for å kaste igjen, eller velg et felt.</translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation>Ett kast til – eller velg et felt.</translation>
    </message>
    <message>
        <source>Click dice to hold them and throw the rest, or pick a field.</source>
        <translation>Klikk på terningene du vil beholde, og kast resten – eller velg et felt.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>En Yatzy til gir {points} ekstra og er joker i feltene som vises.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy er strøket, så ingen ekstrapoeng, men den er joker i feltene som vises.</translation>
    </message>
    <message>
        <source>{field} for {name} changed from {old} to {points}.</source>
        <translation>{field} for {name} er endret fra {old} til {points}.</translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} førte {points} på {field}.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} strøk {field}.</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name} fikk {points}.</translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation>Uavgjort! {names} har {points} hver.</translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation>{name} vinner med {points}!</translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation>Hver {face}-er du får, teller: Tre av dem gir {points}.</translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation>Få {count} like, f.eks. {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation>Få {counts} like, f.eks. {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation>Få {counts} like, alle i samme farge, f.eks. {dice}.</translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation>Få alle terningene i samme farge, f.eks. {dice}.</translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation>Få {count} tall på rad, f.eks. {dice}.</translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation>Få tallene {dice}.</translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation>Alle kast kan brukes, f.eks. {dice}.</translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation>Du kan få opptil {most} poeng.</translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation>Du får {most} poeng.</translation>
    </message>
    <message>
        <source>You add up these dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du legger sammen disse terningene og får {fixed} i tillegg: opptil {most} poeng.</translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du legger sammen øynene og får {fixed} i tillegg: opptil {most} poeng.</translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation>Du legger sammen alle øynene: opptil {most} poeng.</translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation>Du legger sammen disse terningene: opptil {most} poeng.</translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation>Blir de seks feltene over til sammen {sum} eller mer, får du {points} poeng i bonus.</translation>
    </message>
    <message>
        <source>Holding {dice}.</source>
        <translation>Beholder {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Beholder ingen.</translation>
    </message>
    <message>
        <source>The last step was taken back.</source>
        <translation>Det siste steget ble angret.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} har gått ut av spillet.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} har blitt med.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or pick a field.</source>
        <translation>{name}: Tast terningene, eller velg et felt.</translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw (key {key}).</source>
        <translation>Velg et felt, eller bruk et spart kast (tast {key}).</translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation>Føringen ble angret. Terningene viser {dice}.</translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation>Føringen ble slettet.</translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation>Totalt: {points}.</translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation>Terningene på bordet</translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation>f.eks. {dice}</translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation>Hvilket kast var dette?</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Fjern terningene</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Legg til en spiller&#xa0;…</translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation>Sparte kast etter denne turen: {count}</translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation>«{found}» finnes ikke på en terning. Bruk 1 til 6.</translation>
    </message>
    <message>
        <source>Too few dice: {found} instead of {count}.</source>
        <translation>For få terninger: {found} i stedet for {count}.</translation>
    </message>
    <message>
        <source>Too many dice: {found} instead of {count}.</source>
        <translation>For mange terninger: {found} i stedet for {count}.</translation>
    </message>
    <message>
        <source>Add a {face}</source>
        <translation>Legg til en {face}-er</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Tilbake til spillet</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Uavgjort</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinner!</translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation>{names} deler førsteplassen.</translation>
    </message>
    <message>
        <source>{name} threw a Yatzy in the very last round!</source>
        <translation>{name} fikk Yatzy i aller siste runde!</translation>
    </message>
    <message numerus="yes">
        <source>A win by a hair: just %n point(s)!</source>
        <translation>
            <numerusform>En knepen seier: bare %n poeng!</numerusform>
            <numerusform>En knepen seier: bare %n poeng!</numerusform>
        </translation>
    </message>
    <message>
        <source>What a comeback: after round {round}, {name} was {points} behind.</source>
        <translation>For en opphenting: Etter runde {round} lå {name} {points} bak.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} tok ledelsen i aller siste runde.</translation>
    </message>
    <message>
        <source>{name} got the bonus with one point to spare.</source>
        <translation>{name} fikk bonus med ett poeng til overs.</translation>
    </message>
    <message>
        <source>{name} got the bonus with not a point to spare.</source>
        <translation>{name} fikk bonus akkurat på poenget.</translation>
    </message>
    <message>
        <source>The bonus decided the game.</source>
        <translation>Bonusen avgjorde spillet.</translation>
    </message>
    <message>
        <source>{name} led from the first round to the last.</source>
        <translation>{name} ledet fra første til siste runde.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Ledelsen skiftet {number} ganger.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} ganger Yatzy i ett spill!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} var bare ett poeng fra bonus.</translation>
    </message>
    <message>
        <source>{name} led from round {round} on.</source>
        <translation>{name} ledet fra runde {round}.</translation>
    </message>
    <message>
        <source>Together you scored {points}.</source>
        <translation>Til sammen fikk dere {points}.</translation>
    </message>
    <message>
        <source>{number} Yatzys!</source>
        <translation>{number} ganger Yatzy!</translation>
    </message>
    <message>
        <source>A Yatzy!</source>
        <translation>En Yatzy!</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Fikk bonus</translation>
    </message>
    <message>
        <source>Points in every field</source>
        <translation>Poeng i alle felt</translation>
    </message>
    <message>
        <source>The highest entry: {number}</source>
        <translation>Spillets høyeste felt: {number}</translation>
    </message>
    <message>
        <source>The strongest finish</source>
        <translation>Den sterkeste sluttspurten</translation>
    </message>
    <message>
        <source>In the lead after round {round}</source>
        <translation>Ledet etter runde {round}</translation>
    </message>
    <message>
        <source>Best of all in {field}</source>
        <translation>Best av alle i {field}</translation>
    </message>
    <message>
        <source>Full marks for {field}</source>
        <translation>Full pott i {field}</translation>
    </message>
    <message>
        <source>{points} for {field}</source>
        <translation>{points} for {field}</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Takk for spillet!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Personlig rekord!</translation>
    </message>
    <message>
        <source>Number {place} in the high scores</source>
        <translation>Nummer {place} på topplisten</translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation>Ditt første spill med disse reglene. Kan du slå det?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation>
            <numerusform>%n poeng mer enn noen gang før.</numerusform>
            <numerusform>%n poeng mer enn noen gang før.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>Like bra som rekorden din.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation>
            <numerusform>%n poeng over snittet ditt.</numerusform>
            <numerusform>%n poeng over snittet ditt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Omkamp</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Ett spill til</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Neste spill</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Flaks eller ferdighet?</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation>{name} (har gått ut)</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Ny rekord for {names}!</translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation>{name} har tangert rekorden.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Velg et felt</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Klar til å kaste</translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation>
            <numerusform>%n spart kast</numerusform>
            <numerusform>%n sparte kast</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Kast {number} av {count}</translation>
    </message>
    <message>
        <source>Change what this field pays…</source>
        <translation>Endre hva feltet gir&#xa0;…</translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation>Tast eller klikk på poengene</translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation>Som ekstra Yatzy, med {points} i tillegg:</translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation>Slett denne føringen</translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation>Bruk terningene {dice}: {points}</translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation>Brukte kast</translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation>Det går ikke her. {field} kan gi {values}.</translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation>Tast poengene først. {field} kan gi {values}.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} til {last}</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Vinnersjanser</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Skriv ut</translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation>Tom blokk: {rules}</translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation>Blokken for dette spillet</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Hva som skrives ut</translation>
    </message>
    <message>
        <source>Two pads, for one player each</source>
        <translation>To blokker, hver for én spiller</translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation>To blokker, hver for {count} spillere</translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation>Én blokk for {count} spillere</translation>
    </message>
    <message>
        <source>One player, games 1 to {count}</source>
        <translation>Én spiller, spill 1 til {count}</translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation>Blokker per side</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papirstørrelse</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Forhåndsvisning</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut&#xa0;…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lagre som PDF&#xa0;…</translation>
    </message>
    <message>
        <source>The first of {count} pages</source>
        <translation>Den første av {count} sider</translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation>Ingen skriver er satt opp på denne datamaskinen.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>Skriveren tok ikke imot siden.</translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation>Du kan lagre en PDF og skrive den ut et annet sted.</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-filer</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Trekk for trekk</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Rett feilene mine</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Ser på hvert kast&#xa0;…</translation>
    </message>
    <message>
        <source>Retry the {count} worst mistakes</source>
        <translation>Rett de {count} største feilene</translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation>
            <numerusform>Rett %n feil</numerusform>
            <numerusform>Rett %n feil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation>
            <numerusform>Prøv å rette %n feil</numerusform>
            <numerusform>Prøv å rette %n feil</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Ingen feil</translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation>For {name}:</translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation>Beregner vinnersjansene&#xa0;…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Flaks</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game that began from filled sheets</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Forsprang</translation>
    </message>
    <message>
        <source>For the win</source>
        <translation>For å vinne</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Gikk ut før slutten</translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation>Vis bare feilene til {name}</translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation>Venstre og høyre går fra steg til steg, opp og ned fra feil til feil.</translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation>Forventet resultat</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Forrige steg</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Neste steg</translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation>Uavgjort, men {winner} spilte {play} bedre.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>Terningene avgjorde: {winner} vant med {margin}, selv om {rival} spilte {play} bedre.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>Terningene avgjorde: {winner} vant med {margin}, og begge spilte like godt.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Godt spill avgjorde: {winner} vant med {margin}, selv om {rival} var {luck} heldigere.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Godt spill avgjorde: {winner} vant med {margin}, og begge hadde like mye flaks.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Mest flaks: {winner} vant med {margin}, derav {luck} på flaks og {play} på godt spill.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Mest godt spill: {winner} vant med {margin}, derav {play} på godt spill og {luck} på flaks.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Halvt flaks, halvt godt spill: {winner} vant med {margin}.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from {before} to {after}.</source>
        <translation>{winner} vant med {margin}. I runde {round} lot {rival} vinnersjansen falle fra {before} til {after}.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Med forspranget blir det uavgjort.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} begynte {points} foran og vant med {margin}.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} begynte {points} bak og vant med {margin}.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} var {points} heldigere.</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} spilte {points} bedre.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation>{name} fikk {total} og ga bort {play}.</translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} fikk {total} og spilte perfekt.</translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation>Terningene ga {luck} ekstra.</translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation>Terningene kostet {luck}.</translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation>Her sammenlignes {winner} med {rival}.</translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation>{best} spilte best av alle.</translation>
    </message>
    <message>
        <source>{name} gave up {points} for a better chance of winning.</source>
        <translation>{name} ofret {points} for en bedre vinnersjanse.</translation>
    </message>
    <message>
        <source>The advice brings about {start} points with average dice. Luck is what the dice added to that or took away. Play is what other choices cost.</source>
        <translation>Rådene gir omtrent {start} poeng med gjennomsnittlige terninger. Flaks er det terningene la til eller trakk fra. Spill er det andre valg kostet.</translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation>
            <numerusform>Beste trekk: {best} av %n</numerusform>
            <numerusform>Beste trekk: {best} av %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation>
            <numerusform>Fant %n vanskelig trekk</numerusform>
            <numerusform>Fant %n vanskelige trekk</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation>Runde {round}: {name} kastet {dice}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation>Runde {round}: {dice}. {name} hadde ikke noe valg</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away a chance to win</source>
        <translation>Runde {round}: {dice}. {name} ga bort en vinnersjanse</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation>Runde {round}: {dice}. {name} spilte for å vinne</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation>Runde {round}: {dice}. {name} fant et vanskelig trekk</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation>Runde {round}: {dice}. {name} ga bort {cost}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation>Runde {round}: {dice}. {name} valgte godt</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation>Runde {round}: {dice}. {name} valgte det beste trekket</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Uavgjort, og ingen spilte bedre.</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Kastet gir {dice}: flaks {luck}.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Perfekt spill med gjennomsnittlige terninger gir {start} poeng. Flaks er det terningene la til eller trakk fra. Spill er det valgene kostet: 0 er perfekt.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Nedre sum</translation>
    </message>
    <message>
        <source>A column&apos;s points and bonus, times the number at its head.</source>
        <translation>Kolonnens poeng og bonus ganget med tallet øverst.</translation>
    </message>
    <message>
        <source>Column total</source>
        <translation>Kolonnesum</translation>
    </message>
    <message>
        <source>{bonus} earned</source>
        <translation>{bonus} oppnådd</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>{count} igjen</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>kan ikke nås</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>ukjent</translation>
    </message>
    <message>
        <source>filled</source>
        <comment>a field</comment>
        <translation>fylt</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledig, ville gitt {points}</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>ledig, ville blitt strøket</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>ledig</translation>
    </message>
    <message>
        <source>{count} more for a bonus of {bonus}</source>
        <translation>{count} til gir en bonus på {bonus}</translation>
    </message>
    <message>
        <source>scratched</source>
        <translation>strøket</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>en ekstra Yatzy</translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation>Stryke?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Stryk</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Yatzyblokk</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Play this sheet</source>
        <translation>Spill med denne blokken</translation>
    </message>
    <message>
        <source>Begins as a copy of the sheet that is shown</source>
        <translation>Starter som en kopi av blokken som vises</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blokker</translation>
    </message>
    <message>
        <source>Change what a field pays</source>
        <translation>Endre hva et felt gir</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Bonuspoeng</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus fra</translation>
    </message>
    <message>
        <source>This holds for the whole game and its rematches. Entries keep their points.</source>
        <translation>Dette gjelder hele spillet og omkampene. Det som er ført, beholder poengene.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Endre</translation>
    </message>
    <message>
        <source>{name} has {points} in {field}, which would then not be possible. Erase that entry first, and write it again afterwards.</source>
        <translation>{name} har {points} i feltet {field}, og det ville da ikke vært mulig. Slett føringen først, og før den på nytt etterpå.</translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation>Hver ekstra Yatzy</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Tillat å angre</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Navn på feltet</translation>
    </message>
    <message>
        <source>What the field needs</source>
        <translation>Hva feltet krever</translation>
    </message>
    <message>
        <source>Same face counts too</source>
        <translation>Samme tall teller også</translation>
    </message>
    <message>
        <source>The groups may show the same face, as five alike do.</source>
        <translation>Gruppene kan vise samme tall, som ved fem like.</translation>
    </message>
    <message>
        <source>Multiplier of column {number}</source>
        <translation>Faktor for kolonne {number}</translation>
    </message>
    <message>
        <source>Each column&apos;s total counts so many times.</source>
        <translation>Så mange ganger teller summen i hver kolonne.</translation>
    </message>
    <message>
        <source>Unused throws can be spent in later turns.</source>
        <translation>Ubrukte kast kan brukes i senere turer.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw. This holds for every sheet.</source>
        <translation>En føring kan angres fram til neste kast. Det gjelder alle blokker.</translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation>Senk bonusgrensen til {threshold}</translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation>Feltene fylles ovenfra og ned, og det gjør bonusen vanskeligere å få.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Tilbake til grunnreglene</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>Første trinn; de andre følger med</translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation>Den øvre summen som trengs</translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation>Ekstrapoeng. Over 0 er den også joker.</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alle&#xa0;…</translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation>Åpne poengblokken</translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation>Føringer kan angres</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Poengblokk</translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation>Et solospill med de samme terningene for alle i dag</translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation>Spill med ekte terninger; Yatzy fører regnskapet</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startside</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Bytt&#xa0;…</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Bytt regler</translation>
    </message>
    <message>
        <source>Series…</source>
        <translation>Serie&#xa0;…</translation>
    </message>
    <message>
        <source>Plan a series</source>
        <translation>Planlegg en serie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem spiller?</translation>
    </message>
    <message>
        <source>Your progress, practice, the analysis board and the pocket card</source>
        <translation>Framgangen din, øving, analysebrettet og huskelappen</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Vårt bord</translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation>Du har allerede spilt dagens spill. Bare første forsøk teller.</translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation>Det ga {points}.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Spill det igjen</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Start spillet</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spiller {number}</translation>
    </message>
    <message>
        <source>Portrait and colour</source>
        <translation>Portrett og farge</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Fjern spiller {number}</translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation>Står over: En datamaskin kan ikke kaste ekte terninger</translation>
    </message>
    <message>
        <source>With a helper</source>
        <translation>Med hjelper</translation>
    </message>
    <message>
        <source>Head start and helper…</source>
        <translation>Forsprang og hjelper&#xa0;…</translation>
    </message>
    <message>
        <source>Portrait and colour…</source>
        <translation>Portrett og farge&#xa0;…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flytt opp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Flytt ned</translation>
    </message>
    <message>
        <source>Roll for the order</source>
        <translation>Kast om hvem som begynner</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Hvem som er spiller {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Navn (valgfritt)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Beregner perfekt spill&#xa0;…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Godt råd</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igjen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Forklaring</translation>
    </message>
    <message>
        <source>Close the explanation</source>
        <translation>Lukk forklaringen</translation>
    </message>
    <message>
        <source>The next hint is explained here.</source>
        <translation>Neste tips blir forklart her.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Vis svaret</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Hva er det beste trekket?</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Det finnes et bedre trekk</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation>Neste</translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation>Perfekt spill kunne ikke beregnes.</translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation>13 runder, faste poeng for hus og straighter</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation>15 runder med par; Yatzy gir øynene + 50</translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation>18 runder med tre par og royal</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation>15 runder med par; Yatzy gir 50</translation>
    </message>
    <message>
        <source>German rules</source>
        <translation>Tyske regler</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runde</numerusform>
            <numerusform>%n runder</numerusform>
        </translation>
    </message>
    <message>
        <source>Danish rules, five dice</source>
        <translation>Danske regler, fem terninger</translation>
    </message>
    <message>
        <source>Danish rules, six dice</source>
        <translation>Danske regler, seks terninger</translation>
    </message>
    <message>
        <source>Scandinavian rules</source>
        <translation>Skandinaviske regler</translation>
    </message>
    <message>
        <source>13 rounds; further Yatzys pay 100 and are jokers</source>
        <translation>13 runder; hver ekstra Yatzy gir 100 og er joker</translation>
    </message>
    <message>
        <source>American rules</source>
        <translation>Amerikanske regler</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>20 rounds with six dice; unused throws are saved</source>
        <translation>20 runder med seks terninger; ubrukte kast spares</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation>Farger</translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation>15 runder med terninger i tre farger</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kort spill</translation>
    </message>
    <message>
        <source>8 rounds, for children and a spare five minutes</source>
        <translation>8 runder, for barn og fem ledige minutter</translation>
    </message>
    <message>
        <source>Triple</source>
        <comment>the rule set</comment>
        <translation>Trippel</translation>
    </message>
    <message>
        <source>39 rounds in three columns that count ×1, ×2 and ×3</source>
        <translation>39 runder i tre kolonner som teller ×1, ×2 og ×3</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>12 rounds; four alike and a full house pay all dice</source>
        <translation>12 runder; fire like og hus teller alle terningene</translation>
    </message>
    <message>
        <source>{field}, column {number}</source>
        <translation>{field} (kolonne {number})</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Enere</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Toere</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treere</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Firere</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Femmere</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seksere</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ett par</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>To par</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Tre par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tre like</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fire like</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Fem like</translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation>To par, én farge</translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation>Hus, én farge</translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation>Samme farge</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Full straight</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation>Tårn</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>2 × 3 like</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Hus</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Liten straight</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Stor straight</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Royal</translation>
    </message>
    <message>
        <source>Yatzy</source>
        <translation>Yatzy</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>the field</comment>
        <translation>Sjanse</translation>
    </message>
    <message>
        <source>The fields are filled from top to bottom, so there is no field to choose.</source>
        <translation>Feltene fylles ovenfra og ned, så det er ikke noe felt å velge.</translation>
    </message>
    <message>
        <source>Where do my dice go?</source>
        <translation>Hvor skal terningene føres?</translation>
    </message>
    <message>
        <source>There is no pocket card for several columns, because a field&apos;s price depends on what is open in the other columns.</source>
        <translation>Det finnes ingen huskelapp for flere kolonner, for prisen på et felt avhenger av hva som er ledig i de andre kolonnene.</translation>
    </message>
    <message>
        <source>For each field you could fill, take the points you would get, minus its price. That is your profit. It can be below zero.</source>
        <translation>For hvert felt du kan fylle: Ta poengene du ville fått, minus prisen. Det er gevinsten din. Den kan være under null.</translation>
    </message>
    <message>
        <source>Write the dice where the profit is highest. If two fields are level, take the one further up.</source>
        <translation>Før opp terningene der gevinsten er størst. Står to felt likt, tar du det øverste.</translation>
    </message>
    <message>
        <source>For Ones to Sixes, look the profit up in the bonus table instead, until you have the bonus or can no longer get it.</source>
        <translation>For enere til seksere finner du i stedet gevinsten i bonustabellen, til du har bonusen eller ikke lenger kan nå den.</translation>
    </message>
    <message>
        <source>An example, on an empty sheet</source>
        <translation>Et eksempel på en tom blokk</translation>
    </message>
    <message>
        <source>{field}: you have {count}, so the bonus table says {profit}.</source>
        <translation>{field}: Du har {count}, så bonustabellen sier {profit}.</translation>
    </message>
    <message>
        <source>{field}: {points} minus the price of {price} makes {profit}.</source>
        <translation>{field}: {points} minus prisen på {price} blir {profit}.</translation>
    </message>
    <message>
        <source>The highest profit wins: {field}.</source>
        <translation>Størst gevinst vinner: {field}.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Priser</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Pris</translation>
    </message>
    <message>
        <source>Your profit, by how many dice show that face. It is points − price + {weight} × (points − par), where par is the field&apos;s share of the {sum} that you need.</source>
        <translation>Gevinsten din etter hvor mange terninger som viser tallet. Den er poeng − pris + {weight} × (poeng − mål), der målet er feltets andel av de {sum} du trenger.</translation>
    </message>
    <message>
        <source>Bonus table</source>
        <translation>Bonustabell</translation>
    </message>
    <message>
        <source>Hold the first that fits, and the highest dice if you have a choice.</source>
        <translation>Behold det første som passer, og de høyeste terningene hvis du kan velge.</translation>
    </message>
    <message>
        <source>This is for the first round. Later, aim for the field whose turn it is.</source>
        <translation>Dette gjelder første runde. Senere satser du på feltet som står for tur.</translation>
    </message>
    <message>
        <source>This is for an empty sheet. Later, aim for the fields that are still open.</source>
        <translation>Dette gjelder en tom blokk. Senere satser du på feltene som fortsatt er ledige.</translation>
    </message>
    <message>
        <source>If nothing fits, throw all dice again.</source>
        <translation>Hvis ingenting passer, kaster du alle terningene igjen.</translation>
    </message>
    <message>
        <source>What to hold on the first throw</source>
        <translation>Hva du beholder etter første kast</translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation>Hver terning som viser {face}</translation>
    </message>
    <message>
        <source>Any {count} in a row</source>
        <translation>{count} på rad, uansett hvilke</translation>
    </message>
    <message>
        <source>Exactly these</source>
        <translation>Akkurat disse</translation>
    </message>
    <message>
        <source>This or higher</source>
        <translation>Denne eller høyere</translation>
    </message>
    <message>
        <source>{counts} alike: these or higher</source>
        <translation>{counts} like: disse eller høyere</translation>
    </message>
    <message>
        <source>Your highest die</source>
        <translation>Den høyeste terningen din</translation>
    </message>
    <message>
        <source>Any {counts} alike</source>
        <translation>{counts} like, uansett hvilke</translation>
    </message>
    <message>
        <source>{dice} (and stop)</source>
        <comment>stop throwing</comment>
        <translation>{dice} (og stopp)</translation>
    </message>
    <message>
        <source>While you play for the bonus</source>
        <translation>Mens du satser på bonusen</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Deretter</translation>
    </message>
    <message>
        <source>If you must write a 0, take the first of these that is open.</source>
        <translation>Må du skrive 0, tar du det første ledige av disse feltene.</translation>
    </message>
    <message>
        <source>What to scratch first</source>
        <translation>Hva du stryker først</translation>
    </message>
    <message>
        <source>Choosing fields by this card loses {points} points a game against perfect play, measured in {games} games with perfect holds.</source>
        <translation>Å velge felt etter denne lappen koster {points} poeng per spill mot perfekt spill, målt i {games} spill med perfekt valg av terninger.</translation>
    </message>
    <message>
        <source>The list of holds loses {points} points on a game&apos;s first throw.</source>
        <translation>Listen over hva du beholder, koster {points} poeng i spillets første kast.</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Hvor god er den?</translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation>{count} like terninger</translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation>{counts} like terninger, hver gruppe med sitt eget tall</translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation>{counts} like terninger, alle i samme farge; gruppene kan ha samme tall</translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation>{counts} like terninger; gruppene kan ha samme tall</translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation>Alle terningene i samme farge</translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation>Tallene {run}</translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation>{count} tall på rad</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Hvilke som helst terninger</translation>
    </message>
    <message>
        <source>Name of the sheet</source>
        <translation>Navn på blokken</translation>
    </message>
    <message>
        <source>Delete this sheet</source>
        <translation>Slett blokken</translation>
    </message>
    <message>
        <source>Our own sheet</source>
        <translation>Vår egen blokk</translation>
    </message>
    <message>
        <source>Click the name or a line to change it.</source>
        <translation>Klikk på navnet eller en linje for å endre noe.</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>øyne</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Enere til seksere</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n terning</numerusform>
            <numerusform>%n terninger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n kast</numerusform>
            <numerusform>%n kast</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n kolonne</numerusform>
            <numerusform>%n kolonner</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolonner</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>Flere regler&#xa0;…</translation>
    </message>
    <message>
        <source>Field {number} of {count}</source>
        <translation>Felt {number} av {count}</translation>
    </message>
    <message>
        <source>fixed points</source>
        <translation>faste poeng</translation>
    </message>
    <message>
        <source>its pips</source>
        <comment>of the dice that make up a field</comment>
        <translation>feltets øyne</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alle øyne</translation>
    </message>
    <message>
        <source>What the field pays</source>
        <translation>Hva feltet gir</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Faste poeng</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>pluss</translation>
    </message>
    <message>
        <source>Pays</source>
        <comment>followed by what a field pays</comment>
        <translation>Gir</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>øynene på disse terningene</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>summen av alle terningene</translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation>Yatzy gir {points}</translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation>Hver ekstra Yatzy gir {points}</translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation>Ingen tillegg for ekstra Yatzy</translation>
    </message>
    <message>
        <source>Columns {multipliers}</source>
        <translation>Kolonner {multipliers}</translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} ved {threshold}</translation>
    </message>
    <message>
        <source>{bonus} at {threshold}</source>
        <comment>a further step of the bonus</comment>
        <translation>{bonus} ved {threshold}</translation>
    </message>
    <message>
        <source>With several columns the advice is an estimate.</source>
        <translation>Med flere kolonner er rådene et anslag.</translation>
    </message>
    <message>
        <source>Under these rules the advice is nearly perfect: its figures can be slightly off.</source>
        <translation>Med disse reglene er rådene nesten perfekte: Tallene kan avvike litt.</translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation>Med disse husreglene er rådene et anslag ut fra grunnreglene.</translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>Vinnersjansene er et anslag til det er %n runde igjen.</numerusform>
            <numerusform>Vinnersjansene er et anslag til det er %n runder igjen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>Mesteren spiller som eksperten til det er %n runde igjen.</numerusform>
            <numerusform>Mesteren spiller som eksperten til det er %n runder igjen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Nybegynner</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lett</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Avslappet</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middels</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Sterk</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mester</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Maskin: {level}</translation>
    </message>
    <message>
        <source>A helper shows the hint after each throw. That player stays out of the high scores.</source>
        <translation>En hjelper viser tipset etter hvert kast. Den spilleren kommer ikke på topplisten.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>med hjelp</translation>
    </message>
    <message>
        <source>played late</source>
        <translation>spilt senere</translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation>forhåndsbestemte terninger</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>fra en fil</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>kopi</translation>
    </message>
    <message>
        <source>score pad</source>
        <translation>poengblokk</translation>
    </message>
    <message>
        <source>with a head start</source>
        <translation>med forsprang</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation>Skriv et navn for å starte.</translation>
    </message>
    <message>
        <source>&amp;Portrait and colour…</source>
        <translation>P&amp;ortrett og farge&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Endre navn&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Helper</source>
        <translation>&amp;Hjelper</translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation>&amp;Rett sparte kast&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation>&amp;Gå ut av spillet&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Spill videre</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Legg til en spiller&#xa0;…</translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation>Et navn kan ha høyst {count} tegn.</translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation>Noen i dette spillet heter det allerede.</translation>
    </message>
    <message>
        <source>What should {name} be called in this game?</source>
        <translation>Hva skal {name} hete i dette spillet?</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Endre navn på en spiller</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Endre navn</translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation>Hvem blir med? Den nye spilleren tar flere turer på rad for å ta igjen de andre.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Legg til en spiller</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, unless they come back and catch up.</source>
        <translation>De andre spiller videre. {name} får bare en plassering ved å komme tilbake og ta dem igjen.</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, and cannot come back to this game.</source>
        <translation>De andre spiller videre. {name} får ingen plassering og kan ikke bli med i dette spillet igjen.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Gå ut av spillet?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gå ut</translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation>Hvor mange kast har {name} spart?</translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation>Sparte kast</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Rett</translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation>Angring er slått av</translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation>I dagens spill står alle føringer fast.</translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation>Ved dette bordet står det som er skrevet. Du kan tillate å angre: Da kan en føring angres fram til neste kast.</translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation>Tillat og angre</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Tillat</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>To spillere har samme navn. Endre det ene.</translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation>Kast {number}, et spart</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Runde {number} av {count}</translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation>Et annet program har låst de lagrede spillene.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er full.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Det går ikke an å skrive i mappen.</translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation>De lagrede spillene hører til en nyere versjon av Yatzy og blir ikke rørt.</translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation>De lagrede spillene er skadet og kunne ikke legges til side.</translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation>Disken melder en feil.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gjest</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopier resultat</translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation>Noen linjer å lime inn i en chat. De røper ingen terninger.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation>Eksperten spiller med de samme terningene&#xa0;…</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Lyd av</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Slå på lyden</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Slå av lyden</translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation>Nr. {place}</translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation>Snittet ditt</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Rekorden din</translation>
    </message>
    <message>
        <source>No. {place}: {name}, {points}</source>
        <translation>Nr. {place}: {name}, {points}</translation>
    </message>
    <message>
        <source>Throw {number}</source>
        <translation>Kast {number}</translation>
    </message>
    <message>
        <source>One more of the saved throws</source>
        <translation>Ett til av de sparte kastene</translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation>Sparte kast brukt: {count}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation>
            <numerusform>og %n til</numerusform>
            <numerusform>og %n til</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Øving</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right} av {count} riktige</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Nivå {level} av {count}</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation>Forrige</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Neste feil</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Forrige feil</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Prøv på nytt</translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation>Type feil: {kind}.</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Endre navn eller slå sammen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nytt navn</translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation>Skriv et nytt navn – eller navnet på en annen spiller for å slå de to sammen.</translation>
    </message>
    <message>
        <source>Includes the games of {name}</source>
        <translation>Omfatter spillene til {name}</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Skill ut</translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation>Navnet endres i alle spill, topplister og kalendere.</translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. You can undo that here.</source>
        <translation>Alle spill flyttes fra {old} til {new}. Du kan angre det her.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Skriv et navn.</translation>
    </message>
    <message>
        <source>These two have played against each other!</source>
        <translation>De to har spilt mot hverandre!</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå sammen</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Navnet ble ikke endret</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Sammenlagt</translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation>{name} (gikk ut)</translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation>Det slår eksperten, som får {target} med de samme terningene.</translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation>Det er like bra som eksperten, som får {target} med de samme terningene.</translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation>Eksperten får {target} med de samme terningene.</translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best.</source>
        <translation>{best} av {moves} trekk var de beste.</translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation>Alle {moves} trekk var de beste.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag på rad</numerusform>
            <numerusform>%n dager på rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Played again, so it does not count</source>
        <translation>Spilt på nytt, så det teller ikke</translation>
    </message>
    <message>
        <source>Played late, so outside the streak</source>
        <translation>Spilt senere, så det teller ikke med i rekken</translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation>{points} (ekspert: {target})</translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation>Beste trekk: {best} av {moves}</translation>
    </message>
    <message>
        <source>Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation>Husk at 0 i øvre del også kan koste bonusen.</translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation>Fortsatt ledig: {fields}.</translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation>Allerede fylt: {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>%n poeng igjen til bonus.</numerusform>
            <numerusform>%n poeng igjen til bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation>Å bruke Sjanse for tidlig</translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation>Alt passer i Sjanse, så den er sikkerhetsnettet ditt når en tur går galt. Ikke bruk den på et middels kast mens det er mange runder igjen. Noen få poeng på Enere eller Toere er ofte en billigere utvei.</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Å glemme bonusen</translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation>Bonusen er verdt mer enn de fleste felt, og den vinnes eller tapes med noen få øyne om gangen. Sats på de ledige øvre feltene, og ikke fyll et av de høye med for få terninger. Det er mye lettere å ta igjen det du mangler på Enere.</translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation>Å jakte på det usannsynlige</translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation>En stor kombinasjon frister, men de fleste forsøk mislykkes og ender med terninger som ikke passer noe sted. En terning viser tallet du trenger, bare én av seks ganger. Behold heller noe som ender godt også når terningene ikke vil.</translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation>Å kaste om gode terninger</translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation>Med like terninger eller tall på rad er halve jobben gjort. Før du kaster, bør du se etter et ledig felt der de allerede passer, eller der det bare mangler en terning eller to. Nye terninger gir sjelden en bedre start.</translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation>Å beholde svake terninger</translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation>Hver terning du beholder, er én mindre å kaste. Behold den bare hvis den hjelper deg mot et ledig felt som lønner seg: En løs terning ved siden av tre like ødelegger sjansen for flere, og lave terninger er lite verdt selv når de er like.</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Å stoppe for tidlig</translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation>Terninger som passer i et felt, trenger ikke føres der med en gang. Ofte kan du beholde det som gir poeng, og kaste resten uten risiko. Eller feltet er lett å fylle en annen gang, og terningene kan bli til noe bedre.</translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation>Å sløse bort et godt felt</translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation>Feltet som gir mest nå, er ikke alltid det beste. Tenk på hva hvert felt ville gitt senere, og velg det der terningene kommer nærmest, selv om det betyr få poeng eller å stryke.</translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation>Å stryke feil felt</translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game.</source>
        <translation>Gi opp feltet som ville gitt minst senere: poengene ganget med hvor ofte du ville fått dem. Det er ofte Enere eller, sent i spillet, en sjelden kombinasjon.</translation>
    </message>
    <message>
        <source>Spending throws too freely</source>
        <translation>Å sløse med kastene</translation>
    </message>
    <message>
        <source>A throw that you don&apos;t use is saved, and later it can finish a big combination or the bonus. Before you throw again, ask what it would add. If that is only a few points, enter the dice as they are, or give up a field that brings little.</source>
        <translation>Et kast du ikke bruker, blir spart, og senere kan det fullføre en stor kombinasjon eller bonusen. Spør deg selv hva et kast til vil gi. Er det bare noen få poeng, så før opp terningene slik de ligger, eller gi opp et felt som gir lite.</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Andre feil</translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation>De følger ikke noe felles mønster. Analysen forklarer hver enkelt.</translation>
    </message>
    <message>
        <source>Loves fives and sixes, and just can&apos;t wait</source>
        <translation>Elsker femmere og seksere og klarer ikke å vente</translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation>Tar poengene med en gang og følger innfallene sine</translation>
    </message>
    <message>
        <source>Dreams of a Yatzy and forgets the rest</source>
        <translation>Drømmer om en Yatzy og glemmer resten</translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation>Beholder de riktige terningene, men planlegger lite</translation>
    </message>
    <message>
        <source>Trains hard and plans ahead, but not far enough</source>
        <translation>Trener hardt og planlegger, men ikke langt nok fram</translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation>Satser alltid på flest poeng</translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation>Spiller for å vinne og tar sjanser når den ligger bak</translation>
    </message>
    <message>
        <source>Look, they&apos;re all the same!</source>
        <translation>Se, alle er like!</translation>
    </message>
    <message>
        <source>Wow! How do you do that?</source>
        <translation>Oi! Hvordan gjør du det?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Vent på meg!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>Det var gøy! En gang til?</translation>
    </message>
    <message>
        <source>Whee! I had a feeling!</source>
        <translation>Jippi! Det ante meg!</translation>
    </message>
    <message>
        <source>Ooh, I want one too!</source>
        <translation>Å, jeg vil også ha en!</translation>
    </message>
    <message>
        <source>Oops, where did my lead go?</source>
        <translation>Oi, hvor ble ledelsen av?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Du vant! Hurra for deg!</translation>
    </message>
    <message>
        <source>That&apos;s what I came for!</source>
        <translation>Det var dette jeg kom for!</translation>
    </message>
    <message>
        <source>Hey, you&apos;re living my dream!</source>
        <translation>Hei, det er jo drømmen min!</translation>
    </message>
    <message>
        <source>No rush. One Yatzy will do.</source>
        <translation>Ingen hast. Én Yatzy holder.</translation>
    </message>
    <message>
        <source>Cool game. You earned it.</source>
        <translation>Kult spill. Vel fortjent.</translation>
    </message>
    <message>
        <source>Patience pays off.</source>
        <translation>Tålmodighet lønner seg.</translation>
    </message>
    <message>
        <source>Now that is fine work.</source>
        <translation>Se, det er godt arbeid.</translation>
    </message>
    <message>
        <source>Hm. Steady on, then.</source>
        <translation>Hm. Best å ta det med ro.</translation>
    </message>
    <message>
        <source>A fair win. Well done.</source>
        <translation>En ærlig seier. Godt gjort.</translation>
    </message>
    <message>
        <source>All that training!</source>
        <translation>Trening virker!</translation>
    </message>
    <message>
        <source>What a mighty throw!</source>
        <translation>For et mektig kast!</translation>
    </message>
    <message>
        <source>Time to roll up my sleeves.</source>
        <translation>Nå bretter jeg opp ermene.</translation>
    </message>
    <message>
        <source>You were stronger. Respect!</source>
        <translation>Du var sterkere. Respekt!</translation>
    </message>
    <message>
        <source>Unlikely, but welcome.</source>
        <translation>Usannsynlig, men velkomment.</translation>
    </message>
    <message>
        <source>Against all the odds!</source>
        <translation>Mot alle odds!</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>Jeg må regne etter.</translation>
    </message>
    <message>
        <source>The numbers are clear. Bravo!</source>
        <translation>Tallene er klare. Bravo!</translation>
    </message>
    <message>
        <source>A throw fit for a crown!</source>
        <translation>Et kongelig kast!</translation>
    </message>
    <message>
        <source>I bow to that throw.</source>
        <translation>Det kastet bukker jeg for.</translation>
    </message>
    <message>
        <source>At last, a real challenge!</source>
        <translation>Endelig en ekte utfordring!</translation>
    </message>
    <message>
        <source>Today the crown is yours.</source>
        <translation>I dag er kronen din.</translation>
    </message>
    <message>
        <source>Endgames against a rival</source>
        <translation>Sluttspill mot en rival</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Velg {field} igjen for å stryke feltet.</translation>
    </message>
    <message>
        <source>Play for the win. The score is {own} : {other}.</source>
        <translation>Spill for å vinne. Det står {own}–{other}.</translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation>Ingen kast igjen. Velg et felt for terningene.</translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation>Behold terninger og bruk et spart kast, eller velg et felt på blokken.</translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation>Behold terninger og trykk Kast, eller velg et felt på blokken.</translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation>Situasjon {number} av {count} fra spillet.</translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation>Her gjorde du feil i et av spillene dine.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Denne har du bommet på før.</translation>
    </message>
    <message>
        <source>Try once more.</source>
        <translation>Prøv en gang til.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Situasjonen kommer tilbake.</translation>
    </message>
    <message>
        <source>No practice on this sheet</source>
        <translation>Ingen øving på denne blokken</translation>
    </message>
    <message>
        <source>Practice is not offered with several columns, where the advice is an estimate.</source>
        <translation>Du kan ikke øve med flere kolonner, for der er rådene et anslag.</translation>
    </message>
    <message>
        <source>Practice is not offered under these house rules, where the advice is an estimate.</source>
        <translation>Du kan ikke øve med disse husreglene, for der er rådene et anslag.</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Riktig, for å vinne</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Riktig: like bra som det beste</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Riktig, det beste trekket</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Bedre: {move}.</translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation>Bare det første svaret teller.</translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation>Nivå {level}! Nå blir valgene vanskeligere.</translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation>Løst for godt.</translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation>
            <numerusform>Situasjonen kommer tilbake om %n dag.</numerusform>
            <numerusform>Situasjonen kommer tilbake om %n dager.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation>Bra! Slik skal de spilles neste gang.</translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation>Du kan prøve de andre en gang til.</translation>
    </message>
    <message>
        <source>No such position</source>
        <translation>Fant ingen slik situasjon</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation>Denne feilen skjer nesten aldri med disse reglene. Velg en annen type ovenfor.</translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation>Leter etter en situasjon&#xa0;…</translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation>Bonus til slutt</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>Et strøket felt</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Seier</translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation>{count} {field}</translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation>{count} eller flere {field}</translation>
    </message>
    <message>
        <source>Either is fine. Just as good: {move}.</source>
        <translation>Begge deler går fint. Like bra: {move}.</translation>
    </message>
    <message>
        <source>That wins a little more often. Better for points: {move}.</source>
        <translation>Slik vinner du litt oftere. Bedre for poengene: {move}.</translation>
    </message>
    <message>
        <source>Over the whole game that is about {points} better than this: {move}.</source>
        <translation>Over hele spillet gir det ca. {points} mer enn dette: {move}.</translation>
    </message>
    <message>
        <source>With {dice} it is {chance}.</source>
        <translation>Med {dice} er det {chance}.</translation>
    </message>
    <message>
        <source>With an entry in {other_field} it is {chance}.</source>
        <translation>Bruker du feltet {other_field}, er det {chance}.</translation>
    </message>
    <message>
        <source>With all new dice it is {chance}.</source>
        <translation>Kaster du alle på nytt, er det {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}.</source>
        <translation>Sats på {field}.</translation>
    </message>
    <message>
        <source>Go for {field}: your bonus needs them.</source>
        <translation>Sats på {field}: Du trenger dem til bonusen.</translation>
    </message>
    <message>
        <source>These dice do more for your bonus.</source>
        <translation>Disse terningene er bedre for bonusen.</translation>
    </message>
    <message>
        <source>Nothing else is worth much here, so try for {field}.</source>
        <translation>Ikke noe annet er verdt mye her, så prøv å få {field}.</translation>
    </message>
    <message>
        <source>Your {field} are filled already.</source>
        <translation>Feltet {field} er allerede fylt.</translation>
    </message>
    <message>
        <source>It is close. Nearly as good: {move}.</source>
        <translation>Det er jevnt. Nesten like bra: {move}.</translation>
    </message>
    <message>
        <source>You will very likely win, and that is the safest way.</source>
        <translation>Du vinner nok, og dette er tryggest.</translation>
    </message>
    <message>
        <source>Only luck can win this now, and that gives it the best chance.</source>
        <translation>Nå kan bare flaks gi seier, og dette gir best sjanse.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time.</source>
        <translation>Sats på {field}: Det lykkes {chance} av gangene.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time, for about {points}.</source>
        <translation>Sats på {field}: Det lykkes {chance} av gangene og gir ca. {points}.</translation>
    </message>
    <message>
        <source>The more dice alike you hold, the better your start.</source>
        <translation>Jo flere like du beholder, jo bedre start får du.</translation>
    </message>
    <message>
        <source>Higher dice come just as easily, and score more.</source>
        <translation>Høye tall kommer like lett og gir mer.</translation>
    </message>
    <message>
        <source>High dice pay more in the fields that count pips.</source>
        <translation>Høye tall gir mer i feltene der øynene teller.</translation>
    </message>
    <message>
        <source>That ends in a scratch only {chance} of the time.</source>
        <translation>Da må du stryke et felt bare {chance} av gangene.</translation>
    </message>
    <message>
        <source>That leaves {field} open {chance} of the time.</source>
        <translation>Da forblir feltet {field} ledig {chance} av gangene.</translation>
    </message>
    <message>
        <source>That needs fewer throws, and you save the others for later.</source>
        <translation>Det krever færre kast, og resten sparer du til senere.</translation>
    </message>
    <message>
        <source>Another throw risks nothing.</source>
        <translation>Du risikerer ingenting ved å kaste igjen.</translation>
    </message>
    <message>
        <source>Throwing does better than stopping {chance} of the time.</source>
        <translation>{chance} av gangene går det bedre om du kaster igjen.</translation>
    </message>
    <message>
        <source>You keep what you have, and may well get one more.</source>
        <translation>Du beholder det du har, og kan godt få én til.</translation>
    </message>
    <message>
        <source>You need both faces, so go on with whichever comes again.</source>
        <translation>Du trenger begge tallene, så fortsett med det som kommer igjen.</translation>
    </message>
    <message>
        <source>Stop, and save your throws.</source>
        <translation>Stopp, og spar kastene dine.</translation>
    </message>
    <message>
        <source>Leave {field} open: a later turn can score more there.</source>
        <translation>Spar feltet {field}: Du kan få mer der senere.</translation>
    </message>
    <message>
        <source>You have {other_field} safe, and a free try for {field}.</source>
        <translation>Feltet {other_field} er sikret, og du får et gratis forsøk på {field}.</translation>
    </message>
    <message>
        <source>Only {field} count now, so throw everything else.</source>
        <translation>Nå teller bare {field}, så kast alt annet.</translation>
    </message>
    <message>
        <source>Go for {field}: {points} of them earn your bonus, a chance of {chance}.</source>
        <translation>Sats på {field}: {points} av dem gir bonusen, og sjansen er {chance}.</translation>
    </message>
    <message>
        <source>Keep what is high enough, and throw the low dice for more pips.</source>
        <translation>Behold de høye, og kast de lave for å få flere øyne.</translation>
    </message>
    <message>
        <source>You will miss {field} least.</source>
        <translation>Du klarer deg best uten {field}.</translation>
    </message>
    <message>
        <source>It is close: {dice} is nearly as good.</source>
        <translation>Det er jevnt: {dice} er nesten like bra.</translation>
    </message>
    <message>
        <source>Nearly as good is {dice}, which makes {field} {chance} of the time.</source>
        <translation>Nesten like bra er {dice}, som gir {field} {chance} av gangene.</translation>
    </message>
    <message>
        <source>Each extra die that you throw is a chance for one more.</source>
        <translation>Hver ekstra terning du kaster, kan gi én til.</translation>
    </message>
    <message>
        <source>With {dice} you usually miss {field}.</source>
        <translation>Med {dice} lykkes {field} sjelden.</translation>
    </message>
    <message>
        <source>That keeps you on course for the bonus.</source>
        <translation>Da ligger du i rute til bonusen.</translation>
    </message>
    <message>
        <source>Go for {field}: you then win {chance} of the time.</source>
        <translation>Sats på {field}: Da vinner du {chance} av gangene.</translation>
    </message>
    <message>
        <source>{dice} goes for {field}, which brings only about {points}.</source>
        <translation>Med {dice} satser du på {field}, som bare gir ca. {points}.</translation>
    </message>
    <message>
        <source>{points} is the most that {field} can score.</source>
        <translation>Du kan ikke få mer enn {points} på {field}.</translation>
    </message>
    <message>
        <source>{field} is hard to get, so take it.</source>
        <translation>Det er vanskelig å få {field}, så slå til.</translation>
    </message>
    <message>
        <source>{points} is a good score for {field}.</source>
        <translation>{points} er bra i feltet {field}.</translation>
    </message>
    <message>
        <source>Nothing fits well, and every other field would waste more.</source>
        <translation>Ingenting passer godt, og her taper du minst.</translation>
    </message>
    <message>
        <source>That earns your bonus.</source>
        <translation>Da får du bonusen.</translation>
    </message>
    <message>
        <source>That puts your chance of the bonus at {chance}.</source>
        <translation>Da er sjansen din for bonus {chance}.</translation>
    </message>
    <message>
        <source>That gives up only about {price}. Scratching {other_field} gives up about {points}.</source>
        <translation>Det koster bare ca. {price}. Å stryke {other_field} koster ca. {points}.</translation>
    </message>
    <message>
        <source>Another throw can add nothing.</source>
        <translation>Et kast til kan ikke gjøre det bedre.</translation>
    </message>
    <message>
        <source>Another throw does better only {chance} of the time.</source>
        <translation>Et kast til hjelper bare {chance} av gangene.</translation>
    </message>
    <message>
        <source>Another throw can gain little and lose much.</source>
        <translation>Med et kast til har du lite å vinne og mye å tape.</translation>
    </message>
    <message>
        <source>One more throw scores more {chance} of the time, but saved it is worth more later.</source>
        <translation>Et kast til gir flere poeng {chance} av gangene, men det er bedre å spare det.</translation>
    </message>
    <message>
        <source>Going on scores more {chance} of the time, but saved throws are worth more later.</source>
        <translation>Flere kast gir flere poeng {chance} av gangene, men det er bedre å spare dem.</translation>
    </message>
    <message>
        <source>These dice are a poor start, and your throws are worth more later.</source>
        <translation>Dette er en dårlig start, så spar heller kastene.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, and would get only {points} now.</source>
        <translation>Feltet {field} er verdt ca. {price} senere, men gir bare {points} nå.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, so don&apos;t scratch it.</source>
        <translation>Feltet {field} er verdt ca. {price} senere, så ikke stryk det.</translation>
    </message>
    <message>
        <source>Keep {field} open for a turn that goes wrong.</source>
        <translation>Spar {field} til en tur som går galt.</translation>
    </message>
    <message>
        <source>Only {points} in {field} would be too little for your bonus.</source>
        <translation>Bare {points} i feltet {field} er for lite til bonusen.</translation>
    </message>
    <message>
        <source>Keep {field} open: your bonus needs them.</source>
        <translation>Spar feltet {field}: Du trenger det til bonusen.</translation>
    </message>
    <message>
        <source>You need {points} to win.</source>
        <translation>Du trenger {points} for å vinne.</translation>
    </message>
    <message>
        <source>Throw one {points} again.</source>
        <translation>Kast én {points}-er på nytt.</translation>
    </message>
    <message>
        <source>That makes sure of the win.</source>
        <translation>Da er seieren sikret.</translation>
    </message>
    <message>
        <source>Your chance to win is {chance}.</source>
        <translation>Vinnersjansen din er {chance}.</translation>
    </message>
    <message>
        <source>To win, keep {field} open: your chance is then {chance}.</source>
        <translation>Spar feltet {field}: Da er vinnersjansen din {chance}.</translation>
    </message>
    <message>
        <source>Otherwise it is {chance}.</source>
        <translation>Ellers er det {chance}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, and would get only {points} now.</source>
        <extracomment>{field} is one of Ones to Sixes.</extracomment>
        <translation>{field} er verdt ca. {price} senere, men gir bare {points} nå.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, so don&apos;t scratch them.</source>
        <translation>{field} er verdt ca. {price} senere, så ikke stryk dem.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>Each is a whole sentence. {field} is a field&apos;s name as the sheet has it, so word the sentence in a way that needs no other case. {dice} are faces, such as &quot;4 5 6&quot;.</extracomment>
        <translation>Det finnes ikke noe annet trekk.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Still opp</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Prøv</translation>
    </message>
    <message>
        <source>Hold dice, pick a field or choose a move to see what it costs.</source>
        <translation>Behold terninger, eller velg et felt eller et trekk, og se hva det koster.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spill trekket</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ditt trekk</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Forrige trekk</translation>
    </message>
    <message>
        <source>Where the turn ends</source>
        <translation>Hvor turen ender</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Bedre</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Dårligere</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Like bra</translation>
    </message>
    <message>
        <source>{better} against {worse}</source>
        <translation>{better} mot {worse}</translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation>Leter etter et eksempel&#xa0;…</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation>Denne feilen skjer nesten aldri med disse reglene.</translation>
    </message>
    <message>
        <source>An example.</source>
        <translation>Et eksempel.</translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation>Koster {cost} poeng</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Uten forsprang</translation>
    </message>
    <message>
        <source>Even the chances</source>
        <translation>Jevn ut sjansene</translation>
    </message>
    <message>
        <source>Going by everybody&apos;s latest games.</source>
        <translation>Ut fra alles siste spill.</translation>
    </message>
    <message>
        <source>Played on another day…</source>
        <translation>Spilt en annen dag&#xa0;…</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Spilt den</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katt</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bjørn</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Ugle</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosk</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Rev</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kanin</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Løve</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingvin</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Mus</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Ape</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Kylling</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Hval</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Plomme</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oransje</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Blågrønn</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliven</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Fiolett</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brun</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farge</translation>
    </message>
    <message>
        <source>Still to play, late and outside the streak</source>
        <translation>Kan spilles nå, men teller ikke med i rekken</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Har ikke spilt ennå</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Neste: Spill mot {name}</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Flest poeng</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Flest seire</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Ingen serie</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Hva som avgjør</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengde</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Et navn, hvis du vil</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>several of them</comment>
        <translation>Serier</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Tabell</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Wins and losses against each. Pick one to play.</source>
        <translation>Seire og tap mot hver. Velg en å spille mot.</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Mot datamaskinen</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Vunnet {wins}, uavgjort {draws}, tapt {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Ingen serier ennå. Spill en omkamp, eller planlegg en serie på startsiden.</translation>
    </message>
    <message>
        <source>Earlier series</source>
        <translation>Tidligere serier</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Denne måneden</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>I år</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle blokker</translation>
    </message>
    <message>
        <source>Finish a game, and you will find yourself here.</source>
        <translation>Spill ferdig et spill, så står du her.</translation>
    </message>
    <message>
        <source>Alone and against computers</source>
        <translation>Alene og mot datamaskiner</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ingen spill ennå</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} deler ledelsen</translation>
    </message>
    <message>
        <source>{name} leads this month</source>
        <translation>{name} leder denne måneden</translation>
    </message>
    <message>
        <source>{name} leads this year</source>
        <translation>{name} leder i år</translation>
    </message>
    <message>
        <source>{name} leads overall</source>
        <translation>{name} leder sammenlagt</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. A few games count for less than many.</source>
        <translation>Spill mellom personer, ordnet etter andelen beseirede motstandere. Få spill teller mindre enn mange.</translation>
    </message>
    <message>
        <source>Games alone or against computers show until you have played another person.</source>
        <translation>Spill alene eller mot datamaskiner vises til du har spilt mot en annen person.</translation>
    </message>
    <message>
        <source>Last five</source>
        <translation>Siste fem</translation>
    </message>
    <message>
        <source>Plays like</source>
        <translation>Spiller som</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofeer</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vunnet</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>uavgjort</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>tapt</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>alene</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} av {count}</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>De neste målene</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>ett spill</translation>
    </message>
    <message>
        <source>{count} games, most points win</source>
        <translation>{count} spill, flest poeng vinner</translation>
    </message>
    <message>
        <source>{count} wins take the series</source>
        <translation>Først til {count} seire</translation>
    </message>
    <message>
        <source>Rematches</source>
        <translation>Omkamper</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Spill {number} av {count}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spill {number}</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Videre til spill {number}</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} poeng</translation>
    </message>
    <message>
        <source>{names} are level</source>
        <translation>{names} står likt</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} leder med {number}</translation>
    </message>
    <message>
        <source>{name} leads {score}</source>
        <translation>{name} leder {score}</translation>
    </message>
    <message>
        <source>The winner of this game takes the series</source>
        <translation>Vinneren av dette spillet vinner serien</translation>
    </message>
    <message>
        <source>One more win gives {name} the series</source>
        <translation>Én seier til, så vinner {name} serien</translation>
    </message>
    <message>
        <source>{name} needs {number} more than {leader} to win the series</source>
        <translation>{name} trenger {number} mer enn {leader} for å vinne serien</translation>
    </message>
    <message>
        <source>{names} share the series!</source>
        <translation>{names} deler seieren i serien!</translation>
    </message>
    <message>
        <source>{name} wins the series!</source>
        <translation>{name} vinner serien!</translation>
    </message>
    <message>
        <source>The last game went to {names}.</source>
        <translation>Det siste spillet gikk til {names}.</translation>
    </message>
    <message>
        <source>Day {number} of {count} is done</source>
        <translation>Dag {number} av {count} er fullført</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Nytt trofé</translation>
    </message>
    <message>
        <source>New trophies</source>
        <translation>Nye trofeer</translation>
    </message>
    <message>
        <source>Beat “{level}”</source>
        <translation>Slå «{level}»</translation>
    </message>
    <message>
        <source>End a game with more points than this computer</source>
        <translation>Få flere poeng enn denne datamaskinen i et spill</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Første seier</translation>
    </message>
    <message>
        <source>Win a game against somebody</source>
        <translation>Vinn et spill mot noen</translation>
    </message>
    <message>
        <source>Both straights</source>
        <translation>Begge straighter</translation>
    </message>
    <message>
        <source>Get the small and the large straight in one game</source>
        <translation>Få både liten og stor straight i samme spill</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Første bonus</translation>
    </message>
    <message>
        <source>Earn the bonus in the upper section</source>
        <translation>Få bonusen i øvre del</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Første Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike, and enter them as a Yatzy</source>
        <translation>Få alle terningene like, og før dem som Yatzy</translation>
    </message>
    <message>
        <source>Heap of sixes</source>
        <translation>Sekserregn</translation>
    </message>
    <message>
        <source>Enter four or more sixes in the upper section</source>
        <translation>Før opp minst fire seksere i øvre del</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Serie vunnet</translation>
    </message>
    <message>
        <source>Plan a series of games, and win it</source>
        <translation>Planlegg en serie, og vinn den</translation>
    </message>
    <message>
        <source>In one throw</source>
        <translation>På ett kast</translation>
    </message>
    <message>
        <source>Enter a large straight after the first throw</source>
        <translation>Før opp en stor straight etter første kast</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>Ingen stryk</translation>
    </message>
    <message>
        <source>Finish a game without scratching a field</source>
        <translation>Fullfør et spill uten å stryke et felt</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Opphenting</translation>
    </message>
    <message>
        <source>Win after being far behind in the second half</source>
        <translation>Vinn etter å ha ligget langt bak i andre halvdel</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>På hengende håret</translation>
    </message>
    <message>
        <source>Win by three points or fewer</source>
        <translation>Vinn med høyst tre poeng</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Blinkskudd</translation>
    </message>
    <message>
        <source>Earn the bonus without a point to spare</source>
        <translation>Få bonusen uten ett poeng for mye</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>En hel uke</translation>
    </message>
    <message>
        <source>Play the game of the day seven days in a row</source>
        <translation>Spill dagens spill sju dager på rad</translation>
    </message>
    <message>
        <source>Double Yatzy</source>
        <translation>Dobbel Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike twice in one game</source>
        <translation>Få alle terningene like to ganger i samme spill</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>På toppen</translation>
    </message>
    <message>
        <source>Score {number} points in one game</source>
        <translation>Få {number} poeng i ett spill</translation>
    </message>
    <message>
        <source>All moves, the best first</source>
        <translation>Alle trekk, det beste først</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analysebrett</translation>
    </message>
    <message>
        <source>Print / PDF…</source>
        <translation>Skriv ut / PDF&#xa0;…</translation>
    </message>
    <message>
        <source>Pocket card</source>
        <translation>Huskelapp</translation>
    </message>
    <message>
        <source>One page to keep beside you when you play with real dice.</source>
        <translation>Én side å ha for hånden når du spiller med ekte terninger.</translation>
    </message>
    <message>
        <source>Making the card for this sheet…</source>
        <translation>Lager huskelappen for denne blokken&#xa0;…</translation>
    </message>
    <message>
        <source>The card is ready.</source>
        <translation>Huskelappen er klar.</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Hva du vil øve på</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Litt av hvert</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Legg til et felt</translation>
    </message>
    <message>
        <source>A field of our own</source>
        <translation>Vårt eget felt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
    <message>
        <source>{name}, column {number} (×{multiplier})</source>
        <translation>{name}, kolonne {number} (×{multiplier})</translation>
    </message>
    <message>
        <source>{name}: click to see all columns.</source>
        <translation>{name}: Klikk for å se alle kolonnene.</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Det kan ikke stemme</translation>
    </message>
    <message>
        <source>Which dice?</source>
        <translation>Hvilke terninger?</translation>
    </message>
    <message>
        <source>Looking at every move…</source>
        <translation>Ser på alle trekk&#xa0;…</translation>
    </message>
    <message>
        <source>Go back to try another move.</source>
        <translation>Gå tilbake for å prøve et annet trekk.</translation>
    </message>
    <message>
        <source>Tick the filled fields on the sheet, and type the dice.</source>
        <translation>Kryss av de fylte feltene på blokken, og tast inn terningene.</translation>
    </message>
    <message>
        <source>Throw the dice, or type them under “Set up”.</source>
        <translation>Kast terningene, eller tast dem inn under «Still opp».</translation>
    </message>
    <message>
        <source>best</source>
        <comment>a move</comment>
        <translation>best</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Vinnersjanse</translation>
    </message>
    <message>
        <source>Cost in points</source>
        <translation>Tap i poeng</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Det er det beste trekket.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>Det er omtrent like bra som det beste trekket.</translation>
    </message>
    <message>
        <source>The ticked upper fields make at most {below}, not {given}.</source>
        <translation>De avkryssede øvre feltene gir høyst {below}, ikke {given}.</translation>
    </message>
    <message>
        <source>The ticked upper fields cannot make {given}. The nearest are {below} and {above}.</source>
        <translation>De avkryssede øvre feltene kan ikke gi {given}. Nærmest er {below} og {above}.</translation>
    </message>
    <message>
        <source>A total of {given} is too high. This sheet makes at most {below}.</source>
        <translation>{given} totalt er for høyt. Denne blokken gir høyst {below}.</translation>
    </message>
    <message>
        <source>A total of {given} is too low. This sheet makes at least {above}.</source>
        <translation>{given} totalt er for lavt. Denne blokken gir minst {above}.</translation>
    </message>
    <message>
        <source>This sheet cannot make a total of {given}. The nearest are {below} and {above}.</source>
        <translation>Denne blokken kan ikke gi {given} totalt. Nærmest er {below} og {above}.</translation>
    </message>
    <message>
        <source>Under these rules the fields are filled from top to bottom.</source>
        <translation>Med disse reglene fylles feltene ovenfra og ned.</translation>
    </message>
    <message>
        <source>The saved throws can be at most {below} by now, not {given}.</source>
        <translation>Antallet sparte kast kan høyst være {below} nå, ikke {given}.</translation>
    </message>
    <message>
        <source>This turn can last until throw {below}, not until throw {given}.</source>
        <translation>Denne turen kan vare til kast {below}, ikke til kast {given}.</translation>
    </message>
    <message>
        <source>Every field is ticked. Leave at least one open.</source>
        <translation>Alle feltene er krysset av. La minst ett stå ledig.</translation>
    </message>
    <message>
        <source>At this turn the number of filled fields must be {own} or {more}, but it is {given}.</source>
        <translation>I denne turen må antallet fylte felt være {own} eller {more}, men det er {given}.</translation>
    </message>
    <message>
        <source>That cannot be told on this sheet</source>
        <translation>Det går ikke an å si for denne blokken</translation>
    </message>
    <message>
        <source>With several columns the advice is only an estimate.</source>
        <translation>Med flere kolonner er rådene bare et anslag.</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>For tidlig å si</translation>
    </message>
    <message>
        <source>Play a game under your name, and this page will follow how you get on.</source>
        <translation>Spill et spill under ditt eget navn, så følger denne siden med på hvordan det går.</translation>
    </message>
    <message>
        <source>Finish a game on this sheet without help, and you will see whom you play like.</source>
        <translation>Fullfør et spill på denne blokken uten hjelp, så ser du hvem du spiller som.</translation>
    </message>
    <message numerus="yes">
        <source>A trend takes %n more game(s).</source>
        <translation>
            <numerusform>Det trengs %n spill til for å se en trend.</numerusform>
            <numerusform>Det trengs %n spill til for å se en trend.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you are getting better</source>
        <translation>Ja, du blir bedre</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} less a game than before.</source>
        <translation>I de siste {count} spillene ga du bort {points} mindre per spill enn før.</translation>
    </message>
    <message>
        <source>Not lately</source>
        <translation>Ikke i det siste</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} more a game than before.</source>
        <translation>I de siste {count} spillene ga du bort {points} mer per spill enn før.</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Ingen tydelig endring</translation>
    </message>
    <message>
        <source>Your last {count} games differ from those before no more than games do anyway.</source>
        <translation>De siste {count} spillene skiller seg ikke mer fra de tidligere enn spill vanligvis gjør.</translation>
    </message>
    <message numerus="yes">
        <source>What your choices cost against perfect play in your last %n game(s).</source>
        <translation>
            <numerusform>Hva valgene dine kostet mot perfekt spill i %n spill.</numerusform>
            <numerusform>Hva valgene dine kostet mot perfekt spill i de siste %n spillene.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with a hint, the helper or the coach don&apos;t count.</source>
        <translation>Spill med tips, hjelper eller trener teller ikke.</translation>
    </message>
    <message numerus="yes">
        <source>Costs you about %n point(s) a game.</source>
        <translation>
            <numerusform>Koster deg ca. %n poeng per spill.</numerusform>
            <numerusform>Koster deg ca. %n poeng per spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move, one position at a time.</source>
        <translation>Finn det beste trekket, én situasjon om gangen.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n feil å prøve på nytt</numerusform>
            <numerusform>%n feil å prøve på nytt</numerusform>
        </translation>
    </message>
    <message>
        <source>Our sheet {number}</source>
        <translation>Vår blokk {number}</translation>
    </message>
    <message>
        <source>Our field</source>
        <translation>Vårt felt</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no bonus</comment>
        <translation>ingen</translation>
    </message>
    <message>
        <source>Taking back</source>
        <translation>Angring</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s).</source>
        <translation>
            <numerusform>%n runde.</numerusform>
            <numerusform>%n runder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Working out perfect play can take about %n second(s). You can play meanwhile.</source>
        <translation>
            <numerusform>Det kan ta ca. %n sekund å regne ut perfekt spill. Du kan spille imens.</numerusform>
            <numerusform>Det kan ta ca. %n sekunder å regne ut perfekt spill. Du kan spille imens.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect mean is known for several columns. One alone averages {mean} points.</source>
        <translation>Det perfekte snittet er ikke kjent for flere kolonner. Én alene gir {mean} poeng i snitt.</translation>
    </message>
    <message>
        <source>Perfect play averages an estimated {mean} points.</source>
        <translation>Perfekt spill gir anslagsvis {mean} poeng i snitt.</translation>
    </message>
    <message>
        <source>Perfect play averages about {mean} points.</source>
        <translation>Perfekt spill gir ca. {mean} poeng i snitt.</translation>
    </message>
    <message>
        <source>Perfect play averages {mean} points.</source>
        <translation>Perfekt spill gir {mean} poeng i snitt.</translation>
    </message>
    <message>
        <source>Saved throws are now off: they go only with one column of Maxi Yatzy&apos;s fields.</source>
        <translation>Sparte kast er nå slått av: De krever én kolonne med feltene fra Maxi Yatzy.</translation>
    </message>
    <message>
        <source>Further Yatzys are now off: they need five dice, a Yatzy field and one column.</source>
        <translation>Ekstra Yatzy er nå slått av: Det krever fem terninger, et Yatzy-felt og én kolonne.</translation>
    </message>
    <message>
        <source>The forced order is now off: it needs one column.</source>
        <translation>Tvungen rekkefølge er nå slått av: Det krever én kolonne.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <translation>Fjernet: {name}.</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Slettet: {name}.</translation>
    </message>
    <message>
        <source>These are the written rules again.</source>
        <translation>Nå gjelder grunnreglene igjen.</translation>
    </message>
    <message>
        <source>This is now a sheet of your own.</source>
        <translation>Dette er nå din egen blokk.</translation>
    </message>
</context>
</TS>
