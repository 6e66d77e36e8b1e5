VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;
VARYING vec4 vDetail;

void MAIN()
{
    float glyph = floor(vDetail.x + 0.5);
    vec2 cell = vec2(mod(glyph, 8.0), floor(glyph / 8.0));
    vec4 picture = texture(sprites, (cell + vSprite.xy * 0.5 + 0.5) / 8.0) * vColor.a;
    // One that glows hides little of what is behind it.
    FRAGCOLOR = vec4(picture.rgb * vColor.rgb, picture.a * (1.0 - vDetail.y));
}
