#pragma once

#include "memorygame/decks/deck_library.h"

#include <QCache>
#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace memorygame {

class CardButton;

/// A card's two sides as they will be played, and what can be done to the one that is chosen.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<void(Side&)>;

    SidePanel(DeckLibrary library, QWidget* parent);

    /// Column 0 is the front. A blank back is shown as the front.
    void present(const Entry& entry, qsizetype number, int column);
    /// The column of the side that is shown at this point of the screen, or -1.
    [[nodiscard]] int columnAt(QPoint global) const;

signals:
    void columnChosen(int column);
    void pictureRequested();
    void lookUpRequested();
    void soundRequested();
    void recordingRequested();
    void listeningRequested(const memorygame::MediaKey& sound);
    void cropRequested();
    void partTyped(const QString& part);
    /// `field` is as for Draft::change().
    void changed(const QString& what, const memorygame::SidePanel::Change& change,
                 const void* field = nullptr);

private:
    [[nodiscard]] QPushButton* makeButton(const QString& text);
    void connectControls();
    [[nodiscard]] QImage pictureOf(const Side& side);

    DeckLibrary m_library;
    /// The most recently shown pictures, cached so that typing loads none.
    QCache<MediaKey, QImage> m_pictures{3};
    QList<CardButton*> m_previews;
    MediaKey m_shownSound;
    QLabel* m_heading;
    QPushButton* m_picture;
    QPushButton* m_lookUp;
    QPushButton* m_crop;
    QPushButton* m_noPicture;
    QPushButton* m_sound;
    QPushButton* m_record;
    QPushButton* m_listen;
    QPushButton* m_noSound;
    QCheckBox* m_showsText;
    QLineEdit* m_name;
    QLineEdit* m_part;
};

} // namespace memorygame
