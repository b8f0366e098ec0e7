#include "memorygame/ui/room/room_dialog.h"

#include "memorygame/room/room.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/mirrored.h"
#include "memorygame/ui/common/sizes.h"
#include "memorygame/ui/room/invitation_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QKeyEvent>
#include <QPushButton>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

QString spokenChoicesOf(const RowSpec& row) {
    QStringList choices{row.heading};
    for (const TileSpec& tile : row.tiles) {
        if (tile.checked && tile.kind == TileSpec::Kind::OneOfItsRow)
            choices << tile.title;
    }
    return Wording::sentences(choices);
}

} // namespace

RoomDialog::RoomDialog(Room& room, QList<Person> people, const Clock& clock, QWidget* parent)
    : Dialog(tr("Room"), parent), m_room(&room), m_tiles{room,
                                                         {},
                                                         std::move(people),
                                                         {},
                                                         [this](const QString& guest) {
                                                             m_tiles.selected = guest;
                                                             refresh();
                                                         },
                                                         [this] { emit chooserRequested(); }},
      m_rowsArea(new QWidget(this)), m_status(new HintLabel({}, m_rowsArea)), m_wait(clock),
      m_wasPlaying(room.isPlaying()) {
    // It is read from the back of a room, so it takes the screen, and its text grows with that.
    const QSize size = parent->size()
                           .expandedTo(screen()->availableSize() * 0.85)
                           .expandedTo({1000, 600})
                           .boundedTo(screen()->availableSize());
    setFont(pixelFont(textSizeFor(size)));
    m_invitation = new InvitationView(room.devices().qrCode(), room.devices().host(), this);
    for (int row = 0; row <= Guests; ++row)
        m_rows.append(new TileRow(m_rowsArea));
    m_status->setAlignment(Qt::AlignCenter);
    m_rowsArea->installEventFilter(this);

    m_help = makeButton({}, [this] { m_room->door().toggleHelp(m_tiles.selected); });
    m_help->setCheckable(true);
    m_help->setAccessibleDescription(tr("A second try in each turn, and hints, from the next game on."));
    m_help->setToolTip(m_help->accessibleDescription());
    m_remove = makeButton({}, [this] {
        announce(tr("%1 has been removed.").arg(m_tiles.selected));
        m_room->door().remove(m_tiles.selected);
    });
    m_door = makeButton({}, [this] {
        m_room->door().setOpen(!m_room->door().isOpen());
        announce(m_room->door().isOpen() ? tr("The door is open.") : tr("Nobody new can join now."));
    });
    m_copy = makeButton(tr("Copy the &link"), [this] {
        QGuiApplication::clipboard()->setText(m_room->devices().invitation());
        showProblem(tr("The link is copied. Whoever opens it in this network can join."));
    });
    m_otherNetwork = makeButton(tr("Try another &network"), [this] { emit otherNetworkRequested(); });
    // It is far from Start, so that a double click does not end what it has begun.
    m_end = makeButton({}, [this] { emit endRequested(); });

    auto* left = new QVBoxLayout;
    left->addWidget(m_invitation, 1);
    left->addWidget(m_otherNetwork);
    left->addWidget(m_copy);
    left->addWidget(m_door);
    left->setSpacing(2);
    auto* actions = new QHBoxLayout;
    actions->addWidget(m_end);
    actions->addStretch();
    actions->addWidget(m_help);
    actions->addWidget(m_remove);
    auto* right = new QVBoxLayout;
    right->addWidget(m_rowsArea, 1);
    right->addLayout(actions);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(fontInfo().pixelSize());
    columns->addLayout(left, 3);
    columns->addLayout(right, 7);
    content()->addLayout(columns, 1);

    m_start = addButton(tr("&Start"), [this] {
        showProblem({});
        m_room->start();
    });
    addButton(tr("&Close the room"), [this] {
        if (m_room->isPlaying() && !m_room->hasEveryoneFinished())
            ask(this, tr("Closing the room ends the game for everyone."),
                {{tr("&Close the room"), [this] { emit closeRequested(); }}});
        else
            emit closeRequested();
    });
    m_back = addClose();
    m_back->setText(tr("&Back"));
    m_back->setIcon({});
    m_back->setAccessibleDescription(tr("The room stays open."));

    m_refreshing.setSingleShot(true);
    connect(&m_refreshing, &QTimer::timeout, this, &RoomDialog::refresh);
    connect(&room, &Room::changed, this, &RoomDialog::refresh);
    connect(&room, &Room::progressed, this, [this] {
        if (!m_refreshing.isActive())
            m_refreshing.start(250ms);
    });
    m_wait.start(patience, [this] { adviseIfEmpty(); });
    resizeToFitScreen(*this, size);
    refresh();
    if (m_rows[Knockers]->isHidden())
        mainButton()->setFocus();
    else
        m_rows[Knockers]->chosenTile()->setFocus();
}

