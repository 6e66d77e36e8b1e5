#pragma once

#include <vector>

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QVector2D>

#include "scratch.h"

namespace sw::test {

/// A small glTF model, with its buffer and its textures in files beside it.
class SampleModel {
public:
    /// A profile of radii and heights, turned about the y axis and moved along x. It is one material, whose
    /// texture runs along the profile.
    SampleModel& add(const std::vector<QVector2D>& profile, const QJsonObject& material = {},
                     const QImage& texture = {}, float aside = 0);
    SampleModel& addBall(const QJsonObject& material = {}, const QImage& texture = {});
    /// Returns its path. `overrides` replace keys of the file's root.
    QString write(const Scratch& scratch, const QString& name, const QJsonObject& overrides = {}) const;

private:
    int addAccessor(const std::vector<float>& values, int components);

    QByteArray buffer_;
    QJsonArray views_;
    QJsonArray accessors_;
    QJsonArray primitives_;
    QJsonArray materials_;
    QList<QImage> textures_;
};

/// Of one color, or with another in its lower half.
QImage plainImage(QRgb upper, std::optional<QRgb> lower = std::nullopt);

}  // namespace sw::test
