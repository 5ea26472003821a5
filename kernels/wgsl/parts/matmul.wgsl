{# What the matmul kernels share: the tile's place, its sums, the multiply block and the epilogue.

A kernel fills `products`. There `x` and `y` place the thread in the tile; it owns every
threads_down-th band of rows and every threads_across-th quad, so that neighbours touch neighbours. -#}
#from "parts/seats.wgsl" import layer_range, seat
#set rows = range(tile.thread_rows)
#set band = 4 if tile.turned else 1
#set row_offsets = []
#for i in rows
    #set _ = row_offsets.append(i // band * band * tile.threads_down + i % band)
#endfor
#set quads = range(tile.thread_columns // 4)
#set tile_quads = tile.columns // 4
#set slice_depth = tile.depth // tile.slices
#set ragged = matmul.depth is not multiple_of(tile.depth)

{# Adds steps of K, from these lanes of a0, a1, ... (row) and from b0_0, ... (step, quad). #}
#macro multiply(lanes=[".x", ".y", ".z", ".w"])
    #for step in range(lanes | length)
        #for i in rows
            {% for j in quads %}sum{{ i }}_{{ j }} = {{ "fma" if element == "f32" else "multiply_add" }}(Quad(a{{ i }}{{ lanes[step] }}), b{{ step }}_{{ j }}, sum{{ i }}_{{ j }}); {% endfor %}
        #endfor
    #endfor
#endmacro
#block header
#endblock

alias Quad = vec4<{{ element }}>;
#if element != "f32"
fn multiply_add(a: Quad, b: Quad, c: Quad) -> Quad { return a * b + c; }
#endif

#include "parts/load_" ~ loader ~ ".wgsl"
#if coded
#include "parts/load_codes.wgsl"
#endif


// Both operands are zero past the end of K: zero times a stray infinity would be NaN.
fn load_left(row: LeftRow, k: u32) -> left_Fetched {
    var value = left_Fetched();
    {% if ragged %}if (k < {{ matmul.depth }}) {% endif %}{ value = left_quad(row, k); }
    return value;
}

// This waits for the load, so a kernel calls it as late as it can.
fn left_values(held: left_Fetched, k: u32) -> Quad {
#if matmul.depth is not multiple_of(4) and loader == "matrix"
    return select(Quad(), left_unpack(held), k + vec4u(0, 1, 2, 3) < vec4u({{ matmul.depth }}));
#else
    return left_unpack(held);
#endif
}

fn load_right(batch: u32, k: u32, column: u32) -> right_Fetched {
    var value = right_Fetched();
    {% if ragged %}if (k < {{ matmul.depth }}) {% endif %}{
        value = right_fetch(batch, k, min(column, {{ (matmul.columns - 1) // 4 * 4 }}));
    }
    return value;
}

var<workgroup> tiles: array<Quad, {{ tile.shared_quads - tile.left_quads * tile.turned }}>;

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let first_column = group % {{ column_tiles }} * {{ tile.columns }};
    let first_row = group / {{ column_tiles }} % {{ row_tiles }} * {{ tile.rows }};
    let batch = {% if matmul.batch == 1 %}0u{% else %}group / {{ column_tiles * row_tiles }}{% endif %};
    let last_row = u32({{ matmul.rows - 1 }});
{{ seat(tile.threads_across, tile.threads_down) }}
    let slice = {% if tile.slices == 1 %}0u{% else %}thread / {{ tile.threads_across * tile.threads_down }}{% endif %};
{{ layer_range("k", matmul.depth, tile.depth, split) }}

#for i in rows
    {% for j in quads %}var sum{{ i }}_{{ j }} = Quad(); {% endfor %}
#endfor

#block products scoped
#endblock

#set outputs = []
#if tile.slices == 1
    #for i in rows
        #for j in quads
    let row{{ outputs | length }} = first_row + {{ band }} * y + {{ row_offsets[i] }};
    let column{{ outputs | length }} = first_column + 4 * (x + {{ j * tile.threads_across }});
            #set _ = outputs.append("sum%d_%d" % (i, j))
        #endfor
    #endfor
#else
    // The slices add their sums up in workgroup memory, and all threads share out the result.
    #set count = tile.rows * tile_quads
    #for i in rows
        #for j in quads
    tiles[slice * {{ count }} + y * {{ tile_quads }} + x + {{ row_offsets[i] * tile_quads + j * tile.threads_across }}] = sum{{ i }}_{{ j }};
        #endfor
    #endfor
    workgroupBarrier();
    #for first in range(0, count, threads)
        #set n = loop.index0
    let quad{{ n }} = min(thread + {{ first }}, {{ count - 1 }});
    let total{{ n }} = {% for s in range(tile.slices) %}{{ " + " if s else "" }}tiles[quad{{ n }} + {{ s * count }}]{% endfor %};
    // A thread with nothing left to store gets a row past the end.
    let row{{ n }} = select(last_row + 1, first_row + quad{{ n }} / {{ tile_quads }}, thread + {{ first }} < {{ count }});
    let column{{ n }} = first_column + 4 * (quad{{ n }} % {{ tile_quads }});
        #set _ = outputs.append("total%d" % n)
    #endfor
#endif

{% macro place(n) %}{{ output.coordinates | join(", ") | replace("row", "row%d" % n) | replace("column", "column%d" % n) }}{% endmacro %}
#for name in outputs
    let result{{ loop.index0 }} = finish({{ place(loop.index0) }}, {{ name }});
#endfor
#for name in outputs
    store({{ place(loop.index0) }}, result{{ loop.index0 }});
#endfor
}
