#include "memorygame/ui/decks/new_deck_dialog.h"

#include "memorygame/ui/common/file_choosers.h"
#include "memorygame/ui/common/tile.h"
#include "memorygame/ui/decks/brought_sources.h"

#include <QBoxLayout>

namespace memorygame {

NewDeckDialog::NewDeckDialog(QWidget* parent) : Dialog(tr("Make a deck"), parent) {
    const PathsChosen chosen = [this](const QStringList& paths) { choose({.paths = paths}); };
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const QString& title, Icon icon, const std::function<void()>& run) {
        Tile* tile = makeTile();
        tile->present({.title = title, .art = iconArt(icon), .run = run, .kind = TileSpec::Kind::Button});
        tile->setMinimumSize(QSize(5, 6) * fontMetrics().height());

        row->addWidget(tile);
    };
    add(tr("Type it"), Icon::Pencil, [this] {
        emit typingChosen();
        accept();
    });
    add(tr("Pictures"), Icon::Photo,
        [this, chosen] { chooseFiles(this, tr("Choose pictures"), true, chosen); });
    add(tr("A folder"), Icon::Folder, [this, chosen] { chooseFolder(this, chosen); });
    add(tr("A list or deck file"), Icon::Words, [this, chosen] {
        chooseFiles(this, tr("Choose a word list, a spreadsheet or a deck"), false, chosen);
    });
    add(tr("Pasted rows"), Icon::Decks, [this] { paste(); });
    content()->addLayout(row, 1);
    addText(tr("You can also drop files on the game's window."));
    addClose();
    resizeWithinScreen({620, 0});
}

void NewDeckDialog::choose(const DeckSource& source) {
    emit sourceChosen(source);
    accept();
}

void NewDeckDialog::paste() {
    if (const auto source = sourceOnClipboard())
        choose(*source);
    else
        showProblem(nothingToPaste());
}

} // namespace memorygame
