import QtQuick
import QtQuick3D
import Stackwright.Preview

// One instanced draw. The studio fills its mesh and its table.
Model {
    id: layer

    required property Texture palette
    required property Texture matcap
    required property Texture sprites
    property vector3d spritePlace: Qt.vector3d(0, 0, 1)
    property url shader: "qrc:/shaders/piece.frag"
    property real lighting: 1
    property bool blends: false
    property bool showsInside: false

    visible: table.count > 0
    geometry: ShapeGeometry {}
    instancing: InstanceTable { id: table }
    materials: CustomMaterial {
        property TextureInput palette: TextureInput { texture: layer.palette }
        property TextureInput matcap: TextureInput { texture: layer.matcap }
        property TextureInput sprites: TextureInput { texture: layer.sprites }
        property vector3d spritePlace: layer.spritePlace
        property real lighting: layer.lighting

        shadingMode: CustomMaterial.Unshaded
        cullMode: layer.showsInside ? Material.NoCulling : Material.BackFaceCulling
        vertexShader: "qrc:/shaders/piece.vert"
        fragmentShader: layer.shader
        sourceBlend: layer.blends ? CustomMaterial.One : CustomMaterial.NoBlend
        destinationBlend: layer.blends ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
    }
}
