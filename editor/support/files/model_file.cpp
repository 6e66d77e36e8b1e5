#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <cmath>

#include <QJsonArray>
#include <QTransform>

#include "support/files/gltf_file.h"
#include "support/files/text_file.h"
#include "support/files/theme_file.h"

namespace sw {
namespace {

/// Each is drawn once for every piece, and a corner's index has 16 bits.
constexpr unsigned kMostTriangles = 20'000;
constexpr int kLargestTexture = 1024;
constexpr std::size_t kMostMaterials = 64;

/// How a material's texture lies on a mesh.
struct TextureMapping {
    unsigned set = 0;
    QTransform transform;
    std::array<bool, 2> isClamped{};

    std::array<float, 2> uvOf(const aiMesh& mesh, unsigned corner) const {
        if (!mesh.HasTextureCoords(set)) return {};
        // Assimp counts from the bottom.
        const aiVector3D stored = mesh.mTextureCoords[set][corner];
        const QPointF point = transform.map(QPointF(stored.x, 1 - stored.y));
        const auto within = [](double share, bool clamps) {
            return static_cast<float>(clamps ? std::clamp(share, 0.0001, 0.9999) : share);
        };
        return {within(point.x(), isClamped[0]), within(point.y(), isClamped[1])};
    }
};

class ModelReader {
public:
    ModelReader(const QString& path, GltfFile& file) : path_(path), file_(file) {}

    Model read(const aiScene& scene) {
        for (const QJsonValue used : file_.root()["extensionsUsed"].toArray()) {
            static const QStringList understood{"KHR_mesh_quantization", "KHR_draco_mesh_compression",
                                                "KHR_texture_transform"};
            if (!understood.contains(used.toString()))
                omit(QString("the extension %1 is not read").arg(used.toString()));
        }
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            if (mesh->mPrimitiveTypes % aiPrimitiveType_POLYGON != aiPrimitiveType_TRIANGLE ||
                !mesh->HasNormals())
                continue;
            bool isTheFiles = false;
            const int index =
                QString(scene.mMaterials[mesh->mMaterialIndex]->GetName().C_Str()).toInt(&isTheFiles);
            addMesh(*mesh, placeOfMaterial(isTheFiles ? index : -1));
        }
        if (!hasArea_) throw FileError(path_, "the model has no triangles");
        model_.companions = file_.companions();
        return std::move(model_);
    }

private:
    void omit(const QString& what) {
        model_.omissions.push_back(QString(QFileInfo(path_).fileName() + ": " + what + ".").toStdString());
    }

    int placeOfMaterial(int index) {
        if (places_.contains(index)) return places_[index];
        if (places_.size() == kMostMaterials)
            throw FileError(path_, QString("its materials are over the limit of %1").arg(kMostMaterials));
        const QJsonObject own = file_.entry("materials", index);
        const QJsonValue base = own["pbrMetallicRoughness"];
        const QString name = own["name"].toString();
        Model::Material material{
            (name.isEmpty() ? QString("material %1").arg(index + 1) : name).toStdString()};
        if (index < 0) material.name = "no material";
        for (int channel = 0; channel < 3; ++channel)
            material.color.at(channel) =
                static_cast<float>(std::clamp(base["baseColorFactor"][channel].toDouble(1), 0.0, 1.0));
        material.isOpaque = own["alphaMode"].toString("OPAQUE") == "OPAQUE";
        mappings_.push_back(base["baseColorTexture"].isObject()
                                ? readTexture(base["baseColorTexture"], material)
                                : TextureMapping());
        model_.materials.push_back(std::move(material));
        return places_[index] = static_cast<int>(model_.materials.size()) - 1;
    }

    /// The model still shows without a texture that cannot be read.
    TextureMapping readTexture(const QJsonValue& use, Model::Material& material) {
        constexpr int kClamped = 33'071;
        constexpr int kMirrored = 33'648;
        const QJsonObject texture = file_.entry("textures", use["index"]);
        const QJsonObject sampler = file_.entry("samplers", texture["sampler"]);
        const QString whose = QString("the texture of “%1”").arg(QString::fromStdString(material.name));
        try {
            QImage image = decodeImage(file_.image(texture["source"]), "its image");
            if (std::max(image.width(), image.height()) > kLargestTexture)
                image = image
                            .scaled(image.size().boundedTo({kLargestTexture, kLargestTexture}),
                                    Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                            .convertToFormat(QImage::Format_ARGB32);
            const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
            material.pixels.assign(pixels, pixels + image.width() * image.height());
            material.width = image.width();
        } catch (const FileError& error) {
            omit(whose + " is left out: " + error.what());
        }
        if (sampler["wrapS"] == kMirrored || sampler["wrapT"] == kMirrored)
            omit(whose + " repeats without being mirrored");
        const QJsonValue moved = use["extensions"]["KHR_texture_transform"];
        return {static_cast<unsigned>(moved["texCoord"].toInt(use["texCoord"].toInt())),
                QTransform()
                    .translate(moved["offset"][0].toDouble(), moved["offset"][1].toDouble())
                    .rotateRadians(-moved["rotation"].toDouble())
                    .scale(moved["scale"][0].toDouble(1), moved["scale"][1].toDouble(1)),
                {sampler["wrapS"] == kClamped, sampler["wrapT"] == kClamped}};
    }

    void addMesh(const aiMesh& mesh, int material) {
        const std::size_t first = model_.corners.size();
        if (first + mesh.mNumVertices > 0x10000) throw FileError(path_, "the model has too many corners");
        model_.corners.reserve(first + mesh.mNumVertices);
        for (unsigned index = 0; index < mesh.mNumVertices; ++index) {
            const aiVector3D place = mesh.mVertices[index];
            const aiVector3D normal = mesh.mNormals[index];
            const aiColor4D color = mesh.HasVertexColors(0) ? mesh.mColors[0][index] : aiColor4D(1, 1, 1, 1);
            if (!std::isfinite(place.SquareLength()))
                throw FileError(path_, "the model has a corner that is not a number");
            model_.corners.push_back({{place.x, place.y, place.z},
                                      {normal.x, normal.y, normal.z},
                                      mappings_[material].uvOf(mesh, index),
                                      {color.r, color.g, color.b},
                                      material});
        }
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const auto corner = [&](int index) { return mesh.mVertices[face.mIndices[index]]; };
            hasArea_ |= ((corner(1) - corner(0)) ^ (corner(2) - corner(0))).SquareLength() > 0;
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
                model_.indices.push_back(static_cast<std::uint16_t>(first + index));
        }
    }

    const QString& path_;
    GltfFile& file_;
    Model model_;
    /// In the model, by the index in the file.
    std::map<int, int> places_;
    std::vector<TextureMapping> mappings_;
    bool hasArea_ = false;
};

}  // namespace

Asset loadModel(const QString& path) {
    GltfFile file(path);
    const QByteArray geometry = file.plainGeometry();
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(
        geometry.constData(), geometry.size(),
        aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType, "gltf");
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
    Asset::Contents contents{.model = ModelReader(path, file).read(*scene)};
    contents.bytes = file.whole();
    return {QFileInfo(path).absoluteFilePath().toStdString(),
            std::make_shared<const Asset::Contents>(std::move(contents))};
}

}  // namespace sw
