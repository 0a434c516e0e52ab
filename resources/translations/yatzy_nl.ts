<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl_NL">
<context>
    <name></name>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivaal</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Vrije software onder de MIT-licentie. Gebruikt Qt {version} (onder de LGPL) en NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation>Een dobbelspel voor één tot acht spelers. Geen internet, geen accounts, geen telemetrie.</translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation>Je spellen staan in:</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Gooien</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Spatie</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Een steen vasthouden of loslaten</translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation>Gespaarde worp inzetten</translation>
    </message>
    <message>
        <source>Go from field to field</source>
        <translation>Van vak naar vak gaan</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>De punten invullen</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Verwijderen…</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>Spel &amp;openen…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>Spel op&amp;slaan als bestand…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>Geschiedenis &amp;exporteren als CSV…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>Af&amp;drukken of opslaan als pdf…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Afsluiten</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nieuw spel</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Terugnemen</translation>
    </message>
    <message>
        <source>&amp;Change what a field pays…</source>
        <translation>&amp;Waarde van een vak wijzigen…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation>Geluk of &amp;kunde?</translation>
    </message>
    <message>
        <source>&amp;Our table</source>
        <translation>Onze ta&amp;fel</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>&amp;Alle spellen</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Leren</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Analyse&amp;bord</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Back-up maken…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Back-up &amp;terugzetten…</translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation>Yatzy in het app&amp;menu tonen</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Speluitleg</translation>
    </message>
    <message>
        <source>&amp;About Yatzy</source>
        <translation>&amp;Over Yatzy</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>De details staan in dit bestand:</translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation>Je zetten tot nu toe blijven bewaard.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Er is iets misgegaan</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzy-spellen</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Een back-up terugzetten</translation>
    </message>
    <message>
        <source>Yatzy has made these backups by itself.</source>
        <translation>Deze back-ups heeft Yatzy zelf gemaakt.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Bestand kiezen…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>Zonder vinkje worden dit twee spelers:</translation>
    </message>
    <message>
        <source>{one} and {other} are one person</source>
        <translation>{one} en {other} zijn dezelfde persoon</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Terugzetten</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Deze back-up terugzetten?</translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation>De bestanden zijn niet geopend</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>Bestanden openen…</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Geschiedenis exporteren…</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-bestanden</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Back-up lezen…</translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation>
            <numerusform>De back-up is opgeslagen, met %n spel.</numerusform>
            <numerusform>De back-up is opgeslagen, met %n spellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Back-up maken…</translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation>Yatzy-back-ups</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Er is niets teruggezet</translation>
    </message>
    <message>
        <source>The file that it replaces has something that is no longer here. It is kept as {name}.</source>
        <translation>Het vervangen bestand bevat iets wat hier niet meer staat. Het blijft bewaard als {name}.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Terugzetten…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Dit bestand kan niet worden geopend</translation>
    </message>
    <message>
        <source>Yatzy games and sheets</source>
        <translation>Yatzy-spellen en -bladen</translation>
    </message>
    <message>
        <source>Yatzy sheets</source>
        <translation>Yatzy-bladen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>%n bestand kan niet worden geopend</numerusform>
            <numerusform>%n bestanden kunnen niet worden geopend</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>De back-up is teruggezet.</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Pdf-bestanden</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Het bestand is niet opgeslagen</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Opgeslagen als {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle bestanden</translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation>Er is al een bestand met de naam {name}.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Bestand vervangen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Vervangen</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n spel kon niet worden opgeslagen.</numerusform>
            <numerusform>%n spellen konden niet worden opgeslagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Sluiten zonder opslaan?</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Opslaan als bestand…</translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n sheet(s) could not be saved.</source>
        <translation>
            <numerusform>De wijzigingen in %n blad konden niet worden opgeslagen.</numerusform>
            <numerusform>De wijzigingen in %n bladen konden niet worden opgeslagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) in practice could not be saved.</source>
        <translation>
            <numerusform>%n antwoord bij het oefenen kon niet worden opgeslagen.</numerusform>
            <numerusform>%n antwoorden bij het oefenen konden niet worden opgeslagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Toch sluiten</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Back-up terugzetten</translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation>Sluiten zonder de eerdere spellen?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Bestand</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Instellingen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>S&amp;pelers</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Systeeminstelling</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langzaam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation>Waarschuwen als een zet meer dan {points} kost</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Taal</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;hema</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>Tekst&amp;grootte</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Minder &amp;beweging</translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation>&amp;Dobbelstenen sorteren</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>Geluid &amp;uit</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation>Tem&amp;po van de computer</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Meteen</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation>&amp;Vragen voordat de zet telt</translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation>&amp;Winkansen tonen</translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation>Yatzy is uit het appmenu gehaald.</translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation>Yatzy staat nu in het appmenu.</translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation>Het appmenu kon niet worden gewijzigd</translation>
    </message>
    <message>
        <source>The board counts as a hint</source>
        <translation>Het bord telt als hint</translation>
    </message>
    <message>
        <source>Open the board</source>
        <translation>Bord openen</translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation>Het is in een ander venster verwijderd of is onleesbaar. Met de andere spellen is niets aan de hand.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Dit spel kan niet worden geopend</translation>
    </message>
    <message>
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Spellen worden nu niet opgeslagen. {reason} Je kunt verder spelen.</translation>
    </message>
    <message>
        <source>An earlier backup has something that is no longer here, so it is kept.</source>
        <translation>Een eerdere back-up bevat iets wat hier niet meer staat en blijft daarom bewaard.</translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation>Dit spel is in een ander venster anders verdergegaan. Dat van jou is nu een kopie.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Volgende maand</translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation>Op dezelfde dag krijgt iedereen dezelfde worpen, en de eerste poging telt.</translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation>Niemand heeft het spel van deze dag gespeeld.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Beste zetten</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Weggegeven</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Uitslag kopiëren</translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation>Een paar regels om in een chat te plakken. Ze verklappen geen worpen.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Gekopieerd</translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation>De expert speelt met dezelfde worpen…</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Coach sluiten</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Even nadenken</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Toch spelen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Na een hint telt het spel van de dag voor {name} als gespeeld met hulp.</translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation>Na een hint komt {name} met dit spel niet in de topscores.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Hint tonen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nee, bedankt</translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Met de coach telt het spel van de dag voor {name} als gespeeld met hulp.</translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation>Met de coach komt {name} in dit spel niet in de topscores.</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Met coach</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Nu niet</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Waarom?</translation>
    </message>
    <message>
        <source>The hint is being worked out…</source>
        <translation>De hint wordt berekend…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Er is geen hint.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready.</source>
        <translation>De beurt was voorbij voordat de hint klaar was.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schatting</translation>
    </message>
    <message>
        <source>Make the same move again to play it.</source>
        <translation>Doe dezelfde zet nog eens om hem te spelen.</translation>
    </message>
    <message>
        <source>Press {key} again to see it.</source>
        <translation>Druk nog eens op {key} om hem te zien.</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Doorspelen telt als ja.</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Invullen</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Schrappen</translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation>Niet meer vragen</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Helper</translation>
    </message>
    <message>
        <source>Dice bar</source>
        <translation>Dobbelstenen</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Gooien</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Steen {number}: {face}, vastgehouden</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Steen {number}: {face}</translation>
    </message>
    <message>
        <source>not thrown</source>
        <translation>niet gegooid</translation>
    </message>
    <message>
        <source>Hold die {number}</source>
        <translation>Steen {number} vasthouden</translation>
    </message>
    <message>
        <source>Hold (key {number})</source>
        <translation>Vasthouden (toets {number})</translation>
    </message>
    <message>
        <source>The hint is to hold this die.</source>
        <translation>Hint: houd deze steen vast.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Geluid uit</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Geluid aanzetten</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Geluid uitzetten</translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation>De stenen op tafel</translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation>Bijv. {dice}</translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation>De hoeveelste worp was dit?</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Stenen wissen</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Speler toevoegen…</translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation>Gespaarde worpen na deze beurt: {count}</translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation>‘{found}’ staat niet op een dobbelsteen. Gebruik 1 tot en met 6.</translation>
    </message>
    <message>
        <source>Too few dice: {found} instead of {count}.</source>
        <translation>Te weinig stenen: {found} in plaats van {count}.</translation>
    </message>
    <message>
        <source>Too many dice: {found} instead of {count}.</source>
        <translation>Te veel stenen: {found} in plaats van {count}.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Stenen</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>which one</comment>
        <translation>Worp</translation>
    </message>
    <message>
        <source>Yatzy scored</source>
        <translation>Yatzy gehaald</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>The board takes one column.</source>
        <translation>Het bord heeft maar één kolom.</translation>
    </message>
    <message>
        <source>A sum with “?” is a guess. Type the real one.</source>
        <translation>Een totaal met ‘?’ is geschat. Typ het juiste getal.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Geen rivaal</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Rivaal toevoegen</translation>
    </message>
    <message>
        <source>Add a {face}</source>
        <translation>Een {face} toevoegen</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Terug naar het spel</translation>
    </message>
    <message>
        <source>&amp;Portrait and colour…</source>
        <translation>P&amp;ortret en kleur…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Hernoemen…</translation>
    </message>
    <message>
        <source>&amp;Helper</source>
        <translation>H&amp;elper</translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation>&amp;Gespaarde worpen aanpassen…</translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation>&amp;Stoppen met dit spel…</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Verder spelen</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>Speler &amp;toevoegen…</translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation>Een naam mag hoogstens {count} tekens hebben.</translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation>Iemand in dit spel heet al zo.</translation>
    </message>
    <message>
        <source>What should {name} be called in this game?</source>
        <translation>Hoe moet {name} in dit spel heten?</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Speler hernoemen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Hernoemen</translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation>Wie doet er mee? De nieuwe speler haalt eerst alle gemiste beurten in.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Speler toevoegen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, unless they come back and catch up.</source>
        <translation>De anderen spelen door. {name} telt niet mee in de uitslag, maar kan terugkomen en de beurten inhalen.</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, and cannot come back to this game.</source>
        <translation>De anderen spelen door. {name} telt niet mee in de uitslag en kan niet terugkomen in dit spel.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Stoppen met dit spel?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation>Hoeveel worpen heeft {name} gespaard?</translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation>Gespaarde worpen</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Aanpassen</translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation>Terugnemen staat uit</translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation>In het spel van de dag blijft elke ingevulde score staan.</translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation>Aan deze tafel geldt: wat er staat, blijft staan. Je kunt terugnemen toestaan; dat kan dan steeds tot de volgende worp.</translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation>Toestaan en terugnemen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Toestaan</translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation>Nr. {place}</translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation>Je gemiddelde</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Je record tot nu toe</translation>
    </message>
    <message>
        <source>No. {place}: {name}, {points}</source>
        <translation>Nr. {place}: {name}, {points}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Nog een spel</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Volgend spel</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Geluk of kunde?</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Uitslag</translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation>{name} (gestopt)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Terugnemen</translation>
    </message>
    <message>
        <source>Hold these</source>
        <translation>Deze vasthouden</translation>
    </message>
    <message>
        <source>Show the best move ({key}). You then stay out of the high scores for this game.</source>
        <translation>Toon de beste zet ({key}). Je komt dan met dit spel niet in de topscores.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startpagina</translation>
    </message>
    <message>
        <source>Release all</source>
        <translation>Alles loslaten</translation>
    </message>
    <message>
        <source>Throw {number}</source>
        <translation>Worp {number}</translation>
    </message>
    <message>
        <source>One more of the saved throws</source>
        <translation>Nog een van de gespaarde worpen</translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation>Gespaarde worpen ingezet: {count}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Afgelopen</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Kies een vak</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Gooi maar</translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation>
            <numerusform>%n gespaarde worp</numerusform>
            <numerusform>%n gespaarde worpen</numerusform>
        </translation>
    </message>
    <message>
        <source>Change what this field pays…</source>
        <translation>Waarde van dit vak wijzigen…</translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>Aan deze tafel vul je de vakken van boven naar beneden in.</translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation>Typ of kies de punten</translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation>Als extra Yatzy, met {points} erbij:</translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation>Deze score wissen</translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation>Worp {dice} gebruiken: {points}</translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation>Gebruikte worpen</translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation>Dat kan hier niet. Mogelijk bij {field}: {values}.</translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation>Typ eerst de punten. Mogelijk bij {field}: {values}.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} t/m {last}</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Winkansen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation>
            <numerusform>en nog %n</numerusform>
            <numerusform>en nog %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spellen</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Uitgespeelde spellen</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Lopende spellen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV-export…</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Er is nog geen spel uitgespeeld.</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Er zijn geen lopende spellen.</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Scoreblad tonen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>It leaves the standings, the records and all figures for good.</source>
        <translation>Het verdwijnt voorgoed uit de stand, de records en alle statistieken.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dit spel verwijderen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>Het spel is niet verwijderd</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regels</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Een beurt</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Bovenste helft</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Onderste helft</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Het scherm</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Met echte stenen</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>De computer</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Beter worden</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Gooi met {dice} dobbelstenen de combinaties op het scoreblad. In elk van de {rounds} rondes vul je één vak in. Als alles vol is, wint het hoogste totaal; bij evenveel punten is het gelijkspel.</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}.</source>
        <translation>Zodra deze zes vakken samen {threshold} halen, krijg je {bonus} punten bonus.</translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation>Bij {threshold} stijgt die naar {bonus}.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Huisregels</translation>
    </message>
    <message>
        <source>Several columns</source>
        <translation>Meerdere kolommen</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>De drie kleuren</translation>
    </message>
    <message>
        <source>This sheet has none.</source>
        <translation>Die heeft dit blad niet.</translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation>Extra Yatzy’s</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Een eerlijk spel</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Je mag hoogstens drie keer gooien. De eerste keer gooi je alle stenen. Daarna houd je vast wat je bevalt en gooi je de rest. Een vastgehouden steen mag je weer loslaten.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Na elke worp mag je een open vak invullen, en na de derde moet het. Wat er staat, blijft staan.</translation>
    </message>
    <message>
        <source>You have up to {count} throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Je mag hoogstens {count} keer gooien. De eerste keer gooi je alle stenen. Daarna houd je vast wat je bevalt en gooi je de rest. Een vastgehouden steen mag je weer loslaten.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the last you must. An entry stays as it is.</source>
        <translation>Na elke worp mag je een open vak invullen, en na de laatste moet het. Wat er staat, blijft staan.</translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Elke beurt krijg je drie worpen. De eerste keer gooi je alle stenen. Daarna houd je vast wat je bevalt en gooi je de rest. Een vastgehouden steen mag je weer loslaten.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation>Na elke worp mag je een open vak invullen. Heb je geen worp meer, ook geen gespaarde, dan moet het. Wat er staat, blijft staan.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>Een vak waar de stenen niet in passen, krijgt een 0: het is geschrapt. Heb je geen worp meer en past er niets, dan moet je een vak schrappen.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Je mag ook vrijwillig schrappen. Daar is een tweede klik voor nodig, dus een vergissing kost niets.</translation>
    </message>
    <message>
        <source>Each player fills {count} columns. The dice of a turn may go into any open field of any of them.</source>
        <translation>Elke speler vult {count} kolommen. De stenen van een beurt mogen in elk open vak van elke kolom.</translation>
    </message>
    <message>
        <source>Each column earns its own bonus.</source>
        <translation>Elke kolom heeft een eigen bonus.</translation>
    </message>
    <message>
        <source>Your total is that of all your columns together.</source>
        <translation>Je totaal is de som van al je kolommen.</translation>
    </message>
    <message>
        <source>All points of a column count as many times as its multiplier says: {multipliers}.</source>
        <translation>Alle punten van een kolom tellen zo vaak als de factor aangeeft: {multipliers}.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>Worpen die je niet gebruikt, mag je houden: vul je na de eerste worp in, dan heb je er twee gespaard. Er is geen maximum. In elke latere beurt mag je ze na de derde worp één voor één inzetten.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>Ze liggen als fiches onder je naam. Inzetten gaat met een aparte knop, dus een klik te veel op ‘Gooien’ kost niets. Wat je aan het eind overhebt, levert geen punten op.</translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation>Getallen die samen 7 zijn, hebben dezelfde kleur: 1 en 6, 2 en 5, 3 en 4. Bij elke kleur hebben de ogen ook een eigen vorm.</translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation>Bij deze regels mogen de groepjes van een combinatie hetzelfde getal hebben: vier gelijke zijn twee paar, en vijf gelijke een full house.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Alleen schrappen als het moet</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>Een 0 mag alleen als geen enkel vak punten oplevert.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Vaste volgorde</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>Gooi je een Yatzy terwijl het Yatzy-vak al vol is, dan krijg je {points} extra, tenzij dat vak is geschrapt. Op het scoreblad komt dan een ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>Hoe dan ook is het een joker. Die moet boven in het vak van zijn getal, als dat open is. Anders mag hij in elk open vak onder, waar full house en de straten volledig tellen. Is daar niets open, dan schrap je boven een vak.</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation>Typ op de startpagina de namen van de spelers en klik op de pijl. Laat een naam leeg om alleen te spelen, of geef die plek aan de computer. Er kunnen acht spelers meedoen, en iedereen houdt steeds dezelfde kleur.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Links liggen de dobbelstenen. Daar zie je wie aan de beurt is, de worp en de ronde. Klik op een steen of het hokje ernaast om hem vast te houden: het hokje krijgt een vinkje en de steen vervaagt.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Rechts ligt het scoreblad. Na een worp toont elk open vak in een kader wat het zou opleveren; met een klik vul je het in. De regel eronder zegt wat je nu kunt doen.</translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation>Klik boven aan het scoreblad op een naam om die te wijzigen of om die speler te laten stoppen.</translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>De luidspreker zet het geluid uit en aan. Het volume vind je bij ‘Instellingen’.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Elke zet wordt meteen opgeslagen. Sluit het venster wanneer je wilt en speel later verder.</translation>
    </message>
    <message>
        <source>“Change…” on the start page shows every sheet. Click a line to change what it pays, add or remove fields, or give each player several columns.</source>
        <translation>‘Wijzigen…’ op de startpagina toont alle bladen. Klik op een regel om de waarde te wijzigen, voeg vakken toe of verwijder ze, of geef elke speler meerdere kolommen.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it there under “More rules…” before the game.</source>
        <translation>Wil je een score kunnen terugnemen? Zet dat daar vóór het spel aan bij ‘Meer regels…’.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or averages.</source>
        <translation>Op de startpagina kan een speler een voorsprong krijgen. Die telt voor de winst, maar niet voor topscores of gemiddelden.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to turn the helper on or off.</source>
        <translation>Klik op het scoreblad op een naam om de helper aan of uit te zetten.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Kies ‘Scoreblok’ op de startpagina en klik op de pijl. Typ de worp en klik op een vak, of klik op een vak en typ of kies de punten. Wie als eerste iets invult, begint.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Elke score kun je met een klik verbeteren, en elke stap kun je terugnemen. Voor pen en papier druk je lege scorebladen af via het menu ‘Bestand’.</translation>
    </message>
    <message>
        <source>If your table pays something else for a field, change that in the Game menu.</source>
        <translation>Is een vak bij jullie iets anders waard, wijzig dat dan in het menu ‘Spel’.</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Een hint laat de beste zet zien en waarom, en de coach bij ‘Instellingen’ waarschuwt bij een dure zet. Wie zo hulp krijgt, komt niet in de topscores; de scores van de anderen tellen gewoon mee.</translation>
    </message>
    <message>
        <source>“Why?” compares a hint with another move. Ask for the hint again to hold its dice.</source>
        <translation>‘Waarom?’ vergelijkt een hint met een andere zet. Vraag de hint nog eens om die dobbelstenen vast te houden.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Na een spel laat ‘Geluk of kunde?’ zien wat de stenen opleverden en wat elke keuze kostte. Daar kun je ook je fouten overdoen.</translation>
    </message>
    <message>
        <source>“Learn”, on the start page, shows whether you are getting better. Its practice sets you one position at a time, and your own mistakes come back until you solve them.</source>
        <translation>‘Leren’ op de startpagina laat zien of je beter wordt. Bij het oefenen krijg je telkens één opgave, en je eigen fouten komen terug tot je ze oplost.</translation>
    </message>
    <message>
        <source>There, too, the analysis board ranks every move of any position that you set up, and the pocket card is one page of advice to print for the real table.</source>
        <translation>Daar vind je ook het analysebord, dat alle zetten rangschikt in elke situatie die je opzet, en het spiekbriefje: één pagina met tips om af te drukken en op tafel te leggen.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>In het spel van de dag krijgt iedereen dezelfde worpen en probeer je de expert te verslaan. Alleen je eerste poging telt.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Speler</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Set up any position, and see every move ranked.</source>
        <translation>Zet een situatie op en vergelijk alle zetten.</translation>
    </message>
    <message>
        <source>One page of advice to print for the real table.</source>
        <translation>Eén pagina met tips om af te drukken.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Leren</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Les</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Uitleg</translation>
    </message>
    <message>
        <source>Close the explanation</source>
        <translation>Uitleg sluiten</translation>
    </message>
    <message>
        <source>The next hint is explained here.</source>
        <translation>Hier wordt de volgende hint uitgelegd.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwoord tonen</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Wat is de beste zet?</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Er is een betere zet</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right} van {count} goed</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Niveau {level} van {count}</translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation>Met links en rechts ga je van stap naar stap, met omhoog en omlaag van fout naar fout.</translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation>Verwachte score</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Zet voor zet</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Mijn fouten overdoen</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Elke worp bekijken…</translation>
    </message>
    <message>
        <source>Retry the {count} worst mistakes</source>
        <translation>De {count} ergste fouten overdoen</translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation>
            <numerusform>Mijn %n fout overdoen</numerusform>
            <numerusform>Mijn %n fouten overdoen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation>
            <numerusform>%n fout overdoen</numerusform>
            <numerusform>%n fouten overdoen</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Geen fouten</translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation>Voor {name}:</translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation>Winkansen berekenen…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Geluk</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game that began from filled sheets</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Voorsprong</translation>
    </message>
    <message>
        <source>For the win</source>
        <translation>Op winst</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Eerder gestopt</translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation>Alleen de fouten van {name} tonen</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Volgende fout</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Vorige fout</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Overdoen</translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation>Soort fout: {kind}.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Vorige stap</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Volgende stap</translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation>Een solospel, vandaag voor iedereen met dezelfde worpen</translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation>Spel van de dag</translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation>{name} heeft het nog niet gespeeld.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Nog eens spelen</translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation>{name} haalde {total}.</translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation>{name} is eraan begonnen.</translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation>{name} heeft het gespeeld.</translation>
    </message>
    <message>
        <source>Change what a field pays</source>
        <translation>Waarde van een vak wijzigen</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Bonuspunten</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus vanaf</translation>
    </message>
    <message>
        <source>This holds for the whole game and its rematches. Entries keep their points.</source>
        <translation>Dit geldt voor het hele spel en elke revanche. Ingevulde scores blijven staan.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wijzigen</translation>
    </message>
    <message>
        <source>{name} has {points} in {field}, which would then not be possible. Erase that entry first, and write it again afterwards.</source>
        <translation>{name} heeft {points} in het vak {field}, en dat kan dan niet meer. Wis die score eerst en vul hem daarna opnieuw in.</translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation>Elke extra Yatzy</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Terugnemen toestaan</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Naam van het vak</translation>
    </message>
    <message>
        <source>What the field needs</source>
        <translation>Wat het vak vraagt</translation>
    </message>
    <message>
        <source>Same face counts too</source>
        <translation>Zelfde getal telt ook</translation>
    </message>
    <message>
        <source>The groups may show the same face, as five alike do.</source>
        <translation>De groepen mogen hetzelfde getal tonen, zoals bij vijf gelijke.</translation>
    </message>
    <message>
        <source>Multiplier of column {number}</source>
        <translation>Factor van kolom {number}</translation>
    </message>
    <message>
        <source>Each column&apos;s total counts so many times.</source>
        <translation>Zo vaak telt het totaal van elke kolom.</translation>
    </message>
    <message>
        <source>Unused throws can be spent in later turns.</source>
        <translation>Ongebruikte worpen mag je in latere beurten inzetten.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw. This holds for every sheet.</source>
        <translation>Een score kun je terugnemen tot de volgende worp. Dit geldt voor alle bladen.</translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation>Bonusgrens verlagen naar {threshold}</translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation>Je vult de vakken van boven naar beneden in; dat maakt de bonus lastiger.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Terug naar de basisregels</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>De eerste trede; de andere schuiven mee</translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation>Zoveel heb je boven nodig</translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation>Extra punten. Boven 0 is het ook een joker.</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Scoreblok</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alle…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Play this sheet</source>
        <translation>Met dit blad spelen</translation>
    </message>
    <message>
        <source>Begins as a copy of the sheet that is shown</source>
        <translation>Begint als kopie van het getoonde blad</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Bladen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Wijzigen…</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regels wijzigen</translation>
    </message>
    <message>
        <source>Series…</source>
        <translation>Reeks…</translation>
    </message>
    <message>
        <source>Plan a series</source>
        <translation>Een reeks plannen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er mee?</translation>
    </message>
    <message>
        <source>Your progress, practice, the analysis board and the pocket card</source>
        <translation>Je vooruitgang, oefenen, het analysebord en het spiekbriefje</translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation>Speel met echte dobbelstenen; Yatzy houdt de score bij</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Onze tafel</translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation>Je hebt het spel van vandaag al gespeeld. Alleen de eerste poging telt.</translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation>Die poging leverde {points} op.</translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation>Scoreblok openen</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spel starten</translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation>Terugnemen mag</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Speler {number}</translation>
    </message>
    <message>
        <source>Portrait and colour</source>
        <translation>Portret en kleur</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Speler {number} verwijderen</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Naam, of laat leeg</translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation>Doet niet mee: een computer kan geen echte stenen gooien</translation>
    </message>
    <message>
        <source>With a helper</source>
        <translation>Met een helper</translation>
    </message>
    <message>
        <source>Head start and helper…</source>
        <translation>Voorsprong en helper…</translation>
    </message>
    <message>
        <source>Portrait and colour…</source>
        <translation>Portret en kleur…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Omhoog</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Omlaag</translation>
    </message>
    <message>
        <source>Roll for the order</source>
        <translation>Om de volgorde dobbelen</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Wie speelt als speler {number}</translation>
    </message>
    <message>
        <source>Games with help or preset dice, games from files, copies and computers&apos; scores do not count here. ✎ marks the score pad.</source>
        <translation>Spellen met hulp of vaste worpen, spellen uit bestanden, kopieën en scores van de computer tellen hier niet mee. ✎ staat voor het scoreblok.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation>Hier telt nog geen spel mee.</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>De meeste overwinningen op rij</translation>
    </message>
    <message>
        <source>Most Yatzys</source>
        <translation>De meeste Yatzy’s</translation>
    </message>
    <message>
        <source>Wins count in games between people.</source>
        <translation>Overwinningen tellen in spellen tussen mensen.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Sinds het begin</translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>Dat is nog niet te zeggen. Er moeten minstens {needed} stenen gegooid zijn.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Ja. Dit is normaal: eerlijke dobbelstenen vallen in {often} van de gevallen minstens zo ongelijk.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Waarschijnlijk wel. Het is ongewoon, maar eerlijke dobbelstenen vallen in {often} van de gevallen zo ongelijk.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>Dit is vreemd: eerlijke dobbelstenen vallen minder dan één op de duizend keer zo ongelijk.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Eerlijke stenen?</translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation>Tot nu toe gegooide stenen: {count}. De stippellijn is wat je voor elk getal mag verwachten.</translation>
    </message>
    <message>
        <source>Sheet by sheet</source>
        <translation>Per blad</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Rivals at the table</source>
        <translation>Rivalen aan tafel</translation>
    </message>
    <message>
        <source>Best game</source>
        <translation>Beste spel</translation>
    </message>
    <message>
        <source>{wins} won, {draws} drawn, {losses} lost</source>
        <translation>{wins} gewonnen, {draws} gelijk, {losses} verloren</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Topscores</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Verloop van de scores</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Spellen analyseren…</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Word ik beter?</translation>
    </message>
    <message>
        <source>Points given away per game</source>
        <translation>Weggegeven punten per spel</translation>
    </message>
    <message>
        <source>You play like</source>
        <translation>Je speelt zoals</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Spreiding van de scores</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Duurste fouten</translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation>Gemiddelde per vak</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Hernoemen of samenvoegen…</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Got the bonus</source>
        <translation>Met bonus</translation>
    </message>
    <message>
        <source>Yatzys</source>
        <translation>Yatzy’s</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Niet afgemaakt</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Tegen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Winst</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gelijk</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Onderling</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Oefenen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Vak</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfect spel</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Verschil</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Hernoemen of samenvoegen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nieuwe naam</translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation>Typ een nieuwe naam, of de naam van een andere speler om van de twee één speler te maken.</translation>
    </message>
    <message>
        <source>Includes the games of {name}</source>
        <translation>Bevat de spellen van {name}</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Scheiden</translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation>De naam verandert in alle spellen, in de topscores en in de kalender.</translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. You can undo that here.</source>
        <translation>Alle spellen van {old} worden spellen van {new}. Je kunt dat hier ongedaan maken.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Typ een naam.</translation>
    </message>
    <message>
        <source>These two have played against each other!</source>
        <translation>Deze twee hebben tegen elkaar gespeeld!</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Samenvoegen</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>De naam is niet gewijzigd</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Afdrukken</translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation>Leeg scoreblad: {rules}</translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation>Het scoreblad van dit spel</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Wat je afdrukt</translation>
    </message>
    <message>
        <source>Two pads, for one player each</source>
        <translation>Twee bladen, elk voor één speler</translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation>Twee bladen, elk voor {count} spelers</translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation>Eén blad, voor {count} spelers</translation>
    </message>
    <message>
        <source>One player, games 1 to {count}</source>
        <translation>Eén speler, spel 1 tot en met {count}</translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation>Bladen per pagina</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformaat</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Voorbeeld</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Opslaan als pdf…</translation>
    </message>
    <message>
        <source>The first of {count} pages</source>
        <translation>De eerste van {count} pagina’s</translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation>Op deze computer is geen printer ingesteld.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>De printer heeft de pagina niet aangenomen.</translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation>Je kunt een pdf opslaan en die ergens anders afdrukken.</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Lopend totaal</translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation>{name} (eerder gestopt)</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Totaal boven</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Totaal onder</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totaal</translation>
    </message>
    <message>
        <source>A column&apos;s points and bonus, times the number at its head.</source>
        <translation>De punten en bonus van een kolom, maal het getal erboven.</translation>
    </message>
    <message>
        <source>Column total</source>
        <translation>Kolomtotaal</translation>
    </message>
    <message>
        <source>{bonus} earned</source>
        <translation>{bonus} behaald</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>nog {count}</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>onhaalbaar</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>onbekend</translation>
    </message>
    <message>
        <source>filled</source>
        <comment>a field</comment>
        <translation>ingevuld</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>open, zou {points} opleveren</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>open, zou worden geschrapt</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>open</translation>
    </message>
    <message>
        <source>{count} more for a bonus of {bonus}</source>
        <translation>nog {count} voor een bonus van {bonus}</translation>
    </message>
    <message>
        <source>scratched</source>
        <translation>geschrapt</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>een extra Yatzy</translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation>Schrappen?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Schrappen</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Scoreblad</translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation>{points} invullen bij {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>{field} schrappen</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <extracomment>{dice} are faces, such as &quot;4 5 6&quot;, or pictures of them.</extracomment>
        <translation>{dice} vasthouden</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Alles opnieuw gooien</translation>
    </message>
    <message>
        <source>Let go of {dice}</source>
        <extracomment>{dice} are held, and should be thrown again.</extracomment>
        <translation>{dice} loslaten</translation>
    </message>
    <message>
        <source>{number} more this turn</source>
        <translation>{number} meer in deze beurt</translation>
    </message>
    <message>
        <source>{number} less this turn</source>
        <translation>{number} minder in deze beurt</translation>
    </message>
    <message>
        <source>{number} more later</source>
        <translation>later {number} meer</translation>
    </message>
    <message>
        <source>{number} less later</source>
        <translation>later {number} minder</translation>
    </message>
    <message>
        <source>{number} more throws saved</source>
        <translation>{number} worpen meer gespaard</translation>
    </message>
    <message>
        <source>{number} fewer throws saved</source>
        <translation>{number} worpen minder gespaard</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Goed gespeeld!</translation>
    </message>
    <message>
        <source>That gives up points for a better chance to win.</source>
        <translation>Dat kost punten, maar geeft meer winkans.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Goed gezien!</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Gespeeld: {move}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Goed gespeeld: dat kostte {cost} punten, maar de winkans steeg van {before} naar {after}.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Dat kostte {cost} punten, voor een iets grotere winkans.</translation>
    </message>
    <message>
        <source>That lowers the chance to win from {before} to {after}.</source>
        <translation>Dat verlaagt de winkans van {before} naar {after}.</translation>
    </message>
    <message>
        <source>That gives away less than a point.</source>
        <translation>Dat kost minder dan een punt.</translation>
    </message>
    <message numerus="yes">
        <source>That gives away %n point(s).</source>
        <translation>
            <numerusform>Dat kost %n punt.</numerusform>
            <numerusform>Dat kost %n punten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Er was geen betere zet.</translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation>Dat is beter dan de expert, die met dezelfde worpen {target} haalt.</translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation>Dat is evenveel als de expert, die met dezelfde worpen {target} haalt.</translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation>De expert haalt {target} met dezelfde worpen.</translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best.</source>
        <translation>{best} van de {moves} zetten waren perfect.</translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation>Alle {moves} zetten waren perfect.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag op rij</numerusform>
            <numerusform>%n dagen op rij</numerusform>
        </translation>
    </message>
    <message>
        <source>Played again, so it does not count</source>
        <translation>Opnieuw gespeeld, dus telt niet mee</translation>
    </message>
    <message>
        <source>Played late, so outside the streak</source>
        <translation>Ingehaald, dus het telt niet mee voor de dagen op rij</translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation>{points} (expert: {target})</translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation>{best} van {moves} zetten perfect</translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation>Dit spel heb je al. Dit is de laatste stand.</translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation>Het bestand is het vervolg van een spel dat je al had.</translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation>Het spel in het bestand liep anders dan dat van jou en is daarom als kopie bewaard.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n spel toegevoegd.</numerusform>
            <numerusform>%n spellen toegevoegd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n spel bijgewerkt.</numerusform>
            <numerusform>%n spellen bijgewerkt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation>
            <numerusform>%n spel als kopie naast dat van jou bewaard.</numerusform>
            <numerusform>%n spellen als kopie naast die van jou bewaard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation>
            <numerusform>%n spel had je al.</numerusform>
            <numerusform>%n spellen had je al.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be added.</source>
        <translation>
            <numerusform>%n spel wordt toegevoegd.</numerusform>
            <numerusform>%n spellen worden toegevoegd.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted here will come back.</source>
        <translation>
            <numerusform>%n spel dat je hier hebt verwijderd, komt terug.</numerusform>
            <numerusform>%n spellen die je hier hebt verwijderd, komen terug.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be brought up to date.</source>
        <translation>
            <numerusform>%n spel wordt bijgewerkt.</numerusform>
            <numerusform>%n spellen worden bijgewerkt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way there, and both ways are kept.</source>
        <translation>
            <numerusform>%n spel ging daar anders verder, en beide versies blijven bewaard.</numerusform>
            <numerusform>%n spellen gingen daar anders verder, en beide versies blijven bewaard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of its games already.</source>
        <translation>
            <numerusform>%n van de spellen heb je al.</numerusform>
            <numerusform>%n van de spellen heb je al.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of your own will be added or brought up to date.</source>
        <translation>
            <numerusform>%n eigen blad wordt toegevoegd of bijgewerkt.</numerusform>
            <numerusform>%n eigen bladen worden toegevoegd of bijgewerkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Deze spelers bestaan hier al en gelden als dezelfde: {names}. Je kunt dat op de pagina van de speler ongedaan maken.</translation>
    </message>
    <message>
        <source>New players: {names}.</source>
        <translation>Nieuwe spelers: {names}.</translation>
    </message>
    <message>
        <source>New names: {names}.</source>
        <translation>Nieuwe namen: {names}.</translation>
    </message>
    <message>
        <source>No game here is lost.</source>
        <translation>Hier gaat geen spel verloren.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Eerdere spellen</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spellen</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation>De opgeslagen spellen waren beschadigd, dus Yatzy begint opnieuw. Ze staan nu in {path}</translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation>Het bestand met de opgeslagen spellen is leeggemaakt, dus Yatzy begint opnieuw.</translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation>De opgeslagen spellen zijn verplaatst of verwijderd, dus Yatzy begint opnieuw.</translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation>De opgeslagen spellen zijn verloren gegaan en nog niet teruggezet.</translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation>Het spel waar je mee bezig was, blijft bewaard.</translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation>
            <numerusform>Er is een back-up van {date} met %n spel.</numerusform>
            <numerusform>Er is een back-up van {date} met %n spellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation>De opgeslagen spellen zijn beschadigd.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Die map bestaat niet.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>In de map kan niets worden opgeslagen.</translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation>Het bestand is open in een ander programma of is alleen-lezen. Sluit het daar of kies een andere naam.</translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation>Er is al een map met die naam.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>Zo mag een bestand niet heten.</translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation>In dat bestand staan de opgeslagen spellen.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>De schijf is vol.</translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation>De schijf meldt een fout.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Dat bestand bestaat niet.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Het bestand kan niet worden gelezen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Het bestand is leeg.</translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation>Het bestand is te groot voor een back-up.</translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation>Het bestand is geen back-up van Yatzy.</translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation>Het bestand komt van een nieuwere versie van Yatzy.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation>De back-up is beschadigd of onvolledig.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Het bestand is groter dan 1 MB, te groot voor een spel.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Het bestand is geen tekst in UTF-8 of UTF-16.</translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation>Het bestand is onvolledig, of het laatste haakje ontbreekt.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game, or there is a slip in its text.</source>
        <translation>Het bestand bevat geen Yatzy-spel, of er zit een fout in de tekst.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation>Het bestand bevat geen Yatzy-spel.</translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation>Een waarde in het bestand ontbreekt of klopt niet.</translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation>Zet {number} kan niet volgens de regels van het spel.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Regel {number}</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a sheet.</source>
        <translation>Het bestand is groter dan 1 MB, te groot voor een blad.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet.</source>
        <translation>Het bestand bevat geen Yatzy-blad.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet, or there is a slip in its text.</source>
        <translation>Het bestand bevat geen Yatzy-blad, of er zit een fout in de tekst.</translation>
    </message>
    <message>
        <source>The field “{field}” pays more or less than a field can.</source>
        <translation>Het vak ‘{field}’ levert meer of minder op dan mag.</translation>
    </message>
    <message>
        <source>A number on the sheet is too high or too low.</source>
        <translation>Een getal op het blad is te hoog of te laag.</translation>
    </message>
    <message>
        <source>The id of the field “{field}” is taken, or cannot be used.</source>
        <translation>De ID van het vak ‘{field}’ is bezet of niet bruikbaar.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} fields below the bonus.</source>
        <translation>Een blad heeft onder de bonus plaats voor {most} vakken.</translation>
    </message>
    <message>
        <source>No throw of this sheet&apos;s dice can fill the field “{field}”.</source>
        <translation>Geen worp met de stenen van dit blad past in het vak ‘{field}’.</translation>
    </message>
    <message>
        <source>Several columns do not go with saved throws, further Yatzys or a forced order.</source>
        <translation>Meerdere kolommen gaan niet samen met gespaarde worpen, extra Yatzy’s of een vaste volgorde.</translation>
    </message>
    <message>
        <source>Further Yatzys need five dice and a field for five alike.</source>
        <translation>Voor extra Yatzy’s heb je vijf stenen en een vak voor vijf gelijke nodig.</translation>
    </message>
    <message>
        <source>Saved throws go only with the dice and fields of Maxi Yatzy.</source>
        <translation>Gespaarde worpen kunnen alleen met de stenen en vakken van Maxi Yatzy.</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation>gestopt</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Another</source>
        <comment>player</comment>
        <translation>Nog een</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Nog een speler</translation>
    </message>
    <message>
        <source>{name} begins.</source>
        <translation>{name} begint.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plaats</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Opmerkingen</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}: {text}</translation>
    </message>
    <message>
        <source>Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation>Let op: een 0 in de bovenste helft kan ook de bonus kosten.</translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation>Nog open: {fields}.</translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation>Al ingevuld: {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>Nog %n punt tot de bonus.</numerusform>
            <numerusform>Nog %n punten tot de bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation>Chance te vroeg gebruiken</translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation>In Chance past elke worp, dus het is je vangnet voor een mislukte beurt. Gebruik het niet voor een matige worp als er nog veel rondes komen. Een paar punten bij Enen of Tweeën zijn vaak de goedkopere uitweg.</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>De bonus verwaarlozen</translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation>De bonus is meer waard dan de meeste vakken, en vaak hangt hij van een paar ogen af. Speel op de open vakken boven en vul een hoog vak niet met te weinig stenen. Een tekort bij Enen haal je veel makkelijker in.</translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation>Te veel gokken</translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation>Een grote combinatie is verleidelijk, maar meestal mislukt het en passen de stenen nergens. Een steen geeft maar één op de zes keer het getal dat je nodig hebt. Houd liever iets vast wat ook goed afloopt als het tegenzit.</translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation>Goede stenen opgeven</translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation>Gelijke stenen of getallen op rij zijn het halve werk. Kijk voor je gooit of ze al in een open vak passen, of dat er maar een of twee stenen ontbreken. Nieuwe stenen geven zelden een beter begin.</translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation>Zwakke stenen vasthouden</translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation>Elke steen die je vasthoudt, kun je niet gooien. Houd hem alleen vast als hij helpt voor een open vak dat loont: een losse steen naast drie gelijke bederft de kans op meer, en lage stenen zijn weinig waard, ook als ze gelijk zijn.</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Te vroeg stoppen</translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation>Stenen die in een vak passen, hoef je nog niet in te vullen. Vaak kun je vasthouden wat telt en de rest zonder risico gooien. Of het vak is later makkelijk te vullen, en van deze stenen valt nog iets beters te maken.</translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation>Een goed vak te goedkoop vullen</translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation>Het vak dat nu het meest oplevert, is niet altijd het beste. Bedenk wat elk vak later zou opleveren en kies het vak waar deze stenen daar het minst onder blijven, ook als je dan weinig punten krijgt of moet schrappen.</translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation>Het verkeerde vak schrappen</translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game.</source>
        <translation>Geef het vak op dat later het minst zou opleveren: de punten maal de kans dat je ze haalt. Vaak zijn dat de Enen, of laat in het spel een zeldzame combinatie.</translation>
    </message>
    <message>
        <source>Spending throws too freely</source>
        <translation>Worpen te snel inzetten</translation>
    </message>
    <message>
        <source>A throw that you don&apos;t use is saved, and later it can finish a big combination or the bonus. Before you throw again, ask what it would add. If that is only a few points, enter the dice as they are, or give up a field that brings little.</source>
        <translation>Een worp die je niet gebruikt, wordt gespaard en kan later een grote combinatie of de bonus afmaken. Vraag je af wat nog een worp zou opleveren. Zijn dat maar een paar punten, vul de dobbelstenen dan in zoals ze liggen, of geef een vak op dat weinig oplevert.</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Andere fouten</translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation>Hier zit geen vast patroon in. De analyse legt ze stuk voor stuk uit.</translation>
    </message>
    <message>
        <source>Loves fives and sixes, and just can&apos;t wait</source>
        <translation>Is dol op vijven en zessen en kan niet wachten</translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation>Pakt snelle punten en speelt op gevoel</translation>
    </message>
    <message>
        <source>Dreams of a Yatzy and forgets the rest</source>
        <translation>Droomt van een Yatzy en vergeet de rest</translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation>Houdt de juiste stenen vast, maar denkt weinig vooruit</translation>
    </message>
    <message>
        <source>Trains hard and plans ahead, but not far enough</source>
        <translation>Traint hard en denkt vooruit, maar niet ver genoeg</translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation>Speelt altijd voor de meeste punten</translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation>Speelt om te winnen en neemt risico bij achterstand</translation>
    </message>
    <message>
        <source>Look, they&apos;re all the same!</source>
        <translation>Kijk, allemaal gelijk!</translation>
    </message>
    <message>
        <source>Wow! How do you do that?</source>
        <translation>Wauw! Hoe doe je dat?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Wacht op mij!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>Dat was leuk! Nog een keer?</translation>
    </message>
    <message>
        <source>Whee! I had a feeling!</source>
        <translation>Joepie! Ik voelde het!</translation>
    </message>
    <message>
        <source>Ooh, I want one too!</source>
        <translation>O, ik wil er ook een!</translation>
    </message>
    <message>
        <source>Oops, where did my lead go?</source>
        <translation>Oeps, waar is mijn voorsprong?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Jij wint! Hoera voor jou!</translation>
    </message>
    <message>
        <source>That&apos;s what I came for!</source>
        <translation>Daar kwam ik voor!</translation>
    </message>
    <message>
        <source>Hey, you&apos;re living my dream!</source>
        <translation>Hé, dat is mijn droom!</translation>
    </message>
    <message>
        <source>No rush. One Yatzy will do.</source>
        <translation>Geen haast. Eén Yatzy is genoeg.</translation>
    </message>
    <message>
        <source>Cool game. You earned it.</source>
        <translation>Lekker potje. Dik verdiend.</translation>
    </message>
    <message>
        <source>Patience pays off.</source>
        <translation>Geduld loont.</translation>
    </message>
    <message>
        <source>Now that is fine work.</source>
        <translation>Dat is nog eens vakwerk.</translation>
    </message>
    <message>
        <source>Hm. Steady on, then.</source>
        <translation>Hm. Rustig blijven.</translation>
    </message>
    <message>
        <source>A fair win. Well done.</source>
        <translation>Eerlijk gewonnen. Goed gedaan.</translation>
    </message>
    <message>
        <source>All that training!</source>
        <translation>Trainen helpt!</translation>
    </message>
    <message>
        <source>What a mighty throw!</source>
        <translation>Wat een sterke worp!</translation>
    </message>
    <message>
        <source>Time to roll up my sleeves.</source>
        <translation>Tijd voor een tandje erbij.</translation>
    </message>
    <message>
        <source>You were stronger. Respect!</source>
        <translation>Jij was sterker. Respect!</translation>
    </message>
    <message>
        <source>Unlikely, but welcome.</source>
        <translation>Zeldzaam, maar welkom.</translation>
    </message>
    <message>
        <source>Against all the odds!</source>
        <translation>Tegen alle verwachting in!</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>Dat moet ik narekenen.</translation>
    </message>
    <message>
        <source>The numbers are clear. Bravo!</source>
        <translation>De cijfers zijn helder. Bravo!</translation>
    </message>
    <message>
        <source>A throw fit for a crown!</source>
        <translation>Een koninklijke worp!</translation>
    </message>
    <message>
        <source>I bow to that throw.</source>
        <translation>Ik buig voor die worp.</translation>
    </message>
    <message>
        <source>At last, a real challenge!</source>
        <translation>Eindelijk een uitdaging!</translation>
    </message>
    <message>
        <source>Today the crown is yours.</source>
        <translation>Vandaag is de kroon van jou.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronde</numerusform>
            <numerusform>%n rondes</numerusform>
        </translation>
    </message>
    <message>
        <source>German rules</source>
        <translation>Duitse regels</translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation>13 rondes, vaste punten voor full house en straten</translation>
    </message>
    <message>
        <source>Danish rules, five dice</source>
        <translation>Deense regels, vijf stenen</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation>15 rondes met paren; een Yatzy telt de ogen + 50</translation>
    </message>
    <message>
        <source>Danish rules, six dice</source>
        <translation>Deense regels, zes stenen</translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation>18 rondes met drie paar en de royal</translation>
    </message>
    <message>
        <source>Scandinavian rules</source>
        <translation>Scandinavische regels</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation>15 rondes met paren; een Yatzy is 50 waard</translation>
    </message>
    <message>
        <source>American rules</source>
        <translation>Amerikaanse regels</translation>
    </message>
    <message>
        <source>13 rounds; further Yatzys pay 100 and are jokers</source>
        <translation>13 rondes; extra Yatzy’s zijn 100 waard en zijn jokers</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>20 rounds with six dice; unused throws are saved</source>
        <translation>20 rondes met zes stenen; ongebruikte worpen spaar je op</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation>Kleuren</translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation>15 rondes met stenen in drie kleuren</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kort spel</translation>
    </message>
    <message>
        <source>8 rounds, for children and a spare five minutes</source>
        <translation>8 rondes, voor kinderen en voor tussendoor</translation>
    </message>
    <message>
        <source>Triple</source>
        <comment>the rule set</comment>
        <translation>Driedubbel</translation>
    </message>
    <message>
        <source>39 rounds in three columns that count ×1, ×2 and ×3</source>
        <translation>39 rondes in drie kolommen die ×1, ×2 en ×3 tellen</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>12 rounds; four alike and a full house pay all dice</source>
        <translation>12 rondes; carré en full house tellen alle stenen</translation>
    </message>
    <message>
        <source>{field}, column {number}</source>
        <translation>{field} (kolom {number})</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Enen</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Tweeën</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Drieën</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vieren</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Vijven</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Zessen</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Eén paar</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Twee paar</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Drie paar</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drie gelijke</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Vijf gelijke</translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation>Twee paar, één kleur</translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation>Full house, één kleur</translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Volle straat</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation>Toren</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>Twee trio’s</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full house</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Kleine straat</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Grote straat</translation>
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
        <translation>Chance</translation>
    </message>
    <message>
        <source>The fields are filled from top to bottom, so there is no field to choose.</source>
        <translation>De vakken gaan van boven naar beneden, dus er valt niets te kiezen.</translation>
    </message>
    <message>
        <source>Where do my dice go?</source>
        <translation>Waar vul ik mijn stenen in?</translation>
    </message>
    <message>
        <source>There is no pocket card for several columns, because a field&apos;s price depends on what is open in the other columns.</source>
        <translation>Voor meerdere kolommen is er geen spiekbriefje, want de prijs van een vak hangt af van wat er in de andere kolommen open is.</translation>
    </message>
    <message>
        <source>For each field you could fill, take the points you would get, minus its price. That is your profit. It can be below zero.</source>
        <translation>Neem voor elk mogelijk vak de punten die je zou krijgen, min de prijs. Dat is je winst. Die kan onder nul liggen.</translation>
    </message>
    <message>
        <source>Write the dice where the profit is highest. If two fields are level, take the one further up.</source>
        <translation>Vul de stenen in waar de winst het hoogst is. Staan twee vakken gelijk, neem dan het bovenste.</translation>
    </message>
    <message>
        <source>For Ones to Sixes, look the profit up in the bonus table instead, until you have the bonus or can no longer get it.</source>
        <translation>Voor Enen t/m Zessen zoek je de winst op in de bonustabel, tot je de bonus hebt of niet meer kunt halen.</translation>
    </message>
    <message>
        <source>An example, on an empty sheet</source>
        <translation>Een voorbeeld op een leeg blad</translation>
    </message>
    <message>
        <source>{field}: you have {count}, so the bonus table says {profit}.</source>
        <translation>{field}: je hebt er {count}, dus de bonustabel zegt {profit}.</translation>
    </message>
    <message>
        <source>{field}: {points} minus the price of {price} makes {profit}.</source>
        <translation>{field}: {points} min de prijs van {price} is {profit}.</translation>
    </message>
    <message>
        <source>The highest profit wins: {field}.</source>
        <translation>De hoogste winst beslist: {field}.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prijzen</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prijs</translation>
    </message>
    <message>
        <source>Your profit, by how many dice show that face. It is points − price + {weight} × (points − par), where par is the field&apos;s share of the {sum} that you need.</source>
        <translation>Je winst, naar het aantal stenen met dat getal: punten − prijs + {weight} × (punten − doel). Het doel is het aandeel van het vak in de {sum} die je nodig hebt.</translation>
    </message>
    <message>
        <source>Bonus table</source>
        <translation>Bonustabel</translation>
    </message>
    <message>
        <source>Hold the first that fits, and the highest dice if you have a choice.</source>
        <translation>Houd het eerste vast dat past, en de hoogste stenen als je kunt kiezen.</translation>
    </message>
    <message>
        <source>This is for the first round. Later, aim for the field whose turn it is.</source>
        <translation>Dit geldt voor de eerste ronde. Ga later voor het vak dat aan de beurt is.</translation>
    </message>
    <message>
        <source>This is for an empty sheet. Later, aim for the fields that are still open.</source>
        <translation>Dit geldt voor een leeg blad. Ga later voor de vakken die nog open zijn.</translation>
    </message>
    <message>
        <source>If nothing fits, throw all dice again.</source>
        <translation>Past er niets, gooi dan alles opnieuw.</translation>
    </message>
    <message>
        <source>What to hold on the first throw</source>
        <translation>Wat je na de eerste worp vasthoudt</translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation>Elke steen met een {face}</translation>
    </message>
    <message>
        <source>Any {count} in a row</source>
        <translation>{count} op rij, maakt niet uit welke</translation>
    </message>
    <message>
        <source>Exactly these</source>
        <translation>Precies deze</translation>
    </message>
    <message>
        <source>This or higher</source>
        <translation>Deze of hoger</translation>
    </message>
    <message>
        <source>{counts} alike: these or higher</source>
        <translation>{counts} gelijke: deze of hoger</translation>
    </message>
    <message>
        <source>Your highest die</source>
        <translation>Je hoogste steen</translation>
    </message>
    <message>
        <source>Any {counts} alike</source>
        <translation>{counts} gelijke, maakt niet uit welke</translation>
    </message>
    <message>
        <source>{dice} (and stop)</source>
        <comment>stop throwing</comment>
        <translation>{dice} (en stop)</translation>
    </message>
    <message>
        <source>While you play for the bonus</source>
        <translation>Zolang je voor de bonus speelt</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Daarna</translation>
    </message>
    <message>
        <source>If you must write a 0, take the first of these that is open.</source>
        <translation>Moet je een 0 schrijven, neem dan het eerste van deze vakken dat open is.</translation>
    </message>
    <message>
        <source>What to scratch first</source>
        <translation>Wat je het eerst schrapt</translation>
    </message>
    <message>
        <source>Choosing fields by this card loses {points} points a game against perfect play, measured in {games} games with perfect holds.</source>
        <translation>Vakken kiezen met dit briefje kost {points} punten per spel vergeleken met perfect spel, gemeten in {games} spellen met perfect vasthouden.</translation>
    </message>
    <message>
        <source>The list of holds loses {points} points on a game&apos;s first throw.</source>
        <translation>De lijst voor het vasthouden kost {points} punten bij de eerste worp van een spel.</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Hoe goed is dit briefje?</translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation>{count} gelijke stenen</translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation>{counts} gelijke stenen, elk groepje met een ander getal</translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation>{counts} gelijke stenen, allemaal in één kleur; de groepjes mogen hetzelfde getal hebben</translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation>{counts} gelijke stenen; de groepjes mogen hetzelfde getal hebben</translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation>Alle stenen in één kleur</translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation>De getallen {run}</translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation>{count} getallen op rij</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Elke worp</translation>
    </message>
    <message>
        <source>Name of the sheet</source>
        <translation>Naam van het blad</translation>
    </message>
    <message>
        <source>Delete this sheet</source>
        <translation>Blad verwijderen</translation>
    </message>
    <message>
        <source>Our own sheet</source>
        <translation>Eigen blad</translation>
    </message>
    <message>
        <source>Click the name or a line to change it.</source>
        <translation>Klik op de naam of een regel om die te wijzigen.</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>ogen</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Enen t/m zessen</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n steen</numerusform>
            <numerusform>%n stenen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n worp</numerusform>
            <numerusform>%n worpen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n kolom</numerusform>
            <numerusform>%n kolommen</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Worpen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolommen</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>Meer regels…</translation>
    </message>
    <message>
        <source>Field {number} of {count}</source>
        <translation>Vak {number} van {count}</translation>
    </message>
    <message>
        <source>fixed points</source>
        <translation>vaste punten</translation>
    </message>
    <message>
        <source>its pips</source>
        <comment>of the dice that make up a field</comment>
        <translation>deze stenen</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>alle ogen</translation>
    </message>
    <message>
        <source>What the field pays</source>
        <translation>Wat het vak oplevert</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Vaste punten</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Pays</source>
        <comment>followed by what a field pays</comment>
        <translation>Telt</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>de ogen van deze stenen</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>de som van alle ogen</translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation>Yatzy is {points} waard</translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation>Extra Yatzy’s zijn {points} waard</translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation>Geen punten voor extra Yatzy’s</translation>
    </message>
    <message>
        <source>Columns {multipliers}</source>
        <translation>Kolommen {multipliers}</translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} bij {threshold}</translation>
    </message>
    <message>
        <source>{bonus} at {threshold}</source>
        <comment>a further step of the bonus</comment>
        <translation>{bonus} bij {threshold}</translation>
    </message>
    <message>
        <source>With several columns the advice is an estimate.</source>
        <translation>Met meerdere kolommen is het advies een schatting.</translation>
    </message>
    <message>
        <source>Under these rules the advice is nearly perfect: its figures can be slightly off.</source>
        <translation>Bij deze regels is het advies vrijwel perfect: de cijfers kunnen iets afwijken.</translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation>Bij deze huisregels is het advies een schatting, op grond van de basisregels.</translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>De winkansen zijn een schatting, behalve in de laatste %n ronde.</numerusform>
            <numerusform>De winkansen zijn een schatting, behalve in de laatste %n rondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>De kampioen speelt zoals de expert, behalve in de laatste %n ronde.</numerusform>
            <numerusform>De kampioen speelt zoals de expert, behalve in de laatste %n rondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Beginner</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Ontspannen</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Sterk</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Kampioen</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>A helper shows the hint after each throw. That player stays out of the high scores.</source>
        <translation>Een helper laat na elke worp de hint zien. Wie een helper heeft, komt niet in de topscores.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>met hulp</translation>
    </message>
    <message>
        <source>played late</source>
        <translation>ingehaald</translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation>vaste worpen</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>uit een bestand</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>kopie</translation>
    </message>
    <message>
        <source>score pad</source>
        <translation>scoreblok</translation>
    </message>
    <message>
        <source>with a head start</source>
        <translation>met voorsprong</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation>Typ een naam om te beginnen.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Twee spelers hebben dezelfde naam. Verander er een.</translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation>Worp {number} (gespaard)</translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Worp {number} van {count}</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Ronde {number} van {count}</translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation>Een ander programma blokkeert de opgeslagen spellen.</translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation>De opgeslagen spellen horen bij een nieuwere versie van Yatzy en blijven zoals ze zijn.</translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation>De opgeslagen spellen zijn beschadigd en konden niet apart worden gezet.</translation>
    </message>
    <message>
        <source>Endgames against a rival</source>
        <translation>Eindspelen tegen een rivaal</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Kies {field} nog eens om het vak te schrappen.</translation>
    </message>
    <message>
        <source>Play for the win. The score is {own} : {other}.</source>
        <translation>Speel op winst. Het staat {own}–{other}.</translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation>Je hebt geen worp meer. Kies het vak voor deze stenen.</translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation>Houd stenen vast en zet een gespaarde worp in, of kies een vak.</translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation>Houd stenen vast en klik op ‘Gooien’, of kies een vak.</translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation>Opgave {number} van {count} uit het spel.</translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation>Hier ging je in een van je spellen de fout in.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Deze had je eerder fout.</translation>
    </message>
    <message>
        <source>Try once more.</source>
        <translation>Probeer het nog eens.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Deze opgave komt terug.</translation>
    </message>
    <message>
        <source>No practice on this sheet</source>
        <translation>Geen oefeningen op dit blad</translation>
    </message>
    <message>
        <source>Practice is not offered with several columns, where the advice is an estimate.</source>
        <translation>Met meerdere kolommen kun je niet oefenen, want daar is het advies een schatting.</translation>
    </message>
    <message>
        <source>Practice is not offered under these house rules, where the advice is an estimate.</source>
        <translation>Met deze huisregels kun je niet oefenen, want daar is het advies een schatting.</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Goed, op winst gespeeld</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Goed: net zo sterk als de beste zet</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Goed, de beste zet</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Beter: {move}.</translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation>Alleen je eerste antwoord telt.</translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation>Niveau {level}! De keuzes worden lastiger.</translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation>Voorgoed opgelost.</translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation>
            <numerusform>Deze opgave komt over %n dag terug.</numerusform>
            <numerusform>Deze opgave komt over %n dagen terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation>Goed gedaan. Zo speel je ze de volgende keer.</translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation>De andere kun je nog eens proberen.</translation>
    </message>
    <message>
        <source>No such position</source>
        <translation>Geen opgave gevonden</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation>Deze fout komt bij deze regels bijna niet voor. Kies hierboven een andere soort.</translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation>Opgave zoeken…</translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>{field} schrappen voor 0 punten? Klik nog eens of druk op Enter om te bevestigen.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Je {points} punten bij {field} opgeven? Druk nog eens om toch te gooien.</translation>
    </message>
    <message>
        <source>Taken back: {field} for {name}.</source>
        <translation>Teruggenomen: {field} bij {name}.</translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation>Yatzy!</translation>
    </message>
    <message>
        <source>{field} now pays {points}.</source>
        <translation>{field} levert nu {points} op.</translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation>{field} in één worp!</translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation>Dat levert de bonus van {points} op!</translation>
    </message>
    <message>
        <source>That was out of turn.</source>
        <translation>Eigenlijk was iemand anders aan de beurt.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n saved throw(s).</source>
        <translation>
            <numerusform>Er blijft %n gespaarde worp over.</numerusform>
            <numerusform>Er blijven %n gespaarde worpen over.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation>{name} heeft {points} nodig om te winnen.</translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation>Yatzy voor {name}!</translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation>In één worp!</translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation>Bonus +{points}!</translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation>{name} heeft {points} nodig</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Het spel is afgelopen.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} speelt.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, jij mag gooien.</translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation>Er past niets. Gooi nog eens als dat mag, of schrap een vak.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Er past niets. Je moet een vak schrappen.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Kies een vak voor deze worp. Met de rechtermuisknop vul je andere punten in.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Pak je {points} punten bij {field}.</translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation>Pak je {points} punten.</translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation>Je hebt geen worp meer. Kies een vak.</translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation>Je houdt alle stenen vast. Laat er een los om weer te gooien, of kies een vak.</translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation>Gooi nog één keer, of kies een vak.</translation>
    </message>
    <message>
        <source>Click dice to hold them and throw the rest, or pick a field.</source>
        <translation>Klik op de stenen die je wilt vasthouden en gooi de rest, of kies een vak.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>Een extra Yatzy levert {points} extra op en is een joker voor de getoonde vakken.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy is geschrapt, dus geen extra punten, maar wel een joker voor de getoonde vakken.</translation>
    </message>
    <message>
        <source>{field} for {name} changed from {old} to {points}.</source>
        <translation>{field} voor {name} is gewijzigd van {old} naar {points}.</translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} heeft {points} ingevuld bij {field}.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} heeft {field} geschrapt.</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name} haalde {points}.</translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation>Gelijkspel! {names} hebben elk {points}.</translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation>{name} wint met {points}!</translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation>Elke {face} die je gooit telt: drie ervan zijn samen {points}.</translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation>Gooi {count} gelijke stenen, zoals {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation>Gooi {counts} gelijke stenen, zoals {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation>Gooi {counts} gelijke stenen, allemaal in één kleur, zoals {dice}.</translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation>Gooi alle stenen in één kleur, zoals {dice}.</translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation>Gooi {count} getallen op rij, zoals {dice}.</translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation>Gooi de getallen {dice}.</translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation>Elke worp is goed, zoals {dice}.</translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation>Je kunt tot {most} punten halen.</translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation>Je krijgt {most} punten.</translation>
    </message>
    <message>
        <source>You add up these dice and get {fixed} on top: up to {most} points.</source>
        <translation>Je telt deze stenen op en krijgt er {fixed} bij: tot {most} punten.</translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation>Je telt alle ogen op en krijgt er {fixed} bij: tot {most} punten.</translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation>Je telt alle ogen op: tot {most} punten.</translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation>Je telt de ogen van deze stenen op: tot {most} punten.</translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation>Zijn de zes vakken hierboven samen {sum} of meer, dan krijg je {points} punten bonus.</translation>
    </message>
    <message>
        <source>Holding {dice}.</source>
        <translation>Vastgehouden: {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Niets vastgehouden.</translation>
    </message>
    <message>
        <source>The last step was taken back.</source>
        <translation>De laatste stap is teruggenomen.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} is gestopt.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} doet nu mee.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or pick a field.</source>
        <translation>{name}: typ je worp of kies een vak.</translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw (key {key}).</source>
        <translation>Kies een vak of zet een gespaarde worp in (toets {key}).</translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation>De score is teruggenomen. Er ligt {dice}.</translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation>De score is gewist.</translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation>Totaal: {points}.</translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation>Bonus gehaald</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>Schrappen</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Winst</translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation>{count} {field}</translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation>{count} of meer {field}</translation>
    </message>
    <message>
        <source>Either is fine. Just as good: {move}.</source>
        <translation>Het kan allebei. Even goed: {move}.</translation>
    </message>
    <message>
        <source>That wins a little more often. Better for points: {move}.</source>
        <translation>Zo win je iets vaker. Beter voor de punten: {move}.</translation>
    </message>
    <message>
        <source>Over the whole game that is about {points} better than this: {move}.</source>
        <translation>Over het hele spel levert dat zo’n {points} meer op dan: {move}.</translation>
    </message>
    <message>
        <source>With {dice} it is {chance}.</source>
        <translation>Met {dice} is dat {chance}.</translation>
    </message>
    <message>
        <source>With an entry in {other_field} it is {chance}.</source>
        <translation>Met het vak {other_field} is dat {chance}.</translation>
    </message>
    <message>
        <source>With all new dice it is {chance}.</source>
        <translation>Gooi je alles opnieuw, dan is dat {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}.</source>
        <translation>Ga voor {field}.</translation>
    </message>
    <message>
        <source>Go for {field}: your bonus needs them.</source>
        <translation>Ga voor {field}: die heb je nodig voor de bonus.</translation>
    </message>
    <message>
        <source>These dice do more for your bonus.</source>
        <translation>Deze stenen helpen meer voor de bonus.</translation>
    </message>
    <message>
        <source>Nothing else is worth much here, so try for {field}.</source>
        <translation>De rest levert weinig op, dus ga voor {field}.</translation>
    </message>
    <message>
        <source>Your {field} are filled already.</source>
        <translation>Je {field} zijn al ingevuld.</translation>
    </message>
    <message>
        <source>It is close. Nearly as good: {move}.</source>
        <translation>Het scheelt weinig. Bijna even goed: {move}.</translation>
    </message>
    <message>
        <source>You will very likely win, and that is the safest way.</source>
        <translation>Je wint bijna zeker, en dit is het veiligst.</translation>
    </message>
    <message>
        <source>Only luck can win this now, and that gives it the best chance.</source>
        <translation>Alleen geluk helpt nu nog, en zo maak je de meeste kans.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time.</source>
        <translation>Ga voor {field}: dat lukt in {chance} van de gevallen.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time, for about {points}.</source>
        <translation>Ga voor {field}: dat lukt in {chance} van de gevallen, voor zo’n {points}.</translation>
    </message>
    <message>
        <source>The more dice alike you hold, the better your start.</source>
        <translation>Hoe meer gelijke je vasthoudt, hoe beter je start.</translation>
    </message>
    <message>
        <source>Higher dice come just as easily, and score more.</source>
        <translation>Hogere getallen vallen even makkelijk en leveren meer op.</translation>
    </message>
    <message>
        <source>High dice pay more in the fields that count pips.</source>
        <translation>Hoge getallen leveren meer op waar de ogen tellen.</translation>
    </message>
    <message>
        <source>That ends in a scratch only {chance} of the time.</source>
        <translation>Zo hoef je maar in {chance} van de gevallen te schrappen.</translation>
    </message>
    <message>
        <source>That leaves {field} open {chance} of the time.</source>
        <translation>Zo blijft het vak {field} in {chance} van de gevallen open.</translation>
    </message>
    <message>
        <source>That needs fewer throws, and you save the others for later.</source>
        <translation>Dat kost minder worpen, en de rest spaar je voor later.</translation>
    </message>
    <message>
        <source>Another throw risks nothing.</source>
        <translation>Met nog een worp riskeer je niets.</translation>
    </message>
    <message>
        <source>Throwing does better than stopping {chance} of the time.</source>
        <translation>Doorgooien is in {chance} van de gevallen beter dan stoppen.</translation>
    </message>
    <message>
        <source>You keep what you have, and may well get one more.</source>
        <translation>Je houdt wat je hebt, en krijgt er misschien nog een bij.</translation>
    </message>
    <message>
        <source>You need both faces, so go on with whichever comes again.</source>
        <translation>Je hebt beide getallen nodig, dus ga door met wat er nog eens valt.</translation>
    </message>
    <message>
        <source>Stop, and save your throws.</source>
        <translation>Stop en spaar je worpen.</translation>
    </message>
    <message>
        <source>Leave {field} open: a later turn can score more there.</source>
        <translation>Houd het vak {field} open: later kun je daar meer scoren.</translation>
    </message>
    <message>
        <source>You have {other_field} safe, and a free try for {field}.</source>
        <translation>{other_field} heb je al zeker, dus probeer gerust {field}.</translation>
    </message>
    <message>
        <source>Only {field} count now, so throw everything else.</source>
        <translation>Alleen {field} tellen nog, dus gooi de rest opnieuw.</translation>
    </message>
    <message>
        <source>Go for {field}: {points} of them earn your bonus, a chance of {chance}.</source>
        <translation>Ga voor {field}: met {points} ervan haal je de bonus, een kans van {chance}.</translation>
    </message>
    <message>
        <source>Keep what is high enough, and throw the low dice for more pips.</source>
        <translation>Houd de hoge stenen vast en gooi de lage opnieuw.</translation>
    </message>
    <message>
        <source>You will miss {field} least.</source>
        <translation>Het vak {field} mis je het minst.</translation>
    </message>
    <message>
        <source>It is close: {dice} is nearly as good.</source>
        <translation>Het scheelt weinig: {dice} is bijna even goed.</translation>
    </message>
    <message>
        <source>Nearly as good is {dice}, which makes {field} {chance} of the time.</source>
        <translation>Bijna even goed is {dice}: dat geeft in {chance} van de gevallen {field}.</translation>
    </message>
    <message>
        <source>Each extra die that you throw is a chance for one more.</source>
        <translation>Hoe meer stenen je gooit, hoe meer kans op nog eentje.</translation>
    </message>
    <message>
        <source>With {dice} you usually miss {field}.</source>
        <translation>Met {dice} lukt {field} meestal niet.</translation>
    </message>
    <message>
        <source>That keeps you on course for the bonus.</source>
        <translation>Zo blijf je op koers voor de bonus.</translation>
    </message>
    <message>
        <source>Go for {field}: you then win {chance} of the time.</source>
        <translation>Ga voor {field}: dan win je in {chance} van de gevallen.</translation>
    </message>
    <message>
        <source>{dice} goes for {field}, which brings only about {points}.</source>
        <translation>Met {dice} ga je voor {field}, en dat levert maar zo’n {points} op.</translation>
    </message>
    <message>
        <source>{points} is the most that {field} can score.</source>
        <translation>Meer dan {points} kan niet in het vak {field}.</translation>
    </message>
    <message>
        <source>{field} is hard to get, so take it.</source>
        <translation>Het vak {field} is lastig te halen, dus pak het.</translation>
    </message>
    <message>
        <source>{points} is a good score for {field}.</source>
        <translation>{points} is een goede score voor het vak {field}.</translation>
    </message>
    <message>
        <source>Nothing fits well, and every other field would waste more.</source>
        <translation>Niets past goed, en elk ander vak zou meer kosten.</translation>
    </message>
    <message>
        <source>That earns your bonus.</source>
        <translation>Daarmee heb je de bonus.</translation>
    </message>
    <message>
        <source>That puts your chance of the bonus at {chance}.</source>
        <translation>Daarmee is je kans op de bonus {chance}.</translation>
    </message>
    <message>
        <source>That gives up only about {price}. Scratching {other_field} gives up about {points}.</source>
        <translation>Dat kost maar zo’n {price}. {other_field} schrappen kost zo’n {points}.</translation>
    </message>
    <message>
        <source>Another throw can add nothing.</source>
        <translation>Nog een worp levert niets meer op.</translation>
    </message>
    <message>
        <source>Another throw does better only {chance} of the time.</source>
        <translation>Nog een worp is maar in {chance} van de gevallen beter.</translation>
    </message>
    <message>
        <source>Another throw can gain little and lose much.</source>
        <translation>Met nog een worp kun je weinig winnen en veel verliezen.</translation>
    </message>
    <message>
        <source>One more throw scores more {chance} of the time, but saved it is worth more later.</source>
        <translation>Nog een worp geeft in {chance} van de gevallen meer, maar later heb je er meer aan.</translation>
    </message>
    <message>
        <source>Going on scores more {chance} of the time, but saved throws are worth more later.</source>
        <translation>Doorgaan geeft in {chance} van de gevallen meer, maar gespaarde worpen zijn later meer waard.</translation>
    </message>
    <message>
        <source>These dice are a poor start, and your throws are worth more later.</source>
        <translation>Deze stenen zijn een slechte start, en je worpen zijn later meer waard.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, and would get only {points} now.</source>
        <translation>Het vak {field} is later zo’n {price} waard, nu maar {points}.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, so don&apos;t scratch it.</source>
        <translation>Het vak {field} is later zo’n {price} waard, dus schrap het niet.</translation>
    </message>
    <message>
        <source>Keep {field} open for a turn that goes wrong.</source>
        <translation>Bewaar {field} voor een beurt die misgaat.</translation>
    </message>
    <message>
        <source>Only {points} in {field} would be too little for your bonus.</source>
        <translation>{points} in het vak {field} is te weinig voor de bonus.</translation>
    </message>
    <message>
        <source>Keep {field} open: your bonus needs them.</source>
        <translation>Houd het vak {field} open: je hebt het nodig voor de bonus.</translation>
    </message>
    <message>
        <source>You need {points} to win.</source>
        <translation>Je hebt {points} nodig om te winnen.</translation>
    </message>
    <message>
        <source>Throw one {points} again.</source>
        <translation>Gooi één {points} opnieuw.</translation>
    </message>
    <message>
        <source>That makes sure of the win.</source>
        <translation>Daarmee win je zeker.</translation>
    </message>
    <message>
        <source>Your chance to win is {chance}.</source>
        <translation>Je winkans is {chance}.</translation>
    </message>
    <message>
        <source>To win, keep {field} open: your chance is then {chance}.</source>
        <translation>Houd het vak {field} open: je winkans is dan {chance}.</translation>
    </message>
    <message>
        <source>Otherwise it is {chance}.</source>
        <translation>Anders is dat {chance}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, and would get only {points} now.</source>
        <extracomment>{field} is one of Ones to Sixes.</extracomment>
        <translation>{field} zijn later zo’n {price} waard, nu maar {points}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, so don&apos;t scratch them.</source>
        <translation>{field} zijn later zo’n {price} waard, dus schrap ze niet.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>Each is a whole sentence. {field} is a field&apos;s name as the sheet has it, so word the sentence in a way that needs no other case. {dice} are faces, such as &quot;4 5 6&quot;.</extracomment>
        <translation>Er is geen andere zet.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Gelijkspel</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} wint!</translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation>{names} delen de eerste plaats.</translation>
    </message>
    <message>
        <source>{name} threw a Yatzy in the very last round!</source>
        <translation>{name} gooide een Yatzy in de allerlaatste ronde!</translation>
    </message>
    <message numerus="yes">
        <source>A win by a hair: just %n point(s)!</source>
        <translation>
            <numerusform>Nipt gewonnen: maar %n punt verschil!</numerusform>
            <numerusform>Nipt gewonnen: maar %n punten verschil!</numerusform>
        </translation>
    </message>
    <message>
        <source>What a comeback: after round {round}, {name} was {points} behind.</source>
        <translation>Wat een comeback: na ronde {round} stond {name} {points} achter.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} nam in de allerlaatste ronde de leiding.</translation>
    </message>
    <message>
        <source>{name} got the bonus with one point to spare.</source>
        <translation>{name} haalde de bonus met één punt over.</translation>
    </message>
    <message>
        <source>{name} got the bonus with not a point to spare.</source>
        <translation>{name} haalde de bonus precies, zonder een punt over.</translation>
    </message>
    <message>
        <source>The bonus decided the game.</source>
        <translation>De bonus besliste het spel.</translation>
    </message>
    <message>
        <source>{name} led from the first round to the last.</source>
        <translation>{name} stond van de eerste tot de laatste ronde voor.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>De leiding wisselde {number} keer.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} Yatzy’s in één spel!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} kwam tot op één punt van de bonus.</translation>
    </message>
    <message>
        <source>{name} led from round {round} on.</source>
        <translation>{name} stond vanaf ronde {round} voor.</translation>
    </message>
    <message>
        <source>Together you scored {points}.</source>
        <translation>Samen haalden jullie {points}.</translation>
    </message>
    <message>
        <source>{number} Yatzys!</source>
        <translation>{number} Yatzy’s!</translation>
    </message>
    <message>
        <source>A Yatzy!</source>
        <translation>Een Yatzy!</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Bonus gehaald</translation>
    </message>
    <message>
        <source>Points in every field</source>
        <translation>Punten in elk vak</translation>
    </message>
    <message>
        <source>The highest entry: {number}</source>
        <translation>Hoogste score in een vak: {number}</translation>
    </message>
    <message>
        <source>The strongest finish</source>
        <translation>De sterkste eindsprint</translation>
    </message>
    <message>
        <source>In the lead after round {round}</source>
        <translation>Aan kop na ronde {round}</translation>
    </message>
    <message>
        <source>Best of all in {field}</source>
        <translation>De beste in {field}</translation>
    </message>
    <message>
        <source>Full marks for {field}</source>
        <translation>Maximum bij {field}</translation>
    </message>
    <message>
        <source>{points} for {field}</source>
        <translation>{points} voor {field}</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Bedankt voor het meespelen!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Persoonlijk record!</translation>
    </message>
    <message>
        <source>Number {place} in the high scores</source>
        <translation>Plaats {place} in de topscores</translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation>Je eerste spel met deze regels. Kun je nog beter?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation>
            <numerusform>%n punt meer dan ooit.</numerusform>
            <numerusform>%n punten meer dan ooit.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>Even goed als je record.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation>
            <numerusform>%n punt boven je gemiddelde.</numerusform>
            <numerusform>%n punten boven je gemiddelde.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Een nieuw record voor {names}!</translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation>{name} heeft het record geëvenaard.</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Gelijkspel, en niemand speelde beter.</translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation>Gelijkspel, maar {winner} speelde {play} beter.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>De stenen gaven de doorslag: {winner} won met {margin} verschil, al speelde {rival} {play} beter.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>De stenen gaven de doorslag: {winner} won met {margin} verschil, en beiden speelden even goed.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Kunde gaf de doorslag: {winner} won met {margin} verschil, al had {rival} {luck} meer geluk.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Kunde gaf de doorslag: {winner} won met {margin} verschil, en beiden hadden evenveel geluk.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Vooral geluk: {winner} won met {margin} verschil, waarvan {luck} door geluk en {play} door kunde.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Vooral kunde: {winner} won met {margin} verschil, waarvan {play} door kunde en {luck} door geluk.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Half geluk, half kunde: {winner} won met {margin} verschil.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from {before} to {after}.</source>
        <translation>{winner} won met {margin} verschil. In ronde {round} liet {rival} de winkans zakken van {before} naar {after}.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Met de voorsprong is het gelijkspel.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} begon met {points} voorsprong en won met {margin} verschil.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} begon met {points} achterstand en won met {margin} verschil.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} had {points} meer geluk.</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} speelde {points} beter.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation>{name} haalde {total} en gaf {play} weg.</translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} haalde {total} en speelde perfect.</translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation>Geluk leverde {luck} op.</translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation>Pech kostte {luck}.</translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation>Hier wordt {winner} vergeleken met {rival}.</translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation>{best} speelde het best van allemaal.</translation>
    </message>
    <message>
        <source>{name} gave up {points} for a better chance of winning.</source>
        <translation>{name} gaf {points} op voor een grotere winkans.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Perfect spel met gemiddelde worpen levert {start} punten op. Geluk is wat de stenen je extra gaven of afpakten. Kunde is wat de keuzes kostten: 0 is perfect.</translation>
    </message>
    <message>
        <source>The advice brings about {start} points with average dice. Luck is what the dice added to that or took away. Play is what other choices cost.</source>
        <translation>Het advies levert met gemiddelde worpen ongeveer {start} punten op. Geluk is wat de stenen je extra gaven of afpakten. Kunde is wat andere keuzes kostten.</translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation>
            <numerusform>{best} van %n zet perfect</numerusform>
            <numerusform>{best} van %n zetten perfect</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation>
            <numerusform>%n lastige zet gevonden</numerusform>
            <numerusform>%n lastige zetten gevonden</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation>Ronde {round}: {name} gooide {dice}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation>Ronde {round}: {dice}. {name} had geen keus</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away a chance to win</source>
        <translation>Ronde {round}: {dice}. {name} gaf een winkans weg</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation>Ronde {round}: {dice}. {name} speelde op winst</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation>Ronde {round}: {dice}. {name} vond een lastige zet</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation>Ronde {round}: {dice}. {name} gaf {cost} weg</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation>Ronde {round}: {dice}. {name} koos goed</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation>Ronde {round}: {dice}. {name} koos de beste zet</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>De worp geeft {dice}: geluk {luck}.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Opzetten</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Proberen</translation>
    </message>
    <message>
        <source>Hold dice, pick a field or choose a move to see what it costs.</source>
        <translation>Houd stenen vast of kies een vak of een zet en zie wat het kost.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zet spelen</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Jouw zet</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Laatste zet</translation>
    </message>
    <message>
        <source>Where the turn ends</source>
        <translation>Waar de beurt eindigt</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Beter</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Slechter</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Even goed</translation>
    </message>
    <message>
        <source>{better} against {worse}</source>
        <translation>{better} tegen {worse}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation>Voorbeeld zoeken…</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation>Deze fout komt bij deze regels bijna niet voor.</translation>
    </message>
    <message>
        <source>An example.</source>
        <translation>Een voorbeeld.</translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation>Kost {cost} punten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Perfect spel berekenen…</translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation>Perfect spel kon niet worden berekend.</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Geen voorsprong</translation>
    </message>
    <message>
        <source>Even the chances</source>
        <translation>Kansen gelijktrekken</translation>
    </message>
    <message>
        <source>Going by everybody&apos;s latest games.</source>
        <translation>Op basis van ieders laatste spellen.</translation>
    </message>
    <message>
        <source>Played on another day…</source>
        <translation>Op een andere dag gespeeld…</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Gespeeld op</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kat</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Beer</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Uil</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kikker</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Vos</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Konijn</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leeuw</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguïn</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Varken</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hond</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Muis</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Olifant</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Aap</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Kuiken</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Walvis</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pruim</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oranje</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rood</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Olijf</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Bruin</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kleur</translation>
    </message>
    <message>
        <source>Still to play, late and outside the streak</source>
        <translation>In te halen, telt niet mee voor de dagen op rij</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Nog aan de beurt</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Hierna: tegen {name}</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>De meeste punten</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>De meeste overwinningen</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Geen reeks</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Wat beslist</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengte</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Een naam, als je wilt</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>several of them</comment>
        <translation>Reeksen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reeks</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Wins and losses against each. Pick one to play.</source>
        <translation>Winst en verlies per tegenstander. Kies er een om tegen te spelen.</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Tegen de computer</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Gewonnen {wins}, gelijk {draws}, verloren {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Nog geen reeks. Speel een revanche of plan een reeks op de startpagina.</translation>
    </message>
    <message>
        <source>Earlier series</source>
        <translation>Eerdere reeksen</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Deze maand</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dit jaar</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle bladen</translation>
    </message>
    <message>
        <source>Finish a game, and you will find yourself here.</source>
        <translation>Speel een spel uit, dan sta je hier.</translation>
    </message>
    <message>
        <source>Alone and against computers</source>
        <translation>Solo en tegen de computer</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nog geen spellen</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} delen de leiding</translation>
    </message>
    <message>
        <source>{name} leads this month</source>
        <translation>{name} staat deze maand bovenaan</translation>
    </message>
    <message>
        <source>{name} leads this year</source>
        <translation>{name} staat dit jaar bovenaan</translation>
    </message>
    <message>
        <source>{name} leads overall</source>
        <translation>{name} staat bovenaan</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. A few games count for less than many.</source>
        <translation>Spellen tussen mensen, op volgorde van het aandeel verslagen tegenstanders. Weinig spellen wegen minder dan veel.</translation>
    </message>
    <message>
        <source>Games alone or against computers show until you have played another person.</source>
        <translation>Solospellen en spellen tegen de computer staan hier tot je tegen iemand anders hebt gespeeld.</translation>
    </message>
    <message>
        <source>Last five</source>
        <translation>Laatste vijf</translation>
    </message>
    <message>
        <source>Plays like</source>
        <translation>Speelt zoals</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trofeeën</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>gelijk</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>alleen</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} van {count}</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Volgende doelen</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>één spel</translation>
    </message>
    <message>
        <source>{count} games, most points win</source>
        <translation>{count} spellen, de meeste punten winnen</translation>
    </message>
    <message>
        <source>{count} wins take the series</source>
        <translation>Wie het eerst {count} keer wint</translation>
    </message>
    <message>
        <source>Rematches</source>
        <translation>Revanches</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Spel {number} van {count}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spel {number}</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Verder met spel {number}</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} punten</translation>
    </message>
    <message>
        <source>{names} are level</source>
        <translation>{names} staan gelijk</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} staat {number} voor</translation>
    </message>
    <message>
        <source>{name} leads {score}</source>
        <translation>{name} leidt met {score}</translation>
    </message>
    <message>
        <source>The winner of this game takes the series</source>
        <translation>Wie dit spel wint, wint de reeks</translation>
    </message>
    <message>
        <source>One more win gives {name} the series</source>
        <translation>Nog één keer winnen en {name} wint de reeks</translation>
    </message>
    <message>
        <source>{name} needs {number} more than {leader} to win the series</source>
        <translation>{name} heeft {number} meer nodig dan {leader} om de reeks te winnen</translation>
    </message>
    <message>
        <source>{names} share the series!</source>
        <translation>{names} winnen samen de reeks!</translation>
    </message>
    <message>
        <source>{name} wins the series!</source>
        <translation>{name} wint de reeks!</translation>
    </message>
    <message>
        <source>The last game went to {names}.</source>
        <translation>Het laatste spel ging naar {names}.</translation>
    </message>
    <message>
        <source>Day {number} of {count} is done</source>
        <translation>Dag {number} van {count} zit erop</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Nieuwe trofee</translation>
    </message>
    <message>
        <source>New trophies</source>
        <translation>Nieuwe trofeeën</translation>
    </message>
    <message>
        <source>Beat “{level}”</source>
        <translation>Versla ‘{level}’</translation>
    </message>
    <message>
        <source>End a game with more points than this computer</source>
        <translation>Eindig een spel met meer punten dan deze computer</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Eerste overwinning</translation>
    </message>
    <message>
        <source>Win a game against somebody</source>
        <translation>Win een spel van iemand</translation>
    </message>
    <message>
        <source>Both straights</source>
        <translation>Beide straten</translation>
    </message>
    <message>
        <source>Get the small and the large straight in one game</source>
        <translation>Haal de kleine en de grote straat in één spel</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Eerste bonus</translation>
    </message>
    <message>
        <source>Earn the bonus in the upper section</source>
        <translation>Verdien de bonus in de bovenste helft</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Eerste Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike, and enter them as a Yatzy</source>
        <translation>Gooi allemaal gelijke stenen en vul ze in als Yatzy</translation>
    </message>
    <message>
        <source>Heap of sixes</source>
        <translation>Zessenregen</translation>
    </message>
    <message>
        <source>Enter four or more sixes in the upper section</source>
        <translation>Vul minstens vier zessen in de bovenste helft in</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Reeks gewonnen</translation>
    </message>
    <message>
        <source>Plan a series of games, and win it</source>
        <translation>Plan een reeks en win die</translation>
    </message>
    <message>
        <source>In one throw</source>
        <translation>In één worp</translation>
    </message>
    <message>
        <source>Enter a large straight after the first throw</source>
        <translation>Vul na de eerste worp een grote straat in</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>Niets geschrapt</translation>
    </message>
    <message>
        <source>Finish a game without scratching a field</source>
        <translation>Speel een spel uit zonder een vak te schrappen</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Inhaalrace</translation>
    </message>
    <message>
        <source>Win after being far behind in the second half</source>
        <translation>Win na een grote achterstand in de tweede helft</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Op het nippertje</translation>
    </message>
    <message>
        <source>Win by three points or fewer</source>
        <translation>Win met hoogstens drie punten verschil</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>In de roos</translation>
    </message>
    <message>
        <source>Earn the bonus without a point to spare</source>
        <translation>Verdien de bonus zonder een punt te veel</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Een hele week</translation>
    </message>
    <message>
        <source>Play the game of the day seven days in a row</source>
        <translation>Speel het spel van de dag zeven dagen op rij</translation>
    </message>
    <message>
        <source>Double Yatzy</source>
        <translation>Dubbele Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike twice in one game</source>
        <translation>Gooi twee keer in één spel allemaal gelijke stenen</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Aan de top</translation>
    </message>
    <message>
        <source>Score {number} points in one game</source>
        <translation>Haal {number} punten in één spel</translation>
    </message>
    <message>
        <source>All moves, the best first</source>
        <translation>Alle zetten, de beste eerst</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analysebord</translation>
    </message>
    <message>
        <source>Print / PDF…</source>
        <translation>Afdrukken / pdf…</translation>
    </message>
    <message>
        <source>Pocket card</source>
        <translation>Spiekbriefje</translation>
    </message>
    <message>
        <source>One page to keep beside you when you play with real dice.</source>
        <translation>Eén pagina om erbij te houden als je met echte dobbelstenen speelt.</translation>
    </message>
    <message>
        <source>Making the card for this sheet…</source>
        <translation>Spiekbriefje voor dit blad maken…</translation>
    </message>
    <message>
        <source>The card is ready.</source>
        <translation>Het spiekbriefje is klaar.</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Wat je wilt oefenen</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Van alles wat</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Vak toevoegen</translation>
    </message>
    <message>
        <source>A field of our own</source>
        <translation>Een eigen vak</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>{name}, column {number} (×{multiplier})</source>
        <translation>{name}, kolom {number} (×{multiplier})</translation>
    </message>
    <message>
        <source>{name}: click to see all columns.</source>
        <translation>{name}: klik om alle kolommen te zien.</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Dat kan niet</translation>
    </message>
    <message>
        <source>Which dice?</source>
        <translation>Welke stenen?</translation>
    </message>
    <message>
        <source>Looking at every move…</source>
        <translation>Alle zetten bekijken…</translation>
    </message>
    <message>
        <source>Go back to try another move.</source>
        <translation>Ga terug om een andere zet te proberen.</translation>
    </message>
    <message>
        <source>Tick the filled fields on the sheet, and type the dice.</source>
        <translation>Vink de ingevulde vakken op het blad aan en typ de stenen.</translation>
    </message>
    <message>
        <source>Throw the dice, or type them under “Set up”.</source>
        <translation>Gooi de stenen of typ ze bij ‘Opzetten’.</translation>
    </message>
    <message>
        <source>best</source>
        <comment>a move</comment>
        <translation>beste</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Winkans</translation>
    </message>
    <message>
        <source>Cost in points</source>
        <translation>Verlies in punten</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Dat is de beste zet.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>Dat is ongeveer even goed als de beste zet.</translation>
    </message>
    <message>
        <source>The ticked upper fields make at most {below}, not {given}.</source>
        <translation>De aangevinkte vakken boven geven hoogstens {below}, niet {given}.</translation>
    </message>
    <message>
        <source>The ticked upper fields cannot make {given}. The nearest are {below} and {above}.</source>
        <translation>De aangevinkte vakken boven kunnen geen {given} geven. Het dichtstbij zijn {below} en {above}.</translation>
    </message>
    <message>
        <source>A total of {given} is too high. This sheet makes at most {below}.</source>
        <translation>Een totaal van {given} is te hoog. Dit blad geeft hoogstens {below}.</translation>
    </message>
    <message>
        <source>A total of {given} is too low. This sheet makes at least {above}.</source>
        <translation>Een totaal van {given} is te laag. Dit blad geeft minstens {above}.</translation>
    </message>
    <message>
        <source>This sheet cannot make a total of {given}. The nearest are {below} and {above}.</source>
        <translation>Dit blad kan geen totaal van {given} geven. Het dichtstbij zijn {below} en {above}.</translation>
    </message>
    <message>
        <source>Under these rules the fields are filled from top to bottom.</source>
        <translation>Bij deze regels vul je de vakken van boven naar beneden in.</translation>
    </message>
    <message>
        <source>The saved throws can be at most {below} by now, not {given}.</source>
        <translation>Het aantal gespaarde worpen kan nu hoogstens {below} zijn, niet {given}.</translation>
    </message>
    <message>
        <source>This turn can last until throw {below}, not until throw {given}.</source>
        <translation>Deze beurt kan tot worp {below} duren, niet tot worp {given}.</translation>
    </message>
    <message>
        <source>Every field is ticked. Leave at least one open.</source>
        <translation>Alle vakken zijn aangevinkt. Laat er minstens één open.</translation>
    </message>
    <message>
        <source>At this turn the number of filled fields must be {own} or {more}, but it is {given}.</source>
        <translation>Bij deze beurt moet het aantal ingevulde vakken {own} of {more} zijn, maar het is {given}.</translation>
    </message>
    <message>
        <source>That cannot be told on this sheet</source>
        <translation>Dat is bij dit blad niet te zeggen</translation>
    </message>
    <message>
        <source>With several columns the advice is only an estimate.</source>
        <translation>Met meerdere kolommen is het advies maar een schatting.</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Dat is nog niet te zeggen</translation>
    </message>
    <message>
        <source>Play a game under your name, and this page will follow how you get on.</source>
        <translation>Speel een spel onder je eigen naam, dan volgt deze pagina hoe het gaat.</translation>
    </message>
    <message>
        <source>Finish a game on this sheet without help, and you will see whom you play like.</source>
        <translation>Speel een spel op dit blad uit zonder hulp, dan zie je op wie je spel lijkt.</translation>
    </message>
    <message numerus="yes">
        <source>A trend takes %n more game(s).</source>
        <translation>
            <numerusform>Voor een trend is nog %n spel nodig.</numerusform>
            <numerusform>Voor een trend zijn nog %n spellen nodig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you are getting better</source>
        <translation>Ja, je wordt beter</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} less a game than before.</source>
        <translation>In je laatste {count} spellen gaf je per spel {points} minder weg dan daarvoor.</translation>
    </message>
    <message>
        <source>Not lately</source>
        <translation>De laatste tijd niet</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} more a game than before.</source>
        <translation>In je laatste {count} spellen gaf je per spel {points} meer weg dan daarvoor.</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Geen duidelijke verandering</translation>
    </message>
    <message>
        <source>Your last {count} games differ from those before no more than games do anyway.</source>
        <translation>Je laatste {count} spellen verschillen niet duidelijk van de spellen daarvoor.</translation>
    </message>
    <message numerus="yes">
        <source>What your choices cost against perfect play in your last %n game(s).</source>
        <translation>
            <numerusform>Wat je keuzes in %n spel kostten vergeleken met perfect spel.</numerusform>
            <numerusform>Wat je keuzes in je laatste %n spellen kostten vergeleken met perfect spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with a hint, the helper or the coach don&apos;t count.</source>
        <translation>Spellen met een hint, de helper of de coach tellen niet mee.</translation>
    </message>
    <message numerus="yes">
        <source>Costs you about %n point(s) a game.</source>
        <translation>
            <numerusform>Kost je ongeveer %n punt per spel.</numerusform>
            <numerusform>Kost je ongeveer %n punten per spel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move, one position at a time.</source>
        <translation>Vind de beste zet, opgave voor opgave.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n fout om opnieuw te proberen</numerusform>
            <numerusform>%n fouten om opnieuw te proberen</numerusform>
        </translation>
    </message>
    <message>
        <source>Our sheet {number}</source>
        <translation>Ons blad {number}</translation>
    </message>
    <message>
        <source>Our field</source>
        <translation>Ons vak</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no bonus</comment>
        <translation>geen</translation>
    </message>
    <message>
        <source>Taking back</source>
        <translation>Terugnemen</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s).</source>
        <translation>
            <numerusform>%n ronde.</numerusform>
            <numerusform>%n rondes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Working out perfect play can take about %n second(s). You can play meanwhile.</source>
        <translation>
            <numerusform>Perfect spel berekenen kan ongeveer %n seconde duren. Je kunt intussen spelen.</numerusform>
            <numerusform>Perfect spel berekenen kan ongeveer %n seconden duren. Je kunt intussen spelen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect mean is known for several columns. One alone averages {mean} points.</source>
        <translation>Voor meerdere kolommen is geen perfect gemiddelde bekend. Eén kolom geeft gemiddeld {mean} punten.</translation>
    </message>
    <message>
        <source>Perfect play averages an estimated {mean} points.</source>
        <translation>Perfect spel geeft naar schatting gemiddeld {mean} punten.</translation>
    </message>
    <message>
        <source>Perfect play averages about {mean} points.</source>
        <translation>Perfect spel geeft gemiddeld ongeveer {mean} punten.</translation>
    </message>
    <message>
        <source>Perfect play averages {mean} points.</source>
        <translation>Perfect spel geeft gemiddeld {mean} punten.</translation>
    </message>
    <message>
        <source>Saved throws are now off: they go only with one column of Maxi Yatzy&apos;s fields.</source>
        <translation>Gespaarde worpen staan nu uit: ze kunnen alleen met één kolom en de vakken van Maxi Yatzy.</translation>
    </message>
    <message>
        <source>Further Yatzys are now off: they need five dice, a Yatzy field and one column.</source>
        <translation>Extra Yatzy’s staan nu uit: ze kunnen alleen met vijf stenen, een Yatzy-vak en één kolom.</translation>
    </message>
    <message>
        <source>The forced order is now off: it needs one column.</source>
        <translation>De vaste volgorde staat nu uit: die kan alleen met één kolom.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <translation>Verwijderd: {name}.</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Verwijderd: {name}.</translation>
    </message>
    <message>
        <source>These are the written rules again.</source>
        <translation>Nu gelden de basisregels weer.</translation>
    </message>
    <message>
        <source>This is now a sheet of your own.</source>
        <translation>Dit is nu een eigen blad.</translation>
    </message>
</context>
</TS>
