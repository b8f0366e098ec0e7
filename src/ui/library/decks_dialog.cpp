#include "memorygame/ui/library/decks_dialog.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/storage/key_text.h"
#include "memorygame/ui/library/deck_editor.h"
#include "memorygame/ui/library/deck_list_model.h"
#include "memorygame/ui/library/file_choosers.h"
#include "memorygame/ui/library/import_dialog.h"
#include "memorygame/ui/session.h"
#include "memorygame/ui/widgets/labels.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDropEvent>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

namespace memorygame {

DecksDialog::DecksDialog(Session& session, QWidget* parent)
    : Dialog(tr("Decks"), parent), m_session(session), m_model(new DeckListModel(session.library(), this)),
      m_list(new QListView(this)) {
    setAcceptDrops(true);
    m_list->setAccessibleName(tr("Decks"));
    m_list->setModel(m_model);
    m_list->setIconSize(DeckListModel::previewSize);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* columns = new QHBoxLayout;
    columns->addWidget(m_list, 1);
    columns->addLayout(makeActions());
    content()->addLayout(columns, 1);
    addGiphyFields();
    m_pairWithNames = new QCheckBox(tr("Pair each picture with its &name"), this);
    m_pairWithNames->setChecked(session.setup().pairWithNames);
    content()->addWidget(m_pairWithNames);
    m_pairsOnly = addText();
    addAcceptAndCancel(tr("Play"));
    resizeWithinScreen({680, 700});

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &DecksDialog::showSelection);
    connect(m_list, &QListView::doubleClicked, this, &DecksDialog::accept);
    connect(m_pairWithNames, &QCheckBox::toggled, this, &DecksDialog::showSelection);
    reload(session.setup().deck);
    m_list->setFocus();
}

QLayout* DecksDialog::makeActions() {
    const PathsChosen importPaths = [this](const QStringList& paths) { import(DeckSource{.paths = paths}); };
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    QLabel* heading = plainLabel(tr("Make a deck from"), this);
    heading->setAccessibleName(tr("You can also make decks of your own.")); // it is read as the dialog opens
    column->addWidget(heading, 0, Qt::AlignHCenter);
    column->addSpacing(4);
    column->addWidget(
        makeButton(tr("P&ictures…"), [this, importPaths] { choosePictures(this, importPaths); }));
    column->addWidget(makeButton(tr("A &folder…"), [this, importPaths] { chooseFolder(this, importPaths); }));
    column->addWidget(
        makeButton(tr("A &word list…"), [this, importPaths] { chooseWordList(this, importPaths); }));
    column->addWidget(makeButton(tr("&Pasted rows"),
                                 [this] { import(sourceIn(QGuiApplication::clipboard()->mimeData())); }));
    for (QPushButton* button : findChildren<QPushButton*>(Qt::FindDirectChildrenOnly))
        button->setAccessibleName(tr("Make a deck from %1").arg(button->text().remove('&').toLower()));
    column->addStretch();
    m_edit = makeButton(tr("&Edit deck…"), [this] { edit(); });
    m_delete = makeButton(tr("&Delete deck…"), [this] { askToDelete(); });
    column->addWidget(m_edit);
    column->addWidget(m_delete);
    return column;
}

void DecksDialog::addGiphyFields() {
    m_giphy = new QWidget(this);
    m_phrase = new QLineEdit(m_session.settings().giphyPhrase, m_giphy);
    m_phrase->setMaxLength(GiphySearch::maxPhraseLength);
    m_key = new QLineEdit(m_session.settings().giphyKey, m_giphy);
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setAccessibleName(tr("Your API key"));
    auto* form = new QFormLayout(m_giphy);
    form->setContentsMargins(0, 4, 4, 0);
    form->addRow(tr("&Search for:"), m_phrase);
    form->addRow(tr("Your API &key:"), m_key);
    form->addRow(plainLabel(tr("Powered by GIPHY. The search and the key are sent to GIPHY."), m_giphy));
    content()->addWidget(m_giphy);
}

void DecksDialog::reload(const QString& selectedId) {
    const QStringList notes = m_model->reload(builtInDeck(keyText(m_session.setup().mode->deck)).value());
    m_list->setCurrentIndex(m_model->index(m_model->rowOf(selectedId)));
    showProblem(notes.join('\n'));
}

int DecksDialog::row() const {
    return std::max(0, m_list->currentIndex().row());
}

void DecksDialog::showSelection() {
    const Deck& deck = m_model->deck(row());
    for (QPushButton* button : {m_edit, m_delete})
        button->setEnabled(DeckLibrary::isOwn(deck.id));
    m_giphy->setVisible(m_model->isGiphy(row()));
    layout()->activate();
    m_list->scrollTo(m_list->currentIndex());
    m_pairWithNames->setEnabled(deck.canPairWithNames() || m_model->isGiphy(row()));
    const bool twoFaced = deck.isTwoFaced() || (m_pairWithNames->isEnabled() && m_pairWithNames->isChecked());
    m_pairsOnly->setText(twoFaced ? tr("A pair has two different faces, so triples and quads are off.")
                                  : tr("This deck can be played in pairs, triples and quads."));
}

void DecksDialog::accept() {
    QString id = m_model->deck(row()).id;
    if (m_model->isGiphy(row())) {
        const QString phrase = m_phrase->text().trimmed();
        const QString key = m_key->text().trimmed();
        if (phrase.isEmpty() || (key.isEmpty() && qEnvironmentVariableIsEmpty("GIPHY_API_KEY"))) {
            (phrase.isEmpty() ? m_phrase : m_key)->setFocus();
            showProblem(
                tr("GIPHY needs something to search for, and an API key from its site for developers."));
            return;
        }
        m_session.changeSettings([&](Settings& settings) {
            settings.giphyPhrase = phrase;
            settings.giphyKey = key;
        });
        id += phrase;
    }
    play(id, m_pairWithNames->isEnabled() && m_pairWithNames->isChecked());
}

void DecksDialog::play(const QString& id, bool pairWithNames) {
    Dialog::accept();
    m_session.chooseDeck(id, pairWithNames);
}

void DecksDialog::import(const std::optional<DeckSource>& source) {
    if (!source) {
        showProblem(ImportDialog::nothingToPaste());
        return;
    }
    auto* dialog = new ImportDialog(*source, m_session.library(), this);
    connect(dialog, &ImportDialog::saved, this, [this](const Deck& deck) { play(deck.id, false); });
    dialog->open();
}

void DecksDialog::edit() {
    auto* editor = new DeckEditor(m_model->deck(row()), m_session.library(), this);
    connect(editor, &DeckEditor::saved, this, [this](const Deck& deck) { reload(deck.id); });
    editor->open();
}

void DecksDialog::askToDelete() {
    const Deck deck = m_model->deck(row());
    confirm(this,
            tr("Delete the deck “%1”? The files that it was made from are not touched.").arg(deck.title),
            tr("&Delete"), [this, deck] {
                if (!m_session.library().remove(deck.id)) {
                    showProblem(tr("The deck could not be deleted. Its folder may be read-only."));
                    return;
                }
                m_session.forgetDeck(deck.id);
                m_list->setFocus();
                reload(m_session.setup().deck);
                announce(tr("Deck deleted."));
            });
}

void DecksDialog::dragEnterEvent(QDragEnterEvent* event) {
    acceptAsCopy(*event);
}

void DecksDialog::dropEvent(QDropEvent* event) {
    if (acceptAsCopy(*event))
        import(sourceIn(event->mimeData()));
}

} // namespace memorygame