void RoomDialog::setCards(const QString& title) {
    m_tiles.cards = title;
    refresh();
}

/// The room may be gone before the dialog is deleted.
void RoomDialog::done(int result) {
    disconnect(m_room, nullptr, this, nullptr);
    m_refreshing.stop();
    m_wait.stop();
    Dialog::done(result);
}

void RoomDialog::refresh() {
    if (!m_room)
        return;
    const Door& door = m_room->door();
    if (!door.guests().isEmpty() && std::exchange(m_isAdvising, false))
        showProblem({});
    m_invitation->present(door.code(), door.isOpen());
    if (m_copy->accessibleDescription() != m_invitation->spoken())
        m_copy->setAccessibleDescription(m_invitation->spoken());
    if (!std::exchange(m_wasPlaying, m_room->isPlaying()) && m_wasPlaying && !m_room->isAtOneBoard())
        announce(tr("The game has begun."));
    const bool hasFinished = m_room->isPlaying() && m_room->hasEveryoneFinished();
    if (std::exchange(m_hadFinished, hasFinished) != hasFinished && hasFinished)
        announce(tr("Everyone has finished."));
    showText(m_status, hasFinished ? tr("Everyone has finished.")
                       : door.guests().isEmpty()
                           ? tr("Nobody has joined yet. Phones and tablets must be on the "
                                "same network as this computer.")
                           : QString());
    refreshButtons();
    refreshRows();
}

/// The focus is moved before anything is hidden, or Qt would move it on to another button.
void RoomDialog::refreshRows() {
    const QList<RowSpec> specs{m_tiles.game(), m_tiles.atHome(), m_tiles.knockers(), m_tiles.guests()};
    const QList<QWidget*> before = tiles();
    for (qsizetype index = 0; index < specs.size(); ++index) {
        TileRow* row = m_rows[index];
        const QList<TileSpec>& staying = specs[index].tiles;
        const auto stays = [&](const Tile* tile) {
            return std::ranges::count(staying, tile->key(), &TileSpec::key) > 0;
        };
        if (auto* focused = qobject_cast<Tile*>(focusWidget());
            row->tiles().contains(focused) && !stays(focused)) {
            const auto next = std::ranges::find_if(row->tiles(), stays);
            QPushButton* otherwise = index == Guests && mainButton() == focused ? m_end : mainButton();
            (next == row->tiles().end() ? otherwise : *next)->setFocus();
        }
        row->present(specs[index]);
        row->setVisible(!specs[index].tiles.isEmpty());
    }
    if (const QString game = spokenChoicesOf(specs.first()); m_start->accessibleDescription() != game)
        m_start->setAccessibleDescription(game);
    if (tiles() != before) {
        const QList<QWidget*> order = tiles() << m_end << m_help << m_remove << m_otherNetwork << m_copy
                                              << m_door << m_start;
        for (qsizetype index = 1; index < order.size(); ++index)
            setTabOrder(order[index - 1], order[index]);
    }
    arrangeRows();
}

