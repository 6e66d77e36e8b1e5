VARYING vec3 vNormal;
VARYING vec4 vColor;
VARYING vec4 vHighlight;
VARYING vec3 vSprite;
VARYING vec3 vTexture;

// For an artist's model or image. A vertex has its own color in place of a tangent.
void MAIN()
{
    mat4 model = INSTANCE_MODEL_MATRIX;
    vNormal = mat3(VIEW_MATRIX) * (mat3(normalize(model[0].xyz), normalize(model[1].xyz), normalize(model[2].xyz)) * NORMAL);
    float place = (INSTANCE_DATA.x + 0.5) / 64.0;
    // Glass that is lit up for a hint has no opacity of its own, and takes the hint's color.
    float tinted = max(UV0.x, artStyle.y * step(INSTANCE_DATA.z, 0.01));
    vColor = vec4(TANGENT * mix(vec3(1.0), texture(palette, vec2(place, 0.25)).rgb, tinted), INSTANCE_DATA.z);
    vHighlight = vec4(mix(vec3(1.0), texture(palette, vec2(place, 0.75)).rgb, tinted), INSTANCE_DATA.y);
    vSprite = vec3(vec2(VERTEX.x, mix(-VERTEX.y - spritePlace.y, VERTEX.z, spritePlace.x)) / spritePlace.z, INSTANCE_DATA.x);
    vTexture = vec3(UV1, UV0.y);
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
