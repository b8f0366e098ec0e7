#include "memorygame/ui/decks/share_dialog.h"

#include "memorygame/decks/validate.h"
#include "memorygame/import/own_list.h"
#include "memorygame/platform/background.h"
#include "memorygame/session/game_kind.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/file_choosers.h"
#include "memorygame/ui/common/tile.h"
#include "memorygame/ui/decks/part_boxes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QUrl>

namespace memorygame {

ShareDialog::ShareDialog(Deck deck, const QStringList& parts, DeckLibrary library, QWidget* parent)
    : Dialog(tr("Share “%1”").arg(deck.title), parent), m_deck(std::move(deck)),
      m_library(std::move(library)) {
    auto* kinds = new QHBoxLayout;
    kinds->setSpacing(0);
    for (Tile* kind : {makeTile(), makeTile()}) {
        kind->setFixedHeight(fontMetrics().height() * 6);
        kinds->addWidget(kind);
    }
    content()->addLayout(kinds);
    m_advice = addHint({});
    addOpenings();
    m_parts = new PartBoxes(this);
    content()->addWidget(m_parts);
    m_smallPictures = new QCheckBox(tr("S&maller pictures, for a smaller file"), this);
    content()->addWidget(m_smallPictures);
    m_parts->present(m_deck.parts(), parts, m_opening);
    m_progress = new QProgressBar(this);
    m_progress->setAccessibleName(tr("Cards done"));
    m_progress->hide();
    content()->addWidget(m_progress);
    content()->addStretch();
    addButton(tr("&Save…"), [this] { accept(); })->setDefault(true);
    m_try = addButton(tr("&Try it"), [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_savedPage)); });
    addClose();
    m_try->hide(); // only now, because adding a button shows them all
    chooseKind(true);
    resizeWithinScreen({560, 0});
    tile(0)->setFocus();
}

/// Words to learn open as a lesson, and anything else as a game.
void ShareDialog::addOpenings() {
    m_opening = new QComboBox(this);
    const int most = m_deck.mostPairs();
    for (const int pairs : boardSizes(2, most)) {
        m_openings.append({classicKey, pairs});
        m_opening->addItem(Wording::listed({findKind(classicKey)->title(), Wording::groups(pairs, 2)}));
        if (pairs <= BoardSpec().groups)
            m_opening->setCurrentIndex(m_opening->count() - 1);
    }
    if (m_deck.isTwoSided() || m_deck.canPairWithNames()) {
        m_openings.append({practiceKey});
        m_opening->addItem(findKind(practiceKey)->title());
        if (m_deck.isTwoSided() && m_deck.id.isOwn())
            m_opening->setCurrentIndex(m_opening->count() - 1);
    }
    addForm()->addRow(tr("It &opens as:"), m_opening);
}

void ShareDialog::chooseKind(bool forBrowser) {
    m_forBrowser = forBrowser;
    const QString browserAdvice = attachmentAdvice();
    const QString gameAdvice = tr("Whoever has Memory Game can open it with a double click, and change it.");
    tile(0)->present({.title = tr("For any browser"),
                      .art = iconArt(Icon::Globe),
                      .run = [this] { chooseKind(true); },
                      .checked = forBrowser,
                      .description = browserAdvice});
    tile(1)->present({.title = tr("For Memory Game"),
                      .art = iconArt(Icon::Cards),
                      .run = [this] { chooseKind(false); },
                      .checked = !forBrowser,
                      .description = gameAdvice});
    m_advice->setText(forBrowser ? browserAdvice : gameAdvice);
    m_smallPictures->setVisible(forBrowser && std::ranges::any_of(m_deck.entries, &Entry::hasPicture));
}

PageOptions ShareDialog::options() const {
    return {.parts = m_parts->ticked(),
            .opening = m_openings[m_opening->currentIndex()],
            .smallPictures = m_smallPictures->isChecked()};
}

void ShareDialog::accept() {
    if (m_work)
        return;
    Deck deck = m_deck.excerpt(m_parts->ticked());
    deck.opening = options().opening;
    const std::optional<DeckProblem> invalid = validate(deck);
    showProblem(invalid ? invalid->text : QString());
    if (invalid)
        return;
    if (!m_forBrowser)
        return saveDeck(deck);
    const auto make = [deck = m_deck, library = m_library, chosen = options()](const Progress& progress) {
        return WebPage::of(deck, library, chosen, progress);
    };
    m_work = whenDone(inBackground(make), this, std::bind_front(&ShareDialog::checkSize, this));
    showProgressOf(m_work, m_progress);
}

void ShareDialog::checkSize(const WebPage& page) {
    m_work.clear();
    if (!page.error.isEmpty() && !page.isTooLarge)
        return showProblem(page.error);
    if (!page.isTooLarge && page.sizeWarning().isEmpty())
        return savePage(page);
    QList<Answer> answers;
    if (m_smallPictures->isVisible() && !m_smallPictures->isChecked()) {
        const auto shrink = [this] {
            m_smallPictures->setChecked(true);
            accept();
        };
        answers.append({tr("Smaller &pictures"), shrink, true});
    }
    if (m_parts->isVisible() && m_parts->ticked().size() != 1) {
        const auto showParts = [this] {
            m_parts->focusFirst();
            showProblem(tr("Tick fewer parts, and save again."));
        };
        answers.append({tr("&Fewer parts"), showParts});
    }
    if (!page.isTooLarge)
        answers.append({tr("&Save it anyway"), [this, page] { savePage(page); }});
    answers.isEmpty() ? showProblem(page.error) : ask(this, page.error + page.sizeWarning(), answers);
}

void ShareDialog::savePage(const WebPage& page) {
    save(tr("Web page (*.html)"), [page](const QString& path, const Progress&) {
        return SharingResult{page.write(path), page.notes};
    });
}

void ShareDialog::saveDeck(const Deck& deck) {
    save(tr("Memory Game deck (*.memorydeck)"), [deck, library = m_library](const QString& path,
                                                                            const Progress& progress) {
        const QString problem =
            deck.opening.kind == practiceKey ? openingProblem(deck, deck.opening) : QString();
        return problem.isEmpty() ? writeSharedDeck(deck, library, path, progress) : SharingResult{problem};
    });
}

void ShareDialog::save(const QString& filter,
                       const std::function<SharingResult(const QString&, const Progress&)>& write) {
    const auto chosen = [this, write](const QStringList& paths) {
        const QString& path = paths.first();
        if (const QString problem = overwritingProblem(m_deck, path); !problem.isEmpty())
            return showProblem(problem);
        m_work = whenDone(inBackground(std::bind_front(write, path)), this,
                          std::bind_front(&ShareDialog::showSaved, this, path));
        showProgressOf(m_work, m_progress);
    };
    chooseFileToSave(this, tr("Share the deck"), m_deck.excerpt(m_parts->ticked()).title, filter, chosen);
}

void ShareDialog::showSaved(const QString& path, const SharingResult& saved) {
    constexpr qsizetype mostNotes = 3;
    m_work.clear();
    if (!saved.error.isEmpty())
        return showProblem(saved.error);
    if (path.endsWith(pageSuffix, Qt::CaseInsensitive)) {
        m_savedPage = path;
        m_try->show();
    }
    QStringList lines{tr("Saved as %1.").arg(QDir::toNativeSeparators(path))};
    lines += saved.notes.mid(0, mostNotes);
    if (saved.notes.size() > mostNotes)
        lines.append(tr("%n sound(s) in all were left out.", nullptr, static_cast<int>(saved.notes.size())));
    showProblem(lines.join('\n'));
}

} // namespace memorygame
