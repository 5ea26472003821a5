// Weighted gather: out[i] = finish(combine over the taps of each axis of weights * table[indices, i])
//
// A tap is an index and the bits of a weight. Indices are clamped, and a weight of 0 gives a term
// of 0, even for an infinite or NaN element. A `ragged` list of taps ends at a negative index.

fn combine(a: f32, b: f32) -> f32 { return {{ combine.format("a", "b") }}; }

fn with_tap(total: {{ lanes }}, weight: f32, element: {{ lanes }}) -> {{ lanes }} {
    let term = select(weight * element, {{ lanes }}(), magnitude_bits(weight) == 0);
#if width == 1
    return combine(total, term);
#else
    return vec4f({% for lane in range(4) %}combine(total[{{ lane }}], term[{{ lane }}]), {% endfor %});
#endif
}

#macro open_tap(axis, at)
        let tap{{ axis }} = taps{{ axis }}({{ at }}, column);
    #if ragged
        if (bitcast<i32>(tap{{ axis }}.x) < 0) { break; }
    #endif
        let index{{ axis }} = min(u32(max(bitcast<i32>(tap{{ axis }}.x), 0)), {{ axes[axis][1] - 1 }});
        let weight{{ axis }} = bitcast<f32>(tap{{ axis }}.y){{ " * weight%d" % (axis - 1) if axis else "" }};
#endmacro

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let column = {{ width }} * (group * {{ threads }} + thread);
    if (column >= {{ size }}) { return; }
    var total = {{ lanes }}({{ start }});
#set last = axes | length - 1
#for count, _ in axes[:-1]
    for (var at{{ loop.index0 }} = 0u; at{{ loop.index0 }} < {{ count }}; at{{ loop.index0 }}++) {
{{ open_tap(loop.index0, "at%d" % loop.index0) }}
#endfor
    for (var at = 0u; at < {{ axes[last][0] }}; at += {{ unrolled }}) {
#for step in range(unrolled)
        {% if step %}if (at + {{ step }} < {{ axes[last][0] }}) {% endif %}{
{{ open_tap(last, "at + %d" % step) }}
        total = with_tap(total, weight{{ last }}, table({% for _ in axes %}index{{ loop.index0 }}, {% endfor %}column));
        }
#endfor
    {{ "}" * axes | length }}
    store(column, finish(column, total));
}
