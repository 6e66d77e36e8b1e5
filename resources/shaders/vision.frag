#version 440

layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;
layout(binding = 1) uniform sampler2D source;

// A VisionModel, with its glare in the matrices' last column.
layout(std140, binding = 0) uniform buf {
    mat4 qt_Matrix;
    float qt_Opacity;
    mat4 first;
    mat4 second;
    vec4 side;
};

void main()
{
    vec3 shown = texture(source, qt_TexCoord0).rgb;
    vec4 light = vec4(mix(shown / 12.92, pow((shown + 0.055) / 1.055, vec3(2.4)), step(0.04045, shown)), 1.0);
    vec3 seen = clamp((dot(side, light) >= 0.0 ? first * light : second * light).rgb, 0.0, 1.0);
    fragColor = vec4(mix(seen * 12.92, 1.055 * pow(seen, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, seen)), 1.0);
}
