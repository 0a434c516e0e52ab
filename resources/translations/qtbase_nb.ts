<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO">
<context>
    <name>QPlatformTheme</name>
    <message><source>OK</source><translation>OK</translation></message>
    <message><source>Save</source><translation>Lagre</translation></message>
    <message><source>Open</source><translation>Åpne</translation></message>
    <message><source>&amp;Yes</source><translation>&amp;Ja</translation></message>
    <message><source>&amp;No</source><translation>&amp;Nei</translation></message>
    <message><source>Close</source><translation>Lukk</translation></message>
    <message><source>Cancel</source><translation>Avbryt</translation></message>
</context>
<context>
    <name>QLineEdit</name>
    <message><source>&amp;Undo</source><translation>&amp;Angre</translation></message>
    <message><source>&amp;Redo</source><translation>&amp;Gjør om</translation></message>
    <message><source>Cu&amp;t</source><translation>Klipp &amp;ut</translation></message>
    <message><source>&amp;Copy</source><translation>&amp;Kopier</translation></message>
    <message><source>&amp;Paste</source><translation>&amp;Lim inn</translation></message>
    <message><source>Delete</source><translation>Slett</translation></message>
    <message><source>Select All</source><translation>Merk alt</translation></message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message><source>&amp;Copy</source><translation>&amp;Kopier</translation></message>
    <message><source>Copy &amp;Link Location</source><translation>Kopier &amp;lenken</translation></message>
    <message><source>Select All</source><translation>Merk alt</translation></message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message><source>&amp;Select All</source><translation>&amp;Merk alt</translation></message>
    <message><source>&amp;Step up</source><translation>&amp;Øk</translation></message>
    <message><source>Step &amp;down</source><translation>&amp;Senk</translation></message>
</context>
<context>
    <name>QScrollBar</name>
    <message><source>Scroll here</source><translation>Rull hit</translation></message>
    <message><source>Top</source><translation>Øverst</translation></message>
    <message><source>Bottom</source><translation>Nederst</translation></message>
    <message><source>Left edge</source><translation>Venstre kant</translation></message>
    <message><source>Right edge</source><translation>Høyre kant</translation></message>
    <message><source>Page up</source><translation>Side opp</translation></message>
    <message><source>Page down</source><translation>Side ned</translation></message>
    <message><source>Page left</source><translation>Side til venstre</translation></message>
    <message><source>Page right</source><translation>Side til høyre</translation></message>
    <message><source>Scroll up</source><translation>Rull opp</translation></message>
    <message><source>Scroll down</source><translation>Rull ned</translation></message>
    <message><source>Scroll left</source><translation>Rull til venstre</translation></message>
    <message><source>Scroll right</source><translation>Rull til høyre</translation></message>
</context>
<context>
    <name>QFileDialog</name>
    <message><source>Open</source><translation>Åpne</translation></message>
    <message><source>Save As</source><translation>Lagre som</translation></message>
    <message><source>&amp;Open</source><translation>Å&amp;pne</translation></message>
    <message><source>&amp;Save</source><translation>&amp;Lagre</translation></message>
    <message><source>Look in:</source><translation>Se i:</translation></message>
    <message><source>&amp;Look in:</source><translation>&amp;Se i:</translation></message>
    <message><source>File &amp;name:</source><translation>Fil&amp;navn:</translation></message>
    <message><source>Files of type:</source><translation>Filtype:</translation></message>
    <message><source>Files of &amp;type:</source><translation>Fil&amp;type:</translation></message>
    <message><source>Back</source><translation>Tilbake</translation></message>
    <message><source>Forward</source><translation>Fram</translation></message>
    <message><source>Parent Directory</source><translation>Mappen over</translation></message>
    <message><source>Create New Folder</source><translation>Lag ny mappe</translation></message>
    <message><source>List View</source><translation>Liste</translation></message>
    <message><source>Detail View</source><translation>Detaljer</translation></message>
    <message><source>New Folder</source><translation>Ny mappe</translation></message>
    <message><source>&amp;New Folder</source><translation>&amp;Ny mappe</translation></message>
    <message><source>&amp;Rename</source><translation>&amp;Gi nytt navn</translation></message>
    <message><source>&amp;Delete</source><translation>&amp;Slett</translation></message>
    <message><source>Show &amp;hidden files</source><translation>Vis s&amp;kjulte filer</translation></message>
    <message><source>%1 already exists.
Do you want to replace it?</source><translation>%1 finnes allerede.
Vil du erstatte den?</translation></message>
    <message><source>%1
File not found.
Please verify the correct file name was given.</source><translation>%1
Fant ikke filen.
Kontroller filnavnet.</translation></message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message><source>Name</source><translation>Navn</translation></message>
    <message><source>Size</source><translation>Størrelse</translation></message>
    <message><source>Type</source><translation>Type</translation></message>
    <message><source>Date Modified</source><translation>Endret</translation></message>
    <message><source>Computer</source><translation>Datamaskin</translation></message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message><source>Folder</source><translation>Mappe</translation></message>
</context>
<context>
    <name>QPrintDialog</name>
    <message><source>Print</source><translation>Skriv ut</translation></message>
    <message><source>&amp;Print</source><translation>&amp;Skriv ut</translation></message>
    <message><source>&amp;Options &gt;&gt;</source><translation>&amp;Valg &gt;&gt;</translation></message>
    <message><source>&amp;Options &lt;&lt;</source><translation>&amp;Valg &lt;&lt;</translation></message>
    <message><source>Print to File (PDF)</source><translation>Skriv til fil (PDF)</translation></message>
    <message><source>Local file</source><translation>Lokal fil</translation></message>
    <message><source>Write PDF file</source><translation>Skriv PDF-fil</translation></message>
</context>
<context>
    <name>QPrintWidget</name>
    <message><source>Printer</source><translation>Skriver</translation></message>
    <message><source>&amp;Name:</source><translation>&amp;Navn:</translation></message>
    <message><source>P&amp;roperties</source><translation>&amp;Egenskaper</translation></message>
    <message><source>Location:</source><translation>Sted:</translation></message>
    <message><source>Type:</source><translation>Type:</translation></message>
    <message><source>Output &amp;file:</source><translation>&amp;Fil:</translation></message>
</context>
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message><source>About %1</source><translation>Om %1</translation></message>
    <message><source>Preferences...</source><translation>Innstillinger …</translation></message>
    <message><source>Services</source><translation>Tjenester</translation></message>
    <message><source>Hide %1</source><translation>Skjul %1</translation></message>
    <message><source>Hide Others</source><translation>Skjul andre</translation></message>
    <message><source>Show All</source><translation>Vis alle</translation></message>
    <message><source>Quit %1</source><translation>Avslutt %1</translation></message>
</context>
</TS>
