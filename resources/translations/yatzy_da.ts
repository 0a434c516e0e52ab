<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da_DK">
<context>
    <name></name>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Fri software under MIT-licensen. Den bruger Qt {version} under LGPL samt NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation>Et terningspil for en til otte spillere. Intet netværk, ingen konti, ingen sporing.</translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation>Dine spil ligger i:</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation>Notér {points} i {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>Streg {field}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <extracomment>{dice} are faces, such as &quot;4 5 6&quot;, or pictures of them.</extracomment>
        <translation>Behold {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Kast alle terninger igen</translation>
    </message>
    <message>
        <source>Let go of {dice}</source>
        <extracomment>{dice} are held, and should be thrown again.</extracomment>
        <translation>Slip {dice}</translation>
    </message>
    <message>
        <source>{number} more this turn</source>
        <translation>{number} mere i denne tur</translation>
    </message>
    <message>
        <source>{number} less this turn</source>
        <translation>{number} mindre i denne tur</translation>
    </message>
    <message>
        <source>{number} more later</source>
        <translation>{number} mere senere</translation>
    </message>
    <message>
        <source>{number} less later</source>
        <translation>{number} mindre senere</translation>
    </message>
    <message>
        <source>{number} more throws saved</source>
        <translation>{number} flere gemte kast</translation>
    </message>
    <message>
        <source>{number} fewer throws saved</source>
        <translation>{number} færre gemte kast</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Godt spillet!</translation>
    </message>
    <message>
        <source>That gives up points for a better chance to win.</source>
        <translation>Det koster point, men giver større vinderchance.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Godt set!</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Valgt: {move}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Godt spillet: Det kostede {cost} point, men hævede vinderchancen fra {before} til {after}.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Det ofrede {cost} point for en lidt bedre vinderchance.</translation>
    </message>
    <message>
        <source>That lowers the chance to win from {before} to {after}.</source>
        <translation>Det sænker vinderchancen fra {before} til {after}.</translation>
    </message>
    <message>
        <source>That gives away less than a point.</source>
        <translation>Det koster under ét point.</translation>
    </message>
    <message numerus="yes">
        <source>That gives away %n point(s).</source>
        <translation>
            <numerusform>Det koster %n point.</numerusform>
            <numerusform>Det koster %n point.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Intet træk var bedre.</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Detaljerne står i denne fil:</translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation>Dine hidtidige træk er bevaret.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Noget gik galt</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation>Der findes allerede en fil med navnet {name}.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Vil du erstatte filen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Filen blev ikke gemt</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzyspil</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Gendan en sikkerhedskopi</translation>
    </message>
    <message>
        <source>Yatzy has made these backups by itself.</source>
        <translation>Yatzy har selv lavet disse sikkerhedskopier.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Vælg en fil&#xa0;…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>Disse bliver to spillere, medmindre du sætter flueben:</translation>
    </message>
    <message>
        <source>{one} and {other} are one person</source>
        <translation>{one} og {other} er samme person</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Gendan</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Vil du gendanne denne sikkerhedskopi?</translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation>Filerne blev ikke åbnet</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>Åbner filerne&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation>
            <numerusform>Sikkerhedskopien er gemt med %n spil.</numerusform>
            <numerusform>Sikkerhedskopien er gemt med %n spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sikkerhedskopierer&#xa0;…</translation>
    </message>
    <message>
        <source>Yatzy games and sheets</source>
        <translation>Yatzyspil og -blokke</translation>
    </message>
    <message>
        <source>Yatzy sheets</source>
        <translation>Yatzyblokke</translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation>Yatzy-sikkerhedskopier</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Intet blev gendannet</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Læser sikkerhedskopien&#xa0;…</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Sikkerhedskopien er gendannet.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Gendanner&#xa0;…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Filen kan ikke åbnes</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>%n fil kan ikke åbnes</numerusform>
            <numerusform>%n filer kan ikke åbnes</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that it replaces has something that is no longer here. It is kept as {name}.</source>
        <translation>Filen, der bliver erstattet, indeholder noget, der ikke er her længere. Den bevares som {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Gemt som {name}.</translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation>Du har allerede dette spil. Her er den seneste stilling.</translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation>Filen fortsætter et af dine spil.</translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation>Spillet i filen gik anderledes end dit, så det gemmes som en kopi.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n spil er tilføjet.</numerusform>
            <numerusform>%n spil er tilføjet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n spil er opdateret.</numerusform>
            <numerusform>%n spil er opdateret.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation>
            <numerusform>%n spil er gemt som kopi ved siden af dit.</numerusform>
            <numerusform>%n spil er gemt som kopi ved siden af dine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation>
            <numerusform>%n spil havde du i forvejen.</numerusform>
            <numerusform>%n spil havde du i forvejen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be added.</source>
        <translation>
            <numerusform>%n spil bliver tilføjet.</numerusform>
            <numerusform>%n spil bliver tilføjet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted here will come back.</source>
        <translation>
            <numerusform>%n spil, som du har slettet her, kommer tilbage.</numerusform>
            <numerusform>%n spil, som du har slettet her, kommer tilbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be brought up to date.</source>
        <translation>
            <numerusform>%n spil bliver opdateret.</numerusform>
            <numerusform>%n spil bliver opdateret.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way there, and both ways are kept.</source>
        <translation>
            <numerusform>%n spil gik anderledes dér, og begge forløb beholdes.</numerusform>
            <numerusform>%n spil gik anderledes dér, og begge forløb beholdes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of its games already.</source>
        <translation>
            <numerusform>%n af dens spil har du i forvejen.</numerusform>
            <numerusform>%n af dens spil har du i forvejen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of your own will be added or brought up to date.</source>
        <translation>
            <numerusform>%n egen blok bliver tilføjet eller opdateret.</numerusform>
            <numerusform>%n egne blokke bliver tilføjet eller opdateret.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Regnes for de samme personer som her: {names}. Du kan fortryde det på spillerens side.</translation>
    </message>
    <message>
        <source>New players: {names}.</source>
        <translation>Nye spillere: {names}.</translation>
    </message>
    <message>
        <source>New names: {names}.</source>
        <translation>Nye navne: {names}.</translation>
    </message>
    <message>
        <source>No game here is lost.</source>
        <translation>Ingen spil her går tabt.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Tidligere spil</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spil</numerusform>
            <numerusform>%n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation>Filen med de gemte spil er blevet tømt, så Yatzy begynder forfra.</translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation>De gemte spil er flyttet eller slettet, så Yatzy begynder forfra.</translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation>De gemte spil gik tabt og er ikke gendannet endnu.</translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation>Det spil, du var i gang med, er bevaret.</translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation>
            <numerusform>Der er en sikkerhedskopi fra {date} med %n spil.</numerusform>
            <numerusform>Der er en sikkerhedskopi fra {date} med %n spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation>De gemte spil er beskadigede.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Mappen findes ikke.</translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation>Filen er åben i et andet program eller skrivebeskyttet. Luk den dér, eller vælg et andet navn.</translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation>Der er allerede en mappe med det navn.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>Det kan en fil ikke hedde.</translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation>Den fil indeholder de gemte spil.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Filen findes ikke.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Filen kan ikke læses.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Filen er tom.</translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation>Filen er for stor til at være en sikkerhedskopi.</translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation>Filen er ikke en sikkerhedskopi fra Yatzy.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation>Sikkerhedskopien er beskadiget eller ufuldstændig.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Filen er over 1&#xa0;MB, og det er for stort til et spil.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Filen er ikke tekst i UTF-8 eller UTF-16.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game, or there is a slip in its text.</source>
        <translation>Filen indeholder ikke et yatzyspil, eller der er en fejl i teksten.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Linje {number}</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a sheet.</source>
        <translation>Filen er over 1&#xa0;MB, og det er for stort til en blok.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet.</source>
        <translation>Filen indeholder ikke en yatzyblok.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet, or there is a slip in its text.</source>
        <translation>Filen indeholder ikke en yatzyblok, eller der er en fejl i teksten.</translation>
    </message>
    <message>
        <source>The field “{field}” pays more or less than a field can.</source>
        <translation>Feltet »{field}« giver mere eller mindre, end et felt kan.</translation>
    </message>
    <message>
        <source>A number on the sheet is too high or too low.</source>
        <translation>Et tal på blokken er for højt eller for lavt.</translation>
    </message>
    <message>
        <source>The id of the field “{field}” is taken, or cannot be used.</source>
        <translation>Id&apos;et for feltet »{field}« er optaget eller kan ikke bruges.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} fields below the bonus.</source>
        <translation>En blok har plads til {most} felter under bonussen.</translation>
    </message>
    <message>
        <source>No throw of this sheet&apos;s dice can fill the field “{field}”.</source>
        <translation>Intet kast med blokkens terninger kan udfylde feltet »{field}«.</translation>
    </message>
    <message>
        <source>Several columns do not go with saved throws, further Yatzys or a forced order.</source>
        <translation>Flere kolonner kan ikke kombineres med gemte kast, ekstra Yatzy eller fast rækkefølge.</translation>
    </message>
    <message>
        <source>Further Yatzys need five dice and a field for five alike.</source>
        <translation>Ekstra Yatzy kræver fem terninger og et felt til fem ens.</translation>
    </message>
    <message>
        <source>Saved throws go only with the dice and fields of Maxi Yatzy.</source>
        <translation>Gemte kast kræver terningerne og felterne fra Maxi Yatzy.</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation>udgået</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation>Filen indeholder ikke et yatzyspil.</translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation>Filen er skrevet af en nyere version af Yatzy.</translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation>Filen er ufuldstændig, eller den sidste parentes mangler.</translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation>En værdi i filen mangler eller er forkert.</translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation>Træk {number} er ikke muligt efter spillets regler.</translation>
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
        <translation>Spil</translation>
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
        <translation>Stil en situation op, og se alle træk fra bedst til dårligst.</translation>
    </message>
    <message>
        <source>One page of advice to print for the real table.</source>
        <translation>Én side med gode råd, som du kan udskrive og tage med til bordet.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lær</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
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
        <translation>{name} begynder.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placering</translation>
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
        <translation>I alt</translation>
    </message>
    <message>
        <source>Yatzy scored</source>
        <translation>Har Yatzy</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Ryd</translation>
    </message>
    <message>
        <source>The board takes one column.</source>
        <translation>Brættet bruger kun én kolonne.</translation>
    </message>
    <message>
        <source>A sum with “?” is a guess. Type the real one.</source>
        <translation>En sum med »?« er et gæt. Tast den rigtige.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Ingen rival</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Tilføj en rival</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Sum foroven</translation>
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
        <translation>Noter</translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation>Dagens spil</translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation>{name} har ikke spillet det endnu.</translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation>{name} fik {total}.</translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation>{name} er i gang med det.</translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation>{name} har spillet det.</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Resultater over tid</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Resultaternes fordeling</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>De dyreste fejl</translation>
    </message>
    <message>
        <source>Sheet by sheet</source>
        <translation>Blok for blok</translation>
    </message>
    <message>
        <source>Rivals at the table</source>
        <translation>Rivaler ved bordet</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Omdøb eller flet&#xa0;…</translation>
    </message>
    <message>
        <source>Best game</source>
        <translation>Bedste spil</translation>
    </message>
    <message>
        <source>{wins} won, {draws} drawn, {losses} lost</source>
        <translation>{wins} vundet, {draws} uafgjort, {losses} tabt</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Uafsluttede</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vundet</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Uafgjort</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Tabt</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Indbyrdes opgør</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfekt spil</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Forskel</translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation>Snit pr. felt</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Øv dig</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snit</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Sejre</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bedst</translation>
    </message>
    <message>
        <source>Got the bonus</source>
        <translation>Med bonus</translation>
    </message>
    <message>
        <source>Yatzys</source>
        <translation>Antal Yatzy</translation>
    </message>
    <message>
        <source>Games with help or preset dice, games from files, copies and computers&apos; scores do not count here. ✎ marks the score pad.</source>
        <translation>Spil med hjælp eller forudbestemte terninger, spil fra filer, kopier og computerens resultater tæller ikke her. ✎ står for pointblokken.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Forrige måned</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Næste måned</translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation>Ingen har spillet denne dags spil.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Bedste træk</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Givet væk</translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation>Intet spil tæller her endnu.</translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation>Alle får de samme terninger på samme dag, og første forsøg tæller.</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Flest sejre i træk</translation>
    </message>
    <message>
        <source>Most Yatzys</source>
        <translation>Flest Yatzy</translation>
    </message>
    <message>
        <source>Wins count in games between people.</source>
        <translation>Sejre tæller i spil mellem personer.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Alle tider</translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>Det er for tidligt at sige. Der skal mindst {needed} terninger til.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Ja. Det er normalt: Ærlige terninger falder mindst så ujævnt i {often} af tilfældene.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Sandsynligvis. Det er usædvanligt, men ærlige terninger falder så ujævnt i {often} af tilfældene.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>Det er mærkeligt: Ærlige terninger falder så ujævnt mindre end én gang ud af tusind.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Ærlige terninger?</translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation>Terninger kastet indtil nu: {count}. Den stiplede linje viser, hvad man kan forvente for hver side.</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Intet spil er afsluttet endnu.</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Afsluttede spil</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Uafsluttede spil</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spil videre</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Slet&#xa0;…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksportér CSV&#xa0;…</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Intet spil venter.</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Vis blokken</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>It leaves the standings, the records and all figures for good.</source>
        <translation>Det forsvinder for altid fra stillingen, rekorderne og alle tal.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Vil du slette dette spil?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slet</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>Spillet blev ikke slettet</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Topliste</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyserer spillene&#xa0;…</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Bliver jeg bedre?</translation>
    </message>
    <message>
        <source>Points given away per game</source>
        <translation>Point givet væk pr. spil</translation>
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
        <translation>Vis det bedste træk ({key}). Så kommer du ikke på toplisten med dette spil.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Spilleregler</translation>
    </message>
    <message>
        <source>Release all</source>
        <translation>Slip alle</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Kast {dice} terninger, og saml det, der står på yatzyblokken. I hver af de {rounds} runder udfylder du ét felt. Til sidst vinder den højeste sum; står det lige, er det uafgjort.</translation>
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
        <translation>Foroven</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Forneden</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Skærmen</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med rigtige terninger</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Computeren</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Bliv bedre</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}.</source>
        <translation>Så snart disse seks felter tilsammen når {threshold}, får du {bonus} i bonus.</translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation>Ved {threshold} stiger den til {bonus}.</translation>
    </message>
    <message>
        <source>Several columns</source>
        <translation>Flere kolonner</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>De tre farver</translation>
    </message>
    <message>
        <source>This sheet has none.</source>
        <translation>Denne blok har ingen felter forneden.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Et retfærdigt spil</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har op til tre kast. I det første ruller alle terninger. Derefter beholder du dem, du vil, og kaster resten. En beholdt terning kan slippes igen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Efter hvert kast må du notere terningerne i et ledigt felt, og efter det tredje skal du. Det noterede står fast.</translation>
    </message>
    <message>
        <source>You have up to {count} throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har op til {count} kast. I det første ruller alle terninger. Derefter beholder du dem, du vil, og kaster resten. En beholdt terning kan slippes igen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the last you must. An entry stays as it is.</source>
        <translation>Efter hvert kast må du notere terningerne i et ledigt felt, og efter det sidste skal du. Det noterede står fast.</translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Hver tur giver dig tre kast. I det første ruller alle terninger. Derefter beholder du dem, du vil, og kaster resten. En beholdt terning kan slippes igen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation>Efter hvert kast må du notere terningerne i et ledigt felt, og når du ikke har flere kast, heller ikke gemte, skal du. Det noterede står fast.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>Et felt, som terningerne ikke passer til, får 0: Det er streget. Er der ikke flere kast, og passer intet, skal du strege et felt.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Du må også strege frivilligt. Det kræver et klik mere, så et fejlklik ikke koster noget.</translation>
    </message>
    <message>
        <source>Each player fills {count} columns. The dice of a turn may go into any open field of any of them.</source>
        <translation>Hver spiller udfylder {count} kolonner. Turens terninger må noteres i et ledigt felt i en hvilken som helst af dem.</translation>
    </message>
    <message>
        <source>Each column earns its own bonus.</source>
        <translation>Hver kolonne får sin egen bonus.</translation>
    </message>
    <message>
        <source>Your total is that of all your columns together.</source>
        <translation>Dit resultat er summen af alle dine kolonner.</translation>
    </message>
    <message>
        <source>All points of a column count as many times as its multiplier says: {multipliers}.</source>
        <translation>Alle point i en kolonne ganges med dens faktor: {multipliers}.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>De kast, du ikke bruger, må du gemme: Noterer du efter første kast, har du gemt to. Der er ingen grænse. I en senere tur kan du bruge dem efter tredje kast, ét ad gangen.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>De vises som jetoner under dit navn. De har deres egen knap, så et klik for meget på Kast ikke koster noget. De kast, der er tilbage til sidst, giver ingen point.</translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation>Sider, der tilsammen giver 7, har samme farve: 1 og 6, 2 og 5, 3 og 4. Hver farve har også sin egen form på øjnene.</translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation>Med disse regler må grupperne i en kombination have samme øjetal: Fire ens er to par, og fem ens er hus.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Streg kun i nød</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>0 er kun tilladt, når intet felt ville give point.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Fast rækkefølge</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation>Skriv spillernes navne på forsiden, og tryk på pilen. Lad et felt stå tomt for at spille alene, eller giv pladsen til computeren. Op til otte kan være med, og hver beholder sin farve fra spil til spil.</translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation>Klik på et navn øverst på blokken for at ændre det eller lade spilleren forlade spillet.</translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>Højttaleren slår lyden fra og til. Lydstyrken finder du under Indstillinger.</translation>
    </message>
    <message>
        <source>“Change…” on the start page shows every sheet. Click a line to change what it pays, add or remove fields, or give each player several columns.</source>
        <translation>»Skift&#xa0;…« på startsiden viser alle blokke. Klik på en linje for at ændre, hvad den giver, tilføj eller fjern felter, eller giv hver spiller flere kolonner.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it there under “More rules…” before the game.</source>
        <translation>Hvis du vil kunne fortryde en notering, skal du tillade det dér under »Flere regler&#xa0;…« før spillet.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or averages.</source>
        <translation>På forsiden kan en spiller få et forspring. Det tæller med, når vinderen findes, men ikke på toplisten eller i snittet.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to turn the helper on or off.</source>
        <translation>Klik på et navn på blokken for at slå hjælperen til eller fra.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Vælg Pointblok på forsiden, og tryk på pilen. Tast terningerne, og klik på et felt – eller klik på et felt, og tast eller vælg pointene. Den, der noterer først, er den, der begynder.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Enhver notering kan rettes med et klik, og hvert trin kan fortrydes. Vil du bruge papir og blyant, kan du udskrive tomme blokke fra menuen Filer.</translation>
    </message>
    <message>
        <source>If your table pays something else for a field, change that in the Game menu.</source>
        <translation>Hvis et felt giver noget andet hos jer, kan du rette det i menuen Spil.</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Et tip viser det bedste træk og hvorfor, og træneren under Indstillinger siger til, når et træk er dyrt. Den, der får hjælp, kommer ikke på toplisten; de andres resultater tæller stadig.</translation>
    </message>
    <message>
        <source>“Why?” compares a hint with another move. Ask for the hint again to hold its dice.</source>
        <translation>»Hvorfor?« sammenligner et tip med et andet træk. Bed om tippet igen for at beholde de terninger, det viser.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Efter et spil viser »Held eller evner?«, hvad terningerne gav, og hvad hvert valg kostede, og du kan prøve igen, hvor du lavede fejl.</translation>
    </message>
    <message>
        <source>“Learn”, on the start page, shows whether you are getting better. Its practice sets you one position at a time, and your own mistakes come back until you solve them.</source>
        <translation>»Lær« på forsiden viser, om du bliver bedre. I øvelsen får du én situation ad gangen, og dine egne fejl kommer igen, til du løser dem.</translation>
    </message>
    <message>
        <source>There, too, the analysis board ranks every move of any position that you set up, and the pocket card is one page of advice to print for the real table.</source>
        <translation>Der finder du også analysebrættet, hvor du kan stille en situation op og se alle træk fra bedst til dårligst, og huskesedlen: én side med gode råd, som du kan udskrive og tage med til bordet.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>I dagens spil får alle de samme terninger, og det gælder om at slå eksperten. Kun dit første forsøg tæller.</translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>Ved dette bord udfyldes felterne oppefra og ned.</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>En Yatzy, når Yatzy-feltet allerede er udfyldt, giver {points} ekstra, medmindre feltet er streget. Blokken viser det med en ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>Under alle omstændigheder er den joker. Den skal i feltet foroven for sit øjetal, hvis det er ledigt. Ellers går den i et ledigt felt forneden, hvor hus og straights giver fuld værdi. Er intet ledigt, streger den et felt foroven.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Til venstre ligger terningerne. Her ser du, hvis tur det er, og hvilket kast og hvilken runde I er nået til. Klik på en terning eller dens boks for at beholde den: Boksen får et flueben, og terningen bliver mat.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Til højre ligger yatzyblokken. Efter et kast viser hvert ledigt felt i en ramme, hvad det ville give; et klik noterer det. Linjen nedenunder siger, hvad du kan gøre nu.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Hvert træk gemmes med det samme. Luk vinduet, når du vil, og fortsæt senere.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellemrum</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Kast terningerne</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Behold eller slip en terning</translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation>Brug et gemt kast</translation>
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
        <translation>Notér pointene</translation>
    </message>
    <message>
        <source>&amp;Change what a field pays…</source>
        <translation>Ret, &amp;hvad et felt giver&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Our table</source>
        <translation>Vores &amp;bord</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>&amp;Alle spil</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Lær</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Anal&amp;ysebræt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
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
        <translation>Spillene bliver ikke gemt. {reason} Du kan spille videre.</translation>
    </message>
    <message>
        <source>An earlier backup has something that is no longer here, so it is kept.</source>
        <translation>En tidligere sikkerhedskopi indeholder noget, der ikke er her længere, så den bliver bevaret.</translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation>De gemte spil var beskadigede, så Yatzy begynder forfra. De ligger nu i {path}</translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation>Spillet fortsatte anderledes i et andet vindue. Dit er nu en kopi.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n spil kunne ikke gemmes.</numerusform>
            <numerusform>%n spil kunne ikke gemmes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n sheet(s) could not be saved.</source>
        <translation>
            <numerusform>Ændringerne i %n blok kunne ikke gemmes.</numerusform>
            <numerusform>Ændringerne i %n blokke kunne ikke gemmes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) in practice could not be saved.</source>
        <translation>
            <numerusform>%n svar i øvelsen kunne ikke gemmes.</numerusform>
            <numerusform>%n svar i øvelsen kunne ikke gemmes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Gem som fil&#xa0;…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Luk alligevel</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Gendan sikkerhedskopien</translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation>Vil du lukke uden de tidligere spil?</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Vil du lukke uden at gemme?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Filer</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>Å&amp;bn et spil&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Gem spillet som fil&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>&amp;Eksportér historikken som CSV&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Udskriv eller gem som PDF&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afslut</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spil</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nyt spil</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Fortryd</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tip</translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation>Held eller &amp;evner?</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Sikkerhedskopiér&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Ge&amp;ndan&#xa0;…</translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation>Vis Yatzy i &amp;programmenuen</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Indstillinger</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjælp</translation>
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
        <translation>S&amp;pillere</translation>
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
        <translation>Langsomt</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hurtigt</translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation>Sig til, når et træk koster over {points}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Fra</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprog</translation>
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
        <translation>Mindre &amp;bevægelse</translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation>Vis terningerne s&amp;orteret</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>Slå lyden &amp;fra</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lydstyrke</translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation>&amp;Computerens tempo</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Straks</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>T&amp;ræner</translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation>&amp;Spørg, før trækket gælder</translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation>Vis &amp;vinderchancer</translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation>Yatzy er fjernet fra programmenuen.</translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation>Yatzy står nu i programmenuen.</translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation>Programmenuen kunne ikke ændres</translation>
    </message>
    <message>
        <source>The board counts as a hint</source>
        <translation>Brættet tæller som et tip</translation>
    </message>
    <message>
        <source>Open the board</source>
        <translation>Åbn brættet</translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation>Det er slettet i et andet vindue eller kan ikke læses. Ingen andre spil er berørt.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Spillet kan ikke åbnes</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Luk træneren</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Vælg om</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Spil det alligevel</translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Efter et tip tæller dagens spil som spillet med hjælp for {name}.</translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation>Med et tip kommer {name} ikke på toplisten i dette spil.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Vis tippet</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nej tak</translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Med træneren tæller dagens spil som spillet med hjælp for {name}.</translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation>Med træneren kommer {name} ikke på toplisten i dette spil.</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Hjælp mig</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Ikke i dette spil</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Hvorfor?</translation>
    </message>
    <message>
        <source>The hint is being worked out…</source>
        <translation>Tippet regnes ud&#xa0;…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Der er ikke noget tip.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready.</source>
        <translation>Turen sluttede, før tippet var klar.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Skøn</translation>
    </message>
    <message>
        <source>Make the same move again to play it.</source>
        <translation>Lav samme træk igen for at spille det.</translation>
    </message>
    <message>
        <source>Press {key} again to see it.</source>
        <translation>Tryk på {key} igen for at se det.</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Spiller du videre, tæller det som et ja.</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Notér</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Streg</translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation>Spørg ikke igen</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Hjælper</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Fortryd</translation>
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
        <translation>Tippet er at beholde denne terning.</translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Vil du strege {field} (0 point)? Klik igen, eller tryk på Enter for at bekræfte.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Vil du opgive {points} point i {field}? Tryk igen for at kaste alligevel.</translation>
    </message>
    <message>
        <source>Taken back: {field} for {name}.</source>
        <translation>Fortrudt: {field} for {name}.</translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation>Yatzy!</translation>
    </message>
    <message>
        <source>{field} now pays {points}.</source>
        <translation>{field} giver nu {points}.</translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation>{field} i ét kast!</translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation>Det giver {points} i bonus!</translation>
    </message>
    <message>
        <source>That was out of turn.</source>
        <translation>Det var uden for tur.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n saved throw(s).</source>
        <translation>
            <numerusform>Der er %n gemt kast tilbage.</numerusform>
            <numerusform>Der er %n gemte kast tilbage.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation>{name} skal bruge {points} for at vinde.</translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation>Yatzy til {name}!</translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation>I ét kast!</translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation>Bonus +{points}!</translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation>{name} skal bruge {points}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slut.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} spiller.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, kast terningerne.</translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation>Intet passer. Kast igen, hvis du må, eller streg et felt.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Intet passer. Du skal strege et felt.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Vælg et felt til terningerne. Højreklik på et felt for at notere andre point.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Tag dine {points} point i {field}.</translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation>Tag dine {points} point.</translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation>Ikke flere kast. Vælg et felt.</translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation>Alle terninger er beholdt. Slip en for at kaste igen, eller vælg et felt.</translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation>Ét kast mere – eller vælg et felt.</translation>
    </message>
    <message>
        <source>Click dice to hold them and throw the rest, or pick a field.</source>
        <translation>Klik på de terninger, du vil beholde, og kast resten – eller vælg et felt.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>En Yatzy mere giver {points} ekstra og er joker i de viste felter.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy er streget, så ingen ekstra point, men den er joker i de viste felter.</translation>
    </message>
    <message>
        <source>{field} for {name} changed from {old} to {points}.</source>
        <translation>{field} for {name} er ændret fra {old} til {points}.</translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} noterede {points} i {field}.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} stregede {field}.</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name} fik {points}.</translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation>Uafgjort! {names} har hver {points}.</translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation>{name} vinder med {points}!</translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation>Hver {face}&apos;er, du slår, tæller: Tre af dem giver {points}.</translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation>Slå {count} ens, fx {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation>Slå {counts} ens, fx {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation>Slå {counts} ens, alle i samme farve, fx {dice}.</translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation>Få alle terninger i samme farve, fx {dice}.</translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation>Slå {count} tal i træk, fx {dice}.</translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation>Slå tallene {dice}.</translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation>Ethvert kast kan bruges, fx {dice}.</translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation>Du kan få op til {most} point.</translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation>Du får {most} point.</translation>
    </message>
    <message>
        <source>You add up these dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du lægger disse terninger sammen og får {fixed} oveni: op til {most} point.</translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du lægger øjnene sammen og får {fixed} oveni: op til {most} point.</translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation>Du lægger alle øjnene sammen: op til {most} point.</translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation>Du lægger disse terninger sammen: op til {most} point.</translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation>Giver de seks felter foroven tilsammen {sum} eller mere, får du {points} point i bonus.</translation>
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
        <translation>Det sidste trin er fortrudt.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} har forladt spillet.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} er kommet med.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or pick a field.</source>
        <translation>{name}: Tast terningerne, eller vælg et felt.</translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw (key {key}).</source>
        <translation>Vælg et felt, eller brug et gemt kast (tast {key}).</translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation>Noteringen er fortrudt. Terningerne viser {dice}.</translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation>Noteringen er slettet.</translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation>I alt: {points}.</translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation>Terningerne på bordet</translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation>fx {dice}</translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation>Hvilket kast var det?</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Ryd terningerne</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Tilføj en spiller&#xa0;…</translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation>Gemte kast efter denne tur: {count}</translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation>»{found}« findes ikke på en terning. Brug 1 til 6.</translation>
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
        <translation>Tilføj en {face}&apos;er</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Tilbage til spillet</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Uafgjort</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinder!</translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation>{names} deler førstepladsen.</translation>
    </message>
    <message>
        <source>{name} threw a Yatzy in the very last round!</source>
        <translation>{name} slog Yatzy i allersidste runde!</translation>
    </message>
    <message numerus="yes">
        <source>A win by a hair: just %n point(s)!</source>
        <translation>
            <numerusform>En kneben sejr: kun %n point!</numerusform>
            <numerusform>En kneben sejr: kun %n point!</numerusform>
        </translation>
    </message>
    <message>
        <source>What a comeback: after round {round}, {name} was {points} behind.</source>
        <translation>Sikke et comeback: Efter runde {round} var {name} {points} bagud.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} tog føringen i allersidste runde.</translation>
    </message>
    <message>
        <source>{name} got the bonus with one point to spare.</source>
        <translation>{name} fik bonus med ét point i overskud.</translation>
    </message>
    <message>
        <source>{name} got the bonus with not a point to spare.</source>
        <translation>{name} fik bonus lige på pointet.</translation>
    </message>
    <message>
        <source>The bonus decided the game.</source>
        <translation>Bonussen afgjorde spillet.</translation>
    </message>
    <message>
        <source>{name} led from the first round to the last.</source>
        <translation>{name} førte fra første til sidste runde.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Føringen skiftede {number} gange.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} gange Yatzy i ét spil!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} var kun ét point fra bonus.</translation>
    </message>
    <message>
        <source>{name} led from round {round} on.</source>
        <translation>{name} førte fra runde {round}.</translation>
    </message>
    <message>
        <source>Together you scored {points}.</source>
        <translation>Tilsammen fik I {points}.</translation>
    </message>
    <message>
        <source>{number} Yatzys!</source>
        <translation>{number} gange Yatzy!</translation>
    </message>
    <message>
        <source>A Yatzy!</source>
        <translation>En Yatzy!</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Fik bonus</translation>
    </message>
    <message>
        <source>Points in every field</source>
        <translation>Point i alle felter</translation>
    </message>
    <message>
        <source>The highest entry: {number}</source>
        <translation>Spillets højeste felt: {number}</translation>
    </message>
    <message>
        <source>The strongest finish</source>
        <translation>Den stærkeste slutspurt</translation>
    </message>
    <message>
        <source>In the lead after round {round}</source>
        <translation>Førte efter runde {round}</translation>
    </message>
    <message>
        <source>Best of all in {field}</source>
        <translation>Bedst af alle i {field}</translation>
    </message>
    <message>
        <source>Full marks for {field}</source>
        <translation>Fuldt pointtal i {field}</translation>
    </message>
    <message>
        <source>{points} for {field}</source>
        <translation>{points} for {field}</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Tak for spillet!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Personlig rekord!</translation>
    </message>
    <message>
        <source>Number {place} in the high scores</source>
        <translation>Nummer {place} på toplisten</translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation>Dit første spil med disse regler. Kan du slå det?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation>
            <numerusform>%n point mere end nogensinde før.</numerusform>
            <numerusform>%n point mere end nogensinde før.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>Lige så godt som din rekord.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation>
            <numerusform>%n point over dit snit.</numerusform>
            <numerusform>%n point over dit snit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Et spil til</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Næste spil</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Held eller evner?</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation>{name} (udgået)</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Ny rekord til {names}!</translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation>{name} har tangeret rekorden.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slut</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Vælg et felt</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Klar til at kaste</translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation>
            <numerusform>%n gemt kast</numerusform>
            <numerusform>%n gemte kast</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Kast {number} af {count}</translation>
    </message>
    <message>
        <source>Change what this field pays…</source>
        <translation>Ret, hvad feltet giver&#xa0;…</translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation>Tast eller klik på pointene</translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation>Som ekstra Yatzy, med {points} oveni:</translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation>Slet denne notering</translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation>Brug terningerne {dice}: {points}</translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation>Brugte kast</translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation>Det kan ikke lade sig gøre. {field} kan give {values}.</translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation>Tast pointene først. {field} kan give {values}.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} til {last}</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Vinderchancer</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Udskriv</translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation>Tom blok: {rules}</translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation>Dette spils blok</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Hvad der udskrives</translation>
    </message>
    <message>
        <source>Two pads, for one player each</source>
        <translation>To blokke, hver til én spiller</translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation>To blokke, hver til {count} spillere</translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation>Én blok til {count} spillere</translation>
    </message>
    <message>
        <source>One player, games 1 to {count}</source>
        <translation>Én spiller, spil 1 til {count}</translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation>Blokke pr. side</translation>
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
        <translation>Udskriv&#xa0;…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Gem som PDF&#xa0;…</translation>
    </message>
    <message>
        <source>The first of {count} pages</source>
        <translation>Den første af {count} sider</translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation>Der er ingen printer sat op på denne computer.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>Printeren tog ikke imod siden.</translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation>Du kan gemme en PDF og udskrive den et andet sted.</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-filer</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Træk for træk</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Ret mine fejl</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Ser på hvert kast&#xa0;…</translation>
    </message>
    <message>
        <source>Retry the {count} worst mistakes</source>
        <translation>Ret de {count} største fejl</translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation>
            <numerusform>Ret %n fejl</numerusform>
            <numerusform>Ret %n fejl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation>
            <numerusform>Prøv at rette %n fejl</numerusform>
            <numerusform>Prøv at rette %n fejl</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Ingen fejl</translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation>For {name}:</translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation>Beregner vinderchancerne&#xa0;…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game that began from filled sheets</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Forspring</translation>
    </message>
    <message>
        <source>For the win</source>
        <translation>For at vinde</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Udgik før tid</translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation>Vis kun fejl lavet af {name}</translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation>Venstre og højre går fra trin til trin, op og ned fra fejl til fejl.</translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation>Forventet resultat</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Forrige trin</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Næste trin</translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation>Uafgjort, men {winner} spillede {play} bedre.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>Terningerne afgjorde det: {winner} vandt med {margin}, selvom {rival} spillede {play} bedre.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>Terningerne afgjorde det: {winner} vandt med {margin}, og begge spillede lige godt.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Godt spil afgjorde det: {winner} vandt med {margin}, selvom {rival} var {luck} heldigere.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Godt spil afgjorde det: {winner} vandt med {margin}, og begge var lige heldige.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Mest held: {winner} vandt med {margin}, heraf {luck} på held og {play} på godt spil.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Mest godt spil: {winner} vandt med {margin}, heraf {play} på godt spil og {luck} på held.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Halvt held, halvt godt spil: {winner} vandt med {margin}.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from {before} to {after}.</source>
        <translation>{winner} vandt med {margin}. I runde {round} lod {rival} vinderchancen falde fra {before} til {after}.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Med forspringet ender det uafgjort.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} begyndte {points} foran og vandt med {margin}.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} begyndte {points} bagud og vandt med {margin}.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} var {points} heldigere.</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} spillede {points} bedre.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation>{name} fik {total} og gav {play} væk.</translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} fik {total} og spillede perfekt.</translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation>Terningerne gav {luck} ekstra.</translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation>Terningerne kostede {luck}.</translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation>Her sammenlignes {winner} med {rival}.</translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation>{best} spillede bedst af alle.</translation>
    </message>
    <message>
        <source>{name} gave up {points} for a better chance of winning.</source>
        <translation>{name} ofrede {points} for en bedre vinderchance.</translation>
    </message>
    <message>
        <source>The advice brings about {start} points with average dice. Luck is what the dice added to that or took away. Play is what other choices cost.</source>
        <translation>Rådene giver cirka {start} point med gennemsnitlige terninger. Held er det, terningerne lagde til eller trak fra. Spil er det, andre valg kostede.</translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation>
            <numerusform>Bedste træk: {best} af %n</numerusform>
            <numerusform>Bedste træk: {best} af %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation>
            <numerusform>Fandt %n svært træk</numerusform>
            <numerusform>Fandt %n svære træk</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation>Runde {round}: {name} slog {dice}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation>Runde {round}: {dice}. {name} havde intet valg</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away a chance to win</source>
        <translation>Runde {round}: {dice}. {name} forspildte en vinderchance</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation>Runde {round}: {dice}. {name} spillede for at vinde</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation>Runde {round}: {dice}. {name} fandt et svært træk</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation>Runde {round}: {dice}. {name} gav {cost} væk</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation>Runde {round}: {dice}. {name} valgte godt</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation>Runde {round}: {dice}. {name} valgte det bedste træk</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Uafgjort, og ingen spillede bedre.</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Kastet giver {dice}: held {luck}.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Perfekt spil med gennemsnitlige terninger giver {start} point. Held er det, terningerne lagde til eller trak fra. Spil er det, valgene kostede: 0 er perfekt.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Sum forneden</translation>
    </message>
    <message>
        <source>A column&apos;s points and bonus, times the number at its head.</source>
        <translation>Kolonnens point og bonus ganget med tallet øverst.</translation>
    </message>
    <message>
        <source>Column total</source>
        <translation>Kolonnesum</translation>
    </message>
    <message>
        <source>{bonus} earned</source>
        <translation>{bonus} opnået</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>mangler {count}</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>kan ikke nås</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>ukendt</translation>
    </message>
    <message>
        <source>filled</source>
        <comment>a field</comment>
        <translation>udfyldt</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledigt, ville give {points}</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>ledigt, ville blive streget</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>ledigt</translation>
    </message>
    <message>
        <source>{count} more for a bonus of {bonus}</source>
        <translation>{count} mere giver en bonus på {bonus}</translation>
    </message>
    <message>
        <source>scratched</source>
        <translation>streget</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>en ekstra Yatzy</translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation>Streg?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Streg</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Yatzyblok</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>Play this sheet</source>
        <translation>Spil med denne blok</translation>
    </message>
    <message>
        <source>Begins as a copy of the sheet that is shown</source>
        <translation>Begynder som en kopi af den viste blok</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blokke</translation>
    </message>
    <message>
        <source>Change what a field pays</source>
        <translation>Ret, hvad et felt giver</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Bonuspoint</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus fra</translation>
    </message>
    <message>
        <source>This holds for the whole game and its rematches. Entries keep their points.</source>
        <translation>Det gælder hele spillet og revancherne. Det noterede beholder sine point.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ret</translation>
    </message>
    <message>
        <source>{name} has {points} in {field}, which would then not be possible. Erase that entry first, and write it again afterwards.</source>
        <translation>{name} har {points} i feltet {field}, og det ville så ikke være muligt. Slet først noteringen, og skriv den igen bagefter.</translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation>Hver ekstra Yatzy</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Tillad at fortryde</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Feltets navn</translation>
    </message>
    <message>
        <source>What the field needs</source>
        <translation>Hvad feltet kræver</translation>
    </message>
    <message>
        <source>Same face counts too</source>
        <translation>Samme tal tæller også</translation>
    </message>
    <message>
        <source>The groups may show the same face, as five alike do.</source>
        <translation>Grupperne må vise samme tal, som ved fem ens.</translation>
    </message>
    <message>
        <source>Multiplier of column {number}</source>
        <translation>Faktor for kolonne {number}</translation>
    </message>
    <message>
        <source>Each column&apos;s total counts so many times.</source>
        <translation>Så mange gange tæller hver kolonnes sum.</translation>
    </message>
    <message>
        <source>Unused throws can be spent in later turns.</source>
        <translation>Ubrugte kast kan bruges i senere ture.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw. This holds for every sheet.</source>
        <translation>En notering kan fortrydes indtil næste kast. Det gælder alle blokke.</translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation>Sænk bonusgrænsen til {threshold}</translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation>Felterne udfyldes oppefra og ned, og det gør bonus sværere at få.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Tilbage til grundreglerne</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>Første trin; de andre følger med</translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation>Den sum foroven, der skal til</translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation>Ekstra point. Over 0 er den også joker.</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alle&#xa0;…</translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation>Åbn pointblokken</translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation>Noteringer kan fortrydes</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Pointblok</translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation>Et solospil med de samme terninger for alle i dag</translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation>Spil med rigtige terninger; Yatzy fører regnskabet</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Forside</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Skift&#xa0;…</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Skift regler</translation>
    </message>
    <message>
        <source>Series…</source>
        <translation>Serie&#xa0;…</translation>
    </message>
    <message>
        <source>Plan a series</source>
        <translation>Planlæg en serie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem spiller?</translation>
    </message>
    <message>
        <source>Your progress, practice, the analysis board and the pocket card</source>
        <translation>Dine fremskridt, øvelse, analysebrættet og huskesedlen</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Vores bord</translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation>Du har allerede spillet dagens spil. Kun første forsøg tæller.</translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation>Det gav {points}.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Spil det igen</translation>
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
        <translation>Portræt og farve</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mere</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Fjern spiller {number}</translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation>Sidder over: En computer kan ikke kaste rigtige terninger</translation>
    </message>
    <message>
        <source>With a helper</source>
        <translation>Med hjælper</translation>
    </message>
    <message>
        <source>Head start and helper…</source>
        <translation>Forspring og hjælper&#xa0;…</translation>
    </message>
    <message>
        <source>Portrait and colour…</source>
        <translation>Portræt og farve&#xa0;…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flyt op</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Flyt ned</translation>
    </message>
    <message>
        <source>Roll for the order</source>
        <translation>Slå om rækkefølgen</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Hvem der er spiller {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Navn (valgfrit)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Beregner perfekt spil&#xa0;…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Godt råd</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Prøv igen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Forklaring</translation>
    </message>
    <message>
        <source>Close the explanation</source>
        <translation>Luk forklaringen</translation>
    </message>
    <message>
        <source>The next hint is explained here.</source>
        <translation>Det næste tip forklares her.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Vis svaret</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Hvad er det bedste træk?</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Der er et bedre træk</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation>Næste</translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation>Perfekt spil kunne ikke beregnes.</translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation>13 runder, faste point for hus og straights</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation>15 runder med par; Yatzy giver øjnene + 50</translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation>18 runder med tre par og royal</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation>15 runder med par; Yatzy giver 50</translation>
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
        <translation>13 runder; hver ekstra Yatzy giver 100 og er joker</translation>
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
        <translation>20 runder med seks terninger; ubrugte kast gemmes</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation>Farver</translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation>15 runder med terninger i tre farver</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kort spil</translation>
    </message>
    <message>
        <source>8 rounds, for children and a spare five minutes</source>
        <translation>8 runder, til børn og fem ledige minutter</translation>
    </message>
    <message>
        <source>Triple</source>
        <comment>the rule set</comment>
        <translation>Tredobbelt</translation>
    </message>
    <message>
        <source>39 rounds in three columns that count ×1, ×2 and ×3</source>
        <translation>39 runder i tre kolonner, der tæller ×1, ×2 og ×3</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>12 rounds; four alike and a full house pay all dice</source>
        <translation>12 runder; fire ens og hus tæller alle terninger</translation>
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
        <translation>Et par</translation>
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
        <translation>3 ens</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>4 ens</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>5 ens</translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation>To par, én farve</translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation>Hus, én farve</translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation>Samme farve</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Fuld straight</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation>Tårn</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>2 × 3 ens</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Hus</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Lille straight</translation>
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
        <translation>Chancen</translation>
    </message>
    <message>
        <source>The fields are filled from top to bottom, so there is no field to choose.</source>
        <translation>Felterne udfyldes oppefra og ned, så der er ikke noget felt at vælge.</translation>
    </message>
    <message>
        <source>Where do my dice go?</source>
        <translation>Hvor skal terningerne noteres?</translation>
    </message>
    <message>
        <source>There is no pocket card for several columns, because a field&apos;s price depends on what is open in the other columns.</source>
        <translation>Der er ingen huskeseddel til flere kolonner, for et felts pris afhænger af, hvad der er ledigt i de andre kolonner.</translation>
    </message>
    <message>
        <source>For each field you could fill, take the points you would get, minus its price. That is your profit. It can be below zero.</source>
        <translation>For hvert felt, du kan udfylde: Tag de point, du ville få, og træk prisen fra. Det er din gevinst. Den kan være under nul.</translation>
    </message>
    <message>
        <source>Write the dice where the profit is highest. If two fields are level, take the one further up.</source>
        <translation>Notér terningerne, hvor gevinsten er størst. Står to felter lige, så tag det øverste.</translation>
    </message>
    <message>
        <source>For Ones to Sixes, look the profit up in the bonus table instead, until you have the bonus or can no longer get it.</source>
        <translation>For enere til seksere slår du i stedet gevinsten op i bonustabellen, indtil du har bonussen eller ikke længere kan nå den.</translation>
    </message>
    <message>
        <source>An example, on an empty sheet</source>
        <translation>Et eksempel på en tom blok</translation>
    </message>
    <message>
        <source>{field}: you have {count}, so the bonus table says {profit}.</source>
        <translation>{field}: Du har {count}, så bonustabellen siger {profit}.</translation>
    </message>
    <message>
        <source>{field}: {points} minus the price of {price} makes {profit}.</source>
        <translation>{field}: {points} minus prisen på {price} giver {profit}.</translation>
    </message>
    <message>
        <source>The highest profit wins: {field}.</source>
        <translation>Den største gevinst vinder: {field}.</translation>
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
        <translation>Din gevinst efter, hvor mange terninger der viser tallet. Den er point − pris + {weight} × (point − mål), hvor målet er feltets andel af de {sum}, du skal bruge.</translation>
    </message>
    <message>
        <source>Bonus table</source>
        <translation>Bonustabel</translation>
    </message>
    <message>
        <source>Hold the first that fits, and the highest dice if you have a choice.</source>
        <translation>Behold det første, der passer, og de højeste terninger, hvis du kan vælge.</translation>
    </message>
    <message>
        <source>This is for the first round. Later, aim for the field whose turn it is.</source>
        <translation>Det gælder første runde. Senere går du efter det felt, der står for tur.</translation>
    </message>
    <message>
        <source>This is for an empty sheet. Later, aim for the fields that are still open.</source>
        <translation>Det gælder en tom blok. Senere går du efter de felter, der stadig er ledige.</translation>
    </message>
    <message>
        <source>If nothing fits, throw all dice again.</source>
        <translation>Hvis intet passer, så kast alle terninger igen.</translation>
    </message>
    <message>
        <source>What to hold on the first throw</source>
        <translation>Hvad du beholder efter første kast</translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation>Hver terning, der viser {face}</translation>
    </message>
    <message>
        <source>Any {count} in a row</source>
        <translation>{count} i træk, uanset hvilke</translation>
    </message>
    <message>
        <source>Exactly these</source>
        <translation>Præcis disse</translation>
    </message>
    <message>
        <source>This or higher</source>
        <translation>Denne eller højere</translation>
    </message>
    <message>
        <source>{counts} alike: these or higher</source>
        <translation>{counts} ens: disse eller højere</translation>
    </message>
    <message>
        <source>Your highest die</source>
        <translation>Din højeste terning</translation>
    </message>
    <message>
        <source>Any {counts} alike</source>
        <translation>{counts} ens, uanset hvilke</translation>
    </message>
    <message>
        <source>{dice} (and stop)</source>
        <comment>stop throwing</comment>
        <translation>{dice} (og stop)</translation>
    </message>
    <message>
        <source>While you play for the bonus</source>
        <translation>Mens du går efter bonussen</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Derefter</translation>
    </message>
    <message>
        <source>If you must write a 0, take the first of these that is open.</source>
        <translation>Skal du skrive 0, så tag det første ledige af disse felter.</translation>
    </message>
    <message>
        <source>What to scratch first</source>
        <translation>Hvad du streger først</translation>
    </message>
    <message>
        <source>Choosing fields by this card loses {points} points a game against perfect play, measured in {games} games with perfect holds.</source>
        <translation>At vælge felter efter denne seddel koster {points} point pr. spil i forhold til perfekt spil, målt i {games} spil med perfekt valg af terninger.</translation>
    </message>
    <message>
        <source>The list of holds loses {points} points on a game&apos;s first throw.</source>
        <translation>Listen over, hvad du beholder, koster {points} point i spillets første kast.</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Hvor god er den?</translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation>{count} ens terninger</translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation>{counts} ens terninger, hver gruppe med sit øjetal</translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation>{counts} ens terninger, alle i samme farve; grupperne må have samme øjetal</translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation>{counts} ens terninger; grupperne må have samme øjetal</translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation>Alle terninger i samme farve</translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation>Øjetallene {run}</translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation>{count} øjetal i træk</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Vilkårlige terninger</translation>
    </message>
    <message>
        <source>Name of the sheet</source>
        <translation>Blokkens navn</translation>
    </message>
    <message>
        <source>Delete this sheet</source>
        <translation>Slet blokken</translation>
    </message>
    <message>
        <source>Our own sheet</source>
        <translation>Vores egen blok</translation>
    </message>
    <message>
        <source>Click the name or a line to change it.</source>
        <translation>Klik på navnet eller en linje for at ændre noget.</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>øjne</translation>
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
        <translation>Felt {number} af {count}</translation>
    </message>
    <message>
        <source>fixed points</source>
        <translation>faste point</translation>
    </message>
    <message>
        <source>its pips</source>
        <comment>of the dice that make up a field</comment>
        <translation>feltets øjne</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alle øjne</translation>
    </message>
    <message>
        <source>What the field pays</source>
        <translation>Hvad feltet giver</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Faste point</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Pays</source>
        <comment>followed by what a field pays</comment>
        <translation>Giver</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>disse terningers øjne</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>summen af alle terninger</translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation>Yatzy giver {points}</translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation>Hver ekstra Yatzy giver {points}</translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation>Intet tillæg for ekstra Yatzy</translation>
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
        <translation>Med flere kolonner er rådene et skøn.</translation>
    </message>
    <message>
        <source>Under these rules the advice is nearly perfect: its figures can be slightly off.</source>
        <translation>Med disse regler er rådene næsten perfekte: Tallene kan afvige en smule.</translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation>Med disse husregler er rådene et skøn ud fra grundreglerne.</translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>Vinderchancerne er et skøn, indtil der er %n runde tilbage.</numerusform>
            <numerusform>Vinderchancerne er et skøn, indtil der er %n runder tilbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>Mesteren spiller som eksperten, indtil der er %n runde tilbage.</numerusform>
            <numerusform>Mesteren spiller som eksperten, indtil der er %n runder tilbage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Begynder</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Let</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Afslappet</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middel</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stærk</translation>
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
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>A helper shows the hint after each throw. That player stays out of the high scores.</source>
        <translation>En hjælper viser tippet efter hvert kast. Den spiller kommer ikke på toplisten.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>med hjælp</translation>
    </message>
    <message>
        <source>played late</source>
        <translation>spillet senere</translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation>forudbestemte terninger</translation>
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
        <translation>pointblok</translation>
    </message>
    <message>
        <source>with a head start</source>
        <translation>med forspring</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation>Skriv et navn for at starte.</translation>
    </message>
    <message>
        <source>&amp;Portrait and colour…</source>
        <translation>P&amp;ortræt og farve&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Omdøb&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Helper</source>
        <translation>&amp;Hjælper</translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation>Ret de &amp;gemte kast&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation>&amp;Forlad spillet&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Spil videre</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Tilføj en spiller&#xa0;…</translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation>Et navn må højst have {count} tegn.</translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation>Det hedder en anden i spillet allerede.</translation>
    </message>
    <message>
        <source>What should {name} be called in this game?</source>
        <translation>Hvad skal {name} hedde i dette spil?</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Omdøb en spiller</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Omdøb</translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation>Hvem vil være med? Den nye spiller tager flere ture i træk for at indhente de andre.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Tilføj en spiller</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tilføj</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, unless they come back and catch up.</source>
        <translation>De andre spiller videre. {name} får kun en placering ved at komme tilbage og indhente dem.</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, and cannot come back to this game.</source>
        <translation>De andre spiller videre. {name} får ingen placering og kan ikke komme med i dette spil igen.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Vil du forlade spillet?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Forlad</translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation>Hvor mange kast har {name} gemt?</translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation>Gemte kast</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Ret</translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation>Fortryd er slået fra</translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation>I dagens spil står alle noteringer fast.</translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation>Ved dette bord står det skrevne fast. Du kan tillade at fortryde: Så kan en notering fortrydes indtil næste kast.</translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation>Tillad og fortryd</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Tillad</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>To spillere har samme navn. Ret det ene.</translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation>Kast {number}, et gemt</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Runde {number} af {count}</translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation>Et andet program har låst de gemte spil.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken er fuld.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Der kan ikke skrives i mappen.</translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation>De gemte spil hører til en nyere version af Yatzy og bliver ikke rørt.</translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation>De gemte spil er beskadigede og kunne ikke lægges til side.</translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation>Disken melder en fejl.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gæst</translation>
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
        <translation>Kopiér resultat</translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation>Et par linjer til at sætte ind i en chat. De røber ingen terninger.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopieret</translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation>Eksperten spiller med de samme terninger&#xa0;…</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Lyd fra</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Slå lyden til</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Slå lyden fra</translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation>Nr. {place}</translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation>Dit snit</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Din rekord</translation>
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
        <translation>Endnu et af de gemte kast</translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation>Gemte kast brugt: {count}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation>
            <numerusform>og %n mere</numerusform>
            <numerusform>og %n mere</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Øvelse</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right} af {count} rigtige</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Niveau {level} af {count}</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation>Forrige</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Næste fejl</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Forrige fejl</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Prøv den igen</translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation>Fejltype: {kind}.</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Omdøb eller flet</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nyt navn</translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation>Skriv et nyt navn – eller navnet på en anden spiller for at gøre de to til én.</translation>
    </message>
    <message>
        <source>Includes the games of {name}</source>
        <translation>Omfatter de spil, {name} har spillet</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Skil ad</translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation>Navnet ændres i alle spil, toplister og kalendere.</translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. You can undo that here.</source>
        <translation>Alle spil flyttes fra {old} til {new}. Du kan fortryde det her.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Skriv et navn.</translation>
    </message>
    <message>
        <source>These two have played against each other!</source>
        <translation>De to har spillet mod hinanden!</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Flet</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Navnet blev ikke ændret</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Sammenlagt</translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation>{name} (udgået)</translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation>Det slår eksperten, som får {target} med de samme terninger.</translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation>Det er lige så godt som eksperten, der får {target} med de samme terninger.</translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation>Eksperten får {target} med de samme terninger.</translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best.</source>
        <translation>{best} af {moves} træk var de bedste.</translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation>Alle {moves} træk var de bedste.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag i træk</numerusform>
            <numerusform>%n dage i træk</numerusform>
        </translation>
    </message>
    <message>
        <source>Played again, so it does not count</source>
        <translation>Spillet igen, så det tæller ikke</translation>
    </message>
    <message>
        <source>Played late, so outside the streak</source>
        <translation>Spillet senere, så det tæller ikke med i stimen</translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation>{points} (ekspert: {target})</translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation>Bedste træk: {best} af {moves}</translation>
    </message>
    <message>
        <source>Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation>Husk, at et 0 foroven også kan koste bonussen.</translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation>Stadig ledige: {fields}.</translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation>Allerede udfyldt: {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>Der mangler %n point til bonus.</numerusform>
            <numerusform>Der mangler %n point til bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation>At bruge Chancen for tidligt</translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation>Alt passer i Chancen, så den er dit sikkerhedsnet, når en tur går galt. Brug den ikke på et middelmådigt kast, mens der er mange runder tilbage. Et par point i Enere eller Toere er tit en billigere udvej.</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>At glemme bonussen</translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation>Bonussen er mere værd end de fleste felter, og den vindes eller tabes med få øjne ad gangen. Gå efter de ledige felter foroven, og udfyld ikke et af de høje med for få terninger. Det er langt lettere at indhente det, du mangler i Enere.</translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation>At jagte det usandsynlige</translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation>En stor kombination frister, men de fleste forsøg slår fejl og ender med terninger, der ikke passer nogen steder. En terning viser kun det tal, du mangler, én gang ud af seks. Behold hellere noget, der også ender godt, når terningerne driller.</translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation>At kaste gode terninger om</translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation>Med ens terninger eller tal i træk er du halvvejs. Se efter, før du kaster, om de allerede passer i et ledigt felt, eller om der kun mangler en terning eller to. Nye terninger giver sjældent en bedre start.</translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation>At beholde svage terninger</translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation>Hver terning, du beholder, er én mindre at kaste med. Behold den kun, hvis den hjælper dig mod et ledigt felt, der giver noget: En løs terning ved siden af tre ens mindsker chancen for flere, og lave terninger er ikke meget værd, selv når de er ens.</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>At stoppe for tidligt</translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation>Terninger, der passer i et felt, behøver ikke komme derhen med det samme. Tit kan du beholde det, der giver point, og kaste resten uden risiko. Eller feltet er let at udfylde en anden gang, og terningerne kan blive til noget bedre.</translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation>At spilde et godt felt</translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation>Det felt, der giver mest nu, er ikke altid det bedste. Tænk på, hvad hvert felt ville give senere, og vælg det, hvor terningerne kommer tættest på, også selvom det betyder få point eller en streg.</translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation>At strege det forkerte felt</translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game.</source>
        <translation>Opgiv det felt, der ville give mindst senere: dets point ganget med, hvor tit du ville få dem. Det er ofte Enere eller, sent i spillet, en sjælden kombination.</translation>
    </message>
    <message>
        <source>Spending throws too freely</source>
        <translation>At ødsle med kastene</translation>
    </message>
    <message>
        <source>A throw that you don&apos;t use is saved, and later it can finish a big combination or the bonus. Before you throw again, ask what it would add. If that is only a few points, enter the dice as they are, or give up a field that brings little.</source>
        <translation>Et kast, du ikke bruger, bliver gemt, og senere kan det fuldende en stor kombination eller bonussen. Spørg dig selv, hvad et kast mere vil give. Er det kun et par point, så notér terningerne, som de ligger, eller opgiv et felt, der giver lidt.</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Andre fejl</translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation>De følger ikke noget fælles mønster. Analysen forklarer hver enkelt.</translation>
    </message>
    <message>
        <source>Loves fives and sixes, and just can&apos;t wait</source>
        <translation>Elsker femmere og seksere og kan slet ikke vente</translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation>Snupper point her og nu og følger sine indfald</translation>
    </message>
    <message>
        <source>Dreams of a Yatzy and forgets the rest</source>
        <translation>Drømmer om en Yatzy og glemmer resten</translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation>Beholder de rigtige terninger, men tænker ikke langt frem</translation>
    </message>
    <message>
        <source>Trains hard and plans ahead, but not far enough</source>
        <translation>Træner hårdt og planlægger, men ikke langt nok frem</translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation>Går altid efter flest point</translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation>Spiller for at vinde og satser, når den er bagud</translation>
    </message>
    <message>
        <source>Look, they&apos;re all the same!</source>
        <translation>Se, de er alle ens!</translation>
    </message>
    <message>
        <source>Wow! How do you do that?</source>
        <translation>Wow! Hvordan gør du det?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Vent på mig!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>Det var sjovt! Igen?</translation>
    </message>
    <message>
        <source>Whee! I had a feeling!</source>
        <translation>Jubii! Jeg anede det!</translation>
    </message>
    <message>
        <source>Ooh, I want one too!</source>
        <translation>Åh, jeg vil også have en!</translation>
    </message>
    <message>
        <source>Oops, where did my lead go?</source>
        <translation>Ups, hvor blev min føring af?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Du vandt! Hurra for dig!</translation>
    </message>
    <message>
        <source>That&apos;s what I came for!</source>
        <translation>Det var det, jeg kom for!</translation>
    </message>
    <message>
        <source>Hey, you&apos;re living my dream!</source>
        <translation>Hey, det er jo min drøm!</translation>
    </message>
    <message>
        <source>No rush. One Yatzy will do.</source>
        <translation>Ro på. Én Yatzy er nok.</translation>
    </message>
    <message>
        <source>Cool game. You earned it.</source>
        <translation>Fedt spil. Det var fortjent.</translation>
    </message>
    <message>
        <source>Patience pays off.</source>
        <translation>Tålmodighed betaler sig.</translation>
    </message>
    <message>
        <source>Now that is fine work.</source>
        <translation>Se, det er godt arbejde.</translation>
    </message>
    <message>
        <source>Hm. Steady on, then.</source>
        <translation>Hm. Nu skal der ro på.</translation>
    </message>
    <message>
        <source>A fair win. Well done.</source>
        <translation>En ærlig sejr. Godt gået.</translation>
    </message>
    <message>
        <source>All that training!</source>
        <translation>Træning virker!</translation>
    </message>
    <message>
        <source>What a mighty throw!</source>
        <translation>Sikke et mægtigt kast!</translation>
    </message>
    <message>
        <source>Time to roll up my sleeves.</source>
        <translation>Så smøger jeg ærmerne op.</translation>
    </message>
    <message>
        <source>You were stronger. Respect!</source>
        <translation>Du var stærkere. Respekt!</translation>
    </message>
    <message>
        <source>Unlikely, but welcome.</source>
        <translation>Usandsynligt, men velkomment.</translation>
    </message>
    <message>
        <source>Against all the odds!</source>
        <translation>Mod alle odds!</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>Jeg må regne efter.</translation>
    </message>
    <message>
        <source>The numbers are clear. Bravo!</source>
        <translation>Tallene er klare. Bravo!</translation>
    </message>
    <message>
        <source>A throw fit for a crown!</source>
        <translation>Et kongeligt kast!</translation>
    </message>
    <message>
        <source>I bow to that throw.</source>
        <translation>Det kast bukker jeg for.</translation>
    </message>
    <message>
        <source>At last, a real challenge!</source>
        <translation>Endelig en rigtig udfordring!</translation>
    </message>
    <message>
        <source>Today the crown is yours.</source>
        <translation>I dag er kronen din.</translation>
    </message>
    <message>
        <source>Endgames against a rival</source>
        <translation>Slutspil mod en rival</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Vælg {field} igen for at strege feltet.</translation>
    </message>
    <message>
        <source>Play for the win. The score is {own} : {other}.</source>
        <translation>Spil for at vinde. Det står {own}–{other}.</translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation>Ikke flere kast. Vælg et felt til terningerne.</translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation>Behold terninger, og brug et gemt kast – eller vælg et felt på blokken.</translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation>Behold terninger, og tryk på Kast – eller vælg et felt på blokken.</translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation>Situation {number} af {count} fra spillet.</translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation>Her lavede du en fejl i et af dine spil.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Den her har du svaret forkert på før.</translation>
    </message>
    <message>
        <source>Try once more.</source>
        <translation>Prøv en gang til.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Situationen kommer igen.</translation>
    </message>
    <message>
        <source>No practice on this sheet</source>
        <translation>Ingen øvelse på denne blok</translation>
    </message>
    <message>
        <source>Practice is not offered with several columns, where the advice is an estimate.</source>
        <translation>Du kan ikke øve med flere kolonner, for der er rådene et skøn.</translation>
    </message>
    <message>
        <source>Practice is not offered under these house rules, where the advice is an estimate.</source>
        <translation>Du kan ikke øve med disse husregler, for der er rådene et skøn.</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Rigtigt, for at vinde</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Rigtigt: lige så godt som det bedste</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Rigtigt, det bedste træk</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Bedre: {move}.</translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation>Kun dit første svar tæller.</translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation>Niveau {level}! Nu bliver valgene sværere.</translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation>Løst én gang for alle.</translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation>
            <numerusform>Situationen kommer igen om %n dag.</numerusform>
            <numerusform>Situationen kommer igen om %n dage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation>Flot! Sådan skal de spilles næste gang.</translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation>Du kan prøve de andre en gang til.</translation>
    </message>
    <message>
        <source>No such position</source>
        <translation>Ingen situation fundet</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation>Den fejl sker næsten aldrig med disse regler. Vælg en anden type ovenfor.</translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation>Leder efter en situation&#xa0;…</translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation>Bonus til sidst</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>Et streget felt</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sejr</translation>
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
        <translation>Begge dele er fint. Lige så godt: {move}.</translation>
    </message>
    <message>
        <source>That wins a little more often. Better for points: {move}.</source>
        <translation>Sådan vinder du lidt oftere. Bedre for pointene: {move}.</translation>
    </message>
    <message>
        <source>Over the whole game that is about {points} better than this: {move}.</source>
        <translation>Over hele spillet giver det ca. {points} mere end dette: {move}.</translation>
    </message>
    <message>
        <source>With {dice} it is {chance}.</source>
        <translation>Med {dice} er det {chance}.</translation>
    </message>
    <message>
        <source>With an entry in {other_field} it is {chance}.</source>
        <translation>Bruger du feltet {other_field}, er det {chance}.</translation>
    </message>
    <message>
        <source>With all new dice it is {chance}.</source>
        <translation>Kaster du alle om, er det {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}.</source>
        <translation>Gå efter {field}.</translation>
    </message>
    <message>
        <source>Go for {field}: your bonus needs them.</source>
        <translation>Gå efter {field}: Du skal bruge dem til bonussen.</translation>
    </message>
    <message>
        <source>These dice do more for your bonus.</source>
        <translation>De her terninger er bedre til bonussen.</translation>
    </message>
    <message>
        <source>Nothing else is worth much here, so try for {field}.</source>
        <translation>Intet andet er meget værd her, så prøv at få {field}.</translation>
    </message>
    <message>
        <source>Your {field} are filled already.</source>
        <translation>Feltet {field} er allerede udfyldt.</translation>
    </message>
    <message>
        <source>It is close. Nearly as good: {move}.</source>
        <translation>Det er tæt. Næsten lige så godt: {move}.</translation>
    </message>
    <message>
        <source>You will very likely win, and that is the safest way.</source>
        <translation>Du vinder nok, og sådan er det sikrest.</translation>
    </message>
    <message>
        <source>Only luck can win this now, and that gives it the best chance.</source>
        <translation>Nu skal der held til, og sådan har du den bedste chance.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time.</source>
        <translation>Gå efter {field}: Det lykkes {chance} af gangene.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time, for about {points}.</source>
        <translation>Gå efter {field}: Det lykkes {chance} af gangene og giver ca. {points}.</translation>
    </message>
    <message>
        <source>The more dice alike you hold, the better your start.</source>
        <translation>Jo flere ens du beholder, jo bedre start får du.</translation>
    </message>
    <message>
        <source>Higher dice come just as easily, and score more.</source>
        <translation>Høje tal kommer lige så let og giver mere.</translation>
    </message>
    <message>
        <source>High dice pay more in the fields that count pips.</source>
        <translation>Høje tal giver mere i de felter, hvor øjnene tæller.</translation>
    </message>
    <message>
        <source>That ends in a scratch only {chance} of the time.</source>
        <translation>Så må du kun strege et felt {chance} af gangene.</translation>
    </message>
    <message>
        <source>That leaves {field} open {chance} of the time.</source>
        <translation>Så forbliver feltet {field} frit {chance} af gangene.</translation>
    </message>
    <message>
        <source>That needs fewer throws, and you save the others for later.</source>
        <translation>Det kræver færre kast, og resten gemmer du til senere.</translation>
    </message>
    <message>
        <source>Another throw risks nothing.</source>
        <translation>Du risikerer intet ved at kaste igen.</translation>
    </message>
    <message>
        <source>Throwing does better than stopping {chance} of the time.</source>
        <translation>{chance} af gangene går det bedre, hvis du kaster igen.</translation>
    </message>
    <message>
        <source>You keep what you have, and may well get one more.</source>
        <translation>Du beholder det, du har, og kan sagtens få én til.</translation>
    </message>
    <message>
        <source>You need both faces, so go on with whichever comes again.</source>
        <translation>Du skal bruge begge tal, så fortsæt med det, der kommer igen.</translation>
    </message>
    <message>
        <source>Stop, and save your throws.</source>
        <translation>Stop, og gem dine kast.</translation>
    </message>
    <message>
        <source>Leave {field} open: a later turn can score more there.</source>
        <translation>Gem feltet {field}: Du kan få mere i det senere.</translation>
    </message>
    <message>
        <source>You have {other_field} safe, and a free try for {field}.</source>
        <translation>Feltet {other_field} er sikkert, og du får et gratis forsøg på {field}.</translation>
    </message>
    <message>
        <source>Only {field} count now, so throw everything else.</source>
        <translation>Nu tæller kun {field}, så kast alt andet.</translation>
    </message>
    <message>
        <source>Go for {field}: {points} of them earn your bonus, a chance of {chance}.</source>
        <translation>Gå efter {field}: {points} af dem giver bonussen, og chancen er {chance}.</translation>
    </message>
    <message>
        <source>Keep what is high enough, and throw the low dice for more pips.</source>
        <translation>Behold de høje, og kast de lave for at få flere øjne.</translation>
    </message>
    <message>
        <source>You will miss {field} least.</source>
        <translation>Du kan bedst undvære {field}.</translation>
    </message>
    <message>
        <source>It is close: {dice} is nearly as good.</source>
        <translation>Det er tæt: {dice} er næsten lige så godt.</translation>
    </message>
    <message>
        <source>Nearly as good is {dice}, which makes {field} {chance} of the time.</source>
        <translation>Næsten lige så godt er {dice}, som giver {field} {chance} af gangene.</translation>
    </message>
    <message>
        <source>Each extra die that you throw is a chance for one more.</source>
        <translation>Hver ekstra terning, du kaster, kan give én til.</translation>
    </message>
    <message>
        <source>With {dice} you usually miss {field}.</source>
        <translation>Med {dice} lykkes {field} sjældent.</translation>
    </message>
    <message>
        <source>That keeps you on course for the bonus.</source>
        <translation>Så holder du kursen mod bonussen.</translation>
    </message>
    <message>
        <source>Go for {field}: you then win {chance} of the time.</source>
        <translation>Gå efter {field}: Så vinder du {chance} af gangene.</translation>
    </message>
    <message>
        <source>{dice} goes for {field}, which brings only about {points}.</source>
        <translation>Med {dice} går du efter {field}, som kun giver ca. {points}.</translation>
    </message>
    <message>
        <source>{points} is the most that {field} can score.</source>
        <translation>Du kan ikke få mere end {points} i {field}.</translation>
    </message>
    <message>
        <source>{field} is hard to get, so take it.</source>
        <translation>Det er svært at få {field}, så slå til.</translation>
    </message>
    <message>
        <source>{points} is a good score for {field}.</source>
        <translation>{points} er godt i feltet {field}.</translation>
    </message>
    <message>
        <source>Nothing fits well, and every other field would waste more.</source>
        <translation>Intet passer godt, og her mister du mindst.</translation>
    </message>
    <message>
        <source>That earns your bonus.</source>
        <translation>Så får du bonussen.</translation>
    </message>
    <message>
        <source>That puts your chance of the bonus at {chance}.</source>
        <translation>Så er din chance for bonus {chance}.</translation>
    </message>
    <message>
        <source>That gives up only about {price}. Scratching {other_field} gives up about {points}.</source>
        <translation>Det koster kun ca. {price}. At strege {other_field} koster ca. {points}.</translation>
    </message>
    <message>
        <source>Another throw can add nothing.</source>
        <translation>Et kast mere kan ikke gøre det bedre.</translation>
    </message>
    <message>
        <source>Another throw does better only {chance} of the time.</source>
        <translation>Et kast mere hjælper kun {chance} af gangene.</translation>
    </message>
    <message>
        <source>Another throw can gain little and lose much.</source>
        <translation>Med et kast mere har du kun lidt at vinde og meget at tabe.</translation>
    </message>
    <message>
        <source>One more throw scores more {chance} of the time, but saved it is worth more later.</source>
        <translation>Et kast mere giver flere point {chance} af gangene, men det er bedre at gemme det.</translation>
    </message>
    <message>
        <source>Going on scores more {chance} of the time, but saved throws are worth more later.</source>
        <translation>Flere kast giver flere point {chance} af gangene, men det er bedre at gemme dem.</translation>
    </message>
    <message>
        <source>These dice are a poor start, and your throws are worth more later.</source>
        <translation>Det er en dårlig start, så gem hellere dine kast.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, and would get only {points} now.</source>
        <translation>Feltet {field} er ca. {price} værd senere, men giver kun {points} nu.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, so don&apos;t scratch it.</source>
        <translation>Feltet {field} er ca. {price} værd senere, så streg det ikke.</translation>
    </message>
    <message>
        <source>Keep {field} open for a turn that goes wrong.</source>
        <translation>Gem {field} til en tur, der går galt.</translation>
    </message>
    <message>
        <source>Only {points} in {field} would be too little for your bonus.</source>
        <translation>Kun {points} i feltet {field} er for lidt til bonussen.</translation>
    </message>
    <message>
        <source>Keep {field} open: your bonus needs them.</source>
        <translation>Gem feltet {field}: Du skal bruge det til bonussen.</translation>
    </message>
    <message>
        <source>You need {points} to win.</source>
        <translation>Du skal bruge {points} for at vinde.</translation>
    </message>
    <message>
        <source>Throw one {points} again.</source>
        <translation>Kast én {points}&apos;er om.</translation>
    </message>
    <message>
        <source>That makes sure of the win.</source>
        <translation>Så er sejren sikker.</translation>
    </message>
    <message>
        <source>Your chance to win is {chance}.</source>
        <translation>Din vinderchance er {chance}.</translation>
    </message>
    <message>
        <source>To win, keep {field} open: your chance is then {chance}.</source>
        <translation>Gem feltet {field}: Så er din vinderchance {chance}.</translation>
    </message>
    <message>
        <source>Otherwise it is {chance}.</source>
        <translation>Ellers er det {chance}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, and would get only {points} now.</source>
        <extracomment>{field} is one of Ones to Sixes.</extracomment>
        <translation>{field} er ca. {price} værd senere, men giver kun {points} nu.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, so don&apos;t scratch them.</source>
        <translation>{field} er ca. {price} værd senere, så streg dem ikke.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>Each is a whole sentence. {field} is a field&apos;s name as the sheet has it, so word the sentence in a way that needs no other case. {dice} are faces, such as &quot;4 5 6&quot;.</extracomment>
        <translation>Der er ikke andre træk.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Stil op</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Prøv</translation>
    </message>
    <message>
        <source>Hold dice, pick a field or choose a move to see what it costs.</source>
        <translation>Behold terninger, eller vælg et felt eller et træk, og se, hvad det koster.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spil trækket</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Dit træk</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Seneste træk</translation>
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
        <translation>Lige så godt</translation>
    </message>
    <message>
        <source>{better} against {worse}</source>
        <translation>{better} mod {worse}</translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation>Leder efter et eksempel&#xa0;…</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation>Den fejl sker næsten aldrig med disse regler.</translation>
    </message>
    <message>
        <source>An example.</source>
        <translation>Et eksempel.</translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation>Koster {cost} point</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Intet forspring</translation>
    </message>
    <message>
        <source>Even the chances</source>
        <translation>Udlign chancerne</translation>
    </message>
    <message>
        <source>Going by everybody&apos;s latest games.</source>
        <translation>Ud fra alles seneste spil.</translation>
    </message>
    <message>
        <source>Played on another day…</source>
        <translation>Spillet en anden dag&#xa0;…</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Spillet den</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kat</translation>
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
        <translation>Frø</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Ræv</translation>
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
        <translation>Abe</translation>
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
        <translation>Blomme</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petroleum</translation>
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
        <translation>Violet</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brun</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farve</translation>
    </message>
    <message>
        <source>Still to play, late and outside the streak</source>
        <translation>Kan spilles nu, men tæller ikke med i stimen</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Mangler at spille</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Næste: Spil mod {name}</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Flest point</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Flest sejre</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Ingen serie</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Hvad der afgør</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Længde</translation>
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
        <translation>Stilling</translation>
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
        <translation>Sejre og nederlag mod hver. Vælg en at spille mod.</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Mod computeren</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Vundet {wins}, uafgjort {draws}, tabt {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Ingen serier endnu. Spil en revanche, eller planlæg en serie på forsiden.</translation>
    </message>
    <message>
        <source>Earlier series</source>
        <translation>Tidligere serier</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Denne måned</translation>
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
        <translation>Alle blokke</translation>
    </message>
    <message>
        <source>Finish a game, and you will find yourself here.</source>
        <translation>Spil et spil færdigt, så står du her.</translation>
    </message>
    <message>
        <source>Alone and against computers</source>
        <translation>Alene og mod computere</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ingen spil endnu</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} deler føringen</translation>
    </message>
    <message>
        <source>{name} leads this month</source>
        <translation>{name} fører denne måned</translation>
    </message>
    <message>
        <source>{name} leads this year</source>
        <translation>{name} fører i år</translation>
    </message>
    <message>
        <source>{name} leads overall</source>
        <translation>{name} fører samlet</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. A few games count for less than many.</source>
        <translation>Spil mellem personer, ordnet efter andelen af besejrede modstandere. Få spil vejer mindre end mange.</translation>
    </message>
    <message>
        <source>Games alone or against computers show until you have played another person.</source>
        <translation>Spil alene eller mod computere vises, indtil du har spillet mod en anden person.</translation>
    </message>
    <message>
        <source>Last five</source>
        <translation>Seneste fem</translation>
    </message>
    <message>
        <source>Plays like</source>
        <translation>Spiller som</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofæer</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vundet</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>uafgjort</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>tabt</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>alene</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} af {count}</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>De næste mål</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>ét spil</translation>
    </message>
    <message>
        <source>{count} games, most points win</source>
        <translation>{count} spil, flest point vinder</translation>
    </message>
    <message>
        <source>{count} wins take the series</source>
        <translation>Først til {count} sejre</translation>
    </message>
    <message>
        <source>Rematches</source>
        <translation>Revanchespil</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Spil {number} af {count}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spil {number}</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Videre til spil {number}</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} point</translation>
    </message>
    <message>
        <source>{names} are level</source>
        <translation>{names} står lige</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} fører med {number}</translation>
    </message>
    <message>
        <source>{name} leads {score}</source>
        <translation>{name} fører {score}</translation>
    </message>
    <message>
        <source>The winner of this game takes the series</source>
        <translation>Vinderen af dette spil vinder serien</translation>
    </message>
    <message>
        <source>One more win gives {name} the series</source>
        <translation>Én sejr mere, så vinder {name} serien</translation>
    </message>
    <message>
        <source>{name} needs {number} more than {leader} to win the series</source>
        <translation>{name} skal have {number} mere end {leader} for at vinde serien</translation>
    </message>
    <message>
        <source>{names} share the series!</source>
        <translation>{names} deler sejren i serien!</translation>
    </message>
    <message>
        <source>{name} wins the series!</source>
        <translation>{name} vinder serien!</translation>
    </message>
    <message>
        <source>The last game went to {names}.</source>
        <translation>Det sidste spil gik til {names}.</translation>
    </message>
    <message>
        <source>Day {number} of {count} is done</source>
        <translation>Dag {number} af {count} er klaret</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Nyt trofæ</translation>
    </message>
    <message>
        <source>New trophies</source>
        <translation>Nye trofæer</translation>
    </message>
    <message>
        <source>Beat “{level}”</source>
        <translation>Slå »{level}«</translation>
    </message>
    <message>
        <source>End a game with more points than this computer</source>
        <translation>Få flere point end denne computer i et spil</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Første sejr</translation>
    </message>
    <message>
        <source>Win a game against somebody</source>
        <translation>Vind et spil mod nogen</translation>
    </message>
    <message>
        <source>Both straights</source>
        <translation>Begge straights</translation>
    </message>
    <message>
        <source>Get the small and the large straight in one game</source>
        <translation>Få både lille og stor straight i samme spil</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Første bonus</translation>
    </message>
    <message>
        <source>Earn the bonus in the upper section</source>
        <translation>Få bonussen foroven</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Første Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike, and enter them as a Yatzy</source>
        <translation>Få alle terninger ens, og notér dem som Yatzy</translation>
    </message>
    <message>
        <source>Heap of sixes</source>
        <translation>Sekserregn</translation>
    </message>
    <message>
        <source>Enter four or more sixes in the upper section</source>
        <translation>Notér mindst fire seksere foroven</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Serie vundet</translation>
    </message>
    <message>
        <source>Plan a series of games, and win it</source>
        <translation>Planlæg en serie, og vind den</translation>
    </message>
    <message>
        <source>In one throw</source>
        <translation>I ét kast</translation>
    </message>
    <message>
        <source>Enter a large straight after the first throw</source>
        <translation>Notér en stor straight efter første kast</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>Ingen streger</translation>
    </message>
    <message>
        <source>Finish a game without scratching a field</source>
        <translation>Gennemfør et spil uden at strege et felt</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Comeback</translation>
    </message>
    <message>
        <source>Win after being far behind in the second half</source>
        <translation>Vind efter at have været langt bagud i anden halvdel</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Med et mulehår</translation>
    </message>
    <message>
        <source>Win by three points or fewer</source>
        <translation>Vind med højst tre point</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Pletskud</translation>
    </message>
    <message>
        <source>Earn the bonus without a point to spare</source>
        <translation>Få bonussen uden et eneste point for meget</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>En hel uge</translation>
    </message>
    <message>
        <source>Play the game of the day seven days in a row</source>
        <translation>Spil dagens spil syv dage i træk</translation>
    </message>
    <message>
        <source>Double Yatzy</source>
        <translation>Dobbelt Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike twice in one game</source>
        <translation>Få alle terninger ens to gange i samme spil</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>På toppen</translation>
    </message>
    <message>
        <source>Score {number} points in one game</source>
        <translation>Få {number} point i ét spil</translation>
    </message>
    <message>
        <source>All moves, the best first</source>
        <translation>Alle træk, det bedste først</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analysebræt</translation>
    </message>
    <message>
        <source>Print / PDF…</source>
        <translation>Udskriv / PDF&#xa0;…</translation>
    </message>
    <message>
        <source>Pocket card</source>
        <translation>Huskeseddel</translation>
    </message>
    <message>
        <source>One page to keep beside you when you play with real dice.</source>
        <translation>Én side at have ved hånden, når du spiller med rigtige terninger.</translation>
    </message>
    <message>
        <source>Making the card for this sheet…</source>
        <translation>Laver huskesedlen til denne blok&#xa0;…</translation>
    </message>
    <message>
        <source>The card is ready.</source>
        <translation>Huskesedlen er klar.</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Hvad du vil øve dig i</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Lidt af hvert</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Tilføj et felt</translation>
    </message>
    <message>
        <source>A field of our own</source>
        <translation>Vores eget felt</translation>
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
        <translation>{name}: Klik for at se alle kolonner.</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Det kan ikke passe</translation>
    </message>
    <message>
        <source>Which dice?</source>
        <translation>Hvilke terninger?</translation>
    </message>
    <message>
        <source>Looking at every move…</source>
        <translation>Ser på alle træk&#xa0;…</translation>
    </message>
    <message>
        <source>Go back to try another move.</source>
        <translation>Gå tilbage for at prøve et andet træk.</translation>
    </message>
    <message>
        <source>Tick the filled fields on the sheet, and type the dice.</source>
        <translation>Markér de udfyldte felter på blokken, og tast terningerne.</translation>
    </message>
    <message>
        <source>Throw the dice, or type them under “Set up”.</source>
        <translation>Kast terningerne, eller tast dem under »Stil op«.</translation>
    </message>
    <message>
        <source>best</source>
        <comment>a move</comment>
        <translation>bedst</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Vinderchance</translation>
    </message>
    <message>
        <source>Cost in points</source>
        <translation>Tab i point</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Det er det bedste træk.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>Det er omtrent lige så godt som det bedste træk.</translation>
    </message>
    <message>
        <source>The ticked upper fields make at most {below}, not {given}.</source>
        <translation>De markerede felter foroven giver højst {below}, ikke {given}.</translation>
    </message>
    <message>
        <source>The ticked upper fields cannot make {given}. The nearest are {below} and {above}.</source>
        <translation>De markerede felter foroven kan ikke give {given}. Nærmest er {below} og {above}.</translation>
    </message>
    <message>
        <source>A total of {given} is too high. This sheet makes at most {below}.</source>
        <translation>{given} i alt er for højt. Denne blok giver højst {below}.</translation>
    </message>
    <message>
        <source>A total of {given} is too low. This sheet makes at least {above}.</source>
        <translation>{given} i alt er for lavt. Denne blok giver mindst {above}.</translation>
    </message>
    <message>
        <source>This sheet cannot make a total of {given}. The nearest are {below} and {above}.</source>
        <translation>Denne blok kan ikke give {given} i alt. Nærmest er {below} og {above}.</translation>
    </message>
    <message>
        <source>Under these rules the fields are filled from top to bottom.</source>
        <translation>Med disse regler udfyldes felterne oppefra og ned.</translation>
    </message>
    <message>
        <source>The saved throws can be at most {below} by now, not {given}.</source>
        <translation>Antallet af gemte kast kan højst være {below} nu, ikke {given}.</translation>
    </message>
    <message>
        <source>This turn can last until throw {below}, not until throw {given}.</source>
        <translation>Denne tur kan vare til kast {below}, ikke til kast {given}.</translation>
    </message>
    <message>
        <source>Every field is ticked. Leave at least one open.</source>
        <translation>Alle felter er markeret. Lad mindst ét være ledigt.</translation>
    </message>
    <message>
        <source>At this turn the number of filled fields must be {own} or {more}, but it is {given}.</source>
        <translation>I denne tur skal antallet af udfyldte felter være {own} eller {more}, men det er {given}.</translation>
    </message>
    <message>
        <source>That cannot be told on this sheet</source>
        <translation>Det kan ikke siges for denne blok</translation>
    </message>
    <message>
        <source>With several columns the advice is only an estimate.</source>
        <translation>Med flere kolonner er rådene kun et skøn.</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>For tidligt at sige</translation>
    </message>
    <message>
        <source>Play a game under your name, and this page will follow how you get on.</source>
        <translation>Spil et spil under dit navn, så følger denne side med i, hvordan det går.</translation>
    </message>
    <message>
        <source>Finish a game on this sheet without help, and you will see whom you play like.</source>
        <translation>Gennemfør et spil på denne blok uden hjælp, så ser du, hvem du spiller som.</translation>
    </message>
    <message numerus="yes">
        <source>A trend takes %n more game(s).</source>
        <translation>
            <numerusform>Der skal %n spil mere til for at se en tendens.</numerusform>
            <numerusform>Der skal %n spil mere til for at se en tendens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you are getting better</source>
        <translation>Ja, du bliver bedre</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} less a game than before.</source>
        <translation>I dine seneste {count} spil gav du {points} mindre væk pr. spil end før.</translation>
    </message>
    <message>
        <source>Not lately</source>
        <translation>Ikke på det seneste</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} more a game than before.</source>
        <translation>I dine seneste {count} spil gav du {points} mere væk pr. spil end før.</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Ingen tydelig ændring</translation>
    </message>
    <message>
        <source>Your last {count} games differ from those before no more than games do anyway.</source>
        <translation>Dine seneste {count} spil afviger ikke mere fra de tidligere, end spil nu engang gør.</translation>
    </message>
    <message numerus="yes">
        <source>What your choices cost against perfect play in your last %n game(s).</source>
        <translation>
            <numerusform>Hvad dine valg kostede i forhold til perfekt spil i %n spil.</numerusform>
            <numerusform>Hvad dine valg kostede i forhold til perfekt spil i dine seneste %n spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with a hint, the helper or the coach don&apos;t count.</source>
        <translation>Spil med tip, hjælper eller træner tæller ikke.</translation>
    </message>
    <message numerus="yes">
        <source>Costs you about %n point(s) a game.</source>
        <translation>
            <numerusform>Koster dig ca. %n point pr. spil.</numerusform>
            <numerusform>Koster dig ca. %n point pr. spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move, one position at a time.</source>
        <translation>Find det bedste træk, én situation ad gangen.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n fejl at prøve igen</numerusform>
            <numerusform>%n fejl at prøve igen</numerusform>
        </translation>
    </message>
    <message>
        <source>Our sheet {number}</source>
        <translation>Vores blok {number}</translation>
    </message>
    <message>
        <source>Our field</source>
        <translation>Vores felt</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no bonus</comment>
        <translation>ingen</translation>
    </message>
    <message>
        <source>Taking back</source>
        <translation>Fortryd</translation>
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
            <numerusform>Det kan tage ca. %n sekund at beregne perfekt spil. Du kan spille imens.</numerusform>
            <numerusform>Det kan tage ca. %n sekunder at beregne perfekt spil. Du kan spille imens.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect mean is known for several columns. One alone averages {mean} points.</source>
        <translation>Det perfekte gennemsnit kendes ikke for flere kolonner. Én alene giver {mean} point i snit.</translation>
    </message>
    <message>
        <source>Perfect play averages an estimated {mean} points.</source>
        <translation>Perfekt spil giver anslået {mean} point i snit.</translation>
    </message>
    <message>
        <source>Perfect play averages about {mean} points.</source>
        <translation>Perfekt spil giver ca. {mean} point i snit.</translation>
    </message>
    <message>
        <source>Perfect play averages {mean} points.</source>
        <translation>Perfekt spil giver {mean} point i snit.</translation>
    </message>
    <message>
        <source>Saved throws are now off: they go only with one column of Maxi Yatzy&apos;s fields.</source>
        <translation>Gemte kast er nu slået fra: De kræver én kolonne med felterne fra Maxi Yatzy.</translation>
    </message>
    <message>
        <source>Further Yatzys are now off: they need five dice, a Yatzy field and one column.</source>
        <translation>Ekstra Yatzy er nu slået fra: Det kræver fem terninger, et Yatzy-felt og én kolonne.</translation>
    </message>
    <message>
        <source>The forced order is now off: it needs one column.</source>
        <translation>Fast rækkefølge er nu slået fra: Det kræver én kolonne.</translation>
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
        <translation>Nu gælder grundreglerne igen.</translation>
    </message>
    <message>
        <source>This is now a sheet of your own.</source>
        <translation>Det er nu din egen blok.</translation>
    </message>
</context>
</TS>
