#pragma once

#include <QRect>
#include <QStringList>

class QJsonArray;

namespace memorygame {

/// Names a picture or a sound: a path within the deck library, or a key of pictures held in memory.
using MediaKey = QString;

/// The file of a library key. Its name comes from its contents, so it is the same in every deck.
[[nodiscard]] inline QString fileOf(const MediaKey& key) {
    return key.section('/', -1);
}

/// What one card shows, says and plays. It has a name, and at least one of text, picture and sound.
struct Side {
    /// How the text is drawn.
    enum class Style { Plain, Letter, Emoji };

    QString text;
    /// What it is called aloud. A built-in card's is in English: see translated().
    QString name;
    MediaKey picture;
    MediaKey sound;
    Style style = Style::Plain;
    /// The part of the picture that shows, in parts of cropScale. Null for all of it.
    QRect crop;

    static constexpr int cropScale = 1000;

    [[nodiscard]] static Side ofText(const QString& text) { return {.text = text, .name = text}; }

    [[nodiscard]] bool isBlank() const { return text.isEmpty() && picture.isEmpty() && sound.isEmpty(); }

    [[nodiscard]] bool isOnlySound() const { return text.isEmpty() && picture.isEmpty() && !sound.isEmpty(); }

    /// As it must be where nothing can be heard: a side that is only a sound becomes its name.
    [[nodiscard]] Side silenced() const;

    /// The part of a picture of this size that shows.
    [[nodiscard]] QRect cropOf(QSize size) const;

    /// Whether it shows a picture or an emoji, and no words.
    [[nodiscard]] bool isPictorial() const {
        return text.isEmpty() ? !picture.isEmpty() : style == Style::Emoji;
    }

    /// All but the name in one string, as stored games keep it.
    [[nodiscard]] QString notation() const;
    /// A notation that is not understood gives the name as text.
    [[nodiscard]] static Side fromNotation(const QString& notation, const QString& name);

    bool operator==(const Side&) const = default;
};

/// All of a side in one string, which is the same whichever folders its picture and sound are in.
[[nodiscard]] QString notationOf(const Side& side);

/// "text", "letter" and "emoji", in the order of Side::Style.
[[nodiscard]] QStringList styleKeys();

/// As stored: left, top, width and height. Anything else gives no crop.
[[nodiscard]] QJsonArray cropToJson(const QRect& crop);
[[nodiscard]] QRect cropFromJson(const QJsonArray& json);

} // namespace memorygame
