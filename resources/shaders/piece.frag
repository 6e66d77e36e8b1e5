VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;
VARYING vec4 vDetail;

void MAIN()
{
    // Palette and matcap are both sRGB, and nothing converts what an unshaded material gives.
    vec4 light = mix(vec4(1.0, 1.0, 1.0, 0.0), texture(matcap, normalize(vNormal).xy * 0.49 + 0.5), lighting);
    // A tile's top mirrors a window in its far half.
    float far = -0.45 * vSprite.x - vSprite.y;
    light.a += lighting * spritePlace.x * vDetail.y * (0.09 * smoothstep(0.42, 0.5, far) + 0.2 * smoothstep(0.45, 1.5, far));
    FRAGCOLOR = vec4(mix(vColor.rgb * light.rgb, vHighlight, light.a), 1.0);
}
