#pragma once

#include <QCoreApplication>

#include "play/ad_gate.h"

class QWidget;

namespace sw {

/// Says that an ad would run here, and lets the designer grant or decline its reward.
class AdPlaceholder : public AdGate {
    Q_DECLARE_TR_FUNCTIONS(sw::AdPlaceholder)

public:
    explicit AdPlaceholder(QWidget& parent) : parent_(parent) {}

    bool offerRewarded(Reward reward) override;
    void showInterstitial() override;

private:
    QWidget& parent_;
};

}  // namespace sw
