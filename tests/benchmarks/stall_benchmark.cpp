// Measures from inside how long the window stops answering. speed.py runs it.
//
//   stall-benchmark prepare FOLDER   makes 200 photos and a full profile there
//   stall-benchmark import FOLDER    imports the photos
//   stall-benchmark history FOLDER   finishes a game and opens the scores on the full profile

#include "memorygame/decks/import/deck_source.h"
#include "memorygame/play/dealer.h"
#include "memorygame/play/host.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/scores/scores_dialog.h"
#include "memorygame/ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QPainter>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <ctime>
#include <iostream>

using namespace memorygame;

namespace {

/// Gradients with grain, which compress about as a camera's photos do.
void writePhotos(const QString& folder) {
    QDir().mkpath(folder);
    QImage photo(4000, 3000, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 0; x < photo.width(); ++x) {
            const int grain = random.bounded(20);
            photo.setPixel(x, y, qRgb(x / 20 + grain, y / 15 + grain, (x ^ y) / 20 + grain));
        }
    }
    for (int number = 0; number < 200; ++number) {
        QPainter(&photo).fillRect(1000, 1000, 900, 900, QColor::fromHsv(number * 37 % 360, 200, 220));
        photo.save(QString("%1/photo %2.jpg").arg(folder).arg(number), nullptr, 90);
    }
}

void writeDecks(const QString& photos, const Locations& locations) {
    const DeckLibrary library(locations.decksFolder());
    for (int deck = 0; deck < 20; ++deck) {
        DeckSource source;
        for (int number = 0; number < (deck == 0 ? 50 : 8); ++number)
            source.paths.append(QString("%1/photo %2.jpg").arg(photos).arg(deck * 8 + number));
        const auto staging = library.makeStagingFolder();
        const Reading reading = source.read(staging->path(), [](int, int) { return true; }).reading;
        (void)library.save({.title = "Photos", .entries = reading.entries});
    }
}

void writeHistory(const Locations& locations) {
    const HistoryFile history(locations.historyFile());
    const Deck deck = DeckLibrary(locations.decksFolder()).load("mixed").value();
    for (int number = 1; number <= 10'000; ++number) {
        GameRecord record = blankRecord({.mode = findMode("arcade-medium")}, number);
        QStringList notes;
        (void)dealInto(record, deck, notes);
        Game game = record.game().value();
        ComputerPlayer player(*findComputerLevel("medium"), record.rules(), number);
        for (; !game.isDecided(); game.settle()) {
            const Position position = player.choose();
            record.elapsed += Milliseconds{600};
            (void)game.flip(position, record.elapsed);
            player.see(position, record.layout[position]);
        }
        record.flips = game.flips();
        record.chosenDeal = false;
        record.date = QDateTime::currentDateTimeUtc().addSecs(qint64{number - 10'000} * 3600);
        (void)history.append(record);
    }
}

/// Runs `action` and then the event loop until a little after `done`, and prints the longest gap in a
/// heartbeat.
void measure(const char* what, const std::function<void()>& action, const std::function<bool()>& done) {
    constexpr qint64 aftermathMs = 200;
    QElapsedTimer clock;
    clock.start();
    const std::clock_t cpuBefore = std::clock();
    qint64 lastBeat = 0;
    qint64 longest = 0;
    qint64 taken = 0;
    QEventLoop loop;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] {
        longest = std::max(longest, clock.elapsed() - std::exchange(lastBeat, clock.elapsed()));
        if (!done())
            taken = lastBeat;
        else if (lastBeat > taken + aftermathMs)
            loop.quit();
    });
    heartbeat.start(2);
    action();
    loop.exec();
    std::cout << what << ": longest stall " << longest << " ms, done in " << taken << " ms, "
              << (std::clock() - cpuBefore) * 1000 / CLOCKS_PER_SEC << " ms of processor time\n";
}

void showAndWait(MainWindow& window) {
    window.show();
    QEventLoop loop;
    QTimer::singleShot(500, &loop, &QEventLoop::quit);
    loop.exec();
}

void measureImport(const QString& photos) {
    const QTemporaryDir profile;
    Session session({profile.filePath("settings.ini"), profile.path()}, {.paths = {photos}});
    MainWindow window(session);
    window.show();
    QCoreApplication::processEvents();
    measure(
        "Importing 200 photos", [] {}, [&] { return DeckLibrary::isOwn(session.controller().dealt().deck); });
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly))
        std::cout << "Peak memory: "
                  << QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1024
                  << " MiB\n";
}

void measureHistory(const Locations& locations) {
    Session session(locations, {.mode = findMode("arcade-medium")});
    MainWindow window(session);
    showAndWait(window);
    GameController& controller = session.controller();
    controller.startPreview();
    controller.endPreview();
    const auto flipNext = [&] {
        const std::vector<Symbol>& layout = controller.dealt().layout;
        for (Position position = 0; position < std::ssize(layout); ++position) {
            if (layout[position] == controller.game().board().matchedGroups() &&
                controller.game().phase() == Phase::Playing)
                controller.press(position);
        }
        return controller.game().phase() == Phase::Finished && session.rank();
    };
    measure(
        "Playing and finishing a game", [] {}, flipNext);
    bool read = false;
    QObject::connect(&session.store(), &GameStore::scoresRead, &window, [&] { read = true; });
    measure(
        "Opening the scores", [&] { (new ScoresDialog(session, &window))->open(); }, [&] { return read; });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    installTranslations();
    prepareApplication();
    const QString task = QApplication::arguments().value(1);
    const QString folder = QApplication::arguments().value(2);
    if (folder.isEmpty())
        return 2;
    const Locations locations{folder + "/settings.ini", folder + "/full/memory-game"};
    if (task == "prepare") {
        writePhotos(folder + "/photos");
        writeDecks(folder + "/photos", locations);
        writeHistory(locations);
    } else if (task == "import") {
        measureImport(folder + "/photos");
    } else {
        measureHistory(locations);
    }
}
