#pragma once

#include "memorygame/storage/people.h"
#include "memorygame/ui/dialogs/dialog.h"

class QLineEdit;

namespace memorygame {

class Tile;

/// Adds, renames or removes a person.
class PersonDialog : public Dialog {
    Q_OBJECT

public:
    /// `person` may be one of `people`, or a newcomer.
    PersonDialog(Person person, People people, QWidget* parent);

    void accept() override;

signals:
    /// These come after it has closed.
    void saved(const memorygame::Person& person);
    void removed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showEmoji();
    void remove();

    Person m_person;
    People m_people;
    QLineEdit* m_name;
    QList<QWidget*> m_tiles;
};

} // namespace memorygame
