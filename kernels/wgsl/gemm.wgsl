#extends "parts/matmul.wgsl"

#block header
// GEMM: out[batch, row, column] = finish(sum over k of left[batch, row, k] * right[batch, k, column])
//
// Each step stages a tile of both operands in workgroup memory, while the next step's loads are
// already on their way into registers. The left tile lies as vec4s along K, or, if it is turned, as
// a line of rows for each k, which a thread can multiply with far fewer registers.
#if tile.turned

// Single elements, because a store to one lane of a vec4 may rewrite the others.
var<workgroup> turned: array<{{ element }}, {{ 4 * tile.left_quads }}>;
#endif
#endblock

#block products
#from "parts/seats.wgsl" import each_slot
#set depth_quads = tile.depth // 4
{# The pitches are padded so that neighbouring threads use different banks. #}
#set left_pitch = 4 * tile.left_quads // depth_quads if tile.turned else depth_quads + 1
#set right_start = 0 if tile.turned else tile.left_quads
#set counts = {"left": tile.rows * depth_quads, "right": tile.depth * tile_quads}

#macro fetch(k)
    #call(next) each_slot("left", counts.left, threads)
        {{ next }} = load_left({{ next }}_row, {{ k }} + slot % {{ depth_quads }} * 4);
    #endcall
    #call(next) each_slot("right", counts.right, threads)
        {{ next }} = load_right(batch, {{ k }} + slot / {{ tile_quads }}, first_column + slot % {{ tile_quads }} * 4);
    #endcall
#endmacro

#for side, count in counts.items()
    {% for first in range(0, count, threads) %}var next_{{ side }}{{ first }}: {{ side }}_Fetched; {% endfor %}
#endfor
#for first in range(0, counts.left, threads)
    let next_left{{ first }}_row = left_row(batch, min(first_row + (thread + {{ first }}) / {{ depth_quads }}, last_row));
#endfor
{{ fetch("k_start") }}
    for (var k = k_start; k < k_end; k += {{ tile.depth }}) {
#call(next) each_slot("left", counts.left, threads)
            let quad = left_values({{ next }}, k + slot % {{ depth_quads }} * 4);
    #if tile.turned
            let at = slot % {{ depth_quads }} * {{ left_pitch }} + slot / {{ depth_quads }};
            {% for lane in range(4) %}turned[at + {{ lane * tile.rows }}] = quad[{{ lane }}]; {% endfor %}
    #else
            tiles[slot + slot / {{ depth_quads }}] = quad;
    #endif
#endcall
#call(next) each_slot("right", counts.right, threads)
            tiles[{{ right_start }} + slot] = right_unpack({{ next }});
#endcall
        workgroupBarrier();
        if (k + {{ tile.depth }} < k_end) {
{{ fetch("k + %d" % tile.depth) }}
        }
        let my_right = {{ right_start }} + slice * {{ slice_depth * tile_quads }} + x;
        let my_left = {% if tile.turned %}4 * y{% else %}y * {{ left_pitch }} + slice * {{ slice_depth // 4 }}{% endif %};
#set lanes = range(1 if tile.turned else 4)
#for step in range(0, slice_depth, lanes | length)
        {
    #for lane in lanes
            {% for j in quads %}let b{{ lane }}_{{ j }} = tiles[my_right + {{ (step + lane) * tile_quads + j * tile.threads_across }}]; {% endfor %}
    #endfor
    #if tile.turned
            {% for i in rows %}let a{{ i }} = turned[my_left + {{ step // 4 * left_pitch + step % 4 * tile.rows + row_offsets[i] }}]; {% endfor %}
{{ multiply([""]) }}
    #else
            {% for i in rows %}let a{{ i }} = tiles[my_left + {{ row_offsets[i] * left_pitch + step // 4 }}]; {% endfor %}
{{ multiply() }}
    #endif
        }
#endfor
        workgroupBarrier();
    }
#endblock
