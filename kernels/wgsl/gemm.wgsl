#extends "parts/matmul.wgsl"

#block header
// GEMM: out[batch, row, column] = finish(sum over k of left[batch, row, k] * right[batch, k, column])
//
// Each step stages a tile of both operands in workgroup memory, as vec4s along their contiguous
// axes, while the next step's loads are already on their way into registers.
#endblock

#block products
#set depth_quads = tile.depth // 4
{# An odd pitch puts neighbouring rows of the left tile in different banks. #}
#set left_pitch = depth_quads + 1
#set right_start = tile.rows * left_pitch
#set left_count = tile.rows * depth_quads
#set right_count = tile.depth * tile_quads
#set left_loads = range(0, left_count, threads)
#set right_loads = range(0, right_count, threads)

#macro fetch(declare, k)
    #for first in left_loads
        {{ declare }} next_left{{ first }} = load_left(row_for{{ first }}, {{ k }} + left_slot{{ first }} % {{ depth_quads }} * 4);
    #endfor
    #for first in right_loads
        {{ declare }} next_right{{ first }} = load_right(batch, {{ k }} + right_slot{{ first }} / {{ tile_quads }}, first_column + right_slot{{ first }} % {{ tile_quads }} * 4);
    #endfor
#endmacro
{# The last round of loads may have more threads than work. #}
{% macro slot(first, count) %}{% if first + threads > count %}min(thread + {{ first }}, {{ count - 1 }}){% else %}thread + {{ first }}{% endif %}{% endmacro %}
{% macro if_used(first, count) %}{% if first + threads > count %}if (thread < {{ count - first }}) {% endif %}{% endmacro %}

#for first in left_loads
    let left_slot{{ first }} = {{ slot(first, left_count) }};
    let row_for{{ first }} = left_row(batch, min(first_row + left_slot{{ first }} / {{ depth_quads }}, last_row));
#endfor
#for first in right_loads
    let right_slot{{ first }} = {{ slot(first, right_count) }};
#endfor
{{ fetch("var", "k_start") }}
    for (var k = k_start; k < k_end; k += {{ tile.depth }}) {
#for first in left_loads
        {{ if_used(first, left_count) }}{ tiles[left_slot{{ first }} + left_slot{{ first }} / {{ depth_quads }}] = left_unpack(next_left{{ first }}); }
#endfor
#for first in right_loads
        {{ if_used(first, right_count) }}{ tiles[{{ right_start }} + right_slot{{ first }}] = right_unpack(next_right{{ first }}); }
#endfor
        workgroupBarrier();
        if (k + {{ tile.depth }} < k_end) {
{{ fetch("", "k + %d" % tile.depth) }}
        }
        let my_left = y * {{ left_pitch }} + slice * {{ slice_depth // 4 }};
        let my_right = {{ right_start }} + slice * {{ slice_depth * tile_quads }} + x;
#for step in range(slice_depth // 4)
        {
    #for lane in range(4)
            {% for j in quads %}let b{{ lane }}_{{ j }} = tiles[my_right + {{ (4 * step + lane) * tile_quads + j * tile.threads_across }}]; {% endfor %}
    #endfor
    #for i in rows
            let a{{ i }} = tiles[my_left + {{ i * tile.threads_down * left_pitch + step }}];
    #endfor
{{ multiply() }}
        }
#endfor
        workgroupBarrier();
    }
#endblock
