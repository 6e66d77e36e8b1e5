#pragma once

#include <string>
#include <vector>

#include <QByteArray>
#include <QJsonObject>

namespace sw {

/// A glTF or GLB file's JSON, and the bytes that it points at. All throw FileError.
class GltfFile {
public:
    explicit GltfFile(QString path);

    /// By its place in one of the file's lists; empty if there is none.
    QJsonObject entry(const char* list, const QJsonValue& index) const;
    const QJsonObject& root() const { return root_; }
    /// Its file's bytes. From then on, `whole` has an image that lay beside the model.
    QByteArray image(const QJsonValue& index);

    /// The file with what it has read from beside it taken in, so that it can be copied alone.
    std::string whole() const;
    const std::vector<std::string>& companions() const { return companions_; }

    /// As glTF text that Assimp reads rightly: every attribute is of floats, and a material is only its
    /// index.
    QByteArray plainGeometry() const;

private:
    /// Reads a buffer or an image from its address.
    QByteArray takeIn(const char* list, int index);
    QByteArray view(const QJsonValue& index) const;
    QByteArray floatsOf(int accessor) const;

    QString path_;
    QByteArray bytes_;
    /// A GLB file's chunks after its JSON.
    QByteArray tail_;
    QJsonObject root_;
    QList<QByteArray> buffers_;
    std::vector<std::string> companions_;
    qsizetype takenIn_ = 0;
};

}  // namespace sw
