#include "memorygame/ui/chooser/chooser_page.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/platform/background.h"
#include "memorygame/session/personal_decks.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/glyphs.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/mirrored.h"
#include "memorygame/ui/common/scroller.h"
#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/common/sizes.h"
#include "memorygame/ui/common/tile_row.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>

namespace memorygame {

ChooserPage::ChooserPage(GameChoice choice, People people, QWidget* parent)
    : QWidget(parent), m_choice(std::move(choice)), m_people(std::move(people)),
      m_scroller(new Scroller(this)), m_sheet(new QWidget(m_scroller)),
      m_back(new KeyButton(tr("&Back"), this)), m_summary(new FittedLabel(1, QFont::Normal, this)),
      m_lock(new KeyButton(tr("&Lock"), this)), m_play(new KeyButton(tr("&Play"), this)) {
    setAccessibleName(tr("Choose a game"));
    silently([this] {
        setAccessibleDescription(tr("Arrow keys move, Space picks, End goes to Play, and Escape goes back."));
    });
    m_scroller->setWidget(m_sheet);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    constexpr qreal usual = 5.9;
    addRow(tr("Who"), usual, &ChoiceTiles::people);
    addRow(tr("Cards"), usual, &ChoiceTiles::decks);
    addRow(tr("Parts"), usual, &ChoiceTiles::parts);
    addRow(tr("Size"), 4.9, &ChoiceTiles::sizes);
    addRow(tr("With"), usual, &ChoiceTiles::companies);
    addRow(tr("Players"), usual, &ChoiceTiles::opponents);
    addRow(tr("Game"), usual, &ChoiceTiles::kinds);
    addRow(tr("Extras"), usual, &ChoiceTiles::extras);
    addRow(tr("Language"), usual, &ChoiceTiles::wordLanguages);

    auto* rule = new QFrame(this);
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(rule);
    layout->addLayout(makeButtons());
    reloadDecks();
}

void ChooserPage::addRow(const QString& heading, qreal tileWidth, Tiles tiles) {
    m_rows.append({new TileRow(heading, tileWidth, m_sheet), tiles});
}

QLayout* ChooserPage::makeButtons() {
    m_back->setIcon(glyphIcon(Glyph::Back));
    m_lock->setIcon(glyphIcon(Glyph::Lock));
    m_lock->setCheckable(true);
    m_lock->setProperty(needsHands, true);
    m_lock->setAccessibleDescription(tr("Full screen, with nothing but the board, until Escape is held."));
    m_lock->setToolTip(m_lock->accessibleDescription());
    m_play->setIcon(glyphIcon(Glyph::Play));
    m_play->setDefault(true);
    connect(m_back, &KeyButton::clicked, this, &ChooserPage::left);
    connect(m_lock, &KeyButton::toggled, this,
            [this] { change([](GameChoice& choice) { choice.toggle(&Settings::locked); }); });
    connect(m_play, &KeyButton::clicked, this, &ChooserPage::play);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(m_back);
    row->addSpacing(6);
    row->addWidget(m_summary, 1);
    row->addSpacing(6);
    row->addWidget(m_lock);
    row->addWidget(m_play);
    return row;
}

void ChooserPage::change(const std::function<void(GameChoice&)>& change) {
    const bool wasSilent = !m_choice.settings().sayCards;
    const QString remark = m_choice.remark();
    const TileRow* last = m_rows.last().first;
    const bool wasHidden = last->isHidden();
    change(m_choice);
    refresh();
    if (wasHidden && !last->isHidden()) // a row has appeared at the end of the page
        m_scroller->ensureVisible(0, m_sheet->height());
    if (m_choice.remark() != remark)
        emit said(m_choice.remark());
    if (!wasSilent || !m_choice.settings().sayCards)
        return;
    emit pointedAt(tr("I will say the cards.")); // which also starts the voice, or finds that there is none
    if (m_choice.settings().muted)
        showNote(tr("Nothing is said while the sound is off. Settings, Sound turns it on."));
}

void ChooserPage::readProgress(const std::shared_ptr<Profile>& profile) {
    delete m_progressReader;
    m_progressReader = new QObject(this);
    if (!std::exchange(m_progress, {}).isEmpty())
        refresh();
    for (const GameKind& kind : allKinds()) {
        if (!kind.progress)
            continue;
        whenDone(kind.progress(profile->games()), m_progressReader,
                 [this, &kind, stillNeeded = profile](const QString& words) {
                     if (!words.isEmpty()) {
                         m_progress.insert(kind.key, words);
                         refresh();
                     }
                 });
    }
}

void ChooserPage::reloadDecks() {
    delete m_reading;
    if (const QString person = m_choice.person().id; std::exchange(m_shelfOwner, person) != person) {
        m_shelf = DeckShelf::builtIn(); // not even for a moment may the last person's decks show
        refresh();
    }
    const auto read = [library = libraryOf(m_people, m_choice.person()),
                       chosen = DeckId(m_choice.settings().setup.deck),
                       person = m_people.locationsOf(m_choice.person())](const Progress&) {
        return DeckShelf::read(library, chosen, person);
    };
    m_reading = whenDone(inBackground(read), this, [this](const DeckShelf& shelf) {
        const QString note = m_summary->text() == summary() ? QString() : m_summary->text();
        m_shelf = shelf;
        if (const DeckId chosen(m_choice.setup().deck);
            chosen.isOwn() && std::ranges::count(shelf.decks, chosen, &DeckSummary::id) == 0)
            m_choice.setDeck({}); // it has been deleted
        refresh();
        if (!note.isEmpty())
            m_summary->setText(note);
    });
}

void ChooserPage::showNote(const QString& note) {
    showNotice(note);
    emit said(note);
}

void ChooserPage::showNotice(const QString& notice) {
    m_summary->setText(notice.isEmpty() ? summary() : notice);
}

void ChooserPage::focusFirstChoice() {
    const auto first = std::ranges::find_if(m_rows, [](const auto& row) { return !row.first->isHidden(); });
    first->first->chosenTile()->setFocus();
}

void ChooserPage::play() {
    if (const QString problem = m_choice.problem(); problem.isEmpty())
        emit played();
    else
        showNote(problem);
}

void ChooserPage::refresh() {
    const GameSetup setup = m_choice.setup();
    const auto onShelf = std::ranges::find(m_shelf.decks, DeckId(setup.deck), &DeckSummary::id);
    DeckSummary deck = onShelf != m_shelf.decks.end()
                           ? *onShelf
                           : DeckSummary::of(builtInDeck(deckOf(setup)).value_or(Deck()));
    deck.id = DeckId(setup.deck);
    m_choice.describeDeck(deck);

    const ChoiceTiles tiles{m_choice, m_shelf, m_progress,
                            [this](const Person& person) { emit personChosen(person); },
                            [this](ChooserRequest request) { emit requested(request); }};
    for (const auto& [row, specsOf] : std::as_const(m_rows)) {
        QList<TileSpec> specs = (tiles.*specsOf)();
        for (TileSpec& spec : specs)
            spec.run = [this, run = spec.run] { change([&](GameChoice&) { run(); }); };
        row->present(specs);
    }
    const QList<QWidget*> order = buttons();
    for (qsizetype index = 1; index < order.size(); ++index)
        setTabOrder(order[index - 1], order[index]);
    for (QWidget* button : order)
        button->installEventFilter(this);
    showChecked(*m_lock, m_choice.settings().locked);
    m_summary->setText(summary());
    m_play->setAccessibleDescription(summary());
    arrange();
}

void ChooserPage::arrange() {
    // In a wide window a little less size lets more of the rows show.
    const int size = textSizeFor(width() > height() ? QSize(width(), height() * 8 / 9) : this->size());
    setFont(pixelFont(size));
    for (KeyButton* button : {m_back, m_lock})
        setButtonSize(*button, size);
    setButtonSize(*m_play, size * 1.4, QFont::Bold);

    const int room = width() - m_scroller->verticalScrollBar()->sizeHint().width();
    const int rowWidth = std::min(room - size, size * 80);
    int top = size / 2;
    m_sheet->resize(room, m_sheet->height());
    for (const auto& [row, tiles] : std::as_const(m_rows)) {
        const int height = row->isHidden() ? 0 : row->arrange(rowWidth) + size / 3;
        place(row, QRect((room - rowWidth) / 2 + size / 4, top, rowWidth, height));
        top += height;
    }
    m_sheet->resize(room, top);
}

QString ChooserPage::summary() const {
    if (const QString remark = m_choice.remark(); !remark.isEmpty())
        return remark;
    const GameSetup setup = m_choice.setup();
    const BoardSpec board = m_choice.board();
    QStringList parts{setup.deck.isEmpty() ? QString() : m_choice.deck().title, partTitles(m_choice.parts()),
                      kindOf(setup).choices == Choices::Deck ? QString()
                                                             : Wording::groups(board.groups, board.groupSize),
                      kindOf(setup).title()};
    parts << Wording::playerNames(setup.players) << (m_choice.settings().locked ? tr("locked") : QString());
    if (m_choice.resumes())
        parts = QStringList{tr("Go on with the unfinished game"), parts.last()};
    parts.removeAll(QString());
    return Wording::listed(parts);
}

QList<QWidget*> ChooserPage::buttons() const {
    QList<QWidget*> all;
    for (const auto& [row, tiles] : m_rows)
        std::ranges::copy(row->tiles(), std::back_inserter(all));
    return all << m_back << m_lock << m_play;
}

/// Focus from a click is not spoken, because the button was named when the pointer entered it.
bool ChooserPage::eventFilter(QObject* button, QEvent* event) {
    const bool isFocus = event->type() == QEvent::FocusIn && !static_cast<QWidget*>(button)->underMouse();
    if (isFocus || event->type() == QEvent::Enter)
        pointAt(button);
    return false;
}

void ChooserPage::pointAt(QObject* button) {
    if (button && m_choice.settings().sayCards)
        emit pointedAt(QAccessible::queryAccessibleInterface(button)->text(QAccessible::Name));
}

void ChooserPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ChooserPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit left();
    else if (!moveAmong(buttons(), *event, std::bind_front(&ChooserPage::said, this)))
        event->ignore();
}

} // namespace memorygame
