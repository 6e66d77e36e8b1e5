#pragma once

#include <QObject>

namespace sw {

/// Tells the window of background jobs that end in an exception.
class JobFailures : public QObject {
    Q_OBJECT

public:
    static JobFailures& all();

    /// Also logs it.
    void report(const QString& cause);

signals:
    void failed(const QString& sentence);
};

}  // namespace sw
