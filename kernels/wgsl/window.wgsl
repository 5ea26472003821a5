// Pooling and depthwise convolution:
//     out[pixel, channel] = finish(combine over taps of source[pixel + tap, channel] * weight[tap, channel])
//
// A thread takes four channels of one pixel. Taps outside the source are left out.
#from "parts/window.wgsl" import origin
{{ origin(window) }}
fn combine(a: f32, b: f32) -> f32 { return {{ combine.format("a", "b") }}; }

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let index = group * {{ threads }} + thread;
    let row = index / {{ quads }};
    let column = index % {{ quads }} * 4;
    if (row >= {{ pixels }}) { return; }
    let origin = origin_of(row);
    var total = vec4f({{ start }});
    var count = 0.0;
    var tap = 0u;
#for axis in window
    for (var tap{{ loop.index0 }} = 0u; tap{{ loop.index0 }} < {{ axis.taps }}; tap{{ loop.index0 }}++) {
        let at{{ loop.index0 }} = origin.at{{ loop.index0 }} + tap{{ loop.index0 }} * {{ axis.dilation }};
#endfor
        let inside = true{% for axis in window %} && at{{ loop.index0 }} < {{ axis.input }}{% endfor %};
        // Clamped, not skipped, so that all the loads can be in flight at once.
        var value = source(origin.image, {% for axis in window %}min(at{{ loop.index0 }}, {{ axis.input - 1 }}), {% endfor %}column);
        value = select(vec4f({{ start }}), value, inside);
#if weighted
        value *= weight(tap, column);
#endif
        total = vec4f({% for lane in range(4) %}combine(total[{{ lane }}], value[{{ lane }}]), {% endfor %});
#if divisor == "inside"
        count += f32(inside);
#elif divisor == "padded"
        count += f32(true{% for axis in window %} && at{{ loop.index0 }} + {{ axis.before }} < {{ axis.before + axis.input + axis.after }}{% endfor %});
#endif
        tap++;
    {{ "}" * window | length }}
    store(row, column, finish(row, column, total{{ " / count" if divisor else "" }}));
}
