// Draws each splat as a square that faces the camera, and fades as a Gaussian.

struct Camera { view_proj: mat4x4f, focal: vec2f }

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<storage> splats: array<vec4f>;  // The centre, and the deviation.
@group(0) @binding(2) var<storage> colours: array<vec4f>;
@group(0) @binding(3) var<storage> order: array<u32>;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) deviations: vec2f,
    @location(1) colour: vec4f,
}

@vertex
fn place(@builtin(vertex_index) corner: u32, @builtin(instance_index) rank: u32) -> Corner {
    let index = order[rank];
    let deviations = 6 * vec2f(f32(corner % 2), f32(corner / 2)) - 3;
    let centre = camera.view_proj * vec4f(splats[index].xyz, 1);
    let offset = deviations * splats[index].w * camera.focal;
    return Corner(centre + vec4f(offset, 0, 0), deviations, colours[index]);
}

@fragment
fn shade(corner: Corner) -> @location(0) vec4f {
    let opacity = corner.colour.a * exp(-0.5 * dot(corner.deviations, corner.deviations));
    return vec4f(corner.colour.rgb, 1) * opacity;
}
