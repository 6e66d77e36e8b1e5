#pragma once

#include <vector>

#include <QStringList>

namespace sw {

/// What a studio's files leave open. The window and the command line ask it alike.
struct Question {
    struct Choice {
        QString text;
        /// What gives this answer on the command line, an argument each.
        QStringList flags;
    };

    /// Names the question for programs, such as `order`.
    QString key;
    QString text;
    /// The likeliest first.
    std::vector<Choice> choices;
};

}  // namespace sw
