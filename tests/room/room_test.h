#pragma once

#include "memorygame/room/room.h"
#include "memorygame/ui/common/announcer.h"
#include "memorygame/ui/room/room_host.h"
#include "room/device.h"
#include "support/files.h"
#include "support/window_test.h"

#include <QDialog>

#include <list>

namespace memorygame {

/// The real window with a room on loopback.
class RoomTest : public WindowTest {
protected:
    void openRoom(const QStringList& options = {}) {
        start(QStringList{"--room", "127.0.0.1:0", "--mute"} + options);
        showRoom();
        address = window->room().invitation();
    }

    void showRoom() {
        key(Qt::Key_J, Qt::ControlModifier);
        finishWork();
        listenToTheDialog();
    }

    void listenToTheDialog() {
        QObject::connect(window->findChildren<Announcer*>().constLast(), &Announcer::announced,
                         [this](const QString& text) { saidInRoom += text; });
    }

    [[nodiscard]] bool hears(const QString& text) const {
        return soon([&] { return saidInRoom.contains(text); });
    }

    Device& join(const QString& name) {
        Device& device = devices.emplace_back(address);
        EXPECT_EQ(device.join(name)["stage"], "inside") << device.refusal().toStdString();
        return device;
    }

    /// At the short address.
    Device& visit(const QString& from = {}) {
        return devices.emplace_back(address.resolved(QUrl("/")), from);
    }

    [[nodiscard]] QString code() const { return labels().filter("Code: ").value(0).mid(6); }

    void startGame() {
        std::map<Device*, int> boards;
        for (Device& device : devices) {
            if (device.stage() == "inside" && !device.isClosed())
                boards[&device] = device.game()["board"].toInt();
        }
        press("Start");
        for (const auto& entry : boards)
            ASSERT_TRUE(soon([&] { return entry.first->game()["board"].toInt() > entry.second; }));
    }

    void closeDuringAGame() const {
        press("Close the room");
        EXPECT_THAT(labels(), Mentions("ends the game for everyone"));
        press("Close the room");
    }

    /// Tab must come round, and stop only at what can be seen.
    static void expectTabToComeRound() {
        const QWidget* first = dialog()->focusWidget();
        QSet<const QWidget*> stops;
        while (!stops.contains(dialog()->focusWidget())) {
            stops << dialog()->focusWidget();
            EXPECT_TRUE(dialog()->focusWidget()->isVisible());
            QTest::keyClick(dialog()->focusWidget(), Qt::Key_Tab);
        }
        EXPECT_EQ(dialog()->focusWidget(), first);
        EXPECT_GT(stops.size(), 2);
    }

    /// Until every device has been told all that has happened.
    void catchUp() {
        settleEvents();
        for (Device& device : devices) {
            if (device.stage() == "inside" && !device.isClosed())
                device.catchUp();
        }
    }

    /// "word aa." goes with "Wort aa.", and so on.
    Deck storeWords(int count) const { // NOLINT(modernize-use-nodiscard)
        QString list = "English,German\n";
        for (int number = 1; number <= count; ++number)
            list += QString("word %1%1.,Wort %1%1.\n").arg(QChar('a' + number - 1));
        return storeDeck(writeFile(folder.filePath("Words.csv"), list.toUtf8()));
    }

    QUrl address;
    QString saidInRoom;
    std::list<Device> devices;
};

} // namespace memorygame
