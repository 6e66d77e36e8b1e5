#pragma once

#include <QTimer>

#include "theme/audit.h"
#include "theme/scene_colors.h"
#include "window/context/pack_context.h"

namespace sw {

/// The color that the artist has in hand, and the audit of the pack's theme.
class ThemeContext : public QObject {
    Q_OBJECT

public:
    struct Choice {
        int colorIndex = 0;
        bool isHighlight = false;
        /// Comes before the other two.
        const SceneColor* inScene = nullptr;

        friend bool operator==(const Choice&, const Choice&) = default;
    };

    explicit ThemeContext(PackContext& pack);

    PackContext& pack() const { return pack_; }
    LevelContext& levelContext() const { return pack_.context(); }
    const Theme& theme() const { return levelContext().theme(); }
    const Audit& audit();
    /// The sets of colors that the pack's levels have, by name.
    std::vector<LevelColors> colorsByLevel() const;
    Meetings meetings() const { return {theme(), colorsByLevel()}; }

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
    PackContext& pack_;
    Choice choice_;
    std::optional<Audit> audit_;
    Meetings meetings_;
    QTimer levelsChanged_;
};

/// Such as "red and green".
QString namesOf(const ColorPair& pair, const Theme& theme);
QColor inkFor(Grade grade);

}  // namespace sw
