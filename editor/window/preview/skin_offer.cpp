#include <QPushButton>
#include <QTimer>

#include "play/scene.h"
#include "window/context/pack_context.h"
#include "window/preview/preview.h"

namespace sw {
namespace {

class SkinOffer : public QPushButton {
    Q_DECLARE_TR_FUNCTIONS(sw::SkinOffer)

public:
    explicit SkinOffer(PackContext& pack) : pack_(pack) {
        setObjectName("skin offer");
        setFocusPolicy(Qt::TabFocus);
        hide();
        connect(&pack.context(), &LevelContext::levelChanged, this, &SkinOffer::follow);
        connect(&pack.context(), &LevelContext::lookChanged, this, [this] {
            if (pack_.context().theme().feel.skin == suggested_) hide();
        });
        connect(this, &QPushButton::clicked, this, &SkinOffer::take);
    }

private:
    void follow() {
        LevelContext& context = pack_.context();
        const std::optional<Board>& board = context.playhead().board();
        const std::optional<Skin> before =
            std::exchange(suggested_, board ? suggestedSkin(*board) : std::nullopt);
        const bool isAnother = std::exchange(document_, context.document()) != context.document();
        if (!isAnother && before == suggested_) return;
        setVisible(!isAnother && suggested_ && suggested_ != context.theme().feel.skin);
        if (isHidden()) return;
        setText(tr("Show the pack as %1")
                    .arg(QString(kSkinTitles.at(static_cast<std::size_t>(*suggested_))).toLower()));
        if (pack_.size() == 1 && !pack_.pack().canSaveInPlace())
            QTimer::singleShot(0, this, &SkinOffer::take);
    }

    void take() {
        if (suggested_)
            pack_.context().editTheme(tr("Change the skin"),
                                      [this](Theme& theme) { theme.feel.skin = *suggested_; });
    }

    PackContext& pack_;
    const LevelDocument* document_ = nullptr;
    std::optional<Skin> suggested_;
};

}  // namespace

QWidget* newSkinOffer(PackContext& pack) {
    return new SkinOffer(pack);
}

}  // namespace sw
