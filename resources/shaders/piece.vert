VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;
VARYING vec4 vDetail;

void MAIN()
{
    // Without the scale, so that a thin tile's bevel catches the light as a thick one's does.
    mat4 model = INSTANCE_MODEL_MATRIX;
    vNormal = mat3(VIEW_MATRIX) * (mat3(normalize(model[0].xyz), normalize(model[1].xyz), normalize(model[2].xyz)) * NORMAL);
    vPlace = (model * vec4(VERTEX, 1.0)).xyz;
    // Liquid is cut by height, so this tilts its levels.
    vPlace.y -= INSTANCE_COLOR.z * (vPlace.x - model[3].x);

    // An instance has a palette index and a glow. A vertex has a tint, and may name an index of its own.
    float index = UV0.y > 0.5 ? UV0.y : INSTANCE_DATA.x;
    vec3 themeColor = texture(palette, vec2((index + 0.5) / 64.0, 0.25)).rgb;
    vHighlight = texture(palette, vec2((index + 0.5) / 64.0, 0.75)).rgb;
    vSprite = vec3(vec2(VERTEX.x, mix(-VERTEX.y - spritePlace.y, VERTEX.z, spritePlace.x)) / spritePlace.z, index);
    float tint = UV0.x + INSTANCE_DATA.y;
    vColor = vec4(mix(themeColor * (1.0 + min(tint, 0.0)), vec3(1.0), max(tint, 0.0)), INSTANCE_DATA.z);
    // A card's glyph or whether liquid has a surface, the glow or whether it is a tile's top, and the liquid's levels.
    vDetail = vec4(INSTANCE_DATA.w, mix(INSTANCE_DATA.y, step(0.99, abs(NORMAL.y)), spritePlace.x), INSTANCE_COLOR.xy);
    POSITION = INSTANCE_MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
