// Pooling and depthwise convolution, channels last:
//     out[pixel, channel] = finish(combine over taps of source[pixel + tap, channel] * weight[tap, channel])
//
// A thread takes four channels of one pixel. Taps outside the source are left out. With position
// strides, the result is where the first maximum lies.
#from "parts/window.wgsl" import clamped, each_tap, origin
#set window = pool.window
{{ origin(window) }}
fn combine(a: f32, b: f32) -> f32 { return {{ combine.format("a", "b") }}; }
fn beats(a: f32, b: f32) -> bool { return !is_nan(b) && (is_nan(a) || a > b); }

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let index = group * {{ threads }} + thread;
    let row = index / {{ quads }};
    let column = index % {{ quads }} * 4;
    if (row >= {{ rows }}) { return; }
    let origin = origin_of(row);
    var total = vec4f({{ start }});
    var position = vec4i(-1);
    var count = 0.0;
    var tap = 0u;
{{ each_tap(window, pool.divisor) }}
        var value = select(vec4f({{ start }}), source(origin.image, {{ clamped(window) }}column), inside);
#if weighted
        value *= weight(tap, column);
#endif
#if pool.position_strides
        let here = i32(0u{% for stride in pool.position_strides %} + at{{ loop.index0 }} * {{ stride }}{% endfor %});
    #for lane in range(4)
        if (inside && (position[{{ lane }}] < 0 || beats(value[{{ lane }}], total[{{ lane }}]))) { position[{{ lane }}] = here; }
    #endfor
#endif
        total = vec4f({% for lane in range(4) %}combine(total[{{ lane }}], value[{{ lane }}]), {% endfor %});
#if pool.divisor
        count += f32(counted);
#endif
        tap++;
    {{ "}" * window | length }}
    store(row, column, finish(row, column, {{ "position" if pool.position_strides else "total / count" if pool.divisor else "total" }}));
}
