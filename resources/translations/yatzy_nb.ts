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
        <source>A dice game for one to six players. No network, no accounts, no telemetry.</source>
        <translation>Et terningspill for én til seks spillere. Uten nettverk, kontoer eller telemetri.</translation>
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
        <translation>Før {points} på {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>Stryk {field}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>Behold {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Kast alle terningene igjen</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Spilt: {move}.</translation>
    </message>
    <message>
        <source>That leaves the best prospects: {total} points at the end, on average.</source>
        <translation>Det gir de beste utsiktene: i snitt {total} poeng til slutt.</translation>
    </message>
    <message>
        <source>Chance of the bonus: {after}, against {otherwise} with the next best move.</source>
        <translation>Sjanse for bonus: {after}, mot {otherwise} med det nest beste trekket.</translation>
    </message>
    <message>
        <source>{field}, {count} or more: {chance} chance.</source>
        <translation>{field}, minst {count}: {chance} sjanse.</translation>
    </message>
    <message>
        <source>{field} with {points} points or more: {chance} chance.</source>
        <translation>{field} med minst {points} poeng: {chance} sjanse.</translation>
    </message>
    <message>
        <source>{field}: {chance} chance.</source>
        <translation>{field}: {chance} sjanse.</translation>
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
        <source>No move was better.</source>
        <translation>Ingen trekk var bedre.</translation>
    </message>
    <message>
        <source>That cost {cost} points. Better: {move}.</source>
        <translation>Det kostet {cost} poeng. Bedre: {move}.</translation>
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
        <source>The file was not written</source>
        <translation>Filen ble ikke lagret</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzyspill</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Filen kan ikke åpnes</translation>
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
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Filen er over 1&#xa0;MB, og det er for stort for et spill.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Filen er ikke tekst i UTF-8 eller UTF-16.</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Filen er avkuttet.</translation>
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
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plass</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Sum øvre</translation>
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
        <source>Scores over time</source>
        <translation>Resultater over tid</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Resultatenes fordeling</translation>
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
        <source>Mean per field</source>
        <translation>Snitt per felt</translation>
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
        <source>Points given away</source>
        <translation>Poeng gitt bort</translation>
    </message>
    <message>
        <source>No game has been reviewed yet.</source>
        <translation>Ingen spill er analysert ennå.</translation>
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
        <translation>Beste</translation>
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
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poeng</translation>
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
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>For tidlig å si. Det trengs minst {needed} terninger.</translation>
    </message>
    <message>
        <source>Yes. Fair dice come out at least this uneven {often} of the time.</source>
        <translation>Ja. Rettferdige terninger faller minst like ujevnt i {often} av tilfellene.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Sannsynligvis. Det er uvanlig, men rettferdige terninger faller så ujevnt i {often} av tilfellene.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>Det er merkelig: Rettferdige terninger faller så ujevnt sjeldnere enn én av tusen ganger.</translation>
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
        <source>History</source>
        <translation>Historikk</translation>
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
        <source>It leaves the history and the statistics for good.</source>
        <translation>Det forsvinner for godt fra historikken og statistikken.</translation>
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
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyserer spillene&#xa0;…</translation>
    </message>
    <message>
        <source>What each game&apos;s choices cost against perfect play, however the dice fell.</source>
        <translation>Hva valgene i hvert spill kostet sammenlignet med perfekt spill, uansett hvordan terningene falt.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Spilleregler</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Kast {dice} terninger og samle kombinasjonene på yatzyblokken. Hver av de {rounds} rundene fyller ett felt. Når alle er fylt, vinner høyeste sum; lik sum gir uavgjort.</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}. Beside your upper sum, ▲ and ▼ tell how far you are ahead of or behind the pace for it.</source>
        <translation>Så snart disse seks feltene til sammen når {threshold}, får du {bonus} i bonus. Ved den øvre summen viser ▲ og ▼ hvor mye du ligger foran eller bak.</translation>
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
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har opptil tre kast. I det første triller alle terningene. Deretter beholder du dem du liker, og kaster resten. En beholdt terning kan slippes igjen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Etter hvert kast kan du føre terningene i et ledig felt, og etter det tredje må du. Det som er ført, står fast.</translation>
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
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>Ved dette bordet fylles feltene ovenfra og ned.</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>En Yatzy når Yatzy-feltet allerede er fylt, gir {points} ekstra, med mindre feltet er strøket. Blokken viser det med en ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>Uansett er den joker. Den må i det øvre feltet for sitt tall hvis det er ledig. Ellers går den i et ledig nedre felt, der hus og straighter gir full verdi. Er ingen ledige, stryker den et øvre felt.</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer.</source>
        <translation>Skriv spillernes navn på startsiden og trykk på pilen. La et felt stå tomt for å spille alene, eller gi plassen til datamaskinen.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Til venstre ligger terningene. Der ser du hvem sin tur det er, kastet og runden. Klikk på en terning eller boksen ved siden av for å beholde den: Boksen får en hake, og terningen tones ned.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Til høyre ligger yatzyblokken. Etter et kast viser hvert ledig felt i en ramme hva det ville gitt; et klikk fører det inn. Linjen under sier hva du kan gjøre nå.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it under House rules before the game. A hint shows the best move, but keeps the game out of the high scores.</source>
        <translation>Vil du kunne angre en føring, tillat det under Husregler før spillet. Et tips viser det beste trekket, men holder spillet utenfor topplisten.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Hvert trekk lagres med en gang. Lukk vinduet når du vil, og fortsett senere.</translation>
    </message>
    <message>
        <source>With real dice, choose Score pad on the start page. Type the dice, or click a field and pick its points. There, any entry can be corrected with a click.</source>
        <translation>Med ekte terninger velger du Poengblokk på startsiden. Tast terningene, eller klikk på et felt og velg poengene. Der kan alt rettes med et klikk.</translation>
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
        <translation>Før poengene</translation>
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
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Spillene blir ikke lagret. {reason} Du kan spille videre.</translation>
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
    <message>
        <source>Save as a file…</source>
        <translation>Lagre som fil&#xa0;…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Lukk likevel</translation>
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
        <source>&amp;Unfinished games</source>
        <translation>&amp;Påbegynte spill</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historikk</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistikk</translation>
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
        <source>Show &amp;win chances</source>
        <translation>Vis &amp;vinnersjanser</translation>
    </message>
    <message>
        <source>In the application &amp;menu</source>
        <translation>I program&amp;menyen</translation>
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
        <source>The file was saved.</source>
        <translation>Filen er lagret.</translation>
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
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Lukk treneren</translation>
    </message>
    <message>
        <source>Next best, and the points it costs:</source>
        <translation>De nest beste trekkene og hva de koster i poeng:</translation>
    </message>
    <message>
        <source>This game now stays out of the high scores.</source>
        <translation>Dette spillet kommer nå ikke på topplisten.</translation>
    </message>
    <message>
        <source>After a throw, press {key} for a hint.</source>
        <translation>Trykk {key} etter et kast for å få et tips.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Show the best move ({key}). The game then stays out of the high scores.</source>
        <translation>Vis det beste trekket ({key}). Spillet kommer da ikke på topplisten.</translation>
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
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Stryke {field} for 0 poeng? Klikk igjen eller trykk Enter for å bekrefte.</translation>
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
        <source>{name}: type your dice, or click a field to write points.</source>
        <translation>{name}: Tast terningene, eller klikk på et felt for å føre poeng.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, kast terningene.</translation>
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
        <source>Click the dice you want to hold and throw again, or pick a field.</source>
        <translation>Klikk på terningene du vil beholde, og kast igjen – eller velg et felt.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>En Yatzy til gir {points} ekstra og er joker i feltene som vises.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy er strøket, så ingen ekstra poeng, men den er joker i feltene som vises.</translation>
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
        <source>Holding {dice}.</source>
        <translation>Beholder {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Beholder ingen.</translation>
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
        <source>After throw {number}</source>
        <translation>Etter kast {number}</translation>
    </message>
    <message>
        <source>Which throw</source>
        <translation>Hvilket kast</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Fjern terningene</translation>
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
        <source>Rematch</source>
        <translation>Omkamp</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Flaks eller ferdighet?</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Ny rekord for {names}!</translation>
    </message>
    <message>
        <source>{name} is number {place} in the high scores.</source>
        <translation>{name} er nummer {place} på topplisten.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Klar til å kaste</translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Kast {number} av {count}</translation>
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
        <source>Paper size</source>
        <translation>Papirstørrelse</translation>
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
        <source>PDF files</source>
        <translation>PDF-filer</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Trekk for trekk</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Ser på hvert kast&#xa0;…</translation>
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
        <source>Where each score was heading</source>
        <translation>Hvor resultatene var på vei</translation>
    </message>
    <message>
        <source>The costliest moves</source>
        <translation>De dyreste trekkene</translation>
    </message>
    <message>
        <source>No move gave points away.</source>
        <translation>Ingen trekk ga bort poeng.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>First throw</source>
        <translation>Første kast</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Slutt</translation>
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
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} fikk {total} og spilte perfekt.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {points}.</source>
        <translation>{name} fikk {total} og ga bort {points}.</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Uavgjort, og ingen spilte bedre.</translation>
    </message>
    <message>
        <source>A draw, but {best} played {points} better.</source>
        <translation>Uavgjort, men {best} spilte {points} bedre.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and the dice decided it.</source>
        <translation>{winner} vant med {margin}, og terningene avgjorde.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and also played {points} better.</source>
        <translation>{winner} vant med {margin} og spilte også {points} bedre.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, but {best} played {points} better.</source>
        <translation>{winner} vant med {margin}, men {best} spilte {points} bedre.</translation>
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
        <source>The top line does not count points given up for a better chance of winning.</source>
        <translation>Overskriften regner ikke med poeng som ble ofret for en bedre vinnersjanse.</translation>
    </message>
    <message>
        <source>▲ and ▼ show how far you are ahead of or behind the pace for the bonus.</source>
        <translation>▲ og ▼ viser hvor mye du ligger foran eller bak for bonusen.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Sum nedre</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>{count} igjen</translation>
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
        <source>scratched</source>
        <translation>strøket</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>en ekstra Yatzy</translation>
    </message>
    <message>
        <source>{count} ahead of the pace for the bonus</source>
        <translation>{count} foran for bonusen</translation>
    </message>
    <message>
        <source>{count} behind the pace for the bonus</source>
        <translation>{count} bak for bonusen</translation>
    </message>
    <message>
        <source>on pace for the bonus</source>
        <translation>i rute for bonusen</translation>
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
        <source>Bonus points</source>
        <translation>Bonuspoeng</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus fra</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Tillat å angre</translation>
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
        <source>An entry can be undone until the next throw.</source>
        <translation>En føring kan angres fram til neste kast.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Tilbake til grunnreglene</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Bruk reglene</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alle&#xa0;…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Husregler&#xa0;…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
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
        <source>Person</source>
        <translation>Menneske</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Hvem som er spiller {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Navn eller tomt</translation>
    </message>
    <message>
        <source>+ Another player</source>
        <translation>+ En spiller til</translation>
    </message>
    <message>
        <source>+ Computer</source>
        <translation>+ Datamaskin</translation>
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
        <source>Try again</source>
        <translation>Prøv igjen</translation>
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
        <source>Two triples</source>
        <translation>To ganger tre like</translation>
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
        <source>Every die that shows a {face}</source>
        <translation>Hver terning som viser {face}</translation>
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
        <source>pips</source>
        <translation>øyne</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alle øyne</translation>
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
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} ved {threshold}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lett</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middels</translation>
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
        <source>with help</source>
        <translation>med hjelp</translation>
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
        <source>A name can have at most {count} characters.</source>
        <translation>Et navn kan ha høyst {count} tegn.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>To spillere har samme navn. Endre det ene.</translation>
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
</context>
</TS>
