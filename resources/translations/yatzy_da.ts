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
        <source>A dice game for one to six players. No network, no accounts, no telemetry.</source>
        <translation>Et terningespil for en til seks spillere. Intet netværk, ingen konti, ingen telemetri.</translation>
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
        <translation>Behold {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Kast alle terninger igen</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Spillet blev: {move}.</translation>
    </message>
    <message>
        <source>That leaves the best prospects: {total} points at the end, on average.</source>
        <translation>Det giver de bedste udsigter: i snit {total} point til sidst.</translation>
    </message>
    <message>
        <source>Chance of the bonus: {after}, against {otherwise} with the next best move.</source>
        <translation>Chance for bonus: {after}, mod {otherwise} med det næstbedste træk.</translation>
    </message>
    <message>
        <source>{field}, {count} or more: {chance} chance.</source>
        <translation>{field}, mindst {count}: {chance} chance.</translation>
    </message>
    <message>
        <source>{field} with {points} points or more: {chance} chance.</source>
        <translation>{field} med mindst {points} point: {chance} chance.</translation>
    </message>
    <message>
        <source>{field}: {chance} chance.</source>
        <translation>{field}: {chance} chance.</translation>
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
        <source>No move was better.</source>
        <translation>Intet træk var bedre.</translation>
    </message>
    <message>
        <source>That cost {cost} points. Better: {move}.</source>
        <translation>Det kostede {cost} point. Bedre: {move}.</translation>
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
        <source>The file was not written</source>
        <translation>Filen blev ikke gemt</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzyspil</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Filen kan ikke åbnes</translation>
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
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Filen er over 1&#xa0;MB, og det er for stort til et spil.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Filen er ikke tekst i UTF-8 eller UTF-16.</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Filen er afkortet.</translation>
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
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placering</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>I alt</translation>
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
        <source>Scores over time</source>
        <translation>Resultater over tid</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Resultaternes fordeling</translation>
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
        <source>Mean per field</source>
        <translation>Snit pr. felt</translation>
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
        <source>Points given away</source>
        <translation>Point givet væk</translation>
    </message>
    <message>
        <source>No game has been reviewed yet.</source>
        <translation>Intet spil er analyseret endnu.</translation>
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
        <translation>Bedste</translation>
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
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Point</translation>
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
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>Det er for tidligt at sige. Der skal mindst {needed} terninger til.</translation>
    </message>
    <message>
        <source>Yes. Fair dice come out at least this uneven {often} of the time.</source>
        <translation>Ja. Ærlige terninger falder mindst lige så ujævnt i {often} af tilfældene.</translation>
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
        <source>History</source>
        <translation>Historik</translation>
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
        <source>It leaves the history and the statistics for good.</source>
        <translation>Det forsvinder for altid fra historikken og statistikken.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Slet dette spil?</translation>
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
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyserer spillene&#xa0;…</translation>
    </message>
    <message>
        <source>What each game&apos;s choices cost against perfect play, however the dice fell.</source>
        <translation>Hvad valgene i hvert spil kostede i forhold til perfekt spil, uanset hvordan terningerne faldt.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Spilleregler</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Kast {dice} terninger, og saml det, der står på yatzyblokken. Hver af de {rounds} runder udfylder ét felt. Til sidst vinder den højeste sum; står det lige, er det uafgjort.</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}. Beside your upper sum, ▲ and ▼ tell how far you are ahead of or behind the pace for it.</source>
        <translation>Så snart disse seks felter tilsammen når {threshold}, får du {bonus} i bonus. Ved din sum foroven viser ▲ og ▼, hvor meget du er foran eller bagud.</translation>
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
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du har op til tre kast. I det første ruller alle terninger. Derefter beholder du dem, du kan lide, og kaster resten. En beholdt terning kan slippes igen.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Efter hvert kast må du notere terningerne i et ledigt felt, og efter det tredje skal du. Det noterede står fast.</translation>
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
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer.</source>
        <translation>Skriv spillernes navne på forsiden, og tryk på pilen. Lad et felt stå tomt for at spille alene, eller giv pladsen til computeren.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Til venstre ligger terningerne. Her ses, hvis tur det er, kastet og runden. Klik på en terning eller dens boks for at beholde den: Boksen får et flueben, og terningen bliver mat.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Til højre ligger yatzyblokken. Efter et kast viser hvert ledigt felt i en ramme, hvad det ville give; et klik noterer det. Linjen nedenunder siger, hvad du kan gøre nu.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it under House rules before the game. A hint shows the best move, but keeps the game out of the high scores.</source>
        <translation>Vil du kunne fortryde en notering, så tillad det under Husregler før spillet. Et tip viser det bedste træk, men holder spillet ude af toplisten.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Hvert træk gemmes med det samme. Luk vinduet, når du vil, og fortsæt senere.</translation>
    </message>
    <message>
        <source>With real dice, choose Score pad on the start page. Type the dice, or click a field and pick its points. There, any entry can be corrected with a click.</source>
        <translation>Med rigtige terninger vælger du Pointblok på forsiden. Tast terningerne, eller klik på et felt og vælg dets point. Her kan alt rettes med et klik.</translation>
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
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Spillene bliver ikke gemt. {reason} Du kan spille videre.</translation>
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
    <message>
        <source>Save as a file…</source>
        <translation>Gem som fil&#xa0;…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Luk alligevel</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Luk uden at gemme?</translation>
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
        <source>&amp;Unfinished games</source>
        <translation>&amp;Uafsluttede spil</translation>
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
        <source>Show &amp;win chances</source>
        <translation>Vis &amp;vinderchancer</translation>
    </message>
    <message>
        <source>In the application &amp;menu</source>
        <translation>I program&amp;menuen</translation>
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
        <source>The file was saved.</source>
        <translation>Filen er gemt.</translation>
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
        <source>Coach</source>
        <translation>Træner</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Luk træneren</translation>
    </message>
    <message>
        <source>Next best, and the points it costs:</source>
        <translation>De næstbedste træk, og hvad de koster i point:</translation>
    </message>
    <message>
        <source>This game now stays out of the high scores.</source>
        <translation>Dette spil kommer nu ikke på toplisten.</translation>
    </message>
    <message>
        <source>After a throw, press {key} for a hint.</source>
        <translation>Tryk på {key} efter et kast for at få et tip.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>Show the best move ({key}). The game then stays out of the high scores.</source>
        <translation>Vis det bedste træk ({key}). Spillet kommer så ikke på toplisten.</translation>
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
        <translation>Streg {field} for 0 point? Klik igen, eller tryk på Enter for at bekræfte.</translation>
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
        <source>{name}: type your dice, or click a field to write points.</source>
        <translation>{name}: Tast dine terninger, eller klik på et felt for at notere point.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, kast terningerne.</translation>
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
        <source>Click the dice you want to hold and throw again, or pick a field.</source>
        <translation>Klik på de terninger, du vil beholde, og kast igen – eller vælg et felt.</translation>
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
        <source>Holding {dice}.</source>
        <translation>Beholder {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Beholder ingen.</translation>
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
        <source>After throw {number}</source>
        <translation>Efter kast {number}</translation>
    </message>
    <message>
        <source>Which throw</source>
        <translation>Hvilket kast</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Ryd terningerne</translation>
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
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Held eller evner?</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Ny rekord til {names}!</translation>
    </message>
    <message>
        <source>{name} is number {place} in the high scores.</source>
        <translation>{name} er nummer {place} på toplisten.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slut</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Klar til at kaste</translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Kast {number} af {count}</translation>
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
        <source>Paper size</source>
        <translation>Papirstørrelse</translation>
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
        <source>PDF files</source>
        <translation>PDF-filer</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Træk for træk</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Ser på hvert kast&#xa0;…</translation>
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
        <source>Where each score was heading</source>
        <translation>Hvor resultaterne var på vej hen</translation>
    </message>
    <message>
        <source>The costliest moves</source>
        <translation>De dyreste træk</translation>
    </message>
    <message>
        <source>No move gave points away.</source>
        <translation>Intet træk gav point væk.</translation>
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
        <translation>Slut</translation>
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
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} fik {total} og spillede perfekt.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {points}.</source>
        <translation>{name} fik {total} og gav {points} væk.</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Uafgjort, og ingen spillede bedre.</translation>
    </message>
    <message>
        <source>A draw, but {best} played {points} better.</source>
        <translation>Uafgjort, men {best} spillede {points} bedre.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and the dice decided it.</source>
        <translation>{winner} vandt med {margin}, og terningerne afgjorde det.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and also played {points} better.</source>
        <translation>{winner} vandt med {margin} og spillede også {points} bedre.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, but {best} played {points} better.</source>
        <translation>{winner} vandt med {margin}, men {best} spillede {points} bedre.</translation>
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
        <source>The top line does not count points given up for a better chance of winning.</source>
        <translation>Overskriften medregner ikke point, der blev ofret for en bedre vinderchance.</translation>
    </message>
    <message>
        <source>▲ and ▼ show how far you are ahead of or behind the pace for the bonus.</source>
        <translation>▲ og ▼ viser, hvor meget du er foran eller bagud i forhold til bonus.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Sum forneden</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>mangler {count}</translation>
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
        <source>scratched</source>
        <translation>streget</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>en ekstra Yatzy</translation>
    </message>
    <message>
        <source>{count} ahead of the pace for the bonus</source>
        <translation>{count} foran i forhold til bonus</translation>
    </message>
    <message>
        <source>{count} behind the pace for the bonus</source>
        <translation>{count} bagud i forhold til bonus</translation>
    </message>
    <message>
        <source>on pace for the bonus</source>
        <translation>på kurs mod bonus</translation>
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
        <source>Bonus points</source>
        <translation>Bonuspoint</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus fra</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Tillad at fortryde</translation>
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
        <source>An entry can be undone until the next throw.</source>
        <translation>En notering kan fortrydes indtil næste kast.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Tilbage til grundreglerne</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Brug reglerne</translation>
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
        <translation>Nyt spil</translation>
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
        <source>Person</source>
        <translation>Menneske</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Hvem der er spiller {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Navn eller tomt</translation>
    </message>
    <message>
        <source>+ Another player</source>
        <translation>+ En spiller mere</translation>
    </message>
    <message>
        <source>+ Computer</source>
        <translation>+ Computer</translation>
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
        <source>Try again</source>
        <translation>Prøv igen</translation>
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
        <source>Two triples</source>
        <translation>2x3 ens</translation>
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
        <source>Every die that shows a {face}</source>
        <translation>Hver terning, der viser {face}</translation>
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
        <source>pips</source>
        <translation>øjne</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alle øjne</translation>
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
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} ved {threshold}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Let</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Middel</translation>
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
        <source>with help</source>
        <translation>med hjælp</translation>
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
        <source>A name can have at most {count} characters.</source>
        <translation>Et navn må højst have {count} tegn.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>To spillere har samme navn. Ret det ene.</translation>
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
</context>
</TS>
