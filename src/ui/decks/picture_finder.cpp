#include "memorygame/ui/decks/picture_finder.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/paint/emoji.h"
#include "memorygame/ui/common/row_model.h"
#include "memorygame/ui/common/silently.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QIcon>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QTableView>

namespace memorygame {

class FoundPictures : public RowModel {
public:
    static constexpr int edge = 48;

    using RowModel::RowModel;

    void find(const QString& words) {
        beginResetModel();
        m_pictures = findBuiltInPictures(words);
        endReset(m_pictures.size(), {PictureFinder::tr("Pictures")});
    }

    [[nodiscard]] const QList<Side>& pictures() const { return m_pictures; }

private:
    [[nodiscard]] QVariant cell(int row, int /*column*/, int role) const override {
        if (role != Qt::DecorationRole)
            return role == Qt::DisplayRole ? m_pictures[row].name : QVariant();
        QPixmap picture(edge * 2, edge * 2); // sharp at 200%
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintEmoji(painter, QRectF(picture.rect()).center(), edge * 1.5, m_pictures[row].text);
        painter.end();
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected); // or it would be tinted
        return icon;
    }

    QList<Side> m_pictures;
};

PictureFinder::PictureFinder(const QString& words, QWidget* parent)
    : Dialog(tr("Look up a picture"), parent), m_words(new QLineEdit(this)), m_found(new FoundPictures(this)),
      m_rowView(makeRowView(m_found, tr("Pictures"), this)) {
    silently([&] { m_words->setText(words.simplified()); });
    addForm()->addRow(tr("A &word, in any language:"), m_words);
    m_rowView->horizontalHeader()->hide();
    m_rowView->setIconSize({FoundPictures::edge, FoundPictures::edge});
    m_rowView->verticalHeader()->setDefaultSectionSize(FoundPictures::edge + 6);
    content()->addWidget(m_rowView, 1);
    m_count = addHint({});
    addAcceptAndCancel(tr("Use it"));
    resizeWithinScreen({440, 480});
    connect(m_words, &QLineEdit::textChanged, this, &PictureFinder::find);
    connect(m_rowView, &QTableView::doubleClicked, this, &PictureFinder::accept);
    find();
    m_words->setFocus(Qt::TabFocusReason);
}

void PictureFinder::find() {
    silently([this] {
        m_found->find(m_words->text());
        m_rowView->setCurrentIndex(m_found->index(0, 0));
    });
    const int count = static_cast<int>(m_found->pictures().size());
    m_count->setText(count == 0 ? tr("No built-in picture has that name.")
                                : tr("%n picture(s) found.", nullptr, count));
    announce(m_count->text() + ' ' + picture().name);
}

Side PictureFinder::picture() const {
    return m_found->pictures().value(m_rowView->currentIndex().row());
}

void PictureFinder::accept() {
    picture().isBlank() ? announce(m_count->text()) : Dialog::accept();
}

void PictureFinder::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down && m_words->hasFocus())
        m_rowView->setFocus();
    else
        Dialog::keyPressEvent(event);
}

} // namespace memorygame
