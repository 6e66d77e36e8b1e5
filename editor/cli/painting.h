#pragma once

#include <QGuiApplication>

#include "support/paint/typeface.h"
#include "support/threads/parallel.h"

namespace sw::cli {

/// While it lives, text can be drawn, with or without a display.
class Painting {
public:
    Painting() : application_(count_, arguments_.data()) { useOwnTypeface(); }
    /// A thread that has drawn text holds fonts, which must go before the application does.
    ~Painting() { endThreads(); }

private:
    std::array<std::string, 3> words_{"stackwright-cli", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int count_ = 3;
    QGuiApplication application_;
};

}  // namespace sw::cli
