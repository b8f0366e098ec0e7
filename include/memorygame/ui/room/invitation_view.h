#pragma once

#include <QWidget>

class QLabel;

namespace memorygame {

/// How to join a room: its QR code, and the address and code for a device with no camera.
class InvitationView : public QWidget {
    Q_OBJECT

public:
    InvitationView(const QImage& qrCode, const QString& host, QWidget* parent);

    /// With a closed door, there is nothing to scan.
    void present(const QString& code, bool isOpen);
    /// The short address and the code.
    [[nodiscard]] QString spoken() const;

private:
    class Picture;

    Picture* m_picture;
    QLabel* m_advice;
    QLabel* m_otherwise;
    QLabel* m_host;
    QLabel* m_code;
};

} // namespace memorygame
