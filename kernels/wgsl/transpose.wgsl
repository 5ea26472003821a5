// An elementwise chain whose main operand runs along another axis than its output does:
//     out[outer, row, middle, column] = finish(source[outer, row, middle, column])
//
// A thread takes four rows of four columns, and a workgroup a patch of those, so that its loads
// and its stores both fill whole cache lines. If the source's quads lie along the rows, the thread
// turns them round in registers.
#set down = threads // across

fn run(group: u32, thread: u32, layer: u32, layers: u32) {
    let column = 4 * (group % {{ column_tiles }} * {{ across }} + thread % {{ across }});
    let row = 4 * (group / {{ column_tiles }} % {{ row_tiles }} * {{ down }} + thread / {{ across }});
    let middle = group / {{ column_tiles * row_tiles }} % {{ extents.middle }};
    let outer = group / {{ column_tiles * row_tiles * extents.middle }};
    if (row >= {{ extents.row }} || column >= {{ extents.column }}) { return; }
#for i in range(4)
    #if turns
    let quad{{ i }} = source(outer, row, middle, min(column + {{ i }}, {{ extents.column - 1 }}));
    #else
    let quad{{ i }} = source(outer, min(row + {{ i }}, {{ extents.row - 1 }}), middle, column);
    #endif
#endfor
#for i in range(4)
    let result{{ i }} = finish(outer, row + {{ i }}, middle, column, {% if turns %}{{ lanes }}({% for j in range(4) %}quad{{ j }}[{{ i }}], {% endfor %}){% else %}quad{{ i }}{% endif %});
#endfor
#for i in range(4)
    store(outer, row + {{ i }}, middle, column, result{{ i }});
#endfor
}
