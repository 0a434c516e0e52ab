; The installer's own sentences. NSIS has the rest, and picks the language of Windows.
; The first is for everybody whose language is not here.

!insertmacro MUI_LANGUAGE English
LangString Welcome 0 "This installs the dice game Yatzy for you alone. It needs no administrator.$\r$\n$\r$\nAn older version is replaced, and your games are kept."
LangString Running 0 "Yatzy is still running. Close it, then try again."
LangString Removal 0 "Yatzy will be removed from this folder. Your games, statistics and settings are kept."
LangString TooOld 0 "Yatzy needs a 64-bit Windows: version 1809 of Windows 10, or a later one."
LangString GameFile 0 "Yatzy game"

!insertmacro MUI_LANGUAGE German
LangString Welcome 0 "Das Würfelspiel Yatzy wird nur für dieses Benutzerkonto installiert. Administratorrechte sind nicht nötig.$\r$\n$\r$\nEine ältere Version wird ersetzt, gespeicherte Partien bleiben erhalten."
LangString Running 0 "Yatzy läuft noch. Bitte das Spiel beenden und es dann erneut versuchen."
LangString Removal 0 "Yatzy wird aus diesem Ordner entfernt. Partien, Statistik und Einstellungen bleiben erhalten."
LangString TooOld 0 "Yatzy braucht ein 64-Bit-Windows: Windows 10 in Version 1809 oder neuer."
LangString GameFile 0 "Yatzy-Partie"

!insertmacro MUI_LANGUAGE Danish
LangString Welcome 0 "Terningespillet Yatzy installeres kun til dig. Det kræver ingen administrator.$\r$\n$\r$\nEn ældre version bliver erstattet, og dine spil bevares."
LangString Running 0 "Yatzy kører stadig. Luk spillet, og prøv igen."
LangString Removal 0 "Yatzy fjernes fra denne mappe. Dine spil, din statistik og dine indstillinger bevares."
LangString TooOld 0 "Yatzy kræver 64-bit Windows: Windows 10 version 1809 eller nyere."
LangString GameFile 0 "Yatzy-spil"

!insertmacro MUI_LANGUAGE Swedish
LangString Welcome 0 "Tärningsspelet Yatzy installeras bara för dig. Ingen administratör behövs.$\r$\n$\r$\nEn äldre version ersätts, och dina partier finns kvar."
LangString Running 0 "Yatzy körs fortfarande. Stäng spelet och försök igen."
LangString Removal 0 "Yatzy tas bort från den här mappen. Dina partier, din statistik och dina inställningar finns kvar."
LangString TooOld 0 "Yatzy kräver 64-bitars Windows: Windows 10 version 1809 eller senare."
LangString GameFile 0 "Yatzy-parti"

!insertmacro MUI_LANGUAGE Norwegian
LangString Welcome 0 "Terningspillet Yatzy installeres bare for deg. Det trengs ingen administrator.$\r$\n$\r$\nEn eldre versjon blir erstattet, og spillene dine beholdes."
LangString Running 0 "Yatzy kjører fortsatt. Lukk spillet, og prøv igjen."
LangString Removal 0 "Yatzy fjernes fra denne mappen. Spillene, statistikken og innstillingene dine beholdes."
LangString TooOld 0 "Yatzy krever 64-biters Windows: Windows 10 versjon 1809 eller nyere."
LangString GameFile 0 "Yatzy-spill"

!insertmacro MUI_LANGUAGE Finnish
LangString Welcome 0 "Noppapeli Yatzy asennetaan vain sinulle. Järjestelmänvalvojan oikeuksia ei tarvita.$\r$\n$\r$\nVanhempi versio korvataan, ja pelisi säilyvät."
LangString Running 0 "Yatzy on yhä käynnissä. Sulje peli ja yritä uudelleen."
LangString Removal 0 "Yatzy poistetaan tästä kansiosta. Pelisi, tilastosi ja asetuksesi säilyvät."
LangString TooOld 0 "Yatzy vaatii 64-bittisen Windowsin: Windows 10:n version 1809 tai uudemman."
LangString GameFile 0 "Yatzy-peli"

!insertmacro MUI_LANGUAGE Dutch
LangString Welcome 0 "Het dobbelspel Yatzy wordt alleen voor dit account geïnstalleerd. Er is geen beheerder nodig.$\r$\n$\r$\nEen oudere versie wordt vervangen en gespeelde spellen blijven bewaard."
LangString Running 0 "Yatzy is nog geopend. Sluit het spel en probeer het opnieuw."
LangString Removal 0 "Yatzy wordt uit deze map verwijderd. Spellen, statistieken en instellingen blijven bewaard."
LangString TooOld 0 "Yatzy heeft een 64-bits Windows nodig: Windows 10 versie 1809 of nieuwer."
LangString GameFile 0 "Yatzy-spel"

!insertmacro MUI_LANGUAGE French
LangString Welcome 0 "Le jeu de dés Yatzy va être installé pour votre compte seulement. Aucun droit d’administrateur n’est nécessaire.$\r$\n$\r$\nUne version plus ancienne sera remplacée et vos parties seront conservées."
LangString Running 0 "Yatzy est encore ouvert. Fermez le jeu, puis réessayez."
LangString Removal 0 "Yatzy va être supprimé de ce dossier. Vos parties, vos statistiques et vos réglages seront conservés."
LangString TooOld 0 "Yatzy nécessite un Windows 64 bits, à partir de Windows 10 version 1809."
LangString GameFile 0 "Partie de Yatzy"
