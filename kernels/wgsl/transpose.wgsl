// An elementwise chain whose main operand runs along another axis than its output does:
//     out[outer, row, middle, column] = finish(source[outer, row, middle, column])
//
// A thread takes four rows of four columns, and a workgroup a patch of those, so that its loads
// and its stores both fill whole cache lines. Quads that are loaded along one axis and stored along
// the other are turned round in registers.
#set down = threads // across
{# Stores along the rows are single elements, so there neighbouring threads take neighbouring columns. #}
#set column_step = across if stores == "row" else 1
{% macro place(along, i) %}outer, row + {{ i if along == "column" else 0 }}, middle, column + {{ i * column_step if along == "row" else 0 }}{% endmacro %}

fn clamped_source(outer: u32, row: u32, middle: u32, column: u32) -> {{ lanes }} {
    return source(outer, min(row, {{ extents.row - 1 }}), middle, min(column, {{ extents.column - 1 }}));
}

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let column = group % {{ column_tiles }} * {{ 4 * across }} + thread % {{ across }} * {{ 1 if stores == "row" else 4 }};
    let row = 4 * (group / {{ column_tiles }} % {{ row_tiles }} * {{ down }} + thread / {{ across }});
    let middle = group / {{ column_tiles * row_tiles }} % {{ extents.middle }};
    let outer = group / {{ column_tiles * row_tiles * extents.middle }};
    if (row >= {{ extents.row }} || column >= {{ extents.column }}) { return; }
#for i in range(4)
    let quad{{ i }} = clamped_source({{ place(loads, i) }});
#endfor
#for i in range(4)
    let result{{ i }} = finish({{ place(stores, i) }}, {% if loads == stores %}quad{{ i }}{% else %}{{ lanes }}({% for j in range(4) %}quad{{ j }}[{{ i }}], {% endfor %}){% endif %});
#endfor
#for i in range(4)
    store({{ place(stores, i) }}, result{{ i }});
#endfor
}
