#include "memorygame/web/page_look.h"

#include "memorygame/audio/cues.h"
#include "memorygame/paint/scenery.h"
#include "memorygame/paint/theme.h"
#include "memorygame/web/page_script.h"

#include <QJsonArray>
#include <QPainterPath>

namespace memorygame {
namespace {

QString variablesOf(const Theme& theme, const Scenery& scenery) {
    const QColor back = scenery.backColour(theme);
    const QList<std::pair<QString, QColor>> colours{
        {"window", theme.window},
        {"surface", theme.surface},
        {"text", theme.text},
        {"quiet-text", theme.quietText},
        {"outline", theme.outline},
        {"accent", theme.accent},
        {"on-accent", theme.onAccent},
        {"focus", theme.focus},
        {"back", back},
        {"back-pattern", scenery.backPattern(theme)},
        {"back-edge", Scenery::edgeOf(back, theme)},
        {"other-back", theme.otherBack},
        {"shadow", theme.shadow},
        {"face", theme.face},
        {"other-face", theme.otherFace},
        {"face-edge", theme.faceEdge},
        {"ink", theme.ink},
        {"matched-face", theme.matchedFace},
        {"matched-edge", theme.matchedEdge},
        {"tint", scenery.tint(theme)},
    };
    QString variables;
    for (const auto& [name, colour] : colours)
        variables += QString("--%1:%2%3;").arg(name, colour.name()).arg(colour.alpha(), 2, 16, QChar('0'));
    return variables;
}

/// The attributes of an SVG path.
QString attributesOf(const QPainterPath& path) {
    const QStringList commands{"M", "L", "C", " "}; // in the order of QPainterPath::ElementType
    QString steps;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element step = path.elementAt(index);
        steps += QString("%1%2 %3").arg(commands[step.type]).arg(step.x, 0, 'g', 4).arg(step.y, 0, 'g', 4);
    }
    return QString("fill-rule='%1' d='%2'")
        .arg(path.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero", steps);
}

QJsonObject tuneToJson(Cue::Kind kind) {
    const Cue cue{kind};
    QJsonArray notes;
    for (const Synth::Note& note : cue.notes())
        notes.append(QJsonObject{
            {"start", note.start}, {"length", note.length}, {"pitch", note.pitch}, {"decay", note.decay}});
    return {{"level", cue.clip().peak() / 2}, {"notes", notes}};
}

} // namespace

QString pageStyle(const Scenery& scenery) {
    QString style;
    // A system that forces its own colours also asks for more contrast.
    for (const auto& [media, theme] :
         {std::pair("all", &lightTheme),
          {"(prefers-color-scheme:dark)", &darkTheme},
          {"(prefers-contrast:more)", &lightContrastTheme},
          {"(prefers-contrast:more) and (prefers-color-scheme:dark)", &highContrastTheme}})
        style += QString("@media %1{:root{%2}}\n").arg(media, variablesOf(*theme, scenery));
    return style + compacted(pageFile("page.css"));
}

QString pageScene(const Scenery& scenery) {
    constexpr QRectF viewBox(0, 0, 640, 360); // as in page.html
    QString paths;
    for (const QPainterPath& shape : scenery.scene(viewBox))
        paths += "<path " + attributesOf(shape) + "/>";
    return paths;
}

QJsonObject pageMarks(const Scenery& scenery) {
    constexpr double radius = 10;
    return {{"large", attributesOf(shapeOf(scenery.motif, {}, radius))},
            {"small", attributesOf(shapeOf(Motif::Sparkle, {}, radius))}};
}

QJsonObject pageTunes() {
    using enum Cue::Kind;
    return {{"flip", tuneToJson(Flip)},
            {"edge", tuneToJson(Edge)},
            {"match", tuneToJson(Match)},
            {"miss", tuneToJson(Miss)},
            {"win", tuneToJson(Win)}};
}

} // namespace memorygame
