#include "memorygame/storage/setting.h"

#include "memorygame/platform/languages.h"

#include <limits>

namespace memorygame {

namespace {

using namespace std::chrono_literals;
using Control = Setting::Control;
using Value = Setting::Value;
using ListOptions = QList<std::pair<QString, QString>>;

Value tick(bool& field) {
    return {[&field] { return field; },
            [&field](const QVariant& value) {
                field = field ? value.toString() != "false" : value.toString() == "true";
            },
            Control::Tick};
}

Value text(QString& field, const ListOptions& options = {}) {
    return {.get = [&field] { return field; },
            .set = [&field](const QVariant& value) { field = value.toString(); },
            .control = options.isEmpty() ? Control::None : Control::List,
            .options = options};
}

/// `Number` is an integer or a duration.
template <typename Number>
Value number(Number& field, std::type_identity_t<Number> least, std::type_identity_t<Number> most) {
    constexpr auto count = [](Number value) { return qint64{value / Number(1)}; };
    const auto set = [=, &field](const QVariant& value) {
        bool ok = false;
        if (const qint64 read = value.toString().toLongLong(&ok);
            ok && read >= count(least) && read <= count(most))
            field = static_cast<Number>(read);
    };
    return {[=, &field] { return count(field); }, set,
            std::is_same_v<Number, Milliseconds> ? Control::Seconds : Control::Slider, count(least),
            count(most)};
}

/// The options are in the order of the enumeration.
template <typename Enum>
Value oneOf(Enum& field, const ListOptions& options) {
    const auto set = [&field, options](const QVariant& value) {
        if (const auto found = std::ranges::find(options, value.toString(), &ListOptions::value_type::first);
            found != options.end())
            field = static_cast<Enum>(found - options.begin());
    };
    return {.get = [&field, options] { return options.at(static_cast<int>(field)).first; },
            .set = set,
            .control = Control::List,
            .options = options};
}

Value players(QList<Player>& field) {
    return {[&field] { return playerTexts(field); },
            [&field](const QVariant& value) { field = parsePlayers(value.toStringList()).players; }};
}

/// Each is followed by a line end, so that a list of one empty name is not an empty list.
Value names(QStringList& field) {
    return {[&field] { return (field + QStringList{QString()}).join('\n'); },
            [&field](const QVariant& value) {
                field = value.toString().split('\n');
                if (field.last().isEmpty())
                    field.removeLast();
            }};
}

/// The two switches are never the same, so one that is given the other's key swaps with it.
Value switchKey(SwitchKey& field, SwitchKey& other) {
    const auto set = [&field, &other](const QVariant& value) {
        if (const SwitchKey wired = SwitchKey::fromText(value.toString()).value_or(field); wired == other)
            std::swap(field, other);
        else
            field = wired;
    };
    return {[&field] { return field.text(); }, set, Control::Switch};
}

ListOptions languageOptions() {
    ListOptions options{{QString(), Setting::tr("The computer's own")}};
    for (const Language& language : languages())
        options.emplace_back(language.code, language.ownName);
    return options;
}

} // namespace

QList<Setting> Setting::allOf(Settings& settings) {
    GameSetup& setup = settings.setup;
    Access& access = settings.access;
    const auto steadies = [](const Settings& now) { return now.access.steadiesPresses(); };
    return {
        {"language", text(settings.language, languageOptions()), Page::Settings, tr("&Language:")},
        {"missRule",
         oneOf(settings.missRule, {{"mode", tr("As long as the mode says")},
                                   {"timed", tr("For a set time")},
                                   {"until-press", tr("Until the next press")}}),
         Page::Settings, tr("A &miss stays up:")},
        {"missTime", number(settings.missTime, 300ms, 10s), Page::Settings, tr("Time in &seconds:"),
         QString(), [](const Settings& now) { return now.missRule == MissRule::Timed; }},
        {"untimedPreview", tick(settings.untimedPreview), Page::Settings, tr("&Untimed preview"),
         tr("The cards show until you press Ready.")},
        {"blankMatched", tick(settings.blankMatched), Page::Settings, tr("Matched cards go &blank"),
         tr("They keep their place on the board.")},
        {"justPlay", tick(settings.justPlay), Page::Settings, tr("&Just play"),
         tr("No counters, score or verdict, in any mode.")},
        {"celebration", tick(settings.celebration), Page::Settings, tr("&Celebrate a win"),
         tr("Confetti, for two seconds.")},
        {"quickComputer", tick(settings.quickComputer), Page::Settings, tr("The computer plays &quickly"),
         tr("It does not wait for a screen reader to finish.")},
        {"pictureNames", tick(settings.pictureNames), Page::Settings, tr("Show &names"),
         tr("Each picture has its name under it.")},
        {"wholePictures", tick(settings.wholePictures), Page::Settings, tr("&Whole photos"),
         tr("No photo is cut to fill its card.")},
        {"coordinates", tick(settings.coordinates), Page::Settings, tr("&Edge labels"),
         tr("Letters and numbers along the edges of the board.")},
        {"sound/volume", number(settings.volume, 10, Settings::loudest), Page::Settings, tr("&Volume:")},
        {"sound/sayCards", tick(settings.sayCards), Page::Settings, tr("Say the car&ds"),
         tr("A voice says each card and the result. It is for players with no screen reader.")},
        {"sound/places", tick(settings.soundPlaces), Page::Settings, tr("&Hear where a card is"),
         tr("A higher note for a higher row, and left or right for the column.")},

        {"access/firstSwitch", switchKey(access.firstSwitch, access.secondSwitch), Page::WaysToPlay,
         tr("S&witch:"), QString(), [](const Settings& now) { return now.access.switches > 0; }},
        {"access/secondSwitch", switchKey(access.secondSwitch, access.firstSwitch), Page::WaysToPlay,
         tr("Switch that c&hooses:"), QString(),
         [](const Settings& now) { return now.access.switches == 2; }},
        {"access/stepTime", number(access.stepTime, Access::shortestWait, 5s), Page::WaysToPlay,
         tr("Seconds for a s&tep:"), QString(), [](const Settings& now) { return now.access.switches == 1; }},
        {"access/dwellTime", number(access.dwellTime, Access::shortestWait, 3s), Page::WaysToPlay,
         tr("Seconds of &rest that press:"), QString(), [](const Settings& now) { return now.access.dwell; }},
        {"access/ignoreTime", number(access.ignoreTime, 0s, 3s), Page::WaysToPlay,
         tr("Seconds to &ignore a second press:"), QString(), steadies},
        {"access/holdTime", number(access.holdTime, 0s, 3s), Page::WaysToPlay,
         tr("Seconds to h&old a press:"), QString(), steadies},
        {"access/forgivesSlips", tick(access.forgivesSlips), Page::WaysToPlay,
         tr("A click counts where it &began"), QString(), steadies},
        {"untimedPreview", tick(settings.untimedPreview), Page::WaysToPlay, tr("&Untimed preview"), QString(),
         [](const Settings& now) { return now.access.briefSpeech; }},
        {"access/largeControls", tick(access.largeControls), Page::WaysToPlay, tr("&Large text and buttons")},

        // The rest are changed by a preset, a menu or the page Choose a game, or by the game itself.
        {"access/briefSpeech", tick(access.briefSpeech)},
        {"access/enlargedCards", tick(access.enlargedCards)},
        {"access/switches", number(access.switches, 0, 2)},
        {"access/dwell", tick(access.dwell)},
        {"mode", text(setup.kind)},
        {"deck", text(setup.deck)},
        {"parts", names(setup.parts)},
        {"frontsHeard", tick(setup.frontsHeard)},
        {"pairWithNames", tick(setup.pairWithNames)},
        {"players", players(setup.players)},
        {"groups", number(setup.groups, BoardSpec::minGroups, BoardSpec::maxCards)},
        {"halves", tick(setup.variant.halves)},
        {"openCards", tick(setup.variant.openCards)},
        {"custom/groups", number(setup.customBoard.groups, BoardSpec::minGroups, BoardSpec::maxCards)},
        {"custom/groupSize",
         number(setup.customBoard.groupSize, BoardSpec::minGroupSize, BoardSpec::maxGroupSize)},
        {"custom/preview", number(setup.customBoard.preview, 0s, BoardSpec::maxPreview)},
        {"theme",
         oneOf(settings.theme, {{"system", {}}, {"light", {}}, {"dark", {}}, {"high-contrast", {}}})},
        {"window/width", number(settings.windowSize.rwidth(), 200, 16'384)},
        {"window/height", number(settings.windowSize.rheight(), 200, 16'384)},
        {"window/maximized", tick(settings.maximized)},
        {"window/fullScreen", tick(settings.fullScreen)},
        {"locked", tick(settings.locked)},
        {"sound/muted", tick(settings.muted)},
        {"company", players(settings.lastPlayersTogether)},
        {"triedDaily", number(settings.triedDaily, 0, std::numeric_limits<DealNumber>::max())},
        {"giphy/key", text(settings.giphyKey)},
        {"giphy/phrase", text(settings.giphyPhrase)},
    };
}

} // namespace memorygame
