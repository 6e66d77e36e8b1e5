VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;
VARYING vec4 vDetail;

void MAIN()
{
    float across = vPlace.z + vPlace.y + 0.16 * sin(vPlace.x * 0.9 + vPlace.z * 0.7);
    float grain = 1.0 - 0.03 * step(abs(vSprite.z - 33.0), 1.5) * sin(across * 11.0 + 2.0 * sin(across * 3.1));
    vec4 light = texture(matcap, normalize(vNormal).xy * 0.49 + 0.5);
    FRAGCOLOR = vec4(vColor.rgb * light.rgb * grain + 0.3 * light.a, 1.0);
}
