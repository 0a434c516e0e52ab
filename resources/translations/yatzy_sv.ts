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
        <source>A dice game for one to six players. No network, no accounts, no telemetry.</source>
        <translation>Ett tärningsspel för en till sex spelare. Inget nätverk, inga konton, ingen telemetri.</translation>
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
        <translation>Spara {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Slå om alla tärningar</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Spelat: {move}.</translation>
    </message>
    <message>
        <source>That leaves the best prospects: {total} points at the end, on average.</source>
        <translation>Det ger bäst utsikter: i snitt {total} poäng till slut.</translation>
    </message>
    <message>
        <source>Chance of the bonus: {after}, against {otherwise} with the next best move.</source>
        <translation>Chans till bonus: {after}, mot {otherwise} med det näst bästa draget.</translation>
    </message>
    <message>
        <source>{field}, {count} or more: {chance} chance.</source>
        <translation>{field}, minst {count}: {chance} chans.</translation>
    </message>
    <message>
        <source>{field} with {points} points or more: {chance} chance.</source>
        <translation>{field} med minst {points} poäng: {chance} chans.</translation>
    </message>
    <message>
        <source>{field}: {chance} chance.</source>
        <translation>{field}: {chance} chans.</translation>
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
        <source>No move was better.</source>
        <translation>Inget drag var bättre.</translation>
    </message>
    <message>
        <source>That cost {cost} points. Better: {move}.</source>
        <translation>Det kostade {cost} poäng. Bättre: {move}.</translation>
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
        <source>The file was not written</source>
        <translation>Filen sparades inte</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzyspel</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Filen kan inte öppnas</translation>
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
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Filen är över 1&#xa0;MB, vilket är för stort för ett spel.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Filen är inte text i UTF-8 eller UTF-16.</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Filen är avklippt.</translation>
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
        <source>Computer</source>
        <translation>Dator</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plats</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Summa övre</translation>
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
        <source>Scores over time</source>
        <translation>Resultat över tid</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Resultatens fördelning</translation>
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
        <source>Mean per field</source>
        <translation>Snitt per ruta</translation>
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
        <source>Points given away</source>
        <translation>Bortskänkta poäng</translation>
    </message>
    <message>
        <source>No game has been reviewed yet.</source>
        <translation>Inget spel har analyserats än.</translation>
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
        <translation>Bästa</translation>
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
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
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
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>För tidigt att säga. Det behövs minst {needed} tärningar.</translation>
    </message>
    <message>
        <source>Yes. Fair dice come out at least this uneven {often} of the time.</source>
        <translation>Ja. Rättvisa tärningar faller minst lika ojämnt i {often} av fallen.</translation>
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
        <source>History</source>
        <translation>Historik</translation>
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
        <source>It leaves the history and the statistics for good.</source>
        <translation>Det försvinner för gott ur historiken och statistiken.</translation>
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
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyserar spelen&#xa0;…</translation>
    </message>
    <message>
        <source>What each game&apos;s choices cost against perfect play, however the dice fell.</source>
        <translation>Vad valen i varje spel kostade jämfört med perfekt spel, hur tärningarna än föll.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Spelregler</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Slå {dice} tärningar och samla kombinationerna i protokollet. Var och en av de {rounds} rundorna fyller en ruta. När alla är fyllda vinner högsta summan; lika summor ger oavgjort.</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}. Beside your upper sum, ▲ and ▼ tell how far you are ahead of or behind the pace for it.</source>
        <translation>Så snart de här sex rutorna tillsammans når {threshold} får du {bonus} i bonus. Vid din övre summa visar ▲ och ▼ hur mycket du ligger före eller efter.</translation>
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
        <source>Keys</source>
        <translation>Tangenter</translation>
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
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>En ruta som tärningarna inte passar i får 0: den är struken. Om slagen är slut och inget passar måste du stryka en ruta.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Du får också stryka frivilligt. Det kräver ett klick till, så att ett felklick inte kostar något.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Stryk bara i nöd</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>En 0:a är bara tillåten när ingen ruta skulle ge poäng.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Fast ordning</translation>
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
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer.</source>
        <translation>Skriv spelarnas namn på startsidan och tryck på pilen. Lämna ett fält tomt för att spela ensam, eller ge platsen till datorn.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Till vänster ligger tärningarna. Där syns vems tur det är, slaget och rundan. Klicka på en tärning eller dess kryssruta för att spara den: rutan bockas för och tärningen tonas ner.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Till höger ligger protokollet. Efter ett slag visar varje ledig ruta i en ram vad den skulle ge; ett klick skriver in det. Raden under säger vad du kan göra nu.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it under House rules before the game. A hint shows the best move, but keeps the game out of the high scores.</source>
        <translation>Vill du kunna ångra en notering, tillåt det under Husregler före spelet. Ett tips visar det bästa draget, men håller spelet utanför topplistan.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Varje drag sparas direkt. Stäng fönstret när du vill och fortsätt senare.</translation>
    </message>
    <message>
        <source>With real dice, choose Score pad on the start page. Type the dice, or click a field and pick its points. There, any entry can be corrected with a click.</source>
        <translation>Med riktiga tärningar väljer du Poängblock på startsidan. Skriv tärningarna, eller klicka på en ruta och välj dess poäng. Där kan allt rättas med ett klick.</translation>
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
        <source>Hint</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Spelen sparas inte. {reason} Du kan spela vidare.</translation>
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
    <message>
        <source>Save as a file…</source>
        <translation>Spara som fil&#xa0;…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Stäng ändå</translation>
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
        <source>&amp;Unfinished games</source>
        <translation>&amp;Påbörjade spel</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historik</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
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
        <source>Show &amp;win chances</source>
        <translation>Visa &amp;vinstchanser</translation>
    </message>
    <message>
        <source>In the application &amp;menu</source>
        <translation>I program&amp;menyn</translation>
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
        <source>The file was saved.</source>
        <translation>Filen har sparats.</translation>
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
        <source>Coach</source>
        <translation>Tränare</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Stäng tränaren</translation>
    </message>
    <message>
        <source>Next best, and the points it costs:</source>
        <translation>De näst bästa dragen och vad de kostar i poäng:</translation>
    </message>
    <message>
        <source>This game now stays out of the high scores.</source>
        <translation>Det här spelet kommer nu inte med på topplistan.</translation>
    </message>
    <message>
        <source>After a throw, press {key} for a hint.</source>
        <translation>Tryck på {key} efter ett slag för att få ett tips.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Show the best move ({key}). The game then stays out of the high scores.</source>
        <translation>Visa det bästa draget ({key}). Spelet kommer då inte med på topplistan.</translation>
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
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Stryka {field} för 0 poäng? Klicka igen eller tryck på Retur för att bekräfta.</translation>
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
        <source>{name}: type your dice, or click a field to write points.</source>
        <translation>{name}: skriv dina tärningar eller klicka på en ruta för att skriva poäng.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, slå tärningarna.</translation>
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
        <source>Click the dice you want to hold and throw again, or pick a field.</source>
        <translation>Klicka på tärningarna du vill spara och slå igen – eller välj en ruta.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>En Yatzy till ger {points} extra och är joker i de visade rutorna.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy är struken, så inga extra poäng, men den är joker i de visade rutorna.</translation>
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
        <source>Holding {dice}.</source>
        <translation>Sparar {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Sparar inga.</translation>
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
        <source>After throw {number}</source>
        <translation>Efter slag {number}</translation>
    </message>
    <message>
        <source>Which throw</source>
        <translation>Vilket slag</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Rensa tärningarna</translation>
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
        <source>Rematch</source>
        <translation>Revansch</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Tur eller skicklighet?</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Nytt rekord för {names}!</translation>
    </message>
    <message>
        <source>{name} is number {place} in the high scores.</source>
        <translation>{name} är nummer {place} på topplistan.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spelet är slut</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Redo att slå</translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Slag {number} av {count}</translation>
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
        <source>Paper size</source>
        <translation>Pappersstorlek</translation>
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
        <source>PDF files</source>
        <translation>PDF-filer</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Drag för drag</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Går igenom varje slag&#xa0;…</translation>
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
        <source>Where each score was heading</source>
        <translation>Vart resultaten var på väg</translation>
    </message>
    <message>
        <source>The costliest moves</source>
        <translation>De dyraste dragen</translation>
    </message>
    <message>
        <source>No move gave points away.</source>
        <translation>Inget drag skänkte bort poäng.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Visa</translation>
    </message>
    <message>
        <source>First throw</source>
        <translation>Första slaget</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Slut</translation>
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
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} fick {total} och spelade perfekt.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {points}.</source>
        <translation>{name} fick {total} och skänkte bort {points}.</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Oavgjort, och ingen spelade bättre.</translation>
    </message>
    <message>
        <source>A draw, but {best} played {points} better.</source>
        <translation>Oavgjort, men {best} spelade {points} bättre.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and the dice decided it.</source>
        <translation>{winner} vann med {margin}, och tärningarna avgjorde.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and also played {points} better.</source>
        <translation>{winner} vann med {margin} och spelade dessutom {points} bättre.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, but {best} played {points} better.</source>
        <translation>{winner} vann med {margin}, men {best} spelade {points} bättre.</translation>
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
        <source>The top line does not count points given up for a better chance of winning.</source>
        <translation>Rubriken räknar inte poäng som offrades för en bättre vinstchans.</translation>
    </message>
    <message>
        <source>▲ and ▼ show how far you are ahead of or behind the pace for the bonus.</source>
        <translation>▲ och ▼ visar hur mycket du ligger före eller efter för bonusen.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Summa nedre</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>{count} kvar</translation>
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
        <source>scratched</source>
        <translation>struken</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>en extra Yatzy</translation>
    </message>
    <message>
        <source>{count} ahead of the pace for the bonus</source>
        <translation>{count} före för bonusen</translation>
    </message>
    <message>
        <source>{count} behind the pace for the bonus</source>
        <translation>{count} efter för bonusen</translation>
    </message>
    <message>
        <source>on pace for the bonus</source>
        <translation>i fas för bonusen</translation>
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
        <source>Bonus points</source>
        <translation>Bonuspoäng</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus från</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Tillåt att ångra</translation>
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
        <source>An entry can be undone until the next throw.</source>
        <translation>En notering kan ångras fram till nästa slag.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Tillbaka till grundreglerna</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Använd reglerna</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alla&#xa0;…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Husregler&#xa0;…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spel</translation>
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
        <source>Person</source>
        <translation>Människa</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Vem som är spelare {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Namn eller tomt</translation>
    </message>
    <message>
        <source>+ Another player</source>
        <translation>+ En spelare till</translation>
    </message>
    <message>
        <source>+ Computer</source>
        <translation>+ Dator</translation>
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
        <source>Try again</source>
        <translation>Försök igen</translation>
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
        <source>Two triples</source>
        <translation>Två tretal</translation>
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
        <source>Every die that shows a {face}</source>
        <translation>Varje tärning som visar {face}</translation>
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
        <source>pips</source>
        <translation>prickar</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alla prickar</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>de tärningarnas prickar</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>summan av alla tärningar</translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} vid {threshold}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lätt</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medel</translation>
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
        <source>with help</source>
        <translation>med hjälp</translation>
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
        <source>A name can have at most {count} characters.</source>
        <translation>Ett namn får ha högst {count} tecken.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Två spelare har samma namn. Ändra det ena.</translation>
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
</context>
</TS>
