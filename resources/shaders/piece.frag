VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;

void MAIN()
{
    // Palette and matcap are both sRGB, and nothing converts what an unshaded material gives.
    vec4 light = mix(vec4(1.0, 1.0, 1.0, 0.0), texture(matcap, normalize(vNormal).xy * 0.49 + 0.5), lighting);
    FRAGCOLOR = vec4(mix(vColor.rgb * light.rgb, vHighlight, light.a), 1.0);
}
