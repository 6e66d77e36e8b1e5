#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <cmath>

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include "base/limits.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"

namespace sw {
namespace {

/// Each is drawn once for every piece, and a corner's index has 16 bits.
constexpr unsigned kMostTriangles = 20'000;

void takeInBuffers(const QString& path, Asset::Contents& contents) {
    QJsonParseError error;
    QJsonObject root = QJsonDocument::fromJson(QByteArray::fromStdString(contents.bytes), &error).object();
    if (root.isEmpty())
        throw FileError(
            path, QString("is not a glTF model: at byte %1, %2").arg(error.offset).arg(error.errorString()));
    QJsonArray buffers = root["buffers"].toArray();
    for (std::size_t bytes = 0; QJsonValueRef entry : buffers) {
        QJsonObject buffer = entry.toObject();
        const QString address = buffer["uri"].toString();
        if (address.isEmpty() || address.startsWith("data:")) continue;
        const QString file =
            QFileInfo(path).dir().absoluteFilePath(QUrl::fromPercentEncoding(address.toUtf8()));
        const std::string data = readTextFile(file);
        if (bytes += data.size(); bytes > kMaxFileBytes / 2)
            throw FileError(path, "its buffers are over the limit of 8 MB");
        buffer["uri"] = "data:application/octet-stream;base64," +
                        QString::fromLatin1(QByteArray::fromStdString(data).toBase64());
        entry = buffer;
        contents.model.companions.push_back(file.toStdString());
    }
    if (contents.model.companions.empty()) return;
    root["buffers"] = buffers;
    contents.bytes = QJsonDocument(root).toJson(QJsonDocument::Compact).toStdString();
}

float lightnessOf(const aiMaterial& material) {
    aiColor4D color(1, 1, 1, 1);
    aiGetMaterialColor(&material, AI_MATKEY_BASE_COLOR, &color);
    return std::sqrt(std::max({color.r, color.g, color.b, 0.0F}));
}

void addTriangles(const QString& path, const aiScene& scene, Model& model) {
    float lightest = 0;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->mPrimitiveTypes % aiPrimitiveType_POLYGON != aiPrimitiveType_TRIANGLE ||
            !mesh->HasNormals())
            continue;
        const float lightness = lightnessOf(*scene.mMaterials[mesh->mMaterialIndex]);
        lightest = std::max(lightest, lightness);
        const std::size_t first = model.corners.size();
        for (unsigned index = 0; index < mesh->mNumVertices; ++index) {
            const aiVector3D place = mesh->mVertices[index];
            const aiVector3D normal = mesh->mNormals[index];
            if (!std::isfinite(place.SquareLength()))
                throw FileError(path, "the model has a corner that is not a number");
            model.corners.push_back({{place.x, place.y, place.z}, {normal.x, normal.y, normal.z}, lightness});
        }
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
                model.indices.push_back(static_cast<std::uint16_t>(first + index));
        }
    }
    // The lightest material gets the palette's color, and darker ones stay darker.
    for (Model::Corner& corner : model.corners) corner.tint = lightest > 0 ? corner.tint / lightest - 1 : 0;
    if (std::ranges::adjacent_find(model.corners, std::not_equal_to(), &Model::Corner::position) ==
        model.corners.end())
        throw FileError(path, "the model has no triangles");
}

}  // namespace

Asset loadModel(const QString& path) {
    Asset::Contents contents{readTextFile(path)};
    const bool isBinary = contents.bytes.starts_with("glTF");
    if (!isBinary) takeInBuffers(path, contents);
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(
        contents.bytes.data(), contents.bytes.size(),
        aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType,
        isBinary ? "glb" : "gltf");
    if (!scene)
        throw FileError(path, "the model is damaged, or not glTF 2: " +
                                  QString(importer.GetErrorString()).replace("$$$___magic___$$$", "model"));
    // Counted before its nodes are merged, since one mesh may be used any number of times.
    std::uint64_t triangles = 0;
    for (std::vector<const aiNode*> open{scene->mRootNode}; !open.empty();) {
        const aiNode* node = open.back();
        open.pop_back();
        open.insert(open.end(), node->mChildren, node->mChildren + node->mNumChildren);
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
            triangles += scene->mMeshes[mesh]->mNumFaces;
    }
    if (triangles > kMostTriangles)
        throw FileError(path,
                        QString("%1 triangles are over the limit of %2").arg(triangles).arg(kMostTriangles));
    scene = importer.ApplyPostProcessing(aiProcess_PreTransformVertices | aiProcess_GenNormals |
                                         aiProcess_JoinIdenticalVertices);
    if (!scene) throw FileError(path, "the model has no triangles");
    addTriangles(path, *scene, contents.model);
    return {QFileInfo(path).absoluteFilePath().toStdString(),
            std::make_shared<const Asset::Contents>(std::move(contents))};
}

}  // namespace sw
