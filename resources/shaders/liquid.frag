VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;
VARYING vec4 vDetail;

void MAIN()
{
    // Each band is the whole inside of its bottle, cut off level. Through the cut, the far wall stands for the surface.
    if (vPlace.y > vDetail.w || (gl_FrontFacing ? vPlace.y < vDetail.z : vDetail.x < 0.5)) discard;
    vec3 normal = normalize(vNormal);
    vec3 light = texture(matcap, normal.xy * 0.49 + 0.5).rgb;
    // Light comes through it: its edges are deep and not gray, a window is mirrored on one side, and the other glows.
    float edge = normal.x * normal.x;
    vec3 wall = vColor.rgb * mix(light, vColor.rgb * 0.55 + 0.35, edge * edge);
    float window = 0.42 * (1.0 - smoothstep(0.1, 0.17, abs(normal.x + 0.52))) + 0.2 * (1.0 - smoothstep(0.0, 0.26, abs(normal.x - 0.66)));
    float rim = 0.4 * vDetail.x * (1.0 - smoothstep(0.04, 0.11, vDetail.w - vPlace.y));
    vec3 lit = gl_FrontFacing ? mix(wall, vHighlight, max(window, rim)) : mix(vColor.rgb, vHighlight, 0.3 + 0.25 * (1.0 - smoothstep(0.1, 0.5, abs(normal.x + 0.3))));
    FRAGCOLOR = vec4(mix(vColor.rgb, lit, lighting), 1.0);
}
