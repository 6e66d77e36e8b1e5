VARYING vec3 vNormal;
VARYING vec3 vToEye;
VARYING vec3 vColor;

void MAIN()
{
    // Without the scale, so that a thin tile's bevel catches the light as a thick one's does.
    mat4 model = INSTANCE_MODEL_MATRIX;
    vNormal = mat3(normalize(model[0].xyz), normalize(model[1].xyz), normalize(model[2].xyz)) * NORMAL;
    vToEye = CAMERA_POSITION - (model * vec4(VERTEX, 1.0)).xyz;
    vColor = INSTANCE_COLOR.rgb;
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
