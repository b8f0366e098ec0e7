#include "memorygame/ui/decks/part_boxes.h"

#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/scroller.h"

#include <QCheckBox>
#include <QGridLayout>

namespace memorygame {

PartBoxes::PartBoxes(QWidget* parent)
    : QWidget(parent), m_scroller(new Scroller(this)), m_grid(new QGridLayout(new QWidget(m_scroller))) {
    m_grid->setContentsMargins(4, 4, 4, 4); // room for the focus ring
    m_scroller->setWidget(m_grid->parentWidget());
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(new HintLabel(
        tr("Tick the parts to play, share or print. With none ticked, it is the whole deck."), this));
    layout->addWidget(m_scroller);
    hide();
}

void PartBoxes::present(const QList<DeckPart>& parts, const QStringList& ticked, QWidget* before) {
    constexpr int mostRows = 4;
    constexpr qsizetype shortTitle = 14;
    qDeleteAll(std::exchange(m_boxes, {}));
    m_parts = parts;
    setHidden(parts.isEmpty());
    const int columns =
        std::ranges::all_of(parts, [](const DeckPart& part) { return part.title().size() <= shortTitle; })
            ? 4
            : 2;
    for (int index = 0; index < parts.size(); ++index) {
        auto* box = m_boxes.emplace_back(
            new QCheckBox(parts[index].title().replace('&', "&&"), m_grid->parentWidget()));
        box->setChecked(ticked.contains(parts[index].name));
        box->setAccessibleDescription(tr("A part of the deck."));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_grid->addWidget(box, index / columns, index % columns);
        box->show();
        setTabOrder(std::exchange(before, box), box);
    }
    const int rows = std::min(mostRows, (static_cast<int>(parts.size()) + columns - 1) / columns);
    if (rows > 0)
        m_scroller->setFixedHeight(rows * (m_boxes.first()->sizeHint().height() + m_grid->verticalSpacing()) +
                                   8);
}

void PartBoxes::focusFirst() {
    m_boxes.first()->setFocus();
}

QStringList PartBoxes::ticked() const {
    QStringList names;
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        if (m_boxes[index]->isChecked())
            names.append(m_parts[index].name);
    }
    return names;
}

} // namespace memorygame
