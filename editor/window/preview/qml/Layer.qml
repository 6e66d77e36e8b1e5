import QtQuick
import QtQuick3D
import Stackwright.Preview

// One instanced draw. The studio makes it when it is first needed, and fills its mesh and its table.
Model {
    id: layer

    required property Texture palette
    required property Texture matcap
    required property Texture sprites
    property vector3d spritePlace
    property vector3d artStyle
    property url vertexShader: "qrc:/shaders/piece.vert"
    property url fragmentShader: "qrc:/shaders/piece.frag"
    property real lighting: 1
    property bool blends: false
    property bool writesDepth: true
    property bool showsInside: false

    visible: table.count > 0
    geometry: ShapeGeometry {}
    instancing: InstanceTable { id: table }
    materials: CustomMaterial {
        property TextureInput palette: TextureInput { texture: layer.palette }
        property TextureInput matcap: TextureInput { texture: layer.matcap }
        property TextureInput sprites: TextureInput { texture: layer.sprites }
        property TextureInput sheet: TextureInput { texture: sheetMap }
        property vector3d spritePlace: layer.spritePlace
        property vector3d artStyle: layer.artStyle
        property real lighting: layer.lighting

        shadingMode: CustomMaterial.Unshaded
        cullMode: layer.showsInside ? Material.NoCulling : Material.BackFaceCulling
        depthDrawMode: layer.blends && layer.writesDepth ? Material.AlwaysDepthDraw : Material.OpaqueOnlyDepthDraw
        vertexShader: layer.vertexShader
        fragmentShader: layer.fragmentShader
        sourceBlend: layer.blends ? CustomMaterial.One : CustomMaterial.NoBlend
        destinationBlend: layer.blends ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
    }

    Texture {
        id: sheetMap

        generateMipmaps: true
        mipFilter: Texture.Linear
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
        textureData: Pixels {}
    }
}
