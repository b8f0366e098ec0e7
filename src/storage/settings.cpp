#include "memorygame/storage/settings.h"

#include "memorygame/disk/files.h"
#include "memorygame/storage/ini_text.h"
#include "memorygame/storage/key_text.h"

#include <QCoreApplication>
#include <QSettings>

namespace memorygame {
namespace {

constexpr int settingsVersion = 1;
constexpr int smallestWindow = 200;
constexpr int largestWindow = 16'384;

/// In the order of their enumerations.
QStringList themeKeys() {
    return {"system", "light", "dark", "high-contrast"};
}

QStringList missRuleKeys() {
    return {"mode", "timed", "until-press"};
}

std::optional<int> number(const QSettings& file, const char* key, qint64 least, qint64 most) {
    bool ok = false;
    const int value = file.value(key).toString().toInt(&ok);
    return ok && value >= least && value <= most ? std::optional(value) : std::nullopt;
}

bool flag(const QSettings& file, const char* key) {
    return file.value(key).toString() == "true";
}

template <typename Enum>
Enum choice(const QSettings& file, const char* key, const QStringList& keys) {
    return static_cast<Enum>(std::max(qsizetype{0}, keys.indexOf(file.value(key).toString())));
}

Milliseconds duration(const QSettings& file, const char* key, Milliseconds least, Milliseconds most,
                      Milliseconds usual) {
    return Milliseconds{number(file, key, least.count(), most.count()).value_or(usual.count())};
}

Access readAccess(const QSettings& file) {
    const Access usual;
    const auto switchAt = [&](const char* key) { return Switch::fromText(file.value(key).toString()); };
    Access access{
        .briefSpeech = flag(file, "access/briefSpeech"),
        .enlargedCards = flag(file, "access/enlargedCards"),
        .largeControls = flag(file, "access/largeControls"),
        .switches = number(file, "access/switches", 0, 2).value_or(0),
        .firstSwitch = switchAt("access/firstSwitch").value_or(usual.firstSwitch),
        .secondSwitch = switchAt("access/secondSwitch").value_or(usual.secondSwitch),
        .stepTime =
            duration(file, "access/stepTime", Access::shortestWait, Access::longestStep, usual.stepTime),
        .dwell = flag(file, "access/dwell"),
        .dwellTime =
            duration(file, "access/dwellTime", Access::shortestWait, Access::longestWait, usual.dwellTime),
        .ignoreTime = duration(file, "access/ignoreTime", {}, Access::longestWait, usual.ignoreTime),
        .holdTime = duration(file, "access/holdTime", {}, Access::longestWait, usual.holdTime),
        .forgivesSlips = flag(file, "access/forgivesSlips")};
    if (access.secondSwitch == access.firstSwitch)
        access.secondSwitch =
            access.firstSwitch == usual.secondSwitch ? usual.firstSwitch : usual.secondSwitch;
    return access;
}

GameSetup readSetup(const QSettings& file) {
    GameSetup setup{.deck = file.value("deck").toString(),
                    .pairWithNames = flag(file, "pairWithNames"),
                    .players = parsePlayers(file.value("players").toStringList()).players,
                    .halves = flag(file, "halves"),
                    .openCards = flag(file, "openCards")};
    if (const Mode* mode = findMode(file.value("mode").toString().toStdString()); mode && !mode->daily)
        setup.mode = mode;
    setup.groups = number(file, "groups", BoardSpec::minGroups, BoardSpec::maxCards).value_or(0);
    const BoardSpec usual = setup.customBoard;
    const BoardSpec custom{
        number(file, "custom/groups", BoardSpec::minGroups, BoardSpec::maxCards).value_or(usual.groups),
        number(file, "custom/groupSize", BoardSpec::minGroupSize, BoardSpec::maxGroupSize)
            .value_or(usual.groupSize),
        std::chrono::seconds{number(file, "custom/preview", 0, BoardSpec::maxPreview.count()).value_or(0)}};
    if (custom.isValid())
        setup.customBoard = custom;
    return setup;
}

QVariantMap toMap(const Settings& settings) {
    const GameSetup& setup = settings.setup;
    const Access& access = settings.access;
    return {
        {"mode", keyText(setup.mode->key)},
        {"deck", setup.deck},
        {"pairWithNames", setup.pairWithNames},
        {"players", playerTexts(setup.players)},
        {"groups", setup.groups},
        {"halves", setup.halves},
        {"openCards", setup.openCards},
        {"custom/groups", setup.customBoard.groups},
        {"custom/groupSize", setup.customBoard.groupSize},
        {"custom/preview", static_cast<int>(setup.customBoard.preview.count())},
        {"language", settings.language},
        {"theme", themeKeys().at(static_cast<int>(settings.theme))},
        {"window/width", settings.windowSize.width()},
        {"window/height", settings.windowSize.height()},
        {"window/maximized", settings.maximized},
        {"window/fullScreen", settings.fullScreen},
        {"locked", settings.locked},
        {"missRule", missRuleKeys().at(static_cast<int>(settings.missRule))},
        {"missTime", static_cast<int>(settings.missTime.count())},
        {"untimedPreview", settings.untimedPreview},
        {"blankMatched", settings.blankMatched},
        {"justPlay", settings.justPlay},
        {"quickComputer", settings.quickComputer},
        {"celebration", settings.celebration},
        {"wholePictures", settings.wholePictures},
        {"pictureNames", settings.pictureNames},
        {"coordinates", settings.coordinates},
        {"sound/muted", settings.muted},
        {"sound/volume", settings.volume},
        {"sound/places", settings.soundPlaces},
        {"sound/sayCards", settings.sayCards},
        {"access/briefSpeech", access.briefSpeech},
        {"access/enlargedCards", access.enlargedCards},
        {"access/largeControls", access.largeControls},
        {"access/switches", access.switches},
        {"access/firstSwitch", access.firstSwitch.text()},
        {"access/secondSwitch", access.secondSwitch.text()},
        {"access/stepTime", static_cast<int>(access.stepTime.count())},
        {"access/dwell", access.dwell},
        {"access/dwellTime", static_cast<int>(access.dwellTime.count())},
        {"access/ignoreTime", static_cast<int>(access.ignoreTime.count())},
        {"access/holdTime", static_cast<int>(access.holdTime.count())},
        {"access/forgivesSlips", access.forgivesSlips},
        {"company", playerTexts(settings.company)},
        {"triedDaily", settings.triedDaily},
        {"giphy/key", settings.giphyKey},
        {"giphy/phrase", settings.giphyPhrase},
    };
}

} // namespace

BoardSpec GameSetup::board() const {
    BoardSpec board = mode->adjustable ? customBoard : mode->rules.board;
    if (groups > 0 && !mode->adjustable)
        board.groups = std::min(groups, BoardSpec::maxCards / board.groupSize);
    return board;
}

void GameSetup::setGroups(int count) {
    if (mode->adjustable)
        customBoard.groups = std::min(count, BoardSpec::maxCards / customBoard.groupSize);
    else
        groups = count == mode->rules.board.groups ? 0 : count;
}

void Settings::renamePlayer(const QString& from, const QString& to) {
    for (QList<Player>* players : {&setup.players, &company}) {
        QStringList texts = playerTexts(*players);
        std::ranges::replace(texts, from, to);
        texts.removeAll(QString());
        *players = parsePlayers(texts).players;
    }
}

Settings readSettings(const QString& path) {
    const QSettings file(path, QSettings::IniFormat);
    Settings settings{
        .setup = readSetup(file),
        .language = file.value("language").toString(),
        .theme = choice<ThemeChoice>(file, "theme", themeKeys()),
        .maximized = flag(file, "window/maximized"),
        .fullScreen = flag(file, "window/fullScreen"),
        .locked = flag(file, "locked"),
        .missRule = choice<MissRule>(file, "missRule", missRuleKeys()),
        .missTime =
            duration(file, "missTime", Settings::shortestMiss, Settings::longestMiss, Settings().missTime),
        .untimedPreview = flag(file, "untimedPreview"),
        .blankMatched = flag(file, "blankMatched"),
        .justPlay = flag(file, "justPlay"),
        .quickComputer = flag(file, "quickComputer"),
        .celebration = file.value("celebration").toString() != "false",
        .wholePictures = flag(file, "wholePictures"),
        .pictureNames = flag(file, "pictureNames"),
        .coordinates = flag(file, "coordinates"),
        .muted = flag(file, "sound/muted"),
        .volume =
            number(file, "sound/volume", Settings::softest, Settings::loudest).value_or(Settings().volume),
        .soundPlaces = flag(file, "sound/places"),
        .sayCards = flag(file, "sound/sayCards"),
        .access = readAccess(file),
        .company = parsePlayers(file.value("company").toStringList()).players,
        .triedDaily = file.value("triedDaily").toUInt(),
        .giphyKey = file.value("giphy/key").toString(),
        .giphyPhrase = file.value("giphy/phrase").toString()};
    QSize& size = settings.windowSize;
    size = {number(file, "window/width", smallestWindow, largestWindow).value_or(size.width()),
            number(file, "window/height", smallestWindow, largestWindow).value_or(size.height())};
    return settings;
}

QString writeSettings(const QString& path, const Settings& before, const Settings& after) {
    if (before == after)
        return {};
    const disk::Lock lock(path);
    const disk::Contents stored = disk::readIfThere(path);
    if (!stored.error.isEmpty())
        return stored.error;
    if (QSettings(path, QSettings::IniFormat).value("version").toInt() > settingsVersion)
        return QCoreApplication::translate("Settings", "their file belongs to a newer version");
    const QVariantMap old = toMap(before);
    QVariantMap changed = toMap(after);
    changed.removeIf([&](QVariantMap::iterator value) { return *value == old.value(value.key()); });
    changed.insert("version", settingsVersion);
    // It may hold an API key.
    return disk::write(path, withIniValues(stored.bytes, changed), {.forOwnerAlone = true});
}

} // namespace memorygame
