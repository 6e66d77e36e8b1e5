#pragma once

#include <QString>

namespace sw {

struct RecordOrder {
    QString level;
    QString video;
    /// Empty for that of the level's pack.
    QString theme;
    /// Such as "720x1280".
    QString size;
    /// A typical loss, in place of the solution.
    bool isOfALoss = false;
    bool showsHand = false;
    /// An image; empty for none.
    QString endCard;
};

/// Records a level's solution, and returns the program's exit code.
int runRecord(const RecordOrder& order);

/// Says so on the standard error, and returns the exit code.
int complain(const QString& message, int exit = 2);

}  // namespace sw
