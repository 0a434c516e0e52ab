<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version} under the LGPL, and NumPy.</source>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt {version}, sous LGPL, et NumPy.</translation>
    </message>
    <message>
        <source>A dice game for one to eight players. No network, no accounts, no telemetry.</source>
        <translation>Un jeu de dés pour un à huit joueurs. Sans réseau, sans compte, sans télémétrie.</translation>
    </message>
    <message>
        <source>Your games are kept in:</source>
        <translation>Tes parties sont enregistrées dans&#xa0;:</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Garder ou libérer un dé</translation>
    </message>
    <message>
        <source>Use a saved throw</source>
        <translation>Lancer en réserve</translation>
    </message>
    <message>
        <source>Go from field to field</source>
        <translation>Passer d’une case à l’autre</translation>
    </message>
    <message>
        <source>Enter the points</source>
        <translation>Inscrire les points</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>the key</comment>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>&amp;Open a game…</source>
        <translation>&amp;Ouvrir une partie…</translation>
    </message>
    <message>
        <source>&amp;Save the game as a file…</source>
        <translation>&amp;Enregistrer la partie dans un fichier…</translation>
    </message>
    <message>
        <source>&amp;Export the history as CSV…</source>
        <translation>E&amp;xporter l’historique en CSV…</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Imprimer ou enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Rematch</source>
        <translation>&amp;Revanche</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Annuler le coup</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Luck or skill?</source>
        <translation>Chance ou &amp;talent&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Our table</source>
        <translation>N&amp;otre table</translation>
    </message>
    <message>
        <source>All &amp;games</source>
        <translation>Toutes les &amp;parties</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Entraînement</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Sauvegarder…</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>&amp;Restaurer…</translation>
    </message>
    <message>
        <source>Show Yatzy a&amp;mong this computer&apos;s apps</source>
        <translation>Afficher &amp;Yatzy parmi les applications</translation>
    </message>
    <message>
        <source>&amp;Instructions</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Yatzy</source>
        <translation>À &amp;propos de Yatzy</translation>
    </message>
    <message>
        <source>The details are in this file:</source>
        <translation>Les détails sont dans ce fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Your moves so far are kept.</source>
        <translation>Les coups déjà joués sont conservés.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>Yatzy games</source>
        <translation>Parties de Yatzy</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Yatzy has made these backups by itself.</source>
        <translation>Yatzy a fait ces sauvegardes de lui-même.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>Ce seront deux joueurs, sauf si tu coches la case&#xa0;:</translation>
    </message>
    <message>
        <source>{one} and {other} are one person</source>
        <translation>{one} et {other} sont la même personne</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>The files were not opened</source>
        <translation>Les fichiers n’ont pas été ouverts</translation>
    </message>
    <message>
        <source>Opening the files…</source>
        <translation>Ouverture des fichiers…</translation>
    </message>
    <message>
        <source>Exporting the history…</source>
        <translation>Export de l’historique…</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Fichiers CSV</translation>
    </message>
    <message>
        <source>Reading the backup…</source>
        <translation>Lecture de la sauvegarde…</translation>
    </message>
    <message numerus="yes">
        <source>The backup was saved, with %n game(s).</source>
        <translation>
            <numerusform>La sauvegarde est faite, avec %n partie.</numerusform>
            <numerusform>La sauvegarde est faite, avec %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
        <source>Yatzy backups</source>
        <translation>Sauvegardes de Yatzy</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Rien n’a été restauré</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>Impossible d’ouvrir %n fichier</numerusform>
            <numerusform>Impossible d’ouvrir %n fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that it replaces has games that are no longer here. It is kept as {name}.</source>
        <translation>Le fichier remplacé contient des parties qui ne sont plus ici. Il est gardé sous le nom {name}.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>La sauvegarde a été restaurée.</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Fichiers PDF</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Le fichier n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>There is a file named {name} already.</source>
        <translation>Il existe déjà un fichier nommé {name}.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Remplacer le fichier&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n partie n’a pas pu être enregistrée.</numerusform>
            <numerusform>%n parties n’ont pas pu être enregistrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close without saving?</source>
        <translation>Fermer sans enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) in practice could not be saved.</source>
        <translation>
            <numerusform>%n réponse de l’entraînement n’a pas pu être enregistrée.</numerusform>
            <numerusform>%n réponses de l’entraînement n’ont pas pu être enregistrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurer la sauvegarde</translation>
    </message>
    <message>
        <source>Close without the earlier games?</source>
        <translation>Fermer sans les anciennes parties&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Pla&amp;yers</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Speak up when a move costs over {points}</source>
        <translation>Prévenir si un coup coûte plus de {points}</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>Taille du te&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Réduire les &amp;animations</translation>
    </message>
    <message>
        <source>Show the &amp;dice sorted</source>
        <translation>Trier les &amp;dés</translation>
    </message>
    <message>
        <source>M&amp;ute the sound</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>Computer&apos;s &amp;pace</source>
        <translation>&amp;Rythme de l’ordinateur</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Ask before the move takes effect</source>
        <translation>&amp;Demander avant de valider le coup</translation>
    </message>
    <message>
        <source>Show &amp;win chances</source>
        <translation>Afficher les chances de &amp;gagner</translation>
    </message>
    <message>
        <source>Yatzy was taken out of the application menu.</source>
        <translation>Yatzy a été retiré du menu des applications.</translation>
    </message>
    <message>
        <source>Yatzy is now in the application menu.</source>
        <translation>Yatzy est maintenant dans le menu des applications.</translation>
    </message>
    <message>
        <source>The application menu could not be changed</source>
        <translation>Impossible de modifier le menu des applications</translation>
    </message>
    <message>
        <source>It was deleted in another window, or cannot be read. No other game is affected.</source>
        <translation>Elle a été supprimée dans une autre fenêtre, ou elle est illisible. Les autres parties sont intactes.</translation>
    </message>
    <message>
        <source>This game cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
    <message>
        <source>Games are not being saved. {reason} You can play on.</source>
        <translation>Les parties ne sont pas enregistrées. {reason} Tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>An earlier backup has games that are no longer here, so it is kept.</source>
        <translation>Une ancienne sauvegarde contient des parties qui ne sont plus ici, elle est donc gardée.</translation>
    </message>
    <message>
        <source>This game went on differently in another window. Yours is now a copy.</source>
        <translation>Cette partie a continué autrement dans une autre fenêtre. La tienne est maintenant une copie.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Everybody gets the same dice on the same day, and the first attempt counts.</source>
        <translation>Tout le monde a les mêmes dés le même jour, et c’est le premier essai qui compte.</translation>
    </message>
    <message>
        <source>Nobody has played this day&apos;s game.</source>
        <translation>Personne n’a joué la partie de ce jour.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Meilleurs coups</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Pts perdus</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>A few lines to paste into a chat. They give no dice away.</source>
        <translation>Quelques lignes à coller dans un message. Elles ne dévoilent aucun dé.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>The expert is playing the same dice…</source>
        <translation>L’expert joue avec les mêmes dés…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Close the coach</source>
        <translation>Fermer le coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Perfect play is being worked out for these rules. The hint appears as soon as that is done.</source>
        <translation>Le jeu parfait est en cours de calcul pour ces règles. Le conseil s’affichera juste après.</translation>
    </message>
    <message>
        <source>There is no hint: perfect play could not be worked out.</source>
        <translation>Pas de conseil&#xa0;: le jeu parfait n’a pas pu être calculé.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready: perfect play was still being worked out.</source>
        <translation>Le tour s’est terminé avant le conseil&#xa0;: le jeu parfait était encore en cours de calcul.</translation>
    </message>
    <message>
        <source>That gives away {points}. Think again?</source>
        <translation>Ce coup fait perdre {points}. Tu veux réfléchir&#xa0;?</translation>
    </message>
    <message>
        <source>Or make the same move again to play it.</source>
        <translation>Ou refais le même coup pour le jouer.</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Réfléchir encore</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>Show the best move</source>
        <translation>Voir le meilleur coup</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Best</source>
        <comment>heads the best move, beside a worse one</comment>
        <translation>Le mieux</translation>
    </message>
    <message>
        <source>The other move: {move}.</source>
        <translation>L’autre coup&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Next best, and the points it costs:</source>
        <translation>Autres choix, et les points qu’ils coûtent&#xa0;:</translation>
    </message>
    <message>
        <source>Well found! The tempting move would have cost {cost} points.</source>
        <translation>Bien vu&#xa0;! Le coup tentant aurait coûté {cost}&#xa0;pts.</translation>
    </message>
    <message>
        <source>After a hint, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Après un conseil, {name} aura joué la partie du jour avec aide.</translation>
    </message>
    <message>
        <source>A hint keeps {name} out of the high scores for this game.</source>
        <translation>Avec un conseil, {name} n’entre pas dans les records pour cette partie.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Voir le conseil</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>Or press {key} again.</source>
        <translation>Ou appuie encore sur {key}.</translation>
    </message>
    <message>
        <source>With the coach, {name}&apos;s game of the day counts as played with help.</source>
        <translation>Avec le coach, {name} aura joué la partie du jour avec aide.</translation>
    </message>
    <message>
        <source>The coach keeps {name} out of the high scores for this game.</source>
        <translation>Avec le coach, {name} n’entre pas dans les records pour cette partie.</translation>
    </message>
    <message>
        <source>Coach me</source>
        <translation>Oui, aide-moi</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Continuer à jouer vaut un oui.</translation>
    </message>
    <message>
        <source>The others are not affected.</source>
        <translation>Cela ne change rien pour les autres.</translation>
    </message>
    <message>
        <source>Don&apos;t ask again</source>
        <translation>Ne plus demander</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Assistant</translation>
    </message>
    <message>
        <source>Dice bar</source>
        <translation>Barre des dés</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>button</comment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Dé {number}&#xa0;: {face}, gardé</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Dé {number}&#xa0;: {face}</translation>
    </message>
    <message>
        <source>not thrown</source>
        <translation>pas lancé</translation>
    </message>
    <message>
        <source>Hold die {number}</source>
        <translation>Garder le dé {number}</translation>
    </message>
    <message>
        <source>Hold (key {number})</source>
        <translation>Garder (touche {number})</translation>
    </message>
    <message>
        <source>The hint is to hold this die.</source>
        <translation>Le conseil est de garder ce dé.</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activer le son</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>The dice on the table</source>
        <translation>Les dés sur la table</translation>
    </message>
    <message>
        <source>Such as {dice}</source>
        <translation>Ex.&#xa0;: {dice}</translation>
    </message>
    <message>
        <source>Which throw was this?</source>
        <translation>C’était quel lancer&#xa0;?</translation>
    </message>
    <message>
        <source>Clear the dice</source>
        <translation>Effacer les dés</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Ajouter un joueur…</translation>
    </message>
    <message>
        <source>Saved throws after this turn: {count}</source>
        <translation>Lancers en réserve après ce tour&#xa0;: {count}</translation>
    </message>
    <message>
        <source>“{found}” is not on a die. Use 1 to 6.</source>
        <translation>«&#xa0;{found}&#xa0;» n’est pas sur un dé. Tape un chiffre de 1 à 6.</translation>
    </message>
    <message>
        <source>Too few dice: {found} instead of {count}.</source>
        <translation>Pas assez de dés&#xa0;: {found} au lieu de {count}.</translation>
    </message>
    <message>
        <source>Too many dice: {found} instead of {count}.</source>
        <translation>Trop de dés&#xa0;: {found} au lieu de {count}.</translation>
    </message>
    <message>
        <source>Add a {face}</source>
        <translation>Ajouter un {face}</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>&amp;Portrait and colour…</source>
        <translation>P&amp;ortrait et couleur…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Helper</source>
        <translation>A&amp;ssistant</translation>
    </message>
    <message>
        <source>Correct the &amp;saved throws…</source>
        <translation>&amp;Corriger les lancers en réserve…</translation>
    </message>
    <message>
        <source>&amp;Leave the game…</source>
        <translation>&amp;Quitter la partie…</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>Re&amp;venir dans la partie</translation>
    </message>
    <message>
        <source>&amp;Add a player…</source>
        <translation>&amp;Ajouter un joueur…</translation>
    </message>
    <message>
        <source>A name can have at most {count} characters.</source>
        <translation>Un nom peut avoir {count} caractères au plus.</translation>
    </message>
    <message>
        <source>Somebody in this game already has that name.</source>
        <translation>Quelqu’un porte déjà ce nom dans cette partie.</translation>
    </message>
    <message>
        <source>What is {name} to be called in this game?</source>
        <translation>Quel nom donner à {name} dans cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Rename a player</source>
        <translation>Renommer un joueur</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Who is joining? They take one turn after another until they have caught up.</source>
        <translation>Qui rejoint la partie&#xa0;? Cette personne enchaîne les tours jusqu’à rattraper les autres.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>The others play on. {name} takes no place, unless they come back and catch up.</source>
        <translation>Les autres continuent. {name} sort du classement, à moins de revenir et de rattraper son retard.</translation>
    </message>
    <message>
        <source>The others play on. {name} takes no place, and cannot come back to this game.</source>
        <translation>Les autres continuent. {name} sort du classement et ne pourra pas revenir dans cette partie.</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>Quitter la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>How many throws has {name} saved?</source>
        <translation>{name} a combien de lancers en réserve&#xa0;?</translation>
    </message>
    <message>
        <source>Saved throws</source>
        <translation>Lancers en réserve</translation>
    </message>
    <message>
        <source>Correct</source>
        <comment>verb</comment>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Taking back is off</source>
        <translation>L’annulation est désactivée</translation>
    </message>
    <message>
        <source>In the game of the day, every entry stands.</source>
        <translation>Dans la partie du jour, ce qui est écrit est écrit.</translation>
    </message>
    <message>
        <source>At this table, what is written stays written. You can allow taking back: an entry can then be undone until the next throw.</source>
        <translation>À cette table, ce qui est écrit est écrit. Tu peux autoriser l’annulation&#xa0;: un score peut alors être annulé jusqu’au lancer suivant.</translation>
    </message>
    <message>
        <source>Allow and take back</source>
        <translation>Autoriser et annuler</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>No. {place}</source>
        <translation>N° {place}</translation>
    </message>
    <message>
        <source>Your mean</source>
        <translation>Ta moyenne</translation>
    </message>
    <message>
        <source>Your best so far</source>
        <translation>Ton record</translation>
    </message>
    <message>
        <source>No. {place}: {name}, {points}</source>
        <translation>N° {place}&#xa0;: {name}, {points}</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Une autre partie</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Luck or skill?</source>
        <translation>Chance ou talent&#xa0;?</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>{name} (has left)</source>
        <translation>{name} (abandon)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hold these</source>
        <translation>Garder ces dés</translation>
    </message>
    <message>
        <source>Show the best move ({key}). You then stay out of the high scores for this game.</source>
        <translation>Voir le meilleur coup ({key}). Tu n’entres alors pas dans les records pour cette partie.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Release all</source>
        <translation>Tout libérer</translation>
    </message>
    <message>
        <source>The coach asks you to think again.</source>
        <translation>Le coach t’invite à réfléchir encore.</translation>
    </message>
    <message>
        <source>Throw {number}</source>
        <translation>Lancer {number}</translation>
    </message>
    <message>
        <source>One more of the saved throws</source>
        <translation>Encore un lancer de la réserve</translation>
    </message>
    <message>
        <source>Saved throws used: {count}</source>
        <translation>Lancers pris en réserve&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Pick a field</source>
        <translation>Choisis une case</translation>
    </message>
    <message>
        <source>Ready to throw</source>
        <translation>À toi de lancer</translation>
    </message>
    <message numerus="yes">
        <source>%n saved throw(s)</source>
        <translation>
            <numerusform>%n lancer en réserve</numerusform>
            <numerusform>%n lancers en réserve</numerusform>
        </translation>
    </message>
    <message>
        <source>At this table the fields are filled from top to bottom.</source>
        <translation>À cette table, les cases se remplissent de haut en bas.</translation>
    </message>
    <message>
        <source>Type or click the points</source>
        <translation>Tape ou choisis les points</translation>
    </message>
    <message>
        <source>As a further Yatzy, with {points} extra:</source>
        <translation>Comme Yatzy supplémentaire, avec {points} en plus&#xa0;:</translation>
    </message>
    <message>
        <source>Erase this entry</source>
        <translation>Effacer ce score</translation>
    </message>
    <message>
        <source>Use the dice {dice}: {points}</source>
        <translation>Utiliser les dés {dice}&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Throws used</source>
        <translation>Lancers utilisés</translation>
    </message>
    <message>
        <source>That is not possible here. {field} takes {values}.</source>
        <translation>Ce n’est pas possible ici. La case {field} accepte {values}.</translation>
    </message>
    <message>
        <source>Type the points first. {field} takes {values}.</source>
        <translation>Tape d’abord les points. La case {field} accepte {values}.</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} à {last}</translation>
    </message>
    <message>
        <source>Win chances</source>
        <translation>Chances de gagner</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <comment>players</comment>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>No game has been finished yet.</source>
        <translation>Aucune partie terminée pour l’instant.</translation>
    </message>
    <message>
        <source>No game is waiting.</source>
        <translation>Aucune partie en cours.</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Voir la feuille</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>It leaves the standings, the records and all figures for good.</source>
        <translation>Elle disparaîtra pour de bon du classement, des records et de tous les chiffres.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>La partie n’a pas été supprimée</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Section du haut</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Section du bas</translation>
    </message>
    <message>
        <source>The screen</source>
        <translation>L’écran</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Avec de vrais dés</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Getting better</source>
        <translation>Progresser</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Throw {dice} dice and make the combinations on the score sheet. Each of the {rounds} rounds fills one field. When all are filled, the highest total wins; equal totals draw.</source>
        <translation>Lance {dice} dés et réalise les combinaisons de la feuille de score. À chacun des {rounds} tours, tu remplis une case. Quand toutes sont remplies, le plus gros total gagne&#xa0;; à total égal, il y a égalité.</translation>
    </message>
    <message>
        <source>As soon as these six fields add up to {threshold}, you get a bonus of {bonus}.</source>
        <translation>Dès que ces six cases totalisent {threshold}, tu gagnes un bonus de {bonus}.</translation>
    </message>
    <message>
        <source>At {threshold} it rises to {bonus}.</source>
        <translation>À {threshold}, il passe à {bonus}.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>Les trois couleurs</translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation>Yatzys supplémentaires</translation>
    </message>
    <message>
        <source>A fair game</source>
        <translation>Une partie équitable</translation>
    </message>
    <message>
        <source>You have up to three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Tu as jusqu’à trois lancers. Le premier se fait avec tous les dés. Ensuite, garde ceux qui te plaisent et relance les autres. Un dé gardé peut être libéré.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the third you must. An entry stays as it is.</source>
        <translation>Après chaque lancer, tu peux inscrire les dés dans une case libre&#xa0;; après le troisième, tu dois le faire. Ce qui est écrit est écrit.</translation>
    </message>
    <message>
        <source>Each turn gives you three throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Chaque tour te donne trois lancers. Le premier se fait avec tous les dés. Ensuite, garde ceux qui te plaisent et relance les autres. Un dé gardé peut être libéré.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and once no throw is left, not even a saved one, you must. An entry stays as it is.</source>
        <translation>Après chaque lancer, tu peux inscrire les dés dans une case libre&#xa0;; quand il ne reste aucun lancer, même en réserve, tu dois le faire. Ce qui est écrit est écrit.</translation>
    </message>
    <message>
        <source>A field that the dice don&apos;t fit takes a 0: it is scratched. If no throw is left and nothing fits, you must scratch a field.</source>
        <translation>Une case où les dés ne vont pas reçoit un 0&#xa0;: elle est barrée. S’il ne reste aucun lancer et que rien ne va, tu dois barrer une case.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Tu peux aussi choisir de barrer une case. Il faut alors un second clic&#xa0;: une fausse manœuvre ne coûte rien.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>Les lancers inutilisés vont dans ta réserve&#xa0;: inscris les dés après le premier lancer, et tu en mets deux de côté. Il n’y a pas de limite. Aux tours suivants, tu peux les utiliser un par un après le troisième lancer.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>Ils apparaissent en jetons sous ton nom. Ils ont leur propre bouton&#xa0;: un clic de trop sur Lancer ne coûte rien. Ceux qui restent à la fin ne rapportent aucun point.</translation>
    </message>
    <message>
        <source>Faces that add up to 7 share a colour: 1 and 6, 2 and 5, 3 and 4. Each colour also has pips of its own shape.</source>
        <translation>Les faces dont la somme fait 7 ont la même couleur&#xa0;: 1 et 6, 2 et 5, 3 et 4. Chaque couleur a aussi sa forme de points.</translation>
    </message>
    <message>
        <source>Under these rules the groups of a combination may show the same face: four alike are two pairs, and five alike are a full house.</source>
        <translation>Avec ces règles, les groupes d’une combinaison peuvent avoir la même face&#xa0;: quatre dés identiques font une double paire, et cinq font un full.</translation>
    </message>
    <message>
        <source>Strict scratching</source>
        <translation>Barrer en dernier recours</translation>
    </message>
    <message>
        <source>A 0 is allowed only when no field would score.</source>
        <translation>Un 0 n’est permis que si aucune case ne rapporte de points.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Ordre imposé</translation>
    </message>
    <message>
        <source>A Yatzy thrown when the Yatzy field is already filled earns {points} extra, unless that field was scratched. The sheet marks it with a ★.</source>
        <translation>Un Yatzy obtenu quand la case Yatzy est déjà remplie rapporte {points} en plus, sauf si elle a été barrée. La feuille le marque d’une ★.</translation>
    </message>
    <message>
        <source>Either way it is a joker. It must go into the upper field of its face if that is open. Otherwise it goes into any open lower field, where full house and the straights pay in full. If none is open, it scratches an upper field.</source>
        <translation>Dans les deux cas, c’est un joker. Il doit aller dans la case du haut de sa face si elle est libre. Sinon, il va dans n’importe quelle case libre du bas, où le full et les suites rapportent tous leurs points. S’il n’y en a plus, il faut barrer une case du haut.</translation>
    </message>
    <message>
        <source>On the start page, type the players&apos; names and press the arrow. Leave a field empty to play alone, or give its seat to the computer. Up to eight can play, and each keeps a colour from game to game.</source>
        <translation>Sur l’accueil, écris le nom des joueurs et appuie sur la flèche. Laisse un nom vide pour jouer en solo, ou donne la place à l’ordinateur. On peut jouer jusqu’à huit, et chacun garde sa couleur d’une partie à l’autre.</translation>
    </message>
    <message>
        <source>On the left is the dice bar. It shows whose turn it is, the throw and the round. Click a die or the box beside it to hold it: the box is ticked and the die dimmed.</source>
        <translation>À gauche, la barre des dés indique qui joue, le lancer et le tour. Clique sur un dé ou sur le carré à côté pour le garder&#xa0;: le carré est coché et le dé s’estompe.</translation>
    </message>
    <message>
        <source>On the right is the score sheet. After a throw, each open field shows in an outline what it would bring; a click enters it. The line below says what you can do next.</source>
        <translation>À droite se trouve la feuille de score. Après un lancer, chaque case libre montre dans un cadre ce qu’elle rapporterait&#xa0;; un clic l’inscrit. La ligne du dessous te dit ce que tu peux faire ensuite.</translation>
    </message>
    <message>
        <source>Click a name at the top of the sheet to change it, or to let that player leave.</source>
        <translation>Clique sur un nom en haut de la feuille pour le changer, ou pour que ce joueur quitte la partie.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it under House rules before the game.</source>
        <translation>Pour pouvoir annuler un score inscrit, autorise-le dans les règles maison avant la partie.</translation>
    </message>
    <message>
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>Le haut-parleur coupe et remet le son. Le volume est dans les Réglages.</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Chaque coup est enregistré aussitôt. Ferme la fenêtre quand tu veux, et reprends plus tard.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or means.</source>
        <translation>Sur l’accueil, un joueur peut recevoir une avance. Elle compte pour la victoire, mais pas pour les records ni les moyennes.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to switch it on or off.</source>
        <translation>Clique sur un nom sur la feuille pour l’activer ou le désactiver.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Choisis Bloc de score sur l’accueil et appuie sur la flèche. Tape les dés et clique sur une case, ou clique sur une case puis tape ou choisis ses points. Le premier qui marque est celui qui commence.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Chaque score se corrige d’un clic, et chaque étape peut être annulée. Pour jouer avec papier et crayon, imprime des feuilles vierges depuis le menu Fichier.</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Un conseil montre le meilleur coup et l’explique, et le coach, dans les Réglages, prévient quand un coup coûte cher. Le score du joueur aidé n’entre alors pas dans les records&#xa0;; ceux des autres comptent toujours.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Après une partie, «&#xa0;Chance ou talent&#xa0;?&#xa0;» montre ce que les dés ont donné et ce que chaque choix a coûté, et te permet de rejouer tes erreurs.</translation>
    </message>
    <message>
        <source>Practice, on the start page, sets you one position at a time. Your own mistakes come back until you solve them.</source>
        <translation>L’entraînement, sur l’accueil, te propose une situation à la fois. Tes propres erreurs reviennent jusqu’à ce que tu les corriges.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>Dans la partie du jour, tout le monde a les mêmes dés, avec le score de l’expert à battre. Seul ton premier essai compte.</translation>
    </message>
    <message>
        <source>All kinds of mistake</source>
        <translation>Tous les types d’erreur</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation>Type d’erreur</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Quel est le meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>position</comment>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <translation>Réussite&#xa0;: {right} sur {count}</translation>
    </message>
    <message>
        <source>Level {level} of {count}</source>
        <translation>Niveau {level} sur {count}</translation>
    </message>
    <message>
        <source>Left and right go from step to step, up and down from mistake to mistake.</source>
        <translation>Gauche et droite passent d’une étape à l’autre, haut et bas d’une erreur à l’autre.</translation>
    </message>
    <message>
        <source>Where each score was heading</source>
        <translation>Évolution du score attendu</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>Retry my mistakes</source>
        <translation>Rejouer mes erreurs</translation>
    </message>
    <message>
        <source>Looking at every throw…</source>
        <translation>Analyse de chaque lancer…</translation>
    </message>
    <message numerus="yes">
        <source>Retry my %n mistake(s)</source>
        <translation>
            <numerusform>Rejouer %n erreur</numerusform>
            <numerusform>Rejouer mes %n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try the %n mistake(s)</source>
        <translation>
            <numerusform>Essayer sur %n erreur</numerusform>
            <numerusform>Essayer sur les %n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Aucune erreur</translation>
    </message>
    <message>
        <source>For {name}:</source>
        <translation>Pour {name}&#xa0;:</translation>
    </message>
    <message>
        <source>Working out the win chances…</source>
        <translation>Calcul des chances de gagner…</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>noun</comment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a game that began from filled sheets</comment>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>For the win</source>
        <translation>Pour gagner</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>A quitté avant la fin</translation>
    </message>
    <message>
        <source>Show only the mistakes of {name}</source>
        <translation>Voir seulement ses erreurs&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Previous</source>
        <comment>mistake</comment>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Erreur précédente</translation>
    </message>
    <message>
        <source>Try it again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Kind of mistake: {kind}.</source>
        <translation>Type d’erreur&#xa0;: {kind}.</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>A solo game with the same dice for everybody today</source>
        <translation>Une partie en solo, avec les mêmes dés pour tous aujourd’hui</translation>
    </message>
    <message>
        <source>Game of the day</source>
        <translation>Partie du jour</translation>
    </message>
    <message>
        <source>{name} has not played it yet.</source>
        <translation>{name} ne l’a pas encore jouée.</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>{name} scored {total}.</source>
        <translation>{name} a marqué {total}.</translation>
    </message>
    <message>
        <source>{name} has begun it.</source>
        <translation>{name} l’a commencée.</translation>
    </message>
    <message>
        <source>{name} has played it.</source>
        <translation>{name} l’a jouée.</translation>
    </message>
    <message>
        <source>Bonus points</source>
        <translation>Points du bonus</translation>
    </message>
    <message>
        <source>Bonus from</source>
        <translation>Bonus à partir de</translation>
    </message>
    <message>
        <source>Points for a Yatzy</source>
        <translation>Points du Yatzy</translation>
    </message>
    <message>
        <source>Each further Yatzy</source>
        <translation>Yatzy supplémentaire</translation>
    </message>
    <message>
        <source>Allow taking back</source>
        <translation>Autoriser l’annulation</translation>
    </message>
    <message>
        <source>Lower the bonus threshold to {threshold}</source>
        <translation>Baisser le seuil du bonus à {threshold}</translation>
    </message>
    <message>
        <source>Fields are filled from top to bottom, which makes the bonus harder to get.</source>
        <translation>Les cases se remplissent de haut en bas, ce qui rend le bonus plus difficile.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw.</source>
        <translation>Un score inscrit peut être annulé jusqu’au lancer suivant.</translation>
    </message>
    <message>
        <source>Back to the written rules</source>
        <translation>Règles d’origine</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Utiliser ces règles</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>Le premier palier&#xa0;; les autres suivent</translation>
    </message>
    <message>
        <source>On top of the dice&apos;s sum</source>
        <translation>En plus de la somme des dés</translation>
    </message>
    <message>
        <source>The upper sum that earns it</source>
        <translation>Le total du haut à atteindre</translation>
    </message>
    <message>
        <source>Extra points. Above 0 it is also a joker.</source>
        <translation>Points en plus. Au-dessus de 0, c’est aussi un joker.</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Bloc de score</translation>
    </message>
    <message>
        <source>All…</source>
        <translation>Toutes…</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>Use this sheet</source>
        <translation>Prendre cette feuille</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Feuilles</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Changer de règles</translation>
    </message>
    <message>
        <source>Series…</source>
        <translation>Série…</translation>
    </message>
    <message>
        <source>Plan a series</source>
        <translation>Prévoir une série</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Find the best move, one position at a time</source>
        <translation>Trouve le meilleur coup, une situation à la fois</translation>
    </message>
    <message>
        <source>Play with real dice; Yatzy keeps the score</source>
        <translation>Joue avec de vrais dés&#xa0;; Yatzy compte les points</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>Notre table</translation>
    </message>
    <message>
        <source>You have played today&apos;s game already. Only the first attempt counts.</source>
        <translation>Tu as déjà joué la partie du jour. Seul le premier essai compte.</translation>
    </message>
    <message>
        <source>It brought {points}.</source>
        <translation>Il a rapporté {points}.</translation>
    </message>
    <message>
        <source>Open the score pad</source>
        <translation>Ouvrir le bloc de score</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Commencer la partie</translation>
    </message>
    <message>
        <source>Entries can be taken back</source>
        <translation>Annulation autorisée</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Portrait and colour</source>
        <translation>Portrait et couleur</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Remove player {number}</source>
        <translation>Retirer le joueur {number}</translation>
    </message>
    <message>
        <source>Name, or leave empty</source>
        <translation>Nom, ou laisse vide</translation>
    </message>
    <message>
        <source>Sits out: a computer cannot throw real dice</source>
        <translation>Ne joue pas&#xa0;: un ordinateur ne lance pas de vrais dés</translation>
    </message>
    <message>
        <source>With a helper</source>
        <translation>Avec un assistant</translation>
    </message>
    <message>
        <source>Head start and helper…</source>
        <translation>Avance et assistant…</translation>
    </message>
    <message>
        <source>Portrait and colour…</source>
        <translation>Portrait et couleur…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Roll for the order</source>
        <translation>Tirer l’ordre aux dés</translation>
    </message>
    <message>
        <source>Who plays as player {number}</source>
        <translation>Qui est le joueur {number}</translation>
    </message>
    <message>
        <source>Games with help or preset dice, games from files, copies and computers&apos; scores do not count here. ✎ marks the score pad.</source>
        <translation>Les parties avec aide ou dés prédéfinis, celles venant d’un fichier, les copies et les scores de l’ordinateur ne comptent pas ici. ✎ signale le bloc de score.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>No game counts here yet.</source>
        <translation>Aucune partie ne compte encore ici.</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Le plus de victoires d’affilée</translation>
    </message>
    <message>
        <source>Most Yatzys</source>
        <translation>Le plus de Yatzys</translation>
    </message>
    <message>
        <source>Wins count in games between people.</source>
        <translation>Les victoires comptent dans les parties entre personnes.</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Depuis toujours</translation>
    </message>
    <message>
        <source>Too early to say. It takes at least {needed} dice.</source>
        <translation>Trop tôt pour le dire. Il faut au moins {needed} dés.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Oui. C’est normal&#xa0;: des dés équilibrés tombent au moins aussi inégalement dans {often} des cas.</translation>
    </message>
    <message>
        <source>Probably. It is unusual, but fair dice come out this uneven {often} of the time.</source>
        <translation>Sans doute. C’est rare, mais des dés équilibrés donnent autant d’écart dans {often} des cas.</translation>
    </message>
    <message>
        <source>This is odd: fair dice come out this uneven less than once in a thousand times.</source>
        <translation>C’est étrange&#xa0;: des dés équilibrés donnent autant d’écart moins d’une fois sur mille.</translation>
    </message>
    <message>
        <source>Are the dice fair?</source>
        <translation>Dés équilibrés&#xa0;?</translation>
    </message>
    <message>
        <source>Dice thrown so far: {count}. The dashed line is what chance predicts for each face.</source>
        <translation>Dés lancés jusqu’ici&#xa0;: {count}. Les pointillés montrent ce que le hasard prévoit pour chaque face.</translation>
    </message>
    <message>
        <source>Sheet by sheet</source>
        <translation>Feuille par feuille</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rivals at the table</source>
        <translation>Rivaux à table</translation>
    </message>
    <message>
        <source>Best game</source>
        <translation>Meilleure partie</translation>
    </message>
    <message>
        <source>{wins} won, {draws} drawn, {losses} lost</source>
        <translation>victoires&#xa0;: {wins}, égalités&#xa0;: {draws}, défaites&#xa0;: {losses}</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Évolution des scores</translation>
    </message>
    <message>
        <source>Reviewing the games…</source>
        <translation>Analyse des parties…</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Répartition des scores</translation>
    </message>
    <message>
        <source>What each game&apos;s choices cost against perfect play, however the dice fell.</source>
        <translation>Ce que les choix de chaque partie ont coûté par rapport au jeu parfait, quels que soient les dés.</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Erreurs les plus coûteuses</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Points perdus</translation>
    </message>
    <message>
        <source>Mean per field</source>
        <translation>Moyenne par case</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>Renommer ou fusionner…</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Got the bonus</source>
        <translation>Bonus obtenu</translation>
    </message>
    <message>
        <source>Yatzys</source>
        <translation>Yatzys</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Non terminées</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Égalités</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>No game has been reviewed yet.</source>
        <translation>Aucune partie n’a encore été analysée.</translation>
    </message>
    <message>
        <source>No kind of mistake stands out.</source>
        <translation>Aucun type d’erreur ne ressort.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Jeu parfait</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>{lately} points a game.</source>
        <translation>{lately}&#xa0;pts par partie.</translation>
    </message>
    <message>
        <source>▼ Shrinking: {lately} points a game lately, {before} before.</source>
        <translation>▼ En baisse&#xa0;: {lately}&#xa0;pts par partie récemment, contre {before} avant.</translation>
    </message>
    <message>
        <source>▲ Growing: {lately} points a game lately, {before} before.</source>
        <translation>▲ En hausse&#xa0;: {lately}&#xa0;pts par partie récemment, contre {before} avant.</translation>
    </message>
    <message>
        <source>About the same: {lately} points a game lately, {before} before.</source>
        <translation>Stable&#xa0;: {lately}&#xa0;pts par partie récemment, contre {before} avant.</translation>
    </message>
    <message>
        <source>Rename or merge</source>
        <translation>Renommer ou fusionner</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nouveau nom</translation>
    </message>
    <message>
        <source>Type a new name, or the name of another player to make one player of the two.</source>
        <translation>Écris un nouveau nom, ou celui d’un autre joueur pour réunir les deux.</translation>
    </message>
    <message>
        <source>Includes the games of {name}</source>
        <translation>Comprend les parties jouées par {name}</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>The name changes in every game, high score and calendar.</source>
        <translation>Le nom change dans toutes les parties, les records et le calendrier.</translation>
    </message>
    <message>
        <source>All games of {old} become games of {new}. You can undo that here.</source>
        <translation>Toutes les parties jouées par {old} passent à {new}. Tu pourras l’annuler ici.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Écris un nom.</translation>
    </message>
    <message>
        <source>These two have played against each other!</source>
        <translation>Ces deux personnes ont joué l’une contre l’autre&#xa0;!</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>The name was not changed</source>
        <translation>Le nom n’a pas été changé</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Blank pad: {rules}</source>
        <translation>Feuille vierge&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>This game&apos;s sheet</source>
        <translation>La feuille de cette partie</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>À imprimer</translation>
    </message>
    <message>
        <source>Two pads, for {count} players each</source>
        <translation>Deux feuilles de {count} joueurs</translation>
    </message>
    <message>
        <source>One pad, for {count} players</source>
        <translation>Une feuille de {count} joueurs</translation>
    </message>
    <message>
        <source>One player, games 1 to {count}</source>
        <translation>Une personne, parties 1 à {count}</translation>
    </message>
    <message>
        <source>Pads on a page</source>
        <translation>Feuilles par page</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Format du papier</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>No printer is set up on this computer.</source>
        <translation>Aucune imprimante n’est installée sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The printer did not take the page.</source>
        <translation>L’imprimante n’a pas accepté la page.</translation>
    </message>
    <message>
        <source>You can save a PDF and print that elsewhere.</source>
        <translation>Tu peux enregistrer un PDF et l’imprimer ailleurs.</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Total cumulé</translation>
    </message>
    <message>
        <source>{name} (left early)</source>
        <translation>{name} (abandon)</translation>
    </message>
    <message>
        <source>Upper sum</source>
        <translation>Total du haut</translation>
    </message>
    <message>
        <source>Lower sum</source>
        <translation>Total du bas</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>{bonus} earned</source>
        <translation>{bonus} obtenus</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>encore {count}</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>hors de portée</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>libre, rapporterait {points}</translation>
    </message>
    <message>
        <source>open, would be scratched</source>
        <translation>libre, serait barrée</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a field</comment>
        <translation>libre</translation>
    </message>
    <message>
        <source>{count} more for a bonus of {bonus}</source>
        <translation>encore {count} pour un bonus de {bonus}</translation>
    </message>
    <message>
        <source>scratched</source>
        <translation>barrée</translation>
    </message>
    <message>
        <source>a further Yatzy</source>
        <translation>un Yatzy supplémentaire</translation>
    </message>
    <message>
        <source>Scratch?</source>
        <translation>Barrer&#xa0;?</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Barrer</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Enter {points} in {field}</source>
        <translation>Inscrire {points} dans {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>Barrer la case {field}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>Garder {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Relancer tous les dés</translation>
    </message>
    <message>
        <source>Played: {move}.</source>
        <translation>Coup joué&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Well played: that gave up {cost} points, but raised the chance of winning from {before} to {after}.</source>
        <translation>Bien joué&#xa0;: ce coup a sacrifié {cost}&#xa0;pts, mais les chances de gagner sont passées de {before} à {after}.</translation>
    </message>
    <message>
        <source>That gave up {cost} points for a slightly better chance of winning.</source>
        <translation>Ce coup a sacrifié {cost}&#xa0;pts pour un peu plus de chances de gagner.</translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Il n’y avait pas mieux.</translation>
    </message>
    <message>
        <source>That cost {cost} points. Better: {move}.</source>
        <translation>Cela a coûté {cost}&#xa0;pts. Mieux&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>That beats the expert, who scores {target} with the same dice.</source>
        <translation>C’est mieux que l’expert, qui marque {target} avec les mêmes dés.</translation>
    </message>
    <message>
        <source>That equals the expert, who scores {target} with the same dice.</source>
        <translation>C’est autant que l’expert, qui marque {target} avec les mêmes dés.</translation>
    </message>
    <message>
        <source>The expert scores {target} with the same dice.</source>
        <translation>L’expert marque {target} avec les mêmes dés.</translation>
    </message>
    <message>
        <source>{best} of {moves} moves were the best.</source>
        <translation>Meilleurs coups&#xa0;: {best} sur {moves}.</translation>
    </message>
    <message>
        <source>All {moves} moves were the best.</source>
        <translation>Les {moves} coups étaient tous les meilleurs.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Played again, so it does not count</source>
        <translation>Partie rejouée, elle ne compte pas</translation>
    </message>
    <message>
        <source>Played late, so outside the streak</source>
        <translation>Jouée en retard, elle ne compte pas dans les jours d’affilée</translation>
    </message>
    <message>
        <source>{points} (expert: {target})</source>
        <translation>{points} (expert&#xa0;: {target})</translation>
    </message>
    <message>
        <source>{best} of {moves} moves best</source>
        <translation>Meilleurs coups&#xa0;: {best} sur {moves}</translation>
    </message>
    <message>
        <source>You have this game already. This is its latest state.</source>
        <translation>Tu as déjà cette partie. La voici dans son dernier état.</translation>
    </message>
    <message>
        <source>The file continues a game that you had.</source>
        <translation>Le fichier contient la suite d’une de tes parties.</translation>
    </message>
    <message>
        <source>The file&apos;s game went another way than yours, so it is kept as a copy.</source>
        <translation>La partie du fichier s’est déroulée autrement que la tienne&#xa0;: elle est conservée comme copie.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added.</source>
        <translation>
            <numerusform>%n partie ajoutée.</numerusform>
            <numerusform>%n parties ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) brought up to date.</source>
        <translation>
            <numerusform>%n partie mise à jour.</numerusform>
            <numerusform>%n parties mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) kept as a copy beside yours.</source>
        <translation>
            <numerusform>%n partie conservée comme copie à côté de la tienne.</numerusform>
            <numerusform>%n parties conservées comme copies à côté des tiennes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You had %n game(s) already.</source>
        <translation>
            <numerusform>Tu avais déjà %n partie.</numerusform>
            <numerusform>Tu avais déjà %n parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be added.</source>
        <translation>
            <numerusform>%n partie sera ajoutée.</numerusform>
            <numerusform>%n parties seront ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you deleted here will come back.</source>
        <translation>
            <numerusform>%n partie que tu as supprimée ici reviendra.</numerusform>
            <numerusform>%n parties que tu as supprimées ici reviendront.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) will be brought up to date.</source>
        <translation>
            <numerusform>%n partie sera mise à jour.</numerusform>
            <numerusform>%n parties seront mises à jour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went another way there, and both ways are kept.</source>
        <translation>
            <numerusform>%n partie s’y est poursuivie autrement, et les deux versions sont gardées.</numerusform>
            <numerusform>%n parties s’y sont poursuivies autrement, et les deux versions sont gardées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n of its games already.</source>
        <translation>
            <numerusform>Tu as déjà %n de ses parties.</numerusform>
            <numerusform>Tu as déjà %n de ses parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Considérés comme les mêmes personnes qu’ici&#xa0;: {names}. Tu peux l’annuler sur la page du joueur.</translation>
    </message>
    <message>
        <source>New players: {names}.</source>
        <translation>Nouveaux joueurs&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>New names: {names}.</source>
        <translation>Nouveaux noms&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>No game here is lost.</source>
        <translation>Aucune partie d’ici n’est perdue.</translation>
    </message>
    <message>
        <source>Earlier games</source>
        <translation>Anciennes parties</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games were damaged, so Yatzy starts afresh. They are kept in {path}</source>
        <translation>Les parties enregistrées étaient endommagées, Yatzy repart donc de zéro. Elles sont conservées dans {path}</translation>
    </message>
    <message>
        <source>The file with the saved games was emptied, so Yatzy starts afresh.</source>
        <translation>Le fichier des parties enregistrées a été vidé, Yatzy repart donc de zéro.</translation>
    </message>
    <message>
        <source>The saved games were moved or deleted, so Yatzy starts afresh.</source>
        <translation>Les parties enregistrées ont été déplacées ou supprimées, Yatzy repart donc de zéro.</translation>
    </message>
    <message>
        <source>The saved games were lost, and have not been restored yet.</source>
        <translation>Les parties enregistrées ont été perdues et n’ont pas encore été restaurées.</translation>
    </message>
    <message>
        <source>The game you were playing is kept.</source>
        <translation>Ta partie en cours est conservée.</translation>
    </message>
    <message numerus="yes">
        <source>There is a backup of {date} with %n game(s).</source>
        <translation>
            <numerusform>Il existe une sauvegarde du {date} avec %n partie.</numerusform>
            <numerusform>Il existe une sauvegarde du {date} avec %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved games are damaged.</source>
        <translation>Les parties enregistrées sont endommagées.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>Impossible d’écrire dans ce dossier.</translation>
    </message>
    <message>
        <source>The file is open in another program, or is write-protected. Close it there, or choose another name.</source>
        <translation>Le fichier est ouvert dans un autre programme, ou protégé en écriture. Ferme-le, ou choisis un autre nom.</translation>
    </message>
    <message>
        <source>A folder has that name already.</source>
        <translation>Un dossier porte déjà ce nom.</translation>
    </message>
    <message>
        <source>A file cannot have that name.</source>
        <translation>Un fichier ne peut pas porter ce nom.</translation>
    </message>
    <message>
        <source>That file holds the saved games.</source>
        <translation>Ce fichier contient les parties enregistrées.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The disk reports a fault.</source>
        <translation>Le disque signale une erreur.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Le fichier est illisible.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is too large for a backup.</source>
        <translation>Le fichier est trop gros pour une sauvegarde.</translation>
    </message>
    <message>
        <source>The file is not a Yatzy backup.</source>
        <translation>Le fichier n’est pas une sauvegarde de Yatzy.</translation>
    </message>
    <message>
        <source>The file was written by a newer version of Yatzy.</source>
        <translation>Le fichier vient d’une version plus récente de Yatzy.</translation>
    </message>
    <message>
        <source>The backup is damaged or cut off.</source>
        <translation>La sauvegarde est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>The file is over 1 MB, which is too large for a game.</source>
        <translation>Le fichier dépasse 1 Mo, c’est trop pour une partie.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8 or UTF-16.</source>
        <translation>Le fichier n’est pas du texte en UTF-8 ou UTF-16.</translation>
    </message>
    <message>
        <source>The file is cut off, or its last bracket is missing.</source>
        <translation>Le fichier est incomplet, ou il manque sa dernière accolade.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game, or there is a slip in its text.</source>
        <translation>Le fichier ne contient pas de partie de Yatzy, ou son texte comporte une erreur.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy game.</source>
        <translation>Le fichier ne contient pas de partie de Yatzy.</translation>
    </message>
    <message>
        <source>A value in the file is missing or wrong.</source>
        <translation>Une valeur du fichier est absente ou fausse.</translation>
    </message>
    <message>
        <source>Move {number} is not possible under the game&apos;s rules.</source>
        <translation>Le coup {number} est impossible avec les règles de la partie.</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Ligne {number}</translation>
    </message>
    <message>
        <source>left</source>
        <comment>a note on a player who left the game before its end</comment>
        <translation>abandon</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Another</source>
        <comment>player</comment>
        <translation>Un autre</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Un autre joueur</translation>
    </message>
    <message>
        <source>{name} begins.</source>
        <translation>{name} commence.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>{label}: {text}</source>
        <translation>{label}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Mind that a 0 in the upper section can cost the bonus too.</source>
        <translation>Attention, un 0 en haut peut aussi coûter le bonus.</translation>
    </message>
    <message>
        <source>Still open: {fields}.</source>
        <translation>Cases libres&#xa0;: {fields}.</translation>
    </message>
    <message>
        <source>Already filled: {fields}.</source>
        <translation>Cases remplies&#xa0;: {fields}.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>Encore %n point pour le bonus.</numerusform>
            <numerusform>Encore %n points pour le bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Spending Chance too early</source>
        <translation>Utiliser la Chance trop tôt</translation>
    </message>
    <message>
        <source>Chance takes any dice, so it is your safety net for a turn that goes wrong. Don&apos;t spend it on a middling throw while many rounds are left. A few points in Ones or Twos are often the cheaper way out.</source>
        <translation>La case Chance accepte tous les dés&#xa0;: c’est ton filet de sécurité pour un tour raté. Ne la gaspille pas sur un lancer moyen tant qu’il reste beaucoup de tours. Quelques points dans les As ou les Deux coûtent souvent moins cher.</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Négliger le bonus</translation>
    </message>
    <message>
        <source>The bonus is worth more than most fields, and it is won or lost a few pips at a time. Play for the upper fields that are still open, and don&apos;t fill a high one with too few dice. Falling short in Ones is far easier to make up for.</source>
        <translation>Le bonus vaut plus que la plupart des cases, et il se gagne ou se perd à quelques points près. Vise les cases du haut encore libres, et n’en remplis pas une grosse avec trop peu de dés. Un retard dans les As se rattrape bien plus facilement.</translation>
    </message>
    <message>
        <source>Chasing a long shot</source>
        <translation>Tenter un coup improbable</translation>
    </message>
    <message>
        <source>A big combination is tempting, but most tries fail and leave dice that fit nothing. One die shows the face you need just one time in six. Prefer a hold that also ends well when the dice don&apos;t oblige.</source>
        <translation>Une grosse combinaison est tentante, mais la plupart des essais échouent et laissent des dés qui ne vont nulle part. Un dé ne donne la face voulue qu’une fois sur six. Garde plutôt des dés qui rapportent même sans coup de chance.</translation>
    </message>
    <message>
        <source>Throwing good dice away</source>
        <translation>Relancer de bons dés</translation>
    </message>
    <message>
        <source>Dice alike or in a row are half the work done. Before you throw, look down the open fields for one that they already fit, or miss by only a die or two. New dice seldom give you a better start.</source>
        <translation>Des dés identiques ou qui se suivent, c’est la moitié du travail. Avant de relancer, cherche une case libre où ils vont déjà, ou à un ou deux dés près. De nouveaux dés donnent rarement un meilleur départ.</translation>
    </message>
    <message>
        <source>Holding dice that bring little</source>
        <translation>Garder des dés peu utiles</translation>
    </message>
    <message>
        <source>Every die you hold is one fewer to throw. Hold it only if it helps towards an open field that pays: an odd die beside three alike spoils the chance of more, and low dice are worth little even when they match.</source>
        <translation>Chaque dé gardé est un dé de moins à lancer. Ne le garde que s’il sert pour une case libre qui rapporte&#xa0;: un dé isolé à côté d’un brelan réduit les chances de faire mieux, et les petits dés valent peu, même identiques.</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>S’arrêter trop tôt</translation>
    </message>
    <message>
        <source>Dice that fit a field need not go there yet. Often you can hold what scores and throw the rest at no risk, or the field is easy to fill another time and these dice can become something better.</source>
        <translation>Des dés qui vont dans une case n’ont pas à y aller tout de suite. Souvent, tu peux garder ce qui rapporte et relancer le reste sans risque&#xa0;; ou bien la case sera facile à remplir plus tard, et ces dés peuvent donner mieux.</translation>
    </message>
    <message>
        <source>Filling a good field too cheaply</source>
        <translation>Brader une bonne case</translation>
    </message>
    <message>
        <source>The field that pays most now is not always the best place. Ask what each field would bring later, and fill the one where these dice fall least short of that, even if it means a few points or a scratch.</source>
        <translation>La case qui rapporte le plus maintenant n’est pas toujours la meilleure. Demande-toi ce que chaque case rapporterait plus tard, et remplis celle où ces dés y perdent le moins, quitte à marquer peu ou à barrer.</translation>
    </message>
    <message>
        <source>Scratching the wrong field</source>
        <translation>Barrer la mauvaise case</translation>
    </message>
    <message>
        <source>Give up the field that would bring the least later: its points, times how often you would get them. That is often Ones, or a rare combination late in the game.</source>
        <translation>Sacrifie la case qui rapporterait le moins plus tard&#xa0;: ses points, multipliés par tes chances de les obtenir. Ce sont souvent les As, ou une combinaison rare en fin de partie.</translation>
    </message>
    <message>
        <source>Spending throws too freely</source>
        <translation>Gaspiller ses lancers</translation>
    </message>
    <message>
        <source>A throw that you don&apos;t use is saved, and later it can finish a big combination or the bonus. Before you throw again, ask what it would add. If that is only a few points, enter the dice as they are, or give up a field that brings little.</source>
        <translation>Un lancer que tu n’utilises pas va en réserve, et pourra plus tard compléter une grosse combinaison ou le bonus. Avant de relancer, demande-toi ce que cela apporterait. Si ce n’est que quelques points, inscris les dés tels quels, ou sacrifie une case qui rapporte peu.</translation>
    </message>
    <message>
        <source>Other mistakes</source>
        <translation>Autres erreurs</translation>
    </message>
    <message>
        <source>These follow no common pattern. The review explains each of them.</source>
        <translation>Elles n’ont pas de point commun. L’analyse explique chacune d’elles.</translation>
    </message>
    <message>
        <source>Loves fives and sixes, and just can&apos;t wait</source>
        <translation>Adore les cinq et les six, et ne sait pas attendre</translation>
    </message>
    <message>
        <source>Grabs points now and follows its whims</source>
        <translation>Prend les points tout de suite et joue au feeling</translation>
    </message>
    <message>
        <source>Dreams of a Yatzy and forgets the rest</source>
        <translation>Rêve d’un Yatzy et oublie le reste</translation>
    </message>
    <message>
        <source>Holds the right dice, but plans little ahead</source>
        <translation>Garde les bons dés, mais anticipe peu</translation>
    </message>
    <message>
        <source>Trains hard and plans ahead, but not far enough</source>
        <translation>S’entraîne dur et anticipe, mais pas assez loin</translation>
    </message>
    <message>
        <source>Always plays for the most points</source>
        <translation>Vise toujours le maximum de points</translation>
    </message>
    <message>
        <source>Plays to win, and takes risks when behind</source>
        <translation>Joue pour gagner et prend des risques s’il est mené</translation>
    </message>
    <message>
        <source>Look, they&apos;re all the same!</source>
        <translation>Regarde, tous pareils&#xa0;!</translation>
    </message>
    <message>
        <source>Wow! How do you do that?</source>
        <translation>Waouh&#xa0;! Comment tu fais&#xa0;?</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Attends-moi&#xa0;!</translation>
    </message>
    <message>
        <source>That was fun! Again?</source>
        <translation>C’était chouette&#xa0;! Encore&#xa0;?</translation>
    </message>
    <message>
        <source>Whee! I had a feeling!</source>
        <translation>Youpi&#xa0;! Je le sentais&#xa0;!</translation>
    </message>
    <message>
        <source>Ooh, I want one too!</source>
        <translation>Oh, j’en veux un aussi&#xa0;!</translation>
    </message>
    <message>
        <source>Oops, where did my lead go?</source>
        <translation>Oups, où est mon avance&#xa0;?</translation>
    </message>
    <message>
        <source>You won! Hooray for you!</source>
        <translation>Tu as gagné&#xa0;! Hourra&#xa0;!</translation>
    </message>
    <message>
        <source>That&apos;s what I came for!</source>
        <translation>Je suis là pour ça&#xa0;!</translation>
    </message>
    <message>
        <source>Hey, you&apos;re living my dream!</source>
        <translation>Hé, tu vis mon rêve&#xa0;!</translation>
    </message>
    <message>
        <source>No rush. One Yatzy will do.</source>
        <translation>Du calme. Un Yatzy suffira.</translation>
    </message>
    <message>
        <source>Cool game. You earned it.</source>
        <translation>Belle partie. C’est mérité.</translation>
    </message>
    <message>
        <source>Patience pays off.</source>
        <translation>La patience paie.</translation>
    </message>
    <message>
        <source>Now that is fine work.</source>
        <translation>Voilà du beau travail.</translation>
    </message>
    <message>
        <source>Hm. Steady on, then.</source>
        <translation>Hum. Gardons le cap.</translation>
    </message>
    <message>
        <source>A fair win. Well done.</source>
        <translation>Victoire méritée. Bien joué.</translation>
    </message>
    <message>
        <source>All that training!</source>
        <translation>Merci l’entraînement&#xa0;!</translation>
    </message>
    <message>
        <source>What a mighty throw!</source>
        <translation>Quel lancer puissant&#xa0;!</translation>
    </message>
    <message>
        <source>Time to roll up my sleeves.</source>
        <translation>Je retrousse mes manches.</translation>
    </message>
    <message>
        <source>You were stronger. Respect!</source>
        <translation>Quelle force. Respect&#xa0;!</translation>
    </message>
    <message>
        <source>Unlikely, but welcome.</source>
        <translation>Improbable, mais bienvenu.</translation>
    </message>
    <message>
        <source>Against all the odds!</source>
        <translation>Contre toute attente&#xa0;!</translation>
    </message>
    <message>
        <source>I must check my sums.</source>
        <translation>Je dois refaire mes calculs.</translation>
    </message>
    <message>
        <source>The numbers are clear. Bravo!</source>
        <translation>Les chiffres parlent. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>A throw fit for a crown!</source>
        <translation>Un lancer royal&#xa0;!</translation>
    </message>
    <message>
        <source>I bow to that throw.</source>
        <translation>Je m’incline.</translation>
    </message>
    <message>
        <source>At last, a real challenge!</source>
        <translation>Enfin un vrai défi&#xa0;!</translation>
    </message>
    <message>
        <source>Today the crown is yours.</source>
        <translation>La couronne est à toi.</translation>
    </message>
    <message>
        <source>German rules</source>
        <translation>Règles allemandes</translation>
    </message>
    <message>
        <source>13 rounds, fixed points for full house and straights</source>
        <translation>13 tours, points fixes pour le full et les suites</translation>
    </message>
    <message>
        <source>Danish rules, five dice</source>
        <translation>Règles danoises, cinq dés</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays its pips + 50</source>
        <translation>15 tours avec paires&#xa0;; le Yatzy vaut ses dés + 50</translation>
    </message>
    <message>
        <source>Danish rules, six dice</source>
        <translation>Règles danoises, six dés</translation>
    </message>
    <message>
        <source>18 rounds with three pairs and the royal</source>
        <translation>18 tours avec triple paire et suite royale</translation>
    </message>
    <message>
        <source>Scandinavian rules</source>
        <translation>Règles scandinaves</translation>
    </message>
    <message>
        <source>15 rounds with pairs; a Yatzy pays 50</source>
        <translation>15 tours avec paires&#xa0;; le Yatzy vaut 50</translation>
    </message>
    <message>
        <source>American rules</source>
        <translation>Règles américaines</translation>
    </message>
    <message>
        <source>13 rounds; further Yatzys pay 100 and are jokers</source>
        <translation>13 tours&#xa0;; chaque Yatzy en plus vaut 100 et sert de joker</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>20 rounds with six dice; unused throws are saved</source>
        <translation>20 tours à six dés&#xa0;; les lancers restants vont en réserve</translation>
    </message>
    <message>
        <source>Colours</source>
        <comment>the rule set</comment>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>15 rounds with dice in three colours</source>
        <translation>15 tours avec des dés à trois couleurs</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>8 rounds, for children and a spare five minutes</source>
        <translation>8 tours, pour les enfants ou cinq minutes de libre</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Double paire</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Triple paire</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Cinq identiques</translation>
    </message>
    <message>
        <source>Two pairs, one colour</source>
        <translation>Double paire unie</translation>
    </message>
    <message>
        <source>Full house, one colour</source>
        <translation>Full uni</translation>
    </message>
    <message>
        <source>Flush</source>
        <comment>the field: all dice of one colour</comment>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Suite complète</translation>
    </message>
    <message>
        <source>Tower</source>
        <comment>the field: four alike and a pair</comment>
        <translation>Carré + paire</translation>
    </message>
    <message>
        <source>Two triples</source>
        <translation>Double brelan</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Petite suite</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Grande suite</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>Suite royale</translation>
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
        <translation>Tous les {face}</translation>
    </message>
    <message>
        <source>{count} dice alike</source>
        <translation>{count} dés identiques</translation>
    </message>
    <message>
        <source>{counts} dice alike, each group of a different face</source>
        <translation>{counts} dés identiques, une face différente par groupe</translation>
    </message>
    <message>
        <source>{counts} dice alike, all of one colour; the groups may show the same face</source>
        <translation>{counts} dés identiques, tous de la même couleur&#xa0;; les groupes peuvent avoir la même face</translation>
    </message>
    <message>
        <source>{counts} dice alike; the groups may show the same face</source>
        <translation>{counts} dés identiques&#xa0;; les groupes peuvent avoir la même face</translation>
    </message>
    <message>
        <source>All dice of one colour</source>
        <translation>Tous les dés de la même couleur</translation>
    </message>
    <message>
        <source>The faces {run}</source>
        <translation>Les faces {run}</translation>
    </message>
    <message>
        <source>{count} faces in a row</source>
        <translation>{count} faces qui se suivent</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>N’importe quels dés</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>ces dés</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Des as aux six</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>tous les dés</translation>
    </message>
    <message>
        <source>the pips of these dice</source>
        <translation>la somme de ces dés</translation>
    </message>
    <message>
        <source>the sum of all dice</source>
        <translation>la somme de tous les dés</translation>
    </message>
    <message>
        <source>Yatzy pays {points}</source>
        <translation>Yatzy&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Further Yatzys pay {points}</source>
        <translation>Yatzy supplémentaire&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Nothing extra for further Yatzys</source>
        <translation>Rien pour les Yatzys supplémentaires</translation>
    </message>
    <message>
        <source>Bonus {bonus} at {threshold}</source>
        <translation>Bonus {bonus} dès {threshold}</translation>
    </message>
    <message>
        <source>{bonus} at {threshold}</source>
        <comment>a further step of the bonus</comment>
        <translation>{bonus} dès {threshold}</translation>
    </message>
    <message>
        <source>Under these rules the advice is nearly perfect: its figures can be slightly off.</source>
        <translation>Avec ces règles, les conseils sont presque parfaits&#xa0;: leurs chiffres peuvent être un peu décalés.</translation>
    </message>
    <message>
        <source>Under these house rules the advice is an estimate, made from the plain rules.</source>
        <translation>Avec ces règles maison, les conseils sont une estimation tirée des règles d’origine.</translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>Les chances de gagner sont une estimation jusqu’à %n tour de la fin.</numerusform>
            <numerusform>Les chances de gagner sont une estimation jusqu’à %n tours de la fin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>Le champion joue comme l’expert jusqu’à %n tour de la fin.</numerusform>
            <numerusform>Le champion joue comme l’expert jusqu’à %n tours de la fin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Computer: {level}</source>
        <translation>Ordinateur&#xa0;: {level}</translation>
    </message>
    <message>
        <source>A helper shows the hint after each throw. That player stays out of the high scores.</source>
        <translation>Un assistant montre le conseil après chaque lancer. Ce joueur n’entre pas dans les records.</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>played late</source>
        <translation>jouée en retard</translation>
    </message>
    <message>
        <source>preset dice</source>
        <translation>dés prédéfinis</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>depuis un fichier</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>copie</translation>
    </message>
    <message>
        <source>score pad</source>
        <translation>bloc de score</translation>
    </message>
    <message>
        <source>with a head start</source>
        <translation>avec avance</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name to start.</source>
        <translation>Écris un nom pour commencer.</translation>
    </message>
    <message>
        <source>Two players have the same name. Please change one.</source>
        <translation>Deux joueurs ont le même nom. Changes-en un.</translation>
    </message>
    <message>
        <source>Throw {number}, a saved one</source>
        <translation>Lancer {number} (réserve)</translation>
    </message>
    <message>
        <source>Throw {number} of {count}</source>
        <translation>Lancer {number}/{count}</translation>
    </message>
    <message>
        <source>Round {number} of {count}</source>
        <translation>Tour {number}/{count}</translation>
    </message>
    <message>
        <source>Another program has locked the saved games.</source>
        <translation>Un autre programme a verrouillé les parties enregistrées.</translation>
    </message>
    <message>
        <source>The saved games belong to a newer version of Yatzy and are left as they are.</source>
        <translation>Les parties enregistrées viennent d’une version plus récente de Yatzy et restent telles quelles.</translation>
    </message>
    <message>
        <source>The saved games are damaged and could not be set aside.</source>
        <translation>Les parties enregistrées sont endommagées et n’ont pas pu être mises de côté.</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Choisis encore la case {field} pour la barrer.</translation>
    </message>
    <message>
        <source>No throw is left. Pick the field for these dice.</source>
        <translation>Plus de lancer. Choisis la case pour ces dés.</translation>
    </message>
    <message>
        <source>Hold dice and use a saved throw, or pick a field on the sheet.</source>
        <translation>Garde des dés et utilise un lancer en réserve, ou choisis une case.</translation>
    </message>
    <message>
        <source>Hold dice and press Throw, or pick a field on the sheet.</source>
        <translation>Garde des dés et appuie sur Lancer, ou choisis une case.</translation>
    </message>
    <message>
        <source>Position {number} of {count} from the game.</source>
        <translation>Situation {number} sur {count} de la partie.</translation>
    </message>
    <message>
        <source>You went wrong here in one of your games.</source>
        <translation>Tu as fait une erreur ici dans une de tes parties.</translation>
    </message>
    <message>
        <source>You missed this one before.</source>
        <translation>Tu as déjà raté celle-ci.</translation>
    </message>
    <message>
        <source>That gives away {cost} points</source>
        <translation>Ce coup fait perdre {cost}&#xa0;pts</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Bravo, c’est joué pour gagner</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Bravo&#xa0;: aussi bon que le meilleur</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Bravo, c’est le meilleur coup</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Mieux&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>“{move}” would give away {cost} points.</source>
        <translation>«&#xa0;{move}&#xa0;» ferait perdre {cost}&#xa0;pts.</translation>
    </message>
    <message>
        <source>Only your first answer counts.</source>
        <translation>Seule ta première réponse compte.</translation>
    </message>
    <message>
        <source>Level {level}! The choices get closer.</source>
        <translation>Niveau {level}&#xa0;! Les choix deviennent plus serrés.</translation>
    </message>
    <message>
        <source>Solved for good.</source>
        <translation>Corrigée pour de bon.</translation>
    </message>
    <message>
        <source>This position comes back in a few minutes.</source>
        <translation>Cette situation reviendra dans quelques minutes.</translation>
    </message>
    <message numerus="yes">
        <source>This position comes back in %n day(s).</source>
        <translation>
            <numerusform>Cette situation reviendra dans %n jour.</numerusform>
            <numerusform>Cette situation reviendra dans %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done. That is how to play them next time.</source>
        <translation>Bravo. C’est comme ça qu’il faudra jouer la prochaine fois.</translation>
    </message>
    <message>
        <source>You can try the others once more.</source>
        <translation>Tu peux réessayer les autres.</translation>
    </message>
    <message>
        <source>No practice under these house rules</source>
        <translation>Pas d’entraînement avec ces règles maison</translation>
    </message>
    <message>
        <source>The advice for them is only an estimate, which cannot tell right from wrong. Choose other rules above.</source>
        <translation>Leurs conseils ne sont qu’une estimation, qui ne distingue pas le juste du faux. Choisis d’autres règles ci-dessus.</translation>
    </message>
    <message>
        <source>No such position</source>
        <translation>Aucune situation de ce type</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules. Choose another kind above.</source>
        <translation>Cette erreur n’arrive presque jamais avec ces règles. Choisis un autre type ci-dessus.</translation>
    </message>
    <message>
        <source>Looking for a position…</source>
        <translation>Recherche d’une situation…</translation>
    </message>
    <message>
        <source>{right} of {count}</source>
        <translation>{right} sur {count}</translation>
    </message>
    <message>
        <source>{right} of your last {count} answers were right, and {before} of those before.</source>
        <translation>Bonnes réponses&#xa0;: {right} sur tes {count} dernières, contre {before} sur les précédentes.</translation>
    </message>
    <message>
        <source>Right lately: {tally}.</source>
        <translation>Bonnes réponses récentes&#xa0;: {tally}.</translation>
    </message>
    <message>
        <source>Your mistakes: {due} due now, {later} for later, {solved} solved.</source>
        <translation>Erreurs à revoir&#xa0;: {due}. Pour plus tard&#xa0;: {later}. Corrigées&#xa0;: {solved}.</translation>
    </message>
    <message>
        <source>Mistakes from your games will come back here until you have solved them.</source>
        <translation>Les erreurs de tes parties reviendront ici jusqu’à ce que tu les corriges.</translation>
    </message>
    <message>
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Barrer la case {field} pour 0 point&#xa0;? Clique encore ou appuie sur Entrée pour confirmer.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Renoncer à tes {points} points dans {field}&#xa0;? Appuie encore pour lancer quand même.</translation>
    </message>
    <message>
        <source>To follow the hint, release the dice before you throw.</source>
        <translation>Pour suivre le conseil, libère les dés avant de lancer.</translation>
    </message>
    <message>
        <source>The hint only marks the dice. Hold them before you throw.</source>
        <translation>Le conseil ne fait que montrer les dés. Garde-les avant de lancer.</translation>
    </message>
    <message>
        <source>To follow the hint, pick {field}.</source>
        <translation>Pour suivre le conseil, choisis «&#xa0;{field}&#xa0;».</translation>
    </message>
    <message>
        <source>Taken back: {field} for {name}.</source>
        <translation>Annulé&#xa0;: {field} pour {name}.</translation>
    </message>
    <message>
        <source>Yatzy!</source>
        <translation>Yatzy&#xa0;!</translation>
    </message>
    <message>
        <source>{field} in a single throw!</source>
        <translation>{field} du premier coup&#xa0;!</translation>
    </message>
    <message>
        <source>That earns the bonus of {points}!</source>
        <translation>Et voilà le bonus de {points}&#xa0;!</translation>
    </message>
    <message>
        <source>That was out of turn.</source>
        <translation>Ce n’était pas son tour.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n saved throw(s).</source>
        <translation>
            <numerusform>Il lui reste %n lancer en réserve.</numerusform>
            <numerusform>Il lui reste %n lancers en réserve.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} needs {points} to win.</source>
        <translation>Il faut {points} à {name} pour gagner.</translation>
    </message>
    <message>
        <source>Yatzy for {name}!</source>
        <translation>Yatzy pour {name}&#xa0;!</translation>
    </message>
    <message>
        <source>In one throw!</source>
        <translation>Du premier coup&#xa0;!</translation>
    </message>
    <message>
        <source>Bonus +{points}!</source>
        <translation>Bonus +{points}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} needs {points}</source>
        <translation>Il faut {points} à {name}</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>{name} is playing.</source>
        <translation>{name} joue.</translation>
    </message>
    <message>
        <source>{name}, throw the dice.</source>
        <translation>{name}, lance les dés.</translation>
    </message>
    <message>
        <source>Nothing fits. Throw again if you may, or scratch a field.</source>
        <translation>Rien ne va. Relance si tu peux, ou barre une case.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Rien ne va. Tu dois barrer une case.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Choisis une case pour ces dés. Fais un clic droit pour inscrire d’autres points.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Prends tes {points} points dans {field}.</translation>
    </message>
    <message>
        <source>Take your {points}.</source>
        <translation>Prends tes {points} points.</translation>
    </message>
    <message>
        <source>No throw is left. Pick a field.</source>
        <translation>Plus de lancer. Choisis une case.</translation>
    </message>
    <message>
        <source>All dice are held. Release one to throw again, or pick a field.</source>
        <translation>Tous les dés sont gardés. Libères-en un pour relancer, ou choisis une case.</translation>
    </message>
    <message>
        <source>One more throw, or pick a field.</source>
        <translation>Encore un lancer, ou choisis une case.</translation>
    </message>
    <message>
        <source>Click dice to hold them and throw the rest, or pick a field.</source>
        <translation>Clique sur les dés à garder et relance les autres, ou choisis une case.</translation>
    </message>
    <message>
        <source>A further Yatzy earns {points} extra and is a joker for the fields shown.</source>
        <translation>Un Yatzy supplémentaire rapporte {points} en plus et sert de joker pour les cases indiquées.</translation>
    </message>
    <message>
        <source>Yatzy is scratched, so no extra points, but it is a joker for the fields shown.</source>
        <translation>La case Yatzy est barrée&#xa0;: pas de points en plus, mais c’est un joker pour les cases indiquées.</translation>
    </message>
    <message>
        <source>{field} for {name} changed from {old} to {points}.</source>
        <translation>La case {field} pour {name} passe de {old} à {points}.</translation>
    </message>
    <message>
        <source>{name} entered {points} in {field}.</source>
        <translation>{name} a inscrit {points} dans {field}.</translation>
    </message>
    <message>
        <source>{name} scratched {field}.</source>
        <translation>{name} a barré la case {field}.</translation>
    </message>
    <message>
        <source>{name} scored {points}.</source>
        <translation>{name} a marqué {points}.</translation>
    </message>
    <message>
        <source>Draw! {names} each have {points}.</source>
        <translation>Égalité&#xa0;! {names} finissent avec {points}.</translation>
    </message>
    <message>
        <source>{name} wins with {points}!</source>
        <translation>{name} gagne avec {points}&#xa0;!</translation>
    </message>
    <message>
        <source>Every {face} that you throw counts: three of them make {points}.</source>
        <translation>Chaque {face} obtenu compte&#xa0;: avec trois, ça fait {points}.</translation>
    </message>
    <message>
        <source>Throw {count} dice alike, such as {dice}.</source>
        <translation>Fais {count} dés identiques, comme {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, such as {dice}.</source>
        <translation>Fais {counts} dés identiques, comme {dice}.</translation>
    </message>
    <message>
        <source>Throw {counts} dice alike, all of one colour, such as {dice}.</source>
        <translation>Fais {counts} dés identiques, tous de la même couleur, comme {dice}.</translation>
    </message>
    <message>
        <source>Throw all dice in one colour, such as {dice}.</source>
        <translation>Obtiens la même couleur sur tous les dés, comme {dice}.</translation>
    </message>
    <message>
        <source>Throw {count} numbers in a row, such as {dice}.</source>
        <translation>Fais {count} chiffres qui se suivent, comme {dice}.</translation>
    </message>
    <message>
        <source>Throw the numbers {dice}.</source>
        <translation>Fais les chiffres {dice}.</translation>
    </message>
    <message>
        <source>Any dice will do, such as {dice}.</source>
        <translation>Tous les dés conviennent, comme {dice}.</translation>
    </message>
    <message>
        <source>You can get up to {most} points.</source>
        <translation>Tu peux marquer jusqu’à {most} points.</translation>
    </message>
    <message>
        <source>You get {most} points.</source>
        <translation>Tu marques {most} points.</translation>
    </message>
    <message>
        <source>You add up your dice and get {fixed} on top: up to {most} points.</source>
        <translation>Tu additionnes tes dés et tu ajoutes {fixed}&#xa0;: jusqu’à {most} points.</translation>
    </message>
    <message>
        <source>You add up all your dice: up to {most} points.</source>
        <translation>Tu additionnes tous tes dés&#xa0;: jusqu’à {most} points.</translation>
    </message>
    <message>
        <source>You add up these dice: up to {most} points.</source>
        <translation>Tu additionnes ces dés&#xa0;: jusqu’à {most} points.</translation>
    </message>
    <message>
        <source>If the six fields above add up to {sum} or more, the bonus is {points} points.</source>
        <translation>Si les six cases du haut totalisent {sum} ou plus, le bonus est de {points} points.</translation>
    </message>
    <message>
        <source>Holding {dice}.</source>
        <translation>Dés gardés&#xa0;: {dice}.</translation>
    </message>
    <message>
        <source>Holding nothing.</source>
        <translation>Aucun dé gardé.</translation>
    </message>
    <message>
        <source>The last step was taken back.</source>
        <translation>La dernière étape a été annulée.</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name} a quitté la partie.</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} a rejoint la partie.</translation>
    </message>
    <message>
        <source>{name}: type your dice, or pick a field.</source>
        <translation>{name}&#xa0;: tape tes dés ou choisis une case.</translation>
    </message>
    <message>
        <source>Pick a field, or use a saved throw (key {key}).</source>
        <translation>Choisis une case, ou utilise un lancer en réserve (touche {key}).</translation>
    </message>
    <message>
        <source>The entry was taken back. The dice show {dice}.</source>
        <translation>Le score a été annulé. Les dés montrent {dice}.</translation>
    </message>
    <message>
        <source>The entry was erased.</source>
        <translation>Le score a été effacé.</translation>
    </message>
    <message>
        <source>Total: {points}.</source>
        <translation>Total&#xa0;: {points}.</translation>
    </message>
    <message>
        <source>That</source>
        <comment>stands for a move just named, at the start of a sentence</comment>
        <translation>Ce coup</translation>
    </message>
    <message>
        <source>Bonus in the end</source>
        <translation>Bonus à la fin</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>Case barrée</translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation>{count} × {field}</translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation>{count} × {field} ou plus</translation>
    </message>
    <message>
        <source>{points} or more in {field}</source>
        <translation>{field} à {points} ou plus</translation>
    </message>
    <message>
        <source>{number} points</source>
        <comment>with a decimal</comment>
        <translation>{number}&#xa0;pts</translation>
    </message>
    <message>
        <source>Entering {points} in {field}</source>
        <translation>Inscrire {points} dans {field}</translation>
    </message>
    <message>
        <source>Scratching {field}</source>
        <translation>Barrer la case {field}</translation>
    </message>
    <message>
        <source>Holding {dice}</source>
        <translation>Garder {dice}</translation>
    </message>
    <message>
        <source>Throwing all dice again</source>
        <translation>Relancer tous les dés</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>{move} is &quot;Holding 2 3 4&quot;, &quot;Entering 25 in Full house&quot; or &quot;That&quot;; {goal} and {hope} are &quot;Large straight&quot; or &quot;3 or more Fives&quot;; {gain} and {loss} are &quot;3.5 points&quot;.</extracomment>
        <translation>Il n’y a pas d’autre coup.</translation>
    </message>
    <message>
        <source>The two moves are as good as each other, to a tenth of a point.</source>
        <translation>Les deux coups se valent, au dixième de point près.</translation>
    </message>
    <message>
        <source>{move} ends in {goal} {goal_chance} of the time, the other move {goal_otherwise}.</source>
        <translation>{move} donne «&#xa0;{goal}&#xa0;» dans {goal_chance} des cas, contre {goal_otherwise} pour l’autre coup.</translation>
    </message>
    <message>
        <source>{move} ends in {goal} {goal_chance} of the time, while the other move gets its {hope} only {hope_chance} of the time.</source>
        <translation>{move} donne «&#xa0;{goal}&#xa0;» dans {goal_chance} des cas, alors que l’autre coup ne donne «&#xa0;{hope}&#xa0;» que dans {hope_chance} des cas.</translation>
    </message>
    <message>
        <source>{move} never ends in a scratch; the other move does {other} of the time.</source>
        <translation>{move} n’oblige jamais à barrer&#xa0;; l’autre coup y oblige dans {other} des cas.</translation>
    </message>
    <message>
        <source>{move} ends in a scratch {own} of the time, the other move {other}.</source>
        <translation>{move} oblige à barrer dans {own} des cas, contre {other} pour l’autre coup.</translation>
    </message>
    <message>
        <source>{move} uses up Chance {own} of the time, the other move {other}.</source>
        <translation>{move} utilise la case Chance dans {own} des cas, contre {other} pour l’autre coup.</translation>
    </message>
    <message>
        <source>{move} is never worse than using up {kept} on these dice, however the next ones fall.</source>
        <translation>{move} n’est jamais moins bon que d’utiliser la case {kept} pour ces dés, quels que soient les suivants.</translation>
    </message>
    <message>
        <source>{move} risks nothing, and does better {up} of the time.</source>
        <translation>{move} ne fait courir aucun risque, et donne mieux dans {up} des cas.</translation>
    </message>
    <message>
        <source>{move} risks nothing, and ends in {goal} {goal_chance} of the time.</source>
        <translation>{move} ne fait courir aucun risque, et donne «&#xa0;{goal}&#xa0;» dans {goal_chance} des cas.</translation>
    </message>
    <message>
        <source>{move} does better than stopping {up} of the time.</source>
        <translation>{move} donne mieux que s’arrêter dans {up} des cas.</translation>
    </message>
    <message>
        <source>{move} does better than stopping {up} of the time, and ends in {goal} {goal_chance} of the time.</source>
        <translation>{move} vaut mieux que s’arrêter dans {up} des cas, et donne «&#xa0;{goal}&#xa0;» dans {goal_chance} des cas.</translation>
    </message>
    <message>
        <source>{move} does better than stopping only {up} of the time, but gains {gain} then, and loses just {loss} when it goes wrong.</source>
        <translation>{move} vaut mieux que s’arrêter dans {up} des cas seulement, mais rapporte alors {gain}, et ne coûte que {loss} en cas d’échec.</translation>
    </message>
    <message>
        <source>Throwing again cannot end any better, however the dice fall.</source>
        <translation>Relancer ne peut rien donner de mieux, quels que soient les dés.</translation>
    </message>
    <message>
        <source>Throwing again does better only {up} of the time, and worse {down}.</source>
        <translation>Relancer ne donne mieux que dans {up} des cas, et moins bien dans {down}.</translation>
    </message>
    <message>
        <source>Throwing again gains just {gain} when it goes well, and loses {loss} when it goes wrong.</source>
        <translation>Relancer ne rapporte que {gain} en cas de réussite, et coûte {loss} en cas d’échec.</translation>
    </message>
    <message>
        <source>{move} brings {own} this turn on average, instead of {other_number}.</source>
        <translation>{move} rapporte en moyenne {own} à ce tour, contre {other_number} pour l’autre coup.</translation>
    </message>
    <message>
        <source>{move} beats the {other} in {kept}, at little or no cost to later turns.</source>
        <translation>{move} rapporte plus que la case {kept} ({other}), sans coûter grand-chose aux tours suivants.</translation>
    </message>
    <message>
        <source>{move} scores, and scratching {kept} would gain later turns little or nothing.</source>
        <translation>{move} marque des points, et barrer la case {kept} n’aiderait guère les tours suivants.</translation>
    </message>
    <message>
        <source>{move} brings {own} for sure, the other move {other_number} on average.</source>
        <translation>{move} rapporte {own} à coup sûr, contre {other_number} en moyenne pour l’autre coup.</translation>
    </message>
    <message>
        <source>{move} brings {gain} more this turn, and costs later turns only {loss}.</source>
        <translation>{move} rapporte {gain} de plus à ce tour, et ne coûte que {loss} aux tours suivants.</translation>
    </message>
    <message>
        <source>{move} brings {gain} more this turn, which outweighs the smaller chance of the bonus ({own} against {other}).</source>
        <translation>{move} rapporte {gain} de plus à ce tour, ce qui compense des chances de bonus plus faibles ({own} contre {other}).</translation>
    </message>
    <message>
        <source>{move} brings {gain} more this turn, and leaves more throws saved ({own_number} against {other_number}).</source>
        <translation>{move} rapporte {gain} de plus à ce tour, et laisse plus de lancers en réserve ({own_number} contre {other_number}).</translation>
    </message>
    <message>
        <source>{move} brings {gain} more in the fields over the whole game, which outweighs the smaller chance of the bonus ({own} against {other}).</source>
        <translation>{move} rapporte {gain} de plus dans les cases sur toute la partie, ce qui compense des chances de bonus plus faibles ({own} contre {other}).</translation>
    </message>
    <message>
        <source>{move} keeps {kept} open and gains {gain} in the fields over the whole game, which outweighs the smaller chance of the bonus ({own} against {other}).</source>
        <translation>{move} laisse la case {kept} libre et rapporte {gain} de plus dans les cases sur toute la partie, ce qui compense des chances de bonus plus faibles ({own} contre {other}).</translation>
    </message>
    <message>
        <source>{move} makes sure of the bonus, which the other move gets {other} of the time.</source>
        <translation>{move} assure le bonus, que l’autre coup obtient dans {other} des cas.</translation>
    </message>
    <message>
        <source>{move} puts the chance of the bonus at {own} instead of {other}.</source>
        <translation>{move} porte les chances de bonus à {own}, contre {other} pour l’autre coup.</translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but puts the chance of the bonus at {own} instead of {other}.</source>
        <translation>{move} rapporte {loss} de moins à ce tour, mais porte les chances de bonus à {own}, contre {other} pour l’autre coup.</translation>
    </message>
    <message>
        <source>{move} leaves less to do for the bonus, which is worth {gain} over the game.</source>
        <translation>{move} rapproche du bonus, ce qui vaut {gain} sur la partie.</translation>
    </message>
    <message>
        <source>{move} keeps {kept} open instead of {filled}, and later turns make {gain} more.</source>
        <translation>{move} laisse libre la case {kept} plutôt que la case {filled}, et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} brings {loss} less now, but keeps {kept} open, and later turns make {gain} more.</source>
        <translation>{move} rapporte {loss} de moins maintenant, mais laisse la case {kept} libre, et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} leaves more throws saved ({own_number} against {other_number}), and later turns make {gain} more.</source>
        <translation>{move} laisse plus de lancers en réserve ({own_number} contre {other_number}), et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but leaves more throws saved ({own_number} against {other_number}), and later turns make {gain} more.</source>
        <translation>{move} rapporte {loss} de moins à ce tour, mais laisse plus de lancers en réserve ({own_number} contre {other_number}), et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} more often keeps {cause} open, and later turns make {gain} more.</source>
        <translation>{move} laisse plus souvent la case {cause} libre, et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but more often keeps {cause} open, and later turns make {gain} more.</source>
        <translation>{move} rapporte {loss} de moins à ce tour, mais laisse plus souvent la case {cause} libre, et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} more often gets {cause} out of the way, and later turns make {gain} more.</source>
        <translation>{move} te débarrasse plus souvent de la case {cause}, et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but more often gets {cause} out of the way, and later turns make {gain} more.</source>
        <translation>{move} rapporte {loss} de moins à ce tour, mais te débarrasse plus souvent de la case {cause}, et les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} leaves a sheet on which later turns make {gain} more.</source>
        <translation>{move} laisse une feuille où les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} brings {loss} less this turn, but leaves a sheet on which later turns make {gain} more.</source>
        <translation>{move} rapporte {loss} de moins à ce tour, mais laisse une feuille où les tours suivants rapportent {gain} de plus.</translation>
    </message>
    <message>
        <source>{move} is worth {gain} more over the whole game.</source>
        <translation>{move} vaut {gain} de plus sur toute la partie.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{names} share first place.</source>
        <translation>{names} se partagent la première place.</translation>
    </message>
    <message>
        <source>{name} threw a Yatzy in the very last round!</source>
        <translation>{name} a réussi un Yatzy au tout dernier tour&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>A win by a hair: just %n point(s)!</source>
        <translation>
            <numerusform>Une victoire d’un cheveu&#xa0;: %n seul point&#xa0;!</numerusform>
            <numerusform>Une victoire d’un cheveu&#xa0;: %n points seulement&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>What a comeback: after round {round}, {name} was {points} behind.</source>
        <translation>Quelle remontée&#xa0;: après le tour {round}, {name} avait {points} de retard.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} a pris la tête au tout dernier tour.</translation>
    </message>
    <message>
        <source>{name} got the bonus with one point to spare.</source>
        <translation>{name} a décroché le bonus avec un point de marge.</translation>
    </message>
    <message>
        <source>{name} got the bonus with not a point to spare.</source>
        <translation>{name} a décroché le bonus au point près.</translation>
    </message>
    <message>
        <source>The bonus decided the game.</source>
        <translation>Le bonus a décidé de la partie.</translation>
    </message>
    <message>
        <source>{name} led from the first round to the last.</source>
        <translation>{name} a mené du premier au dernier tour.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>La tête a changé {number} fois.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} Yatzys en une partie&#xa0;!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} a frôlé le bonus à un point près.</translation>
    </message>
    <message>
        <source>{name} led from round {round} on.</source>
        <translation>{name} a mené à partir du tour {round}.</translation>
    </message>
    <message>
        <source>Together you scored {points}.</source>
        <translation>Ensemble, vous avez marqué {points}.</translation>
    </message>
    <message>
        <source>{number} Yatzys!</source>
        <translation>{number} Yatzys&#xa0;!</translation>
    </message>
    <message>
        <source>A Yatzy!</source>
        <translation>Un Yatzy&#xa0;!</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Bonus décroché</translation>
    </message>
    <message>
        <source>Points in every field</source>
        <translation>Des points dans chaque case</translation>
    </message>
    <message>
        <source>The highest entry: {number}</source>
        <translation>La plus belle case&#xa0;: {number}</translation>
    </message>
    <message>
        <source>The strongest finish</source>
        <translation>Le meilleur sprint final</translation>
    </message>
    <message>
        <source>In the lead after round {round}</source>
        <translation>En tête après le tour {round}</translation>
    </message>
    <message>
        <source>Best of all in {field}</source>
        <translation>Meilleur score en {field}</translation>
    </message>
    <message>
        <source>Full marks for {field}</source>
        <translation>Score maximal en {field}</translation>
    </message>
    <message>
        <source>{points} for {field}</source>
        <translation>{points} en {field}</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Merci d’avoir joué&#xa0;!</translation>
    </message>
    <message>
        <source>A personal best!</source>
        <translation>Record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>Number {place} in the high scores</source>
        <translation>N° {place} des records</translation>
    </message>
    <message>
        <source>Your first game under these rules. Can you beat it?</source>
        <translation>Ta première partie avec ces règles. Feras-tu mieux&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) more than ever before.</source>
        <translation>
            <numerusform>%n point de plus que ton record.</numerusform>
            <numerusform>%n points de plus que ton record.</numerusform>
        </translation>
    </message>
    <message>
        <source>As good as your best.</source>
        <translation>Tu égales ton record.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) above your mean.</source>
        <translation>
            <numerusform>%n point au-dessus de ta moyenne.</numerusform>
            <numerusform>%n points au-dessus de ta moyenne.</numerusform>
        </translation>
    </message>
    <message>
        <source>A new high score for {names}!</source>
        <translation>Nouveau record pour {names}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} has equalled the high score.</source>
        <translation>{name} a égalé le record.</translation>
    </message>
    <message>
        <source>A draw, and nobody played better.</source>
        <translation>Égalité, et personne n’a mieux joué.</translation>
    </message>
    <message>
        <source>A draw, but {winner} played {play} better.</source>
        <translation>Égalité, mais {winner} a mieux joué, de {play}.</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>Les dés ont décidé&#xa0;: {winner} a gagné de {margin}, même si {rival} a mieux joué (de {play}).</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>Les dés ont décidé&#xa0;: {winner} a gagné de {margin}, à niveau de jeu égal.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Le jeu a décidé&#xa0;: {winner} a gagné de {margin}, même si {rival} a eu plus de chance ({luck}).</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Le jeu a décidé&#xa0;: {winner} a gagné de {margin}, à chance égale.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Surtout les dés&#xa0;: {winner} a gagné de {margin}, dont {luck} grâce à la chance et {play} grâce au jeu.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Surtout le jeu&#xa0;: {winner} a gagné de {margin}, dont {play} grâce au jeu et {luck} grâce à la chance.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Moitié chance, moitié jeu&#xa0;: {winner} a gagné de {margin}.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Avec l’avance, c’est une égalité.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} a commencé avec {points} d’avance et a gagné de {margin}.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} a commencé avec {points} de retard et a gagné de {margin}.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} a eu plus de chance ({points}).</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} a mieux joué, de {points}.</translation>
    </message>
    <message>
        <source>{name} scored {total} and gave away {play}.</source>
        <translation>{name} a marqué {total} et a perdu {play} par ses choix.</translation>
    </message>
    <message>
        <source>{name} scored {total} and played perfectly.</source>
        <translation>{name} a marqué {total} et a joué à la perfection.</translation>
    </message>
    <message>
        <source>The dice added {luck}.</source>
        <translation>Les dés ont ajouté {luck}.</translation>
    </message>
    <message>
        <source>The dice took {luck}.</source>
        <translation>Les dés ont retiré {luck}.</translation>
    </message>
    <message>
        <source>That compares {winner} with {rival}.</source>
        <translation>La comparaison porte sur {winner} et {rival}.</translation>
    </message>
    <message>
        <source>{best} played best of all.</source>
        <translation>C’est {best} qui a le mieux joué.</translation>
    </message>
    <message>
        <source>{name} gave up {points} for a better chance of winning.</source>
        <translation>{name} a sacrifié {points} pour avoir plus de chances de gagner.</translation>
    </message>
    <message>
        <source>Perfect play with average dice brings {start} points. Luck is what the dice added to that or took away. Play is what the choices cost: 0 is perfect.</source>
        <translation>Le jeu parfait avec des dés moyens rapporte {start} points. La chance, c’est ce que les dés ont ajouté ou retiré. Le jeu, c’est ce que les choix ont coûté&#xa0;: 0 est parfait.</translation>
    </message>
    <message numerus="yes">
        <source>{best} of %n move(s) best</source>
        <translation>
            <numerusform>Meilleurs coups&#xa0;: {best}/%n</numerusform>
            <numerusform>Meilleurs coups&#xa0;: {best}/%n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard move(s) found</source>
        <translation>
            <numerusform>%n coup difficile trouvé</numerusform>
            <numerusform>%n coups difficiles trouvés</numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round}: {name} threw {dice}</source>
        <translation>Tour {round}&#xa0;: {name} a fait {dice}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} had no choice</source>
        <translation>Tour {round}&#xa0;: {dice}. {name} n’avait pas le choix</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} played for the win</source>
        <translation>Tour {round}&#xa0;: {dice}. {name} a joué pour gagner</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} found a hard move</source>
        <translation>Tour {round}&#xa0;: {dice}. {name} a trouvé un coup difficile</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} gave away {cost}</source>
        <translation>Tour {round}&#xa0;: {dice}. {name} a perdu {cost}</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose well</source>
        <translation>Tour {round}&#xa0;: {dice}. {name} a bien choisi</translation>
    </message>
    <message>
        <source>Round {round}: {dice}. {name} chose the best move</source>
        <translation>Tour {round}&#xa0;: {dice}. {name} a choisi le meilleur coup</translation>
    </message>
    <message>
        <source>{name} held</source>
        <translation>{name} a gardé</translation>
    </message>
    <message>
        <source>{name} held none</source>
        <translation>{name} n’a rien gardé</translation>
    </message>
    <message>
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Le lancer donne {dice}&#xa0;: chance {luck}.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ton coup</translation>
    </message>
    <message>
        <source>The chance of the bonus is an estimate.</source>
        <translation>Les chances de bonus sont une estimation.</translation>
    </message>
    <message>
        <source>A field&apos;s percentage is how often this turn&apos;s entry goes there.</source>
        <translation>Le pourcentage d’une case indique à quelle fréquence ce tour finit par y être inscrit.</translation>
    </message>
    <message>
        <source>Points this turn</source>
        <translation>Points à ce tour</translation>
    </message>
    <message>
        <source>Points in later turns</source>
        <translation>Points aux tours suivants</translation>
    </message>
    <message>
        <source>Saved throws after it</source>
        <translation>Lancers en réserve après</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>Moins bien</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Aussi bien</translation>
    </message>
    <message>
        <source>The bars are chances, if you play on perfectly.</source>
        <translation>Les barres montrent tes chances si tu joues parfaitement ensuite.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Looking for an example…</source>
        <translation>Recherche d’un exemple…</translation>
    </message>
    <message>
        <source>This mistake hardly comes up under these rules.</source>
        <translation>Cette erreur n’arrive presque jamais avec ces règles.</translation>
    </message>
    <message>
        <source>An example.</source>
        <translation>Un exemple.</translation>
    </message>
    <message>
        <source>Costs {cost} points</source>
        <translation>Coûte {cost}&#xa0;pts</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Calcul du jeu parfait…</translation>
    </message>
    <message>
        <source>Perfect play could not be worked out.</source>
        <translation>Le jeu parfait n’a pas pu être calculé.</translation>
    </message>
    <message>
        <source>No head start</source>
        <translation>Pas d’avance</translation>
    </message>
    <message>
        <source>Even the chances</source>
        <translation>Égaliser les chances</translation>
    </message>
    <message>
        <source>Going by everybody&apos;s latest games.</source>
        <translation>D’après les dernières parties de chacun.</translation>
    </message>
    <message>
        <source>Once everybody has played this sheet three times, Yatzy can suggest head starts.</source>
        <translation>Quand chacun aura joué trois fois avec cette feuille, Yatzy pourra proposer des avances.</translation>
    </message>
    <message>
        <source>Played on another day…</source>
        <translation>Jouée un autre jour…</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Jouée le</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Chouette</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Mouse</source>
        <comment>the animal</comment>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Poussin</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Prune</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Bleu canard</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Olive</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Still to play, late and outside the streak</source>
        <translation>À rattraper, sans compter dans les jours d’affilée</translation>
    </message>
    <message>
        <source>Still to play</source>
        <translation>Doivent encore jouer</translation>
    </message>
    <message>
        <source>Next: play {name}</source>
        <translation>Ensuite&#xa0;: affronter {name}</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Le plus de points</translation>
    </message>
    <message>
        <source>Most wins</source>
        <translation>Le plus de victoires</translation>
    </message>
    <message>
        <source>No series</source>
        <translation>Pas de série</translation>
    </message>
    <message>
        <source>What decides</source>
        <translation>Ce qui décide</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>A name, if you like</source>
        <translation>Un nom (facultatif)</translation>
    </message>
    <message>
        <source>Series</source>
        <comment>several of them</comment>
        <translation>Séries</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Wins and losses against each. Pick one to play.</source>
        <translation>Victoires et défaites contre chacun. Choisis-en un pour jouer.</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Victoires {wins}, égalités {draws}, défaites {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Pas encore de série. Une revanche en commence une, et la page d’accueil permet d’en prévoir.</translation>
    </message>
    <message>
        <source>Earlier series</source>
        <translation>Séries précédentes</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Cette année</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>Toutes les feuilles</translation>
    </message>
    <message>
        <source>Finish a game, and you will find yourself here.</source>
        <translation>Termine une partie, et tu figureras ici.</translation>
    </message>
    <message>
        <source>Alone and against computers</source>
        <translation>En solo et contre l’ordinateur</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>{names} share the lead</source>
        <translation>{names} se partagent la tête</translation>
    </message>
    <message>
        <source>{name} leads this month</source>
        <translation>{name} mène ce mois-ci</translation>
    </message>
    <message>
        <source>{name} leads this year</source>
        <translation>{name} mène cette année</translation>
    </message>
    <message>
        <source>{name} leads overall</source>
        <translation>{name} mène au général</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. Everybody starts with {count} even games.</source>
        <translation>Parties entre personnes, selon la part d’adversaires battus. Chacun commence avec {count} parties nulles.</translation>
    </message>
    <message>
        <source>Games alone or against computers show until you have played another person.</source>
        <translation>Les parties en solo ou contre l’ordinateur s’affichent tant que tu n’as affronté personne.</translation>
    </message>
    <message>
        <source>Last five</source>
        <translation>Cinq dernières</translation>
    </message>
    <message>
        <source>Plays like</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Trophies</source>
        <translation>Trophées</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gagnée</translation>
    </message>
    <message>
        <source>drawn</source>
        <translation>nulle</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdue</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>en solo</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} sur {count}</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Prochains objectifs</translation>
    </message>
    <message>
        <source>one game</source>
        <translation>une partie</translation>
    </message>
    <message>
        <source>{count} games, most points win</source>
        <translation>{count} parties, le meilleur total gagne</translation>
    </message>
    <message>
        <source>{count} wins take the series</source>
        <translation>Série en {count} victoires</translation>
    </message>
    <message>
        <source>Rematches</source>
        <translation>Revanches</translation>
    </message>
    <message>
        <source>Game {number} of {count}</source>
        <translation>Partie {number} sur {count}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Partie {number}</translation>
    </message>
    <message>
        <source>Play game {number}</source>
        <translation>Jouer la partie {number}</translation>
    </message>
    <message>
        <source>{score} points</source>
        <translation>{score} points</translation>
    </message>
    <message>
        <source>{names} are level</source>
        <translation>{names} sont à égalité</translation>
    </message>
    <message>
        <source>{name} leads by {number}</source>
        <translation>{name} mène de {number}</translation>
    </message>
    <message>
        <source>{name} leads {score}</source>
        <translation>{name} mène {score}</translation>
    </message>
    <message>
        <source>The winner of this game takes the series</source>
        <translation>Qui gagne cette partie remporte la série</translation>
    </message>
    <message>
        <source>One more win gives {name} the series</source>
        <translation>Encore une victoire et {name} remporte la série</translation>
    </message>
    <message>
        <source>{name} needs {number} more than {leader} to win the series</source>
        <translation>{name} doit marquer {number} de plus que {leader} pour gagner la série</translation>
    </message>
    <message>
        <source>{names} share the series!</source>
        <translation>{names} se partagent la série&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins the series!</source>
        <translation>{name} remporte la série&#xa0;!</translation>
    </message>
    <message>
        <source>The last game went to {names}.</source>
        <translation>La dernière partie revient à {names}.</translation>
    </message>
    <message>
        <source>Day {number} of {count} is done</source>
        <translation>Jour {number} sur {count} réussi</translation>
    </message>
    <message>
        <source>New trophy</source>
        <translation>Nouveau trophée</translation>
    </message>
    <message>
        <source>New trophies</source>
        <translation>Nouveaux trophées</translation>
    </message>
    <message>
        <source>Beat “{level}”</source>
        <translation>Battre «&#xa0;{level}&#xa0;»</translation>
    </message>
    <message>
        <source>End a game with more points than this computer</source>
        <translation>Termine une partie avec plus de points que cet ordinateur</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Win a game against somebody</source>
        <translation>Gagne une partie contre quelqu’un</translation>
    </message>
    <message>
        <source>Both straights</source>
        <translation>Les deux suites</translation>
    </message>
    <message>
        <source>Get the small and the large straight in one game</source>
        <translation>Réussis la petite et la grande suite dans une même partie</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Premier bonus</translation>
    </message>
    <message>
        <source>Earn the bonus in the upper section</source>
        <translation>Obtiens le bonus de la section du haut</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Premier Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike, and enter them as a Yatzy</source>
        <translation>Obtiens des dés tous identiques et inscris-les comme Yatzy</translation>
    </message>
    <message>
        <source>Heap of sixes</source>
        <translation>Pluie de six</translation>
    </message>
    <message>
        <source>Enter four or more sixes in the upper section</source>
        <translation>Inscris au moins quatre six dans la section du haut</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Série gagnée</translation>
    </message>
    <message>
        <source>Plan a series of games, and win it</source>
        <translation>Prévois une série de parties et gagne-la</translation>
    </message>
    <message>
        <source>In one throw</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>Enter a large straight after the first throw</source>
        <translation>Inscris une grande suite dès le premier lancer</translation>
    </message>
    <message>
        <source>Clean sheet</source>
        <translation>Sans rature</translation>
    </message>
    <message>
        <source>Finish a game without scratching a field</source>
        <translation>Termine une partie sans barrer de case</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Remontée</translation>
    </message>
    <message>
        <source>Win after being far behind in the second half</source>
        <translation>Gagne malgré un gros retard en seconde moitié de partie</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>D’un cheveu</translation>
    </message>
    <message>
        <source>Win by three points or fewer</source>
        <translation>Gagne avec trois points d’avance au plus</translation>
    </message>
    <message>
        <source>Bullseye</source>
        <translation>Dans le mille</translation>
    </message>
    <message>
        <source>Earn the bonus without a point to spare</source>
        <translation>Obtiens le bonus sans un point de trop</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Toute une semaine</translation>
    </message>
    <message>
        <source>Play the game of the day seven days in a row</source>
        <translation>Joue la partie du jour sept jours de suite</translation>
    </message>
    <message>
        <source>Double Yatzy</source>
        <translation>Double Yatzy</translation>
    </message>
    <message>
        <source>Get all dice alike twice in one game</source>
        <translation>Obtiens deux fois des dés tous identiques dans une même partie</translation>
    </message>
    <message>
        <source>Summit</source>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>Score {number} points in one game</source>
        <translation>Marque {number} points en une partie</translation>
    </message>
</context>
</TS>
