VARYING vec3 vNormal;
VARYING vec3 vPlace;
VARYING vec4 vColor;
VARYING vec3 vHighlight;
VARYING vec3 vSprite;
VARYING vec4 vDetail;

void MAIN()
{
    // Apart from piece.frag, so that a theme without sprites does not pay for them.
    float index = floor(vSprite.z + 0.5);
    vec2 cell = vec2(mod(index, 8.0), floor(index / 8.0));
    vec4 sprite = texture(sprites, (cell + vSprite.xy * 0.5 + 0.5) / 8.0);
    sprite *= step(max(abs(vSprite.x), abs(vSprite.y)), 1.0) * step(index, 31.0);
    vec3 color = vColor.rgb * (1.0 - sprite.a) + sprite.rgb;
    vec4 light = mix(vec4(1.0, 1.0, 1.0, 0.0), texture(matcap, normalize(vNormal).xy * 0.49 + 0.5), lighting);
    // A tile's top mirrors a window in its far half.
    float far = -0.45 * vSprite.x - vSprite.y;
    light.a += lighting * spritePlace.x * vDetail.y * (0.09 * smoothstep(0.42, 0.5, far) + 0.2 * smoothstep(0.45, 1.5, far));
    FRAGCOLOR = vec4(mix(color * light.rgb, vHighlight, light.a), 1.0);
}
