// The left operand is never stored: a row is the patch of the source under one output pixel.
#from "parts/window.wgsl" import origin
{{ origin(window) }}
struct LeftRow { origin: Origin, first_channel: u32 }

fn left_row(batch: u32, row: u32) -> LeftRow {
    return LeftRow(origin_of(row), batch * {{ channels }});
}

#set fetched = "left_Fetched" if loads_quads else element
fn {{ "left_quad" if loads_quads else "left_element" }}(row: LeftRow, k: u32) -> {{ fetched }} {
    var rest = k;
#for name, extent in digits[1:] | reverse
    let {{ name }} = rest % {{ extent }};
    rest /= {{ extent }};
#endfor
    let {{ digits[0][0] }} = rest;
    var inside = {% if loads_quads %}true{% else %}k < {{ matmul.depth }}{% endif %};
#for axis in window
    let at{{ loop.index0 }} = row.origin.at{{ loop.index0 }} + tap{{ loop.index0 }} * {{ axis.dilation }};
    #if axis.before != 0 or axis.after != 0
    inside &= at{{ loop.index0 }} < {{ axis.input }};
    #endif
#endfor
    // A branch, not a select, which would wait for the load and undo the prefetch.
    var value = {{ fetched }}();
    if (inside) {
        value = left_fetch(row.origin.image, {% for axis in window %}at{{ loop.index0 }}, {% endfor %}row.first_channel + channel);
    }
    return value;
}
#if not loads_quads

fn left_quad(row: LeftRow, k: u32) -> Quad {
    return Quad({% for lane in range(4) %}left_element(row, k + {{ lane }}), {% endfor %});
}
#endif
