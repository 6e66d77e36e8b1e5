VARYING vec3 vNormal;
VARYING vec3 vToEye;
VARYING vec3 vColor;

const vec3 kToLight = vec3(-0.36, 0.80, 0.48);

void MAIN()
{
    vec3 normal = normalize(vNormal);
    // A face that points straight up gets exactly 1, and so shows its pigment unchanged.
    float light = 0.30 + 0.70 * max(dot(normal, kToLight), 0.0) / kToLight.y;
    float glint = pow(max(dot(normal, normalize(kToLight + normalize(vToEye))), 0.0), 28.0);
    float onBevel = 1.0 - smoothstep(0.96, 1.0, abs(normal.y));
    vec3 lit = vColor * light + (vColor * 0.5 + 0.06) * glint * onBevel;

    // Instance colors arrive as linear values, and nothing after an unshaded material encodes them.
    vec3 encoded = mix(lit * 12.92, 1.055 * pow(lit, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, lit));
    FRAGCOLOR = vec4(encoded, 1.0);
}
