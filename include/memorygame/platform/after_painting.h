#pragma once

#include <QCoreApplication>

#include <functional>

namespace memorygame {

/// Calls `work` once the window has drawn its pending changes, unless `context` is destroyed first.
/// Background work that a press starts would otherwise compete with drawing that press.
inline void afterPainting(QObject* context, std::function<void()> work) {
    struct Call : QObject {
        using QObject::QObject;
        void customEvent(QEvent* /*event*/) override {
            work();
            deleteLater();
        }
        std::function<void()> work;
    };
    auto* call = new Call(context);
    call->work = std::move(work);
    // Qt draws in answer to an event of low priority.
    QCoreApplication::postEvent(call, new QEvent(QEvent::User), Qt::LowEventPriority - 1);
}

} // namespace memorygame
