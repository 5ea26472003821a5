{# Seats a workgroup's threads at `x` and `y` of a grid, again and again if there are more.

Four successive threads form a square. Each then shares its row with one neighbour and its column
with another, and workgroup memory serves such a pair's vec4 with one read. -#}
#macro seat(across, down)
#if across is even and down is even
    let x = thread % 2 + thread / 4 % {{ across // 2 }} * 2;
    let y = thread / 2 % 2 + thread / {{ 2 * across }} % {{ down // 2 }} * 2;
#else
    let x = thread % {{ across }};
    let y = thread / {{ across }} % {{ down }};
#endif
#endmacro

{# Shares `count` slots out among the threads, in rounds. The last may have more threads than work.
The caller gets the name of the variable that holds this round's load. #}
#macro each_slot(kind, count, threads)
    #for first in range(0, count, threads)
        {% if first + threads > count %}if (thread < {{ count - first }}) {% endif %}{
            let slot = thread + {{ first }};
            {{ caller("next_%s%d" % (kind, first)) | trim }}
        }
    #endfor
#endmacro

{# This layer's share of `total`, in whole steps, as `name_start` and `name_end`. #}
#macro layer_range(name, total, step, split)
#if split
    let span = ({{ ceil_divide(total, step) }} + layers - 1) / layers * {{ step }};
    let {{ name }}_start = layer * span;
    let {{ name }}_end = min({{ name }}_start + span, {{ total }});
#else
    let {{ name }}_start = 0u;
    let {{ name }}_end = u32({{ total }});
#endif
#endmacro
