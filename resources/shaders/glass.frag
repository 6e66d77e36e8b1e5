VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;
VARYING vec4 vDetail;

void MAIN()
{
    // Thicker toward the edges, with a bright streak down one side and a faint one down the other.
    vec3 normal = normalize(vNormal);
    float edge = 1.0 - abs(normal.z);
    float streak = 0.5 * (1.0 - smoothstep(0.05, 0.11, abs(normal.x + 0.6))) + 0.16 * (1.0 - smoothstep(0.02, 0.07, abs(normal.x - 0.76)));
    float alpha = min(1.0, vColor.a + 0.85 * edge * edge);
    FRAGCOLOR = mix(vec4(vColor.rgb * alpha, alpha), vec4(1.0), streak);
}
