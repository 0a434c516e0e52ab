<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie nutzt Qt {version} unter der LGPL und NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to six players. No network, no accounts, no telemetry.</source>
        <translation>Ein Würfelspiel für eine bis sechs Personen. Kein Netz, keine Konten, keine Telemetrie.</translation>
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
        <translation>{points} bei {field} eintragen</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>{field} streichen</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>{dice} halten</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Alle Würfel neu werfen</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Gespielt: {move}.</translation>
    </message>
    <message>
        <source>That leaves the best prospects: {total} points at the end, on average.</source>
        <translation>Das lässt die besten Aussichten: im Schnitt {total} Punkte am Ende.</translation>
    </message>
    <message>
        <source>Chance of the bonus: {after}, against {otherwise} with the next best move.</source>
        <translation>Aussicht auf den Bonus: {after}, mit dem zweitbesten Zug {otherwise}.</translation>
    </message>
    <message>
        <source>{field}, {count} or more: {chance} chance.</source>
        <translation>{field}, mindestens {count}: klappt zu {chance}.</translation>
    </message>
    <message>
        <source>{field} with {points} points or more: {chance} chance.</source>
        <translation>{field} mit mindestens {points} Punkten: klappt zu {chance}.</translation>
    </message>
    <message>
        <source>{field}: {chance} chance.</source>
        <translation>{field}: klappt zu {chance}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Gut gespielt: Das kostete {cost} Punkte, hob aber die Siegchance von {before} auf {after}.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Das gab {cost} Punkte für eine etwas bessere Siegchance her.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Kein Zug war besser.</translation>
    </message>
    <message>
        <source>That cost {cost} points. Better: {move}.</source>
        <translation>Das kostete {cost} Punkte. Besser: {move}.</translation>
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
        <source>The file was not written</source>
        <translation>Die Datei wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Yatzy-Spiele</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Diese Datei lässt sich nicht öffnen</translation>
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
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Die Datei ist größer als 1&#xa0;MB und damit zu groß für ein Spiel.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Die Datei ist kein Text in UTF-8 oder UTF-16.</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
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
        <translation>Der Verlauf wird exportiert&#xa0;…</translation>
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
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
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
        <source>Scores over time</source>
        <translation>Ergebnisse im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Verteilung der Ergebnisse</translation>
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
        <source>Mean per field</source>
        <translation>Schnitt je Feld</translation>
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
        <source>Points given away</source>
        <translation>Verschenkte Punkte</translation>
    </message>
    <message>
        <source>No game has been reviewed yet.</source>
        <translation>Noch kein Spiel wurde ausgewertet.</translation>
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
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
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
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>Dafür ist es zu früh. Es braucht mindestens {needed} Würfel.</translation>
    </message>
    <message>
        <source>Yes. Fair dice come out at least this uneven {often} of the time.</source>
        <translation>Ja. Faire Würfel fallen in {often} der Fälle mindestens so ungleich.</translation>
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
        <translation>Bisher geworfene Würfel: {count}. Die gestrichelte Linie zeigt, was der Zufall für jede Augenzahl erwarten lässt.</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Noch kein Spiel wurde beendet.</translation>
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
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen&#xa0;…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV-Export&#xa0;…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Kein Spiel wartet.</translation>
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
        <source>It leaves the history and the statistics for good.</source>
        <translation>Es verschwindet für immer aus Verlauf und Statistik.</translation>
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
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Die Spiele werden ausgewertet&#xa0;…</translation>
    </message>
    <message>
        <source>What each game&apos;s choices cost against perfect play, however the dice fell.</source>
        <translation>Was die Entscheidungen je Spiel gegenüber perfektem Spiel kosteten, egal wie die Würfel fielen.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Wirf {dice} Würfel und sammle, was auf der Spieltabelle steht. Jede der {rounds} Runden füllt ein Feld. Am Ende siegt die höchste Gesamtsumme; Gleichstand ist ein Unentschieden.</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}. Beside your upper sum, ▲ and ▼ tell how far you are ahead of or behind the pace for it.</source>
        <translation>Sobald diese sechs Felder zusammen {threshold} erreichen, bekommst du {bonus} Punkte Bonus. Neben deiner oberen Summe zeigen ▲ und ▼, wie weit du dafür über oder unter dem Soll liegst.</translation>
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
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Du hast bis zu drei Würfe. Beim ersten rollen alle Würfel. Danach hältst du, was dir gefällt, und wirfst den Rest. Gehaltene Würfel kannst du wieder freigeben.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Nach jedem Wurf darfst du die Würfel in ein offenes Feld eintragen, nach dem dritten musst du es. Ein Eintrag bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>Ein Feld, zu dem die Würfel nicht passen, bekommt eine 0: Es ist gestrichen. Ist kein Wurf mehr übrig und passt nichts, musst du ein Feld streichen.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Du darfst auch freiwillig streichen. Das braucht einen zweiten Klick, damit ein Versehen nichts kostet.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Streichen nur aus Not</translation>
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
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>An diesem Tisch werden die Felder von oben nach unten gefüllt.</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>Ein Yatzy bei schon gefülltem Yatzy-Feld bringt {points} extra, außer das Feld wurde gestrichen. Die Tabelle zeigt dafür einen ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>So oder so ist er ein Joker. Er muss in das obere Feld seiner Augenzahl, wenn es offen ist. Sonst kommt er in ein beliebiges offenes unteres Feld, wo Full House und die Straßen voll zählen. Ist keines offen, streicht er ein oberes Feld.</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer.</source>
        <translation>Tippe auf der Startseite die Namen ein und drücke den Pfeil. Lass ein Feld leer, um allein zu spielen, oder gib den Platz dem Computer.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>Links liegt die Würfelleiste. Sie zeigt, wer dran ist, den Wurf und die Runde. Klicke auf einen Würfel oder sein Kästchen, um ihn zu halten: Das Kästchen bekommt einen Haken, der Würfel wird blass.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>Rechts liegt die Spieltabelle. Nach einem Wurf zeigt jedes offene Feld umrandet, was es brächte; ein Klick trägt es ein. Die Zeile darunter sagt, was du jetzt tun kannst.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it under House rules before the game. A hint shows the best move, but keeps the game out of the high scores.</source>
        <translation>Wer Einträge zurücknehmen möchte, erlaubt das vor dem Spiel unter Hausregeln. Ein Tipp zeigt den besten Zug, hält das Spiel aber aus der Bestenliste heraus.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Jeder Zug wird sofort gespeichert. Schließe das Fenster, wann du willst, und spiele später weiter.</translation>
    </message>
    <message>
        <source>With real dice, choose Score pad on the start page. Type the dice, or click a field and pick its points. There, any entry can be corrected with a click.</source>
        <translation>Mit echten Würfeln wählst du auf der Startseite den Spielblock. Tippe die Würfel ein, oder klicke auf ein Feld und wähle seine Punkte. Dort lässt sich jeder Eintrag mit einem Klick ändern.</translation>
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
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Spiele werden gerade nicht gespeichert. {reason} Du kannst weiterspielen.</translation>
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
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei sichern&#xa0;…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Ohne Speichern schließen?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>Spiel ö&amp;ffnen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>Spiel als Datei &amp;sichern&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>Verlauf als CSV &amp;exportieren&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Drucken oder als PDF sichern&#xa0;…</translation>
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
        <source>&amp;Unfinished games</source>
        <translation>&amp;Offene Spiele</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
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
        <source>As the system</source>
        <translation>Wie das System</translation>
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
        <translation>Melden, wenn ein Zug mehr als {points} kostet</translation>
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
        <translation>&amp;Farben</translation>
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
        <source>Show &amp;win chances</source>
        <translation>Siegchancen &amp;zeigen</translation>
    </message>
    <message>
        <source>In the application &amp;menu</source>
        <translation>Im Anwendungs&amp;menü</translation>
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
        <source>The file was saved.</source>
        <translation>Die Datei wurde gesichert.</translation>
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
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Trainer schließen</translation>
    </message>
    <message>
        <source>Next best, and the points it costs:</source>
        <translation>Die nächstbesten Züge und was sie an Punkten kosten:</translation>
    </message>
    <message>
        <source>This game now stays out of the high scores.</source>
        <translation>Dieses Spiel kommt nun nicht in die Bestenliste.</translation>
    </message>
    <message>
        <source>After a throw, press {key} for a hint.</source>
        <translation>Drücke nach einem Wurf {key} für einen Tipp.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Show the best move ({key}). The game then stays out of the high scores.</source>
        <translation>Den besten Zug zeigen ({key}). Das Spiel kommt dann nicht in die Bestenliste.</translation>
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
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>{field} für 0 Punkte streichen? Bestätige mit einem weiteren Klick oder der Eingabetaste.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} spielt.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or click a field to write points.</source>
        <translation>{name}: Tippe deine Würfel ein oder klicke auf ein Feld, um Punkte einzutragen.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, bitte würfeln.</translation>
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
        <source>Click the dice you want to hold and throw again, or pick a field.</source>
        <translation>Klicke auf die Würfel, die du halten willst, und würfle noch einmal – oder wähle ein Feld.</translation>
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
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} hat {points} bei {field} eingetragen.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} hat {field} gestrichen.</translation>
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
        <translation>{name} gewinnt und erreicht {points}!</translation>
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
        <source>After throw {number}</source>
        <translation>Nach Wurf {number}</translation>
    </message>
    <message>
        <source>Which throw</source>
        <translation>Welcher Wurf</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Würfel leeren</translation>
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
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Glück oder Können?</translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Neuer Rekord für {names}!</translation>
    </message>
    <message>
        <source>{name} is number {place} in the high scores.</source>
        <translation>{name} ist auf Platz {place} der Bestenliste.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spielende</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>Bereit zum Würfeln</translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Wurf {number} von {count}</translation>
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
        <source>Paper size</source>
        <translation>Papierformat</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken&#xa0;…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF sichern&#xa0;…</translation>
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
        <source>Looking at every throw…</source>
        <translation>Jeder Wurf wird betrachtet&#xa0;…</translation>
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
        <source>Where each score was heading</source>
        <translation>Wohin die Ergebnisse steuerten</translation>
    </message>
    <message>
        <source>The costliest moves</source>
        <translation>Die teuersten Züge</translation>
    </message>
    <message>
        <source>No move gave points away.</source>
        <translation>Kein Zug hat Punkte verschenkt.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>First throw</source>
        <translation>Erster Wurf</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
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
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} hat {total} erreicht und perfekt gespielt.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {points}.</source>
        <translation>{name} hat {total} erreicht und {points} verschenkt.</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Unentschieden, und niemand spielte besser.</translation>
    </message>
    <message>
        <source>A draw, but {best} played {points} better.</source>
        <translation>Unentschieden, aber {best} spielte {points} besser.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and the dice decided it.</source>
        <translation>{winner} gewann mit {margin} Vorsprung, und die Würfel gaben den Ausschlag.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, and also played {points} better.</source>
        <translation>{winner} gewann mit {margin} Vorsprung und spielte auch {points} besser.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}, but {best} played {points} better.</source>
        <translation>{winner} gewann mit {margin} Vorsprung, aber {best} spielte {points} besser.</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Der Wurf bringt {dice}: Glück {luck}.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Perfektes Spiel mit durchschnittlichen Würfeln bringt {start} Punkte. Glück ist, was die Würfel dazugaben oder wegnahmen. Können ist, was die Entscheidungen kosteten: 0 ist perfekt.</translation>
    </message>
    <message>
        <source>The top line does not count points given up for a better chance of winning.</source>
        <translation>Die Überschrift zählt keine Punkte mit, die für eine bessere Siegchance hergegeben wurden.</translation>
    </message>
    <message>
        <source>▲ and ▼ show how far you are ahead of or behind the pace for the bonus.</source>
        <translation>▲ und ▼ zeigen, wie weit du über oder unter dem Soll für den Bonus liegst.</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Summe unten</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>noch {count}</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>offen, brächte {points}</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>offen, würde gestrichen</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>offen</translation>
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
        <source>{count} ahead of the pace for the bonus</source>
        <translation>{count} über dem Soll für den Bonus</translation>
    </message>
    <message>
        <source>{count} behind the pace for the bonus</source>
        <translation>{count} unter dem Soll für den Bonus</translation>
    </message>
    <message>
        <source>on pace for the bonus</source>
        <translation>im Soll für den Bonus</translation>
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
        <source>Bonus points</source>
        <translation>Bonuspunkte</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus ab</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Zurücknehmen erlauben</translation>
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
        <source>An entry can be undone until the next throw.</source>
        <translation>Ein Eintrag lässt sich bis zum nächsten Wurf zurücknehmen.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Zurück zu den Grundregeln</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Alle&#xa0;…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Hausregeln&#xa0;…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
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
        <translation>Spiele mit echten Würfeln; Yatzy schreibt auf</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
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
        <translation>Noch einmal spielen</translation>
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
        <source>Person</source>
        <translation>Mensch</translation>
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
        <source>+ Another player</source>
        <translation>+ Weiterer Spieler</translation>
    </message>
    <message>
        <source>+ Computer</source>
        <translation>+ Computer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Perfektes Spiel wird berechnet&#xa0;…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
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
        <source>Every die that shows a {face}</source>
        <translation>Jeder Würfel mit einer {face}</translation>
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
        <source>pips</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>Augensumme</translation>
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
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} ab {threshold}</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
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
        <source>with help</source>
        <translation>mit Hilfe</translation>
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
        <source>A name can have at most {count} characters.</source>
        <translation>Ein Name darf höchstens {count} Zeichen haben.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Zwei Spieler haben denselben Namen. Bitte ändere einen.</translation>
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
</context>
</TS>
