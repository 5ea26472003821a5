// Pooling and depthwise convolution, channels last:
//     out[pixel, channel] = finish(combine over taps of source[pixel + tap, channel] * weight[tap, channel])
//
// A thread takes four channels of a strip of pixels, and loads what their windows share once. Taps
// outside the source read as `start`. With position strides, the result is where the first maximum
// lies. A large window is not unrolled, and its strips have one pixel.
#from "parts/window.wgsl" import clamped, each_tap, origin, whereabouts
#set window = pool.window
#set strips = ceil_divide(window[-1].output, length)
{{ origin(window) }}
fn combine(a: f32, b: f32) -> f32 { return {{ combine.format("a", "b") }}; }
fn beats(a: f32, b: f32) -> bool { return !is_nan(b) && (is_nan(a) || a > b); }

#macro load()
        let value = select(vec4f({{ start }}), source(origin.image, {{ clamped(window) }}column), inside);
    #if pool.position_strides
        let here = i32(0u{% for stride in pool.position_strides %} + at{{ loop.index0 }} * {{ stride }}{% endfor %});
    #endif
#endmacro

#macro take(pixel, weight)
    #for lane in range(4) if pool.position_strides
        if (inside && (position{{ pixel }}[{{ lane }}] < 0 || beats(value[{{ lane }}], total{{ pixel }}[{{ lane }}]))) { position{{ pixel }}[{{ lane }}] = here; }
    #endfor
    #if weighted
        total{{ pixel }} = fma(value, {{ weight }}, total{{ pixel }});
    #else
        total{{ pixel }} = vec4f({% for lane in range(4) %}combine(total{{ pixel }}[{{ lane }}], value[{{ lane }}]), {% endfor %});
    #endif
    #if pool.divisor
        count{{ pixel }} += f32(counted);
    #endif
#endmacro

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let index = group * {{ threads }} + thread;
    let strip = index / {{ quads }};
    let column = index % {{ quads }} * 4;
    if (strip >= {{ rows }}) { return; }
    let along = strip % {{ strips }} * {{ length }};
    let row = {% if length == 1 %}strip{% else %}strip / {{ strips }} * {{ window[-1].output }} + along{% endif %};
    let origin = origin_of(row);
#for pixel in range(length)
    var total{{ pixel }} = vec4f({{ start }});
    var position{{ pixel }} = vec4i(-1);
    var count{{ pixel }} = 0.0;
#endfor
#if uses
    #for offsets, users in uses
        #for pixel, tap in users if weighted and pixel == 0
    let weight{{ tap }} = weight({{ tap }}, column);
        #endfor
    {
        {% for offset in offsets %}let at{{ loop.index0 }} = origin.at{{ loop.index0 }} + {{ offset }}; {% endfor %}
{{ whereabouts(window, pool.divisor) }}{{ load() }}
        {%- for pixel, tap in users %}{{ take(pixel, "weight%d" % tap) }}{% endfor %}
    }
    #endfor
#else
    var tap = 0u;
{{ each_tap(window, pool.divisor) }}{{ load() }}{{ take(0, "weight(tap, column)") }}
        tap++;
    {{ "}" * window | length }}
#endif
#for pixel in range(length)
    let result{{ pixel }} = finish(row + {{ pixel }}, column, {{ ("position{0}" if pool.position_strides else "total{0} / count{0}" if pool.divisor else "total{0}").format(pixel) }});
#endfor
#for pixel in range(length)
    {% if pixel %}if (along + {{ pixel }} < {{ window[-1].output }}) {% endif %}{ store(row + {{ pixel }}, column, result{{ pixel }}); }
#endfor
}
