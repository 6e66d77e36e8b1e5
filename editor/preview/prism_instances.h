#pragma once

#include <array>
#include <vector>

#include <QQuick3DInstancing>
#include <QtQml/qqmlregistration.h>

#include "preview/prism.h"

namespace sw {

class PrismInstances : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PrismInstances(QQuick3DObject* parent = nullptr) : QQuick3DInstancing(parent) {}

    void setPrisms(const std::vector<Prism>& prisms);

protected:
    QByteArray getInstanceBuffer(int* instanceCount) override;

private:
    /// The renderer keeps a reference to the last one, so writing to that would copy it.
    std::array<QByteArray, 2> tables_;
    int handedOut_ = 0;
    int current_ = 0;
};

}  // namespace sw
