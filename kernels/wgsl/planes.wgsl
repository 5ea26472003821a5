// Pooling of planes: out[plane, pixel] = finish(combine over taps of source[plane, pixel + tap])
//
// A thread takes four neighbours along the last axis. It reads the aligned quads under their
// windows, combines each column of those over the other axes, and then combines along the row.
#from "parts/window.wgsl" import clamped, counts, each_tap, origin
#set leading, last = pool.window[:-1], pool.window[-1]
{{ origin(leading) }}
fn combine(a: f32, b: f32) -> f32 { return {{ combine.format("a", "b") }}; }

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let index = group * {{ threads }} + thread;
    let row = index / {{ quads }};
    let column = index % {{ quads }} * 4;
    if (row >= {{ rows }}) { return; }
    let origin = origin_of(row);
    let first = column * {{ last.stride }} - {{ round_up(last.before, 4) }};
#set columns = windows | sum(start=[]) | unique | sort
    {% for c in columns %}var column{{ c }} = {{ start }}; {% endfor %}
    var count = 0.0;
{{ each_tap(leading, pool.divisor) }}
#for c in columns
    #if loop.changed(c // 4)
        let quad{{ c // 4 }} = source(origin.image, {{ clamped(leading) }}min(first + {{ c // 4 * 4 }}, {{ (last.input - 1) // 4 * 4 }}));
    #endif
        column{{ c }} = combine(column{{ c }}, select({{ start }}, quad{{ c // 4 }}[{{ c % 4 }}], inside));
#endfor
#if pool.divisor
        count += f32(counted);
#endif
    {{ "}" * leading | length }}

#for c in columns
    column{{ c }} = select({{ start }}, column{{ c }}, first + {{ c }} < {{ last.input }});
#endfor
    var total = vec4f({% for taps in windows %}column{{ taps[0] }}, {% endfor %});
#for taps in windows
    #set lane = loop.index0
    #for c in taps[1:]
    total[{{ lane }}] = combine(total[{{ lane }}], column{{ c }});
    #endfor
    #if pool.divisor
    total[{{ lane }}] /= count * (0.0{% for c in taps %} + f32({{ counts(last, "first + %d" % c, pool.divisor) }}){% endfor %});
    #endif
#endfor
    store(row, column, finish(row, column, total));
}