void RoomDialog::refreshButtons() {
    const Door& door = m_room->door();
    const auto guest = std::ranges::find(door.guests(), m_tiles.selected, &Guest::name);
    const bool isSelected = guest != door.guests().end();
    const bool mayAdvise = m_isAdvising && m_room->devices().otherPlace();
    const bool isPlaying = m_room->isPlaying();
    const bool isLesson = m_room->way() == Way::LessonEach;
    m_end->setText(isLesson ? tr("&End, and see the words") : tr("&End the game"));
    mainButton()->show();
    for (QPushButton* button : {m_start, m_end, m_back})
        button->setDefault(button == mainButton());
    for (const auto& [button, isWanted] : {std::pair(m_start, !isPlaying),
                                           {m_end, isPlaying},
                                           {m_help, isSelected && m_room->way() == Way::OneBoard},
                                           {m_remove, isSelected},
                                           {m_otherNetwork, mayAdvise}}) {
        if (!isWanted && button == focusWidget())
            mainButton()->setFocus();
        setButtonVisible(button, isWanted);
    }
    m_help->setChecked(isSelected && guest->hasHelp);
    const QString name = QString(m_tiles.selected).replace('&', "&&");
    m_help->setText(tr("&Help for %1").arg(name));
    m_remove->setText(tr("&Remove %1").arg(name));
    m_door->setText(door.isOpen() ? tr("Close the &door") : tr("Open the &door"));
}

/// Enter must never end a game that someone is still playing, or take its progress off the screen.
QPushButton* RoomDialog::mainButton() const {
    if (!m_room->isPlaying())
        return m_start;
    if (m_room->isAtOneBoard())
        return m_back;
    if (m_room->hasEveryoneFinished() || m_rows[Guests]->tiles().isEmpty())
        return m_end;
    return m_rows[Guests]->chosenTile();
}

/// The guests take the room that is left, and are as large as they can be in it.
void RoomDialog::arrangeRows() {
    const int size = fontInfo().pixelSize();
    const int width = m_rowsArea->width();
    const int lowest = std::max(size * 7 / 2, smallestControl());
    int top = 0;
    const auto put = [&](QWidget* part, int height) {
        place(part, QRect(0, top, width, height));
        top += height;
    };
    for (TileRow* row : m_rows.first(Guests)) {
        if (!row->isHidden())
            put(row, row->arrange(width, std::max(lowest, size * 5), false));
    }
    if (!m_status->isHidden())
        put(m_status, m_status->heightForWidth(width) + size * 2);
    int needed = top;
    if (TileRow* guests = m_rows[Guests]; !guests->isHidden()) {
        const int count = static_cast<int>(guests->tiles().size());
        const auto linesFor = [count](int columns) { return (count + columns - 1) / columns; };
        const int most = std::max(1, width / (size * 9 / 2));
        const int room = m_rowsArea->height() - top - size * 3 / 2;
        int columns = std::min(most, 4);
        while (columns < most && linesFor(columns) * width / columns * 5 / 6 > room)
            ++columns;
        guests->setColumns(columns);
        needed += size * 3 / 2 + linesFor(most) * lowest;
        put(guests, guests->arrange(
                        width, std::max(lowest, std::min(room / linesFor(columns), width / columns)), false));
    }
    m_rowsArea->setMinimumSize(size * 15, needed);
}

void RoomDialog::adviseIfEmpty() {
    m_isAdvising = m_room->door().guests().isEmpty() && m_room->door().knockers().isEmpty();
    if (m_isAdvising)
        showProblem(
            tr("If nobody gets in, a firewall on this computer may be blocking Memory Game, or the Wi-Fi "
               "may be a guest network that keeps devices apart. A phone's hotspot often works."));
    refresh();
}

QList<QWidget*> RoomDialog::tiles() const {
    QList<QWidget*> all;
    for (const TileRow* row : m_rows)
        std::ranges::copy(row->tiles(), std::back_inserter(all));
    return all;
}

bool RoomDialog::eventFilter(QObject* target, QEvent* event) {
    if (target == m_rowsArea && event->type() == QEvent::Resize)
        arrangeRows();
    return Dialog::eventFilter(target, event);
}

void RoomDialog::keyPressEvent(QKeyEvent* event) {
    if (tiles().isEmpty() || !moveAmong(tiles(), *event, std::bind_front(&Dialog::announce, this)))
        Dialog::keyPressEvent(event);
}

} // namespace memorygame
