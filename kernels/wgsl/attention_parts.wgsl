// Joins the parts that the layers of attention.wgsl have stored. A thread takes one quad.
#set quads = ceil_divide(width, 4)

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let index = group * {{ threads }} + thread;
    let column = index % {{ quads }} * 4;
    let row = index / {{ quads }} % {{ query_count }};
    let batch = index / {{ quads * query_count }};
    if (batch >= {{ batch }}) { return; }
#for part in range(splits)
    let totals{{ part }} = parts({{ part }}, batch, row, {{ 4 * quads }});
    let sum{{ part }} = parts({{ part }}, batch, row, column);
#endfor
    var peak = totals0.x;
    {% for part in range(1, splits) %}peak = max(peak, totals{{ part }}.x); {% endfor %}
    var sum = vec4f();
    var mass = 0.0;
#for part in range(splits)
    let rescale{{ part }} = exp(totals{{ part }}.x - peak);
    sum += sum{{ part }} * rescale{{ part }};
    mass += totals{{ part }}.y * rescale{{ part }};
#endfor
    store(batch, row, column, finish(batch, row, column, mean(sum, mass)));
}

#include "parts/mean.wgsl"
