pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Stackwright.Preview

// The phone's screen. It holds no rules and no state: the studio sets everything.
Item {
    id: stage

    property vector3d lookAt: Qt.vector3d(0, 0, 0)
    property real yaw: 0
    property real pitch: 50
    property real distance: 30
    property real fieldOfView: 26
    /// Pixels to a dp.
    property real dp: 1
    property bool isSmooth: true
    /// In dp: what the system keeps for itself, and the hole for the camera.
    property real safeTop: 0
    property rect cutout
    property bool hasHomeBar: false
    property bool simulatesVision: false
    property matrix4x4 visionFirst
    property matrix4x4 visionSecond
    property vector4d visionSide

    Item {
        anchors.fill: parent
        layer.enabled: stage.simulatesVision
        layer.effect: ShaderEffect {
            readonly property matrix4x4 first: stage.visionFirst
            readonly property matrix4x4 second: stage.visionSecond
            readonly property vector4d side: stage.visionSide

            fragmentShader: "qrc:/shaders/vision.frag.qsb"
        }

        Overlay {
            objectName: "backdrop"
            anchors.fill: parent
        }

        View3D {
            anchors.fill: parent

            environment: SceneEnvironment {
                backgroundMode: SceneEnvironment.Transparent
                antialiasingMode: stage.isSmooth ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
                antialiasingQuality: SceneEnvironment.High
            }

            Node {
                position: stage.lookAt
                eulerRotation: Qt.vector3d(-stage.pitch, stage.yaw, 0)

                PerspectiveCamera {
                    z: stage.distance
                    fieldOfView: stage.fieldOfView
                    clipNear: stage.distance / 10
                    clipFar: stage.distance * 4
                }
            }

            Texture {
                objectName: "palette map"
                minFilter: Texture.Nearest
                magFilter: Texture.Nearest
                textureData: Pixels { objectName: "palette" }
            }

            Texture {
                objectName: "matcap map"
                minFilter: Texture.Nearest
                magFilter: Texture.Nearest
                tilingModeHorizontal: Texture.ClampToEdge
                tilingModeVertical: Texture.ClampToEdge
                textureData: Pixels { objectName: "matcap" }
            }

            Texture {
                objectName: "sprites map"
                generateMipmaps: true
                mipFilter: Texture.Linear
                textureData: Pixels { objectName: "sprites" }
            }

            Node { objectName: "layers" }
        }

        Overlay {
            objectName: "goal"
            y: (stage.safeTop + 52) * stage.dp
            width: stage.width
            height: 40 * stage.dp
            visible: false
        }

        Hud {
            objectName: "hud"
            y: stage.safeTop * stage.dp
            width: stage.width / stage.dp
            dp: stage.dp
            scale: stage.dp
            transformOrigin: Item.TopLeft
        }
    }

    Rectangle {
        x: stage.width / 2 + stage.cutout.x * stage.dp
        y: stage.cutout.y * stage.dp
        width: stage.cutout.width * stage.dp
        height: stage.cutout.height * stage.dp
        radius: height / 2
        color: "black"
    }

    Rectangle {
        x: (stage.width - width) / 2
        y: stage.height - 13 * stage.dp
        width: 130 * stage.dp
        height: 5 * stage.dp
        radius: height / 2
        color: "#b0ffffff"
        visible: stage.hasHomeBar
    }

    Overlay {
        objectName: "zones"
        anchors.fill: parent
        visible: false
    }

    Overlay {
        objectName: "meter"
        y: 52 * stage.dp
        width: parent.width
        height: 104
        visible: false
    }
}
