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
        <source>Rival</source>
        <translation>Rival</translation>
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
        <source>&amp;Change what a field pays…</source>
        <translation>&amp;Modifier la valeur d’une case…</translation>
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
        <source>L&amp;earn</source>
        <translation>Appr&amp;endre</translation>
    </message>
    <message>
        <source>Analysis &amp;board</source>
        <translation>Plateau &amp;d’analyse</translation>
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
        <translation>Yatzy a fait ces sauvegardes automatiquement.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>These will be two players, unless you tick them:</source>
        <translation>Si tu ne coches pas, ce seront deux joueurs distincts&#xa0;:</translation>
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
            <numerusform>Sauvegarde terminée&#xa0;: %n partie.</numerusform>
            <numerusform>Sauvegarde terminée&#xa0;: %n parties.</numerusform>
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
        <source>The file that it replaces has something that is no longer here. It is kept as {name}.</source>
        <translation>Le fichier remplacé contient des données qui ne sont plus ici. Il est conservé sous le nom {name}.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>This file cannot be opened</source>
        <translation>Impossible d’ouvrir ce fichier</translation>
    </message>
    <message>
        <source>Yatzy games and sheets</source>
        <translation>Parties et feuilles de Yatzy</translation>
    </message>
    <message>
        <source>Yatzy sheets</source>
        <translation>Feuilles de Yatzy</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) cannot be opened</source>
        <translation>
            <numerusform>Impossible d’ouvrir %n fichier</numerusform>
            <numerusform>Impossible d’ouvrir %n fichiers</numerusform>
        </translation>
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
        <source>The changes to %n sheet(s) could not be saved.</source>
        <translation>
            <numerusform>Les modifications de %n feuille n’ont pas pu être enregistrées.</numerusform>
            <numerusform>Les modifications de %n feuilles n’ont pas pu être enregistrées.</numerusform>
        </translation>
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
        <source>The board counts as a hint</source>
        <translation>Le plateau compte comme un conseil</translation>
    </message>
    <message>
        <source>Open the board</source>
        <translation>Ouvrir le plateau</translation>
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
        <source>An earlier backup has something that is no longer here, so it is kept.</source>
        <translation>Une sauvegarde précédente contient des données qui ne sont plus ici&#xa0;: elle est donc conservée.</translation>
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
        <source>Close the coach</source>
        <translation>Fermer le coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Réfléchir</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jouer quand même</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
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
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>The hint is being worked out…</source>
        <translation>Calcul du conseil…</translation>
    </message>
    <message>
        <source>There is no hint.</source>
        <translation>Il n’y a pas de conseil.</translation>
    </message>
    <message>
        <source>The turn ended before the hint was ready.</source>
        <translation>Le tour a pris fin avant que le conseil soit prêt.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Make the same move again to play it.</source>
        <translation>Refais le même coup pour le jouer.</translation>
    </message>
    <message>
        <source>Press {key} again to see it.</source>
        <translation>Appuie encore sur {key} pour le voir.</translation>
    </message>
    <message>
        <source>Playing on counts as a yes.</source>
        <translation>Si tu continues à jouer, c’est oui.</translation>
    </message>
    <message>
        <source>Enter it</source>
        <translation>Inscrire</translation>
    </message>
    <message>
        <source>Scratch it</source>
        <translation>Barrer</translation>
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
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Throw</source>
        <comment>which one</comment>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Yatzy scored</source>
        <translation>Yatzy réussi</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>The board takes one column.</source>
        <translation>Le plateau n’a qu’une colonne.</translation>
    </message>
    <message>
        <source>A sum with “?” is a guess. Type the real one.</source>
        <translation>Un total avec «&#xa0;?&#xa0;» est une estimation. Tape le vrai total.</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Sans rival</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Ajouter un rival</translation>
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
        <source>What should {name} be called in this game?</source>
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
        <source>The others play on. {name} is not ranked, unless they come back and catch up.</source>
        <translation>Les autres continuent. {name} sort du classement, à moins de revenir et de rattraper son retard.</translation>
    </message>
    <message>
        <source>The others play on. {name} is not ranked, and cannot come back to this game.</source>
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
        <source>Change what this field pays…</source>
        <translation>Modifier la valeur de cette case…</translation>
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
        <translation>Elle disparaîtra pour de bon du classement, des records et de toutes les statistiques.</translation>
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
        <translation>Lance {dice} dés et réalise les combinaisons de la feuille de score. À chacun des {rounds} tours, tu remplis une case. Quand toutes sont remplies, le plus gros total gagne&#xa0;; à total égal, c’est match nul.</translation>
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
        <source>Several columns</source>
        <translation>Plusieurs colonnes</translation>
    </message>
    <message>
        <source>The three colours</source>
        <translation>Les trois couleurs</translation>
    </message>
    <message>
        <source>This sheet has none.</source>
        <translation>Cette feuille n’en a pas.</translation>
    </message>
    <message>
        <source>Further Yatzys</source>
        <translation>Yatzys en plus</translation>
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
        <source>You have up to {count} throws. The first uses all dice. After that, hold the dice you like and throw the others. A held die can be released again.</source>
        <translation>Tu as jusqu’à {count} lancers. Le premier se fait avec tous les dés. Ensuite, garde ceux qui te plaisent et relance les autres. Un dé gardé peut être libéré.</translation>
    </message>
    <message>
        <source>After any throw you may enter the dice in an open field, and after the last you must. An entry stays as it is.</source>
        <translation>Après chaque lancer, tu peux inscrire les dés dans une case libre&#xa0;; après le dernier, tu dois le faire. Ce qui est écrit est écrit.</translation>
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
        <translation>Si les dés ne conviennent pas à la case, elle reçoit un 0&#xa0;: elle est barrée. S’il ne reste aucun lancer et qu’aucune case ne convient, tu dois barrer une case.</translation>
    </message>
    <message>
        <source>You may also scratch by choice. That takes a second click, so a slip costs nothing.</source>
        <translation>Tu peux aussi choisir de barrer une case. Il faut alors un second clic&#xa0;: une fausse manœuvre ne coûte rien.</translation>
    </message>
    <message>
        <source>Each player fills {count} columns. The dice of a turn may go into any open field of any of them.</source>
        <translation>Chaque joueur remplit {count} colonnes. Les dés d’un tour peuvent aller dans une case libre de n’importe quelle colonne.</translation>
    </message>
    <message>
        <source>Each column earns its own bonus.</source>
        <translation>Chaque colonne a son propre bonus.</translation>
    </message>
    <message>
        <source>Your total is that of all your columns together.</source>
        <translation>Ton total est la somme de toutes tes colonnes.</translation>
    </message>
    <message>
        <source>All points of a column count as many times as its multiplier says: {multipliers}.</source>
        <translation>Tous les points d’une colonne sont multipliés par son coefficient&#xa0;: {multipliers}.</translation>
    </message>
    <message>
        <source>Throws that you leave unused are yours to keep: enter the dice after the first throw, and you have saved two. There is no limit. In any later turn you may spend them after the third throw, one at a time.</source>
        <translation>Les lancers inutilisés vont dans ta réserve&#xa0;: inscris les dés après le premier lancer, et tu en mets deux de côté. Il n’y a pas de limite. Aux tours suivants, tu peux les utiliser un par un après le troisième lancer.</translation>
    </message>
    <message>
        <source>They are shown as chips under your name. Spending one takes a button of its own, so a click too many on Throw costs nothing. Those left at the end bring no points.</source>
        <translation>Ils apparaissent en jetons sous ton nom. Ils ont leur propre bouton&#xa0;: un clic de trop sur «&#xa0;Lancer&#xa0;» ne coûte rien. Ceux qui restent à la fin ne rapportent aucun point.</translation>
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
        <translation>Sur l’accueil, écris le nom des joueurs et clique sur la flèche. Laisse un nom vide pour jouer en solo, ou donne la place à l’ordinateur. On peut jouer jusqu’à huit, et chacun garde sa couleur d’une partie à l’autre.</translation>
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
        <source>The loudspeaker switches the sound off and on. The volume is under Settings.</source>
        <translation>Le haut-parleur coupe et remet le son. Le volume se règle dans le menu «&#xa0;Réglages&#xa0;».</translation>
    </message>
    <message>
        <source>Every move is saved at once. Close the window whenever you like, and resume later.</source>
        <translation>Chaque coup est enregistré aussitôt. Ferme la fenêtre quand tu veux, et reprends plus tard.</translation>
    </message>
    <message>
        <source>“Change…” on the start page shows every sheet. Click a line to change what it pays, add or remove fields, or give each player several columns.</source>
        <translation>Sur l’accueil, «&#xa0;Changer…&#xa0;» montre toutes les feuilles. Clique sur une ligne pour modifier sa valeur, ajoute ou retire des cases, ou donne plusieurs colonnes à chacun.</translation>
    </message>
    <message>
        <source>To be able to take an entry back, allow it there under “More rules…” before the game.</source>
        <translation>Pour pouvoir annuler un score, autorise-le avant la partie dans «&#xa0;Autres règles…&#xa0;», au même endroit.</translation>
    </message>
    <message>
        <source>On the start page, a player can be given a head start. It counts for winning, but not for high scores or averages.</source>
        <translation>Sur l’accueil, un joueur peut recevoir une avance. Elle compte pour la victoire, mais pas pour les records ni les moyennes.</translation>
    </message>
    <message>
        <source>Click a name on the sheet to turn the helper on or off.</source>
        <translation>Clique sur un nom de la feuille pour activer ou désactiver l’assistant.</translation>
    </message>
    <message>
        <source>Choose Score pad on the start page and press the arrow. Type the dice and click a field, or click a field and type or pick its points. Whoever scores first has started.</source>
        <translation>Choisis «&#xa0;Bloc de score&#xa0;» sur l’accueil et clique sur la flèche. Tape les dés et clique sur une case, ou clique sur une case puis tape ou choisis ses points. Le premier qui marque est celui qui commence.</translation>
    </message>
    <message>
        <source>Any entry can be corrected with a click, and every step can be taken back. For pencil and paper, print blank pads from the File menu.</source>
        <translation>Chaque score se corrige d’un clic, et chaque étape peut être annulée. Pour jouer avec papier et crayon, imprime des feuilles vierges depuis le menu «&#xa0;Fichier&#xa0;».</translation>
    </message>
    <message>
        <source>If your table pays something else for a field, change that in the Game menu.</source>
        <translation>Si une case vaut autre chose à ta table, modifie-la dans le menu «&#xa0;Partie&#xa0;».</translation>
    </message>
    <message>
        <source>A hint shows the best move and why, and the coach under Settings speaks up when a move is costly. Either keeps the helped player&apos;s score out of the high scores; the other players&apos; scores still count.</source>
        <translation>Un conseil montre le meilleur coup et l’explique, et le coach, dans le menu «&#xa0;Réglages&#xa0;», prévient quand un coup coûte cher. Le score du joueur aidé n’entre alors pas dans les records&#xa0;; ceux des autres comptent toujours.</translation>
    </message>
    <message>
        <source>“Why?” compares a hint with another move. Ask for the hint again to hold its dice.</source>
        <translation>«&#xa0;Pourquoi&#xa0;?&#xa0;» compare un conseil à un autre coup. Redemande le conseil pour garder les dés indiqués.</translation>
    </message>
    <message>
        <source>After a game, “Luck or skill?” shows what the dice gave and what each choice cost, and lets you retry your mistakes.</source>
        <translation>Après une partie, «&#xa0;Chance ou talent&#xa0;?&#xa0;» montre ce que les dés ont donné et ce que chaque choix a coûté, et te permet de rejouer tes erreurs.</translation>
    </message>
    <message>
        <source>“Learn”, on the start page, shows whether you are getting better. Its practice sets you one position at a time, and your own mistakes come back until you solve them.</source>
        <translation>«&#xa0;Apprendre&#xa0;», sur l’accueil, montre si tu progresses. L’entraînement te propose une situation à la fois, et tes erreurs reviennent jusqu’à ce que tu les corriges.</translation>
    </message>
    <message>
        <source>There, too, the analysis board ranks every move of any position that you set up, and the pocket card is one page of advice to print for the real table.</source>
        <translation>Tu y trouves aussi le plateau d’analyse, qui classe tous les coups de la situation de ton choix, et l’aide-mémoire, une page de conseils à imprimer pour jouer avec de vrais dés.</translation>
    </message>
    <message>
        <source>The game of the day has the same dice for everybody, and the expert&apos;s score to beat. Only your first attempt counts.</source>
        <translation>Dans la partie du jour, tout le monde a les mêmes dés, avec le score de l’expert à battre. Seul ton premier essai compte.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Set up any position, and see every move ranked.</source>
        <translation>Prépare une situation et compare tous les coups.</translation>
    </message>
    <message>
        <source>One page of advice to print for the real table.</source>
        <translation>Une page de conseils à imprimer.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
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
        <source>Close the explanation</source>
        <translation>Fermer l’explication</translation>
    </message>
    <message>
        <source>The next hint is explained here.</source>
        <translation>Le prochain conseil sera expliqué ici.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>What is the best move?</source>
        <translation>Quel est le meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Il y a un meilleur coup</translation>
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
        <translation>Flèches gauche et droite&#xa0;: d’une étape à l’autre. Haut et bas&#xa0;: d’une erreur à l’autre.</translation>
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
    <message>
        <source>Retry the {count} worst mistakes</source>
        <translation>Rejouer les {count} pires erreurs</translation>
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
            <numerusform>Rejouer %n erreur</numerusform>
            <numerusform>Rejouer les %n erreurs</numerusform>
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
        <translation>Talent</translation>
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
        <translation>{name}&#xa0;: voir seulement ses erreurs</translation>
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
        <source>Change what a field pays</source>
        <translation>Modifier la valeur d’une case</translation>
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
        <source>This holds for the whole game and its rematches. Entries keep their points.</source>
        <translation>Cela vaut pour toute la partie et ses revanches. Les scores inscrits ne changent pas.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>{name} has {points} in {field}, which would then not be possible. Erase that entry first, and write it again afterwards.</source>
        <translation>{name} a {points} dans la case {field}, ce qui ne serait plus possible. Efface d’abord ce score, puis inscris-le à nouveau.</translation>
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
        <source>Name of the field</source>
        <translation>Nom de la case</translation>
    </message>
    <message>
        <source>What the field needs</source>
        <translation>Ce que la case demande</translation>
    </message>
    <message>
        <source>Same face counts too</source>
        <translation>Même chiffre accepté</translation>
    </message>
    <message>
        <source>The groups may show the same face, as five alike do.</source>
        <translation>Les groupes peuvent montrer le même chiffre, comme avec cinq dés identiques.</translation>
    </message>
    <message>
        <source>Multiplier of column {number}</source>
        <translation>Coefficient de la colonne {number}</translation>
    </message>
    <message>
        <source>Each column&apos;s total counts so many times.</source>
        <translation>Le total de chaque colonne est multiplié par ce nombre.</translation>
    </message>
    <message>
        <source>Unused throws can be spent in later turns.</source>
        <translation>Les lancers inutilisés peuvent servir aux tours suivants.</translation>
    </message>
    <message>
        <source>An entry can be undone until the next throw. This holds for every sheet.</source>
        <translation>Un score peut être annulé jusqu’au lancer suivant. Cela vaut pour toutes les feuilles.</translation>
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
        <source>Back to the written rules</source>
        <translation>Règles d’origine</translation>
    </message>
    <message>
        <source>The first step; the others keep their distance</source>
        <translation>Le premier palier&#xa0;; les autres suivent</translation>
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
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play this sheet</source>
        <translation>Jouer avec cette feuille</translation>
    </message>
    <message>
        <source>Begins as a copy of the sheet that is shown</source>
        <translation>Part d’une copie de la feuille affichée</translation>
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
        <source>Your progress, practice, the analysis board and the pocket card</source>
        <translation>Tes progrès, l’entraînement, le plateau d’analyse et l’aide-mémoire</translation>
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
        <translation>Cet essai a rapporté {points}.</translation>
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
        <translation>Trop tôt pour le dire. Il faut avoir lancé au moins {needed} dés.</translation>
    </message>
    <message>
        <source>Yes. This is normal: fair dice are at least this uneven {often} of the time.</source>
        <translation>Oui. C’est normal&#xa0;: des dés équilibrés donnent au moins autant d’écart dans {often} des cas.</translation>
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
        <source>Am I getting better?</source>
        <translation>Est-ce que je progresse&#xa0;?</translation>
    </message>
    <message>
        <source>Points given away per game</source>
        <translation>Points perdus par partie</translation>
    </message>
    <message>
        <source>You play like</source>
        <translation>Tu joues comme</translation>
    </message>
    <message>
        <source>Spread of the scores</source>
        <translation>Répartition des scores</translation>
    </message>
    <message>
        <source>Costliest mistakes</source>
        <translation>Erreurs les plus coûteuses</translation>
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
        <source>Two pads, for one player each</source>
        <translation>Deux feuilles, pour un joueur chacune</translation>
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
        <source>The first of {count} pages</source>
        <translation>La première de {count} pages</translation>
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
        <source>A column&apos;s points and bonus, times the number at its head.</source>
        <translation>Les points et le bonus d’une colonne, multipliés par le nombre en tête.</translation>
    </message>
    <message>
        <source>Column total</source>
        <translation>Total colonne</translation>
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
        <source>not known</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>filled</source>
        <comment>a field</comment>
        <translation>remplie</translation>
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
        <translation>Inscrire {points} dans la case {field}</translation>
    </message>
    <message>
        <source>Scratch {field}</source>
        <translation>Barrer la case {field}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <extracomment>{dice} are faces, such as &quot;4 5 6&quot;, or pictures of them.</extracomment>
        <translation>Garder {dice}</translation>
    </message>
    <message>
        <source>Throw all dice again</source>
        <translation>Relancer tous les dés</translation>
    </message>
    <message>
        <source>Let go of {dice}</source>
        <extracomment>{dice} are held, and should be thrown again.</extracomment>
        <translation>Libérer {dice}</translation>
    </message>
    <message>
        <source>{number} more this turn</source>
        <translation>{number} de plus ce tour-ci</translation>
    </message>
    <message>
        <source>{number} less this turn</source>
        <translation>{number} de moins ce tour-ci</translation>
    </message>
    <message>
        <source>{number} more later</source>
        <translation>{number} de plus ensuite</translation>
    </message>
    <message>
        <source>{number} less later</source>
        <translation>{number} de moins ensuite</translation>
    </message>
    <message>
        <source>{number} more throws saved</source>
        <translation>lancers en réserve&#xa0;: {number} de plus</translation>
    </message>
    <message>
        <source>{number} fewer throws saved</source>
        <translation>lancers en réserve&#xa0;: {number} de moins</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>That gives up points for a better chance to win.</source>
        <translation>Ça coûte des points, mais donne plus de chances de gagner.</translation>
    </message>
    <message>
        <source>Well found!</source>
        <translation>Bien vu&#xa0;!</translation>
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
        <source>That lowers the chance to win from {before} to {after}.</source>
        <translation>Les chances de gagner tombent de {before} à {after}.</translation>
    </message>
    <message>
        <source>That gives away less than a point.</source>
        <translation>Ça coûte moins d’un point.</translation>
    </message>
    <message numerus="yes">
        <source>That gives away %n point(s).</source>
        <translation>
            <numerusform>Ça coûte %n point.</numerusform>
            <numerusform>Ça coûte %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move was better.</source>
        <translation>Il n’y avait pas mieux.</translation>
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
            <numerusform>Tu as déjà %n de ces parties.</numerusform>
            <numerusform>Tu as déjà %n de ces parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s) of your own will be added or brought up to date.</source>
        <translation>
            <numerusform>%n de tes feuilles sera ajoutée ou mise à jour.</numerusform>
            <numerusform>%n de tes feuilles seront ajoutées ou mises à jour.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken for the same people as here: {names}. You can undo that on the player&apos;s page.</source>
        <translation>Joueurs reconnus comme étant déjà ici&#xa0;: {names}. Tu peux l’annuler sur la page du joueur.</translation>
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
        <translation>Tu ne perdras aucune partie.</translation>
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
        <translation>Le fichier dépasse 1&#xa0;Mo&#xa0;: c’est trop pour une partie.</translation>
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
        <source>The file is over 1 MB, which is too large for a sheet.</source>
        <translation>Le fichier dépasse 1&#xa0;Mo&#xa0;: c’est trop pour une feuille.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet.</source>
        <translation>Le fichier ne contient pas de feuille de Yatzy.</translation>
    </message>
    <message>
        <source>The file does not hold a Yatzy sheet, or there is a slip in its text.</source>
        <translation>Le fichier ne contient pas de feuille de Yatzy, ou son texte comporte une erreur.</translation>
    </message>
    <message>
        <source>The field “{field}” pays more or less than a field can.</source>
        <translation>La case «&#xa0;{field}&#xa0;» rapporte plus ou moins que ce qui est permis.</translation>
    </message>
    <message>
        <source>A number on the sheet is too high or too low.</source>
        <translation>Un nombre de la feuille est trop grand ou trop petit.</translation>
    </message>
    <message>
        <source>The id of the field “{field}” is taken, or cannot be used.</source>
        <translation>L’identifiant de la case «&#xa0;{field}&#xa0;» est déjà pris ou inutilisable.</translation>
    </message>
    <message>
        <source>A sheet has room for {most} fields below the bonus.</source>
        <translation>Une feuille a de la place pour {most} cases sous le bonus.</translation>
    </message>
    <message>
        <source>No throw of this sheet&apos;s dice can fill the field “{field}”.</source>
        <translation>Aucun lancer des dés de cette feuille ne peut remplir la case «&#xa0;{field}&#xa0;».</translation>
    </message>
    <message>
        <source>Several columns do not go with saved throws, further Yatzys or a forced order.</source>
        <translation>Plusieurs colonnes excluent les lancers en réserve, les Yatzys supplémentaires et l’ordre imposé.</translation>
    </message>
    <message>
        <source>Further Yatzys need five dice and a field for five alike.</source>
        <translation>Les Yatzys supplémentaires demandent cinq dés et une case pour cinq dés identiques.</translation>
    </message>
    <message>
        <source>Saved throws go only with the dice and fields of Maxi Yatzy.</source>
        <translation>Les lancers en réserve ne vont qu’avec les dés et les cases du Maxi Yatzy.</translation>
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
        <translation>Même si tes dés conviennent à une case, rien ne t’oblige à les inscrire tout de suite. Souvent, tu peux garder ce qui rapporte et relancer le reste sans risque&#xa0;; ou bien la case sera facile à remplir plus tard, et ces dés peuvent donner mieux.</translation>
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
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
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
        <translation>15 tours avec paires&#xa0;; le Yatzy vaut la somme des dés + 50</translation>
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
        <translation>8 tours, pour les enfants ou une petite pause</translation>
    </message>
    <message>
        <source>Triple</source>
        <comment>the rule set</comment>
        <translation>Triple</translation>
    </message>
    <message>
        <source>39 rounds in three columns that count ×1, ×2 and ×3</source>
        <translation>39 tours sur trois colonnes qui comptent ×1, ×2 et ×3</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>12 rounds; four alike and a full house pay all dice</source>
        <translation>12 tours&#xa0;; le carré et le full valent la somme des dés</translation>
    </message>
    <message>
        <source>{field}, column {number}</source>
        <translation>{field} (colonne {number})</translation>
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
        <source>The fields are filled from top to bottom, so there is no field to choose.</source>
        <translation>Les cases se remplissent de haut en bas&#xa0;: il n’y a pas de case à choisir.</translation>
    </message>
    <message>
        <source>Where do my dice go?</source>
        <translation>Où inscrire mes dés&#xa0;?</translation>
    </message>
    <message>
        <source>There is no pocket card for several columns, because a field&apos;s price depends on what is open in the other columns.</source>
        <translation>Il n’y a pas d’aide-mémoire pour plusieurs colonnes, car le prix d’une case dépend de ce qui est libre dans les autres.</translation>
    </message>
    <message>
        <source>For each field you could fill, take the points you would get, minus its price. That is your profit. It can be below zero.</source>
        <translation>Pour chaque case possible, prends les points que tu aurais, moins son prix. C’est ton gain. Il peut être négatif.</translation>
    </message>
    <message>
        <source>Write the dice where the profit is highest. If two fields are level, take the one further up.</source>
        <translation>Inscris les dés là où le gain est le plus élevé. En cas d’égalité, prends la case située le plus haut.</translation>
    </message>
    <message>
        <source>For Ones to Sixes, look the profit up in the bonus table instead, until you have the bonus or can no longer get it.</source>
        <translation>Des as aux six, lis plutôt le gain dans le tableau du bonus, tant que le bonus n’est ni acquis ni hors de portée.</translation>
    </message>
    <message>
        <source>An example, on an empty sheet</source>
        <translation>Un exemple, sur une feuille vide</translation>
    </message>
    <message>
        <source>{field}: you have {count}, so the bonus table says {profit}.</source>
        <translation>{field}&#xa0;: tu en as {count}, le tableau du bonus donne donc {profit}.</translation>
    </message>
    <message>
        <source>{field}: {points} minus the price of {price} makes {profit}.</source>
        <translation>{field}&#xa0;: {points} moins le prix de {price}, soit {profit}.</translation>
    </message>
    <message>
        <source>The highest profit wins: {field}.</source>
        <translation>Le plus gros gain l’emporte&#xa0;: {field}.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Your profit, by how many dice show that face. It is points − price + {weight} × (points − par), where par is the field&apos;s share of the {sum} that you need.</source>
        <translation>Ton gain, selon le nombre de dés qui montrent ce chiffre&#xa0;: points − prix + {weight} × (points − quota). Le quota est la part de la case dans les {sum} qu’il te faut.</translation>
    </message>
    <message>
        <source>Bonus table</source>
        <translation>Tableau du bonus</translation>
    </message>
    <message>
        <source>Hold the first that fits, and the highest dice if you have a choice.</source>
        <translation>Garde les dés de la première ligne qui convient, et les dés les plus hauts si tu as le choix.</translation>
    </message>
    <message>
        <source>This is for the first round. Later, aim for the field whose turn it is.</source>
        <translation>Cela vaut pour le premier tour. Ensuite, vise la case à remplir.</translation>
    </message>
    <message>
        <source>This is for an empty sheet. Later, aim for the fields that are still open.</source>
        <translation>Cela vaut pour une feuille vide. Ensuite, vise les cases encore libres.</translation>
    </message>
    <message>
        <source>If nothing fits, throw all dice again.</source>
        <translation>Si rien ne convient, relance tous les dés.</translation>
    </message>
    <message>
        <source>What to hold on the first throw</source>
        <translation>Que garder après le premier lancer</translation>
    </message>
    <message>
        <source>Every die that shows a {face}</source>
        <translation>Tous les {face}</translation>
    </message>
    <message>
        <source>Any {count} in a row</source>
        <translation>{count} dés qui se suivent</translation>
    </message>
    <message>
        <source>Exactly these</source>
        <translation>Exactement ceux-ci</translation>
    </message>
    <message>
        <source>This or higher</source>
        <translation>Celui-ci ou plus haut</translation>
    </message>
    <message>
        <source>{counts} alike: these or higher</source>
        <translation>{counts} identiques&#xa0;: ceux-ci ou plus hauts</translation>
    </message>
    <message>
        <source>Your highest die</source>
        <translation>Ton dé le plus haut</translation>
    </message>
    <message>
        <source>Any {counts} alike</source>
        <translation>{counts} identiques, au choix</translation>
    </message>
    <message>
        <source>{dice} (and stop)</source>
        <comment>stop throwing</comment>
        <translation>{dice} (et arrête-toi)</translation>
    </message>
    <message>
        <source>While you play for the bonus</source>
        <translation>Tant que tu vises le bonus</translation>
    </message>
    <message>
        <source>After that</source>
        <translation>Ensuite</translation>
    </message>
    <message>
        <source>If you must write a 0, take the first of these that is open.</source>
        <translation>Si tu dois inscrire un 0, prends la première de ces cases qui est libre.</translation>
    </message>
    <message>
        <source>What to scratch first</source>
        <translation>Que barrer en premier</translation>
    </message>
    <message>
        <source>Choosing fields by this card loses {points} points a game against perfect play, measured in {games} games with perfect holds.</source>
        <translation>Choisir les cases avec cet aide-mémoire coûte {points} points par partie face au jeu parfait, mesuré sur {games} parties en gardant toujours les bons dés.</translation>
    </message>
    <message>
        <source>The list of holds loses {points} points on a game&apos;s first throw.</source>
        <translation>La liste des dés à garder coûte {points} point au premier lancer d’une partie.</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Que vaut cet aide-mémoire&#xa0;?</translation>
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
        <source>Name of the sheet</source>
        <translation>Nom de la feuille</translation>
    </message>
    <message>
        <source>Delete this sheet</source>
        <translation>Supprimer la feuille</translation>
    </message>
    <message>
        <source>Our own sheet</source>
        <translation>Notre feuille</translation>
    </message>
    <message>
        <source>Click the name or a line to change it.</source>
        <translation>Clique sur le nom ou sur une ligne pour les modifier.</translation>
    </message>
    <message>
        <source>pips</source>
        <translation>ces dés</translation>
    </message>
    <message>
        <source>Ones to Sixes</source>
        <translation>Des as aux six</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n dé</numerusform>
            <numerusform>%n dés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n throw(s)</source>
        <translation>
            <numerusform>%n lancer</numerusform>
            <numerusform>%n lancers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n colonne</numerusform>
            <numerusform>%n colonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Lancers</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>More rules…</source>
        <translation>Autres règles…</translation>
    </message>
    <message>
        <source>Field {number} of {count}</source>
        <translation>Case {number} sur {count}</translation>
    </message>
    <message>
        <source>fixed points</source>
        <translation>des points fixes</translation>
    </message>
    <message>
        <source>its pips</source>
        <comment>of the dice that make up a field</comment>
        <translation>ces dés</translation>
    </message>
    <message>
        <source>all dice</source>
        <translation>tous les dés</translation>
    </message>
    <message>
        <source>What the field pays</source>
        <translation>Ce que la case rapporte</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Points fixes</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>Pays</source>
        <comment>followed by what a field pays</comment>
        <translation>Compte</translation>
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
        <source>Columns {multipliers}</source>
        <translation>Colonnes {multipliers}</translation>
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
        <source>With several columns the advice is an estimate.</source>
        <translation>Avec plusieurs colonnes, les conseils sont une estimation.</translation>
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
        <translation>Un assistant montre le conseil après chaque lancer. Le joueur aidé n’entre pas dans les records.</translation>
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
        <source>Endgames against a rival</source>
        <translation>Fins de partie contre un rival</translation>
    </message>
    <message>
        <source>Pick {field} again to scratch it.</source>
        <translation>Choisis encore la case {field} pour la barrer.</translation>
    </message>
    <message>
        <source>Play for the win. The score is {own} : {other}.</source>
        <translation>Joue pour gagner. Le score est de {own} à {other}.</translation>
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
        <translation>Garde des dés et clique sur «&#xa0;Lancer&#xa0;», ou choisis une case.</translation>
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
        <source>Try once more.</source>
        <translation>Essaie encore une fois.</translation>
    </message>
    <message>
        <source>This position will come back.</source>
        <translation>Cette situation reviendra.</translation>
    </message>
    <message>
        <source>No practice on this sheet</source>
        <translation>Pas d’entraînement sur cette feuille</translation>
    </message>
    <message>
        <source>Practice is not offered with several columns, where the advice is an estimate.</source>
        <translation>Pas d’entraînement avec plusieurs colonnes, car les conseils y sont une estimation.</translation>
    </message>
    <message>
        <source>Practice is not offered under these house rules, where the advice is an estimate.</source>
        <translation>Pas d’entraînement avec ces règles maison, car les conseils y sont une estimation.</translation>
    </message>
    <message>
        <source>Right, for the win</source>
        <translation>Bravo, c’est joué pour gagner</translation>
    </message>
    <message>
        <source>Right: as good as the best</source>
        <translation>Bravo, ça vaut le meilleur coup</translation>
    </message>
    <message>
        <source>Right, the best move</source>
        <translation>Bravo, c’est le meilleur coup</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Mieux&#xa0;: «&#xa0;{move}&#xa0;».</translation>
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
        <translation>Erreur corrigée pour de bon.</translation>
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
        <source>Scratch {field} for 0 points? Click it again, or press Enter, to confirm.</source>
        <translation>Barrer la case {field} pour 0 point&#xa0;? Clique encore ou appuie sur Entrée pour confirmer.</translation>
    </message>
    <message>
        <source>Give up your {points} in {field}? Press again to throw anyway.</source>
        <translation>Renoncer à tes {points} points dans la case {field}&#xa0;? Appuie encore pour lancer quand même.</translation>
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
        <source>{field} now pays {points}.</source>
        <translation>{field} rapporte maintenant {points}.</translation>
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
        <translation>Aucune case ne convient. Relance si tu peux, ou barre une case.</translation>
    </message>
    <message>
        <source>Nothing fits. You must scratch a field.</source>
        <translation>Aucune case ne convient. Tu dois barrer une case.</translation>
    </message>
    <message>
        <source>Pick a field for these dice. Right-click a field to write other points.</source>
        <translation>Choisis une case pour ces dés. Fais un clic droit pour inscrire d’autres points.</translation>
    </message>
    <message>
        <source>Take your {points} in {field}.</source>
        <translation>Prends tes {points} points dans la case {field}.</translation>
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
        <translation>{name} a inscrit {points} dans la case {field}.</translation>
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
        <source>You add up these dice and get {fixed} on top: up to {most} points.</source>
        <translation>Tu additionnes ces dés et tu reçois {fixed} en plus&#xa0;: jusqu’à {most} points.</translation>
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
        <source>Bonus in the end</source>
        <translation>Bonus à la fin</translation>
    </message>
    <message>
        <source>A scratch</source>
        <translation>Case barrée</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>{count} {field}</source>
        <translation>{count} × {field}</translation>
    </message>
    <message>
        <source>{count} or more {field}</source>
        <translation>Au moins {count} × {field}</translation>
    </message>
    <message>
        <source>Either is fine. Just as good: {move}.</source>
        <translation>Les deux se valent. Aussi bien&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>That wins a little more often. Better for points: {move}.</source>
        <translation>Tu gagnes un peu plus souvent comme ça. Mieux pour les points&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Over the whole game that is about {points} better than this: {move}.</source>
        <translation>Sur toute la partie, ça rapporte environ {points} de plus que&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>With {dice} it is {chance}.</source>
        <translation>Avec {dice}, c’est {chance}.</translation>
    </message>
    <message>
        <source>With an entry in {other_field} it is {chance}.</source>
        <translation>Avec la case {other_field}, c’est {chance}.</translation>
    </message>
    <message>
        <source>With all new dice it is {chance}.</source>
        <translation>En relançant tout, c’est {chance}.</translation>
    </message>
    <message>
        <source>Go for {field}.</source>
        <translation>Vise la case {field}.</translation>
    </message>
    <message>
        <source>Go for {field}: your bonus needs them.</source>
        <translation>Vise la case {field}&#xa0;: il t’en faut pour le bonus.</translation>
    </message>
    <message>
        <source>These dice do more for your bonus.</source>
        <translation>Ces dés aident plus pour le bonus.</translation>
    </message>
    <message>
        <source>Nothing else is worth much here, so try for {field}.</source>
        <translation>Rien d’autre ne vaut grand-chose, alors tente la case {field}.</translation>
    </message>
    <message>
        <source>Your {field} are filled already.</source>
        <translation>La case {field} est déjà remplie.</translation>
    </message>
    <message>
        <source>It is close. Nearly as good: {move}.</source>
        <translation>C’est serré. Presque aussi bien&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>You will very likely win, and that is the safest way.</source>
        <translation>Tu vas sans doute gagner, et c’est le coup le plus sûr.</translation>
    </message>
    <message>
        <source>Only luck can win this now, and that gives it the best chance.</source>
        <translation>Il te faut un coup de chance, et c’est ton meilleur espoir.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time.</source>
        <translation>Vise la case {field}&#xa0;: ça marche dans {chance} des cas.</translation>
    </message>
    <message>
        <source>Go for {field}: you fill it {chance} of the time, for about {points}.</source>
        <translation>Vise la case {field}&#xa0;: ça marche dans {chance} des cas, pour environ {points}.</translation>
    </message>
    <message>
        <source>The more dice alike you hold, the better your start.</source>
        <translation>Plus tu gardes de dés identiques, mieux tu pars.</translation>
    </message>
    <message>
        <source>Higher dice come just as easily, and score more.</source>
        <translation>Les gros chiffres sortent aussi souvent et rapportent plus.</translation>
    </message>
    <message>
        <source>High dice pay more in the fields that count pips.</source>
        <translation>Les gros chiffres rapportent plus là où l’on additionne les dés.</translation>
    </message>
    <message>
        <source>That ends in a scratch only {chance} of the time.</source>
        <translation>Comme ça, tu ne barres une case que dans {chance} des cas.</translation>
    </message>
    <message>
        <source>That leaves {field} open {chance} of the time.</source>
        <translation>Comme ça, la case {field} reste libre dans {chance} des cas.</translation>
    </message>
    <message>
        <source>That needs fewer throws, and you save the others for later.</source>
        <translation>Ça demande moins de lancers, et tu gardes les autres pour plus tard.</translation>
    </message>
    <message>
        <source>Another throw risks nothing.</source>
        <translation>Tu ne risques rien à relancer.</translation>
    </message>
    <message>
        <source>Throwing does better than stopping {chance} of the time.</source>
        <translation>Dans {chance} des cas, relancer rapporte plus que s’arrêter.</translation>
    </message>
    <message>
        <source>You keep what you have, and may well get one more.</source>
        <translation>Tu gardes ce que tu as, et tu en auras peut-être un de plus.</translation>
    </message>
    <message>
        <source>You need both faces, so go on with whichever comes again.</source>
        <translation>Il te faut les deux chiffres&#xa0;: continue avec celui qui ressort.</translation>
    </message>
    <message>
        <source>Stop, and save your throws.</source>
        <translation>Arrête-toi et garde tes lancers en réserve.</translation>
    </message>
    <message>
        <source>Leave {field} open: a later turn can score more there.</source>
        <translation>Laisse la case {field} libre&#xa0;: plus tard, elle peut rapporter plus.</translation>
    </message>
    <message>
        <source>You have {other_field} safe, and a free try for {field}.</source>
        <translation>La case {other_field} est assurée, et tenter la case {field} ne coûte rien.</translation>
    </message>
    <message>
        <source>Only {field} count now, so throw everything else.</source>
        <translation>Seule la case {field} compte encore, alors relance tout le reste.</translation>
    </message>
    <message>
        <source>Go for {field}: {points} of them earn your bonus, a chance of {chance}.</source>
        <translation>Vise la case {field}&#xa0;: il t’en faut {points} pour le bonus, soit {chance} de chances.</translation>
    </message>
    <message>
        <source>Keep what is high enough, and throw the low dice for more pips.</source>
        <translation>Garde les gros chiffres et relance les petits.</translation>
    </message>
    <message>
        <source>You will miss {field} least.</source>
        <translation>C’est la case {field} qui te manquera le moins.</translation>
    </message>
    <message>
        <source>It is close: {dice} is nearly as good.</source>
        <translation>C’est serré&#xa0;: garder {dice} est presque aussi bien.</translation>
    </message>
    <message>
        <source>Nearly as good is {dice}, which makes {field} {chance} of the time.</source>
        <translation>Garder {dice} est presque aussi bien&#xa0;: ça remplit la case {field} dans {chance} des cas.</translation>
    </message>
    <message>
        <source>Each extra die that you throw is a chance for one more.</source>
        <translation>Plus tu relances de dés, plus tu as de chances d’en avoir un autre.</translation>
    </message>
    <message>
        <source>With {dice} you usually miss {field}.</source>
        <translation>Avec {dice}, tu rates le plus souvent la case {field}.</translation>
    </message>
    <message>
        <source>That keeps you on course for the bonus.</source>
        <translation>Comme ça, tu restes en course pour le bonus.</translation>
    </message>
    <message>
        <source>Go for {field}: you then win {chance} of the time.</source>
        <translation>Vise la case {field}&#xa0;: tu gagnes alors dans {chance} des cas.</translation>
    </message>
    <message>
        <source>{dice} goes for {field}, which brings only about {points}.</source>
        <translation>Avec {dice}, tu vises la case {field}, qui ne rapporte qu’environ {points}.</translation>
    </message>
    <message>
        <source>{points} is the most that {field} can score.</source>
        <translation>La case {field} ne peut pas rapporter plus de {points}.</translation>
    </message>
    <message>
        <source>{field} is hard to get, so take it.</source>
        <translation>La case {field} est dure à réussir, alors prends-la.</translation>
    </message>
    <message>
        <source>{points} is a good score for {field}.</source>
        <translation>{points}, c’est un bon score pour la case {field}.</translation>
    </message>
    <message>
        <source>Nothing fits well, and every other field would waste more.</source>
        <translation>Rien ne convient vraiment, et ailleurs tu perdrais plus.</translation>
    </message>
    <message>
        <source>That earns your bonus.</source>
        <translation>Ça te donne le bonus.</translation>
    </message>
    <message>
        <source>That puts your chance of the bonus at {chance}.</source>
        <translation>Tu as alors {chance} de chances d’avoir le bonus.</translation>
    </message>
    <message>
        <source>That gives up only about {price}. Scratching {other_field} gives up about {points}.</source>
        <translation>Ça ne coûte qu’environ {price}. Barrer la case {other_field} coûte environ {points}.</translation>
    </message>
    <message>
        <source>Another throw can add nothing.</source>
        <translation>Relancer ne peut rien apporter.</translation>
    </message>
    <message>
        <source>Another throw does better only {chance} of the time.</source>
        <translation>Relancer ne fait mieux que dans {chance} des cas.</translation>
    </message>
    <message>
        <source>Another throw can gain little and lose much.</source>
        <translation>En relançant, tu as peu à gagner et beaucoup à perdre.</translation>
    </message>
    <message>
        <source>One more throw scores more {chance} of the time, but saved it is worth more later.</source>
        <translation>Relancer fait mieux dans {chance} des cas, mais ce lancer te servira plus ensuite.</translation>
    </message>
    <message>
        <source>Going on scores more {chance} of the time, but saved throws are worth more later.</source>
        <translation>Continuer fait mieux dans {chance} des cas, mais tes lancers valent plus en réserve.</translation>
    </message>
    <message>
        <source>These dice are a poor start, and your throws are worth more later.</source>
        <translation>Ça part mal, et tes lancers te serviront plus ensuite.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, and would get only {points} now.</source>
        <translation>La case {field} vaudra environ {price} plus tard, contre {points} maintenant.</translation>
    </message>
    <message>
        <source>{field} is worth about {price} later, so don&apos;t scratch it.</source>
        <translation>La case {field} vaudra environ {price} plus tard&#xa0;: ne la barre pas.</translation>
    </message>
    <message>
        <source>Keep {field} open for a turn that goes wrong.</source>
        <translation>Garde la case {field} pour un tour raté.</translation>
    </message>
    <message>
        <source>Only {points} in {field} would be too little for your bonus.</source>
        <translation>Seulement {points} dans la case {field}, c’est trop peu pour le bonus.</translation>
    </message>
    <message>
        <source>Keep {field} open: your bonus needs them.</source>
        <translation>Laisse la case {field} libre&#xa0;: il te la faut pour le bonus.</translation>
    </message>
    <message>
        <source>You need {points} to win.</source>
        <translation>Il te faut {points} pour gagner.</translation>
    </message>
    <message>
        <source>Throw one {points} again.</source>
        <translation>Relance un {points}.</translation>
    </message>
    <message>
        <source>That makes sure of the win.</source>
        <translation>Ça t’assure la victoire.</translation>
    </message>
    <message>
        <source>Your chance to win is {chance}.</source>
        <translation>Tu as {chance} de chances de gagner.</translation>
    </message>
    <message>
        <source>To win, keep {field} open: your chance is then {chance}.</source>
        <translation>Laisse la case {field} libre&#xa0;: tu as alors {chance} de chances de gagner.</translation>
    </message>
    <message>
        <source>Otherwise it is {chance}.</source>
        <translation>Sinon, c’est {chance}.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, and would get only {points} now.</source>
        <extracomment>{field} is one of Ones to Sixes.</extracomment>
        <translation>La case {field} vaudra environ {price} plus tard, contre {points} maintenant.</translation>
    </message>
    <message>
        <source>{field} are worth about {price} later, so don&apos;t scratch them.</source>
        <translation>La case {field} vaudra environ {price} plus tard&#xa0;: ne la barre pas.</translation>
    </message>
    <message>
        <source>There is no other move.</source>
        <extracomment>Each is a whole sentence. {field} is a field&apos;s name as the sheet has it, so word the sentence in a way that needs no other case. {dice} are faces, such as &quot;4 5 6&quot;.</extracomment>
        <translation>Il n’y a pas d’autre coup.</translation>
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
            <numerusform>Gagné d’un cheveu&#xa0;: %n point d’écart&#xa0;!</numerusform>
            <numerusform>Gagné d’un cheveu&#xa0;: %n points d’écart&#xa0;!</numerusform>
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
        <translation>La première place a changé de mains {number} fois.</translation>
    </message>
    <message>
        <source>{number} Yatzys in one game!</source>
        <translation>{number} Yatzys en une partie&#xa0;!</translation>
    </message>
    <message>
        <source>{name} came within one point of the bonus.</source>
        <translation>{name} était à un point du bonus.</translation>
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
        <translation>Égalité, mais {winner} a mieux joué ({play} d’écart).</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, though {rival} played {play} better.</source>
        <translation>Les dés ont décidé&#xa0;: {winner} a gagné avec {margin} d’avance, même si {rival} a mieux joué ({play} d’écart).</translation>
    </message>
    <message>
        <source>The dice decided it: {winner} won by {margin}, and both played equally well.</source>
        <translation>Les dés ont décidé&#xa0;: {winner} a gagné avec {margin} d’avance, à niveau de jeu égal.</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, though {rival} had {luck} more luck.</source>
        <translation>Le talent a décidé&#xa0;: {winner} a gagné avec {margin} d’avance, même si {rival} a eu plus de chance ({luck}).</translation>
    </message>
    <message>
        <source>Play decided it: {winner} won by {margin}, and both had the same luck.</source>
        <translation>Le talent a décidé&#xa0;: {winner} a gagné avec {margin} d’avance, à chance égale.</translation>
    </message>
    <message>
        <source>Mostly the dice: {winner} won by {margin}, with {luck} from luck and {play} from play.</source>
        <translation>Surtout la chance&#xa0;: {winner} a gagné avec {margin} d’avance, dont {luck} grâce à la chance et {play} grâce au talent.</translation>
    </message>
    <message>
        <source>Mostly play: {winner} won by {margin}, with {play} from play and {luck} from luck.</source>
        <translation>Surtout le talent&#xa0;: {winner} a gagné avec {margin} d’avance, dont {play} grâce au talent et {luck} grâce à la chance.</translation>
    </message>
    <message>
        <source>Half luck, half play: {winner} won by {margin}.</source>
        <translation>Moitié chance, moitié talent&#xa0;: {winner} a gagné avec {margin} d’avance.</translation>
    </message>
    <message>
        <source>{winner} won by {margin}. In round {round}, {rival} let the chance to win drop from {before} to {after}.</source>
        <translation>{winner} a gagné avec {margin} d’avance. Au tour {round}, {rival} a laissé ses chances de gagner tomber de {before} à {after}.</translation>
    </message>
    <message>
        <source>With the head start it is a draw.</source>
        <translation>Avec l’avance, c’est une égalité.</translation>
    </message>
    <message>
        <source>{winner} began {points} ahead and won by {margin}.</source>
        <translation>{winner} a commencé avec {points} d’avance et a gagné avec un écart de {margin}.</translation>
    </message>
    <message>
        <source>{winner} began {points} behind and won by {margin}.</source>
        <translation>{winner} a commencé avec {points} de retard et a gagné avec {margin} d’avance.</translation>
    </message>
    <message>
        <source>{name} had {points} more luck.</source>
        <translation>{name} a eu plus de chance ({points}).</translation>
    </message>
    <message>
        <source>{name} played {points} better.</source>
        <translation>{name} a mieux joué ({points} d’écart).</translation>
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
        <translation>Le jeu parfait avec des dés moyens rapporte {start} points. La chance, c’est ce que les dés ont ajouté ou retiré. Le talent se mesure à ce que les choix ont coûté&#xa0;: 0 est parfait.</translation>
    </message>
    <message>
        <source>The advice brings about {start} points with average dice. Luck is what the dice added to that or took away. Play is what other choices cost.</source>
        <translation>Avec des dés moyens, les conseils rapportent environ {start} points. La chance, c’est ce que les dés ont ajouté ou retiré. Le talent se mesure à ce que les autres choix ont coûté.</translation>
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
        <source>Round {round}: {dice}. {name} gave away a chance to win</source>
        <translation>Tour {round}&#xa0;: {dice}. {name} a gâché une chance de gagner</translation>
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
        <source>The throw brings {dice}: luck {luck}.</source>
        <translation>Le lancer donne {dice}&#xa0;: chance {luck}.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Préparer</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Hold dice, pick a field or choose a move to see what it costs.</source>
        <translation>Garde des dés, choisis une case ou un coup pour voir ce que ça coûte.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jouer ce coup</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ton coup</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>Where the turn ends</source>
        <translation>Où le tour se termine</translation>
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
        <source>{better} against {worse}</source>
        <translation>{better} contre {worse}</translation>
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
        <translation>Pas encore joué</translation>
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
        <source>Against the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Won {wins}, drawn {draws}, lost {losses}</source>
        <translation>Victoires {wins}, égalités {draws}, défaites {losses}</translation>
    </message>
    <message>
        <source>No series yet. Play a rematch, or plan a series on the start page.</source>
        <translation>Pas encore de série. Joue une revanche, ou prévois une série sur l’accueil.</translation>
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
        <translation>{name} mène au classement général</translation>
    </message>
    <message>
        <source>Games between people, ordered by the share of opponents beaten. A few games count for less than many.</source>
        <translation>Parties entre personnes, selon la part d’adversaires battus. Quelques parties pèsent moins qu’un grand nombre.</translation>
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
    <message>
        <source>All moves, the best first</source>
        <translation>Tous les coups, le meilleur en premier</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Plateau d’analyse</translation>
    </message>
    <message>
        <source>Print / PDF…</source>
        <translation>Imprimer / PDF…</translation>
    </message>
    <message>
        <source>Pocket card</source>
        <translation>Aide-mémoire</translation>
    </message>
    <message>
        <source>One page to keep beside you when you play with real dice.</source>
        <translation>Une page à garder près de toi quand tu joues avec de vrais dés.</translation>
    </message>
    <message>
        <source>Making the card for this sheet…</source>
        <translation>Création de l’aide-mémoire pour cette feuille…</translation>
    </message>
    <message>
        <source>The card is ready.</source>
        <translation>L’aide-mémoire est prêt.</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Ce que tu veux travailler</translation>
    </message>
    <message>
        <source>A bit of everything</source>
        <translation>Un peu de tout</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Ajouter une case</translation>
    </message>
    <message>
        <source>A field of our own</source>
        <translation>Une case à nous</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>{name}, column {number} (×{multiplier})</source>
        <translation>{name}, colonne {number} (×{multiplier})</translation>
    </message>
    <message>
        <source>{name}: click to see all columns.</source>
        <translation>{name}&#xa0;: clique pour voir toutes les colonnes.</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Ce n’est pas possible</translation>
    </message>
    <message>
        <source>Which dice?</source>
        <translation>Quels dés&#xa0;?</translation>
    </message>
    <message>
        <source>Looking at every move…</source>
        <translation>Examen de tous les coups…</translation>
    </message>
    <message>
        <source>Go back to try another move.</source>
        <translation>Reviens en arrière pour essayer un autre coup.</translation>
    </message>
    <message>
        <source>Tick the filled fields on the sheet, and type the dice.</source>
        <translation>Coche les cases remplies sur la feuille et tape les dés.</translation>
    </message>
    <message>
        <source>Throw the dice, or type them under “Set up”.</source>
        <translation>Lance les dés, ou tape-les sous «&#xa0;Préparer&#xa0;».</translation>
    </message>
    <message>
        <source>best</source>
        <comment>a move</comment>
        <translation>meilleur</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Cost in points</source>
        <translation>Coût en points</translation>
    </message>
    <message>
        <source>That is the best move.</source>
        <translation>C’est le meilleur coup.</translation>
    </message>
    <message>
        <source>That is about as good as the best move.</source>
        <translation>C’est à peu près aussi bon que le meilleur coup.</translation>
    </message>
    <message>
        <source>The ticked upper fields make at most {below}, not {given}.</source>
        <translation>Les cases cochées du haut font au plus {below}, pas {given}.</translation>
    </message>
    <message>
        <source>The ticked upper fields cannot make {given}. The nearest are {below} and {above}.</source>
        <translation>Les cases cochées du haut ne peuvent pas faire {given}. Les plus proches sont {below} et {above}.</translation>
    </message>
    <message>
        <source>A total of {given} is too high. This sheet makes at most {below}.</source>
        <translation>Un total de {given} est trop élevé. Cette feuille fait au plus {below}.</translation>
    </message>
    <message>
        <source>A total of {given} is too low. This sheet makes at least {above}.</source>
        <translation>Un total de {given} est trop bas. Cette feuille fait au moins {above}.</translation>
    </message>
    <message>
        <source>This sheet cannot make a total of {given}. The nearest are {below} and {above}.</source>
        <translation>Cette feuille ne peut pas faire un total de {given}. Les plus proches sont {below} et {above}.</translation>
    </message>
    <message>
        <source>Under these rules the fields are filled from top to bottom.</source>
        <translation>Avec ces règles, les cases se remplissent de haut en bas.</translation>
    </message>
    <message>
        <source>The saved throws can be at most {below} by now, not {given}.</source>
        <translation>À ce stade, la réserve de lancers est au plus de {below}, pas de {given}.</translation>
    </message>
    <message>
        <source>This turn can last until throw {below}, not until throw {given}.</source>
        <translation>Ce tour peut aller jusqu’au lancer {below}, pas jusqu’au lancer {given}.</translation>
    </message>
    <message>
        <source>Every field is ticked. Leave at least one open.</source>
        <translation>Toutes les cases sont cochées. Laisses-en au moins une libre.</translation>
    </message>
    <message>
        <source>At this turn the number of filled fields must be {own} or {more}, but it is {given}.</source>
        <translation>À ce tour, le nombre de cases remplies doit être {own} ou {more}, mais il est de {given}.</translation>
    </message>
    <message>
        <source>That cannot be told on this sheet</source>
        <translation>Impossible à dire avec cette feuille</translation>
    </message>
    <message>
        <source>With several columns the advice is only an estimate.</source>
        <translation>Avec plusieurs colonnes, les conseils ne sont qu’une estimation.</translation>
    </message>
    <message>
        <source>Too early to tell</source>
        <translation>Trop tôt pour le dire</translation>
    </message>
    <message>
        <source>Play a game under your name, and this page will follow how you get on.</source>
        <translation>Joue une partie sous ton nom, et cette page suivra tes progrès.</translation>
    </message>
    <message>
        <source>Finish a game on this sheet without help, and you will see whom you play like.</source>
        <translation>Termine une partie sur cette feuille sans aide, et tu verras quel est ton niveau.</translation>
    </message>
    <message numerus="yes">
        <source>A trend takes %n more game(s).</source>
        <translation>
            <numerusform>Il faut encore %n partie pour voir une tendance.</numerusform>
            <numerusform>Il faut encore %n parties pour voir une tendance.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes, you are getting better</source>
        <translation>Oui, tu progresses</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} less a game than before.</source>
        <translation>Sur tes {count} dernières parties, tu as perdu {points} de moins par partie qu’avant.</translation>
    </message>
    <message>
        <source>Not lately</source>
        <translation>Pas ces derniers temps</translation>
    </message>
    <message>
        <source>In your last {count} games you gave away {points} more a game than before.</source>
        <translation>Sur tes {count} dernières parties, tu as perdu {points} de plus par partie qu’avant.</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Pas de changement net</translation>
    </message>
    <message>
        <source>Your last {count} games differ from those before no more than games do anyway.</source>
        <translation>Tes {count} dernières parties ne se distinguent pas vraiment des précédentes.</translation>
    </message>
    <message numerus="yes">
        <source>What your choices cost against perfect play in your last %n game(s).</source>
        <translation>
            <numerusform>Ce que tes choix ont coûté face au jeu parfait, sur %n partie.</numerusform>
            <numerusform>Ce que tes choix ont coûté face au jeu parfait, sur tes %n dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games with a hint, the helper or the coach don&apos;t count.</source>
        <translation>Les parties avec un conseil, l’assistant ou le coach ne comptent pas.</translation>
    </message>
    <message numerus="yes">
        <source>Costs you about %n point(s) a game.</source>
        <translation>
            <numerusform>Te coûte environ %n point par partie.</numerusform>
            <numerusform>Te coûte environ %n points par partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the best move, one position at a time.</source>
        <translation>Trouve le meilleur coup, une situation à la fois.</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to try again</source>
        <translation>
            <numerusform>%n erreur à retenter</numerusform>
            <numerusform>%n erreurs à retenter</numerusform>
        </translation>
    </message>
    <message>
        <source>Our sheet {number}</source>
        <translation>Notre feuille {number}</translation>
    </message>
    <message>
        <source>Our field</source>
        <translation>Notre case</translation>
    </message>
    <message>
        <source>none</source>
        <comment>no bonus</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Taking back</source>
        <translation>Annulation</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s).</source>
        <translation>
            <numerusform>%n tour.</numerusform>
            <numerusform>%n tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Working out perfect play can take about %n second(s). You can play meanwhile.</source>
        <translation>
            <numerusform>Le calcul du jeu parfait peut prendre environ %n seconde. Tu peux jouer en attendant.</numerusform>
            <numerusform>Le calcul du jeu parfait peut prendre environ %n secondes. Tu peux jouer en attendant.</numerusform>
        </translation>
    </message>
    <message>
        <source>No perfect mean is known for several columns. One alone averages {mean} points.</source>
        <translation>La moyenne parfaite est inconnue pour plusieurs colonnes. Une seule rapporte en moyenne {mean} points.</translation>
    </message>
    <message>
        <source>Perfect play averages an estimated {mean} points.</source>
        <translation>Le jeu parfait donne une moyenne estimée à {mean} points.</translation>
    </message>
    <message>
        <source>Perfect play averages about {mean} points.</source>
        <translation>Le jeu parfait donne en moyenne environ {mean} points.</translation>
    </message>
    <message>
        <source>Perfect play averages {mean} points.</source>
        <translation>Le jeu parfait donne en moyenne {mean} points.</translation>
    </message>
    <message>
        <source>Saved throws are now off: they go only with one column of Maxi Yatzy&apos;s fields.</source>
        <translation>Les lancers en réserve sont désactivés&#xa0;: il leur faut une seule colonne et les cases du Maxi Yatzy.</translation>
    </message>
    <message>
        <source>Further Yatzys are now off: they need five dice, a Yatzy field and one column.</source>
        <translation>Les Yatzys supplémentaires sont désactivés&#xa0;: il leur faut cinq dés, une case Yatzy et une seule colonne.</translation>
    </message>
    <message>
        <source>The forced order is now off: it needs one column.</source>
        <translation>L’ordre imposé est désactivé&#xa0;: il lui faut une seule colonne.</translation>
    </message>
    <message>
        <source>Removed: {name}.</source>
        <translation>Case retirée&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>Deleted: {name}.</source>
        <translation>Feuille supprimée&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>These are the written rules again.</source>
        <translation>Ce sont de nouveau les règles d’origine.</translation>
    </message>
    <message>
        <source>This is now a sheet of your own.</source>
        <translation>C’est maintenant une feuille à toi.</translation>
    </message>
</context>
</TS>
