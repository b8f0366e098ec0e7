#include "memorygame/ui/decks/brought_sources.h"

#include "memorygame/platform/text.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace memorygame {

std::optional<DeckSource> sourceIn(const QMimeData* data) {
    if (!data)
        return std::nullopt;
    DeckSource source;
    for (const QUrl& url : data->urls()) {
        if (url.isLocalFile())
            source.paths.append(url.toLocalFile());
    }
    if (!data->hasUrls())
        source.pastedText = data->text();
    return source.paths.isEmpty() && source.pastedText.isEmpty() ? std::nullopt : std::optional(source);
}

std::optional<DeckSource> sourceOnClipboard() {
    return sourceIn(QGuiApplication::clipboard()->mimeData());
}

QString nothingToPaste() {
    return Text::tr("There is nothing to paste. Copy some rows in a spreadsheet first.");
}

std::optional<DeckSource> acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    auto source = event.dropAction() == Qt::CopyAction ? sourceIn(event.mimeData()) : std::nullopt;
    event.setAccepted(source.has_value());
    return source;
}

} // namespace memorygame
