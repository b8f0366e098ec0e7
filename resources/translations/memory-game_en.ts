<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message numerus="yes">
        <source>Turn %n card(s) at a time, and find those that match.</source>
        <translation>
            <numerusform>Turn %n card at a time, and find those that match.</numerusform>
            <numerusform>Turn %n cards at a time, and find those that match.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message numerus="yes">
        <source>Found %n usable picture(s).</source>
        <translation>
            <numerusform>Found %n usable picture.</numerusform>
            <numerusform>Found %n usable pictures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n usable row(s).</source>
        <translation>
            <numerusform>Found %n usable row.</numerusform>
            <numerusform>Found %n usable rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Package</name>
    <message numerus="yes">
        <source>%n more picture(s) or sound(s) had such problems.</source>
        <translation>
            <numerusform>%n more picture or sound had such problems.</numerusform>
            <numerusform>%n more pictures or sounds had such problems.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message numerus="yes">
        <source>A lesson of %n word(s) from %1.</source>
        <translation>
            <numerusform>A lesson of %n word from %1.</numerusform>
            <numerusform>A lesson of %n words from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To work on: %1 and %n more.</source>
        <translation>
            <numerusform>To work on: %1 and %n more.</numerusform>
            <numerusform>To work on: %1 and %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) practised.</source>
        <translation>
            <numerusform>%n word practised.</numerusform>
            <numerusform>%n words practised.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowsReader</name>
    <message numerus="yes">
        <source>There is no column %1: the table has %n column(s).</source>
        <translation>
            <numerusform>There is no column %1: the table has %n column.</numerusform>
            <numerusform>There is no column %1: the table has %n columns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableDescription</name>
    <message numerus="yes">
        <source>%n card(s) left</source>
        <translation>
            <numerusform>%n card left</numerusform>
            <numerusform>%n cards left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n row(s) of %2</source>
        <translation>
            <numerusform>%1 in %n row of %2</numerusform>
            <numerusform>%1 in %n rows of %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%n added</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n added</numerusform>
            <numerusform>%n added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corrected</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n corrected</numerusform>
            <numerusform>%n corrected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swapped</source>
        <comment>cards&apos; sides</comment>
        <translation>
            <numerusform>%n swapped</numerusform>
            <numerusform>%n swapped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n removed</numerusform>
            <numerusform>%n removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept as you had it</source>
        <comment>cards</comment>
        <translation>
            <numerusform>%n kept as you had it</numerusform>
            <numerusform>%n kept as you had them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n control character(s) had to be dropped, from line %1 on.</source>
        <translation>
            <numerusform>%n control character had to be dropped, from line %1 on.</numerusform>
            <numerusform>%n control characters had to be dropped, from line %1 on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) were left out.</source>
        <translation>
            <numerusform>%n hidden row was left out.</numerusform>
            <numerusform>%n hidden rows were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n more game(s) like this to see whether you are getting better.</source>
        <translation>
            <numerusform>Finish %n more game like this to see whether you are getting better.</numerusform>
            <numerusform>Finish %n more games like this to see whether you are getting better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared, %n game(s)</source>
        <translation>
            <numerusform>Cleared, %n game</numerusform>
            <numerusform>Cleared, %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s).</source>
        <translation>
            <numerusform>Solved in %n move.</numerusform>
            <numerusform>Solved in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some cards of “%1” look or sound alike, so the board has only %n card(s).</source>
        <translation>
            <numerusform>Some cards of “%1” look or sound alike, so the board has only %n card.</numerusform>
            <numerusform>Some cards of “%1” look or sound alike, so the board has only %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too small for this game, so the board has %n card(s).</source>
        <translation>
            <numerusform>“%1” is too small for this game, so the board has %n card.</numerusform>
            <numerusform>“%1” is too small for this game, so the board has %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>%n pair</numerusform>
            <numerusform>%n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n triple(s)</source>
        <translation>
            <numerusform>%n triple</numerusform>
            <numerusform>%n triples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quad</numerusform>
            <numerusform>%n quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::CalendarDialog</name>
    <message numerus="yes">
        <source>Finished on %n day(s)</source>
        <translation>
            <numerusform>Finished on %n day</numerusform>
            <numerusform>Finished on %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::ClassDialog</name>
    <message numerus="yes">
        <source>%n lesson(s)</source>
        <translation>
            <numerusform>%n lesson</numerusform>
            <numerusform>%n lessons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) practised.</source>
        <translation>
            <numerusform>%n pupil has practised.</numerusform>
            <numerusform>%n pupils have practised.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::CustomDialog</name>
    <message numerus="yes">
        <source>%1 make %n card(s), in rows of %2.</source>
        <translation>
            <numerusform>%1 make %n card, in rows of %2.</numerusform>
            <numerusform>%1 make %n cards, in rows of %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckEditor</name>
    <message numerus="yes">
        <source>%n card(s) removed.</source>
        <translation>
            <numerusform>%n card removed.</numerusform>
            <numerusform>%n cards removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) shown.</source>
        <translation>
            <numerusform>%n card shown.</numerusform>
            <numerusform>%n cards shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sides of %n card(s) are swapped.</source>
        <translation>
            <numerusform>The sides of %n card are swapped.</numerusform>
            <numerusform>The sides of %n cards are swapped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckListModel</name>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n part</numerusform>
            <numerusform>%n parts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DeckOpener</name>
    <message numerus="yes">
        <source>%n more note(s): --check-deck lists them.</source>
        <translation>
            <numerusform>%n more note: --check-deck lists them.</numerusform>
            <numerusform>%n more notes: --check-deck lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) saved. All decks lists them.</source>
        <translation>
            <numerusform>%n deck saved. All decks lists it.</numerusform>
            <numerusform>%n decks saved. All decks lists them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DecksDialog</name>
    <message numerus="yes">
        <source>%n deck(s) found.</source>
        <translation>
            <numerusform>%n deck found.</numerusform>
            <numerusform>%n decks found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::Draft</name>
    <message numerus="yes">
        <source>removing %n card(s)</source>
        <translation>
            <numerusform>removing %n card</numerusform>
            <numerusform>removing %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::DraftImporter</name>
    <message numerus="yes">
        <source>adding %n card(s)</source>
        <translation>
            <numerusform>adding %n card</numerusform>
            <numerusform>adding %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added.</source>
        <translation>
            <numerusform>%n card added.</numerusform>
            <numerusform>%n cards added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n back(s) filled in.</source>
        <translation>
            <numerusform>%n back filled in.</numerusform>
            <numerusform>%n backs filled in.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::GameView</name>
    <message numerus="yes">
        <source>You get %n second(s) to look at them.</source>
        <translation>
            <numerusform>You get %n second to look at them.</numerusform>
            <numerusform>You get %n seconds to look at them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::ImportDialog</name>
    <message numerus="yes">
        <source>%n picture(s) of “%1” cannot be found where the deck came from. Keep them in the deck?</source>
        <translation>
            <numerusform>%n picture of “%1” cannot be found where the deck came from. Keep it in the deck?</numerusform>
            <numerusform>%n pictures of “%1” cannot be found where the deck came from. Keep them in the deck?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Keep them</source>
        <translation>
            <numerusform>&amp;Keep it</numerusform>
            <numerusform>&amp;Keep them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove them</source>
        <translation>
            <numerusform>&amp;Remove it</numerusform>
            <numerusform>&amp;Remove them</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::MovingDialog</name>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n person</numerusform>
            <numerusform>%n people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::Narrator</name>
    <message numerus="yes">
        <source>All cards are up for %n second(s).</source>
        <translation>
            <numerusform>All cards are up for %n second.</numerusform>
            <numerusform>All cards are up for %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s).</source>
        <translation>
            <numerusform>%n point.</numerusform>
            <numerusform>%n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n word(s) done.</source>
        <translation>
            <numerusform>%1 of %n word done.</numerusform>
            <numerusform>%1 of %n words done.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PathView</name>
    <message numerus="yes">
        <source>%n step(s) on your journey</source>
        <translation>
            <numerusform>%n step on your journey</numerusform>
            <numerusform>%n steps on your journey</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PictureFinder</name>
    <message numerus="yes">
        <source>%n picture(s) found.</source>
        <translation>
            <numerusform>%n picture found.</numerusform>
            <numerusform>%n pictures found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::PrintDialog</name>
    <message numerus="yes">
        <source>%1 cards on %n page(s).</source>
        <translation>
            <numerusform>%1 cards on %n page.</numerusform>
            <numerusform>%1 cards on %n pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::ReadingView</name>
    <message numerus="yes">
        <source>%n pair(s) of cards read</source>
        <translation>
            <numerusform>%n pair of cards read</numerusform>
            <numerusform>%n pairs of cards read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s)</source>
        <translation>
            <numerusform>%n part</numerusform>
            <numerusform>%n parts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) on what was skipped or guessed</source>
        <translation>
            <numerusform>%n note on what was skipped or guessed</numerusform>
            <numerusform>%n notes on what was skipped or guessed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::RestoreDialog</name>
    <message numerus="yes">
        <source>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day(s).</source>
        <translation>
            <numerusform>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n day.</numerusform>
            <numerusform>Deleted decks, decks as they were before a change, cleared scores and removed people are kept for %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::ScoresDialog</name>
    <message numerus="yes">
        <source>%n finished game(s).</source>
        <translation>
            <numerusform>%n finished game.</numerusform>
            <numerusform>%n finished games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::ShareDialog</name>
    <message numerus="yes">
        <source>%n sound(s) in all were left out.</source>
        <translation>
            <numerusform>%n sound in all was left out.</numerusform>
            <numerusform>%n sounds in all were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::TrialDialog</name>
    <message numerus="yes">
        <source>Choose Keep in the new way. Otherwise the change is undone in %n second(s).</source>
        <translation>
            <numerusform>Choose Keep in the new way. Otherwise the change is undone in %n second.</numerusform>
            <numerusform>Choose Keep in the new way. Otherwise the change is undone in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>memorygame::WordsModel</name>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n time(s))</source>
        <translation>
            <numerusform>%1 (%n time)</numerusform>
            <numerusform>%1 (%n times)</numerusform>
        </translation>
    </message>
</context>
</TS>
