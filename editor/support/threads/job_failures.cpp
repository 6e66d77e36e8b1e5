#include "support/threads/job_failures.h"

#include <QDebug>

namespace sw {

JobFailures& JobFailures::all() {
    static JobFailures failures;
    return failures;
}

void JobFailures::report(const QString& cause) {
    const QString sentence = "Work in the background failed: " + cause + ". Your levels are unharmed.";
    qWarning().noquote() << sentence;
    emit failed(sentence);
}

}  // namespace sw
