<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie nutzt Qt {version} (unter der LGPL) und NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation>Ein Würfelspiel für einen bis acht Spieler. Ohne Internet, ohne Konten, ohne Telemetrie.</translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation>Deine Spiele liegen in:</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation>{points} bei „{field}“ eintragen</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>{field} streichen</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <extracomment>{dice} are faces, such as &quot;4 5 6&quot;, or pictures of them.</extracomment>
        <translation>{dice} halten</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Alle Würfel neu werfen</translation>
    </message>
    <message>
        <source>Let go of {dice}</source>
        <extracomment>{dice} are held, and should be thrown again.</extracomment>
        <translation>{dice} freigeben</translation>
    </message>
    <message>
        <source>{number} more this turn</source>
        <translation>{number} mehr in diesem Zug</translation>
    </message>
    <message>
        <source>{number} less this turn</source>
        <translation>{number} weniger in diesem Zug</translation>
    </message>
    <message>
        <source>{number} more later</source>
        <translation>später {number} mehr</translation>
    </message>
    <message>
        <source>{number} less later</source>
        <translation>später {number} weniger</translation>
    </message>
    <message>
        <source>{number} more throws saved</source>
        <translation>{number} Würfe mehr gespart</translation>
    </message>
    <message>
        <source>{number} fewer throws saved</source>
        <translation>{number} Würfe weniger gespart</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>That gives up points for a better chance to win.</source>
        <translation>Das kostet Punkte, erhöht aber die Siegchance.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Gut gesehen!</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Gespielt: {move}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Gut gespielt: Das hat {cost} Punkte gekostet, aber die Siegchance von {before} auf {after} erhöht.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Das hat {cost} Punkte gekostet, aber die Siegchance etwas erhöht.</translation>
    </message>
    <message>
        <source>That lowers the chance to win from {before} to {after}.</source>
        <translation>Das senkt die Siegchance von {before} auf {after}.</translation>
    </message>
    <message>
        <source>That gives away less than a point.</source>
        <translation>Das verschenkt weniger als einen Punkt.</translation>
    </message>
    <message numerus="yes">
        <source>That gives away %n point(s).</source>
        <translation>
            <numerusform>Das verschenkt %n Punkt.</numerusform>
            <numerusform>Das verschenkt %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Kein Zug war besser.</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Die Einzelheiten stehen in dieser Datei:</translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation>Deine bisherigen Züge bleiben erhalten.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Etwas ist schiefgegangen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation>Eine Datei namens {name} gibt es schon.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Datei ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Die Datei wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzy-Spiele</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Yatzy has made these backups by itself.</source>
        <translation>Diese Sicherungen hat Yatzy automatisch angelegt.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>Ohne Häkchen werden daraus zwei Spieler:</translation>
    </message>
    <message>
        <source>{one} and {other} are one person</source>
        <translation>{one} und {other} sind dieselbe Person</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation>Die Dateien wurden nicht geöffnet</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>Die Dateien werden geöffnet…</translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation>
            <numerusform>Die Sicherung mit %n Spiel wurde angelegt.</numerusform>
            <numerusform>Die Sicherung mit %n Spielen wurde angelegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Die Sicherung wird angelegt…</translation>
    </message>
    <message>
        <source>Yatzy games and sheets</source>
        <translation>Yatzy-Spiele und -Blöcke</translation>
    </message>
    <message>
        <source>Yatzy sheets</source>
        <translation>Yatzy-Blöcke</translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation>Yatzy-Sicherungen</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Nichts wurde wiederhergestellt</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Sicherung wird gelesen…</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Die Spiele werden wiederhergestellt…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Diese Datei lässt sich nicht öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>%n Datei lässt sich nicht öffnen</numerusform>
            <numerusform>%n Dateien lassen sich nicht öffnen</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that it replaces has something that is no longer here. It is kept as {name}.</source>
        <translation>Die ersetzte Datei enthält etwas, das hier fehlt. Sie bleibt als {name} erhalten.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation>Dieses Spiel hast du schon. Hier ist sein neuester Stand.</translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation>Die Datei setzt eines deiner Spiele fort.</translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation>Das Spiel in der Datei verlief anders als deines und bleibt deshalb als Kopie erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n Spiel hinzugefügt.</numerusform>
            <numerusform>%n Spiele hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n Spiel aktualisiert.</numerusform>
            <numerusform>%n Spiele aktualisiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation>
            <numerusform>%n Spiel als Kopie neben deinem behalten.</numerusform>
            <numerusform>%n Spiele als Kopie neben deinen behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation>
            <numerusform>%n Spiel hattest du schon.</numerusform>
            <numerusform>%n Spiele hattest du schon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be added.</source>
        <translation>
            <numerusform>%n Spiel kommt hinzu.</numerusform>
            <numerusform>%n Spiele kommen hinzu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted here will come back.</source>
        <translation>
            <numerusform>%n Spiel, das du hier gelöscht hast, kommt zurück.</numerusform>
            <numerusform>%n Spiele, die du hier gelöscht hast, kommen zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be brought up to date.</source>
        <translation>
            <numerusform>%n Spiel wird auf den neuesten Stand gebracht.</numerusform>
            <numerusform>%n Spiele werden auf den neuesten Stand gebracht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way there, and both ways are kept.</source>
        <translation>
            <numerusform>%n Spiel ging dort anders weiter. Beide Verläufe bleiben erhalten.</numerusform>
            <numerusform>%n Spiele gingen dort anders weiter. Beide Verläufe bleiben erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of its games already.</source>
        <translation>
            <numerusform>%n der Spiele darin hast du schon.</numerusform>
            <numerusform>%n der Spiele darin hast du schon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of your own will be added or brought up to date.</source>
        <translation>
            <numerusform>%n eigener Block wird hinzugefügt oder aktualisiert.</numerusform>
            <numerusform>%n eigene Blöcke werden hinzugefügt oder aktualisiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Diese Spieler gibt es hier schon, sie gelten als dieselben: {names}. Auf der Seite des Spielers kannst du das rückgängig machen.</translation>
    </message>
    <message>
        <source>New players: {names}.</source>
        <translation>Neue Spieler: {names}.</translation>
    </message>
    <message>
        <source>New names: {names}.</source>
        <translation>Neue Namen: {names}.</translation>
    </message>
    <message>
        <source>No game here is lost.</source>
        <translation>Hier geht kein Spiel verloren.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Frühere Spiele</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation>Die Datei mit den gespeicherten Spielen wurde geleert, deshalb beginnt Yatzy neu.</translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation>Die gespeicherten Spiele wurden verschoben oder gelöscht, deshalb beginnt Yatzy neu.</translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation>Die gespeicherten Spiele gingen verloren und sind noch nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation>Dein laufendes Spiel bleibt erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation>
            <numerusform>Es gibt eine Sicherung vom {date} mit %n Spiel.</numerusform>
            <numerusform>Es gibt eine Sicherung vom {date} mit %n Spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation>Die gespeicherten Spiele sind beschädigt.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation>Die Datei ist in einem anderen Programm geöffnet oder schreibgeschützt. Schließe sie dort oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation>So heißt schon ein Ordner.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>So darf eine Datei nicht heißen.</translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation>In dieser Datei liegen die gespeicherten Spiele.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Die Datei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation>Die Datei ist zu groß für eine Sicherung.</translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation>Die Datei ist keine Yatzy-Sicherung.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation>Die Sicherung ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Die Datei ist größer als 1&#xa0;MB und damit zu groß für ein Spiel.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Die Datei ist kein Text in UTF-8 oder UTF-16.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game, or there is a slip in its text.</source>
        <translation>Die Datei enthält kein Yatzy-Spiel, oder ihr Text hat einen Fehler.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a sheet.</source>
        <translation>Die Datei ist größer als 1&#xa0;MB und damit zu groß für einen Block.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet.</source>
        <translation>Die Datei enthält keinen Yatzy-Block.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet, or there is a slip in its text.</source>
        <translation>Die Datei enthält keinen Yatzy-Block, oder ihr Text hat einen Fehler.</translation>
    </message>
    <message>
        <source>The field “{field}” pays more or less than a field can.</source>
        <translation>Das Feld „{field}“ bringt mehr oder weniger Punkte als erlaubt.</translation>
    </message>
    <message>
        <source>A number on the sheet is too high or too low.</source>
        <translation>Eine Zahl auf dem Block ist zu hoch oder zu niedrig.</translation>
    </message>
    <message>
        <source>The id of the field “{field}” is taken, or cannot be used.</source>
        <translation>Die ID des Feldes „{field}“ ist vergeben oder nicht erlaubt.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} fields below the bonus.</source>
        <translation>Ein Block hat unter dem Bonus Platz für {most} Felder.</translation>
    </message>
    <message>
        <source>No throw of this sheet&apos;s dice can fill the field “{field}”.</source>
        <translation>Kein Wurf mit den Würfeln dieses Blocks passt in das Feld „{field}“.</translation>
    </message>
    <message>
        <source>Several columns do not go with saved throws, further Yatzys or a forced order.</source>
        <translation>Mehrere Spalten gehen nicht mit gesparten Würfen, weiteren Yatzys oder fester Reihenfolge.</translation>
    </message>
    <message>
        <source>Further Yatzys need five dice and a field for five alike.</source>
        <translation>Weitere Yatzys brauchen fünf Würfel und ein Feld für fünf Gleiche.</translation>
    </message>
    <message>
        <source>Saved throws go only with the dice and fields of Maxi Yatzy.</source>
        <translation>Gesparte Würfe gibt es nur mit den Würfeln und Feldern von Maxi Yatzy.</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation>ausgestiegen</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation>Die Datei enthält kein Yatzy-Spiel.</translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation>Die Datei stammt von einer neueren Yatzy-Version.</translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation>Die Datei ist unvollständig, oder ihre letzte Klammer fehlt.</translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation>Ein Wert in der Datei fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation>Zug {number} ist nach den Regeln des Spiels nicht möglich.</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Der Verlauf wird exportiert…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Set up any position, and see every move ranked.</source>
        <translation>Bau eine Spielsituation auf und sieh alle Züge im Vergleich.</translation>
    </message>
    <message>
        <source>One page of advice to print for the real table.</source>
        <translation>Eine Seite Tipps zum Ausdrucken für den Spieltisch.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Another</source>
        <comment>player</comment>
        <translation>Noch wer</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Noch ein Spieler</translation>
    </message>
    <message>
        <source>{name} begins.</source>
        <translation>{name} beginnt.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>which one</comment>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Yatzy scored</source>
        <translation>Yatzy erzielt</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The board takes one column.</source>
        <translation>Das Brett hat nur eine Spalte.</translation>
    </message>
    <message>
        <source>A sum with “?” is a guess. Type the real one.</source>
        <translation>Eine Summe mit „?“ ist geraten. Gib die richtige ein.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Ohne Rivalen</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Mit Rivalen</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Summe oben</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation>Weitere Yatzys</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Vermerke</translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation>Spiel des Tages</translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation>{name} hat es noch nicht gespielt.</translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation>{name} hat {total} erreicht.</translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation>{name} hat es angefangen.</translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation>{name} hat es gespielt.</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Ergebnisse im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Verteilung der Ergebnisse</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Die teuersten Fehler</translation>
    </message>
    <message>
        <source>Sheet by sheet</source>
        <translation>Block für Block</translation>
    </message>
    <message>
        <source>Rivals at the table</source>
        <translation>Rivalen am Tisch</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Umbenennen oder zusammenlegen…</translation>
    </message>
    <message>
        <source>Best game</source>
        <translation>Bestes Spiel</translation>
    </message>
    <message>
        <source>{wins} won, {draws} drawn, {losses} lost</source>
        <translation>{wins} gewonnen, {draws} unentschieden, {losses} verloren</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfektes Spiel</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation>Schnitt je Feld</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Got the bonus</source>
        <translation>Mit Bonus</translation>
    </message>
    <message>
        <source>Yatzys</source>
        <translation>Yatzys</translation>
    </message>
    <message>
        <source>Games with help or preset dice, games from files, copies and computers&apos; scores do not count here. ✎ marks the score pad.</source>
        <translation>Spiele mit Hilfe oder vorgegebenen Würfeln, Spiele aus Dateien, Kopien und Ergebnisse des Computers zählen hier nicht. ✎ steht für den Spielblock.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation>Das Spiel dieses Tages hat niemand gespielt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Verschenkt</translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation>Hier zählt noch kein Spiel.</translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation>Am selben Tag bekommen alle dieselben Würfel, und der erste Versuch zählt.</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Die meisten Siege in Folge</translation>
    </message>
    <message>
        <source>Most Yatzys</source>
        <translation>Die meisten Yatzys</translation>
    </message>
    <message>
        <source>Wins count in games between people.</source>
        <translation>Siege zählen in Spielen unter Menschen.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Seit Beginn</translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>Dafür ist es zu früh. Es müssen mindestens {needed} Würfel gefallen sein.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Ja. Das ist normal: Faire Würfel fallen in {often} der Fälle mindestens so ungleich.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Vermutlich. Es ist ungewöhnlich, aber faire Würfel fallen in {often} der Fälle so ungleich.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>Das ist seltsam: Faire Würfel fallen seltener als einmal in tausend Fällen so ungleich.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Faire Würfel?</translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation>Bisher geworfene Würfel: {count}. Die gestrichelte Linie zeigt, wie oft jede Augenzahl zu erwarten wäre.</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Es gibt noch kein beendetes Spiel.</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Beendete Spiele</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Es gibt kein offenes Spiel.</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Tabelle zeigen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>It leaves the standings, the records and all figures for good.</source>
        <translation>Es verschwindet für immer aus der Rangliste, den Rekorden und allen Statistiken.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>Das Spiel wurde nicht gelöscht</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Die Spiele werden ausgewertet…</translation>
    </message>
    <message>
        <source>Am I getting better?</source>
        <translation>Werde ich besser?</translation>
    </message>
    <message>
        <source>Points given away per game</source>
        <translation>Verschenkte Punkte pro Spiel</translation>
    </message>
    <message>
        <source>You play like</source>
        <translation>Du spielst wie</translation>
    </message>
    <message>
        <source>Hold these</source>
        <translation>Diese halten</translation>
    </message>
    <message>
        <source>Show the best move ({key}). You then stay out of the high scores for this game.</source>
        <translation>Den besten Zug zeigen ({key}). Du kommst dann mit diesem Spiel nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Release all</source>
        <translation>Alle freigeben</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Wirf {dice} Würfel und sammle, was auf der Spieltabelle steht. In jeder der {rounds} Runden füllst du ein Feld. Wer am Ende die meisten Punkte hat, gewinnt; bei Gleichstand endet das Spiel unentschieden.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Oberer Teil</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Unterer Teil</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>Der Bildschirm</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Mit echten Würfeln</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Besser werden</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}.</source>
        <translation>Sobald diese sechs Felder zusammen {threshold} erreichen, bekommst du {bonus} Punkte Bonus.</translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation>Ab {threshold} steigt er auf {bonus}.</translation>
    </message>
    <message>
        <source>Several columns</source>
        <translation>Mehrere Spalten</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>Die drei Farben</translation>
    </message>
    <message>
        <source>This sheet has none.</source>
        <translation>Dieser Block hat keinen.</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Ein faires Spiel</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du hast bis zu drei Würfe. Beim ersten rollen alle Würfel. Danach hältst du, was dir gefällt, und wirfst den Rest. Gehaltene Würfel kannst du wieder freigeben.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Nach jedem Wurf darfst du die Würfel in ein freies Feld eintragen, nach dem dritten musst du es. Ein Eintrag bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>You have up to {count} throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du hast bis zu {count} Würfe. Beim ersten rollen alle Würfel. Danach hältst du, was dir gefällt, und wirfst den Rest. Gehaltene Würfel kannst du wieder freigeben.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the last you must. An entry stays as it is.</source>
        <translation>Nach jedem Wurf darfst du die Würfel in ein freies Feld eintragen, nach dem letzten musst du es. Ein Eintrag bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Jeder Zug bringt dir drei Würfe. Beim ersten rollen alle Würfel. Danach hältst du, was dir gefällt, und wirfst den Rest. Gehaltene Würfel kannst du wieder freigeben.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation>Nach jedem Wurf darfst du die Würfel in ein freies Feld eintragen. Ist kein Wurf mehr übrig, auch kein gesparter, musst du es. Ein Eintrag bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>Ein Feld, zu dem die Würfel nicht passen, bekommt eine 0: Es ist gestrichen. Ist kein Wurf mehr übrig und passt nichts, musst du ein Feld streichen.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Du darfst auch freiwillig streichen. Dafür ist ein zweiter Klick nötig, damit ein Versehen nichts kostet.</translation>
    </message>
    <message>
        <source>Each player fills {count} columns. The dice of a turn may go into any open field of any of them.</source>
        <translation>Alle füllen {count} Spalten. Die Würfel eines Zuges dürfen in jedes freie Feld jeder Spalte.</translation>
    </message>
    <message>
        <source>Each column earns its own bonus.</source>
        <translation>Jede Spalte hat ihren eigenen Bonus.</translation>
    </message>
    <message>
        <source>Your total is that of all your columns together.</source>
        <translation>Dein Ergebnis ist die Summe all deiner Spalten.</translation>
    </message>
    <message>
        <source>All points of a column count as many times as its multiplier says: {multipliers}.</source>
        <translation>Alle Punkte einer Spalte zählen so oft, wie ihr Faktor sagt: {multipliers}.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>Würfe, die du nicht brauchst, behältst du: Trägst du nach dem ersten Wurf ein, hast du zwei gespart. Eine Obergrenze gibt es nicht. In jedem späteren Zug darfst du sie nach dem dritten Wurf einzeln einsetzen.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>Sie liegen als Chips unter deinem Namen. Zum Einsetzen gibt es einen eigenen Knopf, damit ein Klick zu viel auf „Würfeln“ nichts kostet. Was am Ende übrig ist, bringt keine Punkte.</translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation>Augenzahlen, die zusammen 7 ergeben, haben dieselbe Farbe: 1 und 6, 2 und 5, 3 und 4. Bei jeder Farbe haben die Augen auch eine eigene Form.</translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation>Nach diesen Regeln dürfen die Gruppen einer Kombination dieselbe Augenzahl zeigen: Vier Gleiche sind zwei Paare, fünf Gleiche ein Full House.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Streichen nur im Notfall</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>Eine 0 ist nur erlaubt, wenn kein Feld Punkte brächte.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Feste Reihenfolge</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation>Gib auf der Startseite die Namen ein und klicke auf den Pfeil. Lass einen Namen leer, um allein zu spielen, oder gib den Platz dem Computer. Bis zu acht können mitspielen, und jeder behält seine Farbe von Spiel zu Spiel.</translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation>Klicke oben in der Tabelle auf einen Namen, um ihn zu ändern oder den Spieler aussteigen zu lassen.</translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>Der Lautsprecher schaltet den Ton aus und ein. Die Lautstärke findest du unter „Einstellungen“.</translation>
    </message>
    <message>
        <source>“Change…” on the start page shows every sheet. Click a line to change what it pays, add or remove fields, or give each player several columns.</source>
        <translation>„Ändern…“ auf der Startseite zeigt alle Blöcke. Klicke auf eine Zeile, um ihre Punkte zu ändern, füge Felder hinzu, entferne welche oder gib allen mehrere Spalten.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it there under “More rules…” before the game.</source>
        <translation>Wenn du Einträge zurücknehmen möchtest, erlaube das dort vor dem Spiel unter „Weitere Regeln…“.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or averages.</source>
        <translation>Auf der Startseite kann ein Spieler einen Vorsprung bekommen. Er zählt für den Sieg, aber nicht für die Bestenliste oder den Schnitt.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to turn the helper on or off.</source>
        <translation>Klicke in der Tabelle auf einen Namen, um den Helfer ein- oder auszuschalten.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Wähle auf der Startseite „Spielblock“ und klicke auf den Pfeil. Tippe die Würfel ein und klicke auf ein Feld, oder klicke auf ein Feld und tippe oder wähle die Punkte. Wer zuerst einträgt, hat angefangen.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Jeder Eintrag lässt sich mit einem Klick korrigieren und jeder Schritt zurücknehmen. Für Stift und Papier druckst du im Menü „Datei“ leere Blöcke.</translation>
    </message>
    <message>
        <source>If your table pays something else for a field, change that in the Game menu.</source>
        <translation>Bringt ein Feld bei euch etwas anderes, ändere das im Menü „Spiel“.</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Ein Tipp zeigt den besten Zug und den Grund dafür, und der Trainer unter „Einstellungen“ meldet sich bei teuren Zügen. Wer sich so helfen lässt, kommt nicht in die Bestenliste; die Ergebnisse der anderen zählen weiter.</translation>
    </message>
    <message>
        <source>“Why?” compares a hint with another move. Ask for the hint again to hold its dice.</source>
        <translation>„Warum?“ vergleicht einen Tipp mit einem anderen Zug. Fragst du noch einmal nach dem Tipp, werden seine Würfel gehalten.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Nach dem Spiel zeigt „Glück oder Können?“, was die Würfel brachten und was jede Entscheidung kostete. Dort kannst du auch deine Fehler üben.</translation>
    </message>
    <message>
        <source>“Learn”, on the start page, shows whether you are getting better. Its practice sets you one position at a time, and your own mistakes come back until you solve them.</source>
        <translation>„Lernen“ auf der Startseite zeigt, ob du besser wirst. Beim Üben bekommst du eine Aufgabe nach der anderen, und deine eigenen Fehler kommen wieder, bis du sie löst.</translation>
    </message>
    <message>
        <source>There, too, the analysis board ranks every move of any position that you set up, and the pocket card is one page of advice to print for the real table.</source>
        <translation>Dort findest du auch das Analysebrett, das in jeder Spielsituation, die du aufbaust, alle Züge bewertet, und den Spickzettel: eine Seite Tipps zum Ausdrucken für den Spieltisch.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>Im Spiel des Tages bekommen alle dieselben Würfel, und es gilt, den Experten zu schlagen. Nur dein erster Versuch zählt.</translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>An diesem Tisch werden die Felder von oben nach unten gefüllt.</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>Ein Yatzy bei schon gefülltem Yatzy-Feld bringt {points} extra, außer das Feld wurde gestrichen. Die Tabelle zeigt dafür einen ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>So oder so ist er ein Joker. Er muss in das obere Feld seiner Augenzahl, wenn es frei ist. Sonst kommt er in ein beliebiges freies unteres Feld, wo Full House und die Straßen voll zählen. Ist keines frei, musst du ein oberes Feld streichen.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Links liegt die Würfelleiste. Sie zeigt, wer dran ist, den Wurf und die Runde. Klicke auf einen Würfel oder sein Kästchen, um ihn zu halten: Das Kästchen bekommt einen Haken, der Würfel wird blass.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Rechts liegt die Spieltabelle. Nach einem Wurf zeigt jedes freie Feld in einem Rahmen, was es bringen würde; ein Klick trägt die Punkte ein. Die Zeile darunter sagt, was du jetzt tun kannst.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Jeder Zug wird sofort gespeichert. Schließe das Fenster, wann du willst, und spiele später weiter.</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Einen Würfel halten oder freigeben</translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation>Gesparten Wurf nutzen</translation>
    </message>
    <message>
        <source>Go from field to field</source>
        <translation>Von Feld zu Feld gehen</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>Die Punkte eintragen</translation>
    </message>
    <message>
        <source>&amp;Change what a field pays…</source>
        <translation>Punkte eines &amp;Feldes ändern…</translation>
    </message>
    <message>
        <source>&amp;Our table</source>
        <translation>&amp;Unser Tisch</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>&amp;Alle Spiele</translation>
    </message>
    <message>
        <source>L&amp;earn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Analyse&amp;brett</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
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
        <translation>Spiele werden gerade nicht gespeichert. {reason} Du kannst weiterspielen.</translation>
    </message>
    <message>
        <source>An earlier backup has something that is no longer here, so it is kept.</source>
        <translation>Eine frühere Sicherung enthält etwas, das hier fehlt. Sie bleibt deshalb erhalten.</translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation>Die gespeicherten Spiele waren beschädigt, deshalb beginnt Yatzy neu. Sie liegen jetzt in {path}</translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation>Dieses Spiel ging in einem anderen Fenster anders weiter. Deines ist jetzt eine Kopie.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n Spiel konnte nicht gespeichert werden.</numerusform>
            <numerusform>%n Spiele konnten nicht gespeichert werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n sheet(s) could not be saved.</source>
        <translation>
            <numerusform>Die Änderungen an %n Block konnten nicht gespeichert werden.</numerusform>
            <numerusform>Die Änderungen an %n Blöcken konnten nicht gespeichert werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) in practice could not be saved.</source>
        <translation>
            <numerusform>%n Antwort beim Üben konnte nicht gespeichert werden.</numerusform>
            <numerusform>%n Antworten beim Üben konnten nicht gespeichert werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation>Ohne die früheren Spiele schließen?</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Schließen, ohne zu speichern?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>Spiel ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>Spiel als Datei &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>Verlauf als CSV &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Drucken oder als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Zurücknehmen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation>&amp;Glück oder Können?</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Si&amp;cherung anlegen…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation>&amp;Yatzy im Anwendungsmenü zeigen</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About Yatzy</source>
        <translation>Ü&amp;ber Yatzy</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation>Warnen, wenn ein Zug mehr als {points} kostet</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Weniger &amp;Bewegung</translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation>&amp;Würfel sortiert zeigen</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>Ton &amp;aus</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation>Tempo des &amp;Computers</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trainer</translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation>&amp;Vor dem Zug nachfragen</translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation>Siegchancen &amp;zeigen</translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation>Yatzy wurde aus dem Anwendungsmenü entfernt.</translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation>Yatzy steht jetzt im Anwendungsmenü.</translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation>Das Anwendungsmenü ließ sich nicht ändern</translation>
    </message>
    <message>
        <source>The board counts as a hint</source>
        <translation>Das Brett zählt als Tipp</translation>
    </message>
    <message>
        <source>Open the board</source>
        <translation>Brett öffnen</translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation>Es wurde in einem anderen Fenster gelöscht oder ist unlesbar. Kein anderes Spiel ist betroffen.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Dieses Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Trainer schließen</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Überlegen</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Trotzdem spielen</translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Nach einem Tipp gilt das Spiel des Tages für {name} als mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation>Mit einem Tipp kommt {name} in diesem Spiel nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Mit dem Trainer gilt das Spiel des Tages für {name} als mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation>Mit dem Trainer kommt {name} in diesem Spiel nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Mit Trainer</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>The hint is being worked out…</source>
        <translation>Der Tipp wird berechnet…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Es gibt keinen Tipp.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready.</source>
        <translation>Der Zug war vorbei, bevor der Tipp fertig war.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>Make the same move again to play it.</source>
        <translation>Mach den Zug noch einmal, um ihn zu spielen.</translation>
    </message>
    <message>
        <source>Press {key} again to see it.</source>
        <translation>Drücke noch einmal {key}, um ihn zu sehen.</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Weiterspielen gilt als Ja.</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation>Nicht mehr fragen</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Helfer</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Dice bar</source>
        <translation>Würfelleiste</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Würfel {number}: {face}, gehalten</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Würfel {number}: {face}</translation>
    </message>
    <message>
        <source>not thrown</source>
        <translation>nicht geworfen</translation>
    </message>
    <message>
        <source>Hold die {number}</source>
        <translation>Würfel {number} halten</translation>
    </message>
    <message>
        <source>Hold (key {number})</source>
        <translation>Halten (Taste {number})</translation>
    </message>
    <message>
        <source>The hint is to hold this die.</source>
        <translation>Tipp: Halte diesen Würfel.</translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>„{field}“ für 0 Punkte streichen? Bestätige mit einem weiteren Klick oder der Eingabetaste.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Die {points} Punkte im Feld „{field}“ aufgeben? Drücke noch einmal, um trotzdem zu würfeln.</translation>
    </message>
    <message>
        <source>Taken back: {field} for {name}.</source>
        <translation>Zurückgenommen: {field} bei {name}.</translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation>Yatzy!</translation>
    </message>
    <message>
        <source>{field} now pays {points}.</source>
        <translation>{field} bringt jetzt {points}.</translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation>{field} mit einem Wurf!</translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation>Das bringt den Bonus von {points}!</translation>
    </message>
    <message>
        <source>That was out of turn.</source>
        <translation>Eigentlich war jemand anderes dran.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n saved throw(s).</source>
        <translation>
            <numerusform>Es bleibt %n gesparter Wurf.</numerusform>
            <numerusform>Es bleiben %n gesparte Würfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation>{name} braucht {points} zum Sieg.</translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation>Yatzy für {name}!</translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation>Mit einem Wurf!</translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation>Bonus +{points}!</translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation>{name} braucht {points}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} spielt.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, du bist dran. Würfle!</translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation>Nichts passt. Würfle noch einmal, wenn du darfst, oder streiche ein Feld.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Nichts passt. Du musst ein Feld streichen.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Wähle ein Feld für diese Würfel. Mit Rechtsklick trägst du andere Punkte ein.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Nimm die {points} Punkte im Feld „{field}“.</translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation>Nimm die {points} Punkte.</translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation>Kein Wurf mehr übrig. Wähle ein Feld.</translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation>Alle Würfel sind gehalten. Gib einen frei, um neu zu würfeln, oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation>Noch ein Wurf – oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>Click dice to hold them and throw the rest, or pick a field.</source>
        <translation>Halte Würfel per Klick und würfle mit den übrigen – oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>Ein weiterer Yatzy bringt {points} extra und ist Joker für die gezeigten Felder.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>Yatzy ist gestrichen, also keine Extrapunkte, aber ein Joker für die gezeigten Felder.</translation>
    </message>
    <message>
        <source>{field} for {name} changed from {old} to {points}.</source>
        <translation>Das Feld „{field}“ wurde für {name} von {old} auf {points} geändert.</translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} hat {points} im Feld „{field}“ eingetragen.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} hat „{field}“ gestrichen.</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name} hat {points} erreicht.</translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation>Unentschieden! {names} haben je {points}.</translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation>{name} hat {points} und gewinnt!</translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation>Jede gewürfelte {face} zählt: Drei davon ergeben {points}.</translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation>Wirf {count} gleiche Würfel, zum Beispiel {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation>Wirf {counts} gleiche Würfel, zum Beispiel {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation>Wirf {counts} gleiche Würfel, alle in einer Farbe, zum Beispiel {dice}.</translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation>Wirf alle Würfel in einer Farbe, zum Beispiel {dice}.</translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation>Wirf {count} Zahlen in Folge, zum Beispiel {dice}.</translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation>Wirf die Zahlen {dice}.</translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation>Hier passt jeder Wurf, zum Beispiel {dice}.</translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation>Du kannst bis zu {most} Punkte bekommen.</translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation>Du bekommst {most} Punkte.</translation>
    </message>
    <message>
        <source>You add up these dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du zählst diese Würfel zusammen und bekommst {fixed} dazu: bis zu {most} Punkte.</translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation>Du zählst deine Augen zusammen und bekommst {fixed} dazu: bis zu {most} Punkte.</translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation>Du zählst alle Augen zusammen: bis zu {most} Punkte.</translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation>Du zählst die Augen dieser Würfel zusammen: bis zu {most} Punkte.</translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation>Ergeben die sechs Felder oben zusammen {sum} oder mehr, gibt es {points} Punkte Bonus.</translation>
    </message>
    <message>
        <source>Holding {dice}.</source>
        <translation>Gehalten: {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Nichts gehalten.</translation>
    </message>
    <message>
        <source>The last step was taken back.</source>
        <translation>Der letzte Schritt wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} ist ausgestiegen.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} spielt jetzt mit.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or pick a field.</source>
        <translation>{name}: Würfel eintippen oder Feld wählen.</translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw (key {key}).</source>
        <translation>Wähle ein Feld oder nutze einen gesparten Wurf (Taste {key}).</translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation>Der Eintrag wurde zurückgenommen. Die Würfel zeigen {dice}.</translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation>Der Eintrag wurde gelöscht.</translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation>Gesamt: {points}.</translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation>Die Würfel auf dem Tisch</translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation>z.&#xa0;B. {dice}</translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation>Der wievielte Wurf war das?</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Würfel löschen</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation>Gesparte Würfe nach diesem Zug: {count}</translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation>„{found}“ steht auf keinem Würfel. Nimm 1 bis 6.</translation>
    </message>
    <message>
        <source>Too few dice: {found} instead of {count}.</source>
        <translation>Zu wenige Würfel: {found} statt {count}.</translation>
    </message>
    <message>
        <source>Too many dice: {found} instead of {count}.</source>
        <translation>Zu viele Würfel: {found} statt {count}.</translation>
    </message>
    <message>
        <source>Add a {face}</source>
        <translation>Eine {face} hinzufügen</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gewinnt!</translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation>{names} teilen sich den ersten Platz.</translation>
    </message>
    <message>
        <source>{name} threw a Yatzy in the very last round!</source>
        <translation>{name} hat in der allerletzten Runde einen Yatzy gewürfelt!</translation>
    </message>
    <message numerus="yes">
        <source>A win by a hair: just %n point(s)!</source>
        <translation>
            <numerusform>Ein hauchdünner Sieg: nur %n Punkt!</numerusform>
            <numerusform>Ein hauchdünner Sieg: nur %n Punkte!</numerusform>
        </translation>
    </message>
    <message>
        <source>What a comeback: after round {round}, {name} was {points} behind.</source>
        <translation>Was für eine Aufholjagd: Nach Runde {round} lag {name} {points} zurück.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} ging in der allerletzten Runde in Führung.</translation>
    </message>
    <message>
        <source>{name} got the bonus with one point to spare.</source>
        <translation>{name} hat den Bonus mit nur einem Punkt mehr als nötig geschafft.</translation>
    </message>
    <message>
        <source>{name} got the bonus with not a point to spare.</source>
        <translation>{name} hat den Bonus auf den Punkt genau geschafft.</translation>
    </message>
    <message>
        <source>The bonus decided the game.</source>
        <translation>Der Bonus hat das Spiel entschieden.</translation>
    </message>
    <message>
        <source>{name} led from the first round to the last.</source>
        <translation>{name} lag von der ersten bis zur letzten Runde vorn.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Die Führung hat {number}-mal gewechselt.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} Yatzys in einem Spiel!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} war nur einen Punkt vom Bonus entfernt.</translation>
    </message>
    <message>
        <source>{name} led from round {round} on.</source>
        <translation>{name} lag ab Runde {round} vorn.</translation>
    </message>
    <message>
        <source>Together you scored {points}.</source>
        <translation>Zusammen habt ihr {points} erzielt.</translation>
    </message>
    <message>
        <source>{number} Yatzys!</source>
        <translation>{number} Yatzys!</translation>
    </message>
    <message>
        <source>A Yatzy!</source>
        <translation>Ein Yatzy!</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Bonus geschafft</translation>
    </message>
    <message>
        <source>Points in every field</source>
        <translation>Punkte in jedem Feld</translation>
    </message>
    <message>
        <source>The highest entry: {number}</source>
        <translation>Höchster Eintrag: {number}</translation>
    </message>
    <message>
        <source>The strongest finish</source>
        <translation>Stärkster Endspurt</translation>
    </message>
    <message>
        <source>In the lead after round {round}</source>
        <translation>Nach Runde {round} vorn</translation>
    </message>
    <message>
        <source>Best of all in {field}</source>
        <translation>{field}: Spitze!</translation>
    </message>
    <message>
        <source>Full marks for {field}</source>
        <translation>{field}: volle Punkte</translation>
    </message>
    <message>
        <source>{points} for {field}</source>
        <translation>{field}: {points}</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Danke fürs Mitspielen!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Persönlicher Bestwert!</translation>
    </message>
    <message>
        <source>Number {place} in the high scores</source>
        <translation>Platz {place} der Bestenliste</translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation>Dein erstes Spiel nach diesen Regeln. Schaffst du mehr?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation>
            <numerusform>%n Punkt mehr als je zuvor.</numerusform>
            <numerusform>%n Punkte mehr als je zuvor.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>So gut wie dein Bestwert.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation>
            <numerusform>%n Punkt über deinem Schnitt.</numerusform>
            <numerusform>%n Punkte über deinem Schnitt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Noch ein Spiel</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation>{name} (ausgestiegen)</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Neuer Rekord für {names}!</translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation>{name} hat den Rekord eingestellt.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Wähle ein Feld</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Bereit zum Würfeln</translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation>
            <numerusform>%n gesparter Wurf</numerusform>
            <numerusform>%n gesparte Würfe</numerusform>
        </translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Wurf {number} von {count}</translation>
    </message>
    <message>
        <source>Change what this field pays…</source>
        <translation>Punkte dieses Feldes ändern…</translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation>Punkte eingeben</translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation>Als weiterer Yatzy, mit {points} extra:</translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation>Diesen Eintrag löschen</translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation>Würfel {dice} nehmen: {points}</translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation>Genutzte Würfe</translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation>Das geht hier nicht. Möglich im Feld „{field}“: {values}.</translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation>Tippe zuerst die Punkte ein. Möglich im Feld „{field}“: {values}.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Siegchancen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation>Leerer Block: {rules}</translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation>Die Tabelle dieses Spiels</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>Two pads, for one player each</source>
        <translation>Zwei Blöcke für je einen Spieler</translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation>Zwei Blöcke für je {count} Spieler</translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation>Ein Block für {count} Spieler</translation>
    </message>
    <message>
        <source>One player, games 1 to {count}</source>
        <translation>Eine Person, Spiel 1 bis {count}</translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation>Blöcke pro Seite</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>The first of {count} pages</source>
        <translation>Die erste von {count} Seiten</translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation>Auf diesem Computer ist kein Drucker eingerichtet.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>Der Drucker hat die Seite nicht angenommen.</translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation>Du kannst ein PDF speichern und es woanders drucken.</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Zug für Zug</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Meine Fehler üben</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Jeder Wurf wird betrachtet…</translation>
    </message>
    <message>
        <source>Retry the {count} worst mistakes</source>
        <translation>Die {count} größten Fehler üben</translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation>
            <numerusform>Meinen %n Fehler üben</numerusform>
            <numerusform>Meine %n Fehler üben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler üben</numerusform>
            <numerusform>%n Fehler üben</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation>Für {name}:</translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation>Die Siegchancen werden berechnet…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation>Können</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game that began from filled sheets</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>For the win</source>
        <translation>Auf Sieg</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Vorzeitig ausgestiegen</translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation>Nur die Fehler von {name} zeigen</translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation>Pfeil links und rechts: von Schritt zu Schritt. Pfeil oben und unten: von Fehler zu Fehler.</translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation>Erwartete Punkte</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation>Unentschieden, aber {winner} spielte um {play} besser.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>Die Würfel haben entschieden: {winner} gewann mit {margin} Vorsprung, obwohl {rival} um {play} besser spielte.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>Die Würfel haben entschieden: {winner} gewann mit {margin} Vorsprung, und beide spielten gleich gut.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Das Können hat entschieden: {winner} gewann mit {margin} Vorsprung, obwohl {rival} {luck} mehr Glück hatte.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Das Können hat entschieden: {winner} gewann mit {margin} Vorsprung, und beide hatten gleich viel Glück.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Vor allem Glück: {winner} gewann mit {margin} Vorsprung, davon {luck} durch Glück und {play} durch Können.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Vor allem Können: {winner} gewann mit {margin} Vorsprung, davon {play} durch Können und {luck} durch Glück.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Halb Glück, halb Können: {winner} gewann mit {margin} Vorsprung.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from {before} to {after}.</source>
        <translation>{winner} gewann mit {margin} Vorsprung. In Runde {round} ließ {rival} die Siegchance von {before} auf {after} sinken.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Mit dem Vorsprung ist es ein Unentschieden.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} lag zu Beginn {points} vorn und gewann mit {margin} Vorsprung.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} lag zu Beginn {points} zurück und gewann mit {margin} Vorsprung.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} hatte {points} mehr Glück.</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} spielte um {points} besser.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation>{name} hat {total} erreicht und {play} verschenkt.</translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} hat {total} erreicht und perfekt gespielt.</translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation>Das Würfelglück brachte {luck}.</translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation>Das Würfelpech kostete {luck}.</translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation>Verglichen werden {winner} und {rival}.</translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation>Am besten spielte {best}.</translation>
    </message>
    <message>
        <source>{name} gave up {points} for a better chance of winning.</source>
        <translation>{name} opferte {points} für eine bessere Siegchance.</translation>
    </message>
    <message>
        <source>The advice brings about {start} points with average dice. Luck is what the dice added to that or took away. Play is what other choices cost.</source>
        <translation>Die Tipps bringen mit durchschnittlichen Würfeln etwa {start} Punkte. Glück zeigt, was die Würfel dazugegeben oder weggenommen haben. Können zeigt, was andere Entscheidungen gekostet haben.</translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation>
            <numerusform>{best} von %n Zug perfekt</numerusform>
            <numerusform>{best} von %n Zügen perfekt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation>
            <numerusform>%n schwierigen Zug gefunden</numerusform>
            <numerusform>%n schwierige Züge gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation>Runde {round}: {name} warf {dice}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation>Runde {round}: {dice}. {name} hatte keine Wahl</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away a chance to win</source>
        <translation>Runde {round}: {dice}. {name} hat eine Siegchance verschenkt</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation>Runde {round}: {dice}. {name} spielte auf Sieg</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation>Runde {round}: {dice}. {name} fand einen schwierigen Zug</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation>Runde {round}: {dice}. {name} verschenkte {cost}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation>Runde {round}: {dice}. {name} machte einen guten Zug</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation>Runde {round}: {dice}. {name} wählte den besten Zug</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Unentschieden, und niemand spielte besser.</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Der Wurf bringt {dice}: Glück {luck}.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Perfektes Spiel mit durchschnittlichen Würfeln bringt {start} Punkte. Glück zeigt, was die Würfel dazugegeben oder weggenommen haben. Können zeigt, was die Entscheidungen gekostet haben: 0 ist perfekt.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Summe unten</translation>
    </message>
    <message>
        <source>A column&apos;s points and bonus, times the number at its head.</source>
        <translation>Punkte und Bonus einer Spalte, mal die Zahl darüber.</translation>
    </message>
    <message>
        <source>Column total</source>
        <translation>Spaltensumme</translation>
    </message>
    <message>
        <source>{bonus} earned</source>
        <translation>{bonus} erreicht</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>noch {count}</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>unerreichbar</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>filled</source>
        <comment>a field</comment>
        <translation>gefüllt</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>frei, würde {points} bringen</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>frei, würde gestrichen</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>frei</translation>
    </message>
    <message>
        <source>{count} more for a bonus of {bonus}</source>
        <translation>noch {count} bis zum Bonus von {bonus}</translation>
    </message>
    <message>
        <source>scratched</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>ein weiterer Yatzy</translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation>Streichen?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Spieltabelle</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Play this sheet</source>
        <translation>Mit diesem Block spielen</translation>
    </message>
    <message>
        <source>Begins as a copy of the sheet that is shown</source>
        <translation>Beginnt als Kopie des gezeigten Blocks</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Change what a field pays</source>
        <translation>Punkte eines Feldes ändern</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Bonuspunkte</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus ab</translation>
    </message>
    <message>
        <source>This holds for the whole game and its rematches. Entries keep their points.</source>
        <translation>Das gilt für das ganze Spiel und jede Revanche. Einträge behalten ihre Punkte.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>{name} has {points} in {field}, which would then not be possible. Erase that entry first, and write it again afterwards.</source>
        <translation>{name} hat {points} im Feld „{field}“, und das wäre dann nicht möglich. Lösche den Eintrag zuerst und trage ihn danach neu ein.</translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation>Jeder weitere Yatzy</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Zurücknehmen erlauben</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Name des Feldes</translation>
    </message>
    <message>
        <source>What the field needs</source>
        <translation>Was das Feld verlangt</translation>
    </message>
    <message>
        <source>Same face counts too</source>
        <translation>Gleiche Zahl zählt auch</translation>
    </message>
    <message>
        <source>The groups may show the same face, as five alike do.</source>
        <translation>Die Gruppen dürfen dieselbe Zahl zeigen, wie bei fünf Gleichen.</translation>
    </message>
    <message>
        <source>Multiplier of column {number}</source>
        <translation>Faktor der Spalte {number}</translation>
    </message>
    <message>
        <source>Each column&apos;s total counts so many times.</source>
        <translation>So oft zählt die Summe jeder Spalte.</translation>
    </message>
    <message>
        <source>Unused throws can be spent in later turns.</source>
        <translation>Übrige Würfe darfst du in späteren Zügen nutzen.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw. This holds for every sheet.</source>
        <translation>Ein Eintrag lässt sich bis zum nächsten Wurf zurücknehmen. Das gilt für alle Blöcke.</translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation>Bonusgrenze auf {threshold} senken</translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation>Die Felder werden von oben nach unten gefüllt; das macht den Bonus schwerer.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Zurück zu den Grundregeln</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>Die erste Stufe; die anderen behalten ihren Abstand</translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation>So viel muss oben zusammenkommen</translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation>Extrapunkte. Über 0 ist er auch Joker.</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alle…</translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation>Spielblock öffnen</translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation>Zurücknehmen erlaubt</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation>Ein Solospiel, heute für alle mit denselben Würfeln</translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation>Spiele mit echten Würfeln; Yatzy schreibt die Punkte auf</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Series…</source>
        <translation>Serie…</translation>
    </message>
    <message>
        <source>Plan a series</source>
        <translation>Serie planen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Your progress, practice, the analysis board and the pocket card</source>
        <translation>Dein Fortschritt, Üben, das Analysebrett und der Spickzettel</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Unser Tisch</translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation>Das heutige Spiel hast du schon gespielt. Nur der erste Versuch zählt.</translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation>Er brachte {points}.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spieler {number}</translation>
    </message>
    <message>
        <source>Portrait and colour</source>
        <translation>Porträt und Farbe</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Spieler {number} entfernen</translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation>Setzt aus: Ein Computer kann nicht mit echten Würfeln spielen</translation>
    </message>
    <message>
        <source>With a helper</source>
        <translation>Mit Helfer</translation>
    </message>
    <message>
        <source>Head start and helper…</source>
        <translation>Vorsprung und Helfer…</translation>
    </message>
    <message>
        <source>Portrait and colour…</source>
        <translation>Porträt und Farbe…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Roll for the order</source>
        <translation>Reihenfolge auswürfeln</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Wer als Spieler {number} spielt</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Name oder leer lassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Perfektes Spiel wird berechnet…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Close the explanation</source>
        <translation>Erklärung schließen</translation>
    </message>
    <message>
        <source>The next hint is explained here.</source>
        <translation>Hier wird der nächste Tipp erklärt.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Was ist der beste Zug?</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Es gibt einen besseren Zug</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation>Die Berechnung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation>13 Runden, feste Punkte für Full House und Straßen</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation>15 Runden mit Paaren; ein Yatzy bringt Augen + 50</translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation>18 Runden mit drei Paaren und Royal</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation>15 Runden mit Paaren; ein Yatzy bringt 50</translation>
    </message>
    <message>
        <source>German rules</source>
        <translation>Deutsche Regeln</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Danish rules, five dice</source>
        <translation>Dänische Regeln, fünf Würfel</translation>
    </message>
    <message>
        <source>Danish rules, six dice</source>
        <translation>Dänische Regeln, sechs Würfel</translation>
    </message>
    <message>
        <source>Scandinavian rules</source>
        <translation>Skandinavische Regeln</translation>
    </message>
    <message>
        <source>13 rounds; further Yatzys pay 100 and are jokers</source>
        <translation>13 Runden; weitere Yatzys bringen 100 und sind Joker</translation>
    </message>
    <message>
        <source>American rules</source>
        <translation>Amerikanische Regeln</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>20 rounds with six dice; unused throws are saved</source>
        <translation>20 Runden mit sechs Würfeln; übrige Würfe werden gespart</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation>Farben</translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation>15 Runden mit Würfeln in drei Farben</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>8 rounds, for children and a spare five minutes</source>
        <translation>8 Runden, für Kinder und für zwischendurch</translation>
    </message>
    <message>
        <source>Triple</source>
        <comment>the rule set</comment>
        <translation>Dreifach</translation>
    </message>
    <message>
        <source>39 rounds in three columns that count ×1, ×2 and ×3</source>
        <translation>39 Runden in drei Spalten, die ×1, ×2 und ×3 zählen</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>12 rounds; four alike and a full house pay all dice</source>
        <translation>12 Runden; Viererpasch und Full House zählen alle Augen</translation>
    </message>
    <message>
        <source>{field}, column {number}</source>
        <translation>{field} (Spalte {number})</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Zweier</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Dreier</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Fünfer</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Sechser</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Ein Paar</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Zwei Paare</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Drei Paare</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Dreierpasch</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Viererpasch</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Fünferpasch</translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation>Zwei Paare, einfarbig</translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation>Full House, einfarbig</translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Volle Straße</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>Zwei Drillinge</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full House</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Kleine Straße</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Große Straße</translation>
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
        <translation>Die Felder werden von oben nach unten gefüllt, du hast also keine Wahl.</translation>
    </message>
    <message>
        <source>Where do my dice go?</source>
        <translation>Wohin mit meinen Würfeln?</translation>
    </message>
    <message>
        <source>There is no pocket card for several columns, because a field&apos;s price depends on what is open in the other columns.</source>
        <translation>Für mehrere Spalten gibt es keinen Spickzettel, denn der Preis eines Feldes hängt davon ab, was in den anderen Spalten frei ist.</translation>
    </message>
    <message>
        <source>For each field you could fill, take the points you would get, minus its price. That is your profit. It can be below zero.</source>
        <translation>Nimm für jedes mögliche Feld die Punkte, die du bekämst, minus seinen Preis. Das ist dein Gewinn. Er kann unter null liegen.</translation>
    </message>
    <message>
        <source>Write the dice where the profit is highest. If two fields are level, take the one further up.</source>
        <translation>Trage die Würfel dort ein, wo der Gewinn am höchsten ist. Bei Gleichstand nimm das Feld weiter oben.</translation>
    </message>
    <message>
        <source>For Ones to Sixes, look the profit up in the bonus table instead, until you have the bonus or can no longer get it.</source>
        <translation>Für Einer bis Sechser liest du den Gewinn stattdessen in der Bonustabelle ab, bis du den Bonus hast oder nicht mehr schaffen kannst.</translation>
    </message>
    <message>
        <source>An example, on an empty sheet</source>
        <translation>Ein Beispiel bei leerer Tabelle</translation>
    </message>
    <message>
        <source>{field}: you have {count}, so the bonus table says {profit}.</source>
        <translation>{field}: Du hast {count} davon, laut Bonustabelle also {profit}.</translation>
    </message>
    <message>
        <source>{field}: {points} minus the price of {price} makes {profit}.</source>
        <translation>{field}: {points} minus Preis {price} macht {profit}.</translation>
    </message>
    <message>
        <source>The highest profit wins: {field}.</source>
        <translation>Der höchste Gewinn entscheidet: {field}.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Your profit, by how many dice show that face. It is points − price + {weight} × (points − par), where par is the field&apos;s share of the {sum} that you need.</source>
        <translation>Dein Gewinn, je nachdem, wie viele Würfel die Zahl zeigen: Punkte − Preis + {weight} × (Punkte − Soll). Das Soll ist der Anteil des Feldes an den nötigen {sum}.</translation>
    </message>
    <message>
        <source>Bonus table</source>
        <translation>Bonustabelle</translation>
    </message>
    <message>
        <source>Hold the first that fits, and the highest dice if you have a choice.</source>
        <translation>Halte das Erste, was passt, und wenn du die Wahl hast, die höchsten Würfel.</translation>
    </message>
    <message>
        <source>This is for the first round. Later, aim for the field whose turn it is.</source>
        <translation>Das gilt für die erste Runde. Spiel später auf das Feld, das an der Reihe ist.</translation>
    </message>
    <message>
        <source>This is for an empty sheet. Later, aim for the fields that are still open.</source>
        <translation>Das gilt für eine leere Tabelle. Spiel später auf die Felder, die noch frei sind.</translation>
    </message>
    <message>
        <source>If nothing fits, throw all dice again.</source>
        <translation>Passt nichts, wirf alle Würfel neu.</translation>
    </message>
    <message>
        <source>What to hold on the first throw</source>
        <translation>Was du nach dem ersten Wurf hältst</translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation>Jeder Würfel mit einer {face}</translation>
    </message>
    <message>
        <source>Any {count} in a row</source>
        <translation>{count} in Folge, egal welche</translation>
    </message>
    <message>
        <source>Exactly these</source>
        <translation>Genau diese</translation>
    </message>
    <message>
        <source>This or higher</source>
        <translation>Dieser oder höher</translation>
    </message>
    <message>
        <source>{counts} alike: these or higher</source>
        <translation>{counts} Gleiche: diese oder höher</translation>
    </message>
    <message>
        <source>Your highest die</source>
        <translation>Dein höchster Würfel</translation>
    </message>
    <message>
        <source>Any {counts} alike</source>
        <translation>{counts} Gleiche, egal welche</translation>
    </message>
    <message>
        <source>{dice} (and stop)</source>
        <comment>stop throwing</comment>
        <translation>{dice} (und aufhören)</translation>
    </message>
    <message>
        <source>While you play for the bonus</source>
        <translation>Solange du auf den Bonus spielst</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>If you must write a 0, take the first of these that is open.</source>
        <translation>Musst du eine 0 schreiben, nimm das erste freie dieser Felder.</translation>
    </message>
    <message>
        <source>What to scratch first</source>
        <translation>Was du zuerst streichst</translation>
    </message>
    <message>
        <source>Choosing fields by this card loses {points} points a game against perfect play, measured in {games} games with perfect holds.</source>
        <translation>Wer die Felder nach diesem Zettel wählt, verliert gegenüber perfektem Spiel {points} Punkte pro Spiel, gemessen in {games} Spielen mit perfektem Halten.</translation>
    </message>
    <message>
        <source>The list of holds loses {points} points on a game&apos;s first throw.</source>
        <translation>Die Liste zum Halten kostet beim ersten Wurf eines Spiels {points} Punkte.</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Wie gut ist der Zettel?</translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation>{count} gleiche Würfel</translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation>{counts} gleiche Würfel, jede Gruppe mit anderer Augenzahl</translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation>{counts} gleiche Würfel, alle in einer Farbe; die Gruppen dürfen dieselbe Augenzahl zeigen</translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation>{counts} gleiche Würfel; die Gruppen dürfen dieselbe Augenzahl zeigen</translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation>Alle Würfel in einer Farbe</translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation>Die Augenzahlen {run}</translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation>{count} Augenzahlen in Folge</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Beliebige Würfel</translation>
    </message>
    <message>
        <source>Name of the sheet</source>
        <translation>Name des Blocks</translation>
    </message>
    <message>
        <source>Delete this sheet</source>
        <translation>Block löschen</translation>
    </message>
    <message>
        <source>Our own sheet</source>
        <translation>Eigener Block</translation>
    </message>
    <message>
        <source>Click the name or a line to change it.</source>
        <translation>Klicke auf den Namen oder eine Zeile, um etwas zu ändern.</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Einer bis Sechser</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n Wurf</numerusform>
            <numerusform>%n Würfe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>Weitere Regeln…</translation>
    </message>
    <message>
        <source>Field {number} of {count}</source>
        <translation>Feld {number} von {count}</translation>
    </message>
    <message>
        <source>fixed points</source>
        <translation>feste Punkte</translation>
    </message>
    <message>
        <source>its pips</source>
        <comment>of the dice that make up a field</comment>
        <translation>diese Würfel</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>Augensumme</translation>
    </message>
    <message>
        <source>What the field pays</source>
        <translation>Was das Feld bringt</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Feste Punkte</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Pays</source>
        <comment>followed by what a field pays</comment>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>die Augen dieser Würfel</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>die Summe aller Würfel</translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation>Yatzy bringt {points}</translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation>Weitere Yatzys bringen {points}</translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation>Nichts extra für weitere Yatzys</translation>
    </message>
    <message>
        <source>Columns {multipliers}</source>
        <translation>Spalten {multipliers}</translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} ab {threshold}</translation>
    </message>
    <message>
        <source>{bonus} at {threshold}</source>
        <comment>a further step of the bonus</comment>
        <translation>{bonus} ab {threshold}</translation>
    </message>
    <message>
        <source>With several columns the advice is an estimate.</source>
        <translation>Bei mehreren Spalten sind die Tipps geschätzt.</translation>
    </message>
    <message>
        <source>Under these rules the advice is nearly perfect: its figures can be slightly off.</source>
        <translation>Bei diesen Regeln sind die Tipps fast perfekt: Die Zahlen können leicht abweichen.</translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation>Bei diesen Hausregeln sind die Tipps nur geschätzt, anhand der Grundregeln.</translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>Die Siegchancen sind geschätzt, außer in der letzten %n Runde.</numerusform>
            <numerusform>Die Siegchancen sind geschätzt, außer in den letzten %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>Der Meister spielt wie der Experte, außer in der letzten %n Runde.</numerusform>
            <numerusform>Der Meister spielt wie der Experte, außer in den letzten %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>A helper shows the hint after each throw. That player stays out of the high scores.</source>
        <translation>Ein Helfer zeigt nach jedem Wurf den Tipp. Wer einen Helfer hat, kommt nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>played late</source>
        <translation>nachgeholt</translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation>vorgegebene Würfel</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>aus einer Datei</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>score pad</source>
        <translation>Spielblock</translation>
    </message>
    <message>
        <source>with a head start</source>
        <translation>mit Vorsprung</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation>Gib einen Namen ein, um zu starten.</translation>
    </message>
    <message>
        <source>&amp;Portrait and colour…</source>
        <translation>P&amp;orträt und Farbe…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Helper</source>
        <translation>H&amp;elfer</translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation>&amp;Gesparte Würfe korrigieren…</translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation>&amp;Aussteigen…</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>Spieler &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation>Ein Name darf höchstens {count} Zeichen haben.</translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation>So heißt schon jemand in diesem Spiel.</translation>
    </message>
    <message>
        <source>What should {name} be called in this game?</source>
        <translation>Wie soll {name} in diesem Spiel heißen?</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Spieler umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation>Wer kommt dazu? Wer neu ist, holt erst alle verpassten Züge nach.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Spieler hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, unless they come back and catch up.</source>
        <translation>Die anderen spielen weiter. {name} wird nicht gewertet, kann aber zurückkommen und die Züge nachholen.</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, and cannot come back to this game.</source>
        <translation>Die anderen spielen weiter. {name} wird nicht gewertet und kann nicht in dieses Spiel zurück.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Aus dem Spiel aussteigen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation>Wie viele Würfe hat {name} gespart?</translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation>Gesparte Würfe</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation>Zurücknehmen ist aus</translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation>Im Spiel des Tages gilt jeder Eintrag.</translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation>An diesem Tisch gilt: Eingetragen ist eingetragen. Du kannst das Zurücknehmen erlauben; dann geht es jeweils bis zum nächsten Wurf.</translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation>Erlauben und zurücknehmen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Zwei Spieler haben denselben Namen. Bitte ändere einen.</translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation>Wurf {number} (gespart)</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Runde {number} von {count}</translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation>Ein anderes Programm sperrt die gespeicherten Spiele.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>In den Ordner kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation>Die gespeicherten Spiele gehören zu einer neueren Yatzy-Version und bleiben unverändert.</translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation>Die gespeicherten Spiele sind beschädigt und ließen sich nicht beiseitelegen.</translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation>Der Datenträger meldet einen Fehler.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rivale</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation>Ein paar Zeilen für den Chat. Sie verraten keine Würfel.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation>Der Experte spielt mit denselben Würfeln…</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation>Platz {place}</translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation>Dein Schnitt</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Dein Bestwert bisher</translation>
    </message>
    <message>
        <source>No. {place}: {name}, {points}</source>
        <translation>Platz {place}: {name}, {points}</translation>
    </message>
    <message>
        <source>Throw {number}</source>
        <translation>Wurf {number}</translation>
    </message>
    <message>
        <source>One more of the saved throws</source>
        <translation>Noch einer der gesparten Würfe</translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation>Gesparte Würfe genutzt: {count}</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>{right} von {count} richtig</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Stufe {level} von {count}</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Voriger Fehler</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation>Fehlerart: {kind}.</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Umbenennen oder zusammenlegen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation>Gib einen neuen Namen ein – oder den eines anderen Spielers, um aus beiden einen zu machen.</translation>
    </message>
    <message>
        <source>Includes the games of {name}</source>
        <translation>Enthält die Spiele von {name}</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation>Der Name ändert sich in allen Spielen, in der Bestenliste und im Kalender.</translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. You can undo that here.</source>
        <translation>Alle Spiele von {old} werden zu Spielen von {new}. Das kannst du hier wieder rückgängig machen.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Gib einen Namen ein.</translation>
    </message>
    <message>
        <source>These two have played against each other!</source>
        <translation>Die beiden haben gegeneinander gespielt!</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenlegen</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Der Name wurde nicht geändert</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Übertrag</translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation>{name} (ausgestiegen)</translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation>Das schlägt den Experten, der mit denselben Würfeln {target} schafft.</translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation>Gleichauf mit dem Experten, der mit denselben Würfeln {target} schafft.</translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation>Der Experte schafft mit denselben Würfeln {target}.</translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best.</source>
        <translation>{best} von {moves} Zügen waren perfekt.</translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation>Alle {moves} Züge waren perfekt.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Played again, so it does not count</source>
        <translation>Noch einmal gespielt, zählt also nicht</translation>
    </message>
    <message>
        <source>Played late, so outside the streak</source>
        <translation>Nachgeholt, zählt also nicht zu den Tagen in Folge</translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation>{points} (Experte: {target})</translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation>{best} von {moves} Zügen perfekt</translation>
    </message>
    <message>
        <source>Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation>Denk daran, dass eine 0 im oberen Teil auch den Bonus kosten kann.</translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation>Noch frei: {fields}.</translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation>Schon gefüllt: {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>Noch %n Punkt bis zum Bonus.</numerusform>
            <numerusform>Noch %n Punkte bis zum Bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation>Chance zu früh verbraucht</translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation>In die Chance passt jeder Wurf: Sie rettet dich, wenn ein Zug schiefgeht. Verbrauche sie nicht für einen mäßigen Wurf, solange noch viele Runden kommen. Ein paar Punkte bei den Einern oder Zweiern sind oft der billigere Ausweg.</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Bonus vernachlässigt</translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation>Der Bonus ist mehr wert als die meisten Felder, und oft entscheiden wenige Augen. Spiele auf die freien oberen Felder und fülle ein hohes nicht mit zu wenigen Würfeln. Was bei den Einern fehlt, holst du viel leichter auf.</translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation>Zu viel gewagt</translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation>Eine große Kombination lockt, aber meist geht es schief, und die Würfel passen nirgends hin. Ein Würfel zeigt nur jedes sechste Mal die Zahl, die du brauchst. Halte lieber Würfel, die auch ohne Glück etwas bringen.</translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation>Gute Würfel aufgegeben</translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation>Gleiche Würfel oder Zahlen in Folge sind die halbe Miete. Schau vor dem Wurf, ob sie schon in ein freies Feld passen oder nur ein, zwei Würfel fehlen. Neue Würfel sind selten ein besserer Anfang.</translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation>Schwache Würfel gehalten</translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation>Jeder gehaltene Würfel fehlt dir beim Werfen. Halte ihn nur, wenn er für ein freies Feld hilft, das sich lohnt: Ein einzelner Würfel neben drei gleichen verdirbt die Aussicht auf mehr, und niedrige Würfel bringen wenig, selbst wenn sie gleich sind.</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Zu früh aufgehört</translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation>Würfel, die in ein Feld passen, musst du nicht gleich eintragen. Oft kannst du halten, was zählt, und den Rest ohne Risiko werfen. Oder das Feld lässt sich später leicht füllen, und aus diesen Würfeln kann noch mehr werden.</translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation>Gutes Feld zu billig gefüllt</translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation>Das Feld, das jetzt am meisten bringt, ist nicht immer das beste. Überlege, was jedes Feld später brächte, und nimm das, bei dem diese Würfel am wenigsten dahinter zurückbleiben – auch wenn es nur wenige Punkte gibt oder du streichen musst.</translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation>Falsches Feld gestrichen</translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game.</source>
        <translation>Gib das Feld auf, das später am wenigsten brächte: seine Punkte mal die Aussicht, sie zu bekommen. Oft sind das die Einer oder, spät im Spiel, eine seltene Kombination.</translation>
    </message>
    <message>
        <source>Spending throws too freely</source>
        <translation>Würfe verschwendet</translation>
    </message>
    <message>
        <source>A throw that you don&apos;t use is saved, and later it can finish a big combination or the bonus. Before you throw again, ask what it would add. If that is only a few points, enter the dice as they are, or give up a field that brings little.</source>
        <translation>Ein Wurf, den du nicht nutzt, wird gespart und kann später eine große Kombination oder den Bonus vollenden. Frag dich vor dem nächsten Wurf, was er bringen würde. Sind es nur ein paar Punkte, trag die Würfel so ein, wie sie liegen, oder gib ein Feld auf, das wenig bringt.</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Andere Fehler</translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation>Sie folgen keinem gemeinsamen Muster. Die Auswertung erklärt jeden einzeln.</translation>
    </message>
    <message>
        <source>Loves fives and sixes, and just can&apos;t wait</source>
        <translation>Liebt Fünfer und Sechser und kann nicht warten</translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation>Nimmt schnelle Punkte und spielt nach Laune</translation>
    </message>
    <message>
        <source>Dreams of a Yatzy and forgets the rest</source>
        <translation>Träumt vom Yatzy und vergisst den Rest</translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation>Hält die richtigen Würfel, plant aber kaum voraus</translation>
    </message>
    <message>
        <source>Trains hard and plans ahead, but not far enough</source>
        <translation>Trainiert hart und plant voraus, nur nicht weit genug</translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation>Spielt immer auf die meisten Punkte</translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation>Spielt auf Sieg und wagt bei Rückstand mehr</translation>
    </message>
    <message>
        <source>Look, they&apos;re all the same!</source>
        <translation>Guck mal, alle gleich!</translation>
    </message>
    <message>
        <source>Wow! How do you do that?</source>
        <translation>Boah! Wie machst du das?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Warte auf mich!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>Das war lustig! Noch mal?</translation>
    </message>
    <message>
        <source>Whee! I had a feeling!</source>
        <translation>Juhu! Ich hab’s geahnt!</translation>
    </message>
    <message>
        <source>Ooh, I want one too!</source>
        <translation>Oh, ich will auch einen!</translation>
    </message>
    <message>
        <source>Oops, where did my lead go?</source>
        <translation>Huch, wo ist mein Vorsprung?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Du hast gewonnen! Hurra!</translation>
    </message>
    <message>
        <source>That&apos;s what I came for!</source>
        <translation>Dafür bin ich hier!</translation>
    </message>
    <message>
        <source>Hey, you&apos;re living my dream!</source>
        <translation>Hey, du lebst meinen Traum!</translation>
    </message>
    <message>
        <source>No rush. One Yatzy will do.</source>
        <translation>Nur die Ruhe. Ein Yatzy reicht.</translation>
    </message>
    <message>
        <source>Cool game. You earned it.</source>
        <translation>Cooles Spiel. Echt verdient.</translation>
    </message>
    <message>
        <source>Patience pays off.</source>
        <translation>Geduld zahlt sich aus.</translation>
    </message>
    <message>
        <source>Now that is fine work.</source>
        <translation>Das ist saubere Arbeit.</translation>
    </message>
    <message>
        <source>Hm. Steady on, then.</source>
        <translation>Hm. Immer mit der Ruhe.</translation>
    </message>
    <message>
        <source>A fair win. Well done.</source>
        <translation>Ein ehrlicher Sieg. Gut gemacht.</translation>
    </message>
    <message>
        <source>All that training!</source>
        <translation>Training wirkt!</translation>
    </message>
    <message>
        <source>What a mighty throw!</source>
        <translation>Was für ein starker Wurf!</translation>
    </message>
    <message>
        <source>Time to roll up my sleeves.</source>
        <translation>Jetzt aber Ärmel hoch!</translation>
    </message>
    <message>
        <source>You were stronger. Respect!</source>
        <translation>Du warst stärker. Respekt!</translation>
    </message>
    <message>
        <source>Unlikely, but welcome.</source>
        <translation>Selten, aber willkommen.</translation>
    </message>
    <message>
        <source>Against all the odds!</source>
        <translation>Wider jede Statistik!</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>Ich muss nachrechnen.</translation>
    </message>
    <message>
        <source>The numbers are clear. Bravo!</source>
        <translation>Die Zahlen sind klar. Bravo!</translation>
    </message>
    <message>
        <source>A throw fit for a crown!</source>
        <translation>Ein königlicher Wurf!</translation>
    </message>
    <message>
        <source>I bow to that throw.</source>
        <translation>Ich verneige mich.</translation>
    </message>
    <message>
        <source>At last, a real challenge!</source>
        <translation>Endlich wird es spannend!</translation>
    </message>
    <message>
        <source>Today the crown is yours.</source>
        <translation>Heute gehört die Krone dir.</translation>
    </message>
    <message>
        <source>Endgames against a rival</source>
        <translation>Endspiele gegen einen Rivalen</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Wähle „{field}“ noch einmal, um das Feld zu streichen.</translation>
    </message>
    <message>
        <source>Play for the win. The score is {own} : {other}.</source>
        <translation>Spiel auf Sieg. Es steht {own} : {other}.</translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation>Kein Wurf mehr übrig. Wähle das Feld für diese Würfel.</translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation>Halte Würfel und nutze einen gesparten Wurf – oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation>Halte Würfel und klicke auf „Würfeln“ – oder wähle ein Feld.</translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation>Aufgabe {number} von {count} aus dem Spiel.</translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation>Hier lagst du in einem deiner Spiele daneben.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Hier lagst du schon einmal daneben.</translation>
    </message>
    <message>
        <source>Try once more.</source>
        <translation>Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Diese Aufgabe kommt wieder.</translation>
    </message>
    <message>
        <source>No practice on this sheet</source>
        <translation>Kein Üben mit diesem Block</translation>
    </message>
    <message>
        <source>Practice is not offered with several columns, where the advice is an estimate.</source>
        <translation>Mit mehreren Spalten kannst du nicht üben, denn dort sind die Tipps geschätzt.</translation>
    </message>
    <message>
        <source>Practice is not offered under these house rules, where the advice is an estimate.</source>
        <translation>Mit diesen Hausregeln kannst du nicht üben, denn dort sind die Tipps geschätzt.</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Richtig, auf Sieg gespielt</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Richtig: so gut wie der beste Zug</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Richtig, der beste Zug</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Besser: {move}.</translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation>Nur deine erste Antwort zählt.</translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation>Stufe {level}! Jetzt wird es kniffliger.</translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation>Endgültig gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation>
            <numerusform>Diese Aufgabe kommt in %n Tag wieder.</numerusform>
            <numerusform>Diese Aufgabe kommt in %n Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation>Gut gemacht. Mach es beim nächsten Mal genauso.</translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation>Die anderen kannst du noch einmal versuchen.</translation>
    </message>
    <message>
        <source>No such position</source>
        <translation>Keine passende Aufgabe</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation>Dieser Fehler kommt bei diesen Regeln kaum vor. Wähle oben eine andere Art.</translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation>Eine Aufgabe wird gesucht…</translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation>Bonus am Ende</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation>{count} {field}</translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation>{count} oder mehr {field}</translation>
    </message>
    <message>
        <source>Either is fine. Just as good: {move}.</source>
        <translation>Beides geht. Genauso gut: {move}.</translation>
    </message>
    <message>
        <source>That wins a little more often. Better for points: {move}.</source>
        <translation>So gewinnst du etwas öfter. Mehr Punkte bringt: {move}.</translation>
    </message>
    <message>
        <source>Over the whole game that is about {points} better than this: {move}.</source>
        <translation>Im ganzen Spiel bringt das etwa {points} mehr als: {move}.</translation>
    </message>
    <message>
        <source>With {dice} it is {chance}.</source>
        <translation>Mit {dice} sind es {chance}.</translation>
    </message>
    <message>
        <source>With an entry in {other_field} it is {chance}.</source>
        <translation>Mit dem Feld „{other_field}“ sind es {chance}.</translation>
    </message>
    <message>
        <source>With all new dice it is {chance}.</source>
        <translation>Wirfst du alle neu, sind es {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}.</source>
        <translation>Spiel auf „{field}“.</translation>
    </message>
    <message>
        <source>Go for {field}: your bonus needs them.</source>
        <translation>Spiel auf „{field}“: Die brauchst du für den Bonus.</translation>
    </message>
    <message>
        <source>These dice do more for your bonus.</source>
        <translation>Diese Würfel bringen mehr für den Bonus.</translation>
    </message>
    <message>
        <source>Nothing else is worth much here, so try for {field}.</source>
        <translation>Sonst lohnt sich hier wenig, also spiel auf „{field}“.</translation>
    </message>
    <message>
        <source>Your {field} are filled already.</source>
        <translation>Deine {field} sind schon eingetragen.</translation>
    </message>
    <message>
        <source>It is close. Nearly as good: {move}.</source>
        <translation>Es ist knapp. Fast so gut: {move}.</translation>
    </message>
    <message>
        <source>You will very likely win, and that is the safest way.</source>
        <translation>Du gewinnst sehr wahrscheinlich, und so ist es am sichersten.</translation>
    </message>
    <message>
        <source>Only luck can win this now, and that gives it the best chance.</source>
        <translation>Jetzt hilft nur noch Glück, und so hast du die beste Chance.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time.</source>
        <translation>Spiel auf „{field}“: Das klappt zu {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time, for about {points}.</source>
        <translation>Spiel auf „{field}“: Das klappt zu {chance} und bringt etwa {points}.</translation>
    </message>
    <message>
        <source>The more dice alike you hold, the better your start.</source>
        <translation>Je mehr Gleiche du hältst, desto besser dein Start.</translation>
    </message>
    <message>
        <source>Higher dice come just as easily, and score more.</source>
        <translation>Höhere Zahlen fallen genauso leicht und bringen mehr.</translation>
    </message>
    <message>
        <source>High dice pay more in the fields that count pips.</source>
        <translation>Hohe Zahlen bringen mehr, wo die Augen zählen.</translation>
    </message>
    <message>
        <source>That ends in a scratch only {chance} of the time.</source>
        <translation>So musst du nur in {chance} der Fälle streichen.</translation>
    </message>
    <message>
        <source>That leaves {field} open {chance} of the time.</source>
        <translation>So bleibt das Feld „{field}“ in {chance} der Fälle frei.</translation>
    </message>
    <message>
        <source>That needs fewer throws, and you save the others for later.</source>
        <translation>So brauchst du weniger Würfe und sparst den Rest für später.</translation>
    </message>
    <message>
        <source>Another throw risks nothing.</source>
        <translation>Mit noch einem Wurf riskierst du nichts.</translation>
    </message>
    <message>
        <source>Throwing does better than stopping {chance} of the time.</source>
        <translation>Weiterwürfeln bringt in {chance} der Fälle mehr als Aufhören.</translation>
    </message>
    <message>
        <source>You keep what you have, and may well get one more.</source>
        <translation>Du behältst, was du hast, und bekommst vielleicht noch einen dazu.</translation>
    </message>
    <message>
        <source>You need both faces, so go on with whichever comes again.</source>
        <translation>Du brauchst beide Zahlen, also mach mit der weiter, die noch mal kommt.</translation>
    </message>
    <message>
        <source>Stop, and save your throws.</source>
        <translation>Hör auf und spar deine Würfe.</translation>
    </message>
    <message>
        <source>Leave {field} open: a later turn can score more there.</source>
        <translation>Lass „{field}“ frei: Später holst du dort mehr.</translation>
    </message>
    <message>
        <source>You have {other_field} safe, and a free try for {field}.</source>
        <translation>„{other_field}“ hast du sicher, also probier ruhig „{field}“.</translation>
    </message>
    <message>
        <source>Only {field} count now, so throw everything else.</source>
        <translation>Jetzt zählen nur noch {field}, also wirf alles andere.</translation>
    </message>
    <message>
        <source>Go for {field}: {points} of them earn your bonus, a chance of {chance}.</source>
        <translation>Spiel auf „{field}“: {points} davon bringen den Bonus, das klappt zu {chance}.</translation>
    </message>
    <message>
        <source>Keep what is high enough, and throw the low dice for more pips.</source>
        <translation>Halte die hohen Würfel und wirf die niedrigen neu.</translation>
    </message>
    <message>
        <source>You will miss {field} least.</source>
        <translation>Auf „{field}“ kannst du am ehesten verzichten.</translation>
    </message>
    <message>
        <source>It is close: {dice} is nearly as good.</source>
        <translation>Es ist knapp: {dice} ist fast so gut.</translation>
    </message>
    <message>
        <source>Nearly as good is {dice}, which makes {field} {chance} of the time.</source>
        <translation>Fast so gut ist {dice}: Damit klappt „{field}“ zu {chance}.</translation>
    </message>
    <message>
        <source>Each extra die that you throw is a chance for one more.</source>
        <translation>Je mehr Würfel du wirfst, desto eher kommt noch einer dazu.</translation>
    </message>
    <message>
        <source>With {dice} you usually miss {field}.</source>
        <translation>Mit {dice} klappt „{field}“ meistens nicht.</translation>
    </message>
    <message>
        <source>That keeps you on course for the bonus.</source>
        <translation>Damit bleibst du auf Bonuskurs.</translation>
    </message>
    <message>
        <source>Go for {field}: you then win {chance} of the time.</source>
        <translation>Spiel auf „{field}“: Dann gewinnst du zu {chance}.</translation>
    </message>
    <message>
        <source>{dice} goes for {field}, which brings only about {points}.</source>
        <translation>Mit {dice} spielst du auf „{field}“, und das bringt nur etwa {points}.</translation>
    </message>
    <message>
        <source>{points} is the most that {field} can score.</source>
        <translation>Mehr als {points} geht im Feld „{field}“ nicht.</translation>
    </message>
    <message>
        <source>{field} is hard to get, so take it.</source>
        <translation>Das Feld „{field}“ ist schwer zu schaffen, also greif zu.</translation>
    </message>
    <message>
        <source>{points} is a good score for {field}.</source>
        <translation>{points} ist gut für „{field}“.</translation>
    </message>
    <message>
        <source>Nothing fits well, and every other field would waste more.</source>
        <translation>Nichts passt gut, und woanders verschenkst du noch mehr.</translation>
    </message>
    <message>
        <source>That earns your bonus.</source>
        <translation>Damit hast du den Bonus.</translation>
    </message>
    <message>
        <source>That puts your chance of the bonus at {chance}.</source>
        <translation>Damit liegt deine Chance auf den Bonus bei {chance}.</translation>
    </message>
    <message>
        <source>That gives up only about {price}. Scratching {other_field} gives up about {points}.</source>
        <translation>Das kostet nur etwa {price}. „{other_field}“ zu streichen kostet etwa {points}.</translation>
    </message>
    <message>
        <source>Another throw can add nothing.</source>
        <translation>Noch ein Wurf bringt nichts mehr.</translation>
    </message>
    <message>
        <source>Another throw does better only {chance} of the time.</source>
        <translation>Noch ein Wurf bringt nur in {chance} der Fälle mehr.</translation>
    </message>
    <message>
        <source>Another throw can gain little and lose much.</source>
        <translation>Mit noch einem Wurf kannst du wenig gewinnen und viel verlieren.</translation>
    </message>
    <message>
        <source>One more throw scores more {chance} of the time, but saved it is worth more later.</source>
        <translation>Noch ein Wurf bringt in {chance} der Fälle mehr, aber später nützt er dir mehr.</translation>
    </message>
    <message>
        <source>Going on scores more {chance} of the time, but saved throws are worth more later.</source>
        <translation>Weiterwürfeln bringt in {chance} der Fälle mehr, aber gesparte Würfe sind mehr wert.</translation>
    </message>
    <message>
        <source>These dice are a poor start, and your throws are worth more later.</source>
        <translation>Diese Würfel sind ein schwacher Start, und deine Würfe sind später mehr wert.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, and would get only {points} now.</source>
        <translation>Das Feld „{field}“ bringt später etwa {price}, jetzt nur {points}.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, so don&apos;t scratch it.</source>
        <translation>Das Feld „{field}“ bringt später etwa {price}, also streich es nicht.</translation>
    </message>
    <message>
        <source>Keep {field} open for a turn that goes wrong.</source>
        <translation>Heb dir „{field}“ auf, falls mal ein Zug schiefgeht.</translation>
    </message>
    <message>
        <source>Only {points} in {field} would be too little for your bonus.</source>
        <translation>Nur {points} im Feld „{field}“ wäre zu wenig für den Bonus.</translation>
    </message>
    <message>
        <source>Keep {field} open: your bonus needs them.</source>
        <translation>Lass die {field} frei: Die brauchst du für den Bonus.</translation>
    </message>
    <message>
        <source>You need {points} to win.</source>
        <translation>Du brauchst {points} zum Sieg.</translation>
    </message>
    <message>
        <source>Throw one {points} again.</source>
        <translation>Wirf eine {points} neu.</translation>
    </message>
    <message>
        <source>That makes sure of the win.</source>
        <translation>Damit ist dir der Sieg sicher.</translation>
    </message>
    <message>
        <source>Your chance to win is {chance}.</source>
        <translation>Deine Siegchance liegt bei {chance}.</translation>
    </message>
    <message>
        <source>To win, keep {field} open: your chance is then {chance}.</source>
        <translation>Lass „{field}“ frei: Dann gewinnst du zu {chance}.</translation>
    </message>
    <message>
        <source>Otherwise it is {chance}.</source>
        <translation>Sonst sind es {chance}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, and would get only {points} now.</source>
        <extracomment>{field} is one of Ones to Sixes.</extracomment>
        <translation>Die {field} bringen später etwa {price}, jetzt nur {points}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, so don&apos;t scratch them.</source>
        <translation>Die {field} bringen später etwa {price}, also streich sie nicht.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>Each is a whole sentence. {field} is a field&apos;s name as the sheet has it, so word the sentence in a way that needs no other case. {dice} are faces, such as &quot;4 5 6&quot;.</extracomment>
        <translation>Es gibt keinen anderen Zug.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Aufbauen</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Hold dice, pick a field or choose a move to see what it costs.</source>
        <translation>Halte Würfel, wähle ein Feld oder einen Zug und sieh, was es kostet.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zug spielen</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Dein Zug</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Where the turn ends</source>
        <translation>Wo der Zug endet</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Schlechter</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Genauso gut</translation>
    </message>
    <message>
        <source>{better} against {worse}</source>
        <translation>{better} gegen {worse}</translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation>Ein Beispiel wird gesucht…</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation>Dieser Fehler kommt bei diesen Regeln kaum vor.</translation>
    </message>
    <message>
        <source>An example.</source>
        <translation>Ein Beispiel.</translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation>Kostet {cost} Punkte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Kein Vorsprung</translation>
    </message>
    <message>
        <source>Even the chances</source>
        <translation>Chancen ausgleichen</translation>
    </message>
    <message>
        <source>Going by everybody&apos;s latest games.</source>
        <translation>Richtet sich danach, wie alle zuletzt gespielt haben.</translation>
    </message>
    <message>
        <source>Played on another day…</source>
        <translation>An einem anderen Tag gespielt…</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Gespielt am</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Pflaume</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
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
        <translation>Braun</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Still to play, late and outside the streak</source>
        <translation>Zum Nachholen, zählt nicht zu den Tagen in Folge</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Noch an der Reihe</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Weiter: gegen {name}</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Die meisten Punkte</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Die meisten Siege</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Keine Serie</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Was entscheidet</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Ein Name, wenn du magst</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>several of them</comment>
        <translation>Serien</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Wins and losses against each. Pick one to play.</source>
        <translation>Siege und Niederlagen gegen jeden. Wähle einen für ein Spiel.</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Gewonnen {wins}, unentschieden {draws}, verloren {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Noch keine Serie. Spiel eine Revanche oder plane eine Serie auf der Startseite.</translation>
    </message>
    <message>
        <source>Earlier series</source>
        <translation>Frühere Serien</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Dieses Jahr</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>Finish a game, and you will find yourself here.</source>
        <translation>Spiel ein Spiel zu Ende, dann stehst du hier.</translation>
    </message>
    <message>
        <source>Alone and against computers</source>
        <translation>Allein und gegen Computer</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} führen gemeinsam</translation>
    </message>
    <message>
        <source>{name} leads this month</source>
        <translation>{name} führt diesen Monat</translation>
    </message>
    <message>
        <source>{name} leads this year</source>
        <translation>{name} führt dieses Jahr</translation>
    </message>
    <message>
        <source>{name} leads overall</source>
        <translation>{name} führt insgesamt</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. A few games count for less than many.</source>
        <translation>Spiele unter Menschen, geordnet nach dem Anteil besiegter Gegner. Wenige Spiele zählen weniger als viele.</translation>
    </message>
    <message>
        <source>Games alone or against computers show until you have played another person.</source>
        <translation>Spiele allein oder gegen Computer stehen hier, bis du gegen einen Menschen gespielt hast.</translation>
    </message>
    <message>
        <source>Last five</source>
        <translation>Letzte fünf</translation>
    </message>
    <message>
        <source>Plays like</source>
        <translation>Spielt wie</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trophäen</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} von {count}</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Die nächsten Ziele</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>ein Spiel</translation>
    </message>
    <message>
        <source>{count} games, most points win</source>
        <translation>{count} Spiele, die meisten Punkte gewinnen</translation>
    </message>
    <message>
        <source>{count} wins take the series</source>
        <translation>{count} Siege entscheiden die Serie</translation>
    </message>
    <message>
        <source>Rematches</source>
        <translation>Revanchen</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Spiel {number} von {count}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spiel {number}</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Weiter mit Spiel {number}</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} Punkte</translation>
    </message>
    <message>
        <source>{names} are level</source>
        <translation>{names} liegen gleichauf</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} liegt um {number} vorn</translation>
    </message>
    <message>
        <source>{name} leads {score}</source>
        <translation>{name} führt {score}</translation>
    </message>
    <message>
        <source>The winner of this game takes the series</source>
        <translation>Wer dieses Spiel gewinnt, gewinnt die Serie</translation>
    </message>
    <message>
        <source>One more win gives {name} the series</source>
        <translation>Noch ein Sieg, und {name} gewinnt die Serie</translation>
    </message>
    <message>
        <source>{name} needs {number} more than {leader} to win the series</source>
        <translation>{name} braucht für den Seriensieg {number} mehr als {leader}</translation>
    </message>
    <message>
        <source>{names} share the series!</source>
        <translation>{names} teilen sich den Seriensieg!</translation>
    </message>
    <message>
        <source>{name} wins the series!</source>
        <translation>{name} gewinnt die Serie!</translation>
    </message>
    <message>
        <source>The last game went to {names}.</source>
        <translation>Das letzte Spiel ging an {names}.</translation>
    </message>
    <message>
        <source>Day {number} of {count} is done</source>
        <translation>Tag {number} von {count} ist geschafft</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Neue Trophäe</translation>
    </message>
    <message>
        <source>New trophies</source>
        <translation>Neue Trophäen</translation>
    </message>
    <message>
        <source>Beat “{level}”</source>
        <translation>Besiege „{level}“</translation>
    </message>
    <message>
        <source>End a game with more points than this computer</source>
        <translation>Beende ein Spiel mit mehr Punkten als dieser Computer</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Win a game against somebody</source>
        <translation>Gewinne ein Spiel gegen jemanden</translation>
    </message>
    <message>
        <source>Both straights</source>
        <translation>Beide Straßen</translation>
    </message>
    <message>
        <source>Get the small and the large straight in one game</source>
        <translation>Schaffe die Kleine und die Große Straße in einem Spiel</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Erster Bonus</translation>
    </message>
    <message>
        <source>Earn the bonus in the upper section</source>
        <translation>Hol dir den Bonus im oberen Teil</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Erster Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike, and enter them as a Yatzy</source>
        <translation>Würfle lauter gleiche Zahlen und trage sie als Yatzy ein</translation>
    </message>
    <message>
        <source>Heap of sixes</source>
        <translation>Sechserregen</translation>
    </message>
    <message>
        <source>Enter four or more sixes in the upper section</source>
        <translation>Trage oben mindestens vier Sechsen ein</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Seriensieg</translation>
    </message>
    <message>
        <source>Plan a series of games, and win it</source>
        <translation>Plane eine Serie und gewinne sie</translation>
    </message>
    <message>
        <source>In one throw</source>
        <translation>Serviert</translation>
    </message>
    <message>
        <source>Enter a large straight after the first throw</source>
        <translation>Trage nach dem ersten Wurf eine Große Straße ein</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>Weiße Weste</translation>
    </message>
    <message>
        <source>Finish a game without scratching a field</source>
        <translation>Beende ein Spiel, ohne ein Feld zu streichen</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Aufholjagd</translation>
    </message>
    <message>
        <source>Win after being far behind in the second half</source>
        <translation>Gewinne nach großem Rückstand in der zweiten Hälfte</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Um Haaresbreite</translation>
    </message>
    <message>
        <source>Win by three points or fewer</source>
        <translation>Gewinne mit höchstens drei Punkten Vorsprung</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Punktlandung</translation>
    </message>
    <message>
        <source>Earn the bonus without a point to spare</source>
        <translation>Hol dir den Bonus ohne einen Punkt zu viel</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Eine ganze Woche</translation>
    </message>
    <message>
        <source>Play the game of the day seven days in a row</source>
        <translation>Spiele das Spiel des Tages an sieben Tagen in Folge</translation>
    </message>
    <message>
        <source>Double Yatzy</source>
        <translation>Doppel-Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike twice in one game</source>
        <translation>Würfle zweimal in einem Spiel lauter gleiche Zahlen</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Gipfelstürmer</translation>
    </message>
    <message>
        <source>Score {number} points in one game</source>
        <translation>Erreiche {number} Punkte in einem Spiel</translation>
    </message>
    <message>
        <source>All moves, the best first</source>
        <translation>Alle Züge, der beste zuerst</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Analysebrett</translation>
    </message>
    <message>
        <source>Print / PDF…</source>
        <translation>Drucken / PDF…</translation>
    </message>
    <message>
        <source>Pocket card</source>
        <translation>Spickzettel</translation>
    </message>
    <message>
        <source>One page to keep beside you when you play with real dice.</source>
        <translation>Eine Seite zum Danebenlegen, wenn du mit echten Würfeln spielst.</translation>
    </message>
    <message>
        <source>Making the card for this sheet…</source>
        <translation>Der Spickzettel für diesen Block wird erstellt…</translation>
    </message>
    <message>
        <source>The card is ready.</source>
        <translation>Der Spickzettel ist fertig.</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Was du üben willst</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Von allem etwas</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>A field of our own</source>
        <translation>Ein eigenes Feld</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>{name}, column {number} (×{multiplier})</source>
        <translation>{name}, Spalte {number} (×{multiplier})</translation>
    </message>
    <message>
        <source>{name}: click to see all columns.</source>
        <translation>{name}: Ein Klick zeigt alle Spalten.</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Das kann nicht sein</translation>
    </message>
    <message>
        <source>Which dice?</source>
        <translation>Welche Würfel?</translation>
    </message>
    <message>
        <source>Looking at every move…</source>
        <translation>Alle Züge werden geprüft…</translation>
    </message>
    <message>
        <source>Go back to try another move.</source>
        <translation>Geh zurück, um einen anderen Zug zu probieren.</translation>
    </message>
    <message>
        <source>Tick the filled fields on the sheet, and type the dice.</source>
        <translation>Hake die gefüllten Felder in der Tabelle ab und gib die Würfel ein.</translation>
    </message>
    <message>
        <source>Throw the dice, or type them under “Set up”.</source>
        <translation>Würfle, oder gib die Würfel unter „Aufbauen“ ein.</translation>
    </message>
    <message>
        <source>best</source>
        <comment>a move</comment>
        <translation>am besten</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Cost in points</source>
        <translation>Verlust in Punkten</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>Das ist der beste Zug.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>Das ist etwa so gut wie der beste Zug.</translation>
    </message>
    <message>
        <source>The ticked upper fields make at most {below}, not {given}.</source>
        <translation>Die abgehakten oberen Felder ergeben höchstens {below}, nicht {given}.</translation>
    </message>
    <message>
        <source>The ticked upper fields cannot make {given}. The nearest are {below} and {above}.</source>
        <translation>Die abgehakten oberen Felder können nicht {given} ergeben. Am nächsten liegen {below} und {above}.</translation>
    </message>
    <message>
        <source>A total of {given} is too high. This sheet makes at most {below}.</source>
        <translation>Insgesamt {given} ist zu viel. Diese Tabelle ergibt höchstens {below}.</translation>
    </message>
    <message>
        <source>A total of {given} is too low. This sheet makes at least {above}.</source>
        <translation>Insgesamt {given} ist zu wenig. Diese Tabelle ergibt mindestens {above}.</translation>
    </message>
    <message>
        <source>This sheet cannot make a total of {given}. The nearest are {below} and {above}.</source>
        <translation>Diese Tabelle kann nicht insgesamt {given} ergeben. Am nächsten liegen {below} und {above}.</translation>
    </message>
    <message>
        <source>Under these rules the fields are filled from top to bottom.</source>
        <translation>Nach diesen Regeln werden die Felder von oben nach unten gefüllt.</translation>
    </message>
    <message>
        <source>The saved throws can be at most {below} by now, not {given}.</source>
        <translation>Die Zahl der gesparten Würfe kann jetzt höchstens {below} sein, nicht {given}.</translation>
    </message>
    <message>
        <source>This turn can last until throw {below}, not until throw {given}.</source>
        <translation>Dieser Zug kann bis Wurf {below} dauern, nicht bis Wurf {given}.</translation>
    </message>
    <message>
        <source>Every field is ticked. Leave at least one open.</source>
        <translation>Alle Felder sind abgehakt. Lass mindestens eines frei.</translation>
    </message>
    <message>
        <source>At this turn the number of filled fields must be {own} or {more}, but it is {given}.</source>
        <translation>In diesem Zug muss die Zahl der gefüllten Felder {own} oder {more} sein, sie ist aber {given}.</translation>
    </message>
    <message>
        <source>That cannot be told on this sheet</source>
        <translation>Das lässt sich bei diesem Block nicht sagen</translation>
    </message>
    <message>
        <source>With several columns the advice is only an estimate.</source>
        <translation>Bei mehreren Spalten sind die Tipps nur geschätzt.</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Das lässt sich noch nicht sagen</translation>
    </message>
    <message>
        <source>Play a game under your name, and this page will follow how you get on.</source>
        <translation>Spiel unter deinem Namen, dann verfolgt diese Seite, wie du vorankommst.</translation>
    </message>
    <message>
        <source>Finish a game on this sheet without help, and you will see whom you play like.</source>
        <translation>Beende ein Spiel mit diesem Block ohne Hilfe, dann siehst du, mit wem du mithalten kannst.</translation>
    </message>
    <message numerus="yes">
        <source>A trend takes %n more game(s).</source>
        <translation>
            <numerusform>Für einen Trend fehlt noch %n Spiel.</numerusform>
            <numerusform>Für einen Trend fehlen noch %n Spiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you are getting better</source>
        <translation>Ja, du wirst besser</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} less a game than before.</source>
        <translation>In deinen letzten {count} Spielen hast du pro Spiel {points} weniger verschenkt als vorher.</translation>
    </message>
    <message>
        <source>Not lately</source>
        <translation>In letzter Zeit nicht</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} more a game than before.</source>
        <translation>In deinen letzten {count} Spielen hast du pro Spiel {points} mehr verschenkt als vorher.</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Keine klare Veränderung</translation>
    </message>
    <message>
        <source>Your last {count} games differ from those before no more than games do anyway.</source>
        <translation>Deine letzten {count} Spiele weichen von den früheren nicht stärker ab, als Spiele ohnehin schwanken.</translation>
    </message>
    <message numerus="yes">
        <source>What your choices cost against perfect play in your last %n game(s).</source>
        <translation>
            <numerusform>Was deine Züge in %n Spiel gegenüber perfektem Spiel gekostet haben.</numerusform>
            <numerusform>Was deine Züge in den letzten %n Spielen gegenüber perfektem Spiel gekostet haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with a hint, the helper or the coach don&apos;t count.</source>
        <translation>Spiele mit Tipp, Helfer oder Trainer zählen nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Costs you about %n point(s) a game.</source>
        <translation>
            <numerusform>Kostet dich etwa %n Punkt pro Spiel.</numerusform>
            <numerusform>Kostet dich etwa %n Punkte pro Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move, one position at a time.</source>
        <translation>Finde den besten Zug, Aufgabe für Aufgabe.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n Fehler zum Wiederholen</numerusform>
            <numerusform>%n Fehler zum Wiederholen</numerusform>
        </translation>
    </message>
    <message>
        <source>Our sheet {number}</source>
        <translation>Unser Block {number}</translation>
    </message>
    <message>
        <source>Our field</source>
        <translation>Unser Feld</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no bonus</comment>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Taking back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s).</source>
        <translation>
            <numerusform>%n Runde.</numerusform>
            <numerusform>%n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Working out perfect play can take about %n second(s). You can play meanwhile.</source>
        <translation>
            <numerusform>Perfektes Spiel zu berechnen kann etwa %n Sekunde dauern. Du kannst schon spielen.</numerusform>
            <numerusform>Perfektes Spiel zu berechnen kann etwa %n Sekunden dauern. Du kannst schon spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect mean is known for several columns. One alone averages {mean} points.</source>
        <translation>Für mehrere Spalten ist kein perfekter Schnitt bekannt. Eine allein bringt im Schnitt {mean} Punkte.</translation>
    </message>
    <message>
        <source>Perfect play averages an estimated {mean} points.</source>
        <translation>Perfektes Spiel bringt im Schnitt geschätzt {mean} Punkte.</translation>
    </message>
    <message>
        <source>Perfect play averages about {mean} points.</source>
        <translation>Perfektes Spiel bringt im Schnitt etwa {mean} Punkte.</translation>
    </message>
    <message>
        <source>Perfect play averages {mean} points.</source>
        <translation>Perfektes Spiel bringt im Schnitt {mean} Punkte.</translation>
    </message>
    <message>
        <source>Saved throws are now off: they go only with one column of Maxi Yatzy&apos;s fields.</source>
        <translation>Gesparte Würfe sind jetzt aus: Sie gehen nur mit einer Spalte und den Feldern von Maxi Yatzy.</translation>
    </message>
    <message>
        <source>Further Yatzys are now off: they need five dice, a Yatzy field and one column.</source>
        <translation>Weitere Yatzys sind jetzt aus: Sie brauchen fünf Würfel, ein Yatzy-Feld und eine einzige Spalte.</translation>
    </message>
    <message>
        <source>The forced order is now off: it needs one column.</source>
        <translation>Die feste Reihenfolge ist jetzt aus: Sie geht nur mit einer Spalte.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <translation>Entfernt: {name}.</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Gelöscht: {name}.</translation>
    </message>
    <message>
        <source>These are the written rules again.</source>
        <translation>Jetzt gelten wieder die Grundregeln.</translation>
    </message>
    <message>
        <source>This is now a sheet of your own.</source>
        <translation>Das ist jetzt ein eigener Block.</translation>
    </message>
</context>
</TS>
