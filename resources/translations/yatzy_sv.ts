<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE">
<context>
    <name></name>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Fri programvara under MIT-licensen. Den använder Qt {version} under LGPL samt NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation>Ett tärningsspel för en till åtta spelare. Inget nätverk, inga konton, ingen spårning.</translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation>Dina spel ligger i:</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation>Skriv {points} på {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>Stryk {field}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <extracomment>{dice} are faces, such as &quot;4 5 6&quot;, or pictures of them.</extracomment>
        <translation>Spara {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Slå om alla tärningar</translation>
    </message>
    <message>
        <source>Let go of {dice}</source>
        <extracomment>{dice} are held, and should be thrown again.</extracomment>
        <translation>Släpp {dice}</translation>
    </message>
    <message>
        <source>{number} more this turn</source>
        <translation>{number} mer den här turen</translation>
    </message>
    <message>
        <source>{number} less this turn</source>
        <translation>{number} mindre den här turen</translation>
    </message>
    <message>
        <source>{number} more later</source>
        <translation>{number} mer senare</translation>
    </message>
    <message>
        <source>{number} less later</source>
        <translation>{number} mindre senare</translation>
    </message>
    <message>
        <source>{number} more throws saved</source>
        <translation>{number} fler sparade slag</translation>
    </message>
    <message>
        <source>{number} fewer throws saved</source>
        <translation>{number} färre sparade slag</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bra spelat!</translation>
    </message>
    <message>
        <source>That gives up points for a better chance to win.</source>
        <translation>Det kostar poäng men ger större vinstchans.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Bra sett!</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Spelat: {move}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Bra spelat: det kostade {cost} poäng men höjde vinstchansen från {before} till {after}.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Det offrade {cost} poäng för en lite bättre vinstchans.</translation>
    </message>
    <message>
        <source>That lowers the chance to win from {before} to {after}.</source>
        <translation>Det sänker vinstchansen från {before} till {after}.</translation>
    </message>
    <message>
        <source>That gives away less than a point.</source>
        <translation>Det kostar mindre än en poäng.</translation>
    </message>
    <message numerus="yes">
        <source>That gives away %n point(s).</source>
        <translation>
            <numerusform>Det kostar %n poäng.</numerusform>
            <numerusform>Det kostar %n poäng.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Inget drag var bättre.</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Detaljerna står i den här filen:</translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation>Dina drag hittills finns kvar.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Något gick fel</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alla filer</translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation>Det finns redan en fil som heter {name}.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Ersätta filen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Filen sparades inte</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzyspel</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Återställ en säkerhetskopia</translation>
    </message>
    <message>
        <source>Yatzy has made these backups by itself.</source>
        <translation>Yatzy har själv gjort de här säkerhetskopiorna.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Välj en fil&#xa0;…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>De här blir två spelare, om du inte bockar för dem:</translation>
    </message>
    <message>
        <source>{one} and {other} are one person</source>
        <translation>{one} och {other} är samma person</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Återställ</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Återställa den här säkerhetskopian?</translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation>Filerna öppnades inte</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>Öppnar filerna&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation>
            <numerusform>Säkerhetskopian har sparats med %n spel.</numerusform>
            <numerusform>Säkerhetskopian har sparats med %n spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Säkerhetskopierar&#xa0;…</translation>
    </message>
    <message>
        <source>Yatzy games and sheets</source>
        <translation>Yatzyspel och -protokoll</translation>
    </message>
    <message>
        <source>Yatzy sheets</source>
        <translation>Yatzyprotokoll</translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation>Yatzy-säkerhetskopior</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Inget återställdes</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Läser säkerhetskopian&#xa0;…</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Säkerhetskopian har återställts.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Återställer&#xa0;…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Filen kan inte öppnas</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>%n fil kan inte öppnas</numerusform>
            <numerusform>%n filer kan inte öppnas</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that it replaces has something that is no longer here. It is kept as {name}.</source>
        <translation>Filen som ersätts innehåller något som inte längre finns här. Den behålls som {name}.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Sparad som {name}.</translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation>Du har redan det här spelet. Här är den senaste ställningen.</translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation>Filen fortsätter ett av dina spel.</translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation>Spelet i filen tog en annan väg än ditt, så det sparas som en kopia.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n spel har lagts till.</numerusform>
            <numerusform>%n spel har lagts till.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n spel har uppdaterats.</numerusform>
            <numerusform>%n spel har uppdaterats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation>
            <numerusform>%n spel har sparats som kopia bredvid ditt.</numerusform>
            <numerusform>%n spel har sparats som kopior bredvid dina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation>
            <numerusform>%n spel hade du redan.</numerusform>
            <numerusform>%n spel hade du redan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be added.</source>
        <translation>
            <numerusform>%n spel läggs till.</numerusform>
            <numerusform>%n spel läggs till.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted here will come back.</source>
        <translation>
            <numerusform>%n spel som du har tagit bort här kommer tillbaka.</numerusform>
            <numerusform>%n spel som du har tagit bort här kommer tillbaka.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be brought up to date.</source>
        <translation>
            <numerusform>%n spel uppdateras.</numerusform>
            <numerusform>%n spel uppdateras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way there, and both ways are kept.</source>
        <translation>
            <numerusform>%n spel fortsatte annorlunda där, och båda versionerna behålls.</numerusform>
            <numerusform>%n spel fortsatte annorlunda där, och båda versionerna behålls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of its games already.</source>
        <translation>
            <numerusform>%n av spelen har du redan.</numerusform>
            <numerusform>%n av spelen har du redan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of your own will be added or brought up to date.</source>
        <translation>
            <numerusform>%n eget protokoll läggs till eller uppdateras.</numerusform>
            <numerusform>%n egna protokoll läggs till eller uppdateras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Räknas som samma personer som här: {names}. Du kan ångra det på spelarens sida.</translation>
    </message>
    <message>
        <source>New players: {names}.</source>
        <translation>Nya spelare: {names}.</translation>
    </message>
    <message>
        <source>New names: {names}.</source>
        <translation>Nya namn: {names}.</translation>
    </message>
    <message>
        <source>No game here is lost.</source>
        <translation>Inget spel här går förlorat.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Tidigare spel</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spel</numerusform>
        </translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation>Filen med de sparade spelen har tömts, så Yatzy börjar om.</translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation>De sparade spelen har flyttats eller tagits bort, så Yatzy börjar om.</translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation>De sparade spelen gick förlorade och har inte återställts än.</translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation>Spelet du höll på med finns kvar.</translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation>
            <numerusform>Det finns en säkerhetskopia från {date} med %n spel.</numerusform>
            <numerusform>Det finns en säkerhetskopia från {date} med %n spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation>De sparade spelen är skadade.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Mappen finns inte.</translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation>Filen är öppen i ett annat program eller skrivskyddad. Stäng den där eller välj ett annat namn.</translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation>Det finns redan en mapp med det namnet.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>En fil kan inte heta så.</translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation>Den filen innehåller de sparade spelen.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Filen finns inte.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Filen kan inte läsas.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Filen är tom.</translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation>Filen är för stor för att vara en säkerhetskopia.</translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation>Filen är inte en säkerhetskopia från Yatzy.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation>Säkerhetskopian är skadad eller ofullständig.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Filen är över 1&#xa0;MB, vilket är för stort för ett spel.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Filen är inte text i UTF-8 eller UTF-16.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game, or there is a slip in its text.</source>
        <translation>Filen innehåller inget yatzyspel, eller så finns det ett fel i texten.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Rad {number}</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a sheet.</source>
        <translation>Filen är över 1&#xa0;MB, vilket är för stort för ett protokoll.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet.</source>
        <translation>Filen innehåller inget yatzyprotokoll.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet, or there is a slip in its text.</source>
        <translation>Filen innehåller inget yatzyprotokoll, eller så är det fel i texten.</translation>
    </message>
    <message>
        <source>The field “{field}” pays more or less than a field can.</source>
        <translation>Rutan ”{field}” ger mer eller mindre än en ruta kan.</translation>
    </message>
    <message>
        <source>A number on the sheet is too high or too low.</source>
        <translation>Ett tal i protokollet är för högt eller för lågt.</translation>
    </message>
    <message>
        <source>The id of the field “{field}” is taken, or cannot be used.</source>
        <translation>Id:t för rutan ”{field}” är upptaget eller kan inte användas.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} fields below the bonus.</source>
        <translation>Ett protokoll har plats för {most} rutor under bonusen.</translation>
    </message>
    <message>
        <source>No throw of this sheet&apos;s dice can fill the field “{field}”.</source>
        <translation>Inget slag med protokollets tärningar kan fylla rutan ”{field}”.</translation>
    </message>
    <message>
        <source>Several columns do not go with saved throws, further Yatzys or a forced order.</source>
        <translation>Flera kolumner går inte ihop med sparade slag, extra Yatzy eller fast ordning.</translation>
    </message>
    <message>
        <source>Further Yatzys need five dice and a field for five alike.</source>
        <translation>Extra Yatzy kräver fem tärningar och en ruta för fem lika.</translation>
    </message>
    <message>
        <source>Saved throws go only with the dice and fields of Maxi Yatzy.</source>
        <translation>Sparade slag kräver tärningarna och rutorna i Maxi Yatzy.</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation>hoppade av</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation>Filen innehåller inget yatzyspel.</translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation>Filen är skriven av en nyare version av Yatzy.</translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation>Filen är ofullständig, eller så saknas den sista parentesen.</translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation>Ett värde i filen saknas eller är fel.</translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation>Drag {number} är inte möjligt enligt spelets regler.</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-filer</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Exporterar historiken&#xa0;…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Set up any position, and see every move ranked.</source>
        <translation>Ställ upp ett läge och se alla drag rangordnade.</translation>
    </message>
    <message>
        <source>One page of advice to print for the real table.</source>
        <translation>En sida med råd att skriva ut och ha vid bordet.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lär dig</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
    <message>
        <source>Another</source>
        <comment>player</comment>
        <translation>En till</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>En spelare till</translation>
    </message>
    <message>
        <source>{name} begins.</source>
        <translation>{name} börjar.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plats</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Tärningar</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>which one</comment>
        <translation>Slag</translation>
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
        <translation>Rensa</translation>
    </message>
    <message>
        <source>The board takes one column.</source>
        <translation>Brädet har bara en kolumn.</translation>
    </message>
    <message>
        <source>A sum with “?” is a guess. Type the real one.</source>
        <translation>En summa med ”?” är en gissning. Skriv den rätta.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Ingen rival</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Lägg till en rival</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Övre summa</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation>Extra Yatzy</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Anmärkningar</translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation>Dagens spel</translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation>{name} har inte spelat det än.</translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation>{name} fick {total}.</translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation>{name} har börjat på det.</translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation>{name} har spelat det.</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Resultat över tid</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Resultatens fördelning</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>De dyraste misstagen</translation>
    </message>
    <message>
        <source>Sheet by sheet</source>
        <translation>Per protokoll</translation>
    </message>
    <message>
        <source>Rivals at the table</source>
        <translation>Rivaler vid bordet</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Byt namn eller slå ihop&#xa0;…</translation>
    </message>
    <message>
        <source>Best game</source>
        <translation>Bästa spel</translation>
    </message>
    <message>
        <source>{wins} won, {draws} drawn, {losses} lost</source>
        <translation>vunna {wins}, oavgjorda {draws}, förlorade {losses}</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Oavslutade</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vunna</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Oavgjorda</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Förlorade</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Inbördes möten</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfekt spel</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Skillnad</translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation>Snitt per ruta</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Öva</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bäst</translation>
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
        <translation>Spel med hjälp eller förutbestämda tärningar, spel från filer, kopior och datorns resultat räknas inte här. ✎ står för poängblocket.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Föregående månad</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nästa månad</translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation>Ingen har spelat den här dagens spel.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Bästa drag</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Tappat</translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation>Inget spel räknas här än.</translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation>Alla får samma tärningar samma dag, och första försöket räknas.</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Flest vinster i rad</translation>
    </message>
    <message>
        <source>Most Yatzys</source>
        <translation>Flest Yatzy</translation>
    </message>
    <message>
        <source>Wins count in games between people.</source>
        <translation>Vinster räknas i spel mellan personer.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Genom tiderna</translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>För tidigt att säga. Det behövs minst {needed} tärningar.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Ja. Det är normalt: rättvisa tärningar faller minst så ojämnt i {often} av fallen.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Troligen. Det är ovanligt, men rättvisa tärningar faller så ojämnt i {often} av fallen.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>Det är märkligt: rättvisa tärningar faller så ojämnt mindre än en gång på tusen.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Rättvisa tärningar?</translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation>Tärningar slagna hittills: {count}. Den streckade linjen visar vad man kan vänta sig för varje sida.</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Inget spel är avslutat än.</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Avslutade spel</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Påbörjade spel</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spela vidare</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analys</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Ta bort&#xa0;…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportera CSV&#xa0;…</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Inget spel väntar.</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Visa protokollet</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>It leaves the standings, the records and all figures for good.</source>
        <translation>Det försvinner för gott ur tabellen, rekorden och alla siffror.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Ta bort det här spelet?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>Spelet togs inte bort</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Topplista</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyserar spelen&#xa0;…</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Blir jag bättre?</translation>
    </message>
    <message>
        <source>Points given away per game</source>
        <translation>Tappade poäng per spel</translation>
    </message>
    <message>
        <source>You play like</source>
        <translation>Du spelar som</translation>
    </message>
    <message>
        <source>Hold these</source>
        <translation>Spara dessa</translation>
    </message>
    <message>
        <source>Show the best move ({key}). You then stay out of the high scores for this game.</source>
        <translation>Visa det bästa draget ({key}). Då kommer du inte med på topplistan med det här spelet.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Spelregler</translation>
    </message>
    <message>
        <source>Release all</source>
        <translation>Släpp alla</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Slå {dice} tärningar och samla kombinationerna i protokollet. I var och en av de {rounds} rundorna fyller du i en ruta. När alla är fyllda vinner högsta summan; lika summor ger oavgjort.</translation>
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
        <translation>Övre delen</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Nedre delen</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Skärmen</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med riktiga tärningar</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Datorn</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Bli bättre</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tangenter</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}.</source>
        <translation>Så snart de här sex rutorna tillsammans når {threshold} får du {bonus} i bonus.</translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation>Vid {threshold} stiger den till {bonus}.</translation>
    </message>
    <message>
        <source>Several columns</source>
        <translation>Flera kolumner</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>De tre färgerna</translation>
    </message>
    <message>
        <source>This sheet has none.</source>
        <translation>Det här protokollet har ingen nedre del.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Ett rättvist spel</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har upp till tre slag. I det första rullar alla tärningar. Sedan sparar du dem du vill och slår om resten. En sparad tärning kan släppas igen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Efter varje slag får du skriva in tärningarna i en ledig ruta, och efter det tredje måste du. Det som är skrivet står kvar.</translation>
    </message>
    <message>
        <source>You have up to {count} throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har upp till {count} slag. I det första rullar alla tärningar. Sedan sparar du dem du vill och slår om resten. En sparad tärning kan släppas igen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the last you must. An entry stays as it is.</source>
        <translation>Efter varje slag får du skriva in tärningarna i en ledig ruta, och efter det sista måste du. Det som är skrivet står kvar.</translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Varje tur ger dig tre slag. I det första rullar alla tärningar. Sedan sparar du dem du vill och slår om resten. En sparad tärning kan släppas igen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation>Efter varje slag får du skriva in tärningarna i en ledig ruta, och när alla slag är slut, även de sparade, måste du. Det som är skrivet står kvar.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>En ruta som tärningarna inte passar i får 0: den är struken. Om slagen är slut och inget passar måste du stryka en ruta.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Du får också stryka frivilligt. Det kräver ett klick till, så att ett felklick inte kostar något.</translation>
    </message>
    <message>
        <source>Each player fills {count} columns. The dice of a turn may go into any open field of any of them.</source>
        <translation>Varje spelare fyller {count} kolumner. Turens tärningar får skrivas i en ledig ruta i vilken som helst av dem.</translation>
    </message>
    <message>
        <source>Each column earns its own bonus.</source>
        <translation>Varje kolumn får sin egen bonus.</translation>
    </message>
    <message>
        <source>Your total is that of all your columns together.</source>
        <translation>Ditt resultat är summan av alla dina kolumner.</translation>
    </message>
    <message>
        <source>All points of a column count as many times as its multiplier says: {multipliers}.</source>
        <translation>Alla poäng i en kolumn multipliceras med dess faktor: {multipliers}.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>Slag som du inte använder får du spara: skriver du in efter första slaget har du sparat två. Det finns ingen gräns. I en senare tur kan du använda dem efter tredje slaget, ett i taget.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>De visas som marker under ditt namn. De har en egen knapp, så ett klick för mycket på Slå kostar inget. De som är kvar på slutet ger inga poäng.</translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation>Sidor som tillsammans blir 7 har samma färg: 1 och 6, 2 och 5, 3 och 4. Varje färg har också sin egen form på prickarna.</translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation>Med de här reglerna får grupperna i en kombination ha samma tal: fyra lika är två par och fem lika är en kåk.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Stryk bara i nöd</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>En nolla är bara tillåten när ingen ruta skulle ge poäng.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Fast ordning</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation>Skriv spelarnas namn på startsidan och tryck på pilen. Lämna ett fält tomt för att spela ensam, eller ge platsen till datorn. Upp till åtta kan vara med, och alla behåller sin färg från spel till spel.</translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation>Klicka på ett namn överst i protokollet för att ändra det eller låta spelaren hoppa av.</translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>Högtalaren stänger av och sätter på ljudet. Volymen finns under Inställningar.</translation>
    </message>
    <message>
        <source>“Change…” on the start page shows every sheet. Click a line to change what it pays, add or remove fields, or give each player several columns.</source>
        <translation>”Byt&#xa0;…” på startsidan visar alla protokoll. Klicka på en rad för att ändra vad den ger, lägg till eller ta bort rutor, eller ge varje spelare flera kolumner.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it there under “More rules…” before the game.</source>
        <translation>Om du vill kunna ångra en notering tillåter du det där under ”Fler regler&#xa0;…” före spelet.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or averages.</source>
        <translation>På startsidan kan en spelare få ett försprång. Det räknas för segern, men inte för topplistan eller snittet.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to turn the helper on or off.</source>
        <translation>Klicka på ett namn i protokollet för att slå på eller av hjälparen.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Välj Poängblock på startsidan och tryck på pilen. Skriv tärningarna och klicka på en ruta – eller klicka på en ruta och skriv eller välj poängen. Den som skriver först är den som börjar.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Alla noteringar kan rättas med ett klick, och varje steg kan ångras. Vill du använda papper och penna kan du skriva ut tomma protokoll från Arkiv-menyn.</translation>
    </message>
    <message>
        <source>If your table pays something else for a field, change that in the Game menu.</source>
        <translation>Om en ruta ger något annat hos er kan du ändra det i menyn Spel.</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Ett tips visar det bästa draget och varför, och tränaren under Inställningar säger till när ett drag är dyrt. Den som får hjälp kommer inte med på topplistan; de andras resultat räknas ändå.</translation>
    </message>
    <message>
        <source>“Why?” compares a hint with another move. Ask for the hint again to hold its dice.</source>
        <translation>”Varför?” jämför ett tips med ett annat drag. Be om tipset igen för att spara tärningarna det visar.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Efter ett spel visar ”Tur eller skicklighet?” vad tärningarna gav och vad varje val kostade, och du kan försöka igen där du gjorde misstag.</translation>
    </message>
    <message>
        <source>“Learn”, on the start page, shows whether you are getting better. Its practice sets you one position at a time, and your own mistakes come back until you solve them.</source>
        <translation>”Lär dig” på startsidan visar om du blir bättre. I övningen får du ett läge i taget, och dina egna misstag kommer tillbaka tills du löser dem.</translation>
    </message>
    <message>
        <source>There, too, the analysis board ranks every move of any position that you set up, and the pocket card is one page of advice to print for the real table.</source>
        <translation>Där finns också analysbrädet, där du kan ställa upp ett läge och se alla drag rangordnade, och lathunden: en sida med råd att skriva ut och ha vid bordet.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>I dagens spel får alla samma tärningar, och det gäller att slå experten. Bara ditt första försök räknas.</translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>Vid det här bordet fylls rutorna uppifrån och ner.</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>En Yatzy när Yatzy-rutan redan är fylld ger {points} extra, om rutan inte är struken. Protokollet visar det med en ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>Hur som helst är den joker. Den måste in i den övre rutan för sitt tal om den är ledig. Annars går den i valfri ledig nedre ruta, där kåk och stegar ger full poäng. Är ingen ledig stryker den en övre ruta.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Till vänster ligger tärningarna. Där ser du vems tur det är och vilket slag och vilken runda ni är på. Klicka på en tärning eller dess kryssruta för att spara den: kryssrutan bockas för och tärningen tonas ner.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Till höger ligger protokollet. Efter ett slag visar varje ledig ruta i en ram vad den skulle ge; ett klick skriver in det. Raden under säger vad du kan göra nu.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Varje drag sparas direkt. Stäng fönstret när du vill och fortsätt senare.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellanslag</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Slå tärningarna</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Spara eller släpp en tärning</translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation>Använd sparat slag</translation>
    </message>
    <message>
        <source>Go from field to field</source>
        <translation>Gå från ruta till ruta</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Retur</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>Skriv in poängen</translation>
    </message>
    <message>
        <source>&amp;Change what a field pays…</source>
        <translation>Ändra &amp;vad en ruta ger&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Our table</source>
        <translation>Vårt &amp;bord</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>&amp;Alla spel</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Lär dig</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Anal&amp;ysbräde</translation>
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
        <translation>Spelen sparas inte. {reason} Du kan spela vidare.</translation>
    </message>
    <message>
        <source>An earlier backup has something that is no longer here, so it is kept.</source>
        <translation>En tidigare säkerhetskopia innehåller något som inte längre finns här, så den behålls.</translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation>De sparade spelen var skadade, så Yatzy börjar om. De ligger nu i {path}</translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation>Spelet fortsatte annorlunda i ett annat fönster. Ditt är nu en kopia.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n spel kunde inte sparas.</numerusform>
            <numerusform>%n spel kunde inte sparas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n sheet(s) could not be saved.</source>
        <translation>
            <numerusform>Ändringarna i %n protokoll kunde inte sparas.</numerusform>
            <numerusform>Ändringarna i %n protokoll kunde inte sparas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) in practice could not be saved.</source>
        <translation>
            <numerusform>%n svar i övningen kunde inte sparas.</numerusform>
            <numerusform>%n svar i övningen kunde inte sparas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Spara som fil&#xa0;…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Stäng ändå</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Återställ säkerhetskopian</translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation>Stänga utan de tidigare spelen?</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Stänga utan att spara?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arkiv</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>Ö&amp;ppna ett spel&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Spara spelet som fil&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>&amp;Exportera historiken som CSV&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>Skriv &amp;ut eller spara som PDF&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avsluta</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nytt spel</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revansch</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>Ån&amp;gra</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tips</translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation>Tur eller s&amp;kicklighet?</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Säkerhets&amp;kopiera&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Å&amp;terställ&#xa0;…</translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation>Visa Yatzy i &amp;programmenyn</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Inställningar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjälp</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Spelregler</translation>
    </message>
    <message>
        <source>&amp;About Yatzy</source>
        <translation>&amp;Om Yatzy</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>Sp&amp;elare</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ljust</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mörkt</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Långsamt</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snabbt</translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation>Säg till när ett drag kostar över {points}</translation>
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
        <translation>Te&amp;xtstorlek</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Mindre &amp;rörelse</translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation>Visa tärningarna s&amp;orterade</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>Stäng &amp;av ljudet</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>Vo&amp;lym</translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation>&amp;Datorns tempo</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>Tr&amp;änare</translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation>&amp;Fråga innan draget gäller</translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation>Visa &amp;vinstchanser</translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation>Yatzy har tagits bort från programmenyn.</translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation>Yatzy finns nu i programmenyn.</translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation>Programmenyn kunde inte ändras</translation>
    </message>
    <message>
        <source>The board counts as a hint</source>
        <translation>Brädet räknas som ett tips</translation>
    </message>
    <message>
        <source>Open the board</source>
        <translation>Öppna brädet</translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation>Det har tagits bort i ett annat fönster eller kan inte läsas. Inga andra spel påverkas.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Spelet kan inte öppnas</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Stäng tränaren</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Tänk om</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Spela det ändå</translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Efter ett tips räknas dagens spel som spelat med hjälp för {name}.</translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation>Med ett tips kommer {name} inte med på topplistan den här gången.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Visa tipset</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nej tack</translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Med tränaren räknas dagens spel som spelat med hjälp för {name}.</translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation>Med tränaren kommer {name} inte med på topplistan den här gången.</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Hjälp mig</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Inte den här gången</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Varför?</translation>
    </message>
    <message>
        <source>The hint is being worked out…</source>
        <translation>Tipset räknas ut&#xa0;…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Det finns inget tips.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready.</source>
        <translation>Turen tog slut innan tipset var klart.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Uppskattning</translation>
    </message>
    <message>
        <source>Make the same move again to play it.</source>
        <translation>Gör samma drag igen för att spela det.</translation>
    </message>
    <message>
        <source>Press {key} again to see it.</source>
        <translation>Tryck på {key} igen för att se det.</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Att spela vidare räknas som ett ja.</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Skriv in</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Stryk</translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation>Fråga inte igen</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Hjälpare</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Dice bar</source>
        <translation>Tärningar</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Slå</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Tärning {number}: {face}, sparad</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Tärning {number}: {face}</translation>
    </message>
    <message>
        <source>not thrown</source>
        <translation>inte slagen</translation>
    </message>
    <message>
        <source>Hold die {number}</source>
        <translation>Spara tärning {number}</translation>
    </message>
    <message>
        <source>Hold (key {number})</source>
        <translation>Spara (tangent {number})</translation>
    </message>
    <message>
        <source>The hint is to hold this die.</source>
        <translation>Tipset är att spara den här tärningen.</translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Vill du stryka {field} (0 poäng)? Klicka igen eller tryck på Retur för att bekräfta.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Vill du ge upp {points} poäng på {field}? Tryck igen för att slå ändå.</translation>
    </message>
    <message>
        <source>Taken back: {field} for {name}.</source>
        <translation>Ångrat: {field} för {name}.</translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation>Yatzy!</translation>
    </message>
    <message>
        <source>{field} now pays {points}.</source>
        <translation>{field} ger nu {points}.</translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation>{field} på ett slag!</translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation>Det ger {points} i bonus!</translation>
    </message>
    <message>
        <source>That was out of turn.</source>
        <translation>Det var utanför turordningen.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n saved throw(s).</source>
        <translation>
            <numerusform>%n sparat slag finns kvar.</numerusform>
            <numerusform>%n sparade slag finns kvar.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation>{name} behöver {points} för att vinna.</translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation>Yatzy för {name}!</translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation>På ett slag!</translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation>Bonus +{points}!</translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation>{name} behöver {points}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spelet är slut.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} spelar.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, slå tärningarna.</translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation>Inget passar. Slå igen om du får, eller stryk en ruta.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Inget passar. Du måste stryka en ruta.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Välj en ruta för tärningarna. Högerklicka på en ruta för att skriva andra poäng.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Ta dina {points} poäng på {field}.</translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation>Ta dina {points} poäng.</translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation>Inga slag kvar. Välj en ruta.</translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation>Alla tärningar är sparade. Släpp en för att slå igen, eller välj en ruta.</translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation>Ett slag till – eller välj en ruta.</translation>
    </message>
    <message>
        <source>Click dice to hold them and throw the rest, or pick a field.</source>
        <translation>Klicka på tärningarna du vill spara och slå om resten – eller välj en ruta.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>En Yatzy till ger {points} extra och är joker i de visade rutorna.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy är struken, så inga extrapoäng, men den är joker i de visade rutorna.</translation>
    </message>
    <message>
        <source>{field} for {name} changed from {old} to {points}.</source>
        <translation>{field} för {name} ändrades från {old} till {points}.</translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} skrev {points} på {field}.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} strök {field}.</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name} fick {points}.</translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation>Oavgjort! {names} har {points} var.</translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation>{name} vinner med {points}!</translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation>Varje {face}:a du slår räknas: tre stycken ger {points}.</translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation>Slå {count} lika, t.ex. {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation>Slå {counts} lika, t.ex. {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation>Slå {counts} lika, alla i samma färg, t.ex. {dice}.</translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation>Få alla tärningar i samma färg, t.ex. {dice}.</translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation>Slå {count} tal i följd, t.ex. {dice}.</translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation>Slå talen {dice}.</translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation>Vilka tärningar som helst duger, t.ex. {dice}.</translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation>Du kan få upp till {most} poäng.</translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation>Du får {most} poäng.</translation>
    </message>
    <message>
        <source>You add up these dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du lägger ihop de här tärningarna och får {fixed} till: upp till {most} poäng.</translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du räknar ihop prickarna och får {fixed} till: upp till {most} poäng.</translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation>Du räknar ihop alla prickar: upp till {most} poäng.</translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation>Du räknar ihop de här tärningarna: upp till {most} poäng.</translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation>Om de sex rutorna ovanför blir {sum} eller mer får du {points} poäng i bonus.</translation>
    </message>
    <message>
        <source>Holding {dice}.</source>
        <translation>Sparar {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Sparar inga.</translation>
    </message>
    <message>
        <source>The last step was taken back.</source>
        <translation>Det senaste steget ångrades.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} har hoppat av.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} har kommit med.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or pick a field.</source>
        <translation>{name}: skriv dina tärningar eller välj en ruta.</translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw (key {key}).</source>
        <translation>Välj en ruta eller använd ett sparat slag (tangent {key}).</translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation>Noteringen ångrades. Tärningarna visar {dice}.</translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation>Noteringen suddades ut.</translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation>Totalt: {points}.</translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation>Tärningarna på bordet</translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation>t.ex. {dice}</translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation>Vilket slag var det?</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Rensa tärningarna</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Lägg till en spelare&#xa0;…</translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation>Sparade slag efter den här turen: {count}</translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation>”{found}” finns inte på en tärning. Använd 1 till 6.</translation>
    </message>
    <message>
        <source>Too few dice: {found} instead of {count}.</source>
        <translation>För få tärningar: {found} i stället för {count}.</translation>
    </message>
    <message>
        <source>Too many dice: {found} instead of {count}.</source>
        <translation>För många tärningar: {found} i stället för {count}.</translation>
    </message>
    <message>
        <source>Add a {face}</source>
        <translation>Lägg till en {face}:a</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Tillbaka till spelet</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Oavgjort</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinner!</translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation>{names} delar förstaplatsen.</translation>
    </message>
    <message>
        <source>{name} threw a Yatzy in the very last round!</source>
        <translation>{name} slog Yatzy i allra sista rundan!</translation>
    </message>
    <message numerus="yes">
        <source>A win by a hair: just %n point(s)!</source>
        <translation>
            <numerusform>En hårfin seger: bara %n poäng!</numerusform>
            <numerusform>En hårfin seger: bara %n poäng!</numerusform>
        </translation>
    </message>
    <message>
        <source>What a comeback: after round {round}, {name} was {points} behind.</source>
        <translation>Vilken upphämtning: efter runda {round} låg {name} {points} efter.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} tog ledningen i allra sista rundan.</translation>
    </message>
    <message>
        <source>{name} got the bonus with one point to spare.</source>
        <translation>{name} fick bonus med en poäng till godo.</translation>
    </message>
    <message>
        <source>{name} got the bonus with not a point to spare.</source>
        <translation>{name} fick bonus precis på poängen.</translation>
    </message>
    <message>
        <source>The bonus decided the game.</source>
        <translation>Bonusen avgjorde spelet.</translation>
    </message>
    <message>
        <source>{name} led from the first round to the last.</source>
        <translation>{name} ledde från första till sista rundan.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Ledningen växlade {number} gånger.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} gånger Yatzy i samma spel!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} var bara en poäng från bonus.</translation>
    </message>
    <message>
        <source>{name} led from round {round} on.</source>
        <translation>{name} ledde från runda {round}.</translation>
    </message>
    <message>
        <source>Together you scored {points}.</source>
        <translation>Tillsammans fick ni {points}.</translation>
    </message>
    <message>
        <source>{number} Yatzys!</source>
        <translation>{number} gånger Yatzy!</translation>
    </message>
    <message>
        <source>A Yatzy!</source>
        <translation>En Yatzy!</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Fick bonus</translation>
    </message>
    <message>
        <source>Points in every field</source>
        <translation>Poäng i varje ruta</translation>
    </message>
    <message>
        <source>The highest entry: {number}</source>
        <translation>Spelets högsta ruta: {number}</translation>
    </message>
    <message>
        <source>The strongest finish</source>
        <translation>Den starkaste slutspurten</translation>
    </message>
    <message>
        <source>In the lead after round {round}</source>
        <translation>Ledde efter runda {round}</translation>
    </message>
    <message>
        <source>Best of all in {field}</source>
        <translation>Bäst av alla i {field}</translation>
    </message>
    <message>
        <source>Full marks for {field}</source>
        <translation>Full pott i {field}</translation>
    </message>
    <message>
        <source>{points} for {field}</source>
        <translation>{points} för {field}</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Tack för spelet!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Personligt rekord!</translation>
    </message>
    <message>
        <source>Number {place} in the high scores</source>
        <translation>Nummer {place} på topplistan</translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation>Ditt första spel med de här reglerna. Kan du slå det?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation>
            <numerusform>%n poäng mer än någonsin förut.</numerusform>
            <numerusform>%n poäng mer än någonsin förut.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>Lika bra som ditt rekord.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation>
            <numerusform>%n poäng över ditt snitt.</numerusform>
            <numerusform>%n poäng över ditt snitt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revansch</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Ett spel till</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nästa spel</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Tur eller skicklighet?</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation>{name} (har hoppat av)</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Nytt rekord för {names}!</translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation>{name} har tangerat rekordet.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Välj en ruta</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Redo att slå</translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation>
            <numerusform>%n sparat slag</numerusform>
            <numerusform>%n sparade slag</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Slag {number} av {count}</translation>
    </message>
    <message>
        <source>Change what this field pays…</source>
        <translation>Ändra vad rutan ger&#xa0;…</translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation>Skriv eller klicka på poängen</translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation>Som extra Yatzy, med {points} till:</translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation>Sudda ut noteringen</translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation>Använd tärningarna {dice}: {points}</translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation>Använda slag</translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation>Det går inte här. {field} kan ge {values}.</translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation>Skriv poängen först. {field} kan ge {values}.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} till {last}</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Vinstchanser</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Skriv ut</translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation>Tomt protokoll: {rules}</translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation>Det här spelets protokoll</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Vad som skrivs ut</translation>
    </message>
    <message>
        <source>Two pads, for one player each</source>
        <translation>Två protokoll, för en spelare var</translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation>Två protokoll för {count} spelare vardera</translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation>Ett protokoll för {count} spelare</translation>
    </message>
    <message>
        <source>One player, games 1 to {count}</source>
        <translation>En spelare, spel 1 till {count}</translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation>Protokoll per sida</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Pappersstorlek</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Förhandsvisning</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut&#xa0;…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Spara som PDF&#xa0;…</translation>
    </message>
    <message>
        <source>The first of {count} pages</source>
        <translation>Den första av {count} sidor</translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation>Ingen skrivare är installerad på den här datorn.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>Skrivaren tog inte emot sidan.</translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation>Du kan spara en PDF och skriva ut den någon annanstans.</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-filer</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Drag för drag</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Rätta mina misstag</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Går igenom varje slag&#xa0;…</translation>
    </message>
    <message>
        <source>Retry the {count} worst mistakes</source>
        <translation>Rätta de {count} värsta misstagen</translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation>
            <numerusform>Rätta %n misstag</numerusform>
            <numerusform>Rätta %n misstag</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation>
            <numerusform>Försök rätta %n misstag</numerusform>
            <numerusform>Försök rätta %n misstag</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Inga misstag</translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation>För {name}:</translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation>Räknar ut vinstchanserna&#xa0;…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game that began from filled sheets</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Försprång</translation>
    </message>
    <message>
        <source>For the win</source>
        <translation>För att vinna</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Hoppade av i förtid</translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation>Visa bara misstag av {name}</translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation>Vänster och höger går från steg till steg, upp och ner från misstag till misstag.</translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation>Väntat resultat</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Föregående steg</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nästa steg</translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation>Oavgjort, men {winner} spelade {play} bättre.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>Tärningarna avgjorde: {winner} vann med {margin}, fast {rival} spelade {play} bättre.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>Tärningarna avgjorde: {winner} vann med {margin}, och båda spelade lika bra.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Bra spel avgjorde: {winner} vann med {margin}, fast {rival} fick {luck} mer på ren tur.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Bra spel avgjorde: {winner} vann med {margin}, och båda hade lika mycket tur.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Mest tur: {winner} vann med {margin}, varav {luck} på tur och {play} på bra spel.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Mest bra spel: {winner} vann med {margin}, varav {play} på bra spel och {luck} på tur.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Hälften tur, hälften bra spel: {winner} vann med {margin}.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from {before} to {after}.</source>
        <translation>{winner} vann med {margin}. I runda {round} lät {rival} vinstchansen sjunka från {before} till {after}.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Med försprånget blir det oavgjort.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} började {points} före och vann med {margin}.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} började {points} efter och vann med {margin}.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} fick {points} mer på ren tur.</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} spelade {points} bättre.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation>{name} fick {total} och tappade {play}.</translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} fick {total} och spelade perfekt.</translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation>Tärningarna gav {luck} extra.</translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation>Tärningarna kostade {luck}.</translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation>Här jämförs {winner} med {rival}.</translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation>{best} spelade bäst av alla.</translation>
    </message>
    <message>
        <source>{name} gave up {points} for a better chance of winning.</source>
        <translation>{name} offrade {points} för en bättre vinstchans.</translation>
    </message>
    <message>
        <source>The advice brings about {start} points with average dice. Luck is what the dice added to that or took away. Play is what other choices cost.</source>
        <translation>Råden ger ungefär {start} poäng med genomsnittliga tärningar. Tur är det tärningarna lade till eller drog ifrån. Spel är vad andra val kostade.</translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation>
            <numerusform>Bästa drag: {best} av %n</numerusform>
            <numerusform>Bästa drag: {best} av %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation>
            <numerusform>Hittade %n svårt drag</numerusform>
            <numerusform>Hittade %n svåra drag</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation>Runda {round}: {name} slog {dice}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation>Runda {round}: {dice}. {name} hade inget val</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away a chance to win</source>
        <translation>Runda {round}: {dice}. {name} missade en vinstchans</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation>Runda {round}: {dice}. {name} spelade för att vinna</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation>Runda {round}: {dice}. {name} hittade ett svårt drag</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation>Runda {round}: {dice}. {name} tappade {cost}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation>Runda {round}: {dice}. {name} valde bra</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation>Runda {round}: {dice}. {name} valde det bästa draget</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Oavgjort, och ingen spelade bättre.</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Slaget ger {dice}: tur {luck}.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Perfekt spel med genomsnittliga tärningar ger {start} poäng. Tur är det tärningarna lade till eller drog ifrån. Spel är vad valen kostade: 0 är perfekt.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Nedre summa</translation>
    </message>
    <message>
        <source>A column&apos;s points and bonus, times the number at its head.</source>
        <translation>Kolumnens poäng och bonus gånger talet överst.</translation>
    </message>
    <message>
        <source>Column total</source>
        <translation>Kolumnsumma</translation>
    </message>
    <message>
        <source>{bonus} earned</source>
        <translation>{bonus} uppnått</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>{count} kvar</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>kan inte nås</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>okänd</translation>
    </message>
    <message>
        <source>filled</source>
        <comment>a field</comment>
        <translation>ifylld</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledig, skulle ge {points}</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>ledig, skulle strykas</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>ledig</translation>
    </message>
    <message>
        <source>{count} more for a bonus of {bonus}</source>
        <translation>{count} till ger en bonus på {bonus}</translation>
    </message>
    <message>
        <source>scratched</source>
        <translation>struken</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>en extra Yatzy</translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation>Stryka?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Stryk</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Play this sheet</source>
        <translation>Spela med detta</translation>
    </message>
    <message>
        <source>Begins as a copy of the sheet that is shown</source>
        <translation>Börjar som en kopia av protokollet som visas</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Change what a field pays</source>
        <translation>Ändra vad en ruta ger</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Bonuspoäng</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus från</translation>
    </message>
    <message>
        <source>This holds for the whole game and its rematches. Entries keep their points.</source>
        <translation>Det gäller hela spelet och revanscherna. Det som är inskrivet behåller sina poäng.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändra</translation>
    </message>
    <message>
        <source>{name} has {points} in {field}, which would then not be possible. Erase that entry first, and write it again afterwards.</source>
        <translation>{name} har {points} i rutan {field}, vilket då inte vore möjligt. Sudda ut noteringen först och skriv in den igen efteråt.</translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation>Varje extra Yatzy</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Tillåt att ångra</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Rutans namn</translation>
    </message>
    <message>
        <source>What the field needs</source>
        <translation>Vad rutan kräver</translation>
    </message>
    <message>
        <source>Same face counts too</source>
        <translation>Samma tal räknas också</translation>
    </message>
    <message>
        <source>The groups may show the same face, as five alike do.</source>
        <translation>Grupperna får visa samma tal, som vid fem lika.</translation>
    </message>
    <message>
        <source>Multiplier of column {number}</source>
        <translation>Faktor för kolumn {number}</translation>
    </message>
    <message>
        <source>Each column&apos;s total counts so many times.</source>
        <translation>Så många gånger räknas varje kolumns summa.</translation>
    </message>
    <message>
        <source>Unused throws can be spent in later turns.</source>
        <translation>Oanvända slag kan användas i senare turer.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw. This holds for every sheet.</source>
        <translation>En notering kan ångras fram till nästa slag. Det gäller alla protokoll.</translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation>Sänk bonusgränsen till {threshold}</translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation>Rutorna fylls uppifrån och ner, vilket gör bonusen svårare att få.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Tillbaka till grundreglerna</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>Första steget; de andra följer med</translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation>Den övre summa som krävs</translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation>Extrapoäng. Över 0 är den också joker.</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alla&#xa0;…</translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation>Öppna poängblocket</translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation>Noteringar kan ångras</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Poängblock</translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation>Ett solospel med samma tärningar för alla i dag</translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation>Spela med riktiga tärningar; Yatzy för protokollet</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startsida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starta</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Byt&#xa0;…</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Byt regler</translation>
    </message>
    <message>
        <source>Series…</source>
        <translation>Serie&#xa0;…</translation>
    </message>
    <message>
        <source>Plan a series</source>
        <translation>Planera en serie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Vilka spelar?</translation>
    </message>
    <message>
        <source>Your progress, practice, the analysis board and the pocket card</source>
        <translation>Dina framsteg, övning, analysbrädet och lathunden</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Vårt bord</translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation>Du har redan spelat dagens spel. Bara första försöket räknas.</translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation>Det gav {points}.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Spela det igen</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Starta spelet</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spelare {number}</translation>
    </message>
    <message>
        <source>Portrait and colour</source>
        <translation>Porträtt och färg</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Ta bort spelare {number}</translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation>Står över: en dator kan inte slå riktiga tärningar</translation>
    </message>
    <message>
        <source>With a helper</source>
        <translation>Med hjälpare</translation>
    </message>
    <message>
        <source>Head start and helper…</source>
        <translation>Försprång och hjälpare&#xa0;…</translation>
    </message>
    <message>
        <source>Portrait and colour…</source>
        <translation>Porträtt och färg&#xa0;…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flytta upp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Flytta ned</translation>
    </message>
    <message>
        <source>Roll for the order</source>
        <translation>Slå om turordningen</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Vem som är spelare {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Namn (valfritt)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Räknar ut perfekt spel&#xa0;…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Gott råd</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Försök igen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Förklaring</translation>
    </message>
    <message>
        <source>Close the explanation</source>
        <translation>Stäng förklaringen</translation>
    </message>
    <message>
        <source>The next hint is explained here.</source>
        <translation>Nästa tips förklaras här.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Visa svaret</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Vilket är det bästa draget?</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Det finns ett bättre drag</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation>Nästa</translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation>Perfekt spel kunde inte räknas ut.</translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation>13 rundor, fasta poäng för kåk och stegar</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation>15 rundor med par; Yatzy ger prickarna + 50</translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation>18 rundor med tre par och royal</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation>15 rundor med par; Yatzy ger 50</translation>
    </message>
    <message>
        <source>German rules</source>
        <translation>Tyska regler</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundor</numerusform>
        </translation>
    </message>
    <message>
        <source>Danish rules, five dice</source>
        <translation>Danska regler, fem tärningar</translation>
    </message>
    <message>
        <source>Danish rules, six dice</source>
        <translation>Danska regler, sex tärningar</translation>
    </message>
    <message>
        <source>Scandinavian rules</source>
        <translation>Skandinaviska regler</translation>
    </message>
    <message>
        <source>13 rounds; further Yatzys pay 100 and are jokers</source>
        <translation>13 rundor; varje extra Yatzy ger 100 och är joker</translation>
    </message>
    <message>
        <source>American rules</source>
        <translation>Amerikanska regler</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>20 rounds with six dice; unused throws are saved</source>
        <translation>20 rundor med sex tärningar; oanvända slag sparas</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation>Färger</translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation>15 rundor med tärningar i tre färger</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kort spel</translation>
    </message>
    <message>
        <source>8 rounds, for children and a spare five minutes</source>
        <translation>8 rundor, för barn och fem lediga minuter</translation>
    </message>
    <message>
        <source>Triple</source>
        <comment>the rule set</comment>
        <translation>Trippel</translation>
    </message>
    <message>
        <source>39 rounds in three columns that count ×1, ×2 and ×3</source>
        <translation>39 rundor i tre kolumner som räknas ×1, ×2 och ×3</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>12 rounds; four alike and a full house pay all dice</source>
        <translation>12 rundor; fyrtal och kåk räknar alla tärningar</translation>
    </message>
    <message>
        <source>{field}, column {number}</source>
        <translation>{field} (kolumn {number})</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Ettor</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Tvåor</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treor</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Fyror</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Femmor</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sexor</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ett par</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Två par</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Tre par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tretal</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fyrtal</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Femtal</translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation>Två par, en färg</translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation>Kåk, en färg</translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation>Färg</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Full stege</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation>Torn</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>Hus</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Kåk</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Liten stege</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Stor stege</translation>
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
        <translation>Chans</translation>
    </message>
    <message>
        <source>The fields are filled from top to bottom, so there is no field to choose.</source>
        <translation>Rutorna fylls i uppifrån och ner, så det finns ingen ruta att välja.</translation>
    </message>
    <message>
        <source>Where do my dice go?</source>
        <translation>Var ska tärningarna skrivas in?</translation>
    </message>
    <message>
        <source>There is no pocket card for several columns, because a field&apos;s price depends on what is open in the other columns.</source>
        <translation>Det finns ingen lathund för flera kolumner, eftersom en rutas pris beror på vad som är ledigt i de andra kolumnerna.</translation>
    </message>
    <message>
        <source>For each field you could fill, take the points you would get, minus its price. That is your profit. It can be below zero.</source>
        <translation>För varje ruta du kan fylla i: ta poängen du skulle få minus priset. Det är din vinst. Den kan vara under noll.</translation>
    </message>
    <message>
        <source>Write the dice where the profit is highest. If two fields are level, take the one further up.</source>
        <translation>Skriv in tärningarna där vinsten är störst. Om två rutor ligger lika tar du den övre.</translation>
    </message>
    <message>
        <source>For Ones to Sixes, look the profit up in the bonus table instead, until you have the bonus or can no longer get it.</source>
        <translation>För ettor till sexor läser du i stället av vinsten i bonustabellen, tills du har bonusen eller inte längre kan nå den.</translation>
    </message>
    <message>
        <source>An example, on an empty sheet</source>
        <translation>Ett exempel med tomt protokoll</translation>
    </message>
    <message>
        <source>{field}: you have {count}, so the bonus table says {profit}.</source>
        <translation>{field}: du har {count}, så bonustabellen säger {profit}.</translation>
    </message>
    <message>
        <source>{field}: {points} minus the price of {price} makes {profit}.</source>
        <translation>{field}: {points} minus priset {price} blir {profit}.</translation>
    </message>
    <message>
        <source>The highest profit wins: {field}.</source>
        <translation>Störst vinst avgör: {field}.</translation>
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
        <translation>Din vinst efter hur många tärningar som visar talet. Den är poäng − pris + {weight} × (poäng − mål), där målet är rutans andel av de {sum} du behöver.</translation>
    </message>
    <message>
        <source>Bonus table</source>
        <translation>Bonustabell</translation>
    </message>
    <message>
        <source>Hold the first that fits, and the highest dice if you have a choice.</source>
        <translation>Spara det första som passar, och de högsta tärningarna om du kan välja.</translation>
    </message>
    <message>
        <source>This is for the first round. Later, aim for the field whose turn it is.</source>
        <translation>Det gäller första rundan. Satsa sedan på rutan som står på tur.</translation>
    </message>
    <message>
        <source>This is for an empty sheet. Later, aim for the fields that are still open.</source>
        <translation>Det gäller ett tomt protokoll. Satsa sedan på rutorna som är lediga.</translation>
    </message>
    <message>
        <source>If nothing fits, throw all dice again.</source>
        <translation>Om inget passar slår du om alla tärningar.</translation>
    </message>
    <message>
        <source>What to hold on the first throw</source>
        <translation>Vad du sparar efter första slaget</translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation>Varje tärning som visar {face}</translation>
    </message>
    <message>
        <source>Any {count} in a row</source>
        <translation>{count} i följd, vilka som helst</translation>
    </message>
    <message>
        <source>Exactly these</source>
        <translation>Just dessa</translation>
    </message>
    <message>
        <source>This or higher</source>
        <translation>Denna eller högre</translation>
    </message>
    <message>
        <source>{counts} alike: these or higher</source>
        <translation>{counts} lika: dessa eller högre</translation>
    </message>
    <message>
        <source>Your highest die</source>
        <translation>Din högsta tärning</translation>
    </message>
    <message>
        <source>Any {counts} alike</source>
        <translation>{counts} lika, vilka som helst</translation>
    </message>
    <message>
        <source>{dice} (and stop)</source>
        <comment>stop throwing</comment>
        <translation>{dice} (och stanna)</translation>
    </message>
    <message>
        <source>While you play for the bonus</source>
        <translation>Medan du satsar på bonusen</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Därefter</translation>
    </message>
    <message>
        <source>If you must write a 0, take the first of these that is open.</source>
        <translation>Måste du skriva en nolla tar du den första lediga av dessa rutor.</translation>
    </message>
    <message>
        <source>What to scratch first</source>
        <translation>Vad du stryker först</translation>
    </message>
    <message>
        <source>Choosing fields by this card loses {points} points a game against perfect play, measured in {games} games with perfect holds.</source>
        <translation>Att välja rutor efter lathunden kostar {points} poäng per spel mot perfekt spel, mätt i {games} spel med perfekt sparade tärningar.</translation>
    </message>
    <message>
        <source>The list of holds loses {points} points on a game&apos;s first throw.</source>
        <translation>Listan över vad du sparar kostar {points} poäng i spelets första slag.</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Hur bra är den?</translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation>{count} lika tärningar</translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation>{counts} lika tärningar, varje grupp med sitt eget tal</translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation>{counts} lika tärningar, alla i samma färg; grupperna får ha samma tal</translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation>{counts} lika tärningar; grupperna får ha samma tal</translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation>Alla tärningar i samma färg</translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation>Talen {run}</translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation>{count} tal i följd</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Vilka tärningar som helst</translation>
    </message>
    <message>
        <source>Name of the sheet</source>
        <translation>Protokollets namn</translation>
    </message>
    <message>
        <source>Delete this sheet</source>
        <translation>Ta bort protokollet</translation>
    </message>
    <message>
        <source>Our own sheet</source>
        <translation>Eget protokoll</translation>
    </message>
    <message>
        <source>Click the name or a line to change it.</source>
        <translation>Klicka på namnet eller en rad för att ändra.</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>prickar</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Ettor till sexor</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n tärning</numerusform>
            <numerusform>%n tärningar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n slag</numerusform>
            <numerusform>%n slag</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n kolumn</numerusform>
            <numerusform>%n kolumner</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Slag</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumner</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>Fler regler&#xa0;…</translation>
    </message>
    <message>
        <source>Field {number} of {count}</source>
        <translation>Ruta {number} av {count}</translation>
    </message>
    <message>
        <source>fixed points</source>
        <translation>fasta poäng</translation>
    </message>
    <message>
        <source>its pips</source>
        <comment>of the dice that make up a field</comment>
        <translation>rutans prickar</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alla prickar</translation>
    </message>
    <message>
        <source>What the field pays</source>
        <translation>Vad rutan ger</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Fasta poäng</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Pays</source>
        <comment>followed by what a field pays</comment>
        <translation>Ger</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>summan av dessa tärningar</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>summan av alla tärningar</translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation>Yatzy ger {points}</translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation>Varje extra Yatzy ger {points}</translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation>Inget tillägg för extra Yatzy</translation>
    </message>
    <message>
        <source>Columns {multipliers}</source>
        <translation>Kolumner {multipliers}</translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} vid {threshold}</translation>
    </message>
    <message>
        <source>{bonus} at {threshold}</source>
        <comment>a further step of the bonus</comment>
        <translation>{bonus} vid {threshold}</translation>
    </message>
    <message>
        <source>With several columns the advice is an estimate.</source>
        <translation>Med flera kolumner är råden en uppskattning.</translation>
    </message>
    <message>
        <source>Under these rules the advice is nearly perfect: its figures can be slightly off.</source>
        <translation>Med de här reglerna är råden nästan perfekta: siffrorna kan avvika lite.</translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation>Med de här husreglerna är råden en uppskattning utifrån grundreglerna.</translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>Vinstchanserna är en uppskattning tills det är %n runda kvar.</numerusform>
            <numerusform>Vinstchanserna är en uppskattning tills det är %n rundor kvar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>Mästaren spelar som experten tills det är %n runda kvar.</numerusform>
            <numerusform>Mästaren spelar som experten tills det är %n rundor kvar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Nybörjare</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lätt</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Avslappnad</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medel</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mästare</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Dator: {level}</translation>
    </message>
    <message>
        <source>A helper shows the hint after each throw. That player stays out of the high scores.</source>
        <translation>En hjälpare visar tipset efter varje slag. Den spelaren kommer inte med på topplistan.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>med hjälp</translation>
    </message>
    <message>
        <source>played late</source>
        <translation>spelat i efterhand</translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation>förutbestämda tärningar</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>från en fil</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>kopia</translation>
    </message>
    <message>
        <source>score pad</source>
        <translation>poängblock</translation>
    </message>
    <message>
        <source>with a head start</source>
        <translation>med försprång</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation>Skriv ett namn för att börja.</translation>
    </message>
    <message>
        <source>&amp;Portrait and colour…</source>
        <translation>P&amp;orträtt och färg&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Byt namn&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Helper</source>
        <translation>H&amp;jälpare</translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation>&amp;Rätta sparade slag&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation>&amp;Hoppa av spelet&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Spela vidare</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Lägg till en spelare&#xa0;…</translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation>Ett namn får ha högst {count} tecken.</translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation>Någon i det här spelet heter redan så.</translation>
    </message>
    <message>
        <source>What should {name} be called in this game?</source>
        <translation>Vad ska {name} heta i det här spelet?</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Byt namn på en spelare</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Byt namn</translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation>Vem vill vara med? Den nya spelaren kör flera turer i rad för att komma ikapp.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lägg till en spelare</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lägg till</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, unless they come back and catch up.</source>
        <translation>De andra spelar vidare. {name} får en placering bara genom att komma tillbaka och spela ikapp.</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, and cannot come back to this game.</source>
        <translation>De andra spelar vidare. {name} får ingen placering och kan inte komma tillbaka till det här spelet.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Hoppa av spelet?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Hoppa av</translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation>Hur många slag har {name} sparat?</translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation>Sparade slag</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Rätta</translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation>Ångra är avstängt</translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation>I dagens spel står alla noteringar kvar.</translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation>Vid det här bordet gäller det som är skrivet. Du kan tillåta att ångra: då kan en notering ångras fram till nästa slag.</translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation>Tillåt och ångra</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Tillåt</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Två spelare har samma namn. Ändra det ena.</translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation>Slag {number}, ett sparat</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Runda {number} av {count}</translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation>Ett annat program har låst de sparade spelen.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disken är full.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Det går inte att skriva i mappen.</translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation>De sparade spelen hör till en nyare version av Yatzy och lämnas orörda.</translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation>De sparade spelen är skadade och kunde inte läggas åt sidan.</translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation>Disken rapporterar ett fel.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gäst</translation>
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
        <translation>Kopiera resultat</translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation>Några rader att klistra in i en chatt. De avslöjar inga tärningar.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopierat</translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation>Experten spelar med samma tärningar&#xa0;…</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ljud av</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Sätt på ljudet</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Stäng av ljudet</translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation>Nr {place}</translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation>Ditt snitt</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Ditt rekord</translation>
    </message>
    <message>
        <source>No. {place}: {name}, {points}</source>
        <translation>Nr {place}: {name}, {points}</translation>
    </message>
    <message>
        <source>Throw {number}</source>
        <translation>Slag {number}</translation>
    </message>
    <message>
        <source>One more of the saved throws</source>
        <translation>Ett till av de sparade slagen</translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation>Använda sparade slag: {count}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation>
            <numerusform>och %n till</numerusform>
            <numerusform>och %n till</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Övning</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right} av {count} rätt</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Nivå {level} av {count}</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation>Förra</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nästa misstag</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Förra misstaget</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Försök igen</translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation>Typ av misstag: {kind}.</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Byt namn eller slå ihop</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nytt namn</translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation>Skriv ett nytt namn – eller en annan spelares namn för att slå ihop de två.</translation>
    </message>
    <message>
        <source>Includes the games of {name}</source>
        <translation>Omfattar spel som {name} har spelat</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Skilj ut</translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation>Namnet ändras i alla spel, topplistor och kalendrar.</translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. You can undo that here.</source>
        <translation>Alla spel flyttas från {old} till {new}. Du kan ångra det här.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Skriv ett namn.</translation>
    </message>
    <message>
        <source>These two have played against each other!</source>
        <translation>De två har spelat mot varandra!</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå ihop</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Namnet ändrades inte</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Sammanlagt</translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation>{name} (hoppade av)</translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation>Det slår experten, som får {target} med samma tärningar.</translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation>Det är lika bra som experten, som får {target} med samma tärningar.</translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation>Experten får {target} med samma tärningar.</translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best.</source>
        <translation>{best} av {moves} drag var de bästa.</translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation>Alla {moves} drag var de bästa.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag i rad</numerusform>
            <numerusform>%n dagar i rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Played again, so it does not count</source>
        <translation>Spelat igen, så det räknas inte</translation>
    </message>
    <message>
        <source>Played late, so outside the streak</source>
        <translation>Spelat i efterhand, så det räknas inte in i sviten</translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation>{points} (expert: {target})</translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation>Bästa drag: {best} av {moves}</translation>
    </message>
    <message>
        <source>Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation>Tänk på att en nolla i övre delen också kan kosta bonusen.</translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation>Lediga rutor: {fields}.</translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation>Redan ifyllt: {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>%n poäng kvar till bonus.</numerusform>
            <numerusform>%n poäng kvar till bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation>Att använda Chans för tidigt</translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation>Allt passar på Chans, så den är ditt skyddsnät när det går snett. Slösa inte bort den på ett halvbra slag när många rundor är kvar. Några poäng på Ettor eller Tvåor är ofta en billigare utväg.</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Att glömma bonusen</translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation>Bonusen är värd mer än de flesta rutor, och den vinns eller förloras med några prickar i taget. Satsa på de lediga övre rutorna och fyll inte en av de höga med för få tärningar. Det som fattas på Ettor är mycket lättare att ta igen.</translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation>Att jaga det osannolika</translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation>En stor kombination lockar, men de flesta försök misslyckas och slutar med tärningar som inte passar någonstans. En tärning visar talet du behöver bara en gång av sex. Spara hellre något som slutar bra även när tärningarna inte vill.</translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation>Att slå om bra tärningar</translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation>Med lika tärningar eller tal i följd är halva jobbet gjort. Kolla först om de redan passar i en ledig ruta, eller om det bara fattas en eller två tärningar. Nya tärningar ger sällan en bättre start.</translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation>Att spara svaga tärningar</translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation>Varje tärning du sparar är en mindre att slå. Spara den bara om den hjälper dig mot en ledig ruta som lönar sig: en ensam tärning bredvid tre lika minskar chansen till fler, och låga tärningar är inte värda mycket ens när de är lika.</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Att stanna för tidigt</translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation>Tärningar som passar i en ruta måste inte skrivas in direkt. Ofta kan du spara det som ger poäng och slå om resten utan risk. Eller så är rutan lätt att fylla en annan gång, och tärningarna kan bli något bättre.</translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation>Att slösa bort en bra ruta</translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation>Rutan som ger mest nu är inte alltid den bästa. Tänk på vad varje ruta skulle ge senare och välj den där tärningarna kommer närmast, även om det betyder få poäng eller att stryka.</translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation>Att stryka fel ruta</translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game.</source>
        <translation>Offra rutan som skulle ge minst senare: dess poäng gånger hur ofta du skulle få dem. Det är ofta Ettor eller, sent i spelet, en ovanlig kombination.</translation>
    </message>
    <message>
        <source>Spending throws too freely</source>
        <translation>Att slösa med slagen</translation>
    </message>
    <message>
        <source>A throw that you don&apos;t use is saved, and later it can finish a big combination or the bonus. Before you throw again, ask what it would add. If that is only a few points, enter the dice as they are, or give up a field that brings little.</source>
        <translation>Ett slag som du inte använder sparas, och senare kan det fullborda en stor kombination eller bonusen. Fråga dig vad ett slag till skulle ge. Är det bara några poäng, så skriv in tärningarna som de ligger eller offra en ruta som ger lite.</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Andra misstag</translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation>De följer inget gemensamt mönster. Analysen förklarar vart och ett.</translation>
    </message>
    <message>
        <source>Loves fives and sixes, and just can&apos;t wait</source>
        <translation>Älskar femmor och sexor och kan inte vänta</translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation>Tar poängen direkt och följer sina infall</translation>
    </message>
    <message>
        <source>Dreams of a Yatzy and forgets the rest</source>
        <translation>Drömmer om en Yatzy och glömmer resten</translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation>Sparar rätt tärningar men planerar inte så långt</translation>
    </message>
    <message>
        <source>Trains hard and plans ahead, but not far enough</source>
        <translation>Tränar hårt och planerar, men inte tillräckligt långt</translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation>Satsar alltid på flest poäng</translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation>Spelar för att vinna och chansar i underläge</translation>
    </message>
    <message>
        <source>Look, they&apos;re all the same!</source>
        <translation>Titta, alla är lika!</translation>
    </message>
    <message>
        <source>Wow! How do you do that?</source>
        <translation>Wow! Hur gör du?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Vänta på mig!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>Vad kul! En gång till?</translation>
    </message>
    <message>
        <source>Whee! I had a feeling!</source>
        <translation>Tjoho! Jag anade det!</translation>
    </message>
    <message>
        <source>Ooh, I want one too!</source>
        <translation>Åh, jag vill också ha en!</translation>
    </message>
    <message>
        <source>Oops, where did my lead go?</source>
        <translation>Hoppsan, där rök ledningen!</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Du vann! Hurra för dig!</translation>
    </message>
    <message>
        <source>That&apos;s what I came for!</source>
        <translation>Det var därför jag kom!</translation>
    </message>
    <message>
        <source>Hey, you&apos;re living my dream!</source>
        <translation>Du lever ju min dröm!</translation>
    </message>
    <message>
        <source>No rush. One Yatzy will do.</source>
        <translation>Ingen stress. En Yatzy räcker.</translation>
    </message>
    <message>
        <source>Cool game. You earned it.</source>
        <translation>Skönt spel. Välförtjänt.</translation>
    </message>
    <message>
        <source>Patience pays off.</source>
        <translation>Tålamod lönar sig.</translation>
    </message>
    <message>
        <source>Now that is fine work.</source>
        <translation>Det kallar jag bra jobbat.</translation>
    </message>
    <message>
        <source>Hm. Steady on, then.</source>
        <translation>Hm. Lugn och fin nu.</translation>
    </message>
    <message>
        <source>A fair win. Well done.</source>
        <translation>En ärlig seger. Bra gjort.</translation>
    </message>
    <message>
        <source>All that training!</source>
        <translation>Träning ger resultat!</translation>
    </message>
    <message>
        <source>What a mighty throw!</source>
        <translation>Vilket mäktigt slag!</translation>
    </message>
    <message>
        <source>Time to roll up my sleeves.</source>
        <translation>Dags att kavla upp ärmarna.</translation>
    </message>
    <message>
        <source>You were stronger. Respect!</source>
        <translation>Du var starkare. Respekt!</translation>
    </message>
    <message>
        <source>Unlikely, but welcome.</source>
        <translation>Osannolikt, men välkommet.</translation>
    </message>
    <message>
        <source>Against all the odds!</source>
        <translation>Mot alla odds!</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>Jag måste räkna om.</translation>
    </message>
    <message>
        <source>The numbers are clear. Bravo!</source>
        <translation>Siffrorna är tydliga. Bravo!</translation>
    </message>
    <message>
        <source>A throw fit for a crown!</source>
        <translation>Ett kungligt slag!</translation>
    </message>
    <message>
        <source>I bow to that throw.</source>
        <translation>Jag bugar för det slaget.</translation>
    </message>
    <message>
        <source>At last, a real challenge!</source>
        <translation>Äntligen en riktig utmaning!</translation>
    </message>
    <message>
        <source>Today the crown is yours.</source>
        <translation>I dag är kronan din.</translation>
    </message>
    <message>
        <source>Endgames against a rival</source>
        <translation>Slutspel mot en rival</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Välj {field} igen för att stryka rutan.</translation>
    </message>
    <message>
        <source>Play for the win. The score is {own} : {other}.</source>
        <translation>Spela för att vinna. Det står {own}–{other}.</translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation>Inga slag kvar. Välj en ruta för tärningarna.</translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation>Spara tärningar och använd ett sparat slag, eller välj en ruta i protokollet.</translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation>Spara tärningar och tryck på Slå, eller välj en ruta i protokollet.</translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation>Läge {number} av {count} från spelet.</translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation>Här gjorde du ett misstag i ett av dina spel.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Det här har du missat förut.</translation>
    </message>
    <message>
        <source>Try once more.</source>
        <translation>Försök en gång till.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Läget kommer tillbaka.</translation>
    </message>
    <message>
        <source>No practice on this sheet</source>
        <translation>Ingen övning med det här protokollet</translation>
    </message>
    <message>
        <source>Practice is not offered with several columns, where the advice is an estimate.</source>
        <translation>Du kan inte öva med flera kolumner, för där är råden en uppskattning.</translation>
    </message>
    <message>
        <source>Practice is not offered under these house rules, where the advice is an estimate.</source>
        <translation>Du kan inte öva med de här husreglerna, för där är råden en uppskattning.</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Rätt, för att vinna</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Rätt: lika bra som det bästa</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Rätt, det bästa draget</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Bättre: {move}.</translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation>Bara ditt första svar räknas.</translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation>Nivå {level}! Nu blir valen svårare.</translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation>Löst för gott.</translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation>
            <numerusform>Läget kommer tillbaka om %n dag.</numerusform>
            <numerusform>Läget kommer tillbaka om %n dagar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation>Bra gjort! Så ska de spelas nästa gång.</translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation>Du kan försöka med de andra en gång till.</translation>
    </message>
    <message>
        <source>No such position</source>
        <translation>Inget sådant läge</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation>Det misstaget händer nästan aldrig med de här reglerna. Välj en annan typ ovan.</translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation>Letar efter ett läge&#xa0;…</translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation>Bonus till slut</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>En struken ruta</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Vinst</translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation>{count} {field}</translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation>{count} eller fler {field}</translation>
    </message>
    <message>
        <source>Either is fine. Just as good: {move}.</source>
        <translation>Båda går bra. Lika bra: {move}.</translation>
    </message>
    <message>
        <source>That wins a little more often. Better for points: {move}.</source>
        <translation>Så vinner du lite oftare. Bättre för poängen: {move}.</translation>
    </message>
    <message>
        <source>Over the whole game that is about {points} better than this: {move}.</source>
        <translation>Över hela spelet ger det cirka {points} mer än detta: {move}.</translation>
    </message>
    <message>
        <source>With {dice} it is {chance}.</source>
        <translation>Med {dice} är det {chance}.</translation>
    </message>
    <message>
        <source>With an entry in {other_field} it is {chance}.</source>
        <translation>Med rutan {other_field} är det {chance}.</translation>
    </message>
    <message>
        <source>With all new dice it is {chance}.</source>
        <translation>Slår du om alla är det {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}.</source>
        <translation>Satsa på {field}.</translation>
    </message>
    <message>
        <source>Go for {field}: your bonus needs them.</source>
        <translation>Satsa på {field}: du behöver dem till bonusen.</translation>
    </message>
    <message>
        <source>These dice do more for your bonus.</source>
        <translation>De här tärningarna är bättre för bonusen.</translation>
    </message>
    <message>
        <source>Nothing else is worth much here, so try for {field}.</source>
        <translation>Inget annat är värt mycket här, så försök få {field}.</translation>
    </message>
    <message>
        <source>Your {field} are filled already.</source>
        <translation>Rutan {field} är redan ifylld.</translation>
    </message>
    <message>
        <source>It is close. Nearly as good: {move}.</source>
        <translation>Det är jämnt. Nästan lika bra: {move}.</translation>
    </message>
    <message>
        <source>You will very likely win, and that is the safest way.</source>
        <translation>Du vinner nog, och det här är säkrast.</translation>
    </message>
    <message>
        <source>Only luck can win this now, and that gives it the best chance.</source>
        <translation>Nu krävs det tur för att vinna, och det här ger bäst chans.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time.</source>
        <translation>Satsa på {field}: det lyckas {chance} av gångerna.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time, for about {points}.</source>
        <translation>Satsa på {field}: det lyckas {chance} av gångerna och ger cirka {points}.</translation>
    </message>
    <message>
        <source>The more dice alike you hold, the better your start.</source>
        <translation>Ju fler lika du sparar, desto bättre start.</translation>
    </message>
    <message>
        <source>Higher dice come just as easily, and score more.</source>
        <translation>Höga tal kommer lika lätt och ger mer.</translation>
    </message>
    <message>
        <source>High dice pay more in the fields that count pips.</source>
        <translation>Höga tal ger mer i rutorna där prickarna räknas.</translation>
    </message>
    <message>
        <source>That ends in a scratch only {chance} of the time.</source>
        <translation>Då måste du stryka en ruta bara {chance} av gångerna.</translation>
    </message>
    <message>
        <source>That leaves {field} open {chance} of the time.</source>
        <translation>Då förblir rutan {field} ledig {chance} av gångerna.</translation>
    </message>
    <message>
        <source>That needs fewer throws, and you save the others for later.</source>
        <translation>Det kräver färre slag, och resten sparar du till senare.</translation>
    </message>
    <message>
        <source>Another throw risks nothing.</source>
        <translation>Du riskerar inget på att slå igen.</translation>
    </message>
    <message>
        <source>Throwing does better than stopping {chance} of the time.</source>
        <translation>{chance} av gångerna går det bättre om du slår igen.</translation>
    </message>
    <message>
        <source>You keep what you have, and may well get one more.</source>
        <translation>Du behåller det du har och kan mycket väl få en till.</translation>
    </message>
    <message>
        <source>You need both faces, so go on with whichever comes again.</source>
        <translation>Du behöver båda talen, så fortsätt med det som kommer igen.</translation>
    </message>
    <message>
        <source>Stop, and save your throws.</source>
        <translation>Stanna och spara dina slag.</translation>
    </message>
    <message>
        <source>Leave {field} open: a later turn can score more there.</source>
        <translation>Spara rutan {field}: du kan få mer där senare.</translation>
    </message>
    <message>
        <source>You have {other_field} safe, and a free try for {field}.</source>
        <translation>Rutan {other_field} är säkrad, och du får ett gratis försök på {field}.</translation>
    </message>
    <message>
        <source>Only {field} count now, so throw everything else.</source>
        <translation>Nu räknas bara {field}, så slå om allt annat.</translation>
    </message>
    <message>
        <source>Go for {field}: {points} of them earn your bonus, a chance of {chance}.</source>
        <translation>Satsa på {field}: {points} av dem ger bonusen, och chansen är {chance}.</translation>
    </message>
    <message>
        <source>Keep what is high enough, and throw the low dice for more pips.</source>
        <translation>Spara de höga och slå om de låga för att få fler prickar.</translation>
    </message>
    <message>
        <source>You will miss {field} least.</source>
        <translation>Du klarar dig bäst utan {field}.</translation>
    </message>
    <message>
        <source>It is close: {dice} is nearly as good.</source>
        <translation>Det är jämnt: {dice} är nästan lika bra.</translation>
    </message>
    <message>
        <source>Nearly as good is {dice}, which makes {field} {chance} of the time.</source>
        <translation>Nästan lika bra är {dice}, som ger {field} {chance} av gångerna.</translation>
    </message>
    <message>
        <source>Each extra die that you throw is a chance for one more.</source>
        <translation>Varje extra tärning du slår kan ge en till.</translation>
    </message>
    <message>
        <source>With {dice} you usually miss {field}.</source>
        <translation>Med {dice} lyckas {field} sällan.</translation>
    </message>
    <message>
        <source>That keeps you on course for the bonus.</source>
        <translation>Då ligger du i fas för bonusen.</translation>
    </message>
    <message>
        <source>Go for {field}: you then win {chance} of the time.</source>
        <translation>Satsa på {field}: då vinner du {chance} av gångerna.</translation>
    </message>
    <message>
        <source>{dice} goes for {field}, which brings only about {points}.</source>
        <translation>Med {dice} satsar du på {field}, som bara ger cirka {points}.</translation>
    </message>
    <message>
        <source>{points} is the most that {field} can score.</source>
        <translation>Du kan inte få mer än {points} på {field}.</translation>
    </message>
    <message>
        <source>{field} is hard to get, so take it.</source>
        <translation>Det är svårt att få {field}, så passa på.</translation>
    </message>
    <message>
        <source>{points} is a good score for {field}.</source>
        <translation>{points} är bra i rutan {field}.</translation>
    </message>
    <message>
        <source>Nothing fits well, and every other field would waste more.</source>
        <translation>Inget passar bra, och här förlorar du minst.</translation>
    </message>
    <message>
        <source>That earns your bonus.</source>
        <translation>Då får du bonusen.</translation>
    </message>
    <message>
        <source>That puts your chance of the bonus at {chance}.</source>
        <translation>Då är din chans till bonus {chance}.</translation>
    </message>
    <message>
        <source>That gives up only about {price}. Scratching {other_field} gives up about {points}.</source>
        <translation>Det kostar bara cirka {price}. Att stryka {other_field} kostar cirka {points}.</translation>
    </message>
    <message>
        <source>Another throw can add nothing.</source>
        <translation>Ett slag till kan inte ge mer.</translation>
    </message>
    <message>
        <source>Another throw does better only {chance} of the time.</source>
        <translation>Ett slag till hjälper bara {chance} av gångerna.</translation>
    </message>
    <message>
        <source>Another throw can gain little and lose much.</source>
        <translation>Med ett slag till har du lite att vinna och mycket att förlora.</translation>
    </message>
    <message>
        <source>One more throw scores more {chance} of the time, but saved it is worth more later.</source>
        <translation>Ett slag till ger fler poäng {chance} av gångerna, men det är bättre att spara det.</translation>
    </message>
    <message>
        <source>Going on scores more {chance} of the time, but saved throws are worth more later.</source>
        <translation>Fler slag ger fler poäng {chance} av gångerna, men det är bättre att spara dem.</translation>
    </message>
    <message>
        <source>These dice are a poor start, and your throws are worth more later.</source>
        <translation>Det här är en dålig start, så spara hellre dina slag.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, and would get only {points} now.</source>
        <translation>Rutan {field} är värd cirka {price} senare, men ger bara {points} nu.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, so don&apos;t scratch it.</source>
        <translation>Rutan {field} är värd cirka {price} senare, så stryk den inte.</translation>
    </message>
    <message>
        <source>Keep {field} open for a turn that goes wrong.</source>
        <translation>Spara {field} till en tur som går snett.</translation>
    </message>
    <message>
        <source>Only {points} in {field} would be too little for your bonus.</source>
        <translation>Bara {points} i rutan {field} är för lite för bonusen.</translation>
    </message>
    <message>
        <source>Keep {field} open: your bonus needs them.</source>
        <translation>Spara rutan {field}: du behöver den till bonusen.</translation>
    </message>
    <message>
        <source>You need {points} to win.</source>
        <translation>Du behöver {points} för att vinna.</translation>
    </message>
    <message>
        <source>Throw one {points} again.</source>
        <translation>Slå om en {points}:a.</translation>
    </message>
    <message>
        <source>That makes sure of the win.</source>
        <translation>Då är vinsten säker.</translation>
    </message>
    <message>
        <source>Your chance to win is {chance}.</source>
        <translation>Din vinstchans är {chance}.</translation>
    </message>
    <message>
        <source>To win, keep {field} open: your chance is then {chance}.</source>
        <translation>Spara rutan {field}: då är din vinstchans {chance}.</translation>
    </message>
    <message>
        <source>Otherwise it is {chance}.</source>
        <translation>Annars är det {chance}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, and would get only {points} now.</source>
        <extracomment>{field} is one of Ones to Sixes.</extracomment>
        <translation>{field} är värda cirka {price} senare, men ger bara {points} nu.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, so don&apos;t scratch them.</source>
        <translation>{field} är värda cirka {price} senare, så stryk dem inte.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>Each is a whole sentence. {field} is a field&apos;s name as the sheet has it, so word the sentence in a way that needs no other case. {dice} are faces, such as &quot;4 5 6&quot;.</extracomment>
        <translation>Det finns inget annat drag.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Ställ upp</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Hold dice, pick a field or choose a move to see what it costs.</source>
        <translation>Spara tärningar eller välj en ruta eller ett drag och se vad det kostar.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spela draget</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ditt drag</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Senaste draget</translation>
    </message>
    <message>
        <source>Where the turn ends</source>
        <translation>Var turen slutar</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Bättre</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Sämre</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Lika bra</translation>
    </message>
    <message>
        <source>{better} against {worse}</source>
        <translation>{better} mot {worse}</translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation>Letar efter ett exempel&#xa0;…</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation>Det misstaget händer nästan aldrig med de här reglerna.</translation>
    </message>
    <message>
        <source>An example.</source>
        <translation>Ett exempel.</translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation>Kostar {cost} poäng</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Inget försprång</translation>
    </message>
    <message>
        <source>Even the chances</source>
        <translation>Jämna ut chanserna</translation>
    </message>
    <message>
        <source>Going by everybody&apos;s latest games.</source>
        <translation>Utifrån allas senaste spel.</translation>
    </message>
    <message>
        <source>Played on another day…</source>
        <translation>Spelat en annan dag&#xa0;…</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Spelat den</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katt</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Björn</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Uggla</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Groda</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Räv</translation>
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
        <translation>Lejon</translation>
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
        <translation>Apa</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Kyckling</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Val</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Plommon</translation>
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
        <translation>Blågrön</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Röd</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brun</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Färg</translation>
    </message>
    <message>
        <source>Still to play, late and outside the streak</source>
        <translation>Kan spelas i efterhand, men räknas inte in i sviten</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Har inte spelat än</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Nästa: möt {name}</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Flest poäng</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Flest vinster</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Ingen serie</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Vad som avgör</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Längd</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Ett namn, om du vill</translation>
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
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Wins and losses against each. Pick one to play.</source>
        <translation>Vinster och förluster mot var och en. Välj en att spela mot.</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Mot datorn</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Vunna {wins}, oavgjorda {draws}, förlorade {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Inga serier än. Spela en revansch eller planera en serie på startsidan.</translation>
    </message>
    <message>
        <source>Earlier series</source>
        <translation>Tidigare serier</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Den här månaden</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>I år</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Period</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alla protokoll</translation>
    </message>
    <message>
        <source>Finish a game, and you will find yourself here.</source>
        <translation>Spela klart ett spel, så står du här.</translation>
    </message>
    <message>
        <source>Alone and against computers</source>
        <translation>Ensam och mot datorer</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Inga spel än</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} delar ledningen</translation>
    </message>
    <message>
        <source>{name} leads this month</source>
        <translation>{name} leder den här månaden</translation>
    </message>
    <message>
        <source>{name} leads this year</source>
        <translation>{name} leder i år</translation>
    </message>
    <message>
        <source>{name} leads overall</source>
        <translation>{name} leder totalt</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. A few games count for less than many.</source>
        <translation>Spel mellan personer, ordnade efter andelen besegrade motståndare. Några få spel väger mindre än många.</translation>
    </message>
    <message>
        <source>Games alone or against computers show until you have played another person.</source>
        <translation>Solospel och spel mot datorer visas tills du har spelat mot en annan person.</translation>
    </message>
    <message>
        <source>Last five</source>
        <translation>Senaste fem</translation>
    </message>
    <message>
        <source>Plays like</source>
        <translation>Spelar som</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Troféer</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vinst</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>oavgjort</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>förlust</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>ensam</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} av {count}</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Nästa mål</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>ett spel</translation>
    </message>
    <message>
        <source>{count} games, most points win</source>
        <translation>{count} spel, flest poäng vinner</translation>
    </message>
    <message>
        <source>{count} wins take the series</source>
        <translation>Först till {count} vinster</translation>
    </message>
    <message>
        <source>Rematches</source>
        <translation>Revanschspel</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Spel {number} av {count}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spel {number}</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Vidare till spel {number}</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} poäng</translation>
    </message>
    <message>
        <source>{names} are level</source>
        <translation>{names} ligger lika</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} leder med {number}</translation>
    </message>
    <message>
        <source>{name} leads {score}</source>
        <translation>{name} leder med {score}</translation>
    </message>
    <message>
        <source>The winner of this game takes the series</source>
        <translation>Den som vinner det här spelet vinner serien</translation>
    </message>
    <message>
        <source>One more win gives {name} the series</source>
        <translation>En vinst till, så vinner {name} serien</translation>
    </message>
    <message>
        <source>{name} needs {number} more than {leader} to win the series</source>
        <translation>{name} behöver {number} mer än {leader} för att vinna serien</translation>
    </message>
    <message>
        <source>{names} share the series!</source>
        <translation>{names} delar på seriesegern!</translation>
    </message>
    <message>
        <source>{name} wins the series!</source>
        <translation>{name} vinner serien!</translation>
    </message>
    <message>
        <source>The last game went to {names}.</source>
        <translation>Det sista spelet gick till {names}.</translation>
    </message>
    <message>
        <source>Day {number} of {count} is done</source>
        <translation>Dag {number} av {count} är avklarad</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Ny trofé</translation>
    </message>
    <message>
        <source>New trophies</source>
        <translation>Nya troféer</translation>
    </message>
    <message>
        <source>Beat “{level}”</source>
        <translation>Slå ”{level}”</translation>
    </message>
    <message>
        <source>End a game with more points than this computer</source>
        <translation>Få fler poäng än den här datorn i ett spel</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Första vinsten</translation>
    </message>
    <message>
        <source>Win a game against somebody</source>
        <translation>Vinn ett spel mot någon</translation>
    </message>
    <message>
        <source>Both straights</source>
        <translation>Båda stegarna</translation>
    </message>
    <message>
        <source>Get the small and the large straight in one game</source>
        <translation>Få både liten och stor stege i samma spel</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Första bonusen</translation>
    </message>
    <message>
        <source>Earn the bonus in the upper section</source>
        <translation>Få bonusen i övre delen</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Första Yatzyn</translation>
    </message>
    <message>
        <source>Get all dice alike, and enter them as a Yatzy</source>
        <translation>Få alla tärningar lika och skriv in dem som Yatzy</translation>
    </message>
    <message>
        <source>Heap of sixes</source>
        <translation>Massor av sexor</translation>
    </message>
    <message>
        <source>Enter four or more sixes in the upper section</source>
        <translation>Skriv in minst fyra sexor i övre delen</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Serieseger</translation>
    </message>
    <message>
        <source>Plan a series of games, and win it</source>
        <translation>Planera en serie och vinn den</translation>
    </message>
    <message>
        <source>In one throw</source>
        <translation>På ett slag</translation>
    </message>
    <message>
        <source>Enter a large straight after the first throw</source>
        <translation>Skriv in en stor stege efter första slaget</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>Inget struket</translation>
    </message>
    <message>
        <source>Finish a game without scratching a field</source>
        <translation>Spela klart ett spel utan att stryka en ruta</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Upphämtning</translation>
    </message>
    <message>
        <source>Win after being far behind in the second half</source>
        <translation>Vinn efter att ha legat långt efter i andra halvan</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Med en hårsmån</translation>
    </message>
    <message>
        <source>Win by three points or fewer</source>
        <translation>Vinn med högst tre poäng</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Mitt i prick</translation>
    </message>
    <message>
        <source>Earn the bonus without a point to spare</source>
        <translation>Få bonusen utan en poäng för mycket</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>En hel vecka</translation>
    </message>
    <message>
        <source>Play the game of the day seven days in a row</source>
        <translation>Spela dagens spel sju dagar i rad</translation>
    </message>
    <message>
        <source>Double Yatzy</source>
        <translation>Dubbel Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike twice in one game</source>
        <translation>Få alla tärningar lika två gånger i samma spel</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>På toppen</translation>
    </message>
    <message>
        <source>Score {number} points in one game</source>
        <translation>Få {number} poäng i ett spel</translation>
    </message>
    <message>
        <source>All moves, the best first</source>
        <translation>Alla drag, det bästa först</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analysbräde</translation>
    </message>
    <message>
        <source>Print / PDF…</source>
        <translation>Skriv ut / PDF&#xa0;…</translation>
    </message>
    <message>
        <source>Pocket card</source>
        <translation>Lathund</translation>
    </message>
    <message>
        <source>One page to keep beside you when you play with real dice.</source>
        <translation>En sida att ha till hands när du spelar med riktiga tärningar.</translation>
    </message>
    <message>
        <source>Making the card for this sheet…</source>
        <translation>Gör lathunden för det här protokollet&#xa0;…</translation>
    </message>
    <message>
        <source>The card is ready.</source>
        <translation>Lathunden är klar.</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Vad du vill öva på</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Lite av varje</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Lägg till en ruta</translation>
    </message>
    <message>
        <source>A field of our own</source>
        <translation>En egen ruta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>{name}, column {number} (×{multiplier})</source>
        <translation>{name}, kolumn {number} (×{multiplier})</translation>
    </message>
    <message>
        <source>{name}: click to see all columns.</source>
        <translation>{name}: klicka för att se alla kolumner.</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Det kan inte stämma</translation>
    </message>
    <message>
        <source>Which dice?</source>
        <translation>Vilka tärningar?</translation>
    </message>
    <message>
        <source>Looking at every move…</source>
        <translation>Går igenom alla drag&#xa0;…</translation>
    </message>
    <message>
        <source>Go back to try another move.</source>
        <translation>Gå tillbaka för att prova ett annat drag.</translation>
    </message>
    <message>
        <source>Tick the filled fields on the sheet, and type the dice.</source>
        <translation>Bocka för de ifyllda rutorna i protokollet och skriv in tärningarna.</translation>
    </message>
    <message>
        <source>Throw the dice, or type them under “Set up”.</source>
        <translation>Slå tärningarna eller skriv in dem under ”Ställ upp”.</translation>
    </message>
    <message>
        <source>best</source>
        <comment>a move</comment>
        <translation>bäst</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Vinstchans</translation>
    </message>
    <message>
        <source>Cost in points</source>
        <translation>Förlust i poäng</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Det är det bästa draget.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>Det är ungefär lika bra som det bästa draget.</translation>
    </message>
    <message>
        <source>The ticked upper fields make at most {below}, not {given}.</source>
        <translation>De förbockade övre rutorna ger högst {below}, inte {given}.</translation>
    </message>
    <message>
        <source>The ticked upper fields cannot make {given}. The nearest are {below} and {above}.</source>
        <translation>De förbockade övre rutorna kan inte ge {given}. Närmast är {below} och {above}.</translation>
    </message>
    <message>
        <source>A total of {given} is too high. This sheet makes at most {below}.</source>
        <translation>{given} totalt är för högt. Protokollet ger högst {below}.</translation>
    </message>
    <message>
        <source>A total of {given} is too low. This sheet makes at least {above}.</source>
        <translation>{given} totalt är för lågt. Protokollet ger minst {above}.</translation>
    </message>
    <message>
        <source>This sheet cannot make a total of {given}. The nearest are {below} and {above}.</source>
        <translation>Protokollet kan inte ge {given} totalt. Närmast är {below} och {above}.</translation>
    </message>
    <message>
        <source>Under these rules the fields are filled from top to bottom.</source>
        <translation>Med de här reglerna fylls rutorna i uppifrån och ner.</translation>
    </message>
    <message>
        <source>The saved throws can be at most {below} by now, not {given}.</source>
        <translation>Antalet sparade slag kan vara högst {below} nu, inte {given}.</translation>
    </message>
    <message>
        <source>This turn can last until throw {below}, not until throw {given}.</source>
        <translation>Den här turen kan pågå till slag {below}, inte till slag {given}.</translation>
    </message>
    <message>
        <source>Every field is ticked. Leave at least one open.</source>
        <translation>Alla rutor är förbockade. Lämna minst en ledig.</translation>
    </message>
    <message>
        <source>At this turn the number of filled fields must be {own} or {more}, but it is {given}.</source>
        <translation>I den här turen måste antalet ifyllda rutor vara {own} eller {more}, men det är {given}.</translation>
    </message>
    <message>
        <source>That cannot be told on this sheet</source>
        <translation>Det går inte att säga för det här protokollet</translation>
    </message>
    <message>
        <source>With several columns the advice is only an estimate.</source>
        <translation>Med flera kolumner är råden bara en uppskattning.</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>För tidigt att säga</translation>
    </message>
    <message>
        <source>Play a game under your name, and this page will follow how you get on.</source>
        <translation>Spela ett spel under ditt namn, så följer den här sidan hur det går.</translation>
    </message>
    <message>
        <source>Finish a game on this sheet without help, and you will see whom you play like.</source>
        <translation>Spela klart ett spel med det här protokollet utan hjälp, så ser du vem du spelar som.</translation>
    </message>
    <message numerus="yes">
        <source>A trend takes %n more game(s).</source>
        <translation>
            <numerusform>Det behövs %n spel till för att se en trend.</numerusform>
            <numerusform>Det behövs %n spel till för att se en trend.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you are getting better</source>
        <translation>Ja, du blir bättre</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} less a game than before.</source>
        <translation>I dina senaste {count} spel tappade du {points} mindre per spel än förut.</translation>
    </message>
    <message>
        <source>Not lately</source>
        <translation>Inte på sistone</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} more a game than before.</source>
        <translation>I dina senaste {count} spel tappade du {points} mer per spel än förut.</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Ingen tydlig förändring</translation>
    </message>
    <message>
        <source>Your last {count} games differ from those before no more than games do anyway.</source>
        <translation>Dina senaste {count} spel skiljer sig inte mer från de tidigare än spel brukar göra.</translation>
    </message>
    <message numerus="yes">
        <source>What your choices cost against perfect play in your last %n game(s).</source>
        <translation>
            <numerusform>Vad dina val kostade mot perfekt spel i %n spel.</numerusform>
            <numerusform>Vad dina val kostade mot perfekt spel i dina senaste %n spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with a hint, the helper or the coach don&apos;t count.</source>
        <translation>Spel med tips, hjälpare eller tränare räknas inte.</translation>
    </message>
    <message numerus="yes">
        <source>Costs you about %n point(s) a game.</source>
        <translation>
            <numerusform>Kostar dig cirka %n poäng per spel.</numerusform>
            <numerusform>Kostar dig cirka %n poäng per spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move, one position at a time.</source>
        <translation>Hitta det bästa draget, ett läge i taget.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n misstag att prova igen</numerusform>
            <numerusform>%n misstag att prova igen</numerusform>
        </translation>
    </message>
    <message>
        <source>Our sheet {number}</source>
        <translation>Vårt protokoll {number}</translation>
    </message>
    <message>
        <source>Our field</source>
        <translation>Vår ruta</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no bonus</comment>
        <translation>ingen</translation>
    </message>
    <message>
        <source>Taking back</source>
        <translation>Ångra</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s).</source>
        <translation>
            <numerusform>%n runda.</numerusform>
            <numerusform>%n rundor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Working out perfect play can take about %n second(s). You can play meanwhile.</source>
        <translation>
            <numerusform>Det kan ta cirka %n sekund att räkna ut perfekt spel. Du kan spela under tiden.</numerusform>
            <numerusform>Det kan ta cirka %n sekunder att räkna ut perfekt spel. Du kan spela under tiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect mean is known for several columns. One alone averages {mean} points.</source>
        <translation>Det perfekta snittet är inte känt för flera kolumner. En ensam ger {mean} poäng i snitt.</translation>
    </message>
    <message>
        <source>Perfect play averages an estimated {mean} points.</source>
        <translation>Perfekt spel ger uppskattningsvis {mean} poäng i snitt.</translation>
    </message>
    <message>
        <source>Perfect play averages about {mean} points.</source>
        <translation>Perfekt spel ger cirka {mean} poäng i snitt.</translation>
    </message>
    <message>
        <source>Perfect play averages {mean} points.</source>
        <translation>Perfekt spel ger {mean} poäng i snitt.</translation>
    </message>
    <message>
        <source>Saved throws are now off: they go only with one column of Maxi Yatzy&apos;s fields.</source>
        <translation>Sparade slag är nu avstängda: de kräver en enda kolumn med rutorna i Maxi Yatzy.</translation>
    </message>
    <message>
        <source>Further Yatzys are now off: they need five dice, a Yatzy field and one column.</source>
        <translation>Extra Yatzy är nu avstängt: det kräver fem tärningar, en Yatzy-ruta och en enda kolumn.</translation>
    </message>
    <message>
        <source>The forced order is now off: it needs one column.</source>
        <translation>Fast ordning är nu avstängd: den kräver en enda kolumn.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <translation>Borttaget: {name}.</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Borttaget: {name}.</translation>
    </message>
    <message>
        <source>These are the written rules again.</source>
        <translation>Nu gäller grundreglerna igen.</translation>
    </message>
    <message>
        <source>This is now a sheet of your own.</source>
        <translation>Det här är nu ett eget protokoll.</translation>
    </message>
</context>
</TS>
