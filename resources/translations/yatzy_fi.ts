<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name></name>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go from field to field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unfinished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game of the &amp;day: results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Yatzy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its games are added to yours. Nothing here is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play is being worked out for these rules. The hint appears as soon as that is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no hint: perfect play could not be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready: perfect play was still being worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gives away {points}. Think again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or make the same move again to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next best, and the points it costs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well found! The tempting move would have cost {cost} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or press {key} again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you just play on, the coach watches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others are not affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not thrown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold die {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold (key {number})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hint is to hold this die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few dice: {found} instead of {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many dice: {found} instead of {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is {name} to be called in this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others play on. {name} takes no place, unless they come back and catch up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others play on. {name} takes no place, and cannot come back to this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. {place}: {name}, {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the best move ({key}). You then stay out of the high scores for this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more of the saved throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves the history and the statistics for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}. Beside your upper sum, ▲ and ▼ tell how far you are ahead of or behind the pace for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it under House rules before the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice, on the start page, sets you one position at a time. Your own mistakes come back until you solve them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All kinds of mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody&apos;s results, day by day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player, and the same dice for everybody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row!</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for a Yatzy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On top of the dice&apos;s sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the best move, one position at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Another player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games with help or preset dice, games from files, copies and computers&apos; scores do not count here. ✎ marks the score pad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes. Fair dice come out at least this uneven {often} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each game&apos;s choices cost against perfect play, however the dice fell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game has been reviewed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No kind of mistake stands out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{lately} points a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▼ Shrinking: {lately} points a game lately, {before} before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ Growing: {lately} points a game lately, {before} before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the same: {lately} points a game lately, {before} before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▲ and ▼ show how far you are ahead of or behind the pace for the bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{bonus}, more in {count}</source>
        <comment>the bonus so far, and the points to its next step</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scratched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} ahead of the pace for the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} behind the pace for the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on pace for the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cost {cost} points. Better: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expert scores {total} with today&apos;s dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best; the others gave away {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds a game, but there is a slip in its text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {number}: {text}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is missing or of the wrong kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma is missing, or there is one too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bracket is missing, or there is one too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More follows after the end of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The date lacks its offset from world time, such as +01:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a date between 1970 and 2999.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game. Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>German rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danish rules, five dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danish rules, six dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scandinavian rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>American rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>13 rounds; further Yatzys pay 100 and are jokers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 rounds with six dice; unused throws are saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Royal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>the field</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{bonus} at {threshold}</source>
        <comment>a further step of the bonus</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under these rules the advice is all but perfect: its figures can be slightly off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Champion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That gives away {cost} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{move}” would give away {cost} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This position comes back in a few minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No practice under these house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The advice for them is only an estimate, which cannot tell right from wrong. Choose other rules above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right} of your last {count} answers were right, and {before} of those before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right lately: {tally}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your mistakes: {due} due now, {later} for later, {solved} solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes from your games will come back here until you have solved them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hint only marks the dice. Hold them before you throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: type your dice, or click a field to write points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the dice you want to hold and throw again, or pick a field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last step was taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That</source>
        <comment>stands for a move just named, at the start of a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points} or more in {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} points</source>
        <comment>with a decimal</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entering {points} in {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scratching {field}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing all dice again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>{move} is &quot;Holding 2 3 4&quot;, &quot;Entering 25 in Full house&quot; or &quot;That&quot;; {goal} and {hope} are &quot;Large straight&quot; or &quot;3 or more Fives&quot;; {gain} and {loss} are &quot;3.5 points&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two moves are as good as each other, to a tenth of a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} ends in {goal} {goal_chance} of the time, against {goal_otherwise}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} ends in {goal} {goal_chance} of the time, while the other move gets its {hope} only {hope_chance} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} never ends in a scratch; the other move does {other} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} ends in a scratch {own} of the time, against {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} uses up Chance {own} of the time, against {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is never worse than using up {kept} on these dice, however the next ones fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} risks nothing, and does better {up} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} risks nothing, and ends in {goal} {goal_chance} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} does better than stopping {up} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} does better than stopping {up} of the time, and ends in {goal} {goal_chance} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} does better than stopping only {up} of the time, but gains {gain} then, and loses just {loss} when it goes wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing again cannot end any better, however the dice fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing again does better only {up} of the time, and worse {down}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing again gains just {gain} when it goes well, and loses {loss} when it goes wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {own} this turn on average, against {other_number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} beats the {other} in {kept}, at little or no cost to later turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {own} for sure, against {other_number} on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {gain} more this turn, and costs later turns only {loss}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {gain} more this turn, which outweighs the smaller chance of the bonus ({own} against {other}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {gain} more in the fields over the whole game, which outweighs the smaller chance of the bonus ({own} against {other}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} keeps {kept} open and gains {gain} in the fields over the whole game, which outweighs the smaller chance of the bonus ({own} against {other}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} makes sure of the bonus, which the other move gets {other} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} puts the chance of the bonus at {own}, against {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but puts the chance of the bonus at {own}, against {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} leaves less to do for the bonus, which is worth {gain} over the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} keeps {kept} open instead of {filled}, and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {loss} less now, but keeps {kept} open, and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} leaves more throws saved ({own_number} against {other_number}), and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but leaves more throws saved ({own_number} against {other_number}), and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} more often keeps {cause} open, and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but more often keeps {cause} open, and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} more often gets {cause} out of the way, and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but more often gets {cause} out of the way, and later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} leaves a sheet on which later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but leaves a sheet on which later turns make {gain} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} is worth {gain} more over the whole game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) ahead of {names}.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) below your mean.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Exactly your mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A personal best for {name}! Until now it was {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is number {place} in the high scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight {score}</source>
        <comment>games won, such as 2 : 1</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games won tonight: {list}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tonight: {first} {score} {second}</source>
        <comment>such as Anna 2 : 1 Ben</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} held none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of the bonus is an estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points in later turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved throws after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bars are chances, if you play on perfectly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
