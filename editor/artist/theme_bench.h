#pragma once

#include "color/audit.h"
#include "playback/pack_bench.h"

namespace sw {

/// The color that the artist has in hand, and the audit of the pack's theme.
class ThemeBench : public QObject {
    Q_OBJECT

public:
    struct Choice {
        int pigment = 0;
        bool isHighlight = false;
        /// Comes before the other two.
        const SceneColor* inScene = nullptr;

        friend bool operator==(const Choice&, const Choice&) = default;
    };

    explicit ThemeBench(PackBench& pack);

    PackBench& pack() const { return pack_; }
    Workbench& bench() const { return pack_.bench(); }
    const Theme& theme() const { return bench().theme(); }
    const Audit& audit();

    const Choice& choice() const { return choice_; }
    void choose(const Choice& choice);
    Rgb colorOf(const Choice& choice) const;
    void setColor(Rgb color, Stroke stroke) const;

    /// The indices of the levels in which the pair occurs.
    std::vector<int> levelsWith(const ColorPair& pair) const;
    /// Colors that levels use and the theme lacks.
    std::vector<std::string> lackedNames() const;

signals:
    void changed();

private:
    PackBench& pack_;
    Choice choice_;
    std::optional<Audit> audit_;
};

/// Such as "red and green".
QString namesOf(const ColorPair& pair, const Theme& theme);
QColor inkFor(Grade grade);

}  // namespace sw
