{# The geometry of a sliding window. Positions are unsigned: one in the leading padding wraps round,
so a single comparison finds both edges. -#}

#macro origin(window)
// Where the window of an output pixel begins.
struct Origin { image: u32, {% for axis in window %}at{{ loop.index0 }}: u32, {% endfor %}}

fn origin_of(pixel: u32) -> Origin {
    var origin: Origin;
    var rest = pixel;
#for axis in window | reverse
    origin.at{{ loop.revindex0 }} = rest % {{ axis.output }} * {{ axis.stride }} - {{ axis.before }};
    rest /= {{ axis.output }};
#endfor
    origin.image = rest;
    return origin;
}
#endmacro
