#include "memorygame/cli/command_line.h"

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/shared_deck.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/import/separated_rows.h"
#include "memorygame/import/text_decoding.h"
#include "memorygame/moving/backup.h"
#include "memorygame/platform/languages.h"
#include "memorygame/session/wording.h"
#include "memorygame/storage/key_text.h"
#include "memorygame/storage/people.h"
#include "memorygame/web/web_page.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QUrl>

#include <algorithm>

namespace memorygame {
namespace {

template <typename Row>
QString keysOf(std::span<const Row> rows) {
    QStringList keys;
    for (const Row& row : rows)
        keys.append(keyText(row.key));
    return keys.join(", ");
}

QStringList kindKeys() {
    QStringList keys;
    for (const GameKind& kind : allKinds()) {
        if (kind.sourceDescription)
            keys.append(kind.key);
    }
    return keys;
}

QString languageCodes() {
    QStringList codes;
    for (const Language& language : languages())
        codes.append(language.code);
    return codes.join(", ");
}

std::optional<qint64> wholeNumber(const QString& text, qint64 least, qint64 most) {
    bool ok = false;
    const qint64 number = text.toLongLong(&ok);
    const bool digitsOnly = std::all_of(text.begin(), text.end(), [](QChar c) { return c.isDigit(); });
    return ok && digitsOnly && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

class Parser {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    explicit Parser(const DeckLibrary& library) : m_library(library) {
        m_parser.setApplicationDescription(tr("A game of pairs for mouse, keyboard and screen reader.\n"
                                              "Options last one run and change no setting."));
        m_parser.addOptions({
            {{"h", "help"}, tr("Show this help.")},
            {{"v", "version"}, tr("Show the version.")},
            {"deal", tr("Play deal N, from 1 to 4294967295."), "N"},
            {"mode", tr("One of: %1.").arg(kindKeys().join(", ")), "KEY"},
            {"groups", tr("Custom game: N groups of cards, up to 100 cards."), "N"},
            {"group-size", tr("Custom game: 2, 3 or 4 cards in a group."), "K"},
            {"preview", tr("Custom game: show the cards first, for 0 to 60 seconds."), "SECONDS"},
            {"deck", tr("A deck by name, or giphy:PHRASE with a key in GIPHY_API_KEY."), "NAME"},
            {"part", tr("A part of the deck, such as Unit 3. Repeat it for several."), "NAME"},
            {"players",
             tr("Two to eight names with commas between them. computer:LEVEL is a computer: %1.")
                 .arg(keysOf(computerLevels())),
             "LIST"},
            {"profile", tr("Play as this person, who is added if they are new."), "NAME"},
            {"locked",
             tr("Full screen, with nothing but the board. Hold Escape for three seconds to leave.")},
            {"room",
             tr("Open a room for phones and tablets, and print its address. Port 0 takes a free one."),
             "ADDRESS:PORT"},
            {"mute", tr("Play no sound.")},
            {"access", tr("A way to play, or several with commas between them: %1.").arg(keysOf(presets())),
             "WAY"},
            {"language", tr("The language of the game: %1.").arg(languageCodes()), "CODE"},
            {"check-deck", tr("Print the cards that PATH would give, and store nothing."), "PATH"},
            {"columns", tr("A table's columns for the front and the back, from 1, such as 3,1."), "F,B"},
            {"header", tr("Whether a table's first row is a header."), "yes|no"},
            {"sheet", tr("A workbook's sheet, * for all as parts, or one of Anki's note types."), "NAME"},
            {"encoding", tr("The encoding of a list that is not Unicode, such as windows-1252 or GBK."),
             "NAME"},
            {"separator", tr("What is between a list's sides: any text, or tab, space or line."), "TEXT"},
            {"export",
             tr("Write --deck or PATH to FILE.html for any browser, FILE.memorydeck for this game, "
                "FILE.csv as text or FILE.pdf to print it, or everything to FILE.memorybackup, and store "
                "nothing else."),
             "FILE"},
            {"card-size", tr("For a PDF: small, medium or large."), "SIZE"},
            {"backs", tr("For a PDF: add the backs, for printing on both sides.")},
            {"flashcards", tr("For a PDF: print each pair on the two sides of one card.")},
        });
        m_parser.addPositionalArgument(
            "PATH", tr("Pictures, a folder, a word list, a spreadsheet or a deck file to play with."),
            "[PATH...]");
    }

    [[nodiscard]] CommandLine parse(const QStringList& arguments) {
        if (!m_parser.parse(arguments))
            return {.error = m_parser.errorText().simplified()};
        readLanguage();
        if (m_parser.isSet("help"))
            return {.options = m_result.options, .reply = m_parser.helpText()};
        if (m_parser.isSet("version"))
            return {.reply = "memory-game " + QCoreApplication::applicationVersion() + '\n'};
        if (m_parser.isSet("check-deck"))
            m_result.deckToCheck = m_parser.value("check-deck");
        if (const auto deal = number("deal", 1, std::numeric_limits<DealNumber>::max()))
            m_result.options.deal = static_cast<DealNumber>(*deal);
        if (endsIn(pageSuffix) || endsIn(sharedDeckSuffix)) {
            readOpening();
        } else {
            readMode();
            readCustomBoard();
        }
        readDeck();
        readPlayers();
        readPaths();
        readParts();
        readReadOptions();
        readExport();
        readProfile();
        readAccess();
        readRoom();
        m_result.options.locked = m_parser.isSet("locked");
        m_result.options.mute = m_parser.isSet("mute");
        checkMode();
        return m_result;
    }

private:
    void fail(const QString& message) {
        if (m_result.error.isEmpty())
            m_result.error = message.simplified();
    }

    void reject(const QString& option, const QString& reason) {
        fail(tr("Bad value '%1' for --%2. %3").arg(m_parser.value(option), option, reason));
    }

    [[nodiscard]] std::optional<qint64> number(const QString& option, qint64 least, qint64 most) {
        if (!m_parser.isSet(option))
            return std::nullopt;
        const auto value = wholeNumber(m_parser.value(option), least, most);
        if (!value)
            reject(option, tr("It must be a whole number from %1 to %2.").arg(least).arg(most));
        return value;
    }

    [[nodiscard]] bool endsIn(const QString& suffix) const {
        return m_parser.value("export").endsWith(suffix, Qt::CaseInsensitive);
    }

    void readOpening() {
        const auto groups = number("groups", BoardSpec::minGroups, BoardSpec::maxCards / 2);
        const auto kind = oneOf("mode", openingKeys());
        if (kind || groups)
            m_result.opening = {openingKeys().at(kind.value_or(0)), static_cast<int>(groups.value_or(0))};
        if (m_parser.isSet("group-size") || m_parser.isSet("preview"))
            fail(tr("--group-size and --preview are not for a deck that is shared."));
    }

    void readMode() {
        if (kindKeys().contains(m_parser.value("mode")))
            m_result.options.kind = findKind(m_parser.value("mode"));
        else if (m_parser.isSet("mode"))
            reject("mode", tr("The modes are: %1.").arg(kindKeys().join(", ")));
    }

    void readCustomBoard() {
        const auto size = number("group-size", BoardSpec::minGroupSize, BoardSpec::maxGroupSize);
        BoardSpec board = GameSetup().customBoard;
        board.groupSize = static_cast<int>(size.value_or(board.groupSize));
        const auto groups = number("groups", BoardSpec::minGroups, BoardSpec::maxCards / board.groupSize);
        board.groups = static_cast<int>(groups.value_or(board.groups));
        const auto preview = number("preview", 0, BoardSpec::maxPreview.count());
        board.preview = std::chrono::seconds{preview.value_or(0)};
        if (!size && !groups && !preview)
            return;
        Options& options = m_result.options;
        if (options.kind && options.kind->choices != Choices::CustomBoard)
            reject("mode", tr("--groups, --group-size and --preview are for a custom game."));
        options.kind = &*std::ranges::find(allKinds(), Choices::CustomBoard, &GameKind::choices);
        options.customBoard = board;
    }

    void readDeck() {
        if (!m_parser.isSet("deck"))
            return;
        const QString name = m_parser.value("deck");
        if (const DeckId id(name); id.isGiphy()) {
            if (id.phrase().isEmpty() || id.phrase().size() > DeckId::maxPhraseLength)
                reject("deck", tr("A search phrase has 1 to 50 characters."));
            m_result.options.deck = DeckId::giphy(id.phrase());
        } else if (const auto deck = m_library.findByName(name)) {
            m_result.options.deck = deck->id;
            m_deck = *deck;
        } else {
            reject("deck", tr("There is no deck of that name. The Decks dialog lists them."));
        }
    }

    void readParts() {
        Options& options = m_result.options;
        options.parts = m_parser.values("part");
        if (options.parts.isEmpty() || !options.paths.isEmpty() || m_result.deckToCheck)
            return;
        const FoundParts found = findParts(m_deck, options.parts);
        options.parts = found.names;
        if (!found.problem.isEmpty())
            reject("part", options.deck ? found.problem : tr("It needs --deck or a PATH."));
    }

    void readPlayers() {
        if (!m_parser.isSet("players"))
            return;
        const ParsedPlayers parsed = parsePlayers(m_parser.value("players").split(','));
        if (parsed.problem)
            reject("players", Wording::problem(*parsed.problem));
        m_result.options.players = parsed.players;
    }

    /// The index of the option's value among `values`.
    [[nodiscard]] std::optional<int> oneOf(const QString& option, const QStringList& values) {
        if (!m_parser.isSet(option))
            return std::nullopt;
        const auto index = static_cast<int>(values.indexOf(m_parser.value(option).toLower()));
        if (index < 0)
            reject(option, tr("It must be one of: %1.").arg(values.join(", ")));
        return std::max(0, index);
    }

    void readReadOptions() {
        ReadOptions choice{.sheet = m_parser.value("sheet"), .encoding = m_parser.value("encoding")};
        if (!choice.encoding.isEmpty() && !isKnownEncoding(choice.encoding))
            reject("encoding", tr("This computer does not know that encoding. Save the list as CSV UTF-8."));
        if (const auto header = oneOf("header", {"no", "yes"}))
            choice.header = header == 1;
        if (m_parser.isSet("separator"))
            choice.separator = separatorFromOption(m_parser.value("separator"));
        if (m_parser.isSet("columns"))
            choice.columns = columns();
        for (const char* option : {"sheet", "separator", "encoding"}) {
            if (m_parser.isSet(option) && m_parser.value(option).isEmpty())
                reject(option, tr("It cannot be empty."));
        }
        if (choice == ReadOptions())
            return;
        m_result.options.readOptions = choice;
        if (m_result.options.paths.isEmpty() && !m_result.deckToCheck)
            fail(tr(
                "--columns, --encoding, --header, --sheet and --separator are for a PATH or --check-deck."));
    }

    [[nodiscard]] Columns columns() {
        const QStringList parts = m_parser.value("columns").split(',');
        const auto front = wholeNumber(parts.first().trimmed(), 1, ReadOptions::maxColumns);
        const auto back = wholeNumber(parts.last().trimmed(), 1, ReadOptions::maxColumns);
        if (!front || !back || parts.size() != 2)
            reject("columns",
                   tr("It must be two numbers from 1 to %1, such as 3,1.").arg(ReadOptions::maxColumns));
        return {front.value_or(1) - 1, back.value_or(1) - 1};
    }

    void readExport() {
        const Options& options = m_result.options;
        const QString& file = m_result.exportTo = m_parser.value("export");
        const QStringList suffixes{pageSuffix, sharedDeckSuffix, ".csv", ".pdf", backupSuffix};
        readPrintOptions(endsIn(".pdf"));
        if (!m_parser.isSet("export"))
            return;
        const bool hasDeck = options.deck || !options.paths.isEmpty();
        if (isBackup({file})) {
            if (hasDeck || m_result.deckToCheck || !options.backup.isEmpty())
                reject("export", tr("It holds everything, so no deck can be given."));
        } else if (std::ranges::none_of(suffixes, std::bind_front(&Parser::endsIn, this))) {
            reject("export", tr("It must end in one of: %1.").arg(suffixes.join(", ")));
        } else if (m_result.deckToCheck || !hasDeck || options.deck.value_or(DeckId()).isGiphy()) {
            reject("export", tr("It needs a PATH, or --deck with a deck that is not GIPHY's."));
        } else if (DeckSource{.paths = options.paths}.identity().contains(
                       QFileInfo(file).canonicalFilePath())) {
            reject("export", tr("It is the file that is being read."));
        }
    }

    void readPrintOptions(bool isPdf) {
        PrintOptions& printing = m_result.printing;
        if (const auto size = oneOf("card-size", {"small", "medium", "large"}))
            printing.size = static_cast<PrintOptions::Size>(*size);
        if (m_parser.isSet("backs") || m_parser.isSet("flashcards"))
            printing.layout = m_parser.isSet("flashcards") ? PrintOptions::Layout::Flashcards
                                                           : PrintOptions::Layout::PairsWithBacks;
        if (!isPdf && (m_parser.isSet("card-size") || printing.layout != PrintOptions::Layout::Pairs))
            fail(tr("--card-size, --backs and --flashcards are for --export FILE.pdf."));
    }

    void readProfile() {
        m_result.options.profile = cleanName(m_parser.value("profile"));
        if (const auto problem = nameProblem(m_result.options.profile, {});
            problem && m_parser.isSet("profile"))
            reject("profile", Wording::problem(*problem));
    }

    void readLanguage() {
        if (const Language* language = findLanguage(m_parser.value("language")))
            m_result.options.language = language->code;
        else if (m_parser.isSet("language"))
            reject("language", tr("It must be one of: %1.").arg(languageCodes()));
    }

    void readAccess() {
        if (!m_parser.isSet("access"))
            return;
        for (const QString& key : m_parser.values("access").join(',').split(',')) {
            const auto preset = std::ranges::find(presets(), key.trimmed().toStdString(), &Preset::key);
            if (preset == presets().end())
                fail(tr("Bad value '%1' for --access. The ways are: %2.").arg(key, keysOf(presets())));
            else
                m_result.options.access.append(&*preset);
        }
    }

    void readRoom() {
        if (!m_parser.isSet("room"))
            return;
        const QUrl url("//" + m_parser.value("room"), QUrl::StrictMode);
        if (url.host().isEmpty() || url.port() < 0 || !url.path().isEmpty() || !url.userInfo().isEmpty())
            reject("room", tr("It must be an address of this computer and a port, such as 192.168.1.20:0."));
        else if (m_parser.isSet("locked") || m_parser.isSet("export") || m_result.deckToCheck)
            fail(tr("--room cannot be given with --locked, --export or --check-deck."));
        m_result.options.room = RoomPlace{url.host(), static_cast<quint16>(url.port(0))};
    }

    void checkMode() {
        Options others = m_result.options;
        const GameKind* kind = std::exchange(others.kind, nullptr);
        if (kind && kind->choices == Choices::Nothing && others.choosesGame())
            reject("mode", tr("It is the same for everyone, so no deal, deck or players can be given."));
        else if (kind && kind->choices == Choices::Deck && others.players)
            reject("mode", tr("It is played alone, so no players can be given. --profile says who plays."));
    }

    void readPaths() {
        m_result.options.paths = m_parser.positionalArguments();
        for (const QString& path : std::as_const(m_result.options.paths)) {
            if (m_result.deckToCheck || m_result.options.deck)
                fail(tr("The path '%1' cannot be given with --deck or --check-deck.").arg(path));
            else if (!QFileInfo::exists(path))
                fail(tr("There is no file or folder '%1'.").arg(path));
        }
        fail(DeckSource{.paths = m_result.options.paths}.specialFileProblem());
        if (isBackup(m_result.options.paths))
            m_result.options.backup = m_result.options.paths.takeFirst();
    }

    const DeckLibrary& m_library;
    QCommandLineParser m_parser;
    CommandLine m_result;
    /// The one that --deck names.
    Deck m_deck;
};

} // namespace

CommandLine parseCommandLine(const QStringList& arguments, const DeckLibrary& library) {
    return Parser(library).parse(arguments);
}

} // namespace memorygame
