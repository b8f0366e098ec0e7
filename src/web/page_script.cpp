#include "memorygame/web/page_script.h"

#include "memorygame/platform/languages.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTranslator>

namespace memorygame {

QString pageFile(const QString& name) {
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString compacted(QString code) {
    static const QRegularExpression comment(R"(/\*[\s\S]*?\*/|(?m)(^| )// .*)");
    static const QRegularExpression gap(R"( *\n\s*)");
    return code.remove(comment).replace(gap, "\n").trimmed();
}

QString pageScript(const QStringList& folders) {
    QString script = "\"use strict\";\n";
    for (const QString& folder : folders) {
        for (const QString& name : QDir(":/web/" + folder).entryList({"*.js"}, QDir::Files, QDir::Name)) {
            if (name != "main.js")
                script += pageFile(folder + '/' + name);
        }
    }
    return compacted(script + pageFile(folders.last() + "/main.js"));
}

QJsonObject pageTexts(const QString& script) {
    // Between them, these call for every plural form of every language.
    const QList<int> samples{0, 1, 2, 5, 11, 100};
    static const QRegularExpression call(R"re(qsTranslate\("([^"]+)", "([^"]+)"(, "", n)?\))re");
    QTranslator translator; // QCoreApplication would fill in the number
    (void)translator.load(gameLanguage().translation());
    QJsonObject forms;
    for (const QRegularExpressionMatch& text : call.globalMatch(script)) {
        const QString context = text.captured(1);
        const QString source = text.captured(2);
        QJsonArray own;
        for (const int count : text.captured(3).isEmpty() ? QList{-1} : samples) {
            const QString form = translator.translate(context.toUtf8(), source.toUtf8(), nullptr, count);
            own.append(form.isEmpty() ? source : form);
        }
        QJsonObject ofContext = forms[context].toObject();
        ofContext[source] = own;
        forms[context] = ofContext;
    }
    QJsonArray numbers;
    std::ranges::copy(samples, std::back_inserter(numbers));
    return {{"samples", numbers},
            {"and", gameLanguage().locale().createSeparatedList({"%1", "%2"})},
            {"forms", forms}};
}

} // namespace memorygame
