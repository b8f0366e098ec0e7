// Measures from inside how long the window stops answering. speed.py runs it.
//
//   stall-benchmark prepare FOLDER   makes 200 photos and a full profile there
//   stall-benchmark import FOLDER    imports the photos
//   stall-benchmark history FOLDER   opens the scores, and wins games with a long history
//   stall-benchmark decks FOLDER     lists many decks, and looks through many folders
//   stall-benchmark anki FOLDER      imports the notes that speed.py has written there
//   stall-benchmark lesson FOLDER    starts a lesson, and opens Words
//   stall-benchmark sound FOLDER     starts the voice and the decoder

#include "memorygame/audio/speakers.h"
#include "memorygame/engine/deal.h"
#include "memorygame/import/importer.h"
#include "memorygame/platform/background.h"
#include "memorygame/platform/files.h"
#include "memorygame/session/dealer.h"
#include "memorygame/session/session.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/decks/deck_editor.h"
#include "memorygame/ui/decks/draft_model.h"
#include "memorygame/ui/decks/draft_view.h"
#include "memorygame/ui/window/chooser.h"
#include "memorygame/ui/window/dialog_opener.h"
#include "memorygame/ui/window/main_window.h"
#include "support/manual_clock.h"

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
        const auto staging = library.makeStagingFolder().folder;
        const Reading reading = readSource({source, staging->path()});
        (void)library.save({.title = "Photos", .entries = reading.entries});
    }
}

