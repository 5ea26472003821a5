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
    #if axis.before != 0 or axis.after != 0
    // A compiler would drop a tap that is always in the padding, even if its weight is NaN.
    origin.at{{ loop.revindex0 }} += unknown_zero;
    #endif
    rest /= {{ axis.output }};
#endfor
    origin.image = rest;
    return origin;
}
#endmacro

{# Opens a loop over each axis's taps. #}
#macro each_tap(window, divisor)
#for axis in window
    for (var tap{{ loop.index0 }} = 0u; tap{{ loop.index0 }} < {{ axis.taps }}; tap{{ loop.index0 }}++) {
        let at{{ loop.index0 }} = origin.at{{ loop.index0 }} + tap{{ loop.index0 }} * {{ axis.dilation }};
#endfor
{{ whereabouts(window, divisor) }}
#endmacro

{# Sets `inside` and, for an average, `counted`, for the position at0, at1, ... #}
#macro whereabouts(window, divisor)
        let inside = true{% for axis in window %} && at{{ loop.index0 }} < {{ axis.input }}{% endfor %};
#if divisor
        let counted = true{% for axis in window %} && {{ counts(axis, "at%d" % loop.index0, divisor) }}{% endfor %};
#endif
#endmacro

{% macro counts(axis, at, divisor) -%}
{% if divisor == "inside" %}{{ at }} < {{ axis.input }}{% else %}{{ at }} + {{ axis.before }} < {{ axis.before + axis.input + axis.after }}{% endif %}
{%- endmacro %}

{# Clamped, not skipped, so that all the loads can be in flight at once. #}
{% macro clamped(window) -%}
{% for axis in window %}min(at{{ loop.index0 }}, {{ axis.input - 1 }}), {% endfor %}
{%- endmacro %}
