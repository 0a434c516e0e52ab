<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n game could not be saved.</numerusform>
            <numerusform>%n games could not be saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chances of winning are an estimate until the last %n round(s).</source>
        <translation>
            <numerusform>The chances of winning are an estimate until the last %n round.</numerusform>
            <numerusform>The chances of winning are an estimate until the last %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The champion plays like the expert until the last %n round(s).</source>
        <translation>
            <numerusform>The champion plays like the expert until the last %n round.</numerusform>
            <numerusform>The champion plays like the expert until the last %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to go for the bonus.</source>
        <translation>
            <numerusform>%n point to go for the bonus.</numerusform>
            <numerusform>%n points to go for the bonus.</numerusform>
        </translation>
    </message>
</context>
</TS>
