#include "support/files/gltf_file.h"

#include <limits>
#include <set>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

#include "base/limits.h"
#include "support/files/text_file.h"

namespace sw {
namespace {

/// A GLB file starts with its magic, version and length, and a chunk with its length and type.
constexpr qsizetype kGlbHeader = 12;
constexpr qsizetype kChunkHeader = 8;

enum Component { Byte = 5120, UnsignedByte = 5121, Short = 5122, UnsignedShort = 5123, Float = 5126 };

QString dataAddressOf(const QByteArray& bytes) {
    const char* type = bytes.startsWith("\x89PNG")    ? "image/png"
                       : bytes.startsWith("\xFF\xD8") ? "image/jpeg"
                                                      : "application/octet-stream";
    return QString("data:%1;base64,").arg(type) + QString::fromLatin1(bytes.toBase64());
}

QByteArray wordOf(qsizetype number) {
    QByteArray word(4, 0);
    qToLittleEndian(static_cast<quint32>(number), word.data());
    return word;
}

template <class Integer>
float componentAt(const char* bytes, bool isNormalized) {
    const auto value = static_cast<float>(qFromLittleEndian<Integer>(bytes));
    return isNormalized ? std::max(-1.0F, value / std::numeric_limits<Integer>::max()) : value;
}

/// Without it, the shape would be read wrongly. Those of materials, textures and lights can be left out.
bool changesTheShape(const QString& extension) {
    return extension != "KHR_mesh_quantization" && extension != "KHR_draco_mesh_compression" &&
           !extension.contains("_materials_") && !extension.contains("_texture_") &&
           !extension.contains("_lights_");
}

std::set<int> attributesIn(const QJsonObject& root) {
    std::set<int> accessors;
    for (const QJsonValue mesh : root["meshes"].toArray()) {
        for (const QJsonValue primitive : mesh["primitives"].toArray()) {
            const QJsonObject attributes = primitive["attributes"].toObject();
            for (const QString& name : attributes.keys()) {
                if (!name.startsWith("JOINTS_")) accessors.insert(attributes[name].toInt(-1));
            }
        }
    }
    return accessors;
}

}  // namespace

GltfFile::GltfFile(QString path)
    : path_(std::move(path)), bytes_(QByteArray::fromStdString(readTextFile(path_))) {
    QByteArray text = bytes_;
    if (bytes_.startsWith("glTF")) {
        constexpr qsizetype kStart = kGlbHeader + kChunkHeader;
        const qsizetype size =
            bytes_.size() < kStart ? 0 : qFromLittleEndian<quint32>(bytes_.constData() + kGlbHeader);
        if (kStart + size > bytes_.size())
            throw FileError(path_, "the model ends too early; was it cut off?");
        text = bytes_.mid(kStart, size);
        while (text.endsWith('\0')) text.chop(1);
        tail_ = bytes_.mid(kStart + size);
    }
    QJsonParseError error;
    root_ = QJsonDocument::fromJson(text, &error).object();
    if (root_.isEmpty())
        throw FileError(
            path_, QString("is not a glTF model: at byte %1, %2").arg(error.offset).arg(error.errorString()));
    for (const QJsonValue extension : root_.value("extensionsRequired").toArray()) {
        if (changesTheShape(extension.toString()))
            throw FileError(path_,
                            QString("it needs the extension %1, which is not read; export it without that")
                                .arg(extension.toString()));
    }
    for (int index = 0; index < root_.value("buffers").toArray().size(); ++index) {
        const bool isInTheFile = !entry("buffers", index).contains("uri");
        buffers_ << (!isInTheFile ? takeIn("buffers", index)
                     : index == 0 ? tail_.mid(kChunkHeader)
                                  : QByteArray());
    }
}

QJsonObject GltfFile::entry(const char* list, const QJsonValue& index) const {
    return root_[QLatin1String(list)][index.toInt(-1)].toObject();
}

QByteArray GltfFile::takeIn(const char* list, int index) {
    QJsonObject own = entry(list, index);
    const QString address = own["uri"].toString();
    if (address.startsWith("data:")) return QByteArray::fromBase64(address.section(',', 1).toLatin1());
    const QString file = QFileInfo(path_).dir().absoluteFilePath(QUrl::fromPercentEncoding(address.toUtf8()));
    QByteArray data = QByteArray::fromStdString(readTextFile(file));
    if (takenIn_ + data.size() + bytes_.size() * 3 / 4 > qsizetype{kMaxFileBytes * 11 / 16})
        throw FileError(path_, "with the files beside it, it is over the limit of 11 MB");
    takenIn_ += data.size();
    companions_.push_back(file.toStdString());
    own["uri"] = dataAddressOf(data);
    QJsonArray entries = root_.value(QLatin1String(list)).toArray();
    entries[index] = own;
    root_[QLatin1String(list)] = entries;
    return data;
}

QByteArray GltfFile::view(const QJsonValue& index) const {
    const QJsonObject own = entry("bufferViews", index);
    return buffers_.value(own["buffer"].toInt(-1))
        .mid(std::max(0, own["byteOffset"].toInt()), own["byteLength"].toInt());
}

QByteArray GltfFile::image(const QJsonValue& index) {
    const QJsonObject own = entry("images", index);
    return own.contains("uri") ? takeIn("images", index.toInt()) : view(own["bufferView"]);
}

std::string GltfFile::whole() const {
    if (companions_.empty()) return bytes_.toStdString();
    QByteArray text = QJsonDocument(root_).toJson(QJsonDocument::Compact);
    if (!bytes_.startsWith("glTF")) return text.toStdString();
    text.append(-text.size() & 3, ' ');
    const QByteArray chunks = wordOf(text.size()) + "JSON" + text + tail_;
    return QByteArray(bytes_.first(8) + wordOf(kGlbHeader + chunks.size()) + chunks).toStdString();
}

QByteArray GltfFile::floatsOf(int accessor) const {
    const QJsonObject own = entry("accessors", accessor);
    const auto fail = [&](const char* cause) {
        throw FileError(path_, QString("accessor %1 %2").arg(accessor).arg(cause));
    };
    const int type = own["componentType"].toInt();
    if (type < Byte || type > UnsignedShort) fail("has a type that no attribute may have");
    if (own.contains("sparse")) fail("is both quantized and sparse, which is not read");
    const qsizetype width = type < Short ? 1 : 2;
    const qsizetype components = std::clamp(own["type"].toString().right(1).toInt(), 1, 4);
    const qsizetype stride = entry("bufferViews", own["bufferView"])
                                 .value("byteStride")
                                 .toInt(static_cast<int>(width * components));
    const qsizetype count = own["count"].toInt();
    const QByteArray data = view(own["bufferView"]).mid(std::max(0, own["byteOffset"].toInt()));
    if (count < 1 || stride < width * components || (count - 1) * stride + width * components > data.size())
        fail("reaches past the end of its buffer");
    const auto read =
        std::array{componentAt<qint8>, componentAt<quint8>, componentAt<qint16>, componentAt<quint16>}.at(
            type - Byte);
    const bool isNormalized = own["normalized"].toBool();
    QByteArray floats(4 * count * components, 0);
    for (qsizetype index = 0; index < count * components; ++index)
        qToLittleEndian(
            read(data.constData() + index / components * stride + index % components * width, isNormalized),
            floats.data() + 4 * index);
    return floats;
}

QByteArray GltfFile::plainGeometry() const {
    QJsonArray accessors = root_["accessors"].toArray();
    QJsonArray views = root_["bufferViews"].toArray();
    QList<QByteArray> data = buffers_;
    qsizetype widened = 0;
    for (const int index : attributesIn(root_)) {
        const QJsonObject own = entry("accessors", index);
        // Draco's accessors have no view, and Assimp decodes those.
        if (own["componentType"] == Float || !own.contains("bufferView")) continue;
        data << floatsOf(index);
        if (widened += data.back().size(); widened > qsizetype{4 * kMaxFileBytes})
            throw FileError(path_, "the model has too many corners");
        views << QJsonObject{{"buffer", data.size() - 1}, {"byteLength", data.back().size()}};
        accessors[index] = QJsonObject{{"bufferView", views.size() - 1},
                                       {"componentType", Float},
                                       {"count", own["count"]},
                                       {"type", own["type"]}};
    }
    QJsonArray buffers;
    for (const QByteArray& bytes : data)
        buffers << QJsonObject{
            {"byteLength", bytes.size()},
            {"uri", "data:application/octet-stream;base64," + QString::fromLatin1(bytes.toBase64())}};
    QJsonArray materials;
    while (materials.size() < root_["materials"].toArray().size())
        materials << QJsonObject{{"name", QString::number(materials.size())}};
    QJsonObject plain = root_;
    plain["accessors"] = accessors;
    plain["bufferViews"] = views;
    plain["buffers"] = buffers;
    plain["materials"] = materials;
    for (const char* unused : {"images", "textures", "animations"}) plain.remove(QLatin1String(unused));
    return QJsonDocument(plain).toJson(QJsonDocument::Compact);
}

}  // namespace sw
