VARYING vec3 vNormal;
VARYING vec4 vColor;
VARYING vec4 vHighlight;
VARYING vec3 vSprite;
VARYING vec3 vTexture;

// artStyle has the sheet's cells to a side, whether it is glass, and whether it is an image.
void MAIN()
{
    // A texture repeats within its cell. Its slopes are given, or the jump would show as a seam.
    float cell = floor(vTexture.z + 0.5) - 1.0;
    float row = floor((cell + 0.5) / artStyle.x);
    vec2 at = (vec2(cell - row * artStyle.x, row) + clamp(fract(vTexture.xy), 0.002, 0.998)) / artStyle.x;
    vec4 texel = textureGrad(sheet, at, dFdx(vTexture.xy) / artStyle.x, dFdy(vTexture.xy) / artStyle.x);
    float isTextured = step(0.0, cell);
    texel = mix(vec4(1.0), texel, isTextured);
    vec3 color = vColor.rgb * mix(vec3(1.0), texel.rgb / max(texel.a, 0.001), step(0.02, texel.a));
    color = mix(color * (1.0 + min(vHighlight.a, 0.0)), vec3(1.0), max(vHighlight.a, 0.0));

    float index = floor(vSprite.z + 0.5);
    vec4 sprite = texture(sprites, (vec2(mod(index, 8.0), floor(index / 8.0)) + vSprite.xy * 0.5 + 0.5) / 8.0);
    sprite *= step(max(abs(vSprite.x), abs(vSprite.y)), 1.0) * step(index, 31.0);
    vec3 normal = normalize(vNormal);
    normal *= normal.z < -0.2 ? -1.0 : 1.0;
    vec4 light = mix(vec4(1.0, 1.0, 1.0, 0.0), texture(matcap, normal.xy * 0.49 + 0.5), lighting);

    if (artStyle.y > 0.5) {
        float edge = 1.0 - abs(normal.z);
        float streak = 0.5 * (1.0 - smoothstep(0.05, 0.11, abs(normal.x + 0.6)));
        float alpha = min(1.0, max(vColor.a + 0.85 * edge * edge, isTextured * texel.a));
        FRAGCOLOR = mix(vec4(color * alpha, alpha), vec4(1.0), streak);
    } else if (artStyle.z > 0.5) {
        if (texel.a < 0.05) discard;
        FRAGCOLOR = vec4(color * texel.a, texel.a);
    } else {
        if (texel.a < 0.5) discard;
        FRAGCOLOR = vec4(mix((color * (1.0 - sprite.a) + sprite.rgb) * light.rgb, vHighlight.rgb, light.a), 1.0);
    }
}