void writeHistory(const Locations& locations) {
    const HistoryFile history(locations.historyFile());
    const Deck deck = emojiDeck();
    for (int number = 1; number <= 10'000; ++number) {
        GameRecord record = dealFrom(undealtGame({.kind = "arcade-medium"}, number), deck).value().record;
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
void measure(const QString& what, const std::function<void()>& action, const std::function<bool()>& done) {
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
    std::cout << what.toStdString() << ": longest stall " << longest << " ms, done in " << taken << " ms, "
              << (std::clock() - cpuBefore) * 1000 / CLOCKS_PER_SEC << " ms of processor time\n";
}

void showAndWait(QWidget& window) {
    window.show();
    QEventLoop loop;
    QTimer::singleShot(500, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The game in its window, on a clock that skips every wait.
struct Running {
    Running(const Locations& locations, const Options& options)
        : session(locations, options, clock), window(session) {
        session.start();
    }

    /// Takes one step towards winning. True once the game is won and ranked.
    bool playOn() {
        Viewer& viewer = session.viewer();
        viewer.startPreview();
        clock.pass(viewer.waitLeft().value_or(Milliseconds{0}));
        const BoardSpec board = viewer.terms().board;
        const std::vector<Symbol> layout =
            dealSymbols(board.groups, board.groupSize, session.dealNumber().value());
        for (Position position = 0; position < std::ssize(layout); ++position) {
            if (layout[position] == viewer.view().matchedGroups && viewer.view().phase == Phase::Playing)
                viewer.press(position);
        }
        return session.state() == Session::State::Over && session.user().keeper().standing().rank;
    }

    [[nodiscard]] DialogOpener& dialogs() const { return *window.findChild<DialogOpener*>(); }
    [[nodiscard]] bool isIdle() const { return !window.findChild<QFutureWatcherBase*>(); }

    ManualClock clock;
    Session session;
    MainWindow window;
};

Locations locationsIn(const QString& folder) {
    return {folder + "/settings.ini", folder};
}

void measureImport(const QString& what, const Options& options) {
    const QTemporaryDir profile;
    Running game(locationsIn(profile.path()), options);
    game.window.show();
    QCoreApplication::processEvents();
    measure("Importing " + what, [] {}, [&] { return game.session.state() != Session::State::Dealing; });
    const QString status = disk::read("/proc/self/status").bytes;
    std::cout << "Peak memory: " << status.section("VmHWM:", 1).section("kB", 0, 0).toInt() / 1024
              << " MiB\n";
}

void measureScores(const Locations& locations) {
    Running game(locations, {.kind = findKind("arcade-medium")});
    showAndWait(game.window);
    measure(
        "Opening the scores of 10,000 games", [&] { game.dialogs().openScores(); },
        [&] { return game.isIdle(); });
}

void measureWins(const Locations& full, int games) {
    const QTemporaryDir profile;
    const Locations locations = locationsIn(profile.path());
    const QByteArrayList lines = disk::read(full.historyFile()).bytes.split('\n');
    (void)disk::write(locations.historyFile(), (lines.first(1000).join('\n') + '\n').repeated(games / 1000));
    Running game(locations, {.kind = findKind("arcade-medium")});
    showAndWait(game.window);
    for (const char* which : {"first", "second", "third"}) {
        measure(
            QString("The %1 Arcade game, with %2 stored").arg(which).arg(games),
            [&] { game.session.newGame(); }, [&] { return game.playOn(); });
    }
}

void measureListing() {
    const QTemporaryDir profile;
    const Locations locations = locationsIn(profile.path());
    for (int number = 0; number < 200; ++number) {
        Deck deck{.title = QString("Week %1").arg(number)};
        for (int row = 0; row < (number % 10 == 0 ? Deck::maxRows : 30); ++row)
            deck.entries.append(
                {Side::ofText(QString("word %1").arg(row)), Side::ofText(QString("Wort %1").arg(row))});
        assignEntryIds(deck.entries, 1);
        (void)DeckFolder(locations.decksFolder(), DeckId::makeOwn()).store(deck);
    }
    Running game(locations, {});
    showAndWait(game.window);
    measure(
        "Opening Choose a game with 200 decks", [&] { game.window.findChild<Chooser*>()->open(); },
        [&] { return game.isIdle(); });
    measure("Listing 200 decks", [&] { game.dialogs().openDecks({}); }, [&] { return game.isIdle(); });
}

void measureEditing() {
    const QTemporaryDir profile;
    Deck deck{.title = "Long"};
    for (int row = 0; row < Deck::maxRows; ++row)
        deck.entries.append(
            {Side::ofText(QString("word %1").arg(row)), Side::ofText(QString("Wort %1").arg(row))});
    assignEntryIds(deck.entries, 1);
    Running game(locationsIn(profile.path()), {});
    showAndWait(game.window);
    auto* editor = new DeckEditor(deck, game.session.user().library(), {}, "Save", &game.window);
    showAndWait(*editor);
    auto* table = editor->findChild<DraftView*>();
    const auto isIdle = [&] { return game.isIdle(); };
    QItemSelection everyTenth;
    for (int row = 0; row < Deck::maxRows; row += 10)
        everyTenth.select(table->model()->index(row, 0), table->model()->index(row, 1));
    table->selectionModel()->select(everyTenth, QItemSelectionModel::ClearAndSelect);
    measure("Removing 2,000 of 20,000 cards", [&] { emit table->removeRequested(); }, isIdle);
    measure("Undoing that", [&] { emit table->undoRequested(); }, isIdle);
    measure(
        "Typing into one of them", [&] { table->model()->setData(table->model()->index(5, 0), "new"); },
        isIdle);
    measure(
        "Searching them", [&] { qobject_cast<DraftModel*>(table->model())->setSearch("wort 19"); }, isIdle);
}

void measureSound() {
    const QTemporaryDir profile;
    const Locations locations = locationsIn(profile.path());
    const DeckLibrary library(locations.decksFolder());
    Deck copy = library.load(DeckId("sounds")).value(); // whose sounds become files
    copy.id = {};
    Running game(locations, {});
    showAndWait(game.window);
    int ended = 0;
    QObject::connect(game.window.findChild<Speakers*>(), &Speakers::ended, [&] { ++ended; });
    const auto say = [&] {
        game.session.user().profile().changeSettings([](Settings& settings) { settings.sayCards = true; });
        game.session.viewer().press(0);
    };
    measure("Starting the voice and saying a card", say, [&] { return ended == 2; });
    const DeckId deck = library.save(copy).deck.id;
    measure(
        "Starting the decoder and playing a card",
        [&] { game.session.changeSetup([&](GameSetup& setup) { setup.deck = deck.text(); }); },
        [&] {
            if (game.session.viewer().view().open.isEmpty())
                game.session.viewer().press(0);
            return ended == 3;
        });
    std::cout << game.session.notices().all().join(' ').toStdString() << '\n';
}

/// A year of three lessons a day, with one miss in five.
void measureLesson() {
    const QTemporaryDir folder;
    const Locations locations = locationsIn(folder.path());
    Deck deck{.title = "Words"};
    for (int row = 0; row < Deck::maxRows; ++row)
        deck.entries.append(
            {Side::ofText(QString("word %1").arg(row)), Side::ofText(QString("Wort %1").arg(row))});
    deck = DeckLibrary(locations.decksFolder()).save(deck).deck;
    PracticeLog log(locations);
    const auto idOf = [&](int count) { return static_cast<WordId>(deck.entries[count % 5001].id); };
    for (int count = 0; count < 365 * 60; ++count)
        log.add(deck.id.text(), {idOf(count), currentDay() - 365 + count / 60,
                                 count % 5 == 0 ? std::optional(idOf(count + 1)) : std::nullopt});
    Running game(locations, {});
    showAndWait(game.window);
    const auto hasTable = [&] { return game.session.state() != Session::State::Dealing; };
    measure(
        "Starting a lesson, with 20,000 entries and a year of records",
        [&] {
            game.session.changeSetup(
                [&](GameSetup& setup) { setup = {.kind = "practice", .deck = deck.id.text()}; });
        },
        hasTable);
    measure("Starting the next", [&] { game.session.newGame(); }, hasTable);
    measure(
        "Opening their Words", [&] { game.window.findChild<DialogOpener*>()->openWords(); },
        [&] { return !game.window.findChild<QFutureWatcherBase*>(); });
}

void measureFolders(int count) {
    const QTemporaryDir folder;
    for (int number = 0; number < count; ++number)
        QDir(folder.path()).mkdir(QString::number(number));
    QFuture<Reading> reading;
    const auto read = [&](const Progress&) { return readSource({{.paths = {folder.path()}}}); };
    measure(
        QString("Looking through %1 folders").arg(count), [&] { reading = inBackground(read); },
        [&] { return reading.isFinished(); });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    prepareApplication();
    const QString task = QApplication::arguments().value(1);
    const QString folder = QApplication::arguments().value(2);
    if (folder.isEmpty())
        return 2;
    const Locations full = locationsIn(folder + "/full/memory-game");
    if (task == "prepare") {
        writePhotos(folder + "/photos");
        writeDecks(folder + "/photos", full);
        writeHistory(full);
    } else if (task == "import") {
        measureImport("200 photos", {.paths = {folder + "/photos"}});
    } else if (task == "anki") {
        measureImport("5,000 Anki notes", {.paths = {folder + "/notes.apkg"},
                                           .readOptions = ReadOptions{.columns = Columns{1, 2}}});
    } else if (task == "lesson") {
        measureLesson();
    } else if (task == "sound") {
        measureSound();
    } else if (task == "decks") {
        measureListing();
        measureEditing();
        for (const int count : {2000, 20'000})
            measureFolders(count);
    } else {
        measureScores(full);
        for (const int games : {1000, 100'000})
            measureWins(full, games);
    }
}
