import QtQuick
import QtQuick3D
import Stackwright.Preview

// The board and every tile, as instances of one prism.
Rectangle {
    id: stage

    property vector3d lookAt: Qt.vector3d(0, 0, 0)
    property real yaw: 0
    property real pitch: 50
    property real distance: 30
    property real fieldOfView: 26

    gradient: Gradient {
        GradientStop { position: 0; color: "#1b1a21" }
        GradientStop { position: 1; color: "#33281f" }
    }

    View3D {
        anchors.fill: parent

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Transparent
            antialiasingMode: SceneEnvironment.MSAA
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

        Model {
            geometry: PrismGeometry {}
            instancing: PrismInstances {}
            materials: CustomMaterial {
                shadingMode: CustomMaterial.Unshaded
                vertexShader: "qrc:/shaders/prism.vert"
                fragmentShader: "qrc:/shaders/prism.frag"
            }
        }
    }
}
