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
    vec3 light = mix(vec3(1.0), texture(matcap, normalize(vNormal).xy * 0.49 + 0.5).rgb, lighting);
    float rim = lighting * 0.25 * vDetail.x * (1.0 - smoothstep(0.03, 0.09, vDetail.w - vPlace.y));
    FRAGCOLOR = vec4(gl_FrontFacing ? mix(vColor.rgb * light, vHighlight, rim) : mix(vColor.rgb, vHighlight, 0.3 * lighting), 1.0);
}
