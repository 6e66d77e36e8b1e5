VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;

void MAIN()
{
    // Thicker toward the edges, with a streak of light down one side.
    vec3 normal = normalize(vNormal);
    float edge = 1.0 - abs(normal.z);
    float streak = max(0.0, 1.0 - 9.0 * abs(normal.x + 0.55));
    float alpha = min(1.0, vColor.a + 0.55 * edge * edge + 0.3 * streak);
    FRAGCOLOR = vec4(vColor.rgb * alpha, alpha);
}
